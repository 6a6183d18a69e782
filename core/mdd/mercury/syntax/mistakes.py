"""The likely mistake behind a token that the reader cannot take, judged from those around it."""

from __future__ import annotations

import re
import unicodedata

from mdd.base.source import Diagnostic, Source, Span, encoding_fault, excerpt
from mdd.mercury.syntax.lexer import TokenKind, Tokens
from mdd.mercury.syntax.messages import NO_CUT, meant_keyword
from mdd.mercury.syntax.operators import INFIX

_OPENERS = (TokenKind.OPEN, TokenKind.OPEN_LIST, TokenKind.OPEN_CURLY)
_CLOSERS = (TokenKind.CLOSE, TokenKind.CLOSE_LIST, TokenKind.CLOSE_CURLY)
_AFTER_THE_LAST_GOAL = ("then", "else", ";", "->", ")", "]", "}", ".")
_NECKS = (":-", "-->")
_DETERMINISMS = ("det", "semidet", "multi", "nondet", "cc_multi", "cc_nondet")
_SPELLINGS = {
    **dict.fromkeys(("!=", "/=", "<>"), "\\="),
    **dict.fromkeys(("elif", "elsif", "elseif"), "else if"),
    "&&": ",",
    "|": ";",
}
_STRING_OVER_CODE = re.compile(r'"[^\n]*(?:[,.;)]|->|then|else)[ \t]*(?:%.*)?\n')


def runaway_string(source: Source, tokens: Tokens, fault: Span) -> Span | None:
    """The first quote before a fault that seems to have lost its partner.

    A string may span lines, as foreign code does, but then its first line seldom ends as code does.
    """
    for kind, start, end in zip(tokens.kinds, tokens.starts, tokens.ends, strict=True):
        if start >= fault.start or source.text[start:end] == "pragma":
            break
        if kind is TokenKind.STRING and _STRING_OVER_CODE.match(source.text, start, end):
            return Span(source, start, start + 1)
    return None


