"""Diagnose, for Java methods with contracts: the lens, and the command that it runs."""

from __future__ import annotations

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mdd.base.cpython.threads import start_deep_thread
from mdd.base.findings import Finding, Remark
from mdd.base.source import Source
from mdd.maxcsp.budget import Cancellation, Cancelled
from mdd_server.documents import Document, Language
from mdd_server.server import Server
from mdd_server.worker import Urgency

if TYPE_CHECKING:
    from mdd.java.report import MethodReport

DIAGNOSE = "mdd.diagnoseJava"
SUSPECT = "suspect-statement"


def register(server: Server) -> None:
    one_at_a_time = asyncio.Lock()

    @server.command(DIAGNOSE)
    async def diagnose(*arguments: Any) -> str:
        match arguments:
            case [{"uri": str(uri), "method": str(method)} as given]:
                document = server.documents.get(uri)
                line = given["line"] if isinstance(given.get("line"), int) else None
                if document and document.language is Language.JAVA:
                    async with one_at_a_time:
                        return await _diagnose(server, document, method, line)
        raise JsonRpcInvalidParams(f"{DIAGNOSE} takes the uri of an open Java file and a method")


async def diagnose_lenses(server: Server, document: Document) -> list[types.CodeLens]:
    source = document.source

    def work() -> list[types.CodeLens]:
        from mdd.java.outline import contracted_methods

        lenses = []
        for method in contracted_methods(source):
            argument = {"uri": document.uri, "method": method.name, "line": method.span.line}
            command = types.Command("Diagnose", DIAGNOSE, arguments=[argument])
            lenses.append(types.CodeLens(server.positions.range(method.span), command))
        return lenses

    return await server.worker.call(Urgency.WHOLE_FILE, work)


async def _diagnose(server: Server, document: Document, method: str, line: int | None) -> str:
    """Gives the outcome. The highlights are for the text as it was when the solver began."""
    source, cancellation = document.source, Cancellation()
    highlights, key = server.publisher.highlights, (document.uri, method)
    highlights.replace_own(key, [], source)
    server.publisher.show_highlights()
    try:
        async with _progress(server, f"Diagnosing {method}", cancellation) as tell:
            reports = await _solve(source, method, line, tell, cancellation)
    except Cancelled:
        return "cancelled"
    except Exception as error:
        _show(server, types.MessageType.Error, f"{method} cannot be diagnosed: {error}")
        return "refused"
    finally:
        cancellation.cancel()
    highlights.replace_own(key, [f for report in reports for f in _findings(report)], source)
    server.publisher.show_highlights()
    for report in reports:
        _show(server, types.MessageType.Info, _summary(report))
    return reports[0].outcome.value if reports else "refused"


async def _solve(
    source: Source,
    method: str,
    line: int | None,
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
            outcome.set_result(list(diagnose(source, request, report_progress, cancellation)))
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
                path = suspect.span.source.path
                yield Finding.at(suspect.span, SUSPECT, message + failure, path, related)


def _summary(report: MethodReport) -> str:
    failures = (f"With {f.test or 'no inputs'}: {f.description}" for f in report.failures[:1])
    parts = [f"{report.name}, line {report.span.line}: {report.message}", *failures, *report.notes]
    return " ".join(part.rstrip(".") + "." for part in parts)


def _show(server: Server, kind: types.MessageType, message: str) -> None:
    server.window_show_message(types.ShowMessageParams(kind, message))
