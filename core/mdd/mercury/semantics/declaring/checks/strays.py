"""Clauses that define an undeclared predicate by mistake.

Declarations may be left out, so a clause with a misspelt name or too few arguments is a new
predicate. It is taken for a slip only if nothing uses it, and it stands next to the predicate that
it resembles or where a goal of the clause before it would.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from mdd.base.similarity import similar_name
from mdd.base.source import Severity, Span
from mdd.mercury.semantics.declarations import Clause, CodeOrigin, Predicate
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.messages import describe
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.terms import Compound, Term


def check_strays(module: Module) -> None:
    """A predicate that has lost clauses to a slip is not checked further."""
    undeclared = [
        predicate
        for predicate in module.predicates
        if predicate.origin is CodeOrigin.CLAUSES and predicate.clauses
        if predicate.signature is None and not predicate.modes and not predicate.has_lost_clauses
    ]
    layout = _Layout(module)
    for predicate in undeclared:
        layout.check(predicate)


class _Layout:
    def __init__(self, module: Module) -> None:
        self._module = module

    def check(self, stray: Predicate) -> None:
        first = stray.clauses[0]
        before, after = self._neighbours(first.span, stray.clauses[-1].span)
        if before and (rule := _rule_cut_short(before, first)) and not self._is_used(stray, None):
            self._module.report(Malformed.GOAL_AS_CLAUSE.at(rule))
            stray.has_lost_clauses = before.has_lost_clauses = True
            return
        namesakes = self._module.predicates_named(stray.symbol.name)
        without_clauses = [each for each in namesakes if not each.clauses]
        for meant in (*without_clauses, before, after):
            if meant and _resembles(stray, meant) and self._check_against(stray, meant):
                return

    def _check_against(self, stray: Predicate, meant: Predicate) -> bool:
        if meant.clauses and self._is_used(stray, meant):
            return False
        fields = {"what": describe(stray), "meant": describe(meant), "line": meant.span.line}
        error = Fault.STRAY_CLAUSE.at(stray.span, **fields)
        if meant.clauses:
            error = replace(error, severity=Severity.WARNING)
        else:
            stray.has_lost_clauses = meant.has_lost_clauses = True
        self._module.report(error)
        return True

    @cached_property
    def _owners(self) -> dict[int, Predicate]:
        """The predicate of each declaration and clause, by its offset, in order."""
        owners = {
            span.start: predicate
            for predicate in self._module.predicates
            if predicate.origin is CodeOrigin.CLAUSES
            for span in (predicate.span, *(clause.span for clause in predicate.clauses))
        }
        return dict(sorted(owners.items()))

    @cached_property
    def _offsets(self) -> list[int]:
        return list(self._owners)

    def _neighbours(self, first: Span, last: Span) -> tuple[Predicate | None, Predicate | None]:
        offsets = self._offsets
        before, after = bisect_left(offsets, first.start) - 1, bisect_left(offsets, last.end)
        return (
            self._owners[offsets[before]] if before >= 0 else None,
            self._owners[offsets[after]] if after < len(offsets) else None,
        )

    def _is_used(self, stray: Predicate, meant: Predicate | None) -> bool:
        """A use with fewer arguments may be a closure, or a call in a DCG rule."""
        name, arity = stray.symbol.name, stray.symbol.arity
        taken = meant.symbol.arity if meant and meant.symbol.name == name else None
        if self._module.outline.submodules or name in self._named_outside_clauses:
            return True
        return any(
            user is not stray and (count == arity or arity > count != taken)
            for count, user in self._uses.get(name, ())
        )

    @cached_property
    def _named_outside_clauses(self) -> set[str]:
        """The words of the directives and types, which may name predicates too."""
        outline = self._module.outline
        return {
            word
            for namespace in (Namespace.DIRECTIVE, Namespace.TYPE)
            for key in outline.names(namespace)
            for item, _ in outline.entries(namespace, key)
            for word in re.findall(r"\w+", item.span.text)
        }

    @cached_property
    def _uses(self) -> dict[str, set[tuple[int, Predicate]]]:
        """For each name, how many arguments it is given, and in whose clauses."""
        uses = defaultdict(set)
        for predicate in self._module.predicates:
            waiting = [term for clause in predicate.clauses for term in _terms_of(clause)]
            while waiting:
                if isinstance(term := waiting.pop(), Compound):
                    pairs = sum(isinstance(a, Compound) and a.name == "!" for a in term.arguments)
                    uses[term.name].add((len(term.arguments) + pairs, predicate))
                    waiting += term.arguments
        return uses


def _terms_of(clause: Clause) -> list[Term]:
    return [term for term in (*clause.arguments, clause.result, clause.body) if term]


def _resembles(stray: Predicate, meant: Predicate) -> bool:
    if meant.signature is None or meant.origin is not CodeOrigin.CLAUSES or meant.has_lost_clauses:
        return False
    if stray.symbol.name == meant.symbol.name:
        return True
    is_alike = (stray.kind, stray.symbol.arity) == (meant.kind, meant.symbol.arity)
    return is_alike and similar_name(stray.symbol.name, [meant.symbol.name]) is not None


def _rule_cut_short(before: Predicate, fact: Clause) -> Span | None:
    """The head of a fact that is indented under the rule before it, as one of its goals is."""
    earlier = [clause for clause in before.clauses if clause.span.end <= fact.span.start]
    if fact.body is not None or not earlier or earlier[-1].body is None:
        return None
    return fact.head_span if earlier[-1].span.indentation < fact.span.indentation else None
