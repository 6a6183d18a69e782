"""The custom requests of the search for a bug."""

from __future__ import annotations

from mdd.hunt.dialogue import Reply
from mdd_adapter.debuggee.launching import named_strategy, strategy_in
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.requests.suspects import missing_answer, with_should_be
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.states import ATOMS_IN_PAGE
from mdd_adapter.debuggee.terms import Place
from mdd_adapter.debuggee.written import Written
from mdd_adapter.protocol import Arguments, RequestError
from mdd_adapter.wire import Json

SEARCHING = "Searching for the bug"

_REPLIES = {reply.value: reply for reply in Reply}
_MOST_IN_PAGE = 1000


def _count(arguments: Arguments, default: int, name: str = "count") -> int:
    return min(arguments.natural(name) or default, _MOST_IN_PAGE)


@request("dd", title=SEARCHING)
def start(session: Session, arguments: Arguments) -> Json:
    counts = [arguments.optional(name, str) for name in ("passingCounts", "failingCounts")]
    session.hunting.weigh_by(*(path and session.client.path_from(path) for path in counts))
    if arguments.flag("resume"):
        session.hunting.resume(strategy_in(arguments))
    else:
        session.hunting.start(strategy_in(arguments), session.debugger.level_in(arguments))
    return session.hunting.state()


@request("ddAnswer", title=SEARCHING)
def answer(session: Session, arguments: Arguments) -> Json:
    hunting, name = session.hunting, arguments.required("answer", str)
    if name in _REPLIES:
        hunting.answer(_REPLIES[name])
    elif name == "mark" and arguments.optional("offset", int) is not None:
        written = Written(session.debugger.tracer.machine, hunting.question)
        hunting.answer(written.answer_at(arguments.natural("offset")))
    elif name in ("mark", "track"):
        mark = Place.read(arguments).mark(asserts=name == "mark")
        hunting.answer(with_should_be(hunting, mark, arguments))
    elif name == "missing":
        hunting.answer(missing_answer(hunting, arguments))
    elif name == "undo":
        hunting.search.undo()
    else:
        names = ", ".join([*_REPLIES, "mark", "track", "missing", "undo"])
        raise RequestError(f"`{name}` is not an answer. There are {names}.")
    return hunting.state()


@request("ddMarkVariable", title=SEARCHING)
def mark_variable(session: Session, arguments: Arguments) -> Json:
    reference = arguments.required("variablesReference", int)
    subterm = session.debugger.variables.subterm(reference, arguments.required("name", str))
    session.hunting.mark_variable(subterm)
    return session.hunting.state()


@request("ddStrategy", title=SEARCHING)
def switch_strategy(session: Session, arguments: Arguments) -> Json:
    session.hunting.search.switch(named_strategy(arguments.required("search", str)))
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


@request("ddVisit", title="Running the program again")
def visit(session: Session, arguments: Arguments) -> Json:
    session.hunting.visit()
    return session.hunting.state()


@request("ddEnd")
def leave(session: Session, arguments: Arguments) -> Json:
    session.hunting.leave()
    return session.hunting.state()


@request("ddForget")
def forget(session: Session, arguments: Arguments) -> Json:
    session.hunting.forget()
    return session.hunting.state()
