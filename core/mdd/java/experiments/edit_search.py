"""Tries small edits of each statement that all the failing tests reach.

An edit that passes the failing tests shows that its statement is a diagnosis. One that passes all
the other tests too is a *fix*. The edits of a statement are translated together, as alternatives
among which a number chooses, so that each costs little more than its runs.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from mdd.java import program as ir
from mdd.java.experiments.additions import Additions, Insertions
from mdd.java.experiments.comparison import explained
from mdd.java.experiments.edits import Edit, EditMaker, Oddness
from mdd.java.experiments.laboratory import Laboratory
from mdd.java.experiments.rearrangements import Rearrangements
from mdd.java.experiments.tokens import TokenEdits
from mdd.java.refusals import Refusal
from mdd.java.report import Fix
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.runs import MethodRun
from mdd.java.testing.trial import can_be_met
from mdd.java.witness import Witness

_MAKERS: dict[Oddness, type[EditMaker]] = {
    each.oddness: each for each in (TokenEdits, Rearrangements, Additions)
}
_WORK_PER_ROUND = {Oddness.TOKEN: 8_000_000, Oddness.SHAPE: 4_000_000, Oddness.ADDITION: 3_000_000}
_WORK_FOR_SLOW_EDITS = 3_000_000
_WORK_FOR_LONG_TESTS = 5_000_000
_WORK_TO_CHECK_AN_EDIT = 1000
_PATIENCE = 40
"""How many times its usual allowance a test gets, once an edit has shown promise."""
_PATIENCE_IF_IT_PASSED = 4
_STEPS_OF_A_SHORT_TEST = 100_000
_STEPS_OF_A_LONG_TEST = 2_500_000
_MOST_FIXES_OF_A_SITE = 2
_GUARDS = 3
"""Passing tests that are tried first, if they are far shorter than the failing one."""
_THRIFT_BESIDE_A_FIX = 3
_RUNS_TO_TRUST_ANOTHER_TARGET = 2


@dataclass(frozen=True)
class _Candidate:
    edit: Edit
    checked: ir.Expression


@dataclass
class _Findings:
    fixes: list[_Candidate] = field(default_factory=list)
    partial: _Candidate | None = None
    """One that passes the failing tests but breaks another."""
    slow: list[_Candidate] = field(default_factory=list)
    """Those with which the first test ran out of steps."""

    def is_settled(self, oddness: Oddness) -> bool:
        """Whether no edit as odd as that could be much likelier than a fix that it has."""
        return any(_unlikeliness(each) <= max(2 * oddness, 1) for each in self.fixes)


def _unlikeliness(candidate: _Candidate) -> int:
    return candidate.edit.unlikeliness


class EditSearch:
    def __init__(self, laboratory: Laboratory, announce: Callable[[ir.Site], None]) -> None:
        self._laboratory = laboratory
        self._linker = laboratory.bench.linker
        self._announce = announce
        self._findings: dict[ir.Site, _Findings] = {}
        self._seen: set[tuple[ir.Site, str]] = set()
        self._tests = [*laboratory.failing, *laboratory.others]
        self._work_limit = 0
        self._can_pass = functools.cache(
            lambda outcome: (
                outcome.verdict is RunOutcome.PASSED or can_be_met(laboratory.bench, outcome.test)
            )
        )
        self._work_for_long_tests = laboratory.bench.scaled(_WORK_FOR_LONG_TESTS)
        self.untried: list[ir.Site] = []
        """The sites for which no work was left."""

    @property
    def _has_fix(self) -> bool:
        return any(each.fixes for each in self._findings.values())

    def _has_likely_fix(self, oddness: Oddness) -> bool:
        return any(each.is_settled(oddness) for each in self._findings.values())

    def search(self, sites: Sequence[ir.Site]) -> None:
        """The sites come most suspect first. Odder edits are tried only while there is no fix."""
        self._findings = {site: _Findings() for site in sites}
        statements = [each for each in sites if each.gap is None]
        tried = self._round(Oddness.TOKEN, statements)
        self.untried = [each for each in statements if each not in tried]
        self._round(Oddness.SHAPE, statements)
        if not self._has_likely_fix(Oddness.TOKEN):
            self._round(Oddness.ADDITION, statements)
            self._round(Oddness.ADDITION, [each for each in sites if each.gap])
        if not self._has_fix:
            for site in self._within(
                _WORK_FOR_SLOW_EDITS, [s for s in sites if self._findings[s].slow]
            ):
                self._try(site, self._findings[site].slow[:], _PATIENCE)

    def _round(self, oddness: Oddness, sites: list[ir.Site]) -> list[ir.Site]:
        """Gives the sites that it got to."""
        tried = []
        unsettled = [each for each in sites if not self._findings[each].is_settled(oddness)]
        work = _WORK_PER_ROUND[oddness] // (
            _THRIFT_BESIDE_A_FIX if self._has_likely_fix(oddness) else 1
        )
        for site in self._within(work, unsettled):
            self._announce(site)
            self._try(site, sorted(self._candidates(site, oddness), key=_unlikeliness), 1)
            tried.append(site)
        return tried

    def _within(self, work: int, sites: Sequence[ir.Site]) -> Iterator[ir.Site]:
        """No site gets more than a third of the work that is left."""
        laboratory = self._laboratory
        end = laboratory.work + laboratory.bench.scaled(work)
        for index, site in enumerate(sites):
            if laboratory.work < end:
                self._work_limit = laboratory.work + (end - laboratory.work) // min(
                    3, len(sites) - index
                )
                yield site

    def _candidates(self, site: ir.Site, oddness: Oddness) -> Iterator[_Candidate]:
        editable = self._linker.editable[site]
        maker = (
            Insertions(self._linker, editable, site.gap)
            if site.gap
            else _MAKERS[oddness](self._linker, editable)
        )
        for edit in maker.edits():
            text = maker.text_with(edit)
            if (site, text) in self._seen or self._laboratory.work > self._work_limit:
                continue
            self._seen.add((site, text))
            self._laboratory.work += _WORK_TO_CHECK_AN_EDIT
            with suppress(Refusal):
                if not self._laboratory.is_beyond_the_runs(checked := editable.checked(text)):
                    yield _Candidate(edit, checked)

    def _try(self, site: ir.Site, candidates: list[_Candidate], patience: int) -> None:
        laboratory, findings = self._laboratory, self._findings[site]
        if not candidates:
            return
        first, known = laboratory.failing[0], len(findings.fixes)
        short = (
            each for each in laboratory.others if each.steps < laboratory.allowance(first) // 100
        )
        guards = [
            each for each in short if site in each.sites and each.verdict is RunOutcome.PASSED
        ][-_GUARDS:]
        with laboratory.altering(site, [each.checked for each in candidates]):
            for number, candidate in enumerate(candidates, 1):
                if (
                    len(findings.fixes) - known >= _MOST_FIXES_OF_A_SITE
                    or laboratory.work > self._work_limit
                ):
                    break
                if any(
                    laboratory.verdict(each, laboratory.allowance(each), number)
                    is not RunOutcome.PASSED
                    for each in guards
                ):
                    continue
                verdict = laboratory.verdict(first, patience * laboratory.allowance(first), number)
                if verdict is RunOutcome.UNFINISHED:
                    findings.slow.append(candidate)
                elif verdict is RunOutcome.PASSED:
                    self._judge(site, candidate, number)

    def _judge(self, site: ir.Site, candidate: _Candidate, number: int) -> None:
        """For an edit that has passed the first failing test."""
        laboratory, findings = self._laboratory, self._findings[site]
        compiles = not laboratory.machine.has_fallen_off
        unfinished: list[MethodRun] = []
        broken: MethodRun | None = None
        for outcome in self._tests[1:]:
            is_untouched = site not in outcome.sites and not laboratory.machine.edits_specifications
            if outcome.verdict is RunOutcome.PASSED and is_untouched:
                continue
            patience = _PATIENCE_IF_IT_PASSED if outcome.verdict is RunOutcome.PASSED else _PATIENCE
            steps = min(
                patience * laboratory.allowance(outcome), _STEPS_OF_A_SHORT_TEST + 2 * outcome.steps
            )
            verdict = laboratory.verdict(outcome, steps, number)
            compiles &= not laboratory.machine.has_fallen_off
            if verdict is RunOutcome.UNFINISHED and outcome.verdict is not RunOutcome.PASSED:
                unfinished.append(outcome)
            elif verdict is not RunOutcome.PASSED and self._can_pass(outcome):
                broken = outcome
                break
        broken = broken or next(
            (each for each in unfinished if not self._may_pass_at_length(each, number)), None
        )
        is_trusted = (
            not candidate.edit.is_of_target or len(self._tests) >= _RUNS_TO_TRUST_ANOTHER_TARGET
        )
        if broken is None and compiles and is_trusted:
            findings.fixes.append(candidate)
        elif not candidate.edit.is_of_target and not {broken, *unfinished} & set(
            laboratory.failing
        ):
            findings.partial = findings.partial or candidate

    def _may_pass_at_length(self, outcome: MethodRun, number: int) -> bool:
        """A test that was too long to finish as written is excused if it still is."""
        laboratory, before = self._laboratory, self._laboratory.work
        steps = min(_STEPS_OF_A_LONG_TEST, max(0, self._work_for_long_tests))
        verdict = laboratory.verdict(outcome, steps, number)
        self._work_for_long_tests -= laboratory.work - before
        laboratory.work = before
        is_excused = outcome.verdict is RunOutcome.UNFINISHED and outcome not in laboratory.failing
        return verdict is RunOutcome.PASSED or (is_excused and verdict is RunOutcome.UNFINISHED)

    def witnesses(self) -> dict[ir.Site, Witness]:
        found = {}
        for site, findings in self._findings.items():
            findings.fixes = sorted(findings.fixes, key=_unlikeliness)[:_MOST_FIXES_OF_A_SITE]
            if best := next(iter(findings.fixes), findings.partial):
                steps = _PATIENCE * self._laboratory.allowance(self._laboratory.failing[0])
                witness = explained(self._laboratory, site, best.edit, best.checked, steps)
                fixes = tuple(Fix(each.edit.span, each.edit.replacement) for each in findings.fixes)
                found[site] = Witness(
                    witness.changes, fixes, best.edit.unlikeliness, witness.changes_again
                )
        return found
