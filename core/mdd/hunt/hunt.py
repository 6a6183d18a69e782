"""What lasts from one `dd` to the next: answers, the trust list, and the search to resume."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from mdd.base.documents import StorageError
from mdd.base.findings import Finding, FindingCode, findings_path, replace_findings
from mdd.hunt.dialogue import (
    Answer,
    AutomaticOracle,
    Bug,
    BugKind,
    HuntError,
    Origin,
    OriginKind,
    Strategy,
)
from mdd.hunt.event_counts import read_event_counts, write_event_counts
from mdd.hunt.remarks import chain_remarks, contour_remarks, goal_findings
from mdd.hunt.saved_answers import SavedAnswers
from mdd.hunt.search import NEEDS_EVENT_COUNTS, Search, replaying
from mdd.mercury.edt.recording.ancestry import Ancestry
from mdd.mercury.edt.recording.calls import Limits, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tree.knowledge import KnowledgeBase
from mdd.mercury.edt.tree.suspicion import count_events, suspicious_labels
from mdd.mercury.edt.tree.trust import TrustList
from mdd.mercury.tracer.stops import Stop
from mdd.mercury.tracer.tracer import Tracer

_FAULTS = {
    BugKind.WRONG_ANSWER: "gives a wrong answer here, though the calls that it makes are right",
    BugKind.MISSING_ANSWER: "misses an answer, though the calls that it makes are right",
    BugKind.EXCEPTION: "throws an exception here that it should not, or fails to handle one",
    BugKind.INADMISSIBLE_CALL: "makes a call here with inputs that are not admissible",
}


class Hunt:
    """A hunt runs the tracer's program again as it needs, but never moves the tracer."""

    def __init__(self, tracer: Tracer, answers: Path | None = None) -> None:
        self.tracer = tracer
        self.trust = TrustList()
        self.limits = Limits()
        self.oracles: list[AutomaticOracle] = []
        self.search: Search | None = None
        self._warnings: list[str] = []
        self._warned: set[str] = set()
        self._suspicious: frozenset[str] | None = None
        self._origin: Origin | None = None
        self._findings: list[Finding] | None = None
        self._saved = self._open(answers) if answers else None
        facts = self._saved.facts if self._saved else ()
        self._knowledge = KnowledgeBase(self.trust, facts)
        self._knowledge.on_change = self._save_answers

    def start(
        self,
        strategy: Strategy = Strategy.TOP_DOWN,
        nodes: int | None = None,
        opening: Answer | None = None,
    ) -> Search:
        """Begin a search at the current event, whose result is taken to be in doubt."""
        stop = self.tracer.state
        if not isinstance(stop, Stop) or not stop.port.is_final:
            raise HuntError("A search can start only at an exit, fail or exception event.")
        if strategy is Strategy.BINARY:
            raise HuntError("A binary search can start only from a question.")
        if strategy is Strategy.SUSPICION and self._suspicious is None:
            raise HuntError(NEEDS_EVENT_COUNTS)
        limits = self._limits_with(nodes)
        machine = self.tracer.machine
        with replaying(machine):
            trace = Trace(machine, Ancestry(machine, self._entry(), stop.stack), stop.event, limits)
        search = Search(trace, self._knowledge, strategy, [*self.oracles], self._publish)
        if self._suspicious is not None:
            search.weigh_by_suspicion(self._suspicious)
        self._origin = None
        search.start(opening)
        self.search = search
        return search

    def resume(self, strategy: Strategy | None = None, nodes: int | None = None) -> Search:
        """Go on with the last search, from any event; or begin one, if there has been none."""
        if self.search is None:
            return self.start(strategy or Strategy.TOP_DOWN, nodes)
        if nodes is not None:
            self.search.trace.limits = self._limits_with(nodes)
        self.search.resume(strategy)
        return self.search

    def use_oracle(self, oracle: AutomaticOracle) -> None:
        """From the next search on, in place of any other of its kind."""
        self.oracles[:] = [
            *(each for each in self.oracles if type(each) is not type(oracle)),
            oracle,
        ]

    def forget_answers(self) -> None:
        self._knowledge.forget()

    def erase_answers(self) -> None:
        """Empty the answers file too, and drop the search that rested on them."""
        self._knowledge.erase()
        self.search = None

    def set_event_counts(self, passing: Path, failing: Path) -> None:
        """Each is a file from `save_event_counts`, or a folder of them."""
        self._suspicious = suspicious_labels(read_event_counts(passing), read_event_counts(failing))
        if self.search is not None:
            self.search.weigh_by_suspicion(self._suspicious)

    def save_event_counts(self, path: Path) -> None:
        """Write how often the run has reached each event, from its start to where it is now."""
        state = self.tracer.state
        last = state.event if isinstance(state, Stop) else self.tracer.last_event
        with replaying(self.tracer.machine):
            counts = count_events(self.tracer.machine, self._entry(), last) if last else {}
        write_event_counts(path, counts)

    def take_warnings(self) -> list[str]:
        """Trouble with files, which never stops a search. Each is given once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def _limits_with(self, nodes: int | None) -> Limits:
        if nodes is not None and nodes < 1:
            raise HuntError("The number of nodes must be at least 1.")
        return replace(self.limits, nodes=nodes, few_nodes=nodes) if nodes else self.limits

    def _entry(self) -> RecordedCall:
        entry = self.tracer.entry
        return RecordedCall(entry.routine, entry.inputs, entry.checkpoint)

    def warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warnings.append(message)

    def _open(self, path: Path) -> SavedAnswers | None:
        try:
            return SavedAnswers(path)
        except StorageError as error:
            self.warn(f"{path}: {error}. It is left as it is, and no answers will be saved.")
            return None

    def _save_answers(self) -> None:
        if self._saved is not None:
            try:
                self._saved.save(self._knowledge)
            except StorageError as error:
                self.warn(f"{self._saved.path}: {error}. The answers are not being saved.")

    def _publish(self, search: Search) -> None:
        """Tell the language server of the bug, and of the origin of the latest mark."""
        program = self.tracer.machine.program.main_module.source.path
        self._origin = origin = search.origin or self._origin
        findings = []
        if origin is not None and origin.kind is not OriginKind.OUTSIDE:
            message = "The marked subterm was made here."
            code = FindingCode.SUBTERM_ORIGIN
            findings.append(Finding.at(origin.span, code, message, program, chain_remarks(origin)))
        if isinstance(bug := search.state, Bug):
            predicate = bug.atom.head.predicate
            name = f"A lambda in {predicate.enclosing.symbol}" if predicate.enclosing else None
            message = f"{name or predicate.symbol} {_FAULTS[bug.kind]}."
            code = FindingCode.BUGGY_CLAUSE
            findings.append(Finding.at(bug.clause, code, message, program, contour_remarks(bug)))
        findings += goal_findings(search.suspects, search.missed, program)
        if findings != self._findings:
            self._findings = findings
            try:
                replace_findings(program, findings)
            except StorageError as error:
                self.warn(f"{findings_path()}: {error}. Editors will not show what is found.")
