"""The weight of what is still suspect below each node.

A subtree that is cleared or put off weighs nothing, and a trusted node or a run adds nothing of its
own. The results of one call share the work they have in common; that overlap is added to their
parent, so that no node weighs less than its children together.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic

from mdd.search.rows import Run
from mdd.search.suspects import Suspect
from mdd.search.tree import Node, Scale, Verdict


class Weights(Generic[Node]):
    """Weights as they are now. They do not follow later changes to the search space."""

    def __init__(
        self, scale: Scale[Node], is_put_off: Callable[[Node], bool] | None = None
    ) -> None:
        self._is_put_off = is_put_off
        self._scale = scale
        self._known: dict[Suspect[Node], int] = {}

    def of(self, suspect: Suspect[Node]) -> int:
        if suspect not in self._known:
            order = [suspect]
            for above in order:
                if not above.is_cleared:
                    order.extend(s for s in above.below.values() if s not in self._known)
            for below in reversed(order):
                self._known[below] = self._weigh(below)
        return self._known[suspect]

    def reweigh(self, suspect: Suspect[Node]) -> int:
        """Take in what has been added below the suspect, and return the change in its weight."""
        before = self.of(suspect)
        del self._known[suspect]
        return self.of(suspect) - before

    def _weigh(self, suspect: Suspect[Node]) -> int:
        if suspect.is_cleared or (self._is_put_off and self._is_put_off(suspect.node)):
            return 0
        own = self._scale.weight(suspect.node)
        overlap = still_suspect = 0
        for below in suspect.below.values():
            own -= self._scale.weight(below.node)
            overlap += self._scale.overlap(below.node)
            still_suspect += self._known[below]
        is_blameless = suspect.verdict is Verdict.TRUSTED or isinstance(suspect.node, Run)
        if is_blameless and suspect.is_expanded:
            own = 0
        return max(own + overlap, 0) + still_suspect
