"""Putting a search's questions to the automatic oracles, for as long as they can answer."""

from __future__ import annotations

from functools import partial
from typing import Any, Generic

from mdd.hunt.answering import VERDICTS, Answering
from mdd.hunt.dialogue import Answer, Consultation, Reply
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.knowledge import AnswerSource
from mdd.hunt.marks import Mark
from mdd.hunt.memory import Memory
from mdd.hunt.oracle_panel import OraclePanel
from mdd.hunt.runs import StepMark
from mdd.hunt.step_by_step import StepByStep, WrongBelow
from mdd.hunt.subject import Subject
from mdd.search.analyser import Analyser
from mdd.search.rows import Run
from mdd.search.steps import Ask, Strategy, Why
from mdd.search.tree import Node, Verdict

_MOST_UNDECIDED = 64
"""An undecided question rules nothing out. After so many running, the rest are taken in order."""
_LONG_CHAIN = 20_000
"""Once an oracle's marks have led so many steps, dividing a large area is quicker than tracking."""


class Consulting(Generic[Node]):
    def __init__(
        self,
        subject: Subject[Node],
        analyser: Analyser[Any],
        answering: Answering[Node],
        memory: Memory,
        panel: OraclePanel,
    ) -> None:
        self.consultations: list[Consultation] = []
        self._subject = subject
        self._scale = GroupedSubject(subject).scales[Strategy.DIVIDE_AND_QUERY]
        self._analyser = analyser
        self._answering = answering
        self._memory = memory
        self._panel = panel
        self._step_by_step = StepByStep(subject, memory.judge_for_certain, panel.answer)

    def consult(self) -> None:
        """An oracle that skips or only tracks is not asked the same question again, and a
        diagnosis that the user has rejected is theirs to go over."""
        passed_over: set[Node] = set()
        undecided = steps_followed = 0
        while isinstance(step := self._analyser.step, Ask) and step.suspect.node not in passed_over:
            if step.reason.why is Why.REVISED:
                break
            node, origin = step.suspect.node, self._answering.origin
            is_cheap = steps_followed < _LONG_CHAIN or self._scale.weight(node) < _LONG_CHAIN
            tracks = is_cheap and self._analyser.strategy in (Strategy.TRACK, Strategy.AUTO)
            if isinstance(node, Run):
                answer = self._subject.hosting(partial(self._consult_on_run, node, tracks=tracks))
            elif answer := self._panel.answer(node):
                self._note_consultation(node, answer)
                self._answering.answer(answer, tracks=tracks)
            if answer is None:
                break
            if answer is Reply.SKIP or (isinstance(answer, Mark) and not answer.asserts):
                passed_over.add(node)
            if self._answering.origin is not None and self._answering.origin is not origin:
                steps_followed += self._answering.origin.omitted
            undecided = undecided + 1 if answer is Reply.UNDECIDED else 0
            if undecided >= _MOST_UNDECIDED and isinstance(self._analyser.step, Ask):
                self._subject.hosting(partial(self._analyser.sweep, self._settle))

    def _consult_on_run(self, run: Run[Node], *, tracks: bool) -> Answer | None:
        """Answer it, if the user need not."""
        if self._step_by_step.is_trusted_throughout(run):
            self._analyser.set_aside()
            return Reply.TRUST
        match found := self._step_by_step.answer(run) if self._panel.can_answer else None:
            case None:
                return None
            case WrongBelow():
                self._analyser.point_at(found.node)
                return Reply.SKIP if self._is_asked_about(run) else Reply.NO
            case StepMark() if tracks:
                self._note_consultation(run, found.mark)
                self._answering.track_from_step(found, Verdict.ERRONEOUS)
                return found.mark
        answer = found if isinstance(found, Reply) else Reply.NO
        self._note_consultation(run, answer)
        self._answering.answer(answer)
        return answer

    def _is_asked_about(self, run: Run[Node]) -> bool:
        return isinstance(self._analyser.step, Ask) and self._analyser.asked.node == run

    def _note_consultation(self, node: Node | Run[Node], answer: Answer) -> None:
        """The answer that is learnt next is the oracle's."""
        self._memory.source = AnswerSource(self._panel.latest_role.value)
        self.consultations.append(Consultation(node, answer))
        self._analyser.journal.note(self.consultations.pop)

    def _settle(self, node: Node | Run[Node]) -> Verdict | None:
        answer = (
            self._step_by_step.answer(node) if isinstance(node, Run) else self._panel.answer(node)
        )
        if answer is not Reply.YES and answer is not Reply.UNDECIDED:
            return None
        self._note_consultation(node, answer)
        return VERDICTS[answer]
