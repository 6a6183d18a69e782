"""The tokens of C text, as far as mdd needs them. Macros are not expanded."""

from __future__ import annotations

import re
from typing import NamedTuple

_COMMENT = r"/\*.*?(?:\*/|\Z)|//(?:\\\n|[^\n])*"
_LITERAL = r"""  "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'  """
_TOKEN = rf"(?P<comment>{_COMMENT}) | {_LITERAL} | \.?\d[\w.]* | \w+ | -> | \S"
_DIRECTIVE = rf"^[ \t]*\#(?:\\\n|{_COMMENT}|{_LITERAL}|[^\n])*"

_WITHOUT_DIRECTIVES = re.compile(_TOKEN, re.VERBOSE | re.DOTALL)
_WITH_DIRECTIVES = re.compile(f"{_DIRECTIVE} | {_TOKEN}", re.VERBOSE | re.DOTALL | re.MULTILINE)

KEYWORDS = frozenset(
    """auto break case char const continue default do double else enum extern float for goto if
    inline int long register restrict return short signed sizeof static struct switch typedef union
    unsigned void volatile while _Bool _Alignof _Static_assert __attribute__ __inline__ __thread
    __typeof__ typeof defined""".split()  # noqa: SIM905
)


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokens_of(text: str) -> list[Token]:
    """A line for the preprocessor is one token, which starts with `#`."""
    matches = _WITH_DIRECTIVES.finditer(text)
    return [Token(m[0].lstrip(), m.start(), m.end()) for m in matches if not m["comment"]]


def words_of(text: str) -> list[str]:
    """Every token, those within the preprocessor's lines too."""
    return [m[0] for m in _WITHOUT_DIRECTIVES.finditer(text) if not m["comment"]]


def is_name(word: str) -> bool:
    return word.isidentifier() and word not in KEYWORDS
