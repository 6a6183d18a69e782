"""Edits that swap, drop, regroup or negate what is there, or move a number by one."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from mdd.java.experiments.edits import PRIMARY, EditMaker, Oddness, bracketed
from mdd.java.front.tree import Node
from mdd.java.types import (
    STRING,
    Primitive,
    Type,
    is_numeric,
    is_reference,
    unboxed,
)

_MIDPOINT = re.compile(r"\((\w+) ?\+ ?(\w+)\) ?/ ?2")


class Rearrangements(EditMaker):
    oddness = Oddness.SHAPE

    def _replacements(self, node: Node) -> Iterator[str]:
        type = self._type(node)
        if node.kind == "argument_list":
            yield from (
                _exchanged(node, *pair) for pair in itertools.combinations(node.children, 2)
            )
        if type is None or self._is_target(node):
            return
        yield from self._rearranged(node, type)
        if node is self._root and node.kind in ("assignment_expression", "update_expression"):
            return
        if unboxed(type) is Primitive.BOOLEAN and node.kind not in ("true", "false"):
            yield f"!{bracketed(node)}"
        elif is_numeric(unboxed(type)) and not node.kind.endswith("integer_literal"):
            loose = node.kind == "ternary_expression" or (
                node.kind == "binary_expression" and node["operator"].text not in "+-*/%"
            )
            yield from (
                self._operand(f"{bracketed(node) if loose else node.text} {sign} 1", node)
                for sign in "+-"
            )
            if node.kind in PRIMARY:
                yield from ("0", "1", self._operand(f"-{node.text}", node))
        elif is_reference(type) and node.kind in PRIMARY and node.role != "object":
            yield "null"

    def _of_operands(self, node: Node, type: Type) -> Iterator[str]:
        operator, (left, right) = node["operator"].text, node.children
        yield from (left.text, right.text)
        if operator not in ("*", "==", "!=") and (operator != "+" or type == STRING):
            yield _exchanged(node, left, right)
        are_objects = all(is_reference(self._type(each) or Primitive.INT) for each in (left, right))
        if operator in ("==", "!=") and are_objects and "null" not in (left.text, right.text):
            yield f"{'!' * (operator == '!=')}{bracketed(left)}.equals({right.text})"
        if operator in "+-*/" and type is Primitive.INT:
            yield f"({'double' if operator == '/' else 'long'}) {node.text}"
        if halved := _MIDPOINT.fullmatch(node.text):
            yield self._operand(f"{halved[1]} + ({halved[2]} - {halved[1]}) / 2", node)

    @staticmethod
    def _regrouped(node: Node) -> Iterator[str]:
        operator, (left, right) = node["operator"].text, node.children
        if left.kind == "binary_expression":
            first, inner, second = (left[each].text for each in ("left", "operator", "right"))
            yield f"{first} {inner} ({second} {operator} {right.text})"
        if right.kind == "binary_expression":
            second, inner, third = (right[each].text for each in ("left", "operator", "right"))
            yield f"({left.text} {operator} {second}) {inner} {third}"
        for side in node.of_kind("parenthesized_expression"):
            yield node.text.replace(side.text, side.text[1:-1], 1)

    def _rearranged(self, node: Node, type: Type) -> Iterator[str]:
        parts = node.children
        if node.kind == "binary_expression":
            yield from self._of_operands(node, type)
            yield from self._regrouped(node)
        elif node.kind in ("unary_expression", "cast_expression"):
            yield parts[-1].text
        elif node.kind == "ternary_expression":
            yield from (_exchanged(node, parts[1], parts[2]), parts[1].text, parts[2].text)
        elif node.kind == "update_expression":
            yield (
                node.text[2:] + node.text[:2]
                if node.text[0] in "+-"
                else node.text[-2:] + node.text[:-2]
            )
            yield parts[0].text
        elif node.kind in ("method_invocation", "field_access"):
            inner = [
                *node.all("object"),
                *(n for each in node.all("arguments") for n in each.children),
            ]
            yield from (
                self._operand(each.text, node) for each in inner if self._is_like(each, type)
            )
        elif node.kind == "array_access":
            yield node["index"].text if self._is_like(node["index"], type) else node.text
            if node["array"].kind == "array_access":
                yield _exchanged(node, node["array"]["index"], node["index"])


def _exchanged(whole: Node, first: Node, second: Node) -> str:
    start, text = whole.span.start, whole.text
    between = text[first.span.end - start : second.span.start - start]
    return (
        text[: first.span.start - start]
        + second.text
        + between
        + first.text
        + text[second.span.end - start :]
    )
