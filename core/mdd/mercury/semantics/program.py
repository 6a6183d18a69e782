"""A whole program: its modules, and the passes that turn their predicates into procedures.

Everything is computed on demand and kept. `check` asks for all of the user's code; a predicate of
the library is checked only when something needs it.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Diagnostic, Severity, Source, Span, first_of_each_cause
from mdd.mercury.project.finder import LIBRARY_FOLDER, ModuleFinder
from mdd.mercury.semantics.declarations import (
    Instance,
    InstDefinition,
    Predicate,
    TypeClass,
    TypeDefinition,
)
from mdd.mercury.semantics.declaring.checks import check_declarations, resolve_declarations
from mdd.mercury.semantics.declaring.type_terms import expand_equivalences
from mdd.mercury.semantics.errors import CheckError
from mdd.mercury.semantics.loading.earlier_releases import ENUM, FORMER, UNSIGNED_ENUM
from mdd.mercury.semantics.loading.loader import Loader
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.module import Module
from mdd.mercury.semantics.scope import ModuleScope
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, Constraint, Kind, Symbol, Type
from mdd.mercury.syntax.reader import ReadError, read_term

if TYPE_CHECKING:
    from mdd.mercury.semantics.checked import Procedure, ProcedureHead
    from mdd.mercury.semantics.procedures import ModeChecker
    from mdd.mercury.semantics.typecheck import TypeChecker
    from mdd.mercury.semantics.typed import TypedPredicate

__all__ = ["CheckError", "Module", "Program"]

_PRIMITIVE_SPAN = Span(Source(os.path.join(LIBRARY_FOLDER, "builtin.m"), ""), 0, 0)
_PRIMITIVES = {symbol: TypeDefinition(symbol, (), _PRIMITIVE_SPAN) for symbol in PRIMITIVE_TYPES}


class Program:
    """A look-up of a module or a symbol that does not exist raises `KeyError`."""

    def __init__(self, path: str, finder: ModuleFinder) -> None:
        self._diagnostics: dict[Diagnostic, None] = {}
        self._loader = Loader(finder, self.report)
        self.modules = self._loader.modules
        self.main_module = self._loader.load_main(path)
        self.user_modules = [
            module
            for module in self.modules.values()
            if not module.in_library or module.file is self.main_module.file
        ]

    @classmethod
    @headroom()
    def load(
        cls,
        path: str | Path,
        search_paths: Iterable[str | Path] = (),
        overlay: Mapping[str, str] | None = None,
    ) -> Program:
        """`overlay` gives the text of files, by path, in place of what is on disk.

        Raises `SourceError` only if the main file is unreadable.
        """
        folders = [os.path.dirname(path), *map(str, search_paths)]
        return cls(str(path), ModuleFinder(folders, overlay or {}))

    def module(self, name: str) -> Module:
        module = self._loader.module(name)
        if module is None:
            raise KeyError(f"there is no module {name}")
        return module

    def scope_of(self, predicate: Predicate) -> ModuleScope:
        return self.module(predicate.symbol.module).scope

    def type_definition(self, symbol: Symbol) -> TypeDefinition:
        """The real definition, even of a type that is abstract or primitive."""
        if symbol in _PRIMITIVES:
            return _PRIMITIVES[symbol]
        definition = self._loader.definition(Namespace.TYPE, symbol)
        return definition.module.type_definition(definition)

    def expand(self, type_: Type) -> Type:
        """The type as it is at run time, with every equivalence expanded, the hidden ones too."""
        return expand_equivalences(type_, self._loader, lambda _: True)

    def inst_definition(self, symbol: Symbol) -> InstDefinition:
        definition = self._loader.definition(Namespace.INST, symbol)
        return definition.module.inst_definition(definition)

    def type_class(self, symbol: Symbol) -> TypeClass:
        definition = self._loader.definition(Namespace.CLASS, symbol)
        return definition.module.type_class(definition)

    def instances(self, type_class: Symbol) -> list[Instance]:
        """The concrete instances in the modules that are loaded so far, general ones last."""
        declared = [
            instance
            for module in list(self.modules.values())
            for instance in module.instances_named(type_class.name)
            if instance.type_class == type_class and not instance.is_abstract
        ]
        return [*declared, self._enum_as_unsigned] if type_class == UNSIGNED_ENUM else declared

    @cached_property
    def _enum_as_unsigned(self) -> Instance:
        type_class = self.type_class(UNSIGNED_ENUM)
        types = type_class.parameters
        instance = Instance(
            UNSIGNED_ENUM, types, types, (Constraint(ENUM, types),), type_class.span
        )
        for method in type_class.methods:
            symbol = method.symbol._replace(module=FORMER)
            instance.methods[method] = self.predicate(symbol, method.kind)
        return instance

    def predicate(self, symbol: Symbol, kind: Kind = Kind.PREDICATE) -> Predicate:
        for for_library in (False, True):
            module = self._loader.module(symbol.module, for_library)
            for predicate in module.predicates_named(symbol.name) if module else ():
                if predicate.kind is kind and predicate.symbol.arity == symbol.arity:
                    return predicate
        raise KeyError(f"there is no {kind.value} {symbol}")

    def initialisers(self) -> list[Predicate]:
        """What runs before `main`, in order. A module's imports come before it where they can."""
        return [p for module in self._in_import_order() for p in module.initialisers]

    def finalisers(self) -> list[Predicate]:
        return [p for module in reversed(self._in_import_order()) for p in module.finalisers]

    def _in_import_order(self) -> list[Module]:
        last_loaded_first = self.user_modules[::-1]
        return sorted(last_loaded_first, key=lambda module: len(module.lineage))

    @cached_property
    def type_checker(self) -> TypeChecker:
        from mdd.mercury.semantics.typecheck import TypeChecker

        return TypeChecker(self)

    @cached_property
    def mode_checker(self) -> ModeChecker:
        from mdd.mercury.semantics.procedures import ModeChecker

        return ModeChecker(self)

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
        """A goal as a procedure whose inputs are the `given` variables. Raises `CheckError`."""
        scope = (self.module(module) if module else self.main_module).scope
        program_diagnostics, self._diagnostics = self._diagnostics, {}
        try:
            typed = self.type_checker.typed_goal(read_term(text), given or {}, scope)
            self._raise_errors()
            procedure = self.mode_checker.goal_procedure(typed, len(given or {}))
            self._raise_errors()
            return procedure
        except ReadError as error:
            raise CheckError([error.diagnostic]) from None
        finally:
            self._diagnostics = program_diagnostics

    def _raise_errors(self) -> None:
        if errors := [d for d in self.diagnostics() if d.severity is Severity.ERROR]:
            raise CheckError(errors)

    def report(self, diagnostic: Diagnostic) -> None:
        self._diagnostics[diagnostic] = None

    def diagnostics(self) -> list[Diagnostic]:
        """All that has been reported so far, sorted by place, the main file first."""

        def place(diagnostic: Diagnostic) -> tuple[bool, str, int]:
            source, start, _ = diagnostic.span
            return source is not self.main_module.source, source.path, start

        return sorted(self._diagnostics, key=place)

    @headroom()
    def check(self) -> list[Diagnostic]:
        """Check all of the user's modules. Of the errors with one cause, only the first comes."""
        self._run_passes()
        return first_of_each_cause(self.diagnostics())

    def _run_passes(self) -> None:
        """A pass is left out where an earlier error would only make it report consequences: with
        a module or a declaration missing, any name may seem undefined."""
        for module in self.user_modules:
            for error in module.file.errors:
                self.report(error)
        is_incomplete = any(module.file.has_lost_declarations for module in self.user_modules)
        if is_incomplete or self._loader.has_missing_modules:
            return
        for check_module in (resolve_declarations, check_declarations):
            for module in self.user_modules:
                check_module(module)
            if any(module.has_faulty_declarations for module in self.user_modules):
                return
        self._check_clauses()

    def _check_clauses(self) -> None:
        predicates = [
            predicate
            for module in self.user_modules
            for predicate in module.predicates
            if predicate.clauses and not predicate.has_lost_clauses
        ]
        for predicate in predicates:
            self.typed(predicate)
        for predicate in predicates:
            self.mode_checker.check(predicate)
