"""Edits of a word or two: a spelling, and a determinism."""

from __future__ import annotations

from mdd.base.source import Span
from mdd.mercury.semantics.cures import Respell
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.syntax.lexer import TokenKind
from mdd_server.analysis.changes import Change
from mdd_server.analysis.names import nested_tokens, tokens_in


def respelt(place: Span, cure: Respell) -> list[Change]:
    for _, token in tokens_in(place):
        if token.text.rpartition("__")[2] == cure.written or token.text == cure.written:
            return [Change(token._replace(start=token.end - len(cure.written)), cure.meant)]
    return []


def determinism_declared(declaration: Span, determinism: Determinism) -> Change:
    """`declaration` is of a predicate, a function or a mode, or is a lambda expression."""
    tokens = list(nested_tokens(declaration))
    outer = [each for each in tokens if each.depth == (tokens[0].kind is TokenKind.OPEN)]
    last = outer[0].span
    for index, token in enumerate(outer[1:], 1):
        if token.span.text == "is" and index + 1 < len(outer):
            return Change(outer[index + 1].span, determinism.value)
        if token.kind is TokenKind.END or token.span.text in ("<=", "=>", ":-"):
            break
        last = token.span
    return Change.inserting(declaration.source, last.end, f" is {determinism.value}")
