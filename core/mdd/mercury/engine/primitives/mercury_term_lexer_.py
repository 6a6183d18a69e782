"""The primitives of `mercury_term_lexer`, which give the front end's tokens to Mercury code."""

from __future__ import annotations

import re
from enum import IntEnum

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.io_results import IO_FAULTS, error_from
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.streams import Streams, TextInput
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import NIL, Value
from mdd.mercury.syntax.lexer import TokenKind, Tokens, tokenise
from mdd.mercury.syntax.literals import LiteralError, float_value, integer_value, quoted_value

Tag = IntEnum(
    "Tag",
    "NAME VARIABLE INTEGER FLOAT STRING IMPLEMENTATION OPEN OPEN_TOUCHING CLOSE OPEN_LIST"
    " CLOSE_LIST OPEN_CURLY CLOSE_CURLY BAR COMMA END JUNK ERROR IO_ERROR",
    start=0,
)
"""The constructors of `token`, in order."""

_BASES = {"0b": 0, "0o": 1, "0x": 3}
_DECIMAL = 2
_WIDTHS = ("", "8", "16", "32", "64")
_MAY_END_TERM = re.compile(r"\.(?:[\s%]|\Z)")
_MALFORMED_NUMBERS = (
    ("0b(?!_*[01])", "0b is not followed by binary digits"),
    ("0o(?!_*[0-7])", "0o is not followed by octal digits"),
    ("0x(?!_*[0-9a-fA-F])", "0x is not followed by hexadecimal digits"),
    ("0b[01_]*+(?<=_)(?![iu])", "a binary literal cannot end with an underscore"),
    ("0o[0-7_]*+(?<=_)(?![iu])", "an octal literal cannot end with an underscore"),
    ("0x[0-9a-fA-F_]*+(?<=_)(?![iu])", "a hexadecimal literal cannot end with an underscore"),
    (
        r"[0-9_]*_\.",
        "an underscore should separate two digits;"
        " it should not appear just before a decimal point",
    ),
    (r"[0-9_]+\._", "underscore following decimal point"),
    (r"[0-9_]+\.[0-9_]*+(?<=_)(?![eE])", "fractional part of float terminated by underscore"),
    (
        r"[0-9_]+(?:\.[0-9_]+)?[eE][-+]?+(?:(?![0-9])|[0-9_]*+(?<=_))",
        "unterminated exponent in float literal",
    ),
)
_MALFORMED_NUMBER = re.compile("|".join(f"({pattern})" for pattern, _ in _MALFORMED_NUMBERS))


def _check_number(text: str, start: int) -> None:
    """The front end reads the well-formed start of a bad number as a token. Here it is an error."""
    if match := _MALFORMED_NUMBER.match(text, start):
        raise LiteralError(_MALFORMED_NUMBERS[(match.lastindex or 1) - 1][1])


def _token(kind: TokenKind, text: str, touches_previous: bool) -> tuple[Value, ...]:
    match kind:
        case TokenKind.NAME | TokenKind.GRAPHIC | TokenKind.BACKQUOTE:
            return Tag.NAME, text
        case TokenKind.QUOTED:
            return Tag.NAME, quoted_value(text)
        case TokenKind.VARIABLE:
            return Tag.VARIABLE, text
        case TokenKind.STRING:
            return Tag.STRING, quoted_value(text)
        case TokenKind.FLOAT:
            return Tag.FLOAT, float_value(text)
        case TokenKind.IMPLEMENTATION:
            return Tag.IMPLEMENTATION, text[1:]
        case TokenKind.CHARACTER_CODE:
            return Tag.INTEGER, _DECIMAL, ord(text[2]), 0, 0
        case TokenKind.INTEGER:
            value, type_name = integer_value(text)
            unsigned, _, width = type_name.partition("int")
            base = _BASES.get(text[:2], _DECIMAL)
            return Tag.INTEGER, base, value, len(unsigned), _WIDTHS.index(width)
        case TokenKind.OPEN if touches_previous:
            return (Tag.OPEN_TOUCHING,)
        case TokenKind.OPEN_COMMENT:
            return Tag.ERROR, "unterminated '/*' comment"
        case TokenKind.STRAY:
            return (Tag.ERROR, "unterminated quote") if text in "'\"" else (Tag.JUNK, text)
    return (Tag[kind.name],)


def _token_list(text: str, tokens: Tokens, position: int, line: int) -> Value:
    """`line` is that of the offset `position`, which is at or before the first token."""
    found: list[tuple[Value, int]] = []
    previous_end = -1
    for kind, start, end in zip(tokens.kinds, tokens.starts, tokens.ends, strict=True):
        if kind is TokenKind.END_OF_TEXT:
            break
        line += text.count("\n", position, start)
        try:
            if kind in (TokenKind.INTEGER, TokenKind.FLOAT):
                _check_number(text, start)
            tag, *parts = _token(kind, text[start:end], start == previous_end)
        except LiteralError as error:
            tag, parts = Tag.ERROR, [str(error)]
        found.append(((int(tag), *parts), line))
        position, previous_end = start, end
    cells: Value = NIL
    for token, line in reversed(found):
        cells = (token, line, cells)
    return cells


def _ends_a_term(text: str, tokens: Tokens) -> bool:
    """A full stop does not count after a quotation mark that a later line may close."""
    return tokens.kinds[-1:] == [TokenKind.END] and not any(
        kind is TokenKind.STRAY and text[start] in "'\""
        for kind, start in zip(tokens.kinds, tokens.starts, strict=True)
    )


def _read_term_text(stream: TextInput) -> tuple[str, Tokens]:
    text = ""
    while True:
        line = stream.read_line()
        text += line
        if not line or _MAY_END_TERM.search(line):
            tokens = next(tokenise(text), Tokens())
            if not line or _ends_a_term(text, tokens):
                stream.put_back(text[tokens.ends[-1] :] if tokens.ends else "")
                return text, tokens


@primitive("pred mercury_term_lexer.get_token_list/4", machine=True)
def from_stream(machine: Machine, term: Value) -> Value:
    stream = machine.state(Streams).text_input.by_term[term]
    line = stream.line_number
    try:
        return _token_list(*_read_term_text(stream), 0, line)
    except IO_FAULTS as fault:
        return ((int(Tag.IO_ERROR), error_from(fault, "read failed: ")), line, NIL)


@primitive("pred mercury_term_lexer.string_get_token_list_max/5")
def from_string(whole: str, limit: int, place: Value) -> tuple[Value, Value]:
    line, line_start, offset = place
    text, start = (
        (whole[:limit], offset) if whole.isascii() else (utf8.between(whole, offset, limit), 0)
    )
    tokens = next(tokenise(text, start), Tokens())
    passed = utf8.encode(text[start : tokens.ends[-1] if tokens.ends else None])
    if b"\n" in passed:
        line_start = offset + passed.rindex(b"\n") + 1
    after = (line + passed.count(b"\n"), line_start, offset + len(passed))
    return _token_list(text, tokens, start, line), after
