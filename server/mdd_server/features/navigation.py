"""Definitions, references, and the symbols of a file and of the workspace."""

from __future__ import annotations

from collections.abc import Iterator

from lsprotocol import types

from mdd.base.source import Span
from mdd_server.analysis import symbols
from mdd_server.analysis.entities import Entity, Sort
from mdd_server.analysis.files import identity
from mdd_server.analysis.lookup import NameMention, VariableMention, mention_at
from mdd_server.analysis.references import references, references_in
from mdd_server.server import Server
from mdd_server.worker import Urgency

_KINDS = {
    Sort.MODULE: types.SymbolKind.Module,
    Sort.PREDICATE: types.SymbolKind.Method,
    Sort.FUNCTION: types.SymbolKind.Function,
    Sort.TYPE: types.SymbolKind.Struct,
    Sort.CONSTRUCTOR: types.SymbolKind.EnumMember,
    Sort.FIELD: types.SymbolKind.Field,
    Sort.INST: types.SymbolKind.TypeParameter,
    Sort.MODE: types.SymbolKind.TypeParameter,
    Sort.CLASS: types.SymbolKind.Interface,
    Sort.INSTANCE: types.SymbolKind.Class,
}


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_IMPLEMENTATION)(_implementation)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)(_highlights)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_document_symbols)
    server.feature(types.WORKSPACE_SYMBOL)(_workspace_symbols)


async def _definition(ls: Server, params: types.DefinitionParams) -> list[types.Location] | None:
    match await ls.at_cursor(params.text_document, params.position, mention_at):
        case VariableMention(uses=uses, binders=binders):
            return [*map(ls.location, binders or uses[:1])]
        case NameMention(span, entities):
            return [ls.location(_destination(entity, span)) for entity in entities]
    return None


def _destination(entity: Entity, origin: Span) -> Span:
    """The declaration or, from there, the first clause."""
    return entity.clauses[0] if origin in entity.names and entity.clauses else entity.place


async def _implementation(
    ls: Server, params: types.ImplementationParams
) -> list[types.Location] | None:
    mention = await ls.at_cursor(params.text_document, params.position, mention_at)
    if not isinstance(mention, NameMention):
        return None
    return [ls.location((*entity.clauses, entity.place)[0]) for entity in mention.entities]


async def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    match await ls.at_cursor(params.text_document, params.position, mention_at):
        case VariableMention(uses=found, binders=declarations):
            pass
        case NameMention(span, [entity, *_]):
            declarations = [*entity.names, *entity.clauses]
            steps = references(ls.project, span.source, entity)
            found = await ls.quietly(ls.worker.run(Urgency.WHOLE_FILE, steps)) or []
        case _:
            return None
    declared = {_place(span): span for span in declarations}
    uses = [span for span in found if _place(span) not in declared]
    shown = [*declared.values(), *uses] if params.context.include_declaration else uses
    return [*map(ls.location, shown)]


def _place(span: Span) -> tuple[str, int]:
    return identity(span.source.path), span.end


async def _highlights(
    ls: Server, params: types.DocumentHighlightParams
) -> list[types.DocumentHighlight] | None:
    match await ls.at_cursor(params.text_document, params.position, mention_at):
        case VariableMention(uses=found, binders=written):
            pass
        case NameMention(_, [entity, *_]):
            written = [*entity.names, *entity.clauses]
            found = (
                await ls.over_file(params.text_document, lambda s: references_in(s, entity)) or []
            )
        case _:
            return None
    write, read = types.DocumentHighlightKind.Write, types.DocumentHighlightKind.Read
    return [
        types.DocumentHighlight(ls.positions.range(span), write if span in written else read)
        for span in found
    ]


async def _document_symbols(
    ls: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation] | None:
    def converted(symbol: symbols.Symbol) -> types.DocumentSymbol:
        whole, name = ls.positions.range(symbol.span), ls.positions.range(symbol.name_span)
        children = [*map(converted, symbol.children)]
        kind = _KINDS[symbol.sort]
        return types.DocumentSymbol(
            symbol.name, kind, whole, name, symbol.detail, children=children
        )

    def listed(symbol: symbols.Symbol, container: str | None) -> Iterator[types.SymbolInformation]:
        place, kind = ls.location(symbol.span), _KINDS[symbol.sort]
        yield types.SymbolInformation(place, symbol.name, kind, container_name=container)
        for child in symbol.children:
            yield from listed(child, symbol.name)

    outline = await ls.over_file(params.text_document, lambda s: symbols.outline(s.draft))
    if outline is None:
        return None
    features = ls.client_capabilities.text_document
    options = features.document_symbol if features else None
    if options and options.hierarchical_document_symbol_support:
        return [*map(converted, outline)]
    return [each for symbol in outline for each in listed(symbol, None)]


async def _workspace_symbols(
    ls: Server, params: types.WorkspaceSymbolParams
) -> list[types.WorkspaceSymbol]:
    steps = symbols.search(ls.project, params.query)
    return [
        types.WorkspaceSymbol(
            location=ls.location(symbol.name_span),
            name=symbol.name,
            kind=_KINDS[symbol.sort],
            container_name=module,
        )
        for module, symbol in await ls.quietly(ls.worker.run(Urgency.WHOLE_FILE, steps)) or ()
    ]
