"""The search for the goals that give a body a looser determinism than it may have."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import field

from mdd.base.records import entity
from mdd.base.source import excerpt
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.determinism.categories import Solutions, solutions
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.moded import FunctorKey, key_of
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.wording import functor_name, listed, variable_name

_MOST_CAUSES = 3


@entity
class Causes:
    """What the analysis of one body saw, kept to explain an error."""

    parameters: Sequence[Variable]
    missing: dict[checked.Switch, list[FunctorKey] | None] = field(default_factory=dict)
    possible: dict[checked.Deconstruct, Collection[FunctorKey] | None] = field(default_factory=dict)

    def of(self, goal: checked.Goal, wanted: Determinism) -> str:
        """The end of a message."""
        causes = list(_extra_solutions(goal, solutions(wanted)))
        if not wanted.can_fail:
            causes += self._failures(goal)
        shown = "; ".join(list(dict.fromkeys(causes))[:_MOST_CAUSES])
        return f": {shown}" if shown else ""

    def uncovered(self, switch: checked.Switch) -> str:
        variable, keys = switch.variable, self.missing[switch]
        if variable.name is None and variable in self.parameters:
            subject = f"argument {self.parameters.index(variable) + 1}"
        else:
            subject = variable_name(variable)
        what = _either(keys) if keys else "every value"
        return f"the switch on {subject} at line {switch.span.line} does not cover {what}"

    def _failures(self, goal: checked.Goal) -> Iterator[str]:
        if not goal.determinism.can_fail:
            return
        parts: Sequence[checked.Goal] = checked.subgoals(goal)
        match goal:
            case checked.Switch() if not goal.is_complete:
                yield self.uncovered(goal)
            case checked.IfThenElse():
                parts = parts[1:] if goal.condition.determinism.can_fail else parts[1:2]
            case checked.Negation():
                parts = ()
        if not parts:
            verb = "can fail" if goal.determinism.can_succeed else "fails"
            yield f"{_place(goal)} {verb}{self._reason(goal)}"
        pattern = None
        for part in parts:
            if isinstance(part, checked.Deconstruct) and part.determinism.can_fail:
                if pattern is not None and pattern.encloses(part.span):
                    continue
                pattern = part.span
            yield from self._failures(part)

    def _reason(self, goal: checked.Goal) -> str:
        if isinstance(goal, checked.Deconstruct) and (possible := self.possible.get(goal)):
            others = [key for key in possible if key != key_of(goal.functor)]
            return f", since it does not match {_either(others)}" if others else ""
        if isinstance(goal, checked.Test) and goal.left.name and not goal.right.name:
            return f", since {variable_name(goal.left)} already has a value to compare it with"
        return ""


def _either(keys: list[FunctorKey]) -> str:
    return listed([functor_name(key) for key in keys], "or")


def _place(goal: checked.Goal) -> str:
    return f"{excerpt(goal.span)} at line {goal.span.line}"


def _extra_solutions(goal: checked.Goal, allowed: Solutions) -> Iterator[str]:
    if solutions(goal.determinism) <= allowed:
        return
    if allowed is Solutions.NONE:
        yield f"{_place(goal)} can succeed"
        return
    parts = checked.subgoals(goal)
    lines = [part.span.line for part in parts if part.determinism.can_succeed]
    if isinstance(goal, checked.Disjunction) and len(lines) > 1:
        places = listed([str(line) for line in dict.fromkeys(lines)])
        where = "line" if len(set(lines)) == 1 else "lines"
        yield (
            f"the alternatives at {where} {places} do not exclude each other, "
            "as those of an if-then-else would"
        )
    elif not parts:
        yield f"{_place(goal)} can have several solutions"
    for part in parts:
        yield from _extra_solutions(part, allowed)
