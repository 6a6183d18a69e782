% Balanced search trees whose nodes have two, three or four subtrees. Search,
% insertion and removal take logarithmic time.
%
% Insertion splits every full node on its way down. Removal mends a subtree
% that has become too short on its way back up.

:- module tree234.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module maybe.

    % Keys ascend from left to right, and every `empty' is at the same depth.
:- type tree234(K, V)
    --->    empty
    ;       two(K, V, tree234(K, V), tree234(K, V))
    ;       three(K, V, K, V, tree234(K, V), tree234(K, V), tree234(K, V))
    ;       four(K, V, K, V, K, V, tree234(K, V), tree234(K, V), tree234(K, V),
                tree234(K, V)).

    % A tree with no entries.
:- func init = tree234(K, V).
:- pred init(tree234(K, V)::uo) is det.

    % A tree with one entry.
:- func singleton(K, V) = tree234(K, V).

    % The tree has no entries, or has some.
:- pred is_empty(tree234(K, V)::in) is semidet.
:- pred is_non_empty(tree234(K, V)::in) is semidet.

    % The trees have the same entries, whatever their shapes.
:- pred equal(tree234(K, V)::in, tree234(K, V)::in) is semidet.

    % Each entry, in ascending order of key.
:- pred member(tree234(K, V)::in, K::out, V::out) is nondet.

    % The key's value; fails if the key is absent.
:- pred search(tree234(K, V)::in, K::in, V::out) is semidet.

    % The key's value; throws if the key is absent.
:- func lookup(tree234(K, V), K) = V.
:- pred lookup(tree234(K, V)::in, K::in, V::out) is det.

    % The entry at the key, or else the nearest below, or above; fails if none.
:- pred lower_bound_search(tree234(K, V)::in, K::in, K::out, V::out)
    is semidet.
:- pred upper_bound_search(tree234(K, V)::in, K::in, K::out, V::out)
    is semidet.

    % The entry at the key, or else the nearest below, or above; throws if
    % none.
:- pred lower_bound_lookup(tree234(K, V)::in, K::in, K::out, V::out) is det.
:- pred upper_bound_lookup(tree234(K, V)::in, K::in, K::out, V::out) is det.

    % The greatest, or least, key; fails on the empty tree.
:- func max_key(tree234(K, V)) = K is semidet.
:- pred max_key(tree234(K, V)::in, K::out) is semidet.
:- func min_key(tree234(K, V)) = K is semidet.
:- pred min_key(tree234(K, V)::in, K::out) is semidet.

    % Add an entry; fails if the key is present.
:- pred insert(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out) is semidet.

    % Return the key's value if it has one, and otherwise add the entry.
:- pred search_insert(K::in, V::in, maybe(V)::out, tree234(K, V)::in,
    tree234(K, V)::out) is det.

    % Change the key's value; fails if the key is absent.
:- pred update(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out) is semidet.

    % Give the key this value, whether or not it is present.
:- func set(tree234(K, V), K, V) = tree234(K, V).
:- pred set(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out) is det.

    % Apply a closure to the key's value; fails if the key is absent.
:- pred transform_value(pred(V, V)::in(pred(in, out) is det), K::in,
    tree234(K, V)::in, tree234(K, V)::out) is semidet.

    % Drop the key's entry, if it has one.
:- func delete(tree234(K, V), K) = tree234(K, V).
:- pred delete(K::in, tree234(K, V)::in, tree234(K, V)::out) is det.

    % Take out the key's entry; fails if the key is absent.
:- pred remove(K::in, V::out, tree234(K, V)::in, tree234(K, V)::out)
    is semidet.

    % Take out the entry with the least key; fails on the empty tree.
:- pred remove_smallest(K::out, V::out, tree234(K, V)::in, tree234(K, V)::out)
    is semidet.

    % The keys, the values, or both, in ascending order of key.
:- func keys(tree234(K, V)) = list(K).
:- pred keys(tree234(K, V)::in, list(K)::out) is det.
:- func values(tree234(K, V)) = list(V).
:- pred values(tree234(K, V)::in, list(V)::out) is det.
:- pred keys_and_values(tree234(K, V)::in, list(K)::out, list(V)::out) is det.

    % The list is exactly the tree's keys, in ascending order.
:- pred sorted_keys_match(tree234(K, V)::in, list(K)::in) is semidet.

    % The number of entries.
:- func count(tree234(K, V)) = int.
:- pred count(tree234(K, V)::in, int::out) is det.
:- func ucount(tree234(K, V)) = uint.
:- pred ucount(tree234(K, V)::in, uint::out) is det.

    % The entries, in ascending order of key.
:- func tree234_to_assoc_list(tree234(K, V)) = assoc_list(K, V).
:- pred tree234_to_assoc_list(tree234(K, V)::in, assoc_list(K, V)::out) is det.

    % A tree of the pairs; a repeated key keeps its last value.
:- func assoc_list_to_tree234(assoc_list(K, V)) = tree234(K, V).
:- pred assoc_list_to_tree234(assoc_list(K, V)::in, tree234(K, V)::out) is det.

    % A tree, in linear time, of pairs whose keys strictly ascend, or descend.
:- pred from_sorted_assoc_list(assoc_list(K, V)::in, tree234(K, V)::out)
    is det.
:- pred from_rev_sorted_assoc_list(assoc_list(K, V)::in, tree234(K, V)::out)
    is det.

    % Fold over the entries in ascending order of key, with one accumulator.
:- func foldl(func(K, V, A) = A, tree234(K, V), A) = A.
:- pred foldl(pred(K, V, A, A), tree234(K, V), A, A).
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
:- pred foldl2(pred(K, V, A, A, B, B), tree234(K, V), A, A, B, B).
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
:- pred foldl3(pred(K, V, A, A, B, B, C, C), tree234(K, V), A, A, B, B, C, C).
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
:- pred foldl4(pred(K, V, A, A, B, B, C, C, D, D), tree234(K, V), A, A, B, B,
    C, C, D, D).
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
:- pred foldl5(pred(K, V, A, A, B, B, C, C, D, D, E, E), tree234(K, V), A, A,
    B, B, C, C, D, D, E, E).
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
:- pred foldl6(pred(K, V, A, A, B, B, C, C, D, D, E, E, F, F), tree234(K, V),
    A, A, B, B, C, C, D, D, E, E, F, F).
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
:- pred foldl_values(pred(V, A, A), tree234(K, V), A, A).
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
:- pred foldl2_values(pred(V, A, A, B, B), tree234(K, V), A, A, B, B).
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
:- pred foldl3_values(pred(V, A, A, B, B, C, C), tree234(K, V), A, A, B, B, C,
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
:- mode foldl3_values(in(pred(in, in, out, in, out, in, out) is cc_multi), in,
    in, out, in, out, in, out) is cc_multi.
:- mode foldl3_values(in(pred(in, in, out, in, out, mdi, muo) is cc_multi), in,
    in, out, in, out, mdi, muo) is cc_multi.
:- mode foldl3_values(in(pred(in, in, out, in, out, di, uo) is cc_multi), in,
    in, out, in, out, di, uo) is cc_multi.

    % Fold over the values in ascending order of key, with four accumulators.
:- pred foldl4_values(pred(V, A, A, B, B, C, C, D, D), tree234(K, V), A, A, B,
    B, C, C, D, D).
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
:- pred foldl5_values(pred(V, A, A, B, B, C, C, D, D, E, E), tree234(K, V), A,
    A, B, B, C, C, D, D, E, E).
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
:- pred foldl6_values(pred(V, A, A, B, B, C, C, D, D, E, E, F, F),
    tree234(K, V), A, A, B, B, C, C, D, D, E, E, F, F).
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
:- func foldr(func(K, V, A) = A, tree234(K, V), A) = A.
:- pred foldr(pred(K, V, A, A), tree234(K, V), A, A).
:- mode foldr(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldr(in(pred(in, in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldr(in(pred(in, in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldr(in(pred(in, in, mdi, muo) is cc_multi), in, mdi, muo)
    is cc_multi.

    % Fold over the entries in descending order of key, with two accumulators.
:- pred foldr2(pred(K, V, A, A, B, B), tree234(K, V), A, A, B, B).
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
:- pred foldr3(pred(K, V, A, A, B, B, C, C), tree234(K, V), A, A, B, B, C, C).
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
:- pred foldr4(pred(K, V, A, A, B, B, C, C, D, D), tree234(K, V), A, A, B, B,
    C, C, D, D).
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
:- pred foldr5(pred(K, V, A, A, B, B, C, C, D, D, E, E), tree234(K, V), A, A,
    B, B, C, C, D, D, E, E).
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
:- pred foldr6(pred(K, V, A, A, B, B, C, C, D, D, E, E, F, F), tree234(K, V),
    A, A, B, B, C, C, D, D, E, E, F, F).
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
:- func map_values(func(K, V) = W, tree234(K, V)) = tree234(K, W).
:- pred map_values(pred(K, V, W), tree234(K, V), tree234(K, W)).
:- mode map_values(in(pred(in, in, out) is det), in, out) is det.
:- mode map_values(in(pred(in, in, out) is semidet), in, out) is semidet.

    % Map each value in ascending order of key.
:- func map_values_only(func(V) = W, tree234(K, V)) = tree234(K, W).
:- pred map_values_only(pred(V, W), tree234(K, V), tree234(K, W)).
:- mode map_values_only(in(pred(in, out) is det), in, out) is det.
:- mode map_values_only(in(pred(in, out) is semidet), in, out) is semidet.

    % Map each value, given its key, in ascending order of key, with one
    % accumulator.
:- pred map_foldl(pred(K, V, W, A, A), tree234(K, V), tree234(K, W), A, A).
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
:- pred map_foldl2(pred(K, V, W, A, A, B, B), tree234(K, V), tree234(K, W), A,
    A, B, B).
:- mode map_foldl2(in(pred(in, in, out, in, out, in, out) is det), in, out, in,
    out, in, out) is det.
:- mode map_foldl2(in(pred(in, in, out, in, out, mdi, muo) is det), in, out,
    in, out, mdi, muo) is det.
:- mode map_foldl2(in(pred(in, in, out, di, uo, di, uo) is det), in, out, di,
    uo, di, uo) is det.
:- mode map_foldl2(in(pred(in, in, out, in, out, di, uo) is det), in, out, in,
    out, di, uo) is det.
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
:- pred map_foldl3(pred(K, V, W, A, A, B, B, C, C), tree234(K, V),
    tree234(K, W), A, A, B, B, C, C).
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, in, out) is det), in,
    out, in, out, in, out, in, out) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, out, in, out, in, out, mdi, muo) is det.
:- mode map_foldl3(in(pred(in, in, out, di, uo, di, uo, di, uo) is det), in,
    out, di, uo, di, uo, di, uo) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, di, uo, di, uo) is det), in,
    out, in, out, di, uo, di, uo) is det.
:- mode map_foldl3(in(pred(in, in, out, in, out, in, out, di, uo) is det), in,
    out, in, out, in, out, di, uo) is det.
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
:- pred map_foldl4(pred(K, V, W, A, A, B, B, C, C, D, D), tree234(K, V),
    tree234(K, W), A, A, B, B, C, C, D, D).
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is det), in, out, in, out, in, out, in, out, in, out) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, di, uo, di, uo, di, uo)
    is det), in, out, in, out, di, uo, di, uo, di, uo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, di, uo, di, uo)
    is det), in, out, in, out, in, out, di, uo, di, uo) is det.
:- mode map_foldl4(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, out, in, out, in, out, in, out, di, uo) is det.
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
:- pred map_values_foldl(pred(V, W, A, A), tree234(K, V), tree234(K, W), A, A).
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
:- pred map_values_only_foldl(pred(V, W, A, A), tree234(K, V), tree234(K, W),
    A, A).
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
:- pred map_values_foldl2(pred(V, W, A, A, B, B), tree234(K, V), tree234(K, W),
    A, A, B, B).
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
:- pred map_values_only_foldl2(pred(V, W, A, A, B, B), tree234(K, V),
    tree234(K, W), A, A, B, B).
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
:- pred map_values_foldl3(pred(V, W, A, A, B, B, C, C), tree234(K, V),
    tree234(K, W), A, A, B, B, C, C).
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out) is det),
    in, out, in, out, in, out, in, out) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, di, uo) is det),
    in, out, in, out, in, out, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, di, uo, di, uo) is det),
    in, out, in, out, di, uo, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, di, uo, di, uo, di, uo) is det), in,
    out, di, uo, di, uo, di, uo) is det.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out) is semidet.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_values_foldl3(in(pred(in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, in, out, in, out, di, uo) is cc_multi.

    % Map each value in ascending order of key, with three accumulators.
:- pred map_values_only_foldl3(pred(V, W, A, A, B, B, C, C), tree234(K, V),
    tree234(K, W), A, A, B, B, C, C).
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
    tree234(K, V)::in, tree234(K, W)::out) is det.
:- pred filter_map_values_only(pred(V, W)::in(pred(in, out) is semidet),
    tree234(K, V)::in, tree234(K, W)::out) is det.

    % The fewest entries that a tree of this height can have.
:- pred find_min_size_based_on_depth(tree234(K, V)::in, int::out) is det.

    % The depth of every `empty' in the tree, or `no' if they differ.
