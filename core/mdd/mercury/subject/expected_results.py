"""From what the user and the oracles have said, to what the buggy call should have done."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from mdd.base.records import immutable
from mdd.hunt.dialogue import Bug, BugKind
from mdd.hunt.marks import Part
from mdd.hunt.subject import Case, Clue
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.tracker import Tracker
from mdd.mercury.edt.tree.assertions import exit_atom
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.views import typed_value
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.suspects.expectations import Arguments, Expectation, WrongSubterm
from mdd.mercury.suspects.patterns import matches

_MARKS_CARRIED = 3


def expectation_of(trace: Trace, case: Case[Outcome], reference: Reference | None) -> Expectation:
    missing = [*map(typed_value, case.missed.atom.arguments)] if case.missed else None
    known = _Known(trace, case.bug, case.bug.node, case.clues, missing, case.inadmissible)
    return known.expectation(reference)


@immutable
class _Known:
    trace: Trace
    bug: Bug
    outcome: Outcome
    clues: Sequence[Clue[Outcome]]
    missing: Arguments | None
    inadmissible: Outcome | None

    def expectation(self, reference: Reference | None) -> Expectation:
        """A value that is carried from above allows for no wrong input to the buggy call, which an
        earlier run of the same fault may have caused. So the call's own solutions come first."""
        right = self._right_solutions(reference)
        clues = self.clues
        if right is not None:
            clues = [c for c in clues if c.node == self.outcome and c.mark.part is not Part.ATOM]
        subterms = self._subterms(clues)
        is_typed = any(subterm.should_be is not None for subterm in subterms)
        is_missing = self.bug.kind is BugKind.MISSING_ANSWER
        call = self.outcome.call
        could_fail = call.routine.head.determinism.can_fail or call.can_redo
        may_fail = could_fail and not is_missing and not is_typed
        if right and not call.can_redo:
            may_fail = False
        return Expectation(right, may_fail, subterms, self._wrong_call(clues, right), is_missing)

    def _right_solutions(self, reference: Reference | None) -> Sequence[Arguments] | None:
        if self.missing is not None:
            return [self.missing]
        right = reference.right_solutions(self.outcome) if reference else None
        if right is None or not self.outcome.call.can_redo:
            return right and right[:1]
        for earlier in self.outcome.call.outcomes[: self.outcome.index]:
            if right and all(map(matches, right[0], exit_atom(earlier).arguments)):
                right = right[1:]
        return right[:1] if self.bug.kind is BugKind.MISSING_ANSWER else right

    def _wrong_call(
        self, clues: Sequence[Clue[Outcome]], right: Sequence[Arguments] | None
    ) -> RecordedCall | None:
        """The call in the body that was inadmissible, did the wrong I/O, or threw."""
        body = self.trace.body(self.outcome.call)[: self.outcome.length]
        outcomes = [entry for entry in body if isinstance(entry, Outcome)]
        if self.inadmissible is not None:
            event = self.inadmissible.event
            return next((o.call for o in outcomes if o.begun.event < event <= o.end.event), None)
        for clue in reversed(clues):
            if clue.mark.part is Part.ACTION:
                action = clue.node.action_number(clue.mark.action)
                if doers := [o.call for o in outcomes if o.begun.io <= action < o.end.io]:
                    return doers[0]
        has_thrown = self.outcome.port is Port.EXCEPTION and outcomes and right is None
        return outcomes[-1].call if has_thrown and outcomes[-1].port is Port.EXCEPTION else None

    def _subterms(self, clues: Sequence[Clue[Outcome]]) -> list[WrongSubterm]:
        """Of several marks that reach the same subterm, the latest with a value counts."""
        typed = [clue for clue in clues if clue.mark.should_be is not None]
        bare = [c for c in clues if c.mark.should_be is None and c.node == self.outcome]
        found: dict[tuple[Variable, tuple[int, ...]], WrongSubterm] = {}
        for clue in [*bare, *typed[-_MARKS_CARRIED:]]:
            if subterm := self._carried(clue):
                found[subterm.variable, tuple(subterm.path)] = subterm
        return list(found.values())

    def _carried(self, clue: Clue[Outcome]) -> WrongSubterm | None:
        """Along its dependency chain a subterm is only copied, so its right value is the same."""
        found: list[WrongSubterm] = []
        should_be = typed_value(clue.mark.should_be) if clue.mark.should_be else None

        def visit(holder: Outcome, variable: Variable, backward_path: Sequence[int]) -> None:
            if holder.call.event == self.outcome.call.event and holder.call.routine.has_events:
                found.append(WrongSubterm(variable, backward_path[::-1], should_be))
                raise _Arrived

        with suppress(_Arrived):
            Tracker(self.trace, clue.node, clue.mark, visit).finish()
        return found[0] if found else None


class _Arrived(Exception):
    """The chain has reached the buggy call, and need be followed no further."""
