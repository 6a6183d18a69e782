"""The operations of the ten fixed-width integer types. Each module declares those that it has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from mdd.mercury.engine.primitives.errors import domain_error
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics.types import INTEGER_TYPE_NAMES

Operation = Callable[[int, int], int]


class Width:
    """An integer type, which is also the name of its module."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.bits = int(name.removeprefix("u").removeprefix("int") or 64)
        self.mask = (1 << self.bits) - 1
        self.least = 0 if name.startswith("u") else -(1 << self.bits - 1)
        self.greatest = self.least + self.mask

    def holds(self, number: int) -> bool:
        return self.least <= number <= self.greatest

    def wrap(self, number: int) -> int:
        return (number - self.least & self.mask) + self.least

    def function(self, name: str, arity: int) -> str:
        return f"func {self.name}.{name}/{arity}"

    def predicate(self, name: str, arity: int) -> str:
        return f"pred {self.name}.{name}/{arity}"


WIDTHS = {name: Width(name) for name in INTEGER_TYPE_NAMES}


def register_operators(width: Width) -> None:
    register_comparisons(width.name)
    _register_arithmetic(width)
    _register_divisions(width)
    _register_shifts(width)


def register_integer_type(name: str) -> None:
    """The operators, with the conversions and operations on bits that `int` itself lacks."""
    width = WIDTHS[name]
    register_operators(width)
    inline(width.function("max", 2), "({0} if {0} > {1} else {1})")
    inline(width.function("min", 2), "({0} if {0} < {1} else {1})")
    _register_bit_counts(width)
    _register_bit_access(width)
    for other in WIDTHS.values():
        register_conversion(name, f"from_{other.name}", width)
        register_conversion(name, f"to_{other.name}", other)
        inline(width.function(f"cast_from_{other.name}", 1), "{0}", wraps=True)
        inline(width.function(f"cast_to_{other.name}", 1), "{0}", wraps=True)


def register_comparisons(module: str) -> None:
    for name, operator in (("<", "<"), (">", ">"), ("=<", "<="), (">=", ">=")):
        inline(f"pred {module}.{name}/2", f"{{0}} {operator} {{1}}")


def register_conversion(module: str, name: str, target: Width) -> None:
    """As a function it cannot fail; as a predicate it may; with `det_` it may throw."""
    inline(f"func {module}.{name}/1", "{0}")

    @primitive(f"pred {module}.{name}/2")
    def convert(number: int) -> int | None:
        return number if target.holds(number) else None

    @primitive(f"func {module}.det_{name}/1", machine=True)
    def convert_or_throw(machine: Machine, number: int) -> int:
        if not target.holds(number):
            if module == "integer":
                overflow = "domain error (conversion would overflow)"
                raise domain_error(machine, f"integer.det_{name}: {overflow}")
            source = name.removeprefix("from_") if name.startswith("from_") else module
            raise machine.error(
                f"function `{module}.det_{name}'/1: cannot convert {source} to {target.name}"
            )
        return number


