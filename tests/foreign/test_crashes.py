"""C that goes wrong ends the program, with the name of the procedure, and not the debugger."""

import pytest

from mdd.mercury.engine.launch import Ended
from mdd.mercury.tracer.stops import Stop
from tests.compiling import compiles_c
from tests.foreign.commands import run_mdd
from tests.running import trace, write_program

PROGRAM = r"""
:- import_module list, bool, string.
main(!IO) :-
    io.read_line_as_string(Line, !IO),
    How = ( if Line = ok(Text) then string.det_to_int(Text) else 0 ),
    io.write_string("before ", !IO),
    risky(How, [1], String, Flag, List, !IO),
    io.print_line({String, Flag, List}, !IO).
:- pred risky(int::in, list(int)::in, string::out, bool::out, list(int)::out, io::di, io::uo)
    is det.
:- pragma foreign_proc("C", risky(How::in, Given::in, S::out, B::out, L::out, _IO0::di, _IO::uo),
    [promise_pure], "
    printf(""within "");
    switch (How) {
        case 1: *(volatile int *) 0 = 1; break;
        case 2: printf(""%s"", (char *) How); break;
        case 3: abort();
        case 4: MR_fatal_error(""no %s"", ""luck"");
        case 5: S = (char *) 8; break;
        case 6: B = 2048; break;
        case 7: L = 24; break;
        case 8: B = *(MR_Word *) Given; break;
        case 9: exit(3);
    }
").
"""
ENDINGS = {
    1: "crashed in its C: it used a bad pointer",
    2: "crashed in its C: it used a bad pointer",
    3: "crashed in its C: it aborted",
    4: "reported a fatal error in its C: no luck",
    5: "has C that gave the bad pointer 0x8",
    6: "has C that gave 2048, which is no value of the type `bool`",
    7: "has C that gave the bad pointer 0x18",
    8: "crashed in its C",
}


@pytest.mark.parametrize("how", ENDINGS)
@compiles_c
def test_the_debugger_outlives_it_and_does_not_repeat_it(how, tmp_path):
    tracer = trace(write_program(tmp_path, PROGRAM), stdin=str(how))
    for _ in range(2):
        ended = tracer.resume()
        assert ended.exit_status == 1
        assert f"sample.m:16:29: error: `sample.risky/7` {ENDINGS[how]}" in ended.message
        assert tracer.machine.world.console.output == "before within "
        assert isinstance(tracer.step_back(), Stop)
        assert tracer.stop.site.procedure.head.predicate.symbol.name == "risky"


@compiles_c
def test_exit_ends_the_program_quietly_with_its_status(tmp_path):
    path = write_program(tmp_path, PROGRAM)
    done = run_mdd("run", path, stdin="9")
    assert (done.returncode, done.stdout, done.stderr) == (3, "before within ", "")
    tracer = trace(path, stdin="9")
    assert (tracer.resume().exit_status, tracer.state.message) == (3, None)


@compiles_c
def test_exit_before_main_leaves_main_unrun(tmp_path):
    clauses = """main(!IO) :- io.write_string("main", !IO).
:- initialise leave/2.
:- pred leave(io::di, io::uo) is det.
:- pragma foreign_proc("C", leave(_IO0::di, _IO::uo), [promise_pure], "exit(0);").
"""
    tracer = trace(write_program(tmp_path, clauses))
    assert tracer.state == Ended(0, has_exited=True)
    assert tracer.machine.world.console.output == ""
