"""All that a hunt knows of the program that it searches.

A language implements these protocols by subclassing them. A method with a body is optional.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.hunt.dialogue import Answer, Bug, BugKind, Claim, HuntError, Missing
from mdd.hunt.fixes import Fixes
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.hunt.marks import Mark, Origin, VariableMark
from mdd.hunt.rechecking import Recheck
from mdd.hunt.streams import StreamText
from mdd.search.grouping import ScaleOfRows, TreeWithRows
from mdd.search.rows import Row, Run
from mdd.search.steps import Strategy
from mdd.search.tree import Chain, Lead, Node, Relevance, Traits
from mdd.terms.calls import Callee
from mdd.terms.term import Term

Result = TypeVar("Result")


def _lacks(what: str) -> NoReturn:
    raise HuntError(f"This program's debugger cannot {what}.")


class QuestionKey(Protocol):
    """How a question is known again, in this run or another. Each part is worked out on demand."""

    procedure: str
    mode: int
    event: int
    is_answer: bool
    """Whether it is about an answer, which if it is right is so in every mode."""

    @property
    def sketch(self) -> str:
        """It is quick to make, and tells most questions apart."""

    @property
    def digest(self) -> str | None:
        """Of the whole question. None if its truth depends on something that cannot be read."""

    def description(self) -> dict[str, object]:
        """The fields of a saved answer that show the call to people, and let it be made again."""
        return {}


@immutable
class Tracking(Generic[Node]):
    """`links` goes only as far as it is read, and `finish` goes the rest of the way."""

    links: Chain[Node]
    finish: Callable[[], Origin]
    relevance: Relevance[Node] | None = None
    lead: Lead[Node] | None = None


@immutable
class Clue(Generic[Node]):
    """A mark, and the result that it was made on."""

    node: Node
    mark: Mark
    is_oracles: bool = False


@immutable
class Case(Generic[Node]):
    """All that bears on what a buggy call should have done. `clues` are oldest first."""

    bug: Bug
    clues: Sequence[Clue[Node]]
    missed: MissedSolution | None
    inadmissible: Node | None


@immutable
class Standards(Generic[Node]):
    """What a fix is held to, besides its case. `top` is the highest result that the search has
    seen, and `output` is what that should have written."""

    top: Node
    right: Sequence[Node]
    output: str | None


@immutable
class Action(Generic[Node]):
    node: Node
    index: int


class Subject(Protocol[Node]):
    """The tree of one search. `scales` has at least the weights for divide-and-query."""

    tree: TreeWithRows[Node]
    start: Node
    scales: Mapping[Strategy, ScaleOfRows[Node]]
    traits: Traits[Node]

    def claim(self, node: Node) -> Claim: ...

    def key(self, node: Node) -> QuestionKey: ...

    def clause(self, node: Node) -> Span: ...

    def callee(self, node: Node) -> Callee:
        return self.claim(node).atom.callee

    def call_site(self, node: Node) -> Span | None:
        return None

    def bug(self, node: Node, inadmissible: Node | None) -> Bug:
        """The node is erroneous, and each of its children is right or else inadmissible."""
        claim = self.claim(node)
        kind = BugKind(claim.kind.value) if inadmissible is None else BugKind.INADMISSIBLE_CALL
        return Bug(kind, node, claim.atom, self.key(node).event, self.clause(node))

    # Only for a tree that has rows

    def loop_of(self, row: Row[Node]) -> str | None:
        """The name of the library procedure that made all its steps."""
        return None

    def claim_across(self, run: Run[Node]) -> Claim:
        """One with all the effects from the first step to the last. Its call is of no account."""
        return replace(self.claim(run.last), actions=(), cells=())

    def doer_of(self, run: Run[Node], action: int) -> Action[Node] | None:
        """Of one of those actions, unless it was done between two steps."""
        return None

    def cell_of_step(self, run: Run[Node], mark: Mark) -> Clue[Node] | None:
        """A mark on the run's state, as one on the step that first read or last wrote the cell."""
        return None

    def answers_for(self, later: Node, earlier: Node) -> bool:
        """Whether the claim of a step includes that of the one before."""
        return False

    def track_from_step(self, step: Node, mark: Mark) -> Tracking[Node]:
        """As `track`, for a mark on a run that holds the step, which is thus the first link."""
        _lacks("track a subterm")

    # Running the program again

    def replaying(self) -> AbstractContextManager[None]:
        """Around all that may run the program again. A run that goes wrong raises `HuntError`."""
        return nullcontext()

    def hosting(self, work: Callable[[], Result]) -> Result:
        """Do work that runs the program again very many times."""
        return work()

    def limit_recording(self, nodes: int) -> None:
        return None

    def track(self, node: Node, mark: Mark | VariableMark) -> Tracking[Node]:
        _lacks("track a subterm")

    def read_value(self, text: str, marked: Term, callee: Callee) -> Term:
        """What the user says that a subterm of a call of `callee` should have been."""
        _lacks("read a value")

    def read_solution(self, text: str, node: Node) -> Missing:
        _lacks("read a solution")

    def solve(
        self, goal: str, variables: Mapping[str, Term], callee: Callee, node: Node | None, most: int
    ) -> Sequence[Mapping[str, Term]]:
        """The first solutions of a goal, as if `callee` ran it at the start of the node's call."""
        _lacks("run a goal")

    def follow_missing(self, node: Node, missing: Missing) -> MissedSolution:
        _lacks("follow a missing solution")

    def suspects(self, case: Case[Node], seconds: float) -> Suspects:
        _lacks("name the goals within a clause")

    def fixes(
        self, case: Case[Node], standards: Standards[Node], suspects: Suspects, seconds: float
    ) -> Fixes:
        _lacks("propose a fix")


