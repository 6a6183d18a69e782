"""Java's concrete syntax, from tree-sitter, with offsets in characters of the user's file."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import tree_sitter
import tree_sitter_java

from mdd.base.source import Source, Span, encoding_fault
from mdd.base.trees import preorder
from mdd.java.refusals import Refusal

LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement")
_COMMENTS = ("line_comment", "block_comment")


@dataclass(frozen=True)
class _Parsed:
    source: Source
    text: str
    offset: int
    characters_before: Sequence[int]
    """For each offset in bytes."""


class Node:
    """Its children are made when they are first asked for."""

    __slots__ = ("_everything", "_parsed", "_raw", "is_named", "kind", "role", "span", "text")

    def __init__(self, raw: tree_sitter.Node, role: str | None, parsed: _Parsed) -> None:
        start = parsed.characters_before[raw.start_byte]
        end = parsed.characters_before[raw.end_byte]
        self._raw = raw
        self._parsed = parsed
        self._everything: list[Node] | None = None
        self.kind = raw.type
        self.span = Span(parsed.source, parsed.offset + start, parsed.offset + end)
        self.text = parsed.text[start:end]
        self.role = role
        """The name that the grammar gives this node within its parent."""
        self.is_named = raw.is_named

    @property
    def everything(self) -> list[Node]:
        """The children, with punctuation and comments."""
        if self._everything is None:
            self._everything = [
                Node(child, self._raw.field_name_for_child(index), self._parsed)
                for index, child in enumerate(self._raw.children)
            ]
        return self._everything

    @property
    def is_error(self) -> bool:
        return self._raw.is_error or self._raw.is_missing

    @property
    def has_error(self) -> bool:
        return self._raw.has_error

    @property
    def is_comment(self) -> bool:
        return self.kind in _COMMENTS

    @property
    def children(self) -> list[Node]:
        return [child for child in self.everything if child.is_named and not child.is_comment]

    def all(self, role: str) -> list[Node]:
        return [child for child in self.everything if child.role == role and not child.is_comment]

    def optional(self, role: str) -> Node | None:
        return next(iter(self.all(role)), None)

    def __getitem__(self, role: str) -> Node:
        child = self.optional(role)
        if child is None:
            raise Refusal(self.span, "syntax error")
        return child

    def of_kind(self, *kinds: str) -> list[Node]:
        return [child for child in self.everything if child.kind in kinds]

    def walk(self) -> Iterator[Node]:
        return preorder([self], lambda node: node.everything)

    def syntax_errors(self) -> list[Refusal]:
        """Bytes of another encoding are among them, unless they stand in an ordinary comment."""
        if not self.has_error and encoding_fault(self.text) is None:
            return []
        misread = [error for node in self.walk() for error in _misread(node)]
        errors = [Refusal(node.span, _complaint(node)) for node in self.walk() if node.is_error]
        return misread[:1] or errors


def _misread(node: Node) -> Iterator[Refusal]:
    is_harmless = node.is_comment and not node.text[2:].lstrip("+").startswith("@")
    if not is_harmless and not node.everything and (fault := encoding_fault(node.text)):
        start = node.span.start + fault[0]
        yield Refusal(Span(node.span.source, start, start + 1), fault[1])


def _complaint(error: Node) -> str:
    if error.kind != "ERROR":
        return f"syntax error: missing `{error.kind}`"
    if fault := encoding_fault(error.text):
        return fault[1]
    if error.text and not error.text[0].isprintable():
        return f"syntax error: unexpected character U+{ord(error.text[0]):04X}"
    return "syntax error"


@functools.cache
def _language() -> tree_sitter.Language:
    return tree_sitter.Language(tree_sitter_java.language())


def parse_java(source: Source, text: str, offset: int = 0) -> Node:
    """Parse a text that stands at `offset` in the source."""
    encoded = text.encode(errors="replace")
    characters_before: Sequence[int] = range(len(text) + 1)
    if len(encoded) != len(text):
        characters_before = [0, *itertools.accumulate(byte & 0xC0 != 0x80 for byte in encoded)]
    root = tree_sitter.Parser(_language()).parse(encoded).root_node
    return Node(root, None, _Parsed(source, text, offset, characters_before))


def parse_java_expression(text: str) -> Node:
    """An expression, or the elements of an array in braces, in a source of its own."""
    source = Source("expression", f"T v = {text}\n;")
    root = parse_java(source, source.text)
    if root.has_error or len(root.children) != 1 or len(root.children[0].all("declarator")) != 1:
        raise Refusal(root.span, "syntax error")
    return root.children[0]["declarator"]["value"]
