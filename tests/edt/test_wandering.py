"""The debugger, used at random on the examples."""

from pathlib import Path
from random import Random

import pytest

from tests.edt.wandering import wander

PROGRAMS = sorted((Path(__file__).parents[2] / "examples").glob("*.m"))
STOPS = {"takings": 3}
"""Fewer for a program whose long loops make each search slow."""


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
@pytest.mark.long
def test_nothing_goes_wrong_however_the_debugger_is_used(path):
    assert wander(path, Random(0), STOPS.get(path.stem, 6)) > 0
