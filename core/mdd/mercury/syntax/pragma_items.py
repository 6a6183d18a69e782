"""Readers for pragmas and mutables."""

from __future__ import annotations

from mdd.base.source import Span
from mdd.mercury.syntax.item_parts import (
    expected,
    read_definition_head,
    read_head,
    read_list,
    read_name,
    read_name_and_arity,
    read_name_and_modes,
    read_reference,
    split_off,
)
from mdd.mercury.syntax.items import MutableItem, PragmaItem, Reference, TypeItem
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.reader import ReadError
from mdd.mercury.syntax.terms import Compound, StringTerm, Term, VariableTerm, atom_name
from mdd.mercury.syntax.type_items import with_attributes

_ABOUT_A_PREDICATE = frozenset(
    (
        *("inline", "no_inline", "consider_used", "no_determinism_warning", "mode_check_clauses"),
        *("promise_pure", "promise_semipure", "promise_equivalent_clauses"),
        *("external_pred", "external_func", "fact_table", "format_call", "obsolete"),
        *("terminates", "does_not_terminate", "check_termination"),
        "require_switch_arms_in_type_order",
    )
)
_ABOUT_A_PREDICATE_OR_MODE = frozenset(
    (
        *("memo", "loop_check", "minimal_model", "type_spec", "obsolete_proc"),
        *("require_tail_recursion", "disable_non_tail_recursion_reports"),
    )
)
_OTHERS = frozenset(
    (
        *("foreign_decl", "foreign_code", "foreign_enum", "foreign_export_enum"),
        *("foreign_import_module", "source_file", "require_feature_set", "reserve_tag"),
        *("type_spec_constrained_preds", "input_spec", "oisu", "allow_non_contiguity_for"),
        *("termination_info", "termination2_info", "unused_args", "exceptions"),
        *("structure_sharing", "structure_reuse", "trailing_info", "mm_tabling_info"),
        *("c_header_code", "c_import_module", "export"),
    )
)

_MUTABLE_ATTRIBUTES = frozenset(
    ("trailed", "untrailed", "constant", "attach_to_io_state", "thread_local", "foreign_name")
)
_CONFLICTING_ATTRIBUTES = (
    ("trailed", "untrailed"),
    ("trailed", "thread_local"),
    ("constant", "trailed"),
    ("constant", "attach_to_io_state"),
    ("constant", "thread_local"),
)


def read_pragma(term: Term, span: Span) -> PragmaItem | TypeItem:
    term, attributes = split_off(term, "where")
    pragma = read_head(term, "the name of a pragma")
    if pragma.name == "foreign_type" and len(pragma.arguments) in (3, 4):
        head = read_definition_head(pragma.arguments[1], "a type")
        c_type = _text_for_c(pragma.arguments[0], pragma.arguments[2])
        return with_attributes(TypeItem(head, span, is_foreign=True, c_type=c_type), attributes)
    target = _read_target(pragma.name, pragma.arguments, term)
    return PragmaItem(pragma.name, pragma.arguments, target, span)


def names_c(language: Term) -> bool:
    name = language.value if isinstance(language, StringTerm) else atom_name(language)
    return name in ("C", "c")


def _text_for_c(language: Term, text: Term) -> str | None:
    return text.value if names_c(language) and isinstance(text, StringTerm) else None


def foreign_variables(head: Term) -> tuple[str, ...]:
    """The names in the head of a `foreign_proc`, whose arguments are each `Variable::Mode`."""
    variables = (split_off(each, "::")[0] for each in read_name_and_modes(head).modes or ())
    return tuple(each.name if isinstance(each, VariableTerm) else "_" for each in variables)


def _read_target(name: str, arguments: tuple[Term, ...], pragma: Term) -> Reference | None:
    match name, arguments:
        case "foreign_proc", (_, head, _, _):
            return _without_variables(read_name_and_modes(head))
        case "c_code", (head, _, _):
            return _without_variables(read_name_and_modes(head))
        case "c_code", (_,):
            return None
        case "foreign_export", (_, head, _):
            return read_name_and_modes(head)
        case "import", (head, *_):
            return read_name_and_modes(head)
        case "external_pred" | "external_func", (target, *_):
            return read_name_and_arity(target)._replace(keyword=name.removeprefix("external_"))
        case _, (target, *_) if name in _ABOUT_A_PREDICATE:
            return read_name_and_arity(target)
        case _, (target, *_) if name in _ABOUT_A_PREDICATE_OR_MODE:
            return read_reference(target)
        case _, (_, *_) if name in _OTHERS:
            return None
    raise ReadError(Malformed.UNKNOWN_PRAGMA.at(pragma.span, name=name, count=len(arguments)))


def _without_variables(reference: Reference) -> Reference:
    """Keep the modes of the arguments `Variable::Mode` of foreign code."""
    modes = []
    for argument in reference.modes or ():
        _, mode = split_off(argument, "::")
        if mode is None:
            raise expected("`Variable::Mode`", argument)
        modes.append(mode)
    return reference._replace(modes=tuple(modes))


def read_mutable(arguments: tuple[Term, ...], span: Span) -> MutableItem:
    if len(arguments) not in (4, 5):
        raise ReadError(Malformed.MUTABLE_ARGUMENTS.at(span))
    name, type_, initial_value, inst, *attribute_lists = arguments
    attributes, c_name = set(), None
    for attribute in read_list(attribute_lists[0], "attributes") if attribute_lists else ():
        if not isinstance(attribute, Compound) or attribute.name not in _MUTABLE_ATTRIBUTES:
            raise expected("an attribute of a mutable, such as `untrailed`", attribute)
        attributes.add(attribute.name)
        match attribute.arguments:
            case (StringTerm(only_name),):
                c_name = only_name
            case (language, text):
                c_name = _text_for_c(language, text) or c_name
    for first, second in _CONFLICTING_ATTRIBUTES:
        if {first, second} <= attributes:
            fault = Malformed.CONFLICTING_ATTRIBUTES
            raise ReadError(fault.at(span, first=first, second=second))
    variable = read_name(name, "the name of a mutable").name
    return MutableItem(variable, type_, initial_value, inst, frozenset(attributes), span, c_name)
