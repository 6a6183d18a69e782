"""Terms to insts, modes and determinisms. The builtin insts and modes are defined here."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, excerpt
from mdd.mercury.semantics.declaring import names
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.insts import (
    DI,
    IN,
    OUT,
    UO,
    Bound,
    BoundFunctor,
    Determinism,
    Free,
    Ground,
    HigherOrderInst,
    Inst,
    InstVariable,
    Mode,
    NamedInst,
    NotReached,
    Uniqueness,
    substitute_mode,
)
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    IntegerTerm,
    QualifiedTerm,
    StringTerm,
    Term,
    VariableTerm,
    atom_name,
    operands,
    qualified,
)

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.scope import ModuleScope

_UNIQUE, _MOSTLY_UNIQUE = Ground(Uniqueness.UNIQUE), Ground(Uniqueness.MOSTLY_UNIQUE)
_DEAD, _MOSTLY_DEAD = Ground(Uniqueness.CLOBBERED), Ground(Uniqueness.MOSTLY_CLOBBERED)
_PARAMETER = InstVariable("I")

_BUILTIN_INSTS: dict[str, Inst] = {
    "free": Free(),
    "not_reached": NotReached(),
    **dict.fromkeys(("ground", "any"), Ground()),
    **dict.fromkeys(("unique", "unique_any"), _UNIQUE),
    **dict.fromkeys(("mostly_unique", "mostly_unique_any"), _MOSTLY_UNIQUE),
    **dict.fromkeys(("clobbered", "clobbered_any", "dead"), _DEAD),
    **dict.fromkeys(("mostly_clobbered", "mostly_clobbered_any", "mostly_dead"), _MOSTLY_DEAD),
}
_BOUND_INSTS = {
    "bound": Uniqueness.SHARED,
    "bound_unique": Uniqueness.UNIQUE,
    "unique": Uniqueness.UNIQUE,
    "mostly_unique": Uniqueness.MOSTLY_UNIQUE,
    "clobbered": Uniqueness.CLOBBERED,
    "mostly_clobbered": Uniqueness.MOSTLY_CLOBBERED,
}
_BUILTIN_MODES = {
    **dict.fromkeys((("in", 0), ("input", 0), ("ia", 0)), IN),
    **dict.fromkeys((("out", 0), ("output", 0), ("oa", 0)), OUT),
    ("unused", 0): Mode(Free(), Free()),
    ("di", 0): DI,
    ("ui", 0): Mode(_UNIQUE, _UNIQUE),
    ("uo", 0): UO,
    ("mdi", 0): Mode(_MOSTLY_UNIQUE, _MOSTLY_DEAD),
    ("mui", 0): Mode(_MOSTLY_UNIQUE, _MOSTLY_UNIQUE),
    ("muo", 0): Mode(Free(), _MOSTLY_UNIQUE),
    ("in", 1): Mode(_PARAMETER, _PARAMETER),
    ("out", 1): Mode(Free(), _PARAMETER),
    ("di", 1): Mode(_PARAMETER, _DEAD),
    ("mdi", 1): Mode(_PARAMETER, _MOSTLY_DEAD),
}
BUILTIN_NAMES = {
    Namespace.INST: sorted({*_BUILTIN_INSTS, *_BOUND_INSTS}),
    Namespace.MODE: sorted({name for name, _ in _BUILTIN_MODES}),
}


class InstResolver:
    """An inst that cannot be resolved adds an error and stands as `ground`; a mode, as `in`."""

    def __init__(self, scope: ModuleScope, errors: list[Diagnostic]) -> None:
        self._scope = scope
        self._errors = errors
        self._limits: dict[str, Inst] = {}

    def constrain(self, terms: Iterable[Term]) -> None:
        """Apply each `I =< Limit` within these terms to every use of `I` that is resolved later."""
        for term in terms:
            match term:
                case Compound("=<", (VariableTerm(name), limit_term)):
                    limit = self.inst(limit_term)
                    if self._limits.setdefault(name, limit) != limit:
                        self._errors.append(Fault.INCONSISTENT_LIMITS.at(term.span, name=name))
                case Compound(arguments=arguments):
                    self.constrain(arguments)

    def determinism(self, term: Term) -> Determinism:
        name = atom_name(term)
        try:
            return Determinism("multi" if name == "multidet" else name)
        except ValueError:
            self._errors.append(Fault.NOT_A_DETERMINISM.at(term.span, found=excerpt(term.span)))
            return Determinism.DET

    def modes(self, terms: Iterable[Term]) -> tuple[Mode, ...]:
        return tuple([self.mode(term) for term in terms])

    def mode(self, term: Term) -> Mode:
        match term:
            case Compound(">>" | "->", (initial, final)):
                return Mode(self.inst(initial), self.inst(final))
            case Compound("is", (_, _)):
                inst = self.inst(term)
                return Mode(inst, inst)
            case Compound() if use := qualified(term):
                return self._named_mode(use)
        self._errors.append(Fault.NOT_A_MODE.at(term.span, found=excerpt(term.span)))
        return IN

    def _named_mode(self, use: QualifiedTerm) -> Mode:
        arguments = self._insts(use.arguments)
        builtin = _BUILTIN_MODES.get((use.name, len(arguments)))
        if builtin and self._means_builtin(Namespace.MODE, use):
            return substitute_mode(builtin, {"I": arguments[0]}) if arguments else builtin
        definition = names.look_up(self._scope, Namespace.MODE, use, self._errors)
        if definition is None:
            return IN
        if definition.module.is_resolving(definition):
            self._errors.append(Fault.CIRCULAR_MODE.at(definition.item.span, name=use.name))
            return IN
        parameters, mode = definition.module.mode_definition(definition)
        return substitute_mode(mode, dict(zip(parameters, arguments, strict=True)))

    def _means_builtin(self, namespace: Namespace, use: QualifiedTerm) -> bool:
        if use.qualifier:
            return use.qualifier == ("builtin",)
        own = self._scope.owner.definitions(namespace, use.name)
        return all(definition.symbol.arity != len(use.arguments) for definition in own)

    def _insts(self, terms: Iterable[Term]) -> tuple[Inst, ...]:
        return tuple([self.inst(term) for term in terms])

    def inst(self, term: Term) -> Inst:
        match term:
            case VariableTerm(name):
                return InstVariable(name, self._limits.get(name, Ground()))
            case Compound("=<", (VariableTerm(name), limit)):
                return InstVariable(name, self.inst(limit))
            case Compound("is", (call, determinism)):
                if higher_order := self._higher_order_inst(call, determinism):
                    return higher_order
            case Compound(name, (alternatives,)) if name in _BOUND_INSTS:
                return Bound(self._functors(alternatives), _BOUND_INSTS[name])
            case Compound("pred" | "any_pred") | Compound("=", (Compound("func" | "any_func"), _)):
                self._errors.append(Fault.INST_WITHOUT_DETERMINISM.at(term.span))
                return Ground()
            case Compound() if use := qualified(term):
                return self._named_inst(use)
        self._errors.append(Fault.NOT_AN_INST.at(term.span, found=excerpt(term.span)))
        return Ground()

    def _higher_order_inst(self, call: Term, determinism: Term) -> HigherOrderInst | None:
        match call:
            case Compound("pred" | "any_pred", arguments):
                kind = Kind.PREDICATE
            case Compound("=", (Compound("func" | "any_func", inputs), result)):
                kind, arguments = Kind.FUNCTION, (*inputs, result)
            case _:
                return None
        return HigherOrderInst(kind, self.modes(arguments), self.determinism(determinism))

    def _functors(self, alternatives: Term) -> tuple[BoundFunctor, ...]:
        functors = []
        for term in operands(alternatives, ";"):
            if isinstance(term, IntegerTerm | FloatTerm | StringTerm):
                functors.append(BoundFunctor(term.value))
            elif use := qualified(term):
                functors.append(BoundFunctor(use.name, self._insts(use.arguments)))
            else:
                self._errors.append(Fault.NOT_A_FUNCTOR.at(term.span, found=excerpt(term.span)))
        return tuple(functors)

    def _named_inst(self, use: QualifiedTerm) -> Inst:
        builtin = None if use.arguments else _BUILTIN_INSTS.get(use.name)
        if builtin and self._means_builtin(Namespace.INST, use):
            return builtin
        arguments = self._insts(use.arguments)
        definition = names.look_up(self._scope, Namespace.INST, use, self._errors)
        return NamedInst(definition.symbol, arguments) if definition else Ground()
