:- module broken.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int.
main(!IO) :-
    X = 1 + "two",
    io.print_line(X, !IO).
:- pred p(int::out) is det.
p(X) :- q(X).
