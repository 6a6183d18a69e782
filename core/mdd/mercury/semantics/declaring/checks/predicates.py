"""Checks the declarations of predicates, functions and methods, and that they have code."""

from __future__ import annotations

from dataclasses import replace

from mdd.base.source import Span
from mdd.mercury.semantics.cures import DeclareDeterminism
from mdd.mercury.semantics.declarations import CodeOrigin, ModeDeclaration, Predicate, Signature
from mdd.mercury.semantics.declaring.checks.constraints import determined_variables
from mdd.mercury.semantics.declaring.checks.definitions import type_of_inst
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.directives import can_run_alone
from mdd.mercury.semantics.declaring.messages import describe, mode_without_types
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.type_terms import outermost
from mdd.mercury.semantics.insts import IO_MODES, Determinism, Inst, NamedInst, function_modes
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.spelling import spell_type
from mdd.mercury.semantics.types import IO_STATE, Kind, Symbol, Type, distinct_variables

_TIGHTEST_FIRST = (
    *(Determinism.DET, Determinism.SEMIDET, Determinism.MULTI, Determinism.NONDET),
    *(Determinism.CC_MULTI, Determinism.CC_NONDET),
)
_AT_MOST_ONE_RESULT = (
    *(Determinism.DET, Determinism.SEMIDET),
    *(Determinism.ERRONEOUS, Determinism.FAILURE),
)


def check_predicates(module: Module) -> None:
    for predicate in module.predicates:
        check_predicate(predicate, module)


def check_predicate(predicate: Predicate, module: Module) -> None:
    if predicate.origin is CodeOrigin.INSTANCE_METHOD:
        return
    if not predicate.has_lost_clauses:
        _check_is_complete(predicate, module)
    if predicate.signature:
        _check_signature(predicate, predicate.signature, module)
        for mode in predicate.modes:
            _check_mode(predicate, predicate.signature, mode, module)


def _check_is_complete(predicate: Predicate, module: Module) -> None:
    what, namesakes = describe(predicate), module.predicates_named(predicate.symbol.name)
    if predicate.signature is None and (predicate.is_exported or not predicate.clauses):
        module.report(mode_without_types(predicate, namesakes))
        return
    if predicate.origin is CodeOrigin.CLAUSES and not predicate.clauses and not module.file.errors:
        module.report(Fault.NO_CLAUSES.at(predicate.span, what=what))
    if role := _role_that_forbids_inference(predicate):
        if not predicate.modes:
            fault = Fault.MISSING_MODE if predicate.symbol.arity else Fault.MISSING_DETERMINISM
            module.report(fault.at(predicate.span, what=what, role=role))
        for mode in predicate.modes:
            if mode.determinism is None:
                error = Fault.MISSING_DETERMINISM.at(mode.span, what=what, role=role)
                cure = DeclareDeterminism(mode.span, _TIGHTEST_FIRST)
                module.report(replace(error, cures=(cure,)))
    is_main = predicate.kind is Kind.PREDICATE and predicate.symbol == Symbol(
        module.name, "main", 2
    )
    if is_main and predicate.is_exported and not can_run_alone(predicate):
        module.report(Fault.BAD_MAIN.at(predicate.span))


def _role_that_forbids_inference(predicate: Predicate) -> str | None:
    if predicate.origin is CodeOrigin.METHOD:
        return "a method"
    if predicate.origin in (CodeOrigin.FOREIGN, CodeOrigin.EXTERNAL):
        return "not written in Mercury"
    return "exported" if predicate.is_exported else None


def _check_signature(predicate: Predicate, signature: Signature, module: Module) -> None:
    span = predicate.span
    constraints = (*signature.constraints, *signature.existential_constraints)
    if not constraints:
        return
    determined = determined_variables(signature.arguments, constraints, module)
    universal = distinct_variables(t for c in signature.constraints for t in c.arguments)
    existential = distinct_variables(
        t for c in signature.existential_constraints for t in c.arguments
    )
    for variable in (*universal, *existential):
        if variable not in determined:
            module.report_unresolved([Fault.UNDETERMINED_VARIABLE.at(span, variable=variable.name)])
        elif variable in universal and variable in signature.existentials:
            module.report(Fault.EXISTENTIAL_CONSTRAINED_BY_CALLER.at(span, variable=variable.name))
        elif variable in existential and variable not in signature.existentials:
            module.report(Fault.UNIVERSAL_CONSTRAINED_BY_CALLEE.at(span, variable=variable.name))


def _check_mode(
    predicate: Predicate, signature: Signature, mode: ModeDeclaration, module: Module
) -> None:
    arguments = list(zip(signature.arguments, mode.modes, strict=True))
    for type_, argument_mode in arguments:
        for inst in (argument_mode.initial, argument_mode.final):
            _check_inst_suits_type(inst, module.scope.expand(type_), mode.span, module)
    determinism = mode.determinism
    if determinism is None:
        return
    fields = {"what": describe(predicate), "determinism": determinism.value}
    is_forward = mode.modes == function_modes(predicate.symbol.arity)
    if predicate.kind is Kind.FUNCTION and is_forward and determinism not in _AT_MOST_ONE_RESULT:
        module.report(Fault.FUNCTION_WITH_MANY_RESULTS.at(mode.span, **fields))
    does_io = all((IO_STATE, io_mode) in arguments for io_mode in IO_MODES)
    if does_io and (determinism.can_fail or determinism.can_redo):
        module.report(Fault.IO_DETERMINISM.at(mode.span, **fields))


def _check_inst_suits_type(inst: Inst, type_: Type, span: Span, module: Module) -> None:
    if not isinstance(inst, NamedInst) or (found := outermost(type_)) is None:
        return
    wanted = type_of_inst(module.loader.definition(Namespace.INST, inst.symbol), [])
    actual = module.loader.type_named(found)
    if wanted is None or wanted is actual or wanted.is_equivalence:
        return
    if actual and (actual.is_equivalence or actual.module.type_definition(actual).supertype):
        return
    names = {"name": inst.symbol.name, "wanted": wanted.symbol.name, "found": spell_type(type_)}
    module.report(Fault.INST_FOR_OTHER_TYPE.at(span, **names))
