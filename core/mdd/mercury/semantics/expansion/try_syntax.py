"""Terms read as try goals. `try_goals` turns them into calls once variables are renamed apart."""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics.expansion import messages, tree
from mdd.mercury.semantics.expansion.context import ClauseContext, Malformed
from mdd.mercury.semantics.expansion.expressions import ExpressionReader, GoalReader
from mdd.mercury.semantics.expansion.state_variables import Path, StateVariables
from mdd.mercury.semantics.expansion.trace_goals import state_pair_name
from mdd.mercury.syntax.terms import (
    Compound,
    Term,
    VariableTerm,
    arguments_of,
    list_elements,
    operands,
)


@immutable
class _HandlerShape:
    pattern: Term
    goal: Term
    catches_any: bool
    span: Span


@immutable
class _TryShape:
    io_state: str | None
    goal: Term
    then: Term
    otherwise: Term | None
    handlers: list[_HandlerShape]


def read_try_goal(
    term: Compound, context: ClauseContext, goals: GoalReader, expressions: ExpressionReader
) -> tree.Goal:
    shape, states = _try_shape(term), context.states
    context.has_try_goals = True
    outside = states.current
    if shape.io_state is None:
        attempted, state, before = goals.goal(shape.goal), None, outside
    else:
        attempted, state = _attempt_with_io(shape.io_state, shape.goal, states, goals)
        before = {
            **outside,
            **{s: v for s, v in states.current.items() if v is state.after.variable},
        }
    after_attempt = states.current
    paths = [states.then_path(before, after_attempt, goals.goal(shape.then))]
    patterns = []
    for handler in shape.handlers:
        states.current = before
        patterns.append(expressions.expression(handler.pattern))
        states.end_atomic_goal()
        paths.append(Path(goals.goal(handler.goal), states.current))
    if shape.otherwise is not None:
        states.current = before
        paths.append(Path(goals.goal(shape.otherwise), states.current))
    then, *others = states.join(before, paths)
    otherwise = None if shape.otherwise is None else others.pop()
    handlers = [
        tree.Handler(pattern, goal, handler.catches_any, handler.span)
        for handler, pattern, goal in zip(shape.handlers, patterns, others, strict=True)
    ]
    goal = tree.Try(attempted, then, otherwise, handlers, state, term.span)
    return tree.Conjunction([goal], term.span)


def _attempt_with_io(
    name: str, term: Term, states: StateVariables, goals: GoalReader
) -> tuple[tree.Goal, tree.TryState]:
    before = states.read(name, term.span)
    with states.introducing([name]):
        initial = states.read(name, term.span)
        goal = goals.goal(term)
        final = states.read(name, term.span)
    after = states.write(name, term.span)
    states.end_atomic_goal()
    return goal, tree.TryState(before, initial, final, after)


def _try_shape(whole: Compound) -> _TryShape:
    term: Term = whole
    handlers = []
    if pair := arguments_of(term, "catch_any", 2):
        term = pair[0]
        handlers.append(_handler_shape(pair[1], catches_any=True))
    if pair := arguments_of(term, "catch", 2):
        term = pair[0]
        handlers[:0] = [_handler_shape(part, False) for part in operands(pair[1], "catch")]
    otherwise = None
    if pair := arguments_of(term, "else", 2):
        term, otherwise = pair
    pair = arguments_of(term, "then", 2)
    attempt = arguments_of(pair[0], "try", 2) if pair else None
    if pair is None or attempt is None:
        if handlers:
            raise Malformed(messages.malformed_try(whole.span))
        raise Malformed(messages.malformed_if_then_else(whole))
    io_state = _io_parameter(attempt[0])
    if io_state is not None and otherwise is not None:
        raise Malformed(messages.try_with_io_and_else(attempt[0].span))
    return _TryShape(io_state, attempt[1], pair[1], otherwise, handlers)


def _handler_shape(term: Term, catches_any: bool) -> _HandlerShape:
    pair = arguments_of(term, "->", 2)
    if pair is None or (catches_any and not isinstance(pair[0], VariableTerm)):
        raise Malformed(messages.malformed_handler(catches_any, term.span))
    return _HandlerShape(pair[0], pair[1], catches_any, term.span)


def _io_parameter(term: Term) -> str | None:
    match list_elements(term):
        case []:
            return None
        case [Compound("io", (state,))]:
            return state_pair_name(state)
    raise Malformed(messages.unknown_try_parameter(term.span))
