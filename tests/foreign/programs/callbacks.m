:- module callbacks.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, string.

:- mutable(visits, int, 10, ground, [untrailed, attach_to_io_state, foreign_name("C", "VISITS")]).

main(!IO) :-
    io.print_line(sum_of_even_halves(10), !IO),
    io.print_line(apply_twice((func(S) = S ++ "!"), "hey"), !IO),
    visit_all(!IO),
    get_visits(Visits, !IO),
    io.print_line(Visits, !IO).

:- pred half(int::in, int::out) is semidet.
:- pragma foreign_export("C", half(in, out), "half").
half(N, N / 2) :- N mod 2 = 0.

:- func sum_of_even_halves(int) = int.
:- pragma foreign_proc("C", sum_of_even_halves(Top::in) = (Sum::out), [promise_pure], "
    MR_Integer n, h;
    for (n = Sum = 0; n <= Top; n++) if (half(n, &h)) Sum += h;
").

:- func apply_once(func(T) = T, T) = T.
:- pragma foreign_export("C", apply_once(in, in) = out, "apply_once").
apply_once(F, X) = F(X).

:- func apply_twice(func(T) = T, T) = T.
:- pragma foreign_proc("C", apply_twice(F::in, X::in) = (Y::out), [promise_pure],
    "Y = apply_once(TypeInfo_for_T, F, apply_once(TypeInfo_for_T, F, X));").

:- pred visit(string::in, io::di, io::uo) is det.
:- pragma foreign_export("C", visit(in, di, uo), "visit").
visit(Place, !IO) :-
    get_visits(N, !IO),
    io.format("%s %d\n", [s(Place), i(N)], !IO),
    set_visits(2 * N, !IO).

:- pred visit_all(io::di, io::uo) is det.
:- pragma foreign_proc("C", visit_all(_IO0::di, _IO::uo), [promise_pure], "
    VISITS++;
    printf(""first: "");
    visit(""Oslo"");
    printf(""%d then: "", (int) VISITS++);
    visit(""Rome"");
    VISITS++;
").
