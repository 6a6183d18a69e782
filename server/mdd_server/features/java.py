"""Diagnose, for Java contracts and JUnit tests: the lens, and the command that it runs."""

from __future__ import annotations

import asyncio
import os
import uuid
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mdd.base.cpython.threads import start_deep_thread
from mdd.base.findings import Finding, Fix, Remark
from mdd.base.source import Source, Span, read_source
from mdd.maxcsp.budget import Cancellation, Cancelled
from mdd_server.analysis.files import identity
from mdd_server.documents import Document, Language
from mdd_server.server import Server
from mdd_server.worker import Urgency

if TYPE_CHECKING:
    from mdd.java.report import MethodReport, Suspect

DIAGNOSE = "mdd.diagnoseJava"
SUSPECT = "suspect-statement"
_SECONDS_OF_A_DOUBLE_CLICK = 0.5


class _Files:
    """The text of each file that a diagnosis reads: the editor's, if it is open."""

    def __init__(self, server: Server, main: Source) -> None:
        documents = (each for each in server.documents if each.language is Language.JAVA)
        self.open = {identity(each.path): each.source for each in documents}
        self.used = [main]

    def read(self, path: str) -> Source:
        self.used.append(self.open.get(identity(path)) or read_source(path))
        return self.used[-1]


def register(server: Server) -> None:
    one_at_a_time = asyncio.Lock()
    under_way: dict[object, asyncio.Task[str]] = {}

    async def in_turn(document: Document, method: str, line: int | None) -> str:
        async with one_at_a_time:
            return await _diagnose(server, document, method, line)

    async def once(document: Document, method: str, line: int | None) -> str:
        """The same request about the same texts joins one that is running, or has just begun."""
        key = (document.uri, method, line, *_Files(server, document.source).open.values())
        if key in under_way:
            return await asyncio.shield(under_way[key])
        task = under_way[key] = asyncio.create_task(in_turn(document, method, line))
        pause = asyncio.sleep(_SECONDS_OF_A_DOUBLE_CLICK)
        asyncio.gather(task, pause, return_exceptions=True).add_done_callback(
            lambda _: under_way.pop(key)
        )
        return await task

    @server.command(DIAGNOSE)
    async def diagnose(*arguments: Any) -> str:
        match arguments:
            case [{"uri": str(uri), "method": str(method)} as given]:
                document = server.documents.get(uri)
                line = given["line"] if isinstance(given.get("line"), int) else None
                if document and document.language is Language.JAVA:
                    return await once(document, method, line)
        raise JsonRpcInvalidParams(f"{DIAGNOSE} takes the uri of an open Java file and a method")


async def diagnose_lenses(server: Server, document: Document) -> list[types.CodeLens]:
    source = document.source

    def work() -> list[types.CodeLens]:
        from mdd.java.outline import diagnosable_methods

        lenses = []
        for method in diagnosable_methods(source):
            argument = {"uri": document.uri, "method": method.name, "line": method.span.line}
            command = types.Command("Diagnose", DIAGNOSE, arguments=[argument])
            lenses.append(types.CodeLens(server.positions.range(method.span), command))
        return lenses

    return await server.worker.call(Urgency.WHOLE_FILE, work)


async def _diagnose(server: Server, document: Document, method: str, line: int | None) -> str:
    """Gives the outcome. The highlights are for the text as it was when the solver began."""
    source, cancellation = document.source, Cancellation()
    highlights, files = server.publisher.highlights, _Files(server, source)
    highlights.replace_own((document.uri, method), [], [])
    server.publisher.show_highlights()
    try:
        async with _progress(server, f"Diagnosing {method}", cancellation) as tell:
            reports = await _solve(source, method, line, files, tell, cancellation)
    except Cancelled:
        return "cancelled"
    except Exception as error:
        _show(server, types.MessageType.Error, f"{method} cannot be diagnosed: {error}")
        return "refused"
    finally:
        cancellation.cancel()
    for name in {report.name for report in reports}:
        findings = [each for report in reports if report.name == name for each in _findings(report)]
        highlights.replace_own((document.uri, name), findings, files.used)
    server.publisher.show_highlights()
    for report in reports:
        _show(server, types.MessageType.Info, _summary(report, source))
    best = [report.diagnoses[0][0].span for report in reports if report.diagnoses][:1]
    if best and best[0].source is not source:
        _reveal(server, best[0])
    return reports[0].outcome.value if reports else "refused"


