% Maps in which a key has at least one value, newest first.

:- module one_or_more_map.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module map.
:- import_module one_or_more.
:- import_module set.

    % A map from keys of type K to values of type V, at least one each.
:- type one_or_more_map(K, V) == map(K, one_or_more(V)).

    % A map with no entries.
:- func init = one_or_more_map(K, V).
:- pred init(one_or_more_map(K, V)::uo) is det.

    % The map has no entries.
:- pred is_empty(one_or_more_map(K, V)::in) is semidet.

    % The key has some value.
:- pred contains(one_or_more_map(K, V)::in, K::in) is semidet.

    % Each key with each of its values.
:- pred member(one_or_more_map(K, V)::in, K::out, V::out) is nondet.

    % The key's values; fails if it has none.
:- pred search(one_or_more_map(K, V)::in, K::in, one_or_more(V)::out)
    is semidet.

    % The key's values; throws if it has none.
:- func lookup(one_or_more_map(K, V), K) = one_or_more(V).
:- pred lookup(one_or_more_map(K, V)::in, K::in, one_or_more(V)::out) is det.

    % Each of the key's values.
:- pred nondet_search(one_or_more_map(K, V)::in, K::in, V::out) is nondet.

    % Each of the key's values; throws if it has none.
:- pred nondet_lookup(one_or_more_map(K, V)::in, K::in, V::out) is nondet.

    % The key's values, which may be none.
:- func get_values_for_key(one_or_more_map(K, V), K) = list(V).

    % Each key that has this value.
:- pred inverse_search(one_or_more_map(K, V)::in, V::in, K::out) is nondet.

    % Add a key with its first value; fails if the key is present.
