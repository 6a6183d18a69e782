"""Backjumping: failing straight back to an earlier choice, past all the choices made since.

A choice is a suspended generator. In a program that imports `backjump`, each loop over solutions
catches a jump and throws it into the generator that it reads, and so on down to the generator of
the choice, which then ends. A generator that does not hold the choice lets the jump out again.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from mdd.base.halt import Halt
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.declaring.program import DeclaredProgram


class Backjump(Halt):
    """If nothing holds the choice, this ends the program."""

    def __init__(self, choice: int) -> None:
        super().__init__("`backjump' was given a choice that the program has left or committed to")
        self.choice = choice


@lru_cache(maxsize=1)
def may_backjump(program: DeclaredProgram) -> bool:
    imports = (each for module in program.user_modules for each in module.outline.imports)
    return any(each.module == "backjump" for each in imports)


def obeying(solutions: Iterable[Value], jumps: list[Backjump]) -> Iterator[Value]:
    """The solutions of a call. The loop that reads them puts a jump that it catches in `jumps`."""
    source = iter(solutions)
    with suppress(StopIteration):
        while True:
            if not jumps:
                yield next(source)
            elif isinstance(source, Generator):
                yield source.throw(jumps.pop())
            else:
                raise jumps.pop()
