"""The commands of the debug console, which give any editor the whole search."""

from __future__ import annotations

import getopt
from collections.abc import Callable, Sequence

from mdd.hunt import suspect_wording, wording
from mdd.hunt.dialogue import Bug, NeedsWidening, Question, Strategy
from mdd.hunt.pointing import pointer_to
from mdd.hunt.right_values import typed_answer
from mdd.hunt.wording import REPLIES
from mdd.mercury.tracer.browsing import CallTerm, parts_of
from mdd.mercury.tracer.printing import Printer, generous
from mdd_adapter.debuggee.hunting import Hunting
from mdd_adapter.debuggee.launching import named_strategy
from mdd_adapter.debuggee.oracle_commands import ORACLE_WORDS, oracle_command, symptom_command
from mdd_adapter.debuggee.prompts import ALL_TRUSTED, NO_BUG, plain_question
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.streams import END_OF_INPUT
from mdd_adapter.protocol import RequestError
from mdd_adapter.views.previews import preview
from mdd_adapter.views.shapes import view_of

_INPUT = ":input"
_HELP = f"""\
Type a variable, an expression or a goal; or
  dd [-s MODE] [-r] [-R]   search for the bug under this call; -r resumes, -R forgets all answers
  {_INPUT} TEXT, {END_OF_INPUT}        give the program a line of input, or end its input
  reference FILE|DIR|git:REV, specification FILE   let it answer the questions of later searches
  wrong_output LINE:COLUMN, expected_output FILE, wrong_exception   search from that symptom
  recheck                  replay the saved answers on the source as it is now
During a search:
  yes, no                  what is shown is right, or wrong (also y, n)
  inadmissible, skip       it should never have had these inputs; ask something else first
  trust, trust module      this procedure, or its module, has no bug
  mark PATH, track PATH    go to where a subterm was made; mark also says that it is wrong
  mark PATH = VALUE        it should be this; at the bug, that shows which goals could be at fault
  missing TERM, suspects   this solution is missing, so follow it alone; show the suspect goals
  print [PATH]             show the question again, or a subterm and its parts
  undo, history, back N    take back the last answer; list the answers; return to number N
  mode MODE                search by auto, track, top-down (td), divide-and-query (dq), or binary
  list, info               show the clause; say why this question was chosen
  pd, quit                 go to this call in the tracer; leave the search
A PATH is like 4, 2/name[0], 3["key"], io 3 1/2 (in an I/O action) or exception 1."""
_SEARCH_WORDS = (
    *("yes", "no", "inadmissible", "skip", "trust", "mark", "track", "print", "undo", "history"),
    *("missing", "suspects", "back", "mode", "list", "info", "pd", "quit"),
)
_PARTS_LISTED = 50


def give_input(session: Session, text: str) -> bool:
    """Whether the text is one of the commands that do so."""
    if text.strip() == END_OF_INPUT:
        session.streams.supply("", is_last=True)
    elif text.partition(" ")[0] == _INPUT:
        session.streams.supply(f"{text.partition(' ')[2]}\n")
    else:
        return False
    return True


def command(session: Session, text: str, level: int | None) -> str | None:
    """The reply, or None if the text is no command."""
    if give_input(session, text):
        return ""
    words = text.split()
    if words in (["help"], ["?"]):
        return _HELP
    hunting = session.hunting
    if (reply := oracle_command(hunting, text)) is not None:
        return reply
    notes = []
    if (note := symptom_command(hunting, text)) is not None:
        notes.append(note)
    elif words[:1] == ["dd"]:
        is_innermost = level == session.debugger.stepper.top_level
        _start(hunting, words[1:], None if is_innermost else level)
    elif not hunting.is_open:
        return None
    elif (shown := _look(hunting, words)) is not None:
        return shown
    elif words[:1] in (["mark"], ["missing"]) and (typed := typed_answer(hunting.subject, text)):
        hunting.answer(typed)
    elif change := _change(hunting, words):
        change()
    else:
        return None
    state = hunting.state()
    session.client.notify("ddState", state)
    if state.get("confirmed"):
        return "The program is now at the event where the bug shows."
    return "\n".join([*notes, *_state_lines(hunting)]) if hunting.is_open else "The search is left."


