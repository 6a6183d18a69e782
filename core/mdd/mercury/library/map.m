% Finite maps from keys to values, held in balanced trees.
%
% Maps with the same entries may differ in shape: compare them with `equal'.

:- module map.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module maybe.
:- import_module set.
:- use_module tree234.

    % A map from keys of type K to values of type V.
:- type map(K, V) == tree234.tree234(K, V).

    % A map with no entries.
:- func init = (map(K, V)::uo) is det.
:- pred init(map(_, _)::uo) is det.

    % A map with one entry.
:- func singleton(K, V) = map(K, V).

    % The map has no entries, or has some.
:- pred is_empty(map(_, _)::in) is semidet.
:- pred is_non_empty(map(_, _)::in) is semidet.

    % The key is present.
:- pred contains(map(K, _V)::in, K::in) is semidet.

    % The key's value; fails if the key is absent.
:- func search(map(K, V), K) = V is semidet.
:- pred search(map(K, V)::in, K::in, V::out) is semidet.
:- func elem(K, map(K, V)) = V is semidet.

    % The key's value; throws if the key is absent.
:- func lookup(map(K, V), K) = V.
:- pred lookup(map(K, V)::in, K::in, V::out) is det.
:- func det_elem(K, map(K, V)) = V.

    % Each key that has this value.
:- pred inverse_search(map(K, V)::in, V::in, K::out) is nondet.

    % The entry at the key, or else the nearest below, or above; fails if none.
:- pred lower_bound_search(map(K, V)::in, K::in, K::out, V::out) is semidet.
:- pred upper_bound_search(map(K, V)::in, K::in, K::out, V::out) is semidet.

    % The entry at the key, or else the nearest below, or above; throws if
    % none.
:- pred lower_bound_lookup(map(K, V)::in, K::in, K::out, V::out) is det.
:- pred upper_bound_lookup(map(K, V)::in, K::in, K::out, V::out) is det.

    % The greatest, or least, key; fails on the empty map.
:- func max_key(map(K, V)) = K is semidet.
:- pred max_key(map(K, V)::in, K::out) is semidet.
:- func min_key(map(K,V)) = K is semidet.
:- pred min_key(map(K, V)::in, K::out) is semidet.

    % The greatest, or least, key; throws on the empty map.
:- func det_max_key(map(K, V)) = K.
:- func det_min_key(map(K, V)) = K.

    % Add an entry; fails if the key is present.
:- func insert(map(K, V), K, V) = map(K, V) is semidet.
:- pred insert(K::in, V::in, map(K, V)::in, map(K, V)::out) is semidet.

    % Add an entry; throws if the key is present.
:- func det_insert(map(K, V), K, V) = map(K, V).
:- pred det_insert(K::in, V::in, map(K, V)::in, map(K, V)::out) is det.

    % Add several entries; throws if a key is present.
:- func det_insert_from_corresponding_lists(map(K, V), list(K), list(V)) =
    map(K, V).
:- pred det_insert_from_corresponding_lists(list(K)::in, list(V)::in,
    map(K, V)::in, map(K, V)::out) is det.
:- func det_insert_from_assoc_list(map(K, V), assoc_list(K, V)) = map(K, V).
:- pred det_insert_from_assoc_list(assoc_list(K, V)::in, map(K, V)::in,
    map(K, V)::out) is det.

    % Return the key's value if it has one, and otherwise add the entry.
:- pred search_insert(K::in, V::in, maybe(V)::out, map(K, V)::in,
    map(K, V)::out) is det.

    % Change the key's value; fails if the key is absent.
:- func update(map(K, V), K, V) = map(K, V) is semidet.
:- pred update(K::in, V::in, map(K, V)::in, map(K, V)::out) is semidet.

    % Change the key's value; throws if the key is absent.
:- func det_update(map(K, V), K, V) = map(K, V).
:- pred det_update(K::in, V::in, map(K, V)::in, map(K, V)::out) is det.
:- func 'det_elem :='(K, map(K, V), V) = map(K, V).

    % Give the key this value, whether or not it is present.
:- func set(map(K, V), K, V) = map(K, V).
:- pred set(K::in, V::in, map(K, V)::in, map(K, V)::out) is det.
:- func 'elem :='(K, map(K, V), V) = map(K, V).

    % Set several entries, from left to right.
:- func set_from_corresponding_lists(map(K, V), list(K), list(V)) = map(K, V).
:- pred set_from_corresponding_lists(list(K)::in, list(V)::in, map(K, V)::in,
    map(K, V)::out) is det.
:- func set_from_assoc_list(map(K, V), assoc_list(K, V)) = map(K, V).
:- pred set_from_assoc_list(assoc_list(K, V)::in, map(K, V)::in,
    map(K, V)::out) is det.

    % Drop the key's entry, if it has one.
:- func delete(map(K, V), K) = map(K, V).
:- pred delete(K::in, map(K, V)::in, map(K, V)::out) is det.

    % Drop the entries of these keys.
:- func delete_list(map(K, V), list(K)) = map(K, V).
:- pred delete_list(list(K)::in, map(K, V)::in, map(K, V)::out) is det.
:- func delete_sorted_list(map(K, V), list(K)) = map(K, V).
:- pred delete_sorted_list(list(K)::in, map(K, V)::in, map(K, V)::out) is det.

    % Take out the key's entry; fails if the key is absent.
:- pred remove(K::in, V::out, map(K, V)::in, map(K, V)::out) is semidet.

    % Take out the key's entry; throws if the key is absent.
:- pred det_remove(K::in, V::out, map(K, V)::in, map(K, V)::out) is det.

    % Take out the entry with the least key; fails on the empty map.
:- pred remove_smallest(K::out, V::out, map(K, V)::in, map(K, V)::out)
    is semidet.

    % Each entry, in ascending order of key.
:- pred member(map(K, V)::in, K::out, V::out) is nondet.

    % The keys, in ascending order.
:- func keys(map(K, _V)) = list(K).
:- pred keys(map(K, _V)::in, list(K)::out) is det.
:- func sorted_keys(map(K, _V)) = list(K).
:- pred sorted_keys(map(K, _V)::in, list(K)::out) is det.

    % The set of keys.
:- func keys_as_set(map(K, _V)) = set(K).
:- pred keys_as_set(map(K, _V)::in, set(K)::out) is det.

    % The values, perhaps with the keys, in ascending order of key.
:- func values(map(_K, V)) = list(V).
:- pred values(map(_K, V)::in, list(V)::out) is det.
:- pred keys_and_values(map(K, V)::in, list(K)::out, list(V)::out) is det.

    % The list is exactly the map's keys, in ascending order.
:- pred sorted_keys_match(map(K, V)::in, list(K)::in) is semidet.

    % Apply a closure to the key's value; fails if the key is absent.
:- pred transform_value(pred(V, V)::in(pred(in, out) is det), K::in,
    map(K, V)::in, map(K, V)::out) is semidet.

    % Apply a closure to the key's value; throws if the key is absent.
:- func det_transform_value(func(V) = V, K, map(K, V)) = map(K, V).
:- pred det_transform_value(pred(V, V)::in(pred(in, out) is det), K::in,
    map(K, V)::in, map(K, V)::out) is det.

    % A map of the pairs; a repeated key keeps its last value.
:- func from_assoc_list(assoc_list(K, V)) = map(K, V).
:- pred from_assoc_list(assoc_list(K, V)::in, map(K, V)::out) is det.

    % A map, in linear time, of pairs whose keys strictly ascend, or descend.
:- func from_sorted_assoc_list(assoc_list(K, V)) = map(K, V).
:- pred from_sorted_assoc_list(assoc_list(K, V)::in, map(K, V)::out) is det.
:- func from_rev_sorted_assoc_list(assoc_list(K, V)) = map(K, V).
:- pred from_rev_sorted_assoc_list(assoc_list(K, V)::in, map(K, V)::out)
    is det.

    % A map from each key to the value at the same position.
:- func from_corresponding_lists(list(K), list(V)) = map(K, V).
:- pred from_corresponding_lists(list(K)::in, list(V)::in, map(K, V)::out)
    is det.

    % The entries, in ascending order of key.
:- func to_assoc_list(map(K, V)) = assoc_list(K, V).
:- pred to_assoc_list(map(K, V)::in, assoc_list(K, V)::out) is det.
:- func to_sorted_assoc_list(map(K, V)) = assoc_list(K, V).
:- pred to_sorted_assoc_list(map(K, V)::in, assoc_list(K, V)::out) is det.

    % A map from each value to the keys that have it.
:- func reverse_map(map(K, V)) = map(V, set(K)).

    % Only the entries of these keys.
:- func select(map(K, V), set(K)) = map(K, V).
:- pred select(map(K, V)::in, set(K)::in, map(K, V)::out) is det.
:- func select_sorted_list(map(K, V), list(K)) = map(K, V).
:- pred select_sorted_list(map(K, V)::in, list(K)::in, map(K, V)::out) is det.

    % The entries of these keys, and the other entries.
:- pred select_unselect(map(K, V)::in, set(K)::in, map(K, V)::out,
    map(K, V)::out) is det.
:- pred select_unselect_sorted_list(map(K, V)::in, list(K)::in, map(K, V)::out,
    map(K, V)::out) is det.

    % The value of each key; throws if one is absent.
:- func apply_to_list(list(K), map(K, V)) = list(V).
:- pred apply_to_list(list(K)::in, map(K, V)::in, list(V)::out) is det.

    % The entries of both maps; throws if they share a key.
:- func merge(map(K, V), map(K, V)) = map(K, V).
:- pred merge(map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.

    % The entries of both maps; a shared key keeps the greater value.
:- func old_merge(map(K, V), map(K, V)) = map(K, V).
:- pred old_merge(map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.

    % The entries of both maps; the second wins. `overlay' walks the second
    % map, and `overlay_large_map' the first.
:- func overlay(map(K, V), map(K, V)) = map(K, V).
:- pred overlay(map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.
:- func overlay_large_map(map(K, V), map(K, V)) = map(K, V).
:- pred overlay_large_map(map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.

    % The entries on which both maps agree.
:- func common_subset(map(K, V), map(K, V)) = map(K, V).

    % The keys in both maps, with their two values combined by the closure.
:- func intersect(func(V, V) = V, map(K, V), map(K, V)) = map(K, V).
:- pred intersect(pred(V, V, V), map(K, V), map(K, V), map(K, V)).
:- mode intersect(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode intersect(in(pred(in, in, out) is det), in, in, out) is det.

    % The keys in either map; a shared key's values are combined by the
    % closure.
:- func union(func(V, V) = V, map(K, V), map(K, V)) = map(K, V).
:- pred union(pred(V, V, V), map(K, V), map(K, V), map(K, V)).
:- mode union(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode union(in(pred(in, in, out) is det), in, in, out) is det.

    % As `intersect' and `union', but throws if the closure fails.
