"""What a diagnosis asks for, and what it finds."""

from dataclasses import dataclass
from enum import Enum

from mdd.base.source import Source, Span
from mdd.java.testing.data import Plain


class Model(Enum):
    DEFAULT = "default"
    PAPER = "paper"


@dataclass(frozen=True)
class Request:
    method: str | None = None
    """`name` or `Class.name`. Without it, every method with a contract, or that the tests fit."""
    line: int | None = None
    """The line of the method's name, to tell overloads apart."""
    tests: tuple[str, ...] = ()
    junit: tuple[Source, ...] = ()
    """Files of JUnit tests. `method` may then name a test, or a method that tests call."""
    model: Model = Model.DEFAULT
    max_size: int | None = None
    """Find all minimal diagnoses up to this size, and not only those of least size."""
    seconds: float = 30
    """Of processor time, for each method."""
    effort: float = 750_000
    """What the solver may spend on each candidate at first: about a quarter of a second."""
    wants_tables: bool = False


class BadRequest(Exception):
    """The request names a method that is not there, or has a test that does not fit."""


class Outcome(Enum):
    DIAGNOSED = "diagnosed"
    UNEXPLAINED = "unexplained"
    PASSED = "passed"
    GAVE_UP = "gave-up"
    PRECONDITION_NOT_MET = "precondition-not-met"
    CONTRACT_CANNOT_BE_MET = "contract-cannot-be-met"
    UNSUPPORTED = "unsupported"
    TIMED_OUT = "timed-out"


@dataclass(frozen=True)
class Fix:
    """An edit with which every test that was run passes."""

    span: Span
    replacement: str

    def applied_to(self, whole: Span) -> str:
        """The text of a statement that holds the edit's place, once it is made."""
        if self.span.start == self.span.end:
            return self.replacement.strip()
        text = whole.source.text
        return (
            text[whole.start : self.span.start] + self.replacement + text[self.span.end : whole.end]
        )


@dataclass(frozen=True)
class Suspect:
    """A statement or condition, and the first value of its that would have to change."""

    span: Span
    subject: str
    """What the value is: `x`, `the condition`, `the index of a[i]`."""
    gave: str | None
    """None if computing it failed."""
    should_be: str
    execution: int
    """Which execution of the statement, from 1."""
    changes_again: bool
    """Whether a later value of the same statement has to change too."""
    fixes: tuple[Fix, ...] = ()

    @property
    def explanation(self) -> str:
        when = f"on execution {self.execution}, " if self.execution > 1 else ""
        gave = "could not be computed" if self.gave is None else f"was {self.gave}"
        more = ", with more changes after that" if self.changes_again else ""
        return f"{when}{self.subject} {gave} and should be {self.should_be}{more}"


@dataclass(frozen=True)
class Failure:
    inputs: dict[str, Plain]
    test: str
    """The inputs, as `--test` takes them, or the name of a JUnit test."""
    description: str


@dataclass(frozen=True)
class ModelTable:
    """The paper's model of one test, in the columns of its Table 1."""

    test: tuple[str, ...]
    precondition: tuple[str, ...]
    postcondition: tuple[str, ...]
    code: tuple[str, ...]
    observable: tuple[str, ...]
    non_observable: tuple[str, ...]


@dataclass(frozen=True)
class MethodReport:
    name: str
    span: Span
    """The method's name or, if it is unsupported, the construct at fault."""
    outcome: Outcome
    message: str
    failures: tuple[Failure, ...] = ()
    diagnoses: tuple[tuple[Suspect, ...], ...] = ()
    """Best first. After a time-out, those found so far."""
    notes: tuple[str, ...] = ()
    tables: tuple[ModelTable, ...] = ()

    @property
    def fixes(self) -> list[Fix]:
        """Best first."""
        return [fix for diagnosis in self.diagnoses for each in diagnosis for fix in each.fixes]
