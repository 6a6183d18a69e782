"""Gathers the declarations, clauses and pragmas about one name into predicates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.mercury.semantics.declarations import CodeOrigin, Lookup, Predicate, Tabling
from mdd.mercury.semantics.declaring import foreign, generated, messages, names
from mdd.mercury.semantics.declaring.generated import clause_of
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.signatures import PredicateTable
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import Kind, Purity, Symbol
from mdd.mercury.syntax import items
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.terms import Compound, Term, atom_name, list_elements

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module

_PROMISES = {"promise_pure": Purity.PURE, "promise_semipure": Purity.SEMIPURE}
_FOREIGN_CODE = ("foreign_proc", "c_code", "import")


def declare_predicates(module: Module, name: str) -> list[Predicate]:
    table = PredicateTable(module)
    entries = module.outline.entries(Namespace.PREDICATE, name)
    for item, is_exported in entries:
        if isinstance(item, items.PredicateItem):
            table.declare(item, module.section(is_exported))
        else:
            for predicate in _implied_predicates(module, item, name):
                table.add(predicate)
    for item, is_exported in entries:
        if isinstance(item, items.ProcedureItem):
            table.declare_mode(item, module.section(is_exported))
    table.add_default_modes()
    for item, _ in entries:
        if isinstance(item, items.ClauseItem):
            _add_clause(module, table, item)
    for item, _ in entries:
        if isinstance(item, items.PragmaItem) and name not in item.table_helpers:
            for predicate in _targets(module, table, item):
                _apply_pragma(module, item, predicate)
    return table.predicates


def _implied_predicates(module: Module, item: items.Item, name: str) -> list[Predicate]:
    """Those of this name that a class, a mutable or a pragma declares."""
    declared: list[Predicate] = []
    if isinstance(item, items.MutableItem):
        declared = generated.mutable_accessors(item, module)
    elif isinstance(item, items.PragmaItem) and name in item.table_helpers:
        is_reset = item.table_helpers[name] == "allow_reset"
        generate = generated.table_reset if is_reset else generated.table_statistics
        declared = [generate(item, name, module)]
    elif isinstance(item, items.ClassItem):
        symbol = Symbol(module.name, item.head.name, len(item.head.arguments))
        definition = module.definition(Namespace.CLASS, symbol)
        declared = module.type_class(definition).methods if definition.item is item else []
    return [predicate for predicate in declared if predicate.symbol.name == name]


def _add_clause(module: Module, table: PredicateTable, item: items.ClauseItem) -> None:
    if not names.is_own_name(module, item.head) and item.body is None and item.span.indentation:
        module.report_unresolved([Malformed.GOAL_AS_CLAUSE.at(item.head_span)])
        return
    names.check_own_name(module, item.head)
    kind = Kind(item.keyword)
    predicate = table.find(item.head.name, kind, item.arity)
    if predicate is None:
        predicate = table.new(item.head.name, kind, item.arity, item.head_span)
        table.add(predicate)
    if predicate.origin is CodeOrigin.CLAUSES:
        predicate.clauses.append(clause_of(item))
    else:
        fault = Fault.CLAUSE_FOR_METHOD if predicate.type_class else Fault.CLAUSE_FOR_ACCESSOR
        module.report(fault.at(item.head_span, what=messages.describe(predicate)))


def _targets(module: Module, table: PredicateTable, pragma: items.PragmaItem) -> list[Predicate]:
    target = pragma.target
    assert target is not None
    kinds = [Kind(target.keyword)] if target.keyword else list(Kind)
    found = [p for kind in kinds if (p := table.find(target.head.name, kind, target.arity))]
    is_about_any_module = pragma.name in ("type_spec", "foreign_export", "format_call")
    if not is_about_any_module:
        names.check_own_name(module, target.head)
    if not (found or is_about_any_module or target.head.name in module.file.damaged_predicates):
        name = f"{target.head.name}/{target.arity}"
        hint = messages.declared_arities(table.predicates, target.head.name)
        fault = Fault.PRAGMA_FOR_UNKNOWN
        module.report(fault.at(pragma.span, pragma=pragma.name, name=name, hint=hint))
    return found


def _apply_pragma(module: Module, pragma: items.PragmaItem, predicate: Predicate) -> None:
    what = messages.describe(predicate)
    if pragma.name in _PROMISES:
        predicate.promised_purity = _PROMISES[pragma.name]
    elif pragma.name in ("memo", "loop_check", "minimal_model"):
        if predicate.tabling not in (None, Tabling(pragma.name)):
            module.report(Fault.CONFLICTING_TABLING.at(pragma.span, what=what))
        predicate.tabling = Tabling(pragma.name)
        for attribute in list_elements(pragma.arguments[-1]) or ():
            _apply_table_attribute(attribute, predicate)
    elif pragma.name.startswith("external"):
        if predicate.clauses:
            module.report(Fault.EXTERNAL_WITH_CLAUSES.at(pragma.span, what=what))
        elif predicate.origin in (CodeOrigin.CLAUSES, CodeOrigin.FOREIGN):
            predicate.origin = CodeOrigin.EXTERNAL
    elif pragma.name in _FOREIGN_CODE:
        _apply_foreign_code(pragma, predicate)
        if pragma.name == "foreign_proc":
            foreign.add_c_procedure(module, pragma, predicate)
    elif pragma.name == "obsolete":
        predicate.is_obsolete = True
    elif pragma.name == "fact_table":
        predicate.clauses += generated.fact_table(pragma, predicate, module)


def _apply_table_attribute(attribute: Term, predicate: Predicate) -> None:
    options = predicate.table_options
    match attribute:
        case Compound(name="statistics"):
            options.counts_lookups = True
        case _ if predicate.tabling is Tabling.MINIMAL_MODEL:
            pass  # It always looks up by value.
        case Compound(name="fast_loose"):
            options.default = Lookup.ADDRESS
        case Compound(name="specified", arguments=(methods, *_)):
            known = {lookup.value: lookup for lookup in Lookup}
            names = [atom_name(method) or "" for method in list_elements(methods) or ()]
            options.specified.append(tuple(known.get(name, Lookup.VALUE) for name in names))


def _apply_foreign_code(pragma: items.PragmaItem, predicate: Predicate) -> None:
    if predicate.origin is CodeOrigin.CLAUSES and not predicate.clauses:
        predicate.origin = CodeOrigin.FOREIGN
        attributes = list_elements(pragma.arguments[2]) if pragma.name == "foreign_proc" else None
        for attribute in attributes or ():
            promise = _PROMISES.get(atom_name(attribute) or "")
            predicate.promised_purity = predicate.promised_purity if promise is None else promise


def define_field_access(module: Module, predicates: list[Predicate]) -> None:
    """Give clauses to the functions that are declared for a field and have none."""
    for predicate in predicates:
        if predicate.origin is CodeOrigin.CLAUSES and not predicate.clauses:
            predicate.clauses = generated.field_access_clauses(predicate, module)
            if predicate.clauses:
                predicate.origin = CodeOrigin.GENERATED
