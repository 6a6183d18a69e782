"""The wording of mode errors."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.insts import Uniqueness
from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND,
    Bound,
    Closure,
    Ground,
    Parameter,
    State,
    Transition,
    is_clobbered,
    is_ground,
    uniqueness_of,
)
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE, Kind
from mdd.mercury.semantics.wording import (
    MOST_LISTED,
    functor_name,
    listed,
    predicate_name,
    variable_name,
)


class Barrier(Enum):
    """A goal that may not bind the variables around it."""

    CONDITION = "the condition of an if-then-else"
    NEGATION = "a negation"
    LAMBDA = "a lambda expression"
    TRY = "a try goal"
    TRACE = "a trace goal"


def _inst(state: State, depth: int = 3) -> str:
    match state:
        case Ground():
            return "ground" if state is GROUND else state.uniqueness.value
        case Parameter():
            return state.name
        case _ if depth == 0:
            return "..."
        case Closure():
            modes = [_mode(mode, depth - 1) for mode in state.modes]
            result = f" = {modes.pop()}" if state.kind is Kind.FUNCTION else ""
            return f"{state.kind.value}({', '.join(modes)}){result} is {state.determinism.value}"
        case Bound():
            terms = [
                f"{name}({', '.join(_inst(a, depth - 1) for a in arguments)})"
                if arity
                else f"{name}"
                for (name, arity), arguments in list(state.functors.items())[:MOST_LISTED]
            ]
            more = " ; ..." if len(state.functors) > MOST_LISTED else ""
            return f"bound({' ; '.join(terms)}{more})"
    return state.value


def _mode(mode: Transition, depth: int = 3) -> str:
    initial, final = _inst(mode.initial, depth), _inst(mode.final, depth)
    if initial == "free":
        names = {"ground": "out", "unique": "uo", "free": "unused"}
        return names.get(final, f"out({final})")
    if initial == final:
        return {"ground": "in", "unique": "ui"}.get(final, f"in({final})")
    return "di" if (initial, final) == ("unique", "clobbered") else f"{initial} >> {final}"


def _condition(state: State) -> str:
    if state is FREE or isinstance(state, Ground):
        return _inst(state)
    return f"`{_inst(state)}`"


def _argument(callee: Predicate | Variable, index: int) -> str:
    if isinstance(callee, Variable):
        return f"argument {index + 1} of {variable_name(callee)}"
    is_result = callee.kind is Kind.FUNCTION and index == callee.symbol.arity
    return f"{'the result' if is_result else f'argument {index + 1}'} of {predicate_name(callee)}"


def not_bound(variable: Variable) -> str:
    return f"{variable_name(variable)} is free here: nothing that can run earlier binds it"


def all_free(variables: Sequence[Variable]) -> str:
    names = listed([variable_name(variable) for variable in variables])
    return f"this unification cannot run, since nothing binds any of {names}"


def wrong_argument(
    callee: Predicate | Variable, index: int, variable: Variable, actual: State, expected: State
) -> str:
    place, name = _argument(callee, index), variable_name(variable)
    if actual is FREE:
        return f"{name} is free here, but {place} is an input"
    message = f"{name} is {_condition(actual)}, but {place} must be {_condition(expected)}"
    if isinstance(expected, Ground) and is_ground(actual):
        return f"{message}; a function without the default modes cannot be passed as ground"
    return message


def no_matching_mode(
    callee: Predicate,
    arguments: Sequence[Variable],
    states: Sequence[State],
    modes: Sequence[Sequence[Transition]],
) -> str:
    notable = [
        f"{variable_name(variable)} is {_condition(state)}"
        for variable, state in zip(arguments, states, strict=True)
        if state is FREE or isinstance(state, Closure)
    ] or [f"its arguments are {', '.join(map(_condition, states))}"]
    message = f"none of the {len(modes)} modes of {predicate_name(callee)} fits: {listed(notable)}"
    closures = [m.initial for mode in modes for m in mode if isinstance(m.initial, Closure)]
    wanted = list(dict.fromkeys(map(_condition, closures)))
    return f"{message}; it takes {listed(wanted, 'or')}" if wanted else message


def not_inferred(callee: Predicate, states: Sequence[State], cause: str) -> str:
    given = ", ".join(map(_inst, states))
    return f"{predicate_name(callee)} cannot run with arguments that are ({given}): {cause}"


def still_needed(callee: Predicate | Variable, index: int, variable: Variable) -> str:
    return (
        f"{_argument(callee, index)} destroys {variable_name(variable)}, which is used again; "
        "use the new version of it from here on"
    )


def not_unique(callee: Predicate | Variable, index: int, variable: Variable, state: State) -> str:
    place, name = _argument(callee, index), variable_name(variable)
    if is_clobbered(state):
        return f"{name} has been destroyed, so it cannot be {place}"
    if uniqueness_of(state) is Uniqueness.MOSTLY_UNIQUE:
        if variable.type == IO_STATE:
            return (
                "this does I/O, which cannot be undone if a goal fails; "
                "call it outside the condition or disjunction, and test its result there"
            )
        return f"{place} destroys {name}, which would be needed again after a failure"
    return f"{place} must be unique, but {name} is shared; pass it on with modes di and uo"


def not_callable(closure: Variable) -> str:
    return (
        f"{variable_name(closure)} cannot be called, since its modes are not known; "
        "declare it with a mode such as `in(pred(in, out) is det)`"
    )


def ambiguous_closure(callee: Predicate) -> str:
    return (
        f"{predicate_name(callee)} has several modes that this closure could have; "
        "write a lambda expression that names one"
    )


def closure_without_determinism(callee: Predicate) -> str:
    return f"{predicate_name(callee)} needs a declared mode and determinism to be made a closure"


def closures_compared(variable: Variable) -> str:
    return f"{variable_name(variable)} is already bound, and closures cannot be compared"


def wrong_field_inst(variable: Variable, actual: State, expected: State) -> str:
    return (
        f"{variable_name(variable)} is {_condition(actual)}, "
        f"but this field is declared to be {_condition(expected)}"
    )


def partly_bound(variable: Variable) -> str:
    return f"{variable_name(variable)} is only partly bound, and cannot be unified here"


def shared_holes(variable: Variable) -> str:
    return f"the free parts of {variable_name(variable)} have two names, so cannot be filled"


def bound_behind_barrier(variable: Variable, barrier: Barrier) -> str:
    message = f"{variable_name(variable)} is used outside {barrier.value}, so cannot be bound in it"
    if barrier is Barrier.CONDITION:
        return f"{message}; bind a new variable, and assign it in the then-part"
    return message


def branches_disagree(variable: Variable, states: Sequence[State]) -> str:
    found = listed(list(dict.fromkeys(map(_condition, states))))
    return f"these branches leave {variable_name(variable)} in states that conflict: {found}"


def not_bound_in_branch(variable: Variable, bound_in: Span) -> str:
    return (
        f"this branch does not bind {variable_name(variable)}, "
        f"though the one at line {bound_in.line} does"
    )


def wrong_final_state(owner: Predicate, index: int, actual: State, expected: State) -> str:
    place = f"argument {index + 1} of this lambda expression"
    if owner.enclosing is None:
        place = _argument(owner, index)
    if actual is FREE:
        return f"{place} is an output, but is not bound here"
    return f"{place} ends as {_condition(actual)}, but is declared to be {_condition(expected)}"


def passes_impure_goal(cause: str) -> str:
    return f"{cause}, and goals cannot be moved across an impure goal"


def type_not_known() -> str:
    return "this goal needs a type that no earlier goal has supplied"


def cannot_coerce(variable: Variable, key: FunctorKey | None) -> str:
    if key is None:
        return f"{variable_name(variable)} must be ground to be coerced"
    return (
        f"{variable_name(variable)} cannot be coerced, since it may hold {functor_name(key)}, "
        "which the new type lacks; test for the constructors first"
    )


def clause_for_no_mode(predicate: Predicate) -> str:
    return f"the modes of this clause are not those of any mode of {predicate_name(predicate)}"
