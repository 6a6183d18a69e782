"""A call of a procedure, shown as if it were a term."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from enum import Enum
from functools import cached_property

from mdd.base.records import immutable
from mdd.terms.term import Kind, Term


@immutable
class Callee:
    """A procedure in all its modes. `identity` is the language's own record of it."""

    name: str
    qualified_name: str
    module: str = ""
    is_function: bool = False
    enclosing: Callee | None = None
    """For a lambda, the procedure that it stands in."""
    in_library: bool = False
    has_several_clauses: bool = False
    identity: Hashable = None

    @property
    def named(self) -> Callee:
        """What a user would call it by."""
        return self.enclosing or self


class Direction(Enum):
    IN = "in"
    OUT = "out"
    FILL = "fill"
    """A partly built term goes in, and comes out with more."""
    UNUSED = "unused"

    @property
    def is_input(self) -> bool:
        return self in (Direction.IN, Direction.FILL)

    @property
    def is_output(self) -> bool:
        return self in (Direction.OUT, Direction.FILL)


@immutable
class Parameter:
    name: str | None
    direction: Direction
    is_captured: bool = False
    """Whether it is a variable that a lambda took from its clause."""


class _Omitted(Term):
    kind = Kind.BLANK
    functor = "_"


class CallTerm(Term):
    """The result of a function is its last argument. Arguments count from 1."""

    def __init__(
        self,
        callee: Callee,
        parameters: Sequence[Parameter],
        arguments: Sequence[Term],
        *,
        can_redo: bool = False,
    ) -> None:
        self.callee = callee
        self.parameters = parameters
        self.can_redo = can_redo
        self.tracked: Mapping[int, Sequence[int]] = {}
        """For each argument that holds a value which led to the latest mark, its path."""
        self._arguments = arguments

    @property
    def functor(self) -> str:
        return self.callee.name

    @property
    def name(self) -> str:
        return self.callee.name

    @property
    def arguments(self) -> Sequence[Term]:
        return self._arguments

    def field_name(self, index: int) -> str | None:
        return self.parameters[index].name

    def direction(self, argument: int) -> Direction:
        return self.parameters[argument - 1].direction

    @property
    def has_outputs(self) -> bool:
        return any(each.direction.is_output for each in self.parameters)

    def outputs_only(self) -> CallTerm:
        return self._with_only([each.direction.is_output for each in self.parameters])

    def inputs_only(self) -> CallTerm:
        return self._with_only([each.direction.is_input for each in self.parameters])

    def _with_only(self, wanted: Sequence[bool]) -> CallTerm:
        pairs = zip(self.arguments, wanted, strict=True)
        kept = [term if is_wanted else _Omitted() for term, is_wanted in pairs]
        return CallTerm(self.callee, self.parameters, kept, can_redo=self.can_redo)

    @cached_property
    def sources(self) -> dict[int, int]:
        """For each output with parts, the input that it is likely a new version of: the nearest
        before it that has its type and is not taken, and if possible has a like name."""
        sources: dict[int, int] = {}
        for number, term in enumerate(self.arguments, 1):
            is_simple = term.kind in (Kind.BLANK, Kind.LEAF, Kind.STRING)
            if is_simple or not self.direction(number).is_output:
                continue
            alike = [
                earlier
                for earlier in range(1, number)
                if self.direction(earlier) is Direction.IN
                and self.arguments[earlier - 1].type == term.type
                and earlier not in sources.values()
            ]
            named_alike = [each for each in alike if self._stem(each) == self._stem(number)]
            if alike:
                sources[number] = (named_alike or alike)[-1]
        return sources

    def _stem(self, argument: int) -> str:
        """The letters of its name, so that `Tree0` is like `Tree`."""
        return "".join(filter(str.isalpha, self.field_name(argument - 1) or ""))


def split_result(term: Term) -> tuple[Sequence[Term], Sequence[Term]]:
    """The arguments as held, apart from the result if the term is the call of a function."""
    if isinstance(term, CallTerm) and term.callee.is_function:
        return term.arguments[:-1], term.arguments[-1:]
    return term.arguments, ()
