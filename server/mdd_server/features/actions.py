"""Code actions: the fixes that come with a highlight, and dismissing it."""

from __future__ import annotations

from collections.abc import Iterator

from lsprotocol import types

from mdd_server.analysis.changes import Change
from mdd_server.documents import path_of
from mdd_server.features.findings import DISMISS
from mdd_server.server import Server

_QUICK_FIX = types.CodeActionKind.QuickFix


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_QUICK_FIX]))(_actions)


async def _actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    kinds = params.context.only
    if kinds and _QUICK_FIX not in kinds:
        return []
    return [*_for_highlights(ls, params.text_document.uri, params.range)]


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
