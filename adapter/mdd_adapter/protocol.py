"""Requests with checked arguments, and the envelopes of responses and events."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from mdd.base.errors import UserError
from mdd_adapter.wire import Json

Field = TypeVar("Field")

THREAD = 1

_LARGEST = 2**53
_KINDS: dict[type, str] = {
    str: "a string",
    int: "a whole number",
    bool: "true or false",
    list: "an array",
    dict: "an object",
}


class RequestError(UserError):
    """A request of the client's cannot be met."""


class Cancelled(RequestError):
    def __init__(self) -> None:
        super().__init__("cancelled")


class Arguments:
    """A JSON object whose fields are checked as they are read. A null is taken as absent."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise RequestError("The arguments must be an object.")
        self.fields: Json = fields

    def optional(self, name: str, kind: type[Field]) -> Field | None:
        value = self.fields.get(name)
        if value is None or type(value) is kind:
            return value
        raise RequestError(f'"{name}" must be {_KINDS[kind]}.')

    def required(self, name: str, kind: type[Field]) -> Field:
        value = self.optional(name, kind)
        if value is None:
            raise RequestError(f'"{name}" is missing.')
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.optional(name, bool)
        return default if value is None else value

    def natural(self, name: str, default: int = 0) -> int:
        value = self.optional(name, int)
        if value is not None and not 0 <= value <= _LARGEST:
            raise RequestError(f'"{name}" is out of range.')
        return default if value is None else value

    def items(self, name: str, kind: type[Field]) -> list[Field]:
        items: list[Field] = self.optional(name, list) or []
        if any(type(item) is not kind for item in items):
            raise RequestError(f'Each of "{name}" must be {_KINDS[kind]}.')
        return items

    def objects(self, name: str) -> list[Arguments]:
        return [Arguments(item) for item in self.items(name, dict)]


@dataclass(frozen=True, slots=True)
class Request:
    seq: int
    command: str
    raw_arguments: object

    @staticmethod
    def of(message: Json) -> Request | None:
        seq, command = message.get("seq"), message.get("command")
        if message.get("type") != "request" or type(seq) is not int or type(command) is not str:
            return None
        return Request(seq, command, message.get("arguments"))

    @property
    def arguments(self) -> Arguments:
        return Arguments({} if self.raw_arguments is None else self.raw_arguments)

    def message(self) -> Json:
        envelope = {"type": "request", "seq": self.seq, "command": self.command}
        return envelope | {"arguments": self.raw_arguments}

    def response(self, body: Json | None = None) -> Json:
        return self._response(success=True, **({} if body is None else {"body": body}))

    def refusal(self, reason: str) -> Json:
        # The reason is a variable, since a client would expand braces in the format itself.
        error = {"id": 1, "format": "{_reason}", "variables": {"_reason": reason}}
        return self._response(success=False, message=reason, body={"error": error})

    def _response(self, **fields: object) -> Json:
        return {"type": "response", "request_seq": self.seq, "command": self.command, **fields}


def event(name: str, body: Json | None = None) -> Json:
    return {"type": "event", "event": name, **({} if body is None else {"body": body})}


def present(**fields: object) -> Json:
    """An object of those fields that have values."""
    return {name: value for name, value in fields.items() if value is not None}
