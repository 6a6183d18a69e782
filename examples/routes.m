% Roads run both ways, so geelong can be reached from melbourne, but this program leaves it out.
% The questions are about a missing answer.
:- module routes.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module list, solutions.

:- type town
    --->    ballarat ; bendigo ; geelong ; melbourne.

:- pred road(town, town).
:- mode road(in, out) is nondet.
:- mode road(out, in) is nondet.

road(melbourne, ballarat).
road(melbourne, bendigo).
road(geelong, melbourne).

:- pred next_to(town::in, town::out) is nondet.

next_to(From, To) :-
    road(From, To).

:- func day_trips(town) = list(town).

day_trips(From) = solutions(next_to(From)).

main(!IO) :-
    io.print_line(day_trips(melbourne), !IO).
