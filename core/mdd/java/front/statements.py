"""Reduces Java's statements to those of `program`."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import jml, operators, reading, surface
from mdd.java.front.annotations import AnnotationChecker
from mdd.java.front.context import Editable
from mdd.java.front.declarations import CLASSES
from mdd.java.front.expressions import with_free_arguments
from mdd.java.front.functions import JumpTarget, assignment
from mdd.java.front.tree import LOOPS, Node
from mdd.java.refusals import Refusal
from mdd.java.types import OBJECT, ArrayType, ClassType, Primitive, Type

_PRINTING = re.compile(r"(java\.lang\.)?System\.(out|err)")
_JUMPS = ("return_statement", "throw_statement", "break_statement", "continue_statement")
_NOTHING = ir.Block()


class StatementChecker(AnnotationChecker):
    def _sequence(self, nodes: Sequence[Node]) -> ir.Statement:
        statements: list[ir.Statement] = []
        is_block = bool(nodes) and nodes[0].kind == "{"
        relevant = [n for n in nodes if n.is_named and (jml.is_annotation(n) or not n.is_comment)]
        promises: list[jml.Clause] = []
        for is_annotation, run in itertools.groupby(relevant, jml.is_annotation):
            if is_annotation:
                clauses = jml.clauses_of(list(run))
                statements += map(self._annotation, clauses)
                promises = list(filter(jml.is_promise, clauses))
                continue
            for node in run:
                statements += self._gap(node, ir.Gap.BEFORE) if is_block else ()
                if promises and (loop := _unlabelled(node)).kind in LOOPS:
                    self._promises_of[loop], promises = promises, []
                statements.append(self._statement_or_refusal(node))
                self._method.unchecked += [each.keyword for each in promises]
                promises = []
        self._method.unchecked += [each.keyword for each in promises]
        if (
            is_block
            and relevant
            and not relevant[-1].is_comment
            and relevant[-1].kind not in _JUMPS
        ):
            statements += self._gap(relevant[-1], ir.Gap.AFTER)
        return statements[0] if len(statements) == 1 else ir.Block(tuple(statements))

    def _gap(self, node: Node, side: ir.Gap) -> Iterator[ir.Statement]:
        """A place where a statement may be missing, shown by its neighbour's first line."""
        if (
            self._has_suspects
            and not self._is_edit
            and node.kind != "explicit_constructor_invocation"
        ):
            start = node.span.start
            heading = Span(
                node.span.source, start, start + len(node.text.partition("\n")[0].rstrip(" {"))
            )
            site = self._links.site(heading, gap=side)
            self._offer_for_editing(site, node, StatementChecker.check)
            yield ir.Evaluate(ir.AtSite(Primitive.VOID, site, operators.NULL))

    def _statement_or_refusal(self, node: Node) -> ir.Statement:
        """Inside an expression a refusal is raised, since another overload may be tried."""
        if self._function.is_lambda or any(each.result for each in self._function.targets):
            return self._statement(node)
        try:
            return self._statement(node)
        except Refusal as refusal:
            return ir.Refused(refusal)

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
                declarators = node.all("declarator")
                spans = (
                    [node.span] if len(declarators) == 1 else [each.span for each in declarators]
                )
                return ir.Block(
                    tuple(map(self._declaration, itertools.repeat(node), declarators, spans))
                )
            case "expression_statement" if node.children[0].kind == "switch_expression":
                return self._switch(node.children[0], JumpTarget())
            case "expression_statement":
                return self._effect(node.children[0], node.span)
            case "if_statement":
                return self._if(node)
            case kind if kind in LOOPS:
                with self._scope():
                    return self._loop(node, JumpTarget(label, next_iteration=ir.Label()))
            case "switch_expression":
                return self._switch(node, JumpTarget())
            case "labeled_statement":
                return self._labelled(node.children[0].text, node.children[-1])
            case "break_statement" | "continue_statement":
                return self._jump(node)
            case "yield_statement":
                return self._yield(node.children[0], node.span)
            case "return_statement":
                return self._return(node)
            case "assert_statement":
                asserted = node.children[0]
                condition = self.condition(reading.from_java(asserted))
                return ir.Assert(condition, asserted.span, is_catchable=True)
            case "throw_statement":
                thrown = self._as_site(node.span, node.children[0], StatementChecker.check)
                return ir.Throw(thrown, node.span)
            case "try_statement" | "try_with_resources_statement":
                return self._try(node)
            case "synchronized_statement":
                return self._statement(node["body"])
            case kind if kind in CLASSES:
                self._declare_local_class(node)
                return _NOTHING
        raise reading.unsupported_node(node)

    def _if(self, node: Node) -> ir.Statement:
        condition, before = self._as_condition(node["condition"]), self._unassigned
        if_true = self._part(node, "consequence")
        after_true, self._unassigned = self._unassigned, before
        if_false = self._part(node, "alternative")
        self._unassigned |= after_true
        return ir.If(condition, if_true, if_false)

    def _declaration(self, node: Node, declarator: Node, span: Span) -> ir.Statement:
        name, initializer = declarator["name"].text, declarator.optional("value")
        type_name = reading.type_name(node["type"], declarator)
        if any(each.of_kind("final") for each in node.of_kind("modifiers")):
            self._final_locals.add(name)
        if initializer is None:
            self._declare(name, self.type(type_name))
            self._unassigned |= {name}
            return _NOTHING
        is_inferred = type_name.name == "var"
        type = (
            self.check(reading.from_java(initializer)).type if is_inferred else self.type(type_name)
        )

        def build(checker: StatementChecker, written: surface.Expression) -> ir.Expression:
            value = checker._stored(checker.check_as(written, type), name)
            return ir.Assign(type, checker._declare(name, type), value)

        self._unassigned -= {name}
        return ir.Evaluate(self._as_site(span, initializer, build))

    def _effect(self, node: Node, span: Span) -> ir.Statement:
        def build(checker: StatementChecker, written: surface.Expression) -> ir.Expression:
            if not isinstance(written, surface.Call | surface.Assignment | surface.NewObject):
                raise Refusal(span, "this is not a statement")
            checked = checker.check(written)
            return with_free_arguments(checked) if isinstance(checked, ir.Call) else checked

        receiver = node.optional("object") if node.kind == "method_invocation" else None
        if receiver and _PRINTING.fullmatch(receiver.text):
            parts = [part for each in node["arguments"].children for part in _printed_parts(each)]
            return ir.Block(
                tuple(ir.Evaluate(self._as_site(p.span, p, StatementChecker.check)) for p in parts)
            )
        return ir.Evaluate(self._as_site(span, node, build))

    def _loop(self, node: Node, target: JumpTarget) -> ir.Statement:
        before: list[ir.Statement] = []
        first: list[ir.Statement] = []
        tests_first = node.kind != "do_statement"
        if node.kind == "enhanced_for_statement":
            condition = self._traversal(node, before, first)
        else:
            for part in node.all("init"):
                is_declaration = part.kind == "local_variable_declaration"
                before.append(
                    self._statement(part) if is_declaration else self._effect(part, part.span)
                )
            written = node.optional("condition")
            condition = self._as_condition(written) if written and tests_first else operators.TRUE
        checks = self._loop_checks(node)
        unassigned = self._unassigned
        assert target.next_iteration is not None
        with self._inside(target):
            body = ir.Labelled(target.next_iteration, self._part(node, "body"))
        updates = [self._effect(part, part.span) for part in node.all("update")]
        if tests_first:
            self._unassigned |= unassigned
        else:
            condition = self._as_condition(node["condition"])
        iteration = ir.Block((*checks.opening, *first, body, *updates, *checks.closing))
        loop = ir.Loop(condition, iteration, tests_first, node.span)
        return ir.Block((*before, *checks.before, ir.Labelled(target.end, loop)))

    def _traversal(
        self, node: Node, before: list[ir.Statement], first: list[ir.Statement]
    ) -> ir.Expression:
        """Add the steps of `for (T x : all)` to those lists, and give its condition."""
        span = node["value"].span
        source_type = self.check(reading.from_java(node["value"])).type
        iterable = self._members.as_supertype(
            source_type, self._members.class_of(ClassType("Iterable"))
        )
        wanted = iterable or source_type

        def build(checker: StatementChecker, written: surface.Expression) -> ir.Expression:
            return checker._choice(
                checker.check_as(written, wanted), ir.Role.VALUE, written.span.text
            )

        source = self._as_site(span, node["value"], build)
        element: ir.Expression
        if iterable:
            iterator = self._temporary(ClassType("Iterator", iterable.arguments))
            before.append(
                assignment(iterator, self._library_call("Iterable", "iterator", [source], span))
            )
            element = self._library_call("Iterator", "next", [iterator], span)
            condition = self._library_call("Iterator", "hasNext", [iterator], span)
        else:
            array, index = self._temporary(source_type), self._temporary(Primitive.INT)
            element = self._element(array, index, span)
            before += [assignment(array, source), assignment(index, operators.integer(0))]
            condition = operators.binary("<", index, ir.Length(Primitive.INT, array, span), span)
        type_name = reading.type_name(node["type"], node)
        type = element.type if type_name.name == "var" else self.type(type_name)
        if element.type == OBJECT:
            element = self._converted(element, type, span)
        variable = self._declare(node["name"].text, type)
        first.append(assignment(variable, self._assignable(element, type, span)))
        if isinstance(source_type, ArrayType):
            first.append(
                assignment(index, operators.binary("+", index, operators.integer(1), span))
            )
        return condition

    def _labelled(self, name: str, node: Node) -> ir.Statement:
        if node.kind in LOOPS:
            return self._statement(node, name)
        target = JumpTarget(name)
        with self._inside(target):
            return ir.Labelled(target.end, self._statement(node))

    def _jump(self, node: Node) -> ir.Statement:
        """In a loop it is a site, whose one edit exchanges `break` and `continue`."""
        name, keyword = node.children[0].text if node.children else None, node.everything[0]
        for target in reversed(self._function.targets):
            label = target.end if keyword.text == "break" else target.next_iteration
            is_loop_or_switch = target.next_iteration is not None or target.name is None
            if label and (target.name == name if name else is_loop_or_switch):
                break
        else:
            raise Refusal(node.span, f"`{node.text}` has nowhere to go")
        if target.next_iteration is None or self._is_edit or not self._has_suspects:
            return ir.Jump(label)

        def breaks(text: str) -> ir.Expression:
            return operators.TRUE if text == "break" else operators.FALSE

        site = self._links.site(node.span, False)
        self._links.editable[site] = Editable(keyword, self._method, {}, dict, breaks)
        condition = ir.AtSite(Primitive.BOOLEAN, site, breaks(keyword.text))
        return ir.If(condition, ir.Jump(target.end), ir.Jump(target.next_iteration))

    def _return(self, node: Node) -> ir.Statement:
        def build(checker: StatementChecker, written: surface.Expression) -> ir.Expression:
            return checker._returned(written, "result")

        jump = ir.Jump(self._function.end)
        if not node.children:
            return jump
        is_bare = isinstance(reading.from_java(node.children[0]), surface.Name)
        return ir.Block(
            (ir.Evaluate(self._as_site(node.span, node.children[0], build, is_bare)), jump)
        )

    def _try(self, node: Node) -> ir.Statement:
        resources = [each for group in node.all("resources") for each in group.children]
        with self._scope():
            body = self._with_resources(resources, node["body"])
        catches = tuple(map(self._catch, node.of_kind("catch_clause")))
        cleanups = [self._statement(each.children[0]) for each in node.of_kind("finally_clause")]
        return ir.Try(body, catches, next(iter(cleanups), None)) if catches or cleanups else body

    def _with_resources(self, resources: list[Node], body: Node) -> ir.Statement:
        if not resources:
            return self._statement(body)
        first, opening = resources[0], _NOTHING
        name = first.optional("name") or first
        statements = [self._declaration(first, first, first.span) if name is not first else opening]
        closing = self.check(
            surface.Call(
                first.span,
                reading.from_java(name.children[0] if name is first else name),
                "close",
                (),
            )
        )
        rest = self._with_resources(resources[1:], body)
        return ir.Block((*statements, ir.Try(rest, (), ir.Evaluate(closing))))

    def _catch(self, node: Node) -> ir.Catch:
        heading = node.children[0]
        types = [
            self.type(reading.type_name(each)) for each in heading.of_kind("catch_type")[0].children
        ]
        type: Type = types[0]
        for other in types[1:]:
            type = self._members.common_supertype(type, other)
        with self._scope():
            variable = self._declare(heading["name"].text, type)
            return ir.Catch(tuple(types), variable, self._statement(node["body"]))


def _unlabelled(node: Node) -> Node:
    return _unlabelled(node.children[-1]) if node.kind == "labeled_statement" else node


def _printed_parts(node: Node) -> Iterator[Node]:
    """Output is passed over, but not the parts of it that may assign, call or throw."""
    if node.kind == "binary_expression" and node["operator"].text == "+":
        yield from _printed_parts(node["left"])
        yield from _printed_parts(node["right"])
    elif node.kind != "identifier" and not node.kind.endswith("literal"):
        yield node
