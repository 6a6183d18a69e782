"""Readers for clauses and for the declarations of predicates, functions, classes and instances."""

from __future__ import annotations

from dataclasses import field

from mdd.base.records import entity
from mdd.base.source import Span
from mdd.mercury.syntax.item_parts import (
    expected,
    read_definition_head,
    read_distinct_variables,
    read_function_head,
    read_head,
    read_list,
    read_name,
    read_name_and_arity,
    split_off,
)
from mdd.mercury.syntax.items import (
    ClassItem,
    ClauseItem,
    DependencySyntax,
    InstanceItem,
    NamedMethod,
    PredicateItem,
    ProcedureItem,
)
from mdd.mercury.syntax.messages import Malformed
from mdd.mercury.syntax.reader import ReadError
from mdd.mercury.syntax.terms import (
    Compound,
    QualifiedTerm,
    Term,
    VariableTerm,
    arguments_of,
    operands,
)

_KEYWORDS = ("module", "import_module", "use_module", "type", "pred", "func", "mode")


def read_clause(term: Term, span: Span) -> ClauseItem:
    is_dcg = arguments_of(term, "-->", 2) is not None
    whole_head, body = split_off(term, "-->" if is_dcg else ":-")
    call, result = (whole_head, None) if is_dcg else split_off(whole_head, "=")
    _refuse_as_head(call)
    head = read_head(call, "the head of a clause") if result is None else read_function_head(call)
    arity = sum(map(_argument_count, head.arguments)) + 2 * is_dcg
    return ClauseItem(head, result, body, is_dcg, arity, whole_head.span, span)


def _refuse_as_head(term: Term) -> None:
    """These would be clauses of predicates with odd names, which nobody means."""
    match term:
        case Compound(",", (_, _)):
            raise ReadError(Malformed.CONJUNCTION_AS_CLAUSE.at(term.span))
        case VariableTerm() if term.span.indentation:
            raise ReadError(Malformed.GOAL_AS_CLAUSE.at(term.span))
        case Compound("?-", (_,)):
            raise ReadError(Malformed.QUERY.at(term.span))
        case Compound(name, (_,)) if name in _KEYWORDS and term.span.text[len(name)] != "(":
            raise ReadError(Malformed.DECLARATION_WITHOUT_NECK.at(term.name_span, keyword=name))


def _argument_count(argument: Term) -> int:
    match argument:
        case Compound("!", (VariableTerm(),)):
            return 2
        case Compound("!", (Compound("io", ()),)):
            raise ReadError(Malformed.LOWER_CASE_STATE.at(argument.span))
    return 1


@entity
class _Context:
    """The quantifiers, constraints and purity written around a declaration."""

    purity: str = "pure"
    existentials: list[VariableTerm] = field(default_factory=list)
    constraints: list[Term] = field(default_factory=list)
    existential_constraints: list[Term] = field(default_factory=list)
    inst_constraints: list[Term] = field(default_factory=list)

    def strip(self, term: Term) -> Term:
        while True:
            match term:
                case Compound("impure" | "semipure" as purity, (term,)):
                    self.purity = purity
                case Compound("all", (Compound("[|]" | "[]") as variables, term)):
                    read_distinct_variables(read_list(variables, "type variables"))
                case Compound("some", (Compound("[|]" | "[]") as variables, term)):
                    elements = read_list(variables, "type variables")
                    self.existentials += read_distinct_variables(elements)
                case Compound("<=" | "=>" as arrow, (term, constraints)):
                    self._add_constraints(arrow, constraints)
                case _:
                    return term

    def _add_constraints(self, arrow: str, term: Term) -> None:
        if isinstance(term, Compound) and term.name in ("<=", "=>") and len(term.arguments) == 2:
            self._add_constraints(term.name, term.arguments[1])
            term = term.arguments[0]
        for constraint in operands(term, ","):
            if arguments_of(constraint, "=<", 2):
                self.inst_constraints.append(constraint)
            elif arrow == "<=":
                self.constraints.append(constraint)
            else:
                self.existential_constraints.append(constraint)


def read_signature(term: Term, span: Span) -> PredicateItem | ProcedureItem:
    """A `pred`, `func` or `mode` declaration, with whatever is written around it."""
    context = _Context()
    match context.strip(term):
        case Compound("pred" | "func" as keyword, (declaration,)):
            return _read_predicate(keyword, declaration, context, span)
        case Compound("mode", (declaration,)):
            return _read_procedure(declaration, context, span)
    raise expected("a `pred`, `func` or `mode` declaration", term)


