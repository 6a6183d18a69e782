"""Each program in programs/ prints its .exp file, given its .inp file if it has one."""

from pathlib import Path

import pytest

from tests.running import output_of

EXPECTED = sorted((Path(__file__).parent / "programs").glob("*.exp"))


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda path: path.stem)
def test_program_prints_what_is_expected(expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = expected.with_suffix(".inp")
    stdin = given.read_text(encoding="utf-8") if given.exists() else ""
    assert output_of(expected.with_suffix(".m"), stdin) == expected.read_text(encoding="utf-8")
