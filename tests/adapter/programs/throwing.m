:- module throwing.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module exception, int.

:- type complaint ---> too_small(int).

main(!IO) :-
    try((pred(X::out) is det :- X = check(1)), _),
    io.print_line(twice(2), !IO).

:- func twice(int) = int.
twice(N) = 2 * check(N).

:- func check(int) = int.
check(N) = ( if N < 5 then throw(too_small(N)) else N ).
