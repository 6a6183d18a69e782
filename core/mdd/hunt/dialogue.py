"""What a search says to a front end, and what it can be told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.edt.tracking.marks import Mark, Origin, OriginKind, Part, Passage, VariableMark
from mdd.mercury.edt.tree.atoms import Assertion, Atom, Symptom
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.search.steps import NeedsWidening, NoBug, Reason, Strategy, Why
from mdd.search.tree import Role, Verdict

__all__ = [
    "Answer",
    "Assertion",
    "Atom",
    "AutomaticOracle",
    "Bug",
    "BugKind",
    "Consultation",
    "Exchange",
    "HuntError",
    "Mark",
    "Missing",
    "NeedsWidening",
    "NoBug",
    "Origin",
    "OriginKind",
    "OutlineRow",
    "Part",
    "Passage",
    "Question",
    "Reason",
    "Reply",
    "Role",
    "State",
    "Strategy",
    "Symptom",
    "VariableMark",
    "Verdict",
    "Why",
]


class HuntError(Exception):
    """A request cannot be met, and the search is as it was. The message is for the user."""


class Reply(Enum):
    YES = "yes"
    NO = "no"
    INADMISSIBLE = "inadmissible"
    SKIP = "skip"
    """Ask something else first. The question comes back if the diagnosis depends on it."""
    UNDECIDED = "undecided"
    """Never ask it again. A bug that rests on such a question says so."""
    TRUST = "trust"
    TRUST_MODULE = "trust-module"


@immutable
class Missing:
    """A solution that the call should have had: all its arguments, with holes for any value."""

    arguments: Sequence[TypedValue]


Answer = Reply | Mark | Missing


@dataclass(frozen=True, slots=True, eq=False)
class Question(Assertion):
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
    expected: Atom | None = None
    """While a missing answer is followed, the solution that it needs of this call. The question is
    then only whether that one is rightly absent."""


class BugKind(Enum):
    WRONG_ANSWER = "wrong-answer"
    MISSING_ANSWER = "missing-answer"
    EXCEPTION = "exception"
    INADMISSIBLE_CALL = "inadmissible-call"


@dataclass(frozen=True, slots=True, eq=False)
class Bug:
    """`atom` is the exit atom of a wrong answer, and otherwise the call atom."""

    kind: BugKind
    atom: Atom
    event: int
    clause: Span
    contour: Sequence[Atom]
    """For a wrong answer, the exits of the calls that its clause made."""
    goals: Sequence[Span]
    """The unifications and calls on the way through the clause; none for a missing answer."""
    exception: TypedValue | None
    actions: Sequence[Atom]
    inadmissible: Atom | None
    """The call atom of the child that should not have been called so."""
    inadmissible_site: Span | None
    undecided: int
    """How many questions that the diagnosis rests on were left undecided."""


State = Question | Bug | NeedsWidening | NoBug


@immutable
class Exchange:
    """One thing that can be undone: an answer, a change of strategy or, for None, going on from
    a rejected bug or to ancestors."""

    state: State
    answer: Answer | Strategy | None


@immutable
class Consultation:
    """A question that an automatic oracle has answered."""

    question: Assertion
    answer: Answer


@immutable
class OutlineRow:
    """One node of the suspect tree. Rows come in preorder."""

    depth: int
    assertion: Assertion
    event: int
    weight: int
    verdict: Verdict | None
    is_skipped: bool
    is_suspect: bool
    is_current: bool
    follows_gap: bool
    """Calls between it and the row that it is under are left out."""


class AutomaticOracle(Protocol):
    """Answers before the user is asked: a reference program, say, or a specification."""

    def answer(self, question: Assertion) -> Answer | None: ...
