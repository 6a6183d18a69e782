% The average of 1.0 to 6.0 is 3.5, but this program prints 3.0.
% The bug is from MacLarty, Somogyi and Brown, "Divide-and-query and Subterm
% Dependency Tracking in the Mercury Declarative Debugger", section 5.3.
:- module average.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module float, int, list.

:- pred average(list(float)::in, float::in, int::in, float::out) is det.

average([], Sum, N, Sum / float(N + 1)).
average([H | T], Sum, N, Average) :-
    average(T, H + Sum, N + 1, Average).

main(!IO) :-
    average([1.0, 2.0, 3.0, 4.0, 5.0, 6.0], 0.0, 0, Average),
    io.print_line(Average, !IO).
