"""The protocol's rules on what may be asked when, and the refusal of a request."""

from __future__ import annotations

import logging

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidRequest, JsonRpcServerNotInitialized
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCMessage, RPCNotification, RPCRequest


class RequestRefused(JsonRpcException):
    """The editor shows the message to the user."""

    CODE = types.LSPErrorCodes.RequestFailed.value


def is_fault(record: logging.LogRecord) -> bool:
    """A filter for pygls's log, which gives a traceback with every error that a handler raises."""
    return not (record.exc_info and isinstance(record.exc_info[1], RequestRefused))


class OrderedProtocol(LanguageServerProtocol):
    """`initialize` comes first and once, and only `exit` follows `shutdown`."""

    @property
    def exit_status(self) -> int:
        return 0 if self._shutdown else 1

    def handle_message(self, message: RPCMessage) -> None:
        is_from_client = isinstance(message, RPCRequest | RPCNotification)
        objection = self._objection(getattr(message, "method", "")) if is_from_client else None
        if objection is None:
            super().handle_message(message)
        elif isinstance(message, RPCRequest):
            self._send_response(message.id, error=objection.to_response_error())

    def _objection(self, method: str) -> JsonRpcException | None:
        is_initialised = self._workspace is not None
        if method == types.EXIT:
            return None
        if self._shutdown:
            return JsonRpcInvalidRequest("the server has been shut down")
        if method == types.INITIALIZE:
            return JsonRpcInvalidRequest("`initialize` came twice") if is_initialised else None
        return None if is_initialised else JsonRpcServerNotInitialized("`initialize` comes first")
