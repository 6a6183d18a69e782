"""How the time and the memory of `mdd check` grow with a program, for several shapes of program.

    python benchmarks/checking.py [SHAPE ...]

Each row compares an input with one a quarter of its size, after taking away the cost of an empty
module. Ratios near 4 are linear. Times are CPU seconds.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HEADER = ":- module m. :- interface. :- implementation. :- import_module float, int, list, pair.\n"
MAXRSS_PER_MEGABYTE = 1 << 20 if sys.platform == "darwin" else 1 << 10


def lines(size: int) -> str:
    return "".join(
        f""":- type t{n} ---> leaf{n} ; node{n}(t{n}, int, t{n}).

:- pred insert{n}(int::in, t{n}::in, t{n}::out) is det.
insert{n}(X, leaf{n}, node{n}(leaf{n}, X, leaf{n})).
insert{n}(X, node{n}(L0, Y, R0), T) :-
    ( if X < Y + 1 then
        insert{n}(X, L0, L), T = node{n}(L, Y, R0)
    else
        insert{n}(X, R0, R), T = node{n}(L0, Y, R)
    ).
"""
        for n in range(size // 10)
    )


def facts(size: int) -> str:
    rows = "".join(f'p({number}, "name").\n' for number in range(size))
    return f":- pred p(int::in, string::out) is semidet.\n{rows}"


def relation(size: int) -> str:
    rows = "".join(f"p({number % 100}, {number}).\n" for number in range(size))
    modes = ":- mode p(in, out) is nondet.\n:- mode p(out, out) is multi.\n"
    return f":- pred p(int, int).\n{modes}{rows}"


def literal(size: int) -> str:
    pairs = ", ".join(f'{number} - "name"' for number in range(size))
    return f":- func p = list(pair(int, string)).\np = [{pairs}].\n"


def overloading(size: int) -> str:
    """Only the last goal tells which `+` all the others are."""
    sums = "".join(f"X{number} = X{number + 1} + X{number + 1}, " for number in range(size))
    return f":- pred p is det.\np :- {sums} X{size} = 1, X0 = _.\n"


def constructors(size: int) -> str:
    names = " ; ".join(f"c{number}" for number in range(size))
    rows = "".join(f"f(c{number}) = {number}.\n" for number in range(size))
    return f":- type t ---> {names}.\n:- func f(t) = int.\n{rows}"


def shared_pattern(size: int) -> str:
    """Two clauses that differ only at the end of a long list."""
    start = "0, " * size
    return f":- pred p(list(int)::in) is semidet.\np([{start}1]).\np([{start}2]).\n"


def aliases(size: int) -> str:
    chain = "".join(f":- inst i{number + 1} == i{number}.\n" for number in range(size))
    return f":- inst i0 == ground.\n{chain}:- pred p(int::in(i{size})) is det.\np(_).\n"


def unclosed_quotes(size: int) -> str:
    return 'p :- \\" .\n' * size


SIZES: dict[Callable[[int], str], int] = {
    lines: 20_000,
    facts: 10_000,
    relation: 10_000,
    literal: 10_000,
    overloading: 10_000,
    constructors: 4_000,
    shared_pattern: 1_000,
    aliases: 5_000,
    unclosed_quotes: 10_000,
}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def cost(text: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "m.m")
        path.write_text(HEADER + text)
        command = [sys.executable, "-m", "mdd_cli", "check", str(path)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            _, _, usage = os.wait4(process.pid, 0)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MEGABYTE)


def growth(empty: float, small: float, large: float) -> float:
    return (large - empty) / max(small - empty, empty / 20)


def main() -> None:
    cost("")
    empty = cost("")
    print(f"{'shape':16}{'size':>7}{'seconds':>9}{'ratio':>7}{'MB':>6}{'ratio':>7}")
    for shape, size in SIZES.items():
        if shape.__name__ in sys.argv[1:] or not sys.argv[1:]:
            small, large = cost(shape(size // 4)), cost(shape(size))
            time = growth(empty.seconds, small.seconds, large.seconds)
            memory = growth(empty.megabytes, small.megabytes, large.megabytes)
            print(
                f"{shape.__name__:16}{size:7}{large.seconds:9.1f}{time:7.1f}"
                f"{large.megabytes:6.0f}{memory:7.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
