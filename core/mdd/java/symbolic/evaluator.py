"""Evaluates expressions, on known and unknown values alike.

A failure does not unwind. It is recorded with the condition under which it happens, and the rest
of the expression computes with zeros. If it is certain on this path, the state dies.
"""

from __future__ import annotations

import dataclasses
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.faults import Fault, FaultKind
from mdd.java.program import Fold, Overflow, Relation
from mdd.java.symbolic.limits import Limits, TooLong
from mdd.java.symbolic.state import NULL, STATICS, HeapObject, Key, State, merge, zero_of
from mdd.java.terms import Operator, Term, Value
from mdd.java.types import RANGES, STRING, ClassType, Primitive, Type, is_scalar, word_size
from mdd.maxcsp.budget import Budget

_RELATIONS: dict[Relation, Callable[[Value, Value], Value]] = {
    Relation.LESS: terms.less,
    Relation.AT_MOST: terms.at_most,
    Relation.GREATER: terms.greater,
    Relation.AT_LEAST: terms.at_least,
    Relation.EQUAL: terms.equal,
    Relation.UNEQUAL: terms.unequal,
    Relation.BOTH: terms.both,
    Relation.EITHER: terms.either,
}
_ARITHMETIC_FOLDS = {Fold.SUM: Operator.ADD, Fold.PRODUCT: Operator.MULTIPLY}
_DIVISIONS = (Operator.DIVIDE, Operator.REMAINDER)
_MOST_CELLS_FOR_UNKNOWN_INDEX = 4096
_SMALL_RANGE = 64
_STEPS_BETWEEN_BUDGET_CHECKS = 16


@dataclass(frozen=True)
class Attempt:
    """A value, and the faults that computing it would cause."""

    value: Value
    faults: list[Fault]

    @property
    def fails(self) -> Value:
        return terms.any_of([fault.condition for fault in self.faults])


@dataclass(frozen=True)
class Departure:
    """A state that has jumped, and waits for the statement that it left to end."""

    label: ir.Label
    state: State


