:- module types.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, set.

main(!IO) :-
    P = point(3, 4, 5),
    io.print_line([sum(P), sum(moved(P)), sum(P)], !IO),
    io.print_line(set.to_sorted_list(set.from_list([low, middle, high])), !IO),
    io.print_line(list.map(level_number, [low, middle, high]), !IO),
    io.print_line([after(spades), after(hearts)], !IO),
    io.print_line(( if angle(10) = angle(370) then "same" else "different" ), !IO),
    new_tally(Tally, !IO),
    add(Tally, 2, !IO),
    add(Tally, 3, !IO),
    total(Tally, Total, !IO),
    io.print_line(Total, !IO).

:- type point.
:- pragma foreign_type("Java", point, "int[]").
:- pragma foreign_type("C", point, "struct point").
:- pragma foreign_decl("C", "struct point { long x, y, z; };").

:- func point(int, int, int) = point.
:- pragma foreign_proc("C", point(X::in, Y::in, Z::in) = (P::out), [promise_pure],
    "P.x = X; P.y = Y; P.z = Z;").
:- func moved(point) = point.
:- pragma foreign_proc("C", moved(P::in) = (Q::out), [promise_pure], "P.x += 100; Q = P;").
:- func sum(point) = int.
:- pragma foreign_proc("C", sum(P::in) = (N::out), [promise_pure], "N = P.x + P.y + P.z;").

    % Its order is that of the numbers.
:- type level ---> low ; middle ; high.
:- pragma foreign_decl("C", local, "enum { LOW = 7, MIDDLE = 9, HIGH = -1 };").
:- pragma foreign_enum("C", level/0, [low - "LOW", middle - "MIDDLE", high - "HIGH"]).
:- func level_number(level) = int.
:- pragma foreign_proc("C", level_number(L::in) = (N::out), [promise_pure], "N = L;").

:- type suit ---> hearts ; spades.
:- pragma foreign_export_enum("C", suit/0, [prefix("S_"), uppercase], [spades - "black"]).
:- func after(suit) = suit.
:- pragma foreign_proc("C", after(A::in) = (B::out), [promise_pure],
    "switch (A) { case S_HEARTS: B = S_black; break; case S_black: B = S_HEARTS; }").

:- type angle.
:- pragma foreign_type("C", angle, "double") where equality is same_angle.
:- func angle(int) = angle.
:- pragma foreign_proc("C", angle(N::in) = (A::out), [promise_pure], "A = N;").
:- pred same_angle(angle::in, angle::in) is semidet.
:- pragma foreign_proc("C", same_angle(A::in, B::in), [promise_pure],
    "SUCCESS_INDICATOR = fmod(A - B, 360) == 0;").

    % The definition and the clauses in Mercury are not used, and would give -1.
:- type tally ---> tally(int).
:- pragma foreign_type("C", tally, "long *").
:- pred new_tally(tally::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", new_tally(T::out, _IO0::di, _IO::uo), [promise_pure],
    "T = MR_GC_NEW(long);").
new_tally(tally(-1), !IO).
:- pred add(tally::in, int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", add(T::in, N::in, _IO0::di, _IO::uo), [promise_pure], "*T += N;").
add(_, _, !IO) :- no_such_predicate.
:- pred total(tally::in, int::out, io::di, io::uo) is det.
:- pragma foreign_proc("C", total(T::in, N::out, _IO0::di, _IO::uo), [promise_pure], "N = *T;").
total(tally(N), N, !IO).
