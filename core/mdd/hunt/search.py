"""One search for a bug, as a front end drives it: it offers a question and takes an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic

from mdd.hunt.answering import Answering
from mdd.hunt.conclusions import Conclusions
from mdd.hunt.consulting import Consulting
from mdd.hunt.dialogue import (
    Answer,
    Bug,
    Claim,
    Confirmation,
    Consultation,
    Exchange,
    HuntError,
    Missing,
    OutlineRow,
    Question,
    Reply,
    State,
)
from mdd.hunt.fixes import Fixes
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.hunt.grouped_subject import GroupedSubject, result_of
from mdd.hunt.knowledge import AnswerSource, KnowledgeBase
from mdd.hunt.marks import Mark, Origin, VariableMark
from mdd.hunt.memory import Memory
from mdd.hunt.oracle_panel import OraclePanel
from mdd.hunt.reports import REPLIES, Reports, inadmissible_child
from mdd.hunt.subject import Case, OracleRole, Standards, Subject
from mdd.hunt.trust import TrustList
from mdd.hunt.verdict_wording import contradiction_notice
from mdd.search.analyser import Analyser
from mdd.search.rows import Run
from mdd.search.steps import Ask, Found, NeedsWidening, NoBug, Reason, Strategy, Why
from mdd.search.suspects import Suspect
from mdd.search.tree import Node

_SECONDS_FOR_SUSPECTS = 10.0
_SECONDS_FOR_FIXES = 4.0


class Search(Generic[Node]):
    """Each command gives the new `state`. One that raises, or is interrupted, changes nothing.

    `on_change` is called when the state has changed.
    """

    def __init__(
        self,
        subject: Subject[Node],
        knowledge: KnowledgeBase,
        trust: TrustList,
        strategy: Strategy,
        panel: OraclePanel,
        on_change: Callable[[Search[Node]], None],
    ) -> None:
        self.subject = subject
        self.state: State = NoBug()
        self.notices: list[str] = []
        """What the user should know of how it has gone, oldest first."""
        self.suspects: Suspects | None = None
        """Those of the bug, once `find_suspects` has been called."""
        self.fixes: Fixes | None = None
        """Those of the bug, once `find_fixes` has been called."""
        self._right_output: str | None = None
        self._grouped = grouped = GroupedSubject(subject)
        self._memory = memory = Memory(knowledge, trust, grouped, subject.start, panel)
        self._panel = panel
        self._on_change = on_change
        self._history: list[Exchange] = []
        self._skipped_again: tuple[Suspect[Any], ...] = ()
        self._require_scale(strategy)
        self._analyser: Analyser[Any] = Analyser(
            grouped.tree, memory, grouped.scales, subject.start, strategy, grouped.traits
        )
        self._journal = self._analyser.journal
        self._answering = Answering(subject, self._analyser, memory, trust)
        self._consulting = Consulting(subject, self._analyser, self._answering, memory, panel)
        self._reports = Reports(grouped, self._analyser, memory)
        self._conclusions = Conclusions(grouped, self._analyser.space, memory, trust)

    @property
    def origin(self) -> Origin | None:
        """That of the mark just made."""
        return self._answering.origin

    @property
    def consultations(self) -> Sequence[Consultation]:
        return self._consulting.consultations

    @property
    def is_cleared_by_reference(self) -> bool:
        """Whether the search has ended because the reference does just what the program does."""
        top, last = self._analyser.space.top, self.consultations[-1:]
        is_oracles = any(each.node == top.node and each.answer is Reply.YES for each in last)
        is_references = is_oracles and self._panel.latest_role is OracleRole.REFERENCE
        return isinstance(self.state, NoBug) and is_references

    @property
    def trusted(self) -> Sequence[str]:
        """The names of what is trusted within the suspect area."""
        return self._conclusions.trusted_in_area()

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
        return self._answering.missed.get(root.node) if root else None

    @property
    def has_right_value(self) -> bool:
        """Whether anyone has said, or can say, what a wrong result should have been."""
        if isinstance(self.state, Bug) and not self.state.has_suspects:
            return False
        is_typed = any(clue.mark.should_be is not None for clue in self._answering.clues)
        is_told = is_typed or self.missed is not None or self._right_output is not None
        return is_told or self._panel.has_reference

    def claim(self, node: Node | Run[Node]) -> Claim:
        return self._grouped.claim(node)

    def find_suspects(self, seconds: float = _SECONDS_FOR_SUSPECTS) -> Suspects:
        """The goals in the buggy clause that could be its fault. This loads the solver."""
        case, suspects = self._case(), self.suspects
        if suspects is None:
            with self.subject.replaying():
                suspects = self.subject.suspects(case, seconds)
            self._journal.assign(self, suspects=suspects)
            self._on_change(self)
        return suspects

    def find_fixes(self, seconds: float = _SECONDS_FOR_FIXES) -> Fixes:
        """Small edits to the buggy procedure that have been tried, and put it right."""
        case, suspects, fixes = self._case(), self.find_suspects(), self.fixes
        if fixes is None:
            top, right = self._analyser.space.top.node, self._conclusions.judged_right()
            standards = Standards(top, right, self._right_output)
            with self.subject.replaying():
                fixes = self.subject.fixes(case, standards, suspects, seconds)
            self._journal.assign(self, fixes=fixes)
            self._on_change(self)
        return fixes

    def _case(self) -> Case[Node]:
        bug, found, answering = self.state, self._analyser.step, self._answering
        if not (isinstance(bug, Bug) and isinstance(found, Found)):
            raise HuntError("Suspects and fixes can be named only when the bug has been found.")
        inadmissible = result_of(inadmissible_child(found))
        return Case(bug, answering.clues, answering.missed.get(bug.node), inadmissible)

    def start(self, opening: Answer | None = None, right_output: str | None = None) -> State:
        """`opening` is the answer to the first question, if that is known from a symptom."""
        start, self._right_output = self.subject.start, right_output
        with self._turn():
            self._memory.ask_afresh(start, unless_known_wrong=opening is None)
            self._analyser.start()
            step = self._analyser.step
            if opening and isinstance(step, Ask) and step.suspect.node == start:
                self._answering.answer(opening)
                if right_output is not None:
                    self._memory.learn_right_value(start, {"output": right_output}, self._journal)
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
        skipped_again = self._skipped_again
        with self._turn(answer):
            match self.state, answer:
                case Bug(), Reply.NO:
                    self._analyser.reject()
                case Bug() as bug, Mark() | Missing():
                    self._answering.explain(bug, answer)
                case Confirmation(answers), Reply.YES:
                    for old in answers:
                        self._memory.confirm(old.node, self._journal)
                case Confirmation(answers), Reply.NO:
                    self._analyser.reject({old.node for old in answers}.__contains__)
                case NeedsWidening(), Reply.YES:
                    self._analyser.widen()
                case Question(reason=Reason(why=Why.SKIPPED)), Reply.SKIP:
                    self._journal.assign(
                        self, _skipped_again=(*skipped_again, self._analyser.asked)
                    )
                    self._analyser.skip()
                case _:
                    self._answering.answer(answer, self.question.expected)
        return self.state

    def track_variable(self, mark: VariableMark) -> State:
        """Go to where a variable of the starting call got its value. This asserts nothing."""
        with self._turn():
            self._answering.track(self.subject.track(self.subject.start, mark), None)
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
                    self._journal.assign(self._answering, origin=None)
                self._journal.assign(self, suspects=None, fixes=None, _skipped_again=())
                self._memory.source = AnswerSource.USER
                yield
                self._consulting.consult()
                self._journal.assign(self, state=self._state_now())
                self._note_contradictions()
        except BaseException:
            self._refresh_default()
            raise
        self._on_change(self)

    def _state_now(self) -> State:
        match step := self._analyser.step:
            case Ask(suspect) if suspect in self._skipped_again:
                return self._conclusions.undecided(self._skipped_again, self.trusted)
            case Ask(suspect):
                node, missed = suspect.node, self.missed
                is_followed = missed is not None and not isinstance(node, Run)
                expected = missed.expected_of(node) if missed and is_followed else None
                return replace(self._reports.question(step), expected=expected)
            case Found():
                return self._conclusions.at_bug(step)
            case NoBug():
                return self._conclusions.at_end()
        return step

    def _note_contradictions(self) -> None:
        """A search may leap over the calls above a bug, and a saved answer may be about those."""
        if isinstance(self.state, Bug) and self._panel.oracles:
            self._memory.review_ancestors(self.state.node)
        for each in self._memory.take_contradictions():
            notice = contradiction_notice(self.claim(each.node), REPLIES[each.saved], each.oracle)
            if notice not in self.notices:
                self.notices.append(notice)

    def _refresh_default(self) -> None:
        if isinstance(self.state, Question):
            default = self._reports.default(self._analyser.asked.node)
            self.state = replace(self.state, default=default)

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