:- func det_intersect((func(V, V) = V)::in(func(in, in) = out is semidet),
    map(K, V)::in, map(K, V)::in) = (map(K, V)::out) is det.
:- pred det_intersect((pred(V, V, V))::in(pred(in, in, out) is semidet),
    map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.
:- func det_union((func(V, V) = V)::in(func(in, in) = out is semidet),
    map(K, V)::in, map(K, V)::in) = (map(K, V)::out) is det.
:- pred det_union(pred(V, V, V)::in(pred(in, in, out) is semidet),
    map(K, V)::in, map(K, V)::in, map(K, V)::out) is det.

    % The intersection, or union, of one map and a list of others.
:- pred intersect_list(pred(V, V, V), map(K, V), list(map(K, V)), map(K, V)).
:- mode intersect_list(in(pred(in, in, out) is semidet), in, in, out)
    is semidet.
:- mode intersect_list(in(pred(in, in, out) is det), in, in, out) is det.
:- pred union_list(pred(V, V, V), map(K, V), list(map(K, V)), map(K, V)).
:- mode union_list(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode union_list(in(pred(in, in, out) is det), in, in, out) is det.

    % Look up each value of the first map in the second; throws if one is
    % absent.
:- pred compose_maps(map(A, B)::in, map(B, C)::in, map(A, C)::out) is det.

    % The number of entries.
:- func count(map(K, V)) = int.
:- pred count(map(K, V)::in, int::out) is det.
:- func ucount(map(K, V)) = uint.
:- pred ucount(map(K, V)::in, uint::out) is det.

    % The maps have the same entries, whatever their shapes.
:- pred equal(map(K, V)::in, map(K, V)::in) is semidet.

    % The same map, which is always balanced already.
:- func optimize(map(K, V)) = map(K, V).
:- pred optimize(map(K, V)::in, map(K, V)::out) is det.

    % Fold over the entries in ascending order of key, with one accumulator.
:- func foldl(func(K, V, A) = A, map(K, V), A) = A.
:- pred foldl(pred(K, V, A, A), map(K, V), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldl(in(pred(in, in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldl(in(pred(in, in, mdi, muo) is cc_multi), in, mdi, muo)
    is cc_multi.

    % Fold over the entries in ascending order of key, with two accumulators.
:- pred foldl2(pred(K, V, A, A, B, B), map(K, V), A, A, B, B).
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
:- mode foldl2(in(pred(in, in, in, out, in, out) is cc_multi), in, in, out, in,
    out) is cc_multi.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is cc_multi), in, in, out,
    mdi, muo) is cc_multi.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is cc_multi), in, in, out, di,
    uo) is cc_multi.
:- mode foldl2(in(pred(in, in, di, uo, di, uo) is cc_multi), in, di, uo, di,
    uo) is cc_multi.

    % Fold over the entries in ascending order of key, with three accumulators.
:- pred foldl3(pred(K, V, A, A, B, B, C, C), map(K, V), A, A, B, B, C, C).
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

    % Fold over the entries in ascending order of key, with four accumulators.
:- pred foldl4(pred(K, V, A, A, B, B, C, C, D, D), map(K, V), A, A, B, B, C, C,
    D, D).
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, in, out) is det), in,
    in, out, in, out, in, out, in, out) is det.
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, di, uo) is det), in,
    in, out, in, out, in, out, di, uo) is det.
