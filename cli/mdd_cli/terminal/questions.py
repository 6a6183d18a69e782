"""A search at the terminal: the hunt's conversation, with the screen for its eyes and ears."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from mdd.base.command_lines import Arguments, Command, UsageError
from mdd.base.errors import UserError
from mdd.hunt.browser import Browser
from mdd.hunt.lines import Line, Tone
from mdd.hunt.starts import FINDING, STARTS
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.tracer.tracer import Ended, Stop
from mdd.search.steps import NoBug
from mdd.terms.printing import Format
from mdd.terms.term import Term
from mdd_cli.terminal.commands import COMMANDS, command
from mdd_cli.terminal.reports import report
from mdd_cli.terminal.session import Session


def _start(name: str, session: Session, arguments: Arguments, replies: Sequence[str] = ()) -> None:
    conversation, tracer = session.conversation, session.tracer
    if name == "dd" and isinstance(tracer.state, Ended) and tracer.last_event:
        last = tracer.goto(tracer.last_event)
        if isinstance(last, Stop) and not last.port.is_final:
            session.screen.say("The program was cut short. This is its last event:")
            report(session, last)
    conversation.starts.viewed_level = session.level
    STARTS[name].handler(conversation.starts, arguments)
    session.screen.show(conversation.transcript.take())
    if session.hunt.is_open:
        _converse(session, iter(replies))


COMMANDS.update(
    {
        name: Command(each.group, each.usage, each.help, partial(_start, name), each.options)
        for name, each in STARTS.items()
    }
)


@command(FINDING, "track ARGUMENT [PATH]")
def track(session: Session, arguments: Arguments) -> None:
    """At the exit of a call, go to that of the call which made a subterm of one of its arguments.
    Example: track 3"""
    if len(arguments.words) not in (1, 2):
        raise UsageError
    _start("dd", session, Arguments([], {}), [f"track {'/'.join(arguments.words)}", "info", "pd"])


def _converse(session: Session, replies: Iterator[str]) -> None:
    """`replies` are given before the user is asked."""
    conversation, screen, hunt = session.conversation, session.screen, session.hunt
    while hunt.is_open:
        try:
            prompt = conversation.prompt()
            screen.show(conversation.transcript.take())
            if isinstance(hunt.search.state, NoBug):
                break
            line = next(replies, None) or screen.ask(prompt, conversation.completions)
            conversation.execute("quit" if line is None else line)
            if conversation.has_visited:
                break
        except UserError as error:
            screen.show([*conversation.transcript.take(), Line(str(error), Tone.ERROR)])
        except Abandon:
            screen.say_interrupted("Interrupted. No answer has been lost.")
            conversation.narrator.repeat()
    hunt.leave()
    screen.show(conversation.transcript.take())
    if hunt.is_fix_applied:
        session.has_quit = True
    else:
        report(session, session.tracer.state)


def browse_term(session: Session, term: Term, format_: Format | None) -> None:
    browser, screen = Browser(term, session.printer, format_), session.screen
    while browser.is_open and (line := screen.ask(browser.prompt, browser.completions)) is not None:
        try:
            screen.say_all(browser.execute(line))
        except UserError as error:
            screen.say(str(error), Tone.ERROR)