def words_after(session: Session, preceding: Sequence[str]) -> Sequence[str]:
    """The words of commands that may come next."""
    if preceding in (["mode"], ["dd", "-s"]):
        return [strategy.value for strategy in Strategy if strategy is not Strategy.SUSPICION]
    if preceding:
        return ()
    return (
        "dd",
        "help",
        *ORACLE_WORDS,
        _INPUT,
        END_OF_INPUT,
        *(_SEARCH_WORDS if session.hunting.is_open else ()),
    )


def _start(hunting: Hunting, words: list[str], level: int | None) -> None:
    try:
        pairs, rest = getopt.getopt(words, "rRs:p:f:")
    except getopt.GetoptError as error:
        raise RequestError(f"dd: {error}") from None
    if rest:
        raise RequestError("Usage: dd [-s MODE] [-r] [-R] [-p FILE -f FILE]")
    options = dict(pairs)
    strategy = named_strategy(options["-s"]) if "-s" in options else None
    hunting.weigh_by(options.get("-p"), options.get("-f"))
    if "-R" in options:
        hunting.hunt.forget_answers()
    if "-r" in options:
        hunting.resume(strategy)
    else:
        hunting.start(strategy, level)


def _change(hunting: Hunting, words: list[str]) -> Callable[[], object] | None:
    search = hunting.search
    match words:
        case _ if reply := REPLIES.get(" ".join(words)):
            return lambda: hunting.answer(reply)
        case [("mark" | "track") as name, *place]:
            mark = pointer_to(hunting.question, place).mark(asserts=name == "mark")
            return lambda: hunting.answer(mark)
        case ["suspects"]:
            return search.find_suspects
        case ["undo"]:
            return search.undo
        case ["back", number] if number.isdecimal():
            return lambda: search.go_back(int(number[:18]) - 1)
        case ["mode", name]:
            return lambda: search.switch(named_strategy(name))
        case ["pd"]:
            return hunting.visit
        case ["quit" | "q" | "abort"]:
            return hunting.leave
    return None


def _look(hunting: Hunting, words: list[str]) -> str | None:
    match words:
        case ["print" | "p"]:
            lines = _state_lines(hunting)
        case ["print" | "p" | "browse", *place]:
            lines = _subterm_lines(hunting.question, place)
        case ["list"]:
            lines = wording.source_lines(hunting.question.clause)
        case ["info"]:
            question = hunting.question
            lines = [
                f"The clause is at {wording.place(question.clause)}.",
                f"This question was chosen because {wording.reason_text(question)}.",
                f"Questions left: about {question.remaining}.",
            ]
        case ["history"]:
            rows = [hunting.states.exchange(*each) for each in enumerate(hunting.search.history)]
            lines = [f"{row['index'] + 1}. {row['text']}: {row['answer']}" for row in rows]
        case _:
            return None
    return "\n".join(lines) or "Nothing has been answered."


def _subterm_lines(question: Question, words: list[str]) -> list[str]:
    term = pointer_to(question, words).term
    parts = parts_of(term)
    lines = [Printer().show(term) if isinstance(term, CallTerm) else generous(term)]
    for index, argument in enumerate(parts.arguments[:_PARTS_LISTED]):
        lines.append(f"  {parts.field_names[index] or index + 1}: {preview(view_of(argument))}")
    return lines


def _state_lines(hunting: Hunting) -> list[str]:
    state, origin, lines = hunting.search.state, hunting.search.origin, []
    printer = Printer.for_reading()
    if origin is not None:
        lines += [
            wording.origin_heading(origin),
            *wording.source_lines(origin.span, underline=True),
        ]
    if (missed := hunting.search.missed) is not None:
        lines += [suspect_wording.missed_heading(missed), *suspect_wording.missed_lines(missed)]
    if isinstance(state, Question):
        lines += wording.question_lines(state, printer)
        return [*lines, f"{plain_question(state)} (yes, no, mark PATH, help)"]
    if isinstance(state, Bug):
        lines += [wording.bug_heading(state), *wording.source_lines(state.clause)]
        lines += wording.bug_lines(state, printer)
        if (suspects := hunting.search.suspects) is not None:
            lines += suspect_wording.report_lines(suspects)
        return [*lines, "Is this a bug? (yes, no)"]
    return [*lines, f"{ALL_TRUSTED} (yes, no)" if isinstance(state, NeedsWidening) else NO_BUG]
