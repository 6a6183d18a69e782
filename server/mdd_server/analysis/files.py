"""Files on disk: which is which, whether one has changed, and which a folder holds."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mdd.base.source import Source

_MODULE = re.compile(r"^[^%\n]*?:-\s*module\s+'?([\w.]*\w)", re.MULTILINE)
_SKIPPED_FOLDERS = ("Mercury", "node_modules")
"""`Mercury` is where the compiler keeps what it generates."""


class Stamp(NamedTuple):
    modified: int
    size: int
    inode: int


def stamp_of(path: str | os.PathLike[str]) -> Stamp | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


@lru_cache(maxsize=4096)
def identity(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))


def is_under(path: str, folder: str) -> bool:
    return identity(path).startswith(os.path.join(identity(folder), ""))


def module_name(source: Source) -> str:
    """Read without parsing. It is empty for another language's file that also ends in `.m`."""
    declaration = _MODULE.search(source.text)
    return declaration[1].replace("__", ".") if declaration else ""


def mercury_files(folders: Iterable[str]) -> Iterator[str]:
    for top in folders:
        for folder, children, names in os.walk(top):
            children[:] = sorted(c for c in children if c[0] != "." and c not in _SKIPPED_FOLDERS)
            yield from (os.path.join(folder, name) for name in sorted(names) if name.endswith(".m"))
