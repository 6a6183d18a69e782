"""The state of one run of the terminal debugger."""

from __future__ import annotations

import shutil
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from mdd.base.records import immutable
from mdd.hunt.conversation import Conversation
from mdd.hunt.hunt import Hunt
from mdd.hunt.lines import Manner
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.breakpoints import Breakpoint
from mdd.mercury.tracer.tracer import Tracer
from mdd.terms.printing import Format, Printer
from mdd.terms.term import Term
from mdd_cli.terminal.screen import Screen


class ContextPlace(Enum):
    """Where the file and line of an event go in its report."""

    NONE = "none"
    BEFORE = "before"
    AFTER = "after"
    PREVIOUS_LINE = "prevline"
    NEXT_LINE = "nextline"


@immutable
class Printed:
    """What a breakpoint prints, by the name that `print` takes."""

    name: str
    format: Format
    warns: bool


@dataclass
class Session:
    screen: Screen
    tracer: Tracer
    hunt: Hunt
    level: int = 0
    """The ancestor that `print` and its kin look at."""
    context: ContextPlace = ContextPlace.AFTER
    shows_goal_paths: bool = True
    list_lines: int = 2
    stack_lines: int = 100
    scope: str = "interface"
    aliases: dict[str, list[str]] = field(default_factory=dict)
    held: dict[str, Term] = field(default_factory=dict)
    latest_breakpoint: Breakpoint | None = None
    conditions: dict[Breakpoint, str] = field(default_factory=dict)
    print_lists: dict[Breakpoint, list[Printed]] = field(default_factory=dict)
    print_level: str = "some"
    """Which events a command prints on its way: `none`, `some` that have breakpoints, or `all`."""
    open_scripts: list[str] = field(default_factory=list)
    has_quit: bool = False

    @cached_property
    def printer(self) -> Printer:
        width = shutil.get_terminal_size().columns - 1
        return Printer.for_reading(width) if self.screen.is_interactive else Printer()

    @cached_property
    def conversation(self) -> Conversation:
        manner = Manner.TERMINAL if self.screen.is_interactive else Manner.SCRIPT
        return Conversation(self.hunt, self.printer, manner)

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
