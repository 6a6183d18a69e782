"""Two kinds of dataclass that take half the usual time to define.

Defining its dataclasses is a third of the time that `mdd` takes to start. Each generated method is
compiled anew, so these share one `__repr__`, and leave it to mypy to refuse a change to a value.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

_Record = TypeVar("_Record")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[_Record]) -> type[_Record]:
    """It is never changed, and is equal to any other with equal fields."""
    return dataclass(slots=True, repr=False, unsafe_hash=True)(_described(cls))


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def entity(cls: type[_Record]) -> type[_Record]:
    """It is equal only to itself."""
    return dataclass(slots=True, repr=False, eq=False)(_described(cls))


def _described(cls: Any) -> Any:
    """Without a docstring, `dataclass` would work one out from the signature."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    if "__repr__" not in vars(cls):
        cls.__repr__ = _show
    return cls


@recursive_repr()
def _show(record: Any) -> str:
    parts = (f"{each.name}={getattr(record, each.name)!r}" for each in fields(record) if each.repr)
    return f"{type(record).__name__}({', '.join(parts)})"
