"""States of instantiation: insts with their names expanded, as graphs that may have cycles.

States are compared by identity, and are not changed once the graph that holds them is built.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from enum import Enum

from mdd.base.records import entity, immutable
from mdd.mercury.semantics import insts
from mdd.mercury.semantics.declarations import InstDefinition
from mdd.mercury.semantics.insts import Determinism, Uniqueness
from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.types import Kind, Symbol

DEEPEST_EXPANSION = 60
"""Where an inst that grows with each expansion is cut off."""

DEEPEST_TERM = 100
"""How deep the shape of a ground term is followed, so that long literals cost no stack."""


class Unbound(Enum):
    FREE = "free"
    NOT_REACHED = "not_reached"


FREE = Unbound.FREE
NOT_REACHED = Unbound.NOT_REACHED


@entity
class Ground:
    uniqueness: Uniqueness


GROUND_BY_UNIQUENESS = {uniqueness: Ground(uniqueness) for uniqueness in Uniqueness}
GROUND = GROUND_BY_UNIQUENESS[Uniqueness.SHARED]


@immutable
class Transition:
    initial: State
    final: State


@entity
class Closure:
    """If the modes had inst variables, `generic` has them still, and `modes` has their limits."""

    kind: Kind
    modes: tuple[Transition, ...]
    determinism: Determinism
    generic: tuple[Transition, ...] = ()


@immutable
class Contents:
    """What lies anywhere within a state. An odd function is one whose modes are not the default
    ones, and so must not be forgotten."""

    holes: bool = False
    closures: bool = False
    odd_functions: bool = False


PLAIN = Contents()
_ONLY_A_HOLE = Contents(holes=True)


@entity
class Bound:
    functors: dict[FunctorKey, tuple[State, ...]]
    uniqueness: Uniqueness = Uniqueness.SHARED
    known_contents: Contents | None = None
    depth: int = 0


@entity
class Parameter:
    """An inst variable in the mode of a callee."""

    name: str
    limit: State


State = Unbound | Ground | Closure | Bound | Parameter


def default_function(arity: int) -> Closure:
    """The state of a function of which nothing is known. `arity` counts the result."""
    modes = (*[Transition(GROUND, GROUND)] * (arity - 1), Transition(FREE, GROUND))
    return Closure(Kind.FUNCTION, modes, Determinism.DET)


def _is_odd_function(closure: Closure) -> bool:
    if closure.kind is not Kind.FUNCTION:
        return False
    *arguments, result = closure.modes
    return (
        closure.determinism is not Determinism.DET
        or result.initial is not FREE
        or not all(m.initial is GROUND or isinstance(m.initial, Parameter) for m in arguments)
    )


def _combined(parts: Iterable[Contents]) -> Contents:
    notable = [part for part in parts if part is not PLAIN]
    if not notable:
        return PLAIN
    return Contents(
        any(part.holes for part in notable),
        any(part.closures for part in notable),
        any(part.odd_functions for part in notable),
    )


def contents(state: State) -> Contents:
    if isinstance(state, Bound):
        if state.known_contents is None:
            state.known_contents = _combined(map(contents, _leaves(state)))
        return state.known_contents
    if isinstance(state, Closure):
        return Contents(closures=True, odd_functions=_is_odd_function(state))
    if isinstance(state, Parameter):
        return contents(state.limit)
    return _ONLY_A_HOLE if state is FREE else PLAIN


def _leaves(root: Bound) -> list[State]:
    """The states under `root` whose contents are known without looking further."""
    seen: set[State] = {root}
    waiting = [root]
    leaves: list[State] = []
    while waiting:
        for arguments in waiting.pop().functors.values():
            for argument in arguments:
                if argument in seen:
                    continue
                seen.add(argument)
                if isinstance(argument, Bound) and argument.known_contents is None:
                    waiting.append(argument)
                else:
                    leaves.append(argument)
    return leaves


def is_ground(state: State) -> bool:
    return state is GROUND or not contents(state).holes


def uniqueness_of(state: State) -> Uniqueness:
    if isinstance(state, Ground | Bound):
        return state.uniqueness
    return uniqueness_of(state.limit) if isinstance(state, Parameter) else Uniqueness.SHARED


def is_clobbered(state: State) -> bool:
    uniqueness = uniqueness_of(state)
    return uniqueness is Uniqueness.CLOBBERED or uniqueness is Uniqueness.MOSTLY_CLOBBERED


def with_uniqueness(state: State, uniqueness: Uniqueness) -> State:
    if isinstance(state, Ground):
        return GROUND_BY_UNIQUENESS[uniqueness]
    if isinstance(state, Bound) and state.uniqueness is not uniqueness:
        return Bound(state.functors, uniqueness, state.known_contents, state.depth)
    return state


def term_state(key: FunctorKey, arguments: tuple[State, ...], uniqueness: Uniqueness) -> Bound:
    """The state of a term whose functor is known."""
    if not arguments:
        return Bound({key: ()}, uniqueness, PLAIN)
    inside = _combined(map(contents, arguments))
    depth = 1 + max(argument.depth if isinstance(argument, Bound) else 0 for argument in arguments)
    if depth > DEEPEST_TERM and inside is PLAIN:
        return Bound({key: (GROUND,) * len(arguments)}, uniqueness, PLAIN)
    return Bound({key: arguments}, uniqueness, inside, depth)


def argument_states(state: State, key: FunctorKey) -> tuple[State, ...] | None:
    """The states of the arguments if a bound term has this functor; None if it cannot."""
    if isinstance(state, Bound):
        return state.functors.get(key)
    return (state if isinstance(state, Ground) else GROUND,) * key[1]


_Use = tuple[Symbol, tuple[State, ...]]


class InstExpander:
    """Turns insts into states. Each use of a named inst is expanded once."""

    def __init__(self, definition_of: Callable[[Symbol], InstDefinition]) -> None:
        self._definition_of = definition_of
        self._expanded: dict[_Use, State] = {}
        self._depth = 0

    def state(self, inst: insts.Inst, bindings: Mapping[str, State]) -> State:
        """An inst variable that `bindings` lacks stands for its limit."""
        return self._expand(inst, bindings, ())

    def transitions(
        self, modes: Iterable[insts.Mode], bindings: Mapping[str, State]
    ) -> tuple[Transition, ...]:
        return tuple(
            Transition(self.state(mode.initial, bindings), self.state(mode.final, bindings))
            for mode in modes
        )

    def parameters(self, modes: Iterable[insts.Mode]) -> dict[str, Parameter]:
        """The inst variables that the modes mention."""
        found: dict[str, Parameter] = {}
        waiting = [inst for mode in modes for inst in (mode.initial, mode.final)]
        while waiting:
            match waiting.pop():
                case insts.InstVariable(name, limit):
                    if name not in found or limit != insts.Ground():
                        found[name] = Parameter(name, self.state(limit, {}))
                case insts.NamedInst(_, arguments):
                    waiting.extend(arguments)
                case insts.Bound(functors):
                    waiting.extend(inst for functor in functors for inst in functor.arguments)
                case insts.HigherOrderInst(_, inner):
                    waiting.extend(inst for mode in inner for inst in (mode.initial, mode.final))
        return found

    def _expand(
        self, inst: insts.Inst, bindings: Mapping[str, State], uses: tuple[_Use, ...]
    ) -> State:
        """`uses` are the names that `inst` defines, by which its own parts may refer to it."""
        match inst:
            case insts.Ground():
                return GROUND_BY_UNIQUENESS[inst.uniqueness]
            case insts.Free():
                return FREE
            case insts.NotReached():
                return NOT_REACHED
            case insts.InstVariable():
                return bindings.get(inst.name) or self.state(inst.limit, bindings)
            case insts.NamedInst():
                arguments = tuple(self.state(argument, bindings) for argument in inst.arguments)
                return self._expand_name((inst.symbol, arguments), uses)
            case insts.HigherOrderInst():
                closure = Closure(inst.kind, (), inst.determinism)
                self._expanded.update(dict.fromkeys(uses, closure))
                closure.modes = self.transitions(inst.modes, bindings)
                return closure
            case insts.Bound():
                bound = Bound({}, inst.uniqueness)
                self._expanded.update(dict.fromkeys(uses, bound))
                for functor in inst.functors:
                    states = tuple(self.state(argument, bindings) for argument in functor.arguments)
                    bound.functors[functor.name, len(states)] = states
                return bound

    def _expand_name(self, use: _Use, uses: tuple[_Use, ...]) -> State:
        if use not in self._expanded:
            if self._depth > DEEPEST_EXPANSION:
                return GROUND
            symbol, arguments = use
            definition = self._definition_of(symbol)
            bindings = dict(zip(definition.parameters, arguments, strict=True))
            self._depth += 1
            self._expanded[use] = self._expand(definition.inst, bindings, (*uses, use))
            self._depth -= 1
        return self._expanded[use]
