"""The child's start. It ends when its input does, however the adapter has gone."""

from __future__ import annotations

import logging
import os

from mdd.base.cpython.threads import run_deep, start_deep_thread
from mdd.base.files import private_streams
from mdd_adapter.child import kill_group
from mdd_adapter.debuggee.dispatcher import Dispatcher
from mdd_adapter.protocol import Request
from mdd_adapter.wire import Reader, Writer


def main() -> None:
    logging.basicConfig(format="mdd-dap: %(message)s")
    requests, responses = private_streams()
    reader, dispatcher = Reader(requests, limit=None), Dispatcher(Writer(responses))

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


main()
