"""Replaying saved answers on an edited program, so that each hunt leaves a regression suite.

Each call is rehearsed by itself, so nothing is read or written for real.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT
from mdd.base.documents import StorageError
from mdd.hunt.dialogue import HuntError, Symptom
from mdd.hunt.rechecking import Recheck, Rechecked, Status
from mdd.hunt.symptoms import first_wrong_character
from mdd.mercury.engine.runtime.console import World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.spelling import quote
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.oracles.differences import are_among, first_difference
from mdd.mercury.oracles.experiments import Behaviour, Ending, Stage, event_limit
from mdd.mercury.oracles.records import Record, RecordReader, Texts, Unreadable, standing_records
from mdd.mercury.oracles.right_results import unmet_right_value
from mdd.mercury.oracles.saved_state import SavedState
from mdd.mercury.oracles.sources import checked_program
from mdd.mercury.oracles.written_text import plain_output
from mdd.mercury.semantics.program import Program

_MORE_SOLUTIONS = 10_000
_LONGEST_VALUE = 60


def recheck(program: Program, world: World, answers: Path) -> Recheck:
    replayer = _Replayer(Stage(program, world, DEFAULT_DEPTH_LIMIT))
    try:
        records = [each for each in standing_records(answers) if each.answer in ("yes", "no")]
        results = [replayer.recheck(record) for record in records]
    except StorageError as error:
        raise HuntError(f"{answers}: {error}") from None
    if not results:
        raise HuntError(
            "There is nothing to recheck: no answers have been saved yet. Search for the bug "
            f"first, and they will be kept in {answers}."
        )
    order = list(Status)
    return Recheck(sorted(results, key=lambda each: (order.index(each.status), each.was)))


def recheck_edited(running: Machine, answers: Path) -> Recheck:
    """On the source of a running program as it is now on disk."""
    edited = checked_program(running.program.finder.renewed(), "edited program")
    return recheck(edited, running.world, answers)


class _Replayer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._reader = RecordReader(stage.machine)

    def recheck(self, record: Record) -> Rechecked:
        predicate, was = record.named.partition(" ")[2], _describe(record)
        try:
            if record.output is None:
                raise Unreadable("it did other I/O than a little writing to standard output")
            if record.solutions is None:
                raise Unreadable("it had too many solutions to save")
            state = SavedState(self._stage, record)
            call = self._reader.call(record)
            is_exact = record.in_order and not record.should_be
            most = len(record.solutions) + (1 if is_exact else _MORE_SOLUTIONS)
            most = most if call.routine.head.determinism.can_redo else 1
            with self._stage.trial():
                state.install()
                now = self._stage.rehearse(call, most, event_limit(record.events))
                self._stage.go_on_from(now)
                now.cells = state.contents()
                status, detail = self._judged(record, now, state)
        except Unreadable as reason:
            is_owed = record.is_users and record.should_be
            return Rechecked(
                Status.UNCHECKED if is_owed else Status.NOT_REPLAYED, predicate, was, str(reason)
            )
        return Rechecked(status, predicate, was, detail, call.routine.head.predicate.span)

    def _judged(
        self, record: Record, now: Behaviour, state: SavedState
    ) -> tuple[Status, str | None]:
        change = self._change(record, now) or state.change()
        if record.answer == "yes":
            return Status.HOLDS if change is None else Status.BROKEN, change
        if change is None:
            return Status.STILL_WRONG, None
        if now.exception is not None and record.kind is not Symptom.EXCEPTION:
            return Status.THROWS, change
        if now.is_out_of_time:
            return Status.NOT_FIXED, change
        if unmet := unmet_right_value(self._stage.machine, self._reader, record, now):
            return Status.NOT_FIXED, f"{change}, but {unmet}"
        return Status.FIXED if record.should_be else Status.CHANGED, change

    def _change(self, record: Record, now: Behaviour) -> str | None:
        """What the call does now, unless that is what it did."""
        if now.ending is Ending.UNKNOWN and not now.is_out_of_time:
            raise Unreadable("it needs other state, or something else that only a whole run has")
        if now.ending is Ending.DEPARTED:
            return f"it calls io.{now.actions[-1].name}"
        if not self._has_same_results(record, now):
            described = _describe_behaviour(record, now)
            return self._point_out(record, now) if described == _describe(record) else described
        output = plain_output(self._stage.machine, now.actions)
        if output is None:
            return "it writes to another stream"
        if output == record.output:
            return None
        start = output.rfind("\n", 0, first_wrong_character(output, record.output or "")) + 1
        line = quote(output[start:].partition("\n")[0], '"')
        return f"it writes {_brief(line)}" if output[start:] else "it writes less"

    def _point_out(self, record: Record, now: Behaviour) -> str:
        """The first difference, when it lies beyond what is shown of the two results."""
        saved = self._reader.values(record, record.arguments)
        found = first_difference(now.solutions[-1].arguments, saved)
        if found is None:
            return "its earlier solutions are different"
        new, old = (_brief(_text(each)) for each in (found.found, found.should_be))
        return f"argument {found.path[0]} has {new} where it had {old}"

    def _has_same_results(self, record: Record, now: Behaviour) -> bool:
        is_exit = record.kind is Symptom.WRONG_ANSWER
        texts = [*(record.solutions or ()), *[record.arguments] * is_exit]
        saved = [self._reader.values(record, each) for each in texts]
        found = [each.arguments for each in now.solutions]
        if record.in_order:
            found = found[: len(record.solutions or ()) + 1]
            is_same = len(saved) == len(found) and not any(map(first_difference, saved, found))
        elif record.kind is Symptom.MISSING_ANSWER:
            is_same = are_among(saved, found) and are_among(found, saved)
        else:
            is_same = are_among(saved, found)
        if record.kind is not Symptom.EXCEPTION:
            return is_same and (is_exit or now.ending is Ending.FAILED)
        thrown = now.exception and _text(now.exception)
        return is_same and thrown is not None and record.exception in (None, thrown)


def _describe(record: Record) -> str:
    atom = _atom(record, record.arguments)
    if record.kind is Symptom.EXCEPTION:
        return f"{atom} throws {_brief(record.exception)}"
    if record.kind is Symptom.MISSING_ANSWER:
        return f"{atom} {_solution_count(record.solutions)}"
    return atom


def _describe_behaviour(record: Record, now: Behaviour) -> str:
    if now.is_out_of_time:
        return "it does not end"
    if now.exception is not None:
        return f"it throws {_brief(_text(now.exception))}"
    if len(now.solutions) == 1 or (
        now.solutions and now.ending is Ending.ENOUGH and record.in_order
    ):
        return _atom(record, [_text(each) for each in now.solutions[-1].arguments])
    return f"it {_solution_count(now.solutions)}"


def _solution_count(solutions: Sequence[object] | None) -> str:
    if solutions is None:
        return "has many solutions"
    return f"has {len(solutions)} solution{'s' * (len(solutions) > 1)}" if solutions else "fails"


def _atom(record: Record, texts: Texts) -> str:
    pairs = zip(texts, record.types, strict=True)
    shown = ["_" if type_ == "io.state" else _brief(text) for text, type_ in pairs]
    result = f" = {shown.pop()}" if record.predicate.startswith("func ") and shown else ""
    return f"{record.name}({', '.join(shown)}){result}" if shown else f"{record.name}{result}"


def _text(typed: TypedValue) -> str:
    if typed.value is HOLE:
        return "_"
    return write_term(typed.value, typed.type, Noncanonical.INCLUDE_DETAILS)


def _brief(text: str | None) -> str:
    text = "".join(c if c.isprintable() else " " for c in (text or "...")[: _LONGEST_VALUE + 1])
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
