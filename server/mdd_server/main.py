"""`mdd-lsp`: the language server, on standard input and output."""

from __future__ import annotations

import argparse
import gc
import logging
import signal
import sys
from typing import NoReturn

import mdd

_SWITCH_SECONDS = 0.001
"""How long the checker may keep the interpreter while a message waits."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Most of what a check builds is garbage by the next one, so it should not be scanned before."""


def main() -> NoReturn:
    # The server has nothing to save, and after Ctrl-C pygls would wait for its input to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parser = argparse.ArgumentParser(
        prog="mdd-lsp", description="A language server for Mercury. An editor starts it."
    )
    parser.add_argument("--version", action="version", version=f"mdd-lsp {mdd.__version__}")
    parser.add_argument("--stdio", action="store_true", help="use standard streams (the default)")
    parser.add_argument("--clientProcessId", help=argparse.SUPPRESS)
    parser.parse_args()

    from mdd.base.cpython.threads import exit_leaving_threads
    from mdd.base.files import private_streams
    from mdd_server.features import create_server
    from mdd_server.protocol import is_fault

    logging.basicConfig(level=logging.ERROR, format="%(name)s: %(message)s")
    logging.getLogger("pygls.protocol.json_rpc").addFilter(is_fault)
    server = create_server()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    server.start_io(*private_streams())
    exit_leaving_threads(server.protocol.exit_status)
