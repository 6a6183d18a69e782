"""The words that point at a subterm of a question or a bug: `2/1`, `io 3 1/2`, `exception 1`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mdd.hunt.dialogue import Bug, HuntError, Mark, Part, Question
from mdd.hunt.wording import call_term
from mdd.tracer.browsing import Shown, follow, subterm


@dataclass(frozen=True, slots=True)
class Pointer:
    """`root` is the atom, the I/O action with the index `action`, or the exception."""

    part: Part
    action: int
    root: Shown
    path: Sequence[int]

    @property
    def term(self) -> Shown:
        return subterm(self.root, self.path)

    def mark(self, *, asserts: bool) -> Mark:
        """To a mark, an exception is the only argument of its part."""
        steps = [1, *self.path] if self.part is Part.EXCEPTION else self.path
        if not steps:
            raise HuntError("Say which subterm, as in `mark 2/1'.")
        return Mark(steps[0], steps[1:], asserts, self.part, self.action)


def pointer_to(subject: Question | Bug, words: Sequence[str]) -> Pointer:
    """Raises `HuntError`, or `TracerError` for a path that leads nowhere."""
    root: Shown
    match words:
        case ["exception", *steps]:
            if subject.exception is None:
                raise HuntError("This call threw no exception.")
            part, action, root = Part.EXCEPTION, 0, subject.exception
        case ["io", number, *steps] if number.isdecimal():
            part, action = Part.ACTION, int(number[:18]) - 1
            if not 0 <= action < len(subject.actions):
                raise HuntError("There is no such I/O action.")
            root = call_term(subject.actions[action])
        case _:
            part, action, root, steps = Part.ATOM, 0, call_term(subject.atom), list(words)
    return Pointer(part, action, root, follow(root, [], " ".join(steps)))
