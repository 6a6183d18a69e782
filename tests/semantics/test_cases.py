"""Runs every case under cases/. See harness.py for the format."""

import pytest

from tests.semantics.harness import CASES, mismatches, read_cases

ALL_CASES = [case for path in sorted(CASES.rglob("*.test")) for case in read_cases(path)]


@pytest.mark.parametrize("case", ALL_CASES, ids=lambda case: case.name)
def test_case(case):
    lines = mismatches(case)
    assert not lines, "\n".join(lines)
