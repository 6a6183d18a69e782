"""Bit sets, shown as their members. No member is a subterm, so a mark on one is on the set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from mdd.base.halt import Halt
from mdd.mercury.engine.runtime.machine import machine_of
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views.values import VIEWS, MercuryTerm, term_of
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.semantics.types import Symbol
from mdd.terms.term import Kind, Part

_WORD = 64
_DECODED_AT_ONCE = 200
_NO_BITS, _ONE_WORD = 0, 1


class BitSet(MercuryTerm):
    kind = Kind.SET
    brackets = "set([", "])"

    def _words(self) -> Iterator[tuple[int, int]]:
        """Each after the number that its lowest bit stands for."""
        return list_items(self.typed.value[0])

    @cached_property
    def count(self) -> int:
        return sum(bits.bit_count() for _, bits in self._words())

    def parts(self, start: int = 0) -> Iterator[Part]:
        every = (low + at for low, bits in self._words() for at in range(_WORD) if bits >> at & 1)
        numbers, index = islice(every, start, None), start
        while batch := list(islice(numbers, _DECODED_AT_ONCE)):
            for member in _members(batch, self.type.arguments[0]):
                yield Part(index, f"[{index}]", _Member(member), ())
                index += 1


class _Member(MercuryTerm):
    """It has no parts, since no path leads to them."""

    is_subterm = False
    kind = Kind.LEAF
    count = 0

    @property
    def label(self) -> str:
        return term_of(self.typed).written()

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter(())


class _FatBitSet(BitSet):
    def _words(self) -> Iterator[tuple[int, int]]:
        return list_items(self.typed.value[0][0])


class _TestBitSet(BitSet):
    """It holds its members twice, and checks that the two agree."""

    def _words(self) -> Iterator[tuple[int, int]]:
        return list_items(self.typed.value[1][0])


class _TreeBitSet(BitSet):
    def _words(self) -> Iterator[tuple[int, int]]:
        height, root = self.typed.value
        return _words_under(root, height, 0)


def _words_under(node: Value, height: int, low: int) -> Iterator[tuple[int, int]]:
    if node[0] == _ONE_WORD:
        yield low, node[1]
    elif node[0] != _NO_BITS:
        yield from _words_under(node[1], height - 1, low)
        yield from _words_under(node[2], height - 1, low + (_WORD << height - 1))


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
            ("sparse_bitset", BitSet),
            ("fat_sparse_bitset", _FatBitSet),
            ("fatter_sparse_bitset", _FatBitSet),
            ("tree_bitset", _TreeBitSet),
            ("test_bitset", _TestBitSet),
        )
    }
)
