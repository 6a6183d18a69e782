"""Diagnoses the methods of a Java file that a request is about."""

from __future__ import annotations

import functools
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mdd.base.source import Source, read_source
from mdd.java.front.declarations import ClassDeclaration, Declarations, MethodDeclaration
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree, uses_test_framework
from mdd.java.inquiry import Inquiry
from mdd.java.outline import test_methods
from mdd.java.refusals import Refusal
from mdd.java.report import BadRequest, MethodReport, Outcome, Request
from mdd.java.running.code import TOO_DEEP
from mdd.java.subject import Subject
from mdd.java.suites import SuiteDiagnosis
from mdd.java.testing.bench import Bench
from mdd.java.testing.given import BadTest, read_tests
from mdd.java.testing.inputs import Layout, TestCase
from mdd.java.verdicts import Verdicts, find_failures, judge_given, run_all
from mdd.maxcsp.budget import Budget, Cancellation


def diagnose(
    source: Source,
    request: Request,
    progress: Callable[[str], None] = lambda _: None,
    cancellation: Cancellation | None = None,
    read: Callable[[str], Source] = read_source,
) -> Iterator[MethodReport]:
    """A report for each method, as it is ready. Raises `BadRequest` and `Cancelled`.

    It must run on a thread with a deep stack. `read` gives the text of any other file it needs.
    """
    sources = SourceTree(read)
    main = sources.add(source)
    test_files = [sources.add(each) for each in request.junit]
    if not test_files and not request.tests and _is_about_tests(main, request):
        test_files = [main]
    linker = Linker(sources, functools.partial(_has_suspects, main, test_files))
    bench = Bench(
        linker, Budget(cancellation=cancellation, clock=time.process_time), request.effort
    )
    if test_files:
        bench.budget = bench.budget.renewed(request.seconds)
        yield from SuiteDiagnosis(bench, request, progress, main).reports(test_files)
        return
    for task in _tasks(bench, main, request):
        if isinstance(task, MethodReport):
            yield task
            continue
        bench.budget = bench.budget.renewed(request.seconds)
        method = task.layout.subject.method
        inquiry = Inquiry(bench, request, progress, method.name, method.span)
        yield inquiry.report(functools.partial(task.judge, bench, inquiry.progress))


def _is_about_tests(file: Declarations, request: Request) -> bool:
    names = {each.name for each in test_methods(file)}
    return bool(names) and (request.method is None or request.method.rpartition(".")[2] in names)


def _has_suspects(main: Declarations, tests: list[Declarations], owner: ClassDeclaration) -> bool:
    """Tests are no suspects, and nor are the helpers beside them, if the code is elsewhere."""
    file = owner.file
    if file in tests:
        outermost = {list(each.owner.enclosing)[-1] for each in test_methods(file)}
        return file is main and bool(outermost) and list(owner.enclosing)[-1] not in outermost
    if file is main or not tests:
        return True
    folder, main_folder, *test_folders = (
        Path(each.source.path).resolve().parent for each in (file, main, *tests)
    )
    is_code_elsewhere = folder != main_folder or "/src/test/" in f"{folder.as_posix()}/"
    return not uses_test_framework(file) and not (folder in test_folders and is_code_elsewhere)


@dataclass(frozen=True)
class _Task:
    layout: Layout
    tests: list[TestCase]

    def judge(self, bench: Bench, progress: Callable[[str], None], verdicts: Verdicts) -> None:
        verdicts.notes += self.layout.subject.notes
        if self.tests:
            progress("running the tests")
            judge_given(bench, run_all(bench, self.tests), verdicts)
        else:
            progress("looking for failing inputs")
            find_failures(bench, self.layout, verdicts)


def _tasks(bench: Bench, file: Declarations, request: Request) -> list[_Task | MethodReport]:
    """For each method that the request is about, the work to do or the reason why it cannot be."""
    tasks: list[_Task | MethodReport] = []
    misfits: list[BadTest] = []
    for declaration in _chosen(file, request):
        try:
            subject = Subject(bench.linker, declaration)
            tests = read_tests(bench, subject, request.tests)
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
