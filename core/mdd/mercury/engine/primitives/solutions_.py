"""The collectors of `solutions`. None outlives its call, so their updates need no undo log."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.layout import Value


@primitive("pred solutions.new_collector/2")
def new_collector(contents: Value) -> list[Value]:
    return [contents]


@primitive("pred solutions.take/2")
def take(collector: list[Value]) -> Value:
    return collector[0]


@primitive("pred solutions.put/2")
def put(collector: list[Value], contents: Value) -> None:
    collector[0] = contents


@primitive("pred solutions.add/2")
def add(collector: list[Value], solution: Value) -> None:
    collector[0] = (solution, collector[0])
