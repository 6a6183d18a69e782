"""Microsoft's own test client finds a bug."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.adapter.client import PATIENCE, PROGRAMS

NODE = Path(__file__).parent / "node"


@pytest.mark.skipif(
    not (shutil.which("node") and (NODE / "node_modules" / "@vscode").is_dir()),
    reason="it needs Node.js, and `npm install` in tests/adapter/node",
)
def test_breakpoint_dd_mark_and_bug():
    # That client passes its adapter one argument.
    adapter = (sys.executable, "-mmdd_adapter")
    command = ["node", NODE / "hunt.js", *adapter, PROGRAMS / "average.m"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 0, ended.stderr
    assert json.loads(ended.stdout) == {
        "origin": "Sum / float(N + 1)",
        "predicate": "average.average/4",
        "line": 14,
    }
