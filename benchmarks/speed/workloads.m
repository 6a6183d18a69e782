% The library under load: each function works on about a million items.
:- module workloads.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module array, array2d, char, int, list, map, set, solutions, string.

main(!IO) :-
    io.print_line([maps, sets, sorting, strings, grids, all_solutions], !IO).

:- func keys(int) = list(int).
keys(Count) = list.map(func(I) = (I * 7919 + 13) mod 1000003, 1 .. Count).

:- func maps = int.
maps = list.foldl(func(Key, Sum) = Sum + map.lookup(Map, Key), Keys, 0) :-
    Keys = keys(500000),
    Map = list.foldl(func(Key, M) = map.set(M, Key, Key mod 10), Keys, map.init).

:- func sets = int.
sets = set.count(set.union(set.intersect(A, B), set.difference(A, B))) :-
    A = set.from_list(keys(500000)),
    B = set.from_list(1 .. 500000).

:- func sorting = int.
sorting = list.det_head(list.sort(Keys)) + list.det_head(list.sort(descending, Few)) :-
    Keys = keys(1000000),
    Few = list.take_upto(100000, Keys).

:- func descending(int, int) = comparison_result.
descending(A, B) = ordering(B, A).

:- func strings = int.
strings = list.foldl(func(W, Sum) = Sum + string.det_to_int(W), Words, Digits) :-
    Text = string.join_list(" ", list.map(string.from_int, keys(300000))),
    Words = string.words(Text),
    Digits = list.length(list.filter(char.is_digit, string.to_char_list(Text))).

:- func grids = int.
grids = Sum :-
    int.fold_up(fill_cell, 0, 999999, array2d.init(1000, 1000, 0), Grid),
    Sum = Grid ^ elem(999, 999).

:- pred fill_cell(int::in, array2d(int)::array2d_di, array2d(int)::array2d_uo) is det.
fill_cell(I, !Grid) :-
    Row = I / 1000,
    Column = I mod 1000,
    Above = ( if Row = 0 then 1 else !.Grid ^ elem(Row - 1, Column) ),
    !Grid ^ elem(Row, Column) := Above + 1.

:- func all_solutions = int.
all_solutions = list.length(Pairs) :-
    Numbers = 1 .. 1000,
    solutions(
        ( pred({X, Y}::out) is nondet :- list.member(X, Numbers), list.member(Y, Numbers) ),
        Pairs).
