"""Text to tokens, one item at a time. The lexer never fails: bad text is a token of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum

_DIGITS = "[0-9](?:_*[0-9])*"
_EXPONENT = f"_*[eE][-+]?{_DIGITS}"
_SUFFIX = "(?:_*[iu](?:8|16|32|64)?)?"
_ESCAPE = r"\\(?:x[0-9a-fA-F]+\\|[0-7]+\\|.)"
LAYOUT = r"(?>(?>(?:[ \t\n\v\f\r]+|%[^\n]*|/\*.*?\*/|\#[0-9]+\n){1,100})*)"
"""It is matched in runs, since the matcher keeps each repetition until its group ends."""
MAX_TOKENS = 500_000
"""Of one item. The text after a longer one is not read."""
_MAX_UNCLOSED_QUOTES = 10
"""Each is searched to the end of the text, so after this many the rest is not read."""


class TokenKind(Enum):
    """Each kind with its pattern. The first that matches wins.

    A quoted text is matched atomically, or an unclosed one would be retried at every escape.
    """

    NAME = "[a-z][A-Za-z0-9_]*"
    VARIABLE = "[A-Z_][A-Za-z0-9_]*"
    COMMA = ","
    OPEN = r"\("
    CLOSE = r"\)"
    END = r"\.(?=[ \t\n\v\f\r%]|\Z)"
    OPEN_LIST = r"\["
    CLOSE_LIST = r"\]"
    OPEN_CURLY = r"\{"
    CLOSE_CURLY = r"\}"
    BAR = r"\|"
    BACKQUOTE = "`"
    IMPLEMENTATION = r"\$[a-z][A-Za-z0-9_]*"
    OPEN_COMMENT = r"/\*.*"
    GRAPHIC = r";|(?:<<|>>)u(?![A-Za-z0-9_])|[-!&*+:<=>?@^~\\$./][-!&*+:<=>?@^~\\$./\#]*"
    STRING = rf'"(?>(?:[^"\\]+|""|{_ESCAPE})*)"'
    QUOTED = rf"'(?>(?:[^'\\]+|''|{_ESCAPE})*)'"
    CHARACTER_CODE = "0'."
    FLOAT = rf"{_DIGITS}(?:\.{_DIGITS}(?:{_EXPONENT})?|{_EXPONENT})"
    INTEGER = f"(?:0b(?:_*[01])+|0o(?:_*[0-7])+|0x(?:_*[0-9a-fA-F])+|{_DIGITS}){_SUFFIX}"
    END_OF_TEXT = r"\Z"
    STRAY = "."


_TOKEN = re.compile(f"{LAYOUT}(?:({')|('.join(kind.value for kind in TokenKind)}))", re.DOTALL)
_KINDS = tuple(TokenKind)


class Tokens:
    """The tokens of one item, in parallel lists for speed. The last is `END` or `END_OF_TEXT`."""

    __slots__ = ("ends", "kinds", "starts")

    def __init__(self) -> None:
        self.kinds: list[TokenKind] = []
        self.starts: list[int] = []
        self.ends: list[int] = []

    def drop(self, count: int) -> None:
        del self.kinds[:count], self.starts[:count], self.ends[:count]


def tokenise(text: str, start: int = 0) -> Iterator[Tokens]:
    """The tokens of each item from the offset `start` on."""
    full_stop, end_of_text, stray = TokenKind.END, TokenKind.END_OF_TEXT, TokenKind.STRAY
    tokens, unclosed_quotes = Tokens(), 0
    for match in _TOKEN.finditer(text, start):
        group = match.lastindex or 0
        kind = _KINDS[group - 1]
        if kind is end_of_text and not tokens.kinds:
            return
        if unclosed_quotes > _MAX_UNCLOSED_QUOTES or len(tokens.kinds) == MAX_TOKENS:
            kind = end_of_text
        elif kind is stray and match[group] in "\"'":
            unclosed_quotes += 1
        tokens.kinds.append(kind)
        tokens.starts.append(match.start(group))
        tokens.ends.append(match.end())
        if kind is full_stop or kind is end_of_text:
            yield tokens
            if kind is end_of_text:
                return
            tokens = Tokens()
