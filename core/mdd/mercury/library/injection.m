% Maps that can be searched by key or by value, and that remember old values:
% after a key is given a new value, its earlier ones still lead back to it.

:- module injection.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module map.

    % A map from keys of type K to distinct values of type V.
:- type injection(K, V).

    % A map with no entries.
:- func init = injection(K, V).
:- pred init(injection(K, V)::out) is det.

    % A map with one entry.
:- func singleton(K, V) = injection(K, V).

    % The map has no entries.
:- pred is_empty(injection(K, V)::in) is semidet.

    % The key's value, or the value's key; fails if there is none.
:- func forward_search(injection(K, V), K) = V is semidet.
:- pred forward_search(injection(K, V)::in, K::in, V::out) is semidet.
:- func reverse_search(injection(K, V), V) = K is semidet.
:- pred reverse_search(injection(K, V)::in, K::out, V::in) is semidet.

    % The key's value, or the value's key; throws if there is none.
:- func lookup(injection(K, V), K) = V.
:- pred lookup(injection(K, V)::in, K::in, V::out) is det.
:- func reverse_lookup(injection(K, V), V) = K.
:- pred reverse_lookup(injection(K, V)::in, K::out, V::in) is det.

    % The key, or the value, is present.
:- pred contains_key(injection(K, V)::in, K::in) is semidet.
:- pred contains_value(injection(K, V)::in, V::in) is semidet.

    % Add an entry; fails if its key or its value is present.