:- pred well_formed(tree234(K, V)::in, maybe(int)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module pair.
:- import_module require.
:- use_module uint.

init = empty.

init(empty).

singleton(Key, Value) = two(Key, Value, empty, empty).

is_empty(empty).

is_non_empty(Tree) :-
    not Tree = empty.

equal(TreeA, TreeB) :-
    tree234_to_assoc_list(TreeA, Pairs),
    tree234_to_assoc_list(TreeB, Pairs).

    % The entries of a node come before those below it.
member(two(K0, V0, T0, T1), Key, Value) :-
    ( Key = K0, Value = V0
    ; ( Sub = T0 ; Sub = T1 ), tree234.member(Sub, Key, Value)
    ).
member(three(K0, V0, K1, V1, T0, T1, T2), Key, Value) :-
    ( Key = K0, Value = V0
    ; Key = K1, Value = V1
    ; ( Sub = T0 ; Sub = T1 ; Sub = T2 ), tree234.member(Sub, Key, Value)
    ).
member(four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Key, Value) :-
    ( Key = K0, Value = V0
    ; Key = K1, Value = V1
    ; Key = K2, Value = V2
    ; ( Sub = T0 ; Sub = T1 ; Sub = T2 ; Sub = T3 ), tree234.member(Sub, Key, Value)
    ).

    % `search', `update' and `set' have stand-ins, which leave keys of some
    % types to the recursive predicates that follow each.
search(Tree, Key, Value) :-
    search_down(Tree, Key, Value).

:- pred search_down(tree234(K, V)::in, K::in, V::out) is semidet.

search_down(two(K0, V0, T0, T1), Key, Value) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        search_down(T0, Key, Value)
    ;
        Order0 = (=),
        Value = V0
    ;
        Order0 = (>),
        search_down(T1, Key, Value)
    ).
search_down(three(K0, V0, K1, V1, T0, T1, T2), Key, Value) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        search_down(T0, Key, Value)
    ;
        Order0 = (=),
        Value = V0
    ;
        Order0 = (>),
        compare(Order1, Key, K1),
        (
            Order1 = (<),
            search_down(T1, Key, Value)
        ;
            Order1 = (=),
            Value = V1
        ;
            Order1 = (>),
            search_down(T2, Key, Value)
        )
    ).
search_down(four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Key, Value) :-
    compare(Order1, Key, K1),
    (
        Order1 = (<),
        compare(Order0, Key, K0),
        (
            Order0 = (<),
            search_down(T0, Key, Value)
        ;
            Order0 = (=),
            Value = V0
        ;
            Order0 = (>),
            search_down(T1, Key, Value)
        )
    ;
        Order1 = (=),
        Value = V1
    ;
        Order1 = (>),
        compare(Order2, Key, K2),
        (
            Order2 = (<),
            search_down(T2, Key, Value)
        ;
            Order2 = (=),
            Value = V2
        ;
            Order2 = (>),
            search_down(T3, Key, Value)
        )
    ).

lookup(Tree, Key) = Value :-
    tree234.lookup(Tree, Key, Value).

lookup(Tree, Key, Value) :-
    ( if tree234.search(Tree, Key, Found) then
        Value = Found
    else
        report_lookup_error("tree234.lookup: key not found.", Key, Value)
    ).

    % Where a key belongs in one node. Entries and subtrees count from 0, and
    % entry N lies between subtrees N and N + 1.
:- type place
    --->    at(int)
    ;       under(int).
:- pred locate(tree234(K, V)::in, K::in, place::out) is semidet.

locate(two(K0, _, _, _), Key, Place) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        Place = under(0)
    ;
        Order0 = (=),
        Place = at(0)
    ;
        Order0 = (>),
        Place = under(1)
    ).
locate(three(K0, _, K1, _, _, _, _), Key, Place) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        Place = under(0)
    ;
        Order0 = (=),
        Place = at(0)
    ;
        Order0 = (>),
        compare(Order1, Key, K1),
        (
            Order1 = (<),
            Place = under(1)
        ;
            Order1 = (=),
            Place = at(1)
        ;
            Order1 = (>),
            Place = under(2)
        )
    ).
