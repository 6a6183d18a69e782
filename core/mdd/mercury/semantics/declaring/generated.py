"""Clauses that the front end writes: for mutables, fields, tables and named methods.

Every term in such a clause has the span of the declaration that asked for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, SourceError, Span
from mdd.mercury.semantics.declarations import (
    Clause,
    ClauseForm,
    CodeOrigin,
    Constructor,
    ModeDeclaration,
    Predicate,
    Signature,
)
from mdd.mercury.semantics.declaring import messages
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.type_terms import outermost
from mdd.mercury.semantics.insts import IO_MODES, OUT, Determinism, Free, Mode
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import IO_STATE, Kind, NamedType, Purity, Symbol, Type
from mdd.mercury.syntax.item_reader import read_items
from mdd.mercury.syntax.items import UPDATE_SUFFIX, ClauseItem, MutableItem, NamedMethod, PragmaItem
from mdd.mercury.syntax.terms import Compound, StringTerm, Term, VariableTerm, qualified

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module


def clause_of(item: ClauseItem) -> Clause:
    form = ClauseForm.DCG if item.is_dcg else ClauseForm.RULE
    return Clause(item.head.arguments, item.result, item.body, form, item.head_span, item.span)


class _Writer:
    def __init__(self, span: Span) -> None:
        self._span = span

    def variable(self, name: str) -> Term:
        return VariableTerm(name, self._span)

    def variables(self, prefix: str, count: int) -> list[Term]:
        return [self.variable(f"{prefix}{number + 1}") for number in range(count)]

    def term(self, name: str, *arguments: Term) -> Term:
        return Compound(name, arguments, self._span, self._span)

    def qualified(self, module: str, name: str, *arguments: Term) -> Term:
        first, *others = [
            *map(self.term, filter(None, module.split("."))),
            self.term(name, *arguments),
        ]
        for other in others:
            first = self.term(".", first, other)
        return first

    def marked(self, purity: Purity, goal: Term) -> Term:
        return goal if purity is Purity.PURE else self.term(purity.name.lower(), goal)

    def clause(self, arguments: list[Term], body: Term, result: Term | None = None) -> Clause:
        return Clause(tuple(arguments), result, body, ClauseForm.RULE, self._span, self._span)


def forwarding_clause(item: NamedMethod, purity: Purity) -> Clause:
    """`m(X, Y) :- p(X, Y)`, for `pred(m/2) is p`."""
    write, target = _Writer(item.span), item.implementation
    arguments = write.variables("Arg", item.method.arity)
    call = write.qualified(".".join(target.qualifier), target.name, *arguments)
    if Kind(item.method.keyword) is Kind.PREDICATE:
        return write.clause(arguments, write.marked(purity, call))
    result = write.variable("Result")
    return write.clause(arguments, write.marked(purity, write.term("=", result, call)), result)


class _Mutable:
    """Writes the predicates of one mutable, whose value `private_builtin` keeps."""

    def __init__(self, item: MutableItem, module: Module) -> None:
        self._item = item
        self._module = module
        self._write = _Writer(item.span)
        self._value = self._write.variable(f"Value_{item.name}")

    def accessors(self) -> list[Predicate]:
        errors: list[Diagnostic] = []
        type_ = self._module.scope.resolve_type(self._item.type, errors)
        inst = self._module.scope.resolve_inst(self._item.inst, errors)
        self._module.report_unresolved(errors)
        getter = self._accessor("get", Purity.SEMIPURE, type_, Mode(Free(), inst))
        if "constant" in self._item.attributes:
            getter.purity = getter.promised_purity = Purity.PURE
            return [getter]
        accessors = [getter, self._accessor("set", Purity.IMPURE, type_, Mode(inst, inst))]
        if "attach_to_io_state" in self._item.attributes:
            accessors += [self._with_io_state(accessor) for accessor in accessors]
        return accessors

    def initialiser(self) -> Predicate:
        write, item = self._write, self._item
        typed = write.term("=", self._value, write.term(":", item.initial_value, item.type))
        if self._calls_impure_function():
            typed = write.marked(Purity.IMPURE, write.term("=", self._value, item.initial_value))
        clause = write.clause([], write.term(",", typed, self._access("set", Purity.IMPURE)))
        return self._predicate(f"initialise_mutable_{item.name}", Purity.IMPURE, (), (), clause)

    def _calls_impure_function(self) -> bool:
        call = qualified(self._item.initial_value)
        callees = self._module.scope.predicates(call.qualifier, call.name) if call else []
        return any(p.kind is Kind.FUNCTION and p.purity is not Purity.PURE for p in callees)

    def _access(self, verb: str, purity: Purity) -> Term:
        key = StringTerm(f"{self._module.name}.{self._item.name}", self._item.span)
        call = self._write.qualified("private_builtin", f"{verb}_mutable", key, self._value)
        return self._write.marked(purity, call)

    def _accessor(self, verb: str, purity: Purity, type_: Type, mode: Mode) -> Predicate:
        clause = self._write.clause([self._value], self._access(verb, purity))
        return self._predicate(f"{verb}_{self._item.name}", purity, (type_,), (mode,), clause)

    def _with_io_state(self, accessor: Predicate) -> Predicate:
        assert accessor.signature is not None
        state, body = self._write.variable("IO"), accessor.clauses[0].body
        assert body is not None
        predicate = self._predicate(
            accessor.symbol.name,
            Purity.PURE,
            (*accessor.signature.arguments, IO_STATE, IO_STATE),
            (*accessor.modes[0].modes, *IO_MODES),
            self._write.clause([self._value, state, state], body),
        )
        predicate.promised_purity = Purity.PURE
        return predicate

    def _predicate(
        self,
        name: str,
        purity: Purity,
        types: tuple[Type, ...],
        modes: tuple[Mode, ...],
        clause: Clause,
    ) -> Predicate:
        return Predicate(
            Symbol(self._module.name, name, len(types)),
            Kind.PREDICATE,
            self._item.span,
            Signature(types),
            purity,
            [ModeDeclaration(modes, Determinism.DET, self._item.span)],
            [clause],
            CodeOrigin.GENERATED,
            self._module.in_library,
        )


def mutable_accessors(item: MutableItem, module: Module) -> list[Predicate]:
    return _Mutable(item, module).accessors()


def mutable_initialiser(item: MutableItem, module: Module) -> Predicate:
    return _Mutable(item, module).initialiser()


def table_reset(pragma: PragmaItem, name: str, module: Module) -> Predicate:
    """The predicate that empties the tables of the predicate that a pragma names. It is one of the
    user's own, and so has events, as in mdb."""
    assert pragma.target is not None
    span, write = pragma.span, _Writer(pragma.span)
    tabled = Symbol(module.name, pragma.target.head.name, pragma.target.arity)
    reset = write.qualified("private_builtin", "reset_tables", StringTerm(str(tabled), span))
    state = write.variable("IO")
    return Predicate(
        Symbol(module.name, name, 2),
        Kind.PREDICATE,
        span,
        Signature((IO_STATE, IO_STATE)),
        modes=[ModeDeclaration(IO_MODES, Determinism.DET, span)],
        clauses=[write.clause([state, state], write.marked(Purity.IMPURE, reset))],
        in_library=module.in_library,
        promised_purity=Purity.PURE,
    )


