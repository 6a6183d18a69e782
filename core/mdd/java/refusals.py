"""The error that refuses a piece of source, by name and at its place."""

from mdd.base.source import Span


class Refusal(Exception):
    """Source that is wrong, or outside the part of Java and JML that is modelled."""

    def __init__(self, span: Span, message: str) -> None:
        super().__init__(message)
        self.span = span
        self.message = message


def unsupported(span: Span, construct: str) -> Refusal:
    return Refusal(span, f"{construct} is not supported")
