"""The reference oracle: it answers a question by making the same call in a version that works.

Where a commit can see the order of a call's solutions, an exit is right if it and all the call's
earlier exits are the reference's first solutions. Elsewhere the solutions are compared as sets.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, Reply, Symptom
from mdd.hunt.subject import OracleRole
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.engine.runtime.cells import WatchedCell
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import term_of
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.experiments import Ending
from mdd.mercury.oracles.judging import Judge
from mdd.mercury.oracles.rehearsals import OtherVersion, Rehearsal
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.program import Program

_SOLUTIONS_AHEAD = 200
_SOLUTIONS_SEARCHED = 100_000
Arguments = Sequence[TypedValue]


@immutable
class Misstep:
    """The first outcome of a call that is wrong. With `has_missed`, it is one of the reference's
    later solutions, so the fault is the lack of another before it."""

    index: int
    has_missed: bool


class _SolutionSet:
    def __init__(self, solutions: Sequence[Arguments], atom: Atom) -> None:
        self.solutions = solutions
        self._outputs = [index for index, flow in enumerate(atom.head.flows) if flow.is_output]
        self._by_text = {self._text(each): each for each in solutions}

    def _text(self, solution: Arguments) -> tuple[str, ...]:
        return tuple(term_of(solution[index]).written() for index in self._outputs)

    def __contains__(self, solution: Arguments) -> bool:
        """Equal maps may be written differently, and different closures alike."""
        alike = self._by_text.get(self._text(solution))
        candidates = [alike, *self.solutions] if alike is not None else self.solutions
        return any(not first_difference(solution, each) for each in candidates)


@immutable
class _AllSolutions:
    call: Hashable
    solutions: _SolutionSet
    throws_the_same: bool
    rehearsal: Rehearsal


class Reference:
    """`goals` pairs the goal that `subject` runs, if any, with the same goal in `program`.
    A search sets `is_order_seen`."""

    role = OracleRole.REFERENCE

    def __init__(
        self, subject: Machine, program: Program, goals: dict[ProcedureHead, ProcedureHead]
    ) -> None:
        self.version = OtherVersion(subject, program, goals)
        self.is_order_seen: Callable[[RecordedCall], bool] = lambda call: True
        self._latest: _AllSolutions | None = None

    def answer(self, node: Outcome) -> Answer | None:
        """None for a new procedure, a changed type, or a call that does not end."""
        question = assertion_of(node)
        try:
            if self._is_unordered(node):
                return self._as_set(node, question)
            answer = self._in_order(question)
            return Reply.NO if answer is Reply.YES and self.wrong_initial_value(node) else answer
        except NoCounterpart:
            return None

    def wrong_initial_value(self, node: Outcome) -> WatchedCell | None:
        """For the first call of the run, if it is right only because the reference was lent a
        mutable that it would have begun with another value."""
        if node.call.start.event > 0 or (mutable := self.version.other_initial_value()) is None:
            return None
        question = assertion_of(node)
        with suppress(NoCounterpart):
            if self._in_order(question) is Reply.YES:
                answer = self._in_order(question, lends_mutables=False)
                return None if answer is None or answer is Reply.YES else mutable
        return None

    def _in_order(self, question: Assertion, *, lends_mutables: bool = True) -> Answer | None:
        most = len(question.earlier) + 1
        with self.version.rehearsing(question, most, lends_mutables=lends_mutables) as rehearsal:
            answer = Judge(question, rehearsal, compares_state=lends_mutables).answer()
            if answer is Reply.YES:
                return None if rehearsal.behaviour.is_doubtful else answer
            return None if rehearsal.depends_on_unknown else answer

    def _is_unordered(self, node: Outcome) -> bool:
        return node.call.can_redo and not node.action_count and not self.is_order_seen(node.call)

    def _as_set(self, node: Outcome, question: Assertion) -> Answer | None:
        """The comparison in order says which subterm is wrong."""
        found = self._all_solutions(node, question, 1)
        is_answer = question.kind is Symptom.WRONG_ANSWER
        if not (is_answer and question.atom.arguments in found.solutions):
            found = self._all_solutions(node, question, _SOLUTIONS_SEARCHED)
        right, rehearsal = found.solutions, found.rehearsal
        if rehearsal.has_effects:
            return self._in_order(question)
        has_ended = rehearsal.behaviour.ending in (Ending.FAILED, Ending.THREW)
        if is_answer:
            is_right = question.atom.arguments in right
        elif question.exception is not None:
            is_right = found.throws_the_same
        else:
            given = _SolutionSet([each.arguments for each in question.earlier], question.atom)
            lacks_none = all(each in given for each in right.solutions)
            has_failed = rehearsal.behaviour.ending is Ending.FAILED
            is_right = lacks_none and has_failed and all(each in right for each in given.solutions)
            has_ended |= not lacks_none
        return Reply.YES if is_right else self._in_order(question) if has_ended else None

    def _all_solutions(self, node: Outcome, question: Assertion, ahead: int) -> _AllSolutions:
        """The questions about one call come together, so the last call's are kept."""
        call, found = node.call, self._latest
        most = len(call.legs) + ahead
        is_known = found is not None and found.call == (call.event, len(call.legs))
        if is_known and found and found.rehearsal.behaviour.ending is Ending.ENOUGH:
            is_known = len(found.solutions.solutions) >= most
        if found is None or not is_known:
            with self.version.rehearsing(question, most) as rehearsal:
                solutions = _SolutionSet(rehearsal.right_solutions(), question.atom)
                throws = call.last.port is Port.EXCEPTION and rehearsal.throws(call.last.result)
            found = _AllSolutions((call.event, len(call.legs)), solutions, throws, rehearsal)
        self._latest = found
        return found

    def right_solutions(self, node: Outcome) -> Sequence[Arguments] | None:
        """The arguments of the reference's first solutions of the node's call."""
        question = assertion_of(node)
        most = len(question.earlier) + _SOLUTIONS_AHEAD if node.call.can_redo else 1
        with suppress(NoCounterpart), self.version.rehearsing(question, most) as rehearsal:
            if rehearsal.behaviour.ending in (Ending.ENOUGH, Ending.FAILED):
                right = rehearsal.right_solutions()
                if not self._is_unordered(node):
                    return right
                given = _SolutionSet([each.arguments for each in question.earlier], question.atom)
                return sorted(right, key=lambda solution: solution not in given)
        return None

    def first_misstep(self, node: Outcome) -> Misstep | None:
        """Among the solutions of the node's call, up to the node's own."""
        question = assertion_of(node)
        given = [*question.earlier]
        if question.kind is Symptom.WRONG_ANSWER:
            given.append(question.atom)
        with suppress(NoCounterpart):
            if self._is_unordered(node):
                if question.kind is Symptom.WRONG_ANSWER:
                    return None
                found = self._all_solutions(node, question, _SOLUTIONS_SEARCHED)
                wrong = (i for i, one in enumerate(given) if one.arguments not in found.solutions)
                is_whole = found.rehearsal.behaviour.ending is Ending.FAILED
                return next((Misstep(i, has_missed=False) for i in wrong if is_whole), None)
            with self.version.rehearsing(question, len(given) + _SOLUTIONS_AHEAD) as rehearsal:
                right = rehearsal.right_solutions()
            for index, solution in enumerate(given):
                is_same = (not first_difference(solution.arguments, r) for r in right[index:])
                if not next(is_same, rehearsal.behaviour.ending is Ending.UNKNOWN):
                    return Misstep(index, has_missed=any(is_same))
        return None
