"""Checks one file after each edit, as far as its errors allow, in steps that can be abandoned.

Callers see only the declarations of a predicate that is declared in full. So after an edit to the
clauses of such a predicate, only it is checked again, with those that had something to report.
"""

from __future__ import annotations

import logging
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from mdd.base.cpython.headroom import headroom
from mdd.base.records import immutable
from mdd.base.source import Diagnostic, Severity, Span, first_of_each_cause
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.declaring.checks import check_declarations, resolve_declarations
from mdd.mercury.semantics.declaring.checks.predicates import check_predicate
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.namesakes import namesake_warnings
from mdd.mercury.semantics.editing.doubts import Doubts
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.program import Program
from mdd.mercury.syntax.items import ClauseItem, PredicateItem, ProcedureItem

_logger = logging.getLogger(__name__)


@immutable
class CheckResult:
    """What a check found in one file, and what the next check may take from it."""

    diagnostics: list[Diagnostic]
    checked: list[Predicate]
    surroundings: Mapping[str, object]
    revision: int
    doubts: Doubts
    inferred: frozenset[str]
    """The names of predicates whose types, modes or determinism come from their clauses."""
    unsettled: frozenset[str] | None
    """The names to check again after any edit; None if that is not enough."""


def is_declared_in_full(predicate: Predicate) -> bool:
    has_modes = bool(predicate.modes) and all(mode.determinism for mode in predicate.modes)
    return predicate.signature is not None and has_modes


def resolve_in_steps(module: Module) -> Iterator[None]:
    for name in module.outline.names(Namespace.PREDICATE):
        with headroom():
            module.predicates_named(name)
        yield


def surroundings_of(program: Program, drafts: Mapping[str, Draft]) -> dict[str, object]:
    """It is equal for two programs that declare the same things to their main files."""
    main = program.main_module
    ancestors = {module.file for module in main.lineage} - {main.file}
    surroundings: dict[str, object] = {}
    for module in program.user_modules:
        draft = None if module.file in ancestors else drafts.get(module.source.path)
        surroundings[module.source.path] = draft.declarations if draft else module.file
    return surroundings


class FileCheck:
    """`program` must be newly loaded, from `drafts`: those of its main file and of every
    file with errors, at least."""

    def __init__(self, program: Program, drafts: Mapping[str, Draft]) -> None:
        self._program = program
        self._drafts = drafts
        self._main = program.main_module
        self._draft = drafts[self._main.source.path]
        self._own = [m for m in program.user_modules if m.file is self._main.file]
        self._surroundings = surroundings_of(program, drafts)
        self._of_loading = set(program.diagnostics())
        self._checked: list[Predicate] = []

    def run(self, previous: CheckResult | None) -> Generator[None, None, CheckResult]:
        names = self._names_to_check_again(previous) if previous else None
        if previous is None or names is None:
            doubts = yield from self._check_declarations()
            predicates = [predicate for module in self._own for predicate in module.predicates]
            inferred = frozenset(p.symbol.name for p in predicates if not is_declared_in_full(p))
        else:
            doubts, inferred = previous.doubts, previous.inferred
            predicates = [p for name in sorted(names) for p in self._main.predicates_named(name)]
        current = replace(doubts, names=doubts.names | self._lost_without_declaration())
        for predicate in predicates:
            if not current.touch([predicate.span, *(clause.span for clause in predicate.clauses)]):
                self._check_predicate(predicate)
                yield
        found = [d for d in self._program.diagnostics() if d.span.source is self._main.source]
        shown = [*self._main.file.errors, *(d for d in found if not doubts.explain(d))]
        shown = [*first_of_each_cause(shown), *self._broken_imports()]
        shown += [*namesake_warnings(self._program, shown)]
        unsettled = self._unsettled(found, predicates, inferred)
        revision = self._draft.revision
        return CheckResult(
            shown, self._checked, self._surroundings, revision, doubts, inferred, unsettled
        )

    def _names_to_check_again(self, previous: CheckResult) -> set[str] | None:
        if previous.unsettled is None or previous.surroundings != self._surroundings:
            return None
        names = self._draft.names_edited_since(previous.revision) | previous.unsettled
        predicates = (p for name in names for p in self._main.predicates_named(name))
        is_local = not names & previous.inferred and all(map(is_declared_in_full, predicates))
        return names if is_local else None

    def _neighbours(self) -> list[Module]:
        """The user's modules whose declarations this file can use."""
        known = self._program.modules
        imported = (known.get(name) for module in self._own for name in module.scope.imports)
        modules = [*self._own, *self._main.lineage, *(m for m in imported if m)]
        return [m for m in dict.fromkeys(modules) if m in self._program.user_modules]

    def _check_declarations(self) -> Generator[None, None, Doubts]:
        modules = self._neighbours()
        doubts = Doubts(any_name_may_be_lost=self._main.loader.has_missing_modules)
        for module in modules:
            if draft := self._drafts.get(module.source.path):
                doubts.note_damage(draft)
            yield from resolve_in_steps(module)
            with self._surviving(module.outline.span):
                resolve_declarations(module)
            yield
        if not doubts.lost and not any(module.unresolved for module in modules):
            for module in modules:
                with self._surviving(module.outline.span):
                    check_declarations(module)
                yield
        doubts.spread(modules, [*self._own, *self._main.lineage])
        return doubts

    def _lost_without_declaration(self) -> set[str]:
        """Predicates that lost a clause, and of which their clauses are all that is known."""
        lost = set()
        for name in self._main.file.damaged_predicates:
            predicates = self._main.scope.predicates((), name)
            if not predicates or not all(map(is_declared_in_full, predicates)):
                lost.add(name)
        return lost

    def _check_predicate(self, predicate: Predicate) -> None:
        self._checked.append(predicate)
        with self._surviving(predicate.span):
            check_predicate(predicate, self._program.module(predicate.symbol.module))
            if predicate.needs_its_clauses:
                self._program.typed(predicate)
                self._program.mode_checker.check(predicate)

    def _broken_imports(self) -> Iterator[Diagnostic]:
        """Some errors here are held back while an imported file has syntax errors."""
        for imported in (each for module in self._own for each in module.outline.imports):
            module = self._program.modules.get(imported.module)
            if module and module.file is not self._main.file and module.file.errors:
                line = module.file.errors[0].span.line
                message = f"`{imported.module}` has a syntax error on line {line}"
                yield Diagnostic(imported.span, "faulty-import", message, Severity.WARNING)

    def _unsettled(
        self, found: list[Diagnostic], predicates: Iterable[Predicate], inferred: frozenset[str]
    ) -> frozenset[str] | None:
        checked = set(self._checked)
        names = {
            predicate.symbol.name
            for predicate in predicates
            if predicate.origin is CodeOrigin.CLAUSES
            and (predicate not in checked or not predicate.clauses or predicate.has_lost_clauses)
        }
        for diagnostic in found:
            if diagnostic not in self._of_loading:
                sentence = self._draft.sentence_at(diagnostic.span.start)
                item = self._draft.item(sentence) if sentence else None
                if not isinstance(item, ClauseItem | PredicateItem | ProcedureItem):
                    return None
                names.add(item.head.name)
        return None if names & inferred or len(self._own) > 1 else frozenset(names)

    @contextmanager
    def _surviving(self, span: Span) -> Iterator[None]:
        """A fault in a pass costs only the part that it was checking."""
        try:
            with headroom():
                yield
        except Exception as error:
            _logger.exception("checking failed at %s", span)
            message = f"this was not checked, because of a fault in mdd: {error!r}"
            self._program.report(Diagnostic(span, "internal-error", message, Severity.WARNING))
