"""The names that the versions of a state variable `!S` are given, which are mmc's."""

from __future__ import annotations

import re
from typing import NamedTuple

STEM = "STATE_VARIABLE_"
_VERSION = re.compile(rf"{STEM}(\w+?)(?:_([0-9]+))?")


class StateVersion(NamedTuple):
    """The last version has no number."""

    name: str
    number: int | None


def state_version(name: str) -> StateVersion | None:
    found = _VERSION.fullmatch(name)
    return found and StateVersion(found[1], int(found[2]) if found[2] else None)


def shown_name(name: str) -> str:
    """The versions of `!S` are `!S#0`, `!S#1` and so on, and the last is `!:S`."""
    version = state_version(name)
    if version is None:
        return name
    return f"!:{version.name}" if version.number is None else f"!{version.name}#{version.number}"