:- pred insert(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is semidet.

    % Add a key with its first value; throws if the key is present.
:- func det_insert(one_or_more_map(K, V), K, V) = one_or_more_map(K, V).
:- pred det_insert(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.

    % Give a key one more value; fails if the key is absent.
:- pred update(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is semidet.

    % Give a key one more value; throws if the key is absent.
:- func det_update(one_or_more_map(K, V), K, V) = one_or_more_map(K, V).
:- pred det_update(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.

    % Change all of a key's values; fails if the key is absent.
:- pred replace(K::in, one_or_more(V)::in, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is semidet.

    % Change all of a key's values; throws if the key is absent.
:- func det_replace(one_or_more_map(K, V), K, one_or_more(V)) =
    one_or_more_map(K, V).
:- pred det_replace(K::in, one_or_more(V)::in, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is det.

    % Give a key one more value, in front of any that it has.
:- func add(one_or_more_map(K, V), K, V) = one_or_more_map(K, V).
:- pred add(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.
:- func set(one_or_more_map(K, V), K, V) = one_or_more_map(K, V).
:- pred set(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.

    % As `add', with the value before the key.
:- func reverse_add(one_or_more_map(K, V), V, K) = one_or_more_map(K, V).
:- pred reverse_add(V::in, K::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.
:- func reverse_set(one_or_more_map(K, V), V, K) = one_or_more_map(K, V).
:- pred reverse_set(V::in, K::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.

    % Drop a key with all its values.
:- func delete(one_or_more_map(K, V), K) = one_or_more_map(K, V).
:- pred delete(K::in, one_or_more_map(K, V)::in, one_or_more_map(K, V)::out)
    is det.

    % Drop one value of a key, and the key too if it has no other.
:- func delete(one_or_more_map(K, V), K, V) = one_or_more_map(K, V).
:- pred delete(K::in, V::in, one_or_more_map(K, V)::in, one_or_more_map(K,
    V)::out) is det.

    % Take out a key with all its values; fails if it is absent.
:- pred remove(K::in, one_or_more(V)::out, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is semidet.

    % Take out a key with all its values; throws if it is absent.
:- pred det_remove(K::in, one_or_more(V)::out, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is det.

    % Take out the least key with all its values; fails on the empty map.
:- pred remove_smallest(K::out, one_or_more(V)::out, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is semidet.

    % Only the entries of these keys.
:- func select(one_or_more_map(K, V), set(K)) = one_or_more_map(K, V).
:- pred select(one_or_more_map(K, V)::in, set(K)::in, one_or_more_map(K,
    V)::out) is det.

    % The entries of both maps; a shared key has the first's values, then the
    % second's.
:- func merge(one_or_more_map(K, V), one_or_more_map(K, V)) =
    one_or_more_map(K, V).
:- pred merge(one_or_more_map(K, V)::in, one_or_more_map(K, V)::in,
    one_or_more_map(K, V)::out) is det.

    % The same map, which is always balanced already.
:- func optimize(one_or_more_map(K, V)) = one_or_more_map(K, V).
:- pred optimize(one_or_more_map(K, V)::in, one_or_more_map(K, V)::out) is det.

    % One pair for each value, in ascending order of key.
:- func to_flat_assoc_list(one_or_more_map(K, V)) = assoc_list(K, V).
:- pred to_flat_assoc_list(one_or_more_map(K, V)::in, assoc_list(K, V)::out)
    is det.

    % The map made by adding each key and value in turn.
:- func from_flat_assoc_list(assoc_list(K, V)) = one_or_more_map(K, V).
:- pred from_flat_assoc_list(assoc_list(K, V)::in, one_or_more_map(K, V)::out)
    is det.
:- func from_corresponding_lists(list(K), list(V)) = one_or_more_map(K, V).
:- pred from_corresponding_lists(list(K)::in, list(V)::in, one_or_more_map(K,
    V)::out) is det.

    % Convert to or from pairs of a key and all its values.
:- func to_assoc_list(one_or_more_map(K, V)) = assoc_list(K, one_or_more(V)).
:- pred to_assoc_list(one_or_more_map(K, V)::in,
    assoc_list(K, one_or_more(V))::out) is det.
:- func from_assoc_list(assoc_list(K, one_or_more(V))) = one_or_more_map(K, V).
:- pred from_assoc_list(assoc_list(K, one_or_more(V))::in, one_or_more_map(K,
    V)::out) is det.
:- func from_sorted_assoc_list(assoc_list(K, one_or_more(V))) =
    one_or_more_map(K, V).
:- pred from_sorted_assoc_list(assoc_list(K, one_or_more(V))::in,
    one_or_more_map(K, V)::out) is det.

    % The map from each key to the values at the same position; throws if a key
    % repeats.
:- func from_corresponding_list_lists(list(K), list(one_or_more(V))) =
    one_or_more_map(K, V).
:- pred from_corresponding_list_lists(list(K)::in, list(one_or_more(V))::in,
    one_or_more_map(K, V)::out) is det.

    % The values of each key in turn; throws if a key is absent.
:- func apply_to_list(list(K), one_or_more_map(K, V)) = list(V).
:- pred apply_to_list(list(K)::in, one_or_more_map(K, V)::in, list(V)::out)
    is det.

    % The keys, in ascending order.
:- func keys(one_or_more_map(K, V)) = list(K).
:- pred keys(one_or_more_map(K, V)::in, list(K)::out) is det.
:- func sorted_keys(one_or_more_map(K, V)) = list(K).
:- pred sorted_keys(one_or_more_map(K, V)::in, list(K)::out) is det.
:- func keys_as_set(one_or_more_map(K, V)) = set(K).
:- pred keys_as_set(one_or_more_map(K, V)::in, set(K)::out) is det.

    % The values of all keys, in ascending order of key.
:- func values(one_or_more_map(K, V)) = list(V).
:- pred values(one_or_more_map(K, V)::in, list(V)::out) is det.

    % The number of keys.
:- func count(one_or_more_map(K, V)) = int.
:- pred count(one_or_more_map(K, V)::in, int::out) is det.
:- func ucount(one_or_more_map(K, V)) = uint.
:- pred ucount(one_or_more_map(K, V)::in, uint::out) is det.

    % The number of values of all keys.
:- func all_count(one_or_more_map(K, V)) = int.
:- pred all_count(one_or_more_map(K, V)::in, int::out) is det.
:- func all_ucount(one_or_more_map(K, V)) = uint.
:- pred all_ucount(one_or_more_map(K, V)::in, uint::out) is det.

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
    one_or_more.member(Value, Values).

search(Map, Key, Values) :-
    map.search(Map, Key, Values).

lookup(Map, Key) = Values :-
    map.lookup(Map, Key, Values).

lookup(Map, Key, Values) :-
    map.lookup(Map, Key, Values).

nondet_search(Map, Key, Value) :-
    map.search(Map, Key, Values),
    one_or_more.member(Value, Values).

nondet_lookup(Map, Key, Value) :-
    nondet_search(Map, Key, Value).

get_values_for_key(Map, Key) =
    ( if map.search(Map, Key, Values) then
        one_or_more_to_list(Values)
    else
        []
    ).

inverse_search(Map, Value, Key) :-
    map.member(Map, Key, Values),
    one_or_more.contains(Values, Value).

insert(Key, Value, !Map) :-
    map.insert(Key, one_or_more(Value, []), !Map).

det_insert(Map0, Key, Value) = Map :-
    one_or_more_map.det_insert(Key, Value, Map0, Map).

det_insert(Key, Value, !Map) :-
    map.det_insert(Key, one_or_more(Value, []), !Map).

update(Key, Value, !Map) :-
    map.search(!.Map, Key, Values),
    map.update(Key, one_or_more.cons(Value, Values), !Map).

det_update(Map0, Key, Value) = Map :-
    one_or_more_map.det_update(Key, Value, Map0, Map).

det_update(Key, Value, !Map) :-
    map.det_update(Key, one_or_more.cons(Value, map.lookup(!.Map, Key)), !Map).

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
        map.det_update(Key, one_or_more.cons(Value, Values), !Map)
    else
        map.set(Key, one_or_more(Value, []), !Map)
    ).

set(Map0, Key, Value) = Map :-
    one_or_more_map.set(Key, Value, Map0, Map).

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
    one_or_more_map.delete(Key, Map0, Map).

delete(Key, !Map) :-
    map.delete(Key, !Map).

delete(Map0, Key, Value) = Map :-
    one_or_more_map.delete(Key, Value, Map0, Map).

delete(Key, Value, !Map) :-
    ( if list.delete_all(get_values_for_key(!.Map, Key), Value) = [X | Xs] then
        map.det_update(Key, one_or_more(X, Xs), !Map)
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
    one_or_more_map.merge(MapA, MapB, Map).

merge(MapA, MapB, map.union((func(ValuesA, ValuesB) = ValuesA ++ ValuesB),
        MapA, MapB)).

optimize(Map0) = Map :-
    one_or_more_map.optimize(Map0, Map).

optimize(Map, Map).

to_flat_assoc_list(Map) = map.foldr(prepend_pairs, Map, []).

to_flat_assoc_list(Map, to_flat_assoc_list(Map)).

:- func prepend_pairs(K, one_or_more(V), assoc_list(K, V)) = assoc_list(K, V).

prepend_pairs(Key, Values, Later) =
    one_or_more.foldr((func(Value, Pairs) = [Key - Value | Pairs]), Values,
        Later).

from_flat_assoc_list(Pairs) = Map :-
    from_flat_assoc_list(Pairs, Map).

from_flat_assoc_list(Pairs, Map) :-
    assoc_list.foldl(one_or_more_map.add, Pairs, map.init, Map).

from_corresponding_lists(Keys, Values) = Map :-
    one_or_more_map.from_corresponding_lists(Keys, Values, Map).

from_corresponding_lists(Keys, Values, Map) :-
    list.foldl_corresponding(one_or_more_map.add, Keys, Values, map.init, Map).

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

apply_to_list(Keys, Map) = one_or_more.condense(map.apply_to_list(Keys, Map)).

apply_to_list(Keys, Map, one_or_more_map.apply_to_list(Keys, Map)).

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

values(Map) = one_or_more.condense(map.values(Map)).

values(Map, one_or_more_map.values(Map)).

count(Map) = Count :-
    map.count(Map, Count).

count(Map, Count) :-
    map.count(Map, Count).

ucount(Map) = Uint :-
    map.ucount(Map, Uint).

ucount(Map, Uint) :-
    map.ucount(Map, Uint).

all_count(Map) = list.length(one_or_more_map.values(Map)).

all_count(Map, all_count(Map)).

all_ucount(Map) = list.ulength(one_or_more_map.values(Map)).

all_ucount(Map, all_ucount(Map)).
