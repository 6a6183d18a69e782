"""What may be said when a search has nothing left to ask: no more than its evidence proves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from mdd.hunt.dialogue import Bug, Confirmation, OldAnswer, OpenCall, Undecided
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.memory import Memory
from mdd.hunt.reports import REPLIES, inadmissible_child
from mdd.hunt.trust import TrustList, name_of_trusted
from mdd.search.rows import Run
from mdd.search.steps import Found, NoBug
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Verdict

_MOST_LISTED = 100
_STEPS_SAMPLED = 200


class Conclusions:
    def __init__(
        self, subject: GroupedSubject, space: SearchSpace[Any], memory: Memory, trust: TrustList
    ) -> None:
        self._subject = subject
        self._space = space
        self._memory = memory
        self._trust = trust

    def at_bug(self, found: Found[Any]) -> Bug | Undecided | Confirmation:
        below = list(_passed_through(found.buggy))
        trusted = self._trusted([found.buggy, *below])
        left_open = [each for each in found.evidence if each.verdict is Verdict.UNDECIDED]
        if left_open:
            return self.undecided(left_open, trusted)
        on_loan = {s.node: self._memory.unconfirmed(s.node) for s in [found.buggy, *below]}
        old = [
            OldAnswer(node, self._subject.claim(node), REPLIES[f.verdict])
            for node, f in on_loan.items()
            if f
        ]
        if old:
            return Confirmation(old)
        if self._trust.covering(self._subject.callee(found.buggy.node)):
            return self.undecided((), trusted)
        bug = self._subject.bug(found.buggy.node, inadmissible_child(found))
        return replace(bug, trusted=trusted)

    def at_end(self) -> NoBug | Undecided:
        """Nothing is known to be wrong. That clears the run only if its outermost call is right."""
        top = self._space.top
        if top.verdict is Verdict.CORRECT:
            return NoBug()
        suspects = [top, *_passed_through(top)]
        left_open = [each for each in suspects if each.verdict is Verdict.UNDECIDED]
        return self.undecided(left_open, self._trusted(suspects)) if left_open else NoBug()

    def trusted_in_area(self) -> Sequence[str]:
        head = self._space.head
        return self._trusted([head, *_passed_through(head)])

    def judged_right(self) -> list[Any]:
        """A run of steps that was judged as a whole stands for a sample of its steps."""
        found, waiting = list[Any](), [self._space.top]
        while waiting:
            suspect = waiting.pop()
            if suspect.verdict is not Verdict.CORRECT:
                waiting += suspect.below.values()
            elif isinstance(run := suspect.node, Run):
                stride = -(-len(run) // _STEPS_SAMPLED)
                found += (run.row[at] for at in range(run.stop - 1, run.start - 1, -stride))
            else:
                found.append(suspect.node)
        return list(dict.fromkeys(found))

    def undecided(self, left_open: Sequence[Suspect[Any]], trusted: Sequence[str]) -> Undecided:
        listed = [
            OpenCall(self._subject.claim(each.node), self._subject.clause(each.node), each.calls)
            for each in left_open[:_MOST_LISTED]
        ]
        root = self._space.root
        wrong = self._subject.claim(root.node) if root else None
        return Undecided(wrong, listed, sum(each.calls for each in left_open), trusted)

    def _trusted(self, suspects: Sequence[Suspect[Any]]) -> list[str]:
        """The names of what was trusted, of the user's own code."""
        callees = dict.fromkeys(self._subject.callee(each.node) for each in suspects)
        covering = (self._trust.covering(each) for each in callees if not each.in_library)
        return list(dict.fromkeys(name_of_trusted(each) for each in covering if each))


def _passed_through(top: Suspect[Any]) -> Iterator[Suspect[Any]]:
    """The suspects that say whether `top` is itself at fault: its children, the parts of those that
    are runs, and so on below any that has no verdict of its own."""
    met: set[Any] = set()
    waiting = list(reversed(top.below.values()))
    while waiting:
        suspect = waiting.pop()
        yield suspect
        if suspect.node not in met and (not suspect.is_cleared or isinstance(suspect.node, Run)):
            met.add(suspect.node)
            waiting += reversed(suspect.below.values())