:- func insert(injection(K, V), K, V) = injection(K, V) is semidet.
:- pred insert(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is semidet.

    % Add an entry; throws if its key or its value is present.
:- func det_insert(injection(K, V), K, V) = injection(K, V).
:- pred det_insert(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % Call `insert' on each entry in turn.
:- func insert_from_assoc_list(assoc_list(K, V), injection(K, V)) =
    injection(K, V) is semidet.
:- pred insert_from_assoc_list(assoc_list(K, V)::in, injection(K, V)::in,
    injection(K, V)::out) is semidet.
:- func insert_from_corresponding_lists(list(K), list(V), injection(K, V)) =
    injection(K, V) is semidet.
:- pred insert_from_corresponding_lists(list(K)::in, list(V)::in,
    injection(K, V)::in, injection(K, V)::out) is semidet.

    % Call `det_insert' on each entry in turn.
:- func det_insert_from_assoc_list(assoc_list(K, V), injection(K, V)) =
    injection(K, V).
:- pred det_insert_from_assoc_list(assoc_list(K, V)::in, injection(K, V)::in,
    injection(K, V)::out) is det.
:- func det_insert_from_corresponding_lists(list(K), list(V),
    injection(K, V)) = injection(K, V).
:- pred det_insert_from_corresponding_lists(list(K)::in, list(V)::in,
    injection(K, V)::in, injection(K, V)::out) is det.

    % Call `set' on each entry in turn.
:- func set_from_assoc_list(assoc_list(K, V), injection(K, V)) =
    injection(K, V) is semidet.
:- pred set_from_assoc_list(assoc_list(K, V)::in, injection(K, V)::in,
    injection(K, V)::out) is semidet.
:- func set_from_corresponding_lists(list(K), list(V), injection(K, V)) =
    injection(K, V) is semidet.
:- pred set_from_corresponding_lists(list(K)::in, list(V)::in,
    injection(K, V)::in, injection(K, V)::out) is semidet.

    % Call `det_set' on each entry in turn.
:- func det_set_from_assoc_list(assoc_list(K, V), injection(K, V)) =
    injection(K, V).
:- pred det_set_from_assoc_list(assoc_list(K, V)::in, injection(K, V)::in,
    injection(K, V)::out) is det.
:- func det_set_from_corresponding_lists(list(K), list(V), injection(K, V)) =
    injection(K, V).
:- pred det_set_from_corresponding_lists(list(K)::in, list(V)::in,
    injection(K, V)::in, injection(K, V)::out) is det.

    % Drop the entries of these keys, or of these values.
:- func delete_keys(injection(K, V), list(K)) = injection(K, V).
:- pred delete_keys(list(K)::in, injection(K, V)::in, injection(K, V)::out)
    is det.
:- func delete_values(injection(K, V), list(V)) = injection(K, V).
:- pred delete_values(list(V)::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % The value of each key, or the key of each value; throws if one is absent.
:- func apply_forward_map_to_list(injection(K, V), list(K)) = list(V).
:- pred apply_forward_map_to_list(injection(K, V)::in, list(K)::in,
    list(V)::out) is det.
:- func apply_reverse_map_to_list(injection(K, V), list(V)) = list(K).
:- pred apply_reverse_map_to_list(injection(K, V)::in, list(V)::in,
    list(K)::out) is det.

    % The ordinary map from keys to values, or from values to keys.
:- func forward_map(injection(K, V)) = map(K, V).
:- pred forward_map(injection(K, V)::in, map(K, V)::out) is det.
:- func reverse_map(injection(K, V)) = map(V, K).
:- pred reverse_map(injection(K, V)::in, map(V, K)::out) is det.

    % The value is the key's current one; either may be the one given.
:- pred search(injection(K, V), K, V).
:- mode search(in, in, out) is cc_nondet.
:- mode search(in, out, in) is semidet.

    % The keys, or the values old and current, in ascending order.
:- func keys(injection(K, V)) = list(K).
:- pred keys(injection(K, V)::in, list(K)::out) is det.
:- func values(injection(K, V)) = list(V).
:- pred values(injection(K, V)::in, list(V)::out) is det.

    % Give a key a new value; fails if the key is absent or the value present.
:- func update(injection(K, V), K, V) = injection(K, V) is semidet.
:- pred update(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is semidet.

    % Give a key a new value; throws if the key is absent or the value present.
:- func det_update(injection(K, V), K, V) = injection(K, V).
:- pred det_update(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % Give the key this value; fails if the value belongs to another key.
:- func set(injection(K, V), K, V) = injection(K, V) is semidet.
:- pred set(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is semidet.

    % Give the key this value; throws if the value belongs to another key.
:- func det_set(injection(K, V), K, V) = injection(K, V).
:- pred det_set(K::in, V::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % Drop a key and every value that leads to it.
:- func delete_key(injection(K, V), K) = injection(K, V).
:- pred delete_key(K::in, injection(K, V)::in, injection(K, V)::out) is det.

    % Forget an old value; throws if it is some key's current value.
:- func delete_value(injection(K, V), V) = injection(K, V).
:- pred delete_value(V::in, injection(K, V)::in, injection(K, V)::out) is det.

    % The entries of both maps, which must share no key and no value.
:- func merge(injection(K, V), injection(K, V)) = injection(K, V).
:- pred merge(injection(K, V)::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % The entries of both maps, which must share no value; the second wins.
:- func overlay(injection(K, V), injection(K, V)) = injection(K, V).
:- pred overlay(injection(K, V)::in, injection(K, V)::in, injection(K, V)::out)
    is det.

    % Transform each key; of keys that become equal, the greatest gives the
    % value.
:- func map_keys(func(V, K) = L, injection(K, V)) = injection(L, V).
:- pred map_keys(pred(V, K, L)::in(pred(in, in, out) is det),
    injection(K, V)::in, injection(L, V)::out) is det.

    % As `map_keys', dropping the keys on which the closure fails.
:- pred filter_map_keys(pred(V, K, L)::in(pred(in, in, out) is semidet),
    injection(K, V)::in, injection(L, V)::out) is det.

    % Transform each value; throws if values of different keys become equal.
:- func map_values(func(K, V) = W, injection(K, V)) = injection(K, W).
:- pred map_values(pred(K, V, W)::in(pred(in, in, out) is det),
    injection(K, V)::in, injection(K, W)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module pair.
:- import_module require.
:- import_module string.

:- type injection(K, V)
    --->    injection(map(K, V), map(V, K)).

init = injection(map.init, map.init).

init(init).

singleton(Key, Value) =
    injection(map.singleton(Key, Value), map.singleton(Value, Key)).

is_empty(injection(Forward, _)) :-
    map.is_empty(Forward).

forward_search(Map, Key) = Value :-
    forward_search(Map, Key, Value).

forward_search(injection(Forward, _), Key, Value) :-
    map.search(Forward, Key, Value).

reverse_search(Map, Value) = Key :-
    reverse_search(Map, Key, Value).

reverse_search(injection(_, Reverse), Key, Value) :-
    map.search(Reverse, Value, Key).

lookup(Map, Key) = Value :-
    injection.lookup(Map, Key, Value).

lookup(injection(Forward, _), Key, Value) :-
    map.lookup(Forward, Key, Value).

reverse_lookup(Map, Value) = Key :-
    reverse_lookup(Map, Key, Value).

reverse_lookup(injection(_, Reverse), Key, Value) :-
    map.lookup(Reverse, Value, Key).

contains_key(injection(Forward, _), Key) :-
    map.contains(Forward, Key).

contains_value(injection(_, Reverse), Value) :-
    map.contains(Reverse, Value).

insert(Map0, Key, Value) = Map :-
    injection.insert(Key, Value, Map0, Map).

insert(Key, Value, injection(Forward0, Reverse0), injection(Forward,
        Reverse)) :-
    map.insert(Key, Value, Forward0, Forward),
    map.insert(Value, Key, Reverse0, Reverse).

det_insert(Map0, Key, Value) = Map :-
    injection.det_insert(Key, Value, Map0, Map).

det_insert(Key, Value, injection(Forward0, Reverse0), injection(Forward,
        Reverse)) :-
    map.det_insert(Key, Value, Forward0, Forward),
    map.det_insert(Value, Key, Reverse0, Reverse).

insert_from_assoc_list(Pairs, Map0) = Map :-
    insert_from_assoc_list(Pairs, Map0, Map).

insert_from_assoc_list([], !Map).
insert_from_assoc_list([Key - Value | Pairs], !Map) :-
    injection.insert(Key, Value, !Map),
    insert_from_assoc_list(Pairs, !Map).

insert_from_corresponding_lists(Keys, Values, Map0) = Map :-
    insert_from_corresponding_lists(Keys, Values, Map0, Map).

insert_from_corresponding_lists(Keys, Values, !Map) :-
    assoc_list.maybe_from_corresponding_lists(Keys, Values, Pairs),
    insert_from_assoc_list(Pairs, !Map).

det_insert_from_assoc_list(Pairs, Map0) = Map :-
    injection.det_insert_from_assoc_list(Pairs, Map0, Map).

det_insert_from_assoc_list([], !Map).
det_insert_from_assoc_list([Key - Value | Pairs], !Map) :-
    injection.det_insert(Key, Value, !Map),
    injection.det_insert_from_assoc_list(Pairs, !Map).

det_insert_from_corresponding_lists(Keys, Values, Map0) = Map :-
    injection.det_insert_from_corresponding_lists(Keys, Values, Map0, Map).

det_insert_from_corresponding_lists(Keys, Values, !Map) :-
    injection.det_insert_from_assoc_list(assoc_list.from_corresponding_lists(
        Keys, Values), !Map).

set_from_assoc_list(Pairs, Map0) = Map :-
    injection.set_from_assoc_list(Pairs, Map0, Map).

set_from_assoc_list([], !Map).
set_from_assoc_list([Key - Value | Pairs], !Map) :-
    injection.set(Key, Value, !Map),
    injection.set_from_assoc_list(Pairs, !Map).

set_from_corresponding_lists(Keys, Values, Map0) = Map :-
    injection.set_from_corresponding_lists(Keys, Values, Map0, Map).

set_from_corresponding_lists(Keys, Values, !Map) :-
    assoc_list.maybe_from_corresponding_lists(Keys, Values, Pairs),
    injection.set_from_assoc_list(Pairs, !Map).

det_set_from_assoc_list(Pairs, Map0) = Map :-
    det_set_from_assoc_list(Pairs, Map0, Map).

det_set_from_assoc_list([], !Map).
det_set_from_assoc_list([Key - Value | Pairs], !Map) :-
    det_set(Key, Value, !Map),
    det_set_from_assoc_list(Pairs, !Map).

det_set_from_corresponding_lists(Keys, Values, Map0) = Map :-
    det_set_from_corresponding_lists(Keys, Values, Map0, Map).

det_set_from_corresponding_lists(Keys, Values, !Map) :-
    det_set_from_assoc_list(assoc_list.from_corresponding_lists(Keys, Values),
        !Map).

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

apply_forward_map_to_list(injection(Forward, _), Keys, Values) :-
    map.apply_to_list(Keys, Forward, Values).

apply_reverse_map_to_list(Map, Values) = Keys :-
    apply_reverse_map_to_list(Map, Values, Keys).

apply_reverse_map_to_list(injection(_, Reverse), Values, Keys) :-
    map.apply_to_list(Values, Reverse, Keys).

forward_map(injection(Forward, _)) = Forward.

forward_map(Map0, forward_map(Map0)).

reverse_map(injection(_, Reverse)) = Reverse.

reverse_map(Map0, injection.reverse_map(Map0)).

:- pragma promise_equivalent_clauses(pred(search/3)).

search(Map::in, Key::in, Value::out) :-
    forward_search(Map, Key, Value).
search(Map::in, Key::out, Value::in) :-
    reverse_search(Map, Key, Value),
    forward_search(Map, Key, Value).

keys(injection(Forward, _)) = map.keys(Forward).

keys(Map, injection.keys(Map)).

values(injection(_, Reverse)) = map.keys(Reverse).

values(Map, injection.values(Map)).

update(Map0, Key, Value) = Map :-
    injection.update(Key, Value, Map0, Map).

update(Key, Value, injection(Forward0, Reverse0), injection(Forward,
        Reverse)) :-
    map.update(Key, Value, Forward0, Forward),
    map.insert(Value, Key, Reverse0, Reverse).

det_update(Map0, Key, Value) = Map :-
    injection.det_update(Key, Value, Map0, Map).

det_update(Key, Value, injection(Forward0, Reverse0), injection(Forward,
        Reverse)) :-
    map.det_update(Key, Value, Forward0, Forward),
    map.det_insert(Value, Key, Reverse0, Reverse).

set(Map0, Key, Value) = Map :-
    injection.set(Key, Value, Map0, Map).

set(Key, Value, injection(Forward, Reverse0), Map) :-
    claim(Value, Key, Reverse0, Reverse),
    Map = injection(map.set(Forward, Key, Value), Reverse).

:- pred claim(V::in, K::in, map(V, K)::in, map(V, K)::out) is semidet.

claim(Value, Key, !Reverse) :-
    ( if map.search(!.Reverse, Value, Owner) then
        Owner = Key
    else
        map.set(Value, Key, !Reverse)
    ).

det_set(Map0, Key, Value) = Map :-
    det_set(Key, Value, Map0, Map).

det_set(Key, Value, Map0, Map) :-
    ( if injection.set(Key, Value, Map0, Changed) then
        Map = Changed
    else
        error("injection.det_set: "
            ++ "value is already associated with another key")
    ).

delete_key(Map0, Key) = Map :-
    delete_key(Key, Map0, Map).

delete_key(Key, injection(Forward, Reverse0), Map) :-
    Other = (pred(Owner::in, Owner::out) is semidet :- Owner \= Key),
    map.filter_map_values_only(Other, Reverse0, Reverse),
    Map = injection(map.delete(Forward, Key), Reverse).

delete_value(Map0, Value) = Map :-
    delete_value(Value, Map0, Map).

delete_value(Value, injection(Forward, Reverse), Map) :-
    ( if map.search(Reverse, Value, Key), map.search(Forward, Key, Value) then
        error($pred, "value is associated with a key")
    else
        Map = injection(Forward, map.delete(Reverse, Value))
    ).

merge(MapA, MapB) = Map :-
    injection.merge(MapA, MapB, Map).

merge(injection(ForwardA, ReverseA), injection(ForwardB, ReverseB), Map) :-
    Map = injection(map.merge(ForwardA, ForwardB), map.merge(ReverseA,
        ReverseB)).

overlay(MapA, MapB) = Map :-
    injection.overlay(MapA, MapB, Map).

overlay(injection(ForwardA, ReverseA), injection(ForwardB, ReverseB), Map) :-
    Map = injection(map.overlay(ForwardA, ForwardB), map.merge(ReverseA,
        ReverseB)).

map_keys(Func, Map0) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map_keys(Pred, Map0, Map).

map_keys(Pred, injection(Forward0, Reverse0), injection(Forward, Reverse)) :-
    Move =
        ( pred(Old::in, Value::in, Before::in, After::out) is det :-
            Pred(Value, Old, New),
            map.set(New, Value, Before, After)
        ),
    map.foldl(Move, Forward0, map.init, Forward),
    map.map_values(Pred, Reverse0, Reverse).

filter_map_keys(Pred, injection(Forward0, Reverse0), injection(Forward,
        Reverse)) :-
    Move =
        ( pred(Old::in, Value::in, Before::in, After::out) is det :-
            ( if Pred(Value, Old, New) then
                map.set(New, Value, Before, After)
            else
                After = Before
            )
        ),
    map.foldl(Move, Forward0, map.init, Forward),
    map.filter_map_values(Pred, Reverse0, Reverse).

map_values(Func, Map0) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    injection.map_values(Pred, Map0, Map).

map_values(Pred, injection(Forward0, Reverse0), injection(Forward, Reverse)) :-
    map.map_values(Pred, Forward0, Forward),
    map.foldl(move_value(Pred), Reverse0, map.init, Reverse).

:- pred move_value(pred(K, V, W)::in(pred(in, in, out) is det), V::in, K::in,
    map(W, K)::in, map(W, K)::out) is det.

move_value(Pred, Old, Key, Reverse0, Reverse) :-
    Pred(Key, Old, New),
    ( if claim(New, Key, Reverse0, Claimed) then
        Reverse = Claimed
    else
        error("injection.map_values: merged two values with different keys")
    ).
