"""Context reduction: proving type class constraints from assumptions and instances.

    show(list(T)), assuming show(T)        holds, by `instance show(list(A)) <= show(A)`

Functional dependencies may bind unknowns on the way. No proof is kept, since a method call is
dispatched on run-time types.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import FunctionalDependency
from mdd.mercury.semantics.loading.earlier_releases import FORMER_CLASSES
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.unification import (
    Bindings,
    OpenType,
    Shape,
    Unifier,
    Unknown,
    fingerprint,
    opened,
    resolved,
)
from mdd.mercury.semantics.types import Constraint, Symbol, Type, TypeVariable

MAX_PROOF_DEPTH = 200


@immutable
class OpenConstraint:
    """`span` is the goal or declaration that it arises from."""

    type_class: Symbol
    arguments: Sequence[OpenType]
    span: Span

    def key(self) -> Hashable:
        return self.type_class, fingerprint(self.arguments)


def opened_constraints(
    constraints: Iterable[Constraint], bindings: Bindings, span: Span
) -> list[OpenConstraint]:
    return [
        OpenConstraint(c.type_class, [opened(argument, bindings) for argument in c.arguments], span)
        for c in constraints
    ]


class Prover:
    def __init__(self, vocabulary: Vocabulary, unifier: Unifier) -> None:
        self._vocabulary = vocabulary
        self._program = vocabulary.program
        self._unifier = unifier

    def with_superclasses(self, constraints: list[OpenConstraint]) -> list[OpenConstraint]:
        found, layer = list(constraints), constraints
        for _ in range(MAX_PROOF_DEPTH):
            inherited = {c.key(): c for each in layer for c in self._superclasses(each)}
            layer = list(inherited.values())
            if not layer:
                break
            found += layer
        return found

    def _superclasses(self, constraint: OpenConstraint) -> list[OpenConstraint]:
        type_class = self._program.type_class(constraint.type_class)
        names = (parameter.name for parameter in type_class.parameters)
        bindings = dict(zip(names, constraint.arguments, strict=True))
        superclasses = self._vocabulary.expanded_constraints(type_class.superclasses)
        return opened_constraints(superclasses, bindings, constraint.span)

    def unproven(
        self, required: list[OpenConstraint], assumed: list[OpenConstraint]
    ) -> list[OpenConstraint]:
        """What is left of `required` once it is reduced as far as it goes."""
        reduced: set[Hashable] = set()
        for _ in range(MAX_PROOF_DEPTH):
            if not required:
                break
            progress = len(self._unifier.trail), len(reduced)
            self._improve(required, assumed)
            required = self._reduce_once(required, {c.key() for c in assumed}, reduced)
            if progress == (len(self._unifier.trail), len(reduced)):
                break
        return required

    def _reduce_once(
        self, required: list[OpenConstraint], assumed: set[Hashable], reduced: set[Hashable]
    ) -> list[OpenConstraint]:
        remaining: list[OpenConstraint] = []
        stuck = set()
        for constraint in required:
            key = constraint.key()
            if key in assumed or key in reduced or key in stuck:
                continue
            premises = self._premises(constraint, assumed)
            if premises is None:
                stuck.add(key)
                remaining.append(constraint)
            else:
                reduced.add(key)
                remaining += premises
        return remaining

    def _premises(
        self, constraint: OpenConstraint, assumed: set[Hashable]
    ) -> list[OpenConstraint] | None:
        """The constraints of the instance that covers a constraint, if one does."""
        for instance in self._vocabulary.scope.instances(constraint.type_class):
            bindings: Bindings = {}
            patterns = self._vocabulary.expanded(instance.arguments)
            if _match_all(patterns, constraint.arguments, bindings):
                premises = self._vocabulary.expanded_constraints(instance.constraints)
                return opened_constraints(premises, bindings, constraint.span)
        if former := FORMER_CLASSES.get(constraint.type_class):
            older = replace(constraint, type_class=former.symbol)
            return [older] if older.key() in assumed else self._premises(older, assumed)
        return None

    def _improve(self, required: list[OpenConstraint], assumed: list[OpenConstraint]) -> None:
        """Constraints that agree on the domain of a dependency must agree on its range."""
        ranges: dict[Hashable, list[OpenType]] = {}
        for position, constraint in enumerate([*assumed, *self.with_superclasses(required)]):
            for dependency in self._program.type_class(constraint.type_class).dependencies:
                domain = [constraint.arguments[index] for index in dependency.domain]
                range_ = [constraint.arguments[index] for index in dependency.range]
                key = constraint.type_class, dependency, fingerprint(domain)
                self._unifier.unify_all(ranges.setdefault(key, range_), range_)
                if position >= len(assumed):
                    self._improve_by_instance(constraint, dependency)

    def _improve_by_instance(
        self, constraint: OpenConstraint, dependency: FunctionalDependency
    ) -> None:
        actual = constraint.arguments
        for instance in self._vocabulary.scope.instances(constraint.type_class):
            bindings: Bindings = {}
            patterns = self._vocabulary.expanded(instance.arguments)
            if all(_match(patterns[i], actual[i], bindings) for i in dependency.domain):
                if not all(
                    _match(patterns[i], actual[i], dict(bindings)) for i in dependency.range
                ):
                    determined = [opened(patterns[i], bindings) for i in dependency.range]
                    self._unifier.unify_all(determined, [actual[i] for i in dependency.range])
                return


def _match_all(patterns: Sequence[Type], types: Sequence[OpenType], bindings: Bindings) -> bool:
    return len(patterns) == len(types) and all(
        _match(pattern, type_, bindings) for pattern, type_ in zip(patterns, types, strict=True)
    )


def _match(pattern: Type, type_: OpenType, bindings: Bindings) -> bool:
    """Whether a type is an instance of a pattern as it stands: no unknown is bound."""
    type_ = resolved(type_)
    if isinstance(pattern, TypeVariable):
        earlier = bindings.setdefault(pattern.name, type_)
        return earlier is type_ or fingerprint([earlier]) == fingerprint([type_])
    if isinstance(type_, Unknown):
        return False
    outline = opened(pattern, {})
    return (
        isinstance(outline, Shape)
        and outline.head == type_.head
        and _match_all(pattern.arguments, type_.arguments, bindings)
    )
