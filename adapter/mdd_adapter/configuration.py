"""The breakpoints that the client has set, kept so that each new child can be told of them."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from mdd_adapter.protocol import Arguments, Request
from mdd_adapter.wire import Json

COMMANDS = ("setBreakpoints", "setFunctionBreakpoints", "setExceptionBreakpoints")


class Configuration:
    def __init__(self) -> None:
        self.is_done = False
        self._requests: dict[tuple[str, str | None], Request] = {}
        self._ids = count(1)

    def keep(self, request: Request) -> Request:
        """The request with an `id` in each breakpoint, which then lasts through restarts."""
        arguments, path = request.arguments, None
        wanted = arguments.items("breakpoints", dict)
        if request.command == "setBreakpoints":
            path = Arguments(arguments.required("source", dict)).required("path", str)
            wanted = wanted or [{"line": line} for line in arguments.items("lines", int)]
        numbered = [each | {"id": next(self._ids)} for each in wanted]
        request = replace(request, raw_arguments=arguments.fields | {"breakpoints": numbered})
        self._requests[request.command, path] = request
        return request

    def requests(self) -> list[Request]:
        return list(self._requests.values())


def unverified(request: Request, reason: str) -> Json:
    """The body of a response to a kept request, when there is no program to set breakpoints in."""
    wanted = request.arguments.items("breakpoints", dict)
    return {"breakpoints": [{"id": b["id"], "verified": False, "message": reason} for b in wanted]}
