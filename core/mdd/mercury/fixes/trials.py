"""Whether an edited program gives the right results, and keeps those that were judged right."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, Claim, Reply, Symptom
from mdd.hunt.marks import Mark
from mdd.hunt.right_values import saved_mark
from mdd.hunt.subject import Case, Clue, Standards
from mdd.maxcsp.budget import Budget
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.rows import encloses
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import term_of, typed_value
from mdd.mercury.fixes.edited_program import EditedProgram
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import are_among
from mdd.mercury.oracles.experiments import Behaviour, Ending
from mdd.mercury.oracles.io_comparison import parting_of
from mdd.mercury.oracles.judging import Judge
from mdd.mercury.oracles.records import Unreadable
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.oracles.rehearsals import OtherVersion
from mdd.mercury.oracles.right_results import has_right_value
from mdd.mercury.oracles.written_text import standard_output
from mdd.mercury.suspects.patterns import matches

_SOLUTIONS_AHEAD = 200
_SPARE_EVENTS = 20_000
_TIMES_AS_LONG = 20


@immutable
class _Result:
    """All that a call did in some version, in the values of the program."""

    behaviour: Behaviour
    machine: Machine
    solutions: Sequence[Sequence[TypedValue]]
    exception: str | None

    @property
    def events(self) -> int:
        return self.behaviour.end.event if self.behaviour.end else 0

    def agrees_with(self, right: _Result) -> bool:
        """The order of solutions is left to the comparison of whole runs."""
        ours, theirs = self.behaviour, right.behaviour
        return (
            (ours.ending, self.exception) == (theirs.ending, right.exception)
            and len(self.solutions) == len(right.solutions)
            and are_among(self.solutions, right.solutions)
            and are_among(right.solutions, self.solutions)
            and parting_of(self.machine, ours.actions, right.machine, theirs.actions) is None
        )


def _result_of(version: OtherVersion, node: Outcome, events: int | None = None) -> _Result | None:
    """None if the version cannot make the call, or does not come to an end."""
    most = len(node.call.legs) + _SOLUTIONS_AHEAD if node.call.can_redo else 1
    with (
        suppress(NoCounterpart),
        version.rehearsing(assertion_of(node), most, events=events) as done,
    ):
        behaviour = done.behaviour
        if behaviour.ending is not Ending.UNKNOWN:
            thrown = behaviour.exception and term_of(behaviour.exception).written()
            return _Result(behaviour, version.stage.machine, done.right_solutions(), thrown or None)
    return None


class Trials:
    """The cheapest come first, since most edits fail the first."""

    def __init__(
        self,
        edited: EditedProgram,
        case: Case[Outcome],
        standards: Standards[Outcome],
        reference: Reference | None,
        claim: Callable[[Outcome], Claim],
    ) -> None:
        self._edited = edited
        self._case = case
        self._buggy: Outcome = case.bug.node
        self._standards = standards
        self._claim = claim
        self._run = run = standards.top
        self._right = _result_of(reference.version, self._buggy) if reference else None
        self._right_run = _result_of(reference.version, run) if reference else None
        typed = [each for each in case.clues if each.mark.should_be and not each.is_oracles]
        above = [each for each in typed if encloses(each.node, self._buggy)]
        self._clues = [each for each in above if each.node == self._buggy] or above

    @property
    def has_whole_run(self) -> bool:
        return self._right_run is not None and self._run.call.start.event == 0

    @property
    def has_right_result(self) -> bool:
        is_told = self._clues or self._case.missed or self._standards.output is not None
        return bool(self._right or self._right_run or is_told)

    def passes(self, budget: Budget) -> bool:
        """Of the edit that the program has last adopted. Raises `OutOfTime`."""
        if not self._mends_buggy_call():
            return False
        if self._right_run is not None:
            whole = self._result(self._run, self._right_run)
            if whole is None or not whole.agrees_with(self._right_run):
                return False
        if self._standards.output is not None and not self._writes(self._standards.output):
            return False
        for node in self._standards.right:
            budget.check()
            if self._can_run(node) and self._answer(node) is not Reply.YES:
                return False
        return True

    def _mends_buggy_call(self) -> bool:
        """One run of the call rules out nearly every edit."""
        if not self._can_run(self._buggy):
            has_other_evidence = self._right_run or any(c.node != self._buggy for c in self._clues)
            return bool(has_other_evidence) and all(self._gives(c, None) for c in self._clues)
        result = self._result(self._buggy, self._right)
        if result is None or (self._right is not None and not result.agrees_with(self._right)):
            return False
        if (missed := self._case.missed) is not None:
            wanted = [*map(typed_value, missed.atom.arguments)]
            if not any(all(map(matches, wanted, each)) for each in result.solutions):
                return False
        if not all(self._gives(each, result) for each in self._clues):
            return False
        return missed is not None or self._answer(self._buggy) is not Reply.YES

    def _gives(self, clue: Clue[Outcome], result: _Result | None) -> bool:
        """`result` is that of the buggy call."""
        node, mark, version = clue.node, clue.mark, self._edited.version
        if node != self._buggy:
            result = self._result(node, None) if self._can_run(node) else None
        if result is None or mark.should_be is None:
            return False
        if mark.part.is_state:
            return self._has_state(node, mark)
        wanted = saved_mark(mark, self._claim(node))
        with suppress(Unreadable):  # The edit may put a value of another type at the mark.
            return wanted is not None and has_right_value(
                version.stage.machine, wanted, result.behaviour
            )
        return False

    def _has_state(self, node: Outcome, mark: Mark) -> bool:
        """Judged by the edited program, the old result is wrong just where the user said."""
        answer = self._answer(node)
        if not (isinstance(answer, Mark) and answer.should_be and mark.should_be):
            return False
        is_same_place = (answer.part, answer.argument, [*answer.path]) == (
            mark.part,
            mark.argument,
            [*mark.path],
        )
        return is_same_place and matches(typed_value(mark.should_be), typed_value(answer.should_be))

    def _writes(self, expected: str) -> bool:
        result = self._result(self._run, None)
        return (
            result is not None
            and standard_output(result.machine, result.behaviour.actions) == expected
        )

    def _can_run(self, node: Outcome) -> bool:
        """A lambda that now captures other variables cannot be called as the old one was."""
        return self._edited.keeps_lambdas or node.call.routine.head.predicate.enclosing is None

    def _result(self, node: Outcome, right: _Result | None) -> _Result | None:
        return _result_of(self._edited.version, node, _limit(node, right.events if right else 0))

    def _answer(self, node: Outcome) -> Answer | None:
        """What the edited program would say of the old result, were it the reference."""
        question, version = assertion_of(node), self._edited.version
        most, events = len(question.earlier) + 1, _limit(node, 0)
        with suppress(NoCounterpart), version.rehearsing(question, most, events=events) as done:
            answer = Judge(question, done, compares_state=True).answer()
            if answer is Reply.YES or not node.call.can_redo or question.actions:
                return answer
        return Reply.YES if self._keeps_solutions(node) else Reply.NO

    def _keeps_solutions(self, node: Outcome) -> bool:
        """An answer stays right among others; a failure says that there are no others."""
        question, result = assertion_of(node), self._result(node, None)
        if result is None or question.exception is not None:
            return False
        if question.kind is Symptom.WRONG_ANSWER:
            return are_among([question.atom.arguments], result.solutions)
        old = [each.arguments for each in question.earlier]
        return are_among(old, result.solutions) and are_among(result.solutions, old)


def _limit(node: Outcome, right_events: int) -> int:
    return _SPARE_EVENTS + _TIMES_AS_LONG * max(node.call.last.weight, right_events)