locate(four(K0, _, K1, _, K2, _, _, _, _, _), Key, Place) :-
    compare(Order1, Key, K1),
    (
        Order1 = (<),
        compare(Order0, Key, K0),
        (
            Order0 = (<),
            Place = under(0)
        ;
            Order0 = (=),
            Place = at(0)
        ;
            Order0 = (>),
            Place = under(1)
        )
    ;
        Order1 = (=),
        Place = at(1)
    ;
        Order1 = (>),
        compare(Order2, Key, K2),
        (
            Order2 = (<),
            Place = under(2)
        ;
            Order2 = (=),
            Place = at(2)
        ;
            Order2 = (>),
            Place = under(3)
        )
    ).

:- pred entry(tree234(K, V)::in, int::in, K::out, V::out) is semidet.

entry(two(K0, V0, _, _), Index, Key, Value) :-
    Index = 0,
    Key = K0,
    Value = V0.
entry(three(K0, V0, K1, V1, _, _, _), Index, Key, Value) :-
    (
        Index = 0,
        Key = K0,
        Value = V0
    ;
        Index = 1,
        Key = K1,
        Value = V1
    ).
entry(four(K0, V0, K1, V1, K2, V2, _, _, _, _), Index, Key, Value) :-
    (
        Index = 0,
        Key = K0,
        Value = V0
    ;
        Index = 1,
        Key = K1,
        Value = V1
    ;
        Index = 2,
        Key = K2,
        Value = V2
    ).

:- pred subtree(tree234(K, V)::in, int::in, tree234(K, V)::out) is semidet.

subtree(two(_, _, T0, T1), Index, Sub) :-
    (
        Index = 0,
        Sub = T0
    ;
        Index = 1,
        Sub = T1
    ).
subtree(three(_, _, _, _, T0, T1, T2), Index, Sub) :-
    (
        Index = 0,
        Sub = T0
    ;
        Index = 1,
        Sub = T1
    ;
        Index = 2,
        Sub = T2
    ).
subtree(four(_, _, _, _, _, _, T0, T1, T2, T3), Index, Sub) :-
    (
        Index = 0,
        Sub = T0
    ;
        Index = 1,
        Sub = T1
    ;
        Index = 2,
        Sub = T2
    ;
        Index = 3,
        Sub = T3
    ).

:- pred set_entry(int::in, K::in, V::in, tree234(K, V)::in, tree234(K, V)::out)
    is semidet.

set_entry(Index, Key, Value, two(_, _, T0, T1), Tree) :-
    Index = 0,
    Tree = two(Key, Value, T0, T1).
set_entry(Index, Key, Value, three(K0, V0, K1, V1, T0, T1, T2), Tree) :-
    (
        Index = 0,
        Tree = three(Key, Value, K1, V1, T0, T1, T2)
    ;
        Index = 1,
        Tree = three(K0, V0, Key, Value, T0, T1, T2)
    ).
set_entry(Index, Key, Value, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3),
        Tree) :-
    (
        Index = 0,
        Tree = four(Key, Value, K1, V1, K2, V2, T0, T1, T2, T3)
    ;
        Index = 1,
        Tree = four(K0, V0, Key, Value, K2, V2, T0, T1, T2, T3)
    ;
        Index = 2,
        Tree = four(K0, V0, K1, V1, Key, Value, T0, T1, T2, T3)
    ).

:- pred set_subtree(int::in, tree234(K, V)::in, tree234(K, V)::in,
    tree234(K, V)::out) is semidet.

set_subtree(Index, Sub, two(K0, V0, T0, T1), Tree) :-
    (
        Index = 0,
        Tree = two(K0, V0, Sub, T1)
    ;
        Index = 1,
        Tree = two(K0, V0, T0, Sub)
    ).
set_subtree(Index, Sub, three(K0, V0, K1, V1, T0, T1, T2), Tree) :-
    (
        Index = 0,
        Tree = three(K0, V0, K1, V1, Sub, T1, T2)
    ;
        Index = 1,
        Tree = three(K0, V0, K1, V1, T0, Sub, T2)
    ;
        Index = 2,
        Tree = three(K0, V0, K1, V1, T0, T1, Sub)
    ).
set_subtree(Index, Sub, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Tree) :-
    (
        Index = 0,
        Tree = four(K0, V0, K1, V1, K2, V2, Sub, T1, T2, T3)
    ;
        Index = 1,
        Tree = four(K0, V0, K1, V1, K2, V2, T0, Sub, T2, T3)
    ;
        Index = 2,
        Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, Sub, T3)
    ;
        Index = 3,
        Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, T2, Sub)
    ).

lower_bound_search(Tree, Wanted, Key, Value) :-
    nearest(-1, Tree, Wanted, Key, Value).

upper_bound_search(Tree, Wanted, Key, Value) :-
    nearest(0, Tree, Wanted, Key, Value).

    % When subtree N has no answer, entry N + Offset is the answer.
:- pred nearest(int::in, tree234(K, V)::in, K::in, K::out, V::out) is semidet.

nearest(Offset, Tree, Wanted, Key, Value) :-
    locate(Tree, Wanted, Place),
    (
        Place = at(Index),
        entry(Tree, Index, Key, Value)
    ;
        Place = under(Index),
        subtree(Tree, Index, Sub),
        ( if nearest(Offset, Sub, Wanted, SubKey, SubValue) then
            Key = SubKey,
            Value = SubValue
        else
            entry(Tree, Index + Offset, Key, Value)
        )
    ).

lower_bound_lookup(Tree, Wanted, Key, Value) :-
    ( if lower_bound_search(Tree, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("tree234.lower_bound_lookup: key not found.",
            Wanted, Value)
    ).

upper_bound_lookup(Tree, Wanted, Key, Value) :-
    ( if upper_bound_search(Tree, Wanted, FoundKey, FoundValue) then
        Key = FoundKey,
        Value = FoundValue
    else
        report_lookup_error("tree234.upper_bound_lookup: key not found.",
            Wanted, Value)
    ).

max_key(Tree) = Key :-
    max_key(Tree, Key).

max_key(two(K0, _, _, T1), Key) :-
    Key = ( if max_key(T1, Deeper) then Deeper else K0 ).
max_key(three(_, _, K1, _, _, _, T2), Key) :-
    Key = ( if max_key(T2, Deeper) then Deeper else K1 ).
max_key(four(_, _, _, _, K2, _, _, _, _, T3), Key) :-
    Key = ( if max_key(T3, Deeper) then Deeper else K2 ).

min_key(Tree) = Key :-
    min_key(Tree, Key).

min_key(Tree, Key) :-
    subtree(Tree, 0, Sub),
    ( if Sub = empty then
        entry(Tree, 0, Key, _)
    else
        min_key(Sub, Key)
    ).

insert(Key, Value, !Tree) :-
    not tree234.search(!.Tree, Key, _),
    set(Key, Value, !Tree).

search_insert(Key, Value, MaybeOld, !Tree) :-
    ( if tree234.search(!.Tree, Key, Old) then
        MaybeOld = yes(Old)
    else
        MaybeOld = no,
        set(Key, Value, !Tree)
    ).

update(Key, Value, !Tree) :-
    update_down(Key, Value, !Tree).

:- pred update_down(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out)
    is semidet.

update_down(Key, Value, two(K0, V0, T0, T1), Tree) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        update_down(Key, Value, T0, Sub),
        Tree = two(K0, V0, Sub, T1)
    ;
        Order0 = (=),
        Tree = two(K0, Value, T0, T1)
    ;
        Order0 = (>),
        update_down(Key, Value, T1, Sub),
        Tree = two(K0, V0, T0, Sub)
    ).
update_down(Key, Value, three(K0, V0, K1, V1, T0, T1, T2), Tree) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        update_down(Key, Value, T0, Sub),
        Tree = three(K0, V0, K1, V1, Sub, T1, T2)
    ;
        Order0 = (=),
        Tree = three(K0, Value, K1, V1, T0, T1, T2)
    ;
        Order0 = (>),
        compare(Order1, Key, K1),
        (
            Order1 = (<),
            update_down(Key, Value, T1, Sub),
            Tree = three(K0, V0, K1, V1, T0, Sub, T2)
        ;
            Order1 = (=),
            Tree = three(K0, V0, K1, Value, T0, T1, T2)
        ;
            Order1 = (>),
            update_down(Key, Value, T2, Sub),
            Tree = three(K0, V0, K1, V1, T0, T1, Sub)
        )
    ).
update_down(Key, Value, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Tree) :-
    compare(Order1, Key, K1),
    (
        Order1 = (<),
        compare(Order0, Key, K0),
        (
            Order0 = (<),
            update_down(Key, Value, T0, Sub),
            Tree = four(K0, V0, K1, V1, K2, V2, Sub, T1, T2, T3)
        ;
            Order0 = (=),
            Tree = four(K0, Value, K1, V1, K2, V2, T0, T1, T2, T3)
        ;
            Order0 = (>),
            update_down(Key, Value, T1, Sub),
            Tree = four(K0, V0, K1, V1, K2, V2, T0, Sub, T2, T3)
        )
    ;
        Order1 = (=),
        Tree = four(K0, V0, K1, Value, K2, V2, T0, T1, T2, T3)
    ;
        Order1 = (>),
        compare(Order2, Key, K2),
        (
            Order2 = (<),
            update_down(Key, Value, T2, Sub),
            Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, Sub, T3)
        ;
            Order2 = (=),
            Tree = four(K0, V0, K1, V1, K2, Value, T0, T1, T2, T3)
        ;
            Order2 = (>),
            update_down(Key, Value, T3, Sub),
            Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, T2, Sub)
        )
    ).

