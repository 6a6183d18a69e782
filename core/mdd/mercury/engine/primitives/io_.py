"""The primitives of `io` that concern the process. Importing it registers the others too."""

from __future__ import annotations

import errno
import os
import sys
from dataclasses import dataclass

from mdd.mercury.engine.primitives import (  # noqa: F401
    io_binary,
    io_streams,
    io_text_input,
    io_text_output,
)
from mdd.mercury.engine.primitives.io_results import obtain
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import NIL, Value, make_list


@primitive("pred io.command_line_arguments/3", machine=True)
def command_line_arguments(machine: Machine) -> Value:
    return make_list(machine.world.arguments)


@primitive("pred io.progname/4", machine=True)
def program_name(machine: Machine, default: str) -> str:
    return machine.world.program_name or default


@primitive("pred io.progname_base/4", machine=True)
def program_base_name(machine: Machine, default: str) -> str:
    return os.path.basename(program_name(machine, default))


@primitive("pred io.get_exit_status/3", machine=True)
def get_exit_status(machine: Machine) -> int:
    return machine.exit_status


@primitive("pred io.set_exit_status/3", machine=True)
def set_exit_status(machine: Machine, status: int) -> None:
    machine.exit_status = status


@dataclass
class _Globals:
    machine: Machine
    univ: Value = NIL


@primitive("pred io.get_globals/3", machine=True)
def get_globals(machine: Machine) -> Value:
    return machine.state(_Globals).univ or ("<globals>", machine.types.named("builtin", "string"))


@primitive("pred io.set_globals/3", machine=True)
def set_globals(machine: Machine, univ: Value) -> None:
    machine.state(_Globals).univ = univ


@primitive("func io.errno_message/1")
def errno_message(number: int) -> str:
    return os.strerror(number)


@primitive("func io.errno_name/1")
def errno_name(number: int) -> str:
    return errno.errorcode.get(number, f"errno {number}")


@primitive("pred io.file_id/4")
def file_id(path: str) -> Value:
    def identify() -> Value:
        status = os.stat(path)
        return status.st_dev, status.st_ino % 2**64

    return obtain("cannot get file id: ", identify)


@primitive("pred io.have_win32/0")
def have_win32() -> bool:
    return sys.platform == "win32"


@primitive("pred io.have_cygwin/0")
def have_cygwin() -> bool:
    return sys.platform == "cygwin"


@primitive("pred io.unsafe_get_io_state/1", "pred io.unsafe_set_io_state/1", tabled=False)
def lend_io_state() -> None:
    """The I/O state holds nothing, so there is nothing to do."""
