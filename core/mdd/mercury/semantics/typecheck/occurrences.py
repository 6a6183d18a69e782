"""What each name and variable in a clause refers to, for an editor to show."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck.meanings import Role
from mdd.mercury.semantics.typecheck.signatures import Typing
from mdd.mercury.semantics.typecheck.store import NamedNode, Store
from mdd.mercury.semantics.typecheck.unification import Closer
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type, TypeVariable

_UNDETERMINED = TypeVariable("_")
_STATE_VARIABLE = re.compile(r"![.:]?\s*\w+")


@immutable
class Occurrence:
    """`span` covers the name alone. A field is its constructor with a `field_index`.

    `type` is that of the variable or expression here, with `_` for what is not known; a call of a
    predicate has none. `!X` is two occurrences, one for each version.
    """

    span: Span
    target: Variable | Predicate | Constructor
    type: Type | None = None
    field_index: int | None = None


def occurrences_in(typing: Typing) -> Iterator[Occurrence]:
    store, closer = typing.store, Closer(lambda: _UNDETERMINED)
    for clause in typing.clauses:
        for node in tree.walk(*clause.rule.arguments, clause.rule.body):
            if isinstance(node, tree.Use) and _is_written(node):
                node.variable.type = closer.close(store.type_of(node))
                yield Occurrence(node.span, node.variable, node.variable.type)
            elif isinstance(node, NamedNode) and node in store.readings and not node.name.known:
                yield from _name_occurrence(node, store, closer)


def _name_occurrence(node: NamedNode, store: Store, closer: Closer) -> Iterator[Occurrence]:
    meaning = store.readings[node].meaning
    if meaning.target is not None:
        type_ = closer.close(store.type_of(node)) if isinstance(node, tree.Application) else None
        is_field = meaning.role in (Role.FIELD_SELECTION, Role.FIELD_UPDATE)
        index = meaning.field_index if is_field else None
        yield Occurrence(node.name.span, meaning.target, type_, index)


def _is_written(use: tree.Use) -> bool:
    """Whether the text there is the variable, and not a goal that expansion put it in."""
    text = use.span.text
    return text == use.variable.name or _STATE_VARIABLE.fullmatch(text) is not None
