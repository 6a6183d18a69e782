"""The debug console's commands for oracles and symptoms. Each gives None for any other text."""

from __future__ import annotations

import re

from mdd.base.source import Position
from mdd.hunt.symptoms import (
    Output,
    read_expected,
    start_at_difference,
    start_at_exception,
    start_at_output,
)
from mdd_adapter.debuggee.hunting import Hunting
from mdd_adapter.debuggee.launching import ORACLE_ROLES
from mdd_adapter.protocol import RequestError

ORACLE_WORDS = (*ORACLE_ROLES, "wrong_output", "expected_output", "wrong_exception", "recheck")


def oracle_command(hunting: Hunting, text: str) -> str | None:
    match text.strip().split(maxsplit=1):
        case [role, name] if role in ORACLE_ROLES:
            hunting.use_oracle(role, name)
            return f"The {role} will answer what it can, from the next search on."
        case ["recheck"]:
            return "\n".join(hunting.recheck().lines())
    return None


def symptom_command(hunting: Hunting, text: str) -> str | None:
    """It starts a search, and gives a note on where."""
    match text.strip().split(maxsplit=1):
        case ["wrong_output", place]:
            if not (numbers := re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", place)):
                raise RequestError("Usage: wrong_output LINE:COLUMN")
            output = Output(hunting.hunt.tracer.machine)
            offset = output.offset(Position(int(numbers[1]), int(numbers[2])))
            return hunting.start_from(lambda h, way: start_at_output(h, output, offset, way), None)
        case ["expected_output", path]:
            expected = read_expected(path)
            return hunting.start_from(lambda h, way: start_at_difference(h, expected, way), None)
        case ["wrong_exception"]:
            return hunting.start_from(start_at_exception, None)
    return None
