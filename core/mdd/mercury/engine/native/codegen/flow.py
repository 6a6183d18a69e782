"""The lines of one C function, and what is known at the point where the next will go.

Control flow is all jumps. References that the call owns are a stack, `owned`, whose height is known
at every point, so a jump releases just those above its label's. Every other value is borrowed from
one of those or from an input. Events are counted once for each run of straight code.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import field, replace

from mdd.base.records import entity
from mdd.mercury.engine.native.codegen.words import WordKind
from mdd.mercury.engine.python_code import Constant, Names
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.semantics.typed import Variable


@entity
class Local:
    """A C variable. In lines it is written `$name`, until it is known whether a frame holds it."""

    name: str
    kind: WordKind
    owner: int | None = None
    """Its place in `owned`, if the call owns the object."""
    whole: Local | None = None
    """The input that it is a part of."""

    @property
    def text(self) -> str:
        return f"${self.name}"


Operand = Local | Constant


@entity
class Sighting:
    """A site, with where its variables are."""

    site: Site
    bound: dict[Variable, Operand]


@entity
class Point:
    operands: dict[Variable, Operand] = field(default_factory=dict)
    height: int = 0
    pending: tuple[Sighting, ...] = ()
    """The events that have been passed but not yet counted."""
    latest: Site | None = None
    """The last internal event on the way here."""
    is_reachable: bool = True

    def copy(self) -> Point:
        return replace(self, operands=dict(self.operands))


@entity
class _Jump:
    """Its lines are written when its label is placed, and all the ways there are known."""

    condition: str | None
    indent: int
    pending: tuple[Sighting, ...]
    height: int
    lines: list[str] = field(default_factory=list)


@entity
class Label:
    name: str
    point: Point
    jumps: list[_Jump] = field(default_factory=list)
    is_placed: bool = False


class Flow:
    def __init__(self) -> None:
        self.point = Point()
        self.greatest_height = 0
        self.places: list[tuple[Sighting, ...]] = []
        """Each is a run of events or a call. Generated code names them by their indices."""
        self._lines: list[str | _Jump] = []
        self._indent = 1
        self._names = Names()

    def emit(self, text: str) -> None:
        self._lines.append("    " * self._indent + text)

    def mark(self, name: str) -> None:
        self._lines.append(f"{name}:;")

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.emit(f"{header} {{".lstrip())
        self._indent += 1
        yield
        self._indent -= 1
        self.emit("}")

    def lines(self) -> list[str]:
        return [
            text
            for line in self._lines
            for text in ([line] if isinstance(line, str) else line.lines)
        ]

    def own(self) -> int:
        """The next place in `owned`. The line about to be emitted must set it."""
        self.point.height += 1
        self.greatest_height = max(self.greatest_height, self.point.height)
        return self.point.height - 1

    @property
    def leave(self) -> str:
        """The statement that ends the call from here."""
        return f"goto leave_{self.point.height};"

    def add_place(self, sightings: tuple[Sighting, ...]) -> int:
        self.places.append(sightings)
        return len(self.places) - 1

    def flush(self) -> None:
        """Count the pending events, and let the monitor see them if it may want to."""
        if self.point.pending:
            self.emit(self._count(self.point.pending, self.point.height))
            self.point.pending = ()

    def _count(self, events: tuple[Sighting, ...], height: int) -> str:
        ports = [event.site.port for event in events if event.site.port]
        macro = "COUNT_FINAL" if any(port.is_final for port in ports) else "COUNT"
        names = " ".join(port.value for port in ports)
        test = f"{macro}({len(events)}, {self.add_place(events)})"
        return f"if ({test}) goto leave_{height};  /* {names} */"

    def label(self, hint: str) -> Label:
        """A place for later code, where just what is now bound and owned will be."""
        return Label(self._names.fresh(hint), replace(self.point.copy(), pending=()))

    def jump(self, label: Label, condition: str | None = None) -> None:
        jump = _Jump(condition, self._indent, self.point.pending, self.point.height)
        self._lines.append(jump)
        label.jumps.append(jump)
        if label.is_placed:
            self._write(jump, label, counts=True)
        if condition is None:
            self.point.is_reachable = False

    def place(self, label: Label) -> bool:
        """Go on at a label to which every jump has been made, and say whether there is any."""
        label.is_placed, self.point = True, label.point.copy()
        self.point.is_reachable = bool(label.jumps)
        if not label.jumps:
            return False
        pending = label.jumps[0].pending
        are_carried = all(jump.pending == pending for jump in label.jumps) and all(
            isinstance(operand, Constant) or self.point.operands.get(variable) is operand
            for event in pending
            for variable, operand in event.bound.items()
        )
        for jump in label.jumps:
            self._write(jump, label, counts=not are_carried)
        self.point.pending = pending if are_carried else ()
        self.mark(label.name)
        return True

    def label_here(self, hint: str) -> Label:
        """A place that later code may jump back to."""
        self.flush()
        label = self.label(hint)
        label.is_placed = self.point.is_reachable = label.point.is_reachable = True
        self.mark(label.name)
        return label

    def _write(self, jump: _Jump, label: Label, counts: bool) -> None:
        height = label.point.height
        lines = [self._count(jump.pending, jump.height)] if counts and jump.pending else []
        lines += [f"release(owned[{index}]);" for index in reversed(range(height, jump.height))]
        lines += [f"owned[{index}] = NULL;" for index in range(jump.height, height)]
        lines.append(f"goto {label.name};")
        if jump.condition is not None and len(lines) == 1:
            lines = [f"if ({jump.condition}) {lines[0]}"]
        elif jump.condition is not None:
            lines = [f"if ({jump.condition}) {{", *(f"    {line}" for line in lines), "}"]
        jump.lines = ["    " * jump.indent + line for line in lines]
