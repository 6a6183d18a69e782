"""Finds a C compiler, and turns C text into shared libraries in the user's cache.

A result is named by all that went into it, headers included, and is moved into place whole. So
any number of threads and processes may build at once, and a path never changes its content.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
import importlib.util
import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mdd.base.cache import cache_folder, digest, forget_all_but_latest, write_atomically

INSTALL_ADVICE = "Install one, or let mdd bring its own: pip install 'mercury-dd[cc]'"

FILES_KEPT = 6000
"""In each of the cache's folders of C. A build makes three, of some 20 KB each."""

_SYSTEM_COMPILERS = ("cc", "gcc", "clang")
_LIBRARY_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_POSITION_INDEPENDENT = () if sys.platform == "win32" else ("-fPIC",)


class BuildError(Exception):
    """No library could be made. The message says why, for a user."""


class NoCompilerError(BuildError):
    pass


class CompilationError(BuildError):
    """The compiler or the linker refused. The message is what it printed."""


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    identity: str
    """Changes when the compiler is replaced."""


def find_compiler() -> Compiler:
    """The one that `CC` names, or else the system's, or else that of the `ziglang` package."""
    if named := os.environ.get("CC", "").strip():
        try:
            words = [named] if shutil.which(named) else shlex.split(named)
        except ValueError:
            words = [named]
        if program := shutil.which(words[0]):
            return _compiler([os.path.abspath(program), *words[1:]], program)
        raise NoCompilerError(f"CC names the C compiler `{named}`, which is not installed.")
    for name in _SYSTEM_COMPILERS:
        if program := shutil.which(name):
            return _compiler([os.path.abspath(program)], program)
    if (package := importlib.util.find_spec("ziglang")) and package.origin:
        return _compiler([sys.executable, "-m", "ziglang", "cc"], package.origin)
    raise NoCompilerError(f"There is no C compiler. {INSTALL_ADVICE}")


def build_library(text: str, flags: Sequence[str] = (), link_flags: Sequence[str] = ()) -> str:
    """The path of a shared library made of `text`. Paths in flags must be absolute."""
    return link_library([build_object(text, flags)], link_flags)


def cached_library(
    text: str, flags: Sequence[str] = (), link_flags: Sequence[str] = ()
) -> str | None:
    """What `build_library` would give, if that takes no compiling."""
    compiler = find_compiler()
    if built := _cached_object(digest(compiler.identity, text, *flags)):
        library = _library_path(compiler, [built], link_flags)
        if _is_kept(library):
            return library
    return None


def build_object(text: str, flags: Sequence[str] = ()) -> str:
    """The path of an object file made of `text`, for `link_library`."""
    compiler = find_compiler()
    key = digest(compiler.identity, text, *flags)
    if built := _cached_object(key):
        return built
    with _scratch_folder() as folder:
        with open(os.path.join(folder, "unit.c"), "wb") as source:
            source.write(text.encode(errors="surrogateescape"))
        arguments = ["-c", "unit.c", "-o", "unit.o", "-MMD", "-MF", "unit.d"]
        _run(compiler, [*_POSITION_INDEPENDENT, *flags, *arguments], folder)
        headers = _included_headers(os.path.join(folder, "unit.d"))
        built = _object_path(key, headers)
        _move_into_place(os.path.join(folder, "unit.o"), built)
    write_atomically(_cached(key, ".json"), json.dumps(headers).encode())
    return built


def link_library(objects: Sequence[str], link_flags: Sequence[str] = ()) -> str:
    compiler = find_compiler()
    library = _library_path(compiler, objects, link_flags)
    if not _is_kept(library):
        with _scratch_folder() as folder:
            output = os.path.join(folder, os.path.basename(library))
            _run(compiler, ["-shared", "-o", output, *objects, *link_flags], folder)
            _move_into_place(output, library)
        forget_all_but_latest(folder_of_builds(), FILES_KEPT)
    return library


