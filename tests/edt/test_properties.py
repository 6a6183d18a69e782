"""Seeded properties of the EDT and of whole searches, on random programs."""

from random import Random

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.hunt.dialogue import Bug, Question, Reply, Symptom
from mdd.hunt.hunt import Hunt
from mdd.hunt.marks import Mark
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.edt import Edt
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics.types import Kind
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.stops import Stop
from mdd.search.rows import Row
from mdd.search.steps import Strategy
from tests.edt.random_programs import random_program
from tests.edt.wandering import FULL, SMALL, skip_without_giving_up
from tests.hunting import asked
from tests.running import load, trace, write_program

MAIN = """
main(!IO) :- try(all, _).
:- pred all(list(list(int))::out) is det.
all(map(func(In) = solutions(p0(In)), [0, 1, 2, 3, 4])).
"""
MOST_EVENTS = 600


def events_of(tracer):
    """Every event of a short run, as the tracer shows it."""
    events = {}
    while isinstance(tracer.state, Stop) and len(events) < MOST_EVENTS:
        events[tracer.state.event] = (tracer.state.site.procedure.head, tracer.state.port)
        tracer.step()
    return events


def edt_at(tracer, limits):
    hunt = Hunt(MercuryDebuggee(tracer))
    hunt.debuggee.limits = limits
    return Edt(hunt.start().subject.trace)


def results_in(children):
    return [step for child in children for step in (child if isinstance(child, Row) else [child])]


def described(edt, events, most=120):
    """The first nodes, breadth first, each with the events of its children."""
    nodes, rows = [edt.trace.start], []
    for node in nodes:
        assert events.get(node.event) in (None, (node.call.routine.head, node.port))
        children = results_in(edt.children(node))
        assert all(edt.encloses(node, child) for child in children)
        assert all(edt.parent(child).call.event == node.call.event for child in children)
        rows.append((asked(assertion_of(node)), node.weight, [c.event for c in children]))
        nodes += children[: most - len(nodes)]
    return rows


def ancestors(edt):
    node, events = edt.trace.start, []
    while node := edt.parent(node):
        events.append((node.event, [child.event for child in results_in(edt.children(node))]))
    return events


@pytest.mark.parametrize("seed", range(12))
def test_an_edt_built_piece_by_piece_equals_that_of_a_full_recording(tmp_path, seed):
    source = random_program(seed, throws=seed % 2).correct + MAIN
    tracer = trace(write_program(tmp_path, source, determinism="cc_multi"))
    events = events_of(tracer)
    finals = [event for event, (_, port) in events.items() if port.is_final]
    for event in [finals[-1], *Random(seed).sample(finals, 3)]:
        tracer.goto(event)
        full = edt_at(tracer, FULL)
        expected = described(full, events), ancestors(full)
        for limits in SMALL:
            piecewise = edt_at(tracer, limits)
            assert (described(piecewise, events), ancestors(piecewise)) == expected


class Reference:
    """Answers by running the correct program."""

    def __init__(self, path):
        self.machine = Machine(load(path), World(MemoryConsole(), "sample"), debugging=False)

    def is_right(self, question):
        assertion = assertion_of(question.node)
        program, atom = self.machine.program, assertion.atom
        (head,) = program.heads(program.predicate(atom.head.predicate.symbol, Kind.PREDICATE))
        routine, given = self.machine.routine(head), atom.arguments[0].value
        if head.determinism.can_redo:
            right = run_deep(lambda: set(routine.plain(given)))
        else:
            right = {run_deep(lambda: routine.plain(given))} - {None}
        if assertion.kind is Symptom.MISSING_ANSWER:
            return right <= {self.result(solution) for solution in assertion.solutions}
        return self.result(atom) in right

    def result(self, atom):
        return atom.arguments[1].value if len(atom.arguments) > 1 else True


def act_at_random(random, search, reference):
    question = search.state
    is_right = reference.is_right(question)
    has_output = question.kind is Symptom.WRONG_ANSWER and len(question.atom.arguments) > 1
    match random.choices(["answer", "skip", "undo", "switch", "mark"], [6, 1, 1, 1, 2]):
        case ["skip"]:
            skip_without_giving_up(search)
        case ["undo"] if len(search.history) > 1:
            search.undo()
        case ["switch"]:
            modes = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.BINARY]
            search.switch(random.choice(modes))
        case ["mark"]:
            search.answer(Mark(2 if has_output else 1, asserts=has_output and not is_right))
        case _:
            search.answer(Reply.YES if is_right else Reply.NO)


def symptoms(tracer, reference):
    """The events at which the outermost predicate has gone wrong."""
    for event, (head, port) in events_of(tracer).items():
        if head.predicate.symbol.name == "p0" and port in (Port.EXIT, Port.FAIL):
            tracer.goto(event)
            if not reference.is_right(Hunt(MercuryDebuggee(tracer)).start().state):
                yield event


def test_every_strategy_finds_the_mutated_predicate(tmp_path):
    (tmp_path / "correct").mkdir()
    searches = 0
    for seed in range(40):
        random, program = Random(seed), random_program(seed)
        correct, mutant = (
            write_program(folder, source + MAIN, determinism="cc_multi")
            for folder, source in [
                (tmp_path / "correct", program.correct),
                (tmp_path, program.mutant),
            ]
        )
        reference, tracer = Reference(correct), trace(mutant)
        for _, _ in zip(range(3), symptoms(tracer, reference), strict=False):
            for strategy in Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY:
                hunt = Hunt(MercuryDebuggee(tracer))
                hunt.debuggee.limits = random.choice([FULL, *SMALL])
                search = hunt.start(strategy)
                search.answer(Reply.NO)
                while isinstance(search.state, Question):
                    act_at_random(random, search, reference)
                assert isinstance(search.state, Bug), seed
                assert search.state.atom.name == program.mutated, seed
                searches += 1
    assert searches >= 40
