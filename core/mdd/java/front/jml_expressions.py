"""Parses JML's expressions, and tests such as `a=2,b=[1,2] -> result=3`, with `jml.lark`."""

import functools
import os
from contextlib import suppress
from dataclasses import dataclass
from importlib import resources

import lark

from mdd.base.cache import cache_folder
from mdd.base.source import Source, Span
from mdd.java.front import literals, surface
from mdd.java.program import RESULT
from mdd.java.refusals import Refusal

_Tree = lark.Tree[lark.Token]


@dataclass(frozen=True)
class Fragment:
    """Part of an annotation. `text` is that of the span, with comment marks blanked out."""

    span: Span
    text: str

    def part(self, start: int, end: int) -> "Fragment":
        whole = self.span
        span = Span(whole.source, whole.start + start, whole.start + end)
        return Fragment(span, self.text[start:end])


@dataclass(frozen=True)
class Definition:
    name: str
    type: surface.TypeName
    value: surface.Expression


@dataclass(frozen=True)
class Binding:
    target: surface.Expression
    value: surface.Expression
    is_after_arrow: bool


@dataclass(frozen=True)
class WrittenTest:
    bindings: list[Binding]
    thrown: surface.TypeName | None


@functools.cache
def _parser() -> lark.Lark:
    grammar = resources.files(__package__).joinpath("jml.lark").read_text(encoding="utf-8")
    starts = ["expression", "definitions", "test"]
    folder = cache_folder("java")
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
    cache = os.path.join(folder, "jml-tables")  # Building them takes a third of a small diagnosis.
    return lark.Lark(grammar, parser="lalr", start=starts, propagate_positions=True, cache=cache)


def parse_expression(fragment: Fragment) -> surface.Expression:
    reader = _Reader(fragment)
    return reader.expression(reader.parse("expression"))


def parse_definitions(fragment: Fragment) -> list[Definition]:
    reader = _Reader(fragment)
    type, *definitions = _subtrees(reader.parse("definitions"))
    parsed = []
    for definition in definitions:
        name, *brackets = _tokens(definition)
        value = reader.expression(_subtrees(definition)[0])
        parsed.append(Definition(name, reader.type(type, *brackets), value))
    return parsed


def parse_test(text: str) -> WrittenTest:
    reader = _Reader(Fragment(Span(Source("test", text), 0, len(text)), text))
    bindings: list[Binding] = []
    for side, group in enumerate(_subtrees(reader.parse("test"))):
        if group.data == "thrown":
            return WrittenTest(bindings, reader.type(group))
        if group.data == "result":
            value = reader.expression(_subtrees(group)[0])
            bindings.append(Binding(surface.Name(value.span, RESULT), value, is_after_arrow=True))
            continue
        for binding in _subtrees(group):
            target, value = map(reader.expression, _subtrees(binding))
            bindings.append(Binding(target, value, is_after_arrow=side == 1))
    return WrittenTest(bindings, None)


def _subtrees(tree: _Tree) -> list[_Tree]:
    return [child for child in tree.children if isinstance(child, lark.Tree)]


def _tokens(tree: _Tree) -> list[str]:
    return [str(child) for child in tree.children if isinstance(child, lark.Token)]


class _Reader:
    def __init__(self, fragment: Fragment) -> None:
        self._fragment = fragment

    def parse(self, start: str) -> _Tree:
        text = self._fragment.text
        try:
            return _parser().parse(text, start=start)
        except lark.UnexpectedInput as error:
            is_at_end = isinstance(error, lark.UnexpectedToken) and error.token.type == "$END"
            position = len(text.rstrip()) if is_at_end else error.pos_in_stream or 0
            found = f"`{text[position:].split()[0]}`" if text[position:].strip() else "end"
            raise Refusal(
                self._span_at(position, position + 1), f"syntax error: unexpected {found}"
            ) from None

    def _span_at(self, start: int, end: int) -> Span:
        whole = self._fragment.span
        return Span(whole.source, whole.start + start, whole.start + end)

    def _span(self, tree: _Tree) -> Span:
        if tree.meta.empty:
            return self._fragment.span
        return self._span_at(tree.meta.start_pos, tree.meta.end_pos)

    def type(self, tree: _Tree, brackets: str = "") -> surface.TypeName:
        text = _tokens(tree)[0] + brackets
        return surface.TypeName(self._span(tree), text.split("[")[0].strip(), text.count("["))

    def _each(self, tree: _Tree) -> tuple[surface.Expression, ...]:
        return tuple([self.expression(part) for part in _subtrees(tree)])

    def expression(self, tree: _Tree) -> surface.Expression:
        span, tokens, parts = self._span(tree), _tokens(tree), _subtrees(tree)
        match tree.data:
            case "word":
                return literals.word(span, tokens[0])
            case "integer":
                return literals.integer_literal(span, tokens[0])
            case "character":
                return literals.character_literal(span, tokens[0])
            case "parenthesized":
                return self.expression(parts[0])
            case "unary":
                return surface.Unary(span, tokens[0], self.expression(parts[0]))
            case "binary":
                return surface.Binary(span, tokens[0], *self._each(tree))
            case "ordering":
                return self._chain(span, tokens, self._each(tree))
            case "ternary":
                return surface.Conditional(span, *self._each(tree))
            case "cast":
                return surface.Cast(span, self.type(parts[0]), self.expression(parts[1]))
            case "member":
                return surface.Member(span, self.expression(parts[0]), tokens[0])
            case "index":
                return surface.Index(span, *self._each(tree))
            case "call":
                return surface.Call(span, None, tokens[0], self._each(parts[0]))
            case "new":
                created = surface.TypeName(span, tokens[0], is_diamond=len(tokens) > 1)
                return surface.NewObject(span, created, self._each(parts[0]))
            case "method_call":
                receiver = self.expression(parts[0])
                return surface.Call(span, receiver, tokens[0], self._each(parts[1]))
            case "array":
                return surface.ArrayOf(span, None, self._each(tree))
            case "quantifier":
                *where, body = self._each(parts[2])
                type, names = self.type(parts[0]), tuple(_tokens(parts[1]))
                return surface.Quantifier(
                    span, tokens[0], type, names, next(iter(where), None), body
                )
            case "string":
                return literals.string_literal(span, tokens[0])
            case "instance_of":
                tested = surface.Pattern(surface.TypeName(span, tokens[-1]))
                return surface.InstanceOf(span, self.expression(parts[0]), tested)
            case "map":
                entries = self._each(tree)
                return surface.Pairs(span, None, entries[::2], entries[1::2])
            case "object":
                fields = [part for each in _subtrees(parts[0]) for part in self._each(each)]
                named = surface.TypeName(span, tokens[0])
                return surface.Pairs(span, named, tuple(fields[::2]), tuple(fields[1::2]))
        return literals.floating_literal(span, tokens[0])

    @staticmethod
    def _chain(
        span: Span, operators: list[str], operands: tuple[surface.Expression, ...]
    ) -> surface.Expression:
        """`a <= b < c` means `a <= b && b < c`."""
        links = [
            surface.Binary(span, operator, left, right)
            for operator, left, right in zip(operators, operands, operands[1:], strict=False)
        ]
        return functools.reduce(lambda left, right: surface.Binary(span, "&&", left, right), links)
