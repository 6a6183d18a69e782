"""Checks the files of a program that have no stored result."""

from __future__ import annotations

import gc
from collections.abc import Iterable
from functools import cached_property

from mdd.base.cpython.headroom import headroom
from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.semantics.declaring.checks import resolve_declarations
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.namesakes import namesake_warnings
from mdd.mercury.semantics.incremental.keys import modules_by_file, result_keys
from mdd.mercury.semantics.incremental.results import Remark, ResultStore
from mdd.mercury.semantics.loading.outline import FileOutline
from mdd.mercury.semantics.program import Program

WORTH_A_WORKER = 300_000
"""So many characters take about a second to check."""


@headroom()
def diagnostics_of(program: Program) -> list[Diagnostic]:
    """What `program.check()` would give, with `namesake_warnings`. It must be newly loaded."""
    if not program.is_whole or program.main_module.in_library:
        return program.check()
    store = ResultStore([program.finder.main_folder, *program.finder.roots][-1])
    keys, checks = result_keys(program), _FileChecks(program)
    stored = {file: store.get(key) for file, key in keys.items()}
    known = {file: remarks for file, remarks in stored.items() if remarks is not None}
    faulty: set[str] = set()
    for file, outcome in _check_in_workers(program, [f for f in checks.files if f not in known]):
        faulty |= outcome.faulty_modules
        if outcome.remarks is not None:
            known[file] = outcome.remarks
            store.put(keys.get(file), outcome.remarks)
    program.check([program.module(name) for name in sorted(faulty)])
    if not _faulty_modules(program):
        for file, outcome in checks.outcomes([f for f in checks.files if f not in known]):
            store.put(keys.get(file), outcome.remarks)
    store.save()
    for file, remarks in () if _faulty_modules(program) else known.items():
        for remark in remarks:
            program.report(remark.on(file.source))
    for warning in namesake_warnings(program, program.diagnostics()):
        program.report(warning)
    return program.check(modules=())


@immutable
class _Outcome:
    """There are no `remarks` if they would not stand without the other files' checks."""

    remarks: list[Remark] | None
    faulty_modules: frozenset[str]
    """Those whose declarations have errors that keep every clause from being checked."""


class _FileChecks:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.files = modules_by_file(program)
        self._inferring: set[Module] = set()
        self._sources = {file.source for file in self.files}
        errors = (error for file in self.files for error in file.errors)
        self._of_loading = {*program.diagnostics(), *program.finder.warnings(), *errors}

    def outcomes(self, files: list[FileOutline]) -> Iterable[tuple[FileOutline, _Outcome]]:
        modules = [module for file in files for module in self.files[file]]
        with headroom():
            for module in modules:
                resolve_declarations(module)
            ancestry = {each for m in modules for each in m.lineage if not each.in_library}
            self._inferring.update(filter(_leaves_something_to_infer, ancestry))
        self.program.check(modules)
        found = [each for each in self.program.diagnostics() if each not in self._of_loading]
        faulty = _faulty_modules(self.program)
        is_settled = not faulty and all(each.span.source in self._sources for each in found)
        for file in files:
            remarks = [Remark.of(each) for each in found if each.span.source is file.source]
            infers = any(self._inferring.intersection(m.lineage) for m in self.files[file])
            stands = is_settled and not file.errors and not infers
            yield file, _Outcome(remarks if stands else None, faulty)


def _faulty_modules(program: Program) -> frozenset[str]:
    return frozenset(each.name for each in program.user_modules if each.has_faulty_declarations)


def _leaves_something_to_infer(module: Module) -> bool:
    """Only a check supplies such types, and it numbers such modes in its own order."""
    return not all(predicate.modes and predicate.signature for predicate in module.predicates)


def _check_in_workers(
    program: Program, files: list[FileOutline]
) -> Iterable[tuple[FileOutline, _Outcome]]:
    """None at all if there is too little to do."""
    sizes = [len(file.source.text) for file in files]
    most = min(len(files), sum(sizes) // WORTH_A_WORKER)
    if most >= 2:
        from mdd.base.workers import Workers

        by_name = {file.modules[0].name: file for file in files}
        workers = Workers(_CheckingJob(program.finder), most)
        for name, outcome in workers.results("Checking the program", list(by_name), sizes):
            yield by_name[name], outcome


class _CheckingJob:
    """A worker loads the program for itself, and keeps its declarations but no checked clause."""

    def __init__(self, finder: ModuleFinder) -> None:
        self._finder = finder

    @cached_property
    def _checks(self) -> _FileChecks:
        gc.disable()
        checks = _FileChecks(Program(self._finder))
        gc.freeze()
        return checks

    def __call__(self, module: str) -> _Outcome:
        program = self._checks.program
        [(_, outcome)] = self._checks.outcomes([program.module(module).file])
        program.forget_checked_clauses()
        gc.collect()
        gc.freeze()
        return outcome
