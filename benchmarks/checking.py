"""What it costs to check a large program with an empty cache, again, and after one edit.

    python -m benchmarks.checking MAIN.m [EDITED.m]

The edit puts `true,` at the start of a clause of EDITED.m, or else of MAIN.m. It is made in memory,
so no file changes. Processor time and memory count the workers too. This needs Linux.
"""

import os
import re
import subprocess
import sys
import tempfile

from mdd.base.cpython.threads import run_deep
from mdd.base.source import read_source
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.verdicts import errors_of


def check(main: str, edited: str | None = None) -> None:
    overlay = {}
    if edited:
        text = read_source(edited).text
        overlay[edited], edits = re.subn(r"\) :-\n", ") :- true,\n", text, count=1)
        assert edits, f"{edited} has no clause with a body"
    errors = run_deep(lambda: errors_of(Program.load(main, overlay=overlay)))
    assert not errors, errors[0]
    os._exit(0)


def measure(cache: str, *arguments: str) -> tuple[float, int]:
    """Seconds of processor time, and the megabytes of the largest process."""
    script = "import sys, benchmarks.checking as this; this.check(*sys.argv[1:])"
    command = [sys.executable, "-c", script, *arguments]
    process = subprocess.Popen(command, env=os.environ | {"MDD_CACHE_DIR": cache})
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def main() -> None:
    path, edited = sys.argv[1], sys.argv[-1]
    runs = {"empty cache": [path], "no edit": [path], "one clause edited": [path, edited]}
    with tempfile.TemporaryDirectory() as cache:
        figures = {name: measure(cache, *arguments) for name, arguments in runs.items()}
    print(f"{'':20}{'CPU s':>8}{'of cold':>9}{'peak MB':>9}")
    for name, (seconds, megabytes) in figures.items():
        share = seconds / figures["empty cache"][0]
        print(f"{name:20}{seconds:8.1f}{share:9.1%}{megabytes:9}")


if __name__ == "__main__":
    main()
