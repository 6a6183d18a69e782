"""An index of the classes, fields and methods of one file, with the JML that belongs to each.

Nothing is checked yet, so a member that is not understood costs only those who use it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from mdd.base.source import Source, Span
from mdd.java.front import jml, reading, surface
from mdd.java.front.implicit import implicit_members
from mdd.java.front.jml_expressions import Fragment
from mdd.java.front.tree import Node, parse_java
from mdd.java.refusals import Refusal
from mdd.java.types import Type, TypeVariable

CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_METHODS = ("method_declaration", "constructor_declaration", "compact_constructor_declaration")
_ASSUMPTION = re.compile(r"\bassume\b[^;]*;")
_LONE_RETURN = re.compile(r"[^{]*(\{\s*return\b)([^{}]*);\s*\}", re.DOTALL)


@dataclass(eq=False)
class FieldDeclaration:
    owner: ClassDeclaration
    name: str
    type: surface.TypeName | Type
    declarator: Node | None
    """None for what a class has captured from its surroundings."""
    modifiers: frozenset[str] = frozenset()
    """Java's and JML's."""

    @property
    def is_static(self) -> bool:
        return "static" in self.modifiers


@dataclass(eq=False)
class MethodDeclaration:
    owner: ClassDeclaration
    node: Node
    clauses: list[jml.Clause]
    modifiers: frozenset[str]
    """Java's and JML's."""
    model_result: Fragment | None = None
    """What a model method returns, if its body is one `return`. That may use all of JML."""

    def __post_init__(self) -> None:
        self.name = self.node["name"].text
        self.span = self.node["name"].span
        self.is_constructor = self.node.kind != "method_declaration"
        self.is_static = "static" in self.modifiers
        self.is_model = "model" in self.modifiers
        self.is_implicit = self.span.source is not self.owner.file.source
        self.is_abstract = not (self.node.optional("body") or self.modifiers & {"native", "model"})

    @property
    def parameters(self) -> list[Node]:
        heading = self.node.optional("parameters") or self.owner.node["parameters"]
        return heading.of_kind("formal_parameter", "spread_parameter")

    @property
    def parameter_names(self) -> list[str]:
        named = (next(iter(each.of_kind("variable_declarator")), each) for each in self.parameters)
        return [name.text for each in named for name in each.all("name")]

    @property
    def takes_any_number(self) -> bool:
        return any(parameter.kind == "spread_parameter" for parameter in self.parameters[-1:])

    @property
    def annotations(self) -> dict[str, Node]:
        return annotations_of(self.node)

    @property
    def has_contract(self) -> bool:
        """Whether there is a body, and JML to hold it to."""
        body = self.node.optional("body")
        if body is None or self.is_model:
            return False
        nodes = body.walk() if "@" in body.text else ()
        inner = (jml.clauses_of([node]) for node in nodes if jml.is_annotation(node))
        return jml.says_something(self.clauses) or any(
            clause.keyword == "assert" for clauses in inner for clause in clauses
        )


@dataclass(eq=False)
class ClassDeclaration:
    name: str
    node: Node
    """The declaration, or the body of an anonymous class."""
    file: Declarations
    outer: ClassDeclaration | None
    modifiers: frozenset[str] = frozenset()
    fields: dict[str, FieldDeclaration] = field(default_factory=dict)
    methods: list[MethodDeclaration] = field(default_factory=list)
    classes: dict[str, ClassDeclaration] = field(default_factory=dict)
    invariants: list[jml.Clause] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """The keywords of its other promises, which are passed over."""
    initializers: list[FieldDeclaration | Node] = field(default_factory=list)
    """The fields with values, enum constants and initializer blocks, in their order."""
    captured: dict[str, FieldDeclaration] = field(default_factory=dict)
    """The locals and the enclosing object that an instance carries with it."""
    local_types: dict[str, TypeVariable | ClassDeclaration] = field(default_factory=dict)
    """For a class inside a method, the types that the method had declared."""
    anonymous_supertype: Type | None = None

    def __post_init__(self) -> None:
        self.is_interface = self.node.kind == "interface_declaration"
        self.is_enum = self.node.kind == "enum_declaration"
        self.is_record = self.node.kind == "record_declaration"
        self.key: str = f"{self.name}#{self.file.source.path}:{self.node.span.start}"
        if self.file.is_library:
            self.key = f"{self.outer.key}.{self.name}" if self.outer else self.name
            self.key += "" if self.name else str(self.node.span.start)

    @property
    def enclosing(self) -> Iterator[ClassDeclaration]:
        """This class, and then those around it."""
        current: ClassDeclaration | None = self
        while current is not None:
            yield current
            current = current.outer


@dataclass(frozen=True)
class Import:
    name: str
    is_static: bool
    is_on_demand: bool


class Declarations:
    def __init__(self, source: Source, is_library: bool = False) -> None:
        self.source = source
        self.is_library = is_library
        self.root = parse_java(source, source.text)
        self.classes: dict[str, ClassDeclaration] = {}
        """Those at the top of the file."""
        self.all_classes: list[ClassDeclaration] = []
        packages = self.root.of_kind("package_declaration")
        self.package = _dotted_name(packages[0]) if packages else ""
        self.imports = [
            Import(_dotted_name(each), bool(each.of_kind("static")), bool(each.of_kind("asterisk")))
            for each in self.root.of_kind("import_declaration")
        ]
        top = ClassDeclaration("", self.root, self, None)
        members = self.root.everything
        if self.root.is_error:
            members = [node for node in self.root.walk() if node.kind in CLASSES]
        has_loose_methods = bool(self.root.of_kind("method_declaration"))
        self.all_classes += [top] * has_loose_methods
        self._add_members(top, members, top if has_loose_methods else None)
        self.classes = top.classes

    @property
    def methods(self) -> list[MethodDeclaration]:
        found = [m for owner in self.all_classes for m in owner.methods if not m.is_implicit]
        return sorted(found, key=lambda method: method.span.start)

    def declare_class(
        self,
        node: Node,
        outer: ClassDeclaration | None,
        jml_modifiers: frozenset[str] = frozenset(),
    ) -> ClassDeclaration:
        """Index a class, or the body of an anonymous one. A node is indexed once."""
        if known := next((each for each in self.all_classes if each.node is node), None):
            return known
        is_anonymous = node.kind == "class_body"
        name, body = ("", node) if is_anonymous else (node["name"].text, node["body"])
        declaration = ClassDeclaration(name, node, self, outer, _modifiers(node) | jml_modifiers)
        self.all_classes.append(declaration)
        for members in (body, *body.of_kind("enum_body_declarations")):
            self._add_members(declaration, members.everything, declaration)
        with suppress(Refusal):
            declared = [method.node for method in declaration.methods]
            implicit = [] if is_anonymous else implicit_members(node, declared)
            self._add_members(declaration, implicit, declaration)
        return declaration

    def _add_members(
        self, owner: ClassDeclaration, members: list[Node], outer: ClassDeclaration | None
    ) -> None:
        comments: list[Node] = []
        for member in members:
            if member.is_comment:
                comments += [member] if jml.is_annotation(member) else []
                continue
            clauses = self._take_class_clauses(owner, jml.clauses_of(comments))
            comments = []
            if "@" in member.text:
                clauses += jml.clauses_of(_annotations_in_heading(member))
            said = frozenset(clause.keyword for clause in clauses)
            if member.kind in _METHODS and member.optional("name"):
                modifiers = _modifiers(member) | said
                owner.methods.append(MethodDeclaration(owner, member, clauses, modifiers))
            elif member.kind in ("field_declaration", "constant_declaration"):
                _add_fields(
                    owner, member, said | ({"static", "final"} if owner.is_interface else said)
                )
            elif member.kind == "enum_constant":
                name, type = member["name"].text, surface.TypeName(member.span, owner.name)
                constant = FieldDeclaration(
                    owner, name, type, member, frozenset({"static", "final"})
                )
                owner.fields[name] = constant
                owner.initializers.append(constant)
            elif member.kind in ("static_initializer", "block"):
                owner.initializers.append(member)
            elif member.kind in CLASSES and member.optional("name") and member.optional("body"):
                inner = self.declare_class(member, outer, said)
                owner.classes.setdefault(inner.name, inner)

    def _take_class_clauses(
        self, owner: ClassDeclaration, clauses: list[jml.Clause]
    ) -> list[jml.Clause]:
        """File the clauses that belong to the class, and give back what is left."""
        remaining: list[jml.Clause] = []
        for clause in clauses:
            if clause.keyword in jml.INVARIANTS:
                owner.invariants.append(clause)
            elif clause.keyword in jml.PROMISES_OF_A_CLASS:
                owner.unchecked.append(clause.keyword)
            elif clause.keyword == "ghost":
                root = jml.parse_as_java(clause.argument)
                for node in () if root.has_error else root.of_kind("local_variable_declaration"):
                    _add_fields(owner, node, clause.modifiers | {"ghost"})
            elif clause.keyword == jml.MODEL_METHOD:
                self._add_model_method(owner, clause, remaining)
                remaining = []
            else:
                remaining.append(clause)
        return remaining

    def _add_model_method(
        self, owner: ClassDeclaration, clause: jml.Clause, contract: list[jml.Clause]
    ) -> None:
        text, start = clause.argument.text, clause.argument.span.start
        result = None
        if lone := _LONE_RETURN.fullmatch(text):
            result = Fragment(
                Span(self.source, start + lone.start(2), start + lone.end(2)), lone[2]
            )
            text = text[: lone.start(1)] + ";"
        text = jml.as_java(_ASSUMPTION.sub(lambda match: " " * len(match[0]), text))
        for node in parse_java(self.source, text, start).of_kind("method_declaration"):
            modifiers = clause.modifiers | {"model"}
            owner.methods.append(MethodDeclaration(owner, node, contract, modifiers, result))


def annotations_of(member: Node) -> dict[str, Node]:
    """Java's annotations, by their simple names."""
    return {
        each["name"].text.rpartition(".")[2]: each
        for group in member.of_kind("modifiers")
        for each in group.of_kind("annotation", "marker_annotation")
    }


def _dotted_name(node: Node) -> str:
    names = node.of_kind("scoped_identifier", "identifier")
    return "".join(names[0].text.split()) if names else ""


def _modifiers(member: Node) -> frozenset[str]:
    written = {each.kind for group in member.of_kind("modifiers") for each in group.everything}
    return frozenset(written | {"nullable"} if "Nullable" in annotations_of(member) else written)


def _annotations_in_heading(member: Node) -> list[Node]:
    roles = ("body", "parameters", "declarator")
    parts = [part for part in member.everything if part.role not in roles]
    if member.kind in ("block", "static_initializer", "enum_body_declarations"):
        return []
    return [node for part in parts for node in part.walk() if jml.is_annotation(node)]


def _add_fields(owner: ClassDeclaration, member: Node, modifiers: frozenset[str]) -> None:
    for declarator in member.all("declarator"):
        name, type = declarator["name"].text, reading.type_name(member["type"], declarator)
        declared = FieldDeclaration(owner, name, type, declarator, _modifiers(member) | modifiers)
        owner.fields[name] = declared
        if declarator.optional("value"):
            owner.initializers.append(declared)
