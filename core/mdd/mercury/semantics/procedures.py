"""From typed predicates to checked procedures: modes, switches, determinism and finishing."""

from __future__ import annotations

from collections.abc import Callable

from mdd.base.cpython.headroom import headroom
from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.semantics import moded
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import ModeDeclaration, Predicate
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.determinism.inference import DeterminismChecker
from mdd.mercury.semantics.errors import CheckError
from mdd.mercury.semantics.finishing.paths import assign_paths
from mdd.mercury.semantics.finishing.simplification import Simplifier
from mdd.mercury.semantics.insts import IN, IO_MODES, OUT
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.bodies import is_for_mode
from mdd.mercury.semantics.modes.table import ModeTable
from mdd.mercury.semantics.typed import TypedPredicate
from mdd.mercury.semantics.types import IO_STATE


@immutable
class _Outcome:
    """There is no procedure if there are errors, whether these or those of earlier passes."""

    procedure: Procedure | None
    errors: list[Diagnostic]


class ModeChecker:
    def __init__(
        self, program: DeclaredProgram, typed: Callable[[Predicate], TypedPredicate]
    ) -> None:
        self._program = program
        self._modes = ModeTable(typed, program.type_definition, program.inst_definition)
        self._determinism = DeterminismChecker(self._modes)
        self._outcomes: dict[ProcedureHead, _Outcome] = {}

    @headroom()
    def heads(self, predicate: Predicate) -> list[ProcedureHead]:
        """The declared modes, or else those that calls have needed so far."""
        modes = self._modes
        self._infer_modes_that_types_need(predicate)
        signatures = modes.declared_modes(predicate) or modes.inferred_modes(predicate)
        for signature in signatures:
            self._determinism.determinism(signature.head)
        return [signature.head for signature in signatures]

    def procedure(self, head: ProcedureHead) -> Procedure:
        outcome = self._outcomes.get(head) or self._outcome(head)
        if outcome.procedure is None:
            raise CheckError(outcome.errors or self._earlier_errors(head.predicate))
        return outcome.procedure

    @headroom()
    def check(self, predicate: Predicate) -> None:
        """A mode that is inferred is checked with the procedure that first calls it."""
        signatures = self._modes.declared_modes(predicate)
        errors = self._infer_modes_that_types_need(predicate)
        for signature in signatures:
            if signature.head.mode_number not in predicate.c_procedures:
                errors += self._outcome(signature.head).errors
        for clause in self._modes.source(predicate).clauses:
            if clause.modes and not any(is_for_mode(self._modes, clause, s) for s in signatures):
                message = messages.clause_for_no_mode(predicate)
                errors.append(Diagnostic(clause.clause.head_span, "mode-error", message))
        for error in errors:
            self._program.report(error)

    @headroom()
    def moded_bodies(self, predicate: Predicate) -> list[moded.Procedure]:
        """Each mode's clauses in their order of execution, but for the clauses with errors."""
        return [self._modes.body(head).procedure for head in self.heads(predicate)]

    def goal_procedure(self, source: TypedPredicate, inputs: int) -> Procedure:
        """The first `inputs` head variables are inputs, and the rest outputs or the I/O state."""
        rest = source.head[inputs:]
        does_io = [variable.type for variable in rest[-2:]] == [IO_STATE, IO_STATE]
        io_modes = IO_MODES if does_io else ()
        modes = (IN,) * inputs + (OUT,) * (len(rest) - len(io_modes)) + io_modes
        head = self._modes.supply(source, ModeDeclaration(modes, None, source.predicate.span))
        if does_io:
            self._determinism.commit_to_first_solution(head)
        return self.procedure(head)

    def twin_procedure(self, head: ProcedureHead, twin: Predicate) -> Procedure:
        """The same mode of a copy of the head's predicate, which has other clauses."""
        signature, declared = self._modes.signature(head), self._modes.declared_modes(twin)
        assert signature is not None
        found = (
            declared[head.mode_number]
            if declared
            else self._modes.infer_mode(twin, signature.transitions)
        )
        if isinstance(found, Diagnostic):
            raise CheckError([found])
        procedure = self.procedure(found.head)
        if (found.head.flows, found.head.determinism) != (head.flows, head.determinism):
            raise CheckError([])
        return procedure

    def _infer_modes_that_types_need(self, predicate: Predicate) -> list[Diagnostic]:
        """No clause calls the equality or comparison of a type, so its mode is asked for here."""
        if self._modes.declared_modes(predicate):
            return []
        types = [each for module in self._program.user_modules for each in module.types]
        if any(definition.equality is predicate for definition in types):
            modes = [IN, IN]
        elif any(definition.comparison is predicate for definition in types):
            modes = [OUT, IN, IN]
        else:
            return []
        found = self._modes.infer_mode(predicate, self._modes.insts.transitions(modes, {}))
        return [found] if isinstance(found, Diagnostic) else list(self._outcome(found.head).errors)

    def _earlier_errors(self, predicate: Predicate) -> list[Diagnostic]:
        reported = self._program.diagnostics()
        spans = [clause.span for clause in predicate.clauses]
        return [d for d in reported if any(span.encloses(d.span) for span in spans)] or reported

    @headroom()
    def _outcome(self, head: ProcedureHead) -> _Outcome:
        if head not in self._outcomes:
            self._outcomes[head] = _Outcome(None, [])
            body = self._modes.body(head)
            self._determinism.determinism(head)
            predicate = head.predicate
            if (
                body.errors
                or predicate.has_lost_clauses
                or self._modes.source(predicate).has_errors
            ):
                self._outcomes[head] = _Outcome(None, body.errors)
            else:
                self._finish(body.procedure)
        return self._outcomes[head]

    def _finish(self, source: moded.Procedure) -> _Outcome:
        head = source.head
        body = self._determinism.check(source)
        errors = list(body.errors)
        for lifted in body.lambdas:
            errors += self._finish(lifted).errors
        for callee in body.inferred_callees:
            errors += self._outcome(callee).errors
        procedure = None
        if not errors:
            goal = Simplifier().simplify(body.goal)
            assign_paths(goal, self._modes.shapes)
            signature = head.predicate.signature
            types = signature.parameters if signature else ()
            procedure = Procedure(
                head, source.parameters, types, source.type_results, goal, source.clauses
            )
        outcome = self._outcomes[head] = _Outcome(procedure, errors)
        return outcome
