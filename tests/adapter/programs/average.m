:- module average.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module float, int, list.

main(!IO) :-
    Numbers = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0],
    average(Numbers, 0.0, 0, Average),
    io.print_line(Average, !IO).

:- pred average(list(float)::in, float::in, int::in, float::out) is det.
average([], Sum, N, Sum / float(N + 1)).
average([X | Xs], Sum, N, Average) :-
    Total = Sum + X,
    average(Xs, Total, N + 1, Average).
