% Keeps numbers in a balanced search tree, and answers queries about their order.

:- module index.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, string.

:- type tree(T) ---> tip ; fork(height :: int, size :: int, tree(T), T, tree(T)).

main(!IO) :-
    Keys = random_keys(24, 7),
    Full = list.foldl(insert, Keys, tip),
    summarise(Full, !IO),
    Pruned = list.foldl(delete, list.filter(is_dropped, Keys), Full),
    summarise(Pruned, !IO),
    io.format("%d keys from 20 to 70\n", [i(below(71, Pruned) - below(20, Pruned))], !IO).

:- func random_keys(int, int) = list(int).
random_keys(Count, Seed) =
    ( if Count = 0 then [] else [Seed mod 97 | random_keys(Count - 1, next_seed(Seed))] ).

:- func next_seed(int) = int.
next_seed(Seed) = (Seed * 421 + 17) mod 1663.

:- pred is_dropped(int::in) is semidet.
is_dropped(Key) :- Key mod 3 = 1.

:- pred summarise(tree(int)::in, io::di, io::uo) is det.
summarise(Tree, !IO) :-
    io.format("%d keys, %d high\n", [i(size_of(Tree)), i(height_of(Tree))], !IO),
    io.write_line(keys(Tree, []), !IO),
    ( if nth(size_of(Tree) / 2, Tree, Median) then
        io.format("the median is %d\n", [i(Median)], !IO)
    else
        io.write_string("there is no median\n", !IO)
    ).

:- func height_of(tree(T)) = int.
height_of(tip) = 0.
height_of(fork(Height, _, _, _, _)) = Height.

:- func size_of(tree(T)) = int.
size_of(tip) = 0.
size_of(fork(_, Size, _, _, _)) = Size.

:- func make(tree(T), T, tree(T)) = tree(T).
make(Left, Key, Right) = fork(Height, Size, Left, Key, Right) :-
    Height = max(height_of(Left), height_of(Right)) + 1,
    Size = size_of(Left) + size_of(Right) + 1.

:- func balance(tree(T), T, tree(T)) = tree(T).
balance(Left, Key, Right) = Tree :-
    Lean = height_of(Left) - height_of(Right),
    ( if Lean > 1, Left = fork(_, _, Outer, Pivot, Inner) then
        ( if height_of(Inner) > height_of(Outer), Inner = fork(_, _, A, Middle, B) then
            Tree = make(make(Outer, Pivot, A), Middle, make(B, Key, Right))
        else
            Tree = make(Outer, Pivot, make(Inner, Key, Right))
        )
    else if Lean < -1, Right = fork(_, _, Inner, Pivot, Outer) then
        ( if height_of(Inner) > height_of(Outer), Inner = fork(_, _, A, Middle, B) then
            Tree = make(make(Left, Key, A), Middle, make(B, Pivot, Outer))
        else
            Tree = make(make(Left, Key, Inner), Pivot, Outer)
        )
    else
        Tree = make(Left, Key, Right)
    ).

:- func insert(T, tree(T)) = tree(T).
insert(New, tip) = fork(1, 1, tip, New, tip).
insert(New, Old @ fork(_, _, Left, Key, Right)) = Tree :-
    compare(Order, New, Key),
    ( Order = (<), Tree = balance(insert(New, Left), Key, Right)
    ; Order = (=), Tree = Old
    ; Order = (>), Tree = balance(Left, Key, insert(New, Right))
    ).

:- func delete(T, tree(T)) = tree(T).
delete(_, tip) = tip.
delete(Old, fork(_, _, Left, Key, Right)) = Tree :-
    compare(Order, Old, Key),
    ( Order = (<), Tree = balance(delete(Old, Left), Key, Right)
    ; Order = (>), Tree = balance(Left, Key, delete(Old, Right))
    ; Order = (=),
        Tree = ( if take_least(Right, Least, Rest) then balance(Left, Least, Rest) else Left )
    ).

:- pred take_least(tree(T)::in, T::out, tree(T)::out) is semidet.
take_least(fork(_, _, Left, Key, Right), Least, Rest) :-
    ( if take_least(Left, Lower, Others) then
        Least = Lower,
        Rest = balance(Others, Key, Right)
    else
        Least = Key,
        Rest = Right
    ).

:- func keys(tree(T), list(T)) = list(T).
keys(tip, Later) = Later.
keys(fork(_, _, Left, Key, Right), Later) = keys(Left, [Key | keys(Right, Later)]).

:- pred nth(int::in, tree(T)::in, T::out) is semidet.
nth(Index, fork(_, _, Left, Key, Right), Found) :-
    ( if Index < size_of(Left) then
        nth(Index, Left, Found)
    else if Index = size_of(Left) then
        Found = Key
    else
        nth(Index - size_of(Left) - 1, Right, Found)
    ).

:- func below(int, tree(int)) = int.
below(_, tip) = 0.
below(Limit, fork(_, _, Left, Key, Right)) =
    ( if Key < Limit then size_of(Left) + 1 + below(Limit, Right) else below(Limit, Left) ).
