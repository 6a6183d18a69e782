:- module sheets.
:- interface.
:- import_module list, map.

:- type day ---> mon ; tue ; wed ; thu ; fri ; sat ; sun.
:- type entry ---> entry(who :: string, day :: day, worked :: int).
:- type hours ---> hours(weekday :: int, weekend :: int, days :: list(day)).

:- func parse_entry(string) = entry is semidet.
:- func totals(list(entry)) = map(string, hours).

:- implementation.
:- import_module int, string.

parse_entry(Line) = entry(Who, Day, Worked) :-
    string.words(Line) = [Who, DayText, WorkedText],
    day_named(DayText, Day),
    string.to_int(WorkedText, Worked).

:- pred day_named(string::in, day::out) is semidet.
day_named("mon", mon).
day_named("tue", tue).
day_named("wed", wed).
day_named("thu", thu).
day_named("fri", fri).
day_named("sat", sat).
day_named("sun", sun).

totals(Entries) = Totals :-
    list.foldl(
        (pred(Entry::in, !.Map::in, !:Map::out) is det :-
            ( if map.search(!.Map, Entry ^ who, Old) then
                Before = Old
            else
                Before = hours(0, 0, [])
            ),
            map.set(Entry ^ who, add_entry(Entry, Before), !Map)
        ), Entries, map.init, Totals).

:- func add_entry(entry, hours) = hours.
add_entry(entry(_, Day, Worked), !.Hours) = !:Hours :-
    !Hours ^ days := [Day | !.Hours ^ days],
    ( if is_weekend(Day) then
        !Hours ^ weekend := !.Hours ^ weekday + Worked
    else
        !Hours ^ weekday := !.Hours ^ weekday + Worked
    ).

:- pred is_weekend(day::in) is semidet.
is_weekend(sat).
is_weekend(sun).
