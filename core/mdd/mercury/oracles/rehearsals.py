"""Making one of the program's calls in another version of it, with the same state and input."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.engine.runtime.cells import Cell, Cells, WatchedCell, watched
from mdd.mercury.engine.runtime.closures import closure_call
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.oracles.copied_state import CopiedState, WrongCell
from mdd.mercury.oracles.counterparts import Counterparts, NoCounterpart
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.experiments import Behaviour, Ending, Stage, event_limit, is_in_c
from mdd.mercury.oracles.transfer import Call, Crossing
from mdd.mercury.oracles.written_text import writes_text
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.program import Program


class OtherVersion:
    def __init__(
        self, subject: Machine, program: Program, goals: dict[ProcedureHead, ProcedureHead]
    ) -> None:
        self.subject = subject
        self.stage = Stage(program, subject.world, subject.depth_limit)
        machine = self.stage.machine
        machine.guest_of = subject
        ours, theirs = subject.program.main_module.name, program.main_module.name
        there = Counterparts(subject.program, program, {ours: theirs}, goals)
        back = Counterparts(
            program, subject.program, {theirs: ours}, {b: a for a, b in goals.items()}
        )
        self.there = Crossing(subject, machine, there)
        self.back = Crossing(machine, subject, back)

    def other_initial_value(self) -> WatchedCell | None:
        """A mutable of the program's that has another value in this version before `main`."""
        cells = self.subject.state(Cells)
        for ours in map(watched, cells.mutables.values()):
            with suppress(NoCounterpart):
                theirs = self.stage.initial_mutables.get(self.there.counterparts.module(ours.name))
                given = ours.contents_at(cells.initialised_at)
                is_plain = not any(cells.within([given]))
                if (
                    theirs
                    and is_plain
                    and first_difference([given], [self.back.value(theirs.contents())])
                ):
                    return ours
        return None

    @contextmanager
    def rehearsing(
        self,
        question: Assertion,
        most: int,
        *,
        lends_mutables: bool = True,
        events: int | None = None,
    ) -> Iterator[Rehearsal]:
        """Within this, the stage is as the call left it. Raises `NoCounterpart`."""
        state = question.state
        own = (
            self._own_mutables(is_first=state.start.event == 0)
            if lends_mutables
            else self.stage.initial_mutables
        )
        copied = CopiedState(self.there, self.back, state, own)
        scripted = (a for a in question.actions if not (writes_text(a) or is_in_c(a)))
        script = list(map(self._action, scripted))
        self.stage.expect_c(question, self.there, self.back)
        events = events or event_limit(max(self.subject.event_number, state.end.event))
        call = self.there.call(question.atom)
        behaviour = self.stage.rehearse(call, most, events, script, copied.before_redo)
        with self.stage.trial():
            self.stage.go_on_from(behaviour)
            yield Rehearsal(self, question, behaviour, copied)

    def _own_mutables(self, *, is_first: bool) -> dict[str, Cell]:
        """Of one that the program lacks, the value is known only while it cannot have changed."""
        ours, cells = self.subject.state(Cells).mutables, self.stage.machine.state(Cells)
        return {
            name: cell
            for name, cell in self.stage.initial_mutables.items()
            if self.back.counterparts.module(name) not in ours
            and (is_first or cells.is_constant(cell))
        }

    def _action(self, action: Atom) -> Atom:
        arguments = [self.there.value(each) for each in action.arguments]
        return Atom(self.there.counterparts.head(action.head), arguments)


class Rehearsal:
    """What the other version did, in the program's own values."""

    def __init__(
        self, version: OtherVersion, question: Assertion, behaviour: Behaviour, state: CopiedState
    ) -> None:
        self.version = version
        self.behaviour = behaviour
        self.has_effects = bool(behaviour.actions) or behaviour.is_doubtful or state.is_written
        self.depends_on_unknown = state.depends_on_unknown
        self._question = question
        self._state = state

    def right_solution(self, index: int) -> list[TypedValue]:
        """The arguments of our own solution at that place, with the other version's outputs."""
        question, solution = self._question, self.behaviour.solutions[index]
        atom = question.earlier[index] if index < len(question.earlier) else question.atom
        arguments = list(atom.arguments)
        for at, theirs in enumerate(
            solution.arguments[solution.head.captured :], atom.head.captured
        ):
            if atom.head.flows[at].is_output:
                arguments[at] = self._state.right_value(arguments[at], theirs)
        return arguments

    def right_solutions(self) -> Sequence[Sequence[TypedValue]]:
        return [*map(self.right_solution, range(len(self.behaviour.solutions)))]

    def right_exception(self, ours: TypedValue) -> TypedValue | None:
        """A message may name its module, which may go by another name in the other version."""
        if self.behaviour.exception is None:
            return None
        thrown = self._state.right_value(ours, self.behaviour.exception)
        if thrown.type is ours.type and thrown.type.symbol.name == "software_error":
            machines = self.version.stage.machine, self.version.subject
            names = [machine.program.main_module.name for machine in machines]
            message, our_message = (decompose(each).arguments[0].value for each in (thrown, ours))
            return ours if message.replace(*names) == our_message else thrown
        return thrown

    def throws(self, ours: TypedValue) -> bool:
        thrown = self.right_exception(ours)
        return thrown is not None and not first_difference([ours], [thrown])

    def first_wrong_cell(self) -> WrongCell | None:
        return self._state.first_wrong_cell(self._forced)

    def _forced(self, delayed: TypedValue) -> TypedValue:
        stage, (closure,) = self.version.stage, decompose(delayed).arguments
        limit = event_limit(self.version.subject.event_number)
        behaviour = stage.rehearse(Call(*closure_call(closure.value)), 1, limit)
        if behaviour.ending is not Ending.ENOUGH:
            raise NoCounterpart
        stage.go_on_from(behaviour)
        evaluated = next(each for each in delayed.type.constructors if each.name == "value")
        value = behaviour.solutions[0].arguments[-1].value
        return TypedValue(delayed.type.build(evaluated, value), delayed.type)
