"""The Max-CSP of one call: is there a path that meets the expectation, with these goals relaxed?"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import z3

from mdd.base.records import immutable
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.maxcsp.diagnoses import Conflict, Diagnosis
from mdd.maxcsp.model import is_satisfiable
from mdd.mercury.edt.tree.assertions import exit_atom
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.semantics.checked import AtomicGoal
from mdd.mercury.suspects import scalars
from mdd.mercury.suspects.expectations import Expectation, WrongSubterm
from mdd.mercury.suspects.interpreter import Interpreter, TooManyPaths
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.states import End, Path, State
from mdd.mercury.suspects.terms import (
    Compound,
    Scalar,
    Store,
    Term,
    Unknown,
    compound,
    opened,
    pattern,
)

_EFFORT = 400_000
_SHARE_OF_TIME = 1 / 2
_FLOAT_SLACK = 1_000_000


@immutable
class Witness:
    """A path that meets the expectation. It has no model if z3 could not tell."""

    state: State
    model: z3.ModelRef | None

    @property
    def is_certain(self) -> bool:
        return self.model is not None and self.state.guesses == 0


class ClauseProblem:
    def __init__(self, body: RecordedBody, expectation: Expectation, budget: Budget) -> None:
        self.is_soft: Callable[[AtomicGoal], bool] = lambda goal: True
        self._body = body
        self._expectation = expectation
        self._context = z3.Context()
        procedure, outcome = body.procedure, body.outcome
        flows = enumerate(procedure.head.flows)
        self._outputs = [index for index, flow in flows if flow.is_output]
        given = outcome.call.outcomes if expectation.is_missing_solution else [outcome]
        self._wrong = [exit_atom(each).arguments for each in given if each.port is Port.EXIT]
        self._right = [
            [pattern(solution[index]) for index in self._outputs]
            for solution in expectation.solutions or ()
        ]
        as_written = Interpreter(body, budget)
        self._real = next(as_written.paths(self._context), None)
        self.really_reached = as_written.reached

    def check(
        self, relaxed: frozenset[AtomicGoal], budget: Budget
    ) -> Diagnosis[AtomicGoal, Witness] | Conflict[AtomicGoal]:
        interpreter = Interpreter(self._body, budget, relaxed.__contains__)
        if witness := self.best_witness(interpreter, budget):
            return Diagnosis(relaxed, witness)
        reached = (goal for goal in interpreter.reached if goal not in relaxed)
        return Conflict(tuple(filter(self.is_soft, reached)))

    def best_witness(self, interpreter: Interpreter, budget: Budget) -> Witness | None:
        """A certain one, if there is one."""
        best = None
        try:
            for witness in self.witnesses(interpreter, budget):
                if witness.is_certain:
                    return witness
                best = best or witness
        except (TooManyPaths, RecursionError, OutOfTime):
            if best is None:
                raise OutOfTime from None
        return best

    def witnesses(self, interpreter: Interpreter, budget: Budget) -> Iterator[Witness]:
        for path in interpreter.paths(self._context):
            for store in self._meeting(path) if path.state.changes else ():
                solver = z3.SimpleSolver(self._context)
                solver.add(store.formulas())
                try:
                    if is_satisfiable(solver, [], budget.portion(_SHARE_OF_TIME, _EFFORT)):
                        yield Witness(path.state.within(store), solver.model())
                except OutOfTime:
                    budget.check()
                    yield Witness(path.state.within(store), None)

    def forced_value(self, term: Term, witness: Witness, budget: Budget) -> TypedValue:
        """The term in the witness, with a hole wherever another value would do as well."""
        return _value(term, witness, lambda scalar: self._is_forced(scalar, witness, budget))

    def example_value(self, term: Term, witness: Witness) -> TypedValue:
        return _value(term, witness, lambda scalar: True)

    def _is_forced(self, scalar: Scalar, witness: Witness, budget: Budget) -> bool:
        assert witness.model is not None
        value = witness.model.eval(scalar.expression, model_completion=True)
        solver = z3.SimpleSolver(self._context)
        solver.add(witness.state.store.formulas())
        solver.add(z3.Not(scalars.are_equal(scalar.expression, value, _FLOAT_SLACK)))
        try:
            return not is_satisfiable(solver, [], budget.portion(_SHARE_OF_TIME, _EFFORT))
        except OutOfTime:
            return False

    def _meeting(self, path: Path) -> Iterator[Store]:
        """The ways in which the path can do what is expected."""
        expectation, state = self._expectation, path.state
        if expectation.wrong_call in state.calls:
            return
        store: Store | None = state.store
        for subterm in expectation.subterms:
            store = store and self._correcting(subterm, state.within(store))
        if store is None:
            return
        if path.end is End.SUCCESS:
            yield from self._succeeding(state.within(store))
        elif path.end is End.FAILURE:
            yield from [store] if expectation.may_fail else []
        elif expectation.wrong_call and expectation.solutions is None and self._threw_too(path):
            yield store

    def _threw_too(self, path: Path) -> bool:
        """An exception that comes after the wrong call is another matter."""
        real, wrong_call = self._real, self._expectation.wrong_call
        is_later = wrong_call is not None and wrong_call.last.port is not Port.EXCEPTION
        return is_later and real is not None and real.goal is path.goal

    def _succeeding(self, state: State) -> Iterator[Store]:
        parameters = [self._body.procedure.parameters[index] for index in self._outputs]
        if not all(parameter in state.values for parameter in parameters):
            return
        outputs = [state.values[parameter] for parameter in parameters]
        store: Store | None = state.store
        same_effects = self._real is None or state.effects == self._real.state.effects
        if same_effects and self._expectation.wrong_call is None:
            for wrong in self._wrong:
                pairs = [(o, wrong[index]) for o, index in zip(outputs, self._outputs, strict=True)]
                store = store and store.differ(pairs)
        if store is not None and self._expectation.solutions is None:
            yield store
        for right in self._right:
            if store and (unified := store.unify(list(zip(outputs, right, strict=True)))):
                yield unified

    def _correcting(self, subterm: WrongSubterm, state: State) -> Store | None:
        """A path that leaves the variable unbound has not made the mistake."""
        wrong = self._real.state.values.get(subterm.variable) if self._real else None
        term, store = state.values.get(subterm.variable), state.store
        if term is None or wrong is None:
            return store
        for step in subterm.path:
            wrong_top, top = opened(wrong), opened(store.look(term))
            if wrong_top is None:
                return store.differ([(term, wrong)])
            if top is None:
                store, arguments = store.fresh(part.type for part in wrong_top.arguments)
                top = Compound(wrong_top.constructor, arguments, wrong_top.type, wrong_top.hidden)
                store = store.unify([(term, top)]) or store
            if top.functor != wrong_top.functor:
                return None if subterm.should_be else store
            term, wrong = top.arguments[step - 1], wrong_top.arguments[step - 1]
        different = store.differ([(term, wrong)])
        if different is None or subterm.should_be is None:
            return different
        return different.unify([(term, pattern(subterm.should_be))])


def _value(term: Term, witness: Witness, is_shown: Callable[[Scalar], bool]) -> TypedValue:
    match term := witness.state.store.look(term):
        case Scalar() if witness.model is not None and is_shown(term):
            constant = witness.model.eval(term.expression, model_completion=True)
            try:
                return TypedValue(scalars.decode(constant, term.type), term.type)
            except scalars.Inexpressible:
                return TypedValue(HOLE, term.type)
        case Scalar() | Unknown():
            return TypedValue(HOLE, term.type)
        case Compound():
            arguments: Sequence[Term] = [_value(each, witness, is_shown) for each in term.arguments]
            built = compound(term.constructor, arguments, term.type, term.hidden)
            assert isinstance(built, TypedValue)
            return built
        case _:
            return term
