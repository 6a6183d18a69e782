"""The custom requests of the search for a bug."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mdd.hunt.dialogue import Answer, Reply
from mdd.hunt.event_counts import suspicious_events
from mdd.hunt.pointing import missing_solution, with_right_value
from mdd.hunt.querying import query_lines
from mdd.hunt.search import Search
from mdd.hunt.wording import strategy_named
from mdd.terms.paths import spelt_out
from mdd_adapter.debuggee.launching import strategy_in
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.states import ATOMS_IN_PAGE
from mdd_adapter.debuggee.terms import Place
from mdd_adapter.debuggee.written import answer_at
from mdd_adapter.protocol import Arguments, RequestError
from mdd_adapter.units import encodable
from mdd_adapter.wire import Json

SEARCHING = "Searching for the bug"

_REPLIES = {reply.value: reply for reply in Reply}
_MOST_IN_PAGE = 1000


def _count(arguments: Arguments, default: int, name: str = "count") -> int:
    return min(arguments.natural(name) or default, _MOST_IN_PAGE)


@request("dd", title=SEARCHING)
def start(session: Session, arguments: Arguments) -> Json:
    hunt, strategy = session.hunting.hunt, strategy_in(arguments)
    counts = (arguments.optional(name, str) for name in ("passingCounts", "failingCounts"))
    if paths := [Path(session.client.path_from(each)) for each in counts if each]:
        if len(paths) < 2:
            raise RequestError("The counts of a passing run and of a failing run go together.")
        hunt.debuggee.suspect_events(suspicious_events(*paths))
    level = session.hunting.level(session.debugger.level_in(arguments))
    (hunt.resume if arguments.flag("resume") else hunt.start)(strategy, level=level)
    return session.hunting.state()


@request("ddAnswer", title=SEARCHING)
def answer(session: Session, arguments: Arguments) -> Json:
    hunt, name = session.hunting.hunt, arguments.required("answer", str)
    if name == "undo":
        hunt.search.undo()
    else:
        hunt.answer(_REPLIES.get(name) or _detailed_answer(hunt.search, name, arguments))
    return session.hunting.state()


def _detailed_answer(search: Search[Any], name: str, arguments: Arguments) -> Answer:
    if name == "missing":
        text = arguments.optional("solution", str) or ""
        return missing_solution(text, search.shown, search.subject)
    if name not in ("mark", "track"):
        names = ", ".join([*_REPLIES, "mark", "track", "missing", "undo"])
        raise RequestError(f"`{name}` is not an answer. There are {names}.")
    if name == "mark" and arguments.optional("offset", int) is not None:
        return answer_at(search.question, arguments)
    mark = Place.read(arguments).mark(asserts=name == "mark")
    value = arguments.optional("shouldBe", str)
    return mark if value is None else with_right_value(mark, value, search.shown, search.subject)


@request("ddSuspects", title="Finding the suspect goals")
def suspects(session: Session, arguments: Arguments) -> Json:
    session.hunting.search.find_suspects()
    return session.hunting.state()


@request("ddMarkVariable", title=SEARCHING)
def mark_variable(session: Session, arguments: Arguments) -> Json:
    reference = arguments.required("variablesReference", int)
    subterm = session.debugger.variables.subterm(reference, arguments.required("name", str))
    mark = session.hunting.debuggee.variable_mark(
        subterm.variable, subterm.level, spelt_out(subterm.path)
    )
    session.hunting.hunt.mark_variable(mark, subterm.level)
    return session.hunting.state()


@request("ddStrategy", title=SEARCHING)
def switch_strategy(session: Session, arguments: Arguments) -> Json:
    session.hunting.search.switch(strategy_named(arguments.required("search", str)))
    return session.hunting.state()


@request("ddState")
def state(session: Session, arguments: Arguments) -> Json:
    return session.hunting.state()


@request("ddHistory")
def history(session: Session, arguments: Arguments) -> Json:
    exchanges = enumerate(session.hunting.search.history)
    return {"history": [session.hunting.states.exchange(*each) for each in exchanges]}


@request("ddGoBack")
def go_back(session: Session, arguments: Arguments) -> Json:
    session.hunting.search.go_back(arguments.required("index", int))
    return session.hunting.state()


@request("ddOutline")
def outline(session: Session, arguments: Arguments) -> Json:
    rows = session.hunting.search.outline(_count(arguments, 200, "limit"))
    return {"rows": [session.hunting.states.row(row) for row in rows]}


@request("ddTerm")
def term(session: Session, arguments: Arguments) -> Json:
    return session.hunting.terms.children(
        arguments.required("term", int),
        arguments.natural("start"),
        _count(arguments, 100),
        raw=arguments.flag("raw"),
        changed=arguments.flag("changed"),
    )


@request("ddUnfold")
def unfold(session: Session, arguments: Arguments) -> Json:
    return session.hunting.drawings.unfold(arguments.required("fold", int))


@request("ddFind", title="Searching the term")
def find(session: Session, arguments: Arguments) -> Json:
    return session.hunting.terms.find(
        arguments.required("term", int),
        arguments.required("text", str),
        arguments.natural("start"),
        _count(arguments, 50),
        session.activity.tick,
    )


@request("ddAtoms", title=SEARCHING)
def atoms(session: Session, arguments: Arguments) -> Json:
    hunting, name = session.hunting, arguments.required("list", str)
    first, count = arguments.natural("start"), _count(arguments, ATOMS_IN_PAGE)
    return hunting.states.atoms(hunting.search.state, name, first, count)


@request("ddQuery", title="Running the goal")
def query(session: Session, arguments: Arguments) -> Json:
    search, printer = session.hunting.search, session.hunting.conversation.printer
    lines = query_lines(search.subject, search.shown, arguments.required("goal", str), printer)
    return {"lines": [*map(encodable, lines)]}


@request("ddHide")
def hide(session: Session, arguments: Arguments) -> Json:
    hidden, name = session.hunting.conversation.starts.hidden, arguments.required("name", str)
    if warning := hidden.change(name, is_hidden=arguments.required("hidden", bool)):
        session.hunting.hunt.warn(warning)
    return session.hunting.state()


@request("ddVisit", title="Running the program again")
def visit(session: Session, arguments: Arguments) -> Json:
    session.hunting.hunt.visit()
    return session.hunting.state()


@request("ddEnd")
def leave(session: Session, arguments: Arguments) -> Json:
    session.hunting.hunt.leave()
    return session.hunting.state()


@request("ddForget")
def forget(session: Session, arguments: Arguments) -> Json:
    session.hunting.hunt.erase_answers()
    return session.hunting.state()
