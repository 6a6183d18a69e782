"""Finds the items of a text that has no errors, several times faster than reading them.

A clause or a declaration of the usual shape shows its name at its start, so the rest is skipped.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from mdd.base.source import Source, Span
from mdd.mercury.syntax.item_reader import read_item_at
from mdd.mercury.syntax.items import Item
from mdd.mercury.syntax.lexer import LAYOUT, TokenKind

_OPAQUE = "|".join(
    (TokenKind.STRING.value, TokenKind.QUOTED.value, r"%[^\n]*", r"/\*.*?\*/", r"(?<!\w)0'.")
)
_ITEM = re.compile(
    rf"""{LAYOUT}((?>(?:[^"'%/.0]+|{_OPAQUE}|[/0]|(?<=[!.=])\.|\.(?![\s%]|\Z))+)\.)""", re.DOTALL
)


def _bracketed(depth: int) -> str:
    inner = f"|{_bracketed(depth - 1)}" if depth else ""
    return rf"""\((?>(?:[^()"'%]+|{TokenKind.STRING.value}{inner})*)\)"""


_NAME = r"(?!\w*__)([a-z]\w*)\b"
_ABOUT_A_PREDICATE = re.compile(
    rf":- pragma external_(?:pred|func)\({_NAME}/"
    rf"|(?::- (?:pred|func|mode) )?{_NAME}(?:{_bracketed(4)})?\s*(?:=\s|:-\s|is\s|\.\Z)"
)


class Skimmed(NamedTuple):
    """An item about the predicates of this name, which has not been read."""

    name: str
    span: Span


def skim_items(source: Source) -> Iterator[Item | Skimmed]:
    offset = 0
    while item := _ITEM.match(source.text, offset):
        start, offset = item.span(1)
        if about := _ABOUT_A_PREDICATE.match(source.text, start, offset):
            yield Skimmed(about[1] or about[2], Span(source, start, offset))
        else:
            yield read_item_at(source, start)
