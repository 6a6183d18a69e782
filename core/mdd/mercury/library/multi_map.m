% Maps in which a key has a list of values, newest first.

:- module multi_map.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module map.
:- import_module set.

    % A map from keys of type K to any number of values of type V.
:- type multi_map(K, V) == map(K, list(V)).

    % A map with no entries.
:- func init = multi_map(_K, _V).
:- pred init(multi_map(_K, _V)::uo) is det.

    % The map has no entries.
:- pred is_empty(multi_map(_K, _V)::in) is semidet.

    % The key has some value.
:- pred contains(multi_map(K, _V)::in, K::in) is semidet.

    % Each key with each of its values.
:- pred member(multi_map(K, V)::in, K::out, V::out) is nondet.

    % The key's values; fails if it has none.
:- pred search(multi_map(K, V)::in, K::in, list(V)::out) is semidet.

    % The key's values; throws if it has none.
:- func lookup(multi_map(K, V), K) = list(V).
:- pred lookup(multi_map(K, V)::in, K::in, list(V)::out) is det.

    % Each of the key's values.
:- pred nondet_search(multi_map(K, V)::in, K::in, V::out) is nondet.

    % Each of the key's values; throws if it has none.
:- pred nondet_lookup(multi_map(K, V)::in, K::in, V::out) is nondet.

    % The key's values, which may be none.
:- func get_values_for_key(multi_map(K, V), K) = list(V).

    % Each key that has this value.
:- pred inverse_search(multi_map(K, V)::in, V::in, K::out) is nondet.

    % Add a key with its first value; fails if the key is present.
