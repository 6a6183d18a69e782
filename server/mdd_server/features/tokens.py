"""Semantic tokens. A variable has the modifiers `binding` and `modification` where it is bound."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from lsprotocol import types

from mdd.base.source import Span
from mdd_server.analysis.colouring import Colour, Colouring, colours_within
from mdd_server.analysis.entities import Sort
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.documents import Document
from mdd_server.positions import Positions
from mdd_server.server import Server
from mdd_server.worker import Steps, Urgency

_TYPES = {
    None: "variable",
    Sort.PREDICATE: "method",
    Sort.FUNCTION: "function",
    Sort.CONSTRUCTOR: "enumMember",
    Sort.FIELD: "property",
}
_LEGEND = types.SemanticTokensLegend(
    [*_TYPES.values()], ["binding", "modification", "defaultLibrary"]
)
_BINDING, _FROM_LIBRARY = 0b011, 0b100


def register(server: Server) -> None:
    colourings: WeakKeyDictionary[Document, Colouring] = WeakKeyDictionary()

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
    async def tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
        if (document := server.documents.get(params.text_document.uri)) is None:
            return None
        colouring = colourings.setdefault(document, Colouring())
        found = await server.over_file(params.text_document, colouring.of)
        return None if found is None else types.SemanticTokens([*_encoded(found, server.positions)])

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
    async def tokens_in_view(
        params: types.SemanticTokensRangeParams,
    ) -> types.SemanticTokens | None:
        def colours(snapshot: Snapshot) -> Steps[list[tuple[Span, Colour]]]:
            ends = (params.range.start, params.range.end)
            start, end = (server.positions.offset(snapshot.source, each) for each in ends)
            return colours_within(snapshot, Span(snapshot.source, start, end))

        found = await server.over_file(params.text_document, colours, Urgency.AT_CURSOR)
        return None if found is None else types.SemanticTokens([*_encoded(found, server.positions)])


def _encoded(tokens: list[tuple[Span, Colour]], positions: Positions) -> Iterator[int]:
    numbers = {sort: number for number, sort in enumerate(_TYPES)}
    last = types.Position(0, 0)
    for span, colour in tokens:
        here = positions.position(span.source, span.start)
        yield here.line - last.line
        yield here.character - (last.character if here.line == last.line else 0)
        yield positions.width(span.text)
        yield numbers[colour.sort]
        yield _BINDING * colour.is_binding | _FROM_LIBRARY * colour.is_from_library
        last = here
