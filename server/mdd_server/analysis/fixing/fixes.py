"""Which edits to offer for a diagnostic. Each is tried first, and must do what it says."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Diagnostic, Severity, Span
from mdd.mercury.semantics.cures import AddArms, AddImport, DeclareDeterminism, Respell
from mdd_server.analysis.changes import Change
from mdd_server.analysis.files import identity
from mdd_server.analysis.fixing.arms import STUB_MODULE, arms_added
from mdd_server.analysis.fixing.imports import import_added
from mdd_server.analysis.fixing.words import determinism_declared, respelt
from mdd_server.analysis.project import Project
from mdd_server.analysis.references import possible_users
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.analysis.trials import Trial


@dataclass(frozen=True, slots=True)
class QuickFix:
    title: str
    changes: list[Change]
    may_uncover_errors: bool = False
    """While a name has no meaning, the code around it is not checked in full."""
    export: Export | None = None


@dataclass(frozen=True, slots=True)
class Export:
    """A name whose declaration a fix changes for other modules too."""

    module: str
    name: str


def fixes_for(
    project: Project, scratch: Project, fault: Diagnostic, all_faults: list[Diagnostic]
) -> Generator[None, None, list[QuickFix]]:
    """The best first. `all_faults` are those of the file as it is."""
    with headroom():
        choices = list(_choices(project.snapshot(fault.span.source.path), fault))
    fixes = []
    for choice in choices:
        for fix in (each for each in choice if each.changes):
            trial = Trial(project, scratch, fix.changes)
            is_cure = yield from _mends_its_file(trial, fix, fault, all_faults)
            if is_cure and (yield from _spares_other_files(project, trial, fix, fault.span)):
                fixes.append(fix)
                break
    return fixes


def _choices(snapshot: Snapshot, fault: Diagnostic) -> Iterator[list[QuickFix]]:
    """Of each list, only the first that works is offered."""
    if switches := [cure for cure in fault.cures if isinstance(cure, AddArms)]:
        changes = [change for cure in switches for change in arms_added(snapshot, cure)]
        changes += import_added(snapshot, STUB_MODULE, fault.span.start) if changes else ()
        count = sum(len(cure.missing) for cure in switches)
        yield [QuickFix(f"Add the missing case{'s' * (count > 1)}", changes)]
    for cure in fault.cures:
        match cure:
            case AddImport(module):
                changes = import_added(snapshot, module, fault.span.start)
                yield [QuickFix(f"Import `{module}`", changes, may_uncover_errors=True)]
            case Respell(written, meant):
                title = f"Change `{written}` to `{meant}`"
                yield [QuickFix(title, respelt(fault.span, cure), may_uncover_errors=True)]
            case DeclareDeterminism(declaration, determinisms, exported_name):
                module = snapshot.module_at(declaration.start).name
                is_here = declaration.source.path == snapshot.source.path
                yield [
                    QuickFix(
                        f"Declare it `{each.value}`",
                        [determinism_declared(declaration, each)],
                        export=Export(module, exported_name) if exported_name else None,
                    )
                    for each in (determinisms if is_here else ())
                ]


def _mends_its_file(
    trial: Trial, fix: QuickFix, fault: Diagnostic, before: list[Diagnostic]
) -> Generator[None, None, bool]:
    after = yield from trial.diagnostics(fault.span.source.path)
    place = trial.files.moved(fault.span)
    others = [each for each in before if each is not fault]
    new = trial.unlike(after, others)
    if any(
        each.code == fault.code and each.cures == fault.cures and each.span.overlaps(place)
        for each in after
    ):
        return False
    errors = [each for each in new if each.severity is Severity.ERROR]
    if not fix.may_uncover_errors:
        return not errors
    return not any(_is_doing_of_fix(each, place) for each in errors)


def _is_doing_of_fix(error: Diagnostic, place: Span) -> bool:
    """One call may want two imports, and then the second is no fault of the first."""
    wants_import = any(isinstance(cure, AddImport) for cure in error.cures)
    return error.code.startswith("ambiguous") or (error.span.overlaps(place) and not wants_import)


def _spares_other_files(
    project: Project, trial: Trial, fix: QuickFix, place: Span
) -> Generator[None, None, bool]:
    if export := fix.export:
        for source in possible_users(project, place.source, export.module, export.name):
            is_other = identity(source.path) != identity(place.source.path)
            if is_other and (yield from trial.new_errors(source.path)):
                return False
    return True
