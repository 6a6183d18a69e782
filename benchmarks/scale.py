"""How the declarative debugger copes with long runs.

    python benchmarks/scale.py [SCENARIO ...] [--shrink N] [--against CHECKOUT [--rounds N]]

Each scenario runs in a process of its own, so that its peak memory is its own. Times are CPU
seconds, and a search is compared with the first run of the same call under the debugger.

With `--against`, another checkout of mdd takes turns with this one, by its own copy of this file.
Each first runs the scenario once to fill its cache, and then has its best of the rounds counted.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from mdd.hunt.dialogue import Answer, Bug, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.hunt.marks import Mark
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.semantics.program import Program
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.tracer import Tracer
from mdd.search.steps import Strategy

SOURCE = """\
:- module shapes.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list.

main(!IO).

:- pred chain(int::in, int::out) is det.
chain(N, Sum) :- ( if N = 0 then Sum = 0 else chain(N - 1, Rest), Sum = Rest + N ).

:- pred fib(int::in, int::out) is det.
fib(N, F) :- ( if N < 2 then F = 1 else fib(N - 1, A), fib(N - 2, B), F = A + B ).

:- pred loop(int::in, int::in, int::out) is det.
loop(N, Sum0, Sum) :- ( if N = 0 then Sum = Sum0 else loop(N - 1, Sum0 + N, Sum) ).

:- pred bottom(int::in, int::out) is det.
bottom(N, X) :- ( if N = 0 then X = 7 else bottom(N - 1, X), positive(N) ).

:- pred positive(int::in) is det.
positive(_).

:- pred copy(int::in, list(int)::in, list(int)::out) is det.
copy(_, [], []).
copy(N, [_ | Xs], [0 | Ys]) :- copy(N - 1, Xs, Ys).

:- pred fold(int::in, int::out) is det.
fold(N, Sum) :- list.foldl(add, 1 .. N, 0, Sum).

:- pred count_up(int::in, int::out) is det.
count_up(N, Sum) :- int.fold_up(add, 1, N, 0, Sum).

