"""What one section of a module can see.

A `qualifier` is the module names written before a name. It may be empty or leave out ancestors.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Constructor, Instance, Predicate
from mdd.mercury.semantics.declaring.inst_terms import InstResolver
from mdd.mercury.semantics.declaring.type_terms import TypeResolver, expand_equivalences, outermost
from mdd.mercury.semantics.insts import Inst, Mode
from mdd.mercury.semantics.loading.earlier_releases import MOVED_NAMES
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import is_suffix
from mdd.mercury.semantics.types import Symbol, Type
from mdd.mercury.syntax.terms import Term

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Definition, Module

Qualifier = tuple[str, ...]

_TRACE_WITH_IO = re.compile(r"\btrace\s*\[[^][]{0,500}\bio\s*\(")
"""A goal like this brings an implicit `:- use_module io`."""
_TABLE_STATISTICS = re.compile(r"[\[,]\s*statistics\s*[,\]]")
"""This attribute of a tabling pragma brings an implicit `:- use_module table_statistics`."""


class View(NamedTuple):
    """A module as a scope sees it."""

    module: Module
    exported_only: bool


class ModuleScope:
    def __init__(self, owner: Module, is_interface: bool) -> None:
        self.owner = owner
        self.module = owner.name
        self.is_interface = is_interface
        self._views: dict[Qualifier, list[View]] = {}
        self._definitions: dict[tuple[Namespace, Qualifier, str], list[Definition]] = {}
        self._predicates: dict[tuple[Qualifier, str], list[Predicate]] = {}
        self._constructors: dict[tuple[Qualifier, str], list[Constructor]] = {}
        self._instances: dict[Symbol, list[Instance]] = {}

    @cached_property
    def imports(self) -> dict[str, bool]:
        """The name of each imported module, and whether its names need a qualifier."""
        imports = {"builtin": False, "private_builtin": True}
        if not self.owner.in_library and _TRACE_WITH_IO.search(self.owner.source.text):
            imports["io"] = True
        if not self.owner.in_library and _TABLE_STATISTICS.search(self.owner.source.text):
            imports["table_statistics"] = True
        for module in self.owner.lineage:
            for name, needs_qualifier, in_interface, _ in module.outline.imports:
                if in_interface or not (self.is_interface and module is self.owner):
                    imports[name] = imports.get(name, True) and needs_qualifier
        for module in self.owner.lineage:
            imports.pop(module.outline.name, None)
        return imports

    @cached_property
    def _own_views(self) -> list[View]:
        return [View(m, self.is_interface and m is self.owner) for m in self.owner.lineage]

    def views(self, qualifier: Qualifier) -> list[View]:
        """The modules that a name with this qualifier may come from. They are loaded here."""
        if qualifier not in self._views:
            written = ".".join(qualifier)
            views = [v for v in self._own_views if not written or is_suffix(written, v.module.name)]
            for name, needs_qualifier in self.imports.items():
                if self._may_name(written, name) if written else not needs_qualifier:
                    module = self.owner.loader.imported(name, self.owner)
                    views += [View(module, exported_only=True)] if module else []
            self._views[qualifier] = list(dict.fromkeys(views))
        return self._views[qualifier]

    def _may_name(self, written: str, module: str) -> bool:
        """After `use_module`, only an ancestor whose names need no qualifier may be left out."""
        if not is_suffix(written, module):
            return False
        left_out = module.removesuffix(written).removesuffix(".")
        is_own = any(ancestor.outline.name == left_out for ancestor in self.owner.lineage)
        return (
            not (left_out and self.imports[module]) or is_own or self.imports.get(left_out) is False
        )

    def _having(self, namespace: Namespace, qualifier: Qualifier, name: str) -> list[View]:
        def having(views: Iterable[View]) -> list[View]:
            return [v for v in views if v.module.outline.has(namespace, name, v.exported_only)]

        views = having(self.views(qualifier))
        if self.owner.in_library or name not in MOVED_NAMES:
            return views
        if namespace is Namespace.CONSTRUCTOR or all(view.module.in_library for view in views):
            views += having(self._new_homes(qualifier, MOVED_NAMES[name]))
        return list(dict.fromkeys(views))

    def _new_homes(self, qualifier: Qualifier, moves: Mapping[str, str]) -> Iterator[View]:
        for old_home, _ in self.views(qualifier):
            moved_to = moves.get(old_home.outline.name) if old_home.in_library else None
            if moved_to and (module := self.owner.loader.module(moved_to, for_library=True)):
                yield View(module, exported_only=True)

    def definitions(
        self, namespace: Namespace, qualifier: Qualifier, name: str
    ) -> list[Definition]:
        """The types, insts, modes or classes of every arity."""
        if (key := (namespace, qualifier, name)) not in self._definitions:
            self._definitions[key] = [
                definition
                for module, exported_only in self._having(*key)
                for definition in module.definitions(namespace, name)
                if definition.exports_name or not exported_only
            ]
        return self._definitions[key]

    def predicates(self, qualifier: Qualifier, name: str) -> list[Predicate]:
        """The predicates, functions and methods of every arity."""
        if (qualifier, name) not in self._predicates:
            self._predicates[qualifier, name] = [
                predicate
                for module, exported_only in self._having(Namespace.PREDICATE, qualifier, name)
                for predicate in module.predicates_named(name)
                if predicate.is_exported or not exported_only
            ]
        return self._predicates[qualifier, name]

    def constructors(self, qualifier: Qualifier, name: str) -> list[Constructor]:
        """The constructors of every arity."""
        if (qualifier, name) not in self._constructors:
            found = self._constructors_about(Namespace.CONSTRUCTOR, qualifier, name)
            self._constructors[qualifier, name] = list(found)
        return self._constructors[qualifier, name]

    def fields(self, qualifier: Qualifier, name: str) -> list[Constructor]:
        """The constructors with a field of this name."""
        return list(self._constructors_about(Namespace.FIELD, qualifier, name))

    def _constructors_about(
        self, namespace: Namespace, qualifier: Qualifier, name: str
    ) -> Iterator[Constructor]:
        for module, exported_only in self._having(namespace, qualifier, name):
            yield from module.constructors_about(namespace, name, exported_only)

    def instances(self, type_class: Symbol) -> list[Instance]:
        """The visible instances. One that is declared abstractly and then defined comes once."""
        if type_class not in self._instances:
            found = [
                instance
                for module, exported_only in self._instance_views
                for instance in module.instances_named(type_class.name, exported_only)
                if instance.type_class == type_class
            ]
            defined = {tuple(map(outermost, i.arguments)) for i in found if not i.is_abstract}
            self._instances[type_class] = [
                instance
                for instance in found
                if not instance.is_abstract
                or tuple(outermost(self.expand(a)) for a in instance.arguments) not in defined
            ]
        return self._instances[type_class]

    @cached_property
    def _instance_views(self) -> list[View]:
        """Instances are also seen through the imports in the interfaces of imported modules."""
        views = {view.module: view for view in self._own_views}
        unvisited = [(name, self.owner) for name in self.imports]
        while unvisited:
            name, importer = unvisited.pop()
            module = self.owner.loader.imported(name, importer)
            if module and module not in views:
                views[module] = View(module, exported_only=True)
                unvisited += ((name, module) for name in module.interface_scope.imports)
        return list(views.values())

    def resolve_type(self, term: Term, errors: list[Diagnostic]) -> Type:
        """Type variables keep their written names, but each `_` gets a name of its own."""
        return TypeResolver(self, errors).type(term)

    def resolve_mode(self, term: Term, errors: list[Diagnostic]) -> Mode:
        return InstResolver(self, errors).mode(term)

    def resolve_inst(self, term: Term, errors: list[Diagnostic]) -> Inst:
        return InstResolver(self, errors).inst(term)

    def sees_body(self, definition: Definition) -> bool:
        """An interface sees no hidden body, since those who import it must read it alike."""
        is_own = not self.is_interface and definition.module in self.owner.lineage
        return definition.exports_body or is_own

    def expand(self, type_: Type) -> Type:
        """Expand the equivalences visible here: an imported signature may name an abstract one."""
        if not self._hides_equivalences:
            return type_
        return expand_equivalences(type_, self.owner.loader, self.sees_body)

    @cached_property
    def _hides_equivalences(self) -> bool:
        return any(module.has_hidden_equivalences for module in self.owner.lineage)

    def sees_constructors(self, symbol: Symbol) -> bool:
        definition = self.owner.loader.type_named(symbol)
        return definition is not None and definition.has_constructors and self.sees_body(definition)
