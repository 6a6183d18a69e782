"""Whatever is retried, searched or queried, each effect of C happens once."""

from contextlib import suppress
from random import Random

import pytest

from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.stops import Stop, TracerError
from tests.compiling import compiles_c
from tests.edt.wandering import view_of, wander
from tests.running import output_of, trace, write_program

pytestmark = compiles_c

# Every kind of procedure that has effects. Those that are not only in memory add to a log.
EFFECTS = r"""
:- import_module int, list, solutions, exception.

:- pragma foreign_decl("C", "MR_Integer logged(const char *kind, MR_Integer n);").
:- pragma foreign_code("C", "
    static MR_Integer counter;
    MR_Integer logged(const char *kind, MR_Integer n) {
        FILE *log = fopen(""log"", ""a"");
        fprintf(log, ""%s %ld\\n"", kind, (long) n);
        fclose(log);
        return (n + ++counter) % 1000;
    }
").
:- pred with_io(int::in, int::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", with_io(N::in, M::out, _IO0::di, _IO::uo),
    [promise_pure, will_not_call_mercury], "M = logged(""io"", N); printf(""%ld "", (long) M);").
:- impure pred odd_step(int::in, int::out) is semidet.
:- pragma foreign_proc("C", odd_step(N::in, M::out), [will_not_call_mercury],
    "M = logged(""impure"", N); SUCCESS_INDICATOR = M % 2;").
:- semipure func peek = int.
:- pragma foreign_proc("C", peek = (N::out), [promise_semipure, will_not_call_mercury],
    "N = counter;").
:- func lying(int) = int.
:- pragma foreign_proc("C", lying(N::in) = (M::out), [promise_pure, will_not_call_mercury],
    "static int calls; M = N + ++calls;").
:- func honest(int) = int.
:- pragma foreign_proc("C", honest(N::in) = (M::out), [promise_pure], "M = N * 7 % 101;").

:- type box.
:- pragma foreign_type("C", box, "long *").
:- pred new_box(int::in, box::uo) is det.
:- pragma foreign_proc("C", new_box(N::in, B::uo), [promise_pure, will_not_call_mercury],
    "B = MR_GC_NEW(long); *B = N;").
:- pred bump(box::di, box::uo) is det.
:- pragma foreign_proc("C", bump(B0::di, B::uo), [promise_pure, will_not_call_mercury],
    "++*B0; B = B0;").
:- func contents(box::ui) = (int::out) is det.
:- pragma foreign_proc("C", contents(B::ui) = (N::out), [promise_pure, will_not_call_mercury],
    "N = *B;").

:- pred twice(pred(int, int, io, io)::in(pred(in, out, di, uo) is det), int::in, int::out,
    io::di, io::uo) is det.
:- pragma foreign_proc("C",
    twice(P::in(pred(in, out, di, uo) is det), N::in, M::out, _IO0::di, _IO::uo), [promise_pure],
    "once(P, logged(""before"", N), &M); once(P, logged(""between"", M), &M); M = logged(""after"", M);").
:- pred once(pred(int, int, io, io)::in(pred(in, out, di, uo) is det), int::in, int::out,
    io::di, io::uo) is det.
:- pragma foreign_export("C", once(in(pred(in, out, di, uo) is det), in, out, di, uo), "once").
once(P, N, M, !IO) :- P(N, M, !IO).
"""  # noqa: E501

STEPS = [
    "with_io({a}, {b}, !IO)",
    "promise_pure ( if impure odd_step({a}, T{b}) then {b} = T{b} else {b} = {a} )",
    "promise_pure ( semipure T{b} = peek, {b} = {a} + T{b} )",
    "{b} = lying({a})",
    "{b} = honest({a})",
    "new_box({a}, P{b}), T{b} = contents(P{b}), bump(P{b}, Q{b}), {b} = T{b} + contents(Q{b})",
    "solutions((pred(S::out) is nondet :- member(K, [1, 2, 3]),"
    " promise_pure impure odd_step({a} + K, S)), T{b}), {b} = foldl(plus, T{b}, 0)",
    "io.print_line({a}, !IO), {b} = {a}",
]
CALLS = ["{callee}({a}, {b}, !IO)", "twice({callee}, {a}, {b}, !IO)"]
QUERIES = ["X = lying(1)", "X = honest(3)", "with_io(1, X, !IO)", "new_box(1, X)"]


