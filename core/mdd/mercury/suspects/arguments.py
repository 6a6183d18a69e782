"""Slips in the arguments of a call: the call is right for what it is given, but is given the wrong
things."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from mdd.base.records import immutable
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE


@immutable
class OtherArguments:
    """`call` has `new` in place of `old` and, if they are swapped, the other way round too."""

    call: checked.Call
    old: Variable
    new: Variable
    are_swapped: bool


def other_arguments(goal: checked.Call, bound: Iterable[Variable]) -> Iterator[OtherArguments]:
    """The call with two inputs swapped, or with one of them replaced by another named variable."""
    inputs = [each for each in checked.inputs_of(goal) if each.type != IO_STATE]
    for one, other in combinations(inputs, 2):
        if one.type == other.type:
            yield OtherArguments(_passing(goal, {one: other, other: one}), one, other, True)
    named = [variable for variable in bound if variable.name is not None]
    for old in (each for each in inputs if each.name is not None):
        for new in (each for each in named if each.type == old.type and each is not old):
            yield OtherArguments(_passing(goal, {old: new}), old, new, False)


def _passing(goal: checked.Call, replacements: dict[Variable, Variable]) -> checked.Call:
    return replace(goal, arguments=tuple(replacements.get(each, each) for each in goal.arguments))
