"""C text, cut into its top-level declarations.

    #include <math.h>                           a fragment that defines nothing
    static int calls;                           one that defines the variable `calls`
    double root(double x) { calls++; ... }      one that defines `root` and mentions `calls`

A fragment that does not compile is left out, with all that mention what it defines. What a
procedure can do is read off the fragments that it leads to.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from mdd.base.source import Source, Span
from mdd.mercury.engine.foreign.building.tokens import Token, is_name, tokens_of, words_of
from mdd.mercury.syntax.terms import StringTerm

_DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(\w*)")
_INCLUDE = re.compile(r'\s*#\s*include\s*(?:"([^"]+)"|<([^>]+)>)')
_LINE_END_IN_STRING = re.compile(r"\\[^n]|(\\n|\n)", re.DOTALL)
_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif)\b((?:\\\n|.)*)", re.MULTILINE)


class FragmentKind(Enum):
    DIRECTIVE = auto()
    MACRO = auto()
    TYPE = auto()
    PROTOTYPE = auto()
    CONSTANT = auto()
    VARIABLE = auto()
    FUNCTION = auto()
    ENTRY = auto()
    """A function that mdd wrote, and calls."""


@dataclass(frozen=True, eq=False)
class Fragment:
    text: str
    kind: FragmentKind
    defines: frozenset[str]
    places: Sequence[Span]
    """Where each of its lines was written. The last stands for any further lines."""

    def place(self, line: int) -> Span:
        """Lines count from 0."""
        return self.places[min(line, len(self.places) - 1)]

    @cached_property
    def words(self) -> list[str]:
        return [] if self.included else words_of(self.text)

    @cached_property
    def mentions(self) -> frozenset[str]:
        pairs = zip(["", *self.words], self.words, strict=False)
        return frozenset(w for before, w in pairs if is_name(w) and before not in (".", "->"))

    @cached_property
    def calls(self) -> frozenset[str]:
        pairs = zip(self.words, self.words[1:], strict=False)
        return frozenset(word for word, after in pairs if after == "(" and is_name(word))

    @cached_property
    def tested_macros(self) -> frozenset[str]:
        conditions = _CONDITION.findall(self.text)
        return frozenset(word for each in conditions for word in words_of(each) if is_name(word))

    @property
    def directive(self) -> str:
        """Such as `ifdef`, if it is a line for the preprocessor."""
        match = _DIRECTIVE.match(self.text)
        return match[1] if match and self.kind is FragmentKind.DIRECTIVE else ""

    @property
    def included(self) -> str | None:
        match = _INCLUDE.match(self.text)
        return match[1] or match[2] if match else None

    @property
    def is_balanced(self) -> bool:
        return self.words.count("{") == self.words.count("}") or bool(self.tested_macros)


def lines_of_string(string: StringTerm) -> list[Span]:
    """Where each line of its value was written, be it ended by a newline or by `\\n`."""
    source, start, end = string.span
    ends = _LINE_END_IN_STRING.finditer(source.text, start, end)
    starts = [start + 1, *(match.end() for match in ends if match[1])]
    return _lines(source, starts, end - 1)


def fragments_of_string(string: StringTerm) -> list[Fragment]:
    return list(_fragments(string.value, lines_of_string(string)))


def fragments_of_file(source: Source) -> list[Fragment]:
    starts = [0, *(match.end() for match in re.finditer("\n", source.text))]
    return list(_fragments(source.text, _lines(source, starts, len(source.text))))


def _lines(source: Source, starts: list[int], end: int) -> list[Span]:
    spans = []
    for start, stop in zip(starts, [*starts[1:], end], strict=True):
        text = source.text[start:stop].rstrip()
        spans.append(Span(source, start + len(text) - len(text.lstrip()), start + len(text)))
    return spans


def _fragments(text: str, lines: list[Span]) -> Iterator[Fragment]:
    line, counted = 0, 0
    for tokens in _declarations(tokens_of(text)):
        start, end = tokens[0].start, tokens[-1].end
        line, counted = line + text.count("\n", counted, start), start
        first = min(line, len(lines) - 1)
        places = lines[first : first + text.count("\n", start, end) + 1]
        kind, names = _meaning([token.text for token in tokens])
        yield Fragment(text[start:end], kind, frozenset(names), places)


def _declarations(tokens: list[Token]) -> Iterator[list[Token]]:
    pending: list[Token] = []
    depth, is_body = 0, False
    for token in tokens:
        pending.append(token)
        word, before = token.text, pending[-2].text if len(pending) > 1 else ""
        if word == "{" and before != '"C"':
            is_body = is_body or (depth == 0 and before == ")")
            depth += 1
        elif word == "}":
            depth -= 1
        is_directive = word.startswith("#") and len(pending) == 1
        if is_directive or depth < 0 or (depth == 0 and (word in (";", "{") or is_body)):
            yield pending
            pending, depth, is_body = [], 0, False
    if pending:
        yield pending


def _meaning(words: list[str]) -> tuple[FragmentKind, list[str]]:
    if directive := _DIRECTIVE.match(words[0]):
        is_macro = directive[1] == "define"
        return (FragmentKind.MACRO, [directive[2]]) if is_macro else (FragmentKind.DIRECTIVE, [])
    outer = list(_outside_brackets(words))
    declarators = list(_declarators(outer))
    names = [name for name, _ in declarators]
    if "typedef" in outer or not declarators or outer[-3:] == ["{", "}", ";"] and "=" not in outer:
        return FragmentKind.TYPE, [*names, *_enumerators(words)]
    if functions := [name for name, after in declarators if after == "("]:
        return FragmentKind.FUNCTION if outer[-1] == "}" else FragmentKind.PROTOTYPE, functions
    is_constant = "const" in outer and ("*" not in outer or "[" in outer)
    kind = FragmentKind.CONSTANT if is_constant else FragmentKind.VARIABLE
    return kind, [*names, *_enumerators(words)]


def _outside_brackets(words: list[str]) -> Iterator[str]:
    """With `(*name)` as `*name ,`, so that a pointer to a function reads as a variable."""
    depth = 0
    for index, word in enumerate(words):
        depth -= word in (")", "}", "]")
        if depth == 0 and words[index : index + 2] == ["(", "*"]:
            yield from (*words[index + 1 : index + 3], ",")
        elif depth == 0:
            yield word
        depth += word in ("(", "{", "[")


def _declarators(outer: list[str]) -> Iterator[tuple[str, str]]:
    """Each declared name, with the token that follows it."""
    is_initialiser = False
    for word, after in zip(outer, outer[1:], strict=False):
        is_initialiser = word == "=" or (is_initialiser and word != ",")
        if is_name(word) and after in ("(", ";", ",", "=", "[", "{") and not is_initialiser:
            yield word, after


def _enumerators(words: list[str]) -> list[str]:
    pairs = zip(words, words[1:], strict=False) if "enum" in words else ()
    return [word for before, word in pairs if before in ("{", ",") and is_name(word)]
