"""The reference oracle: it answers a question by making the same call in a version that works.

Solutions are compared in order, since a commit depends on their order. So an exit is right if it
and all the call's earlier exits are the reference's first solutions.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, Reply, Symptom
from mdd.hunt.marks import Mark, Part
from mdd.hunt.subject import OracleRole
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.views import term_of
from mdd.mercury.oracles.counterparts import Counterparts, NoCounterpart
from mdd.mercury.oracles.differences import WrongPart, first_difference
from mdd.mercury.oracles.experiments import Behaviour, Ending, Stage, event_limit, is_in_c
from mdd.mercury.oracles.io_comparison import Parting, parting_of
from mdd.mercury.oracles.mutables import Mutables
from mdd.mercury.oracles.transfer import Crossing
from mdd.mercury.oracles.written_text import mark_of_character, writes_text
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import Symbol

_SOLUTIONS_AHEAD = 200
_Values = dict[Symbol, TypedValue]


@immutable
class Misstep:
    """The first outcome of a call that is wrong. With `has_missed`, it is one of the reference's
    later solutions, so the fault is the lack of another before it."""

    index: int
    has_missed: bool


class Reference:
    """`goals` pairs the goal that `subject` runs, if any, with the same goal in `program`."""

    role = OracleRole.REFERENCE

    def __init__(
        self, subject: Machine, program: Program, goals: dict[ProcedureHead, ProcedureHead]
    ) -> None:
        self._subject = subject
        self._stage = Stage(program, subject.world, subject.depth_limit)
        machine = self._stage.machine
        ours, theirs = subject.program.main_module.name, program.main_module.name
        there = Counterparts(subject.program, program, {ours: theirs}, goals)
        back = Counterparts(
            program, subject.program, {theirs: ours}, {b: a for a, b in goals.items()}
        )
        self._there = Crossing(subject, machine, there)
        self._back = Crossing(machine, subject, back)
        self._our_mutables, self._their_mutables = Mutables(subject), Mutables(machine)

    def answer(self, node: Outcome) -> Answer | None:
        """None for a new procedure, a changed type, or a call that does not end."""
        question = assertion_of(node)
        try:
            mutables: _Values = {}
            behaviour = self._rehearse(question, len(_earlier(question)) + 1, mutables)
            fault = self._fault_in_actions(question, behaviour)
            answer = fault or self._judge_result(question, behaviour, mutables)
            return None if answer is Reply.YES and behaviour.is_doubtful else answer
        except NoCounterpart:
            return None

    def right_solutions(self, node: Outcome) -> Sequence[Sequence[TypedValue]] | None:
        """The arguments of the reference's first solutions of the node's call."""
        question = assertion_of(node)
        with suppress(NoCounterpart):
            behaviour = self._rehearse(question, len(_earlier(question)) + _SOLUTIONS_AHEAD, {})
            if behaviour.ending in (Ending.ENOUGH, Ending.FAILED):
                return [self._arguments(question.atom, each) for each in behaviour.solutions]
        return None

    def first_misstep(self, node: Outcome) -> Misstep | None:
        """Among the solutions of the node's call, up to the node's own."""
        question = assertion_of(node)
        given = [*_earlier(question)]
        if question.kind is Symptom.WRONG_ANSWER:
            given.append(question.atom)
        with suppress(NoCounterpart):
            behaviour = self._rehearse(question, len(given) + _SOLUTIONS_AHEAD, {})
            right = [self._arguments(question.atom, each) for each in behaviour.solutions]
            for index, solution in enumerate(given):
                is_same = (not first_difference(solution.arguments, r) for r in right[index:])
                if not next(is_same, behaviour.ending is Ending.UNKNOWN):
                    return Misstep(index, has_missed=any(is_same))
        return None

    def _rehearse(self, question: Assertion, most: int, mutables: _Values) -> Behaviour:
        """`mutables` is filled with their values after the call."""
        scripted = (a for a in question.actions if not (writes_text(a) or is_in_c(a)))
        script = list(map(self._action, scripted))
        self._stage.expect_c(question, self._there, self._back)
        before = self._crossed(self._our_mutables.at(question.start))
        return self._stage.rehearse(
            self._there.call(question.atom),
            most,
            event_limit(max(self._subject.event_number, question.end.event if question.end else 0)),
            script,
            before=lambda: self._their_mutables.assign(before),
            after=lambda: mutables.update(self._their_mutables.now()),
        )

    def _action(self, action: Atom) -> Atom:
        arguments = [self._there.value(each) for each in action.arguments]
        return Atom(self._there.counterparts.head(action.head), arguments)

    def _crossed(self, mutables: _Values) -> _Values:
        symbol = self._there.counterparts.symbol
        return {symbol(getter): self._there.value(value) for getter, value in mutables.items()}

    def _arguments(self, atom: Atom, solution: Atom) -> list[TypedValue]:
        """The atom's own, with the outputs of the reference's solution."""
        theirs = solution.arguments[solution.head.captured :]
        arguments = list(atom.arguments)
        for index, argument in enumerate(theirs, atom.head.captured):
            if atom.head.flows[index].is_output:
                arguments[index] = self._back.value(argument)
        return arguments

    def _fault_in_actions(self, question: Assertion, behaviour: Behaviour) -> Answer | None:
        machine = self._stage.machine
        parting = parting_of(self._subject, question.actions, machine, behaviour.actions)
        if parting is None:
            return _blame_exception(question) if behaviour.ending is Ending.DEPARTED else None
        if parting.theirs is None and behaviour.ending is Ending.UNKNOWN:
            return None
        if parting.ours is None:
            return _blame_exception(question)
        return self._mark_in_action(question, behaviour, parting) or Reply.NO

    def _mark_in_action(
        self, question: Assertion, behaviour: Behaviour, parting: Parting
    ) -> Mark | None:
        assert parting.ours is not None
        number, offset = parting.ours.index, parting.ours.offset
        action = question.actions[number]
        if parting.theirs is not None and parting.theirs.offset == offset and writes_text(action):
            right = behaviour.actions[parting.theirs.index]
            with suppress(NoCounterpart):
                if right.head is self._there.counterparts.head(action.head):
                    arguments = [self._back.value(each) for each in right.arguments[:-2]]
                    if difference := first_difference(action.arguments[:-2], arguments):
                        return _mark(difference, Part.ACTION, number)
        return mark_of_character(self._subject, action, number, offset)

    def _judge_result(
        self, question: Assertion, behaviour: Behaviour, mutables: _Values
    ) -> Answer | None:
        earlier, atom = _earlier(question), question.atom
        for ours, theirs in zip(earlier, behaviour.solutions, strict=False):
            if first_difference(ours.arguments, self._arguments(ours, theirs)):
                return Reply.NO
        if behaviour.ending is Ending.UNKNOWN:
            return None
        if (
            len(behaviour.solutions) < len(earlier)
            or behaviour.ending is not _ENDINGS[question.kind]
        ):
            return _blame_exception(question)
        difference, part = None, Part.ATOM
        if question.kind is Symptom.WRONG_ANSWER:
            right = self._arguments(atom, behaviour.solutions[-1])
            difference = first_difference(atom.arguments, right)
        elif question.exception is not None and behaviour.exception is not None:
            thrown = self._thrown(question.exception, behaviour.exception)
            difference, part = first_difference([question.exception], [thrown]), Part.EXCEPTION
        if difference is not None:
            return _mark(difference, part) or Reply.NO
        return Reply.YES if self._leaves_same_mutables(question, mutables) else Reply.NO

    def _thrown(self, ours: TypedValue, theirs: TypedValue) -> TypedValue:
        """A message may name its module, which may go by another name in the reference."""
        thrown = self._back.value(theirs)
        our_name = self._subject.program.main_module.name
        their_name = self._stage.machine.program.main_module.name
        if thrown.type is ours.type and thrown.type.symbol.name == "software_error":
            renamed = thrown.type.layouts[0].build(thrown.value[0].replace(their_name, our_name))
            return ours if renamed == ours.value else thrown
        return thrown

    def _leaves_same_mutables(self, question: Assertion, theirs: _Values) -> bool:
        ours = self._crossed(self._our_mutables.at(question.end))
        both = ours.keys() & theirs.keys()
        return not first_difference([ours[key] for key in both], [theirs[key] for key in both])


_ENDINGS = {
    Symptom.WRONG_ANSWER: Ending.ENOUGH,
    Symptom.MISSING_ANSWER: Ending.FAILED,
    Symptom.EXCEPTION: Ending.THREW,
}


def _earlier(question: Assertion) -> Sequence[Atom]:
    return question.solutions or question.earlier


def _blame_exception(question: Assertion) -> Answer:
    """The call is wrong, and so is any exception that cut it short."""
    return Reply.NO if question.exception is None else Mark(1, part=Part.EXCEPTION)


def _mark(difference: WrongPart, part: Part, action: int = 0) -> Mark | None:
    if difference.found.value is HOLE:
        return None
    argument, *path = difference.path
    is_typed_alike = difference.should_be.type is difference.found.type
    should_be = term_of(difference.should_be) if is_typed_alike else None
    return Mark(argument, path, part=part, action=action, should_be=should_be)
