"""Neovim, with no plug-in, shows the highlights of a session at the terminal."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
NVIM = os.environ.get("MDD_NVIM") or shutil.which("nvim")


@pytest.mark.skipif(not NVIM, reason="needs Neovim on PATH: micromamba install -c conda-forge nvim")
def test_neovim_underlines_the_bug_and_the_origin(tmp_path):
    program = tmp_path / "average.m"
    text = (EXAMPLES / "average.m").read_text()
    program.write_text(text.replace("Sum / float", "/* é😀 */ Sum / float"), encoding="utf-8")
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "STATE")}
    script = Path(__file__).with_name("neovim.lua")
    run = subprocess.run(
        [
            NVIM,
            "--clean",
            "--headless",
            "-l",
            script,
            sys.executable,
            program,
            EXAMPLES / "average.mdb",
        ],
        env={**os.environ, **folders, "TMPDIR": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=240,
    )
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {
        "buggy-clause": "average([], Sum, N, /* é😀 */ Sum / float(N + 1)).",
        "subterm-origin": "Sum / float(N + 1)",
        "underlined": 2,
        "status": 0,
    }
