"""One search for a bug, as a front end drives it: it offers a question and takes an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from mdd.hunt.dialogue import (
    Answer,
    Bug,
    Claim,
    Consultation,
    Exchange,
    HuntError,
    Missing,
    OutlineRow,
    Question,
    Reply,
    State,
    Symptom,
)
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.hunt.grouped_subject import GroupedSubject, result_of
from mdd.hunt.knowledge import KnowledgeBase, Memory
from mdd.hunt.marks import Mark, Origin, Part, VariableMark
from mdd.hunt.pointing import marked_term
from mdd.hunt.reports import REPLIES, Reports, inadmissible_child
from mdd.hunt.runs import StepMark, mark_on_step
from mdd.hunt.step_by_step import StepByStep, WrongBelow
from mdd.hunt.subject import AutomaticOracle, Case, Clue, OracleRole, Subject, Tracking
from mdd.hunt.trust import Trusted, WholeModule
from mdd.search.analyser import Analyser
from mdd.search.grouping import GroupedRelevance
from mdd.search.rows import Run
from mdd.search.steps import Ask, Found, NeedsWidening, NoBug, Strategy, Why
from mdd.search.tree import Node, Verdict
from mdd.terms.calls import CallTerm

_SECONDS_FOR_SUSPECTS = 10.0
_VERDICTS = {reply: verdict for verdict, reply in REPLIES.items()}
_MOST_UNDECIDED = 64
"""An undecided question rules nothing out. After so many running, the rest are taken in order."""
_LONG_CHAIN = 20_000
"""Once an oracle's marks have led so many steps, dividing a large area is quicker than tracking."""


