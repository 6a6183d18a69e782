"""The arms that a body's switches would need for it not to fail."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.cures import AddArms, MatchedArgument, Pattern
from mdd.mercury.semantics.determinism.causes import Causes
from mdd.mercury.semantics.moded import FunctorKey, key_of
from mdd.mercury.semantics.typed import Functor, Variable

_Given = tuple[MatchedArgument, ...]


def missing_arms(goal: checked.Goal, causes: Causes, given: _Given = ()) -> Iterator[AddArms]:
    if not goal.determinism.can_fail:
        return
    match goal:
        case checked.Switch(variable, cases):
            yield from arms_of(goal, causes.missing[goal] or (), causes, given)
            for case in cases:
                known = _matched(variable, case.functors, causes)
                yield from missing_arms(case.goal, causes, given + known)
        case checked.Deconstruct(variable, functor) if variable in causes.parameters:
            others = (key for key in causes.possible.get(goal) or () if key != key_of(functor))
            yield from arms_of(goal, others, causes, given)
        case checked.IfThenElse(_, then, otherwise):
            yield from missing_arms(then, causes, given)
            yield from missing_arms(otherwise, causes, given)
        case checked.Conjunction(parts):
            for part in parts:
                yield from missing_arms(part, causes, given)
                if isinstance(part, checked.Deconstruct):
                    given += _matched(part.variable, (part.functor,), causes)


def arms_of(
    test: checked.Switch | checked.Deconstruct,
    keys: Iterable[FunctorKey],
    causes: Causes,
    given: _Given = (),
) -> Iterator[AddArms]:
    variable, patterns = test.variable, tuple(Pattern(str(name), arity) for name, arity in keys)
    argument = causes.parameters.index(variable) if variable in causes.parameters else None
    if patterns:
        yield AddArms(test.span, patterns, _as_written(variable), argument, given)


def _as_written(variable: Variable) -> str | None:
    text = variable.span.text
    return f"!.{text.lstrip('!.: ')}" if variable.name and text.startswith("!") else variable.name


def _matched(variable: Variable, functors: tuple[Functor, ...], causes: Causes) -> _Given:
    name, arity = key_of(functors[0])
    if variable not in causes.parameters or len(functors) > 1 or not isinstance(name, str):
        return ()
    return (MatchedArgument(causes.parameters.index(variable), Pattern(name, arity)),)
