"""The words that point at a subterm of a question or a bug: `2/1`, `io 3 1/2`, `exception 1`."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.records import immutable
from mdd.hunt.dialogue import Assertion, Atom, Bug, HuntError, Mark, Part, Question
from mdd.hunt.wording import call_term
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.tracer.browsing import Shown, follow, subterm


@immutable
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
            part, action, root = Part.EXCEPTION, 0, _exception_of(subject)
        case ["io", number, *steps] if number.isdecimal():
            part, action = Part.ACTION, int(number[:18]) - 1
            root = call_term(_action_of(subject, action))
        case _:
            part, action, root, steps = Part.ATOM, 0, call_term(subject.atom), list(words)
    return Pointer(part, action, root, follow(root, [], " ".join(steps)))


def marked_value(mark: Mark, subject: Assertion | Bug) -> TypedValue:
    """The subterm that the mark points at. Raises `HuntError` if there is none."""
    arguments: Sequence[TypedValue] = subject.atom.arguments
    if mark.part is Part.EXCEPTION:
        arguments = [_exception_of(subject)]
    elif mark.part is Part.ACTION:
        arguments = _action_of(subject, mark.action).arguments
    for step in (mark.argument, *mark.path):
        if not 1 <= step <= len(arguments):
            raise HuntError("There is no such subterm.")
        marked = arguments[step - 1]
        arguments = decompose(marked).arguments
    return marked


def _exception_of(subject: Assertion | Bug) -> TypedValue:
    if subject.exception is None:
        raise HuntError("This call threw no exception.")
    return subject.exception


def _action_of(subject: Assertion | Bug, index: int) -> Atom:
    if not 0 <= index < len(subject.actions):
        raise HuntError("There is no such I/O action.")
    return subject.actions[index]
