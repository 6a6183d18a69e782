"""Debug Mercury programs from an editor, by the Debug Adapter Protocol on the standard streams."""

from __future__ import annotations

import argparse
import logging
import sys
from collections.abc import Sequence

from mdd import __version__
from mdd_adapter.supervisor import Supervisor
from mdd_adapter.wire import Reader, Writer

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="mdd-dap", description=__doc__)
    parser.add_argument("--version", action="version", version=f"mdd-dap {__version__}")
    parser.parse_args(arguments)
    logging.basicConfig(format="mdd-dap: %(message)s")
    try:
        Supervisor(Reader(sys.stdin.buffer), Writer(sys.stdout.buffer)).serve()
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
