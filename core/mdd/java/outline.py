"""What can be said of a Java file at once, without loading the solver."""

from dataclasses import dataclass

from mdd.base.source import Source, Span
from mdd.java.front.declarations import Declarations, MethodDeclaration
from mdd.java.front.tree import parse_java
from mdd.java.refusals import Refusal

_TEST_MARKS = {"Test", "ParameterizedTest", "RepeatedTest"}


@dataclass(frozen=True)
class MethodHeading:
    name: str
    span: Span
    """That of the name."""


def test_methods(file: Declarations) -> list[MethodDeclaration]:
    """Those of JUnit 4 and 5 are marked. In version 3 they are named `test...`, in a `TestCase`."""

    def is_of_version_3(method: MethodDeclaration) -> bool:
        parents = [each.text for each in method.owner.node.of_kind("superclass")]
        return (
            method.name.startswith("test")
            and not method.parameters
            and any(each.endswith("TestCase") for each in parents)
        )

    return [
        each
        for each in file.methods
        if _TEST_MARKS & each.annotations.keys() or is_of_version_3(each)
    ]


def diagnosable_methods(source: Source) -> list[MethodHeading]:
    """Those with a contract, and JUnit's tests."""
    file = Declarations(source)
    tests = test_methods(file)
    return [
        MethodHeading(each.name, each.span)
        for each in file.methods
        if each.has_contract or each in tests
    ]


def syntax_errors(source: Source) -> list[Refusal]:
    return parse_java(source, source.text).syntax_errors()
