"""The order in which requests are met, and the thread that meets each."""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from mdd.base.errors import UserError
from mdd.base.source import SourceError
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.tracer.stops import TracerError
from mdd_adapter.debuggee.activity import Activity
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.requests import HANDLERS
from mdd_adapter.debuggee.requests.registry import Timing
from mdd_adapter.debuggee.session import Sequel, Session
from mdd_adapter.protocol import Arguments, Cancelled, Request, RequestError
from mdd_adapter.wire import Json, Writer

_log = logging.getLogger(__name__)


class Dispatcher:
    """The first request is the launch."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._waiting: deque[Request] = deque()
        self._change = threading.Condition()
        self._session: Session | None = None

    # The reader's thread

    def receive(self, request: Request) -> None:
        with self._change:
            if not (self._session and self._meet_out_of_turn(self._session, request)):
                self._waiting.append(request)
                self._change.notify()

    def _meet_out_of_turn(self, session: Session, request: Request) -> bool:
        handler = HANDLERS.get(request.command)
        is_busy = session.is_running or session.streams.is_waiting
        work: Callable[[], Json | None]
        if request.command == "cancel":
            work = partial(self._cancel, session, request)
        elif handler is None:
            work = partial(_refuse, f"`{request.command}` is not a request that mdd knows.")
        elif handler.timing is Timing.AT_ONCE or (handler.timing is Timing.ANY_TIME and is_busy):
            work = partial(_call, handler.meet, session, request)
        elif is_busy and handler.while_running is not None:
            work = partial(_call, handler.while_running, session, request)
        elif session.is_running:
            work = partial(_refuse, "The program is running; pause it first.")
        else:
            return False
        self._writer.forward(_response(request, work))
        return True

    def _cancel(self, session: Session, request: Request) -> None:
        seq = request.arguments.optional("requestId", int)
        progress_id = request.arguments.optional("progressId", str)
        activity = session.activity
        if (seq is not None and seq == activity.request) or (
            progress_id is not None and progress_id == activity.progress_id
        ):
            activity.stop()
        for waiting in [each for each in self._waiting if each.seq == seq]:
            self._waiting.remove(waiting)
            self._writer.forward(waiting.refusal(str(Cancelled())))

    # The thread that may block

    def serve(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting)
                request = self._waiting.popleft()
            if self._session is None:
                self._launch(request)
            else:
                self._meet(self._session, request)

    def _launch(self, request: Request) -> None:
        sessions: list[Session] = []

        def launch() -> None:
            client = Client(self._writer, Arguments(request.arguments.required("client", dict)))
            with Activity(client, can_stop=False).working(request.seq, "Starting"):
                sessions.append(Session(request.arguments, client))

        self._writer.forward(_response(request, launch))
        if sessions:
            with self._change:
                self._session = sessions[0]
                self._reconsider(self._session)

    def _meet(self, session: Session, request: Request) -> None:
        handler = HANDLERS[request.command]
        if session.launched.is_debugged:
            session.debugger.tracer.machine.clear_interrupt()
        with session.activity.working(request.seq, handler.title):
            self._writer.forward(_response(request, partial(_call, handler.meet, session, request)))
            sequel, session.sequel = session.sequel, None
            if sequel is not None:
                self._follow(session, sequel)

    def _follow(self, session: Session, sequel: Sequel) -> None:
        try:
            if sequel.move is not None:
                self._run(session, sequel.move)
            sequel.announce()
        except Exception as error:
            _log.exception("the program could not be moved")
            session.client.say(_internal(error), "stderr")
            session.client.notify("terminated")

    def _run(self, session: Session, move: Callable[[], object]) -> None:
        with self._change:
            session.is_running = True
            self._reconsider(session)
        try:
            move()
        except TracerError as error:
            session.client.say(str(error), "stderr")
        finally:
            with self._change:
                session.is_running = False

    def _reconsider(self, session: Session) -> None:
        """Meet those of the waiting requests that need wait no longer."""
        for request in list(self._waiting):
            if request in self._waiting and self._meet_out_of_turn(session, request):
                self._waiting.remove(request)


def _call(
    meet: Callable[[Session, Arguments], Json | None], session: Session, request: Request
) -> Json | None:
    return meet(session, request.arguments)


def _refuse(reason: str) -> None:
    raise RequestError(reason)


def _response(request: Request, work: Callable[[], Json | None]) -> Json:
    try:
        return request.response(work())
    except (UserError, SourceError) as error:
        return request.refusal(str(error))
    except MemoryError:
        return request.refusal('It takes more memory than "maxMemory" allows.')
    except Abandon:
        return request.refusal(str(Cancelled()))
    except Exception as error:
        _log.exception("`%s` could not be met", request.command)
        return request.refusal(_internal(error))


def _internal(error: Exception) -> str:
    return f"A fault in mdd itself: {type(error).__name__}: {error}"
