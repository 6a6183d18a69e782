"""A typed DAP client that drives the real adapter, and checks all it hears against the schema."""

from __future__ import annotations

import asyncio
import json
import re
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any

from jsonschema import Draft4Validator, Draft202012Validator, ValidationError
from jsonschema.validators import extend

from tests.saving import as_editor_reads

Json = dict[str, Any]

PROGRAMS = Path(__file__).parent / "programs"
PATIENCE = 90
_SCHEMA = "_vendored/pydevd/_pydevd_bundle/_debug_adapter/debugProtocol.json"


@cache
def _definitions() -> Json:
    folder = Path(find_spec("debugpy").origin).parent
    return json.loads((folder / _SCHEMA).read_text(encoding="utf-8"))["definitions"]


@cache
def _validator(name: str) -> Draft4Validator:
    return Draft4Validator({"$ref": f"#/definitions/{name}", "definitions": _definitions()})


DD_SCHEMA = json.loads(files("mdd_adapter").joinpath("dd.schema.json").read_text("utf-8"))


@lru_cache(maxsize=4096)
def _errors(reference: str, text: str) -> list[ValidationError]:
    """Remembered, since `unevaluatedProperties` checks each part again at every level above it."""
    schema: Any = DD_SCHEMA
    for key in reference.split("/")[1:]:
        schema = schema[key]
    return list(_CUSTOM.descend(json.loads(text), schema))


def _follow(validator: Any, reference: str, instance: object, schema: Json) -> Iterator[Any]:
    return map(ValidationError.create_from, _errors(reference, json.dumps(instance)))


_CUSTOM = extend(Draft202012Validator, {"$ref": _follow})({"$defs": DD_SCHEMA["$defs"]})


def check_custom(body: object, pointer: str) -> None:
    for error in _errors(f"#/$defs/{pointer}", json.dumps(body)):
        raise ValidationError.create_from(error)


def check_custom_request(command: str, arguments: Json, body: Json) -> None:
    if command in DD_SCHEMA["$defs"]["Moves"]["properties"]:
        check_custom(arguments, f"Moves/properties/{command}")
        check_custom(body, "State")
    else:
        check_custom({"given": arguments, "result": body}, f"CustomQueries/properties/{command}")


def check_against_schema(message: Json) -> None:
    """DAP's own knows only the envelopes of the custom messages."""
    kind = message["type"].capitalize()
    subject = message.get("event") or message["command"]
    name = f"{subject[0].upper()}{subject[1:]}{kind}"
    if message.get("success") is False:
        name = "ErrorResponse"
    elif subject.startswith("dd"):
        name = kind
        if kind == "Event":
            check_custom(message["body"], f"Events/properties/{subject}")
    _validator(name).validate(message)


class Refused(Exception):
    """An error response."""


@dataclass(frozen=True)
class Frame:
    id: int
    name: str
    line: int
    text: str
    fields: Json


@dataclass(frozen=True)
class Stop:
    reason: str
    frame: Frame
    body: Json

    @property
    def where(self) -> tuple[str, int]:
        return self.frame.name, self.frame.line


