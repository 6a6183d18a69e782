"""Recognisers for the terms that spell compound goals, lambdas and lists of variables."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import field

from mdd.base.records import entity, immutable
from mdd.mercury.semantics.expansion import messages
from mdd.mercury.semantics.expansion.context import Malformed
from mdd.mercury.semantics.types import Kind, Purity
from mdd.mercury.syntax.terms import (
    Compound,
    Term,
    VariableTerm,
    arguments_of,
    list_elements,
)

PURITIES = {"impure": Purity.IMPURE, "semipure": Purity.SEMIPURE}

_STATE_PREFIXES = ("!", "!.", "!:")
_PREDICATE_WORDS = ("pred", "any_pred")
_FUNCTION_WORDS = ("func", "any_func")


@immutable
class StateMention:
    """`!X`, `!.X` or `!:X`."""

    prefix: str
    name: str


def state_mention(term: Term) -> StateMention | None:
    if isinstance(term, Compound) and term.name in _STATE_PREFIXES and len(term.arguments) == 1:
        variable = term.arguments[0]
        if isinstance(variable, VariableTerm):
            return StateMention(term.name, variable.name)
    return None


@entity
class Mentions:
    """The ordinary variables and the state variables of some terms."""

    variables: list[VariableTerm] = field(default_factory=list)
    states: list[StateMention] = field(default_factory=list)

    @property
    def state_names(self) -> list[str]:
        return [state.name for state in self.states]


def mentions_in(terms: Iterable[Term]) -> Mentions:
    """What the arguments of a head mention, leaving out the lambdas among them."""
    found = Mentions()
    waiting = list(terms)
    while waiting:
        term = waiting.pop()
        if isinstance(term, VariableTerm):
            found.variables.append(term)
        elif isinstance(term, Compound) and term.arguments:
            if state := state_mention(term):
                found.states.append(state)
            elif term.name in (":", "with_type"):
                waiting.append(term.arguments[0])
            elif lambda_shape(term) is None:
                waiting.extend(term.arguments)
    return found


def variable_list(term: Term, keyword: str) -> list[Term]:
    """The elements of a list such as `[X, !S]`."""
    elements = list_elements(term)
    if elements is None:
        raise Malformed(messages.expected_variable_list(keyword, term.span))
    for element in elements:
        if not isinstance(element, VariableTerm) and state_mention(element) is None:
            raise Malformed(messages.expected_variable_list(keyword, element.span))
    return elements


@immutable
class IfThenElseShape:
    """`local` is what a `some` at the top of the condition quantifies: it covers `then` too."""

    local: Mentions
    condition: Term
    then: Term
    otherwise: Term


def if_then_else_shape(term: Compound) -> IfThenElseShape | None:
    if len(term.arguments) != 2:
        return None
    first, otherwise = term.arguments
    pair = None
    if term.name == ";":
        pair = arguments_of(first, "->", 2)
    elif term.name == "else" and (inside := arguments_of(first, "if", 1)):
        pair = arguments_of(inside[0], "then", 2)
    if pair is None:
        return None
    condition, then = pair
    local: list[Term] = []
    while quantification := arguments_of(condition, "some", 2):
        local += variable_list(quantification[0], "some")
        condition = quantification[1]
    return IfThenElseShape(mentions_in(local), condition, then, otherwise)


@immutable
class LambdaShape:
    """`arguments` and `result` may still have their modes."""

    kind: Kind
    purity: Purity
    arguments: tuple[Term, ...]
    result: Term | None
    determinism: Term | None
    body: Term | None
    is_grammar: bool


def lambda_shape(term: Compound) -> LambdaShape | None:
    head: Term = term
    body = determinism = None
    purity = Purity.PURE
    if term.name in (":-", "-->") and len(term.arguments) == 2:
        head, body = term.arguments
    if isinstance(head, Compound) and head.name in PURITIES and len(head.arguments) == 1:
        purity, head = PURITIES[head.name], head.arguments[0]
    if pair := arguments_of(head, "is", 2):
        head, determinism = pair
    result = None
    if pair := arguments_of(head, "=", 2):
        head, result = pair
    if not isinstance(head, Compound):
        return None
    if result is not None and head.name in _FUNCTION_WORDS:
        kind = Kind.FUNCTION
    elif result is None and head.name in _PREDICATE_WORDS and (determinism or body):
        kind = Kind.PREDICATE
    else:
        return None
    return LambdaShape(kind, purity, head.arguments, result, determinism, body, term.name == "-->")


@immutable
class ModedTerms:
    """Arguments with any `:: Mode` taken off. `modes` has only those that were written."""

    terms: list[Term]
    modes: list[Term]


def without_modes(arguments: Iterable[Term]) -> ModedTerms:
    found = ModedTerms([], [])
    for argument in arguments:
        if pair := arguments_of(argument, "::", 2):
            found.terms.append(pair[0])
            found.modes.append(pair[1])
        else:
            found.terms.append(argument)
    return found
