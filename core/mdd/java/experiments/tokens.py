"""Edits that put one operator, constant, variable or method in the place of another."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator

from mdd.java.experiments.edits import MOST_OF_A_KIND, EditMaker, Oddness
from mdd.java.front.declarations import ClassDeclaration, MethodDeclaration
from mdd.java.front.tree import LOOPS, Node
from mdd.java.refusals import Refusal
from mdd.java.types import (
    Primitive,
    Type,
    erased,
    is_reference,
)
from mdd.java.utf16 import quoted


def _families(text: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for family in map(str.split, text.split(",")):
        for word in family:
            found.setdefault(word, []).extend(each for each in family if each != word)
    return found


_OPERATORS = _families(
    "<= < >= > == !=, + - * / %, && ||, & | ^, << >> >>>, ++ --, = += -= *= /= %=, = |= &= ^=,"
    "<<= >>= >>>=, true false, break continue"
)
_LIBRARY_METHODS = _families(
    "min max, floor ceil round, floor ceiling higher lower, floorKey ceilingKey higherKey lowerKey,"
    "floorEntry ceilingEntry higherEntry lowerEntry, first last, firstKey lastKey, headMap tailMap,"
    "firstEntry lastEntry, add push addFirst addLast remove, offer offerFirst offerLast push,"
    "pop peek poll pollFirst pollLast peekFirst peekLast, getFirst getLast removeFirst removeLast,"
    "indexOf lastIndexOf, startsWith endsWith contains equals equalsIgnoreCase, getKey getValue,"
    "put putIfAbsent, containsKey containsValue, toLowerCase toUpperCase, keySet values,"
    "isLetter isDigit isLetterOrDigit isUpperCase isLowerCase isWhitespace, floorDiv floorMod,"
    "addAll removeAll retainAll, anyMatch allMatch noneMatch, isEmpty isPresent, limit skip,"
    "range rangeClosed, naturalOrder reverseOrder, comparingByKey comparingByValue, sum count,"
    "get remove,"
    "headSet tailSet, replaceAll replaceFirst, MAX_VALUE MIN_VALUE, sin cos tan,"
    "POSITIVE_INFINITY NEGATIVE_INFINITY, MIN_VALUE NEGATIVE_INFINITY"
)


class TokenEdits(EditMaker):
    oddness = Oddness.TOKEN

    def _replacements(self, node: Node) -> Iterator[str]:
        parent, type = self._parents.get(node), self._type(node)
        if _is_one_off(node):
            yield node["left"].text
        elif parent is not None and _is_one_off(parent) and node.role in ("operator", "right"):
            yield from (
                ("+", "-")
                if node.role == "operator"
                else ("2", *self._variables_like(Primitive.INT))
            )
        elif not node.is_named or node.kind in ("true", "false"):
            is_unary = parent is not None and parent.kind == "unary_expression"
            yield from () if is_unary else _OPERATORS.get(node.text, ())
        elif node.kind.endswith("_literal") and node.kind != "class_literal":
            yield from (self._operand(each, node) for each in self._other_literals(node))
            yield from self._variables_like(type) if type and node.kind != "null_literal" else ()
            if type is Primitive.NULL:
                yield from (name for name, each in self._variables.items() if is_reference(each))
        elif node.kind in ("identifier", "this") and type is not None:
            yield from self._variables_like(type)
            yield from self._lambda_parameters()
            yield from (
                self._other_fields(type, node.text) if self._members.class_of(type).is_enum else ()
            )
        elif node.kind == "identifier" and parent is not None:
            yield from self._other_members(node, parent)

    def _is_rare(self, node: Node, replacement: str) -> bool:
        """A wrong number is mostly off by one, and `=` stands for `+=` where a value builds up.
        There are so many other numbers and operators that one often passes a test by chance."""
        if node.text.isdecimal():
            return replacement.strip("()") not in (str(int(node.text) + step) for step in (1, -1))
        if node.text != "=":
            return False
        is_local = self._parents[node].children[0].text in self._editable.method.locals
        loops = (each for each in self._scope_node.walk() if each.kind in LOOPS)
        return is_local and not any(each.span.encloses(node.span) for each in loops)

    def _lambda_parameters(self) -> Iterator[str]:
        for node in self._nodes:
            if node.kind == "lambda_expression":
                yield from (
                    each.text for each in node["parameters"].walk() if each.kind == "identifier"
                )

    def _other_literals(self, node: Node) -> Iterator[str]:
        if node.kind == "decimal_integer_literal":
            value, suffix = (
                int(re.sub(r"\D", "", node.text)),
                node.text[len(node.text.rstrip("lL")) :],
            )
            yield from (f"{each}{suffix}" for each in (value + 1, value - 1, 0, 1, 2, -1, 10))
        elif node.kind == "hex_integer_literal" and (digits := node.text.rstrip("lL")) == node.text:
            yield from (hex(max(0, int(digits.replace("_", ""), 16) + step)) for step in (1, -1))
        elif node.kind == "decimal_floating_point_literal":
            number, suffix = (
                float(node.text.replace("_", "").rstrip("fFdD")),
                "f" * (node.text[-1] in "fF"),
            )
            others = (
                number + 1,
                number - 1,
                number * 2,
                number / 2,
                number * 10,
                number / 10,
                0.0,
                1.0,
            )
            yield from (f"{round(each, 12)}{suffix}" for each in others)
        elif node.kind == "character_literal" and len(node.text) == 3:
            yield from (quoted(chr(ord(node.text[1]) + step), "'") for step in (1, -1))
            yield from (node.text.swapcase(), "'0'", "'a'", "'A'", "' '")
        elif node.kind == "string_literal":
            yield from ('""', '" "', node.text.swapcase() if len(node.text) == 3 else node.text)
        yield from _nearest_literals(self._scope_node, node)

    def _other_fields(self, holder: Type, name: str) -> Iterator[str]:
        owner = self._members.class_of(holder)
        lineage = [each for each in self._members.lineage(owner) if not each.file.is_library]
        yield from (each for ancestor in lineage for each in ancestor.fields)
        yield from _LIBRARY_METHODS.get(name, ())

    def _other_members(self, name: Node, parent: Node) -> Iterator[str]:
        holder = parent.optional("object") or (
            parent.children[0] if parent.kind == "method_reference" else None
        )
        if holder is name:
            return
        type = self._type(holder) if holder else self._editable.method.owner
        if holder and type is None:
            named = self._members.class_named(
                holder.text, self._members.class_of(self._editable.method.owner), {}
            )
            type = self._members.raw_type(named) if isinstance(named, ClassDeclaration) else None
        if type is None:
            return
        if parent.kind == "field_access":
            yield from self._other_fields(type, name.text)
        elif parent.kind in ("method_invocation", "method_reference"):
            yield from _LIBRARY_METHODS.get(name.text, ())
            yield from self._sibling_methods(type, name.text, is_qualified=holder is not None)

    def _sibling_methods(self, holder: Type, name: str, is_qualified: bool) -> Iterator[str]:
        members = self._members
        owners = [members.class_of(holder)] if is_qualified else members.class_of(holder).enclosing
        methods = [
            m
            for owner in owners
            for each in members.lineage(owner)
            if not each.file.is_library
            for m in each.methods
        ]

        def shape(method: MethodDeclaration) -> object:
            try:
                return len(method.parameters), erased(members.signature(method).result)
            except Refusal:
                return None

        shapes = [shape(each) for each in methods if each.name == name]
        yield from (
            each.name for each in methods if not each.is_constructor and shape(each) in shapes
        )


def _is_one_off(node: Node) -> bool:
    """`x + 1` becomes `x`, where another token would make it `x * 1` or `x + 0`."""
    is_binary = node.kind == "binary_expression"
    return is_binary and node["operator"].text in ("+", "-") and node["right"].text == "1"


@functools.lru_cache(8)
def _literals_in(scope: Node) -> list[Node]:
    return [each for each in scope.walk() if each.kind.endswith("_literal")]


def _nearest_literals(scope: Node, node: Node) -> Iterable[str]:
    alike = [
        each for each in _literals_in(scope) if each.kind == node.kind and "\n" not in each.text
    ]
    alike.sort(key=lambda each: abs(each.span.start - node.span.start))
    return list(dict.fromkeys(each.text for each in alike))[: MOST_OF_A_KIND // 2]
