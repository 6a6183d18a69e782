"""What a search says to a front end, and what it can be told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.hunt.cells import CellState
from mdd.hunt.marks import Mark
from mdd.hunt.streams import NO_TRAFFIC, CallTraffic
from mdd.search.steps import NeedsWidening, NoBug, Reason, Strategy
from mdd.search.tree import Verdict
from mdd.terms.calls import CallTerm
from mdd.terms.focus import Focus
from mdd.terms.term import Term


class HuntError(UserError):
    """A request cannot be met, and the search is as it was."""


class Symptom(Enum):
    """What is amiss if the answer to a question is no."""

    WRONG_ANSWER = "wrong-answer"
    MISSING_ANSWER = "missing-answer"
    EXCEPTION = "exception"


@immutable
class Steps:
    """Which of a loop's calls a claim is about. Steps and arguments count from 1."""

    first: int
    last: int
    total: int
    loop: str | None
    """The library procedure that made them all; None if they were made on backtracking."""
    lists: Sequence[int]
    """The arguments that are shown as a list, with an element for each step."""
    accumulators: Sequence[int]
    """The outputs that are shown as the last step left them."""
    last_inputs: Sequence[Term]
    """The last element of each input that is a list."""


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """What a node of the tree asserts: one result of one call, or with `steps` those of many.

    `atom` is the call with its outputs if it gave an answer, and otherwise with its inputs alone.
    """

    kind: Symptom
    atom: CallTerm
    solutions: Sequence[CallTerm] = ()
    exception: Term | None = None
    actions: Sequence[CallTerm] = ()
    """The I/O primitives that the call ran."""
    steps: Steps | None = None
    cells: Sequence[CellState] = ()
    """The state that the call read or changed."""
    traffic: CallTraffic = NO_TRAFFIC
    """What its actions read and wrote."""
    focus: Focus | None = None


class Reply(Enum):
    YES = "yes"
    NO = "no"
    INADMISSIBLE = "inadmissible"
    SKIP = "skip"
    """Ask something else first. The question comes back if the diagnosis depends on it."""
    UNDECIDED = "undecided"
    """Never ask it again. A search that would rest on such a question is undecided."""
    TRUST = "trust"
    TRUST_MODULE = "trust-module"


@immutable
class Missing:
    """A solution that the call should have had: all its arguments, with holes for any value."""

    arguments: Sequence[Term]


Answer = Reply | Mark | Missing


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Question(Claim):
    node: Any
    """The subject's own record of it."""
    default: Reply | None
    """An earlier answer that has since been undone or put in doubt."""
    event: int
    """The exit, fail or exception event."""
    clause: Span
    """The clause that gave the answer or threw; for a missing answer, all of them."""
    call_site: Span | None
    reason: Reason
    remaining: int
    """An estimate of the questions left, this one included."""
    suspect_events: int
    expected: CallTerm | None = None
    """While a missing answer is followed, the solution that it needs of this call. The question is
    then only whether that one is rightly absent."""


class BugKind(Enum):
    WRONG_ANSWER = "wrong-answer"
    MISSING_ANSWER = "missing-answer"
    EXCEPTION = "exception"
    INADMISSIBLE_CALL = "inadmissible-call"
    INITIAL_VALUE = "initial-value"
    """The call is right for the state that it began with, and `clause` declares the wrong cell."""
    ENDLESS = "endless"
    """The call has no result, and so no `node`. Its one goal is the call that it is making."""


@dataclass(frozen=True, slots=True, eq=False)
class Bug:
    """`atom` is the exit atom of a wrong answer, and otherwise the call atom."""

    kind: BugKind
    node: Any
    atom: CallTerm
    event: int
    clause: Span
    contour: Sequence[CallTerm] = ()
    """For a wrong answer, the exits of the calls that its clause made."""
    goals: Sequence[Span] = ()
    """The unifications and calls on the way through the clause; none for a missing answer."""
    exception: Term | None = None
    actions: Sequence[CallTerm] = ()
    cells: Sequence[CellState] = ()
    traffic: CallTraffic = NO_TRAFFIC
    focus: Focus | None = None
    inadmissible: CallTerm | None = None
    """The call atom of the child that should not have been called so."""
    inadmissible_site: Span | None = None
    trusted: Sequence[str] = ()
    """The names of the procedures and modules whose being trusted the diagnosis rests on."""

    @property
    def has_suspects(self) -> bool:
        """Whether it is in a result, which the goals of its clause can be held against."""
        return self.kind not in (BugKind.INITIAL_VALUE, BugKind.ENDLESS)


@immutable
class OpenCall:
    """A question that nobody has answered. That about a run of steps has a `count` above 1."""

    claim: Claim
    clause: Span
    count: int


@dataclass(frozen=True, slots=True, eq=False)
class Undecided:
    """Where the bug is depends on open calls or, with none, on which trust is mistaken."""

    wrong: Claim | None
    """The lowest result that is known to be wrong."""
    open: Sequence[OpenCall]
    """The first of them."""
    open_count: int
    trusted: Sequence[str]


@immutable
class OldAnswer:
    node: Any
    claim: Claim
    reply: Reply


@dataclass(frozen=True, slots=True, eq=False)
class Confirmation:
    """A diagnosis waits on answers from before an edit. Yes says that they all still hold."""

    answers: Sequence[OldAnswer]


State = Question | Bug | Confirmation | Undecided | NeedsWidening | NoBug


@immutable
class Exchange:
    """One thing that can be undone: an answer, or a change of strategy."""

    state: State
    answer: Answer | Strategy


@immutable
class Consultation:
    """A question that an automatic oracle has answered."""

    node: Any
    answer: Answer


@immutable
class OutlineRow:
    """One node of the suspect tree. Rows come in preorder."""

    depth: int
    claim: Claim
    event: int
    weight: int
    verdict: Verdict | None
    is_skipped: bool
    is_suspect: bool
    is_current: bool
    follows_gap: bool
    """Calls between it and the row that it is under are left out."""
