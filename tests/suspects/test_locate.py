"""The suspects of `mdd locate`, where the right values come from a reference."""

import json
import subprocess
import sys

import pytest

from tests.hunting import EXAMPLES
from tests.terminal.transcripts import mdd


@pytest.mark.parametrize(
    ("name", "wrong", "right", "best"),
    [
        ("average", "float(N + 1)", "float(N)", (14, 33, "N + 1", "6")),
        ("trips", "Length < Fuel", "Length =< Fuel", (23, 5, "Length < Fuel", "true")),
    ],
)
def test_the_best_suspect_is_the_fault(tmp_path, name, wrong, right, best):
    program, reference = EXAMPLES / f"{name}.m", tmp_path / f"{name}.m"
    reference.write_text(program.read_text("utf-8").replace(wrong, right), encoding="utf-8")
    status, output = mdd("locate", program, "--reference", reference, "--json", folder=tmp_path)
    expected = dict(zip(("line", "column", "text", "should_be"), best, strict=True))
    assert (status, json.loads(output)["suspects"][0]) == (0, [expected])


def test_a_search_without_a_diagnosis_does_not_load_the_solver():
    script = (
        "import sys; from tests.hunting import EXAMPLES, hunt_at;"
        "from mdd.hunt.conversation import typed_answer;"
        "search = hunt_at(EXAMPLES / 'average.m', 'average').start();"
        "search.answer(typed_answer(search, 'mark 4 = 3.5'));"
        "sys.exit('z3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=EXAMPLES.parent).returncode == 0
