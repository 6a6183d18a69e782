"""Orders diagnoses, best first, and describes their suspects."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mdd.java import program as ir
from mdd.java.models.witness import Change, Witness
from mdd.java.report import Suspect
from mdd.java.testing.inputs import literal
from mdd.java.testing.runs import MethodRun
from mdd.maxcsp.diagnoses import Diagnosis

SiteDiagnosis: TypeAlias = Diagnosis[ir.Site, Witness]
_FAR_FETCHED = 1 << 16


class _Rank(NamedTuple):
    """Lower is better, and each field settles the ties of those above it."""

    explains_anything: bool
    size: int
    lies_outside_broken_callees: bool
    has_no_general_edit: bool
    is_far_fetched: bool
    innocence: float
    changes: int
    distance_from_the_end: list[int]


def explains_anything(diagnosis: SiteDiagnosis) -> bool:
    return any(site.returns_bare_variable for site in diagnosis.components)


def ranked(
    diagnoses: Sequence[SiteDiagnosis], failing: Sequence[MethodRun], passing: Sequence[MethodRun]
) -> tuple[tuple[Suspect, ...], ...]:
    bodies = (method.body for outcome in failing for method in outcome.broken_callees)
    nodes = ir.descendants(*filter(None, bodies))
    in_broken_callees = {node.site for node in nodes if isinstance(node, ir.Choice)}

    def rank(diagnosis: SiteDiagnosis) -> _Rank:
        sites, witness = diagnosis.components, diagnosis.witness
        return _Rank(
            explains_anything(diagnosis),
            len(sites),
            not sites <= in_broken_callees,
            not witness.is_general,
            not witness.is_general and any(map(_is_far_fetched, witness.changes)),
            -round(sum(_ochiai(site, failing, passing) for site in sites), 6),
            0 if witness.is_general else len(witness.changes),
            sorted(-site.span.start for site in sites),
        )

    best_first = sorted(map(_as_witnessed, diagnoses), key=rank)
    distinct = {diagnosis.components: diagnosis for diagnosis in best_first}
    return tuple(map(_suspects, distinct.values()))


def _as_witnessed(diagnosis: SiteDiagnosis) -> SiteDiagnosis:
    """If the solver gave up on part of a diagnosis, the witness may show that part to be enough."""
    changed = frozenset(change.choice.site for change in diagnosis.witness.changes)
    return Diagnosis(changed, diagnosis.witness)


def _is_far_fetched(change: Change) -> bool:
    """Whether the value looks as if it works only by overflowing."""
    return abs(change.should_be) > _FAR_FETCHED * max(1, abs(change.gave or 0))


def _ochiai(site: ir.Site, failing: Sequence[MethodRun], passing: Sequence[MethodRun]) -> float:
    """High for a statement that failing tests execute and passing ones do not."""
    failed = sum(site in outcome.sites for outcome in failing)
    passed = sum(site in outcome.sites for outcome in passing)
    return failed / math.sqrt(len(failing) * (failed + passed)) if failed else 0


def _suspects(diagnosis: SiteDiagnosis) -> tuple[Suspect, ...]:
    suspects = []
    for site in sorted(diagnosis.components, key=lambda site: site.span.start):
        first, *later = [each for each in diagnosis.witness.changes if each.choice.site is site]
        if first.other_target is not None:
            names = first.choice.name, first.other_target
            suspects.append(Suspect(site.span, "the variable assigned", *names, 1, False))
            continue
        type = first.choice.type
        gave = None if first.gave is None else literal(first.gave, type)
        should_be = literal(first.should_be, type)
        subject = _subject(first.choice)
        suspects.append(Suspect(site.span, subject, gave, should_be, first.execution, bool(later)))
    return tuple(suspects)


def _subject(choice: ir.Choice) -> str:
    match choice.role:
        case ir.Role.CONDITION:
            return "the condition"
        case ir.Role.INDEX:
            return f"the index of {choice.name}"
        case ir.Role.LENGTH:
            return f"the length {choice.name}"
        case ir.Role.ARGUMENT:
            return f"the argument for {choice.name}"
    return choice.name
