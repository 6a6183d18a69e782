% Gathering solutions, and catching what is thrown on the way.
:- module solutions_and_exceptions.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module bool, exception, int, list, require, solutions.

:- pred digit(int::out) is multi.

digit(3).
digit(1).
digit(4).
digit(1).

:- pred digit_below(int::in, int::out) is nondet.

digit_below(Limit, Digit) :-
    digit(Digit),
    ( if Digit < Limit then true else throw({"too big", Digit}) ).

main(!IO) :-
    print_line(solutions(digit) : list(int), !IO),
    print_line(aggregate(digit, (func(D, N) = 10 * N + D), 0), !IO),
    unsorted_aggregate(digit, print, !IO),
    nl(!IO),
    do_while(digit, print_until_even, !IO),
    nl(!IO),
    try_all(digit_below(4), Thrown, Before),
    print_line({Before, Thrown}, !IO),
    try((pred(D::out) is semidet :- D = 1, semidet_fail), Failed),
    print_line(Failed, !IO),
    try_io(cleaned_up, Result, !IO),
    print_line(Result, !IO),
    unexpected($module, "the end").

:- pred print_until_even(int::in, bool::out, io::di, io::uo) is det.

print_until_even(Digit, pred_to_bool(odd(Digit)), !IO) :-
    print(Digit, !IO).

:- pred cleaned_up(int::out, io::di, io::uo) is det.

cleaned_up(Answer, !IO) :-
    Goal = (pred(N::out, IO0::di, IO::uo) is det :-
        print_line("working", IO0, IO),
        N = func_error("broken")),
    Cleanup = (pred(ok::out, IO0::di, IO::uo) is det :-
        print_line("cleaning", IO0, IO)),
    finally(Goal, Answer, Cleanup, _, !IO).
