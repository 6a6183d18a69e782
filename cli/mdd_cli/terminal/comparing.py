"""The command that lists where two terms differ."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.command_lines import Arguments, UsageError, natural
from mdd.terms.term import Term, Tick
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.inspection import GROUP
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.terms import named_term

_USUALLY_SHOWN = 20


@command(GROUP, "diff [-s SKIP] [-m MOST] VARIABLE[PATH] VARIABLE[PATH]", "s start=", "m max=")
def diff(session: Session, arguments: Arguments) -> None:
    """List the paths at which two terms differ: 20, or MOST, after the first SKIP.
    Example: diff $before Tree"""
    if len(arguments.words) != 2:
        raise UsageError
    skip = natural(arguments.options.get("s", "0"))
    most = natural(arguments.options.get("m", str(_USUALLY_SHOWN)), 1)
    one, other = (named_term(session, [word]) for word in arguments.words)
    if one.type != other.type:
        session.screen.say("The two values are of different types.")
        return
    count, lines = 0, []
    for path, ours, theirs in _mismatches(one, other, session.screen.abandon_if_interrupted):
        count += 1
        if skip < count <= skip + most:
            place = "/".join(map(str, path)) or "the root"
            lines.append(f"{count}: mismatch at {place}: {_functor(ours)} vs {_functor(theirs)}")
    session.screen.say_all([_heading(count, skip + 1, skip + len(lines)), *lines])


def _mismatches(one: Term, other: Term, tick: Tick) -> Iterator[tuple[list[int], Term, Term]]:
    """Each path holds only until the next is asked for."""
    path: list[int] = []
    waiting: list[tuple[int, list[int], Term, Term]] = [(0, [], one, other)]
    while waiting:
        tick()
        depth, step, one, other = waiting.pop()
        path[depth:] = step
        if not one.has_same_functor(other):
            yield path, one, other
        elif one.identity != other.identity:
            pairs = list(enumerate(zip(one.arguments, other.arguments, strict=True), 1))
            waiting += [(len(path), [number], *pair) for number, pair in reversed(pairs)]


def _functor(term: Term) -> str:
    return f"{term.functor}/{len(term.arguments)}"


def _heading(count: int, first: int, last: int) -> str:
    if count == 0:
        return "There are no diffs."
    total = "There is 1 diff" if count == 1 else f"There are {count} diffs"
    if first > last:
        return f"{total}, and so none from number {first}."
    return f"{total}, showing {f'diff {first}' if first == last else f'diffs {first}-{last}'}:"
