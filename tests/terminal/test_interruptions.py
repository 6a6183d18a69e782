"""Ctrl-C comes back to the prompt, and a kill loses no answer and leaves no process."""

import json
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.processes import wait_until_idle, work_for
from tests.running import write_program
from tests.terminal.test_sessions import SESSIONS
from tests.terminal.transcripts import mdd

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")

PROGRAMS = Path(__file__).parents[1] / "editor" / "programs"

ENDLESS = """:- import_module int, list.
main(!IO) :- ( if spin(0) then true else true ).
:- pred spin(int::in) is semidet.
spin(N) :- N >= 0, spin(N + 1).
"""


class Terminal:
    def __init__(self, process):
        self.process = process

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def read_until(self, text):
        seen = bytearray()
        while not seen.endswith(text.encode()):
            byte = self.process.stdout.read(1)
            assert byte, f"it ended before {text!r}, after {seen[-300:]!r}"
            seen += byte
        return seen.decode().replace("\r\n", "\n")


@contextmanager
def started(*arguments, folder):
    command = [sys.executable, "-m", "mdd_cli", *map(str, arguments)]
    pipe = subprocess.PIPE
    # A shell's background job ignores SIGINT, and so would its children.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, bufsize=0) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        try:
            yield Terminal(process)
        finally:
            watchdog.cancel()
            process.kill()


@posix_only
def test_ctrl_c_stops_a_command_that_takes_many_steps(tmp_path):
    write_program(tmp_path, ENDLESS)
    with started("debug", "sample.m", folder=tmp_path) as terminal:
        for command in ("continue -a", "finish -a", "step -a 999999999") * 2:
            terminal.type("goto 1", command)
            terminal.read_until("  20: ")
            terminal.process.send_signal(signal.SIGINT)
            terminal.read_until("Interrupted.")
            terminal.read_until("mdb> ")


@posix_only
def test_ctrl_c_ends_a_debugger_that_waits_on_a_pipe():
    with started("debug", "shop.m", folder=SESSIONS) as terminal:
        terminal.read_until("mdb> ")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait() == 130


@posix_only
def test_ctrl_c_again_ends_a_program_that_reaches_no_event(tmp_path):
    clauses = 'main(!IO) :- io.write_string("?", !IO), io.flush_output(!IO), io.read_char(_, !IO).'
    write_program(tmp_path, clauses)
    with started("debug", "sample.m", folder=tmp_path) as terminal:
        terminal.type("continue")
        terminal.read_until("?")
        while terminal.process.poll() is None:
            terminal.process.send_signal(signal.SIGINT)
            time.sleep(0.5)
        assert terminal.process.returncode in (130, -signal.SIGINT)


@posix_only
def test_ctrl_c_ends_a_diagnosis_while_the_solver_works():
    with started("diagnose", "Slow.java", "--timeout", 600, folder=PROGRAMS) as terminal:
        work_for(terminal.process, seconds=2)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait() == 130
        assert terminal.process.stdout.read() == b""


@posix_only
def test_ctrl_c_ends_a_program_whose_output_nobody_reads(tmp_path):
    write_program(tmp_path, 'main(!IO) :- io.write_string("more\\n", !IO), main(!IO).')
    with started("run", "sample.m", folder=tmp_path) as terminal:
        terminal.read_until("more")
        wait_until_idle(terminal.process)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait() == 130


@posix_only
def test_ctrl_c_ends_a_recheck(tmp_path):
    answers = tmp_path / "answers"
    write_program(tmp_path, ENDLESS.replace(">= 0", "< 0"))
    script = "break spin\ncontinue\nfinish\ndd\nno\nyes\nquit -y\n"
    mdd("debug", "sample.m", "--answers", answers, folder=tmp_path, stdin=script)
    # As if the call had been a long one, so that its replay is given as long.
    answers.write_text(re.sub(r'"events": \d+', '"events": 10000000000', answers.read_text()))
    write_program(tmp_path, ENDLESS)
    with started("recheck", "sample.m", "--answers", answers, folder=tmp_path) as terminal:
        work_for(terminal.process, seconds=1)
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait() == 130


def test_a_kill_in_mid_search_loses_no_answer_and_leaves_no_process(tmp_path):
    answers = tmp_path / "answers"
    with started("debug", "shop.m", "--answers", answers, folder=SESSIONS) as terminal:
        terminal.type("step", "finish", "dd", "no", "no")
        *_, unanswered = [terminal.read_until("Valid? ") for _ in range(3)]
        assert psutil.Process(terminal.process.pid).children() == []
    assert [each["answer"] for each in json.loads(answers.read_text())["answers"]] == ["no", "no"]
    assert set(tmp_path.iterdir()) - {tmp_path / ".answers.lock"} == {answers}
    script = "step\nfinish\ndd\n"
    _, output = mdd("debug", "shop.m", "--answers", answers, folder=SESSIONS, stdin=script)
    assert output.partition("Valid? ")[0].endswith(unanswered.removesuffix("Valid? "))


def test_the_checker_is_not_loaded_before_ctrl_c_is_handled():
    check = "import sys, mdd_cli.main; sys.exit('mdd.mercury.semantics' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0
