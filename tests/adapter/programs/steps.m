:- module steps.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, string.

main(!IO) :-
    Start = 3,
    A = double(Start),
    B = double(A),
    Doubles = list.map(double, [A, B]),
    ( if pick(P), P > 1 then
        Q = B + 1,
        R = Q + 1
    else
        R = 0
    ),
    report(R, !IO),
    io.print_line(Doubles, !IO),
    io.print_line("done", !IO).

:- func double(int) = int.
double(X) = Y :-
    Y = X * 2.

:- pred pick(int::out) is multi.
pick(1).
pick(2).

:- pred report(int::in, io::di, io::uo) is det.
report(N, !IO) :-
    Label = "é😀", io.print_line(Label ++ string(double(N)), !IO).
