"""One server for each position encoding serves all the tests, each in a folder of its own."""

import os
import sys
from types import SimpleNamespace

import pytest
import pytest_asyncio
from lsprotocol import types
from pygls.protocol import default_converter
from pygls.uris import to_fs_path
from pytest_lsp import LanguageClient

from tests.server.editor import Editor


def converter():
    """lsprotocol would take a code action that has a command for a bare command."""
    made = default_converter()
    made.register_structure_hook(
        types.Command | types.CodeAction, lambda value, _: made.structure(value, types.CodeAction)
    )
    return made


@pytest_asyncio.fixture(scope="session", loop_scope="session", params=["utf-16", "utf-8"])
async def connection(request, tmp_path_factory):
    state = tmp_path_factory.mktemp("server-state")
    client = LanguageClient(converter_factory=converter)
    link = SimpleNamespace(client=client, encoding=request.param, state=state, editor=None)
    for method in (
        types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS,
        types.PROGRESS,
        types.WINDOW_SHOW_MESSAGE,
    ):
        client.feature(method)(lambda params: link.editor and link.editor.note(params))
    client.feature(types.WINDOW_WORK_DONE_PROGRESS_CREATE)(lambda params: None)
    client.feature(types.WORKSPACE_CONFIGURATION)(
        lambda params: [link.editor and link.editor.settings]
    )
    environment = {**os.environ, "MDD_STATE_DIR": str(state)}
    await client.start_io(sys.executable, "-m", "mdd_server", env=environment)
    markdown = [types.MarkupKind.Markdown]
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=[request.param]),
        window=types.WindowClientCapabilities(work_done_progress=True),
        workspace=types.WorkspaceClientCapabilities(configuration=True, workspace_folders=True),
        text_document=types.TextDocumentClientCapabilities(
            document_symbol=types.DocumentSymbolClientCapabilities(
                hierarchical_document_symbol_support=True
            ),
            signature_help=types.SignatureHelpClientCapabilities(
                signature_information=types.ClientSignatureInformationOptions(
                    parameter_information=types.ClientSignatureParameterInformationOptions(True)
                )
            ),
            hover=types.HoverClientCapabilities(content_format=markdown),
            completion=types.CompletionClientCapabilities(
                completion_item=types.ClientCompletionItemOptions(documentation_format=markdown)
            ),
        ),
    )
    link.result = await client.initialize_session(
        types.InitializeParams(capabilities, initialization_options={"searchPaths": ["vendor"]})
    )
    assert link.result.capabilities.position_encoding == request.param
    yield link
    await client.shutdown_session()
    await client.stop()


@pytest.fixture
def editor(connection, tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_STATE_DIR", str(connection.state))
    client = connection.client
    editor = connection.editor = Editor(client, connection.encoding, tmp_path)
    editor.capabilities = connection.result.capabilities
    folder = [types.WorkspaceFolder(tmp_path.as_uri(), "test")]

    def change_folders(added, removed):
        event = types.WorkspaceFoldersChangeEvent(added, removed)
        client.workspace_did_change_workspace_folders(types.DidChangeWorkspaceFoldersParams(event))

    change_folders(folder, [])
    yield editor
    for uri in list(editor.texts):
        editor.close(to_fs_path(uri))
    change_folders([], folder)