def folder_of_builds() -> str:
    """In the cache or, if that cannot be written, one that lasts as long as this process."""
    folder = os.path.abspath(cache_folder("c"))
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else _temporary_folder()


@functools.cache
def _temporary_folder() -> str:
    """Two threads may each make one, so none is removed before the end."""
    folder = tempfile.mkdtemp(prefix="mdd-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def discard(paths: Sequence[str]) -> None:
    """Take from the cache what may be damaged, so that it is built again."""
    for path in paths:
        if os.path.dirname(path) == folder_of_builds():
            with contextlib.suppress(OSError):
                os.remove(path)


def _compiler(command: list[str], installed_file: str) -> Compiler:
    return Compiler(tuple(command), digest(*command, _stamp(installed_file), platform.machine()))


def _stamp(path: str) -> str:
    status = os.stat(path)
    return f"{status.st_size} {status.st_mtime_ns}"


def _cached(key: str, suffix: str) -> str:
    return os.path.join(folder_of_builds(), key[:32] + suffix)


def _cached_object(key: str) -> str | None:
    try:
        with open(_cached(key, ".json"), "rb") as file:
            built = _object_path(key, json.load(file))
    except (OSError, ValueError):
        return None
    return built if _is_kept(_cached(key, ".json")) and _is_kept(built) else None


def _is_kept(path: str) -> bool:
    """Whether the file exists. If so it is now the last that the cache would forget."""
    with contextlib.suppress(OSError):
        os.utime(path)
    return os.path.exists(path)


def _object_path(key: str, headers: Sequence[str]) -> str:
    contents = []
    for header in headers:
        with open(header, encoding="latin-1") as file:
            contents.append(file.read())
    return _cached(digest(key, *contents), ".o")


def _library_path(compiler: Compiler, objects: Sequence[str], link_flags: Sequence[str]) -> str:
    stamps = [_stamp(path) for path in _linked_files(link_flags) if os.path.isfile(path)]
    return _cached(digest(compiler.identity, *objects, *link_flags, *stamps), _LIBRARY_SUFFIX)


def _linked_files(link_flags: Sequence[str]) -> Iterator[str]:
    """Where the flags may find code that linking copies into the library."""
    folders = [flag[2:] for flag in link_flags if flag.startswith("-L")]
    for flag in link_flags:
        if flag.startswith("-l"):
            yield from (os.path.join(folder, f"lib{flag[2:]}.a") for folder in folders)
        elif not flag.startswith("-"):
            yield flag


def _included_headers(make_rule_path: str) -> list[str]:
    """The files, other than the system's, in the rule that `-MMD` wrote."""
    with open(make_rule_path, "rb") as file:
        rule = os.fsdecode(file.read())
    words = re.findall(r"(?:\\[ #]|\S)+", rule)
    paths = (re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words)
    return [path for path in paths if os.path.isabs(path) and os.path.isfile(path)]


@contextlib.contextmanager
def _scratch_folder() -> Iterator[str]:
    root = folder_of_builds()
    try:
        with tempfile.TemporaryDirectory(dir=root, ignore_cleanup_errors=True) as folder:
            yield folder
    except OSError as error:
        raise BuildError(f"C cannot be compiled in {root}: {error}") from error


def _run(compiler: Compiler, arguments: list[str], folder: str) -> None:
    # In a session of its own, the compiler does not get the Ctrl-C that is meant for the program.
    result = subprocess.run(
        [*compiler.command, *arguments],
        cwd=folder,
        env={**os.environ, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    if result.returncode != 0:
        printed = result.stdout.decode(errors="replace").strip()
        raise CompilationError(printed or f"{compiler.command[0]} ended with {result.returncode}.")


def _move_into_place(made: str, destination: str) -> None:
    # What another process put there first is the same, and may be in use.
    if not os.path.exists(destination):
        os.replace(made, destination)
