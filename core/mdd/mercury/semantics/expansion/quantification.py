"""Implicit quantification: variables that only share a name are renamed apart.

    ( X = 1, p(X) ; X = "one", q(X) )        ( X = 1, p(X) ; X1 = "one", q(X1) )

Occurrences in different branches, or in different lambdas, are of one variable only if some other
occurrence stands beside both. Afterwards a variable is local to the smallest goal that holds all
of its occurrences. A variable that is left with a single occurrence draws a warning.
"""

from __future__ import annotations

from collections.abc import Iterable

from mdd.base.records import entity
from mdd.base.similarity import similar_name
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.expansion import messages, tree
from mdd.mercury.semantics.expansion.context import ClauseContext
from mdd.mercury.semantics.typed import Variable


@entity
class _Sharing:
    """The occurrences of a name in some goal, in groups that are so far different variables."""

    groups: list[list[tree.Use]]
    is_enclosed: bool = False
    """Whether they are all inside lambdas or other enclosed goals."""

    def unite(self) -> None:
        first, *others = self.groups
        for group in others:
            first += group
        self.groups = [first]
        self.is_enclosed = False


_Occurrences = dict[Variable, _Sharing]
_SUFFIXES = "0123456789s"
_ENCLOSURES = (tree.Lambda, tree.Enclosed)


def rename_apart(rule: tree.Rule, context: ClauseContext) -> list[Diagnostic]:
    """Rename in place, and give the warnings."""
    found = _Collector(context).conjunction([*rule.arguments, rule.body])
    singletons = []
    for variable, sharing in found.items():
        for number, group in enumerate(sharing.groups):
            renamed = Variable(variable.name, variable.type, group[0].span) if number else variable
            for use in group:
                use.variable = renamed
            if len(group) == 1 and _should_recur(variable, group[0], context):
                singletons.append(group[0].span)
    return _warnings(singletons, context) if singletons else []


def _warnings(singletons: list[Span], context: ClauseContext) -> list[Diagnostic]:
    """Only a few are compared with the other names, since each comparison is with all of them."""
    names = {variable.name or "" for variable in context.written}
    return [
        messages.singleton_variable(span, _meant(span.text, names) if number < 10 else None)
        for number, span in enumerate(singletons)
    ]


def _meant(name: str, names: set[str]) -> str | None:
    """Names that differ only in a number or a plural are different on purpose."""
    stem = name.rstrip(_SUFFIXES)
    return similar_name(name, (other for other in names if other.rstrip(_SUFFIXES) != stem))


def _should_recur(variable: Variable, use: tree.Use, context: ClauseContext) -> bool:
    return (
        variable in context.written
        and not (variable.name or "").startswith("_")
        and not any(span.encloses(use.span) for span in context.singletons_allowed)
    )


class _Collector:
    def __init__(self, context: ClauseContext) -> None:
        self._representative = context.states.representative

    def conjunction(self, nodes: Iterable[tree.Node]) -> _Occurrences:
        found: _Occurrences = {}
        for node in nodes:
            self._collect(node, found)
        return found

    def _collect(self, node: tree.Node, found: _Occurrences) -> None:
        if isinstance(node, tree.Use):
            self._add(node, found)
        elif isinstance(node, _ENCLOSURES):
            inside = self.conjunction(tree.parts(node))
            for sharing in inside.values():
                sharing.is_enclosed = True
            _conjoin(found, inside)
        elif isinstance(node, tree.Branching):
            for part in tree.shared_parts(node):
                self._collect(part, found)
            alternatives = [self.conjunction(branch) for branch in tree.branches(node)]
            _conjoin(found, _side_by_side(alternatives))
        else:
            for part in tree.parts(node):
                self._collect(part, found)

    def _add(self, use: tree.Use, found: _Occurrences) -> None:
        if use.variable.name is None:
            return
        variable = self._representative(use.variable)
        sharing = found.get(variable)
        if sharing is None:
            found[variable] = _Sharing([[use]])
            return
        if len(sharing.groups) > 1 or sharing.is_enclosed:
            sharing.unite()
        sharing.groups[0].append(use)


def _conjoin(found: _Occurrences, later: _Occurrences) -> None:
    for variable, sharing in later.items():
        earlier = found.setdefault(variable, sharing)
        if earlier is not sharing:
            earlier.groups += sharing.groups
            if not (earlier.is_enclosed and sharing.is_enclosed):
                earlier.unite()


def _side_by_side(alternatives: list[_Occurrences]) -> _Occurrences:
    found: _Occurrences = {}
    for alternative in alternatives:
        for variable, sharing in alternative.items():
            earlier = found.setdefault(variable, sharing)
            if earlier is not sharing:
                earlier.groups += sharing.groups
                earlier.is_enclosed &= sharing.is_enclosed
    return found
