"""A working tree as it was at a git revision, read from the repository's objects.

Files are asked for by their paths in the working tree. What the revision tracks comes from it, with
its links and submodules as they were, and any other file from the disk. Only modules are hidden
when it does not track them, since a new one could take the place of an old one.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mdd.base.cache import cache_folder, digest, forget_all_but_latest
from mdd.base.source import MAX_SOURCE_BYTES, Source, SourceError, decode_source
from mdd.mercury.project.files import Files, Listing, declared_module, is_within, may_hold_modules
from mdd.mercury.project.repository import Repository, Tracked, TrackedKind

_MOST_LINKS = 40
_C_FILES = (".c", ".h", ".inc", ".def")
_EXPORTS_KEPT = 8


class _Stored(NamedTuple):
    repository: Repository
    tracked: Tracked


class RevisionFiles(Files):
    """`label` stands for the top of the repository in the paths of sources, as in `git:HEAD`."""

    def __init__(self, repository: Repository, tree: str, label: str) -> None:
        super().__init__()
        self._top = repository.top
        self._label = label
        self._tree = tree
        self._stored: dict[str, _Stored] = {}
        self._names: dict[str, list[str]] = defaultdict(list)
        self._add(repository, tree)

    def _add(self, repository: Repository, tree: str) -> None:
        """A submodule whose old commit is not at hand is left to the working tree."""
        for path, tracked in repository.contents(tree).items():
            self._stored[path] = _Stored(repository, tracked)
            self._names[os.path.dirname(path)].append(os.path.basename(path))
            if tracked.kind is TrackedKind.SUBMODULE and os.path.exists(os.path.join(path, ".git")):
                self._add(Repository(path), tracked.object_name)

    def tracks(self, path: str) -> bool:
        return self._file_at(self._resolved(path)) is not None

    def is_file(self, path: str) -> bool:
        real = self._resolved(path)
        if real in self._stored:
            return self._file_at(real) is not None
        return os.path.isfile(real) and not (path.endswith(".m") and is_within(real, self._top))

    def read(self, path: str) -> Source:
        stored = self._file_at(real := self._resolved(path))
        if stored is None:
            return super().read(path if os.path.realpath(path) == real else real)
        shown = os.path.join(self._label, os.path.relpath(real, self._top))
        if stored.tracked.size > MAX_SOURCE_BYTES:
            raise SourceError(f"{shown}: is larger than the limit of {MAX_SOURCE_BYTES >> 20} MB")
        return _source(shown, next(stored.repository.blobs([stored.tracked.object_name])))

    def listing(self, folder: str) -> Listing:
        real = self._resolved(folder)
        if not is_within(real, self._top):
            return super().listing(real)
        places = {name: self._resolved(os.path.join(real, name)) for name in self._names[real]}
        sources = [name for name in places if name.endswith(".m") and self.is_file(places[name])]
        folders = [name for name in places if may_hold_modules(name) and self._names[places[name]]]
        return Listing(sources, folders)

    def declared_modules(self, paths: Iterable[str]) -> dict[str, str]:
        asked = {self._resolved(path): path for path in paths}
        modules = super().declared_modules(asked[p] for p in asked if p not in self._stored)
        for real, content in self._contents(asked):
            with suppress(SourceError):
                modules[asked[real]] = declared_module(_source(real, content))
        return modules

    def on_disk(self, path: str) -> list[str]:
        if not is_within(real := self._resolved(path), self._top):
            return [path]
        return [str(Path(self._export, os.path.relpath(real, self._top))), path]

    @cached_property
    def _export(self) -> str:
        """A folder in the cache with the revision's C files, for a compiler to read."""
        folder = os.path.join(cache_folder("revisions"), digest(self._top, self._tree)[:32])
        finished = Path(folder, ".finished")
        if not finished.exists():
            os.makedirs(folder, mode=0o700, exist_ok=True)
            self._write_c_files(folder)
            finished.touch()
            forget_all_but_latest(os.path.dirname(folder), _EXPORTS_KEPT)
        return folder

    def _write_c_files(self, folder: str) -> None:
        """Every folder is made, since an `#include` may go through one that has no C."""
        places = defaultdict(list)
        for path, (_, tracked) in self._stored.items():
            if is_within(path, self._top):
                place = Path(folder, os.path.relpath(path, self._top))
                if tracked.kind in (TrackedKind.FOLDER, TrackedKind.SUBMODULE):
                    place.mkdir(parents=True, exist_ok=True)
                elif path.endswith(_C_FILES):
                    places[self._resolved(path)].append(place)
        for path, content in self._contents(places):
            for place in places[path]:
                place.write_bytes(content or b"")

    def _contents(self, real_paths: Iterable[str]) -> Iterator[tuple[str, bytes | None]]:
        wanted: dict[Repository, dict[str, str]] = defaultdict(dict)
        for path in real_paths:
            if (stored := self._file_at(path)) and stored.tracked.size <= MAX_SOURCE_BYTES:
                wanted[stored.repository][path] = stored.tracked.object_name
        for repository, names in wanted.items():
            yield from zip(names, repository.blobs(names.values()), strict=True)

    def _file_at(self, real: str) -> _Stored | None:
        stored = self._stored.get(real)
        return stored if stored and stored.tracked.kind is TrackedKind.FILE else None

    def _resolved(self, path: str, links: int = 0) -> str:
        """Like `realpath`, but a link that the revision tracks leads where it did then."""
        parent, name = os.path.split(path := os.path.abspath(path))
        stored = self._stored.get(path)
        is_plain = stored is not None and stored.tracked.kind is not TrackedKind.LINK
        if is_plain or not name or links > _MOST_LINKS:
            return path
        path = os.path.join(parent := self._resolved(parent, links), name)
        target = self._link_at(path)
        return self._resolved(os.path.join(parent, target), links + 1) if target else path

    def _link_at(self, path: str) -> str | None:
        if (stored := self._stored.get(path)) is None:
            return os.readlink(path) if os.path.islink(path) else None
        if stored.tracked.kind is not TrackedKind.LINK:
            return None
        return os.fsdecode(next(stored.repository.blobs([stored.tracked.object_name])) or b"")


def _source(path: str, content: bytes | None) -> Source:
    if content is None:
        raise SourceError(f"{path}: is missing from this clone of the repository")
    try:
        return Source(path, decode_source(content))
    except UnicodeDecodeError:
        raise SourceError(f"{path}: looks like UTF-16 but is damaged") from None
