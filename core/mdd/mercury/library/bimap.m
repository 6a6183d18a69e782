% One-to-one maps, which can be searched by key or by value.

:- module bimap.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module map.
:- import_module maybe.

    % A one-to-one map from keys of type K to values of type V.
:- type bimap(K, V).

    % A map with no entries.
:- func init = bimap(K, V).
:- pred init(bimap(K, V)::out) is det.

    % A map with one entry.
:- func singleton(K, V) = bimap(K, V).

    % The map has no entries.
:- pred is_empty(bimap(K, V)::in) is semidet.

    % The key's value, or the value's key; fails if there is none.
:- func forward_search(bimap(K, V), K) = V is semidet.
:- pred forward_search(bimap(K, V)::in, K::in, V::out) is semidet.
:- func reverse_search(bimap(K, V), V) = K is semidet.
:- pred reverse_search(bimap(K, V)::in, K::out, V::in) is semidet.

    % The key's value, or the value's key; throws if there is none.
:- func lookup(bimap(K, V), K) = V.
:- pred lookup(bimap(K, V)::in, K::in, V::out) is det.
:- func reverse_lookup(bimap(K, V), V) = K.
:- pred reverse_lookup(bimap(K, V)::in, K::out, V::in) is det.

    % The key, or the value, is present.
:- pred contains_key(bimap(K, V)::in, K::in) is semidet.
:- pred contains_value(bimap(K, V)::in, V::in) is semidet.

    % Add an entry; fails if its key or its value is present.
:- func insert(bimap(K, V), K, V) = bimap(K, V) is semidet.
:- pred insert(K::in, V::in, bimap(K, V)::in, bimap(K, V)::out) is semidet.

    % Add an entry; throws if its key or its value is present.
:- func det_insert(bimap(K, V), K, V) = bimap(K, V).
:- pred det_insert(K::in, V::in, bimap(K, V)::in, bimap(K, V)::out) is det.

    % Call `insert' on each entry in turn.
:- func insert_from_assoc_list(assoc_list(K, V), bimap(K, V)) = bimap(K, V)
    is semidet.
:- pred insert_from_assoc_list(assoc_list(K, V)::in, bimap(K, V)::in,
    bimap(K, V)::out) is semidet.

    % Call `det_insert' on each entry in turn.
:- func det_insert_from_assoc_list(assoc_list(K, V), bimap(K, V)) =
    bimap(K, V).
:- pred det_insert_from_assoc_list(assoc_list(K, V)::in, bimap(K, V)::in,
    bimap(K, V)::out) is det.
:- func det_insert_from_corresponding_lists(list(K), list(V), bimap(K, V)) =
    bimap(K, V).
:- pred det_insert_from_corresponding_lists(list(K)::in, list(V)::in,
    bimap(K, V)::in, bimap(K, V)::out) is det.

    % Call `set' on each entry in turn.
:- func set_from_assoc_list(assoc_list(K, V), bimap(K, V)) = bimap(K, V).
:- pred set_from_assoc_list(assoc_list(K, V)::in, bimap(K, V)::in,
    bimap(K, V)::out) is det.
:- func set_from_corresponding_lists(list(K), list(V), bimap(K, V)) =
    bimap(K, V).
:- pred set_from_corresponding_lists(list(K)::in, list(V)::in, bimap(K, V)::in,
    bimap(K, V)::out) is det.

    % Drop the entries of these keys, or of these values.
:- func delete_keys(bimap(K, V), list(K)) = bimap(K, V).
:- pred delete_keys(list(K)::in, bimap(K, V)::in, bimap(K, V)::out) is det.
:- func delete_values(bimap(K, V), list(V)) = bimap(K, V).
:- pred delete_values(list(V)::in, bimap(K, V)::in, bimap(K, V)::out) is det.

    % The value of each key, or the key of each value; throws if one is absent.
:- func apply_forward_map_to_list(bimap(K, V), list(K)) = list(V).
:- pred apply_forward_map_to_list(bimap(K, V)::in, list(K)::in, list(V)::out)
    is det.
:- func apply_reverse_map_to_list(bimap(K, V), list(V)) = list(K).
:- pred apply_reverse_map_to_list(bimap(K, V)::in, list(V)::in, list(K)::out)
    is det.

    % The ordinary map from keys to values, or from values to keys.
:- func forward_map(bimap(K, V)) = map(K, V).
:- func reverse_map(bimap(K, V)) = map(V, K).

    % The maps have the same entries.
:- pred equal(bimap(K, V)::in, bimap(K, V)::in) is semidet.

    % The key has this value; either may be the one given.
:- pred search(bimap(K, V), K, V).
:- mode search(in, in, out) is semidet.
:- mode search(in, out, in) is semidet.

    % The keys, or the values, in ascending order.
:- func ordinates(bimap(K, V)) = list(K).
:- pred ordinates(bimap(K, V)::in, list(K)::out) is det.
:- func coordinates(bimap(K, V)) = list(V).
:- pred coordinates(bimap(K, V)::in, list(V)::out) is det.

    % Return the key's value if it has one, and otherwise call `det_insert'.
