"""A module of a program. Its declarations are resolved name by name, on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from mdd.base.records import entity
from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import (
    Constructor,
    Instance,
    InstDefinition,
    Predicate,
    TypeClass,
    TypeDefinition,
)
from mdd.mercury.semantics.declaring import classes, definitions, directives, instances, predicates
from mdd.mercury.semantics.declaring.definitions import ModeDefinition
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.loading.outline import FileOutline, Namespace, Outline
from mdd.mercury.semantics.types import Symbol
from mdd.mercury.syntax.items import ClassItem, InstanceItem, InstItem, ModeItem, TypeItem

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.loader import Loader

DefiningItem = TypeItem | InstItem | ModeItem | ClassItem
_ConstructorIndex = dict[tuple[Namespace, str], list[Constructor]]
_MOST_GUESSES = 30
_Resolved = TypeVar("_Resolved")


@entity
class Definition:
    """A type, an inst, a mode or a class, before its body is resolved.

    `item` is the one that defines it or, failing that, the one that declares it as abstract.
    """

    module: Module
    symbol: Symbol
    item: DefiningItem
    exports_name: bool
    exports_body: bool

    @property
    def scope(self) -> ModuleScope:
        """Where the names in its body are looked up."""
        return self.module.section(self.exports_body)

    @property
    def has_constructors(self) -> bool:
        return isinstance(self.item, TypeItem) and bool(self.item.constructors)

    @property
    def is_equivalence(self) -> bool:
        return isinstance(self.item, TypeItem) and self.item.equivalent is not None


class Module:
    def __init__(
        self, name: str, outline: Outline, file: FileOutline, in_library: bool, loader: Loader
    ) -> None:
        self.name = name
        self.outline = outline
        self.file = file
        self.source = file.source
        self.in_library = in_library
        self.loader = loader
        self.scope = ModuleScope(self, is_interface=False)
        self.interface_scope = ModuleScope(self, is_interface=True)
        self.unresolved: list[Diagnostic] = []
        """The errors that left a declaration with a guess in place of some part."""
        self._definitions: dict[tuple[Namespace, str], list[Definition]] = {}
        self._types: dict[Definition, TypeDefinition] = {}
        self._insts: dict[Definition, InstDefinition] = {}
        self._modes: dict[Definition, ModeDefinition] = {}
        self._classes: dict[Definition, TypeClass] = {}
        self._resolving: set[Definition] = set()
        self._predicates: dict[str, list[Predicate]] = {}
        self._guesses = 0
        self._constructor_indices: dict[Definition, _ConstructorIndex] = {}
        self._instances: dict[int, Instance | None] = {}

    def __repr__(self) -> str:
        return f"<module {self.name}>"

    @cached_property
    def parent(self) -> Module | None:
        name = self.outline.name.rpartition(".")[0]
        return self.loader.module(name, self.in_library) if name else None

    @cached_property
    def lineage(self) -> tuple[Module, ...]:
        """This module, then its ancestors."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    def section(self, is_interface: bool) -> ModuleScope:
        return self.interface_scope if is_interface else self.scope

    def report(self, diagnostic: Diagnostic) -> None:
        self.loader.report(diagnostic)

    def may_guess(self) -> bool:
        """Whether to look for what a misspelt name meant. That reads every name, so it is done
        only so many times."""
        self._guesses += 1
        return self._guesses <= _MOST_GUESSES

    @property
    def has_faulty_declarations(self) -> bool:
        return bool(self.unresolved)

    def report_unresolved(self, errors: list[Diagnostic]) -> None:
        self.unresolved += errors
        for error in errors:
            self.report(error)

    def definitions(self, namespace: Namespace, name: str) -> list[Definition]:
        """The types, insts, modes or classes of this name, one for each arity."""
        if (namespace, name) not in self._definitions:
            self._definitions[namespace, name] = self._gather_definitions(namespace, name)
        return self._definitions[namespace, name]

    def _gather_definitions(self, namespace: Namespace, name: str) -> list[Definition]:
        by_arity: dict[int, list[tuple[DefiningItem, bool]]] = {}
        for item, is_exported in self.outline.entries(namespace, name):
            assert isinstance(item, DefiningItem)
            by_arity.setdefault(len(item.head.arguments), []).append((item, is_exported))
        found = []
        for arity, entries in by_arity.items():
            item, exports_body = min(entries, key=lambda e: (_preference(e[0]), not e[1]))
            exports_name = any(is_exported for _, is_exported in entries)
            symbol = Symbol(self.name, name, arity)
            found.append(Definition(self, symbol, item, exports_name, exports_body))
        return found

    def definition(self, namespace: Namespace, symbol: Symbol) -> Definition:
        for definition in self.definitions(namespace, symbol.name):
            if definition.symbol.arity == symbol.arity:
                return definition
        raise KeyError(f"there is no {namespace.value} {symbol}")

    def all_definitions(self, namespace: Namespace) -> list[Definition]:
        names = self.outline.names(namespace)
        return [definition for name in names for definition in self.definitions(namespace, name)]

    def is_resolving(self, definition: Definition) -> bool:
        """Whether a use of this definition now would make it circular."""
        return definition in self._resolving

    def type_definition(self, definition: Definition) -> TypeDefinition:
        is_new = definition not in self._types
        resolved = self._resolve(definition, self._types, definitions.define_type)
        if is_new:
            # These predicates may mention the type, so they wait until it is known.
            definitions.attach_equality(definition, resolved)
        return resolved

    def inst_definition(self, definition: Definition) -> InstDefinition:
        return self._resolve(definition, self._insts, definitions.define_inst)

    def mode_definition(self, definition: Definition) -> ModeDefinition:
        return self._resolve(definition, self._modes, definitions.define_mode)

    def type_class(self, definition: Definition) -> TypeClass:
        return self._resolve(definition, self._classes, classes.define_class)

    def _resolve(
        self,
        definition: Definition,
        known: dict[Definition, _Resolved],
        define: Callable[[Definition], _Resolved],
    ) -> _Resolved:
        if definition not in known:
            self._resolving.add(definition)
            known[definition] = define(definition)
            self._resolving.remove(definition)
        return known[definition]

    def constructors_about(
        self, namespace: Namespace, name: str, exported_only: bool = False
    ) -> list[Constructor]:
        """The constructors that have this name, or a field of this name."""
        found: list[Constructor] = []
        for item, _ in self.outline.entries(namespace, name, exported_only):
            assert isinstance(item, TypeItem)
            symbol = Symbol(self.name, item.head.name, len(item.head.arguments))
            definition = self.definition(Namespace.TYPE, symbol)
            if definition.item is item:
                found += self._constructor_index(definition).get((namespace, name), ())
        return found

    def _constructor_index(self, definition: Definition) -> _ConstructorIndex:
        if definition not in self._constructor_indices:
            index: _ConstructorIndex = {}
            for constructor in self.type_definition(definition).constructors:
                index.setdefault((Namespace.CONSTRUCTOR, constructor.name), []).append(constructor)
                for name in {field.name for field in constructor.fields if field.name}:
                    index.setdefault((Namespace.FIELD, name), []).append(constructor)
            self._constructor_indices[definition] = index
        return self._constructor_indices[definition]

    def predicates_named(self, name: str) -> list[Predicate]:
        if name not in self._predicates:
            self._predicates[name] = predicates.declare_predicates(self, name)
            predicates.define_field_access(self, self._predicates[name])
        return self._predicates[name]

    def instances_named(self, class_name: str, exported_only: bool = False) -> list[Instance]:
        found = []
        for item, is_exported in self.outline.entries(
            Namespace.INSTANCE, class_name, exported_only
        ):
            assert isinstance(item, InstanceItem)
            if item.span.start not in self._instances:
                scope = self.section(is_exported)
                self._instances[item.span.start] = instances.define_instance(item, scope)
            if instance := self._instances[item.span.start]:
                found.append(instance)
        return found

    @cached_property
    def has_hidden_equivalences(self) -> bool:
        types = self.all_definitions(Namespace.TYPE)
        return any(type_.is_equivalence and not type_.exports_body for type_ in types)

    @cached_property
    def types(self) -> list[TypeDefinition]:
        return [self.type_definition(d) for d in self.all_definitions(Namespace.TYPE)]

    @cached_property
    def insts(self) -> list[InstDefinition]:
        return [self.inst_definition(d) for d in self.all_definitions(Namespace.INST)]

    @cached_property
    def type_classes(self) -> list[TypeClass]:
        return [self.type_class(d) for d in self.all_definitions(Namespace.CLASS)]

    @cached_property
    def instances(self) -> list[Instance]:
        names = self.outline.names(Namespace.INSTANCE)
        return [instance for name in names for instance in self.instances_named(name)]

    @cached_property
    def initialisers(self) -> list[Predicate]:
        return directives.initialisers(self, is_final=False)

    @cached_property
    def finalisers(self) -> list[Predicate]:
        return directives.initialisers(self, is_final=True)

    @cached_property
    def predicates(self) -> list[Predicate]:
        """Every predicate and function, with the methods of classes and of instances."""
        found = [
            *(p for n in self.outline.names(Namespace.PREDICATE) for p in self.predicates_named(n)),
            *(method for instance in self.instances for method in instance.methods.values()),
            *(p for p in self.initialisers if p.symbol.module == self.name),
        ]
        return sorted(dict.fromkeys(found), key=lambda predicate: predicate.span.start)


def _preference(item: DefiningItem) -> int:
    """A definition in Mercury is used before one in C, and that before any other language's."""
    if isinstance(item, TypeItem) and item.is_foreign:
        return 1 if item.c_type else 2
    return 3 if item.is_abstract else 0
