"""The words that point at a subterm of a question or a bug: `2/1`, `io 3 1/2`, `exception 1`,
`before count`, `after cell#3 2`, `written 2:7`, `read data.txt 1:1`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mdd.base.records import immutable
from mdd.hunt.cells import MOST_CELLS_LISTED
from mdd.hunt.dialogue import Bug, BugKind, Claim, HuntError, Missing, Question, Symptom
from mdd.hunt.marks import Mark, Part
from mdd.hunt.streams import is_place, offset_in, text_named
from mdd.hunt.subject import Subject
from mdd.terms.browsing import follow, shown_at, subterm
from mdd.terms.term import Kind, Term

NOT_A_FAILURE = (
    "An answer can be missing only from a call that has failed or has no more solutions."
)


@immutable
class Pointer:
    """`root` is the atom, the exception, or the I/O action or cell with the index `action`."""

    part: Part
    action: int
    root: Term
    path: Sequence[int]
    shown: Term | None = None
    """What the words name, if that may be less than the subterm, as a member of a bit set is."""
    in_text: Mark | None = None
    """If the words name a character of what was read or written, its mark."""

    @property
    def term(self) -> Term:
        return subterm(self.root, self.path)

    def mark(self, *, asserts: bool) -> Mark:
        """To a mark, an exception is the only argument of its part."""
        if self.in_text:
            return replace(self.in_text, asserts=asserts)
        if self.part.is_state:
            return Mark(self.action + 1, self.path, asserts, self.part)
        steps = [1, *self.path] if self.part is Part.EXCEPTION else self.path
        if not steps:
            raise HuntError("Say which subterm, as in `mark 2/1'.")
        return Mark(steps[0], steps[1:], asserts, self.part, self.action)


def pointer_to(shown: Question | Bug, words: Sequence[str]) -> Pointer:
    match words:
        case ["exception", *steps]:
            part, action = Part.EXCEPTION, 0
        case ["io", number, *steps] if number.isdecimal():
            part, action = Part.ACTION, int(number[:18]) - 1
        case ["before" | "after" as when, *steps]:
            part, (action, steps) = Part(when), _cell_named(shown, Part(when), steps)
        case ["written" | "read" as flow, *stream, place] if is_place(place):
            return _pointer_into_text(shown, " ".join(stream), place, is_read=flow == "read")
        case _:
            part, action, steps = Part.ATOM, 0, list(words)
    root = _root(shown, part, action)
    path = " ".join(steps)
    return Pointer(part, action, root, follow(root, [], path), shown_at(root, path))


def _pointer_into_text(shown: Question | Bug, stream: str, place: str, *, is_read: bool) -> Pointer:
    text = text_named(shown.traffic.texts, stream, is_read=is_read)
    offset = offset_in(text.text, place)
    if offset is None:
        raise HuntError(f"The call {'read' if is_read else 'wrote'} nothing at {place}.")
    mark = shown.traffic.mark_at(text, offset)
    if mark is None:
        raise HuntError("That character comes from no value. If it is wrong, answer `no'.")
    path = [mark.argument, *mark.path]
    return Pointer(Part.ACTION, mark.action, shown.actions[mark.action], path, in_text=mark)


def _cell_named(shown: Claim | Bug, part: Part, words: Sequence[str]) -> tuple[int, list[str]]:
    """The index of the cell, and the words of the path within it."""
    having = {cell.name: at for at, cell in enumerate(shown.cells) if cell.value(part) is not None}
    name, *steps = " ".join(words).replace("/", " ", 1).replace("^", " ", 1).split() or [""]
    if name in having:
        return having[name], steps
    if not having:
        raise HuntError(f"This call {'reads' if part is Part.BEFORE else 'changes'} no state.")
    names = ", ".join(list(having)[:MOST_CELLS_LISTED])
    raise HuntError(f"Name one of the cells under `State {part.value} the call': {names}.")


def marked_term(mark: Mark, shown: Claim | Bug) -> Term:
    if mark.part.is_state:
        return subterm(_root(shown, mark.part, mark.argument - 1), mark.path)
    is_own_argument = mark.part is Part.EXCEPTION and mark.argument == 1
    path = mark.path if is_own_argument else [mark.argument, *mark.path]
    return subterm(_root(shown, mark.part, mark.action), path)


def _root(shown: Claim | Bug, part: Part, action: int) -> Term:
    if part is Part.ACTION:
        if not 0 <= action < len(shown.actions):
            raise HuntError("There is no such I/O action.")
        return shown.actions[action]
    if part.is_state:
        value = shown.cells[action].value(part) if 0 <= action < len(shown.cells) else None
        if value is None:
            raise HuntError("The question has no such state.")
        return value
    root = shown.atom if part is Part.ATOM else shown.exception
    if root is None:
        raise HuntError("This call threw no exception.")
    return root


def with_right_value(mark: Mark, text: str, shown: Question | Bug, subject: Subject[Any]) -> Mark:
    marked = marked_term(mark, shown)
    if marked.kind is Kind.BLANK:
        hint = " Give the solution that you expected with `missing'." * _lacks_solution(shown)
        raise HuntError(f"That subterm has no value.{hint}")
    if not text.strip():
        raise HuntError("Give the value that the subterm should have.")
    return replace(mark, should_be=subject.read_value(text, marked, shown.atom.callee))


def missing_solution(text: str, shown: Question | Bug, subject: Subject[Any]) -> Missing:
    if not _lacks_solution(shown):
        raise HuntError(NOT_A_FAILURE)
    if isinstance(shown, Question) and shown.steps:
        raise HuntError("This is about many calls. Mark the input of the one that lacks it.")
    return subject.read_solution(text, shown.node)


def _lacks_solution(shown: Question | Bug) -> bool:
    return shown.kind in (Symptom.MISSING_ANSWER, BugKind.MISSING_ANSWER)
