% Simulates a clinic's morning. The agenda is a binary heap in an array, the clock and the tallies
% are impure mutables, and the best rota is found by a loop that is driven by failure.

:- module clinic.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module array, int, list, string.

:- type happening
    --->    arrives(int)
    ;       leaves(int).
:- type appointment
    --->    at(minute :: int, happening :: happening).
:- type agenda == array(appointment).

:- mutable(seed, int, 1, ground, [untrailed]).
:- mutable(planned, int, 0, ground, [untrailed]).
:- mutable(clock, int, 0, ground, [untrailed]).
:- mutable(idle, int, 0, ground, [untrailed]).
:- mutable(waiting, list({int, int}), [], ground, [untrailed]).
:- mutable(waited, int, 0, ground, [untrailed]).
:- mutable(tried, list({int, int, int}), [], ground, [untrailed]).
:- mutable(best, {int, int, int}, {0, 0, 100000}, ground, [untrailed]).

:- pragma promise_pure(pred(main/2)).
main(!IO) :-
    impure try_rotas,
    semipure get_tried(Tried),
    semipure get_best({Doctors, Gap, Cost}),
    io.print_line(list.reverse(Tried), !IO),
    io.format("%d doctors, a patient every %d minutes: %d\n", [i(Doctors), i(Gap), i(Cost)], !IO).

:- pred rota(int::out, int::out) is nondet.
rota(Doctors, Gap) :-
    list.member(Doctors, [1, 2, 3]),
    list.member(Gap, [3, 8]),
    Doctors * Gap < 20.

:- impure pred try_rotas is det.
try_rotas :-
    (
        rota(Doctors, Gap),
        impure simulate(Doctors, Gap, Cost),
        impure note(Doctors, Gap, Cost),
        fail
    ;
        true
    ).

:- impure pred note(int::in, int::in, int::in) is det.
note(Doctors, Gap, Cost) :-
    semipure get_tried(Tried),
    impure set_tried([{Doctors, Gap, Cost} | Tried]),
    semipure get_best({_, _, Least}),
    ( if Cost < Least then impure set_best({Doctors, Gap, Cost}) else true ).

:- impure pred simulate(int::in, int::in, int::out) is det.
simulate(Doctors, Gap, Cost) :-
    impure open_doors(Doctors),
    impure book(5, Gap, array.init(8, at(0, leaves(0))), Agenda),
    impure run(Agenda),
    semipure get_clock(Closing),
    semipure get_waited(Waited),
    Cost = Doctors * Closing + 2 * Waited.

:- impure pred open_doors(int::in) is det.
open_doors(Doctors) :-
    impure set_seed(7),
    impure set_clock(0),
    impure set_idle(Doctors),
    impure set_waited(0).

:- impure pred draw(int::in, int::out) is det.
draw(Limit, Number) :-
    semipure get_seed(Seed),
    Next = (Seed * 75 + 74) mod 65537,
    impure set_seed(Next),
    Number = Next mod Limit.

:- impure pred book(int::in, int::in, agenda::array_di, agenda::array_uo) is det.
book(Patient, Gap, !Agenda) :-
    ( if Patient > 0 then
        impure draw(4, Delay),
        impure plan(at(Patient * Gap + Delay, arrives(Patient)), !Agenda),
        impure book(Patient - 1, Gap, !Agenda)
    else
        true
    ).

:- impure pred run(agenda::array_di) is det.
run(!.Agenda) :-
    semipure get_planned(Planned),
    ( if Planned > 0 then
        impure take_next(at(Minute, Happening), !Agenda),
        impure set_clock(Minute),
        impure happen(Happening),
        impure call_in(!Agenda),
        impure run(!.Agenda)
    else
        true
    ).

:- impure pred happen(happening::in) is det.
happen(arrives(Patient)) :-
    semipure get_clock(Now),
    semipure get_waiting(Waiting),
    impure set_waiting(Waiting ++ [{Patient, Now}]).
happen(leaves(_)) :-
    semipure get_idle(Idle),
    impure set_idle(Idle + 1).

:- impure pred call_in(agenda::array_di, agenda::array_uo) is det.
call_in(!Agenda) :-
    semipure get_idle(Idle),
    semipure get_waiting(Waiting),
    ( if Idle > 0, Waiting = [{Patient, Since} | Others] then
        semipure get_clock(Now),
        semipure get_waited(Waited),
        impure set_waited(Waited + Now - Since),
        impure set_waiting(Others),
        impure set_idle(Idle - 1),
        impure draw(9, Extra),
        impure plan(at(Now + 6 + Extra, leaves(Patient)), !Agenda)
    else
        true
    ).

:- impure pred plan(appointment::in, agenda::array_di, agenda::array_uo) is det.
plan(Appointment, !Agenda) :-
    semipure get_planned(Planned),
    impure set_planned(Planned + 1),
    rise(Appointment, Planned, !Agenda).

:- impure pred take_next(appointment::out, agenda::array_di, agenda::array_uo) is det.
take_next(Next, !Agenda) :-
    semipure get_planned(Planned),
    Left = Planned - 1,
    impure set_planned(Left),
    Next = array.lookup(!.Agenda, 0),
    sink(array.lookup(!.Agenda, Left), 0, Left, !Agenda).

:- pred rise(appointment::in, int::in, agenda::array_di, agenda::array_uo) is det.
rise(Appointment, Place, !Agenda) :-
    Parent = (Place - 1) / 2,
    ( if Place > 0, Above = array.lookup(!.Agenda, Parent), is_before(Appointment, Above) then
        array.set(Place, Above, !Agenda),
        rise(Appointment, Parent, !Agenda)
    else
        array.set(Place, Appointment, !Agenda)
    ).

:- pred sink(appointment::in, int::in, int::in, agenda::array_di, agenda::array_uo) is det.
sink(Appointment, Place, Size, !Agenda) :-
    ( if
        earlier_child(!.Agenda, Place, Size, Child),
        Below = array.lookup(!.Agenda, Child),
        is_before(Below, Appointment)
    then
        array.set(Place, Below, !Agenda),
        sink(Appointment, Child, Size, !Agenda)
    else
        array.set(Place, Appointment, !Agenda)
    ).

:- pred earlier_child(agenda::in, int::in, int::in, int::out) is semidet.
earlier_child(Agenda, Place, Size, Child) :-
    Left = 2 * Place + 1,
    Right = Left + 1,
    Left < Size,
    ( if Right < Size, is_before(array.lookup(Agenda, Right), array.lookup(Agenda, Left)) then
        Child = Right
    else
        Child = Left
    ).

:- pred is_before(appointment::in, appointment::in) is semidet.
is_before(One, Other) :-
    One ^ minute < Other ^ minute.