class Search(Generic[Node]):
    """Each command gives the new `state`. One that raises, or is interrupted, changes nothing.

    `origin` is that of the mark just made. `on_change` is called when the state has changed.
    """

    def __init__(
        self,
        subject: Subject[Node],
        knowledge: KnowledgeBase,
        strategy: Strategy,
        oracles: Sequence[AutomaticOracle],
        on_change: Callable[[Search[Node]], None],
    ) -> None:
        self.subject = subject
        self.state: State = NoBug()
        self.origin: Origin | None = None
        self.consultations: list[Consultation] = []
        self.suspects: Suspects | None = None
        """Those of the bug, once `find_suspects` has been called."""
        self.last_resort: Reply | None = None
        """The answer to what no oracle can answer, if the user is not to be asked."""
        self._trust_list = knowledge.trust
        self._grouped = grouped = GroupedSubject(subject)
        self._memory: Memory[Any] = Memory(knowledge, grouped)
        self._step_by_step = StepByStep(subject, self._memory.judge, self._oracles_answer)
        self._oracles = oracles
        self._on_change = on_change
        self._history: list[Exchange] = []
        self._clues: tuple[Clue[Node], ...] = ()
        self._missed: dict[Node, MissedSolution] = {}
        self._require_scale(strategy)
        self._analyser: Analyser[Any] = Analyser(
            grouped.tree, self._memory, grouped.scales, subject.start, strategy, grouped.traits
        )
        self._journal = self._analyser.journal
        self._reports = Reports(grouped, self._analyser, self._memory)

    @property
    def strategy(self) -> Strategy:
        return self._analyser.strategy

    @property
    def question(self) -> Question:
        if not isinstance(self.state, Question):
            raise HuntError("There is no question now.")
        return self.state

    @property
    def shown(self) -> Question | Bug:
        """What a path leads into."""
        return self.state if isinstance(self.state, Bug) else self.question

    @property
    def history(self) -> Sequence[Exchange]:
        """What the user has done, oldest first."""
        return self._history

    @property
    def missed(self) -> MissedSolution | None:
        """The missing solution that is being followed, at the lowest call known to lack one."""
        root = self._analyser.space.root
        return self._missed.get(root.node) if root else None

    @property
    def has_right_value(self) -> bool:
        """Whether anyone has said, or can say, what a wrong result should have been."""
        is_typed = any(clue.mark.should_be is not None for clue in self._clues)
        has_reference = any(each.role is OracleRole.REFERENCE for each in self._oracles)
        return is_typed or has_reference or self.missed is not None

    def claim(self, node: Node | Run[Node]) -> Claim:
        return self._grouped.claim(node)

    def find_suspects(self, seconds: float = _SECONDS_FOR_SUSPECTS) -> Suspects:
        """The goals in the buggy clause that could be its fault. This loads the solver."""
        bug, found = self.state, self._analyser.step
        if not (isinstance(bug, Bug) and isinstance(found, Found)):
            raise HuntError("Suspects can be named only when the bug has been found.")
        suspects = self.suspects
        if suspects is None:
            inadmissible = result_of(inadmissible_child(found))
            case = Case(bug, self._clues, self._missed.get(bug.node), inadmissible)
            with self.subject.replaying():
                suspects = self.subject.suspects(case, seconds)
            self._journal.assign(self, suspects=suspects)
            self._on_change(self)
        return suspects

    def start(self, opening: Answer | None = None) -> State:
        """`opening` is the answer to the first question, if that is known from a symptom."""
        start = self.subject.start
        is_known = self._memory.was_erroneous_in_earlier_run(start)
        with self._turn():
            self._analyser.start(ask_again=opening is not None or not is_known)
            step = self._analyser.step
            if opening and isinstance(step, Ask) and step.suspect.node == start:
                self._answer(opening)
        return self.state

    def resume(self, strategy: Strategy | None) -> State:
        with self._turn():
            if strategy is None:
                self._analyser.resume()
            else:
                self._switch(strategy)
        return self.state

    def answer(self, answer: Answer) -> State:
        """At a bug, no rejects it, and a mark or a missing solution only says more of what is
        wrong with it. Where the search waits to go on to ancestors, yes lets it."""
        with self._turn(answer):
            match self.state, answer:
                case Bug(), Reply.NO:
                    self._analyser.reject()
                case Bug() as bug, Mark() | Missing():
                    self._explain(bug, answer)
                case NeedsWidening(), Reply.YES:
                    self._analyser.widen()
                case _:
                    self._answer(answer, self.question.expected)
        return self.state

    def track_variable(self, mark: VariableMark) -> State:
        """Go to where a variable of the starting call got its value. This asserts nothing."""
        with self._turn():
            self._track(self.subject.track(self.subject.start, mark), None)
        return self.state

    def switch(self, strategy: Strategy) -> State:
        if not isinstance(self.state, Question):
            raise HuntError("There is no question now.")
        with self._turn(strategy):
            self._switch(strategy)
        return self.state

    def undo(self) -> State:
        if not self._history:
            raise HuntError("Undo stack empty.")
        return self.go_back(len(self._history) - 1)

    def go_back(self, index: int) -> State:
        """Undo `history[index]` and all that came after it."""
        if not 0 <= index < len(self._history):
            raise HuntError("There is no such answer to go back to.")
        while len(self._history) > index:
            self._analyser.undo()
        self._refresh_default()
        self._on_change(self)
        return self.state

    def outline(self, limit: int = 200) -> list[OutlineRow]:
        match step := self._analyser.step:
            case Ask():
                return self._reports.outline(step.suspect, limit)
            case Found():
                return self._reports.outline(step.buggy, limit)
        return self._reports.outline(None, limit)

    @contextmanager
    def _turn(self, answer: Answer | Strategy | None = None) -> Iterator[None]:
        """It can be undone if it is the user's answer."""
        try:
            with self.subject.replaying(), self._analyser.turn(undoable=answer is not None):
                if answer is not None:
                    self._history.append(Exchange(self.state, answer))
                    self._journal.note(self._history.pop)
                    self._journal.assign(self, origin=None)
                self._journal.assign(self, suspects=None)
                yield
                self._consult_oracles()
                self._report()
        except BaseException:
            self._refresh_default()
            raise
        self._on_change(self)

    def _report(self) -> None:
        match step := self._analyser.step:
            case Ask():
                node, missed = step.suspect.node, self.missed
                is_followed = missed is not None and not isinstance(node, Run)
                expected = missed.expected_of(node) if missed and is_followed else None
                question = replace(self._reports.question(step), expected=expected)
                self._journal.assign(self, state=question)
            case Found():
                self._journal.assign(self, state=self._reports.bug(step))
            case _:
                self._journal.assign(self, state=step)

    def _consult_oracles(self) -> None:
        """An oracle that skips or only tracks is not asked the same question again, and a
        diagnosis that the user has rejected is theirs to go over."""
        passed_over: set[Node] = set()
        scale = self._grouped.scales[Strategy.DIVIDE_AND_QUERY]
        undecided = steps_followed = 0
        while isinstance(step := self._analyser.step, Ask) and step.suspect.node not in passed_over:
            if step.reason.why is Why.REVISED:
                break
            node, origin = step.suspect.node, self.origin
            is_cheap = steps_followed < _LONG_CHAIN or scale.weight(node) < _LONG_CHAIN
            tracks = is_cheap and self.strategy in (Strategy.TRACK, Strategy.AUTO)
            if isinstance(node, Run):
                answer = self.subject.hosting(partial(self._consult_on_run, node, tracks=tracks))
            elif answer := self._oracles_answer(node):
                self._note_consultation(node, answer)
                self._answer(answer, tracks=tracks)
            if answer is None:
                break
            if answer is Reply.SKIP or (isinstance(answer, Mark) and not answer.asserts):
                passed_over.add(node)
            if self.origin is not None and self.origin is not origin:
                steps_followed += self.origin.omitted
            undecided = undecided + 1 if answer is Reply.UNDECIDED else 0
            if undecided >= _MOST_UNDECIDED and isinstance(self._analyser.step, Ask):
                self.subject.hosting(partial(self._analyser.sweep, self._settle))

    def _consult_on_run(self, run: Run[Node], *, tracks: bool) -> Answer | None:
        """Answer it, if the user need not."""
        if self._step_by_step.is_trusted_throughout(run):
            self._analyser.set_aside()
            return Reply.TRUST
        match found := self._step_by_step.answer(run) if self._can_consult else None:
            case None:
                return None
            case WrongBelow():
                self._analyser.point_at(found.node)
                return Reply.SKIP if self._is_asked_about(run) else Reply.NO
            case StepMark() if tracks:
                self._note_consultation(run, found.mark)
                self._track_from_step(found, Verdict.ERRONEOUS)
                return found.mark
        answer = found if isinstance(found, Reply) else Reply.NO
        self._note_consultation(run, answer)
        self._answer(answer)
        return answer

    @property
    def _can_consult(self) -> bool:
        return bool(self._oracles) or self.last_resort is not None

    def _is_asked_about(self, run: Run[Node]) -> bool:
        return isinstance(self._analyser.step, Ask) and self._analyser.asked.node == run

    def _oracles_answer(self, node: Node) -> Answer | None:
        answers = (oracle.answer(node) for oracle in self._oracles)
        return next(filter(None, answers), self.last_resort)

    def _note_consultation(self, node: Node | Run[Node], answer: Answer) -> None:
        self.consultations.append(Consultation(node, answer))
        self._journal.note(self.consultations.pop)

    def _settle(self, node: Node | Run[Node]) -> Verdict | None:
        answer = (
            self._step_by_step.answer(node) if isinstance(node, Run) else self._oracles_answer(node)
        )
        if answer is not Reply.YES and answer is not Reply.UNDECIDED:
            return None
        self._note_consultation(node, answer)
        return _VERDICTS[answer]

    def _refresh_default(self) -> None:
        if isinstance(self.state, Question):
            default = self._reports.default(self._analyser.asked.node)
            self.state = replace(self.state, default=default)

    def _answer(
        self, answer: Answer, expected: CallTerm | None = None, *, tracks: bool = True
    ) -> None:
        """`expected` is the one solution that the question was about, if it was."""
        node = self._analyser.asked.node
        match answer:
            case Missing():
                self._analyser.narrow(self._note_missing(node, answer).depends_on)
            case Reply.NO if expected:
                self._answer(Missing(expected.arguments))
            case Reply.YES if expected:
                self._analyser.set_aside()
            case Mark() if isinstance(node, Run):
                self._mark_run(node, answer)
            case Mark():
                verdict = _verdict_of(answer, self.subject.claim(node))
                self._note_mark(node, answer)
                if tracks or not answer.asserts:
                    self._track(
                        self.subject.track(node, answer), verdict if answer.asserts else None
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
                self._analyser.answer(_VERDICTS[answer])

    def _mark_run(self, run: Run[Node], mark: Mark) -> None:
        """A mark on what one step was given says nothing of the others, and only singles it out."""
        claim = self._grouped.claim(run)
        verdict = _verdict_of(mark, claim)
        found = mark_on_step(self.subject, run, claim, mark)
        if found is not None and found.is_item:
            self._analyser.point_at(found.step)
        elif found is not None:
            self._track_from_step(found, verdict if mark.asserts else None)
        elif mark.asserts:
            self._analyser.answer(verdict)
        else:
            raise HuntError("That belongs to no one step, so it cannot be tracked.")

    def _track_from_step(self, found: StepMark[Node], verdict: Verdict | None) -> None:
        self._note_mark(found.step, found.mark)
        self._track(self.subject.track_from_step(found.step, found.mark), verdict)

    def _track(self, tracking: Tracking[Node], verdict: Verdict | None) -> None:
        def follow() -> Origin:
            if isinstance(self._analyser.step, Ask):
                relevance = tracking.relevance and GroupedRelevance(tracking.relevance)
                self._analyser.track(tracking.links, verdict, relevance)
            return tracking.finish()

        self._journal.assign(self, origin=self.subject.hosting(follow))

    def _explain(self, bug: Bug, answer: Mark | Missing) -> None:
        if isinstance(answer, Missing):
            self._note_missing(bug.node, answer)
        elif _verdict_of(answer, self.subject.claim(bug.node)) is Verdict.ERRONEOUS:
            self._note_mark(bug.node, answer)
        else:
            raise HuntError("That is an input. If it is wrong, this is not the bug: answer no.")

    def _note_mark(self, node: Node, mark: Mark) -> None:
        if mark.asserts or mark.should_be is not None:
            self._journal.assign(self, _clues=(*self._clues, Clue(node, mark)))

    def _note_missing(self, node: Node, missing: Missing) -> MissedSolution:
        missed = self.subject.follow_missing(node, missing)
        self._journal.assign(self, _missed={**self._missed, node: missed})
        return missed

    def _trust(self, trusted: Trusted) -> None:
        self._journal.note(partial(self._trust_list.remove, self._trust_list.add(trusted)))
        self._analyser.answer(Verdict.TRUSTED)

    def _switch(self, strategy: Strategy) -> None:
        self._require_scale(strategy)
        if strategy is Strategy.BINARY and not isinstance(self.state, Question):
            raise HuntError(BINARY_NEEDS_QUESTION)
        self._analyser.switch(strategy)

    def _require_scale(self, strategy: Strategy) -> None:
        if strategy is Strategy.SUSPICION and strategy not in self.subject.scales:
            raise HuntError(
                "this search needs the event counts of a passing run and a failing run."
            )


BINARY_NEEDS_QUESTION = "A binary search can start only from a question."


def _verdict_of(mark: Mark, claim: Claim) -> Verdict:
    """What the mark says of the claim. It must name a subterm that has a value."""
    if not marked_term(mark, claim).has_value:
        raise HuntError("That subterm has no value, so it cannot be tracked.")
    if mark.part is not Part.ATOM:
        return Verdict.INADMISSIBLE if mark.part is Part.BEFORE else Verdict.ERRONEOUS
    is_answer = claim.atom.direction(mark.argument).is_output and claim.kind is Symptom.WRONG_ANSWER
    return Verdict.ERRONEOUS if is_answer else Verdict.INADMISSIBLE
