"""Python source under construction, and the globals that it refers to."""

from __future__ import annotations

import keyword
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from mdd.base.records import entity, immutable
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.semantics.typed import Variable


class Names:
    """Hands out distinct Python identifiers that resemble the hints given."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def fresh(self, hint: str) -> str:
        name = stem = re.sub(r"[^A-Za-z0-9_]+", "_", hint)
        while name in self._counts or keyword.iskeyword(name):
            self._counts[stem] = self._counts.get(stem, 0) + 1
            name = f"{stem}_{self._counts[stem]}"
        self._counts[name] = 0
        return name


class Namespace:
    """The globals of all the code of one machine. Their names are in lower case."""

    def __init__(self, **support: Any) -> None:
        self.globals: dict[str, Any] = dict(support)
        self._names = Names()
        self._by_identity: dict[int, str] = {}

    def reserve(self, hint: str) -> str:
        return self._names.fresh(f"g_{hint.lower()}")

    def refer(self, value: Any, hint: str = "constant") -> str:
        """An expression for a value. Text is only ever written through `ascii`."""
        if isinstance(value, str) and len(value) < 200:
            return ascii(value)
        if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            text = repr(value)
            return f"({text})" if text.startswith("-") else text
        if isinstance(value, tuple) and not value:
            return "()"
        if id(value) not in self._by_identity:
            name = self._by_identity[id(value)] = self.reserve(hint)
            self.globals[name] = value
        return self._by_identity[id(value)]


@entity
class Constant:
    value: Any


Operand = Constant | str
"""Where a value is: known in advance, or given by a Python expression over the frame's locals."""


@entity
class CodeSite:
    """A site in generated code, with the parameters and named variables that have values there."""

    site: Site
    bound: Mapping[Variable, Operand]


@immutable
class Line:
    text: str
    site: CodeSite | None


class Code:
    """The lines of one function. `loops` counts the blocks open within its goals that Python
    limits: loops and `try`s."""

    def __init__(self, name: str, parameters: list[str], is_generator: bool = False) -> None:
        self.name = name
        self.is_generator = is_generator
        self.parameters = parameters
        self.lines = [Line(f"def {name}({', '.join(parameters)}):", None)]
        self.depth = 1
        self.loops = 0
        self.comparison_site: CodeSite | None = None
        """The latest comparison that may call the user's code, from whichever line holds it."""

    def emit(self, text: str, site: CodeSite | None = None) -> None:
        self.lines.append(Line("    " * self.depth + text, site or self.comparison_site))

    @contextmanager
    def block(self, header: str, site: CodeSite | None = None) -> Iterator[None]:
        self.emit(f"{header}:", site)
        length = len(self.lines)
        self.depth += 1
        yield
        if len(self.lines) == length:
            self.emit("pass")
        self.depth -= 1

    @contextmanager
    def loop(self, header: str, site: CodeSite | None = None) -> Iterator[None]:
        self.loops += 1
        with self.block(header, site):
            yield
        self.loops -= 1

    @contextmanager
    def each(
        self, targets: str, solutions: str, name: str, site: CodeSite | None
    ) -> Iterator[None]:
        """A loop over the solutions of a call. A generator keeps them in the variable `name`."""
        if not self.is_generator:
            with self.loop(f"for {targets} in {solutions}", site):
                yield
            return
        self.emit(f"{name} = {solutions}", site)
        with self.loop("try"), self.loop(f"for {targets} in {name}", site):
            yield
        self.emit(f"except GeneratorExit: prune({name}); raise")

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def tuple_of(items: list[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def result_of(outputs: list[str]) -> str:
    """What a procedure returns for these outputs."""
    if not outputs:
        return "True"
    return outputs[0] if len(outputs) == 1 else tuple_of(outputs)


@immutable
class Condition:
    """A Python test, and its opposite."""

    holds: str
    fails: str

    @staticmethod
    def of(text: str) -> Condition:
        return Condition(text, f"not ({text})")

    @staticmethod
    def equal(left: str, right: str) -> Condition:
        return Condition(f"{left} == {right}", f"{left} != {right}")

    @staticmethod
    def join(operator: str, parts: list[Condition]) -> Condition:
        if len(parts) == 1:
            return parts[0]
        return Condition.of(f" {operator} ".join(f"({part.holds})" for part in parts))

    @property
    def negated(self) -> Condition:
        return Condition(self.fails, self.holds)


ALWAYS = Condition("True", "False")
