% Association lists that keep a key and its value in one cell.

:- module kv_list.
:- interface.

:- import_module assoc_list.
:- import_module list.

    % No entries, or a key, its value and the other entries.
:- type kv_list(K, V)
    --->    kv_nil
    ;       kv_cons(K, V, kv_list(K, V)).

    % Convert from or to a list of pairs.
:- func assoc_list_to_kv_list(assoc_list(K, V)) = kv_list(K, V).
:- func kv_list_to_assoc_list(kv_list(K, V)) = assoc_list(K, V).

    % Pair keys with values; throws if their numbers differ.
:- func from_corresponding_lists(list(K), list(V)) = kv_list(K, V).
:- pred from_corresponding_lists(list(K)::in, list(V)::in, kv_list(K, V)::out)
    is det.

    % The pairs whose key passes the test, and perhaps the others.
:- func filter(pred(K)::in(pred(in) is semidet), kv_list(K, V)::in) =
    (kv_list(K, V)::out) is det.
:- pred filter(pred(K)::in(pred(in) is semidet), kv_list(K, V)::in,
    kv_list(K, V)::out) is det.
:- pred filter(pred(K)::in(pred(in) is semidet), kv_list(K, V)::in,
    kv_list(K, V)::out, kv_list(K, V)::out) is det.

    % The pairs whose key fails the test.
:- func negated_filter(pred(K)::in(pred(in) is semidet), kv_list(K, V)::in) =
    (kv_list(K, V)::out) is det.
:- pred negated_filter(pred(K)::in(pred(in) is semidet), kv_list(K, V)::in,
    kv_list(K, V)::out) is det.

    % Merge two lists that are sorted by key.
:- func merge(kv_list(K, V), kv_list(K, V)) = kv_list(K, V).
:- pred merge(kv_list(K, V)::in, kv_list(K, V)::in, kv_list(K, V)::out) is det.

    % Swap each key with its value.
:- func reverse_members(kv_list(K, V)) = kv_list(V, K).
:- pred reverse_members(kv_list(K, V)::in, kv_list(V, K)::out) is det.

    % The keys, the values, or both, in the list's order.
:- func keys(kv_list(K, V)) = list(K).
:- pred keys(kv_list(K, V)::in, list(K)::out) is det.
:- func values(kv_list(K, V)) = list(V).
:- pred values(kv_list(K, V)::in, list(V)::out) is det.
:- pred keys_and_values(kv_list(K, V)::in, list(K)::out, list(V)::out) is det.

    % The key's value; fails if the key is absent.
:- pred search(kv_list(K, V)::in, K::in, V::out) is semidet.
:- func kv_list(K, V) ^ elem(K) = V is semidet.

    % The key's value; throws if the key is absent.
:- pred lookup(kv_list(K, V)::in, K::in, V::out) is det.
:- func kv_list(K, V) ^ det_elem(K) = V is det.

    % Change the key's value; fails if the key is absent.
:- pred update(K::in, V::in, kv_list(K, V)::in, kv_list(K, V)::out) is semidet.

    % Take out the key's pair; fails if the key is absent.
:- pred remove(kv_list(K, V)::in, K::in, V::out, kv_list(K, V)::out)
    is semidet.
:- pred svremove(K::in, V::out, kv_list(K, V)::in, kv_list(K, V)::out)
    is semidet.

    % Transform each key.
:- func map_keys_only(func(K) = L, kv_list(K, V)) = kv_list(L, V).
:- pred map_keys_only(pred(K, L)::in(pred(in, out) is det), kv_list(K, V)::in,
    kv_list(L, V)::out) is det.

    % Transform each value.
:- func map_values_only(func(V) = W, kv_list(K, V)) = kv_list(K, W).
:- pred map_values_only(pred(V, W)::in(pred(in, out) is det),
    kv_list(K, V)::in, kv_list(K, W)::out) is det.

    % Transform each value, given its key.
:- func map_values(func(K, V) = W, kv_list(K, V)) = kv_list(K, W).
:- pred map_values(pred(K, V, W)::in(pred(in, in, out) is det),
    kv_list(K, V)::in, kv_list(K, W)::out) is det.

    % Fold over the pairs, left to right, with one accumulator.
:- func foldl(func(K, V, A) = A, kv_list(K, V), A) = A.
:- pred foldl(pred(K, V, A, A), kv_list(K, V), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, in, out) is nondet), in, in, out) is nondet.

    % Fold over the pairs, left to right, with two accumulators.
:- pred foldl2(pred(K, V, A, A, B, B), kv_list(K, V), A, A, B, B).
:- mode foldl2(in(pred(in, in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is semidet), in,in, out, mdi,
    muo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, in, out) is nondet), in, in, out, in,
    out) is nondet.

    % Fold over the pairs, left to right, with three accumulators.
