"""Java's regular expressions, as far as Python's can stand for them."""

from __future__ import annotations

import functools
import re
import sys

from mdd.java.running.natives.table import native
from mdd.java.running.objects import Raised, Unknown

_POSIX_CLASSES = {
    "Alpha": "a-zA-Z",
    "Digit": "0-9",
    "Alnum": "a-zA-Z0-9",
    "Lower": "a-z",
    "Upper": "A-Z",
    "Space": r"\s",
    "Blank": r" \t",
    "XDigit": "0-9a-fA-F",
    "Punct": r"!-/:-@\[-`{-~",
}
_UNICODE_CLASSES = {
    **dict.fromkeys(("L", "IsL", "IsLetter", "IsAlphabetic"), str.isalpha),
    "Lu": str.isupper,
    "Ll": str.islower,
    "Nd": str.isdecimal,
    "IsDigit": str.isdecimal,
    "N": lambda each: each.isnumeric() and not each.isalpha(),
}
_PART = re.compile(r"\\Q(.*?)(?:\\E|$)|\\([pP])(?:\{(\w+)\}|(\w))|\\.|\(\?<(?=\w)|&&|.", re.DOTALL)
_RENAMED = {r"\z": r"\Z", r"\Z": r"(?=\n?\Z)", r"\R": r"(?:\r\n|[\n-\r])", "(?<": "(?P<"}
_IN_REPLACEMENT = re.compile(r"\\(.)|\$(\d)|\$\{(\w+)\}", re.DOTALL)


@functools.cache
def _members(name: str) -> str:
    if name in _POSIX_CLASSES:
        return _POSIX_CLASSES[name]
    if name not in _UNICODE_CLASSES:
        raise Unknown(f"the class of characters `\\p{{{name}}}`")
    return "".join(filter(_UNICODE_CLASSES[name], map(chr, range(0x10000))))


@functools.lru_cache(256)
def _compiled(regex: str) -> re.Pattern[str]:
    parts, is_in_class = [], False
    for part in _PART.finditer(regex):
        text, name = part[0], part[3] or part[4]
        if is_in_class and (text in ("[", "&&") or part[2] == "P"):
            raise Unknown("a class of characters within another")
        if part[1] is not None:
            text = re.escape(part[1])
        elif name:
            text = _members(name) if is_in_class else f"[{'^' * (part[2] == 'P')}{_members(name)}]"
        elif text in "[]":
            is_in_class = text == "["
        elif text == "." and not is_in_class and "(?s" not in regex:
            text = r"[^\n\r\x85\u2028\u2029]"
        elif is_in_class and text in ("|", "~", "&"):
            text = "\\" + text
        parts.append(_RENAMED.get(text, text))
    try:
        return re.compile("".join(parts), re.ASCII)
    except re.error as error:
        if "bad escape" in error.msg or "look-behind" in error.msg or "flag" in error.msg:
            raise Unknown(f"the regular expression `{regex}`") from None
        raise Raised("IllegalArgumentException", f"{error.msg} in {regex}") from None


def _replace(text: str, regex: str, replacement: str, count: int) -> str:
    def expanded(match: re.Match[str]) -> str:
        try:
            return _IN_REPLACEMENT.sub(
                lambda part: part[1] or match[part[3] or int(part[2])] or "", replacement
            )
        except IndexError:
            raise Raised("IndexOutOfBoundsException", "No such group") from None

    return _compiled(regex).sub(expanded, text, count)


native("String.matches")(lambda text, regex: _compiled(regex).fullmatch(text) is not None)
native("String.replaceAll")(lambda text, regex, replacement: _replace(text, regex, replacement, 0))
native("String.replaceFirst")(
    lambda text, regex, replacement: _replace(text, regex, replacement, 1)
)
native("Pattern.quote")(lambda text: f"\\Q{text}\\E")


@native("String.split(String,int)")
def _split(text: str, regex: str, limit: int) -> list[str]:
    parts: list[str] = []
    start = 0
    for match in _compiled(regex).finditer(text):
        if len(parts) + 1 >= (limit if limit > 0 else sys.maxsize):
            break
        if match.end() > 0:
            parts.append(text[start : match.start()])
            start = match.end()
    if not parts:
        return [text]
    parts.append(text[start:])
    while limit == 0 and parts and not parts[-1]:
        parts.pop()
    return parts


@native("Pattern.search")
def _search(regex: str, text: str, start: int, is_whole: bool) -> list[int] | None:
    pattern = _compiled(regex)
    match = pattern.fullmatch(text) if is_whole else pattern.search(text, start)
    return (
        [end for group in range(pattern.groups + 1) for end in match.span(group)] if match else None
    )


@native("Pattern.groupNames")
def _group_names(regex: str) -> list[str]:
    pattern = _compiled(regex)
    names = {number: name for name, number in pattern.groupindex.items()}
    return [names.get(number + 1, "") for number in range(pattern.groups)]
