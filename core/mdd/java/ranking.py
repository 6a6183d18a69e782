"""Orders diagnoses, best first, and describes their suspects."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mdd.base.source import Source
from mdd.java import program as ir
from mdd.java.report import Suspect
from mdd.java.testing.runs import MethodRun
from mdd.java.witness import Witness
from mdd.maxcsp.diagnoses import Diagnosis

SiteDiagnosis: TypeAlias = Diagnosis[ir.Site, Witness]
_RUNS_TO_TRUST_A_FIX = 3


class _Rank(NamedTuple):
    """Lower is better, and each field settles the ties of those above it."""

    explains_anything: bool
    size: int
    lies_outside_broken_callees: bool
    has_no_fix: bool
    unlikeliness: int
    is_far_fetched: bool
    innocence: float
    lies_in_another_file: bool
    changes: int
    distance_from_the_end: list[int]


def explains_anything(diagnosis: SiteDiagnosis) -> bool:
    return any(site.returns_bare_variable for site in diagnosis.components)


def ranked(
    diagnoses: Sequence[SiteDiagnosis],
    failing: Sequence[MethodRun],
    passing: Sequence[MethodRun],
    home: Source,
) -> tuple[tuple[Suspect, ...], ...]:
    """`home` is the file of the method under diagnosis."""
    in_broken_callees = sites_in(
        [method for outcome in failing for method in outcome.broken_callees]
    )
    are_fixes_trusted = len(failing) + len(passing) >= _RUNS_TO_TRUST_A_FIX

    def rank(diagnosis: SiteDiagnosis) -> _Rank:
        sites, witness = diagnosis.components, diagnosis.witness
        return _Rank(
            explains_anything(diagnosis) and not (witness.fixes and are_fixes_trusted),
            len(sites),
            not sites <= in_broken_callees,
            not witness.fixes,
            witness.unlikeliness + explains_anything(diagnosis) if witness.fixes else 0,
            not witness.fixes and any(change.is_far_fetched for change in witness.changes),
            -round(sum(ochiai(site, failing, passing) for site in sites), 6),
            any(site.span.source is not home for site in sites),
            0 if witness.fixes else len(witness.changes) + witness.changes_again,
            sorted(-site.span.start for site in sites),
        )

    best_first = sorted(map(_as_witnessed, diagnoses), key=rank)
    distinct: dict[frozenset[ir.Site], SiteDiagnosis] = {}
    for diagnosis in best_first:
        distinct.setdefault(diagnosis.components, diagnosis)
    return tuple(map(_suspects, distinct.values()))


def sites_in(methods: Sequence[ir.Method]) -> set[ir.Site]:
    nodes = ir.descendants(*filter(None, (method.body for method in methods)))
    return {node.site for node in nodes if isinstance(node, ir.AtSite | ir.Choice)}


def _as_witnessed(diagnosis: SiteDiagnosis) -> SiteDiagnosis:
    """If the solver gave up on part of a diagnosis, the witness may show that part to be enough."""
    return Diagnosis(
        frozenset(change.site for change in diagnosis.witness.changes), diagnosis.witness
    )


def ochiai(site: ir.Site, failing: Sequence[MethodRun], passing: Sequence[MethodRun]) -> float:
    """High for a statement that failing tests execute and passing ones do not."""
    failed = sum(site in outcome.sites for outcome in failing)
    passed = sum(site in outcome.sites for outcome in passing)
    return failed / math.sqrt(len(failing) * (failed + passed)) if failed else 0


def _suspects(diagnosis: SiteDiagnosis) -> tuple[Suspect, ...]:
    suspects, witness = [], diagnosis.witness
    for site in sorted(diagnosis.components, key=lambda site: site.span.start):
        first, *later = [each for each in witness.changes if each.site is site]
        changes_again = bool(later) or witness.changes_again
        suspects.append(
            Suspect(
                site.span,
                first.subject,
                first.gave,
                first.should_be,
                first.execution,
                changes_again,
                witness.fixes,
            )
        )
    return tuple(suspects)
