"""Trace goals, spelt out.

    trace [run_time(env("V")), io(!IO)] G
    ( if trace_env("V") then trace_get_io_state(IO0), G, trace_set_io_state(IO) else true )

The result stands in a `TRACE` scope. Trace flags come from `Mercury.options`, and no grade or trace
level is ever set. A goal whose condition fails at compile time is checked and then left out.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field

from mdd.base.records import entity, immutable
from mdd.base.source import Span
from mdd.mercury.semantics.expansion import messages, shapes, tree
from mdd.mercury.semantics.expansion.context import ClauseContext, Malformed
from mdd.mercury.semantics.expansion.expressions import GoalReader
from mdd.mercury.semantics.typed import ScopeKind
from mdd.mercury.semantics.types import STRING, Purity
from mdd.mercury.syntax.terms import (
    Compound,
    StringTerm,
    Term,
    arguments_of,
    list_elements,
    qualified,
)

_SUPPORT_MODULE = "private_builtin"


@immutable
class _Access:
    """A state that the goal borrows: that of a mutable or, without one, the I/O state."""

    state: str
    mutable: tree.Name | None
    span: Span


@entity
class _Parameters:
    is_compiled: bool = True
    run_time: Term | None = None
    accesses: list[_Access] = field(default_factory=list)


def read_trace_goal(term: Compound, context: ClauseContext, reader: GoalReader) -> tree.Goal:
    parameters, span = _parameters(term.arguments[0], _trace_flags(context)), term.span
    states = context.states
    with states.introducing(access.state for access in parameters.accesses):
        goals = [_transfer(access, "get", context) for access in parameters.accesses]
        goals.append(reader.goal(term.arguments[1]))
        goals += [_transfer(access, "set", context) for access in parameters.accesses]
    goal: tree.Goal = tree.Conjunction(goals, span)
    if parameters.run_time is not None:
        condition = _run_time_goal(parameters.run_time, context)
        goal = tree.IfThenElse(condition, goal, tree.Conjunction([], span), span)
    return tree.Enclosed(tree.Scope(ScopeKind.TRACE, goal, span), span, parameters.is_compiled)


def _transfer(access: _Access, verb: str, context: ClauseContext) -> tree.Goal:
    value = context.states.read(access.state, access.span)
    purity = Purity.SEMIPURE if verb == "get" else Purity.IMPURE
    if access.mutable is None:
        name = f"trace_{verb}_io_state"
        return context.library_call(_SUPPORT_MODULE, name, [value], access.span, purity)
    mutable = access.mutable
    accessor = tree.Name(mutable.qualifier, f"{verb}_{mutable.name}", mutable.span)
    return tree.PredicateCall(accessor, [value], access.span, purity)


def _trace_flags(context: ClauseContext) -> list[str]:
    module = context.scope.owner
    return (
        [] if module.in_library else context.program.finder.trace_flags(module.name, module.source)
    )


def _parameters(term: Term, flags: list[str]) -> _Parameters:
    elements = list_elements(term)
    if elements is None:
        raise Malformed(messages.unknown_trace_parameter(term.span))
    found = _Parameters()
    seen = set()
    for element in elements:
        match element:
            case Compound("compile_time" | "compiletime", (condition,)):
                role, found.is_compiled = "compile_time", _holds_at_compile_time(condition, flags)
            case Compound("run_time" | "runtime", (condition,)):
                role, found.run_time = "run_time", condition
            case Compound("io", (state,)):
                role = "io"
                found.accesses.append(_Access(state_pair_name(state), None, element.span))
            case Compound("state", (written, state)) if mutable := qualified(written):
                role = f"state({mutable.name}, ...)"
                name = tree.Name(mutable.qualifier, mutable.name, mutable.name_span)
                found.accesses.append(_Access(state_pair_name(state), name, element.span))
            case _:
                raise Malformed(messages.unknown_trace_parameter(element.span))
        if role in seen:
            raise Malformed(messages.repeated_parameter(role, element.span))
        seen.add(role)
    return found


def state_pair_name(term: Term) -> str:
    """The X of `!X`."""
    state = shapes.state_mention(term)
    if state is None or state.prefix != "!":
        raise Malformed(messages.expected_state_pair(term.span))
    return state.name


def _holds_at_compile_time(condition: Term, flags: list[str]) -> bool:
    match condition:
        case Compound("and" | "or" as connective, (left, right)):
            combine: Callable[[list[bool]], bool] = all if connective == "and" else any
            return combine([_holds_at_compile_time(each, flags) for each in (left, right)])
        case Compound("not", (negated,)):
            return not _holds_at_compile_time(negated, flags)
        case Compound("flag", (StringTerm(flag),)):
            return flag in flags
        case Compound("flag" | "grade" | "tracelevel", (_,)):
            return False
    raise Malformed(messages.unknown_compile_time_condition(condition.span))


def _run_time_goal(condition: Term, context: ClauseContext) -> tree.Goal:
    span = condition.span
    if pair := arguments_of(condition, "and", 2):
        return tree.Conjunction([_run_time_goal(part, context) for part in pair], span)
    if pair := arguments_of(condition, "or", 2):
        return tree.Disjunction([_run_time_goal(part, context) for part in pair], span)
    match condition:
        case Compound("not", (negated,)):
            return tree.Negation(_run_time_goal(negated, context), span)
        case Compound("env", (StringTerm(name) | Compound(name, ()),)) if name.isidentifier():
            argument = tree.Constant(name, STRING, span)
            return context.library_call(_SUPPORT_MODULE, "trace_env", [argument], span)
    raise Malformed(messages.unknown_run_time_condition(span))