set(Tree0, Key, Value) = Tree :-
    set(Key, Value, Tree0, Tree).

set(Key, Value, !Tree) :-
    set_down(Key, Value, !Tree).

:- pred set_down(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out) is det.

set_down(Key, Value, empty, two(Key, Value, empty, empty)).
set_down(Key, Value, two(K0, V0, T0, T1), Tree) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        (
            T0 = empty,
            Tree = three(Key, Value, K0, V0, empty, empty, empty)
        ;
            ( T0 = two(_, _, _, _)
            ; T0 = three(_, _, _, _, _, _, _)
            ),
            set_down(Key, Value, T0, Sub),
            Tree = two(K0, V0, Sub, T1)
        ;
            T0 = four(_, _, _, _, _, _, _, _, _, _),
            split(T0, MidK, MidV, Left, Right),
            set_below_split(Key, Value, three(MidK, MidV, K0, V0, Left, Right,
                T1), Tree)
        )
    ;
        Order0 = (=),
        Tree = two(K0, Value, T0, T1)
    ;
        Order0 = (>),
        (
            T1 = empty,
            Tree = three(K0, V0, Key, Value, empty, empty, empty)
        ;
            ( T1 = two(_, _, _, _)
            ; T1 = three(_, _, _, _, _, _, _)
            ),
            set_down(Key, Value, T1, Sub),
            Tree = two(K0, V0, T0, Sub)
        ;
            T1 = four(_, _, _, _, _, _, _, _, _, _),
            split(T1, MidK, MidV, Left, Right),
            set_below_split(Key, Value, three(K0, V0, MidK, MidV, T0, Left,
                Right), Tree)
        )
    ).
set_down(Key, Value, three(K0, V0, K1, V1, T0, T1, T2), Tree) :-
    compare(Order0, Key, K0),
    (
        Order0 = (<),
        (
            T0 = empty,
            Tree = four(Key, Value, K0, V0, K1, V1, empty, empty, empty, empty)
        ;
            ( T0 = two(_, _, _, _)
            ; T0 = three(_, _, _, _, _, _, _)
            ),
            set_down(Key, Value, T0, Sub),
            Tree = three(K0, V0, K1, V1, Sub, T1, T2)
        ;
            T0 = four(_, _, _, _, _, _, _, _, _, _),
            split(T0, MidK, MidV, Left, Right),
            set_below_split(Key, Value, four(MidK, MidV, K0, V0, K1, V1, Left,
                Right, T1, T2), Tree)
        )
    ;
        Order0 = (=),
        Tree = three(K0, Value, K1, V1, T0, T1, T2)
    ;
        Order0 = (>),
        compare(Order1, Key, K1),
        (
            Order1 = (<),
            (
                T1 = empty,
                Tree = four(K0, V0, Key, Value, K1, V1, empty, empty, empty,
                    empty)
            ;
                ( T1 = two(_, _, _, _)
                ; T1 = three(_, _, _, _, _, _, _)
                ),
                set_down(Key, Value, T1, Sub),
                Tree = three(K0, V0, K1, V1, T0, Sub, T2)
            ;
                T1 = four(_, _, _, _, _, _, _, _, _, _),
                split(T1, MidK, MidV, Left, Right),
                set_below_split(Key, Value, four(K0, V0, MidK, MidV, K1, V1,
                    T0, Left, Right, T2), Tree)
            )
        ;
            Order1 = (=),
            Tree = three(K0, V0, K1, Value, T0, T1, T2)
        ;
            Order1 = (>),
            (
                T2 = empty,
                Tree = four(K0, V0, K1, V1, Key, Value, empty, empty, empty,
                    empty)
            ;
                ( T2 = two(_, _, _, _)
                ; T2 = three(_, _, _, _, _, _, _)
                ),
                set_down(Key, Value, T2, Sub),
                Tree = three(K0, V0, K1, V1, T0, T1, Sub)
            ;
                T2 = four(_, _, _, _, _, _, _, _, _, _),
                split(T2, MidK, MidV, Left, Right),
                set_below_split(Key, Value, four(K0, V0, K1, V1, MidK, MidV,
                    T0, T1, Left, Right), Tree)
            )
        )
    ).
set_down(Key, Value, Full, Tree) :-
    Full = four(K0, V0, _, _, K2, V2, T0, T1, T2, T3),
    split(Full, MidK, MidV, Left, Right),
    compare(Order, Key, MidK),
    (
        Order = (<),
        set_down(Key, Value, Left, Sub),
        Tree = two(MidK, MidV, Sub, Right)
    ;
        Order = (=),
        Tree = four(K0, V0, MidK, Value, K2, V2, T0, T1, T2, T3)
    ;
        Order = (>),
        set_down(Key, Value, Right, Sub),
        Tree = two(MidK, MidV, Left, Sub)
    ).

:- inst full for tree234/2
    --->    four(ground, ground, ground, ground, ground, ground, ground,
                ground, ground, ground).
:- pred split(tree234(K, V)::in(full), K::out, V::out, tree234(K, V)::out,
    tree234(K, V)::out) is det.

split(four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), K1, V1, two(K0, V0, T0,
        T1), two(K2, V2, T2, T3)).

    % Go on from a node that has just taken the middle entry of a subtree. The
    % key belongs in a half of that subtree, so this node need not be split
    % even if it is now full.
:- pred set_below_split(K::in, V::in, tree234(K, V)::in, tree234(K, V)::out)
    is det.

set_below_split(Key, Value, Node, Tree) :-
    ( if Node = four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3) then
        compare(Order1, Key, K1),
        (
            Order1 = (<),
            compare(Order0, Key, K0),
            (
                Order0 = (<),
                set_down(Key, Value, T0, Sub),
                Tree = four(K0, V0, K1, V1, K2, V2, Sub, T1, T2, T3)
            ;
                Order0 = (=),
                Tree = four(K0, Value, K1, V1, K2, V2, T0, T1, T2, T3)
            ;
                Order0 = (>),
                set_down(Key, Value, T1, Sub),
                Tree = four(K0, V0, K1, V1, K2, V2, T0, Sub, T2, T3)
            )
        ;
            Order1 = (=),
            Tree = four(K0, V0, K1, Value, K2, V2, T0, T1, T2, T3)
        ;
            Order1 = (>),
            compare(Order2, Key, K2),
            (
                Order2 = (<),
                set_down(Key, Value, T2, Sub),
                Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, Sub, T3)
            ;
                Order2 = (=),
                Tree = four(K0, V0, K1, V1, K2, Value, T0, T1, T2, T3)
            ;
                Order2 = (>),
                set_down(Key, Value, T3, Sub),
                Tree = four(K0, V0, K1, V1, K2, V2, T0, T1, T2, Sub)
            )
        )
    else
        set_down(Key, Value, Node, Tree)
    ).

transform_value(Pred, Key, !Tree) :-
    tree234.search(!.Tree, Key, Old),
    Pred(Old, New),
    tree234.update(Key, New, !Tree).

delete(Tree0, Key) = Tree :-
    tree234.delete(Key, Tree0, Tree).

delete(Key, Tree0, Tree) :-
    Tree = ( if tree234.remove(Key, _, Tree0, Smaller) then Smaller
        else Tree0 ).

remove(Key, Value, !Tree) :-
    take_key(Key, Value, !Tree, _).

:- pred take_key(K::in, V::out, tree234(K, V)::in, tree234(K, V)::out,
    height::out) is semidet.

take_key(Key, Value, !Tree, Height) :-
    locate(!.Tree, Key, Place),
    (
        Place = under(Index),
        subtree(!.Tree, Index, Sub0),
        take_key(Key, Value, Sub0, Sub, SubHeight),
        put_back(Index, Sub, SubHeight, !Tree, Height)
    ;
        Place = at(Index),
        entry(!.Tree, Index, _, Value),
        subtree(!.Tree, Index + 1, Sub0),
        ( if take_least(NextKey, NextValue, Sub0, Sub, SubHeight) then
            set_entry(Index, NextKey, NextValue, !Tree),
            put_back(Index + 1, Sub, SubHeight, !Tree, Height)
        else
            fuse(Index, empty, !Tree, Height)
        )
    ).

remove_smallest(Key, Value, !Tree) :-
    take_least(Key, Value, !Tree, _).

