"""Finds the file of a module. The first of these steps that gives one is the last.

1. The folders that were named: the main file's, each `-I`, and those of the build files. In each,
   the file is the one that `Mercury.modules` gives, or the one named after the module.
2. The library.
3. The same as 1, for the file that imports the module. So a library within the project finds its
   own parts, as it does when it is built.
4. Whatever file declares the module: in those folders, or else in ever wider parts of the project,
   or else in the editor's other folders. Two such files at one step are an error.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, Source, SourceError
from mdd.mercury.project.files import Files, TooManyFolders, declared_module, is_within
from mdd.mercury.project.library import is_in_library, is_library_module
from mdd.mercury.project.options_file import OPTIONS_FILE, OptionsFile
from mdd.mercury.project.workspace import Workspace, folder_and_ancestors, project_folders

if TYPE_CHECKING:
    from mdd.mercury.project.build_options import BuildOptions, COptions

MODULE_MAP = "Mercury.modules"
_ONLY_IN_A_STANDARD_LIBRARY = "private_builtin.m"


class ModuleFinder:
    """It serves one program, and reads each file once."""

    def __init__(
        self,
        main_path: str,
        search_paths: Iterable[str] = (),
        files: Files | None = None,
        workspace: Workspace | None = None,
    ) -> None:
        self.main_path = main_path
        self.search_paths = list(search_paths)
        self.files = files or Files()
        self.workspace = workspace or Workspace()
        self.main_folder = os.path.dirname(os.path.abspath(main_path))
        self.found: dict[str, str] = {}
        """The absolute path of each module that has been found."""
        self.unsearched: list[str] = []
        """The folders that proved too large to search."""
        self._answers: dict[str, list[str]] = {}
        self._sources: dict[str, Source] = {}
        self._paths: dict[Source, str] = {}
        self._module_maps: dict[str, dict[str, str]] = {}
        self._options_files: dict[str, OptionsFile | None] = {}
        self._options: dict[tuple[str, Source], list[BuildOptions]] = {}
        self._declarations: dict[tuple[bool, tuple[str, ...]], dict[str, list[str]]] = {}

    def renewed(self) -> ModuleFinder:
        """For the same program as it is now on disk."""
        return ModuleFinder(self.main_path, self.search_paths, workspace=self.workspace)

    def for_importer(self, path: str) -> ModuleFinder:
        """For another main file, which sees this program's modules as they were read."""
        finder = ModuleFinder(path, [self.main_folder, *self.search_paths], None, self.workspace)
        main = {declared_module(self.read(self.main_path)): [self.main_path]}
        finder._answers, finder._paths = main | self._answers, dict(self._paths)
        finder._sources = dict(self._sources)
        return finder

    def read(self, path: str) -> Source:
        """Raises `SourceError`."""
        if path not in self._sources:
            source = self._sources[path] = self.files.read(path)
            self._paths[source] = os.path.abspath(path)
        return self._sources[path]

    def path_of(self, source: Source) -> str:
        """The absolute path by which it was read. Its own may be relative, or name a revision."""
        return self._paths.get(source) or os.path.abspath(source.path)

    def paths_read(self) -> list[str]:
        return list(self._paths.values())

    def read_beside(self, source: Source, name: str) -> Source:
        """A file that a module names, such as a fact table. Raises `SourceError`."""
        path = os.path.normpath(os.path.join(os.path.dirname(self.path_of(source)), name))
        return self.read(self._as_shown(path))

    def find(self, name: str, importer: Source | None = None) -> list[str]:
        """The user's files that hold a module: none if it is the library's or is nowhere."""
        if name in self._answers:
            return self._answers[name]
        paths = self._find(name, importer)
        if len(paths) == 1:
            self._answers[name], self.found[name] = paths, os.path.abspath(paths[0])
        elif not paths and self._is_the_librarys(name):
            self._answers[name] = []
        return paths

    def _find(self, name: str, importer: Source | None) -> list[str]:
        found = self._in_named_folders(name)
        return found if found or self._is_the_librarys(name) else self._search(name, importer)

    def misnamed_file(self, name: str) -> Source | None:
        """A file that is named after a module, but holds another."""
        with suppress(SourceError):
            return next(map(self.read, self._files_named_after(name, self._named_folders)), None)
        return None

    def passed_over(self, name: str) -> str | None:
        """A module of the project that the library's was preferred to, unless it is a mere copy."""
        paths = self._search(name, None)
        return next((p for p in paths if not self._is_standard_library(os.path.dirname(p))), None)

    def module_names(self) -> list[str]:
        """Those of the user's that could be imported."""
        places = [self._declared_in(self._named_folders), self._declared_under(self.all_roots)]
        return [name for declared in places for name in declared if name]

    @cached_property
    def roots(self) -> list[str]:
        """The folders of this program's own project, the narrowest first."""
        around = [each for each in self.workspace.folders if is_within(self.main_folder, each)]
        roots = [*around, *project_folders(self.main_folder)]
        return sorted(dict.fromkeys(roots), key=len, reverse=True)

    @property
    def all_roots(self) -> list[str]:
        return list(dict.fromkeys([*self.roots, *self.workspace.folders]))

    def _in_named_folders(self, name: str) -> list[str]:
        return self._first_holding(name, self._files_named_after(name, self._named_folders))

    def _is_the_librarys(self, name: str) -> bool:
        top = name.partition(".")[0]
        return is_library_module(name) or (
            is_library_module(top) and not self._in_named_folders(top)
        )

    def _search(self, name: str, importer: Source | None) -> list[str]:
        folders = self._folders_around(importer) if importer else []
        found = self._first_holding(name, self._files_named_after(name, folders))
        found = found or self._declared_in([*self._named_folders, *folders]).get(name, [])
        for roots in (*([root] for root in self.roots), self.all_roots):
            found = found or [
                path
                for path in self._declared_under(roots).get(name, [])
                if not self.workspace.is_of_reference(path, self.main_folder)
            ]
        # A link to a file is that same file.
        distinct = {os.path.realpath(path): path for path in reversed(found)}
        return [self._as_shown(path) for path in reversed(distinct.values())]

    def _first_holding(self, name: str, paths: Iterable[str]) -> list[str]:
        """A file that cannot be read, or declares nothing, is taken so that its error is shown."""
        for path in paths:
            try:
                declared = declared_module(self.read(path))
            except SourceError:
                return [path]
            if name == (declared or os.path.basename(path).removesuffix(".m")):
                return [path]
        return []

    def _files_named_after(self, name: str, folders: Sequence[str]) -> Iterator[str]:
        parts = name.split(".")
        file_names = [f"{'.'.join(parts[start:])}.m" for start in range(len(parts))]
        for folder in folders:
            mapped = self._module_map(folder).get(name)
            paths = [os.path.normpath(os.path.join(folder, mapped))] if mapped else []
            if folder not in self._only_mapped:
                paths += (os.path.join(folder, file_name) for file_name in file_names)
            yield from filter(self.files.is_file, paths)

    @cached_property
    def _named_folders(self) -> list[str]:
        given = [os.path.dirname(self.main_path), *self.search_paths]
        given = [each for each in given if not is_in_library(os.path.join(each, "module.m"))]
        return [*given, *self._only_mapped, *self._folders_of_options(self.read(self.main_path))]

    @cached_property
    def _only_mapped(self) -> list[str]:
        """The folders above the main file that count only for their `Mercury.modules`."""
        above = map(self._as_shown, self._up_to_the_root(self.main_folder)[1:])
        return [each for each in above if self._module_map(each) and each not in self.search_paths]

    def _folders_around(self, source: Source) -> list[str]:
        folder = self._as_shown(os.path.dirname(self.path_of(source)))
        return [folder, *self._folders_of_options(source)]

    def _folders_of_options(self, source: Source) -> list[str]:
        """A build names the standard library's folder too, for which mdd has its own."""
        return [
            self._as_shown(folder)
            for options in self._build_options(declared_module(source), source)
            for folder in options.search_folders
            if not self._is_standard_library(folder)
        ]

    def _is_standard_library(self, folder: str) -> bool:
        return self.files.is_file(os.path.join(folder, _ONLY_IN_A_STANDARD_LIBRARY))

    def _declared_in(self, folders: Sequence[str]) -> dict[str, list[str]]:
        listed = [each for each in folders if each not in self._only_mapped]
        paths = (os.path.join(f, name) for f in listed for name in self.files.listing(f).sources)
        return self._index((False, tuple(listed)), paths)

    def _declared_under(self, roots: Sequence[str]) -> dict[str, list[str]]:
        return self._index((True, tuple(roots)), self.files.sources_under(roots))

    def _index(
        self, key: tuple[bool, tuple[str, ...]], paths: Iterable[str]
    ) -> dict[str, list[str]]:
        """The files that declare each module."""
        if key not in self._declarations:
            index = self._declarations[key] = {}
            try:
                for path, name in self.files.declared_modules(list(paths)).items():
                    index.setdefault(name, []).append(path)
            except TooManyFolders as error:
                self.unsearched.append(str(error))
        return self._declarations[key]

    def _module_map(self, folder: str) -> dict[str, str]:
        """The files that `mmc -f` recorded for modules."""
        if folder not in self._module_maps:
            path, lines = os.path.join(folder, MODULE_MAP), []
            with suppress(SourceError):
                lines = self.read(path).text.split("\n") if self.files.is_file(path) else []
            rows = (line.strip().split(None, 1) for line in lines)
            self._module_maps[folder] = {row[0]: row[1] for row in rows if len(row) == 2}
        return self._module_maps[folder]

    def _up_to_the_root(self, folder: str) -> list[str]:
        first, *above = folder_and_ancestors(folder)
        return [first, *(each for each in above if any(is_within(each, r) for r in self.all_roots))]

    def _as_shown(self, path: str) -> str:
        """Relative to the current folder, if the main file was given that way."""
        with suppress(ValueError, OSError):
            if not os.path.isabs(self.main_path):
                shown = os.path.relpath(path or ".")
                return "" if shown == "." else shown
        return path

    def _options_file(self, folder: str) -> OptionsFile | None:
        """The nearest one, in this folder or above it."""
        if folder not in self._options_files:
            path = os.path.join(folder, OPTIONS_FILE)
            if self.files.is_file(path):
                self._options_files[folder] = OptionsFile(self._as_shown(path), self.files)
            else:
                above = self._up_to_the_root(folder)[1:]
                self._options_files[folder] = self._options_file(above[0]) if above else None
        return self._options_files[folder]

    def _build_options(self, module: str, source: Source) -> list[BuildOptions]:
        """A module may be built in its own folder or with the main file, so both count."""
        folders = (os.path.dirname(self.path_of(source)), self.main_folder)
        files = [file for file in dict.fromkeys(map(self._options_file, folders)) if file]
        if not files:
            return []
        from mdd.mercury.project.build_options import BuildOptions

        if (module, source) not in self._options:
            modules = list(dict.fromkeys([module, declared_module(self.read(self.main_path))]))
            self._options[module, source] = [BuildOptions(f, modules, self.files) for f in files]
        return self._options[module, source]

    def warnings(self) -> list[Diagnostic]:
        """What was left out of the build files that have been read."""
        files = dict.fromkeys(filter(None, self._options_files.values()))
        return [warning for file in files for warning in file.warnings]

    def trace_flags(self, module: str, source: Source) -> list[str]:
        return [flag for each in self._build_options(module, source) for flag in each.trace_flags]

    def c_options(self, module: str, source: Source) -> COptions:
        from mdd.mercury.project.build_options import COptions

        options = self._build_options(module, source)
        beside = self.files.on_disk(os.path.dirname(self.path_of(source)))
        return COptions(
            (*(f"-I{each}" for each in beside), *(f for o in options for f in o.compile_flags)),
            tuple(flag for each in options for flag in each.link_flags),
            tuple(dict.fromkeys(path for each in options for path in each.objects)),
            tuple(place for root in self.all_roots for place in self.files.on_disk(root)),
        )
