"""Uses the debugger at random on any program, and checks what must hold whatever the program is."""

from contextlib import suppress

from mdd.hunt.dialogue import Bug, HuntError, Question, Reply, Undecided
from mdd.hunt.hunt import Hunt
from mdd.hunt.marks import Mark, OriginKind, Part, VariableMark
from mdd.mercury.edt.recording.calls import Limits
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.edt import Edt
from mdd.mercury.engine.views import call_term, term_of
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.naming import values_in
from mdd.mercury.tracer.stops import Stop
from mdd.search.rows import Row
from mdd.search.steps import NeedsWidening, Strategy, Why
from mdd.terms.browsing import subterm
from mdd.terms.printing import Format, Printer, flat
from mdd.terms.term import Kind
from tests.running import trace

FULL = Limits(nodes=10**9, long_chain=10**12, few_nodes=10**9)
SMALL = [Limits(1, 10**12), Limits(3, 8, unskimmed=2), Limits(12, 40, unskimmed=0)]
STRATEGIES = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.AUTO]
MOST_EVENTS = 30_000
MOST_TURNS = 25


def wander(path, random, stops=6, stdin=""):
    """The result is the number of searches made: none if the run is too long or cannot end."""
    tracer = trace(path, stdin)
    console = tracer.machine.world.console
    ended = tracer.goto(MOST_EVENTS) if isinstance(tracer.state, Stop) else tracer.state
    if isinstance(ended, Stop) or ended.message or not tracer.last_event:
        tracer.close()
        return 0
    output, last = console.output, tracer.last_event
    events = sorted({last, *(random.randint(1, last) for _ in range(stops))})
    seen = {event: view_of(tracer.goto(event), tracer) for event in events}
    for event in random.sample(events, len(events)):
        assert view_of(tracer.goto(event), tracer) == seen[event], f"event {event} has changed"
        variable = random_variable(tracer, random)
        if not tracer.stop.port.is_final:
            tracer.finish()
        here = view_of(tracer.state, tracer)
        check_pieces(tracer, random)
        search_at_random(tracer, random, variable)
        assert view_of(tracer.state, tracer) == here, f"a search has changed event {here[0]}"
    assert tracer.resume().exit_status == ended.exit_status
    assert (tracer.last_event, console.output) == (last, output)
    tracer.close()
    return len(events)


def view_of(stop, tracer):
    assert isinstance(stop, Stop)
    calls = [tracer.activation(level) for level in range(min(stop.depth, 3))]
    values = [
        [(each.name, flat(term_of(each.value))) for each in values_in(call)] for call in calls
    ]
    return stop.event, stop.port, stop.depth, [call.call_number for call in calls], values


def hunt_with(tracer, limits):
    hunt = Hunt(MercuryDebuggee(tracer))
    hunt.debuggee.limits = limits
    return hunt


def check_pieces(tracer, random):
    limits = random.choice(SMALL)
    searches = [hunt_with(tracer, each).start() for each in (FULL, limits)]
    full, piecewise = (Edt(search.subject.trace) for search in searches)
    assert full.trace.start.event == tracer.stop.event
    assert top_of(piecewise) == top_of(full), f"the tree at {tracer.stop.event} with {limits}"
    if isinstance(question := searches[0].state, Question):
        mark, _ = random_mark(question, random)
        for search in searches if mark else ():
            search.answer(mark)
        origins = [(o.kind, o.span, o.event, o.path, o.chain) for s in searches if (o := s.origin)]
        assert origins[:1] == origins[1:], f"the origin of {mark} with {limits}"


