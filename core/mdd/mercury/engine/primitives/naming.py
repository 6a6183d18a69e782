"""Names of library procedures that come in families."""

from __future__ import annotations


def function_and_predicate(module: str, arity: int, *names: str) -> list[str]:
    """Each function of this arity, and the predicate that gives its result as a last argument."""
    return [
        f"{kind} {module}.{name}/{count}"
        for name in names
        for kind, count in (("func", arity), ("pred", arity + 1))
    ]
