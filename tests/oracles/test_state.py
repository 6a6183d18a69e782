"""Verdicts on programs that have state, reorder solutions or do not end: see state.cases."""

import re
from pathlib import Path

import pytest

from mdd.mercury.subject import endless
from mdd.search.steps import Strategy
from tests.oracles.versions import STRATEGIES, hunt_with_reference, located, verdict

CASES = re.findall(
    r"^\[case (.*)\] (.*)\n((?:.+\n)+)",
    Path(__file__).with_name("state.cases").read_text("utf-8"),
    re.M,
)


@pytest.mark.parametrize(("expected", "text"), [pytest.param(*c[1:], id=c[0]) for c in CASES])
def test_the_verdict(tmp_path, monkeypatch, expected, text):
    monkeypatch.setattr(endless, "_LEAST_EVENTS", 20_000)
    for strategy in [Strategy.AUTO] if expected.startswith("endless") else STRATEGIES:
        assert verdict(located(hunt_with_reference(tmp_path, text), strategy)) == expected, strategy
