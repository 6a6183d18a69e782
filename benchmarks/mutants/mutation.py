"""Single faults, planted in the text of a Mercury program's clauses."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import starmap, zip_longest
from pathlib import Path

from mdd.base.source import Source, Span
from mdd.hunt.dialogue import Bug
from mdd.mercury.semantics.declarations import Clause, CodeOrigin, Predicate
from mdd.mercury.semantics.program import Module, Program
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    IntegerTerm,
    StringTerm,
    Term,
    VariableTerm,
    operands,
)


class Kind(Enum):
    ARITHMETIC = "arithmetic"
    """Another operator, or a number that is off by one."""
    COMPARISON = "comparison"
    CONSTRUCTOR = "constructor"
    """Another constructor of the type, or another string."""
    VARIABLE = "variable"
    """Another variable of the clause."""
    ARGUMENTS = "arguments"
    """Two neighbouring arguments change places."""
    GOAL = "goal"
    """A conjunct is lost."""
    CLAUSE = "clause"
    """A clause is lost."""


@dataclass(frozen=True, slots=True)
class Mutant:
    """`span` is the mutated text in the mutant; `procedure` is as `locate` names it."""

    kind: Kind
    span: Span
    original: str
    procedure: str
    lines: range
    """Those of the procedure's clauses, which tell apart the instances of one method."""

    @property
    def text(self) -> str:
        return self.span.source.text

    def is_named_by(self, bug: Bug) -> bool:
        predicate = bug.atom.callee.identity
        is_named = str((predicate.enclosing or predicate).symbol) == self.procedure
        return is_named and bug.clause.line in self.lines

    def __str__(self) -> str:
        return f"{self.span}: {self.original!r} became {self.span.text!r}"


@dataclass(frozen=True, slots=True)
class _Edit:
    kind: Kind
    span: Span
    replacement: str


_OPERATORS = {
    "+": "- *",
    "-": "+",
    "*": "+",
    "/": "*",
    "mod": "/",
    "min": "max",
    "max": "min",
}
_COMPARISONS = {"<": "=< >", "=<": "< >=", ">": ">= <", ">=": "> =<", "=": "\\=", "\\=": "="}
_NOT_DATA = frozenset({",", ";", "if", "then", "else", ":-", ".", "^", "=", "is", "::"})


def mutants(path: Path, seed: int) -> Iterator[Mutant]:
    return mutants_of([Program.load(path).main_module], seed)


def mutants_of(modules: Sequence[Module], seed: int) -> Iterator[Mutant]:
    """Every mutant, in a seeded order that takes the kinds in turn. Many do not compile."""
    defined = (each for module in modules for each in module.types)
    types = [[(c.name, len(c.fields)) for c in each.constructors] for each in defined]
    siblings = {
        one: [n for n, arity in t if arity == one[1] and n != one[0]] for t in types for one in t
    }
    by_kind: dict[Kind, list[tuple[_Edit, Predicate]]] = {kind: [] for kind in Kind}
    for predicate in (each for module in modules for each in module.predicates):
        if predicate.origin in (CodeOrigin.CLAUSES, CodeOrigin.INSTANCE_METHOD):
            for clause in predicate.clauses:
                for edit in _edits(predicate, clause, siblings):
                    by_kind[edit.kind].append((edit, predicate))
    for each in by_kind.values():
        random.Random(seed).shuffle(each)
    for round_ in zip_longest(*by_kind.values()):
        yield from starmap(_applied, filter(None, round_))


def _applied(edit: _Edit, predicate: Predicate) -> Mutant:
    """Every line keeps its number."""
    source, start, end = edit.span
    lost_lines = edit.span.text.count("\n") - edit.replacement.count("\n")
    text = source.text[:start] + edit.replacement + "\n" * lost_lines + source.text[end:]
    span = Span(Source(source.path, text), start, start + len(edit.replacement))
    lines = range(predicate.clauses[0].span.line, predicate.clauses[-1].span.last.line + 1)
    return Mutant(edit.kind, span, edit.span.text, str(predicate.symbol), lines)


def _edits(
    predicate: Predicate, clause: Clause, siblings: dict[tuple[str, int], list[str]]
) -> Iterator[_Edit]:
    roots = [*clause.arguments, *filter(None, (clause.result, clause.body))]
    terms = [term for root in roots for term in _subterms(root)]
    names = sorted({t.name for t in terms if isinstance(t, VariableTerm) and t.name[0] != "_"})
    if len(predicate.clauses) > 1:
        yield _Edit(Kind.CLAUSE, clause.span, "")
    for term in terms:
        match term:
            case IntegerTerm() if term.span.text.isdigit():
                yield _Edit(Kind.ARITHMETIC, term.span, str(term.value + 1))
            case FloatTerm():
                yield _Edit(Kind.ARITHMETIC, term.span, str(term.value + 1.0))
            case StringTerm() if term.value.isalpha():
                yield _Edit(Kind.CONSTRUCTOR, term.span, f'"{term.value}x"')
            case VariableTerm() if term.name in names and term.name != "IO":
                yield from (_Edit(Kind.VARIABLE, term.span, n) for n in names if n != term.name)
            case Compound():
                yield from _edits_of_compound(term, siblings)


def _edits_of_compound(
    term: Compound, siblings: dict[tuple[str, int], list[str]]
) -> Iterator[_Edit]:
    arguments = term.arguments
    if term.name_span.text == term.name:
        for other in siblings.get((term.name, len(arguments)), ()):
            yield _Edit(Kind.CONSTRUCTOR, term.name_span, other)
        for kind, table in (Kind.ARITHMETIC, _OPERATORS), (Kind.COMPARISON, _COMPARISONS):
            for other in table.get(term.name, "").split() if len(arguments) == 2 else ():
                yield _Edit(kind, term.name_span, other)
    if term.name == "," and len(arguments) == 2:
        yield from (_Edit(Kind.GOAL, g.span, "true") for g in arguments if operands(g, ",") == [g])
    elif term.name not in _NOT_DATA and term.span.text.startswith(f"{term.name}("):
        for first, second in zip(arguments, arguments[1:], strict=False):
            between = first.span.source.text[first.span.end : second.span.start]
            swapped = second.span.text + between + first.span.text
            yield _Edit(Kind.ARGUMENTS, first.span.through(second.span), swapped)


def _subterms(term: Term) -> Iterator[Term]:
    yield term
    for argument in term.arguments if isinstance(term, Compound) else ():
        yield from _subterms(argument)
