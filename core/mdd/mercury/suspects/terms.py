"""Values that may be partly unknown, and what one path through a clause has learnt of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import z3

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import EQUAL, HOLE, IO_STATE, make_tuple
from mdd.mercury.engine.values.representation import compare_as_held
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import types
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.suspects import scalars


@dataclass(frozen=True, slots=True, eq=False)
class Scalar:
    expression: z3.ExprRef
    type: RuntimeType


@dataclass(frozen=True, slots=True, eq=False)
class Compound:
    """A tuple has no constructor. `hidden` are the types that an existential constructor holds."""

    constructor: Constructor | None
    arguments: Sequence[Term]
    type: RuntimeType
    hidden: Sequence[RuntimeType] = ()

    @property
    def functor(self) -> tuple[str | None, int]:
        """The same for a subtype's constructor as for its base type's."""
        return self.constructor.name if self.constructor else None, len(self.arguments)


@dataclass(frozen=True, slots=True, eq=False)
class Unknown:
    """A logic variable, of a type that is no scalar."""

    type: RuntimeType


Term = TypedValue | Scalar | Compound | Unknown
Pairs = Sequence[tuple[Term, Term]]


def is_state(type_: RuntimeType) -> bool:
    return type_.symbol == types.IO_STATE.symbol


def is_same(left: TypedValue, right: TypedValue) -> bool:
    try:
        return left.value is right.value or bool(left.value == right.value)
    except RecursionError:
        return compare_as_held(left.value, right.value, left.type) == EQUAL


def compound(
    constructor: Constructor | None,
    arguments: Sequence[Term],
    type_: RuntimeType,
    hidden: Sequence[RuntimeType] = (),
) -> Term:
    """A plain value, if all the arguments are."""
    known = [argument.value for argument in arguments if isinstance(argument, TypedValue)]
    if len(known) < len(arguments):
        return Compound(constructor, arguments, type_, hidden)
    return TypedValue(
        type_.build(constructor, *known, *hidden) if constructor else make_tuple(known), type_
    )


def opened(term: Term) -> Compound | None:
    """The top level of a tuple or of a constructor's value."""
    if not isinstance(term, TypedValue):
        return term if isinstance(term, Compound) else None
    value, type_ = term
    if value is HOLE or not (type_.constructors or type_.is_tuple):
        return None
    constructor = type_.constructor_of(value) if type_.constructors else None
    hidden = type_.hidden_types(value) if constructor else ()
    return Compound(constructor, decompose(term).arguments, type_, hidden)


def pattern(typed: TypedValue) -> Term:
    """The value, with an unknown for each hole."""
    if typed.value is HOLE:
        return Unknown(typed.type)
    top = opened(typed)
    if top is None or not top.arguments:
        return typed
    arguments = [pattern(part) for part in top.arguments if isinstance(part, TypedValue)]
    return compound(top.constructor, arguments, top.type, top.hidden)


