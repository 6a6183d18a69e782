"""The wording of syntax errors."""

from __future__ import annotations

import unicodedata

from mdd.syntax.lexer import TokenKind
from mdd.syntax.operators import INFIX
from mdd.syntax.source import Span, Wording

TOO_MANY_ERRORS = "there are too many syntax errors, so the rest of this file is not read"
NO_TERM = "expected a term, but there is none"
SECOND_TERM = "expected one term, but there is more after its full stop"
NO_FULL_STOP = "this item does not end with a full stop"

_EXCERPT_LENGTH = 40


class Malformed(Wording):
    """Faults in an item that is a well-formed term."""

    ARGUMENT_WITHOUT_MODE = "this argument has no mode; give a mode to every argument or to none"
    CLASS_WITHOUT_PARAMETERS = "a type class needs at least one parameter"
    CONFLICTING_ATTRIBUTES = "a mutable cannot be both `{first}` and `{second}`"
    CONJUNCTION_AS_CLAUSE = (
        "a conjunction cannot be the head of a clause; "
        "does the line before end with a full stop where a comma was meant?"
    )
    DETERMINISM_AND_WITH_INST = "`with_inst` gives the determinism, so it cannot be declared too"
    DETERMINISM_WITHOUT_MODES = (
        "a determinism needs the modes of the arguments; write each of them as `Type::Mode`"
    )
    EXPECTED = "expected {what}, but found {found}"
    FUNCTION_WITHOUT_RESULT = "this function has no result; add `= Type`"
    MUTABLE_ARGUMENTS = "a mutable is declared as `mutable(Name, Type, Value, Inst, [Attributes])`"
    NOT_A_TYPE_DEFINITION = (
        "`{name}` cannot be the name of a type; "
        "define a type with `--->` and its constructors, or with `==` and another type"
    )
    REPEATED_PARAMETER = "the variable `{name}` is repeated here; use distinct variables"
    RESERVED_NAME = "`{name}` is reserved, so it cannot be the name of {what}"
    TYPE_WITHOUT_ARROW = "expected `--->` and a constructor before this `{operator}`"
    UNKNOWN_DECLARATION = "{found} is not a declaration"
    UNKNOWN_PRAGMA = "there is no pragma `{name}/{count}`"
    WITH_INST_ALONE = "`with_inst` needs `with_type` before it"


def excerpt(span: Span) -> str:
    """The start of a piece of source, quoted, on one line."""
    text = " ".join(span.source.text[span.start : min(span.end, span.start + 400)].split())
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return f"`{text}`" if len(text) <= _EXCERPT_LENGTH else f"`{text[:_EXCERPT_LENGTH]}...`"


def too_deep(limit: int) -> str:
    return f"this term is nested too deeply (the limit is {limit:,} levels); name some of its parts"


def loose_prefix_operator(name: str) -> str:
    if name in (":-", "?-"):
        return f"unexpected `{name}`; is the full stop of the previous item missing?"
    return f"a term that starts with the operator `{name}` needs parentheses here"


def operator_as_operand(name: str) -> str:
    return f"the operator `{name}` lacks an operand; to use it as a name, write `({name})`"


def unexpected_token(kind: TokenKind, span: Span, previous: Span | None, expected: str) -> str:
    match kind:
        case TokenKind.OPEN_COMMENT:
            return "this comment has no closing `*/`"
        case TokenKind.STRAY if span.text in "\"'":
            return f"this {'quoted name' if span.text == chr(39) else 'string'} is never closed"
        case TokenKind.STRAY:
            return f"the character {_describe_character(span.text)} cannot be used outside quotes"
        case TokenKind.END_OF_TEXT:
            return f"expected {expected} after this, but the text ends"
        case TokenKind.END:
            return f"expected {expected}, but found the full stop that ends the item"
    return (
        f"expected {expected}, but found {excerpt(span)}{_advice(kind, span, previous, expected)}"
    )


def _describe_character(character: str) -> str:
    code = f"U+{ord(character):04X}"
    if character.isspace() and (name := unicodedata.name(character, "")):
        return f"{code} ({name.lower()})"
    return f"`{character}` ({code})" if character.isprintable() else code


def _advice(kind: TokenKind, span: Span, previous: Span | None, expected: str) -> str:
    if previous is None:
        return ""
    if expected == "a term":
        is_empty_call = kind is TokenKind.CLOSE and previous.text == "("
        return "; with no arguments, leave out the parentheses" if is_empty_call else ""
    if kind in (TokenKind.CLOSE, TokenKind.CLOSE_LIST, TokenKind.CLOSE_CURLY, TokenKind.BAR):
        return ""
    if span.first.column == 1 and previous.line < span.line:
        return f"; is a full stop missing at the end of line {previous.line}?"
    if span.text in INFIX:
        return "; this operator needs parentheses around one of its operands"
    if previous.line < span.line:
        return f"; is a comma missing at the end of line {previous.line}?"
    if kind is TokenKind.OPEN and previous.text[0].islower():
        return f"; remove the space after {excerpt(previous)}"
    return ""
