"""The process that the client talks to.

It starts, restarts and ends the child that holds the program, and passes other requests on to
it. It runs nothing itself, so it answers whatever has become of the child.
"""

from __future__ import annotations

import logging
import re
import threading
from collections.abc import Callable
from dataclasses import replace

from mdd_adapter import configuration
from mdd_adapter.capabilities import CAPABILITIES
from mdd_adapter.child import Child
from mdd_adapter.configuration import Configuration, unverified
from mdd_adapter.protocol import Arguments, Request, RequestError, event
from mdd_adapter.wire import BadFrame, Json, Reader, Writer

_log = logging.getLogger(__name__)

_REPLAYED = -1
"""The sequence number of a request that the client has had its response to."""

_SECONDS_FOR_LAUNCH = 0.3
"""`initialized` follows the launch, so that breakpoints are verified as they are set. A client
that waits for the event before it launches gets it after this long."""


class Supervisor:
    def __init__(self, reader: Reader, writer: Writer) -> None:
        self._reader = reader
        self._client = writer
        self._lock = threading.RLock()
        self._configuration = Configuration()
        self._client_facts: Json = {}
        self._launch: Arguments | None = None
        self._child: Child | None = None
        self._unanswered: dict[int, Request] = {}
        self._is_initialized = False
        self._is_terminated = False
        self._is_serving = True
        self._own: dict[str, Callable[[Request], None]] = {
            "initialize": self._initialize,
            "launch": self._first_launch,
            "restart": self._restart,
            "terminate": self._terminate,
            "disconnect": self._disconnect,
            "configurationDone": self._configuration_done,
            **dict.fromkeys(configuration.COMMANDS, self._configure),
        }

    def serve(self) -> None:
        try:
            while self._is_serving:
                self._serve_next()
        finally:
            with self._lock:
                self._is_initialized = True
                self._end_child("The session has ended.")

    def _serve_next(self) -> None:
        try:
            message = self._reader.read()
        except BadFrame as fault:
            _log.warning("a frame was passed over: %s", fault)
            if guessed := _request_beginning(fault.beginning):
                self._client.send(guessed.refusal(str(fault)))
            return
        if message is None:
            self._is_serving = False
        elif (request := Request.of(message)) and request.seq >= 0:
            try:
                self._own.get(request.command, self._pass_on)(request)
            except RequestError as error:
                self._client.send(request.refusal(str(error)))
        else:
            _log.warning("a message that is no request was passed over")

    # The client's requests

    def _initialize(self, request: Request) -> None:
        self._client_facts = request.arguments.fields
        self._client.send(request.response(CAPABILITIES))
        timer = threading.Timer(_SECONDS_FOR_LAUNCH, self._invite_configuration_before_launch)
        timer.daemon = True
        timer.start()

    def _first_launch(self, request: Request) -> None:
        # A launch that fails is answered and forgotten under the lock.
        with self._lock:
            if self._child is not None:
                raise RequestError("A program has already been launched.")
        self._start(request, request.arguments)

    def _restart(self, request: Request) -> None:
        fresh = request.arguments.optional("arguments", dict)
        launch = Arguments(fresh) if fresh else self._launch
        if launch is None:
            raise RequestError("No program has been launched.")
        self._end_child("The program is being restarted.")
        self._client.send(event("ddState", {"state": "idle"}))
        self._start(request, launch)

    def _terminate(self, request: Request) -> None:
        self._end_child("The program has been terminated.")
        self._client.send(request.response())
        self._announce_termination()

    def _disconnect(self, request: Request) -> None:
        self._end_child("The session has ended.")
        self._client.send(request.response())
        self._is_serving = False

    def _configure(self, request: Request) -> None:
        request = self._configuration.keep(request)
        if self._is_debugging:
            self._pass_on(request)
        else:
            self._client.send(request.response(unverified(request, "Nothing is being debugged.")))

    def _configuration_done(self, request: Request) -> None:
        self._configuration.is_done = True
        if self._child is None:
            self._client.send(request.response())
        else:
            self._pass_on(request)

    def _pass_on(self, request: Request) -> None:
        with self._lock:
            child = self._child
            if child is None:
                raise RequestError(f"No program is running, so `{request.command}` is refused.")
            self._unanswered[request.seq] = request
        child.send(request)

    # The child

    @property
    def _is_debugging(self) -> bool:
        return bool(self._child and self._launch and not self._launch.fields.get("noDebug"))

    def _start(self, request: Request, launch: Arguments) -> None:
        with self._lock:
            try:
                child = self._child = Child(self._relay, self._mourn)
            except OSError as error:
                raise RequestError(f"No process can be started: {error.strerror}") from None
            self._launch, self._is_terminated = launch, False
            self._unanswered[request.seq] = request
        child.send(replace(request, raw_arguments=launch.fields | {"client": self._client_facts}))
        for kept in self._configuration.requests() if self._is_debugging else ():
            child.send(replace(kept, seq=_REPLAYED))
        if self._configuration.is_done:
            child.send(Request(_REPLAYED, "configurationDone", None))

    def _end_child(self, reason: str) -> None:
        with self._lock:
            child, self._child = self._child, None
            while self._unanswered:
                self._client.send(self._unanswered.popitem()[1].refusal(reason))
        if child is not None:
            child.end()

    def _relay(self, child: Child, message: Json) -> None:
        with self._lock:
            if child is not self._child:
                return
            if message["type"] == "event":
                self._is_terminated |= message["event"] == "terminated"
                self._client.send(message)
            elif message["request_seq"] == _REPLAYED:
                for changed in message.get("body", {}).get("breakpoints", ()):
                    body = {"reason": "changed", "breakpoint": changed}
                    self._client.send(event("breakpoint", body))
            else:
                self._unanswered.pop(message["request_seq"], None)
                self._client.send(message)
                if message["command"] in ("launch", "restart"):
                    self._launched(message)

    def _launched(self, response: Json) -> None:
        if response["success"]:
            self._invite_configuration()
            return
        self._end_child("The launch has failed.")
        if response["command"] == "restart":
            self._announce_termination()

    def _mourn(self, child: Child, status: int) -> None:
        with self._lock:
            if child is not self._child:
                return
            cause = f"by signal {-status}" if status < 0 else f"with status {status}"
            reason = f"The program's process has died, {cause}."
            self._end_child(reason)
            if not self._is_terminated:
                self._client.send(event("output", {"category": "stderr", "output": f"{reason}\n"}))
                self._client.send(event("exited", {"exitCode": status}))
            self._announce_termination()

    def _invite_configuration_before_launch(self) -> None:
        with self._lock:
            if self._launch is None:
                self._invite_configuration()

    def _invite_configuration(self) -> None:
        if not self._is_initialized:
            self._is_initialized = True
            self._client.send(event("initialized"))

    def _announce_termination(self) -> None:
        with self._lock:
            if not self._is_terminated:
                self._is_terminated = True
                self._client.send(event("terminated"))


def _request_beginning(text: bytes) -> Request | None:
    """The request that an unreadable message began as, so that its sender need not wait."""
    seq = re.search(rb'"seq"\s*:\s*([0-9]{1,15})\b', text)
    command = re.search(rb'"command"\s*:\s*"(\w{1,99})"', text)
    return Request(int(seq[1]), command[1].decode(), None) if seq and command else None
