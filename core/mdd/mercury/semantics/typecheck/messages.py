"""The wording of type errors and purity errors."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Diagnostic, Severity, Span, excerpt
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.expansion.state_variables import is_state_version
from mdd.mercury.semantics.typecheck.classes import OpenConstraint
from mdd.mercury.semantics.typecheck.coercions import Conversion
from mdd.mercury.semantics.typecheck.meanings import Meaning, Role
from mdd.mercury.semantics.typecheck.search import Choice
from mdd.mercury.semantics.typecheck.spelling import (
    applied,
    namesakes,
    spell_constraint,
    spell_type,
)
from mdd.mercury.semantics.typecheck.store import NamedNode
from mdd.mercury.semantics.typecheck.unification import Closer, OpenType, unknowns_of
from mdd.mercury.semantics.types import (
    Constraint,
    HigherOrderType,
    Kind,
    Purity,
    Type,
    TypeVariable,
    variables_of,
)
from mdd.mercury.semantics.wording import predicate_name
from mdd.mercury.syntax.items import UPDATE_SUFFIX

_MEANINGS_SHOWN = 4
_LIST_CELL = "[|]"


def _closed(types: Sequence[OpenType]) -> tuple[Type, ...]:
    return Closer(lambda: TypeVariable("_")).close_all(types)


def _spelt(types: Sequence[Type]) -> list[str]:
    qualified = namesakes(types)
    return [spell_type(type_, qualified) for type_ in types]


def _word(purity: Purity) -> str:
    return purity.name.lower()


def _subject(term: tree.Expression) -> str:
    if isinstance(term, tree.Use) and is_state_version(term.variable) and "!" not in term.span.text:
        return "the state"
    return excerpt(term.span)


def place_in_head(position: int, predicate: Predicate) -> str:
    if position == predicate.symbol.arity:
        return f"the result of {predicate_name(predicate)}"
    return f"argument {position + 1} of {predicate_name(predicate)}"


def place_in(parent: tree.Node, term: tree.Expression) -> str:
    """What expects a type of an expression, as the subject of `has type`."""
    position = tree.parts(parent).index(term)
    match parent:
        case tree.Application(name=tree.Name(name=name)) if name == _LIST_CELL:
            return "the rest of the list" if position else "an element of this list"
        case tree.Application(name=tree.Name(name=name)) if name.endswith(UPDATE_SUFFIX):
            field = name.removesuffix(UPDATE_SUFFIX)
            return f"the field `{field}`" if position else f"a term with the field `{field}`"
        case tree.Application(name=tree.Name(name="{}")):
            return f"element {position + 1} of this tuple"
        case tree.Application() | tree.PredicateCall():
            return f"argument {position + 1} of `{parent.name}`"
        case tree.ClosureApplication() | tree.ClosureCall():
            closure = excerpt(parent.closure.span)
            return f"argument {position} of {closure}" if position else "what is called here"
        case tree.Unification() | tree.Both():
            return _subject(parent.right if term is parent.left else parent.left)
        case tree.Conditional() | tree.Accompanied():
            return "the value of this if-then-else"
        case tree.Annotated():
            return "its qualification"
    return "its place"


def mismatch(term: tree.Expression, actual: OpenType, expected: OpenType, place: str) -> Diagnostic:
    types = _closed([actual, expected])
    has, wanted = _spelt(types)
    message = f"{_subject(term)} has type `{has}`, but {place} has type `{wanted}`"
    if any(type_ == TypeVariable("_") for type_ in types):
        message += "; a type cannot contain itself"
    elif any("#" in variable.name for type_ in types for variable in variables_of(type_)):
        message += "; an existential type is unlike every other"
    return Diagnostic(term.span, "type-mismatch", message)


def _describe(meaning: Meaning, name: str) -> str:
    target = meaning.target
    if target is None:
        return f"a {meaning.role.name.lower()}"
    types = [spell_type(type_) for type_ in meaning.types]
    module = target.type.module if isinstance(target, Constructor) else target.symbol.module
    qualified = f"{module}.{name}"
    if (
        isinstance(target, Predicate)
        and target.kind is Kind.PREDICATE
        and meaning.role is Role.CALL
    ):
        return f"`{applied(qualified, types)}`"
    return f"`{applied(qualified, types[:-1])} = {types[-1]}`"


def _alternatives(meanings: Sequence[Meaning], name: str) -> str:
    shown = [_describe(meaning, name) for meaning in meanings[:_MEANINGS_SHOWN]]
    if len(meanings) > len(shown):
        shown.append(f"{len(meanings) - len(shown)} more")
    return " or ".join(shown)


def no_meaning_fits(choice: Choice) -> Diagnostic:
    node = choice.node
    types = _spelt(_closed(choice.types))
    if isinstance(node, tree.PredicateCall):
        use = applied(node.name.name, types)
    else:
        use = f"{applied(node.name.name, types[:-1])} = {types[-1]}"
    complete = [meaning for meaning in choice.meanings if meaning.role is not Role.CLOSURE]
    may_be_closure = isinstance(_closed(choice.types)[-1], HigherOrderType) if types else False
    likely = choice.meanings if may_be_closure or not complete else complete
    meanings = _alternatives(likely, node.name.name)
    message = f"`{node.name}` is used here as `{use}`, but it can only be {meanings}"
    return Diagnostic(node.span, "type-mismatch", message)


def no_consistent_meanings(choice: Choice) -> Diagnostic:
    message = f"no meaning of `{choice.node.name}` agrees with the other overloaded names around it"
    return Diagnostic(choice.node.span, "type-mismatch", message)


def ambiguous(choice: Choice, rivals: Sequence[Meaning]) -> Diagnostic:
    name = choice.node.name
    return Diagnostic(
        choice.node.span,
        "ambiguous-overloading",
        f"`{name}` could be {_alternatives(rivals, name.name)}; "
        "qualify it with its module, or give a type as in `X : int`",
    )


def not_taken_as_closure(choice: Choice, rivals: Sequence[Meaning]) -> Diagnostic:
    name = choice.node.name
    message = (
        f"`{name}` could be {_alternatives(rivals, name.name)}; it is not taken as a closure, "
        "but the Mercury compiler needs a type here, as in `X : int`"
    )
    return Diagnostic(choice.node.span, "ambiguous-overloading", message, Severity.WARNING)


def too_much_overloading(choice: Choice) -> Diagnostic:
    return Diagnostic(
        choice.node.span,
        "ambiguous-overloading",
        f"`{choice.node.name}` and the names around it have too many meanings to try; "
        "qualify some with their modules, or give types as in `X : int`",
    )


def unproven(constraint: OpenConstraint) -> Diagnostic:
    types = _closed(constraint.arguments)
    text = spell_constraint(Constraint(constraint.type_class, types))
    names = [variable.name for type_ in types for variable in variables_of(type_)]
    if unknowns_of(constraint.arguments):
        advice = "nothing says which type `_` is; give it, as in `X : int`"
    elif any("#" in name for name in names):
        advice = "an existential type has only the constraints that were declared with it"
    elif names:
        advice = f"add `<= {text}` to the declaration"
    else:
        advice = "no such instance is visible"
    return Diagnostic(constraint.span, "unsatisfied-constraint", f"this needs `{text}`; {advice}")


def invalid_conversion(conversion: Conversion) -> Diagnostic:
    source, target = _spelt(_closed([conversion.source, conversion.target]))
    if conversion.is_undecided:
        reason = "both types must be known, so give them as in `coerce(X : a) : b`"
    else:
        reason = "they must be subtypes of one discriminated union, with matching arguments"
    message = f"cannot coerce `{source}` to `{target}`: {reason}"
    return Diagnostic(conversion.span, "invalid-coercion", message)


def inference_diverges(predicate: Predicate) -> Diagnostic:
    message = (
        f"the inferred type of {predicate_name(predicate)} grows without end; declare its type"
    )
    return Diagnostic(predicate.span, "inference-limit", message)


def undefined_name(node: NamedNode) -> Diagnostic:
    name, arity = node.name, len(node.arguments)
    if isinstance(node, tree.PredicateCall):
        return Diagnostic(
            node.span, "undefined-predicate", f"there is no predicate `{name}/{arity}`"
        )
    if name.name in (_LIST_CELL, "[]") and not name.qualifier:
        message = "lists are not defined here"
    elif name.name.endswith(UPDATE_SUFFIX):
        message = f"there is no field `{str(name).removesuffix(UPDATE_SUFFIX)}` to update"
    else:
        message = f"there is no function, constructor or field `{name}/{arity}`"
    return Diagnostic(node.span, "undefined-symbol", message)


def missing_purity_annotation(node: tree.Node, purity: Purity) -> Diagnostic:
    word = _word(purity)
    if isinstance(node, tree.PredicateCall):
        message = f"`{node.name}` is {word}, so write `{word}` before the call"
    else:
        message = f"{excerpt(node.span)} is {word}, so it needs a goal of its own: `{word} X = ...`"
    return Diagnostic(node.span, "purity", message)


def lambda_not_pure(term: tree.Lambda, purity: Purity) -> Diagnostic:
    word = _word(purity)
    message = f"the body of this lambda is {word}; write `{word} {term.kind.value}`"
    return Diagnostic(term.span, "purity", message)


def predicate_not_pure(predicate: Predicate, purity: Purity) -> Diagnostic:
    word = _word(purity)
    return Diagnostic(
        predicate.span,
        "purity",
        f"the body of {predicate_name(predicate)} is {word}; declare it `{word}`, "
        f"or use `promise_{_word(predicate.purity)}`",
    )


def bad_format(span: Span, cause: str) -> Diagnostic:
    return Diagnostic(span, "bad-format", f"{cause}, so this call will throw", Severity.WARNING)
