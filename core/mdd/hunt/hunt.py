"""One hunt for a bug: what lasts from one search to the next, and the rules that end a search."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mdd.base.documents import StorageError
from mdd.base.findings import Finding, findings_path, replace_findings
from mdd.hunt.dialogue import Answer, Bug, HuntError, Question, Reply
from mdd.hunt.fixes import Edit, apply
from mdd.hunt.knowledge import KnowledgeBase
from mdd.hunt.marks import Mark, Origin, VariableMark
from mdd.hunt.oracle_panel import OraclePanel, shares_symptom
from mdd.hunt.rechecking import Recheck
from mdd.hunt.remarks import findings_of
from mdd.hunt.saved_answers import SavedAnswers
from mdd.hunt.search import BINARY_NEEDS_QUESTION, Search
from mdd.hunt.subject import AutomaticOracle, Debuggee, OracleRole
from mdd.hunt.trust import TrustList
from mdd.hunt.verdict_wording import same_reference_notice
from mdd.search.steps import NeedsWidening, Strategy


class Hunt:
    """`strategy` is that of a search that names none. One that has been left can be resumed."""

    def __init__(
        self,
        debuggee: Debuggee,
        answers: Path | None = None,
        strategy: Strategy = Strategy.TOP_DOWN,
    ) -> None:
        self.debuggee = debuggee
        self.answers = answers
        self.strategy = strategy
        self.trust = TrustList()
        self.oracles: dict[OracleRole, AutomaticOracle] = {}
        self.oracle_names: dict[OracleRole, str] = {}
        self.earlier_reference: str | None = None
        """A version to try, since the last reference behaved the same as the program."""
        self.is_open = False
        self.is_unattended = False
        """Whether there is nobody to ask, so that what no oracle can answer is left undecided."""
        self.confirmed: Bug | None = None
        self.is_fix_applied = False
        self._search: Search[Any] | None = None
        self._warnings: list[str] = []
        self._warned: set[str] = set()
        self._origin: Origin | None = None
        self._findings: list[Finding] | None = None
        self._saved = self._open(answers) if answers else None
        self._knowledge = KnowledgeBase(debuggee.version, self._saved.facts if self._saved else ())

    @property
    def search(self) -> Search[Any]:
        if not self.is_open or self._search is None:
            raise HuntError("There is no search; `dd` starts one.")
        return self._search

    def start(
        self,
        strategy: Strategy | None = None,
        nodes: int | None = None,
        opening: Answer | None = None,
        level: int | None = None,
        right_output: str | None = None,
    ) -> Search[Any]:
        """Begin a search at the result of the call at `level`, or else at the current event. That
        result is taken to be in doubt."""
        if strategy is Strategy.BINARY:
            raise HuntError(BINARY_NEEDS_QUESTION)
        self.debuggee.finish_call(level)
        subject = self.debuggee.subject(self._oracles, nodes)
        reference, notices = self.oracles.get(OracleRole.REFERENCE), []
        self.earlier_reference = None
        if reference and opening:
            with subject.replaying():
                is_alike = shares_symptom(reference, subject.start, opening)
            if is_alike:
                notices.append(self.give_up_reference())
                subject = self.debuggee.subject(self._oracles, nodes)
        panel = OraclePanel(self._oracles, is_alone=self.is_unattended)
        strategy = strategy or self.strategy
        search = Search(subject, self._knowledge, self.trust, strategy, panel, self._on_change)
        search.notices += notices
        self._origin = None
        search.start(opening, right_output)
        self._search, self.is_open = search, True
        return search

    def resume(
        self, strategy: Strategy | None = None, nodes: int | None = None, level: int | None = None
    ) -> Search[Any]:
        """Go on with the last search, from any event; or begin one, if there has been none."""
        if self._search is None:
            return self.start(strategy, nodes, level=level)
        if nodes is not None:
            self._search.subject.limit_recording(nodes)
        self._search.resume(strategy)
        self.is_open = True
        return self._search

    def mark_variable(self, mark: VariableMark, level: int) -> None:
        """An output of a call that has exited makes the call wrong. Any other variable is only
        followed to its origin, since the call may yet come right."""
        search = self.start(level=level)
        if mark.output and isinstance(search.state, Question) and search.state.event == mark.event:
            search.answer(Mark(mark.output, mark.path))
        else:
            search.track_variable(mark)

    def answer(self, answer: Answer) -> None:
        match self.search.state, answer:
            case Bug() as bug, Reply.YES:
                self.visit()
                self.confirmed = bug
            case NeedsWidening(), Reply.NO:
                self.leave()
            case _:
                self.search.answer(answer)

    def visit(self) -> None:
        """Take the program to the event of the question or the bug."""
        self.debuggee.go_to(self.search.shown.event)

    def leave(self) -> None:
        self.is_open = False

    def use_oracle(self, role: OracleRole, name: str) -> None:
        """From the next search on, in place of any other in its role."""
        self.oracles[role] = self.debuggee.load_oracle(role, name, self.warn)
        self.oracle_names[role] = name

    def give_up_reference(self) -> str:
        """It has the same fault, or there is none. The result is what to tell the user."""
        del self.oracles[OracleRole.REFERENCE]
        name = self.oracle_names.pop(OracleRole.REFERENCE, "")
        earlier = self.debuggee.version_before(name)
        self.earlier_reference = earlier.name if earlier else None
        return same_reference_notice(name, earlier, is_attended=not self.is_unattended)

    def recheck(self, answers: Path | None = None) -> Recheck:
        if (path := answers or self.answers) is None:
            raise HuntError(
                "no answers are being saved; start mdd with --answers FILE, or give the launch "
                "an `answers` file."
            )
        return self.debuggee.recheck(path)

    def apply_fix(self, edit: Edit) -> Recheck:
        """Save the edit, and end the search. The program is then out of date."""
        apply(edit)
        self.is_fix_applied, self.is_open = True, False
        if self._saved is not None:
            return self.recheck()
        with TemporaryDirectory() as folder:
            saved = SavedAnswers(Path(folder, "answers.json"))
            saved.save(self._knowledge.facts)
            return self.recheck(saved.path)

    def forget_answers(self) -> None:
        self._knowledge.forget()

    def erase_answers(self) -> None:
        """Empty the answers file too, and drop the search that rested on them."""
        self._knowledge.erase()
        self._keep(SavedAnswers.erase)
        self._search, self.is_open = None, False

    def warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warnings.append(message)

    def take_warnings(self) -> list[str]:
        """Trouble with files, which never stops a search. Each is given once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def _open(self, path: Path) -> SavedAnswers | None:
        try:
            return SavedAnswers(path)
        except StorageError as error:
            self.warn(f"{path}: {error}. It is left as it is, and no answers will be saved.")
            return None

    @property
    def _oracles(self) -> list[AutomaticOracle]:
        return [self.oracles[role] for role in OracleRole if role in self.oracles]

    def _keep(self, write: Callable[[SavedAnswers], None]) -> None:
        if self._saved is not None:
            try:
                write(self._saved)
            except StorageError as error:
                self.warn(f"{self._saved.path}: {error}. The answers are not being saved.")

    def _on_change(self, search: Search[Any]) -> None:
        self._keep(lambda saved: saved.save(self._knowledge.facts))
        is_in_use = OracleRole.REFERENCE in self.oracles and not self.is_unattended
        if is_in_use and search.is_cleared_by_reference:
            search.notices.append(self.give_up_reference())
        self._publish(search)

    def _publish(self, search: Search[Any]) -> None:
        """Tell the language server of the bug, and of the origin of the latest mark."""
        self._origin = search.origin or self._origin
        findings = findings_of(search, self._origin, self.debuggee)
        if findings != self._findings:
            self._findings = findings
            try:
                replace_findings(self.debuggee.path, findings)
            except StorageError as error:
                self.warn(f"{findings_path()}: {error}. Editors will not show what is found.")