:- pred take_least(K::out, V::out, tree234(K, V)::in, tree234(K, V)::out,
    height::out) is semidet.

take_least(Key, Value, !Tree, Height) :-
    subtree(!.Tree, 0, Sub0),
    ( if Sub0 = empty then
        entry(!.Tree, 0, Key, Value),
        fuse(0, empty, !Tree, Height)
    else
        take_least(Key, Value, Sub0, Sub, SubHeight),
        put_back(0, Sub, SubHeight, !Tree, Height)
    ).

    % What a removal did to the height of a tree.
:- type height
    --->    same_height
    ;       one_shorter.

    % Replace an entry and the subtrees on both sides of it by one subtree.
:- pred fuse(int::in, tree234(K, V)::in, tree234(K, V)::in, tree234(K, V)::out,
    height::out) is semidet.

fuse(0, Sub, two(_, _, _, _), Sub, one_shorter).
fuse(Index, Sub, three(K0, V0, K1, V1, T0, _, T2), Tree, same_height) :-
    (
        Index = 0,
        Tree = two(K1, V1, Sub, T2)
    ;
        Index = 1,
        Tree = two(K0, V0, T0, Sub)
    ).
fuse(Index, Sub, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Tree,
        same_height) :-
    (
        Index = 0,
        Tree = three(K1, V1, K2, V2, Sub, T2, T3)
    ;
        Index = 1,
        Tree = three(K0, V0, K2, V2, T0, Sub, T3)
    ;
        Index = 2,
        Tree = three(K0, V0, K1, V1, T0, T1, Sub)
    ).

    % Store a subtree after a removal from it. If it has become too short, it
    % borrows from a neighbour or is fused with it: by preference the next one
    % in a full node, and the one before in any other.
:- pred put_back(int::in, tree234(K, V)::in, height::in, tree234(K, V)::in,
    tree234(K, V)::out, height::out) is semidet.

put_back(Index, Sub, same_height, !Tree, same_height) :-
    set_subtree(Index, Sub, !Tree).
put_back(Index, Short, one_shorter, !Tree, Height) :-
    ( if !.Tree = four(_, _, _, _, _, _, _, _, _, _) then
        Between = int.min(Index, 2)
    else
        Between = int.max(Index - 1, 0)
    ),
    entry(!.Tree, Between, Key, Value),
    ( if Index = Between then
        subtree(!.Tree, Index + 1, Neighbour),
        mend_left(Short, Key, Value, Neighbour, Mended)
    else
        subtree(!.Tree, Between, Neighbour),
        mend_right(Neighbour, Key, Value, Short, Mended)
    ),
    (
        Mended = fused(Sub),
        fuse(Between, Sub, !Tree, Height)
    ;
        Mended = shared(Left, MidK, MidV, Right),
        set_entry(Between, MidK, MidV, !Tree),
        set_subtree(Between, Left, !Tree),
        set_subtree(Between + 1, Right, !Tree),
        Height = same_height
    ).

:- type mended(K, V)
    --->    fused(tree234(K, V))
    ;       shared(tree234(K, V), K, V, tree234(K, V)).
:- pred mend_left(tree234(K, V)::in, K::in, V::in, tree234(K, V)::in,
    mended(K, V)::out) is semidet.

mend_left(Short, K, V, two(K0, V0, T0, T1), Mended) :-
    Mended = fused(three(K, V, K0, V0, Short, T0, T1)).
mend_left(Short, K, V, three(K0, V0, K1, V1, T0, T1, T2), Mended) :-
    Mended = shared(two(K, V, Short, T0), K0, V0, two(K1, V1, T1, T2)).
mend_left(Short, K, V, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), Mended) :-
    Mended = shared(two(K, V, Short, T0), K0, V0, three(K1, V1, K2, V2, T1, T2,
        T3)).

:- pred mend_right(tree234(K, V)::in, K::in, V::in, tree234(K, V)::in,
    mended(K, V)::out) is semidet.

mend_right(two(K0, V0, T0, T1), K, V, Short, Mended) :-
    Mended = fused(three(K0, V0, K, V, T0, T1, Short)).
mend_right(three(K0, V0, K1, V1, T0, T1, T2), K, V, Short, Mended) :-
    Mended = shared(two(K0, V0, T0, T1), K1, V1, two(K, V, T2, Short)).
mend_right(four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), K, V, Short,
        Mended) :-
    Mended = shared(three(K0, V0, K1, V1, T0, T1, T2), K2, V2,
        two(K, V, T3, Short)).

keys(Tree) = Keys :-
    tree234.keys(Tree, Keys).

keys(Tree, Keys) :-
    prepend_keys(Tree, [], Keys).

values(Tree) = Values :-
    tree234.values(Tree, Values).

values(Tree, Values) :-
    prepend_values(Tree, [], Values).

keys_and_values(Tree, tree234.keys(Tree), tree234.values(Tree)).

:- pred prepend_keys(tree234(K, V)::in, list(K)::in, list(K)::out) is det.

prepend_keys(empty, !List).
prepend_keys(two(K0, _, T0, T1), !List) :-
    prepend_keys(T1, !List),
    !:List = [K0 | !.List],
    prepend_keys(T0, !List).
prepend_keys(three(K0, _, K1, _, T0, T1, T2), !List) :-
    prepend_keys(T2, !List),
    !:List = [K1 | !.List],
    prepend_keys(T1, !List),
    !:List = [K0 | !.List],
    prepend_keys(T0, !List).
prepend_keys(four(K0, _, K1, _, K2, _, T0, T1, T2, T3), !List) :-
    prepend_keys(T3, !List),
    !:List = [K2 | !.List],
    prepend_keys(T2, !List),
    !:List = [K1 | !.List],
    prepend_keys(T1, !List),
    !:List = [K0 | !.List],
    prepend_keys(T0, !List).

:- pred prepend_values(tree234(K, V)::in, list(V)::in, list(V)::out) is det.

prepend_values(empty, !List).
prepend_values(two(_, V0, T0, T1), !List) :-
    prepend_values(T1, !List),
    !:List = [V0 | !.List],
    prepend_values(T0, !List).
prepend_values(three(_, V0, _, V1, T0, T1, T2), !List) :-
    prepend_values(T2, !List),
    !:List = [V1 | !.List],
    prepend_values(T1, !List),
    !:List = [V0 | !.List],
    prepend_values(T0, !List).
prepend_values(four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !List) :-
    prepend_values(T3, !List),
    !:List = [V2 | !.List],
    prepend_values(T2, !List),
    !:List = [V1 | !.List],
    prepend_values(T1, !List),
    !:List = [V0 | !.List],
    prepend_values(T0, !List).

sorted_keys_match(Tree, Keys) :-
    Match = (pred(Key::in, _::in, ([Key | Rest])::in, Rest::out) is semidet),
    tree234.foldl(Match, Tree, Keys, Unmatched),
    Unmatched = [].

count(empty) = 0.
count(two(_, _, T0, T1)) = 1 + count(T0) + count(T1).
count(three(_, _, _, _, T0, T1, T2)) = 2 + count(T0) + count(T1) + count(T2).
count(four(_, _, _, _, _, _, T0, T1, T2, T3)) =
    3 + count(T0) + count(T1) + count(T2) + count(T3).

count(Tree, count(Tree)).

ucount(Tree) = uint.cast_from_int(count(Tree)).

ucount(Tree, ucount(Tree)).

tree234_to_assoc_list(Tree) = Pairs :-
    tree234_to_assoc_list(Tree, Pairs).

tree234_to_assoc_list(Tree, Pairs) :-
    prepend_entries(Tree, [], Pairs).

:- pred prepend_entries(tree234(K, V)::in, assoc_list(K, V)::in,
    assoc_list(K, V)::out) is det.

prepend_entries(empty, !List).
prepend_entries(two(K0, V0, T0, T1), !List) :-
    prepend_entries(T1, !List),
    !:List = [K0 - V0 | !.List],
    prepend_entries(T0, !List).
prepend_entries(three(K0, V0, K1, V1, T0, T1, T2), !List) :-
    prepend_entries(T2, !List),
    !:List = [K1 - V1 | !.List],
    prepend_entries(T1, !List),
    !:List = [K0 - V0 | !.List],
    prepend_entries(T0, !List).
prepend_entries(four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !List) :-
    prepend_entries(T3, !List),
    !:List = [K2 - V2 | !.List],
    prepend_entries(T2, !List),
    !:List = [K1 - V1 | !.List],
    prepend_entries(T1, !List),
    !:List = [K0 - V0 | !.List],
    prepend_entries(T0, !List).

assoc_list_to_tree234(Pairs) = Tree :-
    assoc_list_to_tree234(Pairs, Tree).

assoc_list_to_tree234(Pairs, Tree) :-
    set_all(Pairs, empty, Tree).

:- pred set_all(assoc_list(K, V)::in, tree234(K, V)::in, tree234(K, V)::out)
    is det.

