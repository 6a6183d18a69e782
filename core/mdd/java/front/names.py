"""Resolves names: of locals, fields and classes, and of the objects that enclose `this`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import surface
from mdd.java.front.context import Context
from mdd.java.front.declarations import ClassDeclaration, FieldDeclaration, MethodDeclaration
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import ArrayType, Primitive, Type, substituted

OUTER = "this$0"


class NameChecker(Context):
    def _variable(self, name: str, span: Span) -> ir.Expression | None:
        for scope in reversed(self._scopes):
            if name in scope:
                return scope[name]
        for owner in self._owner.enclosing:
            field = self._members.field(owner, name)
            field = field if field and self._is_member(field, owner) else owner.captured.get(name)
            if field:
                return self._field(
                    field, None if field.is_static else self._this(owner, span), span
                )
        for owner in self._statically_imported(name):
            if field := self._members.field(owner, name):
                return self._field(field, None, span)
        return self.last_resort.get(name)

    @staticmethod
    def _is_member(member: FieldDeclaration | MethodDeclaration, heir: ClassDeclaration) -> bool:
        """What is private is not inherited, so its name may mean something further out."""
        is_private = "private" in member.modifiers
        return member.owner is heir or heir.file.is_library or not is_private

    def _statically_imported(self, name: str) -> Iterator[ClassDeclaration]:
        """The classes from which the file may import a member of this name."""
        for each in self._owner.file.imports:
            holder, _, member = (
                (each.name, "", name) if each.is_on_demand else each.name.rpartition(".")
            )
            if (
                each.is_static
                and member == name
                and (found := self._members.qualified_class(holder))
            ):
                yield found

    def _variables_in_reach(self) -> dict[str, Type]:
        names = [name for scope in self._scopes for name in scope]
        for owner in self._owner.enclosing:
            lineage = (each for each in self._members.lineage(owner) if not each.file.is_library)
            names += [*owner.captured, *(name for each in lineage for name in each.fields)]
        found = {}
        for name in names:
            with suppress(Refusal):
                meaning = self._variable(name, self._method.span)
                if meaning and name not in self._unassigned and "$" not in name:
                    found[name] = meaning.type
        return found

    def _name(self, name: str, span: Span) -> ir.Expression:
        if name == "super":
            parent = self._members.supertypes(self._owner)[0]
            return ir.Cast(parent, self._this(self._owner, span))
        if meaning := self._variable(name, span):
            return meaning
        if name.startswith("\\"):
            raise unsupported(span, f"`{name}`, in this place,")
        raise Refusal(span, f"`{name}` is not a variable, nor a class that is known")

    def _this(self, wanted: ClassDeclaration, span: Span) -> ir.Expression:
        """The nearest object of that class: this one, or one that encloses it."""
        instance = self._scopes[0].get(ir.THIS)
        for owner in self._owner.enclosing:
            if instance is None:
                break
            if owner is wanted or (
                wanted not in self._owner.enclosing and wanted in self._members.lineage(owner)
            ):
                return instance
            outer = self._outer_field(owner)
            instance = self._field(outer, instance, span) if outer else None
        raise Refusal(span, f"`{span.text}` needs an object, and this method is static")

    def _outer_field(self, inner: ClassDeclaration) -> FieldDeclaration | None:
        outer = inner.outer
        is_member = outer is not None and outer.classes.get(inner.name) is inner
        is_static = "static" in inner.modifiers or inner.node.kind != "class_declaration"
        if outer and is_member and not is_static and not outer.is_interface:
            self._capture(inner, OUTER, self._members.own_type(outer))
        return inner.captured.get(OUTER)

    @staticmethod
    def _capture(owner: ClassDeclaration, name: str, type: Type) -> None:
        owner.captured.setdefault(name, FieldDeclaration(owner, name, type, None))

    def _declare_local_class(self, node: Node) -> ClassDeclaration:
        """It captures the enclosing object, and every local whose name it mentions."""
        if self._is_edit:
            raise unsupported(node.span, "a class inside an edit")
        declared = self._owner.file.declare_class(node, self._owner)
        self.local_types = declared.local_types = self.local_types | {declared.name: declared}
        if node.kind in ("class_declaration", "class_body"):
            mentioned = {each.text for each in node.walk() if each.kind == "identifier"}
            for scope in self._scopes:
                for name in scope.keys() & (mentioned - self._unassigned):
                    self._capture(declared, name, scope[name].type)
                    self._final_locals.add(name)
            if ir.THIS in self._scopes[0]:
                self._capture(declared, OUTER, self._members.own_type(self._owner))
        return declared

    def _new_instance(self, type: Type, outer: ir.Expression | None, span: Span) -> ir.NewObject:
        """An object with what it captures, before any constructor has run."""
        fields, values = [], []
        for owner in self._members.lineage(self._members.class_of(type)):
            if refusal := self._members.unknown_superclasses.get(owner):
                raise refusal
            self._outer_field(owner)
            for name, captured in owner.captured.items():
                fields.append(self._links.field(captured))
                if name != OUTER:
                    values.append(self._name(name, span))
                else:
                    values.append(outer or self._this(owner.outer or owner, span))
        return ir.NewObject(type, tuple(fields), tuple(values))

    def _class(self, expression: surface.Expression) -> ClassDeclaration | None:
        """The class that the expression names, if it is no value."""
        names: list[str] = []
        while isinstance(expression, surface.Member):
            names.insert(0, expression.name)
            expression = expression.holder
        if not isinstance(expression, surface.Name) or expression.name in (ir.THIS, "super"):
            return None
        if self._variable(expression.name, expression.span):
            return None
        dotted = ".".join([expression.name, *names])
        if dotted.startswith("java.") and not dotted.rpartition(".")[2][:1].isupper():
            return None
        found = self._members.class_named(dotted, self._owner, self.local_types)
        return found if isinstance(found, ClassDeclaration) else None

    def _field(
        self, declaration: FieldDeclaration, holder: ir.Expression | None, span: Span
    ) -> ir.Expression:
        if declaration.owner.file.is_library and (constant := self._links.constant(declaration)):
            return constant
        field = self._links.field(declaration)
        if field.is_static or holder is None:
            return ir.FieldAccess(field.type, None, field, span)
        bindings = self._members.member_bindings(holder.type, declaration.owner)
        return ir.FieldAccess(substituted(field.type, bindings), holder, field, span)

    def _member(self, member: surface.Member) -> ir.Expression:
        holder = None
        owner = self._class(member.holder)
        if owner and member.name == ir.THIS:
            return self._this(owner, member.span)
        if owner and member.name == "super":
            return ir.Cast(self._members.raw_type(owner), self._this(self._owner, member.span))
        if owner is None:
            holder = self.check(member.holder)
            if isinstance(holder.type, ArrayType) and member.name == "length":
                return ir.Length(Primitive.INT, holder, member.span)
            owner = self._members.class_of(holder.type)
        field = self._members.field(owner, member.name)
        if field is None or (holder is None and not field.is_static) or self._is_hidden(field):
            raise unsupported(
                member.span, f"`{holder.type if holder else owner.name}.{member.name}`"
            )
        return self._field(field, holder, member.span)

    def _is_hidden(self, member: FieldDeclaration | MethodDeclaration) -> bool:
        """Whether an edit may not name it. The library marks its own helpers `private`."""
        if self._owner.file.is_library or "private" not in member.modifiers:
            return False
        return member.owner.file.is_library or (
            self._is_edit and member.owner.file is not self._owner.file
        )
