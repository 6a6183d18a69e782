"""The table of the commands of the `mdb>` prompt, and the parsing of their arguments."""

from __future__ import annotations

import getopt
import inspect
from collections.abc import Callable, Sequence

from mdd.base.records import immutable
from mdd_cli.terminal.session import Session


class UsageError(Exception):
    """A command's words make no sense. Any message is added to its usage."""


class CommandError(Exception):
    """A command cannot be carried out. The message is for the user."""


@immutable
class Arguments:
    """`options` are by their letter; `text` is the line after the command, as it was typed."""

    words: list[str]
    options: dict[str, str]
    text: str = ""

    def number(self, default: int | None = None, least: int = 0) -> int:
        """The only word, as a number."""
        if not self.words and default is not None:
            return default
        return natural(self.word(), least)

    def word(self) -> str:
        if len(self.words) != 1:
            raise UsageError
        return self.words[0]

    def expect_none(self) -> None:
        if self.words:
            raise UsageError


def is_natural(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 18


def natural(word: str, least: int = 0) -> int:
    if not is_natural(word) or int(word) < least:
        raise UsageError(f"`{word}' is not a number from {least} up.")
    return int(word)


Handler = Callable[[Session, Arguments], None]


@immutable
class Command:
    name: str
    group: str
    usage: str
    handler: Handler
    options: Sequence[str]
    """Each as `x long-name`, or `x long-name=` if it takes a value."""

    @property
    def help(self) -> str:
        return inspect.getdoc(self.handler) or ""

    def parse(self, words: list[str], text: str) -> Arguments:
        return parse_options(self.options, words, text)


def parse_options(options: Sequence[str], words: list[str], text: str = "") -> Arguments:
    if not options:
        return Arguments(words, {}, text)
    pairs = [option.split() for option in options]
    short = "".join(letter + ":" * name.endswith("=") for letter, name in pairs)
    letters = {f"--{name.rstrip('=')}": letter for letter, name in pairs}
    try:
        found, rest = getopt.getopt(words, short, [name for _, name in pairs])
    except getopt.GetoptError as error:
        raise UsageError(f"{error.msg.capitalize()}.") from None
    return Arguments(rest, {letters.get(flag, flag[1]): value for flag, value in found}, text)


COMMANDS: dict[str, Command] = {}

ALIASES = {
    "s": "step",
    "g": "goto",
    "f": "finish",
    "r": "retry",
    "v": "vars",
    "p": "print",
    "P": "print *",
    "d": "stack",
    "c": "continue",
    "b": "break",
    "q": "quit",
    "h": "help",
    "?": "help",
    "e": "exception",
    "excp": "exception",
    "EMPTY": "step",
    "NUMBER": "step",
}


def command(group: str, usage: str, *options: str) -> Callable[[Handler], Handler]:
    """Register a command. Its name begins its usage, and its docstring is its help."""

    def register(handler: Handler) -> Handler:
        name = usage.split()[0]
        COMMANDS[name] = Command(name, group, usage, handler, options)
        return handler

    return register
