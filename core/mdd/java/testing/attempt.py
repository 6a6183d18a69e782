"""One run of a test: builds its inputs, calls the method, and judges what comes of it."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.refusals import Refusal, unsupported
from mdd.java.running.contracts import ContractCall
from mdd.java.running.machine import DEEPEST_RECURSION, Machine, UnmetPrecondition
from mdd.java.running.natives import Mismatch
from mdd.java.running.objects import (
    CATCHABLE,
    Broken,
    Exhausted,
    Inadmissible,
    Raised,
    Thrown,
    Unknown,
)
from mdd.java.running.showing import is_alike, shown
from mdd.java.running.writer import variable
from mdd.java.testing import data
from mdd.java.testing.building import Builder
from mdd.java.testing.frames import FrameCheck
from mdd.java.testing.inputs import TestCase
from mdd.java.types import ClassType, Primitive
from mdd.maxcsp.budget import Budget

UNASSIGNED = "a variable is read before it has a value"
_ABORTED = ClassType("TestAbortedException")
_FAILED_ASSERTION = ClassType("AssertionFailedError")
_STEPS_TO_SHOW = 200_000


class RunOutcome(Enum):
    INADMISSIBLE = auto()
    PASSED = auto()
    FAILED = auto()
    UNFINISHED = auto()


class Attempt:
    """Making one runs it. Raises `Refusal` if the run reaches something that is not understood.

    What went wrong is worked out only on request, which must come before the machine's next run.
    """

    def __init__(self, machine: Machine, test: TestCase, steps: int, budget: Budget) -> None:
        self._machine = machine
        self._test = test
        self._subject = test.layout.subject
        self._builder = Builder(machine, test)
        self._call: ContractCall | None = None
        self._error: Exception | None = None
        self._allowed = steps
        machine.begin(steps, budget)
        try:
            self.verdict = self._run()
        except (Broken, UnmetPrecondition, *CATCHABLE) as error:
            self._error, self.verdict = error, RunOutcome.FAILED
        except Inadmissible:
            self.verdict = RunOutcome.INADMISSIBLE
        except Exhausted as error:
            self._error, self.verdict = error, RunOutcome.UNFINISHED
        except NameError as error:
            raise Refusal(self._place(error), UNASSIGNED) from None
        except (ValueError, OverflowError, IndexError) as error:
            raise unsupported(self._place(error), f"a value here ({error})") from None
        except Unknown as error:
            raise unsupported(self._place(error), str(error)) from None
        except Refusal as refusal:
            if not refusal.span.source.path.startswith("library/"):
                raise
            raise Refusal(self._place(refusal), refusal.message) from None
        self.steps = machine.steps

    def _place(self, error: Exception) -> Span:
        return self._machine.place_of(error) or self._test.span or self._subject.method.span

    def _run(self) -> RunOutcome:
        machine, method = self._machine, self._subject.method
        try:
            arguments = self._builder.arguments()
        except CATCHABLE as error:
            machine.caught(error)
            return RunOutcome.INADMISSIBLE
        call = self._call = ContractCall(machine, method, arguments)
        if not call.is_admitted or any(map(self._broken_invariant, self._builder.objects)):
            return RunOutcome.INADMISSIBLE
        frames = FrameCheck(machine, self._subject, call)
        outcome = self._run_admitted(call, arguments)
        if outcome is RunOutcome.PASSED:
            frames.check()
        return outcome

    def _run_admitted(self, call: ContractCall, arguments: list[Any]) -> RunOutcome:
        machine, method, test = self._machine, self._subject.method, self._test
        try:
            call.run(machine.code.body(method))
        except CATCHABLE as error:
            if test.name and machine.is_instance(machine.caught(error), _ABORTED):
                return RunOutcome.INADMISSIBLE
            if test.thrown and machine.is_instance(machine.caught(error), test.thrown):
                return RunOutcome.PASSED
            if test.expected or test.thrown or not call.allows(error):
                raise
            return RunOutcome.PASSED
        if test.thrown:
            message = f"should have been an exception, {test.thrown}"
            raise Broken(Fault(message, FaultKind.POSTCONDITION, test.span or method.span))
        self._check_outputs(call, arguments[0] if method.has_receiver else None)
        return RunOutcome.PASSED

    def _broken_invariant(self, instance: Any) -> ir.Clause | None:
        assert self._call is not None
        clauses = self._subject.invariants_of(instance.java_type)
        return self._call.first_broken(clauses, {variable(ir.THIS): instance})

    def _check_outputs(self, call: ContractCall, this: Any) -> None:
        machine = self._machine
        broken = call.broken_promise()
        for each in () if broken else self._test.expected:
            wanted = self._builder.value(each.value, each.output.type)
            try:
                with call.current():
                    found = machine.evaluate(each.output, call.on_exit)
            except CATCHABLE:
                found = None
            if not is_alike(machine, wanted, found, set()):
                machine.mismatch = Mismatch(wanted, found)
                raise Broken(Fault("fails the test", FaultKind.POSTCONDITION, each.span))
        if this is not None and broken is None:
            broken = self._broken_invariant(this) or call.first_broken(
                self._subject.non_null_fields, call.on_exit
            )
        if broken:
            raise Broken(Fault(broken.complaint, FaultKind.POSTCONDITION, broken.span))

    def failed_assertion(self) -> int:
        """Where the JUnit assertion that failed stands in its file, or -1."""
        error = self._error
        if isinstance(error, Thrown) and self._machine.is_instance(error.value, _FAILED_ASSERTION):
            return self._place(error).start
        return -1

    def fault(self) -> Fault | None:
        error, machine = self._error, self._machine
        match error:
            case None:
                return None
            case Broken():
                return error.fault
            case UnmetPrecondition():
                message = f"breaks the precondition of `{error.method.name}`"
                return Fault(message, FaultKind.CALLEE_PRECONDITION, self._place(error))
            case Exhausted() if machine.ran_out_in_specification:
                return None
            case Exhausted(is_too_deep=True):
                message = f"overflows the stack, more than {DEEPEST_RECURSION:,} calls deep,"
                return Fault(message, FaultKind.TOO_DEEP, self._place(error))
            case Exhausted():
                message = f"has not ended after {self._allowed:,} steps"
                if self.steps <= self._allowed:
                    message = "needs more memory than a run is given"
                return Fault(message, FaultKind.TOO_LONG, self._place(error))
            case Raised(name="AssertionError"):
                return Fault("breaks the assertion", FaultKind.ASSERTION, self._place(error))
        machine.allow(_STEPS_TO_SHOW)
        try:
            thrown = machine.caught(error)
        except CATCHABLE:
            raise Refusal(self._place(error), "a value here is not of its declared type") from None
        detail = machine.invoke("Throwable", "getMessage", thrown)
        if machine.is_instance(thrown, _FAILED_ASSERTION):
            return Fault(str(detail), FaultKind.ASSERTION, self._place(error))
        detail = "division by zero" if isinstance(error, ZeroDivisionError) else detail
        message = f"throws {thrown.java_type}" + (f": {detail}" if detail else "")
        return Fault(message, FaultKind.EXCEPTION, self._place(error), exception=thrown.java_type)

    def outputs(self) -> dict[str, str]:
        """The result, the locals that the contract names, and the inputs that have changed."""
        assert self._call is not None
        machine, method, test, given = (
            self._machine,
            self._subject.method,
            self._test,
            self._call.on_exit,
        )
        machine.allow(_STEPS_TO_SHOW)
        named = set(ir.descendants(*method.cases, *(each.output for each in test.expected)))
        chosen = (
            {}
            if method.result_type is Primitive.VOID
            else {"result": ir.Local(method.result_type, ir.RESULT)}
        )
        chosen |= {name: local for name, local in method.locals.items() if local in named}
        outputs = {
            name: shown(machine, given[variable(local.slot)], local.type)
            for name, local in chosen.items()
            if variable(local.slot) in given
        }
        fresh = Builder(machine, test)
        for path, type in test.types.items():
            now = self._builder.values[path]
            if path in self._builder.homes:
                holder, field = self._builder.homes[path]
                now = getattr(holder, machine.classes.attribute(field))
            if isinstance(test.inputs[path], data.Alias):
                continue
            before = fresh.values[path] = fresh.value(test.inputs[path], type)
            if not is_alike(machine, before, now, set()):
                outputs[path] = shown(machine, now, type)
        for each in test.expected:
            if isinstance(each.output, ir.FieldAccess) and each.output.holder in (
                None,
                *method.parameters[:1],
            ):
                value = machine.evaluate(each.output, given)
                outputs.setdefault(each.output.span.text, shown(machine, value, each.output.type))
        return outputs
