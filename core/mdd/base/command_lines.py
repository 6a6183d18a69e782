"""Commands that a user types: their words, options and help."""

from __future__ import annotations

import getopt
import inspect
import shlex
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from mdd.base.errors import UserError
from mdd.base.records import immutable

Context = TypeVar("Context")


class UsageError(UserError):
    """A command's words make no sense. Any message is added to its usage."""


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

    def file(self) -> str:
        """A name with spaces in it needs no quotes."""
        if not self.words:
            raise UsageError
        return " ".join(self.words)

    def expect_none(self) -> None:
        if self.words:
            raise UsageError


def is_natural(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 18


def natural(word: str, least: int = 0) -> int:
    if not is_natural(word) or int(word) < least:
        raise UsageError(f"`{word}' is not a number from {least} up.")
    return int(word)


def split_words(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    try:
        return list(lexer)
    except ValueError:
        return text.split()


def parse_options(options: Sequence[str], words: list[str], text: str = "") -> Arguments:
    if not options:
        return Arguments(words, {}, text)
    pairs = [option.split() for option in options]
    short = "".join(letter + ":" * name.endswith("=") for letter, name in pairs)
    letters = {f"--{name.rstrip('=')}": letter for letter, name in pairs}
    # Other words than a number may be followed by text that only looks like an option.
    parse = (
        getopt.gnu_getopt if words and is_natural(words[0]) and "=" not in words else getopt.getopt
    )
    try:
        found, rest = parse(words, short, [name for _, name in pairs])
    except getopt.GetoptError as error:
        raise UsageError(f"{error.msg.capitalize()}.") from None
    return Arguments(rest, {letters.get(flag, flag[1]): value for flag, value in found}, text)


@immutable
class Command(Generic[Context]):
    group: str
    usage: str
    help: str
    handler: Callable[[Context, Arguments], None]
    options: Sequence[str]
    """Each as `x long-name`, or `x long-name=` if it takes a value."""

    def run(self, context: Context, words: list[str], text: str = "") -> None:
        try:
            self.handler(context, parse_options(self.options, words, text))
        except UsageError as error:
            name = self.usage.split()[0]
            raise UserError(f"{name}: {error} Usage: {self.usage}".replace(":  ", ": ")) from None


Handler = Callable[[Context, Arguments], None]


class CommandTable(dict[str, Command[Context]]):
    def command(
        self, group: str, usage: str, *options: str
    ) -> Callable[[Handler[Context]], Handler[Context]]:
        """Register a command. Its name begins its usage, and its docstring is its help."""

        def register(handler: Handler[Context]) -> Handler[Context]:
            help_ = inspect.getdoc(handler) or ""
            self[usage.split()[0]] = Command(group, usage, help_, handler, options)
            return handler

        return register
