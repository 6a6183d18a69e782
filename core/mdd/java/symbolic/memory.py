"""Reads, writes and allocates, where a reference or an index may be unknown."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.symbolic.limits import Limits, TooLong
from mdd.java.symbolic.paths import Paths
from mdd.java.symbolic.state import NULL, STATICS, HeapObject, Key, zero_of
from mdd.java.terms import Term, Value
from mdd.java.types import STRING, Type
from mdd.maxcsp.budget import Budget

_MOST_CELLS_FOR_UNKNOWN_INDEX = 4096
_SMALL_LENGTH = 64


class Memory(Paths):
    def __init__(self, limits: Limits, budget: Budget) -> None:
        super().__init__(limits, budget)
        self.addresses: Iterator[int] = itertools.count(1)
        self._index_tests: dict[Term, dict[int, Value]] = {}
        self.previous: Value = 0
        """What the target of the compound assignment in hand held."""

    def _local(self, local: ir.Local) -> Value:
        value = self.state.locals.get(local.slot)
        return zero_of(local.type) if value is None else value

    def allocate(self, contents: HeapObject) -> int:
        address = next(self.addresses)
        self.state.heap[address] = contents
        return address

    def _addresses(self, reference: Value, span: Span) -> list[int]:
        """Where a reference may point. It fails if that is nowhere."""
        heap = self.state.heap
        if not isinstance(reference, Term) and reference in heap:
            return [reference]
        self._throw(terms.equal(reference, NULL), "NullPointerException", span)
        return [address for address in terms.alternatives(reference) if address in heap]

    def _length_of(self, reference: Value, span: Span) -> Value:
        length: Value = 0
        for position, address in enumerate(self._addresses(reference, span)):
            is_here = position == 0 or terms.equal(reference, address)
            length = terms.select(is_here, self.state.heap[address].length, length)
        return length

    def _length(self, node: ir.Length) -> Value:
        return self._length_of(self.evaluate(node.array), node.span)

    def _check_index(self, reference: Value, index: Value, span: Span, of: str = "Array") -> None:
        length = self._length_of(reference, span)
        is_outside = terms.either(terms.less(index, 0), terms.at_least(index, length))
        self._throw(is_outside, f"{of}IndexOutOfBoundsException", span)

    def _cells(
        self, reference: Value, key: Value | Key, span: Span
    ) -> list[tuple[int, Key, Value]]:
        """Each address and key that may be meant, with the condition under which it is."""
        found: list[tuple[int, Key, Value]] = []
        for address in self._addresses(reference, span):
            is_here = terms.equal(reference, address)
            if not isinstance(key, Term):
                found.append((address, key, is_here))
                continue
            capacity = terms.highest(self.state.heap[address].length)
            indices = range(max(key.low, 0), min(key.high + 1, capacity))
            if len(indices) > _MOST_CELLS_FOR_UNKNOWN_INDEX:
                raise TooLong(span, "indexes too large an array")
            tests = self._index_tests.setdefault(key, {})
            tests.update({i: terms.equal(key, i) for i in indices if i not in tests})
            found += [(address, i, terms.both(is_here, tests[i])) for i in indices]
        return found

    def _load(self, reference: Value, key: Value | Key, type: Type, span: Span) -> Value:
        heap, default = self.state.heap, zero_of(type)
        if isinstance(reference, int) and not isinstance(key, Term) and reference in heap:
            return heap[reference].cells.get(key, default)
        value: Value = default
        for position, (address, cell, is_meant) in enumerate(self._cells(reference, key, span)):
            content = heap[address].cells.get(cell, default)
            value = terms.select(position == 0 or is_meant, content, value)
        return value

    def _store(
        self, reference: Value, key: Value | Key, value: Value, type: Type, span: Span
    ) -> None:
        for address, cell, is_meant in self._cells(reference, key, span):
            cells = self.state.writable(address).cells
            cells[cell] = terms.select(is_meant, value, cells.get(cell, zero_of(type)))

    def _holder(self, node: ir.FieldAccess) -> Value:
        return STATICS if node.holder is None else self.evaluate(node.holder)

    def _field(self, node: ir.FieldAccess) -> Value:
        return self._load(self._holder(node), node.field, node.type, node.span)

    def _element(self, node: ir.Element) -> Value:
        reference, index = self.evaluate(node.array), self.evaluate(node.index)
        kind = "String" if node.array.type == STRING else "Array"
        self._check_index(reference, index, node.span, kind)
        return self._load(reference, index, node.type, node.span)

    def _assign(self, node: ir.Assign) -> Value:
        target = node.target
        if isinstance(target, ir.Local):
            previous = self.previous = self._local(target)
            value = self.evaluate(node.value)
            self.state.locals[target.slot] = value
            return previous if node.yields_previous else value
        key: Value | Key
        if isinstance(target, ir.Element):
            reference, key = self.evaluate(target.array), self.evaluate(target.index)
        else:
            reference, key = self._holder(target), target.field
        previous = 0
        if node.reads_target:
            if not isinstance(key, ir.Field):
                self._check_index(reference, key, target.span)
            previous = self.previous = self._load(reference, key, node.type, target.span)
        value = self.evaluate(node.value)
        if not node.reads_target and not isinstance(key, ir.Field):
            self._check_index(reference, key, target.span)
        self._store(reference, key, value, node.type, target.span)
        return previous if node.yields_previous else value

    def _new_object(self, node: ir.NewObject) -> Value:
        values = [self.evaluate(each) for each in node.preset_values]
        return self.allocate(HeapObject(dict(zip(node.preset_fields, values, strict=True))))

    def _array_of(self, node: ir.ArrayOf) -> Value:
        return self._allocate_array([self.evaluate(element) for element in node.elements])

    def _allocate_array(self, elements: list[Value]) -> Value:
        return self.allocate(HeapObject(dict(enumerate(elements)), len(elements)))

    def _new_array(self, node: ir.NewArray) -> Value:
        lengths = []
        for length in [self.evaluate(written) for written in node.lengths]:
            self._throw(terms.less(length, 0), "NegativeArraySizeException", node.span)
            if isinstance(length, Term) and length.high > _SMALL_LENGTH:
                capacity = 2 * self.limits.widest_bound
                is_too_large = terms.greater(length, capacity)
                self.cut(is_too_large)
                length = terms.select(is_too_large, capacity, length)
            lengths.append(length)
        return self._allocate_rows(lengths, node.span)

    def _allocate_rows(self, lengths: list[Value], span: Span) -> int:
        rows: dict[Key, Value] = {}
        for index in range(terms.highest(lengths[0]) if len(lengths) > 1 else 0):
            self._step(span)
            rows[index] = self._allocate_rows(lengths[1:], span)
        return self.allocate(HeapObject(rows, lengths[0]))

    def _fresh(self, node: ir.Fresh) -> Value:
        reference = self.evaluate(node.operand)
        made = self.state.heap.keys() - self.entry.heap.keys()
        return terms.any_of(
            terms.equal(reference, each) for each in terms.alternatives(reference) if each in made
        )
