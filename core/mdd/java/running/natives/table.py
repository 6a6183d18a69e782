"""Connects Python functions to the methods of the library.

A function takes Java's values, the receiver first. It may give a plain `str` or `list`, which is
made into a value of the method's result type.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import MethodType
from typing import Any, Protocol, TypeVar

from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.running.classes import Classes
from mdd.java.running.code import Code
from mdd.java.types import STRING, ArrayType, Type, erased

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SHORT_TEXT = 64


@dataclass(frozen=True)
class Mismatch:
    expected: Any
    actual: Any


class Host(Protocol):
    """The machine, as a native method sees it."""

    linker: Linker
    code: Code
    classes: Classes
    mismatch: Mismatch | None
    identities: dict[int, tuple[int, Any]]

    @property
    def class_object(self) -> Callable[[Type], Any]: ...

    def charge(self, elements: int) -> None: ...

    def call(self, method: ir.Method, *arguments: Any) -> Any: ...

    def invoke(self, owner: str, name: str, *arguments: Any) -> Any: ...

    def construct(self, name: str, *arguments: Any) -> Any: ...

    def is_instance(self, value: Any, type: Type) -> bool: ...

    def as_declared(self, value: Any, type: Type) -> Any: ...


@dataclass(frozen=True)
class _Native:
    function: Callable[..., Any]
    takes_host: bool


_TABLE: dict[str, _Native] = {}


def native(*names: str, takes_host: bool = False) -> Callable[[_Function], _Function]:
    """A name is `Class.method`, for all overloads, or for one, `Class.method(int,String)`."""

    def register(function: _Function) -> _Function:
        _TABLE.update(dict.fromkeys(names, _Native(function, takes_host)))
        return function

    return register


def _find(method: ir.Method) -> _Native | None:
    name = f"{method.owner.key}.{method.name}"
    types = ",".join(str(erased(each.type)) for each in method.parameters[method.has_receiver :])
    return _TABLE.get(f"{name}({types})") or _TABLE.get(name)


def has_native(method: ir.Method) -> bool:
    return _find(method) is not None


def on_primitives(method: ir.Method) -> Callable[..., Any] | None:
    """The method's function, if it has one that needs no machine."""
    found = _find(method)
    return None if found is None or found.takes_host else found.function


def bound(method: ir.Method, host: Host) -> Callable[..., Any] | None:
    found = _find(method)
    if found is None:
        return None
    function = MethodType(found.function, host) if found.takes_host else found.function
    result = method.result_type
    string = host.classes.string

    def giving_a_string(*arguments: Any) -> Any:
        text = function(*arguments)
        if text.__class__ is not str:
            return text
        if len(text) > _SHORT_TEXT:
            host.charge(len(text))
        return string(text)

    if result == STRING:
        return giving_a_string
    if isinstance(result, ArrayType):
        return lambda *arguments: host.as_declared(function(*arguments), result)
    return function
