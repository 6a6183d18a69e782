"""Reads the tests of a JUnit class, of version 3, 4 or 5.

A test is run as it is written. For each, a static method is made that does what JUnit would:

    static void test$() { SumTest t0 = new SumTest(); t0.setUp(); t0.addsTwo(); }
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mdd.base.source import Source
from mdd.java import program as ir
from mdd.java.front import literals, reading
from mdd.java.front.declarations import (
    ClassDeclaration,
    Declarations,
    MethodDeclaration,
    annotations_of,
)
from mdd.java.front.tree import Node, parse_java
from mdd.java.outline import test_methods
from mdd.java.refusals import Refusal, unsupported
from mdd.java.running.code import TOO_DEEP
from mdd.java.running.objects import CATCHABLE, Exhausted, Unknown
from mdd.java.subject import Subject
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import Layout, TestCase
from mdd.java.types import STRING, Primitive, Type, is_numeric, unboxed
from mdd.java.utf16 import quoted
from mdd.maxcsp.budget import Budget

_BEFORE = ("BeforeAll", "BeforeClass", "BeforeEach", "Before")
_AFTER = ("AfterEach", "After")
_DISABLED = {"Disabled", "Ignore"}
_NOT_FOLLOWED = {"RunWith", "ExtendWith"}
_STEPS_TO_COUNT_ROWS = 200_000


@dataclass
class Suite:
    tests: list[TestCase] = field(default_factory=list)
    methods: dict[TestCase, MethodDeclaration] = field(default_factory=dict)
    passed_over: dict[str, Refusal] = field(default_factory=dict)
    """By the name of the test."""


def read_suite(bench: Bench, file: Declarations, suite: Suite) -> None:
    """Add the file's tests to the suite."""
    for owner, method in _own_and_inherited_tests(bench, file):
        try:
            tests = list(_tests_of(bench, owner, method))
        except Refusal as refusal:
            suite.passed_over[method.name] = refusal
        except RecursionError:
            suite.passed_over[method.name] = Refusal(method.span, TOO_DEEP)
        else:
            suite.tests += tests
            suite.methods |= dict.fromkeys(tests, method)


def _own_and_inherited_tests(
    bench: Bench, file: Declarations
) -> Iterator[tuple[ClassDeclaration, MethodDeclaration]]:
    for owner in list(file.all_classes):
        if owner.is_interface or "abstract" in owner.modifiers:
            continue
        lineage = [each for each in bench.linker.members.lineage(owner) if not each.file.is_library]
        tests = [
            each
            for ancestor in lineage
            for each in test_methods(ancestor.file)
            if each.owner is ancestor
        ]
        yield from (
            (owner, each)
            for each in tests
            if each.owner is owner or bench.linker.members.implementation(owner, each) is each
        )


def _tests_of(
    bench: Bench, owner: ClassDeclaration, method: MethodDeclaration
) -> Iterator[TestCase]:
    around = [annotations_of(each.node) for each in owner.enclosing]
    for name, node in (item for each in (method.annotations, *around) for item in each.items()):
        if name in _DISABLED:
            raise Refusal(node.span, f"it is marked `@{name}`")
        if name in _NOT_FOLLOWED and "JUnit4" not in node.text:
            raise unsupported(node.span, f"`{node.text}`")
    expected = _elements(method.annotations.get("Test"), "expected")
    checker = bench.linker.class_checker(method.owner, is_static=True)
    thrown = checker.type(reading.type_name(expected[0].children[0])) if expected else None
    rows = list(_argument_rows(bench, method)) if method.parameters else [""]
    if not rows:
        raise unsupported(method.span, "this source of arguments")
    for number, row in enumerate(rows, 1):
        driver = _synthetic(owner, f"void test$() {{ {_calls(bench, owner, method, row)} }}")
        if refusal := bench.linker.defined(bench.linker.method(driver)).body_refusal:
            raise Refusal(method.span, refusal.message)
        layout = Layout(Subject(bench.linker, driver), is_closed=True)
        name = f"{method.name}[{number}]" if method.parameters else method.name
        yield TestCase(layout, {}, (), thrown, name, method.span)


def _synthetic(owner: ClassDeclaration, text: str) -> MethodDeclaration:
    source = Source("implicit", f"static {text}")
    return MethodDeclaration(
        owner, parse_java(source, source.text).children[0], [], frozenset({"static"})
    )


def _calls(
    bench: Bench, tested: ClassDeclaration, method: MethodDeclaration, arguments: str
) -> str:
    owners = [tested]
    while owners[0].outer and "static" not in owners[0].modifiers:
        owners.insert(0, owners[0].outer)
    creations: list[str] = []
    before: list[str] = []
    after: list[str] = []
    for depth, owner in enumerate(owners):
        outer = f"t{depth - 1}." if depth else ""
        creations.append(f"{owner.name} t{depth} = {outer}new {owner.name}();")
        inherited = [
            m for each in reversed(bench.linker.members.lineage(owner)) for m in each.methods
        ]
        is_version_3 = "Test" not in method.annotations and not method.parameters
        for marks, plain_name, calls in ((_BEFORE, "setUp", before), (_AFTER, "tearDown", after)):
            names = [each.name for mark in marks for each in inherited if mark in each.annotations]
            names += [each.name for each in inherited if is_version_3 and each.name == plain_name]
            calls += [f"t{depth}.{name}();" for name in dict.fromkeys(names)]
    return " ".join(
        [*creations, *before, f"t{len(owners) - 1}.{method.name}({arguments});", *after]
    )


