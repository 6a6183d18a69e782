"""Typed clauses put in superhomogeneous form.

    p([X | _]) :- q(f(X) + 1).        H1 = [X | V1], V2 = f(X), V3 = 1, V4 = V2 + V3, q(V4)

Head unifications come first. The arguments of a call are built before it, innermost first and
from left to right. Anywhere else a constructor comes before its arguments, as a deconstruction
needs. Double negations are removed.
"""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics import typed
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.insts import Free
from mdd.mercury.semantics.typecheck.heads import replaced_variables
from mdd.mercury.semantics.typecheck.meanings import Role
from mdd.mercury.semantics.typecheck.store import Reading, Store
from mdd.mercury.semantics.typecheck.unification import Closer, opened
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind, Type, TypeVariable

Goals = list[typed.Goal]
_Pairs = list[tuple[tree.Expression, tree.Expression]]


@immutable
class _Operands:
    """A variable for each argument, and the arguments that are yet to be unified with theirs."""

    variables: tuple[Variable, ...]
    pending: dict[Variable, tree.Expression]


class Flattener:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._closer = Closer()
        self._variables: dict[Variable, Variable] = {}

    def clause(self, rule: tree.Rule, head: Sequence[Variable], span: Span) -> typed.Goal:
        for variable, written in zip(head, replaced_variables(rule, head), strict=True):
            if written is not None:
                self._variables[written] = variable
        goals: Goals = []
        for variable, argument in zip(head, rule.arguments, strict=True):
            self._unify(variable, argument, goals)
        self._goal(rule.body, goals)
        return _conjunction(goals, span)

    def _variable(self, use: tree.Use) -> Variable:
        variable = self._variables.get(use.variable)
        if variable is None:
            variable = self._variables[use.variable] = use.variable
            variable.type = self._closer.close(self._store.variable_types[variable])
        return variable

    def _fresh(self, term: tree.Expression) -> Variable:
        return Variable(None, self._closer.close(self._store.type_of(term)), term.span)

    def _whole(self, goal: tree.Goal) -> typed.Goal:
        goals: Goals = []
        self._goal(goal, goals)
        return _conjunction(goals, goal.span)

    def _goal(self, goal: tree.Goal, goals: Goals) -> None:
        match goal:
            case tree.PredicateCall():
                arguments = self._evaluate(goal.arguments, goals)
                goals.append(self._call(self._store.readings[goal], arguments, goal.span))
            case tree.Unification():
                self._unification(goal.left, goal.right, goal.span, goals)
            case tree.Conjunction():
                for part in goal.goals:
                    self._goal(part, goals)
            case tree.Disjunction():
                goals.append(typed.Disjunction([self._whole(arm) for arm in goal.goals], goal.span))
            case tree.IfThenElse():
                condition, then = self._whole(goal.condition), self._whole(goal.then)
                otherwise = self._whole(goal.otherwise)
                goals.append(typed.IfThenElse(condition, then, otherwise, goal.span))
            case tree.ClosureCall():
                closure, *rest = self._evaluate([goal.closure, *goal.arguments], goals)
                goals.append(typed.CallClosure(closure, tuple(rest), goal.span))
            case tree.Negation():
                goals += _negation(self._whole(goal.goal), goal.span)
            case tree.Enclosed(is_kept=True):
                self._goal(goal.goal, goals)
            case tree.Scope():
                variables = tuple(self._variable(use) for use in goal.variables)
                inner = self._whole(goal.goal)
                goals.append(
                    typed.Scope(
                        goal.kind, inner, goal.span, variables, goal.determinism, goal.purity
                    )
                )

    def _unification(
        self, one: tree.Expression, other: tree.Expression, span: Span, goals: Goals
    ) -> None:
        left, right = _bare(one), _bare(other)
        if isinstance(left, tree.Use) and isinstance(right, tree.Use):
            _equate(self._variable(left), self._variable(right), span, goals)
        elif isinstance(left, tree.Use):
            self._unify(self._variable(left), right, goals)
        elif isinstance(right, tree.Use):
            self._unify(self._variable(right), left, goals)
        elif self._is_noncanonical(left) and self._is_noncanonical(right):
            first, second = self._evaluate([left, right], goals)
            _equate(first, second, span, goals)
        elif (pairs := self._paired_arguments(left, right)) and self._has_noncanonical(pairs):
            for pair in pairs:
                self._unification(*pair, span, goals)
        else:
            shared = self._fresh(left)
            self._unify(shared, left, goals)
            self._unify(shared, right, goals)

    def _is_noncanonical(self, term: tree.Expression) -> bool:
        """Whether it is a constructor's term that only its type's predicate can compare."""
        if not isinstance(term, tree.Application):
            return False
        meaning = self._store.readings[term].meaning
        if meaning.role is not Role.CONSTRUCTOR or not isinstance(meaning.target, Constructor):
            return False
        return self._store.vocabulary.program.type_definition(meaning.target.type).is_noncanonical

    def _paired_arguments(self, left: tree.Expression, right: tree.Expression) -> _Pairs:
        """Those of two terms with one constructor, or of two tuples; none for any other terms."""
        if not (isinstance(left, tree.Application) and isinstance(right, tree.Application)):
            return []
        one, other = (self._store.readings[term].meaning for term in (left, right))
        constructor = one.target if one.role is Role.CONSTRUCTOR else None
        is_plain = isinstance(constructor, Constructor) and not constructor.existentials
        is_same = one.role is other.role and one.target is other.target
        if is_same and (is_plain or one.role is Role.TUPLE):
            return list(zip(left.arguments, right.arguments, strict=True))
        return []

    def _has_noncanonical(self, pairs: _Pairs) -> bool:
        """Whether two noncanonical terms face each other, as in `[t(1)] = [t(3)]`."""
        waiting = list(pairs)
        while waiting:
            left, right = map(_bare, waiting.pop())
            if self._is_noncanonical(left) and self._is_noncanonical(right):
                return True
            waiting += self._paired_arguments(left, right)
        return False

    def _unify(
        self, variable: Variable, term: tree.Expression, goals: Goals, inside_out: bool = False
    ) -> None:
        """Add goals that unify a variable with a term."""
        match term:
            case tree.Application():
                self._application(variable, term, goals, inside_out)
            case tree.Constant():
                literal = typed.Literal(term.value)
                goals.append(typed.UnifyFunctor(variable, literal, (), term.span))
            case tree.Use():
                _equate(variable, self._variable(term), term.span, goals)
            case tree.Lambda():
                goals.append(self._lambda(variable, term))
            case tree.ClosureApplication():
                closure, *rest = self._evaluate([term.closure, *term.arguments], goals, variable)
                goals.append(typed.CallClosure(closure, (*rest, variable), term.span))
            case tree.Conditional():
                condition = self._whole(term.condition)
                then, otherwise = (
                    self._arm(variable, term.then),
                    self._arm(variable, term.otherwise),
                )
                goals.append(typed.IfThenElse(condition, then, otherwise, term.span))
            case tree.Accompanied():
                self._unify(variable, term.expression, goals, inside_out)
                self._goal(term.goal, goals)
            case tree.Both():
                self._unify(variable, term.left, goals, inside_out)
                self._unify(variable, term.right, goals, inside_out)
            case tree.Annotated():
                self._unify(variable, term.expression, goals, inside_out)
            case tree.Coercion():
                (source,) = self._evaluate([term.expression], goals, variable)
                goals.append(typed.Coerce(source, variable, term.span))

    def _arm(self, variable: Variable, term: tree.Expression) -> typed.Goal:
        goals: Goals = []
        self._unify(variable, term, goals)
        return _conjunction(goals, term.span)

    def _operands(self, terms: Sequence[tree.Expression], result: Variable | None) -> _Operands:
        """The variables differ from each other and from `result`."""
        variables: list[Variable] = []
        pending = {}
        for term in terms:
            variable = self._variable(term) if isinstance(term, tree.Use) else None
            if variable is None or variable is result or variable in variables:
                variable = self._fresh(term)
                pending[variable] = term
            variables.append(variable)
        return _Operands(tuple(variables), pending)

    def _evaluate(
        self, terms: Sequence[tree.Expression], goals: Goals, result: Variable | None = None
    ) -> tuple[Variable, ...]:
        operands = self._operands(terms, result)
        for variable, term in operands.pending.items():
            self._unify(variable, term, goals, inside_out=True)
        return operands.variables

    def _application(
        self, variable: Variable, term: tree.Application, goals: Goals, inside_out: bool
    ) -> None:
        reading = self._store.readings[term]
        role, target, span = reading.meaning.role, reading.meaning.target, term.span
        if isinstance(target, Predicate):
            arguments = self._evaluate(term.arguments, goals, variable)
            if role is Role.CALL:
                goals.append(self._call(reading, (*arguments, variable), span))
            else:
                types = self._type_arguments(reading)
                goals.append(typed.UnifyClosure(variable, target, arguments, types, span))
        elif role is Role.CHARACTER:
            goals.append(typed.UnifyFunctor(variable, typed.Literal(term.name.name), (), span))
        elif target is None or role is Role.CONSTRUCTOR:
            functor = target or typed.TupleFunctor(len(term.arguments))
            self._structure(variable, functor, term, goals, inside_out)
        else:
            self._field_access(variable, term, target, goals)

    def _structure(
        self,
        variable: Variable,
        functor: typed.Functor,
        term: tree.Application,
        goals: Goals,
        inside_out: bool,
    ) -> None:
        reading = self._store.readings[term]
        operands = self._operands(term.arguments, variable)
        types, results = self._type_arguments(reading), self._type_results(reading)
        main = typed.UnifyFunctor(variable, functor, operands.variables, term.span, types, results)
        if not inside_out:
            goals.append(main)
        for operand, argument in operands.pending.items():
            self._unify(operand, argument, goals, inside_out)
        if inside_out:
            goals.append(main)

    def _field_access(
        self, variable: Variable, term: tree.Application, constructor: Constructor, goals: Goals
    ) -> None:
        reading, span = self._store.readings[term], term.span
        record, *update = self._evaluate(term.arguments, goals, variable)
        types = self._store.vocabulary.expanded(field.type for field in constructor.fields)
        fields = [Variable(None, self._instantiated(type_, reading), span) for type_ in types]
        index = reading.meaning.field_index
        if not update:
            fields[index] = variable
        results = self._type_results(reading)
        goals.append(typed.UnifyFunctor(record, constructor, tuple(fields), span, (), results))
        if update:
            fields[index] = update[0]
            types = self._type_arguments(reading)
            goals.append(typed.UnifyFunctor(variable, constructor, tuple(fields), span, types))

    def _lambda(self, variable: Variable, term: tree.Lambda) -> typed.Goal:
        """Inputs are matched before the body, and outputs built after it."""
        has_result = term.kind is Kind.FUNCTION
        arguments = term.parameters[:-1] if has_result else term.parameters
        operands = self._operands(arguments, variable)
        parameters = list(operands.variables)
        pending = dict(operands.pending)
        if has_result:
            parameters.append(self._fresh(term.parameters[-1]))
            pending[parameters[-1]] = term.parameters[-1]
        body: Goals = []
        outputs: Goals = []
        for parameter, mode in zip(parameters, term.modes, strict=True):
            if parameter in pending:
                is_output = isinstance(mode.initial, Free)
                self._unify(parameter, pending[parameter], outputs if is_output else body)
        self._goal(term.body, body)
        goal = _conjunction(body + outputs, term.span)
        return typed.UnifyLambda(
            variable,
            term.kind,
            term.purity,
            tuple(parameters),
            term.modes,
            term.determinism,
            goal,
            term.span,
        )

    def _call(self, reading: Reading, arguments: tuple[Variable, ...], span: Span) -> typed.Goal:
        callee = reading.meaning.target
        assert isinstance(callee, Predicate)
        types, results = self._type_arguments(reading), self._type_results(reading)
        return typed.Call(callee, arguments, types, results, span)

    def _instantiated(self, type_: Type, reading: Reading) -> Type:
        return self._closer.close(opened(type_, reading.bindings))

    def _type_arguments(self, reading: Reading) -> tuple[Type, ...]:
        declared = reading.meaning.type_arguments
        return tuple([self._instantiated(type_, reading) for type_ in declared]) if declared else ()

    def _type_results(self, reading: Reading) -> tuple[TypeVariable, ...]:
        if not reading.meaning.existentials:
            return ()
        types = [self._instantiated(type_, reading) for type_ in reading.meaning.existentials]
        return tuple(type_ for type_ in types if isinstance(type_, TypeVariable))


def _bare(term: tree.Expression) -> tree.Expression:
    while isinstance(term, tree.Annotated):
        term = term.expression
    return term


def _equate(left: Variable, right: Variable, span: Span, goals: Goals) -> None:
    if left is not right:
        goals.append(typed.UnifyVariables(left, right, span))


def _conjunction(goals: Goals, span: Span) -> typed.Goal:
    return goals[0] if len(goals) == 1 else typed.Conjunction(goals, span)


def _negation(goal: typed.Goal, span: Span) -> Goals:
    """`not not G` is `G`, and `not (not G, not H)` is `G ; H`."""
    if isinstance(goal, typed.Scope) and goal.kind is typed.ScopeKind.SOME:
        return _negation(goal.goal, span)
    conjuncts = goal.goals if isinstance(goal, typed.Conjunction) else [goal]
    negated = [each.goal for each in conjuncts if isinstance(each, typed.Negation)]
    if len(negated) < len(conjuncts):
        return [typed.Negation(goal, span)]
    if len(negated) != 1:
        return [typed.Disjunction(negated, span)]
    return negated[0].goals if isinstance(negated[0], typed.Conjunction) else negated
