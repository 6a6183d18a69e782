"""How the debugger names procedures and variables, and how users name them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mdd.base.command_lines import is_natural
from mdd.base.records import immutable
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import is_blank
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind
from mdd.mercury.tracer.tracer import TracerError


def predicate_name(predicate: Predicate) -> str:
    """As in `pred average.average/4`."""
    return f"{predicate.kind.value} {predicate.symbol}"


def procedure_name(head: ProcedureHead) -> str:
    """As in `pred average.average/4-0 (det)`."""
    return f"{predicate_name(head.predicate)}-{head.mode_number} ({head.determinism.value})"


_SPECIFICATION = re.compile(
    r"(?:(?P<kind>pred|func)\*)?(?P<name>.+?)(?:/(?P<arity>[0-9]{1,9}))?(?:-(?P<mode>[0-9]{1,9}))?",
    re.DOTALL,
)


def matching_heads(specification: str, heads: Iterable[ProcedureHead]) -> list[ProcedureHead]:
    """The procedures named by `[pred*|func*][module.]name[/arity][-mode]`, or by `module.`, in
    the order of mdb's menus."""
    wanted = _SPECIFICATION.fullmatch(specification)
    if wanted is None:
        return []

    def matches(head: ProcedureHead) -> bool:
        module, name, arity = head.predicate.symbol
        qualified = f".{module}.{name}"
        spellings = {wanted["name"], wanted["name"].replace("__", ".")}
        return (
            any(
                qualified.endswith(f".{each}") or f".{module}.".endswith(f".{each}")
                for each in spellings
            )
            and wanted["kind"] in (None, head.predicate.kind.value)
            and int(wanted["arity"] or arity) == arity
            and int(wanted["mode"] or head.mode_number) == head.mode_number
        )

    def place(head: ProcedureHead) -> tuple[object, ...]:
        is_late = head.predicate.kind is Kind.FUNCTION and wanted["name"].endswith(".")
        return is_late, head.predicate.symbol, head.predicate.kind.value, head.mode_number

    return sorted(filter(matches, heads), key=place)


@immutable
class NamedValue:
    """`argument` is its place among the parameters, from 1, if it is one."""

    name: str
    argument: int | None
    variable: Variable
    value: TypedValue


def values_in(activation: Activation) -> list[NamedValue]:
    """The variables that have something to show: the arguments, then the others by name."""
    numbers = {p: number for number, p in enumerate(activation.site.procedure.parameters, 1)}
    values = [
        NamedValue(
            variable.name or f"HeadVar__{numbers[variable]}", numbers.get(variable), variable, value
        )
        for variable, value in activation.variables().items()
        if not is_blank(value)
    ]
    return sorted(values, key=lambda each: (each.argument or len(numbers) + 1, each.name))


def find_value(values: list[NamedValue], name: str) -> NamedValue:
    """By its number in `vars`, by its name, or by a prefix of just one name."""
    if is_natural(name):
        found = values[int(name) - 1 : int(name)] if int(name) else []
    else:
        found = [v for v in values if name in (v.name, f"HeadVar__{v.argument}")][-1:]
        found = found or [v for v in values if v.name.startswith(name)]
    if len(found) > 1:
        raise TracerError(f"`{name}' could be {' or '.join(v.name for v in found)}.")
    if not found:
        raise TracerError(f"there is no variable `{name}' here; `vars' lists them.")
    return found[0]
