"""The programs that a file is part of."""

from __future__ import annotations

from collections.abc import Generator

from mdd.base.source import Source, SourceError
from mdd.mercury.project.files import declared_module
from mdd.mercury.semantics.loading.outline import Namespace
from mdd_server.analysis.files import identity
from mdd_server.analysis.project import Project


def main_files(project: Project, path: str) -> Generator[None, None, list[str]]:
    """The file itself if it has a `main`, and otherwise those with one that load it."""
    try:
        if _has_main(project, path):
            return [path]
    except SourceError:
        return []
    found = []
    for source in (yield from _possible_importers(project, path)):
        if _has_main(project, source.path):
            modules = project.snapshot(source.path).program.user_modules
            if any(identity(module.source.path) == identity(path) for module in modules):
                found.append(source.path)
        yield
    return sorted(found)


def _has_main(project: Project, path: str) -> bool:
    return project.draft(path).file.modules[0].has(Namespace.PREDICATE, "main", exported_only=True)


def _possible_importers(project: Project, path: str) -> Generator[None, None, list[Source]]:
    """The files that name the module, those that name one of them, and so on."""
    others = [s for s in project.sources(beside=path) if identity(s.path) != identity(path)]
    reached = [project.draft(path).source]
    for source in reached:
        if name := declared_module(source).rpartition(".")[2]:
            importers = {each: None for each in others if name in each.text}
            reached += importers
            others = [each for each in others if each not in importers]
        yield
    return reached[1:]
