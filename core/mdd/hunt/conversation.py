"""A hunt driven by typed commands: the same ones at the terminal and in a debug console.

A front end gives each line to `execute`, and shows what `transcript` has gained.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mdd.base.command_lines import UsageError, natural, split_words
from mdd.base.errors import UserError
from mdd.hunt import wording
from mdd.hunt.browser import Browser
from mdd.hunt.dialogue import Answer, Bug, HuntError, Missing, Question, Reply, State, Undecided
from mdd.hunt.fixes import Fixes
from mdd.hunt.help_tables import BROWSER_HELP, BUG_HELP, HELP_WORDS, QUESTION_HELP, HelpTable
from mdd.hunt.hiding import HiddenNames
from mdd.hunt.hunt import Hunt
from mdd.hunt.lines import Manner, Tone, Transcript
from mdd.hunt.marks import Mark
from mdd.hunt.narration import Narrator
from mdd.hunt.pointing import missing_solution, pointer_to, with_right_value
from mdd.hunt.querying import query_lines
from mdd.hunt.search import Search
from mdd.hunt.starts import STARTS, Starts
from mdd.hunt.verdict_wording import GOING_ON
from mdd.search.steps import NeedsWidening, NoBug, Strategy
from mdd.terms.printing import Printer, Purpose
from mdd.terms.settings import PRINTING_WORDS, change_printing

_MISSING = re.compile(r"missing(?:\s+(?P<term>[^=].*))?", re.DOTALL)
_MARK = re.compile(r'mark(?P<place>(?:\s(?:"[^"]*"|[^="])*)?)=(?P<value>.*)', re.DOTALL)
_QUITS = ("quit", "q", "abort", "a")


def typed_answer(search: Search[Any], line: str) -> Mark | Missing | None:
    """What `mark PATH = VALUE` or `missing TERM` says; None for any other line."""
    try:
        if found := _MISSING.fullmatch(line.strip()):
            return missing_solution(found["term"] or "", search.shown, search.subject)
        if found := _MARK.fullmatch(line.strip()):
            mark = pointer_to(search.shown, found["place"].split()).mark(asserts=True)
            return with_right_value(mark, found["value"], search.shown, search.subject)
    except UserError as error:
        raise HuntError(str(error)) from None
    return None


class Conversation:
    """`has_visited` is set when a command has taken the program to an event of the search."""

    def __init__(self, hunt: Hunt, printer: Printer, manner: Manner) -> None:
        self.hunt = hunt
        self.manner = manner
        self.printer = printer
        self.transcript = Transcript()
        self.narrator = Narrator(self.transcript, printer, manner)
        hidden = printer.hidden = HiddenNames(hunt.debuggee.path)
        self.starts = Starts(hunt, self.transcript, self.narrator.begin, hidden)
        self.has_visited = False
        self._browser: Browser | None = None
        self._browsed: State | None = None

    def prompt(self) -> str:
        """Tell what is new, and give the prompt for the next line."""
        self.transcript.say_all(self.hunt.take_warnings(), Tone.ERROR)
        return Browser.prompt if self._is_browsing else self.narrator.tell(self.hunt.search)

    def is_command(self, line: str) -> bool:
        """Whether it is meant for the hunt. In a console, anything else is an expression."""
        name = next(iter(line.split()), "")
        if not self.hunt.is_open:
            return name in STARTS
        return self._is_browsing or name in (*STARTS, *QUESTION_HELP.names, *BUG_HELP.names)

    def completions(self, before: Sequence[str]) -> Sequence[str]:
        if self._browser and self._is_browsing:
            return self._browser.completions(before)
        if list(before) in (["mode"], ["dd", "-s"]):
            return [strategy.value for strategy in Strategy if strategy is not Strategy.SUSPICION]
        words = self._help.words if self.hunt.is_open else []
        return [*words, *STARTS] if list(before) in ([], ["help"]) else ()

    def execute(self, line: str) -> None:
        """Raises `UserError`."""
        self.has_visited = False
        name, *words = line.split() or [""]
        is_answering = name in wording.REPLIES and name not in BROWSER_HELP.names
        try:
            if self._browser and self._is_browsing and not is_answering:
                self._browse(self._browser, line)
            elif self._is_start(name):
                STARTS[name].run(self.starts, split_words(line)[1:])
                if name in ("hide", "unhide") and words:
                    self.narrator.repeat()
            elif name == "query":
                search, goal = self.hunt.search, line.strip().removeprefix(name)
                self.transcript.say_all(
                    query_lines(search.subject, search.shown, goal, self.printer)
                )
            elif typed := typed_answer(self.hunt.search, line):
                self._answer(typed)
            else:
                self._within_search(name, words)
        except UsageError as error:
            self._repeat_bug()
            raise UserError(str(error) or self._help.not_understood(name)) from None
        except HuntError:
            if self.hunt.is_open and isinstance(self.hunt.search.state, Question):
                self.narrator.repeat()
            raise

    def _is_start(self, name: str) -> bool:
        """Within a search `mark` is an answer, and only a console, which has no other prompt to
        go back to, takes `dd`."""
        barred = ("mark",) if self.manner is Manner.CONSOLE else ("mark", "dd")
        return name in STARTS and not (name in barred and self.hunt.is_open)

    @property
    def _is_browsing(self) -> bool:
        is_open = self._browser is not None and self._browser.is_open and self.hunt.is_open
        return is_open and self._browsed is self.hunt.search.state

    @property
    def _help(self) -> HelpTable:
        return BUG_HELP if isinstance(self.hunt.search.state, Bug) else QUESTION_HELP

    def _within_search(self, name: str, words: list[str]) -> None:
        search = self.hunt.search
        state, reply = search.state, wording.REPLIES.get(" ".join([name, *words]).lower())
        match name, words:
            case _ if isinstance(state, Question) and (reply or not name):
                self._answer(reply or state.default or Reply.SKIP)
            case _ if reply in (Reply.YES, Reply.NO) and not isinstance(state, Undecided | NoBug):
                self._answer(reply)
            case _, [] if name in _QUITS:
                self._leave()
            case "undo", []:
                search.undo()
            case "back", [number]:
                search.go_back(natural(number) - 1)
            case "history", []:
                self.narrator.tell_history(search.history)
            case _ if isinstance(state, Undecided | NoBug):
                raise UserError(f"There is no question now. {GOING_ON}")
            case _ if not isinstance(state, Question | Bug):
                raise UserError("Please answer yes or no.")
            case "mark", _ if isinstance(state, Bug):
                raise UserError("Say what the subterm should be, as in `mark 2/1 = 5'.")
            case "mark" | "track", _:
                self._answer(pointer_to(search.question, words).mark(asserts=name == "mark"))
            case "fix", [number] if isinstance(state, Bug):
                self._apply_fix(search.fixes, natural(number, 1))
            case "mode" | "m", [mode]:
                search.switch(wording.strategy_named(mode))
            case "pd", []:
                self.hunt.visit()
                self.has_visited = True
            case _:
                self._look(search.shown, name, words)

    def _look(self, shown: Question | Bug, name: str, words: list[str]) -> None:
        search, say_all = self.hunt.search, self.transcript.say_all
        match name, words:
            case "browse" | "b", _:
                start = pointer_to(shown, words)
                markable = start if isinstance(shown, Question) else None
                self._browser, self._browsed = (
                    Browser(start.term, self.printer, None, markable),
                    shown,
                )
                if self.manner is Manner.CONSOLE:
                    say_all([*self._browser.execute("ls"), "(cd PATH, ls, mark, quit, help)"])
                self._repeat_bug()
            case "print" | "p", []:
                self.narrator.repeat()
            case "print" | "p", _:
                self.narrator.tell_parts(shown, words)
            case "list", []:
                say_all(wording.source_lines(shown.clause), Tone.SOURCE)
            case "info", []:
                self.narrator.tell_info(search.question, search.strategy)
            case "suspects", []:
                search.find_suspects()
                self.narrator.repeat("suspects")
            case "fix", []:
                self.narrator.tell_fixes(search.find_fixes())
            case _ if name in HELP_WORDS or not name:
                say_all(self._help.lines(words))
                self._repeat_bug()
            case _ if name in PRINTING_WORDS:
                say_all(change_printing(self.printer, name, words, [Purpose.PRINT]))
            case _:
                raise UsageError

    def _browse(self, browser: Browser, line: str) -> None:
        self.transcript.say_all(browser.execute(line))
        if browser.mark is not None:
            self._answer(browser.mark)

    def _answer(self, answer: Answer) -> None:
        before = self.hunt.search.state
        if isinstance(before, NeedsWidening) and answer is Reply.NO:
            self._leave()
            return
        self.hunt.answer(answer)
        after = self.hunt.search.state
        self.has_visited = after is self.hunt.confirmed
        if isinstance(before, Bug) and isinstance(after, Bug) and not isinstance(answer, Reply):
            self.narrator.take_as_told("state", after)

    def _apply_fix(self, listed: Fixes | None, number: int) -> None:
        if listed is None or number > len(listed.edits):
            raise UserError(f"There is no fix {number}. `fix' lists those that there are.")
        edit = listed.edits[number - 1]
        recheck = self.hunt.apply_fix(edit)
        self.transcript.say(f"Saved the fix at {wording.place(edit.span)}.", Tone.HEADING)
        self.transcript.say_all(recheck.lines())
        if self.manner is Manner.CONSOLE:
            self.transcript.say("This run has the old source. Run the program again.")

    def _leave(self) -> None:
        if not isinstance(self.hunt.search.state, Bug | Undecided | NoBug):
            self.transcript.say("Diagnosis aborted.")
        self.hunt.leave()

    def _repeat_bug(self) -> None:
        """mdb shows the bug again, which would push out of a person's sight what they asked for."""
        if self.manner is Manner.SCRIPT and isinstance(self.hunt.search.state, Bug):
            self.narrator.repeat()
