"""The phrases that the messages of several passes share."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import excerpt
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.syntax.state_names import state_version

MOST_LISTED = 6


def variable_name(variable: Variable) -> str:
    if variable.name is None:
        return excerpt(variable.span)
    version = state_version(variable.name)
    return f"`!{version.name}`" if version else f"`{variable.name}`"


def predicate_name(predicate: Predicate) -> str:
    return f"`{predicate.symbol.name}/{predicate.symbol.arity}`"


def functor_name(key: FunctorKey) -> str:
    name, arity = key
    if key == ("[|]", 2):
        return "`[_ | _]`"
    return f"`{name}/{arity}`" if arity else f"`{name}`"


def listed(items: Sequence[str], last_word: str = "and") -> str:
    if len(items) > MOST_LISTED:
        items = [*items[: MOST_LISTED - 1], f"{len(items) - MOST_LISTED + 1} more"]
    if len(items) == 1:
        return items[0]
    return f"{', '.join(items[:-1])} {last_word} {items[-1]}"
