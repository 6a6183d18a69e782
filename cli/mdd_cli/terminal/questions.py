"""The questions of the declarative debugger, and the commands that answer them."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt import wording
from mdd.hunt.dialogue import (
    Bug,
    HuntError,
    Mark,
    Missing,
    NeedsWidening,
    Question,
    Reply,
    Strategy,
    Symptom,
)
from mdd.hunt.pointing import pointer_to
from mdd.hunt.right_values import typed_answer
from mdd.hunt.search import Search
from mdd.hunt.wording import REPLIES
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.tracer.printing import Purpose
from mdd.mercury.tracer.stops import TracerError
from mdd_cli.terminal.browser import Browser
from mdd_cli.terminal.commands import CommandError, UsageError
from mdd_cli.terminal.help_tables import BUG_HELP, HELP_WORDS, QUESTION_HELP
from mdd_cli.terminal.question_parts import browse_question, print_parts
from mdd_cli.terminal.reports import report
from mdd_cli.terminal.screen import Style
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.settings import PRINTING_WORDS, change_printing
from mdd_cli.terminal.suspects import GoalReports

_HINTS = {
    Symptom.WRONG_ANSWER: "`mark 2' says that argument 2 is wrong",
    Symptom.MISSING_ANSWER: "`missing TERM' says which solution is missing",
    Symptom.EXCEPTION: "`mark exception' goes to where it was made",
}
_QUITS = (None, "quit", "q", "abort", "a")
_FAULTS = (UsageError, CommandError, TracerError, HuntError)


class Dialogue:
    def __init__(self, session: Session, search: Search) -> None:
        self._session = session
        self._screen = session.screen
        self._search = search
        self._is_shown = False
        self._is_over = False
        self._consultations = 0
        self._goals = GoalReports(session.screen, search)
        self._explained: Bug | None = None

    def run(self) -> None:
        while not self._is_over:
            self._screen.say_all(self._session.hunt.take_warnings(), Style.ERROR)
            self._goals.show_new_rejections()
            self._tell_of_oracles()
            state = self._search.state
            try:
                if isinstance(state, Question):
                    self._ask(state)
                elif isinstance(state, Bug):
                    self._confirm(state)
                elif isinstance(state, NeedsWidening):
                    self._offer_ancestors()
                else:
                    self._leave("No bug found.")
            except _FAULTS as error:
                self._screen.say(str(error), Style.ERROR)
                self._is_shown = self._is_shown and not isinstance(error, HuntError)
            except Abandon:
                self._screen.say_interrupted("Interrupted. No answer has been lost.")
                self._is_shown = False

    def _tell_of_oracles(self) -> None:
        known, self._consultations = self._consultations, len(self._search.consultations)
        if self._consultations > known:
            self._screen.say(wording.consultations_text(self._consultations - known), Style.NOTE)

    def _leave(self, message: str | None = None, event: int | None = None) -> None:
        self._is_over = True
        if message:
            self._screen.say(message)
        tracer = self._session.tracer
        report(self._session, tracer.state if event is None else tracer.goto(event))

    def _completions(self, before: list[str]) -> Sequence[str]:
        if before == ["mode"]:
            return [strategy.value for strategy in Strategy]
        return QUESTION_HELP.words if before in ([], ["help"]) else ()

    # Questions

    def _ask(self, question: Question) -> None:
        prompt = "dd> "
        if not self._is_shown:
            self._show(question)
            prompt, self._is_shown = wording.prompt_of(question), True
        line = self._screen.ask(prompt, self._completions)
        if line in _QUITS:
            self._leave("Diagnosis aborted.")
            return
        words = (line or "").split()
        reply = _reply_in(words) if words else question.default or Reply.SKIP
        if typed := typed_answer(question, line or ""):
            self._give(typed)
        elif reply is None:
            try:
                self._command(question, words[0], words[1:])
            except UsageError as error:
                raise CommandError(str(error) or QUESTION_HELP.not_understood(words[0])) from None
        else:
            self._is_shown = False
            self._search.answer(reply)

    def _show(self, question: Question) -> None:
        if self._screen.is_interactive and question.kind not in self._session.kinds_asked:
            hint = f"Answer `yes' if this is what you meant, or `no'. {_HINTS[question.kind]}."
            self._screen.say(hint, Style.NOTE)
        self._session.kinds_asked.add(question.kind)
        if self._screen.is_interactive and self._search.strategy is not Strategy.TOP_DOWN:
            self._screen.say(f"(questions left: about {question.remaining})", Style.NOTE)
        lines = wording.question_lines(question, self._session.printer)
        self._screen.say_all(lines, Style.QUESTION)

    def _command(self, question: Question, name: str, words: list[str]) -> None:
        match name, words:
            case "browse" | "b", _:
                if mark := browse_question(self._session, question, words):
                    self._give(mark)
            case "mark" | "track", _:
                self._give(pointer_to(question, words).mark(asserts=name == "mark"))
            case "print" | "p", []:
                self._is_shown = False
            case "print" | "p", _:
                print_parts(self._session, question, words)
            case "list", []:
                self._screen.say_all(wording.source_lines(question.clause), Style.SOURCE)
            case "info", []:
                self._info(question)
            case "undo", []:
                self._is_shown = False
                self._search.undo()
            case "mode" | "m", [mode] if strategy := wording.strategy_named(mode):
                self._is_shown = False
                self._search.switch(strategy)
            case "pd", []:
                self._leave(event=question.event)
            case _ if name in HELP_WORDS:
                self._screen.say_all(QUESTION_HELP.lines(words))
            case _ if name in PRINTING_WORDS:
                change_printing(self._session, name, words, [Purpose.PRINT])
            case _:
                raise UsageError

    def _give(self, answer: Mark | Missing) -> None:
        self._is_shown = False
        self._search.answer(answer)
        self.show_origin()

    def show_origin(self) -> None:
        if (origin := self._search.origin) is not None:
            self._screen.say(wording.origin_heading(origin), Style.HEADING)
            self._screen.say_all(wording.source_lines(origin.span, underline=True), Style.SOURCE)

    def _info(self, question: Question) -> None:
        where = wording.place(question.clause)
        if question.call_site is not None:
            where += f" ({wording.place(question.call_site)})"
        facts = {
            "Context of current question": where,
            "Search mode": self._search.strategy.value.replace("-", " "),
            "Estimated questions remaining": str(question.remaining),
            "Number of suspect events": f"{question.suspect_events:,}",
        }
        self._screen.say_all(f"{name:30}: {value}" for name, value in facts.items())
        self._screen.say(f"This question was chosen because {wording.reason_text(question)}.")

    # Conclusions

    def _confirm(self, bug: Bug) -> None:
        self._is_shown = False
        if bug is not self._explained:
            self._screen.say(wording.bug_heading(bug), Style.HEADING)
            self._screen.say_all(wording.source_lines(bug.clause), Style.SOURCE)
            self._screen.say_all(wording.bug_lines(bug, self._session.printer))
        self._explained = None
        self._goals.show_new_suspects()
        line = self._screen.ask("Is this a bug? ", lambda before: () if before else BUG_HELP.words)
        name, *words = (line or "").split() or ["help"]
        reply = _reply_in([name, *words])
        if line in _QUITS:
            self._leave()
        elif reply is Reply.YES:
            self._leave(event=bug.event)
        elif reply is Reply.NO:
            self._search.reject()
        elif name in ("browse", "b"):
            Browser(self._session, pointer_to(bug, words).term).run()
        elif name == "undo":
            self._search.undo()
        elif name in ("mark", "missing", "suspects"):
            self._narrow(bug, line or "")
        else:
            # mdb shows the bug again, which at a terminal would push the help out of sight.
            self._explained = bug if self._screen.is_interactive else None
            if name not in HELP_WORDS:
                raise CommandError(BUG_HELP.not_understood(name))
            self._screen.say_all(BUG_HELP.lines(words))

    def _narrow(self, bug: Bug, line: str) -> None:
        """From the clause to its goals. The bug itself is not shown again."""
        self._explained = bug
        if line.split() == ["suspects"]:
            self._goals.show_suspects()
        elif typed := typed_answer(bug, line):
            state = self._search.answer(typed)
            self._explained = state if isinstance(state, Bug) else None
        else:
            raise CommandError("Say what the subterm should be, as in `mark 2/1 = 5'.")

    def _offer_ancestors(self) -> None:
        self._screen.say("All descendant calls are trusted.")
        self._screen.say("Shall I continue searching in ancestor calls?")
        while (line := self._screen.ask("> ")) is not None:
            reply = _reply_in(line.split())
            if reply is Reply.YES:
                self._search.widen()
                return
            if reply is Reply.NO:
                break
            self._screen.say("Please answer yes or no.")
        self._leave("Diagnosis aborted.")


def _reply_in(words: Sequence[str]) -> Reply | None:
    return REPLIES.get(" ".join(words).lower())
