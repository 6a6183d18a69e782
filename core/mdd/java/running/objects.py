"""How Java's values are held, and how a run is cut short.

A primitive is a Python int, bool or float, and `null` is None. Any other value is an instance of a
Python class that stands for its Java class. Those of strings, boxes and arrays derive from `str`,
`int`, `float` and `list`, so each value has its own identity, as in Java.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from mdd.java.faults import Fault
from mdd.java.types import FLOATING, ArrayType, Primitive, Type

LARGEST_SIZE = 1 << 25
"""Of an array or string. A run that needs more counts as too long."""


class JavaObject:
    """A field or method is an attribute, which the class works out when it is first missed."""

    __slots__ = ()
    java_type: ClassVar[Type]
    resolve: ClassVar[Callable[[Any, str], Any]]

    def __getattr__(self, name: str) -> Any:
        return self.resolve(name)


def default_value(type: Type) -> float | None:
    if type is Primitive.BOOLEAN:
        return False
    return 0.0 if type in FLOATING else 0 if isinstance(type, Primitive) else None


def element_type(array: Any) -> Type:
    type = array.java_type
    assert isinstance(type, ArrayType)
    return type.element


class Thrown(Exception):
    """A Java exception on its way up."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Raised(Exception):
    """A Java exception from Python code. It becomes an object only if somebody looks at it."""

    def __init__(self, name: str, message: str | None = None) -> None:
        self.name = name
        self.message = message


CATCHABLE = (Thrown, Raised, AttributeError, TypeError, ZeroDivisionError)
"""The last three are what Python makes of a use of `null`, and of a division by zero."""


class Broken(Exception):
    """The run has failed in a way that Java code cannot catch."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Inadmissible(Exception):
    """An assumption is false, so the run says nothing."""


class Exhausted(Exception):
    """The run has used up its steps, its depth or its memory."""

    def __init__(self, is_too_deep: bool = False) -> None:
        self.is_too_deep = is_too_deep


class Unknown(Exception):
    """The run needs something of Java's library that is not here. The message names it."""
