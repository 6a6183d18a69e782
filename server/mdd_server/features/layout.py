"""What the editor draws into the text, and what it can hide: inlay hints and folding."""

from __future__ import annotations

from lsprotocol import types

from mdd_server.analysis.folding import FoldKind, folds
from mdd_server.analysis.inlays import inlays
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.server import Server
from mdd_server.worker import Steps

_FOLD_KINDS = {
    FoldKind.CODE: None,
    FoldKind.COMMENT: types.FoldingRangeKind.Comment,
    FoldKind.IMPORTS: types.FoldingRangeKind.Imports,
}


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_INLAY_HINT)(_inlay_hints)
    server.feature(types.TEXT_DOCUMENT_FOLDING_RANGE)(_folding_ranges)


async def _inlay_hints(ls: Server, params: types.InlayHintParams) -> list[types.InlayHint] | None:
    def steps(snapshot: Snapshot) -> Steps[list[types.InlayHint]]:
        source, wanted = snapshot.source, params.range
        start, end = (ls.positions.offset(source, each) for each in (wanted.start, wanted.end))
        return [
            types.InlayHint(
                ls.positions.position(source, inlay.offset),
                inlay.text.lstrip(),
                types.InlayHintKind.Type if inlay.is_type else types.InlayHintKind.Parameter,
                padding_left=inlay.text.startswith(" "),
            )
            for inlay in (yield from inlays(snapshot, start, end))
        ]

    return await ls.over_file(params.text_document, steps)


async def _folding_ranges(
    ls: Server, params: types.FoldingRangeParams
) -> list[types.FoldingRange] | None:
    found = await ls.over_file(params.text_document, lambda snapshot: folds(snapshot.draft))
    if found is None:
        return None
    return [types.FoldingRange(f.first - 1, f.last - 1, kind=_FOLD_KINDS[f.kind]) for f in found]
