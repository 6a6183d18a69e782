"""`dir` follows the paths of the system that it runs on."""

import ntpath

from mdd.mercury.engine.primitives import dir_
from tests.running import output_of, write_program

PROGRAM = r""":- import_module dir, list.
main(!IO) :-
    Paths = ["C:/a//b", "C:\\", "C:a", "\\\\host\\share\\a", "a/b\\c"],
    list.foldl(show, Paths, !IO),
    io.print_line("C:\\a" / "b/c", !IO).

:- pred show(string::in, io::di, io::uo) is det.
show(Path, !IO) :-
    Base = ( if dir.basename(Path, Name) then Name else "none" ),
    Kind = ( if dir.path_name_is_absolute(Path) then "absolute" else "relative" ),
    io.write_list([dir.dirname(Path), Base, Kind], " ", io.write_string, !IO),
    io.nl(!IO).
"""


def test_drives_shares_and_both_separators(tmp_path, monkeypatch):
    monkeypatch.setattr(dir_, "PATHS", ntpath)
    assert output_of(write_program(tmp_path, PROGRAM)).splitlines() == [
        r"C:\a b absolute",
        "C:\\ none absolute",
        "C: a relative",
        "\\\\host\\share\\ a absolute",
        r"a\b c relative",
        r"C:\a\b\c",
    ]
