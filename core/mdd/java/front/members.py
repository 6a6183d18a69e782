"""Looks up classes, their supertypes, fields and methods, in the user's files and the library."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from mdd.java.front import reading
from mdd.java.front.declarations import ClassDeclaration, FieldDeclaration, MethodDeclaration
from mdd.java.front.library import library_class
from mdd.java.front.source_tree import SourceTree
from mdd.java.front.surface import TypeName
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import (
    OBJECT,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    erased,
    substituted,
)

LocalTypes: TypeAlias = Mapping[str, TypeVariable | ClassDeclaration]
_PRIMITIVES = {primitive.value: primitive for primitive in Primitive} | {
    "$bigint": Primitive.BIGINT
}
_LIBRARY_PACKAGES = (
    "java.",
    "org.junit.",
    "junit.",
    "org.assertj.",
    "org.hamcrest.",
    "org.slf4j.",
    "org.apache.logging.log4j.",
)


@dataclass(frozen=True)
class Signature:
    variables: tuple[TypeVariable, ...]
    parameters: tuple[Type, ...]
    result: Type


class Members:
    """Whatever is worked out about a declaration is kept."""

    def __init__(self, sources: SourceTree) -> None:
        self.sources = sources
        self._classes: dict[str, ClassDeclaration] = {}
        self._variables: dict[Node, tuple[TypeVariable, ...]] = {}
        self._supertypes: dict[ClassDeclaration, list[ClassType]] = {}
        self.unknown_superclasses: dict[ClassDeclaration, Refusal] = {}
        self.lineage = functools.cache(self._lineage)
        self.signature = functools.cache(self._signature)
        self.methods = functools.cache(self._methods)
        self.as_supertype = functools.cache(self._as_supertype)
        self._class_from = functools.cache(self._find_class_from)

    def own_type(self, declaration: ClassDeclaration) -> ClassType:
        """The type of `this`."""
        return ClassType(self.raw_type(declaration).key, self.variables_of(declaration))

    def raw_type(self, declaration: ClassDeclaration) -> ClassType:
        self._classes[declaration.key] = declaration
        return ClassType(declaration.key)

    def class_of(self, type: Type) -> ClassDeclaration:
        """Any type but a class has the members of `Object`."""
        plain = erased(type)
        key = plain.key if isinstance(plain, ClassType) else OBJECT.key
        found = self._classes.get(key) or _library_class(key.split("."))
        assert found is not None, key
        return found

    def class_named(
        self, name: str, seen_from: ClassDeclaration, local_types: LocalTypes
    ) -> TypeVariable | ClassDeclaration | None:
        first, *rest = name.split(".")
        found = local_types.get(first) or self._class_from(first, seen_from)
        if found is None:
            return self.qualified_class(name) if rest else None
        return found if isinstance(found, TypeVariable) else self._nested(found, rest)

    def _find_class_from(
        self, name: str, seen_from: ClassDeclaration
    ) -> TypeVariable | ClassDeclaration | None:
        for owner in seen_from.enclosing:
            variables = {variable.name: variable for variable in self.variables_of(owner)}
            found = variables.get(name) or owner.classes.get(name) or owner.local_types.get(name)
            if found or owner.name == name:
                return found or owner
        file = seen_from.file
        if name in file.classes:
            return file.classes[name]
        for each in file.imports:
            if not each.is_on_demand and each.name.rpartition(".")[2] == name:
                return self.qualified_class(each.name)
        return next(filter(None, self._more_distant_classes(name, seen_from)), None)

    def _more_distant_classes(
        self, name: str, seen_from: ClassDeclaration
    ) -> Iterator[ClassDeclaration | None]:
        file = seen_from.file
        if not file.is_library:
            yield self.sources.find(file.package, name)
        for each in file.imports:
            if each.is_on_demand:
                yield self.qualified_class(f"{each.name}.{name}")
        yield library_class(name)
        for owner in seen_from.enclosing:
            yield self.member_class(owner, name)

    def qualified_class(self, name: str) -> ClassDeclaration | None:
        parts = name.split(".")
        if name.startswith(_LIBRARY_PACKAGES):
            return _library_class(list(itertools.dropwhile(str.islower, parts)))
        for split in reversed(range(len(parts))):
            if top := self.sources.find(".".join(parts[:split]), parts[split]):
                return self._nested(top, parts[split + 1 :])
        return None

    def _nested(self, outer: ClassDeclaration, names: list[str]) -> ClassDeclaration | None:
        found: ClassDeclaration | None = outer
        for name in names:
            found = found and (found.classes.get(name) or self.member_class(found, name))
        return found

    def member_class(self, owner: ClassDeclaration, name: str) -> ClassDeclaration | None:
        return next((c.classes[name] for c in self._lineage(owner) if name in c.classes), None)

    def type(self, name: TypeName, seen_from: ClassDeclaration, local_types: LocalTypes) -> Type:
        type: Type | None = _PRIMITIVES.get(name.name)
        if type is None:
            found = self.class_named(name.name, seen_from, local_types)
            if found is None:
                raise unsupported(name.span, f"the type `{name.name}`")
            if isinstance(found, TypeVariable):
                type = found
            else:
                arguments = [self.type(each, seen_from, local_types) for each in name.arguments]
                type = ClassType(self.raw_type(found).key, tuple(arguments))
        for _ in range(name.dimensions):
            type = ArrayType(type)
        return type

    def variables_of(
        self, declaration: ClassDeclaration | MethodDeclaration
    ) -> tuple[TypeVariable, ...]:
        node = declaration.node
        if node not in self._variables:
            written = [each for group in node.all("type_parameters") for each in group.children]
            variables = [TypeVariable(reading.unannotated(each)[0].text) for each in written]
            self._variables[node] = tuple(variables)
            owner = declaration.owner if isinstance(declaration, MethodDeclaration) else declaration
            named = {variable.name: variable for variable in variables}
            for variable, each in zip(variables, written, strict=True):
                bounds = (bound for part in each.of_kind("type_bound") for bound in part.children)
                variable.bounds = [self.type(reading.type_name(b), owner, named) for b in bounds]
        return self._variables[node]

    def supertypes(self, declaration: ClassDeclaration) -> list[ClassType]:
        """The superclass, which for an interface is `Object`, and then the interfaces."""
        if declaration not in self._supertypes:
            self._supertypes[declaration] = []
            if declaration.key != OBJECT.key:
                found = list(self._written_supertypes(declaration))
                if not found or self.class_of(found[0]).is_interface:
                    found.insert(0, OBJECT)
                self._supertypes[declaration] = found
        return self._supertypes[declaration]

    def _written_supertypes(self, declaration: ClassDeclaration) -> Iterator[ClassType]:
        if isinstance(declaration.anonymous_supertype, ClassType):
            yield declaration.anonymous_supertype
        if declaration.is_enum:
            yield ClassType("Enum", (self.own_type(declaration),))
        headings = ("superclass", "super_interfaces", "extends_interfaces")
        for heading in declaration.node.of_kind(*headings):
            for node in (heading if heading.kind == "superclass" else heading.children[0]).children:
                try:
                    type = self.type(reading.type_name(node), declaration, {})
                except Refusal as refusal:
                    if heading.kind == "superclass":
                        self.unknown_superclasses[declaration] = refusal
                    continue
                if isinstance(type, ClassType) and declaration not in self._lineage(
                    self.class_of(type)
                ):
                    yield type

    def _lineage(self, declaration: ClassDeclaration) -> list[ClassDeclaration]:
        """A class, its superclasses, and then its interfaces, each before those it extends."""
        parents = [self._lineage(self.class_of(each)) for each in self.supertypes(declaration)]
        found = [declaration, *(ancestor for line in parents for ancestor in line)]
        last_of_each = reversed(dict.fromkeys(reversed(found)))
        return sorted(last_of_each, key=lambda each: each.is_interface and each is not declaration)

    def bindings(self, type: ClassType) -> dict[TypeVariable, Type]:
        """What the class's own variables stand for. In a raw type, that is their bounds."""
        variables = self.variables_of(self.class_of(type))
        if len(type.arguments) != len(variables):
            return {variable: erased(variable) for variable in variables}
        return dict(zip(variables, type.arguments, strict=True))

    def _as_supertype(self, type: Type, wanted: ClassDeclaration) -> ClassType | None:
        """`ArrayList<T>` as a `List` is `List<T>`. None if it is not one."""
        if isinstance(type, TypeVariable):
            parents = type.bounds or [OBJECT]
        elif not isinstance(type, ClassType):
            return OBJECT if wanted.key == OBJECT.key else None
        elif type.key == wanted.key:
            return type
        else:
            bindings = self.bindings(type)
            parents = [substituted(each, bindings) for each in self.supertypes(self.class_of(type))]
        return next(filter(None, (self.as_supertype(each, wanted) for each in parents)), None)

    def member_bindings(self, holder: Type, owner: ClassDeclaration) -> dict[TypeVariable, Type]:
        seen = self.as_supertype(holder, owner)
        return self.bindings(seen) if seen else {}

    def is_subtype(self, source: Type, target: Type) -> bool:
        """Among references, and without regard to type arguments."""
        if isinstance(source, Primitive) or isinstance(target, Primitive):
            return (
                source is target or source is Primitive.NULL and not isinstance(target, Primitive)
            )
        if isinstance(target, ArrayType):
            return isinstance(source, ArrayType) and self.is_subtype(source.element, target.element)
        return self.as_supertype(source, self.class_of(target)) is not None

    def common_supertype(self, first: Type, second: Type) -> Type:
        if self.is_subtype(second, first):
            return first
        if self.is_subtype(first, second):
            return second
        shared = (
            self.as_supertype(first, each)
            for each in self.lineage(self.class_of(first))
            if each.key != OBJECT.key and self.as_supertype(second, each)
        )
        return next(shared, None) or OBJECT

    def field(self, owner: ClassDeclaration, name: str) -> FieldDeclaration | None:
        found = (each.fields[name] for each in self.lineage(owner) if name in each.fields)
        return next(found, None)

    def field_type(self, field: FieldDeclaration) -> Type:
        return (
            self.type(field.type, field.owner, {})
            if isinstance(field.type, TypeName)
            else field.type
        )

    def _methods(self, owner: ClassDeclaration, name: str) -> list[MethodDeclaration]:
        members = (method for each in self.lineage(owner) for method in each.methods)
        return [method for method in members if method.name == name and not method.is_constructor]

    def _signature(self, method: MethodDeclaration) -> Signature:
        variables = self.variables_of(method)
        named = {variable.name: variable for variable in variables}

        def type_of(node: Node, declarator: Node | None) -> Type:
            return self.type(reading.type_name(node, declarator), method.owner, named)

        parameters = [
            ArrayType(type_of(reading.unannotated(parameter)[0], None))
            if parameter.kind == "spread_parameter"
            else type_of(parameter["type"], parameter)
            for parameter in method.parameters
        ]
        result = (
            Primitive.VOID if method.is_constructor else type_of(method.node["type"], method.node)
        )
        return Signature(variables, tuple(parameters), result)

    def implementation(
        self, owner: ClassDeclaration, method: MethodDeclaration
    ) -> MethodDeclaration:
        """What a call of the method runs on an object of the class."""
        overriding = (
            each
            for each in self.methods(owner, method.name)
            if not each.is_abstract and self._overrides(each, method, owner)
        )
        return next(overriding, method)

    def _overrides(
        self, candidate: MethodDeclaration, method: MethodDeclaration, within: ClassDeclaration
    ) -> bool:
        if candidate is method:
            return True
        if candidate.is_static or len(candidate.parameters) != len(method.parameters):
            return False

        def parameters(of: MethodDeclaration, is_substituted: bool) -> list[Type]:
            bindings = (
                self.member_bindings(self.own_type(within), of.owner) if is_substituted else {}
            )
            return [erased(substituted(each, bindings)) for each in self.signature(of).parameters]

        try:
            return any(
                parameters(candidate, way) == parameters(method, way) for way in (True, False)
            )
        except Refusal:
            return False

    def overriders(self, method: MethodDeclaration) -> list[MethodDeclaration]:
        """Among the user's classes that have been read so far."""
        classes = (each for file in self.sources.files for each in file.all_classes)
        heirs = [each for each in classes if method.owner in self.lineage(each)]
        found = dict.fromkeys(self.implementation(each, method) for each in heirs)
        return [each for each in found if each is not method]

    def concrete_classes(self, owner: ClassDeclaration) -> list[ClassDeclaration]:
        """The class itself if it can have objects, and otherwise its heirs that are known."""
        classes = (each for file in self.sources.files for each in file.all_classes)
        heirs = [each for each in classes if each.name and owner in self.lineage(each)]
        found = [
            each for each in heirs if not each.is_interface and "abstract" not in each.modifiers
        ]
        return [owner] if owner in found else found

    def functional_method(self, type: Type) -> MethodDeclaration | None:
        """The one method that a lambda of this type implements."""
        interface = self.class_of(type)
        abstract = [
            method
            for each in (self.lineage(interface) if interface.is_interface else ())
            for method in each.methods
            if method.is_abstract and self.implementation(interface, method) is method
        ]
        return abstract[0] if len({method.name for method in abstract}) == 1 else None


def _library_class(names: list[str]) -> ClassDeclaration | None:
    found = library_class(names[0]) if names else None
    for name in names[1:]:
        found = found and found.classes.get(name)
    return found
