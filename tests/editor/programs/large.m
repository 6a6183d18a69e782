% One of 100,000 squares is negative.
:- module large.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list.

:- func square(int) = int.

square(N) = ( if N = 77777 then -424242 else N * N ).

:- func squares(int) = list(int).

squares(Count) = map(square, 1 .. Count).

main(!IO) :-
    io.print_line(foldl(min, squares(100000), 1) : int, !IO).
