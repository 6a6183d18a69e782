"""What a search has been told beyond verdicts: right values, and solutions that are missing."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt.dialogue import Atom, Bug, Mark
from mdd.hunt.expected_results import Case, Clue, KnowsRightSolutions
from mdd.hunt.missing import MissedSolution, follow_missing
from mdd.hunt.suspects import Suspects, find_suspects
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.suspects.expectations import Arguments
from mdd.search.analyser import Analyser
from mdd.search.steps import Found
from mdd.search.tree import Verdict


class Casebook:
    """Every change goes through the analyser's journal, so an undo takes it back."""

    def __init__(self, trace: Trace, analyser: Analyser[Outcome], oracles: Sequence[object]):
        self._trace = trace
        self._analyser = analyser
        self._oracles = oracles
        self._clues: tuple[Clue, ...] = ()
        self._missed: dict[Outcome, MissedSolution] = {}

    @property
    def has_right_value(self) -> bool:
        is_typed = any(clue.mark.should_be is not None for clue in self._clues)
        knowing = any(isinstance(oracle, KnowsRightSolutions) for oracle in self._oracles)
        return is_typed or knowing or self.missed is not None

    @property
    def missed(self) -> MissedSolution | None:
        root = self._analyser.space.root
        return self._missed.get(root.node) if root else None

    def expected_of(self, node: Outcome) -> Atom | None:
        return self.missed.expected_of(node) if self.missed else None

    def note_mark(self, node: Outcome, mark: Mark) -> None:
        if mark.asserts or mark.should_be is not None:
            self._analyser.journal.assign(self, _clues=(*self._clues, Clue(node, mark)))

    def note_missing(self, node: Outcome, expected: Arguments) -> MissedSolution:
        missed = follow_missing(self._trace, node, expected)
        self._analyser.journal.assign(self, _missed={**self._missed, node: missed})
        return missed

    def follow_missing(self, expected: Arguments) -> None:
        """Answer the current question: its call lacks this solution."""
        self._analyser.narrow(self.note_missing(self._analyser.asked.node, expected).depends_on)

    def outcome_of(self, bug: Bug) -> Outcome:
        outcomes = self._found.buggy.node.call.outcomes
        return next(outcome for outcome in outcomes if outcome.event == bug.event)

    def suspects(self, bug: Bug, seconds: float) -> Suspects:
        outcome = self.outcome_of(bug)
        wrongly_called = (s.node for s in self._found.evidence if s.verdict is Verdict.INADMISSIBLE)
        missed = self._missed.get(outcome)
        missing = missed.atom.arguments if missed else None
        case = Case(self._trace, bug, outcome, self._clues, missing, next(wrongly_called, None))
        return find_suspects(self._trace, outcome, case.expectation(self._oracles), seconds)

    @property
    def _found(self) -> Found[Outcome]:
        assert isinstance(self._analyser.step, Found)
        return self._analyser.step
