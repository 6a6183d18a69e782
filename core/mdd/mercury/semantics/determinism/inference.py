"""The determinism of whole procedures: checked if it is declared, and inferred if it is not."""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.semantics import checked, moded
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Tabling
from mdd.mercury.semantics.determinism import categories, messages
from mdd.mercury.semantics.determinism.analysis import Demand, DeterminismAnalyser, Findings
from mdd.mercury.semantics.determinism.categories import Solutions, is_committed_choice, is_within
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.modes.table import ModeTable
from mdd.mercury.semantics.switches.detection import detect_switches
from mdd.mercury.semantics.types import Type


@immutable
class DeterminedBody:
    goal: checked.Goal
    lambdas: list[moded.Procedure]
    inferred_callees: list[ProcedureHead]
    errors: list[Diagnostic]


def _can_be_tabled(tabling: Tabling, determinism: Determinism) -> bool:
    if tabling is Tabling.MINIMAL_MODEL and is_committed_choice(determinism):
        return False
    return determinism.can_succeed


class DeterminismChecker:
    def __init__(self, modes: ModeTable) -> None:
        self._modes = modes
        self._begun: set[ProcedureHead] = set()
        self._unsettled: list[ProcedureHead] = []
        self._committed: set[ProcedureHead] = set()

    def check(self, procedure: moded.Procedure) -> DeterminedBody:
        head = procedure.head
        declared = self.determinism(head)
        goal, findings = self._analyse(procedure)
        errors = findings.errors + findings.misplaced
        if not errors and not is_within(goal.determinism, declared):
            errors.append(messages.wrong_declaration(head, procedure.span, goal, findings.causes))
        tabling = head.predicate.tabling
        if tabling is not None and not _can_be_tabled(tabling, declared):
            errors.append(messages.cannot_be_tabled(tabling, declared, procedure.span))
        inferred = [
            callee
            for callee in findings.callees
            if not self._modes.declared_modes(callee.predicate)
        ]
        return DeterminedBody(goal, list(findings.lambdas), inferred, errors)

    def determinism(self, head: ProcedureHead) -> Determinism:
        """While a group of procedures is being inferred, this is the best guess so far."""
        signature = self._modes.signature(head)
        if signature is None or signature.declared_determinism or head in self._begun:
            return head.determinism
        self._begun.add(head)
        is_outermost = not self._unsettled
        self._unsettled.append(head)
        self._improve(head)
        if is_outermost:
            while sum(self._improve(each) for each in self._unsettled):
                pass
            self._unsettled.clear()
        return head.determinism

    def backtracking_twin(self, head: ProcedureHead) -> ProcedureHead | None:
        signature = self._modes.signature(head)
        wanted = categories.category(head.determinism.can_fail, Solutions.MANY)
        written = signature.written if signature else None
        for other in self._modes.declared_modes(head.predicate):
            if other.declared_determinism is wanted and other.written == written:
                return other.head
        return None

    def is_noncanonical(self, type_: Type) -> bool:
        return self._modes.shapes.is_noncanonical(type_)

    def _analyse(self, procedure: moded.Procedure) -> tuple[checked.Goal, Findings]:
        head = procedure.head
        outputs = {p for p, f in zip(procedure.parameters, head.flows, strict=True) if f.is_output}
        wants_first = is_committed_choice(head.determinism) or head in self._committed
        analyser = DeterminismAnalyser(self, procedure.parameters)
        demand = Demand.FIRST if wants_first else Demand.ALL
        return analyser.goal(detect_switches(procedure), outputs, demand), analyser.findings

    def commit_to_first_solution(self, head: ProcedureHead) -> None:
        """Says of a procedure whose determinism is to be inferred that one solution will do."""
        self._committed.add(head)

    def _improve(self, head: ProcedureHead) -> bool:
        body = self._modes.body(head)
        if body.errors or self._modes.source(head.predicate).has_errors:
            inferred = Determinism.DET
        else:
            goal, findings = self._analyse(body.procedure)
            inferred = goal.determinism
            if findings.misplaced:
                self._committed.add(head)
        previous = head.determinism
        head.determinism = categories.of_alternatives([previous, inferred])
        if head in self._committed:
            head.determinism = categories.at_most(head.determinism, Solutions.FIRST_OF_MANY)
        return head.determinism is not previous
