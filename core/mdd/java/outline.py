"""What can be said of a Java file at once, without loading the solver."""

from dataclasses import dataclass

from mdd.base.source import Source, Span
from mdd.java.front.declarations import Declarations
from mdd.java.front.tree import parse_java
from mdd.java.refusals import Refusal


@dataclass(frozen=True)
class MethodHeading:
    name: str
    span: Span
    """That of the name."""


def contracted_methods(source: Source) -> list[MethodHeading]:
    methods = Declarations(source).methods
    return [MethodHeading(method.name, method.span) for method in methods if method.has_contract]


def syntax_errors(source: Source) -> list[Refusal]:
    return parse_java(source, source.text).syntax_errors()
