"""One model of a test against its contract, in the steps that the solver's questions share."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.faults import FaultKind
from mdd.java.front import operators
from mdd.java.symbolic.executor import Executor, unknown
from mdd.java.symbolic.limits import STEPS_PER_MODEL, Limits, TooLong
from mdd.java.symbolic.state import NULL
from mdd.java.terms import Value
from mdd.java.testing.bench import Bench
from mdd.java.testing.data import ArrayValue, Datum, element_of, is_for_the_solver
from mdd.java.testing.inputs import TestCase
from mdd.java.testing.installation import Installation
from mdd.java.types import ClassType, Primitive, Type, is_scalar
from mdd.maxcsp.budget import OutOfTime

_UNROLLING_OF_CONTRACTS = 16
_OUTPUTS_TRIED_FIRST = 15


class Trial:
    def __init__(self, executor: Executor, test: TestCase) -> None:
        self._subject = test.layout.subject
        self._method = self._subject.method
        self._executor = executor
        self._test = test
        self._expected = [
            ir.Clause(condition, each.span)
            for each in test.expected
            for condition in _equalities(each.output, each.value, each.span)
        ]
        self.installation = Installation(executor, test)
        executor.enter(self._method, self.installation.arguments)
        self._applicable: list[Value] = [True] * len(self._method.cases)

    def admits(self) -> Value:
        """Whether the inputs meet the precondition and the invariants."""
        self._applicable = self._executor.applicable_cases(self._method)
        verdict = terms.any_of(self._applicable or [True])
        for address, type in self.installation.objects.items():
            verdict = terms.all_of([verdict, *self._invariants(address, type).values()])
        return verdict

    def run(self) -> None:
        """Execute the body on inputs that are admitted, and record any fault."""
        executor = self._executor
        if len(self._applicable) > 1:
            self._applicable = executor.applicable_cases(self._method)
        assert self._method.body is not None
        executor.execute(self._method.body)
        if executor.state.guard is not False:
            for clause, is_kept in self._promises().items():
                executor.fail(terms.negation(is_kept), FaultKind.POSTCONDITION, clause.span)
            executor.fail(self._test.thrown is not None, FaultKind.POSTCONDITION, self._method.span)
        self._excuse_exceptions()

    def _excuse_exceptions(self) -> None:
        """An exception that is allowed ends the execution, so what follows it is no fault."""
        has_ended: Value = False
        faults, self._executor.faults = self._executor.faults, []
        for fault in faults:
            is_allowed = self._allows(fault.exception) if fault.exception else False
            has_ended = terms.either(has_ended, terms.both(is_allowed, fault.condition))
            condition = terms.both(terms.negation(has_ended), fault.condition)
            self._executor.faults.append(dataclasses.replace(fault, condition=condition))

    def _allows(self, exception: Type) -> Value:
        def is_among(types: Sequence[Type]) -> bool:
            return any(self._subject.linker.members.is_subtype(exception, each) for each in types)

        if self._test.thrown or self._test.expected:
            return is_among([self._test.thrown] if self._test.thrown else [])
        if not self._method.cases:
            return is_among(self._method.declared_exceptions)
        cases = list(zip(self._method.cases, self._applicable, strict=True))
        forbidding = [applies for case, applies in cases if not is_among(case.allowed_exceptions)]
        return len(forbidding) < len(cases) and terms.negation(terms.any_of(forbidding))

    def succeeds(self) -> Value:
        """After `run`, whether all went well and within the unrolling."""
        executor = self._executor
        troubles = [*(fault.condition for fault in executor.faults), *executor.cuts]
        return terms.all_of([terms.negation(terms.any_of(troubles)), *executor.assumptions])

    def could_succeed(self, magnitude: int | None = None) -> Value:
        """Instead of `run`, whether any outputs, up to a magnitude, would meet the contract."""
        executor = self._executor
        if self._has_reference_outputs() or self._may_throw():
            return True
        self._applicable = executor.applicable_cases(self._method)
        outputs = [*self._method.locals.values(), ir.Local(self._method.result_type, ir.RESULT)]
        state = executor.state
        state.locals |= {
            out.slot: unknown(out.type, magnitude) for out in outputs if is_scalar(out.type)
        }
        is_procedure = self._method.changes_memory or self._method.result_type is Primitive.VOID
        for cell in self.installation.cells:
            if is_procedure or isinstance(cell.key, ir.Field):
                state.writable(cell.address).cells[cell.key] = unknown(cell.type, magnitude)
        is_met = terms.all_of(self._promises().values())
        return terms.any_of([is_met, *executor.cuts])

    def _may_throw(self) -> bool:
        return any(case.allowed_exceptions for case in self._method.cases) and not self._expected

    def _has_reference_outputs(self) -> bool:
        method = self._method
        bodies = [callee.body for callee in self._subject.methods if callee.body]
        stores = any(
            isinstance(node, ir.Assign)
            and not isinstance(node.target, ir.Local)
            and not is_scalar(node.type)
            for node in ir.descendants(*bodies)
        )
        return stores or any(
            isinstance(node, ir.Local)
            and not is_scalar(node.type)
            and node not in method.parameters
            and node.slot != ir.THIS
            for node in ir.descendants(*method.cases, *self._expected)
        )

    def _promises(self) -> dict[ir.Clause, Value]:
        executor = self._executor
        promises = executor.promises(self._method, self._applicable)
        promises |= {clause: executor.holds(clause.condition) for clause in self._expected}
        if ir.THIS in executor.state.locals:
            promises |= self._invariants(executor.state.locals[ir.THIS], self._method.owner)
            promises |= {
                each: executor.holds(each.condition) for each in self._subject.non_null_fields
            }
        return promises

    def _invariants(self, address: Value, type: ClassType) -> dict[ir.Clause, Value]:
        executor = self._executor
        outer, executor.state.locals = executor.state.locals, {ir.THIS: address}
        verdicts = {c: executor.holds(c.condition) for c in self._subject.invariants_of(type)}
        executor.state.locals = outer
        return verdicts


def _equalities(output: ir.Expression, datum: Datum, span: Span) -> Iterator[ir.Expression]:
    if not isinstance(datum, ArrayValue):
        value = ir.Constant(output.type, datum if isinstance(datum, int) else NULL)
        yield operators.binary("==", output, value, span)
        return
    yield from _equalities(ir.Length(Primitive.INT, output, span), datum.length, span)
    for index, element in enumerate(datum.elements):
        selected = ir.Element(element_of(output.type), output, operators.integer(index), span)
        yield from _equalities(selected, element, span)


def can_be_met(bench: Bench, test: TestCase) -> bool:
    """Whether any outputs would do for these inputs. In doubt, they are taken to exist."""
    subject = test.layout.subject
    values = (*test.inputs.values(), *(each.value for each in test.expected))
    types = (*test.types.values(), *(each.output.type for each in test.expected))
    is_plain = all(map(is_for_the_solver, values)) and all(map(subject.is_modelled, types))
    is_covered = test.model_refusal is None or (
        subject.is_contract_modelled and is_plain and not subject.fields
    )
    if not is_covered or not (subject.method.cases or test.layout.spread):
        return True
    budget = bench.budget.portion(1, bench.effort / 4)
    unrolling = max(_UNROLLING_OF_CONTRACTS, test.longest_array)
    try:
        for magnitude in (_OUTPUTS_TRIED_FIRST, None):
            executor = Executor(Limits(STEPS_PER_MODEL, unrolling), budget)
            condition = Trial(executor, test).could_succeed(magnitude)
            if bench.solver.solve(condition, budget) is not None:
                return True
        return False
    except (TooLong, OutOfTime):
        bench.budget.check()
        return True
