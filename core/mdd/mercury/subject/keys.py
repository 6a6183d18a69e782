"""How a question about a Mercury call is known again, and written out in a saved answer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from mdd.hunt.subject import QuestionKey
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.edt.tree.fingerprints import Digests, name_of, sketch
from mdd.mercury.edt.tree.state import CellUse
from mdd.mercury.edt.tree.state_keys import digest_of
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.spelling import spell_type
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.oracles.written_text import plain_output

LARGEST_VALUE = 10_000
"""A value with more functors is not written out. Its answer still holds, by its digest."""
MOST_SOLUTIONS = 1000
MOST_CELLS = 100
LONGEST_OUTPUT = 100_000


def _uses_variables_of_c(action: Atom) -> bool:
    """Then two calls that look the same may differ."""
    if action.head.predicate.in_library:
        return False
    from mdd.mercury.engine.foreign.routines import c_routine_of

    return bool((routine := c_routine_of(action.head)) and routine.effects.footprint.has_state)


class OutcomeKey(QuestionKey):
    """With `is_ordered`, the question is also about the solutions that came before this result."""

    def __init__(self, outcome: Outcome, digests: Digests, *, is_ordered: bool) -> None:
        head = outcome.call.routine.head
        self.procedure, self.mode = name_of(head.predicate), head.mode_number
        self.event, self.is_answer = outcome.event, outcome.port is Port.EXIT
        self._outcome, self._digests, self._is_ordered = outcome, digests, is_ordered

    @cached_property
    def sketch(self) -> str:
        position = f"-{self.mode}-{self._outcome.index}" if self._is_ordered else ""
        return sketch(self._outcome) + position

    @cached_property
    def digest(self) -> str | None:
        assertion = assertion_of(self._outcome)
        if any(map(_uses_variables_of_c, assertion.actions)):
            return None
        return digest_of(assertion, self._digests)

    def description(self) -> dict[str, object]:
        assertion = assertion_of(self._outcome)
        atom = assertion.atom
        record: dict[str, object] = {
            "kind": assertion.kind.value,
            "types": [spell_type(argument.type) for argument in atom.arguments],
            "flows": [flow.value for flow in atom.head.flows],
            "arguments": self._arguments(atom),
        }
        if self._is_ordered:
            record["in_order"] = True
        if earlier := assertion.earlier if self._is_ordered else assertion.solutions:
            is_few = len(earlier) <= MOST_SOLUTIONS
            record["solutions"] = [*map(self._arguments, earlier)] if is_few else None
        if assertion.exception is not None:
            record["exception"] = self._text(assertion.exception)
        if assertion.actions:
            record |= {"actions": len(assertion.actions), "output": self._output(assertion.actions)}
        if uses := assertion.state.uses:
            record["state"] = [*map(self._cell, uses)] if len(uses) <= MOST_CELLS else None
            record |= {"first": True} if assertion.state.start.event == 0 else {}
        return record | {"events": self.event - self._outcome.call.start.event}

    def _cell(self, use: CellUse) -> dict[str, str | None]:
        values = {"before": use.before, "after": use.after}
        texts = {when: self._text(value.typed) for when, value in values.items() if value}
        return {"mutable" if use.cell.name else "cell": use.cell.name or use.cell.label, **texts}

    def _output(self, actions: Sequence[Atom]) -> str | None:
        machine = self._outcome.call.routine.machine
        text = plain_output(machine, actions) if len(actions) <= LONGEST_OUTPUT else None
        return text if text is None or len(text) <= LONGEST_OUTPUT else None

    def _arguments(self, atom: Atom) -> list[str | None]:
        return [self._text(argument) for argument in atom.arguments]

    def _text(self, typed: TypedValue) -> str | None:
        if typed.value is HOLE:
            return "_"
        summary = self._digests.of(typed)
        if summary.has_closure or summary.size > LARGEST_VALUE:
            return None
        return write_term(*typed, Noncanonical.INCLUDE_DETAILS, names_cells=True)
