"""Rename. A refusal is an error whose message the editor shows."""

from __future__ import annotations

from lsprotocol import types

from mdd_server.analysis.changes import Change
from mdd_server.analysis.renaming import CannotRename, renamable_at, rename
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.protocol import RequestRefused
from mdd_server.server import Server
from mdd_server.worker import Steps


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)


async def _prepare(ls: Server, params: types.PrepareRenameParams) -> types.Range | None:
    def answer(snapshot: Snapshot, offset: int) -> types.Range:
        try:
            return ls.positions.range(renamable_at(snapshot, offset))
        except CannotRename as reason:
            raise RequestRefused(str(reason)) from None

    return await ls.at_cursor(params.text_document, params.position, answer)


async def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    def steps(snapshot: Snapshot) -> Steps[list[Change]]:
        path, offset = snapshot.source.path, ls.positions.offset(snapshot.source, params.position)
        try:
            return (yield from rename(ls.project, ls.scratch, path, offset, params.new_name))
        except CannotRename as reason:
            raise RequestRefused(str(reason)) from None

    changes = await ls.over_file(params.text_document, steps)
    if changes and not all(ls.is_current(change.span.source) for change in changes):
        raise RequestRefused("A file was edited during the rename. Please try again.")
    return None if changes is None else ls.workspace_edit(changes)
