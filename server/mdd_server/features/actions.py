"""Code actions: the cures of errors, the fixes that come with a highlight, and dismissing it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from lsprotocol import types

from mdd.base.source import Diagnostic
from mdd_server.analysis.changes import Change
from mdd_server.analysis.fixing.fixes import QuickFix, fixes_for
from mdd_server.documents import Document, path_of
from mdd_server.features.findings import DISMISS
from mdd_server.server import Server
from mdd_server.worker import Urgency

_MOST_FAULTS = 10
"""Of those in a selection. Each costs a check of the file."""
_QUICK_FIX = types.CodeActionKind.QuickFix


def register(server: Server) -> None:
    cures = _Cures(server)

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_QUICK_FIX]))
    async def actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, kinds = params.text_document.uri, params.context.only
        if kinds and _QUICK_FIX not in kinds:
            return []
        document = server.documents.get(uri)
        for_faults = await cures.actions(document, params.range) if document else []
        return [*for_faults, *_for_highlights(server, uri, params.range)]


class _Cures:
    """Editors ask at every move of the cursor, so what was tried is kept until a file changes."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._setting = server.project.setting
        self._tried: dict[Diagnostic, list[QuickFix]] = {}

    async def actions(self, document: Document, wanted: types.Range) -> list[types.CodeAction]:
        server = self._server
        actions: dict[tuple[Change, ...], types.CodeAction] = {}
        faults = await server.faults_of(document)
        here = (f for f in faults if f.cures and _meet(server.positions.range(f.span), wanted))
        for fault in islice(here, _MOST_FAULTS):
            shown = server.publisher.of_fault(fault, fault.span)
            for rank, fix in enumerate(await self._fixes(fault, faults)):
                edit = server.workspace_edit(fix.changes)
                action = types.CodeAction(fix.title, _QUICK_FIX, [shown], rank == 0, edit=edit)
                actions.setdefault(tuple(fix.changes), action)
        is_current = all(server.is_current(fault.span.source) for fault in faults[:1])
        return list(actions.values()) if is_current else []

    async def _fixes(self, fault: Diagnostic, faults: list[Diagnostic]) -> list[QuickFix]:
        server = self._server
        if self._setting is not server.project.setting:
            self._setting, self._tried = server.project.setting, {}
        tried = self._tried
        if fault not in tried:
            steps = fixes_for(server.project, server.scratch, fault, faults)
            tried[fault] = await server.quietly(server.worker.run(Urgency.WHOLE_FILE, steps)) or []
        return tried[fault]


def _meet(one: types.Range, other: types.Range) -> bool:
    return one.start <= other.end and other.start <= one.end


def _for_highlights(server: Server, uri: str, wanted: types.Range) -> Iterator[types.CodeAction]:
    here: list[types.Diagnostic] = []
    offered: set[tuple[Change, ...]] = set()
    for highlight in server.publisher.highlights.in_file(path_of(uri)):
        shown = server.publisher.diagnostic_of(highlight)
        if not _meet(shown.range, wanted):
            continue
        here.append(shown)
        for fix in highlight.fixes:
            if (changes := fix.changes()) and changes not in offered:
                edit = server.workspace_edit(changes)
                yield types.CodeAction(fix.title, _QUICK_FIX, [shown], not offered, edit=edit)
                offered.add(changes)
    if here:
        command = types.Command(
            "Dismiss what mdd found in this file", DISMISS, arguments=[{"uri": uri}]
        )
        yield types.CodeAction(command.title, _QUICK_FIX, here, command=command)