async def _solve(
    source: Source,
    method: str,
    line: int | None,
    files: _Files,
    tell: Callable[[str], None],
    cancellation: Cancellation,
) -> list[MethodReport]:
    loop = asyncio.get_running_loop()
    outcome: Future[list[MethodReport]] = Future()
    outcome.set_running_or_notify_cancel()

    def report_progress(message: str) -> None:
        loop.call_soon_threadsafe(tell, message)

    def work() -> None:
        try:
            from mdd.java.diagnosis import diagnose
            from mdd.java.report import Request

            request = Request(method, line)
            reports = diagnose(source, request, report_progress, cancellation, files.read)
            outcome.set_result(list(reports))
        except Exception as error:
            outcome.set_exception(error)

    start_deep_thread(work)
    return await asyncio.wrap_future(outcome)


@asynccontextmanager
async def _progress(
    server: Server, title: str, cancellation: Cancellation
) -> AsyncIterator[Callable[[str], None]]:
    window = server.client_capabilities.window
    if not (window and window.work_done_progress):
        yield lambda _: None
        return
    progress, token = server.work_done_progress, str(uuid.uuid4())

    def tell(message: str) -> None:
        if token in progress.tokens:
            progress.report(token, types.WorkDoneProgressReport(cancellable=True, message=message))

    await progress.create_async(token)
    progress.tokens[token].add_done_callback(lambda _: cancellation.cancel())
    progress.begin(token, types.WorkDoneProgressBegin(title, cancellable=True))
    try:
        yield tell
    finally:
        progress.end(token, types.WorkDoneProgressEnd())


def _findings(report: MethodReport) -> Iterator[Finding]:
    """A statement that is in several diagnoses is shown with the best of them."""
    failure = next((f" Failing test: {f.test}." for f in report.failures if f.test), "")
    shown = set()
    for rank, diagnosis in enumerate(report.diagnoses, 1):
        for suspect in diagnosis:
            if suspect.span not in shown:
                shown.add(suspect.span)
                message = f"Suspect {rank} of {len(report.diagnoses)}: {suspect.explanation}."
                related = [
                    Remark.on(other.span, f"This must change with it: {other.explanation}")
                    for other in diagnosis
                    if other is not suspect
                ]
                span, fixes = suspect.span, _fixes(suspect)
                yield Finding.at(span, SUSPECT, message + failure, span.source.path, related, fixes)


def _fixes(suspect: Suspect) -> list[Fix]:
    fixes = []
    for each in suspect.fixes:
        text = " ".join(each.applied_to(suspect.span).split())
        title = f"Change to `{text}`" if each.span.text else f"Add `{text}`"
        fixes.append(Fix.of(title, {each.span: each.replacement}))
    return fixes


def _summary(report: MethodReport, home: Source) -> str:
    source, line = report.span.source, report.span.line
    place = f"line {line}" if source is home else f"{os.path.basename(source.path)}:{line}"
    failures = (f"With {f.test or 'no inputs'}: {f.description}" for f in report.failures[:1])
    parts = [f"{report.name}, {place}: {report.message}", *failures, *report.notes]
    return " ".join(part.rstrip(".") + "." for part in parts)


def _reveal(server: Server, span: Span) -> None:
    """The suspects of a test are in another file, which may not be open."""
    window = server.client_capabilities.window
    if window and window.show_document and window.show_document.support:
        start = server.positions.range(span).start
        uri, cursor = server.documents.uri_of(span.source.path), types.Range(start, start)
        server.window_show_document(
            types.ShowDocumentParams(uri, take_focus=True, selection=cursor)
        )


def _show(server: Server, kind: types.MessageType, message: str) -> None:
    server.window_show_message(types.ShowMessageParams(kind, message))
