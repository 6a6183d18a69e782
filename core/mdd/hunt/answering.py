"""What each kind of answer does to a search, whoever gives it."""

from __future__ import annotations

from functools import partial
from typing import Any, Generic

from mdd.hunt.dialogue import Answer, Bug, Claim, HuntError, Missing, Reply, Symptom
from mdd.hunt.goals import MissedSolution
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.knowledge import AnswerSource
from mdd.hunt.marks import Mark, Origin, Part
from mdd.hunt.memory import Memory
from mdd.hunt.pointing import marked_term
from mdd.hunt.reports import REPLIES
from mdd.hunt.right_values import saved_mark, saved_solution
from mdd.hunt.runs import StepMark, mark_on_step
from mdd.hunt.subject import Clue, Subject, Tracking
from mdd.hunt.trust import Trusted, TrustList, WholeModule
from mdd.search.analyser import Analyser
from mdd.search.grouping import GroupedRelevance
from mdd.search.rows import Run
from mdd.search.steps import Ask
from mdd.search.tree import Node, Verdict
from mdd.terms.calls import CallTerm

VERDICTS = {reply: verdict for verdict, reply in REPLIES.items()}


class Answering(Generic[Node]):
    """Every change goes through the analyser's journal. `origin` is that of the latest mark."""

    def __init__(
        self, subject: Subject[Node], analyser: Analyser[Any], memory: Memory, trust: TrustList
    ) -> None:
        self.origin: Origin | None = None
        self.clues: tuple[Clue[Node], ...] = ()
        self.missed: dict[Node, MissedSolution] = {}
        self._subject = subject
        self._grouped = GroupedSubject(subject)
        self._analyser = analyser
        self._journal = analyser.journal
        self._memory = memory
        self._trust_list = trust

    def answer(
        self, answer: Answer, expected: CallTerm | None = None, *, tracks: bool = True
    ) -> None:
        """`expected` is the one solution that the question was about, if it was."""
        node = self._analyser.asked.node
        match answer:
            case Missing():
                self._analyser.narrow(self._note_missing(node, answer).depends_on)
            case Reply.NO if expected:
                self.answer(Missing(expected.arguments))
            case Reply.YES if expected:
                self._analyser.set_aside()
            case Mark() if isinstance(node, Run):
                self._mark_run(node, answer)
            case Mark():
                verdict = _verdict_of(answer, self._subject.claim(node))
                self._note_mark(node, answer)
                if tracks or not answer.asserts:
                    self.track(
                        self._subject.track(node, answer), verdict if answer.asserts else None
                    )
                else:
                    self._analyser.answer(verdict)
            case Reply.SKIP:
                self._analyser.skip()
            case Reply.TRUST:
                self._trust(self._grouped.callee(node))
            case Reply.TRUST_MODULE:
                self._trust(WholeModule(self._grouped.callee(node).module))
            case _:
                self._analyser.answer(VERDICTS[answer])

    def _mark_run(self, run: Run[Node], mark: Mark) -> None:
        """A mark on what one step was given says nothing of the others, and only singles it out."""
        claim = self._grouped.claim(run)
        verdict = _verdict_of(mark, claim)
        found = mark_on_step(self._subject, run, claim, mark)
        if found is not None and found.is_item:
            self._analyser.point_at(found.step)
        elif found is not None:
            self.track_from_step(found, verdict if mark.asserts else None)
        elif mark.asserts:
            self._analyser.answer(verdict)
        else:
            raise HuntError("That belongs to no one step, so it cannot be tracked.")

    def track_from_step(self, found: StepMark[Node], verdict: Verdict | None) -> None:
        """A run's right value is not saved as the step's, which may have been given a wrong one."""
        self._note_clue(found.step, found.mark)
        self.track(self._subject.track_from_step(found.step, found.mark), verdict)

    def track(self, tracking: Tracking[Node], verdict: Verdict | None) -> None:
        def follow() -> Origin:
            if isinstance(self._analyser.step, Ask):
                relevance = tracking.relevance and GroupedRelevance(tracking.relevance)
                self._analyser.track(tracking.links, verdict, relevance, tracking.lead)
            return tracking.finish()

        self._journal.assign(self, origin=self._subject.hosting(follow))

    def explain(self, bug: Bug, answer: Mark | Missing) -> None:
        if isinstance(answer, Missing):
            self._note_missing(bug.node, answer)
        elif _verdict_of(answer, self._subject.claim(bug.node)) is Verdict.ERRONEOUS:
            self._note_mark(bug.node, answer)
        else:
            raise HuntError("That is an input. If it is wrong, this is not the bug: answer no.")

    def _note_clue(self, node: Node, mark: Mark) -> None:
        if mark.asserts or mark.should_be is not None:
            clue = Clue(node, mark, self._memory.source.is_automatic)
            self._journal.assign(self, clues=(*self.clues, clue))

    def _note_mark(self, node: Node, mark: Mark) -> None:
        self._note_clue(node, mark)
        claim = self._subject.claim(node) if mark.should_be is not None else None
        # An oracle's way of cutting its output into actions is no part of what it means.
        is_binding = self._memory.source is AnswerSource.USER or mark.part is Part.ATOM
        if claim and is_binding and _verdict_of(mark, claim) is Verdict.ERRONEOUS:
            self._memory.learn_right_value(node, saved_mark(mark, claim), self._journal)

    def _note_missing(self, node: Node, missing: Missing) -> MissedSolution:
        missed = self._subject.follow_missing(node, missing)
        self._journal.assign(self, missed={**self.missed, node: missed})
        self._memory.learn_right_value(node, saved_solution(missed), self._journal)
        return missed

    def _trust(self, trusted: Trusted) -> None:
        self._journal.note(partial(self._trust_list.remove, self._trust_list.add(trusted)))
        self._analyser.answer(Verdict.TRUSTED)


def _verdict_of(mark: Mark, claim: Claim) -> Verdict:
    """What the mark says of the claim. It must name a subterm that has a value."""
    if not marked_term(mark, claim).has_value:
        raise HuntError("That subterm has no value, so it cannot be tracked.")
    if mark.part is not Part.ATOM:
        return Verdict.INADMISSIBLE if mark.part is Part.BEFORE else Verdict.ERRONEOUS
    is_answer = claim.atom.direction(mark.argument).is_output and claim.kind is Symptom.WRONG_ANSWER
    return Verdict.ERRONEOUS if is_answer else Verdict.INADMISSIBLE
