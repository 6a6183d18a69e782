"""An editor for tests: it speaks the protocol to a real server, in one position encoding.

In a test's source, `$0` marks the cursor. Ranges are compared as the text that they cover.
"""

import asyncio
import textwrap
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

CURSOR = "$0"
PATIENCE_SECONDS = 60
WIDE = "/* é😀 */ "
"""Text whose width differs between characters, UTF-16 and UTF-8."""

_CODECS = {"utf-16": ("utf-16-le", 2), "utf-8": ("utf-8", 1)}


def module(body, name="main", imports="int, list", interface=""):
    """A module whose indented lines begin with wide characters, so that every column matters."""
    lines = textwrap.dedent(body).strip("\n").split("\n")
    lines = [
        f"    {WIDE}{line[4:]}" if line.startswith("    ") and "%" not in line else line
        for line in lines
    ]
    head = [f":- module {name}.", ":- interface.", textwrap.dedent(interface), ":- implementation."]
    return "\n".join([*head, f":- import_module {imports}." if imports else "", *lines, ""])


class Editor:
    def __init__(self, client, encoding, folder):
        self.client = client
        self.encoding = encoding
        self.folder = folder
        self.texts = {}
        self.versions = {}
        self.published = {}
        self.progress = []
        self.messages = []
        self.settings = {}
        self._news = asyncio.Event()

    def note(self, params):
        match params:
            case types.PublishDiagnosticsParams():
                self.published[params.uri] = params
            case types.ProgressParams():
                self.progress.append(params)
            case types.ShowMessageParams():
                self.messages.append(params.message)
        self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def uri(self, name="main.m"):
        return (self.folder / name).as_uri()

    def document(self, name="main.m"):
        return types.TextDocumentIdentifier(self.uri(name))

    def write(self, text, name="main.m"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    def type(self, text, name="main.m"):
        """Open the file with this text, or replace its text. Gives the cursor's position."""
        uri = self.uri(name)
        before, cursor, after = text.partition(CURSOR)
        is_open = uri in self.texts
        self.texts[uri] = text = before + after
        self.versions[uri] = version = self.versions.get(uri, 0) + 1
        if is_open:
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(
                    types.VersionedTextDocumentIdentifier(version, uri),
                    [types.TextDocumentContentChangeWholeDocument(text)],
                )
            )
        else:
            language = "java" if name.endswith(".java") else "mercury"
            item = types.TextDocumentItem(uri, language, version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        codec, size = _CODECS[self.encoding]
        column = len(before.rpartition("\n")[2].encode(codec)) // size
        return types.Position(before.count("\n"), column) if cursor else None

    def replace(self, old, new, name="main.m"):
        text = self.texts[self.uri(name)]
        assert old in text
        return self.type(text.replace(old, new, 1), name)

    def close(self, name="main.m"):
        del self.texts[self.uri(name)]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def text_at(self, range_, uri=None):
        uri = uri or self.uri()
        text = self.texts.get(uri)
        if text is None:
            with open(to_fs_path(uri), encoding="utf-8") as file:
                text = file.read()
        codec, size = _CODECS[self.encoding]
        lines = [line.encode(codec) for line in text.split("\n")]
        lines = lines[range_.start.line : range_.end.line + 1]
        lines[-1] = lines[-1][: range_.end.character * size]
        lines[0] = lines[0][range_.start.character * size :]
        return "\n".join(line.decode(codec) for line in lines)

    def place(self, location):
        """The file's name, the text, and the line that holds it."""
        line = location.range.start.line
        whole = types.Range(types.Position(line, 0), types.Position(line, 10_000))
        texts = (self.text_at(each, location.uri) for each in (location.range, whole))
        return location.uri.rpartition("/")[2], next(texts), next(texts).replace(WIDE, "").strip()

    def shown(self, name="main.m"):
        """The code and text of each diagnostic; None if they are for an earlier version."""
        uri = self.uri(name)
        params = self.published.get(uri)
        if params is None or params.version != (self.versions[uri] if uri in self.texts else None):
            return None
        return [(each.code, self.text_at(each.range, uri)) for each in params.diagnostics]

    async def checked(self, name="main.m"):
        await self.until(lambda: self.shown(name) is not None)
        return self.shown(name)

    async def comes_to_show(self, expected, name="main.m"):
        try:
            await self.until(lambda: self.shown(name) == expected)
        except TimeoutError:
            assert self.shown(name) == expected
        return self.published[self.uri(name)].diagnostics

    async def lenses(self, name="main.m"):
        return await self.client.text_document_code_lens_async(
            types.CodeLensParams(self.document(name))
        )

    async def actions(self, range_, name="main.m"):
        params = types.CodeActionParams(self.document(name), range_, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    def apply(self, workspace_edit):
        """A file that is not open is opened, as editors do."""
        for uri, edits in workspace_edit.changes.items():
            path = Path(to_fs_path(uri))
            text = self.texts.get(uri) or path.read_text(encoding="utf-8")
            start = types.Position(0, 0)
            places = [
                [
                    len(self.text_at(types.Range(start, end), uri))
                    for end in (e.range.start, e.range.end)
                ]
                for e in edits
            ]
            for (first, last), edit in sorted(zip(places, edits, strict=True), key=lambda p: p[0])[
                ::-1
            ]:
                text = text[:first] + edit.new_text + text[last:]
            self.type(text, str(path.relative_to(self.folder)))

    async def execute(self, command):
        return await self.client.workspace_execute_command_async(
            types.ExecuteCommandParams(command.command, command.arguments)
        )
