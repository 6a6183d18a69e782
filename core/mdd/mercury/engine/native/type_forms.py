"""How `c/comparison.c` is to compare the values of each type."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from mdd.mercury.engine.values.comparison import base_type, has_user_equality, is_natively_ordered
from mdd.mercury.engine.values.inspection import ARRAY_TYPES, BIG_INTEGER
from mdd.mercury.engine.values.layout import EQUAL, LESS, Shape
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import CHARACTER, FLOAT, INTEGER_TYPE_NAMES, STRING, Symbol


class _Form(IntEnum):
    IN_PYTHON = 0
    INTEGER = 1
    FLOAT = 2
    STRING = 3
    RECORD = 4
    CONSTANT_FIRST = 5
    CONSTANT_LAST = 6
    TAGGED = 7


_SCALARS = {
    **{Symbol("builtin", name, 0): _Form.INTEGER for name in INTEGER_TYPE_NAMES},
    BIG_INTEGER: _Form.INTEGER,
    FLOAT.symbol: _Form.FLOAT,
    STRING.symbol: _Form.STRING,
    CHARACTER.symbol: _Form.STRING,
}


class TypeForms(dict[RuntimeType, tuple[int, Any]]):
    """A form, and then the types of the fields: of each constructor, if it is `TAGGED`. For
    `IN_PYTHON` there is a function for equality, and one for order."""

    def __missing__(self, type_: RuntimeType) -> tuple[int, Any]:
        form, details = _form_of(base_type(type_))
        return self.setdefault(type_, (form.value, details))


def _form_of(type_: RuntimeType) -> tuple[_Form, Any]:
    layouts = type_.layouts
    if type_.symbol in _SCALARS:
        return _SCALARS[type_.symbol], ()
    if type_.is_tuple:
        return _Form.RECORD, type_.arguments
    is_enumeration = bool(layouts) and layouts[0].shape is Shape.ENUMERATION
    if is_enumeration and is_natively_ordered(type_):
        return _Form.INTEGER, ()
    is_special = is_enumeration or has_user_equality(type_) or type_.symbol in ARRAY_TYPES
    if is_special or not layouts or any(layout.constructor.existentials for layout in layouts):
        return _Form.IN_PYTHON, (
            lambda left, right: EQUAL if type_.equal(left, right) else LESS,
            lambda left, right: type_.compare(left, right),
        )
    fields = tuple(type_.field_types(layout) for layout in layouts)
    match layouts[0].shape:
        case Shape.RECORD:
            return _Form.RECORD, fields[0]
        case Shape.OPTIONAL if layouts[0].is_constant:
            return _Form.CONSTANT_FIRST, fields[1]
        case Shape.OPTIONAL:
            return _Form.CONSTANT_LAST, fields[0]
    return _Form.TAGGED, fields
