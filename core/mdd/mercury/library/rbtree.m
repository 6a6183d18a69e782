% Red-black search trees. Search, insertion and removal take logarithmic time.

:- module rbtree.
:- interface.

:- import_module assoc_list.
:- import_module list.

    % A map from keys of type K to values of type V.
:- type rbtree(K, V).

    % A tree with no entries.
:- func init = rbtree(K, V).
:- pred init(rbtree(K, V)::uo) is det.

    % The tree has no entries.
:- pred is_empty(rbtree(K, V)::in) is semidet.

    % A tree with one entry.
:- func singleton(K, V) = rbtree(K, V).

    % Add an entry; fails if the key is present.
:- pred insert(K::in, V::in, rbtree(K, V)::in, rbtree(K, V)::out) is semidet.

    % Change the key's value; fails if the key is absent.
:- pred update(K::in, V::in, rbtree(K, V)::in, rbtree(K, V)::out) is semidet.

    % Apply a closure to the key's value; fails if the key is absent.
:- pred transform_value(pred(V, V)::in(pred(in, out) is det), K::in,
    rbtree(K, V)::in, rbtree(K, V)::out) is semidet.

    % Give the key this value, whether or not it is present.
:- func set(rbtree(K, V), K, V) = rbtree(K, V).
:- pred set(K::in, V::in, rbtree(K, V)::in, rbtree(K, V)::out) is det.

    % Add an entry even if the key is present; a search finds only one of them.
:- func insert_duplicate(rbtree(K, V), K, V) = rbtree(K, V).
:- pred insert_duplicate(K::in, V::in, rbtree(K, V)::in, rbtree(K, V)::out)
    is det.

    % Each entry, in ascending order of key.
:- pred member(rbtree(K, V)::in, K::out, V::out) is nondet.

    % The key's value; fails if the key is absent.
:- pred search(rbtree(K, V)::in, K::in, V::out) is semidet.

    % The key's value; throws if the key is absent.
:- func lookup(rbtree(K, V), K) = V.
:- pred lookup(rbtree(K, V)::in, K::in, V::out) is det.

    % The entry at the key, or else the nearest below, or above; fails if none.
:- pred lower_bound_search(rbtree(K, V)::in, K::in, K::out, V::out) is semidet.
:- pred upper_bound_search(rbtree(K, V)::in, K::in, K::out, V::out) is semidet.

    % The entry at the key, or else the nearest below, or above; throws if
    % none.
:- pred lower_bound_lookup(rbtree(K, V)::in, K::in, K::out, V::out) is det.
:- pred upper_bound_lookup(rbtree(K, V)::in, K::in, K::out, V::out) is det.

    % Drop the key's entry, if it has one.
:- func delete(rbtree(K, V), K) = rbtree(K, V).
:- pred delete(K::in, rbtree(K, V)::in, rbtree(K, V)::out) is det.

    % Take out the key's entry; fails if the key is absent.
:- pred remove(K::in, V::out, rbtree(K, V)::in, rbtree(K, V)::out) is semidet.

    % Take out the entry with the least, or greatest, key; fails on the empty
    % tree.
:- pred remove_smallest(K::out, V::out, rbtree(K, V)::in, rbtree(K, V)::out)
    is semidet.
:- pred remove_largest(K::out, V::out, rbtree(K, V)::in, rbtree(K, V)::out)
    is semidet.

    % The keys, or the values, in ascending order of key.
:- func keys(rbtree(K, V)) = list(K).
:- pred keys(rbtree(K, V)::in, list(K)::out) is det.
:- func values(rbtree(K, V)) = list(V).
:- pred values(rbtree(K, V)::in, list(V)::out) is det.

    % The number of entries.
:- func count(rbtree(K, V)) = int.
:- pred count(rbtree(K, V)::in, int::out) is det.
:- func ucount(rbtree(K, V)) = uint.
:- pred ucount(rbtree(K, V)::in, uint::out) is det.

    % A tree of the pairs; a repeated key keeps its first value.
:- func assoc_list_to_rbtree(assoc_list(K, V)) = rbtree(K, V).
:- pred assoc_list_to_rbtree(assoc_list(K, V)::in, rbtree(K, V)::out) is det.
:- func from_assoc_list(assoc_list(K, V)) = rbtree(K, V).

    % The entries, in ascending order of key.
