% The results of list operations, with the order of equal items and of
% solutions.

:- module list_operations.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module int.
:- import_module list.
:- import_module pair.
:- import_module solutions.

main(!IO) :-
    write_list(list.sort([3, 1, 2, 1]), !IO),
    ByKey = (func(KeyA - _, KeyB - _) = ordering(KeyA, KeyB)),
    write_list(list.sort(ByKey, [2 - "a", 1 - "z", 2 - "A", 1 - "b"]), !IO),
    write_list(list.remove_dups([3, 1, 3, 2, 1]), !IO),
    write_list(list.chunk(1 .. 5, 2), !IO),
    write_list(list.zip([1, 3, 5, 6], [2, 4]), !IO),
    write_list(list.merge_lists([[1, 4], [2], [0, 9]]), !IO),
    write_list(list.intersect_lists([[1, 2, 3], [2, 3], [0, 3]]), !IO),
    io.write_line(list.foldr((func(X, Acc) = Acc * 10 + X), [1, 2, 3], 0),
        !IO),
    list.intersperse_list_last([0], [8, 9], [1, 2, 3], Spaced),
    write_list(Spaced, !IO),
    Total = (pred(N::in, (Sum + N)::out, Sum::in, (Sum + N)::out) is det),
    list.map_foldl(Total, [1, 2, 3], Totals, 0, _),
    write_list(Totals, !IO),
    write_list(solutions(list.perm([1, 2, 3])), !IO),
    Split =
        ( pred({Front, Back}::out) is multi :-
            list.append(Front, Back, [1, 2])
        ),
    write_list(solutions(Split), !IO).

:- pred write_list(list(T)::in, io::di, io::uo) is det.

write_list(List, !IO) :-
    io.write_line(List, !IO).
