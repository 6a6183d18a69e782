"""The commands that spare the user questions: oracles, starts from a symptom, and `recheck`."""

from __future__ import annotations

from mdd.base.source import Position
from mdd.hunt import wording
from mdd.hunt.dialogue import HuntError, Strategy
from mdd.hunt.symptoms import (
    Output,
    Start,
    read_expected,
    start_at_difference,
    start_at_exception,
    start_at_output,
)
from mdd.mercury.oracles.recheck import recheck_edited
from mdd.mercury.oracles.sources import load_reference
from mdd.mercury.oracles.specification import load_specification
from mdd_cli.terminal.commands import Arguments, CommandError, UsageError, command, natural
from mdd_cli.terminal.questions import Dialogue
from mdd_cli.terminal.session import Session

GROUP = "Fewer questions"
_MODE = "s search-mode="


@command(GROUP, "reference FILE | DIR | git:REVISION")
def reference(session: Session, arguments: Arguments) -> None:
    """Let a version that works answer the questions of later searches. You are asked only what it
    cannot answer. Follow it with `dd -s auto'.
    Example: reference git:HEAD"""
    name = arguments.word()
    try:
        session.hunt.use_oracle(load_reference(session.tracer, name, session.search_paths))
    except HuntError as error:
        raise CommandError(f"{error}\nSearches go on without it.") from None
    session.screen.say(f"The reference {name} will answer what it can.")


@command(GROUP, "specification FILE")
def specification(session: Session, arguments: Arguments) -> None:
    """Let a module of semidet checks answer the questions of later searches. For a procedure NAME:
    NAME_requires  takes its inputs, and fails if they are inadmissible
    NAME_ensures   takes its arguments, and fails if they are wrong
    NAME_holds     takes its arguments, and succeeds just if they are right
    Example: specification checks.m"""
    hunt, machine = session.hunt, session.tracer.machine
    try:
        loaded = load_specification(machine, arguments.word(), session.search_paths, hunt.warn)
    except HuntError as error:
        raise CommandError(f"{error}\nSearches go on without it.") from None
    hunt.use_oracle(loaded)
    count = len(loaded.checks)
    session.screen.say(f"The specification has {count} check{'s' * (count > 1)}.")


@command(GROUP, "wrong_output [-s MODE] LINE[:COLUMN]", _MODE)
def wrong_output(session: Session, arguments: Arguments) -> None:
    """Search from a character of the program's standard output, tracking the value that was
    written there. Without a column, from the line's last character.
    Example: wrong_output 1:6"""
    output = Output(session.tracer.machine)
    line, has_column, column = arguments.word().partition(":")
    offset = output.offset(Position(natural(line, 1), natural(column, 1) if has_column else 1))
    if not has_column:
        offset += max(0, len(output.text[offset:].partition("\n")[0]) - 1)
    _converse(session, start_at_output(session.hunt, output, offset, _strategy(arguments)))


@command(GROUP, "expected_output [-s MODE] FILE", _MODE)
def expected_output(session: Session, arguments: Arguments) -> None:
    """Run the program to its end, and search from where its output first differs from the file.
    Example: expected_output right.txt"""
    expected = read_expected(arguments.word())
    _converse(session, start_at_difference(session.hunt, expected, _strategy(arguments)))


@command(GROUP, "wrong_exception [-s MODE]", _MODE)
def wrong_exception(session: Session, arguments: Arguments) -> None:
    """Run the program to its end, and search from its uncaught exception.
    Example: wrong_exception -s dq"""
    arguments.expect_none()
    _converse(session, start_at_exception(session.hunt, _strategy(arguments)))


@command(GROUP, "recheck")
def recheck(session: Session, arguments: Arguments) -> None:
    """Replay the answers in the --answers file on the source as it is now on disk.
    Example: recheck"""
    arguments.expect_none()
    if session.answers is None:
        raise CommandError("no answers are being saved; start mdd with --answers FILE.")
    report = recheck_edited(session.tracer.machine, session.search_paths, session.answers)
    session.screen.say_all(report.lines())


def _strategy(arguments: Arguments) -> Strategy:
    name = arguments.options.get("s", Strategy.AUTO.value)
    strategy = wording.strategy_named(name)
    if strategy is None or strategy is Strategy.BINARY:
        raise UsageError(f"`{name}' is not a search mode.")
    return strategy


def _converse(session: Session, start: Start) -> None:
    session.screen.say(start.note)
    dialogue = Dialogue(session, start.search)
    if not start.search.consultations:
        dialogue.show_origin()
    dialogue.run()
