"""C that cannot be built costs only the procedures that need it, and its message says where."""

import subprocess
import sys

import pytest

from tests.compiling import compiles_c
from tests.foreign.commands import run_mdd
from tests.running import output_of, write_program


def function(name, code, fallback=""):
    """It takes two lines, and one more for each in `code`."""
    return (
        f":- func {name} = int.\n"
        f':- pragma foreign_proc("C", {name} = (N::out), [promise_pure], "{code}"). {fallback}\n'
    )


def printing(*names):
    return f"main(!IO) :- {', '.join(f'io.print_line({name}, !IO)' for name in names)}.\n"


FAULTS = {
    "a syntax error": ("", "N = 1;\nN = = 2;", "10:1", "this C does not compile: expected"),
    "after an escaped newline": ("", r"N = 1;\n N = nope;", "9:74", "'nope'"),
    "an open brace": ("", "if (1) { N = 1;", "9:29", "its braces do not match"),
    "the runtime's insides": ("", "N = MR_tag(N);", "9:", "`MR_tag`, a part of Mercury's own"),
    "a term's insides": ("", "MR_Word array = 0; N = array->size;", "9:", "looks inside a value"),
    "a helper": (
        "int good(void) { return 1; } int ill(void) { ? }",
        "N = ill();",
        "7:",
        "expected",
    ),
    "a macro": ("#define ILL nope", "N = ILL;", "9:", "'nope'"),
    "a missing header": ('#include ""lost.h""', "N = LOST;", "7:", "`lost.h` was not found"),
    "what a missing header might define": (
        '#include ""lost.h""',
        r"\n#ifdef WIDE\nN = 64;\n#else\nN = 32;\n#endif\n",
        "7:",
        "`lost.h` was not found",
    ),
    "a missing function": ("int gone(void);", "N = gone();", "9:", "`gone`, which is defined"),
    "a clash with the system": ("int abs = 1;", "N = abs(-2);", "7:", "'abs'"),
}


@pytest.mark.parametrize("name", FAULTS)
@compiles_c
def test_a_fault_costs_only_what_needs_it(name, tmp_path):
    shared, code, place, message = FAULTS[name]
    clauses = printing("sound", "spared", "faulty") + f':- pragma foreign_code("C", "{shared}").\n'
    clauses += function("faulty", code) + function("spared", code, "spared = 2.")
    clauses += function("sound", "N = 1 + 0;", "sound = -1.")
    first, second, ending = output_of(write_program(tmp_path, clauses)).split("\n")
    assert (first, second) == ("1", "2")
    assert f"sample.m:{place}" in ending and "`sample.faulty/0` cannot run: " in ending
    assert message in ending


WITHOUT_A_COMPILER = """
:- import_module list.
:- pred cast(T::in, T::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", cast(X::in, Y::out, _IO0::di, _IO::uo), [promise_pure],
    "{ /* Only a copy. */ Y = X; }").
:- type box ---> box(int).
:- pragma foreign_type("C", box, "long").
:- func box = box.
:- pragma foreign_proc("C", box = (B::out), [promise_pure], "B = 1;").
box = box(2).
:- type flag ---> on ; off.
:- pragma foreign_enum("C", flag/0, [on - "1", off - "0"]).
:- type signal ---> stop ; quit.
:- pragma foreign_enum("C", signal/0, [stop - "SIGSTOP", quit - "SIGQUIT"]).
main(!IO) :-
    cast({box, sort([on, off]), stop}, Copy, !IO),
    io.print_line(Copy, !IO),
    io.print_line(LAST, !IO).
"""


@pytest.mark.parametrize(
    "last, message",
    [("in_c", "`sample.in_c/0` cannot run"), ("sort([stop, quit])", "the order of `signal`")],
)
def test_without_a_compiler_copies_and_clauses_run(last, message, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setitem(sys.modules, "ziglang", None)
    clauses = WITHOUT_A_COMPILER.replace("LAST", last) + function("in_c", "N = 1;")
    first, ending = output_of(write_program(tmp_path, clauses)).split("\n")
    assert first == "{box(2), [off, on], stop}"
    assert message in ending and "pip install 'mercury-dd[cc]'" in ending


@compiles_c
def test_a_project_brings_headers_c_files_and_libraries(tmp_path):
    files = {
        ".git/HEAD": "",
        "src/Mercury.options": "CFLAGS += -DSCALE=10 -Werror\nMLLIBS += -L../lib -lfar -labsent\n",
        "include/near.h": '#include "mercury_imp.h"\nMR_Integer near(void);\n',
        "include/near.c": '#include "near.h"\n#include "part.mh"\n'
        "MR_Integer near(void) { return from_mercury() + 1; }\n",
        "src/pasted.h": "int far(void);\r\n#define PASTED 300\r\n",
        "lib/far.c": "int far(void) { return 4000; }\n",
        "src/part.m": ":- module part.\n:- interface.\n:- func one = int.\n:- implementation.\n"
        ':- pragma foreign_export("C", one = out, "from_mercury").\none = 1.\n',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    subprocess.run(["cc", "-shared", "-fPIC", "-o", "libfar.so", "far.c"], cwd=tmp_path / "lib")
    clauses = """
:- pragma foreign_import_module("C", part).
:- pragma foreign_decl("C", "#include ""near.h"" ").
:- pragma foreign_decl("C", include_file("pasted.h")).
"""
    clauses += printing("total") + function("total", "N = far() + PASTED + SCALE + near();")
    assert output_of(write_program(tmp_path / "src", clauses)) == "4312\n"


@compiles_c
def test_check_lists_what_cannot_run_only_when_asked(tmp_path):
    clauses = printing("sound") + function("sound", "N = 1;") + function("faulty", "N = nope;")
    clauses += function("spared", "N = nope;", "spared = 2.")
    clauses += function("in_java", "N = 1;").replace('"C"', '"Java"')
    path = write_program(tmp_path, clauses)
    assert run_mdd("check", path).returncode == 0
    done = run_mdd("check", "--foreign", path)
    assert done.returncode == 1
    faulty, spared, in_java = done.stderr.splitlines()
    assert "sample.m:10:" in faulty and "error: `sample.faulty/0` cannot run: this C" in faulty
    assert "warning: `sample.spared/0` will run its Mercury clauses" in spared
    assert "error: `sample.in_java/0` cannot run: it has no code in Mercury or C" in in_java


@compiles_c
def test_a_damaged_or_unusable_cache_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path / "cache"))
    path = write_program(tmp_path, printing("sound") + function("sound", "N = 1 + 0;"))
    assert output_of(path) == "1\n"
    (library,) = (tmp_path / "cache" / "c").glob("*.so")
    library.write_bytes(b"")
    assert output_of(path) == "1\n"
    monkeypatch.setenv("MDD_CACHE_DIR", str(path))
    assert output_of(path) == "1\n"
