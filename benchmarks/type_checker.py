"""How the time of type checking grows with the size of a clause or a table.

Each row gives the time for an input four times as large over the time for the small one. A ratio
near 4 is linear.
"""

import time
from collections.abc import Callable

from mdd.semantics.program import Program

HEADER = ":- module m. :- interface. :- implementation. :- import_module float, int, list, pair.\n"
SMALL = 2500


def facts(size: int) -> str:
    rows = "".join(f'p({number}, "name").\n' for number in range(size))
    return f":- pred p(int::in, string::out) is semidet.\n{rows}"


def literal(size: int) -> str:
    pairs = ", ".join(f'{number} - "name"' for number in range(size))
    return f":- func p = list(pair(int, string)).\np = [{pairs}].\n"


def overloading(size: int) -> str:
    """Only the last goal tells which `+` all the others are."""
    sums = "".join(f"X{number} = X{number + 1} + X{number + 1}, " for number in range(size))
    return f":- pred p is det.\np :- {sums} X{size} = 1, X0 = _.\n"


def seconds(source: str) -> float:
    program = Program.load("m.m", overlay={"m.m": HEADER + source})
    (predicate,) = program.main_module.scope.predicates(("m",), "p")
    start = time.process_time()
    assert not program.typed(predicate).has_errors
    return time.process_time() - start


def main() -> None:
    shapes: list[Callable[[int], str]] = [facts, literal, overloading]
    for shape in shapes:
        seconds(shape(1))
        print(f"{shape.__name__:12} {seconds(shape(4 * SMALL)) / seconds(shape(SMALL)):.1f}")


if __name__ == "__main__":
    main()
