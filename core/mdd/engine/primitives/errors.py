"""The exceptions that primitives throw, other than `software_error`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.engine.signals import Thrown

if TYPE_CHECKING:
    from mdd.engine.machine import Machine


def domain_error(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("exception", "domain_error"))


def index_out_of_bounds(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("array", "index_out_of_bounds"))


def bitmap_error(machine: Machine, message: str) -> Thrown:
    return Thrown((message,), machine.types.named("bitmap", "bitmap_error"))
