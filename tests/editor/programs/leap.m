:- module leap.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int.

main(!IO) :-
    io.print_line(( if is_leap(2024) then "leap" else "common" ), !IO).

:- pred is_leap(int::in) is semidet.
is_leap(Year) :-
    Year mod 4 = 0,
    Year mod 100 = 0.
