"""Checks that types, insts, modes and classes are defined once, and that types are well formed."""

from __future__ import annotations

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Constructor, TypeDefinition
from mdd.mercury.semantics.declaring import names
from mdd.mercury.semantics.declaring.checks.constraints import determined_variables
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.module import Definition, Module
from mdd.mercury.semantics.insts import Bound
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, builtin_type, distinct_variables
from mdd.mercury.syntax.items import ClassItem, InstItem, Item, ModeItem, TypeItem
from mdd.mercury.syntax.lexer import tokenise


def check_definitions(module: Module) -> None:
    for namespace in (Namespace.TYPE, Namespace.INST, Namespace.MODE, Namespace.CLASS):
        for definition in module.all_definitions(namespace):
            _check_defined_once(definition, namespace)
    for type_ in module.types:
        _check_type(type_, module)
    for definition in module.all_definitions(Namespace.INST):
        _check_inst_fits_type(definition)


def _check_defined_once(definition: Definition, namespace: Namespace) -> None:
    module, (_, name, arity), chosen = definition.module, definition.symbol, definition.item
    fields = {"what": namespace.value, "name": f"{name}/{arity}"}
    is_primitive = module.in_library and namespace is Namespace.TYPE
    if chosen.is_abstract and not is_primitive:
        module.report(Fault.ABSTRACT_WITHOUT_DEFINITION.at(chosen.span, **fields))
    for item, is_exported in module.outline.entries(namespace, name):
        assert isinstance(item, TypeItem | InstItem | ModeItem | ClassItem)
        names.check_own_name(module, item.head)
        is_foreign = isinstance(item, TypeItem) and item.is_foreign
        is_rival = item is not chosen and len(item.head.arguments) == arity
        is_restated = (
            is_rival and is_exported != definition.exports_body and _restates(item, chosen)
        )
        if is_rival and not (item.is_abstract or is_foreign or is_restated):
            module.report(Fault.DUPLICATE_DEFINITION.at(item.span, line=chosen.span.line, **fields))


def _restates(item: Item, other: Item) -> bool:
    """A type may be defined in both sections, if in the same words."""
    return isinstance(item, TypeItem) and _words(item) == _words(other)


def _words(item: Item) -> list[str]:
    tokens = next(tokenise(text := item.span.text))
    return [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def _check_type(type_: TypeDefinition, module: Module) -> None:
    seen = set()
    for constructor in type_.constructors:
        name = f"{constructor.name}/{len(constructor.fields)}"
        if name in seen:
            module.report(Fault.DUPLICATE_CONSTRUCTOR.at(constructor.span, name=name))
        seen.add(name)
        _check_fields(constructor, module)
        _check_existentials(constructor, type_, module)
    is_dummy = len(type_.constructors) == 1 and not type_.constructors[0].fields
    if is_dummy and type_.is_noncanonical and not _has_foreign_definition(type_, module):
        module.report(Fault.DUMMY_WITH_EQUALITY.at(type_.span, name=type_.symbol.name))


def _has_foreign_definition(type_: TypeDefinition, module: Module) -> bool:
    entries = module.outline.entries(Namespace.TYPE, type_.symbol.name)
    return any(isinstance(item, TypeItem) and item.is_foreign for item, _ in entries)


def _check_fields(constructor: Constructor, module: Module) -> None:
    seen = set()
    for field in constructor.fields:
        if field.name and field.name in seen:
            module.report(Fault.DUPLICATE_FIELD.at(field.span, name=field.name))
        seen.add(field.name)


def _check_existentials(constructor: Constructor, type_: TypeDefinition, module: Module) -> None:
    span, constraints = constructor.span, constructor.constraints
    if not (constructor.existentials or constraints):
        return
    determined = determined_variables((f.type for f in constructor.fields), constraints, module)
    for variable in constructor.existentials:
        if variable in type_.parameters:
            module.report(Fault.EXISTENTIAL_IS_PARAMETER.at(span, variable=variable.name))
        elif variable not in determined:
            module.report(Fault.UNUSED_EXISTENTIAL.at(span, variable=variable.name))
    for variable in distinct_variables(t for c in constraints for t in c.arguments):
        if variable not in constructor.existentials:
            module.report(Fault.UNIVERSAL_CONSTRAINED_BY_CALLEE.at(span, variable=variable.name))


def type_of_inst(definition: Definition, errors: list[Diagnostic]) -> Definition | None:
    """The type that an inst is declared to be `for`, unless that is a primitive type or a tuple."""
    assert isinstance(definition.item, InstItem)
    reference = definition.item.for_type
    if reference is None or reference.head.name in ("char", "{}"):
        return None
    if builtin_type(reference.head.name).symbol in PRIMITIVE_TYPES:
        return None
    scope = definition.module.scope
    return names.look_up(scope, Namespace.TYPE, reference.head, errors, reference.arity)


def _check_inst_fits_type(definition: Definition) -> None:
    module, span = definition.module, definition.item.span
    errors: list[Diagnostic] = []
    type_, inst = type_of_inst(definition, errors), module.inst_definition(definition).inst
    if type_ and type_.is_equivalence and isinstance(inst, Bound):
        errors.append(Fault.INST_FOR_EQUIVALENCE.at(span, name=type_.symbol.name))
    elif type_ and type_.has_constructors and isinstance(inst, Bound):
        constructors = type_.module.type_definition(type_).constructors
        known = {f"{constructor.name}/{len(constructor.fields)}" for constructor in constructors}
        errors += (
            Fault.INST_FUNCTOR_NOT_IN_TYPE.at(span, functor=functor, name=type_.symbol.name)
            for functor in (f"{f.name}/{len(f.arguments)}" for f in inst.functors)
            if functor not in known
        )
    for error in errors:
        module.report(error)
