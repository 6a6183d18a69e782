"""The files from which a program is loaded: those on disk, unless a subclass has others."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from mdd.base.source import Source, SourceError, read_source

MOST_FOLDERS = 20_000
"""A search for modules gives up after listing this many."""

_SKIPPED_FOLDERS = ("Mercury", "node_modules", "__pycache__")
"""`Mercury` is where the compiler keeps what it generates."""
_LAYOUT = r"(?:\s|%[^\n]*+|#\d+|(?>/\*.*?\*/))*+"
_DECLARATION = re.compile(rf"{_LAYOUT}:-{_LAYOUT}module\b{_LAYOUT}\(?([\w.']*[\w'])", re.DOTALL)
_LATE_DECLARATION = re.compile(r"^[ \t]*:-\s*module\s+([\w.']*[\w'])", re.MULTILINE)


class TooManyFolders(Exception):
    """The argument is the folder that has more than `MOST_FOLDERS` beneath it."""


class Listing(NamedTuple):
    """The names of a folder's `.m` files, and of the folders in it that may hold more."""

    sources: list[str]
    folders: list[str]


def declared_module(source: Source) -> str:
    """Read without parsing. It is empty for another language's file that also ends in `.m`."""
    found = _DECLARATION.match(source.text) or _LATE_DECLARATION.search(source.text)
    return found[1].replace("'", "").replace("__", ".") if found else ""


def may_hold_modules(folder_name: str) -> bool:
    return not folder_name.startswith(".") and folder_name not in _SKIPPED_FOLDERS


def path_key(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))


def is_within(path: str, folder: str) -> bool:
    return os.path.join(path_key(path), "").startswith(os.path.join(path_key(folder), ""))


class Files:
    """`overlay` gives the text of files, by path, in place of what is on disk."""

    def __init__(self, overlay: Mapping[str, str] | None = None) -> None:
        self._overlay = {path_key(path): text for path, text in (overlay or {}).items()}

    def is_file(self, path: str) -> bool:
        return path_key(path) in self._overlay or os.path.isfile(path)

    def read(self, path: str) -> Source:
        """Raises `SourceError`."""
        text = self._overlay.get(path_key(path))
        return read_source(path) if text is None else Source(path, text)

    def listing(self, folder: str) -> Listing:
        found = Listing([], [])
        with suppress(OSError, ValueError), os.scandir(folder or ".") as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                with suppress(OSError):
                    if entry.name.endswith(".m") and entry.is_file():
                        found.sources.append(entry.name)
                    elif may_hold_modules(entry.name) and entry.is_dir():
                        found.folders.append(entry.name)
        return found

    def declared_modules(self, paths: Iterable[str]) -> dict[str, str]:
        """The module that each file declares, by its path. One that cannot be read is left out."""
        modules = {}
        for path in paths:
            with suppress(SourceError):
                modules[path] = declared_module(self.read(path))
        return modules

    def on_disk(self, path: str) -> list[str]:
        """Where a C compiler is to look for what is at this absolute path, the best place first."""
        return [path]

    def sources_under(self, roots: Iterable[str]) -> Iterator[str]:
        """Links to folders are followed, but last, and no folder is listed twice.

        Raises `TooManyFolders`.
        """
        seen: set[str] = set()
        for root in roots:
            unvisited = [(root, os.path.realpath(root))]
            while unvisited:
                folder, real = unvisited.pop()
                if real in seen:
                    continue
                seen.add(real)
                if len(seen) > MOST_FOLDERS:
                    raise TooManyFolders(root)
                listing = self.listing(folder)
                yield from (os.path.join(folder, name) for name in listing.sources)
                for name in reversed(listing.folders):
                    path = os.path.join(folder, name)
                    if not os.path.islink(path):
                        unvisited.append((path, os.path.join(real, name)))
                    elif not is_within(real, target := os.path.realpath(path)):
                        unvisited.insert(0, (path, target))
