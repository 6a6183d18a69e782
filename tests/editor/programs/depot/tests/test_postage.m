:- module test_postage.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module list, postage.

main(!IO) :-
    Cents = total([2000]),
    io.print_line(Cents, !IO).
