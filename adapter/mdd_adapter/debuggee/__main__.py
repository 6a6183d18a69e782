"""The child's start. It ends when its input does, however the adapter has gone."""

from __future__ import annotations

import logging
import os

from mdd.base.cpython.threads import run_deep, start_deep_thread
from mdd_adapter.child import kill_group
from mdd_adapter.debuggee.dispatcher import Dispatcher
from mdd_adapter.protocol import Request
from mdd_adapter.wire import Reader, Writer


def main() -> None:
    logging.basicConfig(format="mdd-dap: %(message)s")
    reader, writer = _private_streams()
    dispatcher = Dispatcher(writer)

    def read_requests() -> None:
        try:
            while (message := reader.read()) is not None:
                if request := Request.of(message):
                    dispatcher.receive(request)
        finally:
            kill_group(os.getpid())
            os._exit(0)

    start_deep_thread(read_requests)
    run_deep(dispatcher.serve)


def _private_streams() -> tuple[Reader, Writer]:
    """Move the protocol off the standard streams, which a program can open by name."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return Reader(requests, limit=None), Writer(responses)


main()
