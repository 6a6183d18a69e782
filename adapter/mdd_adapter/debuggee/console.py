"""The commands of the debug console, which give any editor the whole search."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt.help_tables import QUESTION_HELP
from mdd.hunt.starts import STARTS
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.streams import END_OF_INPUT

_INPUT = ":input"
_HELP = f"""\
Type a variable, an expression or a goal; or `{_INPUT} TEXT' to give the program a line of input,
and `{END_OF_INPUT}' to end it. `help COMMAND' describes one of these:"""


def give_input(session: Session, text: str) -> str | None:
    """The reply, or None if the text is not one of the commands that do so."""
    if text.strip() == END_OF_INPUT:
        session.streams.supply("", is_last=True)
        return "(end of the input)"
    word, _, line = text.partition(" ")
    return give_line(session, line) if word == _INPUT else None


def give_line(session: Session, line: str) -> str:
    """The reply. An editor keeps a row for it, however empty it is."""
    session.streams.supply(f"{line}\n")
    return "(given as input)"


def command(session: Session, text: str, level: int | None) -> str | None:
    """The reply, or None if the text is no command."""
    if reply := give_input(session, text):
        return reply
    conversation, hunt = session.hunting.conversation, session.hunting.hunt
    match text.split():
        case ["help" | "?"]:
            usages = (f"  {each.usage}" for each in STARTS.values())
            return "\n".join([_HELP, *usages, "During a search:", *QUESTION_HELP.lines()[1:]])
        case ["help", name] if name in STARTS and not (hunt.is_open and name == "mark"):
            return f"{STARTS[name].usage}\n{STARTS[name].help}"
        case ["help", name] if not hunt.is_open:
            return "\n".join(QUESTION_HELP.lines([name]))
    if not conversation.is_command(text):
        return None
    top_level = session.debugger.stepper.top_level
    conversation.starts.viewed_level = top_level if level is None else level
    conversation.starts.level = session.hunting.level(None if level == top_level else level)
    before = session.hunting.position
    conversation.execute(text.strip())
    if conversation.has_visited and hunt.search.state is hunt.confirmed:
        conversation.transcript.say("The program is now at the event where the bug shows.")
    if hunt.is_open:
        conversation.prompt()
    if session.hunting.position != before:
        session.client.notify("ddState", session.hunting.state())
    return "\n".join(line.text for line in conversation.transcript.take())


def words_after(session: Session, preceding: Sequence[str]) -> Sequence[str]:
    """The words of commands that may come next."""
    own = () if preceding else ("help", _INPUT, END_OF_INPUT)
    return [*own, *session.hunting.conversation.completions(preceding)]
