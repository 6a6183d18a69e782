"""Readers for the parts that several kinds of item share. Each raises `ReadError`."""

from __future__ import annotations

from mdd.base.source import excerpt
from mdd.mercury.syntax.items import UPDATE_SUFFIX, Reference
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.reader import ReadError
from mdd.mercury.syntax.terms import (
    Compound,
    IntegerTerm,
    QualifiedTerm,
    Term,
    VariableTerm,
    arguments_of,
    list_elements,
    qualified,
)


def expected(what: str, term: Term, hint: str = "") -> ReadError:
    found = excerpt(term.span)
    return ReadError(Malformed.EXPECTED.at(term.span, what=what, found=found, hint=hint))


def split_off(term: Term, operator: str) -> tuple[Term, Term | None]:
    """The two sides of an optional infix operator."""
    pair = arguments_of(term, operator, 2)
    return (pair[0], pair[1]) if pair else (term, None)


def read_head(term: Term, what: str) -> QualifiedTerm:
    head = qualified(term)
    if head is None or (head.name == "" and head.arguments):
        is_capitalised = term.span.text[:1].isupper()
        raise expected(what, term, "; a name starts with a small letter" if is_capitalised else "")
    return head


def read_name(term: Term, what: str) -> QualifiedTerm:
    head = read_head(term, what)
    if head.arguments:
        raise expected(what, term)
    return head


def read_list(term: Term, what: str) -> list[Term]:
    elements = list_elements(term)
    if elements is None:
        raise expected(f"a list of {what}", term)
    return elements


def read_distinct_variables(terms: list[Term] | tuple[Term, ...]) -> tuple[VariableTerm, ...]:
    variables: list[VariableTerm] = []
    for term in terms:
        if not isinstance(term, VariableTerm):
            raise expected("a variable", term)
        if term.name != "_" and any(term.name == other.name for other in variables):
            raise ReadError(Malformed.REPEATED_PARAMETER.at(term.span, name=term.name))
        variables.append(term)
    return tuple(variables)


def read_definition_head(term: Term, what: str) -> QualifiedTerm:
    """A name with its parameters."""
    head = read_head(term, f"the name of {what}")
    read_distinct_variables(head.arguments)
    return head


def read_function_head(term: Term) -> QualifiedTerm:
    """`X ^ f(A)` stands for `f(A, X)`, and `X ^ f(A) := V` for `'f :='(A, X, V)`."""
    selection, value = split_off(term, ":=")
    record, selector = split_off(selection, "^")
    if selector is None:
        return read_head(term, "the name of a function")
    field = read_head(selector, "the name of a field")
    name = field.name if value is None else field.name + UPDATE_SUFFIX
    arguments = (*field.arguments, record) if value is None else (*field.arguments, record, value)
    return QualifiedTerm(field.qualifier, name, arguments, term.span, field.name_span)


def read_name_and_arity(term: Term) -> Reference:
    """`name/2`, `pred(name/2)` or `func(name/2)`."""
    keyword = None
    if isinstance(term, Compound) and term.name in ("pred", "func") and len(term.arguments) == 1:
        keyword, term = term.name, term.arguments[0]
    name, arity = split_off(term, "/")
    if not isinstance(arity, IntegerTerm) or arity.value < 0:
        raise expected("a name and an arity, such as `p/2`", term)
    return Reference(read_name(name, "a name"), arity.value, keyword)


def read_reference(term: Term) -> Reference:
    """A name with its arity or its modes."""
    match term:
        case Compound("/", (_, IntegerTerm())) | Compound("pred" | "func", (Compound("/"),)):
            return read_name_and_arity(term)
    return read_name_and_modes(term)


def read_name_and_modes(term: Term) -> Reference:
    call, result = split_off(term, "=")
    if result is None:
        head = read_head(call, "the name of a predicate")
        return Reference(head, len(head.arguments), "pred", head.arguments)
    head = read_function_head(call)
    return Reference(head, len(head.arguments), "func", (*head.arguments, result))