:- mode foldl4(in(pred(in, in, in, out, in, out, di, uo, di, uo) is det), in,
    in, out, in, out, di, uo, di, uo) is det.
:- mode foldl4(in(pred(in, in, in, out, di, uo, di, uo, di, uo) is det), in,
    in, out, di, uo, di, uo, di, uo) is det.
:- mode foldl4(in(pred(in, in, di, uo, di, uo, di, uo, di, uo) is det), in, di,
    uo, di, uo, di, uo, di, uo) is det.
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4(in(pred(in, in, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the entries in ascending order of key, with five accumulators.
:- pred foldl5(pred(K, V, A, A, B, B, C, C, D, D, E, E), map(K, V), A, A, B, B,
    C, C, D, D, E, E).
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl5(in(pred(in, in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the entries in ascending order of key, with six accumulators.
:- pred foldl6(pred(K, V, A, A, B, B, C, C, D, D, E, E, F, F), map(K, V), A, A,
    B, B, C, C, D, D, E, E, F, F).
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, in,
    out) is det), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det.
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, di,
    uo) is det), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det.
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet), in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet.
:- mode foldl6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, di,
    uo) is semidet), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.

    % Fold over the values in ascending order of key, with one accumulator.
:- pred foldl_values(pred(V, A, A), map(K, V), A, A).
:- mode foldl_values(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_values(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_values(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_values(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_values(in(pred(in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode foldl_values(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl_values(in(pred(in, in, out) is cc_multi), in, in, out)
    is cc_multi.
:- mode foldl_values(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldl_values(in(pred(in, mdi, muo) is cc_multi), in, mdi, muo)
    is cc_multi.

    % Fold over the values in ascending order of key, with two accumulators.
:- pred foldl2_values(pred(V, A, A, B, B), map(K, V), A, A, B, B).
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
:- mode foldl2_values(in(pred(in, in, out, in, out) is cc_multi), in, in, out,
    in, out) is cc_multi.
:- mode foldl2_values(in(pred(in, in, out, mdi, muo) is cc_multi), in, in, out,
    mdi, muo) is cc_multi.
:- mode foldl2_values(in(pred(in, in, out, di, uo) is cc_multi), in, in, out,
    di, uo) is cc_multi.

    % Fold over the values in ascending order of key, with three accumulators.
:- pred foldl3_values(pred(V, A, A, B, B, C, C), map(K, V), A, A, B, B, C, C).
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
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is cc_multi), in,
    in, out, in, out, in, out) is cc_multi.
:- mode foldl3_values(in(pred(in, in, out, in, out, mdi, muo) is cc_multi), in,
    in, out, in, out, mdi, muo) is cc_multi.
:- mode foldl3_values(in(pred(in, in, out, in, out, di, uo) is cc_multi), in,
    in, out, in, out, di, uo) is cc_multi.

    % Fold over the values in ascending order of key, with four accumulators.
:- pred foldl4_values(pred(V, A, A, B, B, C, C, D, D), map(K, V), A, A, B, B,
    C, C, D, D).
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out) is det.
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, di, uo) is det.
:- mode foldl4_values(in(pred(in, in, out, in, out, di, uo, di, uo) is det),
    in, in, out, in, out, di, uo, di, uo) is det.
:- mode foldl4_values(in(pred(in, in, out, di, uo, di, uo, di, uo) is det), in,
    in, out, di, uo, di, uo, di, uo) is det.
:- mode foldl4_values(in(pred(in, di, uo, di, uo, di, uo, di, uo) is det), in,
    di, uo, di, uo, di, uo, di, uo) is det.
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4_values(in(pred(in, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the values in ascending order of key, with five accumulators.
:- pred foldl5_values(pred(V, A, A, B, B, C, C, D, D, E, E), map(K, V), A, A,
    B, B, C, C, D, D, E, E).
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl5_values(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the values in ascending order of key, with six accumulators.
:- pred foldl6_values(pred(V, A, A, B, B, C, C, D, D, E, E, F, F), map(K, V),
    A, A, B, B, C, C, D, D, E, E, F, F).
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    in, out) is det), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det.
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    di, uo) is det), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det.
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    in, out) is semidet), in, in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet.
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet), in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet.
:- mode foldl6_values(in(pred(in, in, out, in, out, in, out, in, out, in, out,
    di, uo) is semidet), in, in, out, in, out, in, out, in, out, in, out, di,
    uo) is semidet.

    % Fold over the entries in descending order of key, with one accumulator.
:- func foldr(func(K, V, A) = A, map(K, V), A) = A.
:- pred foldr(pred(K, V, A, A), map(K, V), A, A).
:- mode foldr(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldr(in(pred(in, in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldr(in(pred(in, in, mdi, muo) is cc_multi), in, mdi, muo)
    is cc_multi.
:- mode foldr(in(pred(in, in, di, uo) is cc_multi), in, di, uo) is cc_multi.

    % Fold over the entries in descending order of key, with two accumulators.
:- pred foldr2(pred(K, V, A, A, B, B), map(K, V), A, A, B, B).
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

    % Fold over the entries in descending order of key, with three
    % accumulators.
:- pred foldr3(pred(K, V, A, A, B, B, C, C), map(K, V), A, A, B, B, C, C).
:- mode foldr3(in(pred(in, in, in, out, in, out, in, out) is det), in, in, out,
    in, out, in, out) is det.
:- mode foldr3(in(pred(in, in, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, mdi, muo) is det.
:- mode foldr3(in(pred(in, in, in, out, in, out, di, uo) is det), in, in, out,
    in, out, di, uo) is det.
:- mode foldr3(in(pred(in, in, in, out, di, uo, di, uo) is det), in, in, out,
    di, uo, di, uo) is det.
:- mode foldr3(in(pred(in, in, di, uo, di, uo, di, uo) is det), in, di, uo, di,
    uo, di, uo) is det.
:- mode foldr3(in(pred(in, in, in, out, in, out, in, out) is semidet), in, in,
    out, in, out, in, out) is semidet.
:- mode foldr3(in(pred(in, in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldr3(in(pred(in, in, in, out, in, out, di, uo) is semidet), in, in,
    out, in, out, di, uo) is semidet.

    % Fold over the entries in descending order of key, with four accumulators.
:- pred foldr4(pred(K, V, A, A, B, B, C, C, D, D), map(K, V), A, A, B, B, C, C,
    D, D).
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, in, out) is det), in,
    in, out, in, out, in, out, in, out) is det.
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, di, uo) is det), in,
    in, out, in, out, in, out, di, uo) is det.
:- mode foldr4(in(pred(in, in, in, out, in, out, di, uo, di, uo) is det), in,
    in, out, in, out, di, uo, di, uo) is det.
:- mode foldr4(in(pred(in, in, in, out, di, uo, di, uo, di, uo) is det), in,
    in, out, di, uo, di, uo, di, uo) is det.
:- mode foldr4(in(pred(in, in, di, uo, di, uo, di, uo, di, uo) is det), in, di,
    uo, di, uo, di, uo, di, uo) is det.
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldr4(in(pred(in, in, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the entries in descending order of key, with five accumulators.
:- pred foldr5(pred(K, V, A, A, B, B, C, C, D, D, E, E), map(K, V), A, A, B, B,
    C, C, D, D, E, E).
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldr5(in(pred(in, in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the entries in descending order of key, with six accumulators.
:- pred foldr6(pred(K, V, A, A, B, B, C, C, D, D, E, E, F, F), map(K, V), A, A,
    B, B, C, C, D, D, E, E, F, F).
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, in,
    out) is det), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det.
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, di,
    uo) is det), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det.
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet), in, in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet.
:- mode foldr6(in(pred(in, in, in, out, in, out, in, out, in, out, in, out, di,
    uo) is semidet), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.

    % Map each value, given its key, in ascending order of key.
:- func map_values(func(K, V) = W, map(K, V)) = map(K, W).
:- pred map_values(pred(K, V, W), map(K, V), map(K, W)).
:- mode map_values(in(pred(in, in, out) is det), in, out) is det.
:- mode map_values(in(pred(in, in, out) is semidet), in, out) is semidet.

    % Map each value in ascending order of key.
:- func map_values_only(func(V) = W, map(K, V)) = map(K, W).
:- pred map_values_only(pred(V, W), map(K, V), map(K, W)).
:- mode map_values_only(in(pred(in, out) is det), in, out) is det.
:- mode map_values_only(in(pred(in, out) is semidet), in, out) is semidet.

    % Map each value, given its key, in ascending order of key, with one
    % accumulator.
:- pred map_foldl(pred(K, V, W, A, A), map(K, V), map(K, W), A, A).
:- mode map_foldl(in(pred(in, in, out, in, out) is det), in, out, in, out)
    is det.
:- mode map_foldl(in(pred(in, in, out, mdi, muo) is det), in, out, mdi, muo)
    is det.
:- mode map_foldl(in(pred(in, in, out, di, uo) is det), in, out, di, uo)
    is det.
:- mode map_foldl(in(pred(in, in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_foldl(in(pred(in, in, out, mdi, muo) is semidet), in, out, mdi,
    muo) is semidet.
:- mode map_foldl(in(pred(in, in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.
:- mode map_foldl(in(pred(in, in, out, in, out) is cc_multi), in, out, in, out)
    is cc_multi.
:- mode map_foldl(in(pred(in, in, out, mdi, muo) is cc_multi), in, out, mdi,
    muo) is cc_multi.
:- mode map_foldl(in(pred(in, in, out, di, uo) is cc_multi), in, out, di, uo)
    is cc_multi.

    % Map each value, given its key, in ascending order of key, with two
    % accumulators.
:- pred map_foldl2(pred(K, V, W, A, A, B, B), map(K, V), map(K, W), A, A, B,
    B).
:- mode map_foldl2(in(pred(in, in, out, in, out, in, out) is det), in, out, in,
    out, in, out) is det.
:- mode map_foldl2(in(pred(in, in, out, in, out, mdi, muo) is det), in, out,
    in, out, mdi, muo) is det.
:- mode map_foldl2(in(pred(in, in, out, in, out, di, uo) is det), in, out, in,
    out, di, uo) is det.
:- mode map_foldl2(in(pred(in, in, out, di, uo, di, uo) is det), in, out, di,
    uo, di, uo) is det.
:- mode map_foldl2(in(pred(in, in, out, in, out, in, out) is semidet), in, out,
    in, out, in, out) is semidet.
:- mode map_foldl2(in(pred(in, in, out, in, out, mdi, muo) is semidet), in,
    out, in, out, mdi, muo) is semidet.
:- mode map_foldl2(in(pred(in, in, out, in, out, di, uo) is semidet), in, out,
    in, out, di, uo) is semidet.
:- mode map_foldl2(in(pred(in, in, out, in, out, in, out) is cc_multi), in,
    out, in, out, in, out) is cc_multi.
:- mode map_foldl2(in(pred(in, in, out, in, out, mdi, muo) is cc_multi), in,
    out, in, out, mdi, muo) is cc_multi.
:- mode map_foldl2(in(pred(in, in, out, in, out, di, uo) is cc_multi), in, out,
    in, out, di, uo) is cc_multi.

    % Map each value, given its key, in ascending order of key, with three
    % accumulators.
:- pred map_foldl3(pred(K, V, W, A, A, B, B, C, C), map(K, V), map(K, W), A, A,
    B, B, C, C).
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, in, out) is det), in,
    out, in, out, in, out, in, out) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, out, in, out, in, out, mdi, muo) is det.
:- mode map_foldl3(in(pred(in, in, out, di, uo, di, uo, di, uo) is det), in,
    out, di, uo, di, uo, di, uo) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, di, uo) is det), in,
    out, in, out, in, out, di, uo) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, di, uo, di, uo) is det), in,
    out, in, out, di, uo, di, uo) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, in, out) is semidet),
    in, out, in, out, in, out, in, out) is semidet.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, mdi, muo)
    is semidet), in, out, in, out, in, out, mdi, muo) is semidet.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, di, uo) is semidet),
    in, out, in, out, in, out, di, uo) is semidet.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, mdi, muo)
    is cc_multi), in, out, in, out, in, out, mdi, muo) is cc_multi.
