"""Java's concrete syntax, from tree-sitter, with offsets in characters of the user's file."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

import tree_sitter
import tree_sitter_java

from mdd.base.source import Source, Span
from mdd.java.refusals import Refusal

_COMMENTS = ("line_comment", "block_comment")


@dataclass(eq=False)
class Node:
    kind: str
    span: Span
    text: str
    role: str | None
    """The name that the grammar gives this node within its parent."""
    is_named: bool
    is_error: bool
    everything: list[Node] = field(default_factory=list)
    """The children, with punctuation and comments."""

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
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.everything))

    def syntax_errors(self) -> list[Refusal]:
        return [Refusal(node.span, _complaint(node)) for node in self.walk() if node.is_error]


def _complaint(error: Node) -> str:
    if error.kind != "ERROR":
        return f"syntax error: missing `{error.kind}`"
    if error.text and not error.text[0].isprintable():
        return f"syntax error: unexpected character U+{ord(error.text[0]):04X}"
    return "syntax error"


def parse_java(source: Source, text: str, offset: int = 0) -> Node:
    """Parse a text that stands at `offset` in the source."""
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language()))
    encoded = text.encode(errors="replace")
    characters_before = [0, *itertools.accumulate(byte & 0xC0 != 0x80 for byte in encoded)]

    def convert(raw: tree_sitter.Node, role: str | None) -> Node:
        start, end = characters_before[raw.start_byte], characters_before[raw.end_byte]
        span = Span(source, offset + start, offset + end)
        is_error = raw.is_error or raw.is_missing
        return Node(raw.type, span, text[start:end], role, raw.is_named, is_error)

    raw_root = parser.parse(encoded).root_node
    root = convert(raw_root, None)
    pending = [(raw_root, root)]
    while pending:
        raw, node = pending.pop()
        for index, raw_child in enumerate(raw.children):
            node.everything.append(convert(raw_child, raw.field_name_for_child(index)))
            pending.append((raw_child, node.everything[-1]))
    return root
