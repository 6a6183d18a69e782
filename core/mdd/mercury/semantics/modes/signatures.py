"""The modes of predicates, in the form in which calls are checked against them."""

from __future__ import annotations

from typing import Protocol

from mdd.base.records import entity
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.insts import Determinism, Mode
from mdd.mercury.semantics.modes.states import InstExpander, State, Transition
from mdd.mercury.semantics.modes.type_shapes import TypeShapes
from mdd.mercury.semantics.types import Type


@entity
class ModeSignature:
    """One mode of a predicate.

    In `transitions` each inst variable stands for its limit; in `generic` it is a `Parameter`.
    `written` is empty if the mode was inferred.
    """

    head: ProcedureHead
    transitions: tuple[Transition, ...]
    generic: tuple[Transition, ...]
    written: tuple[Mode, ...]
    declared_determinism: Determinism | None
    span: Span


class Environment(Protocol):
    """What the analysis of one procedure needs to know of the rest of the program."""

    insts: InstExpander
    shapes: TypeShapes

    def declared_modes(self, predicate: Predicate) -> list[ModeSignature]: ...

    def infer_mode(
        self, predicate: Predicate, initial: tuple[Transition, ...]
    ) -> ModeSignature | Diagnostic:
        """The mode for these initial states. A final state is clobbered if it may be."""

    def unifier(self, type_: Type, left: State, right: State, span: Span) -> ProcedureHead | None:
        """A procedure that takes two partly bound values and gives what they unify to."""

    def lambda_name(self, span: Span) -> str: ...
