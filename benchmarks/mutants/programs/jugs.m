% Solves puzzles of water jugs by a breadth-first search over nondeterministic moves.

:- module jugs.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, maybe, queue, set, solutions, string.

:- type jug ---> jug(capacity :: int, held :: int).
:- type jugs ---> jugs(jug, jug).
:- type side ---> left ; right.
:- type move ---> fill(side) ; empty(side) ; pour_from(side).
:- type attempt ---> attempt(now :: jugs, moves :: list(move)).

main(!IO) :-
    puzzle(3, 5, 4, !IO),
    puzzle(4, 9, 7, !IO),
    puzzle(2, 4, 3, !IO).

:- pred puzzle(int::in, int::in, int::in, io::di, io::uo) is det.
puzzle(Small, Large, Wanted, !IO) :-
    Start = jugs(jug(Small, 0), jug(Large, 0)),
    Queue = queue.from_list([attempt(Start, [])]),
    search(Wanted, Queue, set.make_singleton_set(Start), 0, Tried, Result),
    io.format("%d from %d and %d, after %d tries:\n", [i(Wanted), i(Small), i(Large), i(Tried)], !IO),
    (
        Result = yes(Moves),
        narrate(Moves, Start, 0, Drawn, !IO),
        io.format("  %d litres drawn\n", [i(Drawn)], !IO)
    ;
        Result = no,
        io.format("  only multiples of %d\n", [i(divisor(Small, Large))], !IO)
    ).

:- pred search(int::in, queue(attempt)::in, set(jugs)::in, int::in, int::out,
    maybe(list(move))::out) is det.
search(Wanted, !.Queue, !.Seen, !Tried, Result) :-
    ( if queue.get(attempt(Jugs, Moves), !Queue) then
        !:Tried = !.Tried + 1,
        ( if holds(Jugs, Wanted) then
            Result = yes(list.reverse(Moves))
        else
            solutions(successor(attempt(Jugs, Moves)), Next),
            list.foldl2(offer, Next, !Queue, !Seen),
            search(Wanted, !.Queue, !.Seen, !Tried, Result)
        )
    else
        Result = no
    ).

:- pred offer(attempt::in, queue(attempt)::in, queue(attempt)::out, set(jugs)::in,
    set(jugs)::out) is det.
offer(Attempt, !Queue, !Seen) :-
    ( if set.insert_new(Attempt ^ now, !Seen) then queue.put(Attempt, !Queue) else true ).

:- pred holds(jugs::in, int::in) is semidet.
holds(Jugs, Wanted) :-
    side(Side),
    jug_on(Side, Jugs) ^ held = Wanted.

:- pred side(side::out) is multi.
side(left).
side(right).

:- func other(side) = side.
other(left) = right.
other(right) = left.

:- func jug_on(side, jugs) = jug.
jug_on(left, jugs(Jug, _)) = Jug.
jug_on(right, jugs(_, Jug)) = Jug.

:- func room(jug) = int.
room(jug(Capacity, Held)) = Capacity - Held.

:- func add(side, int, jugs) = jugs.
add(left, Litres, jugs(jug(Capacity, Held), Right)) = jugs(jug(Capacity, Held + Litres), Right).
add(right, Litres, jugs(Left, jug(Capacity, Held))) = jugs(Left, jug(Capacity, Held + Litres)).

:- pred successor(attempt::in, attempt::out) is nondet.
successor(attempt(Jugs, Moves), attempt(after(Move, Jugs), [Move | Moves])) :-
    side(Side),
    useful(Side, Jugs, Move).

:- pred useful(side::in, jugs::in, move::out) is nondet.
useful(Side, Jugs, fill(Side)) :-
    room(jug_on(Side, Jugs)) > 0.
useful(Side, Jugs, empty(Side)) :-
    jug_on(Side, Jugs) ^ held > 0.
useful(Side, Jugs, pour_from(Side)) :-
    poured(Side, Jugs) > 0.

:- func poured(side, jugs) = int.
poured(Side, Jugs) = min(jug_on(Side, Jugs) ^ held, room(jug_on(other(Side), Jugs))).

:- func after(move, jugs) = jugs.
after(fill(Side), Jugs) = add(Side, room(jug_on(Side, Jugs)), Jugs).
after(empty(Side), Jugs) = add(Side, 0 - jug_on(Side, Jugs) ^ held, Jugs).
after(pour_from(Side), Jugs) = add(other(Side), Litres, add(Side, 0 - Litres, Jugs)) :-
    Litres = poured(Side, Jugs).

:- pred narrate(list(move)::in, jugs::in, int::in, int::out, io::di, io::uo) is det.
narrate([], _, !Drawn, !IO).
narrate([Move | Moves], Before, !Drawn, !IO) :-
    Jugs @ jugs(Left, Right) = after(Move, Before),
    ( if Move = fill(Side) then !:Drawn = !.Drawn + room(jug_on(Side, Before)) else true ),
    io.format("  %d %d ", [i(Left ^ held), i(Right ^ held)], !IO),
    io.write_line(Move, !IO),
    narrate(Moves, Jugs, !Drawn, !IO).

:- func divisor(int, int) = int.
divisor(A, B) = ( if B = 0 then A else divisor(B, A mod B) ).
