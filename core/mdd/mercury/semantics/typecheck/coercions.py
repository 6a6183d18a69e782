"""Whether `coerce` may turn one type into another.

Both must be discriminated unions with the same base type. An argument of that type may change to
a subtype or a supertype only if the base type holds it directly.
"""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import TypeDefinition
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.unification import (
    TUPLE,
    OpenType,
    Shape,
    Unifier,
    opened,
    resolved,
    unknowns_of,
)
from mdd.mercury.semantics.types import (
    NamedType,
    Symbol,
    TupleType,
    Type,
    TypeVariable,
    variables_of,
)


@immutable
class Conversion:
    source: OpenType
    target: OpenType
    span: Span

    @property
    def is_undecided(self) -> bool:
        return bool(unknowns_of([self.source, self.target]))


class ConversionChecker:
    def __init__(self, vocabulary: Vocabulary, unifier: Unifier) -> None:
        self._vocabulary = vocabulary
        self._unifier = unifier

    def invalid(self, conversions: list[Conversion]) -> list[Conversion]:
        """Those that do not hold. One that does may bind unknowns, and so decide another."""
        while True:
            remaining = [conversion for conversion in conversions if not self._holds(conversion)]
            if len(remaining) == len(conversions):
                return remaining
            conversions = remaining

    def _holds(self, conversion: Conversion) -> bool:
        sources, targets = self._ancestry(conversion.source), self._ancestry(conversion.target)
        if not sources or not targets or sources[-1].head != targets[-1].head:
            return False
        base = self._union(sources[-1])
        assert base is not None
        fixed = set(_fixed_parameters(base))
        mark = len(self._unifier.trail)
        pairs = zip(base.parameters, sources[-1].arguments, targets[-1].arguments, strict=True)
        for parameter, source, target in pairs:
            if not self._unifier.unify(source, target) and (
                parameter in fixed
                or not (self._is_subtype(source, target) or self._is_subtype(target, source))
            ):
                self._unifier.undo(mark)
                return False
        return True

    def _is_subtype(self, lower: OpenType, upper: OpenType) -> bool:
        """Whether `lower` is `upper` or one of its subtypes."""
        if self._unifier.unify(lower, upper):
            return True
        lower, upper = resolved(lower), resolved(upper)
        if not isinstance(lower, Shape) or not isinstance(upper, Shape):
            return False
        same = [lower] if lower.head is TUPLE else self._ancestry(lower)
        return any(
            shape.head == upper.head
            and len(shape.arguments) == len(upper.arguments)
            and all(map(self._is_subtype, shape.arguments, upper.arguments))
            for shape in same
        )

    def _ancestry(self, type_: OpenType) -> list[Shape]:
        """A discriminated union and its supertypes, as far as they are visible."""
        chain: list[Shape] = []
        type_ = resolved(type_)
        while isinstance(type_, Shape) and (definition := self._union(type_)):
            if any(type_.head == earlier.head for earlier in chain):
                break
            chain.append(type_)
            if definition.supertype is None:
                break
            names = (parameter.name for parameter in definition.parameters)
            bindings = dict(zip(names, type_.arguments, strict=True))
            type_ = opened(self._vocabulary.scope.expand(definition.supertype), bindings)
        return chain

    def _union(self, shape: Shape) -> TypeDefinition | None:
        if not isinstance(shape.head, Symbol):
            return None
        definition = self._vocabulary.program.type_definition(shape.head)
        return definition if definition.constructors else None


def _fixed_parameters(base: TypeDefinition) -> Iterator[TypeVariable]:
    """The parameters that occur inside some other type than a tuple or the base type itself."""
    itself = NamedType(base.symbol, base.parameters)
    waiting: list[Type] = [field.type for each in base.constructors for field in each.fields]
    while waiting:
        type_ = waiting.pop()
        if isinstance(type_, TupleType):
            waiting += type_.arguments
        elif not isinstance(type_, TypeVariable) and type_ != itself:
            yield from variables_of(type_)
