"""The outline of a file, and the search for a name across files."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.syntax import items
from mdd.mercury.syntax.terms import QualifiedTerm
from mdd_server.analysis.entities import Sort
from mdd_server.analysis.project import Project

_MOST_FOUND = 300
_SORTS = {"pred": Sort.PREDICATE, "func": Sort.FUNCTION}


@dataclass(slots=True)
class Symbol:
    name: str
    detail: str
    sort: Sort
    span: Span
    name_span: Span
    children: list[Symbol] = field(default_factory=list)

    def walk(self) -> Iterator[Symbol]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(draft: Draft) -> Generator[None, None, list[Symbol]]:
    """A run of declarations and clauses of one predicate is one symbol."""
    symbols: list[Symbol] = []
    for sentence in draft.sentences():
        item = draft.item(sentence)
        if item and (symbol := _symbol(item)):
            _append(symbols, symbol)
        yield
    return symbols


def _append(symbols: list[Symbol], symbol: Symbol) -> None:
    last = symbols[-1] if symbols else None
    is_code = symbol.sort in _SORTS.values()
    if (
        last
        and is_code
        and (last.name, last.sort, last.detail) == (symbol.name, symbol.sort, symbol.detail)
    ):
        last.span = last.span.through(symbol.span)
    else:
        symbols.append(symbol)


def search(project: Project, query: str) -> Generator[None, None, list[tuple[str, Symbol]]]:
    """Symbols whose names have the query's letters in order, each with its module's name."""
    found: dict[object, tuple[str, Symbol]] = {}
    for source in project.sources():
        if any(_has_in_order(word, query) for word in set(source.text.split())):
            draft = project.draft(source.path)
            module = draft.file.modules[0].name
            for symbol in (each for top in (yield from outline(draft)) for each in top.walk()):
                if _has_in_order(symbol.name, query):
                    key = source, symbol.name, symbol.sort, symbol.detail
                    found.setdefault(key, (module, symbol))
        yield
    best_first = sorted(found.values(), key=lambda pair: _rank(pair[1].name, query))
    return best_first[:_MOST_FOUND]


def _has_in_order(text: str, query: str) -> bool:
    letters = iter(text.lower())
    return all(letter in letters for letter in query.lower())


def _rank(name: str, query: str) -> tuple[bool, bool, int]:
    return not name.startswith(query), query not in name, len(name)


def _symbol(item: items.Item) -> Symbol | None:
    match item:
        case items.ClauseItem(head):
            return _named(head, _SORTS[item.keyword], item.span, item.arity)
        case items.PredicateItem(head, keyword) | items.ProcedureItem(head, keyword):
            return _named(head, _SORTS[keyword or "pred"], item.span)
        case items.TypeItem(head, constructors=constructors):
            symbol = _named(head, Sort.TYPE, item.span)
            symbol.children = [*map(_constructor, constructors)]
            return symbol
        case items.InstItem(head):
            return _named(head, Sort.INST, item.span)
        case items.ModeItem(head):
            return _named(head, Sort.MODE, item.span)
        case items.ClassItem(head, methods=methods):
            return _with_methods(_named(head, Sort.CLASS, item.span), methods or ())
        case items.InstanceItem(head, methods=methods):
            symbol = Symbol(head.span.text, "instance", Sort.INSTANCE, item.span, head.name_span)
            clauses = tuple(m for m in methods or () if isinstance(m, items.ClauseItem))
            return _with_methods(symbol, clauses)
        case items.MutableItem(name):
            return Symbol(name, "mutable", Sort.FIELD, item.span, item.span)
        case items.ModuleStart(name):
            return Symbol(name, "module", Sort.MODULE, item.span, item.span)
    return None


def _with_methods(symbol: Symbol, methods: tuple[items.Item, ...]) -> Symbol:
    for method in filter(None, map(_symbol, methods)):
        _append(symbol.children, method)
    return symbol


def _constructor(constructor: items.ConstructorSyntax) -> Symbol:
    symbol = _named(constructor.head, Sort.CONSTRUCTOR, constructor.head.span)
    symbol.children = [
        Symbol(
            name.name, type_.span.text, Sort.FIELD, name.span.through(type_.span), name.name_span
        )
        for name, type_ in constructor.fields
        if name
    ]
    return symbol


def _named(head: QualifiedTerm, sort: Sort, span: Span, arity: int | None = None) -> Symbol:
    detail = f"{sort.value}/{len(head.arguments) if arity is None else arity}"
    name = head.name if head.name.strip() else f"'{head.name}'"
    return Symbol(name, detail, sort, span.through(head.name_span), head.name_span)