:- pred search_insert(K::in, V::in, maybe(V)::out, bimap(K, V)::in,
    bimap(K, V)::out) is det.

    % Add an entry, dropping any other with its key or its value.
:- func set(bimap(K, V), K, V) = bimap(K, V).
:- pred set(K::in, V::in, bimap(K, V)::in, bimap(K, V)::out) is det.

    % Drop the entry with this key, or this value, if there is one.
:- func delete_key(bimap(K, V), K) = bimap(K, V).
:- pred delete_key(K::in, bimap(K, V)::in, bimap(K, V)::out) is det.
:- func delete_value(bimap(K, V), V) = bimap(K, V).
:- pred delete_value(V::in, bimap(K, V)::in, bimap(K, V)::out) is det.

    % Set each entry of the second map in the first.
:- func overlay(bimap(K, V), bimap(K, V)) = bimap(K, V).
:- pred overlay(bimap(K, V)::in, bimap(K, V)::in, bimap(K, V)::out) is det.

    % The number of entries.
:- func count(bimap(K, V)) = int.

    % The entries, in ascending order of key.
:- func to_assoc_list(bimap(K, V)) = assoc_list(K, V).
:- pred to_assoc_list(bimap(K, V)::in, assoc_list(K, V)::out) is det.

    % The map of these entries; fails if a key or a value repeats.
:- func from_assoc_list(assoc_list(K, V)) = bimap(K, V) is semidet.
:- pred from_assoc_list(assoc_list(K, V)::in, bimap(K, V)::out) is semidet.
:- func from_corresponding_lists(list(K), list(V)) = bimap(K, V) is semidet.
:- pred from_corresponding_lists(list(K)::in, list(V)::in, bimap(K, V)::out)
    is semidet.

    % The map of these entries; throws if a key or a value repeats.
:- func det_from_assoc_list(assoc_list(K, V)) = bimap(K, V).
:- pred det_from_assoc_list(assoc_list(K, V)::in, bimap(K, V)::out) is det.
:- func det_from_corresponding_lists(list(K), list(V)) = bimap(K, V).
:- pred det_from_corresponding_lists(list(K)::in, list(V)::in,
    bimap(K, V)::out) is det.

    % Transform each key, given its value; throws if two become equal.
:- func map_keys(func(V, K) = L, bimap(K, V)) = bimap(L, V).
:- pred map_keys(pred(V, K, L)::in(pred(in, in, out) is det), bimap(K, V)::in,
    bimap(L, V)::out) is det.

    % Transform each value, given its key; throws if two become equal.
:- func map_values(func(K, V) = W, bimap(K, V)) = bimap(K, W).
:- pred map_values(pred(K, V, W)::in(pred(in, in, out) is det),
    bimap(K, V)::in, bimap(K, W)::out) is det.

    % Fold over the entries in ascending order of key, with one accumulator.
:- func foldl(func(K, V, A) = A, bimap(K, V), A) = A.
:- pred foldl(pred(K, V, A, A), bimap(K, V), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the entries in ascending order of key, with two accumulators.
:- pred foldl2(pred(K, V, A, A, B, B), bimap(K, V), A, A, B, B).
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
:- pred foldl3(pred(K, V, A, A, B, B, C, C), bimap(K, V), A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is det), in, in, out,
    in, out, in, out) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, di, uo) is det), in, in, out,
    in, out, di, uo) is det.
:- mode foldl3(in(pred(in, in, in, out, di, uo, di, uo) is det), in, in, out,
    di, uo, di, uo) is det.
:- mode foldl3(in(pred(in, in, di, uo, di, uo, di, uo) is det), in, di, uo, di,
    uo, di, uo) is det.
