"""Edits that add what was forgotten: an operand, a guard, a call, or a whole statement."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.experiments.edits import (
    MOST_OF_A_KIND,
    PRIMARY,
    WORD,
    Edit,
    EditMaker,
    Oddness,
    bracketed,
)
from mdd.java.front.context import Editable
from mdd.java.front.linker import Linker
from mdd.java.front.tree import Node
from mdd.java.types import (
    FLOATING,
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    is_numeric,
    is_reference,
    unboxed,
)


class Additions(EditMaker):
    oddness = Oddness.ADDITION

    def _replacements(self, node: Node) -> Iterator[str]:
        type = self._type(node)
        if (
            type is None
            or self._is_target(node)
            or node.kind in ("assignment_expression", "update_expression")
        ):
            return
        is_whole = node is self._root or self._parents[node].kind in (
            "argument_list",
            "assignment_expression",
            "array_access",
        )
        variables = self._variables_like(type)[:MOST_OF_A_KIND]
        if node.kind not in ("identifier", "this") and not node.kind.endswith("literal"):
            inner = (each for each in node.walk() if self._is_like(each, type))
            yield from (self._operand(each.text, node) for each in inner)
            yield from variables
        if unboxed(type) is Primitive.BOOLEAN and (is_whole or node.kind != "binary_expression"):
            yield from self._other_conditions(node)
        elif is_numeric(unboxed(type)):
            yield from (self._operand(each, node) for each in self._derived_numbers(type))
            if node.kind == "identifier":
                yield self._operand(f"{node.text} * {node.text}", node)
            if is_whole:
                for name, sign in itertools.product([*variables, "2"], "+-*/%"):
                    yield f"{node.text if sign in '+-' else bracketed(node)} {sign} {name}"
                for name, pick in itertools.product([*variables, "0"], ("max", "min")):
                    yield f"Math.{pick}({name}, {node.text})"
                yield f"Math.abs({node.text})"
        elif type == STRING:
            yield from (
                f"{bracketed(node)}.{call}" for call in ("substring(1)", "trim()", "toLowerCase()")
            )
            yield from (
                f"{bracketed(node)}.substring({each})"
                for each in self._variables_like(Primitive.INT)
            )
        elif isinstance(type, ClassType) and not type.is_library and node.kind in PRIMARY:
            yield from (f"{node.text}.{each.name}" for each in self._linker.instance_fields(type))
        elif isinstance(type, ArrayType):
            yield f"{bracketed(node)}.clone()"
        elif (
            is_whole and node.kind in PRIMARY and self._members.is_subtype(type, ClassType("List"))
        ):
            for each in (
                ("1", *self._variables_like(Primitive.INT)) if node.kind == "identifier" else ()
            ):
                yield f"{node.text}.subList({each}, {node.text}.size())"
                yield f"{node.text}.subList(0, {each})"
            if "ArrayList" in node.span.source.text or "java.util.*" in node.span.source.text:
                yield f"new ArrayList<>({node.text})"

    def _sizes(self) -> Iterator[str]:
        for name, type in self._variables.items():
            if isinstance(type, ArrayType) or type == STRING:
                yield f"{name}.length{'()' * (type == STRING)}"
            elif any(
                self._members.is_subtype(type, ClassType(each)) for each in ("Collection", "Map")
            ):
                yield f"{name}.size()"

    def _derived_numbers(self, type: Type) -> Iterator[str]:
        if unboxed(type) in FLOATING or unboxed(type) not in RANGES:
            return
        yield from itertools.islice(self._sizes(), MOST_OF_A_KIND)
        yield from ("Integer.MAX_VALUE", "Integer.MIN_VALUE")

    def _other_conditions(self, node: Node) -> Iterator[str]:
        """The condition with a guard before it, and for a constant, simple tests in its place."""
        held = (
            each["object"]
            for each in self._nodes
            if each.kind in ("field_access", "method_invocation") and each.optional("object")
        )
        references = [each.text for each in held if self._type(each)]
        references += [
            name for name, type in self._variables.items() if is_reference(type) and name != "this"
        ]
        numbers = [name for name, type in self._variables.items() if unboxed(type) in RANGES]
        tests = [(f"{each} == null", f"{each} != null") for each in dict.fromkeys(references)]
        for size in self._sizes():
            name = size.partition(".")[0]
            tests.append(
                (f"{size} == 0", f"{size} > 0")
                if size.endswith("length")
                else (f"{name}.isEmpty()", f"!{name}.isEmpty()")
            )
        tests += [(f"{name} == 0", f"{name} != 0") for name in numbers] + [
            (f"{name} < 0", f"{name} >= 0") for name in numbers
        ]
        tests += [
            (f"{name} >= {size}", f"{name} < {size}")
            for name in numbers
            for size in self._sizes()
            if re.search(rf"\b{name}\b", node.text) and size.partition(".")[0] in node.text
        ]
        tests += [
            (f"!{name}", name)
            for name, type in self._variables.items()
            if type is Primitive.BOOLEAN
        ]
        for holds, fails in tests:
            if node.kind in ("true", "false"):
                yield from (self._operand(each, node) for each in (holds, fails))
            else:
                conjunct = bracketed(node) if "||" in node.text or "?" in node.text else node.text
                yield from (
                    self._operand(each, node)
                    for each in (f"{holds} || {node.text}", f"{fails} && {conjunct}")
                )


class Insertions(EditMaker):
    """For a gap between statements. The editable node is the statement next to it."""

    oddness = Oddness.ADDITION

    def __init__(self, linker: Linker, editable: Editable, gap: ir.Gap) -> None:
        super().__init__(linker, editable)
        self._gap = gap

    def edits(self) -> Iterator[Edit]:
        anchor, is_before = self._root.span, self._gap is ir.Gap.BEFORE
        source, at = anchor.source, anchor.start if is_before else anchor.end
        stands_first = anchor.first.column == anchor.indentation + 1
        space = "\n" + source.line(anchor.line)[: anchor.indentation] if stands_first else " "
        for statement in dict.fromkeys(self._replacements(self._root)):
            words = set(WORD.findall(statement))
            is_wanted = any(self._mentions[each] <= 2 for each in words & self._variables.keys())
            text = f"{statement};{space}" if is_before else f"{space}{statement};"
            yield Edit(Span(source, at, at), text, True, 2 * self.oddness - is_wanted)

    def text_with(self, edit: Edit) -> str:
        return edit.replacement.strip().removesuffix(";")

    def _replacements(self, node: Node) -> Iterator[str]:
        for name, type in self._variables.items():
            if name == ir.THIS or "#" in name:
                continue
            yield from (
                f"{name} = {other}"
                for other in self._variables_like(type)
                if other != name and self._variables[other] == type
            )
            if unboxed(type) in RANGES:
                yield from (f"{name}++", f"{name}--", f"{name} = 0")
            elif type is Primitive.BOOLEAN:
                yield from (f"{name} = true", f"{name} = false")
            elif isinstance(type, ClassType) and type.is_library:
                yield from self._calls_on(name, type)

    def _calls_on(self, name: str, type: ClassType) -> Iterator[str]:
        def has(method: str) -> bool:
            return bool(self._members.methods(self._members.class_of(type), method))

        others = [
            each for each in self._variables if each not in (name, ir.THIS) and "#" not in each
        ]
        for method in filter(has, ("push", "add", "remove", "append")):
            yield from (f"{name}.{method}({other})" for other in others)
        yield from (f"{name}.{method}()" for method in filter(has, ("pop", "poll", "clear")))
        if self._members.is_subtype(type, ClassType("List")):
            yield f"{name}.remove({name}.size() - 1)"
