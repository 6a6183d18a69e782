"""An index of the classes, fields and methods of one file, with the JML that belongs to each.

Nothing is checked yet, so a member outside the modelled language costs only those who use it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mdd.base.source import Source, Span
from mdd.java.front import jml, surface
from mdd.java.front.jml_expressions import Fragment
from mdd.java.front.tree import Node, parse_java

_CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_METHODS = ("method_declaration", "constructor_declaration")
_ASSUMPTION = re.compile(r"\bassume\b[^;]*;")
_LONE_RETURN = re.compile(r"[^{]*(\{\s*return\b)([^{}]*);\s*\}", re.DOTALL)


@dataclass(eq=False)
class FieldDeclaration:
    owner: ClassDeclaration
    name: str
    type: surface.TypeName
    is_static: bool
    is_final: bool
    is_private: bool
    declarator: Node
    is_ghost: bool = False


@dataclass(eq=False)
class MethodDeclaration:
    owner: ClassDeclaration
    node: Node
    clauses: list[jml.Clause]
    is_static: bool
    is_model: bool = False
    model_result: Fragment | None = None
    """What a model method returns, if its body is one `return`. That may use all of JML."""

    @property
    def name(self) -> str:
        return self.node["name"].text

    @property
    def span(self) -> Span:
        return self.node["name"].span

    @property
    def is_constructor(self) -> bool:
        return self.node.kind == "constructor_declaration"

    @property
    def parameters(self) -> list[Node]:
        return self.node["parameters"].of_kind("formal_parameter", "spread_parameter")

    @property
    def parameter_names(self) -> list[str]:
        named = (next(iter(each.of_kind("variable_declarator")), each) for each in self.parameters)
        return [name.text for each in named for name in each.all("name")]

    @property
    def takes_any_number(self) -> bool:
        return any(parameter.kind == "spread_parameter" for parameter in self.parameters[-1:])

    @property
    def has_contract(self) -> bool:
        """Whether there is a body, and JML to hold it to."""
        body = self.node.optional("body")
        if body is None or self.is_model:
            return False
        inner = (jml.clauses_of([node]) for node in body.walk() if jml.is_annotation(node))
        return jml.says_something(self.clauses) or any(
            clause.keyword == "assert" for clauses in inner for clause in clauses
        )


@dataclass(eq=False)
class ClassDeclaration:
    name: str
    node: Node
    outer: ClassDeclaration | None
    supertypes: list[str]
    is_library: bool
    fields: dict[str, FieldDeclaration] = field(default_factory=dict)
    methods: list[MethodDeclaration] = field(default_factory=list)
    invariants: list[jml.Clause] = field(default_factory=list)
    initializer_blocks: list[Node] = field(default_factory=list)


class Declarations:
    def __init__(self, source: Source, is_library: bool = False) -> None:
        self.source = source
        self.root = parse_java(source, source.text)
        self.classes: dict[str, ClassDeclaration] = {}
        self.all_classes: list[ClassDeclaration] = []
        self._is_library = is_library
        for node in self.root.walk() if self.root.is_error else self.root.children:
            if node.kind in _CLASSES:
                self._add_class(node, None)
        if self.root.of_kind("method_declaration"):
            implicit = ClassDeclaration("", self.root, None, [], is_library)
            self._register(implicit)
            self._add_members(implicit, self.root.everything)

    @property
    def methods(self) -> list[MethodDeclaration]:
        found = [method for owner in self.all_classes for method in owner.methods]
        return sorted(found, key=lambda method: method.span.start)

    def lineage(self, start: ClassDeclaration) -> list[ClassDeclaration]:
        """A class, then those of its supertypes that are in this file."""
        found = [start]
        for current in found:
            parents = [self.classes[name] for name in current.supertypes if name in self.classes]
            found.extend(parent for parent in parents if parent not in found)
        return found

    def _register(self, declaration: ClassDeclaration) -> None:
        self.classes.setdefault(declaration.name, declaration)
        self.all_classes.append(declaration)

    def _add_class(self, node: Node, outer: ClassDeclaration | None) -> None:
        name, body = node.optional("name"), node.optional("body")
        if name is None or body is None or any(c.node is node for c in self.all_classes):
            return
        headings = node.of_kind("superclass", "super_interfaces", "extends_interfaces")
        supertypes = [n.text for h in headings for n in h.walk() if n.kind == "type_identifier"]
        declaration = ClassDeclaration(name.text, node, outer, supertypes, self._is_library)
        self._register(declaration)
        for members in (body, *body.of_kind("enum_body_declarations")):
            self._add_members(declaration, members.everything)

    def _add_members(self, owner: ClassDeclaration, members: list[Node]) -> None:
        comments: list[Node] = []
        for member in members:
            if member.is_comment:
                comments += [member] if jml.is_annotation(member) else []
                continue
            clauses = self._take_class_clauses(owner, jml.clauses_of(comments))
            if member.kind in _METHODS:
                clauses += jml.clauses_of(_annotations_in_heading(member))
            comments = []
            if member.kind in _METHODS and member.optional("name"):
                is_static = _has_modifier(member, "static")
                owner.methods.append(MethodDeclaration(owner, member, clauses, is_static))
            elif member.kind in ("field_declaration", "constant_declaration"):
                owner.fields.update({each.name: each for each in _fields(owner, member)})
            elif member.kind in ("static_initializer", "block"):
                owner.initializer_blocks.append(member)
            elif member.kind in _CLASSES:
                self._add_class(member, owner)

    def _take_class_clauses(
        self, owner: ClassDeclaration, clauses: list[jml.Clause]
    ) -> list[jml.Clause]:
        """File the clauses that belong to the class, and give back what is left."""
        remaining: list[jml.Clause] = []
        for clause in clauses:
            if clause.keyword in jml.INVARIANTS:
                owner.invariants.append(clause)
            elif clause.keyword == "ghost":
                owner.fields.update({each.name: each for each in _ghost_fields(owner, clause)})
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
        text = _ASSUMPTION.sub(lambda match: " " * len(match[0]), text)
        for node in parse_java(self.source, text, start).of_kind("method_declaration"):
            is_static = "static" in clause.modifiers
            owner.methods.append(MethodDeclaration(owner, node, contract, is_static, True, result))


def _has_modifier(member: Node, modifier: str) -> bool:
    return any(group.of_kind(modifier) for group in member.of_kind("modifiers"))


def _annotations_in_heading(method: Node) -> list[Node]:
    parts = [part for part in method.everything if part.role not in ("body", "parameters")]
    return [node for part in parts for node in part.walk() if jml.is_annotation(node)]


def _ghost_fields(owner: ClassDeclaration, clause: jml.Clause) -> Iterator[FieldDeclaration]:
    root = jml.parse_as_java(clause.argument)
    for node in () if root.syntax_errors() else root.of_kind("local_variable_declaration"):
        for declared in _fields(owner, node):
            declared.is_static, declared.is_ghost = "static" in clause.modifiers, True
            declared.is_final = "final" in clause.modifiers
            yield declared


def _fields(owner: ClassDeclaration, member: Node) -> Iterator[FieldDeclaration]:
    is_constant = member.kind == "constant_declaration"
    for declarator in member.all("declarator"):
        yield FieldDeclaration(
            owner,
            declarator["name"].text,
            surface.type_name(member["type"], declarator),
            is_constant or _has_modifier(member, "static"),
            is_constant or _has_modifier(member, "final"),
            _has_modifier(member, "private"),
            declarator,
        )
