"""Two kinds of dataclass that take a fraction of the usual time to define.

Defining its dataclasses would be a third of the time that `mdd` takes to start, since each method
is compiled anew. So these generate a method when it is first called, share one `__repr__`, and
leave it to mypy to refuse a change to a value.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from reprlib import recursive_repr
from typing import Any, TypeVar, cast, dataclass_transform

_Record = TypeVar("_Record")

_NO_METHODS = {"init": False, "repr": False, "eq": False}
_OPTION_FOR = {"__init__": "init", "__eq__": "eq", "__hash__": "unsafe_hash"}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[_Record]) -> type[_Record]:
    """It is never changed, and is equal to any other with equal fields."""
    return _record(cls, ("__init__", "__eq__", "__hash__"))


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def entity(cls: type[_Record]) -> type[_Record]:
    """It is equal only to itself."""
    return _record(cls, ("__init__",))


def _record(cls: type[_Record], methods: tuple[str, ...]) -> type[_Record]:
    # Without a docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(slots=True, **_NO_METHODS)(cls)
    if "__repr__" not in vars(made):
        made.__repr__ = _show
    for name in methods:
        if vars(made).get(name) is None:
            setattr(made, name, _generated_when_called(made, name))
    return cast(type[_Record], made)


def _generated_when_called(cls: type, name: str) -> Callable[..., Any]:
    def first_call(*arguments: Any, **keywords: Any) -> Any:
        # A subclass with no fields of its own is given the very method that the class would be.
        heir = type(cls.__name__, (cls,), {"__slots__": (), "__doc__": cls.__doc__})
        method = vars(dataclass(**_NO_METHODS | {_OPTION_FOR[name]: True})(heir))[name]
        setattr(cls, name, method)
        return method(*arguments, **keywords)

    return first_call


@recursive_repr()
def _show(record: Any) -> str:
    parts = (f"{each.name}={getattr(record, each.name)!r}" for each in fields(record) if each.repr)
    return f"{type(record).__name__}({', '.join(parts)})"
