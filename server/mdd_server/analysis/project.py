"""The user's Mercury files, from buffers and from disk, and the programs loaded from them.

Each file is the main file of a program of its own. All of this belongs to the worker's thread,
but for `setting` and `has_changed_on_disk`.
"""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Source, SourceError, read_source
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.semantics.editing.checking import CheckResult, FileCheck
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.semantics.loading.outline import FileOutline
from mdd.mercury.semantics.program import Program
from mdd_server.analysis.files import Stamp, identity, mercury_files, module_name, stamp_of
from mdd_server.analysis.snapshot import Snapshot


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """What the editor has said. It is replaced whole, also when a file changes on disk."""

    buffers: Mapping[str, Source] = field(default_factory=dict)
    """By the identity of their paths."""
    folders: tuple[str, ...] = ()
    search_paths: tuple[str, ...] = ()


class _Stored(NamedTuple):
    stamp: Stamp | None
    source: Source


class Project:
    def __init__(self) -> None:
        self.setting = Setting()
        self._on_disk: dict[str, _Stored] = {}
        self._watched: dict[str, Stamp | None] = {}
        self._drafts: dict[str, Draft] = {}
        self._verdicts: dict[str, CheckResult] = {}
        self._snapshots: dict[str, Snapshot] = {}
        self._snapshots_setting = self.setting

    def check(self, path: str) -> Generator[None, None, CheckResult]:
        """Requests get the program only afterwards, since they would add to its diagnostics."""
        snapshots = self._current_snapshots()
        program, drafts = self._load(path)
        steps = FileCheck(program, drafts.__getitem__).run(self._verdicts.get(path))
        verdict = self._verdicts[path] = yield from steps
        snapshots.setdefault(path, Snapshot(program, drafts))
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
        source, known = self._source(path), self._drafts.get(identity(path))
        with headroom():
            draft = known.revised(source) if known else Draft.read(source)
        self._drafts[identity(path)] = draft
        return draft

    def sources(self, beside: str | None = None) -> Iterator[Source]:
        """The open files, and the Mercury files of the workspace and the search paths."""
        setting = self.setting
        paths = [source.path for source in setting.buffers.values()]
        if beside is not None and os.path.isdir(folder := os.path.dirname(beside)):
            paths += (os.path.join(folder, n) for n in os.listdir(folder) if n.endswith(".m"))
        paths += mercury_files([*setting.folders, *setting.search_paths])
        for path in {identity(path): path for path in paths}.values():
            try:
                source = self._source(path)
            except SourceError:
                continue
            if identity(path) in setting.buffers or module_name(source):
                yield source

    def has_changed_on_disk(self) -> bool:
        """Whether a file or folder that loading looked at has changed since the last call."""
        stamps = {path: (old, stamp_of(path)) for path, old in self._watched.copy().items()}
        changed = {path: new for path, (old, new) in stamps.items() if new != old}
        self._watched.update(changed)
        return bool(changed)

    def _source(self, path: str) -> Source:
        if buffer := self.setting.buffers.get(identity(path)):
            return buffer
        stamp, stored = stamp_of(path), self._on_disk.get(path)
        if stored is None or stored.stamp != stamp:
            stored = self._on_disk[path] = _Stored(stamp, read_source(path))
        return stored.source

    def _load(self, path: str) -> tuple[Program, dict[str, Draft]]:
        folders = [os.path.dirname(path), *self.setting.search_paths]
        for folder in folders:
            self._watched.setdefault(folder, stamp_of(folder))
        finder = _DraftFinder(folders, self)
        with headroom():
            program = Program(path, finder)
        for read in finder.drafts:
            self._watched.setdefault(read, stamp_of(read))
        return program, finder.drafts


class _DraftFinder(ModuleFinder):
    def __init__(self, folders: list[str], project: Project) -> None:
        super().__init__(folders, {s.path: s.text for s in project.setting.buffers.values()})
        self._project = project
        self.drafts: dict[str, Draft] = {}

    def read(self, path: str) -> FileOutline:
        draft = self._project.draft(path)
        return self.drafts.setdefault(draft.source.path, draft).file