@immutable
class Store:
    """A method that adds a constraint gives a new store, or None if that plainly cannot hold."""

    context: z3.Context
    bindings: Mapping[Unknown, Term] = field(default_factory=dict)
    conditions: tuple[z3.BoolRef, ...] = ()
    differences: tuple[Pairs, ...] = ()
    """In each, at least one pair is unequal. They wait until the unknowns have been bound."""

    def look(self, term: Term) -> Term:
        while isinstance(term, Unknown) and term in self.bindings:
            term = self.bindings[term]
        return term

    def known(self, term: Term) -> TypedValue | None:
        term = self.look(term)
        if not isinstance(term, Compound):
            return term if isinstance(term, TypedValue) else None
        arguments = []
        for argument in term.arguments:
            if (value := self.known(argument)) is None:
                return None
            arguments.append(value)
        return self.known(compound(term.constructor, arguments, term.type, term.hidden))

    def fresh(self, wanted: Iterable[RuntimeType]) -> tuple[Store, list[Term]]:
        terms: list[Term] = []
        conditions = self.conditions
        for type_ in wanted:
            if scalars.sort_of(type_):
                expression, domain = scalars.fresh(type_, self.context)
                terms.append(Scalar(expression, type_))
                conditions += (domain,)
            else:
                terms.append(TypedValue(IO_STATE, type_) if is_state(type_) else Unknown(type_))
        return replace(self, conditions=conditions), terms

    def expression(self, term: Term) -> z3.ExprRef:
        term = self.look(term)
        if isinstance(term, Scalar):
            return term.expression
        if isinstance(term, TypedValue) and term.value is not HOLE and scalars.sort_of(term.type):
            return scalars.encode(term.value, term.type, self.context)
        raise scalars.Inexpressible

    def assume(self, *conditions: z3.BoolRef) -> Store | None:
        simple = [z3.simplify(condition) for condition in conditions]
        if any(z3.is_false(condition) for condition in simple):
            return None
        return replace(self, conditions=(*self.conditions, *simple))

    def unify(self, pairs: Pairs) -> Store | None:
        bindings = dict(self.bindings)
        store = replace(self, bindings=bindings)
        conditions = store._equate(pairs, bindings)
        return None if conditions is None else store.assume(*conditions)

    def differ(self, pairs: Pairs) -> Store | None:
        if self._equate(pairs, None) == []:
            return None
        if all(isinstance(self.look(term), TypedValue) for pair in pairs for term in pair):
            return self
        return replace(self, differences=(*self.differences, pairs))

    def is_like(self, later: Store) -> bool:
        """Whether a store that has grown from this one has learnt nothing."""
        return self._size == later._size

    @property
    def _size(self) -> int:
        return len(self.bindings) + len(self.conditions) + len(self.differences)

    def joined(self, other: Store, base: Store) -> Store:
        """With what `other` has added to `base`, from which both have grown."""
        return Store(
            self.context,
            {**self.bindings, **other.bindings},
            (*self.conditions, *other.conditions[len(base.conditions) :]),
            (*self.differences, *other.differences[len(base.differences) :]),
        )

    def formulas(self) -> list[z3.BoolRef]:
        """All that must hold. An unknown that is still unbound can differ from anything."""
        formulas = list(self.conditions)
        for pairs in self.differences:
            conditions = self._equate(pairs, None)
            if conditions is not None:
                formulas.append(z3.Not(z3.And(*conditions, z3.BoolVal(True, self.context))))
        return formulas

    def _equate(
        self, pairs: Pairs, bindings: dict[Unknown, Term] | None
    ) -> list[z3.BoolRef] | None:
        """The conditions for all pairs to be equal. Without `bindings`, no unknown is bound."""
        conditions = []
        waiting = list(pairs)
        while waiting:
            left, right = map(self.look, waiting.pop())
            if isinstance(right, Unknown):
                left, right = right, left
            if left is right:
                continue
            if isinstance(left, Unknown):
                if bindings is None:
                    return None
                if not self._occurs(left, right):
                    bindings[left] = right
            elif isinstance(left, TypedValue) and isinstance(right, TypedValue):
                if not is_same(left, right):
                    return None
            elif isinstance(left, Scalar) or isinstance(right, Scalar):
                conditions.append(self._equality(left, right))
            else:
                one, other = opened(left), opened(right)
                if one is None or other is None or one.functor != other.functor:
                    return None
                waiting += zip(one.arguments, other.arguments, strict=True)
        return conditions

    def _equality(self, left: Term, right: Term) -> z3.BoolRef:
        try:
            if scalars.sort_of(left.type) is scalars.sort_of(right.type):
                return scalars.are_equal(self.expression(left), self.expression(right))
        except scalars.Inexpressible:
            pass
        return z3.FreshBool(ctx=self.context)

    def _occurs(self, unknown: Unknown, term: Term) -> bool:
        term = self.look(term)
        if isinstance(term, Compound):
            return any(self._occurs(unknown, argument) for argument in term.arguments)
        return term is unknown
