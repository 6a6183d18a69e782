"""Trying an edit before it is offered: the files are checked as they would be after it."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import TypeVar, cast

from mdd.base.source import Diagnostic, Severity
from mdd_server.analysis.changes import Change, ChangedFiles
from mdd_server.analysis.files import identity
from mdd_server.analysis.project import Project

Result = TypeVar("Result")


class Trial:
    """`scratch` is a project that is used for trials alone, and keeps what they have read."""

    def __init__(self, project: Project, scratch: Project, changes: Iterable[Change]) -> None:
        self.files = ChangedFiles(changes)
        self._project = project
        self._scratch = scratch
        setting = project.setting
        self._setting = replace(setting, buffers={**setting.buffers, **self.files.sources})

    def project(self) -> Project:
        """The edited project. Another trial may take it over at the next step."""
        self._scratch.setting = self._setting
        return self._scratch

    def diagnostics(self, path: str) -> Generator[None, None, list[Diagnostic]]:
        return (yield from self.project().check(path)).diagnostics

    def new_errors(self, path: str) -> Generator[None, None, list[Diagnostic]]:
        """Those that the file has only after the edit."""
        errors = [d for d in (yield from self.diagnostics(path)) if d.severity is Severity.ERROR]
        if not errors:
            return []
        before = (yield from self._project.check(path)).diagnostics
        if identity(path) not in self._project.setting.buffers:
            self._project.forget(path)
        return self.unlike(errors, before)

    def unlike(self, after: list[Diagnostic], before: list[Diagnostic]) -> list[Diagnostic]:
        """Messages are not compared, since they have names and line numbers in them."""
        known = {(each.code, self.files.moved(each.span).start) for each in before}
        return [each for each in after if (each.code, each.span.start) not in known]

    def steps(self, job: Generator[None, None, Result]) -> Generator[None, None, Result]:
        """Do a job on the edited project, taking that back before each of its steps."""
        while True:
            self.project()
            try:
                next(job)
            except StopIteration as end:
                return cast(Result, end.value)
            yield
