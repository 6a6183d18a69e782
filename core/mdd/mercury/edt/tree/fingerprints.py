"""Recognising an assertion that has been seen before, in this run or another, however large.

A *sketch* reads only the top of each argument, and tells most assertions apart. A *digest* reads
everything, but remembers its work, so that the next tail of a long list costs almost nothing.
Both are made from names, and so hold across edits of the program.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.edt.tree.state import may_use_mutables
from mdd.mercury.engine.runtime.cells import Cell, Cells, WatchedCell, watched
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import (
    Decomposition,
    TypedValue,
    ValueKind,
    closure_head,
    decompose,
)
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.types import IO_STATE, Purity

_SKETCHED_ARGUMENTS = 3
_REMEMBERED_EVERY = 16
"""A digest is remembered once it has taken this many nodes to work out."""
_MOST_NAMES = 2000
_MOST_REMEMBERED = 500_000


@lru_cache(_MOST_NAMES)
def name_of(predicate: Predicate) -> str:
    """A lambda is known by its text, since its name changes when a line is added above it."""
    if predicate.origin is CodeOrigin.LAMBDA and predicate.enclosing is not None:
        text = _hashed("".join(predicate.span.text.split())).hex()[:8]
        return f"lambda {text} in {name_of(predicate.enclosing)}"
    return f"{predicate.kind.value} {predicate.symbol}"


def sketch(outcome: Outcome) -> str:
    call = outcome.call
    result = outcome.result if outcome.port is Port.EXIT else None
    words = [outcome.port.value, str(outcome.action_count)]
    values = call.routine.arguments(call.inputs, result)
    mutables, time = call.routine.machine.state(Cells).mutables, call.start.time
    if mutables and may_use_mutables(call.routine.head, values):
        changed = (m for _, m in sorted(mutables.items()) if not watched(m).is_as_it_began(time))
        values += (watched(mutable).contents_at(time) for mutable in changed)
    for value in values:
        if isinstance(value.value, WatchedCell):
            value = value.value.contents_at(time)
        top = decompose(value)
        words.append(_label(value, top))
        if top.kind is not ValueKind.ARRAY:
            words += (_label(a, decompose(a)) for a in top.arguments[:_SKETCHED_ARGUMENTS])
    return _hashed(*words).hex()[:8]


@immutable
class Summary:
    digest: bytes
    size: int
    """How many functors it would take to write."""
    has_closure: bool
    has_handle: bool
    """Whether it refers to something, such as a stream, whose contents cannot be read."""
    has_cell: bool


@dataclass(slots=True)
class _Open:
    """A term whose arguments are being summarised."""

    typed: TypedValue
    top: Decomposition
    arguments: Iterator[TypedValue]
    parts: list[Summary] = field(default_factory=list)
    work: int = 1


@immutable
class _Remembered:
    typed: TypedValue
    """Held so that no other value takes its identity."""
    summary: Summary


class Digests:
    def __init__(self) -> None:
        self._remembered: dict[int, _Remembered] = {}

    def of_assertion(self, assertion: Assertion, state: Sequence[str] = ()) -> Summary:
        """The order of the solutions does not count. `state` has the words for its cells."""
        solutions = sorted(map(self._of_atom, assertion.solutions), key=lambda s: s.digest)
        actions = [*map(self._of_atom, assertion.actions)]
        parts = [self._of_atom(assertion.atom), *solutions, *actions]
        if assertion.exception is not None:
            parts.append(self.of(assertion.exception))
        is_impure = assertion.atom.head.predicate.purity is not Purity.PURE
        is_hidden = (is_impure and not state) or any(each.has_cell for each in actions)
        return _joined("\0".join([assertion.kind.value, *state]), parts, has_handle=is_hidden)

    def _of_atom(self, atom: Atom) -> Summary:
        types = ",".join(repr(argument.type) for argument in atom.arguments)
        label = f"{name_of(atom.head.predicate)}({types})"
        return _joined(label, [self.of(argument) for argument in atom.arguments])

    def of(self, typed: TypedValue) -> Summary:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.clear()
        whole = _Open(typed, decompose(typed), iter([typed]))
        stack = [whole]
        while not whole.parts:
            current = stack[-1]
            argument = next(current.arguments, None)
            if argument is None:
                stack.pop()
                stack[-1].parts.append(self._close(current))
                stack[-1].work += current.work
            elif (known := self._remembered.get(id(argument.value))) and (
                known.typed.type is argument.type
            ):
                current.parts.append(known.summary)
            else:
                top = decompose(argument)
                stack.append(_Open(argument, top, iter(top.arguments)))
        return whole.parts[0]

    def _close(self, term: _Open) -> Summary:
        kind, is_cell = term.top.kind, isinstance(term.typed.value, Cell)
        is_token = is_cell or term.typed.type.symbol == IO_STATE.symbol
        summary = _joined(
            _label(term.typed, term.top),
            term.parts,
            has_closure=kind is ValueKind.CLOSURE,
            has_handle=kind is ValueKind.OPAQUE and not is_token,
            has_cell=is_cell,
        )
        if term.work >= _REMEMBERED_EVERY:
            term.work = 0
            self._remembered[id(term.typed.value)] = _Remembered(term.typed, summary)
        return summary


def _joined(
    label: str,
    parts: list[Summary],
    *,
    has_closure: bool = False,
    has_handle: bool = False,
    has_cell: bool = False,
) -> Summary:
    digest = blake2b(f"{len(label)}:{label}".encode("utf-8", "surrogatepass"), digest_size=16)
    size = 1
    for part in parts:
        digest.update(part.digest)
        size += part.size
        has_closure |= part.has_closure
        has_handle |= part.has_handle
        has_cell |= part.has_cell
    return Summary(digest.digest(), size, has_closure, has_handle, has_cell)


def _label(typed: TypedValue, top: Decomposition) -> str:
    if top.kind is ValueKind.CLOSURE:
        return name_of(closure_head(typed.value).predicate)
    return top.functor


def _hashed(*words: str) -> bytes:
    return _joined("\0".join(words), []).digest
