"""Mercury's operators. The table is fixed, and a higher priority binds more tightly.

In a specifier such as `yfx`, `f` is the operator, `x` an operand that must bind more tightly than
it, and `y` an operand that may bind equally.
"""

from __future__ import annotations

from typing import NamedTuple

TIGHTEST = 1500
"""The priority of a term that is not written with an operator."""
COMMA = 500
LOOSEST = 0


class Operator(NamedTuple):
    """`operands` holds the lowest priority that each operand may have without parentheses."""

    priority: int
    operands: tuple[int, ...]


_DETERMINISMS = "det semidet multi nondet cc_multi cc_nondet erroneous failure"

_TABLE = (
    (1490, "yfx", "."),
    (1460, "fx", "! !. !:"),
    (1410, "xfx", "@"),
    (1401, "xfy", "^"),
    (1400, "fx", "^ event"),
    (1380, "yfx", ":"),
    (1300, "xfy", "**"),
    (1300, "fx", "- \\"),
    (1100, "yfx", "* / // << <<u >> >>u div"),
    (1100, "xfx", "mod rem"),
    (1000, "xfx", "for"),
    (1000, "fx", "+"),
    (1000, "yfx", "+ - -- /\\ \\/"),
    (1000, "xfy", "++"),
    (950, "xfx", ".."),
    (850, "xfx", ":= =^"),
    (800, "xfx", "< = =.. =:= =< == =\\= > >= @< @=< @> @>= \\= \\== ~="),
    (799, "xfx", "is"),
    (780, "xfy", "and"),
    (760, "xfy", "or"),
    (700, "fx", "func pred"),
    (700, "fy", "impure semipure"),
    (600, "fy", "\\+ not ~"),
    (600, "xfx", "when"),
    (580, "xfy", "<= <=> =>"),
    (550, "fxy", "all arbitrary atomic disable_warning disable_warnings some trace try"),
    (550, "fxy", "promise_equivalent_solutions promise_equivalent_solution_sets"),
    (550, "fxy", "require_complete_switch"),
    (550, "fxy", " ".join(f"require_switch_arms_{name}" for name in _DETERMINISMS.split())),
    (550, "fy", "promise_exclusive promise_exclusive_exhaustive promise_exhaustive"),
    (550, "fx", "promise_impure promise_pure promise_semipure"),
    (550, "fx", " ".join(f"require_{name}" for name in _DETERMINISMS.split())),
    (COMMA, "xfy", ","),
    (475, "xfy", "&"),
    (450, "xfy", "->"),
    (400, "xfy", "; or_else"),
    (350, "xfx", "then"),
    (340, "fx", "if"),
    (330, "xfy", "else"),
    (325, "xfx", ":: ==> where"),
    (321, "xfy", "--->"),
    (320, "xfy", "catch"),
    (320, "fx", "type"),
    (319, "fy", "solver"),
    (310, "xfy", "catch_any"),
    (301, "fx", "module end_module import_module include_module use_module"),
    (301, "fx", "initialise initialize finalise finalize"),
    (301, "fx", "inst instance mode pragma promise rule typeclass"),
    (300, "xfx", "--> :-"),
    (300, "fx", ":- ?-"),
)


def _operators(*specifiers: str) -> dict[str, Operator]:
    return {
        name: Operator(priority, tuple(priority + (c == "x") for c in specifier if c != "f"))
        for priority, specifier, names in _TABLE
        if specifier in specifiers
        for name in names.split()
    }


INFIX = _operators("xfx", "xfy", "yfx")
PREFIX = _operators("fx", "fy")
BINARY_PREFIX = _operators("fxy")
BACKQUOTED = Operator(1380, (1380, 1381))

OPERATOR_NAMES = frozenset((*INFIX, *PREFIX, *BINARY_PREFIX))
