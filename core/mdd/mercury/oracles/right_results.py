"""Holding what a call does now to the right values that were saved with its answer."""

from __future__ import annotations

from typing import Any

from mdd.base.documents import field
from mdd.base.errors import UserError
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.views import call_term, term_of, typed_value
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.experiments import Behaviour
from mdd.mercury.oracles.records import Record, RecordReader, Unreadable
from mdd.mercury.oracles.written_text import plain_output
from mdd.mercury.suspects.patterns import matches
from mdd.mercury.tracer.reading import parse, read_value
from mdd.terms.browsing import follow, subterm
from mdd.terms.term import Term


def unmet_right_value(
    machine: Machine, reader: RecordReader, record: Record, now: Behaviour
) -> str | None:
    """In words, the first that the call does not give. Raises `Unreadable` or `StorageError`."""
    for wanted in record.should_be:
        if isinstance(wanted, dict) and "solution" in wanted:
            texts = [str(each) for each in field(wanted, "solution", list)]
            solution = reader.values(record, texts)
            if not any(all(map(matches, solution, each.arguments)) for each in now.solutions):
                return f"it should have the solution {record.name}({', '.join(texts)})"
        elif isinstance(wanted, dict) and "output" in wanted:
            if plain_output(machine, now.actions) != field(wanted, "output", str):
                return "its output is not the expected output"
        else:
            path, text = field(wanted, "path", str), field(wanted, "value", str)
            if not has_right_value(machine, wanted, now):
                holder = wanted.get("action", "the exception" if "exception" in wanted else "")
                place = " of ".join(filter(None, [path and f"argument {path}", holder]))
                place = (
                    "/".join(filter(None, [wanted["cell"], path])) if "cell" in wanted else place
                )
                return f"{place} should be {text}"
    return None


def has_right_value(machine: Machine, wanted: Any, now: Behaviour) -> bool:
    """`wanted` is a mark's right value, as it is saved. Raises `Unreadable`."""
    return any(_has(root, wanted["path"], wanted["value"]) for root in _roots(machine, wanted, now))


def _roots(machine: Machine, wanted: Any, now: Behaviour) -> list[Term]:
    """What the path may start from."""
    if "exception" in wanted:
        return [term_of(now.exception)] if now.exception else []
    if "cell" in wanted:
        contents = now.cells.get(field(wanted, "cell", str))
        return [term_of(contents)] if contents else []
    atoms = now.solutions
    if "action" in wanted:
        named = [each for each in now.actions if each.name == wanted["action"]]
        atoms = named[field(wanted, "occurrence", int) :][:1]
    return [call_term(machine.routine(each.head), each.arguments) for each in atoms]


def _has(root: Term, path: str, text: str) -> bool:
    try:
        found = typed_value(subterm(root, follow(root, [], path)))
    except UserError:
        return False
    try:
        wanted = read_value(parse(text), found.type)
    except UserError:
        raise Unreadable("the right value cannot be read as its type is now") from None
    return matches(wanted, found) or first_difference([wanted], [found]) is None
