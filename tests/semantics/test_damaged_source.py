"""However a module is damaged, checking it gives diagnostics within its text, and no exception."""

import random
import re

import pytest

from tests.semantics.harness import CASES, load, read_cases

SOURCES = [
    re.sub("%.*", "", case.files["main.m"])
    for name in ("declarations", "class_declarations")
    for case in read_cases(CASES / f"{name}.test")
]
INTRUDERS = ("", "_", "X", "1", '"', "'", "[]", "(pred)", "a.b", "::", "=", "(", ".", "!", "in")


@pytest.mark.parametrize("seed", range(5))
def test_damage_never_raises(seed):
    chance = random.Random(seed)
    for _ in range(60):
        pieces = re.findall(r"\w+|\s+|.", chance.choice(SOURCES))
        for _ in range(chance.randint(1, 3)):
            pieces[chance.randrange(len(pieces))] = chance.choice([*INTRUDERS, *pieces[:40]])
        for diagnostic in load("".join(pieces)).check():
            source, start, end = diagnostic.span
            assert 0 <= start <= end <= len(source.text)
