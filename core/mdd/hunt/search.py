"""One search for a bug, as a front end drives it: it offers a question and takes an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from mdd.base.halt import Halt
from mdd.hunt.dialogue import (
    Answer,
    Assertion,
    AutomaticOracle,
    Bug,
    Consultation,
    Exchange,
    HuntError,
    Mark,
    Missing,
    NeedsWidening,
    NoBug,
    Origin,
    OutlineRow,
    Part,
    Question,
    Reply,
    State,
    Strategy,
    Symptom,
    VariableMark,
    Why,
)
from mdd.hunt.missing import MissedSolution
from mdd.hunt.pointing import marked_value
from mdd.hunt.reports import REPLIES, Reports
from mdd.hunt.right_answers import Casebook
from mdd.hunt.suspects import SECONDS, Suspects
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.relevance import MarkRelevance
from mdd.mercury.edt.tracking.tracker import Tracker
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.edt import Edt, EventScale
from mdd.mercury.edt.tree.knowledge import KnowledgeBase
from mdd.mercury.edt.tree.suspicion import SuspicionScale
from mdd.mercury.edt.tree.traits import OutcomeTraits
from mdd.mercury.edt.tree.trust import Trusted, WholeModule
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.oracles.ordering import OrderedEdt, earliest_bug
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.program import CheckError
from mdd.search.analyser import Analyser
from mdd.search.steps import Ask, Found
from mdd.search.tree import Scale, Verdict

_VERDICTS = {reply: verdict for verdict, reply in REPLIES.items()}
_MOST_FRUITLESS = 64
"""After so many answers that found nothing wrong, an oracle is asked about the rest in order."""
_LONG_CHAIN = 20_000
"""Once an oracle's marks have led so many steps, dividing a large area is quicker than tracking."""


@contextmanager
def replaying(machine: Machine) -> Iterator[None]:
    """Widening runs parts of the program that have not run before, and they may not end well."""
    try:
        yield
    except (Halt, CheckError) as error:
        raise HuntError(f"The search needs a call that cannot be finished: {error}") from None
    except (RecursionError, MemoryError):
        raise HuntError("The search needs a call that runs out of stack or memory.") from None
    finally:
        # An interruption that came too late for this command must not abandon the next.
        machine.monitor.is_interrupted = False


