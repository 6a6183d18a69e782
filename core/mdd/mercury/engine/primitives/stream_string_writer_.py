"""The primitive of `stream.string_writer`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.writing import Noncanonical, print_term


@primitive("pred stream.string_writer.printed/3", types=True)
def printed(type_: RuntimeType, handling: int, value: Value) -> str:
    return print_term(value, type_, Noncanonical(handling))
