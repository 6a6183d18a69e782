"""The primitives of `int`."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.mercury.engine.primitives.errors import domain_error
from mdd.mercury.engine.primitives.integers import WIDTHS, mix_bits, register_operators
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine

register_operators(WIDTHS["int"])
inline("func int.zigzag/1", "{0} << 1 ^ {0} >> 63")
inline("func int.unzigzag/1", "{0} >> 1 ^ -({0} & 1)")
primitive("func int.hash/1")(mix_bits)


@primitive("func int.pow/2", machine=True)
def power(machine: Machine, base: int, exponent: int) -> int:
    if exponent < 0:
        raise domain_error(machine, "int.pow: negative exponent")
    return WIDTHS["int"].wrap(pow(base, exponent, 1 << 64))


@primitive("func int.log2/1", machine=True)
def log2(machine: Machine, number: int) -> int:
    if number <= 0:
        raise domain_error(machine, "int.log2: taking logarithm of a non-positive number")
    return (number - 1).bit_length()


@primitive("pred int.nondet_int_in_range/3")
def each_in_range(low: int, high: int) -> Iterator[int]:
    yield from range(low, high + 1)
