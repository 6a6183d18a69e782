"""What the recording variant of a procedure tells the declarative debugger."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.values.layout import Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.routines import Routine


class Recorder(Protocol):
    """A recording variant runs one body and counts nothing: the recorder numbers the events, and
    decides for each call whether to record it too, to run it unrecorded or to skip it.

    `activation` is whatever the recorder passed to `Routine.recording`. A call that a primitive
    or a memo table makes has no site.
    """

    def event(self, activation: Any, site: Site) -> None:
        """An internal event is reached."""

    def call(
        self, activation: Any, site: Site | None, routine: Routine, inputs: tuple[Value, ...]
    ) -> Value:
        """Make a call that has at most one solution."""

    def solutions(
        self, activation: Any, site: Site | None, routine: Routine, inputs: tuple[Value, ...]
    ) -> Iterator[Value]:
        """Make a call that can have more."""

    def recall(
        self,
        activation: Any,
        routine: Routine,
        inputs: tuple[Value, ...],
        result: Value,
        first: Checkpoint,
        last: Checkpoint | None,
    ) -> None:
        """A memo table has answered a call, with a list of results if it can have several.

        It makes no events. The call was first computed from the state `first` and, if it has
        just one outcome, that left the state `last`.
        """
