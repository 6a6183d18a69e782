"""Comparing what a call did with what a reference did: its I/O, its results, and then its cells."""

from __future__ import annotations

from contextlib import suppress

from mdd.hunt.dialogue import Answer, Reply, Symptom
from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.tree.atoms import Assertion
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.views import term_of
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import WrongPart, first_difference
from mdd.mercury.oracles.experiments import Ending
from mdd.mercury.oracles.io_comparison import Parting, parting_of
from mdd.mercury.oracles.rehearsals import Rehearsal
from mdd.mercury.oracles.written_text import mark_of_character, writes_text

_ENDINGS = {
    Symptom.WRONG_ANSWER: Ending.ENOUGH,
    Symptom.MISSING_ANSWER: Ending.FAILED,
    Symptom.EXCEPTION: Ending.THREW,
}


class Judge:
    """Solutions are compared in order."""

    def __init__(self, question: Assertion, rehearsal: Rehearsal, *, compares_state: bool) -> None:
        self._question = question
        self._rehearsal = rehearsal
        self._behaviour = rehearsal.behaviour
        self._version = rehearsal.version
        self._compares_state = compares_state

    def answer(self) -> Answer | None:
        return self._fault_in_actions() or self._judge_result()

    def _fault_in_actions(self) -> Answer | None:
        version, behaviour = self._version, self._behaviour
        actions = self._question.actions
        parting = parting_of(version.subject, actions, version.stage.machine, behaviour.actions)
        if parting is None:
            return self._blame_exception() if behaviour.ending is Ending.DEPARTED else None
        if parting.theirs is None and behaviour.ending is Ending.UNKNOWN:
            return None
        if parting.ours is None:
            return self._blame_exception()
        return self._mark_in_action(parting) or Reply.NO

    def _mark_in_action(self, parting: Parting) -> Mark | None:
        assert parting.ours is not None
        number, offset = parting.ours.index, parting.ours.offset
        action, version = self._question.actions[number], self._version
        if parting.theirs is not None and parting.theirs.offset == offset and writes_text(action):
            right = self._behaviour.actions[parting.theirs.index]
            with suppress(NoCounterpart):
                if right.head is version.there.counterparts.head(action.head):
                    arguments = [version.back.value(each) for each in right.arguments[:-2]]
                    if difference := first_difference(action.arguments[:-2], arguments):
                        return _mark(difference, Part.ACTION, number)
        return mark_of_character(version.subject, action, number, offset)

    def _judge_result(self) -> Answer | None:
        question, rehearsal, behaviour = self._question, self._rehearsal, self._behaviour
        earlier = question.earlier
        for index in range(min(len(earlier), len(behaviour.solutions))):
            if first_difference(earlier[index].arguments, rehearsal.right_solution(index)):
                return Reply.NO
        if behaviour.ending is Ending.UNKNOWN:
            return None
        is_short = len(behaviour.solutions) < len(earlier)
        if is_short or behaviour.ending is not _ENDINGS[question.kind]:
            return self._blame_exception()
        difference, part = None, Part.ATOM
        if question.kind is Symptom.WRONG_ANSWER:
            right = rehearsal.right_solution(len(earlier))
            difference = first_difference(question.atom.arguments, right)
        elif question.exception and (thrown := rehearsal.right_exception(question.exception)):
            difference, part = first_difference([question.exception], [thrown]), Part.EXCEPTION
        if difference is not None:
            return _mark(difference, part) or Reply.NO
        return self._judge_state() if self._compares_state else Reply.YES

    def _judge_state(self) -> Answer:
        """A cell that should have been written, and was not, has no subterm to mark."""
        if (wrong := self._rehearsal.first_wrong_cell()) is None:
            return Reply.YES
        uses, difference = self._question.state.uses, wrong.difference
        rows = [n for n, use in enumerate(uses, 1) if use.cell is wrong.cell and use.after]
        if not rows:
            return Reply.NO
        in_row = WrongPart([rows[-1], *difference.path[1:]], difference.found, difference.should_be)
        return _mark(in_row, Part.AFTER) or Reply.NO

    def _blame_exception(self) -> Answer:
        """The call is wrong, and so is any exception that cut it short."""
        return Reply.NO if self._question.exception is None else Mark(1, part=Part.EXCEPTION)


def _mark(difference: WrongPart, part: Part, action: int = 0) -> Mark | None:
    if difference.found.value is HOLE:
        return None
    argument, *path = difference.path
    is_typed_alike = difference.should_be.type is difference.found.type
    should_be = term_of(difference.should_be) if is_typed_alike else None
    return Mark(argument, path, part=part, action=action, should_be=should_be)