class Client:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.events: list[Json] = []
        self.capabilities: Json = {}
        self.program = Path()
        self._unseen: deque[Json] = deque()
        self._responses: dict[int, Json] = {}
        self._numbers = count(1)
        self._last_seq = 0
        self._origin = 1

    @classmethod
    async def start(cls) -> Client:
        pipe = asyncio.subprocess.PIPE
        arguments = (sys.executable, "-m", "mdd_adapter")
        return cls(await asyncio.create_subprocess_exec(*arguments, stdin=pipe, stdout=pipe))

    async def close(self) -> None:
        self.process.stdin.close()
        await asyncio.wait_for(self.process.communicate(), PATIENCE)

    # Messages

    def send_bytes(self, data: bytes) -> None:
        self.process.stdin.write(data)

    def send(self, command: str, arguments: object = None) -> int:
        seq = next(self._numbers)
        message = {"seq": seq, "type": "request", "command": command, "arguments": arguments}
        body = json.dumps(message).encode()
        self.send_bytes(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        return seq

    async def _receive(self) -> None:
        stream = self.process.stdout
        header = await asyncio.wait_for(stream.readuntil(b"\r\n\r\n"), PATIENCE)
        assert header.startswith(b"Content-Length: ")
        message = json.loads(await stream.readexactly(int(header.split()[1])))
        self.check(message)
        assert message["seq"] == self._last_seq + 1
        self._last_seq += 1
        if message["type"] == "event":
            self.events.append(message)
            self._unseen.append(message)
        else:
            assert message["request_seq"] not in self._responses
            self._responses[message["request_seq"]] = message

    def check(self, message: Json) -> None:
        check_against_schema(message)

    async def response(self, seq: int) -> Json:
        while seq not in self._responses:
            await self._receive()
        response = self._responses[seq]
        if not response["success"]:
            assert "fault in mdd" not in response["message"]
            raise Refused(response["message"])
        return response.get("body", {})

    async def request(self, command: str, **arguments: object) -> Json:
        body = await self.response(self.send(command, arguments))
        if command.startswith("dd"):
            check_custom_request(command, arguments, body)
        return body

    async def event(self, name: str) -> Json:
        """The body of the oldest such event that has not been asked for yet."""
        while True:
            for event in self._unseen:
                if event["event"] == name:
                    self._unseen.remove(event)
                    return event.get("body", {})
            has_ended = any(event["event"] == "terminated" for event in self._unseen)
            assert not has_ended, f"no {name} event came before the end:\n{self.output('stderr')}"
            await self._receive()

    def output(self, category: str = "stdout") -> str:
        bodies = [event["body"] for event in self.events if event["event"] == "output"]
        return "".join(body["output"] for body in bodies if body["category"] == category)

    # Starting

    async def initialize(self, **facts: object) -> None:
        self._origin = int(facts.get("linesStartAt1", True))
        facts = {"adapterID": "mdd", "supportsProgressReporting": True, **facts}
        self.capabilities = await self.request("initialize", **facts)

    async def launch(self, program: str | Path, **arguments: object) -> None:
        if not self.capabilities:
            await self.initialize()
        self.program = PROGRAMS / program
        await self.request("launch", program=str(self.program), **arguments)
        await self.event("initialized")

    async def set_breakpoints(self, *breakpoints: int | Json) -> list[Json]:
        wanted = [{"line": each} if isinstance(each, int) else each for each in breakpoints]
        source = {"path": str(self.program)}
        body = await self.request("setBreakpoints", source=source, breakpoints=wanted)
        return body["breakpoints"]

    async def run(self, program: str | Path, *breakpoints: int | Json, **arguments: object) -> Stop:
        """Launch a program, and wait for its first stop."""
        await self.launch(program, **arguments)
        await self.set_breakpoints(*breakpoints)
        return await self.move("configurationDone")

    # At a stop

    async def move(self, command: str, **arguments: object) -> Stop:
        await self.request(command, threadId=1, **arguments)
        return await self.stopped()

    async def stopped(self) -> Stop:
        body = await self.event("stopped")
        return Stop(body["reason"], (await self.stack(levels=1))[0], body)

    async def exit_code(self) -> int:
        code = (await self.event("exited"))["exitCode"]
        await self.event("terminated")
        return code

    async def stack(self, **arguments: object) -> list[Frame]:
        frames = (await self.request("stackTrace", threadId=1, **arguments))["stackFrames"]
        return [Frame(f["id"], f["name"], f["line"], self.text_at(f), f) for f in frames]

    def text_at(self, span: Json) -> str:
        """The text of the launched file that a span covers."""
        lines = re.split(r"(?<=\n)", as_editor_reads(self.program.read_bytes()))
        lines = lines[span["line"] - self._origin : span["endLine"] - self._origin + 1]
        units = [line.encode("utf-16-le") for line in lines]
        units[-1] = units[-1][: 2 * (span["endColumn"] - self._origin)]
        return b"".join(units)[2 * (span["column"] - self._origin) :].decode("utf-16-le")

    async def scopes(self, frame: Frame) -> dict[str, int]:
        scopes = (await self.request("scopes", frameId=frame.id))["scopes"]
        return {scope["name"]: scope["variablesReference"] for scope in scopes}

    async def children(self, parent: int | Json, **arguments: object) -> dict[str, Json]:
        reference = parent if isinstance(parent, int) else parent["variablesReference"]
        if reference == 0:
            return {}
        body = await self.request("variables", variablesReference=reference, **arguments)
        return {variable["name"]: variable for variable in body["variables"]}

    async def values(self, parent: int | Json | Frame, **arguments: object) -> dict[str, str]:
        if isinstance(parent, Frame):
            parent = (await self.scopes(parent))["Locals"]
        children = await self.children(parent, **arguments)
        return {name: variable["value"] for name, variable in children.items()}

    async def evaluate(self, expression: str, context: str = "repl", **arguments: object) -> str:
        body = await self.request("evaluate", expression=expression, context=context, **arguments)
        return body["result"]

    # Searching

    async def answer(self, answer: str, **place: object) -> Json:
        return await self.request("ddAnswer", answer=answer, **place)

    async def parts(self, term: Json, **arguments: object) -> list[Json]:
        return (await self.request("ddTerm", term=term["id"], **arguments))["children"]
