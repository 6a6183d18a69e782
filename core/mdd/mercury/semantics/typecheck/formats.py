"""Compares a literal format string with a literal list of values.

    io.format("%d\\n", [s(Name)], !IO)        warning: `%d` cannot format `s(...)`

Such a call throws when it is reached. As for `mmc`, the program is still valid.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck import messages
from mdd.mercury.semantics.typecheck.store import Store

SPECIFIER = re.compile(r"%([-+ #0]*)(\*|[0-9]*)(?:\.(\*|[0-9]*))?(.?)", re.DOTALL)

_LETTERS = {
    "f": "feEgGF",
    "s": "s",
    "c": "c",
    "i": "dioxXup*",
    **{f"i{bits}": "dioxXup" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": "oxXup" for bits in ("", 8, 16, 32, 64)},
}
"""What can format each constructor of `poly_type`. A width or precision of `*` takes an `i`."""


def format_warnings(rule: tree.Rule, store: Store) -> Iterator[Diagnostic]:
    for node in tree.walk(*rule.arguments, rule.body):
        if isinstance(node, tree.Application | tree.PredicateCall) and node.name.name == "format":
            callee = store.readings[node].meaning.target
            if isinstance(callee, Predicate) and callee.in_library:
                for template, values in pairwise(node.arguments):
                    if warning := _mismatch(template, values, store):
                        yield warning


def _mismatch(template: tree.Node, values: tree.Node, store: Store) -> Diagnostic | None:
    if not isinstance(template, tree.Constant) or not isinstance(template.value, str):
        return None
    if (elements := _poly_values(values, store)) is None:
        return None
    for wanted, value in zip_longest(_conversions(template.value), elements):
        if wanted is None:
            return messages.bad_format(value.span, "the format string has no place for this value")
        if value is None:
            return messages.bad_format(template.span, f"there is no value for `%{wanted}`")
        if wanted not in list(_LETTERS[value.name.name]):
            cause = f"`%{wanted}` cannot format `{value.name.name}(...)`"
            return messages.bad_format(value.span, cause)
    return None


def _conversions(template: str) -> Iterator[str]:
    for _, width, precision, letter in SPECIFIER.findall(template):
        if letter != "%":
            yield from (part for part in (width, precision) if part == "*")
            yield letter


def _poly_values(cell: tree.Node, store: Store) -> list[tree.Application] | None:
    """None unless the whole list is written out, with a constructor for each element."""
    values = []
    while isinstance(cell, tree.Application) and cell.name.name == "[|]":
        value, cell = cell.arguments
        if not isinstance(value, tree.Application) or value.name.name not in _LETTERS:
            return None
        if isinstance(store.readings[value].meaning.target, Predicate):
            return None
        values.append(value)
    return values if isinstance(cell, tree.Application) and cell.name.name == "[]" else None
