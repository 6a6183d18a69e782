"""Reading `Mercury.options`."""

import pytest

from mdd.mercury.semantics.program import Program
from tests.project.trees import module, repository
from tests.terminal.transcripts import mdd


@pytest.fixture(autouse=True)
def no_flags_in_the_environment(monkeypatch):
    for name in ("MCFLAGS", "CFLAGS", "LDFLAGS"):
        monkeypatch.delenv(name, raising=False)


def load(root, options, **others):
    files = {"src/main.m": module("main", "codec"), "src/codec.m": module("codec")}
    return Program.load(
        repository(root, {**files, "src/Mercury.options": options, **others}) / "src/main.m"
    )


def c_options(program, name):
    return program.finder.c_options(name, program.module(name).source)


def test_includes_continuations_comments_and_variables_of_one_module(tmp_path):
    options = """
include ../Common
-include absent
EXTRA_CFLAGS := -std=c99 # old
EXTRA_CFLAGS += -I $(TOP)/runtime \\
    -DNAME=\\"a\\"
# CFLAGS = -DNO \\
    -DSTILL_NO
MCFLAGS-codec = --cflags "-DA -DB" --c-include-directory=inc -lz -L ${TOP}/lib --link-object x.o
MLLIBS-main = -lm own.a
"""
    program = load(tmp_path, options, Common="TOP = ..\nTOP ?= elsewhere\n")
    assert program.check() == []
    common = (f"-I{tmp_path}/src", "-std=c99", f"-I{tmp_path}/runtime", '-DNAME="a"')
    assert c_options(program, "main").compile_flags == common
    codec = c_options(program, "codec")
    assert codec.compile_flags == (*common, "-DA", "-DB", f"-I{tmp_path}/src/inc")
    assert codec.link_flags == ("-lz", f"-L{tmp_path}/lib", "-lm", f"{tmp_path}/src/own.a")
    assert codec.objects == (f"{tmp_path}/src/x.o",)


def test_the_environment_overrides_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("LEVEL", "2")
    program = load(tmp_path, "LEVEL = 1\nCFLAGS = -DLEVEL=$(LEVEL)")
    assert c_options(program, "main").compile_flags[1:] == ("-DLEVEL=2",)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("A = $(shell touch ran)", "runs nothing"),
        ("A = `touch ran`", "runs nothing"),
        ("all: ; touch ran", "neither an assignment"),
        ("include Mercury.options", "includes itself"),
        ("include Generated.options", "no such file"),
        ("A = 0123456789\n" + "A = $(A)$(A)$(A)\n" * 12, "passes the limit"),
    ],
)
def test_what_cannot_be_read_costs_only_itself(tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    program = load(tmp_path, f"{line}\nCFLAGS = -DKEPT")
    [warning] = program.check()
    assert cause in warning.message and warning.span.source.path.endswith("Mercury.options")
    assert c_options(program, "main").compile_flags[1:] == ("-DKEPT",)
    assert not list(tmp_path.rglob("ran"))


TRACED = """:- module main. :- interface. :- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
main(!IO) :-
    trace [compile_time(flag("on")), io(!S)] io.write_string("on ", !S),
    trace [compile_time(flag("off")), io(!S)] io.write_string("off ", !S),
    io.write_string("end", !IO).
"""


def test_trace_flags_come_from_the_options_and_from_a_file_of_flags(tmp_path):
    options = "MCFLAGS = --flags FLAGS\nMCFLAGS-other = --trace-flag off"
    repository(tmp_path, {"main.m": TRACED, "Mercury.options": options, "FLAGS": "--trace-flag=on"})
    assert mdd("run", "main.m", folder=tmp_path) == (0, "on end")
