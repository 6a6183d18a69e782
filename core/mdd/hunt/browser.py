"""The `browser>` prompt: moving about a term, and marking a part of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mdd.base.command_lines import UsageError, natural, parse_options
from mdd.base.errors import UserError
from mdd.hunt.help_tables import BROWSER_HELP, HELP_WORDS
from mdd.hunt.marks import Mark, Part
from mdd.hunt.pointing import Pointer
from mdd.terms.browsing import field_names, follow, subterm
from mdd.terms.calls import CallTerm
from mdd.terms.printing import Format, Printer, Purpose
from mdd.terms.settings import FORMAT_OPTIONS, PRINTING_WORDS, change_printing, chosen_format
from mdd.terms.term import Kind, Term


class Browser:
    """Subterms can be marked only if the term is that of a `question`, which `start` points to.
    Once it is no longer `is_open`, `mark` is the mark that the user has made, if any."""

    prompt = "browser> "

    def __init__(
        self,
        term: Term,
        printer: Printer,
        format_: Format | None = None,
        start: Pointer | None = None,
    ) -> None:
        self.is_open = True
        self.mark: Mark | None = None
        self._term = term
        self._printer = printer
        self._format = format_
        self._start = start
        self._path: list[int] = []

    def completions(self, before: Sequence[str]) -> Sequence[str]:
        if not before:
            return BROWSER_HELP.words
        return [name for name in field_names(subterm(self._term, self._path)) if name]

    def execute(self, line: str) -> list[str]:
        name, *words = ["cd", line[1:]] if line.startswith("^") else line.split() or ["ls"]
        try:
            return self._execute(name, words)
        except UsageError as error:
            raise UserError(str(error) or BROWSER_HELP.not_understood(name)) from None

    def _execute(self, name: str, words: list[str]) -> list[str]:
        match name, words:
            case "quit" | "q", []:
                self.is_open = False
            case "mark" | "m" | "track" | "t", _:
                path = self._at([word for word in words if word not in ("-a", "--accurate")])
                self._mark(path, asserts=name.startswith("m"))
            case "ls" | "print" | "p", _:
                arguments = parse_options(FORMAT_OPTIONS, words)
                term = subterm(self._term, self._at(arguments.words))
                format_ = chosen_format(arguments) or self._format
                return [self._printer.show(term, Purpose.BROWSE, format_)]
            case "cd", _:
                self._path = self._at(words or ["/"])
            case "cdr", [count, path_text]:
                self._repeat(natural(count), path_text)
            case "pwd", _:
                return ["/" + "/".join(map(str, self._path))]
            case "mode", _:
                return [self._mode_at(self._at(words))]
            case _ if name in PRINTING_WORDS:
                return change_printing(self._printer, name, words, [Purpose.BROWSE])
            case _ if name in HELP_WORDS:
                return BROWSER_HELP.lines(words)
            case _:
                raise UsageError
        return []

    def _at(self, words: list[str]) -> list[int]:
        return follow(self._term, self._path, " ".join(words))

    def _mark(self, path: Sequence[int], *, asserts: bool) -> None:
        if self._start is None:
            raise UserError("Subterms can be marked only at a question of `dd'.")
        self.is_open = False
        chosen = replace(self._start, path=[*self._start.path, *path])
        if not chosen.path and isinstance(chosen.root, CallTerm):
            raise UserError("Cannot track the entire atom. Please select a subterm to track.")
        self.mark = chosen.mark(asserts=asserts)

    def _mode_at(self, path: Sequence[int]) -> str:
        if self._start is None:
            return "Not Applicable"
        call, steps = self._start.root, [*self._start.path, *path]
        if not isinstance(call, CallTerm):
            return "Input" if self._start.part is Part.BEFORE else "Output"
        if not steps:
            return "Not Applicable"
        if subterm(call, steps).kind is Kind.BLANK:
            return "Unbound"
        return "Input" if call.direction(steps[0]).is_input else "Output"

    def _repeat(self, count: int, text: str) -> None:
        term, path = subterm(self._term, self._path), list(self._path)
        for _ in range(count):
            steps = follow(term, [], text)
            if not steps:
                break
            term = subterm(term, steps)
            path += steps
        self._path = path
