"""The values of literals, among them `$pred` and the others that the implementation defines."""

from __future__ import annotations

from pathlib import PurePath

from mdd.semantics.declarations import Predicate
from mdd.semantics.expansion import messages, tree
from mdd.semantics.expansion.context import Malformed
from mdd.semantics.types import INTEGER_TYPE_NAMES, STRING, Kind, builtin_type
from mdd.syntax.terms import ImplementationTerm, IntegerTerm

GRADE = "mdd"

_INTEGER_TYPES = {name: builtin_type(name) for name in INTEGER_TYPE_NAMES}
_BIT_PATTERN_PREFIXES = ("0x", "0o", "0b")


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
        return tree.Constant(term.span.line, _INTEGER_TYPES["int"], term.span)
    symbol = predicate.symbol
    kind = "function" if predicate.kind is Kind.FUNCTION else "predicate"
    texts = {
        "file": PurePath(term.span.source.path).name,
        "module": symbol.module,
        "pred": f"{kind} `{symbol.module}.{symbol.name}'/{symbol.arity}",
        "grade": GRADE,
    }
    if term.name not in texts:
        raise Malformed(messages.unknown_implementation_literal(term, ["line", *texts]))
    return tree.Constant(texts[term.name], STRING, term.span)
