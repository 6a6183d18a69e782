"""The commands that write files: `dump` and `save`; and `source`, which reads one back."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.terminal.transcripts import mdd


@pytest.fixture
def debug(tmp_path):
    shutil.copy(Path(__file__).parent / "sessions" / "shop.m", tmp_path)
    return lambda *lines: mdd("debug", "shop.m", folder=tmp_path, stdin="\n".join(lines))[1]


def test_dump_writes_a_whole_term_and_replaces_only_its_own_files(debug, tmp_path):
    source = (tmp_path / "shop.m").read_text()
    said = debug(
        *("step", "dump Items/2/2 out", "dump -q Items/1 out", "dump -p Items 'a b'"),
        *("dump -x Items/1 xml", "dump Items shop.m", "dump Items no/such", "save shop.m"),
    )
    assert said.count("Dumped") == 3
    assert (tmp_path / "out").read_text() == 'item(\n "tea",\n 4,\n 2\n)\n'
    pretty = '[item("tea", 4, 2), item("jam", 3, 5), item("oat", 2, 1)]\n'
    assert (tmp_path / "a b").read_text() == pretty
    item = ElementTree.parse(tmp_path / "xml").getroot()
    assert [part.get("functor") for part in item] == ['"tea"', "4", "2"]
    assert said.count("shop.m holds something else") == 2 and "no/such cannot be written" in said
    assert (tmp_path / "shop.m").read_text() == source


def test_what_is_saved_comes_back(debug):
    settings = [
        *("alias greet shell 'echo \"a;b\"'", "context none", "printlevel none", "format pretty"),
        *("format_param -P size 7", "format_param -A -v lines 3", "trust share", "untrust 0"),
        *("break -E 2 func*cost", 'condition -p Item/name = "jam"', "break_print -vn Item"),
        *("break -P shop.m:20", "disable", "break share COND", "break -e receipt"),
    ]
    looking = ["echo off", "break info", "alias greet", "trusted", "context", "printlevel"]
    looking += ["browse goal", "params", "quit"]
    before = debug(*settings, "save state", *looking).partition("echo disabled")[2]
    assert "Item (verbose, nowarn)" in before
    assert debug("source state", *looking).partition("echo disabled")[2] == before


def test_a_script_takes_arguments(debug, tmp_path):
    (tmp_path / "script").write_text("# Stops where it is told.\nbreak $1\ncontinue$3\nprint $2\n")
    said = debug("source -i absent", "source script share People")
    assert "absent" not in said and said.split()[-3:] == ["People", "0", "mdb>"]