class OracleRole(Enum):
    SPECIFICATION = "specification"
    REFERENCE = "reference"
    """A version that works. It also knows what a wrong result should have been."""


class AutomaticOracle(Protocol):
    """Answers before the user is asked."""

    role: OracleRole

    def answer(self, node: Any) -> Answer | None: ...


@immutable
class EarlierVersion:
    """`name` is what a reference is loaded by."""

    name: str
    description: str


class Navigator(Protocol):
    """Moves the program, as the procedural debugger shows it."""

    def finish_call(self, level: int | None) -> None:
        """Go to the result of the running call at `level`; with none, be at a result already."""

    def go_to(self, event: int) -> None: ...


class Debuggee(Navigator, Protocol):
    """One run of a program, whose main file is `path`. Any edit changes its `version`."""

    path: str
    version: str

    def subject(self, oracles: Sequence[AutomaticOracle], nodes: int | None) -> Subject[Any]:
        """For a search from the result that the program is stopped at."""

    def is_users(self, span: Span) -> bool:
        """Whether it is in a file that the user can edit."""
        return True

    def variable(self, name: str, level: int) -> tuple[VariableMark, Term]:
        _lacks("track a variable")

    def load_oracle(
        self, role: OracleRole, name: str, warn: Callable[[str], None]
    ) -> AutomaticOracle:
        _lacks(f"use a {role.value}")

    def version_before(self, reference: str) -> EarlierVersion | None:
        """The latest version that is older than the one so named, and differs from it."""
        return None

    def output(self, stream: str) -> StreamText | None:
        """What has been written so far to `stdout`, `stderr`, or a file if it is the program's."""
        _lacks("start from output")

    def written_streams(self) -> Sequence[str]:
        return ()

    @property
    def has_uncaught_exception(self) -> bool:
        return False

    def reach_character(self, stream: str, offset: int) -> Answer:
        """Go to the result of the outermost call, and say how that character shows it wrong."""
        _lacks("start from output")

    def reach_end(self) -> bool:
        """Go to the last result of the run. Whether it is an exception."""
        _lacks("start from a symptom")

    def event_counts(self) -> Mapping[str, int]:
        """How often the run has reached each event so far, by a label that holds across runs."""
        _lacks("count events")

    def suspect_events(self, labels: frozenset[str]) -> None:
        """Give searches a scale for `Strategy.SUSPICION`, in which these events weigh more."""
        _lacks("count events")

    def recheck(self, answers: Path) -> Recheck:
        """Make the calls of saved answers again, in the source as it is now."""
        _lacks("replay answers")
