"""Uses the debugger at random on programs: it moves to and fro, searches, answers and marks.

A find is an exception, a stop or a tree that is not the same twice, or an origin that holds another
value than the one marked. Each program is really run, in a process and a scratch folder of its own.

Example: python -m benchmarks.wander examples/*.m --seed 3
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.edt.wandering import wander

ROOT = Path(__file__).parent.parent


def searches_in(path: Path, seed: int, seconds: float) -> int | None:
    """None, after printing it, if there is a find."""
    command = [sys.executable, "-m", "benchmarks.wander", str(path), f"--seed={seed}", "--child"]
    with tempfile.TemporaryDirectory() as folder:
        variables = os.environ | {"PYTHONPATH": str(ROOT), "MDD_STATE_DIR": folder}
        try:
            done = subprocess.run(
                command, cwd=folder, env=variables, capture_output=True, text=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            print(f"{path}: takes over {seconds:g} seconds", flush=True)
            return None
    if done.returncode == 0:
        return int(done.stdout.split()[-1])
    print(f"{path}:", *done.stderr.splitlines()[-5:], sep="\n    ", flush=True)
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", type=Path, help="main modules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=120, help="for each program")
    parser.add_argument("--child", action="store_true", help="stay in this process and folder")
    options = parser.parse_args()
    paths = [path.resolve() for path in options.programs]
    if options.child:
        print(sum(wander(path, Random(options.seed)) for path in paths))
        return 0
    counts = [searches_in(path, options.seed, options.seconds) for path in paths]
    searches, finds = sum(filter(None, counts)), counts.count(None)
    print(f"{finds} finds in {searches} searches of {len(paths) - counts.count(0)} programs")
    return int(finds > 0)


if __name__ == "__main__":
    sys.exit(main())