:- pred foldl3(pred(K, V, A, A, B, B, C, C), kv_list(K, V), A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is det), in, in, out,
    in, out, in, out) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, di, uo) is det), in, in, out,
    in, out, di, uo) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is semidet), in, in,
    out, in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, di, uo) is semidet), in, in,
    out, in, out, di, uo) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is nondet), in, in,
    out, in, out, in, out) is nondet.

    % Fold over the keys, left to right.
:- func foldl_keys(func(K, A) = A, kv_list(K, V), A) = A.
:- pred foldl_keys(pred(K, A, A), kv_list(K, V), A, A).
:- mode foldl_keys(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_keys(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_keys(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_keys(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_keys(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl_keys(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl_keys(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldl_keys(in(pred(in, in, out) is nondet), in, in, out) is nondet.

    % Fold over the values, left to right, with one accumulator.
:- func foldl_values(func(V, A) = A, kv_list(K, V), A) = A.
:- pred foldl_values(pred(V, A, A), kv_list(K, V), A, A).
:- mode foldl_values(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_values(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_values(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_values(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_values(in(pred(in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode foldl_values(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl_values(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldl_values(in(pred(in, in, out) is nondet), in, in, out) is nondet.

    % Fold over the values, left to right, with two accumulators.
:- pred foldl2_values(pred(V, A, A, B, B), kv_list(K, V), A, A, B, B).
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
:- mode foldl2_values(in(pred(in, in, out, in, out) is multi), in, in, out, in,
    out) is multi.
:- mode foldl2_values(in(pred(in, in, out, in, out) is nondet), in, in, out,
    in, out) is nondet.

    % Fold over the values, left to right, with three accumulators.
:- pred foldl3_values(pred(V, A, A, B, B, C, C), kv_list(K, V), A, A, B, B, C,
    C).
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is det), in, in,
    out, in, out, in, out) is det.
:- mode foldl3_values(in(pred(in, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, mdi, muo) is det.
:- mode foldl3_values(in(pred(in, in, out, in, out, di, uo) is det), in, in,
    out, in, out, di, uo) is det.
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is semidet), in,
    in, out, in, out, in, out) is semidet.
:- mode foldl3_values(in(pred(in, in, out, in, out, mdi, muo) is semidet), in,
    in, out, in, out, mdi, muo) is semidet.
:- mode foldl3_values(in(pred(in, in, out, in, out, di, uo) is semidet), in,
    in, out, in, out, di, uo) is semidet.
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is multi), in, in,
    out, in, out, in, out) is multi.
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is nondet), in,
    in, out, in, out, in, out) is nondet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module pair.
:- import_module require.

assoc_list_to_kv_list([]) = kv_nil.
assoc_list_to_kv_list([Key - Value | Pairs]) =
    kv_cons(Key, Value, assoc_list_to_kv_list(Pairs)).

kv_list_to_assoc_list(kv_nil) = [].
kv_list_to_assoc_list(kv_cons(Key, Value, Pairs)) =
    [Key - Value | kv_list_to_assoc_list(Pairs)].

from_corresponding_lists(Keys, Values) =
    assoc_list_to_kv_list(assoc_list.from_corresponding_lists(Keys, Values)).

from_corresponding_lists(Keys, Values, kv_list.from_corresponding_lists(Keys,
        Values)).

filter(Pred, List0) = List :-
    kv_list.filter(Pred, List0, List).

filter(Test, Pairs, Passed) :-
    kv_list.filter(Test, Pairs, Passed, _).

filter(Test, Pairs, assoc_list_to_kv_list(Passed),
        assoc_list_to_kv_list(Failed)) :-
    assoc_list.filter(Test, kv_list_to_assoc_list(Pairs), Passed, Failed).

negated_filter(Pred, List0) = List :-
    kv_list.negated_filter(Pred, List0, List).

negated_filter(Test, Pairs, Failed) :-
    kv_list.filter(Test, Pairs, _, Failed).

merge(ListA, ListB) = List :-
    kv_list.merge(ListA, ListB, List).

merge(Left, Right, assoc_list_to_kv_list(Merged)) :-
    assoc_list.merge(kv_list_to_assoc_list(Left), kv_list_to_assoc_list(Right),
        Merged).

reverse_members(List0) = List :-
    kv_list.reverse_members(List0, List).

reverse_members(kv_nil, kv_nil).
reverse_members(kv_cons(Key, Value, Pairs), kv_cons(Value, Key, Swapped)) :-
    kv_list.reverse_members(Pairs, Swapped).

keys(List) = Keys :-
    kv_list.keys(List, Keys).

keys(kv_nil, []).
keys(kv_cons(Key, _, Pairs), [Key | Keys]) :-
    kv_list.keys(Pairs, Keys).

values(List) = Values :-
    kv_list.values(List, Values).

values(kv_nil, []).
values(kv_cons(_, Value, Pairs), [Value | Values]) :-
    kv_list.values(Pairs, Values).

keys_and_values(Pairs, kv_list.keys(Pairs), kv_list.values(Pairs)).

search(kv_cons(K, V, Pairs), Key, Value) :-
    ( if K = Key then
        Value = V
    else
        kv_list.search(Pairs, Key, Value)
    ).

elem(Key, Pairs) = Value :-
    kv_list.search(Pairs, Key, Value).

lookup(Pairs, Key, Value) :-
    ( if kv_list.search(Pairs, Key, Found) then
        Value = Found
    else
        report_lookup_error("kv_list.lookup: key not found", Key)
    ).

det_elem(Key, Pairs) = Value :-
    kv_list.lookup(Pairs, Key, Value).

update(Key, Value, kv_cons(K, V, Pairs), Result) :-
    ( if K = Key then
        Result = kv_cons(K, Value, Pairs)
    else
        kv_list.update(Key, Value, Pairs, Changed),
        Result = kv_cons(K, V, Changed)
    ).

remove(kv_cons(K, V, Pairs), Key, Value, Rest) :-
    ( if K = Key then
        Value = V,
        Rest = Pairs
    else
        kv_list.remove(Pairs, Key, Value, Kept),
        Rest = kv_cons(K, V, Kept)
    ).

svremove(Key, Value, Pairs, Rest) :-
    kv_list.remove(Pairs, Key, Value, Rest).

map_keys_only(Func, List0) = List :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    kv_list.map_keys_only(Pred, List0, List).

map_keys_only(_, kv_nil, kv_nil).
map_keys_only(Pred, kv_cons(Old, Value, Pairs), kv_cons(New, Value, Mapped)) :-
    Pred(Old, New),
    kv_list.map_keys_only(Pred, Pairs, Mapped).

map_values_only(Func, List0) = List :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    kv_list.map_values_only(Pred, List0, List).

map_values_only(_, kv_nil, kv_nil).
map_values_only(Pred, kv_cons(Key, Old, Pairs), kv_cons(Key, New, Mapped)) :-
    Pred(Old, New),
    kv_list.map_values_only(Pred, Pairs, Mapped).

map_values(Func, List0) = List :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    kv_list.map_values(Pred, List0, List).

map_values(_, kv_nil, kv_nil).
map_values(Pred, kv_cons(Key, Old, Pairs), kv_cons(Key, New, Mapped)) :-
    Pred(Key, Old, New),
    kv_list.map_values(Pred, Pairs, Mapped).

foldl(Func, List, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    kv_list.foldl(Pred, List, Acc0, Acc).

foldl(_, kv_nil, !Acc).
foldl(Pred, kv_cons(Key, Value, Pairs), !Acc) :-
    Pred(Key, Value, !Acc),
    kv_list.foldl(Pred, Pairs, !Acc).

foldl2(_, kv_nil, !AccA, !AccB).
foldl2(Pred, kv_cons(Key, Value, Pairs), !AccA, !AccB) :-
    Pred(Key, Value, !AccA, !AccB),
    kv_list.foldl2(Pred, Pairs, !AccA, !AccB).

foldl3(_, kv_nil, !AccA, !AccB, !AccC).
foldl3(Pred, kv_cons(Key, Value, Pairs), !AccA, !AccB, !AccC) :-
    Pred(Key, Value, !AccA, !AccB, !AccC),
    kv_list.foldl3(Pred, Pairs, !AccA, !AccB, !AccC).

foldl_keys(Func, List, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    kv_list.foldl_keys(Pred, List, Acc0, Acc).

foldl_keys(_, kv_nil, !Acc).
foldl_keys(Pred, kv_cons(Key, _, Pairs), !Acc) :-
    Pred(Key, !Acc),
    kv_list.foldl_keys(Pred, Pairs, !Acc).

foldl_values(Func, List, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    kv_list.foldl_values(Pred, List, Acc0, Acc).

foldl_values(_, kv_nil, !Acc).
foldl_values(Pred, kv_cons(_, Value, Pairs), !Acc) :-
    Pred(Value, !Acc),
    kv_list.foldl_values(Pred, Pairs, !Acc).

foldl2_values(_, kv_nil, !AccA, !AccB).
foldl2_values(Pred, kv_cons(_, Value, Pairs), !AccA, !AccB) :-
    Pred(Value, !AccA, !AccB),
    kv_list.foldl2_values(Pred, Pairs, !AccA, !AccB).

foldl3_values(_, kv_nil, !AccA, !AccB, !AccC).
foldl3_values(Pred, kv_cons(_, Value, Pairs), !AccA, !AccB, !AccC) :-
    Pred(Value, !AccA, !AccB, !AccC),
    kv_list.foldl3_values(Pred, Pairs, !AccA, !AccB, !AccC).
