"""The state of every variable at one point of a clause, with a trail for going back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.states import FREE, GROUND, NOT_REACHED, State
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type, TypeVariable, variables_of


class Obstacle(Exception):
    """Why a goal cannot run now. It may be able to once one of `waiting` has changed.

    Most obstacles pass, so the message is only worded on demand.
    """

    def __init__(
        self,
        span: Span,
        waiting: Iterable[Variable],
        explain: Callable[[], str],
        code: str = "mode-error",
    ) -> None:
        self.span = span
        self.waiting = waiting
        self.explain = explain
        self.code = code

    def diagnostic(self) -> Diagnostic:
        return Diagnostic(self.span, self.code, self.explain())


class Bindings:
    """A variable is live if a goal that is still to run uses it, or the caller does.

    A type variable that a goal binds is tracked by a stand-in, as if it were a variable.
    """

    def __init__(self, bound_types: Iterable[TypeVariable], span: Span) -> None:
        self._states: dict[Variable, State] = {}
        self._trail: list[tuple[Variable, State]] = []
        self._uses_to_come: dict[Variable, int] = {}
        self._locks: dict[Variable, messages.Barrier] = {}
        self.stand_ins = {type_: Variable(type_.name, type_, span) for type_ in bound_types}
        self.with_shared_holes: set[Variable] = set()
        self.is_reachable = True

    def __getitem__(self, variable: Variable) -> State:
        return self._states.get(variable, FREE)

    def refine(self, variable: Variable, state: State) -> None:
        """Records what has been learnt of a variable without binding any more of it."""
        previous = self._states.get(variable, FREE)
        if state is not previous:
            self._trail.append((variable, previous))
            self._states[variable] = state
            if state is NOT_REACHED:
                self.is_reachable = False

    def bind(self, variable: Variable, state: State, span: Span) -> None:
        if variable in self._locks:
            explain = partial(messages.bound_behind_barrier, variable, self._locks[variable])
            raise Obstacle(span, [variable], explain, "scope-error")
        if variable in self.with_shared_holes and self[variable] is not FREE:
            raise Obstacle(span, [variable], partial(messages.shared_holes, variable))
        self.refine(variable, state)

    def is_locked(self, variable: Variable) -> bool:
        return variable in self._locks

    def is_input_of_try_goal(self, variable: Variable) -> bool:
        return self._locks.get(variable) is messages.Barrier.TRY

    def mark(self) -> int:
        return len(self._trail)

    def changed_since(self, mark: int) -> list[Variable]:
        return [variable for variable, _ in self._trail[mark:]]

    def undo(self, mark: int) -> None:
        """Goes back to a point that could be reached."""
        while len(self._trail) > mark:
            variable, state = self._trail.pop()
            self._states[variable] = state
        self.is_reachable = True

    def is_live(self, variable: Variable) -> bool:
        return self._uses_to_come.get(variable, 0) > 0

    def uses_to_come(self, variable: Variable) -> int:
        return self._uses_to_come.get(variable, 0)

    def live_among(self, variables: Iterable[Variable]) -> list[Variable]:
        uses = self._uses_to_come
        return [variable for variable in variables if uses.get(variable, 0) > 0]

    def add_uses(self, variables: Iterable[Variable]) -> None:
        uses = self._uses_to_come
        for variable in variables:
            uses[variable] = uses.get(variable, 0) + 1

    def remove_uses(self, variables: Iterable[Variable]) -> None:
        uses = self._uses_to_come
        for variable in variables:
            uses[variable] -= 1

    @contextmanager
    def using_later(self, variables: Iterable[Variable]) -> Iterator[None]:
        self.add_uses(variables)
        try:
            yield
        finally:
            self.remove_uses(variables)

    @contextmanager
    def locking(self, variables: Iterable[Variable], barrier: messages.Barrier) -> Iterator[None]:
        outer = self._locks
        self._locks = outer | dict.fromkeys(variables, barrier)
        try:
            yield
        finally:
            self._locks = outer

    def bind_types(self, type_variables: Iterable[TypeVariable]) -> None:
        for type_variable in type_variables:
            self.refine(self.stand_ins[type_variable], GROUND)

    def is_type_known(self, type_variable: TypeVariable) -> bool:
        stand_in = self.stand_ins.get(type_variable)
        return stand_in is None or self[stand_in] is not FREE

    def require_types(self, types: Iterable[Type], span: Span) -> None:
        if not self.stand_ins:
            return
        for type_ in types:
            for variable in variables_of(type_):
                if not self.is_type_known(variable):
                    raise Obstacle(span, [self.stand_ins[variable]], messages.type_not_known)