:- pred insert(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is semidet.

    % Add a key with its first value; throws if the key is present.
:- func det_insert(multi_map(K, V), K, V) = multi_map(K, V).
:- pred det_insert(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is det.

    % Give a key one more value; fails if the key is absent.
:- pred update(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is semidet.

    % Give a key one more value; throws if the key is absent.
:- func det_update(multi_map(K, V), K, V) = multi_map(K, V).
:- pred det_update(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is det.

    % Change all of a key's values; fails if the key is absent.
:- pred replace(K::in, list(V)::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is semidet.

    % Change all of a key's values; throws if the key is absent.
:- func det_replace(multi_map(K, V), K, list(V)) = multi_map(K, V).
:- pred det_replace(K::in, list(V)::in, multi_map(K, V)::in,
    multi_map(K, V)::out) is det.

    % Give a key one more value, in front of any that it has.
:- func add(multi_map(K, V), K, V) = multi_map(K, V).
:- pred add(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out) is det.
:- func set(multi_map(K, V), K, V) = multi_map(K, V).
:- pred set(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out) is det.

    % As `add', with the value before the key.
:- func reverse_add(multi_map(K, V), V, K) = multi_map(K, V).
:- pred reverse_add(V::in, K::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is det.
:- func reverse_set(multi_map(K, V), V, K) = multi_map(K, V).
:- pred reverse_set(V::in, K::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is det.

    % Drop a key with all its values.
:- func delete(multi_map(K, V), K) = multi_map(K, V).
:- pred delete(K::in, multi_map(K, V)::in, multi_map(K, V)::out) is det.

    % Drop one value of a key, and the key too if it has no other.
:- func delete(multi_map(K, V), K, V) = multi_map(K, V).
:- pred delete(K::in, V::in, multi_map(K, V)::in, multi_map(K, V)::out) is det.

    % Take out a key with all its values; fails if it is absent.
:- pred remove(K::in, list(V)::out, multi_map(K, V)::in, multi_map(K, V)::out)
    is semidet.

    % Take out a key with all its values; throws if it is absent.
:- pred det_remove(K::in, list(V)::out, multi_map(K, V)::in,
    multi_map(K, V)::out) is det.

    % Take out the least key with all its values; fails on the empty map.
:- pred remove_smallest(K::out, list(V)::out, multi_map(K, V)::in,
    multi_map(K, V)::out) is semidet.

    % Only the entries of these keys.
:- func select(multi_map(K, V), set(K)) = multi_map(K, V).
:- pred select(multi_map(K, V)::in, set(K)::in, multi_map(K, V)::out) is det.

    % The entries of both maps; a shared key has the first's values, then the
    % second's.
:- func merge(multi_map(K, V), multi_map(K, V)) = multi_map(K, V).
:- pred merge(multi_map(K, V)::in, multi_map(K, V)::in, multi_map(K, V)::out)
    is det.

    % The same map, which is always balanced already.
:- func optimize(multi_map(K, V)) = multi_map(K, V).
:- pred optimize(multi_map(K, V)::in, multi_map(K, V)::out) is det.

    % One pair for each value, in ascending order of key.
:- func to_flat_assoc_list(multi_map(K, V)) = assoc_list(K, V).
:- pred to_flat_assoc_list(multi_map(K, V)::in, assoc_list(K, V)::out) is det.

    % The map made by adding each key and value in turn.
:- func from_flat_assoc_list(assoc_list(K, V)) = multi_map(K, V).
:- pred from_flat_assoc_list(assoc_list(K, V)::in, multi_map(K, V)::out)
    is det.
:- func from_corresponding_lists(list(K), list(V)) = multi_map(K, V).
:- pred from_corresponding_lists(list(K)::in, list(V)::in,
    multi_map(K, V)::out) is det.

    % Convert to or from pairs of a key and all its values.
:- func to_assoc_list(multi_map(K, V)) = assoc_list(K, list(V)).
:- pred to_assoc_list(multi_map(K, V)::in, assoc_list(K, list(V))::out) is det.
:- func from_assoc_list(assoc_list(K, list(V))) = multi_map(K, V).
:- pred from_assoc_list(assoc_list(K, list(V))::in, multi_map(K, V)::out)
    is det.
:- func from_sorted_assoc_list(assoc_list(K, list(V))) = multi_map(K, V).
:- pred from_sorted_assoc_list(assoc_list(K, list(V))::in,
    multi_map(K, V)::out) is det.

    % The map from each key to the values at the same position; throws if a key
    % repeats.
:- func from_corresponding_list_lists(list(K), list(list(V))) =
    multi_map(K, V).
:- pred from_corresponding_list_lists(list(K)::in, list(list(V))::in,
    multi_map(K, V)::out) is det.

    % The values of each key in turn; throws if a key is absent.
:- func apply_to_list(list(K), multi_map(K, V)) = list(V).
:- pred apply_to_list(list(K)::in, multi_map(K, V)::in, list(V)::out) is det.

    % The keys, in ascending order.
:- func keys(multi_map(K, V)) = list(K).
:- pred keys(multi_map(K, V)::in, list(K)::out) is det.
:- func sorted_keys(multi_map(K, V)) = list(K).
:- pred sorted_keys(multi_map(K, V)::in, list(K)::out) is det.
:- func keys_as_set(multi_map(K, V)) = set(K).
:- pred keys_as_set(multi_map(K, V)::in, set(K)::out) is det.

    % The values of all keys, in ascending order of key.
:- func values(multi_map(K, V)) = list(V).
:- pred values(multi_map(K, V)::in, list(V)::out) is det.

    % The number of keys.
:- func count(multi_map(K, V)) = int.
:- pred count(multi_map(K, V)::in, int::out) is det.
:- func ucount(multi_map(K, V)) = uint.
:- pred ucount(multi_map(K, V)::in, uint::out) is det.

    % The number of values of all keys.
:- func all_count(multi_map(K, V)) = int.
:- pred all_count(multi_map(K, V)::in, int::out) is det.
:- func all_ucount(multi_map(K, V)) = uint.
:- pred all_ucount(multi_map(K, V)::in, uint::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module pair.

init = Map :-
    map.init(Map).

init(Map) :-
    map.init(Map).

is_empty(Map) :-
    map.is_empty(Map).

contains(Map, Key) :-
    map.contains(Map, Key).

member(Map, Key, Value) :-
    map.member(Map, Key, Values),
    list.member(Value, Values).

search(Map, Key, Values) :-
    map.search(Map, Key, Values).

lookup(Map, Key) = Values :-
    map.lookup(Map, Key, Values).

lookup(Map, Key, Values) :-
    map.lookup(Map, Key, Values).

nondet_search(Map, Key, Value) :-
    map.search(Map, Key, Values),
    list.member(Value, Values).

nondet_lookup(Map, Key, Value) :-
    nondet_search(Map, Key, Value).

get_values_for_key(Map, Key) =
    ( if map.search(Map, Key, Values) then Values else [] ).

inverse_search(Map, Value, Key) :-
    map.member(Map, Key, Values),
    list.contains(Values, Value).

insert(Key, Value, !Map) :-
    map.insert(Key, [Value], !Map).

det_insert(Map0, Key, Value) = Map :-
    multi_map.det_insert(Key, Value, Map0, Map).

det_insert(Key, Value, !Map) :-
    map.det_insert(Key, [Value], !Map).

update(Key, Value, !Map) :-
    map.search(!.Map, Key, Values),
    map.update(Key, list.cons(Value, Values), !Map).

det_update(Map0, Key, Value) = Map :-
    multi_map.det_update(Key, Value, Map0, Map).

det_update(Key, Value, !Map) :-
    map.det_update(Key, list.cons(Value, map.lookup(!.Map, Key)), !Map).

replace(Key, Values, !Map) :-
    map.update(Key, Values, !Map).

det_replace(Map0, Key, Values) = Map :-
    det_replace(Key, Values, Map0, Map).

det_replace(Key, Values, !Map) :-
    map.det_update(Key, Values, !Map).

add(Map0, Key, Value) = Map :-
    add(Key, Value, Map0, Map).

add(Key, Value, !Map) :-
    ( if map.search(!.Map, Key, Values) then
        map.det_update(Key, list.cons(Value, Values), !Map)
    else
        map.set(Key, [Value], !Map)
    ).

set(Map0, Key, Value) = Map :-
    multi_map.set(Key, Value, Map0, Map).

set(Key, Value, !Map) :-
    add(Key, Value, !Map).

reverse_add(Map0, Value, Key) = Map :-
    reverse_add(Value, Key, Map0, Map).

reverse_add(Value, Key, !Map) :-
    add(Key, Value, !Map).

reverse_set(Map0, Value, Key) = Map :-
    reverse_set(Value, Key, Map0, Map).

reverse_set(Value, Key, !Map) :-
    add(Key, Value, !Map).

delete(Map0, Key) = Map :-
    multi_map.delete(Key, Map0, Map).

delete(Key, !Map) :-
    map.delete(Key, !Map).

delete(Map0, Key, Value) = Map :-
    multi_map.delete(Key, Value, Map0, Map).

delete(Key, Value, !Map) :-
    ( if list.delete_all(get_values_for_key(!.Map, Key), Value) = [X | Xs] then
        map.det_update(Key, [X | Xs], !Map)
    else
        map.delete(Key, !Map)
    ).

remove(Key, Values, !Map) :-
    map.remove(Key, Values, !Map).

det_remove(Key, Values, !Map) :-
    map.det_remove(Key, Values, !Map).

remove_smallest(Key, Values, !Map) :-
    map.remove_smallest(Key, Values, !Map).

select(Map0, Set) = Map :-
    map.select(Map0, Set, Map).

select(Map0, Set, Map) :-
    map.select(Map0, Set, Map).

merge(MapA, MapB) = Map :-
    multi_map.merge(MapA, MapB, Map).

merge(MapA, MapB, map.union((func(ValuesA, ValuesB) = ValuesA ++ ValuesB),
        MapA, MapB)).

optimize(Map0) = Map :-
    multi_map.optimize(Map0, Map).

optimize(Map, Map).

to_flat_assoc_list(Map) = map.foldr(prepend_pairs, Map, []).

to_flat_assoc_list(Map, to_flat_assoc_list(Map)).

:- func prepend_pairs(K, list(V), assoc_list(K, V)) = assoc_list(K, V).

prepend_pairs(Key, Values, Later) =
    list.foldr((func(Value, Pairs) = [Key - Value | Pairs]), Values, Later).

from_flat_assoc_list(Pairs) = Map :-
    from_flat_assoc_list(Pairs, Map).

from_flat_assoc_list(Pairs, Map) :-
    assoc_list.foldl(multi_map.add, Pairs, map.init, Map).

from_corresponding_lists(Keys, Values) = Map :-
    multi_map.from_corresponding_lists(Keys, Values, Map).

from_corresponding_lists(Keys, Values, Map) :-
    list.foldl_corresponding(multi_map.add, Keys, Values, map.init, Map).

to_assoc_list(Map) = Pairs :-
    map.to_assoc_list(Map, Pairs).

to_assoc_list(Map, Pairs) :-
    map.to_assoc_list(Map, Pairs).

from_assoc_list(Pairs) = Map :-
    map.from_assoc_list(Pairs, Map).

from_assoc_list(Pairs, Map) :-
    map.from_assoc_list(Pairs, Map).

from_sorted_assoc_list(Pairs) = Map :-
    map.from_sorted_assoc_list(Pairs, Map).

from_sorted_assoc_list(Pairs, Map) :-
    map.from_sorted_assoc_list(Pairs, Map).

from_corresponding_list_lists(Keys, Values) = Map :-
    from_corresponding_list_lists(Keys, Values, Map).

from_corresponding_list_lists(Keys, ValueLists, Map) :-
    map.from_corresponding_lists(Keys, ValueLists, Map).

apply_to_list(Keys, Map) = list.condense(map.apply_to_list(Keys, Map)).

apply_to_list(Keys, Map, multi_map.apply_to_list(Keys, Map)).

keys(Map) = Keys :-
    map.keys(Map, Keys).

keys(Map, Keys) :-
    map.keys(Map, Keys).

sorted_keys(Map) = Keys :-
    map.sorted_keys(Map, Keys).

sorted_keys(Map, Keys) :-
    map.sorted_keys(Map, Keys).

keys_as_set(Map) = Set :-
    map.keys_as_set(Map, Set).

keys_as_set(Map, Set) :-
    map.keys_as_set(Map, Set).

values(Map) = list.condense(map.values(Map)).

values(Map, multi_map.values(Map)).

count(Map) = Count :-
    map.count(Map, Count).

count(Map, Count) :-
    map.count(Map, Count).

ucount(Map) = Uint :-
    map.ucount(Map, Uint).

ucount(Map, Uint) :-
    map.ucount(Map, Uint).

all_count(Map) = list.length(multi_map.values(Map)).

all_count(Map, all_count(Map)).

all_ucount(Map) = list.ulength(multi_map.values(Map)).

all_ucount(Map, all_ucount(Map)).