:- func rbtree_to_assoc_list(rbtree(K, V)) = assoc_list(K, V).
:- pred rbtree_to_assoc_list(rbtree(K, V)::in, assoc_list(K, V)::out) is det.
:- func to_assoc_list(rbtree(K, V)) = assoc_list(K, V).

    % Fold over the entries in ascending order of key, with one accumulator.
:- func foldl(func(K, V, A) = A, rbtree(K, V), A) = A.
:- pred foldl(pred(K, V, A, A), rbtree(K, V), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the entries in ascending order of key, with two accumulators.
:- pred foldl2(pred(K, V, A, A, B, B), rbtree(K, V), A, A, B, B).
:- mode foldl2(in(pred(in, in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, di, uo, di, uo) is det), in, di, uo, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.

    % Fold over the entries in ascending order of key, with three accumulators.
:- pred foldl3(pred(K, V, A, A, B, B, C, C), rbtree(K, V), A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is det), in, in, out,
    in, out, in, out) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is semidet), in, in,
    out, in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, di, uo) is det), in, in, out,
    in, out, di, uo) is det.
:- mode foldl3(in(pred(in, in, in, out, di, uo, di, uo) is det), in, in, out,
    di, uo, di, uo) is det.
:- mode foldl3(in(pred(in, in, di, uo, di, uo, di, uo) is det), in, di, uo, di,
    uo, di, uo) is det.

    % Fold over the values in ascending order of key, with one accumulator.
