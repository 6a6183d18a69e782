"""One path through a clause, as far as it has gone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import AtomicGoal, Goal
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import TypeVariable
from mdd.mercury.suspects.terms import Store, Term


class End(Enum):
    SUCCESS = "success"
    FAILURE = "failure"
    EXCEPTION = "exception"


@dataclass(frozen=True, slots=True, eq=False)
class Change:
    """A relaxed goal has done something else than it does as written."""

    goal: AtomicGoal
    end_before: End
    outputs_before: Sequence[Term] | None
    """None unless it had just one solution."""
    outputs: Sequence[Term] | None
    """None if it now fails."""
    values: Mapping[Variable, Term]
    """The variables that were bound when it ran."""
    call: RecordedCall | None


@immutable
class State:
    values: Mapping[Variable, Term]
    types: Mapping[TypeVariable, RuntimeType]
    store: Store
    changes: tuple[Change, ...] = ()
    calls: tuple[RecordedCall, ...] = ()
    """The calls of the real run that this path makes too."""
    effects: tuple[RecordedCall | None, ...] = ()
    """Its calls that do I/O; None for one that the real run did not make."""
    guesses: int = 0
    """How many calls were left free, for want of knowing what they do with these inputs."""

    def bind(self, variables: Iterable[Variable | None], terms: Iterable[Term]) -> State:
        bound = {v: term for v, term in zip(variables, terms, strict=False) if v is not None}
        return replace(self, values={**self.values, **bound})

    def within(self, store: Store) -> State:
        return replace(self, store=store)


@immutable
class Solution:
    outputs: Sequence[Term]
    hidden: Sequence[RuntimeType] = ()
    """The types that it chose for existential variables."""
    outcome: Outcome | None = None


@immutable
class Behaviour:
    """What an atomic goal does under the conditions of `state`: its solutions, in order, and then
    it fails or throws."""

    state: State
    solutions: Sequence[Solution] = ()
    throws: bool = False


@immutable
class Path:
    end: End
    state: State
    goal: Goal | None = None
    """The goal that failed or threw."""
