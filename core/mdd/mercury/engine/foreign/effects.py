"""What effects a C procedure may have, by what its declarations promise and by what its C names."""

from __future__ import annotations

from enum import Enum, auto

from mdd.base.records import immutable
from mdd.mercury.engine.foreign.building.build import Build
from mdd.mercury.engine.foreign.building.footprints import Footprint, Reach
from mdd.mercury.engine.foreign.building.module_code import NamedMutable
from mdd.mercury.engine.foreign.building.signatures import is_state, signature_of
from mdd.mercury.engine.values.inspection import C_POINTER
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.insts import DI
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import NamedType, Purity, Type, TypeVariable


class Promise(Enum):
    FUNCTION = auto()
    """It is a pure function of plain values: those in which C can find nothing to change."""
    READER = auto()
    """It changes nothing, but what it reads or makes may be changed."""
    ACTION = auto()


@immutable
class Effects:
    promise: Promise
    footprint: Footprint
    takes_foreign: bool
    gives_foreign: bool
    may_call_mercury: bool

    @property
    def only_computes(self) -> bool:
        """Whether it may be run any number of times."""
        return self.promise is Promise.FUNCTION and self.footprint.reach is Reach.ARGUMENTS

    @property
    def only_looks(self) -> bool:
        """Whether it does nothing but read the foreign values that it is given."""
        is_contained = self.footprint.reach is Reach.ARGUMENTS and not self.may_call_mercury
        return self.promise is Promise.READER and is_contained and not self.gives_foreign

    @property
    def is_passive(self) -> bool:
        """Whether two versions of a program can differ in how they call it, and yet agree."""
        return self.promise is not Promise.ACTION and self.footprint.reach is not Reach.WORLD

    @property
    def stays_inside(self) -> bool:
        """Whether a second copy of it can be run with no effect on the first, or on the world."""
        most = Reach.UNKNOWN if self.promise is Promise.FUNCTION else Reach.PROGRAM
        return self.footprint.reach <= most

    @property
    def shares_memory(self) -> bool:
        """Whether it may depend on earlier calls, or later ones on it."""
        return self.footprint.has_state or self.takes_foreign or self.gives_foreign


def effects_of(program: Program, build: Build, head: ProcedureHead) -> Effects:
    predicate, footprint = head.predicate, build.footprint(head)
    types = [program.expand(type_) for type_ in signature_of(head).arguments]
    opaque = [n for n, type_ in enumerate(types) if not _is_plain(program, type_)]
    takes_foreign = any(head.flows[n].is_input for n in opaque)
    gives_foreign = any(head.flows[n].is_output for n in opaque)
    gives_nothing = not (head.determinism.can_fail or any(flow.is_output for flow in head.flows))
    if (
        predicate.purity is Purity.IMPURE
        or any(map(is_state, types))
        or any(predicate.modes[head.mode_number].modes[n] == DI for n in opaque)
        or (takes_foreign and (gives_foreign or gives_nothing))
    ):
        promise = Promise.ACTION
    else:
        is_function = predicate.purity is Purity.PURE and not opaque
        promise = Promise.FUNCTION if is_function else Promise.READER
    mutables = (key.c_name for key in build.entries if isinstance(key, NamedMutable))
    may_call_mercury = not footprint.names.isdisjoint([*build.exports, *mutables]) or (
        bool(build.exports)
        and "will_not_call_mercury" not in predicate.c_procedures[head.mode_number].attributes
        and (footprint.reach is not Reach.ARGUMENTS or promise is Promise.ACTION)
    )
    return Effects(promise, footprint, takes_foreign, gives_foreign, may_call_mercury)


def _is_plain(program: Program, type_: Type, within: tuple[object, ...] = ()) -> bool:
    """C sees into lists and into wrappers of one argument. Other terms are closed to it."""
    if isinstance(type_, TypeVariable):
        return False
    if not isinstance(type_, NamedType) or type_.symbol in within:
        return True
    definition = program.type_definition(type_.symbol)
    if type_.symbol == C_POINTER or definition.c_type or definition.in_c:
        return False
    fields = [field.type for each in definition.constructors for field in each.fields]
    is_wrapper = len(fields) == len(definition.constructors) == 1
    parts = [*type_.arguments, *(f for f in fields if is_wrapper and isinstance(f, NamedType))]
    return all(_is_plain(program, program.expand(p), (*within, type_.symbol)) for p in parts)
