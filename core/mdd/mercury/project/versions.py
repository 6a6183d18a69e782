"""Finds the modules of another version of a program: in a folder, or at a git revision.

Every module that the version has is taken from it, wherever it lies there. Only what it lacks,
such as a generated module, is borrowed from the program as it is today.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mdd.base.source import Source
from mdd.mercury.project.files import Files, Listing, TooManyFolders, declared_module, is_within
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.options_file import OptionsFile
from mdd.mercury.project.repository import Commit, Repository, RepositoryError
from mdd.mercury.project.revision_files import RevisionFiles
from mdd.mercury.project.workspace import project_folders

GIT = "git:"


def finder_of_version(today: ModuleFinder, name: str) -> VersionFinder:
    """`name` is a file, a folder or `git:REVISION`. Raises `RepositoryError`."""
    if name.startswith(GIT):
        return _RevisionFinder(today, name.removeprefix(GIT))
    return _FolderFinder(today, name)


def earlier_revision(today: ModuleFinder, tried: str = f"{GIT}HEAD") -> Commit | None:
    """The latest commit before the reference `tried` in which the program's sources differ from
    those of `tried`. None if there is none, or if `tried` is no revision."""
    with suppress(RepositoryError):
        repository = Repository.around(today.main_folder) if tried.startswith(GIT) else None
        if repository and (commit := repository.object_named(tried.removeprefix(GIT), "commit")):
            files = map(os.path.realpath, today.paths_read())
            paths = [path for path in files if is_within(path, repository.top)]
            return repository.before_last_change(commit, paths) if paths else None
    return None


class VersionFinder(ModuleFinder):
    def __init__(
        self, today: ModuleFinder, main_path: str, search_paths: Iterable[str], files: Files
    ) -> None:
        super().__init__(main_path, search_paths, files, replace(today.workspace, reference=None))
        self._today = today
        self.borrowed: list[str] = []
        """The modules that were taken from today's program, for want of this version's own."""

    def _find(self, name: str, importer: Source | None) -> list[str]:
        if found := self._in_named_folders(name):
            return found
        known = self._today.found.get(name)
        if known is None and self._is_the_librarys(name):
            return []
        places = filter(self.files.is_file, [self._counterpart(known)] if known else [])
        if found := self._first_holding(name, places) or self._search(name, importer):
            return found
        found = [known] if known else self._today.renewed().find(name)
        if not found or (self._is_the_librarys(name) and self._is_newer(found[0])):
            return []
        self.borrowed.append(name)
        return [self._as_shown(path) for path in found]

    def _counterpart(self, path: str) -> str:
        """Where this version would have one of today's files, if nothing has moved."""
        return path

    def _is_newer(self, path: str) -> bool:
        """Whether this version is known to have done without one of today's files."""
        return False


class _RevisionFinder(VersionFinder):
    def __init__(self, today: ModuleFinder, revision: str) -> None:
        repository = Repository.around(today.main_folder)
        if repository is None:
            raise RepositoryError(f"{today.main_path} is not in a git repository")
        tree = repository.object_named(revision, "tree")
        if tree is None:
            raise RepositoryError(f"git knows no revision `{revision}'")
        self._repository = repository
        files = RevisionFiles(repository, tree, f"{GIT}{revision}")
        main: str | None = today.main_path
        if not files.is_file(today.main_path):
            # A file that is still there has not moved: it is another program of the same name.
            main = _moved_main_file(today, files, repository.top)
            main = None if main and os.path.exists(main) else main
        if main is None and not any(map(files.tracks, today.found.values())):
            raise RepositoryError(f"the revision `{revision}' has no {today.main_path}")
        super().__init__(today, main or today.main_path, today.search_paths, files)
        if main is None:
            self.borrowed.append(declared_module(today.read(today.main_path)))

    def _is_newer(self, path: str) -> bool:
        return self._repository.tracks_now(os.path.realpath(path))


class _FolderFinder(VersionFinder):
    def __init__(self, today: ModuleFinder, name: str) -> None:
        main = _main_file_in(name, today) if os.path.isdir(name) else name
        self._given = os.path.abspath(name if os.path.isdir(name) else os.path.dirname(name))
        self._mirror = _MirrorFiles(today, os.path.dirname(os.path.abspath(main)))
        search_paths = [self._mirror.counterpart(os.path.abspath(p)) for p in today.search_paths]
        super().__init__(today, main, search_paths, self._mirror)

    @cached_property
    def roots(self) -> list[str]:
        """Only those that today's program is not in, since they may hold yet other versions."""
        around = dict.fromkeys([self._given, *project_folders(self.main_folder)])
        roots = [each for each in around if not is_within(self._today.main_folder, each)]
        return sorted(roots, key=len, reverse=True)

    @property
    def all_roots(self) -> list[str]:
        return self.roots

    def _counterpart(self, path: str) -> str:
        return self._as_shown(self._mirror.counterpart(path))

    def _options_file(self, folder: str) -> OptionsFile | None:
        return super()._options_file(folder) or self._today._options_file(self._today.main_folder)


class _MirrorFiles(Files):
    """The disk without today's modules, where an old folder mirrors one of today's."""

    def __init__(self, today: ModuleFinder, main_folder: str) -> None:
        super().__init__()
        new, old = Path(today.main_folder), Path(main_folder)
        while new != old and new.name and new.name == old.name:
            new, old = new.parent, old.parent
        self._new, self._old = str(new), str(old)
        self._hidden = set() if new == old else set(map(os.path.realpath, today.found.values()))

    def counterpart(self, path: str) -> str:
        return _moved(path, self._new, self._old)

    def is_file(self, path: str) -> bool:
        return super().is_file(path) and os.path.realpath(path) not in self._hidden

    def listing(self, folder: str) -> Listing:
        sources, folders = super().listing(folder)
        return Listing([n for n in sources if self.is_file(os.path.join(folder, n))], folders)

    def on_disk(self, path: str) -> list[str]:
        around = [folder for folder in (self._old, self._new) if is_within(path, folder)]
        if max(around, key=len, default=None) == self._old:
            return list(dict.fromkeys([path, _moved(path, self._old, self._new)]))
        return list(dict.fromkeys([self.counterpart(path), path]))


def _moved(path: str, folder: str, to: str) -> str:
    return str(Path(to, os.path.relpath(path, folder))) if is_within(path, folder) else path


def _main_file_in(folder: str, today: ModuleFinder) -> str:
    """The folder may stand for the main file's own, or for any above it."""
    parts = (*Path(today.main_folder).parts[1:], os.path.basename(today.main_path))
    places = [os.path.join(folder, *parts[-count:]) for count in range(1, len(parts) + 1)]
    found = next(filter(os.path.isfile, places), None)
    return found or _moved_main_file(today, Files(), folder) or places[0]


def _moved_main_file(today: ModuleFinder, files: Files, root: str) -> str | None:
    name = declared_module(today.read(today.main_path))
    with suppress(TooManyFolders):
        declared = files.declared_modules(files.sources_under([root]))
        if len(moved := [path for path in declared if declared[path] == name]) == 1:
            return moved[0]
    return None
