"""Values typed by the user, read as the type that they must have. `_` stands for any value.

The type says what each constructor is, so its module need not be imported anywhere. What is no
literal or constructor is evaluated as an expression.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from mdd.mercury.engine.primitives.integers import WIDTHS
from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.machine import machine_of
from mdd.mercury.engine.values.inspection import CELL_TYPES, TypedValue
from mdd.mercury.engine.values.layout import HOLE, Value, make_list, make_tuple
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import spell_type
from mdd.mercury.semantics.types import Symbol
from mdd.mercury.syntax import terms
from mdd.mercury.syntax.reader import ReadError, read_term
from mdd.mercury.syntax.terms import Term
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.stops import TracerError

_LIST = Symbol("list", "list", 1)
_LONGEST_QUOTE = 60
_CELL = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\bcell#([0-9]+)""", re.DOTALL)
"""`cell#3` is no Mercury term, so outside quotes it is read as `cell(3)`."""


def parse(text: str) -> Term:
    try:
        return read_term(_CELL.sub(lambda m: f"cell({m[1]})" if m[1] else m[0], text))
    except ReadError as error:
        raise TracerError(f"That is not a term: {error.diagnostic.message}") from None


def read_value(term: Term, type_: RuntimeType, module: str | None = None) -> TypedValue:
    """An expression sees what `module` sees. Raises `TracerError`."""
    try:
        return TypedValue(_value(term, type_, module), type_)
    except RecursionError:
        raise TracerError("That term is nested too deeply.") from None


def _value(term: Term, type_: RuntimeType, module: str | None) -> Value:
    builtin = type_.symbol.name if type_.symbol.module == "builtin" else None
    match term:
        case terms.VariableTerm() if term.name.startswith("_"):
            return HOLE
        case terms.IntegerTerm() if term.type_name == builtin:
            if not WIDTHS[term.type_name].holds(term.value):
                raise TracerError(f"{_quoted(term)} is out of the range of {builtin}.")
            return term.value
        case terms.FloatTerm() if builtin == "float":
            return term.value
        case terms.StringTerm() if builtin == "string":
            return term.value
        case terms.Compound(name, ()) if builtin == "character" and len(name) == 1:
            return name
        case terms.Compound("cell", (terms.IntegerTerm(number),)) if type_.symbol in CELL_TYPES:
            if (cell := machine_of(type_).state(Cells).numbered(number, type_)) is None:
                raise TracerError(f"There is no cell#{number} of type {spell_type(type_)}.")
            return cell
        case terms.Compound():
            built = _constructed(term, type_, module)
            return _evaluated(term, type_, module) if built is None else built
    is_whole_number = isinstance(term, terms.IntegerTerm) and builtin == "float"
    raise _wrong_type(term, type_, " A float has a decimal point." if is_whole_number else "")


def _constructed(term: terms.Compound, type_: RuntimeType, module: str | None) -> Value | None:
    def values(arguments: Sequence[Term], types: Sequence[RuntimeType]) -> list[Value]:
        return [_value(a, t, module) for a, t in zip(arguments, types, strict=True)]

    if type_.symbol == _LIST and (elements := terms.list_elements(term)) is not None:
        return make_list(values(elements, type_.arguments * len(elements)))
    if type_.is_tuple and (parts := terms.arguments_of(term, "{}", len(type_.arguments))):
        return make_tuple(values(parts, type_.arguments))
    if (name := terms.qualified(term)) is None:
        return None
    for constructor in type_.constructors:
        is_named = (constructor.name, len(constructor.fields)) == (name.name, len(name.arguments))
        if is_named and not constructor.existentials:
            return type_.build(
                constructor, *values(name.arguments, type_.argument_types(constructor))
            )
    return None


def _evaluated(term: Term, type_: RuntimeType, module: str | None) -> Value:
    """The branch that is never taken gives the expression its type."""
    text = f"(if builtin.semidet_fail then MddLike else ({term.span.text}\n))"
    evaluator = Evaluator(machine_of(type_))
    known = {"MddLike": TypedValue(HOLE, type_)}
    if terms.variables_in(term) or not evaluator.is_goal(f"MddValue = {text}", known, module):
        raise _wrong_type(term, type_)
    return evaluator.value_over(text, known, module).value


def _wrong_type(term: Term, type_: RuntimeType, hint: str = "") -> TracerError:
    return TracerError(f"{_quoted(term)} is not a value of type {spell_type(type_)}.{hint}")


def _quoted(term: Term) -> str:
    text = " ".join(term.span.text.split())
    return f"`{text}'" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}...'"
