"""Finds the file of a module: beside the main file, then under `-I`, then in the library."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property

from mdd.base.source import Source, SourceError, read_source
from mdd.mercury.semantics.loading.outline import FileOutline
from mdd.mercury.semantics.loading.outliner import outline_source
from mdd.mercury.semantics.loading.stored_outlines import library_outline, user_outline

LIBRARY_FOLDER = os.path.join(
    os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "library"
)
_MODULE_MAP = "Mercury.modules"
_DECLARATION = re.compile(r"^[ \t]*:-\s*module\s+([\w.]+)\s*\.", re.MULTILINE)
_HIDDEN = re.compile(r"%[^\n]*|:- implementation\..*?(?::- interface\.|\Z)", re.DOTALL)


@cache
def is_in_library(path: str) -> bool:
    return os.path.realpath(os.path.dirname(path)) == os.path.realpath(LIBRARY_FOLDER)


def is_library_module(name: str) -> bool:
    return os.path.isfile(_library_path(name))


def _library_path(name: str) -> str:
    return os.path.join(LIBRARY_FOLDER, f"{name}.m")


def library_module_names() -> list[str]:
    files = sorted(name for name in os.listdir(LIBRARY_FOLDER) if name.endswith(".m"))
    return [name.removesuffix(".m") for name in files]


def library_modules_mentioning(name: str) -> list[str]:
    """Those that may export a name. This takes far less time than reading their outlines."""
    mention = re.compile(rf"{re.escape(name)}(?<!\w{re.escape(name)})(?!\w)")
    return [module for module, text in _library_interfaces().items() if mention.search(text)]


@cache
def _library_interfaces() -> dict[str, str]:
    sources = {name: read_source(_library_path(name)) for name in library_module_names()}
    return {name: _HIDDEN.sub("", source.text) for name, source in sources.items()}


class ModuleFinder:
    """`overlay` gives the text of the files open in an editor. Reading raises `SourceError`."""

    def __init__(self, folders: Sequence[str], overlay: Mapping[str, str]) -> None:
        self._folders = [f for f in folders if not is_in_library(os.path.join(f, "module.m"))]
        self._overlay = {_identity(path): text for path, text in overlay.items()}
        self._module_maps: dict[str, dict[str, str]] = {}

    def read(self, path: str) -> FileOutline:
        text = self._overlay.get(_identity(path))
        return (
            user_outline(read_source(path)) if text is None else outline_source(Source(path, text))
        )

    def user_files(self, name: str) -> Iterator[FileOutline]:
        """The files that might hold this module, the likeliest first."""
        parts = name.split(".")
        file_names = [f"{'.'.join(parts[start:])}.m" for start in range(len(parts))]
        for folder in self._folders:
            mapped = self._module_map(folder).get(name)
            for file_name in [mapped] if mapped else file_names:
                path = os.path.join(folder, file_name)
                if _identity(path) in self._overlay or os.path.isfile(path):
                    yield self.read(path)

    def misnamed_files(self, name: str) -> Iterator[FileOutline]:
        """The files that start with this module's declaration, as `mmc -f *.m` would find."""
        return (self.read(path) for path in self._paths_by_declaration.get(name, ()))

    @cached_property
    def _paths_by_declaration(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for folder in self._folders:
            for path in sorted(glob.glob(os.path.join(glob.escape(folder), "*.m"))):
                with suppress(SourceError):
                    found = os.path.isfile(path) and _DECLARATION.search(read_source(path).text)
                    if found:
                        paths.setdefault(found[1].replace("__", "."), []).append(path)
        return paths

    def library_file(self, name: str) -> FileOutline | None:
        if not is_library_module(name):
            return None
        return library_outline(read_source(_library_path(name)))

    def _module_map(self, folder: str) -> dict[str, str]:
        """The files that `mmc -f` recorded for modules."""
        if folder not in self._module_maps:
            try:
                lines = read_source(os.path.join(folder, _MODULE_MAP)).text.split("\n")
            except SourceError:
                lines = []
            rows = (line.strip().split(None, 1) for line in lines)
            self._module_maps[folder] = {row[0]: row[1] for row in rows if len(row) == 2}
        return self._module_maps[folder]


def _identity(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))
