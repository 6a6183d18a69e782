"""Each program in `programs` prints what the file beside it holds, however it is run."""

from pathlib import Path

import pytest

from tests.compiling import compiles_c
from tests.running import output_of, trace

pytestmark = compiles_c

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.m"))


def input_and_output(path):
    given = path.with_suffix(".inp")
    return given.read_text() if given.exists() else "", path.with_suffix(".exp").read_text("utf-8")


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_run(path):
    stdin, expected = input_and_output(path)
    assert output_of(path, stdin) == expected


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_going_back_from_every_event_under_the_debugger(path):
    stdin, expected = input_and_output(path)
    tracer = trace(path, stdin)
    event = 1
    while tracer.last_event is None or event < tracer.last_event:
        event += 1
        tracer.goto(event)
        tracer.goto(1)
    tracer.resume()
    assert tracer.machine.world.console.output == expected
    tracer.close()
