"""Bit sets, shown as their members.

No member is a subterm, so a mark on one is on the word that holds it and up to 63 others. It is
tracked past the calls that change only other words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from mdd.base.halt import Halt
from mdd.mercury.engine.runtime.machine import machine_of
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views.values import VIEWS, Implied, MercuryTerm
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import Path, RepeatedStep, steps
from mdd.terms.term import Kind, Part

_WORD = 64
_DECODED_AT_ONCE = 200
_NO_BITS, _ONE_WORD = 0, 1


class _Word(NamedTuple):
    """`low` is the number that its lowest bit stands for."""

    low: int
    bits: int
    path: Path


class BitSet(MercuryTerm):
    """`way` leads from the set to its list of words."""

    kind = Kind.SET
    brackets = "set([", "])"

    def __init__(self, way: Sequence[int], typed: TypedValue) -> None:
        super().__init__(typed)
        self._way = way

    def _words(self) -> Iterator[_Word]:
        words, top = self.typed.value, steps(*self._way)
        for step in self._way:
            words = words[step - 1]
        for index, (low, bits) in enumerate(list_items(words)):
            yield _Word(low, bits, (*top, RepeatedStep(2, index), RepeatedStep(1)))

    @cached_property
    def count(self) -> int:
        return sum(word.bits.bit_count() for word in self._words())

    def parts(self, start: int = 0) -> Iterator[Part]:
        every = ((word, at) for word in self._words() for at in range(_WORD) if word.bits >> at & 1)
        bits, index = islice(every, start, None), start
        while batch := list(islice(bits, _DECODED_AT_ONCE)):
            members = _members([word.low + at for word, at in batch], self.type.arguments[0])
            for (word, _), member in zip(batch, members, strict=True):
                yield Part(index, f"[{index}]", Implied(member), word.path)
                index += 1


class _TreeBitSet(BitSet):
    def _words(self) -> Iterator[_Word]:
        height, root = self.typed.value
        return _words_under(root, height, 0, steps(*self._way))


def _words_under(node: Value, height: int, low: int, path: Path) -> Iterator[_Word]:
    if node[0] == _ONE_WORD:
        yield _Word(low, node[1], path)
    elif node[0] != _NO_BITS:
        yield from _words_under(node[1], height - 1, low, path + steps(1))
        yield from _words_under(node[2], height - 1, low + (_WORD << height - 1), path + steps(2))


def _members(numbers: Sequence[int], type_: RuntimeType) -> list[TypedValue]:
    """By the type's own `from_uint` or, if that goes wrong, as the numbers themselves."""
    machine = machine_of(type_)
    uint = machine.types.named("builtin", "uint")
    if type_ is not uint:
        with suppress(Thrown, Halt, CheckError, RecursionError):
            routine = machine.library_routine("func enum.det_from_uint/1")
            return machine.experiment(
                machine.checkpoint(),
                lambda: [TypedValue(routine.run_counting((type_, n)), type_) for n in numbers],
            )
    return [TypedValue(number, uint) for number in numbers]


VIEWS.update(
    {
        Symbol(name, name, 1): view
        for name, view in (
            ("sparse_bitset", partial(BitSet, [1])),
            ("fat_sparse_bitset", partial(BitSet, [1, 1])),
            ("fatter_sparse_bitset", partial(BitSet, [1, 1])),
            ("tree_bitset", partial(_TreeBitSet, [2])),
            ("test_bitset", partial(BitSet, [2, 1])),
        )
    }
)
