"""Clause expansion: from a clause as written to a tree that is ready for type checking.

    p(!S) --> ( if { q(!S) } then [a] else [] ).
    p(S0, S, D0, D) :- ( if q(S0, S1) then D0 = [a | D], S = S1 else S = S0, D = D0 ).

The passes run in this order: `grammars` rewrites a DCG rule, `translation` reads goals and
expressions while `state_variables` threads their states, `quantification` renames variables apart,
and `try_goals` turns try goals into calls. Afterwards no name is resolved yet, and expressions
are still nested.
"""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Clause, ClauseForm, Predicate
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.expansion.context import ClauseContext
from mdd.mercury.semantics.expansion.grammars import clause_without_grammar
from mdd.mercury.semantics.expansion.quantification import rename_apart
from mdd.mercury.semantics.expansion.translation import Translator
from mdd.mercury.semantics.expansion.try_goals import expand_try_goals


@immutable
class ExpandedClause:
    """`rule` is there even if `errors` is not empty, with the faulty parts left out."""

    clause: Clause
    rule: tree.Rule
    errors: list[Diagnostic]
    warnings: list[Diagnostic]


def expand_clause(
    clause: Clause, predicate: Predicate, scope: ModuleScope, program: DeclaredProgram
) -> ExpandedClause:
    context = ClauseContext(predicate, scope, program)
    plain = clause_without_grammar(clause) if clause.form is ClauseForm.DCG else clause
    rule = Translator(context).rule(plain)
    warnings = rename_apart(rule, context)
    if context.has_try_goals:
        expand_try_goals(rule, context)
    return ExpandedClause(clause, rule, context.errors, warnings)
