"""Reads a *frame*: the places that `assignable count, items[0 .. count], other.*` lets change."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from mdd.java import program as ir
from mdd.java.front import jml
from mdd.java.front.bodies import Checker
from mdd.java.front.declarations import ClassDeclaration
from mdd.java.front.jml_expressions import Fragment, parse_expression
from mdd.java.refusals import unsupported
from mdd.java.types import Primitive

_ALL_CONTENTS = re.compile(r"(.*?)(?:\[\s*\*\s*\]|\.\s*\*|\.objectState)", re.DOTALL)
_SOME_ELEMENTS = re.compile(r"(.*)\[(.+?)\.\.\s*(.*?)\*?\s*\]", re.DOTALL)
_DATA_GROUP = re.compile(r"@\s*(in|maps)\s")


def read_frame(
    checker: Checker, clauses: Sequence[jml.Clause], owner: ClassDeclaration
) -> ir.Frame | None:
    """None if anything may change. Raises `Refusal` for a place that is not understood."""
    items = [item for each in clauses for item in _items(each.argument) if item.text != "\\nothing"]
    if any(each.text in ("\\everything", "\\not_specified") for each in items):
        return None
    span = clauses[0].argument.span
    if items and _DATA_GROUP.search(owner.node.text):
        raise unsupported(span, "a data group")
    places = tuple(_place(checker, each) for each in items)
    return ir.Frame(places, span, f"is a change that `{clauses[0].keyword}` does not allow")


def _items(written: Fragment) -> Iterator[Fragment]:
    start = depth = 0
    for position, character in enumerate(f"{written.text},"):
        depth += (character in "([") - (character in ")]")
        if character == "," and depth == 0:
            text = written.text[start:position]
            yield written.part(position - len(text.lstrip()), start + len(text.rstrip()))
            start = position + 1


def _place(checker: Checker, item: Fragment) -> ir.FieldAccess | ir.Contents:
    if match := _ALL_CONTENTS.fullmatch(item.text) or _SOME_ELEMENTS.fullmatch(item.text):
        holder, *ends = (
            parse_expression(item.part(*match.span(number)))
            for number, text in enumerate(match.groups(), 1)
            if text
        )
        indices = [checker.check_as(each, Primitive.BIGINT) for each in ends]
        return ir.Contents(checker.check(holder), *indices)
    match checker.check(parse_expression(item)):
        case ir.FieldAccess() as field:
            return field
        case ir.Element(_, array, index):
            return ir.Contents(array, index, index)
        case ir.Local() as parameter:
            return ir.Contents(parameter)
    raise unsupported(item.span, "this place")
