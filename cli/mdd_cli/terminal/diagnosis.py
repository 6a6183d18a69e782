"""The commands that start the declarative debugger, and those that say what it trusts."""

from __future__ import annotations

from pathlib import Path

from mdd.hunt.dialogue import Strategy
from mdd.hunt.wording import strategy_named
from mdd.mercury.edt.tree.trust import StandardLibrary, Trusted, WholeModule
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.types import Kind
from mdd.mercury.tracer.naming import matching_heads, predicate_name
from mdd.mercury.tracer.tracer import Ended, Stop
from mdd_cli.terminal.commands import Arguments, CommandError, UsageError, command, natural
from mdd_cli.terminal.menus import choose
from mdd_cli.terminal.questions import Dialogue
from mdd_cli.terminal.reports import report
from mdd_cli.terminal.session import Session

GROUP = "Finding a bug"


@command(
    GROUP,
    "dd [-r] [-R] [-s MODE] [-n NODES] [-p FILE -f FILE]",
    *("r resume", "R reset-knowledge-base", "s search-mode=", "n nodes=", "d depth="),
    *("p pass-trace-counts=", "f fail-trace-counts=", "a assume-all-io-is-tabled"),
)
def dd(session: Session, arguments: Arguments) -> None:
    """Search for the bug under the call that has just exited, failed or thrown.
    -s  how to search: top_down (td, the default), auto, track, divide_and_query (dq), or
        suspicion_divide_and_query (sdq), which needs the counts of -p and -f
    -r  go on with the last search
    -R  forget all earlier answers
    -n  how many calls to record at a time: more is faster, and takes more memory
    `help' at a question lists the answers.
    Example: dd -s auto"""
    arguments.expect_none()
    options, hunt, tracer = arguments.options, session.hunt, session.tracer
    strategy = strategy_named(options["s"]) if "s" in options else None
    if "s" in options and strategy in (None, Strategy.BINARY):
        raise UsageError(f"`{options['s']}' is not a search mode.")
    nodes = natural(options["n"], 1) if "n" in options else None
    _read_counts(session, options, strategy)
    if isinstance(tracer.state, Ended) and tracer.last_event:
        last = tracer.goto(tracer.last_event)
        if isinstance(last, Stop) and not last.port.is_final:
            session.screen.say("The program was cut short. This is its last event:")
            report(session, last)
    is_resuming = "r" in options and hunt.search is not None
    if not is_resuming and not tracer.stop.port.is_final:
        raise CommandError(
            "declarative debugging is only available from EXIT, FAIL or EXCP events; "
            "`finish' goes to the next."
        )
    if "R" in options:
        hunt.forget_answers()
    if is_resuming:
        search = hunt.resume(strategy, nodes)
    else:
        search = hunt.start(strategy or Strategy.TOP_DOWN, nodes)
    Dialogue(session, search).run()


def _read_counts(session: Session, options: dict[str, str], strategy: Strategy | None) -> None:
    passing = Path(options["p"]) if "p" in options else session.passing_counts
    failing = Path(options["f"]) if "f" in options else session.failing_counts
    if passing and failing:
        session.hunt.set_event_counts(passing, failing)
    elif strategy is Strategy.SUSPICION:
        raise CommandError("this search needs the counts of a passing run and a failing run.")


@command(GROUP, "save_counts FILE")
def save_counts(session: Session, arguments: Arguments) -> None:
    """Write how often the run has reached each event so far, for `dd -p' and `dd -f'.
    Example: save_counts passing.json"""
    session.hunt.save_event_counts(Path(arguments.word()))


@command(GROUP, "trust MODULE | PROCEDURE | standard library")
def trust(session: Session, arguments: Arguments) -> None:
    """Take a module, a predicate or a function to have no bug, and ask nothing about it.
    Example: trust gcd"""
    for trusted in _named(session, arguments):
        session.hunt.trust.add(trusted)
        is_predicate = isinstance(trusted, Predicate)
        session.screen.say(f"Trusting {_name(trusted, is_brief=is_predicate)}")


def _named(session: Session, arguments: Arguments) -> list[Trusted]:
    if arguments.words in (["standard", "library"], ["std", "lib"]):
        return [StandardLibrary()]
    name, tracer = arguments.word(), session.tracer
    if name.replace("__", ".") in tracer.machine.program.modules:
        return [WholeModule(name.replace("__", "."))]
    heads = matching_heads(name, (each.head for each in tracer.breakpoints.places.procedures))
    predicates = list(dict.fromkeys(head.predicate for head in heads))
    if not predicates:
        raise CommandError("there is no such module, predicate or function.")
    return [*choose(session.screen, predicates, predicate_name, "predicate or function", "trust")]


def _name(trusted: Trusted, is_brief: bool = False) -> str:
    if isinstance(trusted, StandardLibrary):
        return "the Mercury standard library"
    if isinstance(trusted, WholeModule):
        return f"module {trusted.name}"
    if is_brief:
        return predicate_name(trusted)
    return f"{'function' if trusted.kind is Kind.FUNCTION else 'predicate'} {trusted.symbol}"


@command(GROUP, "trusted")
def trusted(session: Session, arguments: Arguments) -> None:
    """List what is trusted, with the numbers that `untrust' takes.
    Example: trusted"""
    entries, say = session.hunt.trust.entries, session.screen.say
    say("Trusted objects:" if entries else "There are no trusted modules, predicates or functions.")
    session.screen.say_all(f"{number}: {_name(entry)}" for number, entry in entries.items())


@command(GROUP, "untrust NUMBER")
def untrust(session: Session, arguments: Arguments) -> None:
    """Stop trusting something. The standard library is number 0.
    Example: untrust 0"""
    if not session.hunt.trust.remove(arguments.number()):
        raise CommandError("no such trusted object")
