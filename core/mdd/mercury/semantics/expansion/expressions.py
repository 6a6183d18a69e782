"""Terms read as expressions.

    X ^ a ^ b := V        'a :='(X1 @ X, 'b :='(a(X1), V))

Field access becomes application of the access functions; every other form keeps its shape.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from mdd.base.source import Span
from mdd.mercury.semantics.expansion import literals, messages, shapes, tree
from mdd.mercury.semantics.expansion.context import ClauseContext, Malformed, again, fresh_use
from mdd.mercury.semantics.expansion.grammars import grammar_state, ordinary_goal
from mdd.mercury.semantics.insts import Determinism, Mode, function_modes
from mdd.mercury.semantics.types import FLOAT, STRING, Kind, Purity
from mdd.mercury.syntax.items import UPDATE_SUFFIX
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    ImplementationTerm,
    IntegerTerm,
    QualifiedTerm,
    StringTerm,
    Term,
    VariableTerm,
    arguments_of,
    atom_name,
    operands,
    qualified,
)

_APPLY_PURITIES = {
    "": Purity.PURE,
    "apply": Purity.PURE,
    "semipure_apply": Purity.SEMIPURE,
    "impure_apply": Purity.IMPURE,
}
_DETERMINISMS = {determinism.value: determinism for determinism in Determinism}


class GoalReader(Protocol):
    def goal(self, term: Term) -> tree.Goal: ...


class ExpressionReader:
    def __init__(self, context: ClauseContext, goals: GoalReader) -> None:
        self._context = context
        self._states = context.states
        self._goals = goals

    def expression(self, term: Term) -> tree.Expression:
        match term:
            case VariableTerm():
                return self._context.use(term)
            case Compound():
                form = _SPECIAL_FORMS.get(term.name) if term.arguments else None
                return (form and form(self, term)) or self._application(term)
            case IntegerTerm():
                return literals.integer_constant(term)
            case StringTerm():
                return tree.Constant(term.value, STRING, term.span)
            case FloatTerm():
                return tree.Constant(term.value, FLOAT, term.span)
            case ImplementationTerm():
                return literals.implementation_constant(term, self._context.predicate)

    def arguments(self, terms: Iterable[Term]) -> list[tree.Expression]:
        """`!X` gives two arguments."""
        found: list[tree.Expression] = []
        for term in terms:
            if isinstance(term, Compound) and (state := shapes.state_mention(term)):
                if state.prefix != "!:":
                    found.append(self._states.read(state.name, term.span))
                if state.prefix != "!.":
                    found.append(self._states.write(state.name, term.span))
            else:
                found.append(self.expression(term))
        return found

    def _application(self, term: Compound) -> tree.Expression:
        if term.name != ".":
            name = tree.Name((), term.name, term.name_span)
            return tree.Application(name, self.arguments(term.arguments), term.span)
        functor = qualified(term)
        if functor is None:
            raise Malformed(messages.malformed_qualifier(term.span))
        return tree.Application(name_of(functor), self.arguments(functor.arguments), term.span)

    def _state(self, term: Compound) -> tree.Expression | None:
        state = shapes.state_mention(term)
        if state is None:
            if self._context.scope.predicates((), term.name) or self._is_constructor(term):
                return None
            raise Malformed(messages.not_a_state_variable(term))
        if state.prefix == "!":
            raise Malformed(messages.state_pair_as_expression(state.name, term.span))
        if state.prefix == "!.":
            return self._states.read(state.name, term.span)
        return self._states.write(state.name, term.span)

    def _is_constructor(self, term: Compound) -> bool:
        return bool(self._context.scope.constructors((), term.name))

    def _closure_application(self, term: Compound) -> tree.Expression:
        closure = self.expression(term.arguments[0])
        arguments = self.arguments(term.arguments[1:])
        return tree.ClosureApplication(closure, arguments, _APPLY_PURITIES[term.name], term.span)

    def _both(self, term: Compound) -> tree.Expression | None:
        if len(term.arguments) != 2:
            return None
        left, right = term.arguments
        return tree.Both(self.expression(left), self.expression(right), term.span)

    def _annotated(self, term: Compound) -> tree.Expression | None:
        if len(term.arguments) != 2:
            return None
        type_ = self._context.scope.resolve_type(term.arguments[1], self._context.errors)
        return tree.Annotated(self.expression(term.arguments[0]), type_, term.span)

    def _coercion(self, term: Compound) -> tree.Expression | None:
        if len(term.arguments) != 1:
            return None
        return tree.Coercion(self.expression(term.arguments[0]), term.span)

    def _conditional(self, term: Compound) -> tree.Expression | None:
        shape = shapes.if_then_else_shape(term)
        if shape is None:
            return None
        states = self._states
        with states.inside_expression():
            with (
                self._context.quantifying(shape.local.variables),
                states.introducing(shape.local.state_names),
            ):
                condition = self._goals.goal(shape.condition)
                with states.inside_arm() as then_updates:
                    then = self.expression(shape.then)
            with states.inside_arm() as else_updates:
                otherwise = self.expression(shape.otherwise)
        then = states.join_arm(then, then_updates, else_updates)
        otherwise = states.join_arm(otherwise, else_updates, then_updates)
        return tree.Conditional(condition, then, otherwise, term.span)

    def _selection(self, term: Compound) -> tree.Expression | None:
        if len(term.arguments) != 2:
            return None
        record = self.expression(term.arguments[0])
        for field in _field_list(term.arguments[1]):
            arguments = [*self.arguments(field.arguments), record]
            record = tree.Application(name_of(field), arguments, record.span.through(field.span))
        return record

    def _update_expression(self, term: Compound) -> tree.Expression | None:
        target = arguments_of(term.arguments[0], "^", 2)
        if target is None or len(term.arguments) != 2:
            return None
        return self.update(self.expression(target[0]), target[1], term.arguments[1], term.span)

    def update(
        self, record: tree.Expression, fields: Term, value: Term, span: Span
    ) -> tree.Expression:
        """`record ^ fields := value`."""
        return self._nested_update(record, _field_list(fields), value, span)

    def _nested_update(
        self, record: tree.Expression, fields: list[QualifiedTerm], value: Term, span: Span
    ) -> tree.Expression:
        field, *inner_fields = fields
        arguments = [*self.arguments(field.arguments), record]
        if inner_fields:
            names = [a if isinstance(a, tree.Use) else fresh_use(a.span) for a in arguments]
            arguments = [
                argument if argument is name else tree.Both(name, argument, argument.span)
                for name, argument in zip(names, arguments, strict=True)
            ]
            old_span = record.span.through(field.span)
            old = tree.Application(name_of(field), [again(name) for name in names], old_span)
            new = self._nested_update(old, inner_fields, value, span)
        else:
            new = self.expression(value)
        setter = tree.Name(field.qualifier, field.name + UPDATE_SUFFIX, field.name_span)
        return tree.Application(setter, [*arguments, new], span)

    def _lambda(self, term: Compound) -> tree.Expression | None:
        shape = shapes.lambda_shape(term)
        if shape is None:
            if term.name in (":-", "-->") and len(term.arguments) == 2:
                raise Malformed(messages.malformed_lambda_head(term.arguments[0].span))
            return None
        head = _lambda_head(shape, term.span)
        modes = self._lambda_modes(shape.kind, head, term.span)
        determinism = _lambda_determinism(shape, term.span)
        body = ordinary_goal(shape.body) if shape.body and shape.is_grammar else shape.body
        has_result = shape.kind is Kind.FUNCTION
        local = shapes.mentions_in(head.terms[:-1] if has_result else head.terms)
        with self._states.inside_expression(), self._context.quantifying(local.variables):
            rule = self.rule(head.terms, has_result, body, term.span)
        return tree.Lambda(
            shape.kind, shape.purity, rule.arguments, modes, determinism, rule.body, term.span
        )

    def _lambda_modes(self, kind: Kind, head: shapes.ModedTerms, span: Span) -> tuple[Mode, ...]:
        if kind is Kind.FUNCTION and not head.modes:
            return function_modes(len(head.terms) - 1)
        if len(head.modes) < len(head.terms):
            raise Malformed(messages.lambda_lacks_modes(kind, span))
        return self.modes(head.modes)

    def modes(self, terms: Iterable[Term]) -> tuple[Mode, ...]:
        return tuple(self._context.scope.resolve_mode(t, self._context.errors) for t in terms)

    def rule(
        self, head: Sequence[Term], has_result: bool, body: Term | None, span: Span
    ) -> tree.Rule:
        """The head and body of a clause or a lambda, with the state variables it introduces."""
        arguments, result = (head[:-1], head[-1:]) if has_result else (head, ())
        names = shapes.mentions_in(arguments).state_names
        names += [state.name for state in shapes.mentions_in(result).states if state.prefix != "!."]
        with self._states.introducing(names):
            self._states.begin_head()
            try:
                parameters = self.arguments(arguments) + [self.expression(r) for r in result]
            finally:
                finals = self._states.end_head()
            initial = self._states.current
            goal = tree.Conjunction([], span) if body is None else self._goals.goal(body)
            return tree.Rule(parameters, self._states.end_body(goal, initial, finals), None)


def name_of(term: QualifiedTerm) -> tree.Name:
    return tree.Name(term.qualifier, term.name, term.name_span)


def _field_list(term: Term) -> list[QualifiedTerm]:
    fields = []
    for operand in operands(term, "^"):
        field = qualified(operand)
        if field is None:
            raise Malformed(messages.expected_field(operand.span))
        fields.append(field)
    return fields


def _lambda_head(shape: shapes.LambdaShape, span: Span) -> shapes.ModedTerms:
    written = shape.arguments if shape.result is None else (*shape.arguments, shape.result)
    if shape.is_grammar:
        if shape.kind is Kind.FUNCTION or len(written) < 2:
            raise Malformed(messages.grammar_lambda_lacks_modes(span))
        head = shapes.without_modes(written[:-2])
        head.terms.extend(grammar_state(prefix, span) for prefix in ("!.", "!:"))
        head.modes.extend(written[-2:])
    else:
        head = shapes.without_modes(written)
    for term in head.terms:
        if (state := shapes.state_mention(term)) and state.prefix == "!":
            raise Malformed(messages.state_pair_in_lambda_head(state.name, term.span))
    return head


def _lambda_determinism(shape: shapes.LambdaShape, span: Span) -> Determinism:
    if shape.determinism is None:
        if shape.kind is Kind.PREDICATE:
            raise Malformed(messages.lambda_lacks_determinism(span))
        return Determinism.DET
    determinism = _DETERMINISMS.get(atom_name(shape.determinism) or "")
    if determinism is None:
        raise Malformed(messages.unknown_determinism(shape.determinism.span))
    return determinism


# A reader gives None for a term that only shares its name with the special form.
_SPECIAL_FORMS: dict[str, Callable[[ExpressionReader, Compound], tree.Expression | None]] = {
    **dict.fromkeys(("!", "!.", "!:"), ExpressionReader._state),
    **dict.fromkeys(_APPLY_PURITIES, ExpressionReader._closure_application),
    **dict.fromkeys((":", "with_type"), ExpressionReader._annotated),
    **dict.fromkeys((";", "else"), ExpressionReader._conditional),
    **dict.fromkeys((":-", "-->", "is", "=", *shapes.PURITIES), ExpressionReader._lambda),
    "@": ExpressionReader._both,
    "coerce": ExpressionReader._coercion,
    "^": ExpressionReader._selection,
    ":=": ExpressionReader._update_expression,
}
