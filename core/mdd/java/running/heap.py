"""Looks at all that some values lead to, to compare two states or go back to an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from mdd.java.running.objects import element_type
from mdd.java.types import Primitive

_IMMUTABLE = (int, float, str, type(None))


def _parts(holder: Any, is_ignored: Callable[[str], bool]) -> list[Any]:
    if isinstance(holder, list):
        return holder
    if callable(holder):
        return [
            holder.__code__.co_firstlineno,
            *(cell.cell_contents for cell in holder.__closure__ or ()),
        ]
    named = sorted(item for item in vars(holder).items() if not is_ignored(item[0]))
    return [part for item in named for part in item]


def _is_flat(holder: Any) -> bool:
    return isinstance(holder, list) and isinstance(element_type(holder), Primitive)


def fingerprint(roots: Iterable[Any], is_ignored: Callable[[str], bool]) -> list[Any]:
    """Equal for two states just if one is the other, but for where its objects are kept."""
    numbers: dict[int, int] = {}
    found: list[Any] = []
    pending = list(roots)
    while pending:
        value = pending.pop()
        if isinstance(value, _IMMUTABLE):
            found += (type(value), value.hex() if isinstance(value, float) else value)
        elif id(value) in numbers:
            found.append(numbers[id(value)])
        else:
            numbers[id(value)] = len(numbers)
            parts = _parts(value, is_ignored) if _is_mutable(value) else [id(value)]
            found += (type(value), len(parts))
            (found if _is_flat(value) else pending).extend(parts)
    return found


def _is_mutable(value: Any) -> bool:
    return callable(value) or hasattr(type(value), "java_type")


def holders(roots: Iterable[Any]) -> Iterator[Any]:
    """The objects and arrays that the roots lead to."""
    seen: set[int] = set()
    pending = list(roots)
    while pending:
        value = pending.pop()
        if not isinstance(value, _IMMUTABLE) and id(value) not in seen and _is_mutable(value):
            seen.add(id(value))
            if not callable(value):
                yield value
            if not _is_flat(value):
                pending += _parts(value, lambda _: False)


def _is_same(first: Any, second: Any) -> bool:
    """A field that was never set is missing, and so None here, even if it is a primitive."""
    is_object = any(hasattr(type(each), "java_type") for each in (first, second))
    return first is second or (not is_object and (first or 0) == (second or 0))


class Snapshot:
    """The contents of the objects that the roots led to when it was taken."""

    def __init__(self, roots: Iterable[Any]) -> None:
        self._roots = list(roots)
        self._holders = list(holders(self._roots))
        self._contents = self._present()

    def has(self, value: Any) -> bool:
        return id(value) in self._identities

    @cached_property
    def _identities(self) -> set[int]:
        """The snapshot keeps each of these alive, so that no later value comes to have one."""
        groups = (each if isinstance(each, list) else each.values() for each in self._contents)
        return {id(each) for group in (self._roots, *groups) for each in group}

    def changes(self) -> Iterator[tuple[Any, int | str]]:
        """Each holder that differs now, with the index or attribute at which it does. The
        static fields of a class that was initialized since do not count."""
        for holder, before in zip(self._holders, self._contents, strict=True):
            is_array = isinstance(holder, list)
            earlier, now = (
                dict(enumerate(each)) if is_array else each
                for each in (before, holder if is_array else vars(holder))
            )
            for key in earlier if holder.java_type is Primitive.VOID else earlier | now:
                if not _is_same(earlier.get(key), now.get(key)):
                    yield holder, key

    def _present(self) -> list[Any]:
        return [each[:] if isinstance(each, list) else dict(vars(each)) for each in self._holders]

    def _restore(self, contents: list[Any]) -> None:
        for holder, content in zip(self._holders, contents, strict=True):
            if isinstance(holder, list):
                holder[:] = content
            elif holder.java_type is Primitive.VOID:
                vars(holder).update(content)  # A class that was initialized since stays so.
            else:
                holder.__dict__ = dict(content)

    def evaluate(self, compute: Callable[[], Any]) -> Any:
        present = self._present()
        self._restore(self._contents)
        try:
            return compute()
        finally:
            self._restore(present)
