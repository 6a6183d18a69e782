% Lists of `Key - Value' pairs. A search finds the first pair with the key.

:- module assoc_list.
:- interface.

:- import_module list.
:- import_module pair.

    % A list of pairs.
:- type assoc_list(K, V) == list(pair(K, V)).
:- type assoc_list(T) == list(pair(T, T)).

    % A list of pairs whose halves have the given insts.
:- inst assoc_list(I1, I2) == list(pair(I1, I2)).
:- inst assoc_list(I) == list(pair(I, I)).

    % Pair keys with values; throws if their numbers differ.
:- func from_corresponding_lists(list(K), list(V)) = assoc_list(K, V).
:- pred from_corresponding_lists(list(K)::in, list(V)::in,
    assoc_list(K, V)::out) is det.

    % Pair keys with values; fails if their numbers differ.
:- pred maybe_from_corresponding_lists(list(K)::in, list(V)::in,
    assoc_list(K, V)::out) is semidet.

    % Swap each key with its value.
:- func reverse_members(assoc_list(K, V)) = assoc_list(V, K).
:- pred reverse_members(assoc_list(K, V)::in, assoc_list(V, K)::out) is det.

    % The keys, the values, or both, in the list's order.
:- func keys(assoc_list(K, V)) = list(K).
:- pred keys(assoc_list(K, V)::in, list(K)::out) is det.
:- func values(assoc_list(K, V)) = list(V).
:- pred values(assoc_list(K, V)::in, list(V)::out) is det.
:- pred keys_and_values(assoc_list(K, V)::in, list(K)::out, list(V)::out)
    is det.

    % The key's value; fails if the key is absent.
:- pred search(assoc_list(K, V)::in, K::in, V::out) is semidet.
:- func assoc_list(K, V) ^ elem(K) = V is semidet.

    % The key's value; throws if the key is absent.
:- pred lookup(assoc_list(K, V)::in, K::in, V::out) is det.
:- func assoc_list(K, V) ^ det_elem(K) = V is det.

    % Change the key's value; fails if the key is absent.
:- pred update(K::in, V::in, assoc_list(K, V)::in, assoc_list(K, V)::out)
    is semidet.

    % Take out the key's pair; fails if the key is absent.
:- pred remove(assoc_list(K, V)::in, K::in, V::out, assoc_list(K, V)::out)
    is semidet.
:- pred svremove(K::in, V::out, assoc_list(K, V)::in, assoc_list(K, V)::out)
    is semidet.

    % Transform each key.
:- func map_keys_only(func(K) = L, assoc_list(K, V)) = assoc_list(L, V).
:- pred map_keys_only(pred(K, L)::in(pred(in, out) is det),
    assoc_list(K, V)::in, assoc_list(L, V)::out) is det.

    % Transform each value.
:- func map_values_only(func(V) = W, assoc_list(K, V)) = assoc_list(K, W).
:- pred map_values_only(pred(V, W)::in(pred(in, out) is det),
    assoc_list(K, V)::in, assoc_list(K, W)::out) is det.

    % Transform each value, given its key.
:- func map_values(func(K, V) = W, assoc_list(K, V)) = assoc_list(K, W).
:- pred map_values(pred(K, V, W)::in(pred(in, in, out) is det),
    assoc_list(K, V)::in, assoc_list(K, W)::out) is det.

    % The pairs whose key passes the test, and perhaps the others.
:- func filter(pred(K)::in(pred(in) is semidet), assoc_list(K, V)::in) =
    (assoc_list(K, V)::out) is det.
:- pred filter(pred(K)::in(pred(in) is semidet), assoc_list(K, V)::in,
    assoc_list(K, V)::out) is det.
:- pred filter(pred(K)::in(pred(in) is semidet), assoc_list(K, V)::in,
    assoc_list(K, V)::out, assoc_list(K, V)::out) is det.

    % The pairs whose key fails the test.
:- func negated_filter(pred(K)::in(pred(in) is semidet),
    assoc_list(K, V)::in) = (assoc_list(K, V)::out) is det.
:- pred negated_filter(pred(K)::in(pred(in) is semidet), assoc_list(K, V)::in,
    assoc_list(K, V)::out) is det.

    % Merge two lists that are sorted by key.
:- func merge(assoc_list(K, V), assoc_list(K, V)) = assoc_list(K, V).
:- pred merge(assoc_list(K, V)::in, assoc_list(K, V)::in,
    assoc_list(K, V)::out) is det.

    % The pairs found in both of two lists whose keys strictly ascend.
:- func common_subset(assoc_list(K, V), assoc_list(K, V)) = assoc_list(K, V).

    % Fold over the pairs, left to right, with one accumulator.
:- pred foldl(pred(K, V, A, A), assoc_list(K, V), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, in, out) is nondet), in, in, out) is nondet.

    % Fold over the pairs, left to right, with two accumulators.
:- pred foldl2(pred(K, V, A, A, B, B), assoc_list(K, V), A, A, B, B).
:- mode foldl2(in(pred(in, in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, in, out) is nondet), in, in, out, in,
    out) is nondet.

    % Fold over the pairs, left to right, with three accumulators.
:- pred foldl3(pred(K, V, A, A, B, B, C, C), assoc_list(K, V), A, A, B, B, C,
    C).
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
:- func foldl_keys(func(K, A) = A, assoc_list(K, V), A) = A.
:- pred foldl_keys(pred(K, A, A), assoc_list(K, V), A, A).
:- mode foldl_keys(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_keys(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_keys(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_keys(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_keys(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl_keys(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl_keys(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldl_keys(in(pred(in, in, out) is nondet), in, in, out) is nondet.

    % Fold over the values, left to right, with one accumulator.
:- func foldl_values(func(V, A) = A, assoc_list(K, V), A) = A.
:- pred foldl_values(pred(V, A, A), assoc_list(K, V), A, A).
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
:- pred foldl2_values(pred(V, A, A, B, B), assoc_list(K, V), A, A, B, B).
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
:- pred foldl3_values(pred(V, A, A, B, B, C, C), assoc_list(K, V), A, A, B, B,
    C, C).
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

:- import_module require.
:- import_module string.
:- import_module type_desc.

from_corresponding_lists(Keys, Values) = Pairs :-
    from_corresponding_lists(Keys, Values, Pairs).

from_corresponding_lists(Keys, Values, Pairs) :-
    ( if maybe_from_corresponding_lists(Keys, Values, Zipped) then
        Pairs = Zipped
    else
        unexpected($pred, "Lists have different lengths." ++
            describe("Key", Keys) ++ describe("Value", Values))
    ).

:- func describe(string, list(T)) = string.

describe(Role, List) =
    string.format("\n\t%s list type: %s\n\t%s list length: %d",
        [s(Role), s(type_name(type_of(List))), s(Role), i(list.length(List))]).

maybe_from_corresponding_lists([], [], []).
maybe_from_corresponding_lists([Key | Keys], [Value | Values],
        [Key - Value | Pairs]) :-
    maybe_from_corresponding_lists(Keys, Values, Pairs).

reverse_members(Pairs0) = Pairs :-
    reverse_members(Pairs0, Pairs).

reverse_members([], []).
reverse_members([Key - Value | Pairs], [Value - Key | Swapped]) :-
    reverse_members(Pairs, Swapped).

keys(Pairs) = Keys :-
    keys(Pairs, Keys).

keys([], []).
keys([Key - _ | Pairs], [Key | Keys]) :-
    keys(Pairs, Keys).

values(Pairs) = Values :-
    values(Pairs, Values).

values([], []).
values([_ - Value | Pairs], [Value | Values]) :-
    values(Pairs, Values).

keys_and_values(Pairs, keys(Pairs), values(Pairs)).

search([K - V | Pairs], Key, Value) :-
    ( if K = Key then
        Value = V
    else
        search(Pairs, Key, Value)
    ).

elem(Key, Pairs) = Value :-
    search(Pairs, Key, Value).

lookup(Pairs, Key, Value) :-
    ( if search(Pairs, Key, Found) then
        Value = Found
    else
        report_lookup_error("assoc_list.lookup: key not found", Key)
    ).

det_elem(Key, Pairs) = Value :-
    lookup(Pairs, Key, Value).

update(Key, Value, [K - V | Pairs], Result) :-
    ( if K = Key then
        Result = [K - Value | Pairs]
    else
        update(Key, Value, Pairs, Changed),
        Result = [K - V | Changed]
    ).

remove([K - V | Pairs], Key, Value, Rest) :-
    ( if K = Key then
        Value = V,
        Rest = Pairs
    else
        remove(Pairs, Key, Value, Kept),
        Rest = [K - V | Kept]
    ).

svremove(Key, Value, Pairs, Rest) :-
    remove(Pairs, Key, Value, Rest).

map_keys_only(Func, Pairs0) = Pairs :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    map_keys_only(Pred, Pairs0, Pairs).

map_keys_only(_, [], []).
map_keys_only(Pred, [Old - Value | Pairs], [New - Value | Mapped]) :-
    Pred(Old, New),
    map_keys_only(Pred, Pairs, Mapped).

map_values_only(Func, Pairs0) = Pairs :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    map_values_only(Pred, Pairs0, Pairs).

map_values_only(_, [], []).
map_values_only(Pred, [Key - Old | Pairs], [Key - New | Mapped]) :-
    Pred(Old, New),
    map_values_only(Pred, Pairs, Mapped).

map_values(Func, Pairs0) = Pairs :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map_values(Pred, Pairs0, Pairs).

map_values(_, [], []).
map_values(Pred, [Key - Old | Pairs], [Key - New | Mapped]) :-
    Pred(Key, Old, New),
    map_values(Pred, Pairs, Mapped).

filter(Pred, Pairs0) = Pairs :-
    assoc_list.filter(Pred, Pairs0, Pairs).

filter(Test, Pairs, Passed) :-
    assoc_list.filter(Test, Pairs, Passed, _).

filter(Test, Pairs, Passed, Failed) :-
    KeyPasses = (pred(Pair::in) is semidet :- Test(fst(Pair))),
    list.filter(KeyPasses, Pairs, Passed, Failed).

negated_filter(Pred, Pairs0) = Pairs :-
    assoc_list.negated_filter(Pred, Pairs0, Pairs).

negated_filter(Test, Pairs, Failed) :-
    assoc_list.filter(Test, Pairs, _, Failed).

merge(PairsA, PairsB) = Pairs :-
    assoc_list.merge(PairsA, PairsB, Pairs).

merge(Left, Right, Merged) :-
    list.merge(compare_keys, Left, Right, Merged).

:- pred compare_keys(pair(K, V)::in, pair(K, V)::in, comparison_result::out)
    is det.

compare_keys(KeyA - _, KeyB - _, Order) :-
    compare(Order, KeyA, KeyB).

common_subset(Left, Right) = Common :-
    ( if Left = [KeyX - X | Xs], Right = [KeyY - Y | Ys] then
        compare(Order, KeyX, KeyY),
        (
            Order = (<),
            Common = common_subset(Xs, Right)
        ;
            Order = (=),
            Rest = common_subset(Xs, Ys),
            Common = ( if X = Y then [KeyX - X | Rest] else Rest )
        ;
            Order = (>),
            Common = common_subset(Left, Ys)
        )
    else
        Common = []
    ).

foldl(_, [], !Acc).
foldl(Pred, [Key - Value | Pairs], !Acc) :-
    Pred(Key, Value, !Acc),
    assoc_list.foldl(Pred, Pairs, !Acc).

foldl2(_, [], !AccA, !AccB).
foldl2(Pred, [Key - Value | Pairs], !AccA, !AccB) :-
    Pred(Key, Value, !AccA, !AccB),
    assoc_list.foldl2(Pred, Pairs, !AccA, !AccB).

foldl3(_, [], !AccA, !AccB, !AccC).
foldl3(Pred, [Key - Value | Pairs], !AccA, !AccB, !AccC) :-
    Pred(Key, Value, !AccA, !AccB, !AccC),
    assoc_list.foldl3(Pred, Pairs, !AccA, !AccB, !AccC).

foldl_keys(Func, Pairs, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    foldl_keys(Pred, Pairs, Acc0, Acc).

foldl_keys(_, [], !Acc).
foldl_keys(Pred, [Key - _ | Pairs], !Acc) :-
    Pred(Key, !Acc),
    foldl_keys(Pred, Pairs, !Acc).

foldl_values(Func, Pairs, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    foldl_values(Pred, Pairs, Acc0, Acc).

foldl_values(_, [], !Acc).
foldl_values(Pred, [_ - Value | Pairs], !Acc) :-
    Pred(Value, !Acc),
    foldl_values(Pred, Pairs, !Acc).

foldl2_values(_, [], !AccA, !AccB).
foldl2_values(Pred, [_ - Value | Pairs], !AccA, !AccB) :-
    Pred(Value, !AccA, !AccB),
    foldl2_values(Pred, Pairs, !AccA, !AccB).

foldl3_values(_, [], !AccA, !AccB, !AccC).
foldl3_values(Pred, [_ - Value | Pairs], !AccA, !AccB, !AccC) :-
    Pred(Value, !AccA, !AccB, !AccC),
    foldl3_values(Pred, Pairs, !AccA, !AccB, !AccC).
