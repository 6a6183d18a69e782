"""The procedures and modules that are taken to have no bugs of their own."""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.terms.calls import Callee


@immutable
class StandardLibrary:
    pass


@immutable
class WholeModule:
    name: str


Trusted = StandardLibrary | WholeModule | Callee


class TrustList:
    """`entries` are by number, as `trusted` lists them. The standard library is number 0."""

    def __init__(self) -> None:
        self.entries: dict[int, Trusted] = {0: StandardLibrary()}
        self._next_number = 1

    def add(self, trusted: Trusted) -> int:
        for number, entry in self.entries.items():
            if entry == trusted:
                return number
        number = self._next_number
        self._next_number += 1
        self.entries[number] = trusted
        return number

    def remove(self, number: int) -> bool:
        return self.entries.pop(number, None) is not None

    def covering(self, callee: Callee) -> Trusted | None:
        """The entry by which the procedure is trusted."""
        ways = (
            WholeModule(callee.module),
            callee,
            StandardLibrary() if callee.in_library else None,
        )
        return next((entry for entry in self.entries.values() if entry in ways), None)


def name_of_trusted(trusted: Trusted) -> str:
    if isinstance(trusted, Callee):
        return f"{'a lambda in ' if trusted.enclosing else ''}{trusted.named.qualified_name}"
    return f"module {trusted.name}" if isinstance(trusted, WholeModule) else "the standard library"
