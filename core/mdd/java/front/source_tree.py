"""Finds classes in the files around those that the user named. A file is read when it is needed."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from mdd.base.source import Source, SourceError, read_source
from mdd.java.front.declarations import ClassDeclaration, Declarations

_MOST_NEIGHBOURS_SEARCHED = 300
_TEST_FRAMEWORKS = ("org.junit", "junit.framework")


class SourceTree:
    """`read` gives the text of a file: an editor passes one that knows its unsaved changes."""

    def __init__(self, read: Callable[[str], Source] = read_source) -> None:
        self._read = read
        self._roots: list[Path] = []
        self._folders: list[Path] = []
        self._sources: dict[str, Source | None] = {}
        self._files: dict[str, Declarations] = {}
        self._found: dict[tuple[str, str], ClassDeclaration | None] = {}

    @property
    def files(self) -> list[Declarations]:
        return list(self._files.values())

    def add(self, source: Source) -> Declarations:
        """A file that the user named. Its classes outrank any others of their names."""
        identity = os.path.realpath(source.path)
        if identity not in self._files:
            file = self._files[identity] = Declarations(source)
            folder = Path(source.path).parent
            self._folders.append(folder)
            self._roots += _source_roots(folder, file.package)
        return self._files[identity]

    def find(self, package: str, name: str) -> ClassDeclaration | None:
        """A class at the top of some file."""
        if (package, name) not in self._found:
            files = (file for file in self._candidates(package, name) if file.package == package)
            found = next((file.classes[name] for file in files if name in file.classes), None)
            self._found[package, name] = found
        return self._found[package, name]

    def _candidates(self, package: str, name: str) -> Iterator[Declarations]:
        yield from self.files
        if package.startswith(("java.", "javax.", *_TEST_FRAMEWORKS)):
            return
        folders = [root.joinpath(*package.split(".")) for root in self._roots]
        folders = list(dict.fromkeys([*folders, *self._folders]))
        declares = re.compile(rf"^(\w+ )*(class|interface|enum|record) +{re.escape(name)}\b", re.M)
        for folder in folders:
            if source := self._source(folder / f"{name}.java"):
                yield self._file(source)
        for path in (path for folder in folders for path in _java_files(folder)):
            if (source := self._source(path)) and declares.search(source.text):
                yield self._file(source)

    def _source(self, path: Path) -> Source | None:
        if str(path) not in self._sources:
            self._sources[str(path)] = None
            with suppress(SourceError):
                self._sources[str(path)] = self._read(os.path.normpath(path))
        return self._sources[str(path)]

    def _file(self, source: Source) -> Declarations:
        identity = os.path.realpath(source.path)
        if identity not in self._files:
            self._files[identity] = Declarations(source)
        return self._files[identity]


def uses_test_framework(file: Declarations) -> bool:
    return any(framework in file.source.text for framework in _TEST_FRAMEWORKS)


def _java_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob("*.java"))[:_MOST_NEIGHBOURS_SEARCHED]
    return []


def _source_roots(folder: Path, package: str) -> list[Path]:
    """The folder in which the package's path begins and, if that holds tests, the code's folder."""
    depth = len(package.split(".")) if package else 0
    root = Path(os.path.normpath(folder.joinpath(*[".."] * depth)))
    names = Path(os.path.abspath(root)).parts
    if names[-2:] == ("test", "java"):
        return [root, root / ".." / ".." / "main" / "java"]
    if names[-1] in ("test", "tests"):
        return [root, root / ".." / "main", root / ".." / "src", root / ".."]
    return [root]