def _read_procedure(term: Term, context: _Context, span: Span) -> ProcedureItem:
    while constrained := arguments_of(term, "<=", 2):
        term = constrained[0]
        context.inst_constraints += operands(constrained[1], ",")
    term, determinism = split_off(term, "is")
    term, with_inst = split_off(term, "with_inst")
    if determinism and with_inst:
        raise ReadError(Malformed.DETERMINISM_AND_WITH_INST.at(determinism.span))
    head, modes, is_function = _read_call(term, may_be_function=True)
    keyword = None if with_inst else "func" if is_function else "pred"
    constraints = tuple(context.inst_constraints)
    return ProcedureItem(head, keyword, modes, determinism, with_inst, constraints, span)


def _read_call(term: Term, may_be_function: bool) -> tuple[QualifiedTerm, tuple[Term, ...], bool]:
    """The head, its arguments with any result last, and whether there is a result."""
    call, result = split_off(term, "=") if may_be_function else (term, None)
    if result is None:
        head = read_head(term, "the name of a predicate or function")
        return head, head.arguments, False
    head = read_function_head(call)
    return head, (*head.arguments, result), True


def _read_predicate(keyword: str, term: Term, context: _Context, span: Span) -> PredicateItem:
    term, determinism = split_off(term, "is")
    term, with_inst = split_off(term, "with_inst")
    term, with_type = split_off(term, "with_type")
    if with_type is None:
        term, with_type = split_off(term, ":")
    head, arguments, has_result = _read_call(term, keyword == "func" and with_type is None)
    if keyword == "func" and not (has_result or with_type):
        raise ReadError(Malformed.FUNCTION_WITHOUT_RESULT.at(term.span))
    if with_inst and not with_type:
        raise ReadError(Malformed.WITH_INST_ALONE.at(with_inst.span))
    if determinism and with_inst:
        raise ReadError(Malformed.DETERMINISM_AND_WITH_INST.at(determinism.span))
    types, modes = _read_typed_arguments(arguments, needs_modes=with_inst is not None)
    if determinism and has_result and not modes:
        names = ["in"] * len(head.arguments) + ["out"]
        modes = tuple(Compound(name, (), head.span, head.span) for name in names)
    procedure = None
    if modes or with_inst or (determinism and not arguments):
        constraints = tuple(context.inst_constraints)
        procedure = ProcedureItem(head, keyword, modes, determinism, with_inst, constraints, span)
    elif determinism:
        raise ReadError(Malformed.DETERMINISM_WITHOUT_MODES.at(head.span))
    return PredicateItem(
        head,
        keyword,
        types,
        with_type,
        procedure,
        context.purity,
        tuple(context.existentials),
        tuple(context.constraints),
        tuple(context.existential_constraints),
        span,
    )


def _read_typed_arguments(
    arguments: tuple[Term, ...], needs_modes: bool
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The types and the modes of arguments that are all `Type` or all `Type::Mode`."""
    pairs = [split_off(argument, "::") for argument in arguments]
    modes = tuple(mode for _, mode in pairs if mode)
    if (modes or needs_modes) and len(modes) < len(pairs):
        bare = next(type_ for type_, mode in pairs if mode is None)
        raise ReadError(Malformed.ARGUMENT_WITHOUT_MODE.at(bare.span))
    return tuple(type_ for type_, _ in pairs), modes


def read_class(term: Term, span: Span) -> ClassItem:
    term, body = split_off(term, "where")
    term, context = split_off(term, "<=")
    head = read_definition_head(term, "a type class")
    if not head.arguments:
        raise ReadError(Malformed.CLASS_WITHOUT_PARAMETERS.at(head.span))
    superclasses, dependencies = [], []
    for constraint in operands(context, ",") if context else ():
        if sides := arguments_of(constraint, "->", 2):
            domain, range_ = (read_distinct_variables(operands(side, ",")) for side in sides)
            dependencies.append(DependencySyntax(domain, range_))
        else:
            superclasses.append(constraint)
    methods = None
    if body is not None:
        methods = tuple(read_signature(m, m.span) for m in read_list(body, "method declarations"))
    return ClassItem(head, tuple(superclasses), tuple(dependencies), methods, span)


def read_instance(term: Term, span: Span) -> InstanceItem:
    term, body = split_off(term, "where")
    term, context = split_off(term, "<=")
    head = read_head(term, "the name of a type class")
    methods = None if body is None else tuple(map(_read_method, read_list(body, "methods")))
    return InstanceItem(head, tuple(operands(context, ",")) if context else (), methods, span)


def _read_method(term: Term) -> NamedMethod | ClauseItem:
    match term:
        case Compound("is", (method, implementation)):
            reference = read_name_and_arity(method)
            if reference.keyword is None:
                raise expected("`pred(NAME/ARITY)` or `func(NAME/ARITY)`", method)
            name = read_name(implementation, "the name of a predicate or function")
            return NamedMethod(reference, name, term.span)
        case Compound("pred" | "func", (Compound("is", (_, _)),)):
            raise expected("`pred(NAME/ARITY) is NAME` or `func(NAME/ARITY) is NAME`", term)
    return read_clause(term, term.span)
