"""Insts, modes and determinisms, with every name resolved."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from mdd.base.records import immutable
from mdd.mercury.semantics.types import Kind, Symbol


class Determinism(Enum):
    DET = "det"
    SEMIDET = "semidet"
    MULTI = "multi"
    NONDET = "nondet"
    CC_MULTI = "cc_multi"
    CC_NONDET = "cc_nondet"
    ERRONEOUS = "erroneous"
    FAILURE = "failure"

    @property
    def can_fail(self) -> bool:
        return self.value in ("semidet", "nondet", "cc_nondet", "failure")

    @property
    def can_succeed(self) -> bool:
        return self.value not in ("erroneous", "failure")

    @property
    def can_redo(self) -> bool:
        """Whether backtracking may ask for another solution."""
        return self.value in ("multi", "nondet")


class Uniqueness(Enum):
    SHARED = "shared"
    MOSTLY_UNIQUE = "mostly_unique"
    UNIQUE = "unique"
    MOSTLY_CLOBBERED = "mostly_clobbered"
    CLOBBERED = "clobbered"


@immutable
class Free:
    pass


@immutable
class NotReached:
    pass


@immutable
class Ground:
    """`ground`, `unique`, `clobbered` and the like. `any` is taken as `ground`."""

    uniqueness: Uniqueness = Uniqueness.SHARED


@immutable
class HigherOrderInst:
    """The result of a function is its last mode."""

    kind: Kind
    modes: tuple[Mode, ...]
    determinism: Determinism


@immutable
class BoundFunctor:
    """One alternative of a `bound` inst.

    `name` is a constructor's unqualified name (`{}` for a tuple), a character, or the value of a
    literal.
    """

    name: str | int | float
    arguments: tuple[Inst, ...] = ()


@immutable
class Bound:
    functors: tuple[BoundFunctor, ...]
    uniqueness: Uniqueness = Uniqueness.SHARED


@immutable
class InstVariable:
    """A parameter of an inst definition, or `I =< Limit` in a mode declaration."""

    name: str
    limit: Inst = Ground()


@immutable
class NamedInst:
    """A use of a defined inst. It is expanded on demand, since it may be recursive."""

    symbol: Symbol
    arguments: tuple[Inst, ...] = ()


Inst = Free | NotReached | Ground | HigherOrderInst | Bound | InstVariable | NamedInst


@immutable
class Mode:
    """Named modes such as `in` and `di` are always expanded to this."""

    initial: Inst
    final: Inst


IN = Mode(Ground(), Ground())
OUT = Mode(Free(), Ground())
DI = Mode(Ground(Uniqueness.UNIQUE), Ground(Uniqueness.CLOBBERED))
UO = Mode(Free(), Ground(Uniqueness.UNIQUE))
IO_MODES = (DI, UO)
OUT_AS_FOUND = Mode(Free(), InstVariable("found"))
"""For the first parameter of a generated lambda: its final inst is what the body makes it."""


def function_modes(arity: int) -> tuple[Mode, ...]:
    """Those of a function that declares none."""
    return (IN,) * arity + (OUT,)


def substitute_inst(inst: Inst, bindings: Mapping[str, Inst]) -> Inst:
    """Replace the inst variables that `bindings` names."""
    match inst:
        case InstVariable(name):
            return bindings.get(name, inst)
        case NamedInst(symbol, arguments) if arguments:
            return NamedInst(symbol, tuple(substitute_inst(a, bindings) for a in arguments))
        case HigherOrderInst(modes=modes):
            return replace(inst, modes=tuple(substitute_mode(mode, bindings) for mode in modes))
        case Bound(functors, uniqueness):
            return Bound(tuple(_substitute_functor(f, bindings) for f in functors), uniqueness)
    return inst


def substitute_mode(mode: Mode, bindings: Mapping[str, Inst]) -> Mode:
    return Mode(substitute_inst(mode.initial, bindings), substitute_inst(mode.final, bindings))


def _substitute_functor(functor: BoundFunctor, bindings: Mapping[str, Inst]) -> BoundFunctor:
    return BoundFunctor(
        functor.name, tuple(substitute_inst(a, bindings) for a in functor.arguments)
    )
