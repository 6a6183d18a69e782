% Sets held in balanced trees: membership, insertion and removal take
% logarithmic time.
%
% Sets with the same members may differ in shape: compare them with `equal'.

:- module set_tree234.
:- interface.

:- import_module bool.
:- import_module list.
:- import_module set.

    % A set of items of type T.
:- type set_tree234(_T).

    % The set with no members.
:- func init = set_tree234(T).

    % The set with just this member.
:- func make_singleton_set(T) = set_tree234(T).

    % The set has just this member.
:- pred singleton_set(T, set_tree234(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set_tree234(_T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set_tree234(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set_tree234(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set_tree234(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set_tree234(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- func is_member(set_tree234(T), T) = bool.
:- pred is_member(set_tree234(T)::in, T::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set_tree234(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(T, set_tree234(T)) = set_tree234(T).
:- pred insert(T::in, set_tree234(T)::in, set_tree234(T)::out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set_tree234(T)::in, set_tree234(T)::out) is semidet.

    % Add each of the items.
:- func insert_list(list(T), set_tree234(T)) = set_tree234(T).
:- pred insert_list(list(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % Drop an item, if it is a member.
:- func delete(T, set_tree234(T)) = set_tree234(T).
:- pred delete(T::in, set_tree234(T)::in, set_tree234(T)::out) is det.

    % Drop those of the items that are members.
:- func delete_list(list(T), set_tree234(T)) = set_tree234(T).
:- pred delete_list(list(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set_tree234(T)::in, set_tree234(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set_tree234(T)::in, set_tree234(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set_tree234(T)::in, set_tree234(T)::out)
    is semidet.

    % The sets have the same members.
:- pred equal(set_tree234(T)::in, set_tree234(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set_tree234(T)::in, set_tree234(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set_tree234(T)::in, set_tree234(T)::in) is semidet.

    % The members of either set.
:- func union(set_tree234(T), set_tree234(T)) = set_tree234(T).
:- pred union(set_tree234(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % The members of any of the sets.
:- func union_list(list(set_tree234(T))) = set_tree234(T).
:- pred union_list(list(set_tree234(T))::in, set_tree234(T)::out) is det.

    % The members of any set in a set of sets.
:- func power_union(set_tree234(set_tree234(T))) = set_tree234(T).
:- pred power_union(set_tree234(set_tree234(T))::in, set_tree234(T)::out)
    is det.

    % The members of both sets.
:- func intersect(set_tree234(T), set_tree234(T)) = set_tree234(T).
:- pred intersect(set_tree234(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set_tree234(T))) = set_tree234(T).
:- pred intersect_list(list(set_tree234(T))::in, set_tree234(T)::out) is det.

    % The members of every set in a set of sets.
:- func power_intersect(set_tree234(set_tree234(T))) = set_tree234(T).
:- pred power_intersect(set_tree234(set_tree234(T))::in, set_tree234(T)::out)
    is det.

    % The members of the first set that are not in the second.
:- func difference(set_tree234(T), set_tree234(T)) = set_tree234(T).
:- pred difference(set_tree234(T)::in, set_tree234(T)::in, set_tree234(T)::out)
    is det.

    % The members of both sets, of only the first, and of only the second.
:- pred intersection_and_differences(set_tree234(T)::in, set_tree234(T)::in,
    set_tree234(T)::out, set_tree234(T)::out, set_tree234(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), set_tree234(T)::in,
    set_tree234(T)::out, set_tree234(T)::out) is det.

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(set_tree234(T)::in, set_tree234(T)::in,
    set_tree234(T)::out, set_tree234(T)::out) is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set_tree234(T).
:- pred list_to_set(list(T)::in, set_tree234(T)::out) is det.

    % The set of the list's items.
:- func from_list(list(T)) = set_tree234(T).
:- pred from_list(list(T)::in, set_tree234(T)::out) is det.

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set_tree234(T).
:- pred sorted_list_to_set(list(T)::in, set_tree234(T)::out) is det.

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set_tree234(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set_tree234(T).
:- pred rev_sorted_list_to_set(list(T)::in, set_tree234(T)::out) is det.

    % The members, in ascending order.
:- func to_sorted_list(set_tree234(T)) = list(T).
:- pred to_sorted_list(set_tree234(T)::in, list(T)::out) is det.

    % The same members as an ordinary set has.
:- func from_set(set.set(T)) = set_tree234(T).

    % The same members, as an ordinary set.
:- func to_set(set_tree234(T)) = set.set(T).

    % The number of members.
:- func count(set_tree234(T)) = int.

    % The number of members.
:- func ucount(set_tree234(T)) = uint.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set_tree234(T)::in)
    is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), set_tree234(T)::in) =
    (set_tree234(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), set_tree234(T)::in,
    set_tree234(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), set_tree234(T)::in,
    set_tree234(T)::out, set_tree234(T)::out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set_tree234(T1)) = set_tree234(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet),
    set_tree234(T1)::in, set_tree234(T2)::out) is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set_tree234(T1)) = set_tree234(T2).
:- pred map(pred(T1, T2)::in(pred(in, out) is det), set_tree234(T1)::in,
    set_tree234(T2)::out) is det.

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set_tree234(T), A) = A.
:- pred fold(pred(T, A, A), set_tree234(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, set_tree234(T), A) = A.
:- pred foldl(pred(T, A, A), set_tree234(T), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set_tree234(T), A, A, B, B).
:- mode fold2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode fold2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode fold2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode fold2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode fold2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode fold2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred foldl2(pred(T, A, A, B, B), set_tree234(T), A, A, B, B).
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldl2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.

    % Fold over the members in ascending order, with three accumulators.
:- pred fold3(pred(T, A, A, B, B, C, C), set_tree234(T), A, A, B, B, C, C).
:- mode fold3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode fold3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out, in,
    out, mdi, muo) is det.
:- mode fold3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode fold3(in(pred(in, in, out, in, out, in, out) is semidet), in, in, out,
    in, out, in, out) is semidet.
:- mode fold3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in, out,
    in, out, mdi, muo) is semidet.
:- mode fold3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with three accumulators.
:- pred foldl3(pred(T, A, A, B, B, C, C), set_tree234(T), A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out,
    in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is semidet), in, in, out,
    in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with four accumulators.
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set_tree234(T), A, A, B, B, C,
    C, D, D).
:- mode fold4(in(pred(in, in, out, in, out, in, out, in, out) is det), in, in,
    out, in, out, in, out, in, out) is det.
:- mode fold4(in(pred(in, in, out, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, in, out, mdi, muo) is det.
:- mode fold4(in(pred(in, in, out, in, out, in, out, di, uo) is det), in, in,
    out, in, out, in, out, di, uo) is det.
:- mode fold4(in(pred(in, in, out, in, out, in, out, in, out) is semidet), in,
    in, out, in, out, in, out, in, out) is semidet.
:- mode fold4(in(pred(in, in, out, in, out, in, out, mdi, muo) is semidet), in,
    in, out, in, out, in, out, mdi, muo) is semidet.
:- mode fold4(in(pred(in, in, out, in, out, in, out, di, uo) is semidet), in,
    in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with four accumulators.
:- pred foldl4(pred(T, A, A, B, B, C, C, D, D), set_tree234(T), A, A, B, B, C,
    C, D, D).
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is det), in, in,
    out, in, out, in, out, in, out) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is det), in,
    in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is det), in, in,
    out, in, out, in, out, di, uo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is semidet), in,
    in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is semidet), in,
    in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with five accumulators.
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set_tree234(T), A, A, B,
    B, C, C, D, D, E, E).
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode fold5(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with five accumulators.
:- pred foldl5(pred(T, A, A, B, B, C, C, D, D, E, E), set_tree234(T), A, A, B,
    B, C, C, D, D, E, E).
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the members in ascending order, with six accumulators.
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_tree234(T), A,
    A, B, B, C, C, D, D, E, E, F, F).
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out, in, out) is det.
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi, muo)
    is det.
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet.
:- mode fold6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.

    % Fold over the members in ascending order, with six accumulators.
:- pred foldl6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_tree234(T), A,
    A, B, B, C, C, D, D, E, E, F, F).
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is det), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi, muo)
    is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.

    % The last member in order, which `set_bbbtree' needs.
