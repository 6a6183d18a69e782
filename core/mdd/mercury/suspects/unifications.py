"""Constructions, deconstructions and tests over terms that may be unknown."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Functor, Literal, Variable
from mdd.mercury.suspects.scalars import sort_of
from mdd.mercury.suspects.states import Behaviour, Solution, State
from mdd.mercury.suspects.terms import Compound, Store, Term, Unknown, compound, opened


@immutable
class Split:
    """The stores in which a term has a functor and has not; None where that cannot be."""

    matched: Store | None
    unmatched: Store | None
    top: Compound | None = None


class Unifier:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def type_of(self, variable: Variable, state: State) -> RuntimeType:
        return self._machine.types.resolve(variable.type, state.types)

    def value(self, variable: Variable, state: State) -> Term:
        term = state.values.get(variable)
        return state.store.look(Unknown(self.type_of(variable, state)) if term is None else term)

    def construct(self, goal: checked.Construct, state: State) -> Term:
        type_ = self.type_of(goal.variable, state)
        if isinstance(goal.functor, Literal):
            return TypedValue(goal.functor.value, type_)
        arguments = [
            self.value(argument, state) if argument else TypedValue(HOLE, type_)
            for argument in goal.arguments
        ]
        hidden = [self._machine.types.resolve(each, state.types) for each in goal.type_arguments]
        return compound(_constructor(goal.functor), arguments, type_, hidden)

    def close(self, goal: checked.ConstructClosure, state: State) -> Term:
        """A closure over something unknown is wholly unknown."""
        type_ = self.type_of(goal.variable, state)
        parts = [self._machine.types.resolve(each, state.types) for each in goal.type_arguments]
        for argument, flow in zip(goal.arguments, goal.callee.flows, strict=False):
            if flow.is_input:
                if (known := state.store.known(self.value(argument, state))) is None:
                    return Unknown(type_)
                parts.append(known.value)
        return TypedValue(self._machine.routine(goal.callee).entry(len(parts)).build(*parts), type_)

    def deconstruct(self, goal: checked.Deconstruct, state: State) -> Iterator[Behaviour]:
        split = self.split(self.value(goal.variable, state), goal.functor, state.store)
        if split.matched is not None:
            parts = zip(goal.arguments, split.top.arguments if split.top else (), strict=False)
            outputs = [part for argument, part in parts if argument is not None]
            solution = Solution(outputs, split.top.hidden if split.top else ())
            yield Behaviour(state.within(split.matched), [solution])
        if split.unmatched is not None and goal.determinism.can_fail:
            yield Behaviour(state.within(split.unmatched))
        elif split.matched is None:
            yield self._relabelled(goal, state)

    def _relabelled(self, goal: checked.Deconstruct, state: State) -> Behaviour:
        """Within an arm that a relaxed guard has opened to another functor."""
        top = opened(self.value(goal.variable, state))
        parts = zip(goal.arguments, top.arguments if top else (), strict=False)
        outputs = [part for argument, part in parts if argument is not None]
        types = [self.type_of(variable, state) for variable in checked.outputs_of(goal)]
        if types == [output.type for output in outputs]:
            return Behaviour(state, [Solution(outputs)])
        store, outputs = state.store.fresh(types)
        return Behaviour(state.within(store), [Solution(outputs)])

    def test(self, goal: checked.Test, state: State) -> Iterator[Behaviour]:
        left, right = self.value(goal.left, state), self.value(goal.right, state)
        if isinstance(left, TypedValue) and isinstance(right, TypedValue):
            is_equal = left.type.equal(left.value, right.value)
            yield Behaviour(state, [Solution(())] if is_equal else ())
            return
        if equal := state.store.unify([(left, right)]):
            yield Behaviour(state.within(equal), [Solution(())])
        if unequal := state.store.differ([(left, right)]):
            yield Behaviour(state.within(unequal))

    def split(self, term: Term, functor: Functor, store: Store) -> Split:
        constructor = _constructor(functor)
        if isinstance(functor, Literal) or (constructor and sort_of(term.type)):
            value = (
                functor.value
                if isinstance(functor, Literal)
                else constructor and term.type.build(constructor)
            )
            pairs = [(term, TypedValue(value, term.type))]
            return Split(store.unify(pairs), store.differ(pairs))
        wanted = (constructor.name, len(constructor.fields)) if constructor else None
        if top := opened(term):
            is_match = wanted is None or top.constructor is None or top.functor == wanted
            return Split(store, None, top) if is_match else Split(None, store)
        others = [k for k in term.type.constructors if wanted and (k.name, len(k.fields)) != wanted]
        unmatched = store if others else None
        if len(others) == 1:
            unmatched = _given_functor(term, others[0], store).matched
        guessed = _given_functor(term, constructor, store)
        return Split(guessed.matched, unmatched, guessed.top)


def _constructor(functor: Functor) -> Constructor | None:
    return functor if isinstance(functor, Constructor) else None


def _given_functor(term: Term, constructor: Constructor | None, store: Store) -> Split:
    """The types within an existential constructor cannot be guessed, so its arguments stay free."""
    type_ = term.type
    if constructor and (constructor.existentials or not type_.constructors):
        return Split(store, None)
    store, parts = store.fresh(
        type_.argument_types(constructor) if constructor else type_.arguments
    )
    top = Compound(constructor, parts, type_)
    return Split(store.unify([(term, compound(constructor, parts, type_))]), None, top)
