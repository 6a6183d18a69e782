"""Adding the cases that a switch lacks. Each calls `sorry`, which throws, until it is written."""

from __future__ import annotations

import re

from mdd.base.source import Span
from mdd.mercury.semantics.cures import AddArms, Pattern
from mdd.mercury.syntax.items import ClauseItem
from mdd.mercury.syntax.lexer import TokenKind
from mdd.mercury.syntax.operators import OPERATOR_NAMES
from mdd.mercury.syntax.terms import Compound, Term, arguments_of, subterms
from mdd_server.analysis.changes import Change
from mdd_server.analysis.names import end_with_comment, nested_tokens
from mdd_server.analysis.snapshot import Snapshot

STUB_MODULE = "require"
_STEP = "    "


def arms_added(snapshot: Snapshot, cure: AddArms) -> list[Change]:
    draft = snapshot.draft
    sentence = draft.sentence_at(cure.switch.start)
    clause = draft.item(sentence) if sentence else None
    if not isinstance(clause, ClauseItem):
        return []
    if cure.variable and clause.body and (semicolon := _last_semicolon(clause.body, cure)):
        return [_disjuncts(semicolon, cure.variable, cure.missing, clause.is_dcg)]
    if cure.argument is None:
        return []
    facts = snapshot.facts_at(cure.switch.start)
    last = draft.item(facts.predicate.clauses[-1].span) if facts else None
    return [_clauses(last, cure.argument, cure)] if isinstance(last, ClauseItem) else []


def _last_semicolon(body: Term, cure: AddArms) -> Span | None:
    """That of the innermost disjunction which holds all the arms."""
    around = [
        term
        for term in subterms(body)
        if isinstance(term, Compound) and arguments_of(term, ";", 2)
        if term.span.encloses(cure.switch)
    ]
    if not around:
        return None
    last = around[-1]
    while isinstance(right := last.arguments[1], Compound) and arguments_of(right, ";", 2):
        if "(" in Span(last.span.source, last.name_span.end, right.span.start).text:
            break
        last = right
    return last.name_span


def _disjuncts(
    semicolon: Span, variable: str, missing: tuple[Pattern, ...], is_dcg: bool
) -> Change:
    source = semicolon.source
    arm = []
    for token in nested_tokens(semicolon._replace(start=semicolon.end, end=len(source.text))):
        if token.depth < 0 or token.kind is TokenKind.END:
            break
        arm.append(token.span)
    first, last = arm[0], arm[-1]
    has_own_line = not source.line(semicolon.line)[: semicolon.first.column - 1].strip()
    before = "\n" + " " * semicolon.indentation if has_own_line else " "
    after = "\n" + " " * first.indentation if first.line > semicolon.line else " "
    goals = (f"{variable} = {_spelt(each)},{after}{_stub(each)}" for each in missing)
    text = "".join(f"{before};{after}" + (f"{{ {g} }}" if is_dcg else g) for g in goals)
    return Change.inserting(source, end_with_comment(last) if has_own_line else last.end, text)


def _clauses(last: ClauseItem, switched: int, cure: AddArms) -> Change:
    margin, text = "\n" + " " * last.span.indentation, ""
    for pattern in cure.missing:
        known = {**dict(cure.given), switched: pattern}
        count = last.arity + (last.result is not None)
        arguments = [_spelt(known[index]) if index in known else "_" for index in range(count)]
        result = f" = {arguments.pop()}" if last.result else ""
        head = _applied(last.head.name, arguments) + result
        text += f"{margin}{head} :-{margin}{_STEP}{_stub(pattern)}."
    return Change.inserting(last.span.source, end_with_comment(last.span), text)


def _stub(pattern: Pattern) -> str:
    what = _spelt(pattern).replace("\\", "\\\\").replace('"', '\\"')
    return f'sorry($pred, "{what}")'


def _spelt(pattern: Pattern) -> str:
    if pattern == Pattern("[|]", 2):
        return "[_ | _]"
    return _applied(pattern.name, ["_"] * pattern.arity)


def _applied(name: str, arguments: list[str]) -> str:
    if name != "[]" and not re.fullmatch(r"[a-z]\w*", name, re.ASCII):
        text = "'" + name.replace("\\", "\\\\").replace("'", "\\'") + "'"
    else:
        text = name
    if arguments:
        return f"{text}({', '.join(arguments)})"
    return f"({text})" if name in OPERATOR_NAMES else text
