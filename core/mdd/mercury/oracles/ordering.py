"""The EDT, and its bugs, when the order of a call's solutions is part of their meaning.

An exit then asserts what the earlier ones were too. So it depends on all that its call has tried,
the attempts that were backtracked over as well: had one succeeded, this exit would come later.
"""

from __future__ import annotations

from dataclasses import replace

from mdd.hunt.dialogue import Bug, BugKind
from mdd.hunt.reports import Reports
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of, call_atom
from mdd.mercury.edt.tree.edt import Edt
from mdd.mercury.oracles.reference import Reference
from mdd.search.steps import Found
from mdd.search.suspects import Suspect


class OrderedEdt(Edt):
    def children(self, node: Outcome) -> list[Outcome]:
        """The last outcome of a call answers for its earlier ones."""
        needed = super().children(node)
        last = {
            outcome.call: outcome
            for entry in self.trace.body(node.call)[: node.length]
            if isinstance(entry, Outcome)
            for outcome in self._callbacks(entry)
        }
        return list(dict.fromkeys([*needed, *last.values()]))


def earliest_bug(found: Found[Outcome], reports: Reports, reference: Reference) -> Bug:
    """Every outcome after a wrong one is wrong too, but only the first shows the faulty clause."""
    call = found.buggy.node.call
    misstep = reference.first_misstep(assertion_of(found.buggy.node)) if call.can_redo else None
    if misstep is None:
        return reports.bug(found)
    bug = reports.bug(Found(Suspect(call.outcomes[misstep.index], None), found.evidence))
    if not misstep.has_missed or bug.kind is not BugKind.WRONG_ANSWER:
        return bug
    assert call.routine.procedure is not None
    clauses = call.routine.procedure.clauses
    return replace(
        bug,
        kind=BugKind.MISSING_ANSWER,
        atom=call_atom(call),
        clause=clauses[0].through(clauses[-1]),
        contour=(),
        goals=(),
    )
