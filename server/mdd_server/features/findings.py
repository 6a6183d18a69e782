"""The command that dismisses highlights."""

from __future__ import annotations

from typing import Any

from lsprotocol import types

from mdd.base.documents import StorageError
from mdd.base.findings import findings_path
from mdd_server.analysis.files import identity
from mdd_server.documents import path_of
from mdd_server.server import Server

DISMISS = "mdd.dismissFindings"


def register(server: Server) -> None:
    server.command(DISMISS)(_dismiss)


def _dismiss(ls: Server, *arguments: Any) -> None:
    """With `{uri}`, those of one file; with nothing, all that this editor shows."""
    uri = arguments[0].get("uri") if arguments and isinstance(arguments[0], dict) else None
    paths = [path_of(uri)] if isinstance(uri, str) else ls.publisher.highlighted_paths()
    files, highlights = set(map(identity, paths)), ls.publisher.highlights
    try:
        highlights.dismiss({h.finding for h in highlights if identity(h.finding.path) in files})
    except StorageError as error:
        message = f"{findings_path()} {error}, so other editors still show these findings."
        ls.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
    ls.publisher.show_highlights()
