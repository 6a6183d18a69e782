"""A stream or folder that cannot be used gives one line, and no traceback."""

import subprocess
import sys

import pytest

from tests.running import write_program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")


def in_shell(line, folder):
    write_program(folder, 'main(!IO) :- io.write_string("out", !IO).')
    script = f'python="$0"; mdd() {{ "$python" -m mdd_cli "$@"; }}; {line} </dev/null'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable], cwd=folder, capture_output=True, text=True, timeout=60
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize("command", ["run", "check", "debug"])
def test_a_closed_output_is_ignored(tmp_path, command):
    assert in_shell(f"mdd {command} sample.m >&-", tmp_path) == (0, "")


@pytest.mark.parametrize("command", ["debug", "locate --reference sample.m"])
def test_a_full_disk_is_named(tmp_path, command):
    outcome = in_shell(f"mdd {command} sample.m >/dev/full", tmp_path)
    assert outcome == (1, "mdd: No space left on device\n")


def test_a_current_folder_that_is_gone(tmp_path):
    outcome = in_shell("mkdir gone; cd gone; rmdir ../gone; mdd run sample.m", tmp_path)
    assert outcome == (1, "mdd: No such file or directory\n")