:- mode map_foldl3(in(pred(in, in, out, di, uo, di, uo, di, uo) is cc_multi),
    in, out, di, uo, di, uo, di, uo) is cc_multi.

    % Map each value, given its key, in ascending order of key, with four
    % accumulators.
:- pred map_foldl4(pred(K, V, W, A, A, B, B, C, C, D, D), map(K, V), map(K, W),
    A, A, B, B, C, C, D, D).
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is det), in, out, in, out, in, out, in, out, in, out) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, di, uo, di, uo, di, uo)
    is det), in, out, in, out, di, uo, di, uo, di, uo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, out, in, out, in, out, in, out, di, uo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, di, uo, di, uo)
    is det), in, out, in, out, in, out, di, uo, di, uo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, out, in, out, in, out, in, out, di, uo) is semidet.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is cc_multi), in, out, in, out, in, out, in, out, mdi, muo) is cc_multi.
:- mode map_foldl4(in(pred(in, in, out, in, out, di, uo, di, uo, di, uo)
    is cc_multi), in, out, in, out, di, uo, di, uo, di, uo) is cc_multi.

    % Map each value in ascending order of key, with one accumulator.
:- pred map_values_foldl(pred(V, W, A, A), map(K, V), map(K, W), A, A).
:- mode map_values_foldl(in(pred(in, out, in, out) is det), in, out, in, out)
    is det.
:- mode map_values_foldl(in(pred(in, out, di, uo) is det), in, out, di, uo)
    is det.
