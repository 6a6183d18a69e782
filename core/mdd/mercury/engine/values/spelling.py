"""How literals and run-time types are spelt."""

from __future__ import annotations

import math
import re

from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import Symbol

INTEGER_SUFFIXES = {
    "int": "",
    "uint": "u",
    **{f"int{bits}": f"i{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": f"u{bits}" for bits in (8, 16, 32, 64)},
}

_ESCAPE_LETTERS = dict(zip("\a\b\f\n\r\t\v\\'\"", "abfnrtv\\'\"", strict=True))
_MAY_NEED_ESCAPE = re.compile(r"""[\x00-\x1f\x7f-\x9f\\'"]""")


def spell_float(number: float) -> str:
    """The fewest digits, from 15 up, that read back as the same number."""
    if math.isnan(number):
        return "nan"
    if math.isinf(number):
        return "infinity" if number > 0 else "-infinity"
    candidates = (f"{number:.{digits}g}" for digits in (15, 16, 17))
    text = next(candidate for candidate in candidates if float(candidate) == number)
    return text if "." in text or "e" in text else f"{text}.0"


def spell_big_integer(number: int) -> str:
    """In decimal, however long: `str` refuses more than a few thousand digits."""
    if number < 0:
        return f"-{spell_big_integer(-number)}"
    if number.bit_length() <= 2000:
        return str(number)
    low_digits = number.bit_length() // 7
    high, low = divmod(number, 10**low_digits)
    return spell_big_integer(high) + spell_big_integer(low).zfill(low_digits)


def escape(text: str, quotes: str) -> str:
    """Escape control characters, backslashes, and those quotation marks that are in `quotes`."""

    def escaped(match: re.Match[str]) -> str:
        character = match.group()
        if character in "'\"" and character not in quotes:
            return character
        letter = _ESCAPE_LETTERS.get(character)
        return f"\\{letter}" if letter else f"\\{ord(character):03o}\\"

    return _MAY_NEED_ESCAPE.sub(escaped, text)


def escape_as_term_io(text: str) -> str:
    """The library escapes both kinds of quotation mark, and has a letter for the escape key."""
    return "\\e".join(escape(part, "'\"") for part in text.split("\x1b"))


def quote(text: str, mark: str) -> str:
    return f"{mark}{escape(text, mark)}{mark}"


def written_arity(constructor: Symbol) -> int:
    """The arity of a type constructor, not counting the result of a function."""
    is_function = (constructor.module, constructor.name) == ("builtin", "func")
    return constructor.arity - is_function


def spell_type_constructor(constructor: Symbol) -> str:
    module, name, _ = constructor
    return f"{module}.{name}/{written_arity(constructor)}".removeprefix("builtin.")


def spell_type(type_: RuntimeType) -> str:
    """The name that `type_desc.type_name` gives."""
    module, name, _ = type_.symbol
    arguments = [spell_type(argument) for argument in type_.arguments]
    if type_.is_tuple:
        return f"{{{', '.join(arguments)}}}"
    if type_.is_closure and name == "func":
        result = arguments.pop()
        return f"func({', '.join(arguments)}) = {result}" if arguments else f"((func) = {result})"
    qualified = name if module == "builtin" else f"{module}.{name}"
    return f"{qualified}({', '.join(arguments)})" if arguments else qualified