class Evaluator(ABC):
    def __init__(self, limits: Limits, budget: Budget) -> None:
        self.limits = limits
        self.budget = budget
        self.state = State(heap={STATICS: HeapObject()})
        self.entry = self.state
        """The state in which the current method began, for `\\old`."""
        self.faults: list[Fault] = []
        self.cuts: list[Value] = []
        """The conditions under which the execution goes beyond its unrolling."""
        self.assumptions: list[Value] = []
        self.steps = 0
        self.in_specification = False
        self.addresses: Iterator[int] = itertools.count(1)
        self._departures: list[Departure] = []
        self._index_tests: dict[Term, dict[int, Value]] = {}
        self._library_call: Span | None = None
        self.previous: Value = 0
        """What the target of the compound assignment in hand held."""
        self._evaluators: dict[type, Callable[[Any], Value]] = {
            ir.Constant: self._constant,
            ir.Local: self._local,
            ir.FieldAccess: self._field,
            ir.Element: self._element,
            ir.Length: self._length,
            ir.Arithmetic: self._arithmetic,
            ir.Comparison: self._comparison,
            ir.Not: self._not,
            ir.ShortCircuit: self._short_circuit,
            ir.Conditional: self._conditional,
            ir.Conversion: self._conversion,
            ir.Text: lambda text: self._allocate_array(list(map(ord, text.value))),
            ir.AtSite: lambda node: self.evaluate(node.operand),
            ir.Cast: lambda node: self.evaluate(node.operand),
            ir.Assign: self._assign,
            ir.Previous: lambda _: self.previous,
            ir.Call: self._call,
            ir.NewObject: self._new_object,
            ir.NewArray: self._new_array,
            ir.ArrayOf: self._array_of,
            ir.After: self._after,
            ir.Old: self._old,
            ir.Quantifier: self._quantifier,
            ir.Choice: self._choice,
        }

    @abstractmethod
    def execute(self, statement: ir.Statement) -> None: ...

    @abstractmethod
    def _call(self, call: ir.Call) -> Value: ...

    def choose(self, choice: ir.Choice) -> Value:
        """The value of a choice in code. Subclasses watch it, change it or set it free."""
        return self.evaluate(choice.operand)

    def evaluate(self, expression: ir.Expression) -> Value:
        return self._evaluators[type(expression)](expression)

    def attempt(self, expression: ir.Expression) -> Attempt:
        """Evaluate, but hand back the faults instead of suffering them."""
        outer, guard = self.faults, self.state.guard
        self.faults = []
        attempt = Attempt(self.evaluate(expression), self.faults)
        self.faults, self.state.guard = outer, guard
        return attempt

    def evaluate_as_specification(self, expression: ir.Expression) -> Value:
        """Evaluate code as it is written: none of it is a suspect."""
        outer, self.in_specification = self.in_specification, True
        value = self.evaluate(expression)
        self.in_specification = outer
        return value

    def holds(self, condition: ir.Expression) -> Value:
        """Whether a specification is true. One that throws is false."""
        outer, self.in_specification = self.in_specification, True
        attempt = self.attempt(condition)
        self.in_specification = outer
        return terms.both(attempt.value, terms.negation(attempt.fails))

    def fail(
        self, condition: Value, kind: FaultKind, span: Span, exception: Type | None = None
    ) -> None:
        here = terms.both(self.state.guard, condition)
        if here is not False:
            self.faults.append(Fault("", kind, self._library_call or span, here, exception))
            if condition is True:
                self.state.guard = False

    def _throw(self, condition: Value, exception: str, span: Span) -> None:
        if condition is not False:
            self.fail(condition, FaultKind.EXCEPTION, span, ClassType(exception))

    def cut(self, condition: Value = True) -> None:
        self.cuts.append(terms.both(self.state.guard, condition))
        if condition is True:
            self.state.guard = False

    def assume(self, condition: Value) -> None:
        self.assumptions.append(terms.implies(self.state.guard, condition))
        if condition is False:
            self.state.guard = False

    def _step(self, span: Span) -> None:
        self.steps += 1
        if self.steps > self.limits.steps:
            raise self._too_long(span, f"has not ended after {self.limits.steps:,} steps")
        if self.steps % _STEPS_BETWEEN_BUDGET_CHECKS == 0:
            self.budget.check()

    def _too_long(self, span: Span, description: str) -> TooLong:
        return TooLong(self._library_call or span, description)

    def _branch(
        self, condition: Term, if_true: Callable[[], Value], if_false: Callable[[], Value]
    ) -> Value:
        """Take both ways, and merge their states and their values."""
        guard, departures = self.state.guard, len(self._departures)
        other = self.state.fork(terms.negation(condition))
        self.state.guard = terms.both(guard, condition)
        first_value = if_true()
        first, self.state = self.state, other
        second_value = if_false()
        self.state = merge(condition, first, self.state)
        self._restore_guard(guard, departures)
        return terms.select(condition, first_value, second_value)

    def _restore_guard(self, guard: Value, departures: int) -> None:
        """Unless a path has jumped away, all that entered have come through or no longer count."""
        if len(self._departures) == departures and self.state.guard is not False:
            self.state.guard = guard

    def _constant(self, constant: ir.Constant) -> Value:
        return constant.value

    def _local(self, local: ir.Local) -> Value:
        value = self.state.locals.get(local.slot)
        return zero_of(local.type) if value is None else value

    def _choice(self, choice: ir.Choice) -> Value:
        if self.in_specification or self.state.guard is False or not is_scalar(choice.type):
            return self.evaluate(choice.operand)
        if choice.role is ir.Role.CONDITION and isinstance(choice.operand, ir.Constant):
            return choice.operand.value  # Nothing may follow a `while (true)`.
        return self.choose(choice)

    def _arithmetic(self, node: ir.Arithmetic) -> Value:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        if node.operator in _DIVISIONS:
            self._throw(terms.equal(right, 0), "ArithmeticException", node.span)
        return self._compute(node.operator, left, right, node)

    def _compute(
        self, operator: Operator, left: Value, right: Value, node: ir.Arithmetic | ir.Quantifier
    ) -> Value:
        if node.overflow is Overflow.WRAPS:
            return terms.arithmetic(operator, left, right, word_size(node.type))
        exact = terms.arithmetic(operator, left, right, terms.UNBOUNDED)
        if node.overflow is Overflow.IS_EXACT:
            return exact
        stored = _narrowed(exact, node.type)
        self._throw(terms.unequal(exact, stored), "ArithmeticException", node.span)
        return stored

    def _comparison(self, node: ir.Comparison) -> Value:
        return _RELATIONS[node.relation](self.evaluate(node.left), self.evaluate(node.right))

    def _not(self, node: ir.Not) -> Value:
        return terms.negation(self.evaluate(node.operand))

    def _conversion(self, node: ir.Conversion) -> Value:
        return _narrowed(self.evaluate(node.operand), node.type)

    def _short_circuit(self, node: ir.ShortCircuit) -> Value:
        left = self.evaluate(node.left)
        if not isinstance(left, Term):
            return self.evaluate(node.right) if left == node.is_conjunction else left
        if node.is_conjunction:
            return self._branch(left, lambda: self.evaluate(node.right), lambda: False)
        return self._branch(left, lambda: True, lambda: self.evaluate(node.right))

    def _conditional(self, node: ir.Conditional) -> Value:
        condition = self.evaluate(node.condition)
        if not isinstance(condition, Term):
            return self.evaluate(node.if_true if condition else node.if_false)
        return self._branch(
            condition, lambda: self.evaluate(node.if_true), lambda: self.evaluate(node.if_false)
        )

    def _after(self, node: ir.After) -> Value:
        self.execute(node.statement)
        return self.evaluate(node.value)

    def _old(self, node: ir.Old) -> Value:
        now = self.state
        self.state = State(now.guard, now.locals | self.entry.locals, now.heap | self.entry.heap)
        value = self.evaluate(node.operand)
        now.heap, self.state = self.state.heap | now.heap, now
        return value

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
            if isinstance(length, Term) and length.high > _SMALL_RANGE:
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

    def _instances(self, node: ir.Quantifier) -> range | list[Value]:
        """Values for the quantified variable, among which are all that satisfy its range."""
        first: Value = RANGES[node.variable.type][0]
        last: Value = RANGES[node.variable.type][-1]
        for bound in map(self.attempt, node.lower_bounds):
            is_tighter = terms.both(terms.negation(bound.fails), terms.greater(bound.value, first))
            first = terms.select(is_tighter, bound.value, first)
        for bound in map(self.attempt, node.upper_bounds):
            is_tighter = terms.both(terms.negation(bound.fails), terms.less(bound.value, last))
            last = terms.select(is_tighter, bound.value, last)
        low, high = terms.lowest(first), terms.highest(last)
        count = self.limits.widest_bound
        if high - low < max(count, _SMALL_RANGE) or (low is first and high is last):
            return range(low, high + 1)
        self.cut(
            terms.at_least(terms.arithmetic(Operator.SUBTRACT, last, first, terms.UNBOUNDED), count)
        )
        bits = word_size(node.variable.type)
        return [terms.arithmetic(Operator.ADD, first, offset, bits) for offset in range(count)]

    def _quantifier(self, node: ir.Quantifier) -> Value:
        total = _identity(node)
        for instance in self._instances(node):
            is_open = total if node.fold is Fold.FORALL else True
            is_open = terms.negation(total) if node.fold is Fold.EXISTS else is_open
            if is_open is False or self.state.guard is False:
                break
            self._step(node.span)
            self.state.locals[node.variable.slot] = instance
            applies = self._evaluate_if(is_open, node.where, False)
            value = self._evaluate_if(applies, node.body, _identity(node))
            if node.fold in _ARITHMETIC_FOLDS:
                total = self._compute(_ARITHMETIC_FOLDS[node.fold], total, value, node)
            else:
                total = _fold(node, total, value)
        self.state.locals.pop(node.variable.slot, None)
        return total

    def _evaluate_if(self, condition: Value, expression: ir.Expression, otherwise: Value) -> Value:
        """Like a conditional, but without a fork: a specification changes nothing."""
        if not isinstance(condition, Term):
            return self.evaluate(expression) if condition else otherwise
        guard = self.state.guard
        self.state.guard = terms.both(guard, condition)
        value = self.evaluate(expression)
        self.state.guard = guard
        return terms.select(condition, value, otherwise)

    def excuse(self, attempt: Attempt, excuse: Value) -> None:
        """Suffer the faults of an attempt, except where the excuse holds."""
        for fault in attempt.faults:
            condition = terms.both(terms.negation(excuse), fault.condition)
            self.faults.append(dataclasses.replace(fault, condition=condition))


def _narrowed(value: Value, type: Type) -> Value:
    return (
        value
        if type is Primitive.BIGINT
        else terms.narrow(value, RANGES[type][0], RANGES[type][-1])
    )


def _identity(node: ir.Quantifier) -> Value:
    match node.fold:
        case Fold.FORALL | Fold.EXISTS:
            return node.fold is Fold.FORALL
        case Fold.SUM | Fold.PRODUCT:
            return int(node.fold is Fold.PRODUCT)
    return RANGES[node.type][0 if node.fold is Fold.MAX else -1]


def _fold(node: ir.Quantifier, total: Value, value: Value) -> Value:
    match node.fold:
        case Fold.FORALL:
            return terms.both(total, value)
        case Fold.EXISTS:
            return terms.either(total, value)
    compare = terms.greater if node.fold is Fold.MAX else terms.less
    return terms.select(compare(value, total), value, total)
