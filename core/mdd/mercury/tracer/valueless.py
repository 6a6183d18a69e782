"""Naming the variable that has no value in a condition or a watched expression.

Left to the checker, `Lineno = 2` binds a new variable and succeeds, where `LineNo` was meant.
Yet a condition may bind variables of its own, as in `list.length(Xs, N), N > 3`. The two are told
apart as a compiler's warning does: a variable that is meant to be new is used again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from functools import lru_cache, reduce
from operator import or_

from mdd.base.similarity import similar_name
from mdd.mercury.syntax.reader import ReadError, read_term
from mdd.mercury.syntax.terms import Compound, Term, VariableTerm, operands, variables_in
from mdd.mercury.tracer.stops import TracerError


def require_values(text: str, known: Collection[str]) -> None:
    """Refuse text with a variable that has no value and is never used again."""
    for name, uses in _uses_in(text).items():
        if uses == 1 and name not in known:
            raise no_value(name, known)


def variables_without_value(text: str, known: Collection[str]) -> list[str]:
    return [name for name in _uses_in(text) if name not in known]


def no_value(name: str, known: Collection[str]) -> TracerError:
    by_lower_case = {each.lower(): each for each in known}
    guess = by_lower_case.get(name.lower()) or similar_name(name, known)
    return TracerError(f"{name} has no value here.{f' Did you mean {guess}?' if guess else ''}")


@lru_cache(maxsize=64)
def _uses_in(text: str) -> Counter[str]:
    """As in Mercury, a name that starts with an underscore is meant to be used once."""
    try:
        uses = _most_uses(read_term(text))
    except ReadError as error:
        raise TracerError(error.diagnostic.message) from None
    return Counter({name: count for name, count in uses.items() if not name.startswith("_")})


def _most_uses(term: Term) -> Counter[str]:
    """How often each variable occurs, on the way through the disjunctions that has it most."""
    uses: Counter[str] = Counter()
    unvisited = [term]
    while unvisited:
        match part := unvisited.pop():
            case VariableTerm():
                uses[part.name] += 1
            case Compound(name=";", arguments=(_, _)):
                uses += reduce(or_, map(_most_uses, operands(part, ";")))
            case Compound(name="func" | "pred"):
                # A lambda's parameters get their values from its caller, which is another use.
                uses.update(2 * [variable.name for variable in variables_in(part)])
            case Compound():
                unvisited += reversed(part.arguments)
    return uses
