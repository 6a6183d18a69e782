"""The `browser>` prompt: moving about a term, and marking a part of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mdd.base.records import immutable
from mdd.mercury.tracer.browsing import Shown, follow, parts_of, subterm
from mdd.mercury.tracer.printing import Format, Purpose
from mdd.mercury.tracer.stops import TracerError
from mdd_cli.terminal.commands import CommandError, UsageError, natural, parse_options
from mdd_cli.terminal.help_tables import BROWSER_HELP, HELP_WORDS
from mdd_cli.terminal.screen import Style
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.settings import FORMAT_OPTIONS, PRINTING_WORDS, change_printing, chosen_format


@immutable
class Choice:
    """A subterm that the user has marked or, if it does not `assert`, wants tracked."""

    path: Sequence[int]
    asserts: bool


class Browser:
    """Subterms can be marked only if `mode_of` is given, which describes the one at a path."""

    def __init__(
        self,
        session: Session,
        term: Shown,
        mode_of: Callable[[Sequence[int]], str] | None = None,
        format_: Format | None = None,
    ) -> None:
        self._session = session
        self._term = term
        self._mode_of = mode_of
        self._format = format_
        self._path: list[int] = []

    def run(self) -> Choice | None:
        screen = self._session.screen
        while (line := screen.ask("browser> ", self._completions)) not in (None, "quit", "q"):
            assert line is not None
            name, *words = ["cd", line[1:]] if line.startswith("^") else line.split() or ["ls"]
            try:
                if choice := self._execute(name, words):
                    return choice
            except (UsageError, CommandError, TracerError) as error:
                screen.say(str(error) or BROWSER_HELP.not_understood(name), Style.ERROR)
        return None

    def _completions(self, before: list[str]) -> Sequence[str]:
        if not before:
            return BROWSER_HELP.words
        names = parts_of(subterm(self._term, self._path)).field_names
        return [name for name in names[:100] if name]

    def _at(self, words: list[str]) -> list[int]:
        return follow(self._term, self._path, " ".join(words))

    def _execute(self, name: str, words: list[str]) -> Choice | None:
        say = self._session.screen.say
        if name in ("mark", "m", "track", "t"):
            if self._mode_of is None:
                raise CommandError("Subterms can be marked only at a question of `dd'.")
            path = self._at([word for word in words if word not in ("-a", "--accurate")])
            return Choice(path, asserts=name.startswith("m"))
        if name in ("ls", "print", "p"):
            arguments = parse_options(FORMAT_OPTIONS, words)
            term = subterm(self._term, self._at(arguments.words))
            format_ = chosen_format(arguments) or self._format
            say(self._session.printer.show(term, Purpose.BROWSE, format_))
        elif name == "cd":
            self._path = self._at(words or ["/"])
        elif name == "cdr" and len(words) == 2:
            self._repeat(natural(words[0]), words[1])
        elif name == "pwd":
            say("/" + "/".join(map(str, self._path)))
        elif name == "mode":
            say(self._mode_of(self._at(words)) if self._mode_of else "Not Applicable")
        elif name in PRINTING_WORDS:
            change_printing(self._session, name, words, [Purpose.BROWSE])
        elif name in HELP_WORDS:
            self._session.screen.say_all(BROWSER_HELP.lines(words))
        else:
            raise UsageError
        return None

    def _repeat(self, count: int, text: str) -> None:
        term, path = subterm(self._term, self._path), list(self._path)
        for _ in range(count):
            steps = follow(term, [], text)
            if not steps:
                break
            term = subterm(term, steps)
            path += steps
        self._path = path
