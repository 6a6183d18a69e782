"""Feeds damaged input to the Mercury front end, the JML parser and the debugger's prompt.

A find is an exception other than a refusal, or an input that takes too long. The first input that
gives each kind of find is saved. The inputs start from the tests' own, and from any folders named.

Example: python -m benchmarks.fuzz --minutes 30 --finds finds
"""

import argparse
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mdd.base.source import Source, read_source
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree
from mdd.java.refusals import Refusal
from tests.semantics.harness import load, read_cases
from tests.terminal.test_commands import random_script

TESTS = Path(__file__).parent.parent / "tests"
CPU_SECONDS_FOR_AN_INPUT = 20
LARGEST_SEED = 8000

PIECE = re.compile(r"\\?\w+|\s+|:-|-->|::|==>|&&|\|\||.", re.DOTALL)
MERCURY_WORDS = r"""_ X !X !.X !:X 1 -1 1u8 0' 0x 1.0e999 " ' "s" [] [ ] { } ( ) , ; . | :: : = ^ :=
    @ ` \+ -> --> ---> >> => <= & $pred #1 is if then else some all not pred func in out di uo det
    free ground bound any impure try catch trace coerce new where call apply (pred) a.b é"""
JML_WORDS = r"""\result \old( \forall \exists \sum \max \nothing requires ensures also {| |} pure
    invariant model ==> <==> ; ( ) [ ] . .. ? : ' " 0x 99999999999 1L null this int @ */ é"""


class Find(Exception):
    """A failure of a process. The message says which kind it is."""


@dataclass(frozen=True)
class Target:
    suffix: str
    weight: int
    generate: Callable[[random.Random], str]
    attempt: Callable[[str], None]


def damaged(text: str, words: str, chance: random.Random, within: str = "") -> str:
    """`text` with a few edits, on the lines that hold `within`."""
    lines = text.split("\n")
    candidates = [number for number, line in enumerate(lines) if line and within in line] or [0]
    own_words = PIECE.findall(text) or [""]
    for number in chance.choices(candidates, k=chance.choice([1, 1, 2, 3, 6])):
        pieces = PIECE.findall(lines[number])
        start = chance.randrange(len(pieces) + 1)
        end = start + chance.choice([0, 1, 1, 1, 3])
        replacements = [
            "",
            chance.choice(words.split()),
            chance.choice(own_words),
            "".join(pieces[start:end]) * chance.choice([2, 2, 50]),
        ]
        pieces[start:end] = chance.choice(replacements)
        is_copied = chance.random() < 0.15
        lines[number] = lines[chance.choice(candidates)] if is_copied else "".join(pieces)
    return "\n".join(lines)


def check_mercury(text: str) -> None:
    for diagnostic in load(text).check():
        source, start, end = diagnostic.span
        assert 0 <= start <= end <= len(source.text)


def check_java(text: str) -> None:
    with suppress(Refusal):
        sources = SourceTree()
        declarations, linker = sources.add(Source("Sample.java", text)), Linker(sources)
        for method in declarations.methods:
            with suppress(Refusal):
                linker.defined(linker.method(method))


def debug(script: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(TESTS / "terminal" / "sessions" / "shop.m", folder)
        try:
            done = subprocess.run(
                [sys.executable, "-m", "mdd_cli", "debug", "shop.m"],
                cwd=folder,
                env={**os.environ, "MDD_STATE_DIR": folder, "MDD_CACHE_DIR": folder},
                input=script.encode(),
                capture_output=True,
                timeout=30 * CPU_SECONDS_FOR_AN_INPUT,
            )
        except subprocess.TimeoutExpired:
            raise Find("the debugger hangs") from None
    output = (done.stdout + done.stderr).decode(errors="replace")
    if "Traceback" in output or done.returncode not in (0, 1):
        raise Find(f"the debugger ends with {output.splitlines()[-1:]}")


def texts(folders: Iterable[Path], pattern: str) -> list[str]:
    paths = sorted(path for folder in folders for path in folder.rglob(pattern))
    return [read_source(path).text for path in paths if path.stat().st_size <= LARGEST_SEED]


def targets(folders: list[Path]) -> list[Target]:
    cases = [case for path in sorted(TESTS.rglob("*.test")) for case in read_cases(path)]
    modules = [*(case.files["main.m"] for case in cases), *texts(folders, "*.m")]
    modules = [re.sub("(?m)(^| )%.*", "", text) for text in modules]
    classes = texts(folders, "*.java")
    return [
        Target("m", 150, lambda c: damaged(c.choice(modules), MERCURY_WORDS, c), check_mercury),
        Target("java", 100, lambda c: damaged(c.choice(classes), JML_WORDS, c, "@"), check_java),
        Target("commands", 1, lambda c: random_script(c.random(), 1500), debug),
    ]


def kind_of(error: Exception) -> str:
    if isinstance(error, Find):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {place.filename}:{place.lineno}"


def give_up(*_: object) -> None:
    raise TimeoutError


def cpu_minutes() -> float:
    return sum(os.times()[:4]) / 60


def fuzz(choices: list[Target], chance: random.Random, minutes: float, folder: Path) -> int:
    signal.signal(signal.SIGPROF, give_up)
    deadline = time.monotonic() + 60 * minutes
    attempts: Counter[str] = Counter()
    finds: set[str] = set()
    while time.monotonic() < deadline:
        (target,) = chance.choices(choices, [choice.weight for choice in choices])
        text = target.generate(chance)
        attempts[target.suffix] += 1
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_FOR_AN_INPUT)
        try:
            target.attempt(text)
        except Exception as error:
            if (kind := kind_of(error)) not in finds:
                finds.add(kind)
                path = folder / f"{len(finds)}.{target.suffix}"
                path.write_text(text, encoding="utf-8")
                print(f"{path}: {kind}", flush=True)
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{len(finds)} finds in {cpu_minutes():.1f} minutes of CPU; inputs: {dict(attempts)}")
    return len(finds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="more .m and .java files to damage")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--finds", type=Path, required=True, help="where to save the inputs")
    options = parser.parse_args()
    options.finds.mkdir(parents=True, exist_ok=True)
    choices = targets([TESTS, *options.folders])
    return int(fuzz(choices, random.Random(options.seed), options.minutes, options.finds) > 0)


if __name__ == "__main__":
    sys.exit(main())
