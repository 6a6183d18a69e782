"""The Python functions of a program's methods. Each is translated when it is first called."""

from __future__ import annotations

import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType, TracebackType
from typing import Any

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.refusals import Refusal
from mdd.java.running import support
from mdd.java.running.classes import Classes
from mdd.java.running.statements import Translator
from mdd.java.running.writer import Probes, Writer
from mdd.java.types import Type

TOO_DEEP = "it is nested too deeply"


class Code:
    """A function keeps its identity while its code is replaced, so callers need not know.

    `handler_of` may give a Python function that a call of a method goes to in place of its body.
    """

    def __init__(
        self,
        linker: Linker,
        handler_of: Callable[[ir.Method], Callable[..., Any] | None],
        probes_of: Callable[[ir.Method], Probes],
    ) -> None:
        self._linker = linker
        self._handler_of = handler_of
        self._probes_of = probes_of
        self.globals: dict[str, Any] = dict(support.NAMES)
        self.classes = Classes(linker, lambda method: self._stub(method))
        self._constants: dict[int, str] = {}
        self._spans: dict[str, list[Span | None]] = {}
        self._numbers = itertools.count()
        self._stub = functools.cache(self._new_stub)
        self._unwrapped: dict[ir.Method, FunctionType] = {}
        self.body = functools.cache(self._new_body)
        self.interned = functools.cache(self.classes.string)
        self.specification = functools.cache(self._new_specification)

    def constant(self, value: object) -> str:
        if id(value) not in self._constants:
            self._constants[id(value)] = name = f"c{len(self._constants)}"
            self.globals[name] = value
        return self._constants[id(value)]

    def attribute(self, member: ir.Method | ir.Field) -> str:
        return self.classes.attribute(member)

    def python_class(self, type: Type) -> str:
        return self.constant(self.classes.of(type))

    def instance_test(self, type: Type) -> str:
        return self.constant(self.classes.instance_test(type))

    def boxes(self, type: Type) -> str:
        return self.constant(self.classes.boxes(type))

    def text(self, value: str) -> str:
        return self.constant(self.interned(value))

    def function(self, method: ir.Method) -> str:
        self._stub(method)
        return self.attribute(method)

    def _new_stub(self, method: ir.Method) -> FunctionType:
        """What a call goes to. The first call gives it its real code."""
        name = self.attribute(method)

        def load() -> Any:
            handler = self._handler_of(method)
            if handler is None:
                stub.__code__ = self.body(method).__code__
                self._unwrapped[method] = stub
            else:
                stub.__code__ = self._forwarding(method, self.constant(handler))
                self.globals[name] = handler
            return stub

        stub = FunctionType(self._forwarding(method, f"{self.constant(load)}()"), self.globals)
        self.globals[name] = stub
        return stub

    @staticmethod
    def _forwarding(method: ir.Method, callee: str) -> CodeType:
        parameters = ", ".join(f"p{number}" for number in range(len(method.parameters)))
        return _only_function(
            compile(f"lambda {parameters}: {callee}({parameters})", "<java>", "eval")
        )

    def _new_body(self, method: ir.Method) -> FunctionType:
        return FunctionType(self._translated(method, self._probes_of(method)), self.globals)

    def _translated(self, method: ir.Method, probes: Probes) -> CodeType:
        self._linker.defined(method)
        if method.body is None:
            assert method.body_refusal is not None
            raise method.body_refusal
        return self._compiled(Translator(self, probes).method(method), method.span)

    def _new_specification(self, expression: ir.Expression) -> FunctionType:
        spans = (getattr(each, "span", None) for each in ir.descendants(expression))
        written = Translator(self, Probes()).specification(expression)
        return FunctionType(self._compiled(written, next(filter(None, spans), None)), self.globals)

    def _compiled(self, written: Writer, span: Span | None) -> CodeType:
        name = f"<java {next(self._numbers)}>"
        self._spans[name] = written.spans
        try:
            return _only_function(compile("\n".join(written.lines), name, "exec"))
        except (SyntaxError, MemoryError) as error:
            is_limit = isinstance(error, MemoryError) or "too many" in str(error)
            if span is None or not is_limit:
                raise
            raise Refusal(span, TOO_DEEP) from None

    @contextmanager
    def probed(self, method: ir.Method, probes: Probes) -> Iterator[None]:
        """Meanwhile, the method runs with these probes too."""
        before = self.body(method).__code__
        keeps_locals = self._probes_of(method).keeps_locals
        probes = dataclasses.replace(probes, keeps_locals=keeps_locals)
        self._install(method, self._translated(method, probes))
        try:
            yield
        finally:
            self._install(method, before)

    def _install(self, method: ir.Method, code: CodeType) -> None:
        self.body(method).__code__ = code
        if method in self._unwrapped:
            self._unwrapped[method].__code__ = code

    def places(self, traceback: TracebackType | None) -> Iterator[Span]:
        """The Java that a traceback passes through, outermost first."""
        while traceback is not None:
            spans = self._spans.get(traceback.tb_frame.f_code.co_filename)
            if spans and traceback.tb_lineno and (span := spans[traceback.tb_lineno - 1]):
                yield span
            traceback = traceback.tb_next


def _only_function(module: CodeType) -> CodeType:
    return next(each for each in module.co_consts if isinstance(each, CodeType))
