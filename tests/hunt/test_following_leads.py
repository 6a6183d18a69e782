"""Any lead can be followed, through backtracking, negation and state, and stays in its call."""

from pathlib import Path
from random import Random

import pytest

from mdd.hunt.marks import Mark
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.rows import Row
from tests.running import trace

PROGRAMS = Path(__file__).parents[2] / "benchmarks" / "mutants" / "programs"
NAMES = ["calculator", "inference", "jugs", "patterns", "timetable"]


def random_mark(random, subject):
    """On a subterm of an output, some way down the tree; None if that call has none."""
    node = subject.start
    while (children := subject.tree.children(node)) and random.random() < 0.85:
        node = random.choice(children)
        node = node[random.randrange(len(node))] if isinstance(node, Row) else node
    atom = subject.claim(node).atom
    numbers = range(1, len(atom.arguments) + 1)
    outputs = [
        n for n in numbers if atom.direction(n).is_output and atom.arguments[n - 1].has_value
    ]
    if node.port is not Port.EXIT or not outputs:
        return None
    number, path = random.choice(outputs), []
    term = atom.arguments[number - 1]
    while term.arguments and random.random() < 0.7:
        path.append(random.randint(1, len(term.arguments)))
        term = term.arguments[path[-1] - 1]
    return node, Mark(number, path)


def follow_at_random(path, marks):
    debuggee = MercuryDebuggee(trace(path))
    debuggee.reach_end()
    subject, random, followed = debuggee.subject([], None), Random(1), 0
    for node, mark in filter(None, (random_mark(random, subject) for _ in range(marks))):
        within = random.choice([subject.start, node])
        waiting = [subject.track(node, mark).lead]
        for _ in range(25):
            if waiting:
                found = waiting.pop(random.randrange(len(waiting))).follow(within, 200)
                assert all(subject.tree.encloses(within, link.node) for link in found.links)
                assert all(lead.chance > 0 for lead in found.further)
                waiting += found.further
                followed += 1
    return followed


@pytest.mark.parametrize("name", NAMES)
def test_leads_from_random_marks(name):
    assert follow_at_random(PROGRAMS / f"{name}.m", 20) > 50
