"""Checks a method's body, and reduces Java's statements to those of `program`."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import jml, operators, surface
from mdd.java.front.declarations import ClassDeclaration
from mdd.java.front.expressions import ExpressionChecker, Links
from mdd.java.front.jml_expressions import Fragment, parse_expression
from mdd.java.front.tree import Node
from mdd.java.program import Primitive, Role, Type
from mdd.java.refusals import Refusal, unsupported

_PRINTING = re.compile(r"System\s*\.\s*(out|err)\s*\.\s*(print(ln|f)?|format|flush)\s*\(")
_LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement")
_NOTHING = ir.Block()


@dataclass
class _Target:
    """A statement that `break`, `continue` or `yield` may leave."""

    name: str | None = None
    end: ir.Label = field(default_factory=ir.Label)
    next_iteration: ir.Label | None = None
    yields: bool = False
    result: ir.Local | None = None


def _set(target: ir.Local | ir.FieldAccess, value: ir.Expression) -> ir.Statement:
    return ir.Evaluate(ir.Assign(target.type, target, value))


class BodyChecker(ExpressionChecker):
    def __init__(self, links: Links, owner: ClassDeclaration, method: ir.Method) -> None:
        this = next((local for local in method.parameters if local.slot == ir.THIS), None)
        super().__init__(links, owner, this)
        self._method = method
        self._return = ir.Label()
        self._targets: list[_Target] = []
        for parameter in method.parameters:
            self.bind(parameter.slot, parameter)

    def body(self, block: Node | None) -> ir.Statement:
        prologue = self._prologue(block) if self._method.is_constructor else []
        statements = self._sequence(block.everything) if block else _NOTHING
        return ir.Labelled(self._return, ir.Block((*prologue, statements)))

    def check(self, expression: surface.Expression) -> ir.Expression:
        if isinstance(expression, surface.Switch):
            target = _Target(yields=True)
            statement = self._switch(expression.node, target)
            if target.result is None:
                raise Refusal(expression.span, "this switch gives no value")
            return ir.After(target.result.type, statement, target.result)
        return super().check(expression)

    def _stored(self, value: ir.Expression, name: str) -> ir.Expression:
        """A recursive call is taken as correct: only its arguments can be wrong."""
        if isinstance(value, ir.Call) and value.method is self._method:
            return _with_free_arguments(value)
        return super()._stored(value, name)

    def _prologue(self, block: Node | None) -> list[ir.Statement]:
        """What a constructor does before its own statements."""
        this, span = self._method.parameters[0], self._method.span
        explicit = block.of_kind("explicit_constructor_invocation") if block else []
        arguments = surface.each_from_java(explicit[0]["arguments"]) if explicit else ()
        parents = self._members.lineage(self._owner)[1:]
        parent = next((each for each in parents if each.node.kind == "class_declaration"), None)
        with self._at(ir.Site(explicit[0].span) if explicit else None):
            if explicit and explicit[0]["constructor"].text == ir.THIS:
                return [self._construction(self._owner, this, arguments, span)]
            statements = [self._construction(parent, this, arguments, span)] if parent else []
        for initializer in self._owner.initializer_blocks:
            if initializer.kind == "block":
                raise unsupported(initializer.span, "an initializer block")
        for declared in self._links.instance_fields(self._owner):
            if declared.initial is not None:
                target = ir.FieldAccess(declared.type, this, declared, span)
                statements.append(_set(target, declared.initial))
        return statements

    def _sequence(self, nodes: Sequence[Node]) -> ir.Statement:
        statements: list[ir.Statement] = []
        relevant = [n for n in nodes if n.is_named and (jml.is_annotation(n) or not n.is_comment)]
        for is_annotation, run in itertools.groupby(relevant, jml.is_annotation):
            if is_annotation:
                statements += map(self._annotation, jml.clauses_of(list(run)))
            else:
                statements += map(self._statement, run)
        return statements[0] if len(statements) == 1 else ir.Block(tuple(statements))

    def _annotation(self, clause: jml.Clause) -> ir.Statement:
        if clause.keyword in ("ghost", "set"):
            return self._ghost_statement(clause.argument)
        if clause.keyword == "unreachable":
            return ir.Assert(operators.FALSE, clause.argument.span)
        if clause.keyword not in ("assert", "check", "assume"):
            return _NOTHING
        condition = self.condition(parse_expression(clause.argument))
        if clause.keyword == "assume":
            return ir.Assume(condition)
        return ir.Assert(condition, clause.argument.span)

    def _ghost_statement(self, fragment: Fragment) -> ir.Statement:
        """One that cannot be modelled is passed over, and takes its variable with it."""
        had_suspects, self._has_suspects = self._has_suspects, False
        try:
            root = jml.parse_as_java(fragment)
            for error in root.syntax_errors():
                raise error
            return self._sequence(root.everything)
        except Refusal:
            target = re.split(r"\W", fragment.text)[0]
            if self._members.field(self._owner, target):
                raise
            for scope in self._scopes:
                scope.pop(target, None)
            self._method.locals.pop(target, None)
            return _NOTHING
        finally:
            self._has_suspects = had_suspects

    def _part(self, node: Node, role: str) -> ir.Statement:
        """The statement in a branch or loop, with any annotations that stand just before it."""
        if node.optional(role) is None:
            return _NOTHING
        before = node.everything[: node.everything.index(node[role])]
        comments = list(itertools.takewhile(lambda each: each.is_comment, reversed(before)))
        return self._sequence([*reversed(comments), node[role]])

    def _statement(self, node: Node, label: str | None = None) -> ir.Statement:
        match node.kind:
            case "block":
                with self._scope():
                    return self._sequence(node.everything)
            case ";" | "explicit_constructor_invocation":
                return _NOTHING
            case "local_variable_declaration":
                return self._declaration(node)
            case "expression_statement":
                return self._effect(node.children[0], node.span)
            case "if_statement":
                condition = self._test(node["condition"])
                branches = self._part(node, "consequence"), self._part(node, "alternative")
                return ir.If(condition, *branches)
            case kind if kind in _LOOPS:
                with self._scope():
                    return self._loop(node, _Target(label, next_iteration=ir.Label()))
            case "switch_expression":
                return self._switch(node, _Target())
            case "labeled_statement":
                return self._labelled(node.children[0].text, node.children[-1])
            case "break_statement" | "continue_statement":
                return self._jump(node)
            case "yield_statement":
                return self._yield(node.children[0], node.span)
            case "return_statement":
                return self._return_statement(node)
            case "assert_statement":
                asserted = node.children[0]
                return ir.Assert(self.condition(surface.from_java(asserted)), asserted.span)
            case "throw_statement":
                thrown = node.children[0]
                return ir.Throw((thrown.optional("type") or thrown).text, node.span)
        raise surface.unsupported_node(node)

    def _declare(self, name: str, type: Type) -> ir.Local:
        """Locals of one name and type share a slot, since their scopes cannot overlap."""
        first = self._method.locals.setdefault(name, ir.Local(type, name))
        local = first if first.type == type else ir.Local(type, f"{name}#{type}")
        self.bind(name, local)
        return local

    def _declaration(self, node: Node) -> ir.Statement:
        statements = []
        declarators = node.all("declarator")
        for declarator in declarators:
            name, initializer = declarator["name"].text, declarator.optional("value")
            type_name = surface.type_name(node["type"], declarator)
            if initializer is None:
                self._declare(name, self._members.type(type_name))
                continue
            with self._at(ir.Site(node.span if len(declarators) == 1 else declarator.span)):
                if type_name.name == "var":
                    value = self.check(surface.from_java(initializer))
                    type = value.type
                else:
                    type = self._members.type(type_name)
                    value = self.check_as(surface.from_java(initializer), type)
                stored = self._stored(value, name)
            statements.append(_set(self._declare(name, type), stored))
        return statements[0] if len(statements) == 1 else ir.Block(tuple(statements))

    def _effect(self, node: Node, span: Span) -> ir.Statement:
        if _PRINTING.match(node.text):
            return ir.Block(tuple(self._effects_of_printing(node["arguments"])))
        expression = surface.from_java(node)
        with self._at(ir.Site(span)):
            if isinstance(expression, surface.Assignment):
                return ir.Evaluate(self._assignment(expression))
            checked = self.check(expression)
        return ir.Evaluate(
            _with_free_arguments(checked) if isinstance(checked, ir.Call) else checked
        )

    def _effects_of_printing(self, node: Node) -> Iterator[ir.Statement]:
        """Output is passed over, but not the assignments and own calls in what is printed."""
        is_own_call = node.kind == "method_invocation" and any(
            method.name == node["name"].text for method in self._members.declarations.methods
        )
        if is_own_call or node.kind in ("assignment_expression", "update_expression"):
            yield self._effect(node, node.span)
        else:
            for child in node.children:
                yield from self._effects_of_printing(child)

    def _test(self, node: Node) -> ir.Expression:
        node = _unbracketed(node)
        if node.kind == "true":
            return operators.TRUE
        with self._at(ir.Site(node.span)):
            return self._choice(self.condition(surface.from_java(node)), Role.CONDITION, node.text)

    @contextmanager
    def _inside(self, target: _Target) -> Iterator[None]:
        self._targets.append(target)
        try:
            yield
        finally:
            self._targets.pop()

    def _loop(self, node: Node, target: _Target) -> ir.Statement:
        before: list[ir.Statement] = []
        first: list[ir.Statement] = []
        if node.kind == "enhanced_for_statement":
            condition = self._traversal(node, before, first)
        else:
            for part in node.all("init"):
                is_declaration = part.kind == "local_variable_declaration"
                before.append(
                    self._statement(part) if is_declaration else self._effect(part, part.span)
                )
            written = node.optional("condition")
            condition = self._test(written) if written else operators.TRUE
        updates = [self._effect(part, part.span) for part in node.all("update")]
        assert target.next_iteration is not None
        with self._inside(target):
            body = ir.Labelled(target.next_iteration, self._part(node, "body"))
        iteration = ir.Block((*first, body, *updates))
        loop = ir.Loop(condition, iteration, node.kind != "do_statement", node.span)
        return ir.Block((*before, ir.Labelled(target.end, loop)))

    def _traversal(
        self, node: Node, before: list[ir.Statement], first: list[ir.Statement]
    ) -> ir.Expression:
        """Add the steps of `for (T x : array)` to those lists, and give its condition."""
        span = node["value"].span
        source = self.check(surface.from_java(node["value"]))
        array, index = self._temporary(source.type), self._temporary(Primitive.INT)
        element = self._element(array, index, span)
        type_name = surface.type_name(node["type"], node)
        type = element.type if type_name.name == "var" else self._members.type(type_name)
        before += [_set(array, source), _set(index, operators.integer(0))]
        first.append(_set(self._declare(node["name"].text, type), element))
        first.append(_set(index, operators.binary("+", index, operators.integer(1), span)))
        return operators.binary("<", index, ir.Length(Primitive.INT, array, span), span)

    def _labelled(self, name: str, node: Node) -> ir.Statement:
        if node.kind in _LOOPS:
            return self._statement(node, name)
        target = _Target(name)
        with self._inside(target):
            return ir.Labelled(target.end, self._statement(node))

    def _jump(self, node: Node) -> ir.Statement:
        name = node.children[0].text if node.children else None
        for target in reversed(self._targets):
            label = target.end if node.kind == "break_statement" else target.next_iteration
            is_loop_or_switch = target.next_iteration is not None or target.name is None
            if label and (target.name == name if name else is_loop_or_switch):
                return ir.Jump(label)
        raise Refusal(node.span, f"`{node.text}` has nowhere to go")

    def _yield(self, node: Node, span: Span) -> ir.Statement:
        target = next((target for target in reversed(self._targets) if target.yields), None)
        if target is None:
            raise Refusal(span, "`yield` stands outside a switch")
        with self._at(ir.Site(span)):
            value = self._choice(self.check(surface.from_java(node)), Role.VALUE, "switch")
        if target.result is None:
            target.result = self._temporary(value.type)
        type = operators.conditional(operators.TRUE, target.result, value, span).type
        target.result = ir.Local(type, target.result.slot)
        return ir.Block((_set(target.result, value), ir.Jump(target.end)))

    def _return_statement(self, node: Node) -> ir.Statement:
        if not node.children:
            return ir.Jump(self._return)
        expression = surface.from_java(node.children[0])
        result = ir.Local(self._method.result_type, ir.RESULT)
        with self._at(ir.Site(node.span, isinstance(expression, surface.Name))):
            value = self._choice(self.check_as(expression, result.type), Role.VALUE, "result")
        return ir.Block((_set(result, value), ir.Jump(self._return)))

    def _switch(self, node: Node, target: _Target) -> ir.Statement:
        """Each group runs if it matches or if the one before it fell through."""
        written = _unbracketed(node["condition"])
        with self._at(ir.Site(written.span)):
            value = self._choice(self._number(surface.from_java(written)), Role.VALUE, "case")
        selector, falling = self._temporary(value.type), self._temporary(Primitive.BOOLEAN)
        groups = node["body"].children
        matches = [self._matches(group, selector) for group in groups]
        unmatched = ir.Not(Primitive.BOOLEAN, _any(matches))
        statements = [_set(selector, value), _set(falling, operators.FALSE)]
        with self._scope(), self._inside(target), self._at(None):
            for group, match in zip(groups, matches, strict=True):
                is_default = any(
                    label.of_kind("default") for label in group.of_kind("switch_label")
                )
                entry = _any([falling, match, unmatched] if is_default else [falling, match])
                body = ir.Block((self._group(group, target), _set(falling, operators.TRUE)))
                statements.append(ir.If(entry, body, _NOTHING))
        return ir.Labelled(target.end, ir.Block(tuple(statements)))

    def _matches(self, group: Node, selector: ir.Local) -> ir.Expression:
        values = [value for label in group.of_kind("switch_label") for value in label.children]
        return _any(
            [
                operators.binary("==", selector, self.check(surface.from_java(v)), v.span)
                for v in values
            ]
        )

    def _group(self, group: Node, target: _Target) -> ir.Statement:
        parts = [part for part in group.everything if part.kind != "switch_label"]
        if group.kind != "switch_rule":
            return self._sequence(parts)
        action = group.children[-1]
        if target.yields and action.kind == "expression_statement":
            return self._yield(action.children[0], action.span)
        return ir.Block((self._statement(action), ir.Jump(target.end)))


def _any(conditions: Sequence[ir.Expression]) -> ir.Expression:
    return functools.reduce(operators.disjunction, conditions, operators.FALSE)


def _unbracketed(node: Node) -> Node:
    return node.children[0] if node.kind == "parenthesized_expression" else node


def _with_free_arguments(call: ir.Call) -> ir.Call:
    """The call, for a statement that does not choose its result."""
    arguments = [
        dataclasses.replace(argument, passed_to=None)
        if isinstance(argument, ir.Choice)
        else argument
        for argument in call.arguments
    ]
    return dataclasses.replace(call, arguments=tuple(arguments))
