% Puts lessons into rooms and hours by backtracking, and ranks the timetables.

:- module timetable.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module int, list, solutions, string.

:- type subject ---> algebra ; biology ; chemistry ; drawing.
:- type teacher ---> ames ; brook ; clay.
:- type room ---> hall ; laboratory ; studio.
:- type lesson ---> lesson(subject :: subject, hour :: int, room :: room).

main(!IO) :-
    Subjects = [chemistry, biology, algebra, drawing],
    ( if schedule(Subjects, [], First) then
        io.write_string("The first timetable:\n", !IO),
        list.foldl(print_lesson, First, !IO)
    else
        io.write_string("There is no timetable.\n", !IO)
    ),
    solutions(schedule(Subjects, []), All),
    io.format("%d timetables in all\n", [i(length(All))], !IO),
    ( if cheapest(All, Best, Cost) then
        io.format("The best costs %d:\n", [i(Cost)], !IO),
        list.foldl(print_lesson, Best, !IO)
    else
        true
    ).

:- func teacher(subject) = teacher.
teacher(algebra) = ames.
teacher(biology) = brook.
teacher(chemistry) = brook.
teacher(drawing) = clay.

:- func pupils(subject) = int.
pupils(algebra) = 30.
pupils(biology) = 18.
pupils(chemistry) = 16.
pupils(drawing) = 12.

:- pred seats(room::out, int::out) is multi.
seats(hall, 40).
seats(laboratory, 18).
seats(studio, 14).

:- pred works(teacher::in, int::out) is nondet.
works(ames, Hour) :- between(9, 10, Hour).
works(brook, Hour) :- between(9, 12, Hour), Hour \= 11.
works(clay, Hour) :- between(10, 11, Hour).

:- pred between(int::in, int::in, int::out) is nondet.
between(Low, High, Low) :- Low =< High.
between(Low, High, Number) :- Low < High, between(Low + 1, High, Number).

:- pred suits(subject::in, room::out) is nondet.
suits(Subject, Room) :-
    seats(Room, Seats),
    pupils(Subject) =< Seats,
    Seats - pupils(Subject) < 20,
    ( Subject = chemistry => Room = laboratory ).

:- pred schedule(list(subject)::in, list(lesson)::in, list(lesson)::out) is nondet.
schedule([], Lessons, Lessons).
schedule([Subject | Subjects], Placed, Lessons) :-
    suits(Subject, Room),
    works(teacher(Subject), Hour),
    Lesson = lesson(Subject, Hour, Room),
    not ( list.member(Other, Placed), clash(Lesson, Other) ),
    schedule(Subjects, in_order(Lesson, Placed), Lessons).

:- pred clash(lesson::in, lesson::in) is semidet.
clash(lesson(_, Hour, Room), lesson(_, Hour, Room)).
clash(lesson(One, Hour, _), lesson(Other, Hour, _)) :- teacher(One) = teacher(Other).
clash(lesson(algebra, Early, _), lesson(chemistry, Late, _)) :- Early >= Late.

:- func in_order(lesson, list(lesson)) = list(lesson).
in_order(Lesson, []) = [Lesson].
in_order(Lesson, [First | Rest]) =
    ( if Lesson ^ hour < First ^ hour then
        [Lesson, First | Rest]
    else
        [First | in_order(Lesson, Rest)]
    ).

:- func cost(list(lesson)) = int.
cost([]) = 0.
cost([Last]) = Last ^ hour - 9.
cost([One, Next | Rest]) = gap(One, Next) + cost([Next | Rest]).

:- func gap(lesson, lesson) = int.
gap(One, Next) = Idle * 5 + Walk :-
    Idle = int.max(Next ^ hour - One ^ hour - 1, 0),
    Walk = ( if One ^ room = Next ^ room then 0 else 2 ).

:- pred cheapest(list(list(lesson))::in, list(lesson)::out, int::out) is semidet.
cheapest([Lessons | Others], Best, Cost) :-
    ( if cheapest(Others, Rival, RivalCost), RivalCost < cost(Lessons) then
        Best = Rival,
        Cost = RivalCost
    else
        Best = Lessons,
        Cost = cost(Lessons)
    ).

:- pred print_lesson(lesson::in, io::di, io::uo) is det.
print_lesson(lesson(Subject, Hour, Room), !IO) :-
    io.format("  %2d:00 ", [i(Hour)], !IO),
    io.write_line({Subject, teacher(Subject), Room}, !IO).
