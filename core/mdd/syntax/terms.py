"""Terms as the reader gives them.

Special syntax is already spelt out: `[A | B]` is `'[|]'(A, B)`, `[]` is `'[]'`, `{A, B}` is
`'{}'(A, B)`, `F(X)` is `''(F, X)`, ``A `f` B`` is `f(A, B)`, and both `m.f(X)` and `m__f(X)` are
`'.'(m, f(X))`. A character is a `Compound` whose name has length one and no arguments.
"""

from __future__ import annotations

from dataclasses import dataclass

from mdd.syntax.source import Span


@dataclass(slots=True, eq=False)
class Compound:
    name: str
    arguments: tuple[Term, ...]
    span: Span
    name_span: Span


@dataclass(slots=True, eq=False)
class VariableTerm:
    name: str
    span: Span


@dataclass(slots=True, eq=False)
class IntegerTerm:
    value: int
    type_name: str
    """`int`, `uint`, `int8`, ... `uint64`, from the suffix."""
    span: Span


@dataclass(slots=True, eq=False)
class FloatTerm:
    value: float
    span: Span


@dataclass(slots=True, eq=False)
class StringTerm:
    value: str
    span: Span


@dataclass(slots=True, eq=False)
class ImplementationTerm:
    """A literal such as `$pred` or `$line`; `name` is without the dollar."""

    name: str
    span: Span


Term = Compound | VariableTerm | IntegerTerm | FloatTerm | StringTerm | ImplementationTerm
