"""The commands that solve goals at a stop. None changes the run."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from mdd.base.command_lines import Arguments
from mdd.base.errors import UserError
from mdd.base.halt import Halt
from mdd.hunt.lines import Tone
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.layout import IO_STATE, Value
from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.tracer import Stop
from mdd.terms.printing import generous
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.inspection import GROUP
from mdd_cli.terminal.session import Session

_MOST_SOLUTIONS = 20
_IMPORT = re.compile(r"\[\s*[\w.]+\s*\]\.?")


@command(GROUP, "query [GOAL]")
def query(session: Session, arguments: Arguments) -> None:
    """Solve a goal, which may use the variables here. With no goal, or with names of modules as in
    mdb, ask for goals until `quit.'.
    Example: query list.length(Xs, N)"""
    _serve(session, arguments, "?- ", lambda goal: _solve(session, goal, _MOST_SOLUTIONS))


@command(GROUP, "cc_query [GOAL]")
def cc_query(session: Session, arguments: Arguments) -> None:
    """As `query', but find only the first solution.
    Example: cc_query list.member(X, Xs)"""
    _serve(session, arguments, "?- ", lambda goal: _solve(session, goal, 1))


@command(GROUP, "io_query [GOAL]")
def io_query(session: Session, arguments: Arguments) -> None:
    """As `query', for a goal that writes text, with !IO or in DCG notation. It may do no other I/O.
    Example: io_query write_board(Board)"""
    _serve(session, arguments, "run <-- ", lambda goal: _run(session, goal))


def _serve(session: Session, arguments: Arguments, prompt: str, run: Callable[[str], None]) -> None:
    if not all(_is_module(session, word) for word in arguments.words):
        run(arguments.text)
        return
    while (goal := session.screen.ask(prompt)) not in (None, "quit", "quit."):
        try:
            if goal and not _IMPORT.fullmatch(goal):
                run(goal)
        except UserError as error:
            session.screen.say(str(error), Tone.ERROR)


def _is_module(session: Session, word: str) -> bool:
    with suppress(KeyError):
        return bool(
            re.fullmatch(r"[a-z][\w.]*", word) and session.tracer.machine.program.module(word)
        )
    return False


def _call_in_view(session: Session) -> Activation | None:
    return session.activation if isinstance(session.tracer.state, Stop) else None


def _solve(session: Session, goal: str, most: int) -> None:
    evaluator = Evaluator(session.tracer.machine)
    solutions = evaluator.solve(goal, _call_in_view(session), most + (most > 1))
    for solution in solutions[:most]:
        bindings = [f"{name} = {generous(term_of(value))}" for name, value in solution.items()]
        session.screen.say(f"{', '.join(bindings) or 'true'}.")
    if not solutions or len(solutions) > most:
        session.screen.say("There are more solutions." if solutions else "fail.")


class _TerminalOnly:
    """Keeps what a query writes to the standard streams, and refuses all other I/O."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> None:
        self.text += text

    def perform(self, routine: Routine, inputs: tuple[Value, ...]) -> Value:
        from mdd.mercury.engine.primitives.streams import STANDARD_ERROR, STANDARD_OUTPUT
        from mdd.mercury.oracles.transfer import Call
        from mdd.mercury.oracles.written_text import write_aside, writes_text

        action = Call(routine, inputs).atom()
        writing = write_aside(routine.machine, action) if writes_text(action) else None
        if writing and writing.stream in (STANDARD_OUTPUT, STANDARD_ERROR):
            self.write(writing.text)
        elif action.name != "flush_output":
            name = routine.head.predicate.symbol
            raise Halt(f"It calls `{name}', and a query may only write to the terminal.")
        return IO_STATE


def _run(session: Session, goal: str) -> None:
    terminal = _TerminalOnly()
    try:
        Evaluator(session.tracer.machine).run_with_io(goal, _call_in_view(session), terminal)
    finally:
        session.screen.say_all(terminal.text.splitlines())
