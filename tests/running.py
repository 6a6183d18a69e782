"""Running and tracing Mercury programs within the test's process."""

from pathlib import Path

from mdd.base.cpython.threads import run_deep
from mdd.base.source import Severity
from mdd.mercury.engine.launch import Launch, report_uncaught
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics.program import Program
from mdd.mercury.tracer.tracer import Tracer

HEADER = """:- module {name}.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is {determinism}.
:- implementation.
"""


def write_program(folder, clauses, name="sample", determinism="det"):
    """A module that exports main/2, with `clauses` as its implementation, from line 6."""
    path = Path(folder) / f"{name}.m"
    path.write_text(HEADER.format(name=name, determinism=determinism) + clauses, encoding="utf-8")
    return path


def load(path):
    program = run_deep(lambda: Program.load(str(path)))
    errors = [str(each) for each in run_deep(program.check) if each.severity is Severity.ERROR]
    assert not errors, "\n".join(errors)
    return program


def output_of(path, stdin="", arguments=(), **options):
    """What `mdd run` prints, on both streams."""
    console = MemoryConsole(stdin)
    machine = Machine(load(path), World(console, Path(path).stem, arguments), False, **options)
    ended = Launch(machine).run()
    if ended.thrown:
        report_uncaught(machine, ended.thrown)
    return console.output + (ended.message or "")


def trace(path, stdin="", goal=None, **options):
    """A tracer at the first event. Its output is `tracer.machine.world.console.output`."""
    program = load(path)
    entry = program.goal(goal) if goal else None
    tracer = Tracer(program, World(MemoryConsole(stdin), Path(path).stem), entry, **options)
    tracer.start()
    return tracer
