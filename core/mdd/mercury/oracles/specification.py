"""The specification oracle: a module of semidet checks, each named after a procedure.

    :- pred sort_ensures(list(int)::in, list(int)::in) is semidet.
    sort_ensures(_, Sorted) :- is_ascending(Sorted).

A check takes its procedure's arguments, a function's result last, and never the I/O state.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, HuntError, Reply, Symptom
from mdd.hunt.subject import OracleRole
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.spelling import spell_type
from mdd.mercury.oracles.counterparts import Counterparts, NoCounterpart
from mdd.mercury.oracles.experiments import Ending, Stage, event_limit
from mdd.mercury.oracles.sources import checked_program
from mdd.mercury.oracles.transfer import Call, Crossing, type_arguments_for
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import IO_STATE, Kind


class CheckKind(Enum):
    """The ending of a check's name."""

    REQUIRES = "_requires"
    """Over the inputs alone. If it fails, the call is inadmissible."""
    ENSURES = "_ensures"
    """If it fails, the result is wrong. If not, the result may still be."""
    HOLDS = "_holds"
    """It succeeds for just the results that are right."""


@immutable
class _Check:
    procedure: str
    claim: CheckKind
    head: ProcedureHead


class Specification:
    """`warn` is told of each check that cannot be used. The search goes on without it."""

    role = OracleRole.SPECIFICATION

    def __init__(self, subject: Machine, program: Program, warn: Callable[[str], None]) -> None:
        self._subject = subject
        self._warn = warn
        self._stage = Stage(program, subject.world, subject.depth_limit)
        self._stage.machine.guest_of = subject
        counterparts = Counterparts(subject.program, program, {}, {})
        self._crossing = Crossing(subject, self._stage.machine, counterparts)
        names = {p.symbol.name for m in subject.program.user_modules for p in m.predicates}
        checks = (self._check_of(each, names) for each in program.main_module.predicates)
        self.checks = list(filter(None, checks))

    def answer(self, node: Outcome) -> Answer | None:
        question = assertion_of(node)
        atom = question.atom
        self._stage.expect_c(question, self._crossing)
        if self._passes(atom, CheckKind.REQUIRES) is False:
            return Reply.INADMISSIBLE
        if question.kind is Symptom.WRONG_ANSWER:
            holds = self._passes(atom, CheckKind.HOLDS)
            if holds is False or self._passes(atom, CheckKind.ENSURES) is False:
                return Reply.NO
            return Reply.YES if holds and not question.actions else None
        is_test = all(flow is Flow.IN for flow in atom.head.flows)
        holds = self._passes(atom, CheckKind.HOLDS) if is_test else None
        if holds is None or question.solutions or question.exception is not None:
            return None
        return Reply.NO if holds else Reply.YES

    def _check_of(self, predicate: Predicate, names: set[str]) -> _Check | None:
        name = predicate.symbol.name
        claim = next((each for each in CheckKind if name.endswith(each.value)), None)
        if claim is None:
            return None
        heads = self._stage.machine.program.heads(predicate)
        head = next((each for each in heads if {*each.flows} <= {Flow.IN}), None)
        procedure = name.removesuffix(claim.value)
        if procedure not in names:
            self._refuse(predicate, f"the program has no procedure named {procedure}")
        elif head is None or predicate.kind is not Kind.PREDICATE:
            self._refuse(predicate, "a check is a predicate whose arguments are all inputs")
        else:
            return _Check(procedure, claim, head)
        return None

    def _passes(self, atom: Atom, claim: CheckKind) -> bool | None:
        """None if no check can tell. Procedures of one name are told apart by their types."""
        checks = [c for c in self.checks if (c.procedure, c.claim) == (atom.name, claim)]
        arguments = [
            argument
            for number, argument in enumerate(atom.arguments, 1)
            if argument.type.symbol != IO_STATE.symbol
            and (atom.is_input(number) or claim is not CheckKind.REQUIRES)
        ]
        for check in checks:
            if call := self._call(check, arguments):
                return self._run(check, call)
        for check in checks:
            types = ", ".join(spell_type(each.type) for each in arguments)
            self._refuse(check.head.predicate, f"it cannot take arguments of the types ({types})")
        return None

    def _call(self, check: _Check, arguments: Sequence[TypedValue]) -> Call | None:
        routine = self._stage.machine.routine(check.head)
        if len(arguments) != len(check.head.flows):
            return None
        try:
            crossed = [self._crossing.value(each) for each in arguments]
            types = type_arguments_for(routine, [each.type for each in crossed])
        except NoCounterpart:
            return None
        return Call(routine, (*types, *(each.value for each in crossed)))

    def _run(self, check: _Check, call: Call) -> bool | None:
        ending = self._stage.rehearse(call, 1, event_limit(self._subject.event_number)).ending
        if ending in (Ending.ENOUGH, Ending.FAILED):
            return ending is Ending.ENOUGH
        why = "it throws an exception" if ending is Ending.THREW else "it does not finish"
        self._refuse(check.head.predicate, why)
        return None

    def _refuse(self, check: Predicate, why: str) -> None:
        self._warn(f"{check.span}: the check {check.symbol.name} is passed over: {why}.")


def load_specification(subject: Machine, path: str, warn: Callable[[str], None]) -> Specification:
    """The module may import the program's own, which it sees as they were when the run began."""
    program = checked_program(subject.program.finder.for_importer(path), "specification")
    specification = Specification(subject, program, warn)
    if not specification.checks:
        endings = ", ".join(f"NAME{claim.value}" for claim in CheckKind)
        raise HuntError(f"The specification {path} has no checks. Their names are {endings}.")
    return specification
