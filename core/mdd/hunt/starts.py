"""The commands that start a search, and those that say who answers its questions."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mdd.base.command_lines import Arguments, CommandTable, UsageError, natural
from mdd.base.errors import UserError
from mdd.base.records import entity
from mdd.hunt import symptoms
from mdd.hunt.dialogue import HuntError
from mdd.hunt.event_counts import suspicious_events, write_event_counts
from mdd.hunt.hiding import HiddenNames
from mdd.hunt.hunt import Hunt
from mdd.hunt.lines import Tone, Transcript
from mdd.hunt.streams import STDOUT
from mdd.hunt.subject import OracleRole
from mdd.hunt.wording import strategy_named
from mdd.search.steps import Strategy
from mdd.terms.browsing import follow, split_path

FINDING = "Finding a bug"
SPARING = "Fewer questions"
_MODE = "s search-mode="


@entity
class Starts:
    """What these commands work on. `on_start` is called when a search has begun or been resumed."""

    hunt: Hunt
    transcript: Transcript
    on_start: Callable[[], None]
    hidden: HiddenNames
    level: int | None = None
    """The running call that `dd` is to finish first. With none, it must have finished."""
    viewed_level: int = 0
    """The running call whose variables are in view."""
    passing_counts: Path | None = None
    failing_counts: Path | None = None


STARTS: CommandTable[Starts] = CommandTable()
command = STARTS.command


@command(
    FINDING,
    "dd [-r] [-R] [-s MODE] [-n NODES] [-p FILE -f FILE]",
    *("r resume", "R reset-knowledge-base", "s search-mode=", "n nodes=", "d depth="),
    *("p pass-trace-counts=", "f fail-trace-counts=", "a assume-all-io-is-tabled"),
)
def dd(starts: Starts, arguments: Arguments) -> None:
    """Search for the bug under the call that has just exited, failed or thrown.
    -s  how to search: top_down (td, the default), auto, track, divide_and_query (dq), or
        suspicion_divide_and_query (sdq), which needs the counts of -p and -f
    -r  go on with the last search
    -R  forget all earlier answers
    -n  how many calls to record at a time: more is faster, and takes more memory
    `help' at a question lists the answers.
    Example: dd -s auto"""
    arguments.expect_none()
    options, hunt = arguments.options, starts.hunt
    strategy = strategy_named(options["s"]) if "s" in options else None
    nodes = natural(options["n"], 1) if "n" in options else None
    passing = Path(options["p"]) if "p" in options else starts.passing_counts
    failing = Path(options["f"]) if "f" in options else starts.failing_counts
    if passing and failing:
        hunt.debuggee.suspect_events(suspicious_events(passing, failing))
    if "r" not in options:
        hunt.debuggee.finish_call(starts.level)
    if "R" in options:
        hunt.forget_answers()
    if "r" in options:
        hunt.resume(strategy, nodes, starts.level)
    else:
        hunt.start(strategy, nodes)
    starts.on_start()


@command(FINDING, "mark VARIABLE[PATH]")
def mark(starts: Starts, arguments: Arguments) -> None:
    """Search from where a variable, or a part of it, got its value. If it is an output of a call
    that has exited, this also says that the call is wrong.
    Example: mark Multiple"""
    name, path = split_path(arguments.file())
    variable, term = starts.hunt.debuggee.variable(name, starts.viewed_level)
    starts.hunt.mark_variable(replace(variable, path=follow(term, [], path)), starts.viewed_level)
    starts.on_start()


@command(FINDING, "save_counts FILE")
def save_counts(starts: Starts, arguments: Arguments) -> None:
    """Write how often the run has reached each event so far, for `dd -p' and `dd -f'.
    Example: save_counts passing.json"""
    write_event_counts(Path(arguments.file()), starts.hunt.debuggee.event_counts())


@command(SPARING, "reference FILE | DIR | git:REVISION")
def reference(starts: Starts, arguments: Arguments) -> None:
    """Let a version that works answer the questions of later searches. You are asked only what it
    cannot answer. Follow it with `dd -s auto'.
    Example: reference git:HEAD"""
    _use(starts, OracleRole.REFERENCE, arguments.file())


@command(SPARING, "specification FILE")
def specification(starts: Starts, arguments: Arguments) -> None:
    """Let a module of semidet checks answer the questions of later searches. For a procedure NAME:
    NAME_requires  takes its inputs, and fails if they are inadmissible
    NAME_ensures   takes its arguments, and fails if they are wrong
    NAME_holds     takes its arguments, and succeeds just if they are right
    Example: specification checks.m"""
    _use(starts, OracleRole.SPECIFICATION, arguments.file())


def _use(starts: Starts, role: OracleRole, name: str) -> None:
    try:
        starts.hunt.use_oracle(role, name)
    except HuntError as error:
        raise UserError(f"{error}\nSearches go on without it.") from None
    starts.transcript.say(f"The {role.value} {name} will answer what it can.")


@command(SPARING, "wrong_output [-s MODE] [STREAM] LINE[:COLUMN]", _MODE)
def wrong_output(starts: Starts, arguments: Arguments) -> None:
    """Search from a character of the program's output, tracking the value that was written there.
    Without a column, from the line's last character. STREAM is stdout (the default), stderr, or a
    file that the program wrote. In a binary file, `@N' is the byte at offset N, as in @0x1f.
    Example: wrong_output 1:6"""
    if not arguments.words:
        raise UsageError(symptoms.streams_written(starts.hunt))
    *stream, place = arguments.words
    name = " ".join(stream) or STDOUT
    _begin(starts, symptoms.start_at_place(starts.hunt, name, place, _strategy(arguments)))


@command(SPARING, "expected_output [-s MODE] [STREAM] FILE", _MODE)
def expected_output(starts: Starts, arguments: Arguments) -> None:
    """Run the program to its end, and search from where its output first differs from the file.
    STREAM is stdout (the default), stderr, or a file that the program writes.
    Example: expected_output right.txt"""
    stream, path = STDOUT, arguments.file()
    if len(arguments.words) > 1 and not os.path.isfile(path):
        stream, path = arguments.words[0], " ".join(arguments.words[1:])
    expected = symptoms.read_expected(path)
    _begin(
        starts, symptoms.start_at_difference(starts.hunt, stream, expected, _strategy(arguments))
    )


@command(SPARING, "wrong_exception [-s MODE]", _MODE)
def wrong_exception(starts: Starts, arguments: Arguments) -> None:
    """Run the program to its end, and search from its uncaught exception.
    Example: wrong_exception -s dq"""
    arguments.expect_none()
    _begin(starts, symptoms.start_at_exception(starts.hunt, _strategy(arguments)))


@command(SPARING, "recheck")
def recheck(starts: Starts, arguments: Arguments) -> None:
    """Replay the answers in the --answers file on the source as it is now on disk.
    Example: recheck"""
    arguments.expect_none()
    starts.transcript.say_all(starts.hunt.recheck().lines())


@command(FINDING, "hide [NAME...]")
def hide(starts: Starts, arguments: Arguments) -> None:
    """Show `_' for every value of a type, or in a field, with this name. It holds for good, for the
    programs in this one's folder. Without a name, list what is hidden.
    Example: hide context"""
    _change_hiding(starts, arguments.words, is_hidden=True)


@command(FINDING, "unhide NAME...")
def unhide(starts: Starts, arguments: Arguments) -> None:
    """Show a type or a field again.
    Example: unhide context"""
    if not arguments.words:
        raise UsageError
    _change_hiding(starts, arguments.words, is_hidden=False)


def _change_hiding(starts: Starts, names: list[str], *, is_hidden: bool) -> None:
    for name in names:
        if warning := starts.hidden.change(name, is_hidden=is_hidden):
            starts.transcript.say(warning, Tone.ERROR)
    listed = ", ".join(starts.hidden)
    starts.transcript.say(f"Hidden: {listed}." if listed else "Nothing is hidden.")


def _strategy(arguments: Arguments) -> Strategy:
    return strategy_named(arguments.options.get("s", Strategy.AUTO.value))


def _begin(starts: Starts, note: str) -> None:
    starts.transcript.say(note)
    starts.on_start()
