"""Makes up the small edits of a statement that would undo the slips that people make.

Edits are made in the text, so that what is tried is exactly what is offered. The checker then
throws out those that would not compile. `Oddness` orders them, the most usual slip first.
"""

from __future__ import annotations

import functools
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar

from mdd.base.source import Span
from mdd.java.front.context import Editable
from mdd.java.front.linker import Linker
from mdd.java.front.tree import Node
from mdd.java.types import (
    ClassType,
    Primitive,
    Type,
    is_numeric,
    is_reference,
    unboxed,
)


class Oddness(IntEnum):
    TOKEN = 0
    """One operator, constant, variable or method for another."""
    SHAPE = 1
    """Something swapped, dropped or negated, or off by one."""
    ADDITION = 2
    """Something missing: an operand, a guard, a call, or a whole statement."""


@dataclass(frozen=True)
class Edit:
    span: Span
    replacement: str
    is_of_target: bool
    """Whether it changes what is assigned to, which no other value could do."""
    unlikeliness: int
    """Its oddness, adjusted for what it does to the use of the method's variables."""


PRIMARY = (
    "identifier",
    "method_invocation",
    "field_access",
    "array_access",
    "parenthesized_expression",
    "this",
)
_OPAQUE = ("block", "class_body", "switch_block", "type_arguments", "generic_type")
MOST_OF_A_KIND = 12
_RELATIONS = ("<", "<=", ">", ">=", "==", "!=")
WORD = re.compile(r"[\w$]+")


class EditMaker(ABC):
    """Each subclass makes the edits of one oddness."""

    oddness: ClassVar[Oddness]

    def __init__(self, linker: Linker, editable: Editable) -> None:
        self._linker = linker
        self._members = linker.members
        self._editable = editable
        self._root = editable.node
        self._variables = editable.variables()
        self._parents: dict[Node, Node] = {}
        self._nodes = list(self._walk(self._root))
        self._scope_node = self._members.class_of(editable.method.owner).node
        declaration = linker.declarations.get(editable.method)
        self._mentions = _mentions_in(declaration.node if declaration else self._scope_node)

    def _walk(self, node: Node) -> Iterator[Node]:
        yield node
        if node.kind not in _OPAQUE and not node.kind.endswith("literal"):
            for child in node.everything:
                self._parents[child] = node
                yield from self._walk(child)

    @abstractmethod
    def _replacements(self, node: Node) -> Iterator[str]: ...

    def edits(self) -> Iterator[Edit]:
        assigned = self._root.all("left") if self._root.kind == "assignment_expression" else []
        for node in sorted(
            self._nodes, key=lambda n: any(a.span.encloses(n.span) for a in assigned)
        ):
            named = self._parents[node] if node.role == "field" else node
            is_target = node.kind == "identifier" and self._is_target(named)
            for replacement in dict.fromkeys(self._replacements(node)):
                if replacement != node.text:
                    is_rare = is_target or self._is_rare(node, replacement)
                    unlikeliness = 2 * self.oddness + is_rare + self._disturbance(node, replacement)
                    yield Edit(node.span, replacement, is_target, unlikeliness)

    def _is_rare(self, node: Node, replacement: str) -> bool:
        """Whether the slip is one of the less usual of its oddness."""
        return False

    def _disturbance(self, node: Node, replacement: str) -> int:
        """People use what they declare, and seldom a field that the method has no other use for."""
        before, after = (
            set(WORD.findall(text)) & self._variables.keys() for text in (node.text, replacement)
        )
        declared = self._editable.method.locals.keys() | {
            each.slot for each in self._editable.method.parameters
        }
        orphans = sum(
            self._mentions[name] - WORD.findall(node.text).count(name) <= 1
            for name in (before - after) & declared
        )
        adopted = sum(self._mentions[name] == 1 for name in (after - before) & declared)
        strangers = sum(self._mentions[name] == 0 for name in after - before - declared)
        return 3 * (orphans > adopted) + (strangers > 0) - (adopted > orphans)

    def text_with(self, edit: Edit) -> str:
        """The site's whole expression."""
        root = self._root
        return (
            root.text[: edit.span.start - root.span.start]
            + edit.replacement
            + root.text[edit.span.end - root.span.start :]
        )

    def _type(self, node: Node) -> Type | None:
        return self._editable.types.get(node.span)

    def _is_target(self, node: Node) -> bool:
        parent = self._parents.get(node)
        return parent is not None and (
            parent.kind == "update_expression"
            or parent.kind == "assignment_expression"
            and node.role == "left"
        )

    def _variables_like(self, type: Type) -> list[str]:
        def is_alike(other: Type) -> bool:
            if is_numeric(unboxed(type)):
                return is_numeric(unboxed(other)) and (unboxed(other) is Primitive.CHAR) <= (
                    unboxed(type) is Primitive.CHAR
                )
            return unboxed(other) == unboxed(type) or (
                is_reference(type) and self._are_related(type, other)
            )

        names = [
            name for name, other in self._variables.items() if is_alike(other) and "#" not in name
        ]
        return sorted(names, key=lambda name: self._variables[name] != type)[: 2 * MOST_OF_A_KIND]

    def _are_related(self, first: Type, second: Type) -> bool:
        if not is_reference(second):
            return False
        members, collection = self._members, ClassType("Collection")
        are_collections = members.is_subtype(first, collection) and members.is_subtype(
            second, collection
        )
        return (
            are_collections
            or members.is_subtype(first, second)
            or members.is_subtype(second, first)
        )

    def _operand(self, text: str, place: Node) -> str:
        """In brackets, if it is not sure to be read as one operand in that place."""
        parent = self._parents.get(place)
        is_free = parent is None or parent.kind in (
            "argument_list",
            "parenthesized_expression",
            "array_initializer",
            "dimensions_expr",
        )
        is_free |= place.role in ("index", "body", "consequence", "alternative") or (
            place.role == "right" and parent is not None and parent.kind == "assignment_expression"
        )
        is_compared = (
            parent is not None
            and parent.kind == "binary_expression"
            and parent["operator"].text in _RELATIONS
        )
        is_simple = re.fullmatch(r"!?[\w.]+(\(\))?|'.*'|\"[^\"]*\"", text) or (
            text.startswith("-")
            and text[1:].isalnum()
            and parent
            and parent.kind != "unary_expression"
        )
        return (
            text
            if is_free or is_simple or (is_compared and re.fullmatch(r"[^<>=&|?^]*", text))
            else f"({text})"
        )

    def _is_like(self, node: Node, type: Type) -> bool:
        own = self._type(node)
        return own is not None and (
            unboxed(own) == unboxed(type) or (is_reference(type) and self._are_related(type, own))
        )


def bracketed(node: Node) -> str:
    return node.text if node.kind in PRIMARY or node.kind.endswith("literal") else f"({node.text})"


@functools.lru_cache(8)
def _mentions_in(scope: Node) -> Counter[str]:
    return Counter(each.text for each in scope.walk() if each.kind == "identifier")
