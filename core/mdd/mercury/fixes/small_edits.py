"""The small edits that could be made to a predicate's clauses. Many of them will not check."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import combinations

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.hunt.fixes import Edit
from mdd.mercury.engine.values.spelling import INTEGER_SUFFIXES, spell_float
from mdd.mercury.engine.values.writing import quote_atom
from mdd.mercury.semantics.declarations import Clause, Constructor, Predicate
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import NamedType, Type
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    IntegerTerm,
    StringTerm,
    Term,
    VariableTerm,
    operands,
    subterms,
)


class Slip(IntEnum):
    """The kinds of edit. Of two that work, the one that undoes the likelier slip is the better."""

    SYMBOL = 0
    """Another operator, constructor or variable; a number that is off by one, or is one operand too
    many; swapped arguments."""
    OPERAND = 1
    """An operand too many or too few, such as the `+ M` of `N + M`."""
    TEST = 2
    """A test that is dropped or negated."""
    CALLEE = 3
    """Another procedure, or another order of the head's arguments."""
    CONSTANT = 4
    """A constant that was worked out from the right value, and so may suit that value alone."""


@immutable
class Candidate:
    edit: Edit
    slip: Slip


_ARITHMETIC = ("+", "-", "*", "/", "//", "div", "mod", "rem")
_UNITS = ({"+": 0, "*": 1}, {"+": 0, "-": 0, "*": 1, "/": 1, "//": 1, "div": 1})
"""The left and the right operands that make an operation do nothing."""
_BY_ONE = ("{} {} 1", "({} {} 1)")
_COMPARISONS = ("<", "=<", ">", ">=", "=", "\\=")
_FAMILIES = (
    _ARITHMETIC,
    _COMPARISONS,
    ("@<", "@=<", "@>", "@>="),
    ("<<", ">>"),
    ("/\\", "\\/", "xor"),
    ("min", "max"),
    ("foldl", "foldr"),
    ("take", "drop"),
    ("fst", "snd"),
    ("union", "intersect", "difference"),
    ("floor_to_int", "ceiling_to_int", "round_to_int", "truncate_to_int"),
    ("to_upper", "to_lower"),
)
_CONTROL = frozenset({",", ";", "if", "then", "else", "->", ":-", ".", "^", ":=", "::", ":", "is"})
_MOST_CALLEES = 8


class SmallEdits:
    def __init__(self, program: Program, predicate: Predicate) -> None:
        self._program = program
        self._occurrences = {
            each.span: each for each in program.type_checker.occurrences(predicate)
        }
        self._literals = [term for clause in predicate.clauses for term in terms_of(clause)]

    def of(self, clause: Clause) -> Iterator[Candidate]:
        terms = terms_of(clause)
        types = {t.name: self._type_at(t.span) for t in terms if isinstance(t, VariableTerm)}
        for term in terms:
            match term:
                case VariableTerm():
                    yield from self._of_variable(term, types)
                    if self._is_number(term) and all(term is not a for a in clause.arguments):
                        yield from (Candidate(e, Slip.OPERAND) for e in _off_by_one(term.span))
                case IntegerTerm() | FloatTerm() | StringTerm():
                    yield from self._of_literal(term, types)
                case Compound():
                    yield from self._of_name(term)
                    yield from _of_operation(term)
                    yield from _of_goals(term)
        if clause.body is not None and operands(clause.body, ",") == [clause.body]:
            yield from _of_test(clause.body)
        yield from (replace(each, slip=Slip.CALLEE) for each in _swaps(clause.arguments))

    def _type_at(self, span: Span) -> Type | None:
        found = self._occurrences.get(span)
        return found.type if found else None

    def _of_variable(
        self, term: VariableTerm, types: dict[str, Type | None]
    ) -> Iterator[Candidate]:
        type_ = self._type_at(term.span)
        for name, other in types.items():
            is_alike = type_ is not None and other == type_
            if is_alike and name not in (term.name, "_"):
                yield _replaced(term.span, name, Slip.SYMBOL)

    def _is_number(self, term: VariableTerm) -> bool:
        return _name_of(self._type_at(term.span)) == "int" and not term.name.startswith("_")

    def _of_literal(
        self, term: IntegerTerm | FloatTerm | StringTerm, types: dict[str, Type | None]
    ) -> Iterator[Candidate]:
        if isinstance(term, StringTerm):
            type_name = "string"
        else:
            type_name = term.type_name if isinstance(term, IntegerTerm) else "float"
            for value in term.value - 1, term.value + 1, -term.value:
                yield _replaced(term.span, spelt_like(term, value), Slip.SYMBOL)
        alike = (name for name, type_ in types.items() if _name_of(type_) == type_name)
        others = (each.span.text for each in self._literals if type(each) is type(term))
        yield from (_replaced(term.span, name, Slip.OPERAND) for name in alike if name != "_")
        yield from (_replaced(term.span, text, Slip.CALLEE) for text in others)

    def _of_name(self, term: Compound) -> Iterator[Candidate]:
        span, found = term.name_span, self._occurrences.get(term.name_span)
        if span.text.strip("`'") != term.name:
            return
        for family in (each for each in _FAMILIES if term.name in each and term.arguments):
            yield from (
                _replaced(span, span.text.replace(term.name, n), Slip.SYMBOL) for n in family
            )
        target = found.target if found else None
        if isinstance(target, Constructor) and found is not None:
            for other in self._program.type_definition(target.type).constructors:
                if found.field_index is not None and other is target:
                    names = filter(None, (each.name for each in other.fields))
                    yield from (_replaced(span, name, Slip.SYMBOL) for name in names)
                elif len(other.fields) == len(target.fields) and found.field_index is None:
                    yield _replaced(span, _as_atom(other.name), Slip.SYMBOL)
        elif isinstance(target, Predicate) and not target.in_library:
            everything = self._program.module(target.symbol.module).predicates
            alike = [
                p for p in everything if (p.kind, p.signature) == (target.kind, target.signature)
            ]
            yield from (_replaced(span, p.symbol.name, Slip.CALLEE) for p in alike[:_MOST_CALLEES])