:- mode foldl3(in(pred(in, in, in, out, in, out, in, out) is semidet), in, in,
    out, in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldl3(in(pred(in, in, in, out, in, out, di, uo) is semidet), in, in,
    out, in, out, di, uo) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module pair.

:- type bimap(K, V)
    --->    bimap(map(K, V), map(V, K)).

init = bimap(map.init, map.init).

init(init).

singleton(Key, Value) =
    bimap(map.singleton(Key, Value), map.singleton(Value, Key)).

is_empty(bimap(Forward, _)) :-
    map.is_empty(Forward).

forward_search(Map, Key) = Value :-
    forward_search(Map, Key, Value).

forward_search(bimap(Forward, _), Key, Value) :-
    map.search(Forward, Key, Value).

reverse_search(Map, Value) = Key :-
    reverse_search(Map, Key, Value).

reverse_search(bimap(_, Reverse), Key, Value) :-
    map.search(Reverse, Value, Key).

lookup(Map, Key) = Value :-
    bimap.lookup(Map, Key, Value).

lookup(bimap(Forward, _), Key, Value) :-
    map.lookup(Forward, Key, Value).

reverse_lookup(Map, Value) = Key :-
    reverse_lookup(Map, Key, Value).

reverse_lookup(bimap(_, Reverse), Key, Value) :-
    map.lookup(Reverse, Value, Key).

contains_key(bimap(Forward, _), Key) :-
    map.contains(Forward, Key).

contains_value(bimap(_, Reverse), Value) :-
    map.contains(Reverse, Value).

insert(Map0, Key, Value) = Map :-
    bimap.insert(Key, Value, Map0, Map).

insert(Key, Value, bimap(Forward0, Reverse0), bimap(Forward, Reverse)) :-
    map.insert(Key, Value, Forward0, Forward),
    map.insert(Value, Key, Reverse0, Reverse).

det_insert(Map0, Key, Value) = Map :-
    bimap.det_insert(Key, Value, Map0, Map).

det_insert(Key, Value, bimap(Forward0, Reverse0), bimap(Forward, Reverse)) :-
    map.det_insert(Key, Value, Forward0, Forward),
    map.det_insert(Value, Key, Reverse0, Reverse).

insert_from_assoc_list(Pairs, Map0) = Map :-
    insert_from_assoc_list(Pairs, Map0, Map).

insert_from_assoc_list([], !Map).
insert_from_assoc_list([Key - Value | Pairs], !Map) :-
    bimap.insert(Key, Value, !Map),
    insert_from_assoc_list(Pairs, !Map).

det_insert_from_assoc_list(Pairs, Map0) = Map :-
    bimap.det_insert_from_assoc_list(Pairs, Map0, Map).

det_insert_from_assoc_list([], !Map).
det_insert_from_assoc_list([Key - Value | Pairs], !Map) :-
    bimap.det_insert(Key, Value, !Map),
    bimap.det_insert_from_assoc_list(Pairs, !Map).

det_insert_from_corresponding_lists(Keys, Values, Map0) = Map :-
    bimap.det_insert_from_corresponding_lists(Keys, Values, Map0, Map).

det_insert_from_corresponding_lists(Keys, Values, !Map) :-
    bimap.det_insert_from_assoc_list(assoc_list.from_corresponding_lists(Keys,
        Values), !Map).

set_from_assoc_list(Pairs, Map0) = Map :-
    bimap.set_from_assoc_list(Pairs, Map0, Map).

set_from_assoc_list([], !Map).
set_from_assoc_list([Key - Value | Pairs], !Map) :-
    bimap.set(Key, Value, !Map),
    bimap.set_from_assoc_list(Pairs, !Map).

set_from_corresponding_lists(Keys, Values, Map0) = Map :-
    bimap.set_from_corresponding_lists(Keys, Values, Map0, Map).

set_from_corresponding_lists(Keys, Values, !Map) :-
    bimap.set_from_assoc_list(assoc_list.from_corresponding_lists(Keys,
        Values), !Map).

delete_keys(Map0, Keys) = Map :-
    delete_keys(Keys, Map0, Map).

delete_keys(Keys, !Map) :-
    list.foldl(delete_key, Keys, !Map).

delete_values(Map0, Values) = Map :-
    delete_values(Values, Map0, Map).

delete_values(Values, !Map) :-
    list.foldl(delete_value, Values, !Map).

apply_forward_map_to_list(Map, Keys) = Values :-
    apply_forward_map_to_list(Map, Keys, Values).

apply_forward_map_to_list(bimap(Forward, _), Keys, Values) :-
    map.apply_to_list(Keys, Forward, Values).

apply_reverse_map_to_list(Map, Values) = Keys :-
    apply_reverse_map_to_list(Map, Values, Keys).

apply_reverse_map_to_list(bimap(_, Reverse), Values, Keys) :-
    map.apply_to_list(Values, Reverse, Keys).

forward_map(bimap(Forward, _)) = Forward.

reverse_map(bimap(_, Reverse)) = Reverse.

equal(bimap(ForwardA, _), bimap(ForwardB, _)) :-
    map.equal(ForwardA, ForwardB).

:- pragma promise_equivalent_clauses(pred(search/3)).

search(Map::in, Key::in, Value::out) :-
    forward_search(Map, Key, Value).
search(Map::in, Key::out, Value::in) :-
    reverse_search(Map, Key, Value).

ordinates(bimap(Forward, _)) = map.keys(Forward).

ordinates(Map, ordinates(Map)).

coordinates(bimap(_, Reverse)) = map.keys(Reverse).

coordinates(Map, coordinates(Map)).

search_insert(Key, Value, MaybeOld, !Map) :-
    ( if forward_search(!.Map, Key, Old) then
        MaybeOld = yes(Old)
    else
        MaybeOld = no,
        bimap.det_insert(Key, Value, !Map)
    ).

set(Map0, Key, Value) = Map :-
    bimap.set(Key, Value, Map0, Map).

set(Key, Value, bimap(Forward0, Reverse0), bimap(Forward, Reverse)) :-
    ( if map.search(Forward0, Key, Value) then
        Forward = Forward0,
        Reverse = Reverse0
    else
        Forward = unlink(Reverse0, Value, link(Key, Value, Forward0)),
        Reverse = link(Value, Key, unlink(Forward0, Key, Reverse0))
    ).

:- func link(A, B, map(A, B)) = map(A, B).

link(A, B, Map) =
    ( if map.update(A, B, Map, Updated) then Updated else map.set(Map, A, B) ).

    % Drop from one direction the entry that, by the other, leads to B.
:- func unlink(map(B, A), B, map(A, B)) = map(A, B).

unlink(Opposite, B, Map) =
    ( if map.search(Opposite, B, A) then map.delete(Map, A) else Map ).

delete_key(Map0, Key) = Map :-
    delete_key(Key, Map0, Map).

delete_key(Key, !Map) :-
    ( if forward_search(!.Map, Key, Value) then
        drop_entry(Key, Value, !Map)
    else
        true
    ).

delete_value(Map0, Value) = Map :-
    delete_value(Value, Map0, Map).

delete_value(Value, !Map) :-
    ( if reverse_search(!.Map, Key, Value) then
        drop_entry(Key, Value, !Map)
    else
        true
    ).

:- pred drop_entry(K::in, V::in, bimap(K, V)::in, bimap(K, V)::out) is det.

drop_entry(Key, Value, bimap(Forward, Reverse), Map) :-
    Map = bimap(map.delete(Forward, Key), map.delete(Reverse, Value)).

overlay(MapA, MapB) = Map :-
    bimap.overlay(MapA, MapB, Map).

overlay(Under, Over, Map) :-
    bimap.set_from_assoc_list(bimap.to_assoc_list(Over), Under, Map).

count(bimap(Forward, _)) = map.count(Forward).

to_assoc_list(bimap(Forward, _)) = map.to_assoc_list(Forward).

to_assoc_list(Map, bimap.to_assoc_list(Map)).

from_assoc_list(Pairs) = Map :-
    bimap.from_assoc_list(Pairs, Map).

from_assoc_list(Pairs, Map) :-
    insert_from_assoc_list(Pairs, bimap.init, Map).

from_corresponding_lists(Keys, Values) = Map :-
    bimap.from_corresponding_lists(Keys, Values, Map).

from_corresponding_lists(Keys, Values, Map) :-
    bimap.from_assoc_list(assoc_list.from_corresponding_lists(Keys, Values), Map).

det_from_assoc_list(Pairs) = Map :-
    det_from_assoc_list(Pairs, Map).

det_from_assoc_list(Pairs, Map) :-
    bimap.det_insert_from_assoc_list(Pairs, bimap.init, Map).

det_from_corresponding_lists(Keys, Values) = Map :-
    det_from_corresponding_lists(Keys, Values, Map).

det_from_corresponding_lists(Keys, Values, Map) :-
    bimap.det_insert_from_corresponding_lists(Keys, Values, bimap.init, Map).

map_keys(Func, Map0) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map_keys(Pred, Map0, Map).

map_keys(Pred, bimap(Forward0, Reverse0), bimap(Forward, Reverse)) :-
    bimap.map_values(Pred, bimap(Reverse0, Forward0), bimap(Reverse, Forward)).

map_values(Func, Map0) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    bimap.map_values(Pred, Map0, Map).

map_values(Pred, bimap(Forward0, _), Map) :-
    map.map_values(Pred, Forward0, Forward),
    det_from_assoc_list(map.to_assoc_list(Forward), Map).

foldl(Func, Map, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    bimap.foldl(Pred, Map, Acc0, Acc).

foldl(Pred, bimap(Forward, _), !Acc) :-
    map.foldl(Pred, Forward, !Acc).

foldl2(Pred, bimap(Forward, _), !AccA, !AccB) :-
    map.foldl2(Pred, Forward, !AccA, !AccB).

foldl3(Pred, bimap(Forward, _), !AccA, !AccB, !AccC) :-
    map.foldl3(Pred, Forward, !AccA, !AccB, !AccC).
