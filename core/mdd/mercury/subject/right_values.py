"""Reading what the user says a subterm should be, or which solution is missing."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt.dialogue import HuntError
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics.types import Kind
from mdd.mercury.suspects.patterns import has_holes, matches
from mdd.mercury.syntax import terms
from mdd.mercury.syntax.terms import Term
from mdd.mercury.tracer.reading import parse, read_value


def right_value(text: str, marked: TypedValue, module: str) -> TypedValue:
    value = read_value(parse(text), marked.type, module)
    if matches(value, marked):
        raise HuntError(f"The subterm has that {'form' if has_holes(value) else 'value'} already.")
    return value


def right_solution(text: str, atom: Atom) -> list[TypedValue]:
    """The text is the whole atom, or just its outputs, with commas between them."""
    outputs = [index for index, flow in enumerate(atom.head.flows) if flow.is_output]
    term = parse(text) if text.strip() else None
    whole = term and _arguments_of_atom(term, atom)
    given = whole or (terms.operands(term, ",") if term else [])
    places = range(len(atom.arguments)) if whole else outputs
    if len(given) != len(places):
        raise HuntError(_usage(atom, len(outputs)))
    arguments, module = list(atom.arguments), atom.head.predicate.symbol.module
    for index, each in zip(places, given, strict=True):
        arguments[index] = read_value(each, arguments[index].type, module)
    return arguments


def _arguments_of_atom(term: Term, atom: Atom) -> Sequence[Term] | None:
    result: Sequence[Term] = ()
    if atom.head.predicate.kind is Kind.FUNCTION and (sides := terms.arguments_of(term, "=", 2)):
        term, result = sides[0], sides[1:]
    call = terms.qualified(term)
    if call and call.name == atom.name and len(call.arguments) + len(result) == len(atom.arguments):
        return [*call.arguments, *result]
    return None


def _usage(atom: Atom, outputs: int) -> str:
    whole = f"the whole call of {atom.head.predicate.symbol}"
    if outputs == 0:
        return f"This call has no outputs: give {whole}, or nothing."
    return f"Give {whole}, or just its {'output' if outputs == 1 else f'{outputs} outputs'}."
