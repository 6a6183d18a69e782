"""What is printed each time that a breakpoint is reached."""

from __future__ import annotations

from collections.abc import Iterable

from mdd.base.errors import UserError
from mdd.hunt.lines import Tone
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.breakpoints import Breakpoint
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.terms import print_term


def print_lists_of(session: Session, points: Iterable[Breakpoint], call: Activation) -> None:
    for item in (item for point in points for item in session.print_lists.get(point, ())):
        try:
            print_term(session, [item.name], item.format, call)
        except UserError as error:
            if item.warns:
                session.screen.say(f"mdb: {error}", Tone.ERROR)