def _elements(annotation: Node | None, *keys: str) -> list[Node]:
    """The values that an annotation gives under any of the keys, or if there is none, under any."""
    arguments = annotation.optional("arguments") if annotation else None
    found = []
    for each in arguments.children if arguments else ():
        is_pair = each.kind == "element_value_pair"
        if not keys or (each["key"].text if is_pair else "value") in keys:
            value = each["value"] if is_pair else each
            found += value.children if value.kind == "element_value_array_initializer" else [value]
    return found


def _texts(nodes: list[Node]) -> list[str]:
    for node in nodes:
        if node.kind not in ("string_literal", "character_literal"):
            raise unsupported(node.span, "a value that is no literal, in this annotation,")
    return [literals.string_literal(each.span, each.text).value for each in nodes]


def _argument_rows(bench: Bench, method: MethodDeclaration) -> Iterator[str]:
    """The arguments of each call of a parameterized test, in Java."""
    types = bench.linker.members.signature(method).parameters
    for name, annotation in method.annotations.items():
        if name == "ValueSource":
            yield from (each.text for each in _elements(annotation))
        elif name == "CsvSource":
            for cells in _csv_rows(annotation):
                yield ", ".join(map(_as_java, cells, types))
        elif name == "MethodSource":
            for provider in _texts(_elements(annotation)) or [method.name]:
                yield from _provided_rows(bench, method, provider.replace("#", "."))
        elif name in ("NullSource", "EmptySource", "NullAndEmptySource"):
            yield from ["null"] * ("Null" in name) + ['""'] * ("Empty" in name)
        elif name == "EnumSource" and not _elements(annotation, "names"):
            constants = (
                bench.linker.members.class_of(types[0]).node["body"].of_kind("enum_constant")
            )
            yield from (f"{types[0]}.{each['name'].text}" for each in constants)
        elif name.endswith("Source"):
            raise unsupported(annotation.span, f"`@{name}`, in this form,")


def _csv_rows(annotation: Node) -> Iterator[list[str | None]]:
    """An empty cell is null, but for `''`."""
    lines = _texts(_elements(annotation, "value"))
    blocks = _texts(_elements(annotation, "textBlock"))
    lines += [
        line for each in blocks for line in each.splitlines() if line.strip()[:1] not in ("", "#")
    ]
    delimiter = next(iter(_texts(_elements(annotation, "delimiter", "delimiterString"))), ",")
    if len(delimiter) != 1 or _elements(annotation, "quoteCharacter", "useHeadersInDisplayName"):
        raise unsupported(annotation.span, "`@CsvSource`, in this form,")
    nulls = _texts(_elements(annotation, "nullValues"))
    for line in lines:
        marked = re.sub(r"'((?:[^']|'')*)'", "'\0\\1\0'", line.strip())
        cells = next(
            csv.reader([marked], delimiter=delimiter, quotechar="'", skipinitialspace=True)
        )
        yield [
            None if each.strip() in ("", *nulls) else each.strip().replace("\0", "")
            for each in cells
        ]


def _as_java(cell: str | None, type: Type) -> str:
    primitive = unboxed(type)
    if cell is None or primitive is Primitive.BOOLEAN:
        return "null" if cell is None else cell.lower()
    if primitive is Primitive.CHAR:
        return quoted(cell, "'")
    if is_numeric(primitive):
        return f"({primitive}) {cell}{'L' * (primitive is Primitive.LONG)}"
    return quoted(cell) if type == STRING else f"{type}.valueOf({quoted(cell)})"


def _provided_rows(bench: Bench, method: MethodDeclaration, provider: str) -> Iterator[str]:
    rows = f"org.junit.Arguments.rows$({provider}())"
    counter = _synthetic(method.owner, f"int count$() {{ return {rows}.size(); }}")
    bench.machine.begin(_STEPS_TO_COUNT_ROWS, Budget(cancellation=bench.budget.cancellation))
    try:
        count = bench.machine.call(bench.linker.method(counter))
    except (Refusal, Unknown, Exhausted, *CATCHABLE):
        raise Refusal(
            method.span, f"its arguments, from `{provider}`, cannot be computed"
        ) from None
    types = bench.linker.members.signature(method).parameters
    for number in range(count):
        cells = []
        for index, (type, parameter) in enumerate(zip(types, method.parameters, strict=True)):
            cell = f"{rows}.get({number})[{index}]"
            is_number = is_numeric(type) and type is not Primitive.CHAR
            cells.append(
                f"((Number) {cell}).{type}Value()"
                if is_number
                else f"({parameter['type'].text}) {cell}"
            )
        yield ", ".join(cells)


def methods_under_test(bench: Bench, test: MethodDeclaration) -> list[ir.Method]:
    """The methods with suspects that a test calls, itself or through its helpers, in order."""
    linker = bench.linker
    found: list[ir.Method] = []
    pending, seen = [linker.method(test)], set()
    while pending:
        method = linker.defined(pending.pop())
        for node in ir.descendants(method.body) if method.body and method not in seen else ():
            declaration = (
                linker.declarations.get(node.method) if isinstance(node, ir.Call) else None
            )
            if (
                declaration
                and not declaration.owner.file.is_library
                and not declaration.is_implicit
            ):
                is_tested = linker.has_suspects(declaration.owner)
                (found if is_tested else pending).append(linker.method(declaration))
        seen.add(method)
    return found
