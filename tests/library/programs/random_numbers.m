% Draws stay in their range, and each adaptor gives its generator's numbers.
:- module random_numbers.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module bool, int, list, random, random.sfc16, random.sfc32.

main(!IO) :-
    Ground = sfc16.seed(7u64),
    map_foldl(roll, 1 .. 200, Rolls, Ground, _),
    print_line(sort_and_remove_dups(Rolls) : list(int), !IO),
    shuffle_list(1 .. 20, Shuffled, Ground, _),
    check(((pred) is semidet :- Shuffled \= 1 .. 20, sort(Shuffled, 1 .. 20)),
        !IO),

    make_io_random(Ground, InIO, !IO),
    shuffle_list(InIO, 1 .. 20, ShuffledInIO, !IO),
    check(unify(Shuffled, ShuffledInIO), !IO),

    sfc32.seed(1u32, 2u32, 3u32, Params, State),
    sfc32.urandom_dup(State, Unique, Copy),
    uniform_float_in_01(Params, First, Unique, _),
    uniform_float_in_01(Second, make_shared_random(Params, Copy), _),
    check(unify(First, Second), !IO),

    random.init(1, Supply),
    random.random(Old, Supply, _),
    print_line(Old, !IO).

:- pred roll(int::in, int::out, R::in, R::out) is det <= random(R).

roll(_, Roll, !R) :-
    uniform_int_in_range(1, 6, Roll, !R).

:- pred check((pred)::in((pred) is semidet), io::di, io::uo) is det.

check(Holds, !IO) :-
    print_line(pred_to_bool(Holds), !IO).
