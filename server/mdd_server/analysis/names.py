"""The names in a sentence, read from its tokens alone, so that half-typed text has them too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.syntax.lexer import TokenKind, tokenise

OPENERS = (TokenKind.OPEN, TokenKind.OPEN_LIST, TokenKind.OPEN_CURLY)
CLOSERS = (TokenKind.CLOSE, TokenKind.CLOSE_LIST, TokenKind.CLOSE_CURLY)
_COMMENT_TO_END_OF_LINE = re.compile(r"[ \t]*%.*")
_NAMES = (TokenKind.NAME, TokenKind.QUOTED, TokenKind.GRAPHIC)
_MODULE_LISTS = ("import_module", "use_module", "include_module", "module", "end_module")


class Context(Enum):
    """Where a name stands. The value has what it may mean there, the likeliest first."""

    MODULE = ()
    CODE = (Namespace.PREDICATE, Namespace.CONSTRUCTOR, Namespace.FIELD, Namespace.TYPE)
    PREDICATE = (Namespace.PREDICATE,)
    TYPE = (Namespace.TYPE, Namespace.CLASS)
    CLASS = (Namespace.CLASS, Namespace.TYPE)
    MODE = (Namespace.MODE, Namespace.INST)
    INST = (Namespace.INST, Namespace.CONSTRUCTOR, Namespace.MODE, Namespace.TYPE)

    @property
    def namespaces(self) -> tuple[Namespace, ...]:
        return tuple(self.value)


_AFTER_KEYWORD = {
    **dict.fromkeys(_MODULE_LISTS, Context.MODULE),
    **dict.fromkeys(("type", "pred", "func", "typeclass", "instance", "mutable"), Context.TYPE),
    **dict.fromkeys(("some", "all", "impure", "semipure"), Context.TYPE),
    "mode": Context.MODE,
    "inst": Context.INST,
}


@dataclass(slots=True)
class Name:
    text: str
    span: Span
    qualifier: tuple[str, ...]
    context: Context
    arity: int = 0
    """The arguments written so far, with `!X` counted twice."""
    is_qualifier: bool = False


@dataclass(slots=True)
class _Bracket:
    name: Name | None
    context: Context


class Reading:
    """The state after all of `span`, which begins where a sentence does and may end anywhere."""

    def __init__(self, span: Span) -> None:
        self.names: list[Name] = []
        self.variables: list[Span] = []
        self.context = Context.CODE
        self._tokens = list(tokens_in(span))
        self._open: list[_Bracket] = []
        self._keyword = self._text(1) if self._text(0) == ":-" else None
        for index, (kind, token) in enumerate(self._tokens):
            self._read(index, kind, token)

    @property
    def unclosed_calls(self) -> list[Name]:
        """The innermost first."""
        return [bracket.name for bracket in reversed(self._open) if bracket.name]

    def name_at(self, offset: int) -> Name | None:
        near = [name for name in self.names if name.span.start <= offset <= name.span.end]
        return max(near, key=lambda n: (n.text[:1].isalpha(), n.span.start), default=None)

    def _text(self, index: int) -> str:
        return self._tokens[index][1].text if 0 <= index < len(self._tokens) else ""

    def _read(self, index: int, kind: TokenKind, token: Span) -> None:
        call = self._open[-1].name if self._open else None
        if kind in OPENERS:
            last = self.names[-1] if self.names and kind is TokenKind.OPEN else None
            name = last if last and last.span.end == token.start else None
            self._open.append(_Bracket(name, self.context))
            if name:
                name.arity = 1
        elif kind in CLOSERS and self._open:
            self.context = self._open.pop().context
        elif kind is TokenKind.COMMA and self._open:
            self.context = self._open[-1].context
            if call:
                call.arity += 1
        elif kind is TokenKind.VARIABLE:
            self.variables.append(token)
        elif token.text == "!" and call:
            call.arity += 1
        elif kind in _NAMES and token.text != ".":
            self._read_name(index, token)

    def _read_name(self, index: int, token: Span) -> None:
        text = token.text
        if index == 1 and self._keyword:
            self.context = _AFTER_KEYWORD.get(text, Context.CODE)
        elif text == "::" and self._keyword != "type":
            self.context = Context.MODE
        elif text == "where" and self._keyword in ("type", "instance"):
            self.context = Context.CODE
        elif text == "mode" and self._keyword == "typeclass":
            self.context = Context.MODE
        elif text in ("pred", "func") and self._keyword == "typeclass":
            self.context = Context.TYPE
        else:
            self._add_name(index, token)

    def _add_name(self, index: int, token: Span) -> None:
        text = token.text[1:-1] if token.text.startswith("'") else token.text
        *qualifier, text = text.split("__") if all(text.split("__")) else [text]
        first = index
        if self._text(index - 1) == "." and self.names and self.names[-1].is_qualifier:
            qualifier = [*self.names[-1].qualifier, self.names[-1].text, *qualifier]
            first -= 2 * (len(self.names[-1].qualifier) + 1)
        name = Name(text, token, tuple(qualifier), self._context_after(self._text(first - 1)))
        follows = self._tokens[index + 1 : index + 2]
        name.is_qualifier = any(k is TokenKind.GRAPHIC and s.text == "." for k, s in follows)
        if self._keyword and self._text(index + 1) == "/" and self._text(index + 2).isdecimal():
            name.arity = int(self._text(index + 2)[:9])
        self.names.append(name)

    def _context_after(self, previous: str) -> Context:
        if self._keyword and self._keyword != "type" and previous in ("pred", "func"):
            return Context.PREDICATE
        if previous in ("typeclass", "instance", "<=", "=>") and self._keyword:
            return Context.CLASS
        return Context.TYPE if previous == ":" else self.context


def tokens_in(span: Span) -> Iterator[tuple[TokenKind, Span]]:
    """Those of one sentence."""
    for tokens in tokenise(span.source.text, span.start):
        for kind, start, end in zip(tokens.kinds, tokens.starts, tokens.ends, strict=True):
            if start < span.end:
                yield kind, Span(span.source, start, end)
        return


class NestedToken(NamedTuple):
    """`depth` counts the brackets around it. A bracket is not within itself."""

    kind: TokenKind
    span: Span
    depth: int


def nested_tokens(span: Span) -> Iterator[NestedToken]:
    depth = 0
    for kind, token in tokens_in(span):
        depth -= kind in CLOSERS
        yield NestedToken(kind, token, depth)
        depth += kind in OPENERS


def end_with_comment(span: Span) -> int:
    """The end of the text or, if a comment follows it on its line, of that."""
    comment = _COMMENT_TO_END_OF_LINE.match(span.source.text, span.end)
    return comment.end() if comment else span.end
