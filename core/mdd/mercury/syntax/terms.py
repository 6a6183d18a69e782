"""Terms as the reader gives them.

Special syntax is already spelt out: `[A | B]` is `'[|]'(A, B)`, `[]` is `'[]'`, `{A, B}` is
`'{}'(A, B)`, `F(X)` is `''(F, X)`, ``A `f` B`` is `f(A, B)`, and both `m.f(X)` and `m__f(X)` are
`'.'(m, f(X))`. A character is a `Compound` whose name has length one and no arguments.
"""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import entity
from mdd.base.source import Span
from mdd.base.trees import preorder


@entity
class Compound:
    name: str
    arguments: tuple[Term, ...]
    span: Span
    name_span: Span


@entity
class VariableTerm:
    name: str
    span: Span


@entity
class IntegerTerm:
    value: int
    type_name: str
    """`int`, `uint`, `int8`, ... `uint64`, from the suffix."""
    span: Span


@entity
class FloatTerm:
    value: float
    span: Span


@entity
class StringTerm:
    value: str
    span: Span


@entity
class ImplementationTerm:
    """A literal such as `$pred` or `$line`; `name` is without the dollar."""

    name: str
    span: Span


Term = Compound | VariableTerm | IntegerTerm | FloatTerm | StringTerm | ImplementationTerm


@entity
class QualifiedTerm:
    """A functor term, with the module names written before it. `span` covers both."""

    qualifier: tuple[str, ...]
    name: str
    arguments: tuple[Term, ...]
    span: Span
    name_span: Span

    @property
    def written_name(self) -> str:
        return ".".join((*self.qualifier, self.name))


def qualified(term: Term) -> QualifiedTerm | None:
    """`a.b.f(X)` taken apart; None for a variable, a literal or a malformed qualifier."""
    if not isinstance(term, Compound):
        return None
    if term.name != "." or len(term.arguments) != 2:
        return QualifiedTerm((), term.name, term.arguments, term.span, term.name_span)
    *modules, last = left_operands(term, ".")
    names = tuple(m.name for m in modules if isinstance(m, Compound) and not m.arguments)
    if len(names) < len(modules) or not isinstance(last, Compound):
        return None
    return QualifiedTerm(names, last.name, last.arguments, term.span, last.name_span)


def arguments_of(term: Term, name: str, arity: int) -> tuple[Term, ...] | None:
    """The arguments of a term with this unqualified functor; None for any other term."""
    if isinstance(term, Compound) and term.name == name and len(term.arguments) == arity:
        return term.arguments
    return None


def atom_name(term: Term) -> str | None:
    return term.name if isinstance(term, Compound) and not term.arguments else None


def operands(term: Term, operator: str) -> list[Term]:
    """The operands of a chain such as `A, B, C`, however it is bracketed."""
    found, unvisited = [], [term]
    while unvisited:
        term = unvisited.pop()
        if pair := arguments_of(term, operator, 2):
            unvisited += reversed(pair)
        else:
            found.append(term)
    return found


def left_operands(term: Term, operator: str) -> list[Term]:
    """The operands of a chain that leans to the left, such as `a.b.c`."""
    found = []
    while pair := arguments_of(term, operator, 2):
        term = pair[0]
        found.append(pair[1])
    return [term, *reversed(found)]


def list_elements(term: Term) -> list[Term] | None:
    """The elements of a list that ends in `[]`; None for any other term."""
    elements = []
    while cell := arguments_of(term, "[|]", 2):
        elements.append(cell[0])
        term = cell[1]
    return elements if atom_name(term) == "[]" else None


def subterms(*terms: Term) -> Iterator[Term]:
    """Each comes before its parts."""
    return preorder(terms, lambda term: term.arguments if isinstance(term, Compound) else ())


def variables_in(term: Term) -> list[VariableTerm]:
    """Every occurrence of a variable, from left to right."""
    return [each for each in subterms(term) if isinstance(each, VariableTerm)]