def random_program(folder, random, count=4):
    lines = ["main(!IO) :- p0(1, N, !IO), io.print_line(N, !IO)."]
    for number in range(count):
        goals = []
        for index in range(random.randint(2, 4)):
            may_call = number + 1 < count and (index == 0 or random.random() < 0.2)
            callee = f"p{random.randint(number + 1, count - 1)}" if may_call else None
            step = random.choice(CALLS if may_call else STEPS)
            goals.append(step.format(a=f"N{index}", b=f"N{index + 1}", callee=callee))
        lines.append(f":- pred p{number}(int::in, int::out, io::di, io::uo) is det.")
        lines.append(f"p{number}(N0, N{len(goals)}, !IO) :- {', '.join(goals)}.")
    return write_program(folder, EFFECTS + "\n".join(lines) + "\n")


def taken_log(folder):
    log = folder / "log"
    log.touch()
    text = log.read_text()
    log.unlink()
    return text


def move_at_random(tracer, random):
    match random.choices(["step", "finish", "retry", "back", "query"], [8, 1, 3, 2, 1]):
        case ["step"]:
            tracer.step(random.randint(1, 8))
        case ["finish"]:
            tracer.finish()
        case ["retry"]:
            tracer.retry(random.randrange(tracer.stop.depth))
        case ["back"]:
            tracer.step_back(random.randint(1, 5))
        case ["query"]:
            Evaluator(tracer.machine).solve(random.choice(QUERIES), None)


@pytest.mark.parametrize("seed", range(12))
def test_each_effect_happens_once(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    random = Random(seed)
    path = random_program(tmp_path, random)
    output, log = output_of(path), taken_log(tmp_path)

    tracer, seen = trace(path), {}
    for _ in range(80):
        with suppress(TracerError):
            move_at_random(tracer, random)
        if not isinstance(tracer.state, Stop):
            tracer.goto(random.randint(1, tracer.last_event))
        view = view_of(tracer.stop, tracer)
        assert seen.setdefault(tracer.stop.event, view) == view
    tracer.resume()
    assert (tracer.machine.world.console.output, taken_log(tmp_path)) == (output, log)
    tracer.close()

    assert wander(path, random, stops=2)
    assert taken_log(tmp_path) == log


def test_a_query_sees_c_as_it_was_and_changes_nothing(tmp_path):
    main = "main(!IO) :- io.print_line([lying(0), lying(0), lying(0)], !IO).\n"
    tracer = trace(write_program(tmp_path, EFFECTS + main))
    evaluator = Evaluator(tracer.machine)
    for event, next_value in [(5, 3), (5, 3), (1, 1), (3, 2)]:
        tracer.goto(event)
        assert evaluator.value("lying(0)", None).value == next_value
    with pytest.raises(TracerError, match="`sample.odd_step/2', whose C may have effects outside"):
        evaluator.solve("impure odd_step(1, X)", None)
    tracer.resume()
    assert tracer.machine.world.console.output == "[1, 2, 3]\n"


def test_a_replay_that_asks_for_another_action_is_stopped(tmp_path):
    # The variable is the C library's, which mdd does not read, so the call seems to be pure.
    clauses = r"""
main(!IO) :- ( if flip = 0 then io.nl(!IO) else io.write_int(1, !IO) ).
:- func flip = int.
:- pragma foreign_proc("C", flip = (N::out), [promise_pure], "N = optopt == 1; optopt = !N;").
"""
    tracer = trace(write_program(tmp_path, clauses))
    tracer.resume()
    tracer.goto(1)
    assert "where it first called `io." in tracer.resume().message
