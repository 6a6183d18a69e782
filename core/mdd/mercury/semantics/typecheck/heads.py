"""The head variables that all clauses of a predicate share, and their names.

    p([], N, _).                          p(H1, N, H3) :- H1 = [].
    p([X | _], N, X) :- q(N).             p(H1, N, H3) :- H1 = [X | _], H3 = X, q(N).

A head variable replaces a variable of the clause only at its first occurrence. So the unifications
that remain, and the calls that wait for them, keep the order of the arguments.
"""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Span
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.expansion.state_variables import is_state_version
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type


def head_variables(
    rules: Sequence[tree.Rule], types: Sequence[Type], span: Span
) -> tuple[Variable, ...]:
    """A head variable takes a name if every clause has a new variable of that name in its place."""
    rows = [fresh_arguments(rule) for rule in rules]
    head: list[Variable] = []
    for position, type_ in enumerate(types):
        name = _agreed_name([row[position] for row in rows])
        if any(name == earlier.name for earlier in head):
            name = None
        head.append(Variable(name, type_, rules[0].arguments[position].span if rules else span))
    return tuple(head)


def fresh_arguments(rule: tree.Rule) -> list[Variable | None]:
    """Each argument that is a variable which no earlier argument has; None for the others."""
    fresh: list[Variable | None] = [None] * len(rule.arguments)
    seen: set[Variable] = set()
    scanned = 0
    for position, argument in enumerate(rule.arguments):
        if isinstance(argument, tree.Use):
            seen.update(use.variable for use in tree.uses_in(*rule.arguments[scanned:position]))
            scanned = position
            if argument.variable not in seen:
                fresh[position] = argument.variable
    return fresh


def replaced_variables(rule: tree.Rule, head: Sequence[Variable]) -> tuple[Variable | None, ...]:
    """For each head variable, the variable of the clause that it replaces, if any."""
    pairs = zip(head, fresh_arguments(rule), strict=True)
    return tuple(
        written if written and _can_stand_for(v, written) else None for v, written in pairs
    )


def _can_stand_for(head: Variable, written: Variable) -> bool:
    """Whether the head variable can replace one in the clause without losing a useful name."""
    return head.name == written.name or _is_anonymous(written) or is_state_version(written)


def _agreed_name(variables: list[Variable | None]) -> str | None:
    if None in variables:
        return None
    names = {variable.name for variable in variables if variable and not _is_anonymous(variable)}
    return names.pop() if len(names) == 1 else None


def _is_anonymous(variable: Variable) -> bool:
    return variable.name is None or variable.name.startswith("_")
