"""Terms read as goals.

    p(X) => q(X)        not (p(X), not q(X))

The derived connectives are spelt out, explicit quantifiers give new variables, and state variables
get their versions. A goal that cannot be read is reported and becomes `true`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from mdd.mercury.semantics.declarations import Clause
from mdd.mercury.semantics.expansion import messages, shapes, tree
from mdd.mercury.semantics.expansion.context import ClauseContext, Malformed, fresh_use
from mdd.mercury.semantics.expansion.expressions import ExpressionReader, name_of
from mdd.mercury.semantics.expansion.state_variables import Path
from mdd.mercury.semantics.expansion.trace_goals import read_trace_goal
from mdd.mercury.semantics.expansion.try_syntax import read_try_goal
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import ScopeKind
from mdd.mercury.semantics.types import Kind, Purity
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    IntegerTerm,
    Term,
    VariableTerm,
    arguments_of,
    atom_name,
    list_elements,
    operands,
    qualified,
)

_PROMISED_PURITIES = {f"promise_{purity.name.lower()}": purity for purity in Purity}
_REQUIRED_DETERMINISMS = {f"require_{d.value}": d for d in Determinism}
_REQUIRED_ARM_DETERMINISMS = {f"require_switch_arms_{d.value}": d for d in Determinism}
_SOLUTION_SCOPES = ("promise_equivalent_solutions", "promise_equivalent_solution_sets", "arbitrary")


class Translator:
    def __init__(self, context: ClauseContext) -> None:
        self._context = context
        self._states = context.states
        self._expressions = ExpressionReader(context, self)

    def rule(self, clause: Clause) -> tree.Rule:
        written = clause.arguments if clause.result is None else (*clause.arguments, clause.result)
        head = shapes.without_modes(written)
        try:
            has_result = clause.result is not None
            rule = self._expressions.rule(head.terms, has_result, clause.body, clause.head_span)
        except Malformed as fault:
            self._context.errors.append(fault.diagnostic)
            predicate = self._context.predicate
            count = predicate.symbol.arity + (predicate.kind is Kind.FUNCTION)
            arguments = [fresh_use(clause.head_span) for _ in range(count)]
            return tree.Rule(arguments, tree.Conjunction([], clause.span), None)
        if len(head.modes) == len(rule.arguments) > 0:
            rule.modes = self._expressions.modes(head.modes)
        elif head.modes:
            self._context.errors.append(messages.clause_lacks_modes(clause.head_span))
        return rule

    def goal(self, term: Term) -> tree.Goal:
        try:
            form = None
            if isinstance(term, Compound):
                form = _SPECIAL_FORMS.get((term.name, len(term.arguments)))
            goal = form(self, term) if form and isinstance(term, Compound) else self._call(term)
        except Malformed as fault:
            self._context.errors.append(fault.diagnostic)
            goal = tree.Conjunction([], term.span)
        self._states.end_atomic_goal()
        return goal

    def _call(self, term: Term) -> tree.Goal:
        if isinstance(term, VariableTerm) or shapes.state_mention(term):
            return tree.ClosureCall(self._expressions.expression(term), (), term.span)
        call = qualified(term)
        if call is None:
            raise Malformed(messages.expected_goal(term.span))
        if isinstance(term, Compound) and term.name == "!." and term.arguments:
            raise Malformed(messages.not_a_state_variable(term))
        if call.name in ("", "call") and call.arguments and not call.qualifier:
            closure = self._expressions.expression(call.arguments[0])
            arguments = self._expressions.arguments(call.arguments[1:])
            return tree.ClosureCall(closure, arguments, term.span)
        arguments = self._expressions.arguments(call.arguments)
        return tree.PredicateCall(name_of(call), arguments, term.span)

    def _true(self, term: Compound) -> tree.Goal:
        return tree.Conjunction([], term.span)

    def _fail(self, term: Compound) -> tree.Goal:
        return tree.Disjunction([], term.span)

    def _unification(self, term: Compound) -> tree.Goal:
        left = self._expressions.expression(term.arguments[0])
        return tree.Unification(left, self._expressions.expression(term.arguments[1]), term.span)

    def _evaluation(self, term: Compound) -> tree.Goal:
        """`X is Y` is an old spelling of `X = Y`, unless the program defines `is/2`."""
        if any(not each.in_library for each in self._context.scope.predicates((), "is")):
            return self._call(term)
        return self._unification(term)

    def _inequality(self, term: Compound) -> tree.Goal:
        return self._negation_of(replace(term, name="="))

    def _field_update(self, term: Compound) -> tree.Goal:
        target = arguments_of(term.arguments[0], "^", 2)
        state = shapes.state_mention(target[0]) if target else None
        if target is None or state is None or state.prefix != "!":
            return self._call(term)
        old = self._states.read(state.name, target[0].span)
        new = self._expressions.update(old, target[1], term.arguments[1], term.span)
        return tree.Unification(self._states.write(state.name, target[0].span), new, term.span)

    def _conjunction(self, term: Compound) -> tree.Goal:
        return tree.Conjunction([self.goal(part) for part in operands(term, term.name)], term.span)

    def _disjunction(self, term: Compound) -> tree.Goal:
        if shape := shapes.if_then_else_shape(term):
            return self._if_then_else(shape, term)
        before = self._states.current
        paths = []
        for disjunct in _disjuncts(term):
            self._states.current = before
            paths.append(Path(self.goal(disjunct), self._states.current))
        return tree.Disjunction(self._states.join(before, paths), term.span)

    def _else(self, term: Compound) -> tree.Goal:
        if shape := shapes.if_then_else_shape(term):
            return self._if_then_else(shape, term)
        return self._try(term)

    def _if_then_else(self, shape: shapes.IfThenElseShape, term: Compound) -> tree.Goal:
        states = self._states
        before = states.current
        with (
            self._context.quantifying(shape.local.variables),
            states.introducing(shape.local.state_names),
        ):
            condition = self.goal(shape.condition)
            after_condition = states.current
            then = self.goal(shape.then)
        first = states.then_path(before, after_condition, then)
        states.current = before
        second = Path(self.goal(shape.otherwise), states.current)
        then, otherwise = states.join(before, [first, second])
        return tree.IfThenElse(condition, then, otherwise, term.span)

    def _incomplete_if(self, term: Compound) -> tree.Goal:
        raise Malformed(messages.malformed_if_then_else(term))

    def _negation(self, term: Compound) -> tree.Goal:
        return replace(self._negation_of(term.arguments[0]), span=term.span)

    def _negation_of(self, term: Term) -> tree.Negation:
        before = self._states.current
        goal = self.goal(term)
        self._states.current = before
        return tree.Negation(goal, term.span)

    def _implication(self, term: Compound) -> tree.Goal:
        if any(map(_is_arithmetic, term.arguments)):
            raise Malformed(messages.implication_of_numbers(term))
        premise, conclusion = term.arguments[:: 1 if term.name == "=>" else -1]
        denial = Compound("not", (conclusion,), conclusion.span, term.name_span)
        return self._negation_of(replace(term, name=",", arguments=(premise, denial)))

    def _equivalence(self, term: Compound) -> tree.Goal:
        implications = [self.goal(replace(term, name=name)) for name in ("=>", "<=")]
        return tree.Conjunction([tree.Enclosed(i, term.span) for i in implications], term.span)

    def _some(self, term: Compound) -> tree.Goal:
        local = shapes.mentions_in(shapes.variable_list(term.arguments[0], term.name))
        with (
            self._context.quantifying(local.variables),
            self._states.introducing(local.state_names),
        ):
            goal = self.goal(term.arguments[1])
        return tree.Scope(ScopeKind.SOME, goal, term.span) if local.variables else goal

    def _all(self, term: Compound) -> tree.Goal:
        variables, goal = term.arguments
        shapes.variable_list(variables, term.name)
        denial = Compound("not", (goal,), goal.span, term.name_span)
        return self._negation_of(replace(term, name="some", arguments=(variables, denial)))

    def _annotated(self, term: Compound) -> tree.Goal:
        goal = self.goal(term.arguments[0])
        if not isinstance(goal, tree.PredicateCall | tree.ClosureCall | tree.Unification):
            raise Malformed(messages.purity_of_compound_goal(term))
        goal.purity = shapes.PURITIES[term.name]
        return goal

    def _promise_purity(self, term: Compound) -> tree.Goal:
        goal, purity = self.goal(term.arguments[0]), _PROMISED_PURITIES[term.name]
        return tree.Scope(ScopeKind.PROMISE_PURITY, goal, term.span, purity=purity)

    def _require_determinism(self, term: Compound) -> tree.Goal:
        goal, determinism = self.goal(term.arguments[0]), _REQUIRED_DETERMINISMS[term.name]
        return tree.Scope(ScopeKind.REQUIRE_DETERMINISM, goal, term.span, (), determinism)

    def _require_switch(self, term: Compound) -> tree.Goal:
        variables = shapes.variable_list(term.arguments[0], term.name)
        state = shapes.state_mention(variables[0]) if variables else None
        if len(variables) != 1 or (state and state.prefix != "!."):
            raise Malformed(messages.expected_switch_variable(term.name, term.arguments[0].span))
        switched = tree.uses_in(self._expressions.expression(variables[0]))
        determinism = _REQUIRED_ARM_DETERMINISMS.get(term.name)
        kind = ScopeKind.REQUIRE_SWITCH_ARMS if determinism else ScopeKind.REQUIRE_COMPLETE_SWITCH
        return tree.Scope(kind, self.goal(term.arguments[1]), term.span, switched, determinism)

    def _solution_scope(self, term: Compound) -> tree.Goal:
        """`!.X` in the list is the version before the goal, and `!:X` the one after it."""
        listed = shapes.variable_list(term.arguments[0], term.name)
        uses = [self._context.use(v) for v in listed if isinstance(v, VariableTerm)]
        states = shapes.mentions_in(listed).states
        span = term.arguments[0].span
        uses += [self._states.read(s.name, span) for s in states if s.prefix != "!:"]
        goal = self.goal(term.arguments[1])
        uses += [self._states.read(s.name, span) for s in states if s.prefix != "!."]
        return tree.Scope(ScopeKind(term.name), goal, term.span, uses)

    def _disable_warnings(self, term: Compound) -> tree.Goal:
        warnings = list_elements(term.arguments[0])
        if warnings is None:
            raise Malformed(messages.expected_warning_list(term.arguments[0].span))
        if any(atom_name(warning) == "singleton_vars" for warning in warnings):
            self._context.singletons_allowed.append(term.span)
        return self.goal(term.arguments[1])

    def _trace(self, term: Compound) -> tree.Goal:
        return read_trace_goal(term, self._context, self)

    def _try(self, term: Compound) -> tree.Goal:
        return read_try_goal(term, self._context, self, self._expressions)

    def _unsupported(self, term: Compound) -> tree.Goal:
        raise Malformed(messages.unsupported_goal(term))


def _is_arithmetic(term: Term) -> bool:
    return isinstance(term, IntegerTerm | FloatTerm) or any(
        arguments_of(term, operator, 2) for operator in "+-*/"
    )


def _disjuncts(term: Term) -> list[Term]:
    """The operands of `;`, among which `C -> T ; E` is a single one."""
    found, waiting = [], [term]
    while waiting:
        term = waiting.pop()
        pair = arguments_of(term, ";", 2)
        if pair and arguments_of(pair[0], "->", 2) is None:
            waiting += reversed(pair)
        else:
            found.append(term)
    return found


_READERS: list[tuple[Callable[[Translator, Compound], tree.Goal], int, tuple[str, ...]]] = [
    (Translator._true, 0, ("true",)),
    (Translator._fail, 0, ("fail",)),
    (Translator._unification, 2, ("=",)),
    (Translator._evaluation, 2, ("is",)),
    (Translator._inequality, 2, ("\\=",)),
    (Translator._field_update, 2, (":=",)),
    (Translator._conjunction, 2, (",", "&")),
    (Translator._disjunction, 2, (";",)),
    (Translator._else, 2, ("else",)),
    (Translator._incomplete_if, 1, ("if",)),
    (Translator._incomplete_if, 2, ("->",)),
    (Translator._negation, 1, ("not", "\\+")),
    (Translator._implication, 2, ("=>", "<=")),
    (Translator._equivalence, 2, ("<=>",)),
    (Translator._some, 2, ("some",)),
    (Translator._all, 2, ("all",)),
    (Translator._annotated, 1, tuple(shapes.PURITIES)),
    (Translator._promise_purity, 1, tuple(_PROMISED_PURITIES)),
    (Translator._require_determinism, 1, tuple(_REQUIRED_DETERMINISMS)),
    (Translator._require_switch, 2, ("require_complete_switch", *_REQUIRED_ARM_DETERMINISMS)),
    (Translator._solution_scope, 2, _SOLUTION_SCOPES),
    (Translator._disable_warnings, 2, ("disable_warning", "disable_warnings")),
    (Translator._trace, 2, ("trace",)),
    (Translator._try, 2, ("then", "catch", "catch_any")),
    (Translator._unsupported, 1, ("event",)),
    (Translator._unsupported, 2, ("atomic",)),
]
_SPECIAL_FORMS = {(name, arity): reader for reader, arity, names in _READERS for name in names}