:- mode map_values_foldl(in(pred(in, out, in, out) is semidet), in, out, in,
    out) is semidet.
:- mode map_values_foldl(in(pred(in, out, in, out) is cc_multi), in, out, in,
    out) is cc_multi.
:- mode map_values_foldl(in(pred(in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.

    % Map each value in ascending order of key, with one accumulator.
:- pred map_values_only_foldl(pred(V, W, A, A), map(K, V), map(K, W), A, A).
:- mode map_values_only_foldl(in(pred(in, out, in, out) is det), in, out, in,
    out) is det.
:- mode map_values_only_foldl(in(pred(in, out, di, uo) is det), in, out, di,
    uo) is det.
:- mode map_values_only_foldl(in(pred(in, out, in, out) is semidet), in, out,
    in, out) is semidet.
:- mode map_values_only_foldl(in(pred(in, out, in, out) is cc_multi), in, out,
    in, out) is cc_multi.
:- mode map_values_only_foldl(in(pred(in, out, di, uo) is cc_multi), in, out,
    di, uo) is cc_multi.

    % Map each value in ascending order of key, with two accumulators.
:- pred map_values_foldl2(pred(V, W, A, A, B, B), map(K, V), map(K, W), A, A,
    B, B).
:- mode map_values_foldl2(in(pred(in, out, in, out, in, out) is det), in, out,
    in, out, in, out) is det.
:- mode map_values_foldl2(in(pred(in, out, in, out, di, uo) is det), in, out,
    in, out, di, uo) is det.
:- mode map_values_foldl2(in(pred(in, out, di, uo, di, uo) is det), in, out,
    di, uo, di, uo) is det.
:- mode map_values_foldl2(in(pred(in, out, in, out, in, out) is semidet), in,
    out, in, out, in, out) is semidet.
:- mode map_values_foldl2(in(pred(in, out, in, out, in, out) is cc_multi), in,
    out, in, out, in, out) is cc_multi.
:- mode map_values_foldl2(in(pred(in, out, in, out, di, uo) is cc_multi), in,
    out, in, out, di, uo) is cc_multi.

    % Map each value in ascending order of key, with two accumulators.
:- pred map_values_only_foldl2(pred(V, W, A, A, B, B), map(K, V), map(K, W), A,
    A, B, B).
:- mode map_values_only_foldl2(in(pred(in, out, in, out, in, out) is det), in,
    out, in, out, in, out) is det.
:- mode map_values_only_foldl2(in(pred(in, out, in, out, di, uo) is det), in,
    out, in, out, di, uo) is det.
:- mode map_values_only_foldl2(in(pred(in, out, di, uo, di, uo) is det), in,
    out, di, uo, di, uo) is det.
:- mode map_values_only_foldl2(in(pred(in, out, in, out, in, out) is semidet),
    in, out, in, out, in, out) is semidet.
:- mode map_values_only_foldl2(in(pred(in, out, in, out, in, out) is cc_multi),
    in, out, in, out, in, out) is cc_multi.
:- mode map_values_only_foldl2(in(pred(in, out, in, out, di, uo) is cc_multi),
    in, out, in, out, di, uo) is cc_multi.

    % Map each value in ascending order of key, with three accumulators.
:- pred map_values_foldl3(pred(V, W, A, A, B, B, C, C), map(K, V), map(K, W),
    A, A, B, B, C, C).
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out) is det),
    in, out, in, out, in, out, in, out) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, di, uo) is det),
    in, out, in, out, in, out, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, di, uo, di, uo, di, uo) is det), in,
    out, di, uo, di, uo, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, di, uo, di, uo) is det),
    in, out, in, out, di, uo, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out) is semidet.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, in, out, in, out, di, uo) is cc_multi.

    % Map each value in ascending order of key, with three accumulators.
:- pred map_values_only_foldl3(pred(V, W, A, A, B, B, C, C), map(K, V),
    map(K, W), A, A, B, B, C, C).
:- mode map_values_only_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is det), in, out, in, out, in, out, in, out) is det.
:- mode map_values_only_foldl3(in(pred(in, out, in, out, in, out, di, uo)
    is det), in, out, in, out, in, out, di, uo) is det.
:- mode map_values_only_foldl3(in(pred(in, out, in, out, di, uo, di, uo)
    is det), in, out, in, out, di, uo, di, uo) is det.
:- mode map_values_only_foldl3(in(pred(in, out, di, uo, di, uo, di, uo)
    is det), in, out, di, uo, di, uo, di, uo) is det.
