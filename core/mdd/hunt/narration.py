"""Telling the user where a search stands. Each thing is told once, when it is new."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mdd.base.command_lines import natural
from mdd.hunt import suspect_wording, wording
from mdd.hunt.cells import cell_lines
from mdd.hunt.dialogue import Bug, Confirmation, Exchange, Question, Symptom, Undecided
from mdd.hunt.fixes import Fixes, fixes_heading, fixes_lines
from mdd.hunt.lines import Manner, Tone, Transcript
from mdd.hunt.marks import Mark, Part
from mdd.hunt.pointing import pointer_to
from mdd.hunt.prompts import ALL_TRUSTED, NO_BUG, answer_word, plain_question, state_text
from mdd.hunt.reasons import reason_text
from mdd.hunt.search import Search
from mdd.hunt.stream_wording import text_lines
from mdd.hunt.streams import is_place, text_named
from mdd.hunt.verdict_wording import (
    CONFIRMING,
    GOING_ON,
    old_answer_text,
    trust_caveat,
    undecided_lines,
)
from mdd.search.steps import NeedsWidening, NoBug, Strategy, Why
from mdd.terms.previews import preview
from mdd.terms.printing import Printer
from mdd.terms.term import Term

_PARTS_LISTED = 50
_HINTS = {
    Symptom.WRONG_ANSWER: "`mark 2' says that argument 2 is wrong",
    Symptom.MISSING_ANSWER: "`missing TERM' says which solution is missing",
    Symptom.EXCEPTION: "`mark exception' goes to where it was made",
}


class Narrator:
    def __init__(self, transcript: Transcript, printer: Printer, manner: Manner) -> None:
        self._say, self._say_all = transcript.say, transcript.say_all
        self._printer = printer
        self._manner = manner
        self._told: dict[str, object] = {}
        self._consultations = self._notices = 0
        self._kinds_asked: set[Symptom] = set()
        self._has_shown_state = self._has_shown_text = False

    def begin(self) -> None:
        """A search has been started or resumed."""
        self._told.clear()
        self._consultations = self._notices = 0

    def repeat(self, subject: str = "state") -> None:
        self._told.pop(subject, None)

    def take_as_told(self, subject: str, thing: object) -> bool:
        """Whether the thing is news."""
        is_new = thing is not None and thing is not self._told.get(subject)
        self._told[subject] = thing
        return is_new

    def tell(self, search: Search[Any]) -> str:
        """The result is the prompt."""
        consulted, self._consultations = (
            search.consultations[self._consultations :],
            len(search.consultations),
        )
        is_users_mark = not any(isinstance(each.answer, Mark) for each in consulted)
        if self.take_as_told("origin", origin := search.origin) and origin and is_users_mark:
            self._say(wording.origin_heading(origin), Tone.HEADING)
            self._say_all(wording.source_lines(origin.span, underline=True), Tone.SOURCE)
        if self.take_as_told("missed", missed := search.missed) and missed:
            self._say(suspect_wording.missed_heading(missed), Tone.HEADING)
            self._say_all(suspect_wording.missed_lines(missed), Tone.SOURCE)
        if consulted:
            self._say(wording.consultations_text(len(consulted)), Tone.NOTE)
        self._say_all(search.notices[self._notices :], Tone.HEADING)
        self._notices = len(search.notices)
        is_new = self.take_as_told("state", search.state)
        match search.state:
            case Question() as question:
                return self._ask(question, search.strategy) if is_new else "dd> "
            case Bug() as bug:
                return self._explain(bug, search, is_new=is_new)
            case Confirmation(answers):
                if is_new:
                    self._say(CONFIRMING, Tone.HEADING)
                    self._say_all((f"  {old_answer_text(each)}" for each in answers), Tone.QUESTION)
                if is_new and self._manner is Manner.CONSOLE:
                    self._say("(yes, or no to be asked each again)")
                return "Still so? "
            case Undecided() as undecided:
                if is_new:
                    self._say_all(undecided_lines(undecided))
                    self._say(GOING_ON, Tone.NOTE)
                return "dd> "
            case NeedsWidening() if is_new and self._manner is Manner.CONSOLE:
                self._say(f"{ALL_TRUSTED} (yes, no)")
            case NeedsWidening() if is_new:
                self._say("All descendant calls are trusted.")
                self._say("Shall I continue searching in ancestor calls?")
            case NoBug() if is_new:
                self._say(NO_BUG if self._manner is Manner.CONSOLE else "No bug found.")
                self._say_all([trust_caveat(search.trusted)] if search.trusted else [], Tone.NOTE)
        return "> "

    def _ask(self, question: Question, strategy: Strategy) -> str:
        if self._manner is Manner.TERMINAL and question.kind not in self._kinds_asked:
            hint = f"Answer `yes' if this is what you meant, or `no'. {_HINTS[question.kind]}."
            self._say(hint, Tone.NOTE)
        self._kinds_asked.add(question.kind)
        if self._manner is Manner.TERMINAL and question.cells and not self._has_shown_state:
            cell = question.cells[0]
            when, self._has_shown_state = "after" if cell.after else "before", True
            self._say(f"`mark {when} {cell.name}' says that this state is wrong.", Tone.NOTE)
        is_news = self._manner is Manner.TERMINAL and not self._has_shown_text
        if is_news and any(not text.is_read for text in question.traffic.texts):
            self._has_shown_text = True
            self._say("`mark written LINE:COLUMN' says that a character is wrong.", Tone.NOTE)
        if self._manner is Manner.TERMINAL and strategy is not Strategy.TOP_DOWN:
            self._say(f"(questions left: about {question.remaining})", Tone.NOTE)
        if question.reason.why is Why.CONTRADICTED:
            self._say(f"This is asked again because {reason_text(question)}.", Tone.NOTE)
        self._say_all(wording.question_lines(question, self._printer), Tone.QUESTION)
        if self._manner is Manner.CONSOLE:
            self._say(f"{plain_question(question)} (yes, no, mark PATH, help)")
        return wording.prompt_of(question)

    def _explain(self, bug: Bug, search: Search[Any], *, is_new: bool) -> str:
        """Without a right value the suspects say little, so they wait to be asked for."""
        if is_new:
            self._say(wording.bug_heading(bug), Tone.HEADING)
            self._say_all(wording.source_lines(bug.clause), Tone.SOURCE)
            self._say_all([trust_caveat(bug.trusted)] if bug.trusted else [], Tone.NOTE)
            self._say_all(wording.bug_lines(bug, self._printer))
        suspects = search.find_suspects() if search.has_right_value else search.suspects
        if self.take_as_told("suspects", suspects) and suspects:
            self._say(suspect_wording.suspects_heading(suspects), Tone.HEADING)
            self._say_all(suspect_wording.suspects_lines(suspects), Tone.SOURCE)
            if search.has_right_value and self._manner is not Manner.SCRIPT:
                self._say("`fix' looks for an edit that puts it right.", Tone.NOTE)
        if is_new and self._manner is Manner.CONSOLE:
            self._say("Is this a bug? (yes, no)")
        return "Is this a bug? "

    def tell_fixes(self, fixes: Fixes) -> None:
        self._say(fixes_heading(fixes), Tone.HEADING)
        self._say_all(fixes_lines(fixes), Tone.SOURCE)
        if fixes.edits:
            self._say("`fix 1' applies the first.", Tone.NOTE)

    def tell_info(self, question: Question, strategy: Strategy) -> None:
        where = wording.place(question.clause)
        if question.call_site is not None:
            where += f" ({wording.place(question.call_site)})"
        facts = {
            "Context of current question": where,
            "Search mode": strategy.value.replace("-", " "),
            "Estimated questions remaining": str(question.remaining),
            "Number of suspect events": f"{question.suspect_events:,}",
        }
        self._say_all(f"{name:30}: {value}" for name, value in facts.items())
        self._say(f"This question was chosen because {reason_text(question)}.")

    def tell_history(self, history: Sequence[Exchange]) -> None:
        for number, exchange in enumerate(history, 1):
            self._say(f"{number}. {state_text(exchange.state)}: {answer_word(exchange.answer)}")
        if not history:
            self._say("Nothing has been answered.")

    def tell_parts(self, shown: Question | Bug, words: list[str]) -> None:
        """The words are a path, or `N-M`, or `io` and perhaps `N` or `N-M`."""
        if words in (["before"], ["after"]) and shown.cells:
            self._say_all(cell_lines(shown.cells, Part(words[0]), self._printer, len(shown.cells)))
            return
        if words[0] in ("written", "read") and not is_place(words[-1]):
            self._tell_texts(shown, " ".join(words[1:]), is_read=words[0] == "read")
            return
        is_io, count = words[0] == "io", len(shown.actions)
        range_ = re.fullmatch(r"([0-9]+)-([0-9]+)", "".join(words[is_io:]))
        if range_:
            numbers = range(natural(range_[1]), natural(range_[2]) + 1)
        elif words in (["io"], ["io", "limits"]):
            self._say(f"The question has {count} I/O actions, numbered from 1.")
            numbers = range(1, 1 if words[1:] else min(count, self._printer.most_actions) + 1)
        else:
            pointer = pointer_to(shown, words)
            self._tell_part(pointer.shown or pointer.term)
            return
        for number in numbers:
            self._say(self._printer.show(pointer_to(shown, [*words[:is_io], str(number)]).term))

    def _tell_texts(self, shown: Question | Bug, stream: str, *, is_read: bool) -> None:
        texts = [each for each in shown.traffic.texts if each.is_read == is_read]
        if stream or not texts:
            texts = [text_named(texts, stream, is_read=is_read)]
        self._say_all(line for text in texts for line in text_lines(text))

    def _tell_part(self, term: Term) -> None:
        """A console cannot be browsed by Tab, so it is told what the next step may be."""
        self._say(self._printer.show(term))
        for part in term.held.page(0, _PARTS_LISTED) if self._manner is Manner.CONSOLE else ():
            self._say(f"  {part.label}: {preview(part.term)}")
