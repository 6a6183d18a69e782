"""The Python text of one translated function, and what the translation needs from its machine."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.types import Type


class Names(Protocol):
    """Each method gives Python text that means its argument in translated code."""

    def constant(self, value: object) -> str: ...

    def function(self, method: ir.Method) -> str: ...

    def attribute(self, member: ir.Method | ir.Field) -> str: ...

    def python_class(self, type: Type) -> str: ...

    def instance_test(self, type: Type) -> str:
        """A mapping from Python classes to whether their objects are of the type."""

    def boxes(self, type: Type) -> str:
        """A mapping from primitives to their boxes."""

    def text(self, value: str) -> str: ...


@dataclass(frozen=True)
class Probes:
    """What a translation does beyond what the source says."""

    site: ir.Site | None = None
    alternatives: Sequence[ir.Expression] = ()
    """The site computes the one that the global `edit` numbers from 1, or for 0, as written."""
    reports_choices: bool = False
    """Whether the site's values go through the global `chooser`."""
    reports_repetition: bool = False
    """Whether loops and calls report to the global `repetition`."""
    keeps_locals: bool = False
    """Whether the method leaves its locals for its postcondition."""


@functools.cache
def variable(slot: str) -> str:
    return "v_" + re.sub("[^A-Za-z0-9]", lambda match: f"_{ord(match[0]):x}_", slot)


class Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.spans: list[Span | None] = []
        """For each line, the Java that it stands for."""
        self._depth = 0
        self._span: Span | None = None
        self._numbers = itertools.count()

    def fresh(self, prefix: str = "t") -> str:
        return f"{prefix}{next(self._numbers)}"

    def note(self, span: Span) -> None:
        self._span = self._span or span

    def line(self, text: str) -> None:
        self.lines.append(" " * self._depth + text)
        self.spans.append(self._span)
        self._span = None

    @contextmanager
    def block(self, heading: str) -> Iterator[None]:
        self.line(heading)
        self._depth += 1
        count = len(self.lines)
        yield
        if len(self.lines) == count:
            self.line("pass")
        self._depth -= 1

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Lines that must come before the one whose text is being put together."""
        span, self._span = self._span, None
        yield
        self._span = span
