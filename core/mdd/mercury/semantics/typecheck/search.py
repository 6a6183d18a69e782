"""The search among overloaded names that propagation has left open.

Choices that share no unknown are searched apart. A solution that leaves a class constraint or a
coercion unsatisfied is taken only if there is no other, so that its error can be reported.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import field, replace

from mdd.base.records import entity, immutable
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.typecheck.classes import OpenConstraint
from mdd.mercury.semantics.typecheck.coercions import Conversion
from mdd.mercury.semantics.typecheck.meanings import Meaning, Role
from mdd.mercury.semantics.typecheck.store import NamedNode, Store
from mdd.mercury.semantics.typecheck.unification import Closer, OpenType, Unknown, unknowns_of
from mdd.mercury.semantics.types import Type

MAX_TRIALS = 50_000


@entity
class Choice:
    """An occurrence of an overloaded name. `viable` are the meanings that its types still allow."""

    node: NamedNode
    types: Sequence[OpenType]
    meanings: list[Meaning]
    viable: list[Meaning]


Assignment = dict[Choice, Meaning]


@entity
class Group:
    """Choices that depend on each other, with the constraints and coercions that bear on them."""

    choices: list[Choice] = field(default_factory=list)
    constraints: list[OpenConstraint] = field(default_factory=list)
    conversions: list[Conversion] = field(default_factory=list)


@immutable
class Outcome:
    """`culprit` is the choice to blame for a fault. If it is ambiguous, `rivals` are two of its
    meanings, and a `solution` is only the likely one."""

    culprit: Choice
    solution: Assignment | None = None
    rivals: Sequence[Meaning] = ()
    gave_up: bool = False


def independent_groups(choices: list[Choice], store: Store) -> list[Group]:
    leaders: dict[Unknown, Unknown] = {}

    def leader(unknown: Unknown) -> Unknown:
        while (above := leaders.get(unknown, unknown)) is not unknown:
            leaders[unknown] = leaders.get(above, above)
            unknown = above
        return unknown

    def link(types: Sequence[OpenType]) -> Unknown:
        first, *others = unknowns_of(types) or [Unknown()]
        for other in others:
            leaders[leader(other)] = leader(first)
        return first

    choice_keys = [link(choice.types) for choice in choices]
    constraint_keys = [link(constraint.arguments) for constraint in store.required]
    conversion_keys = [link((each.source, each.target)) for each in store.conversions]
    groups: dict[Unknown, Group] = {}
    for key, choice in zip(choice_keys, choices, strict=True):
        groups.setdefault(leader(key), Group()).choices.append(choice)
    for key, constraint in zip(constraint_keys, store.required, strict=True):
        groups.get(leader(key), Group()).constraints.append(constraint)
    for key, conversion in zip(conversion_keys, store.conversions, strict=True):
        groups.get(leader(key), Group()).conversions.append(conversion)
    return list(groups.values())


def search(group: Group, store: Store, is_inferring: bool) -> Outcome:
    """The store is left as it was.

    Three kinds of meaning give way in turn where they would be ambiguous. An obsolete name of the
    library does, and then any name of the library that the program also defines, since it may be
    older than that name. Last is a closure, which is seldom meant where nothing asks for one.
    """
    outcome = _Search(group, store, is_inferring).outcome()
    if any(map(_is_obsolete, outcome.rivals)):
        outcome = _Search(_without(_is_obsolete, group), store, is_inferring).outcome()
    if any(map(_is_in_library, outcome.rivals)) and any(map(_is_users, outcome.rivals)):
        contested = Group(
            [choice for choice in group.choices if any(map(_is_users, choice.viable))]
        )
        _without(_is_in_library, contested)
        outcome = _Search(group, store, is_inferring).outcome()
    if any(map(_is_closure, outcome.rivals)):
        retried = _Search(_without(_is_closure, group), store, is_inferring).outcome()
        return replace(outcome, solution=retried.solution)
    return outcome


def _without(gives_way: Callable[[Meaning], bool], group: Group) -> Group:
    for choice in group.choices:
        choice.viable = [each for each in choice.viable if not gives_way(each)] or choice.viable
    return group


def _is_closure(meaning: Meaning) -> bool:
    return meaning.role is Role.CLOSURE


def _is_in_library(meaning: Meaning) -> bool:
    return isinstance(meaning.target, Predicate) and meaning.target.in_library


def _is_users(meaning: Meaning) -> bool:
    return isinstance(meaning.target, Predicate) and not meaning.target.in_library


def _is_obsolete(meaning: Meaning) -> bool:
    target = meaning.target
    return isinstance(target, Predicate) and target.in_library and target.is_obsolete


@immutable
class _Solution:
    assignment: Assignment
    types: list[tuple[Type, ...]]
    rank: int


class _Search:
    def __init__(self, group: Group, store: Store, is_inferring: bool) -> None:
        self._group = group
        self._store = store
        self._is_inferring = is_inferring
        self._start = store.mark()
        self._trials = 0
        self._best: list[_Solution] = []
        self._flawed: Assignment | None = None

    def outcome(self) -> Outcome:
        choices = self._group.choices
        self._explore({choice: choice.viable for choice in choices}, {})
        self._store.undo(self._start)
        for choice in choices:
            self._store.readings.pop(choice.node, None)
        if len(self._best) > 1:
            first, second = (solution.assignment for solution in self._best[:2])
            culprit = next(choice for choice in choices if first[choice] is not second[choice])
            return Outcome(culprit, rivals=(first[culprit], second[culprit]))
        if self._trials > MAX_TRIALS:
            return Outcome(choices[0], gave_up=True)
        return Outcome(choices[0], self._best[0].assignment if self._best else self._flawed)

    @property
    def _is_over(self) -> bool:
        is_ambiguous = len(self._best) > 1 and self._best[0].types != self._best[-1].types
        return is_ambiguous or self._trials > MAX_TRIALS

    def _explore(self, open_: dict[Choice, list[Meaning]], decided: Assignment) -> None:
        remaining = self._narrowed(open_, decided)
        if remaining is None:
            return
        if not remaining:
            self._record(decided)
            return
        choice = next(iter(remaining))
        for meaning in remaining[choice]:
            mark = self._store.mark()
            self._explore({**remaining, choice: [meaning]}, dict(decided))
            self._store.undo(mark)

    def _narrowed(
        self, open_: dict[Choice, list[Meaning]], decided: Assignment
    ) -> dict[Choice, list[Meaning]] | None:
        """Decide all that has one meaning left. None if a choice has none, or time is up."""
        store = self._store
        while not self._is_over:
            remaining = {}
            for choice, meanings in open_.items():
                self._trials += len(meanings)
                viable = [meaning for meaning in meanings if store.fits(meaning, choice.types)]
                if not viable:
                    return None
                if len(viable) > 1:
                    remaining[choice] = viable
                else:
                    decided[choice] = viable[0]
                    store.unifier.unify_all(store.adopt(choice.node, viable[0]), choice.types)
            if len(remaining) == len(open_):
                return remaining
            # News travels both ways along a chain of choices, so the passes alternate.
            open_ = dict(reversed(remaining.items()))
        return None

    def _record(self, assignment: Assignment) -> None:
        if not self._is_sound():
            self._flawed = self._flawed or assignment
            return
        closer = Closer()
        types = [closer.close_all(choice.types) for choice in self._group.choices]
        solution = _Solution(assignment, types, sum(m.role.value for m in assignment.values()))
        if not self._best or (types == self._best[0].types and solution.rank < self._best[0].rank):
            self._best = [solution]
        elif types != self._best[0].types or solution.rank == self._best[0].rank:
            self._best.append(solution)

    def _is_sound(self) -> bool:
        store = self._store
        if store.conversion_checker.invalid(self._group.conversions):
            return False
        required = self._group.constraints + store.required[self._start.required :]
        unproven = store.prover.unproven(required, store.assumed)
        return all(self._is_inferring and unknowns_of(c.arguments) for c in unproven)
