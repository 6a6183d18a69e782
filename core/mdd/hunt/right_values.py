"""Reading what the user says a subterm should be, or which solution is missing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from mdd.hunt.dialogue import Atom, Bug, BugKind, HuntError, Mark, Missing, Question, Symptom
from mdd.hunt.missing import NOT_A_FAILURE
from mdd.hunt.pointing import marked_value, pointer_to
from mdd.mercury.semantics.types import Kind
from mdd.mercury.suspects.patterns import has_holes, matches
from mdd.mercury.syntax import terms
from mdd.mercury.syntax.terms import Term
from mdd.mercury.tracer.browsing import is_blank
from mdd.mercury.tracer.reading import parse, read_value
from mdd.mercury.tracer.stops import TracerError

_MISSING = re.compile(r"missing(?:\s+(?P<term>[^=].*))?", re.DOTALL)
_MARK = re.compile(r'mark(?P<place>(?:\s(?:"[^"]*"|[^="])*)?)=(?P<value>.*)', re.DOTALL)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except TracerError as error:
        raise HuntError(str(error)) from None


def typed_answer(subject: Question | Bug, line: str) -> Mark | Missing | None:
    """What `mark PATH = VALUE` or `missing TERM` says; None for any other line."""
    if found := _MISSING.fullmatch(line.strip()):
        return missing_solution(subject, found["term"] or "")
    if (found := _MARK.fullmatch(line.strip())) is None:
        return None
    with _reading():
        mark = pointer_to(subject, found["place"].split()).mark(asserts=True)
    return with_right_value(mark, subject, found["value"])


def with_right_value(mark: Mark, subject: Question | Bug, text: str) -> Mark:
    """Raises `HuntError` if the text is no value that the marked subterm could have."""
    marked = marked_value(mark, subject)
    if is_blank(marked):
        hint = " Give the solution that you expected with `missing'." * _lacks_solution(subject)
        raise HuntError(f"That subterm has no value.{hint}")
    if not text.strip():
        raise HuntError("Give the value that the subterm should have.")
    with _reading():
        value = read_value(parse(text), marked.type, _module_of(subject.atom))
    if matches(value, marked):
        raise HuntError(
            "The subterm has that form already."
            if has_holes(value)
            else "The subterm has that value already."
        )
    return replace(mark, should_be=value)


def _lacks_solution(subject: Question | Bug) -> bool:
    return subject.kind in (Symptom.MISSING_ANSWER, BugKind.MISSING_ANSWER)


def missing_solution(subject: Question | Bug, text: str) -> Missing:
    """The text is the whole atom, or just its outputs, with commas between them."""
    if not _lacks_solution(subject):
        raise HuntError(NOT_A_FAILURE)
    atom = subject.atom
    outputs = [index for index, flow in enumerate(atom.head.flows) if flow.is_output]
    with _reading():
        term = parse(text) if text.strip() else None
        whole = term and _arguments_of_atom(term, atom)
        given = whole or (terms.operands(term, ",") if term else [])
        places = range(len(atom.arguments)) if whole else outputs
        if len(given) != len(places):
            raise HuntError(_usage(atom, len(outputs)))
        arguments = list(atom.arguments)
        for index, each in zip(places, given, strict=True):
            arguments[index] = read_value(each, arguments[index].type, _module_of(atom))
    return Missing(arguments)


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


def _module_of(atom: Atom) -> str:
    return atom.head.predicate.symbol.module
