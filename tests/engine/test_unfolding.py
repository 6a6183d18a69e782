"""Small procedures are written out in place, and mean there what they mean as calls."""

from mdd.mercury.engine.launch import Launch
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from tests.running import load, trace, write_program

CLAUSES = """:- import_module exception, int, list, maybe, string.
:- type box(T) ---> box(T) ; empty.

:- pred same(T::in, T::in) is semidet.
same(X, X).

:- func or_else(box(T), T) = T.
or_else(box(X), _) = X.
or_else(empty, Default) = Default.

:- func twice(func(T) = T, T) = T.
twice(F, X) = F(F(X)).

:- func adder(int) = (func(int) = int).
adder(N) = (func(X) = X + N).

:- func described(T) = string.
described(X) = string(box(X)).

:- pred swap(T::in, U::in, U::out, T::out) is det.
swap(A, B, B, A).

:- func checked(int) = int.
checked(N) = ( if N < 0 then throw(N) else N ).

:- pred even(int::in) is semidet.
even(N) :- ( N = 0 ; N > 0, odd(N - 1) ).
:- pred odd(int::in) is semidet.
odd(N) :- N > 0, even(N - 1).

:- func truth((pred)::in((pred) is semidet)) = (int::out) is det.
truth(P) = ( if P then 1 else 0 ).

main(!IO) :-
    ( if same([1.5], [1.5]), not same("a", "b") then print_line("same", !IO) else true ),
    print_line({or_else(box('c'), 'd'), or_else(empty, [2])}, !IO),
    print_line(twice(adder(3), twice(adder(10), 0)), !IO),
    print_line(described([yes(1)]) ++ described(2.0), !IO),
    swap(1, "x", A, B), swap(A, A, C, D), print_line({A, B, C, D}, !IO),
    print_line([truth(even(1000)), truth(odd(8))], !IO),
    print_line(checked(4), !IO),
    print_line(checked(-4), !IO).
"""
OUTPUT = """same
{'c', [2]}
26
box([yes(1)])box(2.0)
{"x", 1, "x", "x"}
[1, 0]
4
"""


def test_unfolded_calls_give_what_the_debugger_gives(tmp_path):
    path, console, sources = write_program(tmp_path, CLAUSES), MemoryConsole(), []
    machine = Machine(load(path), World(console, "sample"), debugging=False)
    machine.linker.on_source = sources.append
    assert Launch(machine).run().thrown.value == -4
    assert console.output == OUTPUT
    called = {"same", "or_else", "twice", "adder", "described", "swap", "checked"}
    assert not any(f"g_sample_{name}_plain(" in sources[0] for name in called)

    tracer = trace(path)
    assert tracer.resume().thrown.value == -4
    assert tracer.machine.world.console.output == OUTPUT