class Search:
    """Each command gives the new `state`. One that raises, or is interrupted, changes nothing.

    `origin` is that of the mark just made. `on_change` is called when the state has changed.
    """

    def __init__(
        self,
        trace: Trace,
        knowledge: KnowledgeBase,
        strategy: Strategy,
        oracles: Sequence[AutomaticOracle],
        on_change: Callable[[Search], None],
    ) -> None:
        self.trace = trace
        self.state: State = NoBug()
        self.origin: Origin | None = None
        self._knowledge = knowledge
        self._oracles = oracles
        self._on_change = on_change
        self._history: list[Exchange] = []
        self._scales: dict[Strategy, Scale[Outcome]] = {Strategy.DIVIDE_AND_QUERY: EventScale()}
        self.consultations: list[Consultation] = []
        self._reference = next((each for each in oracles if isinstance(each, Reference)), None)
        knowledge.heeds_order = self._reference is not None
        edt = OrderedEdt(trace) if knowledge.heeds_order else Edt(trace)
        self._analyser = Analyser(
            edt, knowledge, self._scales, trace.start, strategy, OutcomeTraits()
        )
        self._journal = self._analyser.journal
        self._reports = Reports(edt, self._analyser.space, knowledge)
        self._casebook = Casebook(trace, self._analyser, oracles)
        self.suspects: Suspects | None = None
        """Those of the bug, once `find_suspects` has been called."""

    @property
    def strategy(self) -> Strategy:
        return self._analyser.strategy

    @property
    def history(self) -> Sequence[Exchange]:
        """What the user has done, oldest first."""
        return self._history

    @property
    def missed(self) -> MissedSolution | None:
        """The missing solution that is being followed, at the lowest call known to lack one."""
        return self._casebook.missed

    @property
    def has_right_value(self) -> bool:
        """Whether anyone has said, or can say, what a wrong result should have been."""
        return self._casebook.has_right_value

    def find_suspects(self, seconds: float = SECONDS) -> Suspects:
        """The goals in the buggy clause that could be its fault. This loads the solver."""
        if not isinstance(bug := self.state, Bug):
            raise HuntError("Suspects can be named only when the bug has been found.")
        suspects = self.suspects
        if suspects is None:
            with replaying(self.trace.machine):
                suspects = self._casebook.suspects(bug, seconds)
            self._journal.assign(self, suspects=suspects)
            self._on_change(self)
        return suspects

    def weigh_by_suspicion(self, suspicious: frozenset[str]) -> None:
        self._scales[Strategy.SUSPICION] = SuspicionScale(self.trace, suspicious)

    def start(self, opening: Answer | None = None) -> State:
        """`opening` is the answer to the first question, if that is known from a symptom."""
        is_known = self._knowledge.was_erroneous_in_earlier_run(self.trace.start)
        with self._turn(undoable=False):
            self._analyser.start(ask_again=opening is not None or not is_known)
            step = self._analyser.step
            if opening and isinstance(step, Ask) and step.suspect.node == self.trace.start:
                self._answer(assertion_of(self.trace.start), opening)
        return self.state

    def resume(self, strategy: Strategy | None) -> State:
        with self._turn(undoable=False):
            if strategy is None:
                self._analyser.resume()
            else:
                self._switch(strategy)
        return self.state

    def answer(self, answer: Answer) -> State:
        """At a bug, a mark or a missing solution only says more of what is wrong with it."""
        with self._turn(answer):
            if isinstance(self.state, Bug) and isinstance(answer, Mark | Missing):
                self._explain(self.state, answer)
            else:
                self._answer(self._question(), answer)
        return self.state

    def track_variable(self, mark: VariableMark) -> State:
        """Go to where a variable of the starting call got its value. This asserts nothing."""
        with self._turn(undoable=False):
            self._track(Tracker(self.trace, self.trace.start, mark), None)
        return self.state

    def switch(self, strategy: Strategy) -> State:
        self._question()
        with self._turn(strategy):
            self._switch(strategy)
        return self.state

    def reject(self) -> State:
        if not isinstance(self.state, Bug):
            raise HuntError("There is no diagnosis to reject.")
        with self._turn():
            self._analyser.reject()
        return self.state

    def widen(self) -> State:
        if not isinstance(self.state, NeedsWidening):
            raise HuntError("The search is not waiting to go on to ancestors.")
        with self._turn():
            self._analyser.widen()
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
    def _turn(
        self, answer: Answer | Strategy | None = None, *, undoable: bool = True
    ) -> Iterator[None]:
        try:
            with replaying(self.trace.machine), self._analyser.turn(undoable=undoable):
                if undoable:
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
                expected = self._casebook.expected_of(step.suspect.node)
                question = replace(self._reports.question(step), expected=expected)
                self._journal.assign(self, state=question)
            case Found() if self._reference is not None:
                self._journal.assign(self, state=earliest_bug(step, self._reports, self._reference))
            case Found():
                self._journal.assign(self, state=self._reports.bug(step))
            case _:
                self._journal.assign(self, state=step)

    def _consult_oracles(self) -> None:
        """An oracle that skips or only tracks is not asked the same question again, and a
        diagnosis that the user has rejected is theirs to go over."""
        passed_over: set[Outcome] = set()
        space, fruitless, steps_followed = self._analyser.space, 0, 0
        while isinstance(step := self._analyser.step, Ask) and step.suspect.node not in passed_over:
            if step.reason.why is Why.REVISED:
                break
            question = assertion_of(step.suspect.node)
            if (answer := self._oracles_answer(question)) is None:
                break
            if answer is Reply.SKIP or (isinstance(answer, Mark) and not answer.asserts):
                passed_over.add(step.suspect.node)
            self._note_consultation(question, answer)
            is_cheap = steps_followed < _LONG_CHAIN or step.suspect.node.weight < _LONG_CHAIN
            tracks = is_cheap and self.strategy in (Strategy.TRACK, Strategy.AUTO)
            root, origin = space.root, self.origin
            self._answer(question, answer, tracks=tracks)
            if self.origin is not None and self.origin is not origin:
                steps_followed += self.origin.omitted
            fruitless = fruitless + 1 if space.root is root else 0
            if fruitless >= _MOST_FRUITLESS and isinstance(self._analyser.step, Ask):
                self.trace.machine.hosting_replays(partial(self._analyser.sweep, self._settle))

    def _oracles_answer(self, question: Assertion) -> Answer | None:
        return next(filter(None, (oracle.answer(question) for oracle in self._oracles)), None)

    def _note_consultation(self, question: Assertion, answer: Answer) -> None:
        self.consultations.append(Consultation(question, answer))
        self._journal.note(self.consultations.pop)

    def _settle(self, node: Outcome) -> Verdict | None:
        question = assertion_of(node)
        answer = self._oracles_answer(question)
        if answer is not Reply.YES and answer is not Reply.UNDECIDED:
            return None
        self._note_consultation(question, answer)
        return _VERDICTS[answer]

    def _refresh_default(self) -> None:
        if isinstance(self.state, Question):
            default = self._reports.default(self._analyser.asked.node)
            self.state = replace(self.state, default=default)

    def _question(self) -> Question:
        if not isinstance(self.state, Question):
            raise HuntError("There is no question to answer.")
        return self.state

    def _answer(self, question: Assertion, answer: Answer, *, tracks: bool = True) -> None:
        predicate = question.atom.head.predicate
        expected = question.expected if isinstance(question, Question) else None
        if isinstance(answer, Mark):
            self._casebook.note_mark(self._analyser.asked.node, answer)
        match answer:
            case Missing():
                self._casebook.follow_missing(answer.arguments)
            case Reply.NO if expected:
                self._casebook.follow_missing(expected.arguments)
            case Reply.YES if expected:
                self._analyser.set_aside()
            case Mark(asserts=True) if not tracks:
                self._analyser.answer(_verdict_of(answer, question))
            case Mark():
                verdict = _verdict_of(answer, question)
                node = self._analyser.asked.node
                tracker = Tracker(self.trace, node, answer)
                relevance = MarkRelevance(self.trace, node, answer, tracker)
                self._track(tracker, verdict if answer.asserts else None, relevance)
            case Reply.SKIP:
                self._analyser.skip()
            case Reply.TRUST:
                self._trust(predicate)
            case Reply.TRUST_MODULE:
                self._trust(WholeModule(predicate.symbol.module))
            case _:
                self._analyser.answer(_VERDICTS[answer])

    def _track(
        self,
        tracker: Tracker,
        verdict: Verdict | None,
        relevance: MarkRelevance | None = None,
    ) -> None:
        def follow() -> Origin:
            if isinstance(self._analyser.step, Ask):
                self._analyser.track(tracker.links, verdict, relevance)
            return tracker.finish()

        self._journal.assign(self, origin=self.trace.machine.hosting_replays(follow))

    def _explain(self, bug: Bug, answer: Mark | Missing) -> None:
        outcome = self._casebook.outcome_of(bug)
        if isinstance(answer, Missing):
            self._casebook.note_missing(outcome, answer.arguments)
        elif _verdict_of(answer, assertion_of(outcome)) is Verdict.ERRONEOUS:
            self._casebook.note_mark(outcome, answer)
        else:
            raise HuntError("That is an input. If it is wrong, this is not the bug: answer no.")

    def _trust(self, trusted: Trusted) -> None:
        trust = self._knowledge.trust
        self._journal.note(partial(trust.remove, trust.add(trusted)))
        self._analyser.answer(Verdict.TRUSTED)

    def _switch(self, strategy: Strategy) -> None:
        if strategy is Strategy.SUSPICION and strategy not in self._scales:
            raise HuntError(NEEDS_EVENT_COUNTS)
        if strategy is Strategy.BINARY:
            self._question()
        self._analyser.switch(strategy)


NEEDS_EVENT_COUNTS = "Weighing by suspicion needs the event counts of passing and failing runs."


def _verdict_of(mark: Mark, question: Assertion) -> Verdict:
    """What the mark says of the question. It must name a subterm that has a value."""
    if marked_value(mark, question).value is HOLE:
        raise HuntError("That subterm has no value, so it cannot be tracked.")
    if mark.part is not Part.ATOM:
        return Verdict.ERRONEOUS
    is_output = question.atom.head.flows[mark.argument - 1].is_output
    is_answer = is_output and question.kind is Symptom.WRONG_ANSWER
    return Verdict.ERRONEOUS if is_answer else Verdict.INADMISSIBLE
