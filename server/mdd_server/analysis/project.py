"""The user's Mercury files, from buffers and from disk, and the programs loaded from them.

Each file is the main file of a program of its own. All of this belongs to the worker's thread,
but for `setting` and `has_changed_on_disk`.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Source, SourceError
from mdd.mercury.project.files import TooManyFolders, declared_module
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.editing.checking import CheckResult, FileCheck
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.semantics.loading.outline import FileOutline
from mdd.mercury.semantics.loading.stored_outlines import OutlineReader
from mdd.mercury.semantics.program import Program
from mdd_server.analysis.files import EditorFiles, identity, is_under
from mdd_server.analysis.snapshot import Snapshot

_WAY_TO_ADD_A_FOLDER = "in the setting `mdd.searchPaths`"


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """What the editor has said. It is replaced whole, also when a file changes on disk."""

    buffers: Mapping[str, Source] = field(default_factory=dict)
    """By the identity of their paths."""
    folders: tuple[str, ...] = ()
    search_paths: tuple[str, ...] = ()

    def search_paths_for(self, path: str) -> list[str]:
        """A relative one starts from the file's own workspace folder, or else from the first."""
        own = sorted((each for each in self.folders if is_under(path, each)), key=len)
        base = [*own[-1:], *self.folders, ""][0]
        return [os.path.abspath(os.path.join(base, each)) for each in self.search_paths]


class Project:
    def __init__(self) -> None:
        self.setting = Setting()
        self._files = EditorFiles(lambda: self.setting.buffers)
        self._drafts: dict[str, Draft] = {}
        self._closed: dict[str, FileOutline] = {}
        self._verdicts: dict[str, CheckResult] = {}
        self._snapshots: dict[str, Snapshot] = {}
        self._snapshots_setting = self.setting

    def check(self, path: str) -> Generator[None, None, CheckResult]:
        """Requests get the program only afterwards, since they would add to its diagnostics."""
        snapshots = self._current_snapshots()
        program, drafts = self._load(path)
        steps = FileCheck(program, drafts).run(self._verdicts.get(path))
        verdict = self._verdicts[path] = yield from steps
        snapshots[path] = Snapshot(program, drafts)
        return verdict

    def snapshot(self, path: str) -> Snapshot:
        """Raises `SourceError`."""
        snapshots = self._current_snapshots()
        if known := snapshots.get(path):
            return known
        snapshot = Snapshot(*self._load(path))
        if identity(path) in self.setting.buffers:
            snapshots[path] = snapshot
        return snapshot

    def _current_snapshots(self) -> dict[str, Snapshot]:
        if self._snapshots_setting is not (setting := self.setting):
            self._snapshots, self._snapshots_setting = {}, setting
        return self._snapshots

    def forget(self, path: str) -> None:
        self._verdicts.pop(path, None)
        self._drafts.pop(identity(path), None)

    def draft(self, path: str) -> Draft:
        """Raises `SourceError`."""
        source, known = self._files.read(path), self._drafts.get(identity(path))
        with headroom():
            draft = known.revised(source) if known else Draft.read(source)
        self._drafts[identity(path)] = draft
        return draft

    def has_read(self, path: str) -> bool:
        return any(
            identity(path) in each for each in (self.setting.buffers, self._drafts, self._closed)
        )

    def closed_outline(
        self, source: Source, read: Callable[[Source], FileOutline]
    ) -> FileOutline | None:
        """That of a file that nobody is editing and has no errors, which needs no draft."""
        key = identity(source.path)
        if key in self.setting.buffers or key in self._drafts:
            return None
        if key not in self._closed or self._closed[key].source.text != source.text:
            self._closed[key] = read(source)
            for outline in self._closed[key].modules:
                outline.items.clear()
        return None if self._closed[key].errors else self._closed[key]

    def sources(self, beside: str | None = None) -> Iterator[Source]:
        """The open files, and the Mercury files of the workspace and the search paths."""
        setting = self.setting
        paths = [source.path for source in setting.buffers.values()]
        if beside is not None and os.path.isdir(folder := os.path.dirname(beside)):
            paths += (os.path.join(folder, n) for n in os.listdir(folder) if n.endswith(".m"))
        with suppress(TooManyFolders):
            paths += self._files.sources_under(
                [*setting.folders, *setting.search_paths_for(beside or "")]
            )
        for path in {identity(path): path for path in paths}.values():
            try:
                source = self._files.read(path)
            except SourceError:
                continue
            if identity(path) in setting.buffers or declared_module(source):
                yield source

    def has_changed_on_disk(self) -> bool:
        return self._files.have_changed()

    def _load(self, path: str) -> tuple[Program, dict[str, Draft]]:
        setting, outlines = self.setting, _DraftReader(self, path)
        workspace = Workspace(setting.folders, _WAY_TO_ADD_A_FOLDER)
        finder = ModuleFinder(path, setting.search_paths_for(path), self._files, workspace)
        return Program(finder, outlines), outlines.drafts


class _DraftReader(OutlineReader):
    def __init__(self, project: Project, main_path: str) -> None:
        super().__init__()
        self._project = project
        self._main_path = identity(main_path)
        self.drafts: dict[str, Draft] = {}

    def outline(self, source: Source) -> FileOutline:
        if identity(source.path) != self._main_path and (
            closed := self._project.closed_outline(source, super().outline)
        ):
            return closed
        draft = self._project.draft(source.path)
        return self.drafts.setdefault(draft.source.path, draft).file

    def prepare(self, sources: Iterable[Source]) -> None:
        super().prepare(each for each in sources if not self._project.has_read(each.path))
