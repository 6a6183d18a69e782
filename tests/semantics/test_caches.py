"""The cache folder only ever makes a run faster."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.running import write_program
from tests.terminal.transcripts import mdd

PROGRAM = ":- import_module list.\nmain(!IO) :- io.print_line([1] ++ [2], !IO).\n"
EXPECTED = (0, "[1, 2]\n")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    write_program(tmp_path, PROGRAM)
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def run(cache):
    return mdd("run", "sample.m", folder=cache.parent)


def stored(cache):
    return {path: path.read_bytes() for path in cache.rglob("*") if path.is_file()}


def test_runs_that_fill_it_together_leave_it_whole_and_damage_is_repaired(cache):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(run, [cache] * 3)) == [EXPECTED] * 3
    whole = stored(cache)
    assert whole
    for number, (path, content) in enumerate(whole.items()):
        path.write_bytes([b"", content[:-9], content[:-9] + b"\xff" * 9][number % 3])
    assert run(cache) == EXPECTED
    assert stored(cache) == whole


def test_one_that_cannot_be_written_is_done_without(cache):
    cache.write_text("a file is in the way")
    assert run(cache) == EXPECTED
