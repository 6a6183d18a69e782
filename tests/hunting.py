"""Driving a hunt within the test's process."""

from pathlib import Path

from mdd.hunt.dialogue import Symptom
from mdd.hunt.hunt import Hunt
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.writing import write_term
from mdd.mercury.subject.debuggee import MercuryDebuggee
from tests.running import trace, write_program

EXAMPLES = Path(__file__).parents[1] / "examples"


def hunt_at(path, name, goal=None, stdin="", answers=None):
    """A hunt whose tracer is at the first final event of the first call of `name`."""
    tracer = trace(path, stdin, goal)
    while tracer.stop.site.procedure.head.predicate.symbol.name != name:
        tracer.step()
    tracer.finish()
    return Hunt(MercuryDebuggee(tracer), answers)


def hunt_in(folder, clauses, goal, **options):
    """A hunt at the end of the goal's first call. Line 1 of `clauses` is line 7 of the file."""
    path = write_program(folder, f"main(!IO).\n{clauses}")
    return hunt_at(path, goal.partition("(")[0], goal, **options)


def spell(atom):
    """An atom of a question, or one as the engine holds it."""
    values = (getattr(argument, "typed", argument) for argument in atom.arguments)
    texts = ["_" if value is HOLE else write_term(value, type_) for value, type_ in values]
    return f"{atom.name}({', '.join(texts)})"


def asked(question):
    """The atom, after `fail` or `throw` unless it is an exit."""
    words = {Symptom.WRONG_ANSWER: "", Symptom.MISSING_ANSWER: "fail ", Symptom.EXCEPTION: "throw "}
    return words[question.kind] + spell(question.atom)
