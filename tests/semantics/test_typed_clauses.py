"""The form that clauses have after expansion and type checking. The cases are in typed_clauses.txt.

A case is the source of a predicate `p`, a line `==>`, and its typed clauses, each begun on a line
that is not indented. The text before the first case is shared by all.
"""

import re
from pathlib import Path

import pytest

from mdd.base.source import Severity
from tests.semantics.harness import load
from tests.semantics.typed_text import clause_lines

TEXT = Path(__file__).with_name("typed_clauses.txt").read_text(encoding="utf-8")
PRELUDE, *PARTS = re.split(r"^\[case (\w+)\]\n", TEXT, flags=re.MULTILINE)
CASES = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


@pytest.mark.parametrize("name", CASES)
def test_typed_clauses(name):
    source, expected = CASES[name].split("==>\n")
    program = load(PRELUDE + source)
    (predicate,) = program.main_module.scope.predicates(("main",), "p")
    lines = clause_lines(program.typed(predicate))
    assert [str(d) for d in program.diagnostics() if d.severity is Severity.ERROR] == []
    assert lines == re.sub(r"\n +", " ", expected).strip().split("\n")
