"""The values of literals, among them `$pred` and the others that the implementation defines."""

from __future__ import annotations

import re
from pathlib import PurePath

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.expansion import messages, tree
from mdd.mercury.semantics.expansion.context import Malformed
from mdd.mercury.semantics.types import INTEGER_TYPE_NAMES, STRING, Kind, builtin_type
from mdd.mercury.syntax.terms import ImplementationTerm, IntegerTerm

GRADE = "mdd"

_INTEGER_TYPES = {name: builtin_type(name) for name in INTEGER_TYPE_NAMES}
_BIT_PATTERN_PREFIXES = ("0x", "0o", "0b")
_LINE_DIRECTIVE = re.compile(r"\n#([0-9]{1,18})(?=\n)")
_FILE_DIRECTIVE = re.compile(r'\n:-\s*pragma\s+source_file\(\s*"([^"]*)"')


def _range_of(type_name: str) -> range:
    bits = int(type_name.removeprefix("u").removeprefix("int") or 64)
    return range(1 << bits) if type_name[0] == "u" else range(-1 << bits - 1, 1 << bits - 1)


_RANGES = {name: _range_of(name) for name in INTEGER_TYPE_NAMES}


def integer_constant(term: IntegerTerm) -> tree.Constant:
    """An `int` that is not in decimal is a pattern of bits, so it may set the sign bit."""
    value, limits = term.value, _RANGES[term.type_name]
    if value not in limits:
        is_pattern = term.type_name == "int" and term.span.text.startswith(_BIT_PATTERN_PREFIXES)
        if not is_pattern or value not in _RANGES["uint"]:
            raise Malformed(messages.integer_out_of_range(term, limits))
        value -= 1 << 64
    return tree.Constant(value, _INTEGER_TYPES[term.type_name], term.span)


def implementation_constant(term: ImplementationTerm, predicate: Predicate) -> tree.Constant:
    if term.name == "line":
        return tree.Constant(_claimed_line(term.span), _INTEGER_TYPES["int"], term.span)
    symbol = predicate.symbol
    kind = "function" if predicate.kind is Kind.FUNCTION else "predicate"
    texts = {
        "file": _claimed_file(term.span),
        "module": symbol.module,
        "pred": f"{kind} `{symbol.module}.{symbol.name}'/{symbol.arity}",
        "grade": GRADE,
    }
    if term.name not in texts:
        raise Malformed(messages.unknown_implementation_literal(term, ["line", *texts]))
    return tree.Constant(texts[term.name], STRING, term.span)


def _claimed_line(span: Span) -> int:
    """A line that holds only `#100` gives the next line that number."""
    directives = list(_LINE_DIRECTIVE.finditer(span.source.text, 0, span.start))
    if not directives:
        return span.line
    last = directives[-1]
    return int(last[1]) + span.line - span.source.position(last.end()).line - 1


def _claimed_file(span: Span) -> str:
    names: list[str] = _FILE_DIRECTIVE.findall(span.source.text, 0, span.start)
    return names[-1] if names else PurePath(span.source.path).name
