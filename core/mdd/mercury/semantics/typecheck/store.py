"""Everything known so far about the types in some clauses, in a form that can be taken back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mdd.base.records import entity
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck.classes import OpenConstraint, Prover, opened_constraints
from mdd.mercury.semantics.typecheck.coercions import Conversion, ConversionChecker
from mdd.mercury.semantics.typecheck.meanings import Meaning, Vocabulary
from mdd.mercury.semantics.typecheck.unification import (
    Bindings,
    OpenType,
    Shape,
    Unifier,
    clash,
    opened,
)
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import TypeVariable

NamedNode = tree.Application | tree.PredicateCall


@entity
class Reading:
    """The meaning that one occurrence of a name has, with what its type variables are there."""

    meaning: Meaning
    bindings: Bindings


class Mark(NamedTuple):
    trail: int
    required: int
    assumed: int


class Store:
    """`serials` number the existential types that goals unpack, across a whole predicate."""

    def __init__(self, vocabulary: Vocabulary, serials: Iterator[int]) -> None:
        self.vocabulary = vocabulary
        self.unifier = Unifier()
        self.prover = Prover(vocabulary, self.unifier)
        self.conversion_checker = ConversionChecker(vocabulary, self.unifier)
        self.variable_types: dict[Variable, OpenType] = {}
        self.expression_types: dict[tree.Expression, OpenType] = {}
        self.readings: dict[NamedNode, Reading] = {}
        self.required: list[OpenConstraint] = []
        self.assumed: list[OpenConstraint] = []
        self.conversions: list[Conversion] = []
        self._serials = serials

    def type_of(self, expression: tree.Expression) -> OpenType:
        if isinstance(expression, tree.Use):
            return self.variable_types[expression.variable]
        return self.expression_types[expression]

    def adopt(self, node: NamedNode, meaning: Meaning) -> list[OpenType]:
        """Give a name this meaning. The result is the types that the meaning asks for."""
        bindings = self._unpacked(meaning) if meaning.existentials else {}
        self.readings[node] = Reading(meaning, bindings)
        if meaning.required:
            self.required += opened_constraints(meaning.required, bindings, node.span)
        if meaning.provided:
            self.assume(opened_constraints(meaning.provided, bindings, node.span))
        return [opened(type_, bindings) for type_ in meaning.types]

    def assume(self, constraints: list[OpenConstraint]) -> None:
        self.assumed += self.prover.with_superclasses(constraints)

    def fits(self, meaning: Meaning, types: Sequence[OpenType]) -> bool:
        """Whether a meaning could have these types. Nothing is changed."""
        if any(map(clash, meaning.types, types)):
            return False
        unifier = self.unifier
        mark = len(unifier.trail)
        bindings = self._unpacked(meaning) if meaning.existentials else {}
        fits = True
        for declared, actual in zip(meaning.types, types, strict=True):
            if not unifier.unify(opened(declared, bindings), actual):
                fits = False
                break
        unifier.undo(mark)
        return fits

    def _unpacked(self, meaning: Meaning) -> Bindings:
        return {
            variable.name: Shape(TypeVariable(f"{variable.name}#{next(self._serials)}"))
            for variable in meaning.existentials
        }

    def mark(self) -> Mark:
        return Mark(len(self.unifier.trail), len(self.required), len(self.assumed))

    def undo(self, mark: Mark) -> None:
        self.unifier.undo(mark.trail)
        del self.required[mark.required :]
        del self.assumed[mark.assumed :]
