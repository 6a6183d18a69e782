"""Checks a method's JML around one call of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.running.heap import Snapshot
from mdd.java.running.objects import CATCHABLE, Broken
from mdd.java.running.writer import variable
from mdd.java.types import Type


class Judge(Protocol):
    """The machine, as a contract sees it."""

    calls: list[ContractCall]
    kept_locals: dict[str, Any]

    def satisfies(self, condition: ir.Expression, given: dict[str, Any]) -> bool: ...

    def snapshot(self, method: ir.Method, values: Sequence[Any]) -> Snapshot | None: ...

    def caught(self, error: Exception) -> Any: ...

    def is_instance(self, value: Any, type: Type) -> bool: ...


class ContractCall:
    def __init__(self, judge: Judge, method: ir.Method, arguments: Sequence[Any]) -> None:
        self._judge = judge
        self._method = method
        self._arguments = arguments
        self.on_entry = dict(
            zip([variable(p.slot) for p in method.parameters], arguments, strict=True)
        )
        self.on_exit = self.on_entry
        """The locals for a postcondition. In one, a parameter has the value that it came with."""
        self.snapshot = judge.snapshot(method, arguments)
        with self.current():
            self.applicable = [
                case for case in method.cases if not self.first_broken(case.requires, self.on_entry)
            ]

    @property
    def is_admitted(self) -> bool:
        return bool(self.applicable or not self._method.cases)

    @contextmanager
    def current(self) -> Iterator[None]:
        """Meanwhile, `\\old` looks back to this call."""
        self._judge.calls.append(self)
        try:
            yield
        finally:
            self._judge.calls.pop()

    def first_broken(self, clauses: Sequence[ir.Clause], given: dict[str, Any]) -> ir.Clause | None:
        return next(
            (each for each in clauses if not self._judge.satisfies(each.condition, given)), None
        )

    def run(self, body: Callable[..., Any]) -> Any:
        self._judge.kept_locals = {}
        self._judge.calls.append(self)
        try:
            result = body(*self._arguments)
        finally:
            self._judge.calls.pop()
            self.on_exit = self._judge.kept_locals | self.on_entry
        self.on_exit[variable(ir.RESULT)] = result
        return result

    def broken_promise(self) -> ir.Clause | None:
        """After a run that returned."""
        with self.current():
            return self.first_broken(
                [each for case in self.applicable for each in case.ensures], self.on_exit
            )

    def allows(self, error: Exception) -> bool:
        """After a run that threw. Raises `Broken` if a `signals` clause is false."""
        judge, thrown = self._judge, self._judge.caught(error)
        lists = [case.allowed_exceptions for case in self.applicable] or [
            self._method.declared_exceptions
        ]
        if not all(any(judge.is_instance(thrown, each) for each in allowed) for allowed in lists):
            return False
        for signal in (each for case in self.applicable for each in case.signals):
            given = self.on_exit | {variable(signal.variable.slot): thrown}
            with self.current():
                if judge.is_instance(thrown, signal.variable.type) and self.first_broken(
                    [signal.clause], given
                ):
                    message = f"throws {thrown.java_type}, which breaks the contract"
                    raise Broken(Fault(message, FaultKind.POSTCONDITION, signal.clause.span))
        return True

    def run_as_callee(self, body: Callable[..., Any], unfulfilled: list[ir.Method]) -> Any:
        """The method stays in `unfulfilled` unless it keeps its contract."""
        unfulfilled.append(self._method)
        try:
            result = self.run(body)
        except CATCHABLE as error:
            try:
                if self.allows(error):
                    unfulfilled.remove(self._method)
            except Broken:
                pass
            raise
        if self.broken_promise() is None:
            unfulfilled.remove(self._method)
        return result
