"""Printing and browsing the parts of a question: arguments, I/O actions and the exception."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mdd.hunt.dialogue import Atom, Mark, Part, Question
from mdd.hunt.pointing import pointer_to
from mdd.hunt.wording import call_term
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.tracer.browsing import is_blank, subterm
from mdd_cli.terminal.browser import Browser
from mdd_cli.terminal.commands import CommandError, natural
from mdd_cli.terminal.session import Session


def print_parts(session: Session, question: Question, words: list[str]) -> None:
    """The words are `N`, `N-M`, or `io` and those."""
    is_io, count = words[0] == "io", len(question.actions)
    first, _, last = "".join(words[is_io:]).partition("-")
    if is_io and first in ("", "limits"):
        session.screen.say(f"The question has {count} I/O actions, numbered from 1.")
        first, last = "1", "0" if first else str(min(count, session.printer.most_actions))
    for number in range(natural(first), natural(last or first) + 1):
        term = call_term(_action(question, number)) if is_io else _argument(question.atom, number)
        session.screen.say(session.printer.show(term))


def browse_question(session: Session, question: Question, words: list[str]) -> Mark | None:
    """The result is the mark that the user has made, if any."""
    start = pointer_to(question, words)
    atom = question.actions[start.action] if start.part is Part.ACTION else question.atom

    def mode_of(path: Sequence[int]) -> str:
        steps = [*start.path, *path]
        if start.part is Part.EXCEPTION:
            return "Output"
        if not steps:
            return "Not Applicable"
        if is_blank(subterm(start.root, steps)):
            return "Unbound"
        return "Input" if atom.is_input(steps[0]) else "Output"

    choice = Browser(session, start.term, mode_of).run()
    if choice is None:
        return None
    chosen = replace(start, path=[*start.path, *choice.path])
    if not chosen.path and chosen.part is not Part.EXCEPTION:
        raise CommandError("Cannot track the entire atom. Please select a subterm to track.")
    return chosen.mark(asserts=choice.asserts)


def _argument(atom: Atom, number: int) -> TypedValue:
    if not 1 <= number <= len(atom.arguments):
        raise CommandError("Invalid argument number.")
    return atom.arguments[number - 1]


def _action(question: Question, number: int) -> Atom:
    if not 1 <= number <= len(question.actions):
        raise CommandError("No such IO action.")
    return question.actions[number - 1]
