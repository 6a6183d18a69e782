from tests.running import write_program
from tests.terminal.transcripts import mdd

GOOD = 'main(!IO) :- io.write_string("ran\\n", !IO).\n:- func unused = int.\nunused = 1.\n'


def test_a_program_is_checked_again_once_it_is_edited(tmp_path):
    write_program(tmp_path, GOOD)
    assert [mdd("run", "sample.m", folder=tmp_path) for _ in range(2)] == [(0, "ran\n")] * 2
    write_program(tmp_path, GOOD.replace("= 1.", '= "one".'))
    for _ in range(2):
        status, output = mdd("run", "sample.m", folder=tmp_path)
        assert status == 1
        assert output.startswith("sample.m:8:")


def test_a_remembered_program_is_debugged_alike(tmp_path):
    write_program(tmp_path, GOOD)
    script = "break unused\nbreak 6\ncontinue\ndd\nno\nyes\n"
    first, second = (mdd("debug", "sample.m", folder=tmp_path, stdin=script) for _ in range(2))
    assert "Found incorrect contour" in first[1]
    assert first == second
