"""Try goals, turned into calls of the library module `exception`.

    try [] p(In, Out) then T catch E -> C

    try_goal((pred({Out1}::out) is cc_multi :- p(In, Out1)), Result),
    ( Result = succeeded({Out}), T
    ; Result = exception(U), ( if exc_univ_to_type(U, E) then C else rethrow(Result) )
    )

Modes are not known yet, so a variable of the attempted goal is taken to be an input if it is an
input of the head or occurs in an earlier goal. A wrong guess ends in a mode error, never in a
wrong answer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mdd.base.source import Span
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.expansion.context import ClauseContext, again, fresh_use
from mdd.mercury.semantics.insts import (
    IN,
    IO_MODES,
    OUT,
    OUT_AS_FOUND,
    Determinism,
    Free,
    Mode,
)
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import Kind, Purity, Symbol

_MODULE = "exception"
_RESULT_TYPE = Symbol(_MODULE, "exception_result", 1)


def expand_try_goals(rule: tree.Rule, context: ClauseContext) -> None:
    declared = context.predicate.modes
    modes = rule.modes or (declared[0].modes if declared else None)
    if modes is None:
        last = OUT if context.predicate.kind is Kind.FUNCTION else IN
        modes = (*[IN] * (len(rule.arguments) - 1), last)
    _Expander(rule, context).visit(rule.body, _inputs(rule.arguments, modes))


def _inputs(head: Sequence[tree.Expression], modes: Sequence[Mode]) -> set[Variable]:
    given = [term for term, mode in zip(head, modes, strict=False) if mode.initial != Free()]
    return {use.variable for use in tree.uses_in(*given)}


class _Expander:
    def __init__(self, rule: tree.Rule, context: ClauseContext) -> None:
        self._rule = rule
        self._context = context

    def visit(self, node: tree.Node, bound: set[Variable]) -> None:
        """Expand the try goals in a node, and add its variables to `bound`."""
        match node:
            case tree.Use():
                bound.add(node.variable)
            case tree.Conjunction([tree.Try() as goal]):
                node.goals = self._expansion(goal, bound)
                self.visit(node, bound)
            case tree.Lambda():
                self.visit(node.body, bound | _inputs(node.parameters, node.modes))
            case tree.Scope():
                self.visit(node.goal, bound)
            case tree.Disjunction() | tree.IfThenElse() | tree.Conditional():
                before = set(bound)
                for branch in tree.branches(node):
                    bound_in_branch = set(before)
                    for part in branch:
                        self.visit(part, bound_in_branch)
                    bound |= bound_in_branch
            case _:
                for part in tree.parts(node):
                    self.visit(part, bound)

    def _expansion(self, goal: tree.Try, bound: set[Variable]) -> list[tree.Goal]:
        span = goal.span
        outputs = self._outputs(goal, bound)
        result = fresh_use(span)
        arguments: list[tree.Expression] = [_closure(goal, outputs), result]
        if goal.state:
            arguments += [goal.state.before, goal.state.after]
        call = self._context.library_call(_MODULE, "try_goal", arguments, span)
        values = _tuple_of(outputs, span)
        arms = [self._arm(result, "succeeded", [values], goal.then)]
        if goal.otherwise is not None:
            arms.append(self._arm(result, "failed", [], goal.otherwise))
        thrown = fresh_use(span)
        handling = self._context.library_call(_MODULE, "rethrow", [again(result)], span)
        for handler in reversed(goal.handlers):
            handling = self._handling(handler, again(thrown), handling)
        arms.append(self._arm(result, "exception", [thrown], handling))
        return [call, tree.Disjunction(arms, span)]

    def _outputs(self, goal: tree.Try, bound: set[Variable]) -> list[Variable]:
        ends = (goal.state.initial, goal.state.final) if goal.state else ()
        inside = Counter(use.variable for use in tree.uses_in(goal.goal, *ends))
        overall = Counter(u.variable for u in tree.uses_in(*self._rule.arguments, self._rule.body))
        return [v for v, count in inside.items() if v not in bound and overall[v] > count]

    def _arm(
        self, result: tree.Use, name: str, arguments: list[tree.Expression], goal: tree.Goal
    ) -> tree.Goal:
        span = result.span
        constructors = self._context.program.type_definition(_RESULT_TYPE).constructors
        known = next(constructor for constructor in constructors if constructor.name == name)
        pattern = tree.Application(tree.Name((_MODULE,), name, span, known), arguments, span)
        return tree.Conjunction([tree.Unification(again(result), pattern, span), goal], goal.span)

    def _handling(self, handler: tree.Handler, thrown: tree.Use, rest: tree.Goal) -> tree.Goal:
        span = handler.pattern.span
        if handler.catches_any:
            symbol = Symbol(_MODULE, "exc_univ_value", 1)
            unwrap = self._context.library_name(symbol, Kind.FUNCTION, span)
            value = tree.Application(unwrap, [thrown], span)
            binding = tree.Unification(handler.pattern, value, span)
            return tree.Conjunction([binding, handler.goal], handler.span)
        caught = fresh_use(span)
        cast = self._context.library_call(_MODULE, "exc_univ_to_type", [thrown, caught], span)
        test = tree.Conjunction(
            [cast, tree.Unification(again(caught), handler.pattern, span)], span
        )
        return tree.IfThenElse(test, handler.goal, rest, handler.span)


def _tuple_of(variables: Iterable[Variable], span: Span) -> tree.Expression:
    uses = [tree.Use(variable, span) for variable in variables]
    return tree.Application(tree.Name((), "{}", span), uses, span)


def _closure(goal: tree.Try, outputs: list[Variable]) -> tree.Lambda:
    """The attempted goal as a lambda, which has its own copies of the outputs."""
    span = goal.goal.span
    copies = {output: replace(output) for output in outputs}
    for use in tree.uses_in(goal.goal):
        use.variable = copies.get(use.variable, use.variable)
    values = _tuple_of(copies.values(), span)
    parameters: list[tree.Expression] = [values]
    modes: tuple[Mode, ...] = (OUT_AS_FOUND,)
    if goal.state:
        parameters += [goal.state.initial, goal.state.final]
        modes += IO_MODES
    determinism = Determinism.CC_MULTI if goal.otherwise is None else Determinism.CC_NONDET
    body = tree.Scope(ScopeKind.PROMISE_PURITY, goal.goal, span)
    return tree.Lambda(Kind.PREDICATE, Purity.PURE, parameters, modes, determinism, body, span)
