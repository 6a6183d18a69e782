"""Files on disk: which is which, whether one has changed, and what loading sees of them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from mdd.base.source import Source, read_source
from mdd.mercury.project.files import Files, Listing

_Content = TypeVar("_Content")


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


@lru_cache(maxsize=65536)
def identity(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))


def is_under(path: str, folder: str) -> bool:
    return identity(path).startswith(os.path.join(identity(folder), ""))


class _Known(NamedTuple, Generic[_Content]):
    stamp: Stamp | None
    content: _Content


class EditorFiles(Files):
    """The editor's buffers in front of the disk, which is read again only where it has changed.

    `buffers` gives them by the identity of their paths.
    """

    def __init__(self, buffers: Callable[[], Mapping[str, Source]]) -> None:
        super().__init__()
        self._buffers = buffers
        self._sources: dict[str, _Known[Source]] = {}
        self._listings: dict[str, _Known[Listing]] = {}
        self._declared: dict[str, _Known[dict[str, str]]] = {}
        self._watched: dict[str, Stamp | None] = {}

    def is_file(self, path: str) -> bool:
        self._watch(os.path.dirname(path))
        return identity(path) in self._buffers() or os.path.isfile(path)

    def read(self, path: str) -> Source:
        self._watch(path)
        return self._buffers().get(identity(path)) or _fresh(self._sources, path, read_source)

    def listing(self, folder: str) -> Listing:
        self._watch(folder)
        return _fresh(self._listings, folder, super().listing)

    def declared_modules(self, paths: Iterable[str]) -> dict[str, str]:
        modules, buffers, disk = dict[str, str](), self._buffers(), Files()
        for path in paths:
            if buffers.get(identity(path)):
                modules |= super().declared_modules([path])
            else:
                modules |= _fresh(self._declared, path, lambda p: disk.declared_modules([p]))
        return modules

    def have_changed(self) -> bool:
        """Whether a file or folder that was looked at has changed since the last call."""
        stamps = {path: (old, stamp_of(path)) for path, old in self._watched.copy().items()}
        changed = {path: new for path, (old, new) in stamps.items() if new != old}
        self._watched.update(changed)
        return bool(changed)

    def _watch(self, path: str) -> None:
        if path not in self._watched:
            self._watched[path] = stamp_of(path)


def _fresh(
    known: dict[str, _Known[_Content]], path: str, read: Callable[[str], _Content]
) -> _Content:
    stamp = stamp_of(path)
    if path not in known or known[path].stamp != stamp:
        known[path] = _Known(stamp, read(path))
    return known[path].content
