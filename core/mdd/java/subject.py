"""A method under diagnosis, with everything that it depends on: callees, fields and invariants."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import jml
from mdd.java.front.contracts import not_null
from mdd.java.front.declarations import MethodDeclaration
from mdd.java.front.linker import Linker
from mdd.java.refusals import Refusal
from mdd.java.types import (
    FLOATING,
    OBJECT,
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Type,
    erased,
    is_reference,
)

_UNMODELLED = {
    ir.Try: "`try`",
    ir.Lambda: "a lambda",
    ir.InstanceOf: "`instanceof`",
    ir.Sequence: "a pattern",
    ir.Refused: "a statement that is not understood",
}
_CALLED_BY_THE_LIBRARY = ("equals", "hashCode", "toString", "compareTo", "compare", "iterator")


class Subject:
    """Raises `Refusal` if the method has no body, or a contract that cannot be read."""

    def __init__(self, linker: Linker, declaration: MethodDeclaration) -> None:
        self.linker = linker
        self.declaration = declaration
        self.method = linker.defined(linker.method(declaration))
        if refusal := self.method.contract_refusal or (
            not self.method.body and self.method.body_refusal
        ):
            raise refusal
        self.methods: dict[ir.Method, None] = {}
        self.fields: list[ir.Field] = []
        """Each comes after those that its initial value mentions."""
        self.constants: set[int] = set()
        self.texts: set[str] = set()
        self.notes: list[str] = []
        self.model_refusal: Refusal | None = None
        """Names the first thing that the solver has no model of. Runs need none."""
        self._seen_fields: set[ir.Field] = set()
        self._invariants: dict[Type, list[ir.Clause]] = {}
        self.include(*self.method.cases)
        for parameter in self.method.parameters:
            self._include_type(parameter.type, self.method.span)
        self.is_contract_modelled = self.model_refusal is None
        self._include_method(self.method, self.method.span)
        self._mark_effects()
        unchecked = [each for method in self.methods for each in method.unchecked]
        if names := dict.fromkeys(f"`{each}`" for each in unchecked + declaration.owner.unchecked):
            self.notes.append(f"Not checked: {', '.join(names)}.")

    def include(self, *roots: ir.Node) -> None:
        """Take in whatever these nodes depend on."""
        pending, span = list(reversed(roots)), self.method.span
        while pending:
            node = pending.pop()
            if self.model_refusal is None:
                span = self._place(node) or span
                if lacking := self._lacking(node):
                    self.model_refusal = Refusal(span, lacking)
            match node:
                case ir.Call():
                    self._include_call(node, span)
                case ir.FieldAccess():
                    self._include_field(node.field, span)
                case ir.Constant() if node.type in RANGES:
                    self.constants.add(node.value)
                case ir.Text():
                    self.texts.add(node.value)
                case ir.Throw():
                    self._include_fields_in(node.exception)
                    continue
            pending += reversed(ir.children(node))

    def _include_fields_in(self, node: ir.Node) -> None:
        """A run needs them, though a model never evaluates the node."""
        for each in ir.descendants(node):
            if isinstance(each, ir.FieldAccess):
                self._include_field(each.field, each.span)

    @staticmethod
    def _place(node: ir.Node) -> Span | None:
        span = node.site.span if isinstance(node, ir.AtSite) else getattr(node, "span", None)
        return span if span and not span.source.path.startswith("library/") else None

    def _lacking(self, node: ir.Node) -> str | None:
        if isinstance(node, ir.Cast) and node.is_checked:
            return "a cast of an object"
        if isinstance(node, ir.Comparison) and node.left.type == node.right.type == STRING:
            return "`==` on strings"
        if isinstance(node, ir.Expression) and not self.is_modelled(node.type):
            return f"the type `{node.type}`"
        return _UNMODELLED.get(type(node))

    def is_modelled(self, type: Type) -> bool:
        if isinstance(type, ArrayType):
            return self.is_modelled(type.element)
        if not isinstance(type, ClassType) or erased(type) in (STRING, OBJECT):
            return type not in FLOATING
        lineage = self.linker.members.lineage(self.linker.members.class_of(type))
        return (
            all(
                each.is_interface or each.key == OBJECT.key or not each.file.is_library
                for each in lineage
            )
            and not type.is_library
        )

    @functools.cached_property
    def purity(self) -> list[ir.Frame]:
        """The frame that `pure` stands for, if the method or its class is marked so."""
        said = self.declaration.modifiers | self.declaration.owner.modifiers
        complaint = "is a side effect, though the method is marked `pure`"
        return [ir.Frame((), self.method.span, complaint)] if said & jml.PURE else []

    def fields_of(self, type: ClassType) -> list[ir.Field]:
        members = self.linker.members
        return [
            each
            for each in self.fields
            if not each.is_static and members.is_subtype(type, each.owner)
        ]

    def invariants_of(self, type: Type) -> list[ir.Clause]:
        return self._invariants.get(erased(type), [])

    @functools.cached_property
    def non_null_fields(self) -> list[ir.Clause]:
        """JML's promise that the fields of `this` are not left null. A link in a chain may be."""
        method = self.method
        return [
            not_null(
                ir.FieldAccess(each.type, method.parameters[0], each, method.span),
                method.span,
                f"leaves `{each.name}` null, though that is not declared `nullable`",
            )
            for each in (
                self.fields_of(method.owner) if method.has_receiver and method.cases else ()
            )
            if is_reference(each.type) and not each.is_nullable and erased(each.type) != each.owner
        ]

    def _include_call(self, call: ir.Call, span: Span) -> None:
        members, method = self.linker.members, call.method
        overriders = members.overriders(self.linker.declarations[method]) if call.is_virtual else []
        if overriders or (call.is_virtual and method.is_library):
            self.model_refusal = self.model_refusal or Refusal(
                span, f"the overridden method `{method.name}`"
            )
        for each in (method, *map(self._method_or_none, overriders)):
            if each is not None:
                self._include_method(each, span)

    def _method_or_none(self, declaration: MethodDeclaration) -> ir.Method | None:
        try:
            return self.linker.method(declaration)
        except Refusal:
            return None

    def _include_method(self, method: ir.Method, span: Span) -> None:
        if method in self.methods or (method.is_library and self.model_refusal):
            return
        self.methods[self.linker.defined(method)] = None
        if refusal := method.contract_refusal:
            self._note(f"the contract of `{method.name}`", refusal)
        if method.body is None and not method.has_postcondition:
            self.model_refusal = self.model_refusal or Refusal(
                span, f"`{method.owner}.{method.name}`"
            )
        constants, texts, was_modelled = (
            set(self.constants),
            set(self.texts),
            not self.model_refusal,
        )
        self.include(*method.cases, *filter(None, [method.body]))
        if method.is_library:
            self.constants, self.texts = constants, texts
            if was_modelled and self.model_refusal:
                self.model_refusal = Refusal(span, f"`{method.owner}.{method.name}`")

    def _include_field(self, field: ir.Field, span: Span) -> None:
        if field in self._seen_fields or field.owner.is_library:
            return
        self._seen_fields.add(field)
        try:
            self.include(*filter(None, [self.linker.described(field).initial]))
        except Refusal as refusal:
            field.is_reassigned, field.is_set_by_initializer_block = False, True
            self.model_refusal = self.model_refusal or Refusal(
                refusal.span, f"the field `{field.name}`"
            )
        if field.is_set_by_initializer_block:
            self.model_refusal = self.model_refusal or Refusal(span, "an initializer block")
        self.fields.append(field)
        self._include_type(field.type, span)

    def _include_type(self, type: Type, span: Span) -> None:
        """What is needed of the type of an input."""
        if not self.is_modelled(type):
            self.model_refusal = self.model_refusal or Refusal(span, f"the type `{type}`")
        if isinstance(type, ArrayType):
            self._include_type(type.element, span)
        if not isinstance(type, ClassType):
            return
        for argument in type.arguments:
            self._include_type(argument, span)
        if type.is_library or erased(type) in self._invariants:
            return
        members = self.linker.members
        checked = self._invariants[erased(type)] = []
        for name in _CALLED_BY_THE_LIBRARY if self.model_refusal else ():
            for each in map(self._method_or_none, members.methods(members.class_of(type), name)):
                self._include_method(each or self.method, span)
        if "helper" in self.declaration.modifiers:
            return
        for owner in members.lineage(members.class_of(type)):
            for written in owner.invariants:
                try:
                    checked.append(self.linker.invariant(owner, written))
                except Refusal as refusal:
                    self._note("an invariant", refusal)
        self.include(*checked)

    def _note(self, what: str, refusal: Refusal) -> None:
        self.notes.append(f"Passed over {what}. Line {refusal.span.line}: {refusal.message}.")

    def _mark_effects(self) -> None:
        bodies = {m: list(ir.descendants(m.body)) for m in self.methods if m.body is not None}
        while changed := [m for m in bodies if not m.changes_memory and _writes(bodies[m])]:
            for method in changed:
                method.changes_memory = True


def _writes(nodes: Iterable[ir.Node]) -> bool:
    return any(
        (isinstance(node, ir.Assign) and not isinstance(node.target, ir.Local))
        or (isinstance(node, ir.Call) and node.method.changes_memory)
        for node in nodes
    )