def terms_of(clause: Clause) -> list[Term]:
    return list(subterms(*clause.arguments, *filter(None, (clause.result, clause.body))))


def spelt_like(literal: IntegerTerm | FloatTerm, value: float) -> str:
    if isinstance(literal, FloatTerm):
        return spell_float(float(value))
    return f"{int(value)}{INTEGER_SUFFIXES[literal.type_name]}"


def idle_edits(term: Term) -> Iterator[Edit]:
    """Those that leave an operation such as `N * 1` or `N - 1 + 1`, which is better dropped."""
    if not (isinstance(term, Compound) and term.name in _ARITHMETIC and len(term.arguments) == 2):
        return
    for side, operand in enumerate(term.arguments):
        if isinstance(operand, IntegerTerm | FloatTerm):
            for name, unit in _UNITS[side].items():
                if operand.value == unit:
                    yield Edit(term.name_span, name)
                if term.name == name:
                    yield Edit(operand.span, spelt_like(operand, unit))
            if term.name in ("+", "-"):
                yield from _off_by_one(term.arguments[1 - side].span)


def _off_by_one(span: Span) -> list[Edit]:
    return [Edit(span, form.format(span.text, sign)) for sign in "+-" for form in _BY_ONE]


def _of_operation(term: Compound) -> Iterator[Candidate]:
    is_call = term.span.start == term.name_span.start and term.span.text.endswith(")")
    if term.name in _ARITHMETIC or (is_call and len(term.arguments) == 1):
        for kept in term.arguments:
            others = (each for each in term.arguments if each is not kept)
            is_number = any(isinstance(each, IntegerTerm | FloatTerm) for each in others)
            yield _replaced(term.span, kept.span.text, Slip.SYMBOL if is_number else Slip.OPERAND)
    if term.name not in _CONTROL and term.name not in ("[|]", "=", "\\="):
        yield from _swaps(term.arguments)


def _swaps(arguments: Sequence[Term]) -> Iterator[Candidate]:
    for first, second in combinations(arguments, 2):
        between = first.span.source.text[first.span.end : second.span.start]
        swapped = second.span.text + between + first.span.text
        yield _replaced(first.span.through(second.span), swapped, Slip.SYMBOL)


def _of_goals(term: Compound) -> Iterator[Candidate]:
    match term.name, term.arguments:
        case ",", (first, rest):
            for goal, other in (first, rest), (rest, first):
                if operands(goal, ",") == [goal]:
                    yield from _of_test(goal)
                    yield from _dropped(goal, other)
        case "if", (condition,):
            yield from _of_test(condition)
        case "->", (condition, _):
            yield from _of_test(condition)
        case "not" | "\\+", (goal,):
            yield _replaced(term.span, goal.span.text, Slip.TEST)


def _of_test(goal: Term) -> Iterator[Candidate]:
    if isinstance(goal, Compound) and goal.name not in ("not", "\\+", "else", ";", "=", "\\="):
        is_simple = goal.name == "." or goal.span.start == goal.name_span.start
        text = goal.span.text
        yield _replaced(goal.span, f"not {text}" if is_simple else f"not ({text})", Slip.TEST)


def _dropped(goal: Term, neighbour: Term) -> Iterator[Candidate]:
    """With the comma between them, if nothing but layout is there too."""
    source, start, end = goal.span
    is_first = start < neighbour.span.start
    whole = Span(
        source, *((start, neighbour.span.start) if is_first else (neighbour.span.end, end))
    )
    if whole.text.replace(goal.span.text, "", 1).strip() == ",":
        yield _replaced(whole, "", Slip.TEST)
    else:
        yield _replaced(goal.span, "true", Slip.TEST)


def _replaced(span: Span, text: str, slip: Slip) -> Candidate:
    return Candidate(Edit(span, text), slip)


def _name_of(type_: Type | None) -> str | None:
    return type_.symbol.name if isinstance(type_, NamedType) else None


def _as_atom(name: str) -> str:
    return quote_atom(name) if name[:1].isalpha() else f"({name})"
