"""Diagnoses the methods of a Java file that a request is about."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mdd.base.source import Source
from mdd.java.front.declarations import Declarations, MethodDeclaration
from mdd.java.front.linker import Linker
from mdd.java.inquiry import TOO_DEEP, Inquiry
from mdd.java.refusals import Refusal
from mdd.java.report import (
    BadRequest,
    MethodReport,
    Outcome,
    Request,
)
from mdd.java.running.executor import DEEPEST_RECURSION
from mdd.java.solving import Solver
from mdd.java.subject import Subject
from mdd.java.testing.given import BadTest, read_tests
from mdd.java.testing.inputs import Layout
from mdd.java.testing.runs import Bench
from mdd.java.testing.trial import TestCase
from mdd.maxcsp.budget import Budget, Cancellation

_PYTHON_FRAMES_PER_JAVA_CALL = 60


def diagnose(
    source: Source,
    request: Request,
    progress: Callable[[str], None] = lambda _: None,
    cancellation: Cancellation | None = None,
) -> Iterator[MethodReport]:
    """A report for each method, as it is ready. Raises `BadRequest` and `Cancelled`."""
    frames = DEEPEST_RECURSION * _PYTHON_FRAMES_PER_JAVA_CALL
    sys.setrecursionlimit(max(sys.getrecursionlimit(), frames))
    declarations = Declarations(source)
    solver = Solver()
    for task in _tasks(declarations, request):
        if isinstance(task, MethodReport):
            yield task
        else:
            budget = Budget(request.seconds, cancellation)
            bench = Bench(task.layout, solver, budget, request.effort)
            yield Inquiry(bench, request, progress).report(task.tests)


@dataclass(frozen=True)
class _Task:
    layout: Layout
    tests: list[TestCase]


def _tasks(declarations: Declarations, request: Request) -> list[_Task | MethodReport]:
    """For each method that the request is about, the work to do or the reason why it cannot be."""
    linker = Linker(declarations)
    tasks: list[_Task | MethodReport] = []
    misfits: list[BadTest] = []
    for declaration in _chosen(declarations, request):
        try:
            subject = Subject(linker, declaration)
            tests = read_tests(subject, request.tests)
            tasks.append(_Task(Layout(subject), tests))
        except BadTest as misfit:
            misfits.append(misfit)
        except Refusal as refusal:
            tasks.append(_refused(declaration, refusal))
        except RecursionError:
            tasks.append(_refused(declaration, Refusal(declaration.span, TOO_DEEP)))
    if misfits and not any(isinstance(task, _Task) for task in tasks):
        raise BadRequest(str(misfits[0]))
    return tasks


def _refused(declaration: MethodDeclaration, refusal: Refusal) -> MethodReport:
    return MethodReport(declaration.name, refusal.span, Outcome.UNSUPPORTED, refusal.message)


def _chosen(declarations: Declarations, request: Request) -> list[MethodDeclaration]:
    methods = [m for m in declarations.methods if m.node.optional("body") and not m.is_model]
    if request.line is not None:
        methods = [method for method in methods if method.span.line == request.line]
    if request.method is not None:
        named = [m for m in methods if request.method in (m.name, f"{m.owner.name}.{m.name}")]
        if not named:
            names = ", ".join(dict.fromkeys(method.name for method in methods)) or "none"
            raise BadRequest(f"there is no method `{request.method}`; the file has {names}")
        methods = named
    contracted = [method for method in methods if method.has_contract]
    if request.tests:
        fitting = [method for method in methods if _may_fit(method, request.tests)]
        both = [method for method in fitting if method in contracted]
        return both or fitting or contracted or methods
    return contracted or (methods if request.method is not None else [])


def _may_fit(method: MethodDeclaration, tests: tuple[str, ...]) -> bool:
    """Whether each test mentions the method's parameters, and there are some to mention."""
    names = set(method.parameter_names)
    return bool(names) and all(names <= set(re.findall(r"\w+", test)) for test in tests)