:- pred greatest_member(set_tree234(T)::in, T::out) is semidet.

    % Older names of the tests for emptiness.
:- pred empty(set_tree234(T)::in) is semidet.
:- pred non_empty(set_tree234(T)::in) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module uint.

    % A 2-3-4 tree, which takes the shapes that `tree234' would with these keys.
:- type set_tree234(T)
    --->    empty
    ;       two(T, set_tree234(T), set_tree234(T))
    ;       three(T, T, set_tree234(T), set_tree234(T), set_tree234(T))
    ;       four(T, T, T, set_tree234(T), set_tree234(T), set_tree234(T),
                set_tree234(T)).

    % A node as its items and its subtrees, so that one piece of code can serve
    % all three sizes.
:- pred open(set_tree234(T)::in, list(T)::out, list(set_tree234(T))::out)
    is semidet.

open(two(E0, T0, T1), [E0], [T0, T1]).
open(three(E0, E1, T0, T1, T2), [E0, E1], [T0, T1, T2]).
open(four(E0, E1, E2, T0, T1, T2, T3), [E0, E1, E2], [T0, T1, T2, T3]).

    % With no items, it is the one subtree.
:- pred close(list(T)::in, list(set_tree234(T))::in, set_tree234(T)::out)
    is semidet.

close([], [T0], T0).
close([E0], [T0, T1], two(E0, T0, T1)).
close([E0, E1], [T0, T1, T2], three(E0, E1, T0, T1, T2)).
close([E0, E1, E2], [T0, T1, T2, T3], four(E0, E1, E2, T0, T1, T2, T3)).

init = empty.

make_singleton_set(Item) = two(Item, empty, empty).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).

singleton_set(Item::in, Set::out) :-
    Set = set_tree234.make_singleton_set(Item).
singleton_set(Item::out, Set::in) :-
    set_tree234.is_singleton(Set, Item).

is_empty(empty).

is_non_empty(Set) :-
    not set_tree234.is_empty(Set).

is_singleton(two(Item, empty, empty), Item).

contains(two(E0, T0, T1), Item) :-
    compare(Order, Item, E0),
    ( Order = (<), set_tree234.contains(T0, Item)
    ; Order = (=)
    ; Order = (>), set_tree234.contains(T1, Item)
    ).
contains(three(E0, E1, T0, T1, T2), Item) :-
    compare(Order, Item, E0),
    ( Order = (<), set_tree234.contains(T0, Item)
    ; Order = (=)
    ; Order = (>), set_tree234.contains(two(E1, T1, T2), Item)
    ).
contains(four(E0, E1, E2, T0, T1, T2, T3), Item) :-
    compare(Order, Item, E1),
    ( Order = (<), set_tree234.contains(two(E0, T0, T1), Item)
    ; Order = (=)
    ; Order = (>), set_tree234.contains(two(E2, T2, T3), Item)
    ).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    set_tree234.contains(Set, Item).
member(Item::out, Set::in) :-
    set_tree234.nondet_member(Set, Item).

is_member(Set, Item) = ( if set_tree234.contains(Set, Item) then yes else no ).

is_member(Set, Item, set_tree234.is_member(Set, Item)).

nondet_member(Set, Item) :-
    open(Set, Items, Subs),
    ( list.member(Item, Items)
    ; list.member(Sub, Subs), set_tree234.nondet_member(Sub, Item)
    ).

insert(Item, Set0) = Set :-
    set_tree234.insert(Item, Set0, Set).

insert(Item, Set0, Set) :-
    add(Item, Set0, Added),
    (
        Added = kept(Set)
    ;
        Added = raised(Middle, Left, Right),
        ( if Set0 = four(_, Item, _, _, _, _, _) then
            Set = Set0
        else
            Set = two(Middle, Left, Right)
        )
    ).

    % A subtree after an insertion. A full one is split on the way down, and
    % raises its middle item to the node above.
:- type added(T)
    --->    kept(set_tree234(T))
    ;       raised(T, set_tree234(T), set_tree234(T)).

:- pred add(T::in, set_tree234(T)::in, added(T)::out) is det.

add(Item, empty, raised(Item, empty, empty)).
add(Item, two(E0, T0, T1), kept(add_to_two(Item, E0, T0, T1))).
add(Item, three(E0, E1, T0, T1, T2) @ Set0, kept(Set)) :-
    compare(Order0, Item, E0),
    (
        Order0 = (<),
        add(Item, T0, Added),
        ( Added = kept(Sub), Set = three(E0, E1, Sub, T1, T2)
        ; Added = raised(E, L, R), Set = four(E, E0, E1, L, R, T1, T2)
        )
    ;
        Order0 = (=),
        Set = Set0
    ;
        Order0 = (>),
        compare(Order1, Item, E1),
        (
            Order1 = (<),
            add(Item, T1, Added),
            ( Added = kept(Sub), Set = three(E0, E1, T0, Sub, T2)
            ; Added = raised(E, L, R), Set = four(E0, E, E1, T0, L, R, T2)
            )
        ;
            Order1 = (=),
            Set = Set0
        ;
            Order1 = (>),
            add(Item, T2, Added),
            ( Added = kept(Sub), Set = three(E0, E1, T0, T1, Sub)
            ; Added = raised(E, L, R), Set = four(E0, E1, E, T0, T1, L, R)
            )
        )
    ).
add(Item, four(E0, E1, E2, T0, T1, T2, T3), raised(E1, Left, Right)) :-
    compare(Order, Item, E1),
    Left = ( if Order = (<) then add_to_two(Item, E0, T0, T1)
        else two(E0, T0, T1) ),
    Right = ( if Order = (>) then add_to_two(Item, E2, T2, T3)
        else two(E2, T2, T3) ).

:- func add_to_two(T, T, set_tree234(T), set_tree234(T)) = set_tree234(T).

add_to_two(Item, E0, T0, T1) = Set :-
    compare(Order, Item, E0),
    (
        Order = (<),
        add(Item, T0, Added),
        ( Added = kept(Sub), Set = two(E0, Sub, T1)
        ; Added = raised(E, L, R), Set = three(E, E0, L, R, T1)
        )
    ;
        Order = (=),
        Set = two(E0, T0, T1)
    ;
        Order = (>),
        add(Item, T1, Added),
        ( Added = kept(Sub), Set = two(E0, T0, Sub)
        ; Added = raised(E, L, R), Set = three(E0, E, T0, L, R)
        )
    ).

insert_new(Item, !Set) :-
    not set_tree234.contains(!.Set, Item),
    set_tree234.insert(Item, !Set).

insert_list(List, Set0) = Set :-
    set_tree234.insert_list(List, Set0, Set).

insert_list([], !Set).
insert_list([Item | Items], !Set) :-
    set_tree234.insert(Item, !Set),
    set_tree234.insert_list(Items, !Set).

delete(Item, Set0) = Set :-
    set_tree234.delete(Item, Set0, Set).

delete(Item, !Set) :-
    ( if set_tree234.remove(Item, !Set) then true else true ).

delete_list(List, Set0) = Set :-
    set_tree234.delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    set_tree234.delete(Item, !Set),
    set_tree234.delete_list(Items, !Set).

remove(Item, !Set) :-
    take(Item, !Set, _).

    % The flag says whether the tree has become shorter.
:- pred take(T::in, set_tree234(T)::in, set_tree234(T)::out, bool::out)
    is semidet.

take(Item, Set0, Set, Shorter) :-
    open(Set0, Items, Subs),
    list.take_while(@>(Item), Items, Before, Rest),
    Index = list.length(Before),
    ( if Rest = [Item | After] then
        list.index0(Subs, Index + 1, Sub0),
        ( if take_least(Next, Sub0, Sub, SubShorter) then
            put_back(Before ++ [Next | After], Subs, Index + 1, Sub,
                SubShorter, Set, Shorter)
        else
            fuse(Items, Subs, Index, empty, Set, Shorter)
        )
    else
        list.index0(Subs, Index, Sub0),
        take(Item, Sub0, Sub, SubShorter),
        put_back(Items, Subs, Index, Sub, SubShorter, Set, Shorter)
    ).

:- pred take_least(T::out, set_tree234(T)::in, set_tree234(T)::out, bool::out)
    is semidet.

take_least(Least, Set0, Set, Shorter) :-
    open(Set0, Items @ [First | _], Subs @ [Sub0 | _]),
    ( if take_least(Lower, Sub0, Sub, SubShorter) then
        Least = Lower,
        put_back(Items, Subs, 0, Sub, SubShorter, Set, Shorter)
    else
        Least = First,
        fuse(Items, Subs, 0, empty, Set, Shorter)
    ).

    % Replace an item and the subtrees on both sides of it by one subtree.
:- pred fuse(list(T)::in, list(set_tree234(T))::in, int::in,
    set_tree234(T)::in, set_tree234(T)::out, bool::out) is semidet.

fuse(Items, Subs, Index, Sub, Set, ( if Items = [_] then yes else no )) :-
    close(splice(Items, Index, 1, []), splice(Subs, Index, 2, [Sub]), Set).

:- func splice(list(T), int, int, list(T)) = list(T).

splice(List, Start, Count, New) = list.take_upto(Start, List) ++ New ++ Rest :-
    list.det_drop(Start + Count, List, Rest).

    % Store a subtree after a removal from it. If it has become too short, it
    % is fused with a neighbour or borrows from it.
:- pred put_back(list(T)::in, list(set_tree234(T))::in, int::in,
    set_tree234(T)::in, bool::in, set_tree234(T)::out, bool::out) is semidet.

put_back(Items, Subs, Index, Sub, no, Set, no) :-
    close(Items, splice(Subs, Index, 1, [Sub]), Set).
put_back(Items, Subs, Index, Short, yes, Set, Shorter) :-
    Between = ( if Items = [_, _, _] then int.min(Index, 2)
        else int.max(Index - 1, 0) ),
    list.index0(Items, Between, Item),
    ( if Index = Between then
        open(list.det_index0(Subs, Index + 1), Others, Below),
        AllItems = [Item | Others],
        AllSubs = [Short | Below],
        Cut = 1
    else
        open(list.det_index0(Subs, Between), Others, Below),
        AllItems = Others ++ [Item],
        AllSubs = Below ++ [Short],
        Cut = list.length(Others) - 1
    ),
    ( if Others = [_] then
        close(AllItems, AllSubs, Fused),
        fuse(Items, Subs, Between, Fused, Set, Shorter)
    else
        list.split_list(Cut, AllItems, LeftItems, [Middle | RightItems]),
        list.split_list(Cut + 1, AllSubs, LeftSubs, RightSubs),
        close(LeftItems, LeftSubs, Left),
        close(RightItems, RightSubs, Right),
        close(splice(Items, Between, 1, [Middle]),
            splice(Subs, Between, 2, [Left, Right]), Set),
        Shorter = no
    ).

det_remove(Item, Set0, Set) :-
    ( if set_tree234.remove(Item, Set0, Smaller) then
        Set = Smaller
    else
        unexpected($pred, "remove failed")
    ).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    set_tree234.remove(Item, !Set),
    set_tree234.remove_list(Items, !Set).

det_remove_list(Items, Set0, Set) :-
    ( if set_tree234.remove_list(Items, Set0, Smaller) then
        Set = Smaller
    else
        unexpected($pred, "remove_list failed")
    ).

remove_least(Least, !Set) :-
    take_least(Least, !Set, _).

equal(SetA, SetB) :-
    set_tree234.subset(SetA, SetB),
    set_tree234.subset(SetB, SetA).

subset(Part, Whole) :-
    not (
        set_tree234.nondet_member(Part, Item),
        not set_tree234.contains(Whole, Item)
    ).

superset(Whole, Part) :-
    set_tree234.subset(Part, Whole).

union(SetA, SetB) = Set :-
    set_tree234.union(SetA, SetB, Set).

union(SetA, SetB, Set) :-
    ( if height(SetA) =< height(SetB) then
        set_tree234.insert_list(set_tree234.to_sorted_list(SetA), SetB, Set)
    else
        set_tree234.insert_list(set_tree234.to_sorted_list(SetB), SetA, Set)
    ).

    % A quick estimate of size, by which to walk the smaller of two sets.
:- func height(set_tree234(T)) = int.

height(Set) =
    ( if open(Set, _, [Sub | _]) then height(Sub) + 1 else 0 ).

union_list(Sets) =
    set_tree234.sorted_list_to_set(list.sort(list.condense(
        list.map(set_tree234.to_sorted_list, Sets)))).

union_list(Sets, set_tree234.union_list(Sets)).

power_union(Sets) = set_tree234.union_list(set_tree234.to_sorted_list(Sets)).

power_union(Set0, set_tree234.power_union(Set0)).

intersect(SetA, SetB) =
    set_tree234.insert_list(common_items(SetA, SetB), set_tree234.init).

:- func common_items(set_tree234(T), set_tree234(T)) = list(T).

common_items(SetA, SetB) =
    ( if height(SetA) < height(SetB) then
        list.filter(set_tree234.contains(SetB), set_tree234.to_sorted_list(SetA))
    else
        list.filter(set_tree234.contains(SetA), set_tree234.to_sorted_list(SetB))
    ).

intersect(SetA, SetB, set_tree234.intersect(SetA, SetB)).

intersect_list([]) = set_tree234.init.
intersect_list([First | Others]) = set_tree234.sorted_list_to_set(Common) :-
    Common = list.foldl(
        (func(Set, Items) = list.filter(set_tree234.contains(Set), Items)),
        Others, set_tree234.to_sorted_list(First)).

intersect_list(Sets, set_tree234.intersect_list(Sets)).

power_intersect(Sets) =
    set_tree234.intersect_list(set_tree234.to_sorted_list(Sets)).

power_intersect(Set0, set_tree234.power_intersect(Set0)).

difference(SetA, SetB) = Set :-
    set_tree234.difference(SetA, SetB, Set).

difference(SetA, SetB, Set) :-
    set_tree234.delete_list(common_items(SetA, SetB), SetA, Set).

intersection_and_differences(SetA, SetB, Both, OnlyA, OnlyB) :-
    set_tree234.divide_by_set(SetB, SetA, Both, OnlyA),
    set_tree234.divide_by_set(SetA, SetB, _, OnlyB).

divide(Test, Set, Passed, Failed) :-
    set_tree234.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, Inside, Outside) :-
    set_tree234.filter(set_tree234.contains(Divider), Set, Inside, Outside).

list_to_set(Items) = set_tree234.sorted_list_to_set(list.sort(Items)).

list_to_set(List, set_tree234.list_to_set(List)).

from_list(Items) = set_tree234.list_to_set(Items).

from_list(List, set_tree234.from_list(List)).

sorted_list_to_set(Items) = Set :-
    Distinct = list.remove_adjacent_dups(Items),
    Count = list.length(Distinct),
    build(Count, power_of_three_upto(Count), Set, Distinct, _).

:- func power_of_three_upto(int) = int.

power_of_three_upto(N) =
    ( if N < 3 then 1 else 3 * power_of_three_upto(N // 3) ).

    % Build a tree from the next Count items, with fewer than Bound in each
    % subtree.
:- pred build(int::in, int::in, set_tree234(T)::out, list(T)::in, list(T)::out)
    is det.

build(Count, Bound, Set, !Items) :-
    ( if Count = 0 then
        Set = empty
    else if Count > int.max(2 * (Bound - 1), 1) then
        build(Count // 3, Bound // 3, T0, !Items),
        next_item(E0, !Items),
        build((Count - 1) // 3, Bound // 3, T1, !Items),
        next_item(E1, !Items),
        build((Count - 2) // 3, Bound // 3, T2, !Items),
        Set = three(E0, E1, T0, T1, T2)
    else
        build(Count // 2, Bound // 3, T0, !Items),
        next_item(E0, !Items),
        build((Count - 1) // 2, Bound // 3, T1, !Items),
        Set = two(E0, T0, T1)
    ).

:- pred next_item(T::out, list(T)::in, list(T)::out) is det.

next_item(list.det_head(Items), Items, list.det_tail(Items)).

sorted_list_to_set(List, set_tree234.sorted_list_to_set(List)).

from_sorted_list(Items) = set_tree234.sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) =
    set_tree234.sorted_list_to_set(list.reverse(Items)).

rev_sorted_list_to_set(List, set_tree234.rev_sorted_list_to_set(List)).

to_sorted_list(Set) = prepend(Set, []).

:- func prepend(set_tree234(T), list(T)) = list(T).

prepend(empty, List) = List.
prepend(two(E0, T0, T1), List) = prepend(T0, [E0 | prepend(T1, List)]).
prepend(three(E0, E1, T0, T1, T2), List) =
    prepend(T0, [E0 | prepend(T1, [E1 | prepend(T2, List)])]).
prepend(four(E0, E1, E2, T0, T1, T2, T3), List) =
    prepend(T0, [E0 | prepend(T1, [E1 | prepend(T2, [E2 | prepend(T3, List)])])]).

to_sorted_list(Set, set_tree234.to_sorted_list(Set)).

from_set(Set) = set_tree234.sorted_list_to_set(set.to_sorted_list(Set)).

to_set(Set) = set.sorted_list_to_set(set_tree234.to_sorted_list(Set)).

count(empty) = 0.
count(two(_, T0, T1)) = 1 + count(T0) + count(T1).
count(three(_, _, T0, T1, T2)) = 2 + count(T0) + count(T1) + count(T2).
count(four(_, _, _, T0, T1, T2, T3)) =
    3 + count(T0) + count(T1) + count(T2) + count(T3).

ucount(Set) = uint.cast_from_int(set_tree234.count(Set)).

all_true(Test, Set) :-
    list.all_true(Test, set_tree234.to_sorted_list(Set)).

filter(Test, Set) =
    set_tree234.sorted_list_to_set(list.filter(Test,
        set_tree234.to_sorted_list(Set))).

filter(Test, Set, set_tree234.sorted_list_to_set(Passed)) :-
    list.filter(Test, set_tree234.to_sorted_list(Set), Passed).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, set_tree234.to_sorted_list(Set), PassedItems,
        FailedItems),
    Passed = set_tree234.sorted_list_to_set(PassedItems),
    Failed = set_tree234.sorted_list_to_set(FailedItems).

filter_map(Func, Set) =
    set_tree234.list_to_set(list.filter_map(Func,
        set_tree234.to_sorted_list(Set))).

filter_map(Pred, Set, set_tree234.list_to_set(Results)) :-
    list.filter_map(Pred, set_tree234.to_sorted_list(Set), Results).

map(Func, Set) =
    set_tree234.list_to_set(list.map(Func, set_tree234.to_sorted_list(Set))).

map(Pred, Set, set_tree234.list_to_set(Results)) :-
    list.map(Pred, set_tree234.to_sorted_list(Set), Results).

fold(Func, Set, Acc) = list.foldl(Func, set_tree234.to_sorted_list(Set), Acc).

fold(Pred, Set, !Acc) :-
    list.foldl(Pred, set_tree234.to_sorted_list(Set), !Acc).

foldl(Func, Set, Acc) = list.foldl(Func, set_tree234.to_sorted_list(Set), Acc).

foldl(Pred, Set, !Acc) :-
    list.foldl(Pred, set_tree234.to_sorted_list(Set), !Acc).

fold2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB).

foldl2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB).

fold3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC).

foldl3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC).

fold4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD).

foldl4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD).

fold5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD, !AccE).

foldl5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD, !AccE).

fold6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    list.foldl6(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF).

foldl6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    list.foldl6(Pred, set_tree234.to_sorted_list(Set), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF).

greatest_member(Set, Item) :-
    open(Set, Items, Subs),
    ( if greatest_member(list.det_last(Subs), Higher) then
        Item = Higher
    else
        Item = list.det_last(Items)
    ).

empty(Set) :-
    set_tree234.is_empty(Set).

non_empty(Set) :-
    not set_tree234.is_empty(Set).
