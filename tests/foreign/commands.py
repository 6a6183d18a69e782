import subprocess
import sys


def run_mdd(*arguments, stdin="", cwd=None):
    command = [sys.executable, "-m", "mdd_cli"]
    return subprocess.run(
        [*command, *map(str, arguments)], input=stdin, capture_output=True, text=True, cwd=cwd
    )
