"""Checks whole bodies: of methods, constructors, and the initializers of classes and objects."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.java import program as ir
from mdd.java.front import operators, reading, surface
from mdd.java.front.declarations import FieldDeclaration, MethodDeclaration
from mdd.java.front.functions import Function, assignment
from mdd.java.front.statements import StatementChecker
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal
from mdd.java.types import OBJECT, STRING, Primitive, Type


class Checker(StatementChecker):
    """The whole checker. Each class that it derives from adds one kind of construct."""

    def body(self, declaration: MethodDeclaration) -> ir.Function:
        block, function = declaration.node["body"], Function(self._method.result_type)
        with self._within(function):
            prologue = self._prologue(block) if declaration.is_constructor else []
            statements = [*prologue, self._sequence(block.everything)]
        if declaration.node.kind == "compact_constructor_declaration":
            this, *components = self._method.parameters
            for each in components:
                field = self._links.field(self._owner.fields[each.slot])
                statements.append(
                    assignment(ir.FieldAccess(each.type, this, field, block.span), each)
                )
        return ir.Function(function.end, ir.Block(tuple(statements)))

    def result(self, written: surface.Expression) -> ir.Function:
        """A body that returns one expression."""
        function = Function(self._method.result_type)
        with self._within(function):
            result = ir.Evaluate(self._returned(written, "result"))
        return ir.Function(function.end, ir.Block((result, ir.Jump(function.end))))

    def _prologue(self, block: Node) -> list[ir.Statement]:
        """What a constructor does before its own statements."""
        this, span = self._method.parameters[0], self._method.span
        explicit = next(iter(block.of_kind("explicit_constructor_invocation")), None)
        arguments = reading.each_from_java(explicit["arguments"]) if explicit else ()
        is_delegated = explicit is not None and explicit["constructor"].text == ir.THIS
        parents = [this.type] if is_delegated else self._members.supertypes(self._owner)[:1]
        calls = [
            self._constructor_call(parent, explicit, arguments)
            for parent in parents
            if parent != OBJECT
        ]
        if not is_delegated and any(self._initializers(is_static=False)):
            initializer = self._links.initializer(self._owner, False)
            calls.append(ir.Call(Primitive.VOID, initializer, (this,), span))
        return [ir.Evaluate(call) for call in calls]

    def _constructor_call(
        self, type: Type, explicit: Node | None, arguments: tuple[surface.Expression, ...]
    ) -> ir.Expression:
        this = self._method.parameters[0]
        if explicit is None or not self._has_suspects:
            return self._construction(type, this, arguments, self._method.span)
        with self._at(self._links.site(explicit.span, False)):
            return self._construction(type, this, arguments, explicit.span)

    def _initializers(self, is_static: bool) -> Iterator[FieldDeclaration | Node]:
        for each in self._owner.initializers:
            if is_static == (
                each.kind == "static_initializer" if isinstance(each, Node) else each.is_static
            ):
                yield each

    def initialization(self, is_static: bool) -> ir.Function:
        function = Function(Primitive.VOID)
        with self._within(function):
            statements = tuple(map(self._initialize, self._initializers(is_static)))
        return ir.Function(function.end, ir.Block(statements))

    def _initialize(self, part: FieldDeclaration | Node) -> ir.Statement:
        """A field whose value is not understood is left unset. A run that reads it is refused."""
        if isinstance(part, Node):
            return self._statement_or_refusal(part if part.kind == "block" else part.children[-1])
        node = part.declarator
        assert node is not None
        try:
            field = self._links.field(part)
            target = ir.FieldAccess(field.type, self._scopes[0].get(ir.THIS), field, node.span)
            if node.kind == "enum_constant":
                return assignment(target, self._enum_constant(node))

            def build(checker: Checker, written: surface.Expression) -> ir.Expression:
                value = checker._stored(checker.check_as(written, field.type), field.name)
                return ir.Assign(field.type, target, value)

            return ir.Evaluate(self._as_site(node.span, node["value"], build))
        except Refusal as refusal:
            self._links.refuse_field(part, refusal)
            return ir.Block()

    def _enum_constant(self, node: Node) -> ir.Expression:
        written = node.optional("arguments")
        type = surface.TypeName(node.span, self._owner.name)

        def created(arguments: tuple[surface.Expression, ...]) -> surface.NewObject:
            return surface.NewObject(node.span, type, arguments, node.optional("body"))

        def build(checker: Checker, arguments: surface.Expression) -> ir.Expression:
            return checker.check(
                created(arguments.elements if isinstance(arguments, surface.ArrayOf) else ())
            )

        if written is None or node.optional("body"):
            value = self.check(created(reading.each_from_java(written) if written else ()))
        else:
            value = self._as_site(node.span, written, build)
        ordinal = self._owner.node["body"].of_kind("enum_constant").index(node)
        values = [value, ir.Text(STRING, node["name"].text), operators.integer(ordinal)]
        return self._library_call("Enum", "named$", values, node.span)
