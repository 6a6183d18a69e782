"""The versions of state variables, threaded through a clause as it is read.

    p(!S) :- ( if c then q(!S) else true ).        p(S0, S) :- ( if c then q(S0, S) else S = S0 ).

Where two paths meet, their last versions become one variable; only a path that left the state
alone gets a unification. So a call that ends a clause in the text still ends it afterwards.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from mdd.base.records import entity, immutable
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.expansion import messages, tree
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import VOID
from mdd.mercury.syntax.state_names import STEM

GRAMMAR_STATE = "$DCG"
"""The state variable that stands for the hidden arguments of a DCG rule. No user can write it."""

_GRAMMAR_STEM = "DCG_"


def is_state_version(variable: Variable) -> bool:
    return variable.name is not None and variable.name.startswith((STEM, _GRAMMAR_STEM))


@entity
class State:
    """One state variable. `depth` counts the lambdas and conditional expressions around it."""

    name: str
    depth: int
    versions: int = 0

    def new_version(self, span: Span, is_final: bool = False) -> Variable:
        if is_final and self.name != GRAMMAR_STATE:
            return Variable(STEM + self.name, VOID, span)
        stem = _GRAMMAR_STEM if self.name == GRAMMAR_STATE else f"{STEM}{self.name}_"
        self.versions += 1
        return Variable(f"{stem}{self.versions - 1}", VOID, span)


Versions = dict[State, Variable]


@immutable
class Path:
    """A branch, with the versions that are current at its end."""

    goal: tree.Goal
    versions: Versions


class StateVariables:
    def __init__(self, errors: list[Diagnostic]) -> None:
        self.current: Versions = {}
        """Never changed in place, so it can be kept and put back."""
        self._errors = errors
        self._visible: dict[str, State] = {}
        self._next: Versions = {}
        self._merged: dict[Variable, Variable] = {}
        self._depth = 0
        self._in_head = False

    def representative(self, variable: Variable) -> Variable:
        """The variable that stands for a version, now that paths have met."""
        while variable in self._merged:
            variable = self._merged[variable]
        return variable

    def read(self, name: str, span: Span) -> tree.Use:
        """`!.name`."""
        state = self._visible.get(name)
        if state is None:
            return self._fault(messages.state_not_in_scope(name, span))
        if state not in self.current:
            self.current = {**self.current, state: state.new_version(span)}
        return tree.Use(self.current[state], span)

    def write(self, name: str, span: Span) -> tree.Use:
        """`!:name`. It becomes current when the goal that holds it ends."""
        state = self._visible.get(name)
        if state is None:
            return self._fault(messages.state_not_in_scope(name, span))
        if state.depth < self._depth:
            return self._fault(messages.state_is_read_only(name, span))
        if state not in self._next:
            self._next[state] = state.new_version(span, self._in_head)
        return tree.Use(self._next[state], span)

    def _fault(self, diagnostic: Diagnostic) -> tree.Use:
        if all(diagnostic.message != earlier.message for earlier in self._errors):
            self._errors.append(diagnostic)
        return tree.Use(Variable(None, VOID, diagnostic.span), diagnostic.span)

    def end_atomic_goal(self) -> None:
        if self._next:
            self.current = {**self.current, **self._next}
            self._next = {}

    @contextmanager
    def introducing(self, names: Iterable[str]) -> Iterator[None]:
        """Within the block these names are new state variables, with no value yet."""
        outer = self._visible
        local = {name: State(name, self._depth) for name in names}
        self._visible = {**outer, **local}
        try:
            yield
        finally:
            self._visible = outer
            self.current = {s: v for s, v in self.current.items() if local.get(s.name) is not s}

    @contextmanager
    def inside_expression(self) -> Iterator[None]:
        """Within the block the state variables outside can be read, but not updated."""
        pending, self._next = self._next, {}
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            self._next = pending

    @contextmanager
    def inside_arm(self) -> Iterator[Versions]:
        """An arm of a conditional expression may update states; it gives their next versions."""
        self._next = {}
        self._depth -= 1
        try:
            yield self._next
        finally:
            self._depth += 1
            self._next = {}

    def join_arm(self, arm: tree.Expression, own: Versions, other: Versions) -> tree.Expression:
        """Make an arm give the next version of every state that it or the other one updates."""
        targets = {
            state: self.write(state.name, arm.span).variable
            for state in {**own, **other}
            if self._visible.get(state.name) is state
        }
        copies = self._copies({**self.current, **own}, self.current, targets, arm.span)
        return (
            tree.Accompanied(arm, tree.Conjunction(copies, arm.span), arm.span) if copies else arm
        )

    def begin_head(self) -> None:
        self._in_head = True

    def end_head(self) -> Versions:
        """The final versions that the head names."""
        finals, self._next, self._in_head = self._next, {}, False
        return finals

    def end_body(self, body: tree.Goal, initial: Versions, finals: Versions) -> tree.Goal:
        return self._lead_to(Path(body, self.current), initial, finals)

    def join(self, before: Versions, paths: Sequence[Path]) -> list[tree.Goal]:
        """The goals of alternative paths, made to end in the same versions."""
        targets: Versions = {}
        for path in paths:
            for state, version in path.versions.items():
                if version is not before.get(state):
                    targets.setdefault(state, version)
        self.current = {**before, **targets}
        return [self._lead_to(path, before, targets) for path in paths]

    def then_path(self, before: Versions, after_condition: Versions, then: tree.Goal) -> Path:
        """A condition binds nothing outside, so the then part copies what only it updated."""
        copies = {
            state: state.new_version(then.span)
            for state, version in self.current.items()
            if version is after_condition.get(state) and version is not before.get(state)
        }
        goal = self._lead_to(Path(then, self.current), after_condition, copies)
        return Path(goal, {**self.current, **copies})

    def _lead_to(self, path: Path, before: Versions, targets: Versions) -> tree.Goal:
        span = path.goal.span
        copies = self._copies(path.versions, before, targets, span)
        return tree.Conjunction([path.goal, *copies], span) if copies else path.goal

    def _copies(
        self, after: Versions, before: Versions, targets: Versions, span: Span
    ) -> list[tree.Goal]:
        """Merge each new version with its target. The goals copy those that are not new."""
        copies: list[tree.Goal] = []
        for state, target in targets.items():
            last = after.get(state)
            if last is None or last is target:
                continue
            if last is before.get(state):
                copies.append(tree.Unification(tree.Use(target, span), tree.Use(last, span), span))
            else:
                self._merged[last] = target
        return copies
