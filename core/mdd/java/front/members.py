"""Looks up types, fields and overloads among the classes of the file and of the library."""

from collections.abc import Iterator, Sequence

from mdd.base.source import Span
from mdd.java.front import operators, surface
from mdd.java.front.declarations import (
    ClassDeclaration,
    Declarations,
    FieldDeclaration,
    MethodDeclaration,
)
from mdd.java.front.library import library
from mdd.java.program import STRING, ArrayType, ClassType, Primitive, Type
from mdd.java.refusals import Refusal, unsupported

_PRIMITIVES = {primitive.value: primitive for primitive in Primitive}


class Members:
    def __init__(self, declarations: Declarations) -> None:
        self.declarations = declarations

    def class_named(self, name: str, seen_from: ClassDeclaration) -> ClassDeclaration | None:
        own = None if seen_from.is_library else self.declarations.classes.get(name)
        return own or library().classes.get(name)

    def class_of(self, type: Type, span: Span) -> ClassDeclaration:
        if not isinstance(type, ClassType):
            raise Refusal(span, f"expected an object, but found {type}")
        return self.declarations.classes[type.name]

    def lineage(self, owner: ClassDeclaration) -> list[ClassDeclaration]:
        return self.declarations.lineage(owner)

    def visible_classes(self, owner: ClassDeclaration | None) -> Iterator[ClassDeclaration]:
        """The classes whose members may be named without a dot, nearest first."""
        while owner is not None:
            yield owner
            owner = owner.outer
        for node in self.declarations.root.of_kind("import_declaration"):
            if node.of_kind("static"):
                names = (part.text for part in node.walk() if part.kind == "identifier")
                yield from (library().classes[name] for name in names if name in library().classes)

    def type(self, name: surface.TypeName) -> Type:
        type: Type
        declaration = self.declarations.classes.get(name.name.rsplit(".", 1)[-1])
        if name.name in _PRIMITIVES:
            type = _PRIMITIVES[name.name]
        elif declaration and declaration.node.kind in (
            "class_declaration",
            "interface_declaration",
        ):
            type = ClassType(declaration.name)
        elif name.name in ("String", "java.lang.String"):
            type = STRING
        else:
            raise unsupported(name.span, f"the type `{name.name}`")
        for _ in range(name.dimensions):
            type = ArrayType(type)
        return type

    def field(self, owner: ClassDeclaration, name: str) -> FieldDeclaration | None:
        return next(
            (each.fields[name] for each in self.lineage(owner) if name in each.fields), None
        )

    def methods(self, owner: ClassDeclaration, name: str) -> list[MethodDeclaration]:
        members = (method for each in self.lineage(owner) for method in each.methods)
        return [method for method in members if method.name == name and not method.is_constructor]

    def parameter_types(self, method: MethodDeclaration) -> list[Type]:
        types: list[Type] = []
        for parameter in method.parameters:
            if parameter.kind == "spread_parameter":
                written = next(part for part in parameter.children if part.kind != "modifiers")
                types.append(ArrayType(self.type(surface.type_name(written))))
            else:
                types.append(self.type(surface.type_name(parameter["type"], parameter)))
        return types

    def overload(
        self, candidates: Sequence[MethodDeclaration], arguments: Sequence[Type], span: Span
    ) -> MethodDeclaration:
        """The most specific of the candidates that take these arguments."""
        applicable: dict[MethodDeclaration, list[Type]] = {}
        listed = ", ".join(map(str, arguments))
        refusal = Refusal(span, f"no supported method here takes ({listed})")
        for candidate in candidates:
            try:
                parameters = self.parameter_types(candidate)
            except Refusal as reason:
                refusal = reason
                continue
            if self._accepts(parameters, arguments):
                applicable[candidate] = parameters
        for candidate, parameters in applicable.items():
            if all(self._accepts(other, parameters) for other in applicable.values()):
                return candidate
        raise refusal

    def is_overridden(self, method: MethodDeclaration) -> bool:
        return not method.is_static and any(
            other.name == method.name
            and len(other.parameters) == len(method.parameters)
            and method.owner in self.lineage(other.owner)[1:]
            for other in self.declarations.methods
        )

    def _accepts(self, parameters: Sequence[Type], arguments: Sequence[Type]) -> bool:
        return len(parameters) == len(arguments) and all(
            map(self._is_subtype, arguments, parameters)
        )

    def _is_subtype(self, source: Type, target: Type) -> bool:
        if isinstance(source, ClassType) and isinstance(target, ClassType):
            classes = self.declarations.classes
            return classes[target.name] in self.lineage(classes[source.name])
        return operators.widens(source, target)