def table_statistics(pragma: PragmaItem, name: str, module: Module) -> Predicate:
    """The predicate that reports on the tables of the predicate that a pragma names."""
    assert pragma.target is not None
    span, write = pragma.span, _Writer(pragma.span)
    tabled = Symbol(module.name, pragma.target.head.name, pragma.target.arity)
    arguments = write.variables("Arg", 3)
    report = write.qualified(
        "table_statistics", "statistics_of", StringTerm(str(tabled), span), *arguments
    )
    statistics = NamedType(Symbol("table_statistics", "proc_table_statistics", 0), ())
    return Predicate(
        Symbol(module.name, name, 3),
        Kind.PREDICATE,
        span,
        Signature((statistics, IO_STATE, IO_STATE)),
        modes=[ModeDeclaration((OUT, *IO_MODES), Determinism.DET, span)],
        clauses=[write.clause(arguments, report)],
        origin=CodeOrigin.GENERATED,
    )


def field_access_clauses(function: Predicate, module: Module) -> list[Clause]:
    """The clauses of `f/1` or `'f :='/2`, if `f` is a field of the function's first argument."""
    name = function.symbol.name.removesuffix(UPDATE_SUFFIX)
    is_update = name != function.symbol.name
    if function.kind is not Kind.FUNCTION or function.symbol.arity != 1 + is_update:
        return []
    if function.signature is None:
        return []
    record = outermost(module.scope.expand(function.signature.arguments[0]))
    return [
        _field_clause(constructor, index, is_update, function.span)
        for constructor in module.constructors_about(Namespace.FIELD, name)
        for index, field in enumerate(constructor.fields)
        if field.name == name and constructor.type == record
    ]


def _field_clause(constructor: Constructor, index: int, is_update: bool, span: Span) -> Clause:
    write, module = _Writer(span), constructor.type.module
    record, fields = write.variable("Record"), write.variables("_Field", len(constructor.fields))
    selection = write.term("=", record, write.qualified(module, constructor.name, *fields))
    if not is_update:
        return write.clause([record], selection, fields[index])
    fields[index] = write.variable("Value")
    name = f"new {constructor.name}" if constructor.existentials else constructor.name
    return write.clause([record, fields[index]], selection, write.qualified(module, name, *fields))


def fact_table(pragma: PragmaItem, predicate: Predicate, module: Module) -> list[Clause]:
    """The facts in the file that a `pragma fact_table` names."""
    file_name = pragma.arguments[-1]
    try:
        if not isinstance(file_name, StringTerm):
            raise SourceError("its name must be a string")
        source = module.loader.finder.read_beside(module.source, file_name.value)
    except SourceError as error:
        module.report_unresolved([Fault.UNREADABLE_FACT_TABLE.at(file_name.span, cause=error)])
        predicate.has_lost_clauses = True
        return []
    reading = read_items(source)
    wanted = predicate.symbol.name, predicate.symbol.arity, predicate.kind.value
    clauses, errors = [], reading.errors
    for item in reading.items:
        if isinstance(item, ClauseItem) and (item.head.name, item.arity, item.keyword) == wanted:
            clauses.append(clause_of(item))
        else:
            errors.append(Fault.NOT_A_FACT.at(item.span, what=messages.describe(predicate)))
    module.report_unresolved(errors)
    return clauses
