"""The error that refuses a piece of source, by name and at its place."""

import os

from mdd.base.source import Span


class Refusal(Exception):
    """Source that is wrong, or outside the part of Java and JML that is modelled."""

    def __init__(self, span: Span, message: str) -> None:
        super().__init__(message)
        self.span = span
        self.message = message

    @property
    def with_place(self) -> str:
        return f"{os.path.basename(self.span.source.path)}:{self.span.line}: {self.message}"


def unsupported(span: Span, construct: str) -> Refusal:
    return Refusal(span, f"{construct} is not supported")
