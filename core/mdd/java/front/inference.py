"""Finds the types that a generic method's variables stand for in one call.

It is far simpler than Java's own inference, since the code is known to compile: it need only find
types exact enough to choose among overloads, and to tell what a lambda's parameters are.
"""

from collections.abc import Iterable

from mdd.java.front.members import Members
from mdd.java.types import (
    OBJECT,
    UNDETERMINED,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    boxed,
    is_determined,
    substituted,
)


class Inference:
    """Its variables are fresh, so that a generic method may call itself."""

    def __init__(
        self,
        members: Members,
        variables: Iterable[TypeVariable],
        known: dict[TypeVariable, Type],
    ) -> None:
        self._members = members
        fresh = {
            each: TypeVariable(each.name, each.bounds) for each in variables if each not in known
        }
        self._opened = known | fresh
        self._found: dict[TypeVariable, Type] = dict.fromkeys(fresh.values(), UNDETERMINED)

    def opened(self, declared: Type) -> Type:
        """A type from the method's heading, in terms of what is yet to be found."""
        return substituted(declared, self._opened)

    def current(self, declared: Type) -> Type:
        """A type from the method's heading, with what is known by now."""
        return substituted(self.opened(declared), self._found)

    def learn(self, declared: Type, actual: Type) -> None:
        """A value of the actual type is passed for the declared one."""
        self._match(self.opened(declared), actual, may_widen=True)

    def expect(self, declared: Type, expected: Type) -> None:
        """A result of the declared type is wanted as the expected one. Arguments outrank this."""
        opened = self.opened(declared)
        if isinstance(opened, ClassType) and isinstance(expected, ClassType):
            opened = self._members.as_supertype(opened, self._members.class_of(expected)) or OBJECT
        if expected != OBJECT:
            self._match(opened, expected, may_widen=False)

    def _match(self, pattern: Type, actual: Type, may_widen: bool) -> None:
        match pattern:
            case TypeVariable() if pattern in self._found:
                self._bind(pattern, boxed(actual), may_widen)
            case ArrayType(element) if isinstance(actual, ArrayType):
                self._match(element, actual.element, may_widen)
            case ClassType(_, arguments) if arguments:
                seen = self._members.as_supertype(boxed(actual), self._members.class_of(pattern))
                for pair in zip(arguments, seen.arguments if seen else (), strict=False):
                    self._match(*pair, may_widen)

    def _bind(self, variable: TypeVariable, type: Type, may_widen: bool) -> None:
        known = self._found[variable]
        if isinstance(type, Primitive) or type == UNDETERMINED:
            return
        if known == UNDETERMINED or (
            not is_determined(known) and self._members.is_subtype(known, type)
        ):
            self._found[variable] = type
        elif may_widen:
            self._found[variable] = self._members.common_supertype(known, type)
