"""Choosing among the things that an ambiguous name could mean."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from mdd.base.command_lines import is_natural
from mdd.base.errors import UserError
from mdd_cli.terminal.screen import Screen

Item = TypeVar("Item")


def choose(
    screen: Screen, items: Sequence[Item], name: Callable[[Item], str], what: str, question: str
) -> Sequence[Item]:
    if len(items) == 1:
        return items
    screen.say(f"Ambiguous {what} specification. The matches are:")
    screen.say_all(f"{number}: {name(item)}" for number, item in enumerate(items))
    reply = screen.ask(f"\nWhich {what} do you want to {question} (0-{len(items) - 1} or *)? ")
    if reply == "*":
        return items
    if reply is not None and is_natural(reply) and int(reply) < len(items):
        return [items[int(reply)]]
    raise UserError("none of them was chosen.")
