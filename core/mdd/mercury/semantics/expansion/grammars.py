"""Definite clause grammars, rewritten to use a state variable.

    p(X) --> [a], { q(X) }, r.        p(X, !D) :- !.D = [a | !:D], q(X), r(!D).

Afterwards the clause, or the body of the lambda, is an ordinary one.
"""

from __future__ import annotations

from dataclasses import replace

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Clause, ClauseForm
from mdd.mercury.semantics.expansion.state_variables import GRAMMAR_STATE
from mdd.mercury.syntax.terms import Compound, Term, VariableTerm, arguments_of, list_elements

_CONNECTIVES = {
    *((name, 2) for name in (",", "&", ";", "->", "then", "else")),
    *((name, 1) for name in ("not", "\\+", "impure", "semipure")),
    *((name, 1) for name in ("promise_pure", "promise_semipure", "promise_impure")),
}
_QUANTIFIERS = ("some", "all")


def clause_without_grammar(clause: Clause) -> Clause:
    return replace(
        clause,
        arguments=(*clause.arguments, grammar_state("!", clause.head_span)),
        body=clause.body and ordinary_goal(clause.body),
        form=ClauseForm.RULE,
    )


def grammar_state(prefix: str, span: Span) -> Term:
    """`!D`, `!.D` or `!:D`."""
    return _term(prefix, span, VariableTerm(GRAMMAR_STATE, span))


def ordinary_goal(goal: Term) -> Term:
    span = goal.span
    if isinstance(goal, VariableTerm):
        return _term("", span, goal, grammar_state("!", span))
    if not isinstance(goal, Compound):
        return goal
    if arguments_of(goal, "if", 1):  # Only in a DCG rule may the else part be left out.
        return _term("else", span, _with_ordinary_parts(goal), _term("true", span))
    if (goal.name, len(goal.arguments)) in _CONNECTIVES:
        return _with_ordinary_parts(goal)
    if goal.name in _QUANTIFIERS and len(goal.arguments) == 2:
        return replace(goal, arguments=(goal.arguments[0], ordinary_goal(goal.arguments[1])))
    return _primitive_goal(goal) or _with_state(goal)


def _with_ordinary_parts(goal: Compound) -> Term:
    match goal.name, goal.arguments:
        case "else", (Compound("if", (_,)) as first, otherwise):
            return replace(goal, arguments=(_with_ordinary_parts(first), ordinary_goal(otherwise)))
    return replace(goal, arguments=tuple([ordinary_goal(part) for part in goal.arguments]))


def _primitive_goal(goal: Compound) -> Term | None:
    span = goal.span
    before, after = grammar_state("!.", span), grammar_state("!:", span)
    match goal.name, goal.arguments:
        case "{}", (*leading, last):
            for conjunct in reversed(leading):
                last = _term(",", span, conjunct, last)
            return last
        case "[]", ():
            return _term("true", span)
        case "[|]", (_, _) if elements := list_elements(goal):
            for element in reversed(elements):
                after = _term("[|]", span, element, after)
            return _term("=", span, before, after)
        case "=", (value,):
            return _term("=", span, value, before)
        case ":=", (value,):
            return _term("=", span, after, value)
        case "=^", (value, fields):
            return _term("=", span, value, _term("^", span, before, fields))
        case ":=", (target, value) if selection := arguments_of(target, "^", 1):
            field = _term("^", target.span, before, selection[0])
            return _term("=", span, after, _term(":=", span, field, value))
    return None


def _with_state(call: Compound) -> Term:
    match call.name, call.arguments:
        case ".", (module, Compound() as unqualified):
            return replace(call, arguments=(module, _with_state(unqualified)))
    return replace(call, arguments=(*call.arguments, grammar_state("!", call.span)))


def _term(name: str, span: Span, *arguments: Term) -> Compound:
    return Compound(name, arguments, span, span)
