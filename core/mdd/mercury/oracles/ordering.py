"""The EDT when the order of a call's solutions is part of their meaning.

An exit then asserts what the earlier ones were too. So it depends on all that its call has tried,
the attempts that were backtracked over as well: had one succeeded, this exit would come later.
"""

from __future__ import annotations

from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.edt import Edt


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