:- mode map_values_only_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out) is semidet.
:- mode map_values_only_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_values_only_foldl3(in(pred(in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, in, out, in, out, di, uo) is cc_multi.

    % Map each value, with or without its key, dropping those on which the
    % closure fails.
:- pred filter_map_values(pred(K, V, W)::in(pred(in, in, out) is semidet),
    map(K, V)::in, map(K, W)::out) is det.
:- pred filter_map_values_only(pred(V, W)::in(pred(in, out) is semidet),
    map(K, V)::in, map(K, W)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module pair.
:- import_module require.

init = Map :-
    tree234.init(Map).

init(Map) :-
    tree234.init(Map).

singleton(Key, Value) = tree234.singleton(Key, Value).

is_empty(Map) :-
    tree234.is_empty(Map).

is_non_empty(Map) :-
    tree234.is_non_empty(Map).

contains(Map, Key) :-
    tree234.search(Map, Key, _).

search(Map, Key) = Value :-
    tree234.search(Map, Key, Value).

search(Map, Key, Value) :-
    tree234.search(Map, Key, Value).

elem(Key, Map) = Value :-
    tree234.search(Map, Key, Value).

lookup(Map, Key) = Value :-
    map.lookup(Map, Key, Value).

lookup(Map, Key, Value) :-
    ( if tree234.search(Map, Key, Found) then
        Value = Found
    else
        report_lookup_error("map.lookup: key not found", Key, Value)
    ).

det_elem(Key, Map) = Value :-
    map.lookup(Map, Key, Value).

inverse_search(Map, Value, Key) :-
    tree234.member(Map, Key, Candidate),
    Candidate = Value.

lower_bound_search(Map, Wanted, Key, Value) :-
    tree234.lower_bound_search(Map, Wanted, Key, Value).

upper_bound_search(Map, Wanted, Key, Value) :-
    tree234.upper_bound_search(Map, Wanted, Key, Value).

lower_bound_lookup(Map, Wanted, Key, Value) :-
    ( if tree234.lower_bound_search(Map, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("map.lower_bound_lookup: key not found", Wanted,
            Value)
    ).

upper_bound_lookup(Map, Wanted, Key, Value) :-
    ( if tree234.upper_bound_search(Map, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("map.upper_bound_lookup: key not found", Wanted,
            Value)
    ).

max_key(Map) = Key :-
    tree234.max_key(Map, Key).

max_key(Map, Key) :-
    tree234.max_key(Map, Key).

min_key(Map) = Key :-
    tree234.min_key(Map, Key).

min_key(Map, Key) :-
    tree234.min_key(Map, Key).

det_max_key(Map) =
    ( if tree234.max_key(Map, Key) then
        Key
    else
        unexpected($pred, "map.max_key failed")
    ).

det_min_key(Map) =
    ( if tree234.min_key(Map, Key) then
        Key
    else
        unexpected($pred, "map.min_key failed")
    ).

insert(Map0, Key, Value) = Map :-
    tree234.insert(Key, Value, Map0, Map).

insert(Key, Value, !Map) :-
    tree234.insert(Key, Value, !Map).

det_insert(Map0, Key, Value) = Map :-
    det_insert(Key, Value, Map0, Map).

det_insert(Key, Value, !Map) :-
    ( if tree234.search(!.Map, Key, _) then
        report_lookup_error("map.det_insert: key already present", Key, Value)
    else
        tree234.set(Key, Value, !Map)
    ).

det_insert_from_corresponding_lists(Map0, Keys, Values) = Map :-
    det_insert_from_corresponding_lists(Keys, Values, Map0, Map).

det_insert_from_corresponding_lists(Keys, Values, !Map) :-
    ( if Keys = [Key | LaterKeys], Values = [Value | LaterValues] then
        det_insert(Key, Value, !Map),
        det_insert_from_corresponding_lists(LaterKeys, LaterValues, !Map)
    else if Keys = [], Values = [] then
        true
    else
        unexpected($pred, "list length mismatch")
    ).

det_insert_from_assoc_list(Map0, Pairs) = Map :-
    det_insert_from_assoc_list(Pairs, Map0, Map).

det_insert_from_assoc_list([], !Map).
det_insert_from_assoc_list([Key - Value | Pairs], !Map) :-
    det_insert(Key, Value, !Map),
    det_insert_from_assoc_list(Pairs, !Map).

search_insert(Key, Value, Maybe, !Map) :-
    tree234.search_insert(Key, Value, Maybe, !Map).

update(Map0, Key, Value) = Map :-
    tree234.update(Key, Value, Map0, Map).

update(Key, Value, !Map) :-
    tree234.update(Key, Value, !Map).

det_update(Map0, Key, Value) = Map :-
    det_update(Key, Value, Map0, Map).

det_update(Key, Value, Map0, Map) :-
    ( if tree234.update(Key, Value, Map0, Changed) then
        Map = Changed
    else
        report_lookup_error("map.det_update: key not found", Key, Value)
    ).

'det_elem :='(Key, Map0, Value) = Map :-
    det_update(Key, Value, Map0, Map).

set(Map0, Key, Value) = Map :-
    tree234.set(Key, Value, Map0, Map).

set(Key, Value, !Map) :-
    tree234.set(Key, Value, !Map).

'elem :='(Key, Map0, Value) = Map :-
    tree234.set(Key, Value, Map0, Map).

set_from_corresponding_lists(Map0, Keys, Values) = Map :-
    set_from_corresponding_lists(Keys, Values, Map0, Map).

set_from_corresponding_lists(Keys, Values, !Map) :-
    ( if Keys = [Key | LaterKeys], Values = [Value | LaterValues] then
        tree234.set(Key, Value, !Map),
        set_from_corresponding_lists(LaterKeys, LaterValues, !Map)
    else if Keys = [], Values = [] then
        true
    else
        unexpected($pred, "list length mismatch")
    ).

set_from_assoc_list(Map0, Pairs) = Map :-
    set_from_assoc_list(Pairs, Map0, Map).

set_from_assoc_list([], !Map).
set_from_assoc_list([Key - Value | Pairs], !Map) :-
    tree234.set(Key, Value, !Map),
    set_from_assoc_list(Pairs, !Map).

delete(Map0, Key) = Map :-
    tree234.delete(Key, Map0, Map).

delete(Key, !Map) :-
    tree234.delete(Key, !Map).

delete_list(Map0, Keys) = Map :-
    map.delete_list(Keys, Map0, Map).

delete_list([], !Map).
delete_list([Key | Keys], !Map) :-
    tree234.delete(Key, !Map),
    map.delete_list(Keys, !Map).

delete_sorted_list(Map0, Keys) = Map :-
    delete_sorted_list(Keys, Map0, Map).

delete_sorted_list(Keys, !Map) :-
    tree234.find_min_size_based_on_depth(!.Map, LeastSize),
    ( if list.length(Keys) * 5 < LeastSize then
        map.delete_list(Keys, !Map)
    else
        divide_sorted(to_assoc_list(!.Map), Keys, _, Others),
        from_assoc_list(Others, !:Map)
    ).

    % The pairs whose keys are in a sorted list, and the others.
:- pred divide_sorted(assoc_list(K, V)::in, list(K)::in,
    assoc_list(K, V)::out, assoc_list(K, V)::out) is det.

divide_sorted(Pairs, Keys, Chosen, Others) :-
    ( if Pairs = [Pair | LaterPairs], Keys = [Key | LaterKeys] then
        compare(Order, fst(Pair), Key),
        (
            Order = (<),
            divide_sorted(LaterPairs, Keys, Chosen, Rest),
            Others = [Pair | Rest]
        ;
            Order = (=),
            divide_sorted(LaterPairs, LaterKeys, Rest, Others),
            Chosen = [Pair | Rest]
        ;
            Order = (>),
            divide_sorted(Pairs, LaterKeys, Chosen, Others)
        )
    else
        Chosen = [],
        Others = Pairs
    ).

remove(Key, Value, !Map) :-
    tree234.remove(Key, Value, !Map).

det_remove(Key, Value, Map0, Map) :-
    ( if tree234.remove(Key, Found, Map0, Smaller) then
        Value = Found,
        Map = Smaller
    else
        report_lookup_error("map.det_remove: key not found", Key, Value)
    ).

remove_smallest(Key, Value, !Map) :-
    tree234.remove_smallest(Key, Value, !Map).

member(Map, Key, Value) :-
    tree234.member(Map, Key, Value).

keys(Map) = Keys :-
    tree234.keys(Map, Keys).

keys(Map, Keys) :-
    tree234.keys(Map, Keys).

sorted_keys(Map) = Keys :-
    tree234.keys(Map, Keys).

sorted_keys(Map, Keys) :-
    tree234.keys(Map, Keys).

keys_as_set(Map) = set.sorted_list_to_set(tree234.keys(Map)).

keys_as_set(Map, keys_as_set(Map)).

values(Map) = Values :-
    tree234.values(Map, Values).

values(Map, Values) :-
    tree234.values(Map, Values).

keys_and_values(Map, Keys, Values) :-
    tree234.keys_and_values(Map, Keys, Values).

sorted_keys_match(Map, Keys) :-
    tree234.sorted_keys_match(Map, Keys).

transform_value(Pred, Key, !Map) :-
    tree234.transform_value(Pred, Key, !Map).

det_transform_value(Func, Key, Map0) = Map :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    det_transform_value(Pred, Key, Map0, Map).

det_transform_value(Pred, Key, Map0, Map) :-
    ( if tree234.transform_value(Pred, Key, Map0, Changed) then
        Map = Changed
    else
        report_lookup_error("map.det_transform_value: key not found", Key)
    ).

from_assoc_list(Pairs) = Map :-
    tree234.assoc_list_to_tree234(Pairs, Map).

from_assoc_list(Pairs, Map) :-
    tree234.assoc_list_to_tree234(Pairs, Map).

from_sorted_assoc_list(Pairs) = Map :-
    tree234.from_sorted_assoc_list(Pairs, Map).

from_sorted_assoc_list(Pairs, Map) :-
    tree234.from_sorted_assoc_list(Pairs, Map).

from_rev_sorted_assoc_list(Pairs) = Map :-
    tree234.from_rev_sorted_assoc_list(Pairs, Map).

from_rev_sorted_assoc_list(Pairs, Map) :-
    tree234.from_rev_sorted_assoc_list(Pairs, Map).

from_corresponding_lists(Keys, Values) = Map :-
    map.from_corresponding_lists(Keys, Values, Map).

from_corresponding_lists(Keys, Values, Map) :-
    from_assoc_list(assoc_list.from_corresponding_lists(Keys, Values), Map).

to_assoc_list(Map) = Pairs :-
    tree234.tree234_to_assoc_list(Map, Pairs).

to_assoc_list(Map, Pairs) :-
    tree234.tree234_to_assoc_list(Map, Pairs).

to_sorted_assoc_list(Map) = Pairs :-
    tree234.tree234_to_assoc_list(Map, Pairs).

to_sorted_assoc_list(Map, Pairs) :-
    tree234.tree234_to_assoc_list(Map, Pairs).

reverse_map(Map) = tree234.foldl(add_reversed, Map, map.init).

:- func add_reversed(K, V, map(V, set(K))) = map(V, set(K)).

add_reversed(Key, Value, Reversed) =
    ( if tree234.search(Reversed, Value, Others) then
        det_update(Reversed, Value, set.insert(Others, Key))
    else
        tree234.set(Reversed, Value, set.make_singleton_set(Key))
    ).

select(Map0, Set) = Map :-
    select(Map0, Set, Map).

select(Map, Keys, Selected) :-
    select_sorted_list(Map, set.to_sorted_list(Keys), Selected).

select_sorted_list(Map0, Keys) = Map :-
    select_sorted_list(Map0, Keys, Map).

select_sorted_list(Map, Keys, Selected) :-
    Entry =
        ( pred(Key::in, (Key - Value)::out) is semidet :-
            tree234.search(Map, Key, Value)
        ),
    list.filter_map(Entry, Keys, Pairs),
    tree234.from_sorted_assoc_list(Pairs, Selected).

select_unselect(Map, Keys, Selected, Others) :-
    select_unselect_sorted_list(Map, set.to_sorted_list(Keys), Selected,
        Others).

select_unselect_sorted_list(Map, Keys, from_sorted_assoc_list(Chosen),
        from_sorted_assoc_list(Others)) :-
    divide_sorted(to_assoc_list(Map), Keys, Chosen, Others).

apply_to_list(Keys, Map) = Values :-
    apply_to_list(Keys, Map, Values).

apply_to_list([], _, []).
apply_to_list([Key | Keys], Map, [Value | Values]) :-
    map.lookup(Map, Key, Value),
    apply_to_list(Keys, Map, Values).

merge(MapA, MapB) = Map :-
    map.merge(MapA, MapB, Map).

merge(Large, Small, Map) :-
    det_insert_from_assoc_list(to_assoc_list(Small), Large, Map).

old_merge(MapA, MapB) = Map :-
    old_merge(MapA, MapB, Map).

old_merge(MapA, MapB, Map) :-
    from_assoc_list(list.merge(to_assoc_list(MapA), to_assoc_list(MapB)), Map).

overlay(MapA, MapB) = Map :-
    overlay(MapA, MapB, Map).

overlay(Under, Over, Map) :-
    set_from_assoc_list(to_assoc_list(Over), Under, Map).

overlay_large_map(MapA, MapB) = Map :-
    overlay_large_map(MapA, MapB, Map).

overlay_large_map(Under, Over, Map) :-
    AddIfNew =
        ( pred(Key::in, Value::in, Map0::in, Map1::out) is det :-
            tree234.search_insert(Key, Value, _, Map0, Map1)
        ),
    tree234.foldl(AddIfNew, Under, Over, Map).

common_subset(MapA, MapB) =
    from_sorted_assoc_list(assoc_list.common_subset(to_assoc_list(MapA),
        to_assoc_list(MapB))).

intersect(Func, MapA, MapB) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map.intersect(Pred, MapA, MapB, Map).

intersect(Combine, MapA, MapB, Map) :-
    combine_sorted(drop_unshared, Combine, to_assoc_list(MapA),
        to_assoc_list(MapB), Pairs),
    tree234.from_sorted_assoc_list(Pairs, Map).

    % What becomes of a key that only one of two maps has.
:- type unshared
    --->    keep_unshared
    ;       drop_unshared.
:- pred combine_sorted(unshared, pred(V, V, V), assoc_list(K, V),
    assoc_list(K, V), assoc_list(K, V)).
:- mode combine_sorted(in, in(pred(in, in, out) is det), in, in, out) is det.
:- mode combine_sorted(in, in(pred(in, in, out) is semidet), in, in, out)
    is semidet.

combine_sorted(Unshared, Combine, Left, Right, Pairs) :-
    ( if Left = [KeyX - X | Xs], Right = [KeyY - Y | Ys] then
        compare(Order, KeyX, KeyY),
        (
            Order = (<),
            combine_sorted(Unshared, Combine, Xs, Right, Rest),
            Pairs = add_unshared(Unshared, [KeyX - X], Rest)
        ;
            Order = (=),
            Combine(X, Y, Both),
            combine_sorted(Unshared, Combine, Xs, Ys, Rest),
            Pairs = [KeyX - Both | Rest]
        ;
            Order = (>),
            combine_sorted(Unshared, Combine, Left, Ys, Rest),
            Pairs = add_unshared(Unshared, [KeyY - Y], Rest)
        )
    else
        Pairs = add_unshared(Unshared, Left ++ Right, [])
    ).

:- func add_unshared(unshared, list(T), list(T)) = list(T).

add_unshared(keep_unshared, Pairs, Rest) = Pairs ++ Rest.
add_unshared(drop_unshared, _, Rest) = Rest.

union(Func, MapA, MapB) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map.union(Pred, MapA, MapB, Map).

union(Combine, MapA, MapB, Map) :-
    combine_sorted(keep_unshared, Combine, to_assoc_list(MapA),
        to_assoc_list(MapB), Pairs),
    tree234.from_sorted_assoc_list(Pairs, Map).

det_intersect(Func, MapA, MapB) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is semidet :- R = Func(X, Y)),
    det_intersect(Pred, MapA, MapB, Map).

det_intersect(Combine, MapA, MapB, Map) :-
    ( if map.intersect(Combine, MapA, MapB, Combined) then
        Map = Combined
    else
        unexpected($pred, "map.intersect failed")
    ).

det_union(Func, MapA, MapB) = Map :-
    Pred = (pred(X::in, Y::in, R::out) is semidet :- R = Func(X, Y)),
    det_union(Pred, MapA, MapB, Map).

det_union(Combine, MapA, MapB, Map) :-
    ( if map.union(Combine, MapA, MapB, Combined) then
        Map = Combined
    else
        unexpected($pred, "map.union failed")
    ).

intersect_list(Combine, First, Others, Map) :-
    combine_all(drop_unshared, Combine, [First | Others], Map).

union_list(Combine, First, Others, Map) :-
    combine_all(keep_unshared, Combine, [First | Others], Map).

    % Combine neighbours, round after round, until one is left.
:- pred combine_all(unshared, pred(V, V, V), list(map(K, V)), map(K, V)).
:- mode combine_all(in, in(pred(in, in, out) is det), in, out) is det.
:- mode combine_all(in, in(pred(in, in, out) is semidet), in, out) is semidet.

combine_all(Unshared, Combine, Maps, Map) :-
    ( if Maps = [Only] then
        Map = from_sorted_assoc_list(to_assoc_list(Only))
    else
        combine_neighbours(Unshared, Combine, Maps, Fewer),
        combine_all(Unshared, Combine, Fewer, Map)
    ).

:- pred combine_neighbours(unshared, pred(V, V, V), list(map(K, V)),
    list(map(K, V))).
:- mode combine_neighbours(in, in(pred(in, in, out) is det), in, out) is det.
:- mode combine_neighbours(in, in(pred(in, in, out) is semidet), in, out)
    is semidet.

combine_neighbours(Unshared, Combine, Maps, Fewer) :-
    ( if Maps = [Left, Right | Later] then
        combine_sorted(Unshared, Combine, to_assoc_list(Left),
            to_assoc_list(Right), Pairs),
        combine_neighbours(Unshared, Combine, Later, Rest),
        Fewer = [from_sorted_assoc_list(Pairs) | Rest]
    else
        Fewer = Maps
    ).

compose_maps(First, Second, from_sorted_assoc_list(Pairs)) :-
    Pairs = assoc_list.map_values_only(map.lookup(Second), to_assoc_list(First)).

count(Map) = tree234.count(Map).

count(Map, map.count(Map)).

ucount(Map) = tree234.ucount(Map).

ucount(Map, map.ucount(Map)).

equal(MapA, MapB) :-
    tree234.equal(MapA, MapB).

optimize(Map0) = Map :-
    optimize(Map0, Map).

optimize(Map, Map).

foldl(Func, Map, Acc0) = tree234.foldl(Func, Map, Acc0).

foldl(Pred, Map, !Acc) :-
    tree234.foldl(Pred, Map, !Acc).

foldl2(Pred, Map, !AccA, !AccB) :-
    tree234.foldl2(Pred, Map, !AccA, !AccB).

foldl3(Pred, Map, !AccA, !AccB, !AccC) :-
    tree234.foldl3(Pred, Map, !AccA, !AccB, !AccC).

foldl4(Pred, Map, !AccA, !AccB, !AccC, !AccD) :-
    tree234.foldl4(Pred, Map, !AccA, !AccB, !AccC, !AccD).

foldl5(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    tree234.foldl5(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    tree234.foldl6(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldl_values(Pred, Map, !Acc) :-
    tree234.foldl_values(Pred, Map, !Acc).

foldl2_values(Pred, Map, !AccA, !AccB) :-
    tree234.foldl2_values(Pred, Map, !AccA, !AccB).

foldl3_values(Pred, Map, !AccA, !AccB, !AccC) :-
    tree234.foldl3_values(Pred, Map, !AccA, !AccB, !AccC).

foldl4_values(Pred, Map, !AccA, !AccB, !AccC, !AccD) :-
    tree234.foldl4_values(Pred, Map, !AccA, !AccB, !AccC, !AccD).

foldl5_values(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    tree234.foldl5_values(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6_values(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    tree234.foldl6_values(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldr(Func, Map, Acc0) = tree234.foldr(Func, Map, Acc0).

foldr(Pred, Map, !Acc) :-
    tree234.foldr(Pred, Map, !Acc).

foldr2(Pred, Map, !AccA, !AccB) :-
    tree234.foldr2(Pred, Map, !AccA, !AccB).

foldr3(Pred, Map, !AccA, !AccB, !AccC) :-
    tree234.foldr3(Pred, Map, !AccA, !AccB, !AccC).

foldr4(Pred, Map, !AccA, !AccB, !AccC, !AccD) :-
    tree234.foldr4(Pred, Map, !AccA, !AccB, !AccC, !AccD).

foldr5(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    tree234.foldr5(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE).

foldr6(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    tree234.foldr6(Pred, Map, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

map_values(Func, Map0) = tree234.map_values(Func, Map0).

map_values(Pred, !Map) :-
    tree234.map_values(Pred, !Map).

map_values_only(Func, Map0) = tree234.map_values_only(Func, Map0).

map_values_only(Pred, !Map) :-
    tree234.map_values_only(Pred, !Map).

map_foldl(Pred, !Map, !Acc) :-
    tree234.map_foldl(Pred, !Map, !Acc).

map_foldl2(Pred, !Map, !AccA, !AccB) :-
    tree234.map_foldl2(Pred, !Map, !AccA, !AccB).

map_foldl3(Pred, !Map, !AccA, !AccB, !AccC) :-
    tree234.map_foldl3(Pred, !Map, !AccA, !AccB, !AccC).

map_foldl4(Pred, !Map, !AccA, !AccB, !AccC, !AccD) :-
    tree234.map_foldl4(Pred, !Map, !AccA, !AccB, !AccC, !AccD).

map_values_foldl(Pred, !Map, !Acc) :-
    tree234.map_values_only_foldl(Pred, !Map, !Acc).

map_values_only_foldl(Pred, !Map, !Acc) :-
    tree234.map_values_only_foldl(Pred, !Map, !Acc).

map_values_foldl2(Pred, !Map, !AccA, !AccB) :-
    tree234.map_values_only_foldl2(Pred, !Map, !AccA, !AccB).

map_values_only_foldl2(Pred, !Map, !AccA, !AccB) :-
    tree234.map_values_only_foldl2(Pred, !Map, !AccA, !AccB).

map_values_foldl3(Pred, !Map, !AccA, !AccB, !AccC) :-
    tree234.map_values_only_foldl3(Pred, !Map, !AccA, !AccB, !AccC).

map_values_only_foldl3(Pred, !Map, !AccA, !AccB, !AccC) :-
    tree234.map_values_only_foldl3(Pred, !Map, !AccA, !AccB, !AccC).

filter_map_values(Pred, !Map) :-
    tree234.filter_map_values(Pred, !Map).

filter_map_values_only(Pred, !Map) :-
    tree234.filter_map_values_only(Pred, !Map).
