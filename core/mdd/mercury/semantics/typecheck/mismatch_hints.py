"""What was probably meant by an expression that has the wrong type."""

from __future__ import annotations

from collections.abc import Mapping

from mdd.base.records import immutable
from mdd.base.source import Hint
from mdd.mercury.semantics.cures import Respell
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.messages import import_for
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck import import_hints
from mdd.mercury.semantics.typecheck.meanings import Role
from mdd.mercury.semantics.typecheck.name_hints import BOOL
from mdd.mercury.semantics.typecheck.store import NamedNode, Store
from mdd.mercury.semantics.typecheck.unification import (
    ClosureHead,
    OpenType,
    Shape,
    Unknown,
    opened,
)
from mdd.mercury.semantics.types import FLOAT, INT, STRING, Kind, NamedType, Symbol, TypeVariable

_ORDERINGS = ("<", ">", "=<", ">=")
_FORMATTED = Symbol("string", "poly_type", 0)


@immutable
class Clash:
    """`parent` holds `term`, unless that is an argument of the head."""

    term: tree.Expression
    parent: tree.Node | None
    actual: OpenType
    expected: OpenType


def for_clash(clash: Clash, store: Store) -> Hint:
    return (
        _missing_import(clash, store)
        or _wrong_case(clash, store)
        or _goal_or_value(clash, store)
        or _conversion(clash, store.vocabulary.scope.imports)
        or _too_general(clash)
    )


def _missing_import(clash: Clash, store: Store) -> Hint:
    term, parent = clash.term, clash.parent
    if isinstance(term, tree.Application):
        types = [*(_evident_type(each, store) for each in term.arguments), clash.expected]
        if hint := import_hints.for_types(term, types, store):
            return hint
    if not isinstance(parent, NamedNode):
        return Hint()
    types = [clash.actual if a is term else _evident_type(a, store) for a in parent.arguments]
    result = [Unknown()] if isinstance(parent, tree.Application) else []
    return import_hints.for_types(parent, types + result, store)


def _evident_type(term: tree.Expression, store: Store) -> OpenType:
    if isinstance(term, tree.Constant):
        return opened(term.type, {})
    if isinstance(term, tree.Use):
        return store.variable_types.get(term.variable) or Unknown()
    return store.expression_types.get(term) or Unknown()


def _wrong_case(clash: Clash, store: Store) -> Hint:
    sides = tree.parts(clash.parent) if isinstance(clash.parent, tree.Unification) else [clash.term]
    for side in sides:
        reading = store.readings.get(side) if isinstance(side, tree.Application) else None
        if reading and reading.meaning.role is Role.CHARACTER and side.span.text.isalpha():
            return Hint("; a variable starts with a capital letter", f"lower {side.span.text}")
    heads = _head(clash.actual), _head(clash.expected)
    for one, other in (heads, heads[::-1]):
        name = one.name if isinstance(one, TypeVariable) else ""
        if len(name) > 1 and isinstance(other, Symbol) and name.lower() == other.name:
            return Hint(f"; `{name}` is a type variable, so write `{other.name}`", f"upper {name}")
    return Hint()


def _goal_or_value(clash: Clash, store: Store) -> Hint:
    term, parent = clash.term, clash.parent
    with_bool = import_for("bool", store.vocabulary.scope.imports)
    if isinstance(parent, tree.ClosureCall) and not parent.arguments:
        if _is(clash.actual, BOOL):
            return Hint(f"; a `bool` is not a goal, so write `{term.span.text} = yes`{with_bool}")
        if _is(clash.actual, INT) or _is(clash.actual, FLOAT):
            cause = f"comparison {term.span.line}"
            return Hint("; a number is not a goal, and `=<` and `>=` compare numbers", cause)
    reading = store.readings.get(term) if isinstance(term, tree.Application) else None
    target = reading.meaning.target if reading else None
    if isinstance(_head(clash.expected), ClosureHead) or not isinstance(target, Predicate):
        return Hint()
    if target.kind is Kind.FUNCTION:
        is_partial = reading is not None and reading.meaning.role is Role.CLOSURE
        return (
            Hint(f"; `{target.symbol.name}` is given too few arguments") if is_partial else Hint()
        )
    if _is(clash.expected, BOOL):
        return Hint(f"; a goal is not a `bool`, so write `( if ... then yes else no )`{with_bool}")
    return Hint(f"; `{target.symbol.name}` is a predicate, so call it as a goal of its own")


def _conversion(clash: Clash, imports: Mapping[str, bool]) -> Hint:
    term, actual, expected = clash.term, clash.actual, clash.expected
    for node in (term, clash.parent):
        is_sum = isinstance(node, tree.Application) and node.name.name == "+"
        if is_sum and _is(expected if node is term else actual, STRING):
            cure = Respell("+", "++")
            advice = f"; strings are joined with `++`{import_for('string', imports)}"
            return Hint(advice, f"joining {term.span.line}", (cure,))
    parent = clash.parent
    is_number = _is(actual, INT) or _is(actual, FLOAT)
    if isinstance(parent, tree.PredicateCall) and parent.name.name in _ORDERINGS and not is_number:
        advice = f"; `@{parent.name.name}` compares values of any type"
        return Hint(advice, f"ordering {parent.span.start}")
    if _is(actual, INT) and _is(expected, FLOAT):
        if (digits := term.span.text).isdigit():
            return Hint(f"; write `{digits}.0`", cures=(Respell(digits, f"{digits}.0"),))
        return Hint(f"; convert it with `float`{import_for('float', imports)}")
    if _head(expected) == _FORMATTED:
        return Hint(
            "; wrap a value to format in `i(...)`, `f(...)`, `s(...)` or `c(...)`"
            + import_for("string", imports)
        )
    return Hint()


def _too_general(clash: Clash) -> Hint:
    heads = _head(clash.actual), _head(clash.expected)
    for one, other in (heads, heads[::-1]):
        if isinstance(one, TypeVariable) and one.name.isalnum() and isinstance(other, Symbol):
            advice = f"; the declaration lets the caller choose `{one.name}`"
            return Hint(advice, f"{one.name} as {other} {clash.term.span.line}")
    return Hint()


def _head(type_: OpenType) -> object:
    return type_.head if isinstance(type_, Shape) else None


def _is(type_: OpenType, named: NamedType) -> bool:
    return _head(type_) == named.symbol
