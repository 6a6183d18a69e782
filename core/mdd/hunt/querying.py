"""A goal that the user runs on the arguments of a question, to help answer it."""

from __future__ import annotations

import re
from typing import Any

from mdd.hunt.dialogue import Bug, HuntError, Question
from mdd.hunt.subject import Subject
from mdd.terms.calls import CallTerm
from mdd.terms.columns import Column
from mdd.terms.printing import Printer
from mdd.terms.term import Kind, Term

_MOST_SOLUTIONS = 20
_STATE_VARIABLE = re.compile(r"![.:]?(\w+)(#\d+)?")


def variables_of(call: CallTerm) -> dict[str, Term]:
    """Argument 1 is `A1`, and also has its name in the clause. `!S` is `S0` and `S`."""
    numbered, named = {}, {}
    for number, term in enumerate(call.arguments, 1):
        if term.kind is Kind.BLANK or isinstance(term, Column):
            continue
        numbered[f"A{number}"] = term
        name = call.field_name(number - 1) or ""
        if state := _STATE_VARIABLE.fullmatch(name):
            name = state[1] if call.direction(number).is_output else f"{state[1]}0"
        if name.isidentifier():
            named[name] = term
    return named | numbered


def query_lines(
    subject: Subject[Any], shown: Question | Bug, goal: str, printer: Printer
) -> list[str]:
    variables = variables_of(shown.atom)
    if not goal.strip():
        may_use = f" It may use {', '.join(variables)}." if variables else ""
        raise HuntError(f"Give a goal, as in `query X = 1 + 2'.{may_use}")
    solutions = subject.solve(goal, variables, shown.atom.callee, shown.node, _MOST_SOLUTIONS + 1)
    lines = []
    for solution in solutions[:_MOST_SOLUTIONS]:
        bindings = (f"{name} = {printer.show(value)}" for name, value in solution.items())
        lines.append(f"{', '.join(bindings) or 'true'}.")
    if not solutions or len(solutions) > _MOST_SOLUTIONS:
        lines.append("There are more solutions." if solutions else "fail.")
    return lines
