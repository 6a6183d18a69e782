"""The C that mdd writes around the user's: for procedures, exports, enumerations and mutables."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Span
from mdd.mercury.engine.foreign.building.fragments import Fragment, FragmentKind, lines_of_string
from mdd.mercury.engine.foreign.building.signatures import CType, Slot
from mdd.mercury.engine.foreign.building.tokens import words_of
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.declarations import CProcedure
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.terms import StringTerm


def _entry(name: str, first: str, lines: str, last: str, places: Sequence[Span]) -> Fragment:
    text = f"MDD_VISIBLE void {name}(MR_Word *mdd_words) {{ {first}\n{lines}\n{last} }}"
    return Fragment(text, FragmentKind.ENTRY, frozenset([name]), places)


def procedure_entry(name: str, procedure: CProcedure, slots: list[Slot]) -> Fragment:
    code, success = procedure.code.value, f"mdd_words[{len(slots)}]"
    mentioned = set(words_of(code))
    names = list(procedure.variables)
    names += [f"TypeInfo_for_{slot.type_variable.name}" for slot in slots if slot.type_variable]
    before, after = ["MR_bool SUCCESS_INDICATOR = MR_FALSE;"], []
    for variable, slot in zip(names, slots, strict=True):
        if variable.isidentifier() and (variable in mentioned or not variable.startswith("_")):
            before.append(f"{slot.c_type.name} {variable};")
            if slot.flow.is_input:
                before.append(slot.c_type.assignment(variable, slot.word))
            else:
                before.append(f"memset((void *) &{variable}, 0, sizeof {variable});")
            if slot.flow.is_output:
                after.append(f"{slot.word} = {slot.c_type.word(variable)};")
    last = f"; }} {' '.join(after)} {success} = SUCCESS_INDICATOR != 0;"
    places = [procedure.head_span, *lines_of_string(procedure.code)]
    return _entry(name, f"{' '.join(before)} {{", code, last, places)


def enumeration_entry(name: str, values: Sequence[StringTerm]) -> Fragment:
    lines = (
        f"mdd_words[{index}] = (MR_Integer) ({' '.join(each.value.split())});"
        for index, each in enumerate(values)
    )
    return _entry(name, "", "\n".join(lines), "", [each.span for each in (values[0], *values)])


def mutable_entry(name: str, variable: str, c_type: CType, span: Span) -> Fragment:
    """It gives the value in the first word, having first taken it from there if the second says."""
    store = f"if (mdd_words[1]) {c_type.assignment(variable, 'mdd_words[0]')}"
    return _entry(name, "", store, f"mdd_words[0] = {c_type.word(variable)};", [span])


def export_wrapper(
    name: str, head: ProcedureHead, slots: list[Slot], span: Span
) -> tuple[Fragment, Fragment]:
    """The prototype and the definition of the C function that calls a Mercury procedure."""
    arguments = [slot for slot in slots if slot.type_variable is None]
    can_fail, result = head.determinism.can_fail, None
    if head.predicate.kind is Kind.FUNCTION and not can_fail and arguments[-1].flow.is_output:
        result = None if arguments[-1].is_state else arguments[-1]
    parameters, before, after = [], [], []
    for index, slot in enumerate([*slots[len(arguments) :], *arguments]):
        variable, c_type = f"mdd_argument_{index}", slot.c_type
        if slot is result:
            after.append(f"{c_type.name} {variable}; {c_type.assignment(variable, slot.word)}")
            after.append(f"return {variable};")
        elif not slot.is_state and slot.flow is Flow.OUT:
            parameters.append(f"{c_type.name} *{variable}")
            after.append(c_type.assignment(f"*{variable}", slot.word))
        elif not slot.is_state:
            parameters.append(f"{c_type.name} {variable}")
            before.append(f"{slot.word} = {c_type.word(variable)};")
    if can_fail:
        after = [f"if (!mdd_words[{len(slots)}]) return MR_FALSE;", *after, "return MR_TRUE;"]
    returned = result.c_type.name if result else "MR_bool" if can_fail else "void"
    heading = f"{returned} {name}({', '.join(parameters) or 'void'})"
    call = f'mdd_call_mercury("{name}", mdd_words);'
    body = " ".join([f"MR_Word mdd_words[{len(slots) + 1}] = {{0}};", *before, call, *after])
    names = frozenset([name])
    return (
        Fragment(f"{heading};", FragmentKind.PROTOTYPE, names, [span]),
        Fragment(f"{heading} {{ {body} }}", FragmentKind.FUNCTION, names, [span]),
    )
