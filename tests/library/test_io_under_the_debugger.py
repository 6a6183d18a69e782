"""Input and output happen once, however often the debugger goes over them."""

from pathlib import Path

import pytest

from mdd.mercury.engine.launch import Ended
from tests.running import trace

PROGRAMS = Path(__file__).parent / "programs"


@pytest.mark.parametrize("name", ["text_streams", "text_files", "text_terms", "text_options"])
def test_a_retry_reads_and_writes_nothing_again(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = PROGRAMS / f"{name}.inp"
    stdin = given.read_text(encoding="utf-8") if given.exists() else ""
    tracer = trace(PROGRAMS / f"{name}.m", stdin)
    last_event = tracer.finish().event
    for left_behind in tmp_path.iterdir():
        left_behind.unlink()

    tracer.retry()
    assert tracer.finish().event == last_event
    assert isinstance(tracer.resume(), Ended)
    assert not list(tmp_path.iterdir())
    expected = (PROGRAMS / f"{name}.exp").read_text(encoding="utf-8")
    assert tracer.machine.world.console.output == expected
