"""A reference finds faults in C and around it, and its own C has no effect."""

import pytest

from mdd.hunt.hunt import Hunt
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.subject.locating import locate
from mdd.search.steps import Strategy
from tests.compiling import compiles_c
from tests.running import load, output_of, trace, write_program

pytestmark = compiles_c

PROGRAM = r"""
:- import_module int, list, string.

main(!IO) :-
    prepare(!IO),
    new_stack(Stack, !IO),
    foldl(store(Stack), [3, 1, 4], !IO),
    top(Stack, Top, !IO),
    report(Top, area(corner(2, 5)), !IO),
    each_of(2, !IO),
    save(Top, !IO).

:- pred store(stack::in, int::in, io::di, io::uo) is det.
store(Stack, N, !IO) :- next_id(Id, !IO), push(Stack, weight(N) + Id, !IO).

:- pred report(int::in, int::in, io::di, io::uo) is det.
report(Top, Area, !IO) :- io.write_string("top ", !IO), show(Top + looked_up(1), !IO), show(Area, !IO).

:- func area(corner) = int.
area(C) = x(C) * y(C).

:- pred visit(int::in, io::di, io::uo) is det.
:- pragma foreign_export("C", visit(in, di, uo), "visit").
visit(N, !IO) :- io.print_line(N * 10, !IO).

:- pragma foreign_decl("C", "
    struct stack { long count, items[8]; };
    struct corner { long x, y; };
    static long squares[3];
    static long cube(long n) { return n * n * n; }
").
:- type stack.
:- pragma foreign_type("C", stack, "struct stack *").
:- type corner.
:- pragma foreign_type("C", corner, "struct corner").

:- pred prepare(io::di, io::uo) is det.
:- pragma foreign_proc("C", prepare(_IO0::di, _IO::uo), [promise_pure],
    "squares[1] = 1; squares[2] = 4;").
:- func looked_up(int) = int.
:- pragma foreign_proc("C", looked_up(N::in) = (M::out), [promise_pure], "M = squares[N];").
:- func weight(int) = int.
:- pragma foreign_proc("C", weight(N::in) = (W::out), [promise_pure], "W = cube(N) + 1;").
:- pred next_id(int::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", next_id(Id::out, _IO0::di, _IO::uo), [promise_pure],
    "static long last; Id = ++last;").
:- pred new_stack(stack::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", new_stack(S::out, _IO0::di, _IO::uo), [promise_pure],
    "S = MR_GC_NEW(struct stack);").
:- pred push(stack::in, int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", push(S::in, N::in, _IO0::di, _IO::uo), [promise_pure],
    "S->items[S->count++] = N;").
:- pred top(stack::in, int::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", top(S::in, N::out, _IO0::di, _IO::uo), [promise_pure],
    "N = S->items[S->count - 1];").
:- func corner(int, int) = corner.
:- pragma foreign_proc("C", corner(X::in, Y::in) = (C::out), [promise_pure], "C.x = X; C.y = Y;").
:- func x(corner) = int.
:- pragma foreign_proc("C", x(C::in) = (X::out), [promise_pure], "X = C.x;").
:- func y(corner) = int.
:- pragma foreign_proc("C", y(C::in) = (Y::out), [promise_pure], "Y = C.y;").
:- pred show(int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", show(N::in, _IO0::di, _IO::uo), [promise_pure],
    "printf(""%ld\\n"", (long) N);").
:- pred each_of(int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", each_of(N::in, _IO0::di, _IO::uo), [promise_pure],
    "while (N > 0) visit(N--);").
:- pred save(int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", save(N::in, _IO0::di, _IO::uo), [promise_pure],
    "FILE *log = fopen(""log"", ""a""); fprintf(log, ""%d;"", (int) N); fclose(log);").
"""  # noqa: E501

# Changes that make no difference to what the program does.
HARMLESS = [("x(C) * y(C)", "y(C) * x(C) + 0 * x(corner(1, 1))"), ("Id = ++last", "Id = last += 1")]

FAULTS = [
    ("weight", "cube(N) + 1", "cube(N) + 2"),
    ("weight", "n * n * n", "n * n"),
    ("next_id", "++last", "last++"),
    ("push", "] = N;", "] = N + 1;"),
    ("top", "S->count - 1", "S->count - 2"),
    ("corner", "C.y = Y", "C.y = X"),
    ("y", "Y = C.y", "Y = C.x"),
    ("show", "(long) N", "(long) -N"),
    ("prepare", "squares[1] = 1", "squares[1] = 2"),
    ("store", "weight(N) + Id", "weight(N) - Id"),
    ("area", "x(C) * y(C)", "x(C) * x(C)"),
    ("report", "looked_up(1)", "looked_up(2)"),
    ("visit", "N * 10", "N * 11"),
]


def location_of(folder, monkeypatch, edits, strategy=Strategy.AUTO, good=PROGRAM):
    text = good
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / "good").mkdir(exist_ok=True)
    monkeypatch.chdir(folder)
    path = write_program(folder, text)
    output, log = output_of(path), (folder / "log").read_text()
    tracer = trace(path)
    hunt = Hunt(MercuryDebuggee(tracer))
    reference = Reference(tracer.machine, load(write_program(folder / "good", good)), {})
    hunt.oracles[reference.role] = reference
    location = locate(hunt, strategy)
    assert (tracer.machine.world.console.output, (folder / "log").read_text()) == (output, log * 2)
    tracer.close()
    return location


def located(*arguments):
    """The name of the procedure that is blamed, if any, and the number of open questions."""
    location = location_of(*arguments)
    return location.bug and location.bug.atom.name, location.skipped


@pytest.mark.parametrize("culprit, old, new", FAULTS, ids=[each[2] for each in FAULTS])
def test_a_fault_is_found(culprit, old, new, tmp_path, monkeypatch):
    assert located(tmp_path, monkeypatch, [(old, new)])[0] == culprit


def test_harmless_changes_are_no_fault(tmp_path, monkeypatch):
    assert located(tmp_path, monkeypatch, HARMLESS) == (None, 0)


def test_harmless_changes_do_not_hide_a_fault(tmp_path, monkeypatch):
    edits = [*HARMLESS, ("N * 10", "N * 11")]
    assert located(tmp_path, monkeypatch, edits, Strategy.TOP_DOWN) == ("visit", 0)


@pytest.mark.parametrize(
    "edits",
    [[("(int) N", "(int) N + 1")], [("] = N;", "] = N + 1;"), ("S->count - 1", "-1 + S->count")]],
    ids=["C that writes a file", "two changes that share memory"],
)
def test_what_cannot_be_known_is_left_open(edits, tmp_path, monkeypatch):
    culprit, open_questions = located(tmp_path, monkeypatch, edits)
    assert culprit is None and open_questions > 0


def test_of_many_calls_the_one_that_spoilt_memory_is_blamed(tmp_path, monkeypatch):
    good = PROGRAM.replace("S->count - 1", "1")
    bug = location_of(tmp_path, monkeypatch, [("] = N;", "] = N == 4 ? 0 : N;")], good=good).bug
    assert (bug.atom.name, bug.atom.arguments[1].written()) == ("push", "4")