:- pred add(int::in, int::in, int::out) is det.
add(X, Sum0, Sum) :- ( if X < 0 then Sum = Sum0 - X else Sum = Sum0 + X ).
"""

CHECKOUT = Path(__file__).resolve().parents[1]
COMPARED = ("fib", "loop", "chain", "track-short", "track-long")
FOLD_ITEMS = (2000, 20_000, 200_000)
FOLD_STRATEGIES = {
    "td": Strategy.TOP_DOWN,
    "dq": Strategy.DIVIDE_AND_QUERY,
    "sdq": Strategy.SUSPICION,
    "track": Strategy.TRACK,
    "binary": Strategy.BINARY,
    "auto": Strategy.AUTO,
}

Oracle = Callable[[Question], Answer]


def always_no(question: Question) -> Answer:
    return Reply.NO


def wrong_from(size: int) -> Oracle:
    """The bug is in the call whose first argument is `size`."""
    return lambda question: (
        Reply.NO if question.atom.arguments[0].typed.value >= size else Reply.YES
    )


def wrong_step(step: int) -> Oracle:
    """Of a fold over 1, 2 and so on."""

    def answer(question: Question) -> Answer:
        if steps := question.steps:
            return Reply.NO if steps.first <= step <= steps.last else Reply.YES
        is_step = question.atom.name == "add"
        is_right = is_step and question.atom.arguments[0].typed.value != step
        return Reply.YES if is_right else Reply.NO

    return answer


def mark_the_result(question: Question) -> Answer:
    return Mark(2) if question.atom.arguments[0].typed.value else Reply.NO


@dataclass(frozen=True)
class Scenario:
    goal: str
    oracle: Oracle
    strategy: Strategy = Strategy.DIVIDE_AND_QUERY


def scenarios(shrink: int) -> dict[str, Scenario]:
    chain, loop, track = 250_000 // shrink, 30_000_000 // shrink, 100_000 // shrink
    fib = 37 - (shrink.bit_length() - 1) * 3 // 2
    folds = {
        f"fold-{items}-{name}": Scenario(f"fold({size}, _)", wrong_step(size * 7 // 10), strategy)
        for name, strategy in FOLD_STRATEGIES.items()
        for items in FOLD_ITEMS
        for size in [items // shrink]
    }
    count = 2_000_000 // shrink
    return {
        "chain": Scenario(f"chain({chain}, _)", always_no),
        "chain-middle": Scenario(f"chain({chain}, _)", wrong_from(chain * 5 // 7)),
        "lists": Scenario(f"copy({chain}, duplicate({chain}, 0), _)", wrong_from(chain * 5 // 7)),
        "fib": Scenario(f"fib({fib}, _)", always_no),
        "fib-huge": Scenario(f"fib({fib + 6}, _)", always_no),
        "loop": Scenario(f"loop({loop}, 0, _)", always_no),
        "loop-middle": Scenario(f"loop({loop}, 0, _)", wrong_from(loop * 5 // 7)),
        "track-short": Scenario(f"bottom({track}, _)", mark_the_result),
        "track-long": Scenario(f"bottom({10 * track}, _)", mark_the_result),
        "count-up": Scenario(f"count_up({count}, _)", wrong_step(count * 7 // 10)),
        **folds,
    }


@dataclass(frozen=True)
class Figures:
    events: int
    questions: int
    run_seconds: float
    search_seconds: float
    megabytes: int | None

    @property
    def seconds(self) -> float:
        return self.run_seconds + self.search_seconds


def measure(scenario: Scenario, folder: Path) -> Figures:
    path = folder / "shapes.m"
    path.write_text(SOURCE, encoding="utf-8")
    program = Program.load(str(path))
    tracer = Tracer(program, World(MemoryConsole(), "shapes"), program.goal(scenario.goal))
    tracer.start()
    began = time.process_time()
    tracer.finish()
    finished = time.process_time()
    debuggee = MercuryDebuggee(tracer)
    if scenario.strategy is Strategy.SUSPICION:
        debuggee.suspect_events(frozenset())
    is_binary = scenario.strategy is Strategy.BINARY
    search = Hunt(debuggee).start(Strategy.TOP_DOWN if is_binary else scenario.strategy)
    questions = 0
    while isinstance(search.state, Question):
        if is_binary and search.strategy is not Strategy.BINARY:
            # It starts only from a question, and ends with the path to that, so it is renewed.
            search.switch(Strategy.BINARY)
        search.answer(scenario.oracle(search.question))
        questions += 1
    assert isinstance(search.state, Bug)
    searched = time.process_time()
    return Figures(tracer.stop.event, questions, finished - began, searched - finished, peak())


def peak() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    size = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return size >> (20 if sys.platform == "darwin" else 10)


def measure_in(checkout: Path, name: str, shrink: int) -> Figures:
    script = checkout / "benchmarks" / "scale.py"
    command = [sys.executable, str(script), name, "--child", f"--shrink={shrink}"]
    environment = {**os.environ, "PYTHONPATH": str(checkout / "core")}
    output = subprocess.run(command, stdout=subprocess.PIPE, env=environment, check=True).stdout
    return Figures(**json.loads(output))


def compare(names: Iterable[str], other: Path, shrink: int, rounds: int) -> None:
    print("| Scenario | Other, s | This, s | Times as fast | Other, MB | This, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in names:
        turns = [
            [measure_in(checkout, name, shrink) for checkout in (other, CHECKOUT)]
            for _ in range(1 + rounds)
        ]
        theirs, ours = (
            min(each, key=lambda figures: figures.seconds) for each in zip(*turns[1:], strict=True)
        )
        if theirs.events != ours.events:
            sys.exit(f"{name} is another run in {other}: it has {theirs.events:,} events")
        print(
            f"| {name} | {theirs.seconds:.2f} | {ours.seconds:.2f} "
            f"| {theirs.seconds / ours.seconds:.1f} | {theirs.megabytes} | {ours.megabytes} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(scenarios(1)))
    parser.add_argument("--shrink", type=int, default=1, help="divide every size by about this")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with this one")
    parser.add_argument("--rounds", type=int, default=1, help="how often to compare")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    known = scenarios(options.shrink)
    if unknown := set(options.names) - known.keys():
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    if options.child:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["MDD_STATE_DIR"] = folder
            print(json.dumps(asdict(measure(known[options.names[0]], Path(folder)))))
        return
    if other := options.against:
        if not (other / "benchmarks" / "scale.py").is_file():
            parser.error(f"{other} is not a checkout of mdd")
        compare(options.names or COMPARED, other.resolve(), options.shrink, max(1, options.rounds))
        return
    print("| Scenario | Events | Questions | Run, s | Search, s | Search / run | Peak, MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    results = {}
    for name in options.names or known:
        figures = results[name] = measure_in(CHECKOUT, name, options.shrink)
        run, search = figures.run_seconds, figures.search_seconds
        print(
            f"| {name} | {figures.events:,} | {figures.questions} | {run:.2f} | {search:.2f} "
            f"| {search / max(run, 0.001):.1f} | {figures.megabytes} |",
            flush=True,
        )
    if {"track-short", "track-long"} <= results.keys():
        ratio = results["track-long"].search_seconds / results["track-short"].search_seconds
        print(f"\nTracking ten times as far takes {ratio:.1f} times as long.")
    for name in FOLD_STRATEGIES:
        short, long = (results.get(f"fold-{items}-{name}") for items in FOLD_ITEMS[1:])
        if short and long:
            time_ratio = long.search_seconds / short.search_seconds
            memory_ratio = (long.megabytes or 1) / (short.megabytes or 1)
            print(
                f"With {name}, a fold ten times as long takes {time_ratio:.1f} times the time "
                f"and {memory_ratio:.1f} times the memory."
            )


if __name__ == "__main__":
    main()
