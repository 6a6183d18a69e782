"""The primitives whose usual cases `c/primitives.c` and `c/state.c` have.

Each function there is listed with the kinds of the words that it reads and gives, so a procedure
of the same name with another mode or type is left to Python. An index may also be unsigned.
"""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.mercury.semantics.checked import ProcedureHead


@immutable
class _Definition:
    function: str
    kinds: str


def _each(module: str, names: str, function: str, kinds: str) -> dict[str, _Definition]:
    return {f"{module}.{name}": _Definition(function, kinds) for name in names.split()}


_LOOKUPS = "lookup ulookup unsafe_lookup unsafe_ulookup"
_DEFINITIONS = {
    **_each("array", "size usize", "array_size", "oo>i"),
    **_each("array", "in_bounds in_ubounds", "array_in_bounds", "ooi>"),
    **_each("array", _LOOKUPS, "array_lookup", "ooi>o"),
    **_each("array", "elem uelem unsafe_elem unsafe_uelem", "array_elem", "oio>o"),
    **_each("array", "set uset unsafe_set unsafe_uset", "array_set", "oioo>o"),
    **_each("version_array", "size usize", "array_size", "oo>i"),
    **_each("version_array", "element", "array_lookup", "ooi>o"),
    **_each("version_array", "updated", "version_array_updated", "ooio>o"),
    **_each("private_builtin", "get_mutable", "mutable_get", "oo>o"),
    **_each("private_builtin", "set_mutable", "mutable_set", "ooo>"),
    **_each("mutvar", "get_mutvar", "mutvar_get", "oo>o"),
    **_each("mutvar", "set_mutvar", "mutvar_set", "ooo>"),
    **_each("store", "get_mutvar", "store_get", "oooo>oo"),
    **_each("store", "set_mutvar set_ref_value", "store_set", "ooooo>o"),
    **_each("bitmap", "num_bits", "bitmap_size", "o>i"),
    **_each("bitmap", "read", "bitmap_read", "oii>i"),
    **_each("bitmap", "written", "bitmap_written", "oiii>o"),
    **_each("solutions", "add", "collector_add", "ooo>"),
    **_each("string", "length count_code_units", "string_length", "o>i"),
    **_each("string", "index det_index unsafe_index", "string_index", "oi>c"),
    **_each("string", "unsafe_index_code_unit", "string_index", "oi>i"),
    **_each("string", "index_next unsafe_index_next", "string_index_next", "oi>ic"),
    **_each("string", "prev_index unsafe_prev_index", "string_prev_index", "oi>ic"),
    **_each("string", "++", "string_append", "oo>o"),
    **_each("string", "from_int int_to_string", "string_from_int", "i>o"),
    **_each("string", "to_int", "string_to_int", "o>i"),
    **_each("string", "base_string_to_int", "base_string_to_int", "io>i"),
    **_each("char", "from_int from_uint to_int", "character_from_code", "i>c"),
    **_each("math", "pow unchecked_pow", "math_pow", "rr>r"),
    **_each("float", "is_nan", "float_is_nan", "r>"),
    **_each("float", "is_infinite is_inf", "float_is_infinite", "r>"),
    **_each("integer", "+", "integer_add", "oo>o"),
    **_each("integer", "-", "integer_subtract", "oo>o"),
    **_each("integer", "*", "integer_multiply", "oo>o"),
}
for _name in ("sqrt", "sin", "cos", "tan", "atan", "asin", "acos", "exp", "ln", "floor", "ceiling"):
    _DEFINITIONS |= _each("math", f"{_name} unchecked_{_name}", f"math_{_name}", "r>r")
for _name in ("truncate_to_int", "floor_to_int", "ceiling_to_int"):
    _DEFINITIONS |= _each("float", _name, _name, "r>i")

_FASTER_AS_CLAUSES = {
    "list": ("append", "length", "drop", "index0", "replace_nth_element0", "remove_adjacent_dups"),
    "tree234": ("search", "update", "set", "remove", "remove_smallest"),
    "set_ordlist": ("contains", "insert", "delete"),
    "array2d": ("lookup", "set"),
}


def c_function(head: ProcedureHead, inputs: str, outputs: str) -> str | None:
    """For a primitive, given the letters of its kinds."""
    symbol = head.predicate.symbol
    found = _DEFINITIONS.get(f"{symbol.module}.{symbol.name}")
    is_alike = found and found.kinds == f"{inputs}>{outputs}".replace("n", "i")
    return found.function if found and is_alike and not head.determinism.can_redo else None


def is_faster_as_clauses(head: ProcedureHead) -> bool:
    """For a primitive that stands in for clauses: whether those beat it once they are compiled."""
    symbol = head.predicate.symbol
    return (
        symbol.name in _FASTER_AS_CLAUSES.get(symbol.module, ()) and not head.determinism.can_redo
    )
