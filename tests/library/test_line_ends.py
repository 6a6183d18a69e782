"""Text files have the line ends of the system, and binary files are left as they are."""

import pytest

from mdd.mercury.engine.primitives import streams
from tests.running import output_of, write_program

PROGRAM = r"""main(!IO) :-
    io.open_output("written", Opened, !IO),
    ( if Opened = ok(File) then io.write_string(File, "a\nb\n", !IO) else true ),
    io.read_named_file_as_string("saved", Text, !IO),
    io.print_line(Text, !IO),
    io.open_binary_input("saved", Binary, !IO),
    ( if Binary = ok(Bytes) then io.read_binary_uint32_be(Bytes, Word, !IO) else Word = eof ),
    io.print_line(Word, !IO).
"""


@pytest.mark.parametrize(("line_end", "read"), [(b"\n", r"x\r\ny\r"), (b"\r\n", r"x\ny\r")])
def test_only_text_is_translated(tmp_path, monkeypatch, line_end, read):
    monkeypatch.setattr(streams, "LINE_END", line_end)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "saved").write_bytes(b"x\r\ny\r")
    assert output_of(write_program(tmp_path, PROGRAM)) == f'ok("{read}")\nok({0x780D0A79}u32)\n'
    assert (tmp_path / "written").read_bytes() == b"a" + line_end + b"b" + line_end
