"""The primitive of `ops`, which shows the reader's table of operators to Mercury code."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.layout import NIL, Value
from mdd.mercury.syntax.operators import BINARY_PREFIX, INFIX, OPERATOR_NAMES, PREFIX, Operator


def _info(operator: Operator | None) -> Value:
    if operator is None:
        return NIL
    may_be_equal = (int(operand == operator.priority) for operand in operator.operands)
    return ((operator.priority,), *may_be_equal)


@primitive("pred ops.mercury_op_table_search_op_infos/2")
def search(name: str) -> Value:
    if name not in OPERATOR_NAMES:
        return None
    return (*(_info(table.get(name)) for table in (INFIX, BINARY_PREFIX, PREFIX)), NIL)
