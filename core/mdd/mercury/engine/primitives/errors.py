"""The exceptions that primitives throw."""

from __future__ import annotations

from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown


def unexpected(machine: Machine, predicate: str, arity: int, message: str) -> Thrown:
    """What `require.unexpected` throws in the predicate with this qualified name."""
    return machine.error(f"predicate `{predicate}'/{arity}: Unexpected: {message}")


def domain_error(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("exception", "domain_error"))


def index_out_of_bounds(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("array", "index_out_of_bounds"))


def bitmap_error(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("bitmap", "bitmap_error"))