:- pred foldl_values(pred(V, A, A), rbtree(K, V), A, A).
:- mode foldl_values(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_values(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_values(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_values(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_values(in(pred(in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode foldl_values(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the values in ascending order of key, with two accumulators.
:- pred foldl2_values(pred(V, A, A, B, B), rbtree(K, V), A, A, B, B).
:- mode foldl2_values(in(pred(in, in, out, in, out) is det), in, in, out, in,
    out) is det.
:- mode foldl2_values(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldl2_values(in(pred(in, in, out, di, uo) is det), in, in, out, di,
    uo) is det.
:- mode foldl2_values(in(pred(in, in, out, in, out) is semidet), in, in, out,
    in, out) is semidet.
:- mode foldl2_values(in(pred(in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode foldl2_values(in(pred(in, in, out, di, uo) is semidet), in, in, out,
    di, uo) is semidet.

    % Fold over the entries in descending order of key, with one accumulator.
:- func foldr(func(K, V, A) = A, rbtree(K, V), A) = A.
:- pred foldr(pred(K, V, A, A), rbtree(K, V), A, A).
:- mode foldr(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the entries in descending order of key, with two accumulators.
:- pred foldr2(pred(K, V, A, A, B, B), rbtree(K, V), A, A, B, B).
:- mode foldr2(in(pred(in, in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldr2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, di, uo, di, uo) is det), in, di, uo, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode foldr2(in(pred(in, in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode foldr2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.

    % Fold over the values in descending order of key, with one accumulator.
:- pred foldr_values(pred(V, A, A), rbtree(K, V), A, A).
:- mode foldr_values(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr_values(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr_values(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr_values(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr_values(in(pred(in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode foldr_values(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Transform each value, given its key.
:- func map_values(func(K, V1) = V2, rbtree(K, V1)) = rbtree(K, V2).
:- pred map_values(pred(K, V1, V2), rbtree(K, V1), rbtree(K, V2)).
:- mode map_values(in(pred(in, in, out) is det), in, out) is det.
:- mode map_values(in(pred(in, in, out) is semidet), in, out) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module pair.
:- import_module require.
:- use_module uint.

    % Insertion keeps the tree balanced. As in Mercury's, removal does not.
:- type rbtree(K, V)
    --->    empty
    ;       red(K, V, rbtree(K, V), rbtree(K, V))
    ;       black(K, V, rbtree(K, V), rbtree(K, V)).

    % A node with the colour of another.
:- func like(rbtree(K0, V0), K, V, rbtree(K, V), rbtree(K, V)) = rbtree(K, V).

like(Other, Key, Value, Left, Right) =
    ( if Other = red(_, _, _, _) then
        red(Key, Value, Left, Right)
    else
        black(Key, Value, Left, Right)
    ).

:- func blacken(rbtree(K, V)) = rbtree(K, V).

blacken(Tree) = ( if Tree = red(K, V, L, R) then black(K, V, L, R) else Tree ).

init = empty.

init(empty).

is_empty(empty).

singleton(Key, Value) = black(Key, Value, empty, empty).

insert(Key, Value, !Tree) :-
    not rbtree.search(!.Tree, Key, _),
    insert_duplicate(Key, Value, !Tree).

update(Key, Value, Node, Tree) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    compare(Order, Key, K),
    (
        Order = (<),
        rbtree.update(Key, Value, Left, Sub),
        Tree = like(Node, K, V, Sub, Right)
    ;
        Order = (=),
        Tree = like(Node, K, Value, Left, Right)
    ;
        Order = (>),
        rbtree.update(Key, Value, Right, Sub),
        Tree = like(Node, K, V, Left, Sub)
    ).

transform_value(Pred, Key, !Tree) :-
    rbtree.search(!.Tree, Key, Old),
    Pred(Old, New),
    rbtree.update(Key, New, !Tree).

set(Tree0, Key, Value) = Tree :-
    set(Key, Value, Tree0, Tree).

set(Key, Value, Tree, blacken(add(replace, Key, Value, Tree))).

insert_duplicate(Tree0, Key, Value) = Tree :-
    insert_duplicate(Key, Value, Tree0, Tree).

insert_duplicate(Key, Value, Tree, blacken(add(keep_both, Key, Value, Tree))).

    % What becomes of an entry that already has the key.
:- type clash
    --->    replace
    ;       keep_both.

    % A black node with two red children changes colours with them on the way
    % down, and two red nodes in a row are rotated on the way up.
:- func add(clash, K, V, rbtree(K, V)) = rbtree(K, V).

add(_, Key, Value, empty) = red(Key, Value, empty, empty).
add(Clash, Key, Value, red(K, V, Left, Right)) = Tree :-
    compare(Order, Key, K),
    ( if Order = (=), Clash = replace then
        Tree = red(K, Value, Left, Right)
    else if Order = (>) then
        Tree = red(K, V, Left, add(Clash, Key, Value, Right))
    else
        Tree = red(K, V, add(Clash, Key, Value, Left), Right)
    ).
add(Clash, Key, Value, black(K, V, Left, Right)) = Tree :-
    ( if Left = red(_, _, _, _), Right = red(_, _, _, _) then
        Tree = add(Clash, Key, Value, red(K, V, blacken(Left), blacken(Right)))
    else
        compare(Order, Key, K),
        ( if Order = (=), Clash = replace then
            Tree = black(K, Value, Left, Right)
        else if Order = (>) then
            Tree = rotate_right_side(K, V, Left, add(Clash, Key, Value, Right))
        else
            Tree = rotate_left_side(K, V, add(Clash, Key, Value, Left), Right)
        )
    ).

:- func rotate_left_side(K, V, rbtree(K, V), rbtree(K, V)) = rbtree(K, V).

rotate_left_side(K, V, Left, Right) =
    ( if Left = red(K1, V1, red(K0, V0, A, B), C) then
        black(K1, V1, red(K0, V0, A, B), red(K, V, C, Right))
    else if Left = red(K0, V0, A, red(K1, V1, B, C)) then
        black(K1, V1, red(K0, V0, A, B), red(K, V, C, Right))
    else
        black(K, V, Left, Right)
    ).

:- func rotate_right_side(K, V, rbtree(K, V), rbtree(K, V)) = rbtree(K, V).

rotate_right_side(K, V, Left, Right) =
    ( if Right = red(K1, V1, red(K0, V0, A, B), C) then
        black(K0, V0, red(K, V, Left, A), red(K1, V1, B, C))
    else if Right = red(K0, V0, A, red(K1, V1, B, C)) then
        black(K0, V0, red(K, V, Left, A), red(K1, V1, B, C))
    else
        black(K, V, Left, Right)
    ).

member(Node, Key, Value) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    ( Key = K, Value = V
    ; ( Sub = Left ; Sub = Right ), rbtree.member(Sub, Key, Value)
    ).

search(Node, Key, Value) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    compare(Order, Key, K),
    (
        Order = (<),
        rbtree.search(Left, Key, Value)
    ;
        Order = (=),
        Value = V
    ;
        Order = (>),
        rbtree.search(Right, Key, Value)
    ).

lookup(Tree, Key) = Value :-
    rbtree.lookup(Tree, Key, Value).

lookup(Tree, Key, Value) :-
    ( if rbtree.search(Tree, Key, Found) then
        Value = Found
    else
        report_lookup_error("rbtree.lookup: key not found", Key, Value)
    ).

lower_bound_search(Node, Wanted, Key, Value) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    ( if compare((<), Wanted, K) then
        lower_bound_search(Left, Wanted, Key, Value)
    else if lower_bound_search(Right, Wanted, NearerKey, NearerValue) then
        Key = NearerKey,
        Value = NearerValue
    else
        Key = K,
        Value = V
    ).

upper_bound_search(Node, Wanted, Key, Value) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    ( if compare((>), Wanted, K) then
        upper_bound_search(Right, Wanted, Key, Value)
    else if upper_bound_search(Left, Wanted, NearerKey, NearerValue) then
        Key = NearerKey,
        Value = NearerValue
    else
        Key = K,
        Value = V
    ).

lower_bound_lookup(Tree, Wanted, Key, Value) :-
    ( if lower_bound_search(Tree, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("rbtree.lower_bound_lookup: key not found", Wanted,
            Value)
    ).

upper_bound_lookup(Tree, Wanted, Key, Value) :-
    ( if upper_bound_search(Tree, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("rbtree.upper_bound_lookup: key not found", Wanted,
            Value)
    ).

delete(Tree0, Key) = Tree :-
    rbtree.delete(Key, Tree0, Tree).

delete(Key, Tree0, Tree) :-
    Tree = ( if rbtree.remove(Key, _, Tree0, Smaller) then Smaller
        else Tree0 ).

remove(Key, Value, Node, Tree) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    compare(Order, Key, K),
    (
        Order = (<),
        rbtree.remove(Key, Value, Left, Sub),
        Tree = like(Node, K, V, Sub, Right)
    ;
        Order = (=),
        Value = V,
        ( if remove_largest(NextK, NextV, Left, Sub) then
            Tree = like(Node, NextK, NextV, Sub, Right)
        else if remove_smallest(NextK, NextV, Right, Sub) then
            Tree = like(Node, NextK, NextV, empty, Sub)
        else
            Tree = empty
        )
    ;
        Order = (>),
        rbtree.remove(Key, Value, Right, Sub),
        Tree = like(Node, K, V, Left, Sub)
    ).

remove_smallest(Key, Value, Node, Tree) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    ( if remove_smallest(LowerKey, LowerValue, Left, Sub) then
        {Key, Value, Tree} = {LowerKey, LowerValue, like(Node, K, V, Sub, Right)}
    else
        {Key, Value, Tree} = {K, V, Right}
    ).

remove_largest(Key, Value, Node, Tree) :-
    ( Node = red(K, V, Left, Right) ; Node = black(K, V, Left, Right) ),
    ( if remove_largest(HigherKey, HigherValue, Right, Sub) then
        {Key, Value, Tree} = {HigherKey, HigherValue, like(Node, K, V, Left, Sub)}
    else
        {Key, Value, Tree} = {K, V, Left}
    ).

keys(Tree) = assoc_list.keys(to_assoc_list(Tree)).

keys(Tree, rbtree.keys(Tree)).

values(Tree) = assoc_list.values(to_assoc_list(Tree)).

values(Tree, rbtree.values(Tree)).

count(empty) = 0.
count(Node) = count(Left) + 1 + count(Right) :-
    ( Node = red(_, _, Left, Right) ; Node = black(_, _, Left, Right) ).

count(Tree, count(Tree)).

ucount(Tree) = uint.cast_from_int(count(Tree)).

ucount(Tree, ucount(Tree)).

assoc_list_to_rbtree(Pairs) = Tree :-
    assoc_list_to_rbtree(Pairs, Tree).

assoc_list_to_rbtree([], empty).
assoc_list_to_rbtree([Key - Value | Pairs], Tree) :-
    set(Key, Value, assoc_list_to_rbtree(Pairs), Tree).

from_assoc_list(Pairs) = assoc_list_to_rbtree(Pairs).

rbtree_to_assoc_list(Tree) = to_assoc_list(Tree).

rbtree_to_assoc_list(Tree, rbtree_to_assoc_list(Tree)).

to_assoc_list(Tree) =
    rbtree.foldr((func(Key, Value, Later) = [Key - Value | Later]), Tree, []).

foldl(Func, Tree, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    rbtree.foldl(Pred, Tree, Acc0, Acc).

foldl(_, empty, !Acc).
foldl(Pred, Node, !Acc) :-
    ( Node = red(Key, Value, Left, Right) ; Node = black(Key, Value, Left, Right) ),
    rbtree.foldl(Pred, Left, !Acc),
    Pred(Key, Value, !Acc),
    rbtree.foldl(Pred, Right, !Acc).

foldl2(_, empty, !AccA, !AccB).
foldl2(Pred, Node, !AccA, !AccB) :-
    ( Node = red(Key, Value, Left, Right) ; Node = black(Key, Value, Left, Right) ),
    rbtree.foldl2(Pred, Left, !AccA, !AccB),
    Pred(Key, Value, !AccA, !AccB),
    rbtree.foldl2(Pred, Right, !AccA, !AccB).

foldl3(_, empty, !AccA, !AccB, !AccC).
foldl3(Pred, Node, !AccA, !AccB, !AccC) :-
    ( Node = red(Key, Value, Left, Right) ; Node = black(Key, Value, Left, Right) ),
    rbtree.foldl3(Pred, Left, !AccA, !AccB, !AccC),
    Pred(Key, Value, !AccA, !AccB, !AccC),
    rbtree.foldl3(Pred, Right, !AccA, !AccB, !AccC).

foldl_values(_, empty, !Acc).
foldl_values(Pred, Node, !Acc) :-
    ( Node = red(_, Value, Left, Right) ; Node = black(_, Value, Left, Right) ),
    rbtree.foldl_values(Pred, Left, !Acc),
    Pred(Value, !Acc),
    rbtree.foldl_values(Pred, Right, !Acc).

foldl2_values(_, empty, !AccA, !AccB).
foldl2_values(Pred, Node, !AccA, !AccB) :-
    ( Node = red(_, Value, Left, Right) ; Node = black(_, Value, Left, Right) ),
    rbtree.foldl2_values(Pred, Left, !AccA, !AccB),
    Pred(Value, !AccA, !AccB),
    rbtree.foldl2_values(Pred, Right, !AccA, !AccB).

foldr(Func, Tree, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    rbtree.foldr(Pred, Tree, Acc0, Acc).

foldr(_, empty, !Acc).
foldr(Pred, Node, !Acc) :-
    ( Node = red(Key, Value, Left, Right) ; Node = black(Key, Value, Left, Right) ),
    rbtree.foldr(Pred, Right, !Acc),
    Pred(Key, Value, !Acc),
    rbtree.foldr(Pred, Left, !Acc).

foldr2(_, empty, !AccA, !AccB).
foldr2(Pred, Node, !AccA, !AccB) :-
    ( Node = red(Key, Value, Left, Right) ; Node = black(Key, Value, Left, Right) ),
    rbtree.foldr2(Pred, Right, !AccA, !AccB),
    Pred(Key, Value, !AccA, !AccB),
    rbtree.foldr2(Pred, Left, !AccA, !AccB).

foldr_values(_, empty, !Acc).
foldr_values(Pred, Node, !Acc) :-
    ( Node = red(_, Value, Left, Right) ; Node = black(_, Value, Left, Right) ),
    foldr_values(Pred, Right, !Acc),
    Pred(Value, !Acc),
    foldr_values(Pred, Left, !Acc).

map_values(Func, Tree0) = Tree :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    rbtree.map_values(Pred, Tree0, Tree).

map_values(_, empty, empty).
map_values(Pred, Node, Tree) :-
    ( Node = red(Key, Old, Left0, Right0) ; Node = black(Key, Old, Left0, Right0) ),
    rbtree.map_values(Pred, Left0, Left),
    Pred(Key, Old, New),
    rbtree.map_values(Pred, Right0, Right),
    Tree = like(Node, Key, New, Left, Right).
