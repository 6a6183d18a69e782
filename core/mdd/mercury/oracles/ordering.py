"""The EDT when the order of a call's solutions is part of their meaning.

An exit then asserts what the earlier ones were too. So it depends on all that its call has tried,
the attempts that were backtracked over as well: had one succeeded, this exit would come later.
"""

from __future__ import annotations

from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.children import callbacks
from mdd.mercury.edt.tree.edt import Edt


class OrderedEdt(Edt):
    def outcomes_needed(self, node: Outcome) -> list[Outcome]:
        """The last outcome of a call answers for its earlier ones."""
        needed = super().outcomes_needed(node)
        calls = {outcome.call for outcome in needed if not outcome.call.can_redo}
        last = {
            outcome.call: outcome
            for entry in self.trace.body(node.call)[: node.length]
            if isinstance(entry, Outcome) and entry.call not in calls
            for outcome in (callbacks(self.trace, entry) if entry.call.can_redo else [entry])
        }
        return [*needed, *last.values()]
