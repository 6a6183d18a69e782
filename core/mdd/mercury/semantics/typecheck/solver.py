"""Overloading, resolved by propagation.

A name with several meanings is a `Choice`. It is narrowed when it is met, and again whenever one
of its unknowns is bound, until one meaning is left. So the time is linear in a clause whose types
decide its names. What is still open at the end goes to `search`.
"""

from __future__ import annotations

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.typecheck import import_hints, messages
from mdd.mercury.semantics.typecheck.meanings import Meaning
from mdd.mercury.semantics.typecheck.search import Choice, Outcome, independent_groups, search
from mdd.mercury.semantics.typecheck.store import Store
from mdd.mercury.semantics.typecheck.unification import Unknown, unknowns_of


class Solver:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self._open: dict[Choice, None] = {}
        self._watchers: dict[Unknown, dict[Choice, None]] = {}
        self._bindings_seen = 0

    def offer(self, choice: Choice) -> None:
        self._open[choice] = None
        self._narrow(choice)

    def propagate(self) -> None:
        trail = self.store.unifier.trail
        while self._open and self._bindings_seen < len(trail):
            watchers = self._watchers.pop(trail[self._bindings_seen], ())
            self._bindings_seen += 1
            for choice in watchers:
                if choice in self._open:
                    self._narrow(choice)
        self._bindings_seen = len(trail)

    def _narrow(self, choice: Choice) -> None:
        store = self.store
        choice.viable = [meaning for meaning in choice.viable if store.fits(meaning, choice.types)]
        if len(choice.viable) == 1:
            self._decide(choice, choice.viable[0])
        elif not choice.viable:
            del self._open[choice]
            hint = import_hints.for_types(choice.node, choice.types, store)
            self.errors.append(hint.added_to(messages.no_meaning_fits(choice)))
        else:
            for unknown in unknowns_of(choice.types):
                unknown.weight += 1
                self._watchers.setdefault(unknown, {})[choice] = None

    def _decide(self, choice: Choice, meaning: Meaning) -> None:
        del self._open[choice]
        self.store.unifier.unify_all(self.store.adopt(choice.node, meaning), choice.types)

    def settle(self, is_inferring: bool = False) -> None:
        """Decide every choice and prove every constraint, or report why not.

        While a signature is being inferred, what is only undecided is no error: ambiguous choices
        stay open, and unproven constraints stay in the store.
        """
        store = self.store
        self._propagate_with_classes()
        if self._open and not self.errors:
            for group in independent_groups(list(self._open), store):
                self._take(search(group, store, is_inferring), is_inferring)
        if self.errors:
            return
        invalid = store.conversion_checker.invalid(store.conversions)
        store.required = store.prover.unproven(store.required, store.assumed)
        if not is_inferring:
            invalid = invalid or [each for each in store.conversions if each.is_undecided]
            self.errors += [messages.invalid_conversion(conversion) for conversion in invalid]
            self.errors += [messages.unproven(constraint) for constraint in store.required]

    def _propagate_with_classes(self) -> None:
        store = self.store
        self.propagate()
        while store.required and self._open:
            open_before = len(self._open)
            store.required = store.prover.unproven(store.required, store.assumed)
            self.propagate()
            if len(self._open) == open_before:
                break

    def _take(self, outcome: Outcome, is_inferring: bool) -> None:
        if outcome.solution is not None:
            for choice, meaning in outcome.solution.items():
                self._decide(choice, meaning)
            if outcome.rivals:
                self.warnings.append(messages.not_taken_as_closure(outcome.culprit, outcome.rivals))
        elif outcome.rivals and not is_inferring:
            self.errors.append(messages.ambiguous(outcome.culprit, outcome.rivals))
        elif outcome.gave_up and not is_inferring:
            self.errors.append(messages.too_much_overloading(outcome.culprit))
        elif not outcome.rivals and not outcome.gave_up:
            self.errors.append(messages.no_consistent_meanings(outcome.culprit))
