"""A program before its clauses are checked: its modules, their declarations, and its errors."""

from __future__ import annotations

import os

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Diagnostic, Source, Span
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.library import LIBRARY_FOLDER
from mdd.mercury.semantics.declarations import (
    Instance,
    InstDefinition,
    Predicate,
    TypeClass,
    TypeDefinition,
)
from mdd.mercury.semantics.declaring.loader import Loader
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.declaring.type_terms import expand_equivalences
from mdd.mercury.semantics.loading.earlier_releases import FORMER_CLASSES, FormerClass
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.stored_outlines import OutlineReader
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, Constraint, Kind, Symbol, Type

_PRIMITIVE_SPAN = Span(Source(os.path.join(LIBRARY_FOLDER, "builtin.m"), ""), 0, 0)
_PRIMITIVES = {symbol: TypeDefinition(symbol, (), _PRIMITIVE_SPAN) for symbol in PRIMITIVE_TYPES}


class DeclaredProgram:
    """A look-up of a module or a symbol that does not exist raises `KeyError`."""

    @headroom()
    def __init__(self, finder: ModuleFinder, outlines: OutlineReader | None = None) -> None:
        """Raises `SourceError` only if the main file is unreadable."""
        self.finder = finder
        self._diagnostics: dict[Diagnostic, None] = {}
        self._bridges: dict[Symbol, Instance] = {}
        self._loader = Loader(finder, outlines or OutlineReader(), self.report)
        self.modules = self._loader.modules
        self.main_module = self._loader.load_main()
        self.user_modules = [
            module
            for module in self.modules.values()
            if not module.in_library or module.file is self.main_module.file
        ]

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
        former = FORMER_CLASSES.get(type_class)
        if former is None or not self._loader.has_loaded(former.symbol.module):
            return declared
        if type_class not in self._bridges:
            self._bridges[type_class] = self._bridge(self.type_class(type_class), former)
        return [*declared, self._bridges[type_class]]

    def _bridge(self, type_class: TypeClass, former: FormerClass) -> Instance:
        types = type_class.parameters
        constraints = (Constraint(former.symbol, types),)
        instance = Instance(type_class.symbol, types, types, constraints, type_class.span)
        for method in type_class.methods:
            _, name, arity = method.symbol
            symbol = Symbol(former.module, former.prefix + name, arity)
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

    def report(self, diagnostic: Diagnostic) -> None:
        self._diagnostics[diagnostic] = None

    def diagnostics(self) -> list[Diagnostic]:
        """All that has been reported so far, sorted by place, the main file first."""

        def place(diagnostic: Diagnostic) -> tuple[bool, str, int]:
            source, start, _ = diagnostic.span
            return source is not self.main_module.source, source.path, start

        return sorted(self._diagnostics, key=place)
