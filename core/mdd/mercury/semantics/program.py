"""A whole program: its modules, and the passes that turn their predicates into procedures.

Everything is computed on demand and kept. `check` asks for all of the user's code; a predicate of
the library is checked only when something needs it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mdd.base.cpython.headroom import headroom
from mdd.base.records import immutable
from mdd.base.source import Diagnostic, Severity, first_of_each_cause
from mdd.mercury.project.files import Files
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.declarations import Clause, Predicate, TypeDefinition
from mdd.mercury.semantics.declaring.checks import check_declarations, resolve_declarations
from mdd.mercury.semantics.declaring.goal_scope import widened
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.errors import CheckError
from mdd.mercury.semantics.types import NamedType, Type
from mdd.mercury.syntax.reader import ReadError, read_term

if TYPE_CHECKING:
    from mdd.mercury.semantics.checked import Procedure, ProcedureHead
    from mdd.mercury.semantics.procedures import ModeChecker
    from mdd.mercury.semantics.typecheck import TypeChecker
    from mdd.mercury.semantics.typed import TypedPredicate

__all__ = ["CheckError", "Module", "Program"]


@immutable
class Revision:
    procedures: Mapping[ProcedureHead, Procedure]
    """By the heads of the predicate that it revises."""
    warnings: int


class Program(DeclaredProgram):
    @classmethod
    def load(
        cls,
        path: str | Path,
        search_paths: Iterable[str | Path] = (),
        overlay: Mapping[str, str] | None = None,
        workspace: Workspace | None = None,
    ) -> Program:
        """`overlay` gives the text of files, by path, in place of what is on disk.

        Raises `SourceError` only if the main file is unreadable.
        """
        return cls(ModuleFinder(str(path), map(str, search_paths), Files(overlay), workspace))

    @cached_property
    def type_checker(self) -> TypeChecker:
        from mdd.mercury.semantics.typecheck import TypeChecker

        return TypeChecker(self)

    @cached_property
    def mode_checker(self) -> ModeChecker:
        from mdd.mercury.semantics.procedures import ModeChecker

        return ModeChecker(self, self.typed)

    def base_of(self, definition: TypeDefinition) -> TypeDefinition:
        """The type that is no subtype or synonym, and whose values this one's are."""
        while isinstance(above := definition.supertype or definition.equivalent, NamedType):
            definition = self.type_definition(above.symbol)
        return definition

    def typed(self, predicate: Predicate) -> TypedPredicate:
        return self.type_checker.typed(predicate)

    def heads(self, predicate: Predicate) -> list[ProcedureHead]:
        return self.mode_checker.heads(predicate)

    def procedure(self, head: ProcedureHead) -> Procedure:
        """Raises `CheckError` if the procedure has errors."""
        return self.mode_checker.procedure(head)

    @headroom()
    def goal(
        self, text: str, given: Mapping[str, Type] | None = None, module: str | None = None
    ) -> Procedure:
        """A goal as a procedure whose inputs are the `given` variables. It may use modules that
        are not imported. Raises `CheckError`."""
        scope = (self.module(module) if module else self.main_module).scope
        while True:
            try:
                return self._goal_in(scope, text, given)
            except CheckError as error:
                if (wider := widened(scope, error.diagnostics)) is None:
                    raise
                scope = wider

    def _goal_in(
        self, scope: ModuleScope, text: str, given: Mapping[str, Type] | None
    ) -> Procedure:
        with self._own_diagnostics():
            typed = self.type_checker.typed_goal(read_term(text), given or {}, scope)
            self._raise_errors()
            procedure = self.mode_checker.goal_procedure(typed, len(given or {}))
            self._raise_errors()
            return procedure

    @headroom()
    def revised(self, predicate: Predicate, clauses: Sequence[Clause]) -> Revision:
        """What the predicate would be with other clauses. Its types, modes and determinism stay as
        they are, so no other code need be checked again. Raises `CheckError`."""
        twin = replace(predicate, clauses=list(clauses))
        with self._own_diagnostics():
            self.typed(twin)
            self._raise_errors()
            heads = self.heads(predicate)
            procedures = {head: self.mode_checker.twin_procedure(head, twin) for head in heads}
            self._raise_errors()
            return Revision(procedures, len(self.diagnostics()))

    @contextmanager
    def _own_diagnostics(self) -> Iterator[None]:
        """For text that is no part of the program."""
        program_diagnostics, self._diagnostics = self._diagnostics, {}
        try:
            yield
        except ReadError as error:
            raise CheckError([error.diagnostic]) from None
        finally:
            self._diagnostics = program_diagnostics

    def _raise_errors(self) -> None:
        if errors := [d for d in self.diagnostics() if d.severity is Severity.ERROR]:
            raise CheckError(errors)

    @property
    def is_whole(self) -> bool:
        """With a module or a declaration missing, any name may seem undefined."""
        is_damaged = any(module.file.has_lost_declarations for module in self.user_modules)
        return not (is_damaged or self._loader.has_missing_modules)

    @headroom()
    def check(self, modules: Sequence[Module] | None = None) -> list[Diagnostic]:
        """Check some of the user's modules, or all. Of the errors with one cause, only the first
        comes. A pass is left out where an earlier error would only make it report consequences."""
        errors = (error for module in self.user_modules for error in module.file.errors)
        for diagnostic in (*self.finder.warnings(), *errors):
            self.report(diagnostic)
        if self.is_whole:
            self._run_passes(self.user_modules if modules is None else modules)
        return first_of_each_cause(self.diagnostics())

    def forget_checked_clauses(self) -> None:
        """To save memory, in a program that is not going to run."""
        for checker in ("type_checker", "mode_checker"):
            vars(self).pop(checker, None)

    def _run_passes(self, modules: Sequence[Module]) -> None:
        for check_module in (resolve_declarations, check_declarations):
            for module in modules:
                check_module(module)
            if any(module.has_faulty_declarations for module in self.user_modules):
                return
        self._check_clauses(modules)

    def _check_clauses(self, modules: Sequence[Module]) -> None:
        predicates = [
            predicate
            for module in modules
            for predicate in module.predicates
            if predicate.needs_its_clauses and not predicate.has_lost_clauses
        ]
        for predicate in predicates:
            self.typed(predicate)
        for predicate in predicates:
            self.mode_checker.check(predicate)
