"""Compiles procedures, and finds them again by their text.

Several are compiled into one library, since starting the compiler costs more than a small
procedure does. Each is then entered in the cache by itself, as a link to that library.
"""

from __future__ import annotations

import os
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from mdd.base import cpython
from mdd.base.cache import cache_folder, digest, forget_all_but_latest
from mdd.base.cpython.memory import address_space_cap
from mdd.mercury.engine import toolchain
from mdd.mercury.engine.native.codegen.procedures import CProcedure

_FLAGS = (
    *("-O2", "-fwrapv", "-fno-strict-aliasing", "-ffp-contract=off", "-fno-stack-protector"),
    *(("-fno-plt", "-fno-semantic-interposition") if sys.platform == "linux" else ()),
    *("-D_GNU_SOURCE", f"-DPYTHON_MINOR={sys.version_info.minor}"),
)
_LINK_FLAGS = ("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ("-lm",)
_RUNTIME = (
    *("arenas", "values", "crossing", "calls", "frames"),
    *("comparison", "lists", "primitives", "state", "exports"),
)


def is_possible() -> bool:
    """Whether this is a Python that `objects.h` describes, with room for a very large stack."""
    return (
        sys.implementation.name == "cpython"
        and sys.version_info < (3, 14)
        and sys.platform in ("linux", "darwin")
        and sys.maxsize > 2**32
        and not hasattr(sys, "gettotalrefcount")
        and not (sys.version_info >= (3, 13) and sysconfig.get_config_var("Py_GIL_DISABLED"))
        and address_space_cap() is None
    )


def _source(name: str) -> str:
    return (Path(__file__).parent / "c" / name).read_text("utf-8")


@cache
def _header() -> str:
    objects = Path(cpython.__file__).with_name("objects.h")
    return objects.read_text("utf-8") + _source("runtime.h")


def runtime_text() -> str:
    return _header() + "".join(_source(f"{name}.c") for name in _RUNTIME)


def library_text(procedures: Sequence[CProcedure], names: Sequence[str]) -> str:
    texts = {
        name: f"\n{procedure.text}\nint (*const @_code)(Procedure *, Word *) = @;\n"
        for procedure, name in zip(procedures, names, strict=True)
    }
    return _header() + "".join(text.replace("@", name) for name, text in texts.items())


class Builder:
    """Making one raises `NoCompilerError`, and building any `BuildError`. Any thread may use it."""

    def __init__(self) -> None:
        self._setting = digest(toolchain.find_compiler().identity, _header(), *_FLAGS)
        self._folder = cache_folder("native")
        self.runtime = toolchain.cached_library(runtime_text(), _FLAGS, _LINK_FLAGS)
        """The path of the run-time system, once that is built."""
        self._built: dict[str, str] = {}

    def name_of(self, procedure: CProcedure) -> str:
        """A library that holds the procedure exports this name followed by `_code`."""
        return f"{procedure.stem[:60]}_{digest(self._setting, procedure.text)[:24]}"

    def library_of(self, procedure: CProcedure) -> str | None:
        name = self.name_of(procedure)
        library = self._built.get(name) or os.path.realpath(os.path.join(self._folder, name))
        return library if self.runtime and os.path.isfile(library) else None

    def build(self, procedures: Sequence[CProcedure]) -> None:
        self.runtime = self.runtime or toolchain.build_library(runtime_text(), _FLAGS, _LINK_FLAGS)
        wanted = [procedure for procedure in procedures if not self.library_of(procedure)]
        if not wanted:
            return
        names = [self.name_of(procedure) for procedure in wanted]
        library = toolchain.build_library(library_text(wanted, names), _FLAGS, _LINK_FLAGS)
        for name in names:
            self._built[name] = library
            link = os.path.join(self._folder, name)
            with suppress(OSError):
                os.makedirs(self._folder, exist_ok=True)
                if os.path.lexists(link):
                    os.remove(link)
                os.symlink(os.path.relpath(library, self._folder), link)
        forget_all_but_latest(self._folder, toolchain.FILES_KEPT)