set_all([], !Tree).
set_all([Key - Value | Pairs], !Tree) :-
    set(Key, Value, !Tree),
    set_all(Pairs, !Tree).

from_sorted_assoc_list(Pairs, Tree) :-
    Count = list.length(Pairs),
    build(Count, power_of_three_upto(Count), Tree, Pairs, _).

from_rev_sorted_assoc_list(Pairs, Tree) :-
    from_sorted_assoc_list(list.reverse(Pairs), Tree).

:- func power_of_three_upto(int) = int.

power_of_three_upto(N) =
    ( if N < 3 then 1 else 3 * power_of_three_upto(N // 3) ).

    % Build a tree from the next Count pairs, with fewer than Bound in each
    % subtree. A node has two entries only if it must, and the subtrees on the
    % left get what cannot be shared evenly.
:- pred build(int::in, int::in, tree234(K, V)::out, assoc_list(K, V)::in,
    assoc_list(K, V)::out) is det.

build(Count, Bound, Tree, !Pairs) :-
    ( if Count = 0 then
        Tree = empty
    else if Count > int.max(2 * (Bound - 1), 1) then
        build(Count // 3, Bound // 3, T0, !Pairs),
        next_pair(K0, V0, !Pairs),
        build((Count - 1) // 3, Bound // 3, T1, !Pairs),
        next_pair(K1, V1, !Pairs),
        build((Count - 2) // 3, Bound // 3, T2, !Pairs),
        Tree = three(K0, V0, K1, V1, T0, T1, T2)
    else
        build(Count // 2, Bound // 3, T0, !Pairs),
        next_pair(K0, V0, !Pairs),
        build((Count - 1) // 2, Bound // 3, T1, !Pairs),
        Tree = two(K0, V0, T0, T1)
    ).

:- pred next_pair(K::out, V::out, assoc_list(K, V)::in, assoc_list(K, V)::out)
    is det.

next_pair(_, _, [], _) :-
    unexpected($pred, "too few pairs").
next_pair(Key, Value, [Key - Value | Pairs], Pairs).

foldl(Func, Tree, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    tree234.foldl(Pred, Tree, Acc0, Acc).

foldl(_, empty, !Acc).
foldl(Pred, two(K0, V0, T0, T1), !Acc) :-
    tree234.foldl(Pred, T0, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldl(Pred, T1, !Acc).
foldl(Pred, three(K0, V0, K1, V1, T0, T1, T2), !Acc) :-
    tree234.foldl(Pred, T0, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldl(Pred, T1, !Acc),
    Pred(K1, V1, !Acc),
    tree234.foldl(Pred, T2, !Acc).
foldl(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !Acc) :-
    tree234.foldl(Pred, T0, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldl(Pred, T1, !Acc),
    Pred(K1, V1, !Acc),
    tree234.foldl(Pred, T2, !Acc),
    Pred(K2, V2, !Acc),
    tree234.foldl(Pred, T3, !Acc).

foldl2(_, empty, !AccA, !AccB).
foldl2(Pred, two(K0, V0, T0, T1), !AccA, !AccB) :-
    tree234.foldl2(Pred, T0, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldl2(Pred, T1, !AccA, !AccB).
foldl2(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB) :-
    tree234.foldl2(Pred, T0, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldl2(Pred, T1, !AccA, !AccB),
    Pred(K1, V1, !AccA, !AccB),
    tree234.foldl2(Pred, T2, !AccA, !AccB).
foldl2(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB) :-
    tree234.foldl2(Pred, T0, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldl2(Pred, T1, !AccA, !AccB),
    Pred(K1, V1, !AccA, !AccB),
    tree234.foldl2(Pred, T2, !AccA, !AccB),
    Pred(K2, V2, !AccA, !AccB),
    tree234.foldl2(Pred, T3, !AccA, !AccB).

foldl3(_, empty, !AccA, !AccB, !AccC).
foldl3(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC) :-
    tree234.foldl3(Pred, T0, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T1, !AccA, !AccB, !AccC).
foldl3(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC) :-
    tree234.foldl3(Pred, T0, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T1, !AccA, !AccB, !AccC),
    Pred(K1, V1, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T2, !AccA, !AccB, !AccC).
foldl3(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC) :-
    tree234.foldl3(Pred, T0, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T1, !AccA, !AccB, !AccC),
    Pred(K1, V1, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T2, !AccA, !AccB, !AccC),
    Pred(K2, V2, !AccA, !AccB, !AccC),
    tree234.foldl3(Pred, T3, !AccA, !AccB, !AccC).

foldl4(_, empty, !AccA, !AccB, !AccC, !AccD).
foldl4(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD) :-
    tree234.foldl4(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T1, !AccA, !AccB, !AccC, !AccD).
foldl4(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD) :-
    tree234.foldl4(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T2, !AccA, !AccB, !AccC, !AccD).
foldl4(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD) :-
    tree234.foldl4(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T2, !AccA, !AccB, !AccC, !AccD),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD),
    tree234.foldl4(Pred, T3, !AccA, !AccB, !AccC, !AccD).

foldl5(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    tree234.foldl5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD,
        !AccE) :-
    tree234.foldl5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD, !AccE) :-
    tree234.foldl5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD, !AccE),
    tree234.foldl5(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    tree234.foldl6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD,
        !AccE, !AccF) :-
    tree234.foldl6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF) :-
    tree234.foldl6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    tree234.foldl6(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldl_values(_, empty, !Acc).
foldl_values(Pred, two(_, V0, T0, T1), !Acc) :-
    tree234.foldl_values(Pred, T0, !Acc),
    Pred(V0, !Acc),
    tree234.foldl_values(Pred, T1, !Acc).
foldl_values(Pred, three(_, V0, _, V1, T0, T1, T2), !Acc) :-
    tree234.foldl_values(Pred, T0, !Acc),
    Pred(V0, !Acc),
    tree234.foldl_values(Pred, T1, !Acc),
    Pred(V1, !Acc),
    tree234.foldl_values(Pred, T2, !Acc).
foldl_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !Acc) :-
    tree234.foldl_values(Pred, T0, !Acc),
    Pred(V0, !Acc),
    tree234.foldl_values(Pred, T1, !Acc),
    Pred(V1, !Acc),
    tree234.foldl_values(Pred, T2, !Acc),
    Pred(V2, !Acc),
    tree234.foldl_values(Pred, T3, !Acc).

foldl2_values(_, empty, !AccA, !AccB).
foldl2_values(Pred, two(_, V0, T0, T1), !AccA, !AccB) :-
    tree234.foldl2_values(Pred, T0, !AccA, !AccB),
    Pred(V0, !AccA, !AccB),
    tree234.foldl2_values(Pred, T1, !AccA, !AccB).
foldl2_values(Pred, three(_, V0, _, V1, T0, T1, T2), !AccA, !AccB) :-
    tree234.foldl2_values(Pred, T0, !AccA, !AccB),
    Pred(V0, !AccA, !AccB),
    tree234.foldl2_values(Pred, T1, !AccA, !AccB),
    Pred(V1, !AccA, !AccB),
    tree234.foldl2_values(Pred, T2, !AccA, !AccB).
foldl2_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !AccA, !AccB) :-
    tree234.foldl2_values(Pred, T0, !AccA, !AccB),
    Pred(V0, !AccA, !AccB),
    tree234.foldl2_values(Pred, T1, !AccA, !AccB),
    Pred(V1, !AccA, !AccB),
    tree234.foldl2_values(Pred, T2, !AccA, !AccB),
    Pred(V2, !AccA, !AccB),
    tree234.foldl2_values(Pred, T3, !AccA, !AccB).

foldl3_values(_, empty, !AccA, !AccB, !AccC).
foldl3_values(Pred, two(_, V0, T0, T1), !AccA, !AccB, !AccC) :-
    tree234.foldl3_values(Pred, T0, !AccA, !AccB, !AccC),
    Pred(V0, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T1, !AccA, !AccB, !AccC).
foldl3_values(Pred, three(_, V0, _, V1, T0, T1, T2), !AccA, !AccB, !AccC) :-
    tree234.foldl3_values(Pred, T0, !AccA, !AccB, !AccC),
    Pred(V0, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T1, !AccA, !AccB, !AccC),
    Pred(V1, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T2, !AccA, !AccB, !AccC).
foldl3_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC) :-
    tree234.foldl3_values(Pred, T0, !AccA, !AccB, !AccC),
    Pred(V0, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T1, !AccA, !AccB, !AccC),
    Pred(V1, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T2, !AccA, !AccB, !AccC),
    Pred(V2, !AccA, !AccB, !AccC),
    tree234.foldl3_values(Pred, T3, !AccA, !AccB, !AccC).

foldl4_values(_, empty, !AccA, !AccB, !AccC, !AccD).
foldl4_values(Pred, two(_, V0, T0, T1), !AccA, !AccB, !AccC, !AccD) :-
    foldl4_values(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(V0, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T1, !AccA, !AccB, !AccC, !AccD).
foldl4_values(Pred, three(_, V0, _, V1, T0, T1, T2), !AccA, !AccB, !AccC,
        !AccD) :-
    foldl4_values(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(V0, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(V1, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T2, !AccA, !AccB, !AccC, !AccD).
foldl4_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC, !AccD) :-
    foldl4_values(Pred, T0, !AccA, !AccB, !AccC, !AccD),
    Pred(V0, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(V1, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T2, !AccA, !AccB, !AccC, !AccD),
    Pred(V2, !AccA, !AccB, !AccC, !AccD),
    foldl4_values(Pred, T3, !AccA, !AccB, !AccC, !AccD).

foldl5_values(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5_values(Pred, two(_, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    foldl5_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5_values(Pred, three(_, V0, _, V1, T0, T1, T2), !AccA, !AccB, !AccC,
        !AccD, !AccE) :-
    foldl5_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC, !AccD, !AccE) :-
    foldl5_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(V2, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5_values(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6_values(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6_values(Pred, two(_, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE,
        !AccF) :-
    foldl6_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6_values(Pred, three(_, V0, _, V1, T0, T1, T2), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF) :-
    foldl6_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6_values(Pred, four(_, V0, _, V1, _, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC, !AccD, !AccE, !AccF) :-
    foldl6_values(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(V2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6_values(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldr(Func, Tree, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    tree234.foldr(Pred, Tree, Acc0, Acc).

foldr(_, empty, !Acc).
foldr(Pred, two(K0, V0, T0, T1), !Acc) :-
    tree234.foldr(Pred, T1, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldr(Pred, T0, !Acc).
foldr(Pred, three(K0, V0, K1, V1, T0, T1, T2), !Acc) :-
    tree234.foldr(Pred, T2, !Acc),
    Pred(K1, V1, !Acc),
    tree234.foldr(Pred, T1, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldr(Pred, T0, !Acc).
foldr(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !Acc) :-
    tree234.foldr(Pred, T3, !Acc),
    Pred(K2, V2, !Acc),
    tree234.foldr(Pred, T2, !Acc),
    Pred(K1, V1, !Acc),
    tree234.foldr(Pred, T1, !Acc),
    Pred(K0, V0, !Acc),
    tree234.foldr(Pred, T0, !Acc).

foldr2(_, empty, !AccA, !AccB).
foldr2(Pred, two(K0, V0, T0, T1), !AccA, !AccB) :-
    tree234.foldr2(Pred, T1, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldr2(Pred, T0, !AccA, !AccB).
foldr2(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB) :-
    tree234.foldr2(Pred, T2, !AccA, !AccB),
    Pred(K1, V1, !AccA, !AccB),
    tree234.foldr2(Pred, T1, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldr2(Pred, T0, !AccA, !AccB).
foldr2(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB) :-
    tree234.foldr2(Pred, T3, !AccA, !AccB),
    Pred(K2, V2, !AccA, !AccB),
    tree234.foldr2(Pred, T2, !AccA, !AccB),
    Pred(K1, V1, !AccA, !AccB),
    tree234.foldr2(Pred, T1, !AccA, !AccB),
    Pred(K0, V0, !AccA, !AccB),
    tree234.foldr2(Pred, T0, !AccA, !AccB).

foldr3(_, empty, !AccA, !AccB, !AccC).
foldr3(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC) :-
    tree234.foldr3(Pred, T1, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T0, !AccA, !AccB, !AccC).
foldr3(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC) :-
    tree234.foldr3(Pred, T2, !AccA, !AccB, !AccC),
    Pred(K1, V1, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T1, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T0, !AccA, !AccB, !AccC).
foldr3(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB,
        !AccC) :-
    tree234.foldr3(Pred, T3, !AccA, !AccB, !AccC),
    Pred(K2, V2, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T2, !AccA, !AccB, !AccC),
    Pred(K1, V1, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T1, !AccA, !AccB, !AccC),
    Pred(K0, V0, !AccA, !AccB, !AccC),
    tree234.foldr3(Pred, T0, !AccA, !AccB, !AccC).

foldr4(_, empty, !AccA, !AccB, !AccC, !AccD).
foldr4(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD) :-
    foldr4(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T0, !AccA, !AccB, !AccC, !AccD).
foldr4(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD) :-
    foldr4(Pred, T2, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T0, !AccA, !AccB, !AccC, !AccD).
foldr4(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD) :-
    foldr4(Pred, T3, !AccA, !AccB, !AccC, !AccD),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T2, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T1, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD),
    foldr4(Pred, T0, !AccA, !AccB, !AccC, !AccD).

foldr5(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE).
foldr5(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    foldr5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE).
foldr5(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD,
        !AccE) :-
    foldr5(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE).
foldr5(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD, !AccE) :-
    foldr5(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldr5(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE).

foldr6(_, empty, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldr6(Pred, two(K0, V0, T0, T1), !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    foldr6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldr6(Pred, three(K0, V0, K1, V1, T0, T1, T2), !AccA, !AccB, !AccC, !AccD,
        !AccE, !AccF) :-
    foldr6(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldr6(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF) :-
    foldr6(Pred, T3, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K2, V2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T2, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K1, V1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T1, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    Pred(K0, V0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldr6(Pred, T0, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

map_values(Func, Tree0) = Tree :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    tree234.map_values(Pred, Tree0, Tree).

map_values(_, empty, empty).
map_values(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1)) :-
    tree234.map_values(Pred, T0, U0),
    Pred(K0, V0, W0),
    tree234.map_values(Pred, T1, U1).
map_values(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1, U0,
        U1, U2)) :-
    tree234.map_values(Pred, T0, U0),
    Pred(K0, V0, W0),
    tree234.map_values(Pred, T1, U1),
    Pred(K1, V1, W1),
    tree234.map_values(Pred, T2, U2).
map_values(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), four(K0, W0, K1,
        W1, K2, W2, U0, U1, U2, U3)) :-
    tree234.map_values(Pred, T0, U0),
    Pred(K0, V0, W0),
    tree234.map_values(Pred, T1, U1),
    Pred(K1, V1, W1),
    tree234.map_values(Pred, T2, U2),
    Pred(K2, V2, W2),
    tree234.map_values(Pred, T3, U3).

map_values_only(Func, Tree0) = Tree :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    tree234.map_values_only(Pred, Tree0, Tree).

map_values_only(_, empty, empty).
map_values_only(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1)) :-
    tree234.map_values_only(Pred, T0, U0),
    Pred(V0, W0),
    tree234.map_values_only(Pred, T1, U1).
map_values_only(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1,
        U0, U1, U2)) :-
    tree234.map_values_only(Pred, T0, U0),
    Pred(V0, W0),
    tree234.map_values_only(Pred, T1, U1),
    Pred(V1, W1),
    tree234.map_values_only(Pred, T2, U2).
map_values_only(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3),
        four(K0, W0, K1, W1, K2, W2, U0, U1, U2, U3)) :-
    tree234.map_values_only(Pred, T0, U0),
    Pred(V0, W0),
    tree234.map_values_only(Pred, T1, U1),
    Pred(V1, W1),
    tree234.map_values_only(Pred, T2, U2),
    Pred(V2, W2),
    tree234.map_values_only(Pred, T3, U3).

map_foldl(_, empty, empty, !Acc).
map_foldl(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !Acc) :-
    tree234.map_foldl(Pred, T0, U0, !Acc),
    Pred(K0, V0, W0, !Acc),
    tree234.map_foldl(Pred, T1, U1, !Acc).
map_foldl(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1, U0,
        U1, U2), !Acc) :-
    tree234.map_foldl(Pred, T0, U0, !Acc),
    Pred(K0, V0, W0, !Acc),
    tree234.map_foldl(Pred, T1, U1, !Acc),
    Pred(K1, V1, W1, !Acc),
    tree234.map_foldl(Pred, T2, U2, !Acc).
map_foldl(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), four(K0, W0, K1,
        W1, K2, W2, U0, U1, U2, U3), !Acc) :-
    tree234.map_foldl(Pred, T0, U0, !Acc),
    Pred(K0, V0, W0, !Acc),
    tree234.map_foldl(Pred, T1, U1, !Acc),
    Pred(K1, V1, W1, !Acc),
    tree234.map_foldl(Pred, T2, U2, !Acc),
    Pred(K2, V2, W2, !Acc),
    tree234.map_foldl(Pred, T3, U3, !Acc).

map_foldl2(_, empty, empty, !AccA, !AccB).
map_foldl2(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !AccA, !AccB) :-
    tree234.map_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(K0, V0, W0, !AccA, !AccB),
    tree234.map_foldl2(Pred, T1, U1, !AccA, !AccB).
map_foldl2(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1, U0,
        U1, U2), !AccA, !AccB) :-
    tree234.map_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(K0, V0, W0, !AccA, !AccB),
    tree234.map_foldl2(Pred, T1, U1, !AccA, !AccB),
    Pred(K1, V1, W1, !AccA, !AccB),
    tree234.map_foldl2(Pred, T2, U2, !AccA, !AccB).
map_foldl2(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), four(K0, W0, K1,
        W1, K2, W2, U0, U1, U2, U3), !AccA, !AccB) :-
    tree234.map_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(K0, V0, W0, !AccA, !AccB),
    tree234.map_foldl2(Pred, T1, U1, !AccA, !AccB),
    Pred(K1, V1, W1, !AccA, !AccB),
    tree234.map_foldl2(Pred, T2, U2, !AccA, !AccB),
    Pred(K2, V2, W2, !AccA, !AccB),
    tree234.map_foldl2(Pred, T3, U3, !AccA, !AccB).

map_foldl3(_, empty, empty, !AccA, !AccB, !AccC).
map_foldl3(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !AccA, !AccB,
        !AccC) :-
    tree234.map_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC).
map_foldl3(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1, U0,
        U1, U2), !AccA, !AccB, !AccC) :-
    tree234.map_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC),
    Pred(K1, V1, W1, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T2, U2, !AccA, !AccB, !AccC).
map_foldl3(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), four(K0, W0, K1,
        W1, K2, W2, U0, U1, U2, U3), !AccA, !AccB, !AccC) :-
    tree234.map_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC),
    Pred(K1, V1, W1, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T2, U2, !AccA, !AccB, !AccC),
    Pred(K2, V2, W2, !AccA, !AccB, !AccC),
    tree234.map_foldl3(Pred, T3, U3, !AccA, !AccB, !AccC).

map_foldl4(_, empty, empty, !AccA, !AccB, !AccC, !AccD).
map_foldl4(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !AccA, !AccB, !AccC,
        !AccD) :-
    tree234.map_foldl4(Pred, T0, U0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T1, U1, !AccA, !AccB, !AccC, !AccD).
map_foldl4(Pred, three(K0, V0, K1, V1, T0, T1, T2), three(K0, W0, K1, W1, U0,
        U1, U2), !AccA, !AccB, !AccC, !AccD) :-
    tree234.map_foldl4(Pred, T0, U0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T1, U1, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, W1, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T2, U2, !AccA, !AccB, !AccC, !AccD).
map_foldl4(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3), four(K0, W0, K1,
        W1, K2, W2, U0, U1, U2, U3), !AccA, !AccB, !AccC, !AccD) :-
    tree234.map_foldl4(Pred, T0, U0, !AccA, !AccB, !AccC, !AccD),
    Pred(K0, V0, W0, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T1, U1, !AccA, !AccB, !AccC, !AccD),
    Pred(K1, V1, W1, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T2, U2, !AccA, !AccB, !AccC, !AccD),
    Pred(K2, V2, W2, !AccA, !AccB, !AccC, !AccD),
    tree234.map_foldl4(Pred, T3, U3, !AccA, !AccB, !AccC, !AccD).

map_values_foldl(Pred, !Tree, !Acc) :-
    map_values_only_foldl(Pred, !Tree, !Acc).

map_values_only_foldl(_, empty, empty, !Acc).
map_values_only_foldl(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !Acc) :-
    map_values_only_foldl(Pred, T0, U0, !Acc),
    Pred(V0, W0, !Acc),
    map_values_only_foldl(Pred, T1, U1, !Acc).
map_values_only_foldl(Pred, three(K0, V0, K1, V1, T0, T1, T2),
        three(K0, W0, K1, W1, U0, U1, U2), !Acc) :-
    map_values_only_foldl(Pred, T0, U0, !Acc),
    Pred(V0, W0, !Acc),
    map_values_only_foldl(Pred, T1, U1, !Acc),
    Pred(V1, W1, !Acc),
    map_values_only_foldl(Pred, T2, U2, !Acc).
map_values_only_foldl(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3),
        four(K0, W0, K1, W1, K2, W2, U0, U1, U2, U3), !Acc) :-
    map_values_only_foldl(Pred, T0, U0, !Acc),
    Pred(V0, W0, !Acc),
    map_values_only_foldl(Pred, T1, U1, !Acc),
    Pred(V1, W1, !Acc),
    map_values_only_foldl(Pred, T2, U2, !Acc),
    Pred(V2, W2, !Acc),
    map_values_only_foldl(Pred, T3, U3, !Acc).

map_values_foldl2(Pred, !Tree, !AccA, !AccB) :-
    map_values_only_foldl2(Pred, !Tree, !AccA, !AccB).

map_values_only_foldl2(_, empty, empty, !AccA, !AccB).
map_values_only_foldl2(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !AccA,
        !AccB) :-
    map_values_only_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(V0, W0, !AccA, !AccB),
    map_values_only_foldl2(Pred, T1, U1, !AccA, !AccB).
map_values_only_foldl2(Pred, three(K0, V0, K1, V1, T0, T1, T2),
        three(K0, W0, K1, W1, U0, U1, U2), !AccA, !AccB) :-
    map_values_only_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(V0, W0, !AccA, !AccB),
    map_values_only_foldl2(Pred, T1, U1, !AccA, !AccB),
    Pred(V1, W1, !AccA, !AccB),
    map_values_only_foldl2(Pred, T2, U2, !AccA, !AccB).
map_values_only_foldl2(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3),
        four(K0, W0, K1, W1, K2, W2, U0, U1, U2, U3), !AccA, !AccB) :-
    map_values_only_foldl2(Pred, T0, U0, !AccA, !AccB),
    Pred(V0, W0, !AccA, !AccB),
    map_values_only_foldl2(Pred, T1, U1, !AccA, !AccB),
    Pred(V1, W1, !AccA, !AccB),
    map_values_only_foldl2(Pred, T2, U2, !AccA, !AccB),
    Pred(V2, W2, !AccA, !AccB),
    map_values_only_foldl2(Pred, T3, U3, !AccA, !AccB).

map_values_foldl3(Pred, !Tree, !AccA, !AccB, !AccC) :-
    map_values_only_foldl3(Pred, !Tree, !AccA, !AccB, !AccC).

map_values_only_foldl3(_, empty, empty, !AccA, !AccB, !AccC).
map_values_only_foldl3(Pred, two(K0, V0, T0, T1), two(K0, W0, U0, U1), !AccA,
        !AccB, !AccC) :-
    map_values_only_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(V0, W0, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC).
map_values_only_foldl3(Pred, three(K0, V0, K1, V1, T0, T1, T2),
        three(K0, W0, K1, W1, U0, U1, U2), !AccA, !AccB, !AccC) :-
    map_values_only_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(V0, W0, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC),
    Pred(V1, W1, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T2, U2, !AccA, !AccB, !AccC).
map_values_only_foldl3(Pred, four(K0, V0, K1, V1, K2, V2, T0, T1, T2, T3),
        four(K0, W0, K1, W1, K2, W2, U0, U1, U2, U3), !AccA, !AccB, !AccC) :-
    map_values_only_foldl3(Pred, T0, U0, !AccA, !AccB, !AccC),
    Pred(V0, W0, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T1, U1, !AccA, !AccB, !AccC),
    Pred(V1, W1, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T2, U2, !AccA, !AccB, !AccC),
    Pred(V2, W2, !AccA, !AccB, !AccC),
    map_values_only_foldl3(Pred, T3, U3, !AccA, !AccB, !AccC).

filter_map_values(Pred, Tree0, Tree) :-
    Step =
        ( pred(Key::in, Old::in, Kept0::in, Kept::out) is det :-
            Kept = ( if Pred(Key, Old, New) then [Key - New | Kept0]
                else Kept0 )
        ),
    tree234.foldl(Step, Tree0, [], Descending),
    from_rev_sorted_assoc_list(Descending, Tree).

filter_map_values_only(Pred, !Tree) :-
    IgnoreKey = (pred(_::in, Old::in, New::out) is semidet :- Pred(Old, New)),
    filter_map_values(IgnoreKey, !Tree).

find_min_size_based_on_depth(Tree, Size) :-
    ( if subtree(Tree, 0, Sub) then
        find_min_size_based_on_depth(Sub, SubSize),
        Size = 2 * SubSize + 1
    else
        Size = 0
    ).

well_formed(Tree, ( if depth(Tree, Depth) then yes(Depth) else no )).

:- pred depth(tree234(K, V)::in, int::out) is semidet.

depth(Tree, Depth) :-
    list.filter_map(subtree(Tree), [0, 1, 2, 3], Subs),
    list.map(depth, Subs, Depths),
    list.all_same(Depths),
    Depth = ( if Depths = [Below | _] then Below + 1 else 0 ).
