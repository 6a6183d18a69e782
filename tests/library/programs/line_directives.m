% A generated file says where its text came from.
:- module line_directives.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.

main(!IO) :-
    print_line({$file, $line}, !IO),
    generated(!IO).

:- pragma source_file("grammar.y").
:- pred generated(io::di, io::uo) is det.
#100
generated(!IO) :-
    print_line({$file, $line}, !IO).