def truncated_quotient(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def truncated_remainder(dividend: int, divisor: int) -> int:
    remainder = abs(dividend) % abs(divisor)
    return -remainder if dividend < 0 else remainder


def mix_bits(number: int) -> int:
    """Thomas Wang's hash of a 64-bit integer, as an `int`."""
    mask = (1 << 64) - 1
    number = ~number + (number << 21) & mask
    number = (number ^ number >> 24) * 265 & mask
    number = (number ^ number >> 14) * 21 & mask
    number ^= number >> 28
    return (number + (number << 31) + (1 << 63) & mask) - (1 << 63)


def _register_arithmetic(width: Width) -> None:
    function = width.function
    # The modes after the first solve for the left operand, and then for the right one.
    for mode, template in enumerate(("{0} + {1}", "{1} - {0}", "{1} - {0}")):
        inline(function("+", 2), template, mode=mode, wraps=True)
    for mode, template in enumerate(("{0} - {1}", "{0} + {1}", "{0} - {1}")):
        inline(function("-", 2), template, mode=mode, wraps=True)
    for name, operator in (("plus", "+"), ("minus", "-"), ("times", "*"), ("*", "*")):
        inline(function(name, 2), f"{{0}} {operator} {{1}}", wraps=True)
    for name, operator in (("/\\", "&"), ("\\/", "|"), ("xor", "^")):
        inline(function(name, 2), f"{{0}} {operator} {{1}}")
    inline(function("+", 1), "{0}")
    inline(function("-", 1), "-{0}", wraps=True)
    inline(function("\\", 1), "~{0}", wraps=True)
    inline(function("unchecked_abs", 1), "abs({0})", wraps=True)
    inline(function("nabs", 1), "-abs({0})")
    inline(width.predicate("even", 1), "not {0} & 1")
    inline(width.predicate("odd", 1), "{0} & 1 == 1")
    inline(function(f"min_{width.name}", 0), str(width.least))
    inline(function(f"max_{width.name}", 0), str(width.greatest))
    inline(function("abs", 1), "abs({0})", unless=f"{{0}} == {width.least}")

    @primitive(function("abs", 1), machine=True)
    def absolute(machine: Machine, number: int) -> int:
        if abs(number) > width.greatest:
            raise machine.error(f"{width.name}.abs: abs(min_{width.name}) would overflow")
        return abs(number)

    @primitive(function("clamp", 3), machine=True)
    def clamp(machine: Machine, least: int, greatest: int, number: int) -> int:
        if greatest < least:
            raise machine.error(f"function `{width.name}.clamp'/3: Max < Min")
        return min(max(number, least), greatest)


def _register_divisions(width: Width) -> None:
    def register(name: str, operator: str, unless: str, operation: Operation) -> None:
        inline(width.function(name, 2), f"{{0}} {operator} {{1}}", unless=unless)

        @primitive(width.function(name, 2), machine=True)
        def divide(machine: Machine, dividend: int, divisor: int) -> int:
            if divisor == 0:
                raise domain_error(machine, f"{width.name}.'{name}': division by zero")
            return width.wrap(operation(dividend, divisor))

    register("div", "//", "{1} <= 0", int.__floordiv__)
    register("mod", "%", "{1} == 0", int.__mod__)
    for name in ("//", "/", "unchecked_quotient"):
        register(name, "//", "{0} < 0 or {1} <= 0", truncated_quotient)
    for name in ("rem", "unchecked_rem"):
        register(name, "%", "{0} < 0 or {1} <= 0", truncated_remainder)


def _register_shifts(width: Width) -> None:
    def register(name: str, operator: str, unchecked_name: str, shift: Operation) -> None:
        wraps = operator == "<<"
        unchecked = f"{{0}} {operator} ({{1}} & {width.bits - 1})"
        inline(width.function(unchecked_name, 2), unchecked, wraps=wraps)
        unless = f"not 0 <= {{1}} < {width.bits}"
        inline(width.function(name, 2), f"{{0}} {operator} {{1}}", wraps=wraps, unless=unless)
        _register_checked(width, width.function(name, 2), f"({name})", shift)

    for suffix in ("", "u"):
        register(f"<<{suffix}", "<<", f"unchecked_left_{suffix}shift", int.__lshift__)
        register(f">>{suffix}", ">>", f"unchecked_right_{suffix}shift", int.__rshift__)


def _register_checked(width: Width, key: str, name: str, operation: Operation) -> None:
    """Register an operation whose second operand must be the position of a bit."""

    @primitive(key, machine=True)
    def checked(machine: Machine, number: int, position: int) -> int:
        if not 0 <= position < width.bits:
            raise domain_error(machine, f"{width.name}.{name}: second operand is out of range")
        result = operation(number, position)
        return result if isinstance(result, bool) else width.wrap(result)


def _register_bit_access(width: Width) -> None:
    """Only unsigned types have these."""
    bits, mask = width.bits, width.mask

    def register(key: Callable[[str, int], str], name: str, operation: Operation) -> None:
        _register_checked(width, key(name, 2), name, operation)
        primitive(key(f"unchecked_{name}", 2))(lambda number, at: operation(number, at % bits))

    register(width.function, "rotate_left", lambda n, by: (n << by | n >> bits - by) & mask)
    register(width.function, "rotate_right", lambda n, by: (n >> by | n << bits - by) & mask)
    register(width.function, "set_bit", lambda n, at: n | 1 << at)
    register(width.function, "clear_bit", lambda n, at: n & ~(1 << at))
    register(width.function, "flip_bit", lambda n, at: n ^ 1 << at)
    register(width.predicate, "bit_is_set", lambda n, at: n >> at & 1 == 1)
    register(width.predicate, "bit_is_clear", lambda n, at: n >> at & 1 == 0)


def _register_bit_counts(width: Width) -> None:
    bits, mask, size = width.bits, width.mask, width.bits // 8

    def register(name: str, operation: Callable[[int], int]) -> None:
        primitive(width.function(name, 1))(lambda number: width.wrap(operation(number & mask)))

    def assembler(order: Literal["little", "big"]) -> Callable[..., int]:
        return lambda *parts: width.wrap(int.from_bytes(parts, order))

    register("num_ones", int.bit_count)
    register("num_zeros", lambda n: bits - n.bit_count())
    register("num_leading_zeros", lambda n: bits - n.bit_length())
    register("num_trailing_zeros", lambda n: (n & -n).bit_length() - 1 if n else bits)
    register("reverse_bits", lambda n: int(f"{n:0{bits}b}"[::-1], 2))
    register("reverse_bytes", lambda n: int.from_bytes(n.to_bytes(size, "big"), "little"))
    primitive(width.function("from_bytes_le", size))(assembler("little"))
    primitive(width.function("from_bytes_be", size))(assembler("big"))
