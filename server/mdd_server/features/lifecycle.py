"""Starting up, settings, and the opening, editing and closing of files."""

from __future__ import annotations

from lsprotocol import types

from mdd.base.source import Source
from mdd_server.documents import Language, source_of
from mdd_server.positions import Positions
from mdd_server.server import Server
from mdd_server.worker import Urgency

_SECTION = "mdd"


def register(server: Server) -> None:
    server.feature(types.INITIALIZE)(_initialize)
    server.feature(types.INITIALIZED)(_initialized)
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(_configuration_changed)
    server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)(_folders_changed)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)


def _initialize(ls: Server, params: types.InitializeParams) -> None:
    if encoding := ls.workspace.position_encoding:
        ls.publisher.positions = Positions(encoding)
    _apply_settings(ls, params.initialization_options)


def _initialized(ls: Server, params: types.InitializedParams) -> None:
    ls.check_again()
    ls.start_task(ls.watch_files())
    ls.start_task(_ask_for_settings(ls))


def _configuration_changed(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    if isinstance(params.settings, dict) and _SECTION in params.settings:
        _apply_settings(ls, params.settings[_SECTION])
    else:
        ls.start_task(_ask_for_settings(ls))


async def _ask_for_settings(server: Server) -> None:
    workspace = server.client_capabilities.workspace
    if workspace and workspace.configuration:
        request = types.ConfigurationParams([types.ConfigurationItem(section=_SECTION)])
        for section in await server.quietly(server.workspace_configuration_async(request)) or ():
            _apply_settings(server, section)


def _apply_settings(server: Server, settings: object) -> None:
    paths = settings.get("searchPaths") if isinstance(settings, dict) else None
    if isinstance(paths, list) and paths != server.search_paths:
        server.search_paths = [path for path in paths if isinstance(path, str) and "\0" not in path]
        server.check_again()


def _folders_changed(ls: Server, params: types.DidChangeWorkspaceFoldersParams) -> None:
    ls.check_again()
    ls.publisher.show_highlights()


def _opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    document = ls.documents.open(item.uri, item.language_id, item.text, item.version)
    if document.language is Language.MERCURY:
        ls.check_again(document)
    ls.publisher.show_highlights()


def _changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    document = ls.documents.get(params.text_document.uri)
    if document is None:
        return
    for change in params.content_changes:
        document.source = source_of(document.path, _text_after(ls, document.source, change))
    document.version = params.text_document.version
    if document.language is Language.MERCURY:
        ls.check_again(document)
    ls.publisher.note_edit(document)


def _text_after(server: Server, old: Source, change: types.TextDocumentContentChangeEvent) -> str:
    """Whole texts are asked for, but a client may send a range all the same."""
    if not isinstance(change, types.TextDocumentContentChangePartial):
        return change.text
    start, end = (server.positions.offset(old, p) for p in (change.range.start, change.range.end))
    return old.text[:start] + change.text + old.text[end:]


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    if document := ls.documents.close(params.text_document.uri):
        ls.check_again()
        ls.publisher.note_closing(document)
        ls.start_task(ls.worker.call(Urgency.OTHER_FILES, lambda: ls.project.forget(document.path)))
