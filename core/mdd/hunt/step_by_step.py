"""An automatic oracle's answer about a run, from its answers about the steps.

A run is right if every step is, and wrong if any is. Each step is put to the oracles once, however
many of the runs that hold it are asked about.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import chain
from typing import Generic

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, Reply
from mdd.hunt.marks import Mark, Part
from mdd.hunt.runs import StepMark
from mdd.hunt.subject import Subject
from mdd.search.rows import Row, Run
from mdd.search.tree import Node, Verdict


class _Finding(IntEnum):
    NOT_ASKED = 0
    RIGHT = 1
    WRONG = 2
    UNKNOWN = 3
    """No oracle can tell, so the user must."""
    UNDECIDED = 4
    """Nobody can tell, and nothing below it is known to be wrong."""


@immutable
class WrongBelow(Generic[Node]):
    """Nobody can judge the run, but this call within one of its steps is wrong."""

    node: Node


class StepByStep(Generic[Node]):
    """`known` gives what has been said of a result before, and `ask` what the oracles say."""

    def __init__(
        self,
        subject: Subject[Node],
        known: Callable[[Node], Verdict | None],
        ask: Callable[[Node], Answer | None],
    ) -> None:
        self._subject = subject
        self._known = known
        self._ask = ask
        self._findings: dict[Row[Node], bytearray] = {}

    def answer(self, run: Run[Node]) -> Reply | StepMark[Node] | WrongBelow[Node] | None:
        """A step's mark is passed on only if a person could make it on the run as it is shown."""
        row, met = run.row, set()
        findings = self._findings.setdefault(row, bytearray(len(row)))
        for index in run.indices:
            if findings[index] == _Finding.NOT_ASKED:
                step = row[index]
                if index + 1 < run.stop and self._subject.answers_for(row[index + 1], step):
                    continue
                answer = self._answer(step)
                if answer is Reply.UNDECIDED and (wrong := self._wrong_below(step)) is not None:
                    return WrongBelow(wrong)
                findings[index] = _finding(answer)
                if findings[index] == _Finding.WRONG and _is_in_sight(answer, row):
                    assert isinstance(answer, Mark)
                    return StepMark(step, answer)
            if findings[index] == _Finding.WRONG:
                return Reply.NO
            met.add(findings[index])
        if _Finding.UNKNOWN in met:
            return None
        return Reply.UNDECIDED if _Finding.UNDECIDED in met else Reply.YES

    def is_trusted_throughout(self, run: Run[Node]) -> bool:
        """Whether its steps, and all the calls within them, are of trusted procedures."""
        steps = map(run.row.__getitem__, run.indices)
        nodes = (
            node
            for step in steps
            for node in chain([step], descendants(self._subject, step, lambda each: True))
        )
        return all(self._known(node) is Verdict.TRUSTED for node in nodes)

    def _answer(self, node: Node) -> Answer | None:
        known = self._known(node)
        if known is None or known is Verdict.TRUSTED:
            return self._ask(node)
        return Reply.YES if known is Verdict.CORRECT else Reply.NO

    def _wrong_below(self, step: Node) -> Node | None:
        answers: dict[Node, Answer | None] = {}
        for node in descendants(self._subject, step, lambda each: answers[each] is Reply.UNDECIDED):
            is_trusted = self._known(node) is Verdict.TRUSTED
            answer = answers[node] = Reply.UNDECIDED if is_trusted else self._answer(node)
            if _finding(answer) is _Finding.WRONG and answer is not Reply.INADMISSIBLE:
                return node
        return None


def descendants(
    subject: Subject[Node], top: Node, is_opened: Callable[[Node], bool]
) -> Iterator[Node]:
    """Each once, in order, below those that `is_opened` accepts once they have been given."""
    met: set[Node] = set()
    waiting = [_results(subject.tree.children(top))]
    while waiting:
        if (node := next(waiting[-1], None)) is None:
            waiting.pop()
        elif node not in met:
            met.add(node)
            yield node
            if is_opened(node):
                waiting.append(_results(subject.tree.children(node)))


def _results(children: Iterable[Node | Row[Node]]) -> Iterator[Node]:
    for child in children:
        yield from child if isinstance(child, Row) else [child]


def _finding(answer: Answer | None) -> _Finding:
    if answer is None or answer is Reply.SKIP or (isinstance(answer, Mark) and not answer.asserts):
        return _Finding.UNKNOWN
    if answer is Reply.UNDECIDED:
        return _Finding.UNDECIDED
    return _Finding.RIGHT if answer is Reply.YES else _Finding.WRONG


def _is_in_sight(answer: Answer | None, row: Row[Node]) -> bool:
    """What an accumulator or a cell holds between two steps of a run is not shown."""
    if not isinstance(answer, Mark) or answer.part.is_state:
        return False
    hidden = (each.after + 1 for each in row.accumulators)
    return answer.part is not Part.ATOM or answer.argument not in hidden
