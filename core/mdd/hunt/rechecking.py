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
    STILL_WRONG = "still-wrong"
    CHANGED = "changed"
    """It was judged wrong, and is different now. Nobody has said that it is right."""
    HOLDS = "holds"
    NOT_REPLAYED = "not-replayed"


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
    def has_passed(self) -> bool:
        return not any(r.status in (Status.BROKEN, Status.STILL_WRONG) for r in self.results)

    @property
    def summary(self) -> str:
        count = Counter(each.status for each in self.results)
        text = (
            f"Wrong results: {count[Status.CHANGED]} changed, {count[Status.STILL_WRONG]} still "
            f"wrong. Right results: {count[Status.HOLDS]} held, {count[Status.BROKEN]} broken."
        )
        left = count[Status.NOT_REPLAYED]
        return f"{text} Not replayed: {left}." if left else text

    def lines(self) -> list[str]:
        """For a console. Results that hold are only counted."""
        lines = []
        for each in self.results:
            if each.status is not Status.HOLDS:
                lines.append(f"{each.status.value.replace('-', ' '):>12}: {each.was}")
            if each.detail is not None:
                label = "because" if each.status is Status.NOT_REPLAYED else "now"
                lines.append(f"{label:>12}: {each.detail}")
        return [*lines, self.summary]
