"""What comes of making the calls of saved answers again, in a program that has been edited."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import Enum

from mdd.base.records import immutable
from mdd.base.source import Span


class Status(Enum):
    """The worst first."""

    BROKEN = "broken"
    """It was judged right, and is different now."""
    THROWS = "throws"
    """It was judged wrong, and now throws an exception where it threw none."""
    NOT_FIXED = "not-fixed"
    """It is different now, but lacks the right value that was given, or does not end."""
    STILL_WRONG = "still-wrong"
    UNCHECKED = "unchecked"
    """The user gave a right value, but the call cannot be made by itself."""
    CHANGED = "changed"
    """It was judged wrong, and is different now. Nobody has said that it is right."""
    FIXED = "fixed"
    """It was judged wrong, and now has every right value that was given."""
    HOLDS = "holds"
    NOT_REPLAYED = "not-replayed"


_FAILURES = (Status.BROKEN, Status.THROWS, Status.NOT_FIXED, Status.STILL_WRONG, Status.UNCHECKED)
_COUNTED_AS = {
    Status.THROWS: "now throwing",
    Status.UNCHECKED: "not checked against the right value",
    Status.CHANGED: "changed, for you to read",
}


class RecheckOutcome(Enum):
    FAILED = "failed"
    EMPTY = "empty"
    """Nothing could be replayed."""
    TO_READ = "to-read"
    """Nothing has failed, but no wrong result is known to be right now."""
    PASSED = "passed"


_HEADLINES = {
    RecheckOutcome.FAILED: "The recheck failed.",
    RecheckOutcome.EMPTY: "Nothing could be replayed, so nothing has been checked.",
    RecheckOutcome.TO_READ: "Read the changed results: nobody has said what they should be.",
    RecheckOutcome.PASSED: "The recheck passed.",
}


@immutable
class Rechecked:
    """`detail` is what the call does now, if that is different, or why it was not replayed."""

    status: Status
    predicate: str
    was: str
    detail: str | None = None
    span: Span | None = None


@immutable
class Recheck:
    results: Sequence[Rechecked]

    @property
    def outcome(self) -> RecheckOutcome:
        met = {each.status for each in self.results}
        if not met.isdisjoint(_FAILURES):
            return RecheckOutcome.FAILED
        if met <= {Status.NOT_REPLAYED}:
            return RecheckOutcome.EMPTY
        is_known = Status.FIXED in met or Status.CHANGED not in met
        return RecheckOutcome.PASSED if is_known else RecheckOutcome.TO_READ

    @property
    def has_succeeded(self) -> bool:
        return self.outcome in (RecheckOutcome.PASSED, RecheckOutcome.TO_READ)

    @property
    def headline(self) -> str:
        return _HEADLINES[self.outcome]

    @property
    def summary(self) -> str:
        count = Counter(each.status for each in self.results)
        held, broken = count.pop(Status.HOLDS, 0), count.pop(Status.BROKEN, 0)
        right = f"Right results: {held} held, {broken} broken."
        left = count.pop(Status.NOT_REPLAYED, 0)
        wrong = [f"{count[s]} {_COUNTED_AS.get(s) or _spaced(s)}" for s in Status if count[s]]
        text = f"Wrong results: {'; '.join(wrong) or 'none'}. {right}"
        return f"{text} Not replayed: {left}." if left else text

    def lines(self) -> list[str]:
        """For a console. Results that hold are only counted."""
        lines = []
        for each in self.results:
            if each.status is not Status.HOLDS:
                lines.append(f"{_spaced(each.status):>12}: {each.was}")
            if each.detail is not None:
                is_reason = each.status in (Status.NOT_REPLAYED, Status.UNCHECKED)
                lines.append(f"{'because' if is_reason else 'now':>12}: {each.detail}")
        return [*lines, self.summary, self.headline]


def _spaced(status: Status) -> str:
    return status.value.replace("-", " ")
