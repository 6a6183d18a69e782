"""One execution of a subject against its contract, in steps that runs and models both take."""

from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.running.executor import Executor, unknown
from mdd.java.running.limits import FaultKind
from mdd.java.terms import Value
from mdd.java.testing.inputs import Inputs, Installation, Layout, lengths, scalars


@dataclass(frozen=True, eq=False)
class TestCase:
    inputs: Inputs
    expected: tuple[ir.Clause, ...] = ()
    """Outputs that the test asks for, beyond the contract."""

    @property
    def longest_array(self) -> int:
        return max((terms.highest(n) for d in self.inputs.values() for n in lengths(d)), default=0)

    @property
    def magnitudes(self) -> list[int]:
        return [abs(terms.known(value)) for d in self.inputs.values() for value in scalars(d)]

    @property
    def scalar_magnitudes(self) -> list[int]:
        """Those of the inputs that are not in arrays."""
        return [abs(datum) for datum in self.inputs.values() if isinstance(datum, int)]

    @property
    def size(self) -> int:
        return sum(1 + magnitude.bit_length() for magnitude in self.magnitudes)


class Trial:
    def __init__(self, layout: Layout, executor: Executor, test: TestCase) -> None:
        self._subject = layout.subject
        self._method = layout.subject.method
        self._executor = executor
        self._test = test
        self.installation = Installation(layout, executor, test.inputs)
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
        cases = zip(self._method.cases, self._applicable, strict=True)
        forbidding = [applies for case, applies in cases if not case.allows_exceptions]
        if self._method.cases or self._method.has_exceptional_cases:
            executor.may_throw = terms.negation(terms.any_of(forbidding))
        assert self._method.body is not None
        executor.execute(self._method.body)
        if executor.state.guard is not False:
            for clause, is_kept in self._promises().items():
                message = (
                    "fails the test" if clause in self._test.expected else "breaks the contract"
                )
                executor.fail(
                    terms.negation(is_kept), FaultKind.POSTCONDITION, message, clause.span
                )

    def succeeds(self) -> Value:
        """After `run`, whether all went well and within the unrolling."""
        executor = self._executor
        troubles = [*(fault.condition for fault in executor.faults), *executor.cuts]
        return terms.all_of([terms.negation(terms.any_of(troubles)), *executor.assumptions])

    def could_succeed(self, magnitude: int | None = None) -> Value:
        """Instead of `run`, whether any outputs, up to a magnitude, would meet the contract."""
        executor = self._executor
        if self._has_reference_outputs():
            return True
        self._applicable = executor.applicable_cases(self._method)
        outputs = [*self._method.locals.values(), ir.Local(self._method.result_type, ir.RESULT)]
        state = executor.state
        state.locals |= {
            out.slot: unknown(out.type, magnitude) for out in outputs if ir.is_scalar(out.type)
        }
        is_procedure = self._method.changes_memory or self._method.result_type is ir.Primitive.VOID
        for cell in self.installation.cells:
            if is_procedure or isinstance(cell.key, ir.Field):
                state.writable(cell.address).cells[cell.key] = unknown(cell.type, magnitude)
        is_met = terms.all_of(self._promises().values())
        return terms.any_of([is_met, *executor.cuts])

    def _has_reference_outputs(self) -> bool:
        method = self._method
        bodies = [callee.body for callee in self._subject.methods if callee.body]
        stores = any(
            isinstance(node, ir.Assign)
            and not isinstance(node.target, ir.Local)
            and not ir.is_scalar(node.type)
            for node in ir.descendants(*bodies)
        )
        return stores or any(
            isinstance(node, ir.Local)
            and not ir.is_scalar(node.type)
            and node not in method.parameters
            and node.slot != ir.THIS
            for node in ir.descendants(*method.cases, *self._test.expected)
        )

    def _promises(self) -> dict[ir.Clause, Value]:
        executor = self._executor
        promises = executor.promises(self._method, self._applicable)
        promises |= {clause: executor.holds(clause.condition) for clause in self._test.expected}
        if ir.THIS in executor.state.locals:
            promises |= self._invariants(executor.state.locals[ir.THIS], self._method.owner)
        return promises

    def _invariants(self, address: Value, type: ir.ClassType) -> dict[ir.Clause, Value]:
        executor = self._executor
        outer, executor.state.locals = executor.state.locals, {ir.THIS: address}
        verdicts = {c: executor.holds(c.condition) for c in self._subject.invariants_of(type)}
        executor.state.locals = outer
        return verdicts