class Mistake:
    """Reading stopped at the token `index`."""

    def __init__(self, source: Source, tokens: Tokens, index: int) -> None:
        self._source = source
        self._tokens = tokens
        self._index = index
        self._kind = tokens.kinds[index]
        self._found = self._span(index)
        self._previous = self._span(index - 1) if index else None

    def unexpected(self, expected: str) -> Diagnostic:
        if message := self._bad_token() or self._habit():
            return self._error(message)
        if self._kind is TokenKind.END_OF_TEXT:
            message = f"expected {expected} after this, but the text ends{self._brackets()}"
            return Diagnostic(self._previous or self._found, "syntax", message)
        is_end = self._kind is TokenKind.END
        found = "the full stop that ends the item" if is_end else excerpt(self._found)
        advice = self._missing_term() if expected == "a term" else self._missing_punctuation()
        return self._error(f"expected {expected}, but found {found}{advice}")

    def loose_prefix_operator(self) -> Diagnostic:
        name = self._found.text
        if name in (":-", "?-"):
            advice = self._comma_for_full_stop() or "; is the full stop before it missing?"
            return self._error(f"unexpected `{name}`{advice}")
        return self._error(f"a term that starts with the operator `{name}` needs parentheses here")

    def operator_as_operand(self) -> Diagnostic:
        name = self._found.text
        if name == "!":
            return self._error(NO_CUT)
        advice = self._extra_comma() or f"; to use it as a name, write `({name})`"
        return self._error(self._habit() or f"the operator `{name}` lacks an operand{advice}")

    def _error(self, message: str) -> Diagnostic:
        return Diagnostic(self._found, "syntax", message)

    def _span(self, index: int) -> Span:
        return Span(self._source, self._tokens.starts[index], self._tokens.ends[index])

    def _text(self, index: int) -> str:
        return self._span(index).text if 0 <= index < len(self._tokens.kinds) else ""

    def _bad_token(self) -> str:
        text = self._found.text
        if self._kind is TokenKind.OPEN_COMMENT:
            return "this comment has no closing `*/`"
        if self._kind is not TokenKind.STRAY:
            return ""
        if text in "\"'":
            return f"this {'quoted name' if text == chr(39) else 'string'} is never closed"
        if fault := encoding_fault(text):
            return fault[1]
        advice = "; a comment starts with `%`" if text == "#" else ""
        return f"the character {_describe_character(text)} cannot be used outside quotes{advice}"

    def _habit(self) -> str:
        """What another language would have allowed."""
        found, previous = self._found.text, self._text(self._index - 1)
        keyword = self._text(1) if self._text(0) == ":-" else ""
        if "//" in (self._text(0), found) and self._kind is not TokenKind.END_OF_TEXT:
            return "a comment starts with `%`, not with `//`"
        if keyword in ("dynamic", "discontiguous", "table"):
            return f"Mercury has no `{keyword}` declaration"
        if self._index == 2 and keyword and (advice := meant_keyword(keyword)):
            return f"`{keyword}` is not a declaration of Mercury{advice}"
        if keyword == "type" and found in ("|", "-->", "::="):
            return "a type is defined as in `:- type colour ---> red ; green.`"
        if keyword and found in _DETERMINISMS:
            return f"write `is` before the determinism `{found}`"
        if previous == "." and self._kind is TokenKind.INTEGER:
            return f"a float needs a digit before its point, as in `0.{found}`"
        return ""

    def _missing_term(self) -> str:
        if self._kind is TokenKind.CLOSE and self._text(self._index - 1) == "(":
            return "; with no arguments, leave out the parentheses"
        return self._extra_comma()

    def _extra_comma(self) -> str:
        if self._previous and self._previous.text == ",":
            is_extra = self._found.text in _AFTER_THE_LAST_GOAL
            return f"; remove the comma before it, on line {self._previous.line}" * is_extra
        return ""

    def _missing_punctuation(self) -> str:
        found, previous = self._found, self._previous
        if previous is None:
            return ""
        if self._kind is TokenKind.END or self._kind in _CLOSERS:
            return self._brackets()
        if found.text in _SPELLINGS and not self._is_in_list():
            return f"; write `{_SPELLINGS[found.text]}`"
        if found.text in _NECKS and (advice := self._comma_for_full_stop()):
            return advice
        if previous.line < found.line and (found.first.column == 1 or found.text not in INFIX):
            return self._missing_line_end(previous)
        if found.text in INFIX:
            return "; this operator needs parentheses around one of its operands"
        if self._kind is TokenKind.OPEN and previous.text[0].islower():
            return f"; remove the space after {excerpt(previous)}"
        return ""

    def _missing_line_end(self, previous: Span) -> str:
        mark = "a full stop" if self._found.first.column == 1 else "a comma"
        advice = f"; is {mark} missing at the end of line {previous.line}?"
        if re.match(r" ?% ?[0-9A-Z]\w* *[=\\<>,.)]", self._source.text[previous.end :][:80]):
            return f"{advice} There `%` starts a comment; the remainder is `mod`"
        return advice

    def _comma_for_full_stop(self) -> str:
        for index in range(self._index, 0, -1):
            if self._span(index).first.column == 1:
                comma = self._span(index - 1)
                advice = f"; should the comma that ends line {comma.line} be a full stop?"
                return advice if comma.text == "," else ""
        return ""

    def _unclosed(self) -> list[Span]:
        opened: list[Span] = []
        for index, kind in enumerate(self._tokens.kinds[: self._index]):
            if kind in _OPENERS:
                opened.append(self._span(index))
            elif kind in _CLOSERS:
                opened.pop()
        return opened

    def _is_in_list(self) -> bool:
        return self._kind is TokenKind.BAR and any(each.text == "[" for each in self._unclosed())

    def _brackets(self) -> str:
        if not (opened := self._unclosed()):
            return "; no bracket is open here" if self._kind in _CLOSERS else ""
        line, column = opened[-1].first
        return f"; the `{opened[-1].text}` at line {line}, column {column} is still open"


def _describe_character(character: str) -> str:
    code = f"U+{ord(character):04X}"
    if character.isspace() and (name := unicodedata.name(character, "")):
        return f"{code} ({name.lower()})"
    return f"`{character}` ({code})" if character.isprintable() else code
