:- module trips.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, solutions.

:- type town ---> ash ; bay ; cove ; dale.

main(!IO) :-
    io.print_line(solutions(trip(ash, dale, 9)), !IO).

:- pred road(town::in, town::out, int::out) is nondet.
road(ash, bay, 4).
road(ash, cove, 2).
road(bay, dale, 5).
road(cove, dale, 3).

:- pred trip(town::in, town::in, int::in, list(town)::out) is nondet.
trip(Town, Town, _, [Town]).
trip(From, To, Fuel, [From | Rest]) :-
    road(From, Next, Length),
    Length < Fuel,
    trip(Next, To, Fuel - Length, Rest).
