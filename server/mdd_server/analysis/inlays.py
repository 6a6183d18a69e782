"""What was inferred, placed where it could have been written: types, modes and determinisms."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Span
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Clause, Predicate
from mdd.mercury.semantics.typecheck.spelling import spell_type
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.items import ClauseItem, InstanceItem
from mdd.mercury.syntax.terms import Compound, Term, arguments_of, subterms
from mdd_server.analysis.clauses import ClauseFacts
from mdd_server.analysis.descriptions import inferred_types, modes_of
from mdd_server.analysis.snapshot import Snapshot

_UNKNOWN_TYPE = re.compile(r"\b(?:_|void)\b")
_ANNOTATION = re.compile(r"\s*(?::\s|:[a-z]|`with_type`)")


class Inlay(NamedTuple):
    """`text` is shown at the offset, as if it stood in the source."""

    offset: int
    text: str
    is_type: bool = False


def inlays(snapshot: Snapshot, start: int, end: int) -> Generator[None, None, list[Inlay]]:
    """Those between two offsets."""
    found: list[Inlay] = []
    seen = set()
    for sentence in snapshot.draft.sentences():
        if sentence.end < start or sentence.start > end:
            continue
        with headroom():
            for place in _clauses_in(snapshot, sentence):
                if (facts := snapshot.facts_at(place.start)) and facts not in seen:
                    seen.add(facts)
                    found += *_types(facts), *_head(snapshot, facts), *_calls(snapshot, facts)
        yield
    within = (inlay for inlay in dict.fromkeys(found) if start <= inlay.offset <= end)
    return sorted(within, key=lambda inlay: inlay.offset)


def _clauses_in(snapshot: Snapshot, sentence: Span) -> list[Span]:
    match snapshot.draft.item(sentence):
        case ClauseItem():
            return [sentence]
        case InstanceItem(methods=tuple(methods)):
            return [method.span for method in methods]
    return []


def _types(facts: ClauseFacts) -> Iterator[Inlay]:
    """A variable has its type where it first occurs, unless that is in the head."""
    seen = set()
    for occurrence in sorted(facts.occurrences, key=lambda each: each.span.start):
        span, variable = occurrence.span, occurrence.target
        if not isinstance(variable, Variable) or variable in seen or occurrence.type is None:
            continue
        seen.add(variable)
        in_head = any(clause.head_span.encloses(span) for clause in facts.predicate.clauses)
        is_plain = span.text[0] not in "!_" and not _ANNOTATION.match(span.source.text, span.end)
        spelt = spell_type(occurrence.type)
        if is_plain and not in_head and not _UNKNOWN_TYPE.search(spelt):
            yield Inlay(span.end, f": {spelt}", is_type=True)


def _head(snapshot: Snapshot, facts: ClauseFacts) -> Iterator[Inlay]:
    """The first clause shows what the declarations leave out."""
    predicate, program = facts.predicate, snapshot.program
    clause = predicate.clauses[0]
    if program.typed(predicate).has_errors:
        return
    is_typed = predicate.signature is not None and not clause.span.encloses(predicate.span)
    if not is_typed:
        types = inferred_types(program, predicate)
        for term, texts in _by_argument(clause, types):
            yield Inlay(term.span.end, f": {texts[0]}", is_type=True)
    is_declared = predicate.modes and all(mode.determinism for mode in predicate.modes)
    if predicate.kind is Kind.FUNCTION or is_declared:
        return
    heads = _distinct(snapshot, program.heads(predicate))
    if len(heads) == 1 and not predicate.modes:
        for term, texts in _by_argument(clause, modes_of(snapshot, heads[0])):
            yield Inlay(term.span.end, f"::{', '.join(texts)}")
    if len(heads) == 1:
        yield Inlay(clause.head_span.end, f" is {heads[0].determinism.value}")
    elif heads:
        yield Inlay(clause.head_span.end, ";".join(_mode(snapshot, head) for head in heads))


def _by_argument(clause: Clause, texts: list[str]) -> Iterator[tuple[Term, list[str]]]:
    """`!X` takes two of the texts, and the result of a function the last."""
    rest = iter(texts)
    for term in clause.arguments:
        yield term, list(islice(rest, 2 if arguments_of(term, "!", 1) else 1))
    if clause.result:
        yield clause.result, texts[-1:]


def _calls(snapshot: Snapshot, facts: ClauseFacts) -> Iterator[Inlay]:
    """A call has its mode if the callee has another, in which the data flows another way."""
    callees = {o.span.end: o.target for o in facts.occurrences if isinstance(o.target, Predicate)}
    bodies = (clause.body for clause in facts.predicate.clauses if clause.body)
    for term in subterms(*bodies):
        if not isinstance(term, Compound) or term.name_span.start != term.span.start:
            continue
        callee = callees.get(term.name_span.end)
        if callee and callee.kind is Kind.PREDICATE and term.arguments:
            heads = facts.callees_at(term.name_span, callee) if len(callee.modes) > 1 else []
            if heads and len({head.flows for head in snapshot.program.heads(callee)}) > 1:
                yield Inlay(term.span.end, ";".join(_mode(snapshot, head) for head in heads))


def _distinct(snapshot: Snapshot, heads: list[ProcedureHead]) -> list[ProcedureHead]:
    """Inferred modes may differ only in what is known of their inputs, which is not shown."""
    return list({_mode(snapshot, head): head for head in heads}.values())


def _mode(snapshot: Snapshot, head: ProcedureHead) -> str:
    return f" ({', '.join(modes_of(snapshot, head))}) is {head.determinism.value}"
