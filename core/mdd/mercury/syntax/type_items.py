"""Readers for the definitions of types, insts and modes."""

from __future__ import annotations

from mdd.base.source import Span
from mdd.mercury.syntax.item_parts import (
    expected,
    read_definition_head,
    read_distinct_variables,
    read_head,
    read_list,
    read_name,
    read_name_and_arity,
    split_off,
)
from mdd.mercury.syntax.items import ConstructorSyntax, FieldSyntax, InstItem, ModeItem, TypeItem
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.reader import ReadError
from mdd.mercury.syntax.terms import Compound, Term, VariableTerm, arguments_of, operands

_RESERVED_TYPE_NAMES = frozenset(("=", "is", "pred", "func", "pure", "semipure", "impure", "{}"))
_RESERVED_INST_NAMES = frozenset(
    (
        *("=<", "is", "free", "ground", "not_reached", "bound", "bound_unique"),
        *("unique", "mostly_unique", "clobbered", "mostly_clobbered"),
        *("any", "unique_any", "mostly_unique_any", "clobbered_any"),
    )
)
_RESERVED_MODE_NAMES = frozenset(("=", ">>", "is", "pred", "func", "any_pred", "any_func"))


def read_type(term: Term, span: Span) -> TypeItem:
    item = _read_type_definition(term, span)
    if item.head.name in _RESERVED_TYPE_NAMES:
        raise ReadError(Malformed.NOT_A_TYPE_DEFINITION.at(item.head.span, name=item.head.name))
    read_distinct_variables(item.head.arguments)
    return item


def _read_type_definition(term: Term, span: Span) -> TypeItem:
    what = "the name of a type"
    match term:
        case Compound("--->", (left, right)):
            name, supertype = split_off(left, "=<")
            body, attributes = split_off(right, "where")
            constructors = tuple(map(_read_constructor, operands(body, ";")))
            item = TypeItem(read_head(name, what), span, constructors, supertype=supertype)
            return with_attributes(item, attributes)
        case Compound("==", (name, equivalent)):
            return TypeItem(read_head(name, what), span, equivalent=equivalent)
        case Compound("where", (name, Compound(attribute))) if attribute.startswith("type_is_"):
            return TypeItem(read_head(name, what), span)
        case Compound("where" | ";" as operator, (_, _), name_span=place):
            raise ReadError(Malformed.TYPE_WITHOUT_ARROW.at(place, operator=operator))
    return TypeItem(read_head(term, what), span)


def with_attributes(item: TypeItem, attributes: Term | None) -> TypeItem:
    """Add what follows `where`: the type's own equality and comparison."""
    for attribute in operands(attributes, ",") if attributes else ():
        match attribute:
            case Compound("is", (Compound("equality", ()), name)):
                item = item._replace(equality=read_name(name, "the name of a predicate"))
            case Compound("is", (Compound("comparison", ()), name)):
                item = item._replace(comparison=read_name(name, "the name of a predicate"))
            case Compound("is", (Compound("direct_arg", ()), _)):
                pass
            case Compound("type_is_abstract_noncanonical", ()):
                pass
            case _:
                raise expected("`equality is NAME` or `comparison is NAME`", attribute)
    return item


def _read_constructor(term: Term) -> ConstructorSyntax:
    existentials: tuple[VariableTerm, ...] = ()
    if quantified := arguments_of(term, "some", 2):
        existentials = read_distinct_variables(read_list(quantified[0], "type variables"))
        term = quantified[1]
    term, constraints = split_off(term, "=>")
    if braced := arguments_of(term, "{}", 1):
        term = braced[0]
    head = read_head(term, "a constructor")
    fields = tuple(map(_read_field, head.arguments))
    return ConstructorSyntax(
        head, fields, existentials, tuple(operands(constraints, ",")) if constraints else ()
    )


def _read_field(term: Term) -> FieldSyntax:
    name, type_ = split_off(term, "::")
    if type_ is None:
        return FieldSyntax(None, term)
    return FieldSyntax(read_name(name, "the name of a field"), type_)


def read_inst(term: Term, span: Span) -> InstItem:
    body: Term | None = None
    match term:
        case Compound("==" | "=", (term, body)):
            pass
        case Compound("--->", (term, alternatives)):
            body = Compound("bound", (alternatives,), alternatives.span, alternatives.span)
    name, for_type = split_off(term, "for")
    head = read_definition_head(name, "an inst")
    if head.name in _RESERVED_INST_NAMES:
        raise ReadError(Malformed.RESERVED_NAME.at(head.span, name=head.name, what="an inst"))
    return InstItem(head, body, read_name_and_arity(for_type) if for_type else None, span)


def read_mode_definition(name: Term, body: Term, span: Span) -> ModeItem:
    head = read_definition_head(name, "a mode")
    if head.name in _RESERVED_MODE_NAMES:
        raise ReadError(Malformed.RESERVED_NAME.at(head.span, name=head.name, what="a mode"))
    return ModeItem(head, body, span)
