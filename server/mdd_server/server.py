"""The server's state, and the checks that follow each change to it.

Handlers run on the event loop and never block it: Mercury is analysed by the worker.
"""

from __future__ import annotations

import asyncio
import logging
import os
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

import mdd
from mdd.base.cpython.headroom import headroom
from mdd.base.source import Diagnostic, Severity, Source, Span
from mdd_server.analysis.changes import Change
from mdd_server.analysis.files import identity
from mdd_server.analysis.project import Project, Setting
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.documents import Document, Documents, Language, path_of
from mdd_server.positions import Positions
from mdd_server.protocol import OrderedProtocol, RequestRefused
from mdd_server.publisher import Publisher
from mdd_server.worker import Steps, Urgency, Worker

Result = TypeVar("Result")

_POLL_SECONDS = 0.25
_QUIET_SECONDS = 0.25
"""How long typing must pause before the other open files are checked again."""

_logger = logging.getLogger(__name__)


class Server(LanguageServer):
    protocol: OrderedProtocol

    def __init__(self) -> None:
        # pygls splits lines at more characters than the protocol does, so edits come whole.
        super().__init__(
            "mdd", mdd.__version__, types.TextDocumentSyncKind.Full, protocol_cls=OrderedProtocol
        )
        self.documents = Documents()
        self.project = Project()
        self.scratch = Project()
        """Where edits are tried before they are offered."""
        self.worker = Worker()
        self.publisher = Publisher(self.documents, self.text_document_publish_diagnostics)
        self.search_paths: list[str] = []
        self._checks: dict[Document, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def positions(self) -> Positions:
        return self.publisher.positions

    def location(self, span: Span) -> types.Location:
        return types.Location(self.documents.uri_of(span.source.path), self.positions.range(span))

    def workspace_edit(self, changes: Iterable[Change]) -> types.WorkspaceEdit:
        edits: dict[str, list[types.TextEdit]] = {}
        for change in changes:
            location = self.location(change.span)
            edits.setdefault(location.uri, []).append(types.TextEdit(location.range, change.text))
        return types.WorkspaceEdit({**edits})

    def is_current(self, source: Source) -> bool:
        document = self.documents.at_path(source.path)
        return document is None or document.source.text == source.text

    async def faults_of(self, document: Document) -> list[Diagnostic]:
        """This waits for a check that is under way."""
        while (check := self._checks.get(document)) and not check.done():
            await asyncio.wait([check])
        return self.publisher.faults_of(document)

    def mercury_path(self, uri: str) -> str | None:
        document = self.documents.get(uri)
        return document.path if document and document.language is Language.MERCURY else None

    async def at_cursor(
        self,
        document: types.TextDocumentIdentifier,
        position: types.Position,
        answer: Callable[[Snapshot, int], Result],
    ) -> Result | None:
        """Call `answer` on the worker's thread, with the offset of the position."""
        if (path := self.mercury_path(document.uri)) is None:
            return None

        def work() -> Result:
            snapshot = self.project.snapshot(path)
            with headroom():
                return answer(snapshot, self.positions.offset(snapshot.source, position))

        return await self.quietly(self.worker.call(Urgency.AT_CURSOR, work))

    async def over_file(
        self,
        document: types.TextDocumentIdentifier,
        answer: Callable[[Snapshot], Steps[Result]],
        urgency: Urgency = Urgency.WHOLE_FILE,
    ) -> Result | None:
        if (path := self.mercury_path(document.uri)) is None:
            return None

        def steps() -> Steps[Result]:
            return (yield from answer(self.project.snapshot(path)))

        return await self.quietly(self.worker.run(urgency, steps()))

    async def quietly(self, work: Coroutine[Any, Any, Result]) -> Result | None:
        """A fault is logged, and costs only the work that met it."""
        try:
            return await work
        except RequestRefused:
            raise
        except Exception:
            _logger.exception("some work was left undone")
            return None

    def start_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def watch_files(self) -> None:
        """Polling works in every editor, and sees a findings folder that does not exist yet."""
        while True:
            await self.quietly(self._poll())
            await asyncio.sleep(_POLL_SECONDS)

    async def _poll(self) -> None:
        if self.publisher.highlights.poll():
            self.publisher.show_highlights()
        if self.project.has_changed_on_disk():
            self.check_again()

    def check_again(self, edited: Document | None = None) -> None:
        """Tell the project how things stand, and check the open files, the edited one first."""
        open_files = self.documents.in_language(Language.MERCURY)
        self.documents.folders = folders = self._folders()
        self.project.setting = Setting(
            {identity(document.path): document.source for document in open_files},
            folders,
            tuple(map(os.path.expanduser, self.search_paths)),
        )
        for task in self._checks.values():
            task.cancel()
        self._checks = {d: self.start_task(self._check(d, d is edited)) for d in open_files}

    def _folders(self) -> tuple[str, ...]:
        uris = [folder.uri for folder in self.workspace.folders.values()]
        root = self.workspace.root_uri
        return tuple(map(path_of, uris or ([root] if root else [])))

    async def _check(self, document: Document, is_edited: bool) -> None:
        if not is_edited:
            await asyncio.sleep(_QUIET_SECONDS)
        urgency = Urgency.EDITED_FILE if is_edited else Urgency.OTHER_FILES
        try:
            found = (await self.worker.run(urgency, self.project.check(document.path))).diagnostics
        except Exception as error:
            _logger.exception("%s could not be checked", document.path)
            message = f"this file was not checked, because of a fault in mdd: {error!r}"
            start = Span(document.source, 0, 0)
            found = [Diagnostic(start, "internal-error", message, Severity.WARNING)]
        self.publisher.show_check(document, found)
