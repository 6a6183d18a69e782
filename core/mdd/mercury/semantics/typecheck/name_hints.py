"""What was probably meant by a name in a clause that has no meaning."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Hint
from mdd.mercury.semantics.cures import Respell
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.messages import import_for, not_imported, takes
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck import import_hints
from mdd.mercury.semantics.typecheck.meanings import NEW_PREFIX
from mdd.mercury.semantics.typecheck.store import NamedNode, Store
from mdd.mercury.semantics.typecheck.unification import OpenType
from mdd.mercury.semantics.types import IO_STATE, Kind, NamedType, Symbol

BOOL = NamedType(Symbol("bool", "bool", 0))

_OUR_OPERATORS = {"==": "=", "=:=": "=", "\\==": "\\=", "=\\=": "\\=", "and": ",", "or": ";"}
_MISTAKEN_GOALS = {
    **dict.fromkeys(("findall", "bagof", "setof"), "use `solutions`, from the module of that name"),
    **dict.fromkeys(
        ("assert", "asserta", "assertz", "retract", "retractall"),
        "a program cannot change its clauses, so pass the data as an argument",
    ),
    ":=": "a field is updated as in `New = Old ^ field := Value`",
    "=": "in a DCG rule, a unification goes in braces",
    "between": "use `nondet_int_in_range`, from the module `int`",
    "forall": "write `all [X] (Condition => Goal)`",
    "writeln": "use `io.print_line(..., !IO)`",
}
_NOT_EXPRESSIONS = {
    **dict.fromkeys(("if", "then", "->"), "an if-then-else needs its else part"),
    ",": "a tuple is written `{A, B}`, and goals belong in the body of a clause",
    "=": "a goal is not a value, so it belongs in the body of a clause",
}
_TRUTH_VALUES = {"true": "yes", "false": "no"}


def for_undefined(node: NamedNode, types: Sequence[OpenType], store: Store) -> Hint:
    scope, sought = store.vocabulary.scope, import_hints.unknown_name(node, store)
    is_operator = not node.name.name[:1].isalpha()
    if isinstance(node, tree.PredicateCall):
        misuse = _misused_as_goal(node, scope)
    else:
        misuse = _misused_as_value(node, scope)
    qualified_homes = sought.modules_to_import() if node.name.qualifier or is_operator else ()
    return (
        import_hints.for_types(node, types, store)
        or misuse
        or sought.out_of_reach()
        or import_hints.for_name(node, types, store)
        or next((not_imported(module.name) for module in qualified_homes), Hint())
        or sought.misspelt()
        or _lone_word(node)
    )


def _misused_as_goal(call: tree.PredicateCall, scope: ModuleScope) -> Hint:
    name, arity = call.name, len(call.arguments)
    namesakes = scope.predicates(name.qualifier, name.name)
    predicates = [each for each in namesakes if each.kind is Kind.PREDICATE]
    io_arities = [each.symbol.arity for each in predicates if _ends_with(each, IO_STATE, IO_STATE)]
    if arity + 1 in io_arities and arity and call.arguments[-1].span.text == "IO":
        return Hint("; write `!IO`, which stands for two arguments", cures=(Respell("IO", "!IO"),))
    if arity + 2 in io_arities and not call.span.text.endswith("!IO)"):
        return Hint("; it does I/O, so pass it `!IO` too")
    if predicates:
        return takes(f"`{name}`", [each.symbol.arity for each in predicates])
    if any(each.symbol.arity == arity and _ends_with(each, BOOL) for each in namesakes):
        advice = f"; `{name}` is a function, so write `{name}(...) = yes`"
        return Hint(advice + import_for("bool", scope.imports))
    if namesakes:
        use = f"{name}(...)" if name.name[:1].isalpha() else f"... {name} ..."
        return Hint(f"; `{name}` is a function, so write `Result = {use}`")
    if operator := _OUR_OPERATORS.get(name.name):
        return Hint(f"; write `{operator}`", cures=(Respell(name.name, operator),))
    return Hint(f"; {_MISTAKEN_GOALS[name.name]}") if name.name in _MISTAKEN_GOALS else Hint()


def _ends_with(predicate: Predicate, *types: NamedType) -> bool:
    signature = predicate.signature
    return signature is not None and signature.arguments[-len(types) :] == types


def _misused_as_value(term: tree.Application, scope: ModuleScope) -> Hint:
    name, arity = term.name, len(term.arguments)
    if arity and name.name in _NOT_EXPRESSIONS:
        return Hint(f"; {_NOT_EXPRESSIONS[name.name]}", f"no expression {term.span.line}")
    predicates = scope.predicates(name.qualifier, name.name)
    if any(predicate.symbol.arity >= arity for predicate in predicates):
        return Hint(f"; `{name}` has existential types, so it needs a lambda to be a value")
    if arity == 0 and scope.fields(name.qualifier, name.name):
        return Hint(f"; `{name}` is a field, so write `func(X) = X ^ {name}` to have it as a value")
    plain = name.name.removeprefix(NEW_PREFIX)
    constructors = scope.constructors(name.qualifier, plain)
    if any(len(constructor.fields) == arity for constructor in constructors):
        return Hint(f"; `new` is only for constructors with existential types, so write `{plain}`")
    if arity == 0 and term.span.text in _TRUTH_VALUES:
        cure = Respell(name.name, _TRUTH_VALUES[name.name])
        advice = f"; as a `bool`, it is written `{cure.meant}`"
        return Hint(advice + import_for("bool", scope.imports), cures=(cure,))
    if arity == 0 and term.span.text.startswith("'") and name.name[:1].isalpha():
        return Hint("; a string is written in double quotes")
    if name.name == "yes" or not (predicates or constructors):  # Both `bool` and `maybe` have it.
        return Hint()
    arities = [each.symbol.arity for each in predicates] + [len(c.fields) for c in constructors]
    return takes(f"`{name}`", arities)


def _lone_word(node: NamedNode) -> Hint:
    if isinstance(node, tree.PredicateCall) or node.arguments or node.name.qualifier:
        return Hint()
    advice = "; a variable starts with a capital letter, and a constructor needs a `:- type`"
    return Hint(advice, f"undefined {node.name}")