def top_of(edt, most=40):
    nodes, rows = [edt.trace.start], []
    for node in nodes:
        children = [
            result
            for child in edt.children(node)
            for result in (
                (child[0], child[len(child) // 2], child[-1]) if isinstance(child, Row) else [child]
            )
        ]
        rows.append(
            (
                flat(call_term(node.call.routine, assertion_of(node).atom.arguments)),
                [child.event for child in children],
            )
        )
        nodes += children[: most - len(nodes)]
    return rows


def random_path(term, random):
    path = []
    while random.random() < 0.7 and (arguments := term.arguments):
        step = random.randrange(len(arguments))
        if (term := arguments[step]).kind is Kind.BLANK:
            break
        path.append(step + 1)
    return path


def random_variable(tracer, random):
    if values := values_in(tracer.activation()):
        chosen = random.choice(values)
        return VariableMark(
            chosen.variable, random_path(term_of(chosen.value), random), tracer.stop.event
        )
    return None


def search_at_random(tracer, random, variable):
    hunt = hunt_with(tracer, random.choice([Limits(), *SMALL]))
    search = hunt.start(random.choice(STRATEGIES))
    if variable and random.random() < 0.5:
        search.track_variable(variable)
    for _ in range(MOST_TURNS):
        show(search, random)
        match search.state:
            case Question():
                answer_at_random(search, random)
            case NeedsWidening():
                search.answer(Reply.YES)
            case Bug() if random.random() < 0.3:
                search.answer(Reply.NO)
            case _ if search.history and random.random() < 0.5:
                search.undo()
            case _:
                return


def show(search, random):
    if isinstance(state := search.state, Question | Bug):
        for atom in [state.atom, *state.actions[:3]]:
            assert Printer().show(atom, format_=random.choice(list(Format)))
        assert search.outline(20)


def answer_at_random(search, random):
    replies = {Reply.NO: 8, Reply.YES: 6, Reply.SKIP: 2, Reply.INADMISSIBLE: 1, Reply.TRUST: 1}
    match random.choices(["reply", "mark", "switch", "undo"], [6, 5, 1, 1]):
        case ["mark"]:
            mark_at_random(search, random)
        case ["switch"]:
            search.switch(random.choice([*STRATEGIES, Strategy.BINARY]))
        case ["undo"]:
            with suppress(HuntError):
                search.undo()
        case _:
            search.answer(random.choices(list(replies), list(replies.values()))[0])


def skip_without_giving_up(search):
    """Only skipping a question that has come back may leave a search undecided. That is undone."""
    has_come_back = search.question.reason.why is Why.SKIPPED
    if isinstance(search.answer(Reply.SKIP), Undecided):
        assert has_come_back
        search.undo()


def mark_at_random(search, random):
    mark, marked = random_mark(search.state, random)
    if mark and search.state.steps and not mark.asserts:
        with suppress(HuntError):
            search.answer(mark)
    elif mark:
        is_about_one_call = search.state.steps is None
        search.answer(mark)
        if is_about_one_call or search.origin:
            check_origin(search, marked)


def random_mark(question, random):
    """The mark and its subterm, or two Nones."""
    part, action, arguments = Part.ATOM, 0, question.atom.arguments
    if question.exception is not None and random.random() < 0.5:
        part, arguments = Part.EXCEPTION, [question.exception]
    elif question.actions and random.random() < 0.5:
        part, action = Part.ACTION, random.randrange(len(question.actions))
        arguments = question.actions[action].arguments
    places = [place for place, argument in enumerate(arguments) if argument.kind is not Kind.BLANK]
    if not places:
        return None, None
    place = random.choice(places)
    path = random_path(arguments[place], random)
    mark = Mark(place + 1, path, random.random() < 0.6, part, action)
    return mark, subterm(arguments[place], path)


def check_origin(search, marked):
    """If the origin is said to be an output of a call, that output is the marked value."""
    origin = search.origin
    assert origin.kind is OriginKind.OUTSIDE or not origin.callee.in_library
    rows = (row for row in search.outline() if not row.claim.steps)
    atoms = (row.claim.atom for row in rows if row.event == origin.event)
    if origin.path and (atom := next(atoms, None)):
        found = subterm(atom, origin.path)
        assert found.has_value
        assert flat(found) == flat(marked), f"the origin at event {origin.event} is another value"
