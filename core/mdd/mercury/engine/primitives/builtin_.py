"""The primitives of `builtin`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import GREATER, LESS, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

_COMPARE = "{t0}.compare({0}, {1})"

inline("pred builtin.unify/2", "{t0}.equal({0}, {1})")
inline("pred builtin.compare/3", _COMPARE)
inline("func builtin.ordering/2", _COMPARE)
inline("pred builtin.@</2", f"{_COMPARE} == {LESS}")
inline("pred builtin.@=</2", f"{_COMPARE} != {GREATER}")
inline("pred builtin.@>/2", f"{_COMPARE} == {GREATER}")
inline("pred builtin.@>=/2", f"{_COMPARE} != {LESS}")
inline("func builtin.unsafe_promise_unique/1", "{0}")
inline("pred builtin.unsafe_promise_unique/2", "{0}")
inline("pred builtin.semidet_succeed/0", "True")
inline("pred builtin.semidet_true/0", "True")
inline("pred builtin.semidet_fail/0", "False")
inline("pred builtin.semidet_false/0", "False")


@primitive("pred builtin.impure_true/0", "pred builtin.semipure_true/0")
def do_nothing() -> None:
    """Its declared purity is all that it is called for."""


@primitive("pred builtin.dynamic_cast/2", types=True)
def dynamic_cast(source: RuntimeType, target: RuntimeType, value: Value) -> Value:
    return value if source is target else None


@primitive("pred builtin.copy/2", machine=True, types=True)
def copy(machine: Machine, type_: RuntimeType, value: Value) -> Value:
    from mdd.mercury.engine.values.representation import deep_copy

    return value if machine.debugging else deep_copy(value, type_)


@primitive("pred builtin.compare_representation/3", types=True)
def compare_representation(type_: RuntimeType, left: Value, right: Value) -> int:
    from mdd.mercury.engine.values.representation import compare_as_held

    return compare_as_held(left, right, type_)
