"""The state of one run of the terminal debugger."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from mdd.hunt.dialogue import Symptom
from mdd.hunt.hunt import Hunt
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.breakpoints import Breakpoint
from mdd.mercury.tracer.browsing import Shown
from mdd.mercury.tracer.printing import Printer
from mdd.mercury.tracer.tracer import Tracer
from mdd_cli.terminal.screen import Screen


class ContextPlace(Enum):
    """Where the file and line of an event go in its report."""

    NONE = "none"
    BEFORE = "before"
    AFTER = "after"
    PREVIOUS_LINE = "prevline"
    NEXT_LINE = "nextline"


@dataclass
class Session:
    screen: Screen
    tracer: Tracer
    hunt: Hunt
    printer: Printer = field(default_factory=Printer)
    level: int = 0
    """The ancestor that `print` and its kin look at."""
    context: ContextPlace = ContextPlace.AFTER
    shows_goal_paths: bool = True
    list_lines: int = 2
    stack_lines: int = 100
    scope: str = "interface"
    aliases: dict[str, list[str]] = field(default_factory=dict)
    held: dict[str, Shown] = field(default_factory=dict)
    latest_breakpoint: Breakpoint | None = None
    conditions: dict[Breakpoint, str] = field(default_factory=dict)
    passing_counts: Path | None = None
    failing_counts: Path | None = None
    search_paths: list[str] = field(default_factory=list)
    answers: Path | None = None
    open_scripts: list[str] = field(default_factory=list)
    kinds_asked: set[Symptom] = field(default_factory=set)
    """The first question of each kind comes with a hint."""
    has_quit: bool = False

    @property
    def activation(self) -> Activation:
        return self.tracer.activation(self.level)

    @property
    def predicate_names(self) -> list[str]:
        """Of the predicates and functions that have events."""
        procedures = self.tracer.breakpoints.places.procedures
        return [procedure.head.predicate.symbol.name for procedure in procedures]

    def on_progress(self, event: int) -> None:
        """A move or a replay that began just after Ctrl-C has not heard of it."""
        if self.screen.is_interrupted:
            self.tracer.interrupt()
        self.screen.progress(event)
