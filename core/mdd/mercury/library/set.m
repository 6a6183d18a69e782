% The usual sets, which are those of `set_ordlist'.

:- module set.
:- interface.

:- import_module bool.
:- import_module list.
:- use_module set_ordlist.

    % A set of items of type T. Equal sets unify.
:- type set(T) == set_ordlist.set_ordlist(T).

    % The set with no members.
:- func init = set(T).
:- pred init(set(T)::uo) is det.

    % The set with just this member.
:- func make_singleton_set(T) = set(T).

    % The set has just this member.
:- pred singleton_set(T, set(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- pred is_member(T::in, set(T)::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(set(T), T) = set(T).
:- pred insert(T::in, set(T)::in, set(T)::out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set(T)::in, set(T)::out) is semidet.

    % Add each of the items.
:- func insert_list(set(T), list(T)) = set(T).
:- pred insert_list(list(T)::in, set(T)::in, set(T)::out) is det.

    % Drop an item, if it is a member.
:- func delete(set(T), T) = set(T).
:- pred delete(T::in, set(T)::in, set(T)::out) is det.

    % Drop those of the items that are members.
:- func delete_list(set(T), list(T)) = set(T).
:- pred delete_list(list(T)::in, set(T)::in, set(T)::out) is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set(T)::in, set(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set(T)::in, set(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set(T)::in, set(T)::out) is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set(T)::in, set(T)::out) is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set(T)::in, set(T)::out) is semidet.

    % The sets have the same members.
:- pred equal(set(T)::in, set(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set(T)::in, set(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set(T)::in, set(T)::in) is semidet.

    % The members of either set.
:- func union(set(T), set(T)) = set(T).
:- pred union(set(T)::in, set(T)::in, set(T)::out) is det.

    % The members of any of the sets.
:- func union_list(list(set(T))) = set(T).

    % The members of any set in a set of sets.
:- func power_union(set(set(T))) = set(T).
:- pred power_union(set(set(T))::in, set(T)::out) is det.

    % The members of both sets.
:- func intersect(set(T), set(T)) = set(T).
:- pred intersect(set(T)::in, set(T)::in, set(T)::out) is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set(T))) = set(T).

    % The members of every set in a set of sets.
:- func power_intersect(set(set(T))) = set(T).
:- pred power_intersect(set(set(T))::in, set(T)::out) is det.

    % The members of the first set that are not in the second.
:- func difference(set(T), set(T)) = set(T).
:- pred difference(set(T)::in, set(T)::in, set(T)::out) is det.

    % The members of both sets, of only the first, and of only the second.
:- pred intersection_and_differences(set(T)::in, set(T)::in, set(T)::out,
    set(T)::out, set(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), set(T)::in, set(T)::out,
    set(T)::out) is det.

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(set(T)::in, set(T)::in, set(T)::out, set(T)::out) is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set(T).
:- pred list_to_set(list(T)::in, set(T)::out) is det.

    % The set of the list's items.
:- func from_list(list(T)) = set(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set(T).
:- pred sorted_list_to_set(list(T)::in, set(T)::out) is det.

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set(T).
:- pred rev_sorted_list_to_set(list(T)::in, set(T)::out) is det.

    % The members, in ascending order.
:- func to_sorted_list(set(T)) = list(T).
:- pred to_sorted_list(set(T)::in, list(T)::out) is det.

    % The number of members.
:- func count(set(T)) = int.
:- pred count(set(T)::in, int::out) is det.

    % The number of members.
:- func ucount(set(T)) = uint.
:- pred ucount(set(T)::in, uint::out) is det.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set(T)::in) is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T1), set(T1)) = set(T1).
:- mode filter(in(pred(in) is semidet), in) = out is det.
:- pred filter(pred(T1), set(T1), set(T1)).
:- mode filter(in(pred(in) is semidet), in, out) is det.
:- pred filter(pred(T1), set(T1), set(T1), set(T1)).
:- mode filter(in(pred(in) is semidet), in, out, out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set(T1)) = set(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.
:- pred filter_map(pred(T1, T2), set(T1), set(T2)).
:- mode filter_map(in(pred(in, out) is semidet), in, out) is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set(T1)) = set(T2).
:- pred map(pred(T1, T2), set(T1), set(T2)).
:- mode map(in(pred(in, out) is det), in, out) is det.
:- mode map(in(pred(in, out) is cc_multi), in, out) is cc_multi.
:- mode map(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map(in(pred(in, out) is multi), in, out) is multi.
:- mode map(in(pred(in, out) is nondet), in, out) is nondet.

    % Map the members to a set, in ascending order, with an accumulator.
:- pred map_fold(pred(S, T, A, A), set(S), set(T), A, A).
:- mode map_fold(in(pred(in, out, in, out) is det), in, out, in, out) is det.
:- mode map_fold(in(pred(in, out, mdi, muo) is det), in, out, mdi, muo) is det.
:- mode map_fold(in(pred(in, out, di, uo) is det), in, out, di, uo) is det.
:- mode map_fold(in(pred(in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_fold(in(pred(in, out, mdi, muo) is semidet), in, out, mdi, muo)
    is semidet.
:- mode map_fold(in(pred(in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.

    % Map the members to two sets, in ascending order, with an accumulator.
:- pred map2_fold(pred(S, T, U, A, A), set(S), set(T), set(U), A, A).
:- mode map2_fold(in(pred(in, out, out, in, out) is det), in, out, out, in,
    out) is det.
:- mode map2_fold(in(pred(in, out, out, mdi, muo) is det), in, out, out, mdi,
    muo) is det.
:- mode map2_fold(in(pred(in, out, out, di, uo) is det), in, out, out, di, uo)
    is det.
:- mode map2_fold(in(pred(in, out, out, in, out) is semidet), in, out, out, in,
    out) is semidet.
:- mode map2_fold(in(pred(in, out, out, mdi, muo) is semidet), in, out, out,
    mdi, muo) is semidet.
:- mode map2_fold(in(pred(in, out, out, di, uo) is semidet), in, out, out, di,
    uo) is semidet.

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set(T), A) = A.
:- pred fold(pred(T, A, A), set(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, set(T), A) = A.
:- pred foldl(pred(T, A, A), set(T), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set(T), A, A, B, B).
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
:- pred foldl2(pred(T, A, A, B, B), set(T), A, A, B, B).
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
:- pred fold3(pred(T, A, A, B, B, C, C), set(T), A, A, B, B, C, C).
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
:- pred foldl3(pred(T, A, A, B, B, C, C), set(T), A, A, B, B, C, C).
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
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set(T), A, A, B, B, C, C, D, D).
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
:- pred foldl4(pred(T, A, A, B, B, C, C, D, D), set(T), A, A, B, B, C, C, D,
    D).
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
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set(T), A, A, B, B, C, C,
    D, D, E, E).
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
:- pred foldl5(pred(T, A, A, B, B, C, C, D, D, E, E), set(T), A, A, B, B, C, C,
    D, D, E, E).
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
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set(T), A, A, B, B,
    C, C, D, D, E, E, F, F).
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
:- pred foldl6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set(T), A, A, B, B,
    C, C, D, D, E, E, F, F).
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

    % Older names of the tests for emptiness.
:- pred empty(set(T)::in) is semidet.
:- pred non_empty(set(T)::in) is semidet.

    % The older name of `list_to_set'.
:- func set(list(T)) = set(T).

%-----------------------------------------------------------------------------%

:- implementation.

init = Set :-
    set_ordlist.init(Set).

init(Set) :-
    set_ordlist.init(Set).

make_singleton_set(Item) = set_ordlist.make_singleton_set(Item).

singleton_set(Item, Set) :-
    set_ordlist.singleton_set(Item, Set).

is_empty(Set) :-
    set_ordlist.is_empty(Set).

is_non_empty(Set) :-
    set_ordlist.is_non_empty(Set).

is_singleton(Set, Item) :-
    set_ordlist.is_singleton(Set, Item).

contains(Set, Item) :-
    set_ordlist.contains(Set, Item).

member(Item, Set) :-
    set_ordlist.member(Item, Set).

is_member(Item, Set, Bool) :-
    set_ordlist.is_member(Item, Set, Bool).

nondet_member(Set, Item) :-
    set_ordlist.nondet_member(Set, Item).

insert(Set0, Item) = Set :-
    set_ordlist.insert(Item, Set0, Set).

insert(Item, !Set) :-
    set_ordlist.insert(Item, !Set).

insert_new(Item, !Set) :-
    set_ordlist.insert_new(Item, !Set).

insert_list(Set0, List) = Set :-
    set_ordlist.insert_list(List, Set0, Set).

insert_list(List, !Set) :-
    set_ordlist.insert_list(List, !Set).

delete(Set0, Item) = Set :-
    set_ordlist.delete(Item, Set0, Set).

delete(Item, !Set) :-
    set_ordlist.delete(Item, !Set).

delete_list(Set0, List) = Set :-
    set_ordlist.delete_list(List, Set0, Set).

delete_list(List, !Set) :-
    set_ordlist.delete_list(List, !Set).

remove(Item, !Set) :-
    set_ordlist.remove(Item, !Set).

det_remove(Item, !Set) :-
    set_ordlist.det_remove(Item, !Set).

remove_list(List, !Set) :-
    set_ordlist.remove_list(List, !Set).

det_remove_list(List, !Set) :-
    set_ordlist.det_remove_list(List, !Set).

remove_least(Item, !Set) :-
    set_ordlist.remove_least(Item, !Set).

equal(SetA, SetB) :-
    set_ordlist.equal(SetA, SetB).

subset(SetA, SetB) :-
    set_ordlist.subset(SetA, SetB).

superset(SetA, SetB) :-
    set_ordlist.superset(SetA, SetB).

union(SetA, SetB) = Set :-
    set_ordlist.union(SetA, SetB, Set).

union(SetA, SetB, Set) :-
    set_ordlist.union(SetA, SetB, Set).

union_list(Sets) = Set :-
    set_ordlist.union_list(Sets, Set).

power_union(Set0) = Set :-
    set_ordlist.power_union(Set0, Set).

power_union(!Set) :-
    set_ordlist.power_union(!Set).

intersect(SetA, SetB) = Set :-
    set_ordlist.intersect(SetA, SetB, Set).

intersect(SetA, SetB, Set) :-
    set_ordlist.intersect(SetA, SetB, Set).

intersect_list(Sets) = Set :-
    set_ordlist.intersect_list(Sets, Set).

power_intersect(Set0) = Set :-
    set_ordlist.power_intersect(Set0, Set).

power_intersect(!Set) :-
    set_ordlist.power_intersect(!Set).

difference(SetA, SetB) = Set :-
    set_ordlist.difference(SetA, SetB, Set).

difference(SetA, SetB, Set) :-
    set_ordlist.difference(SetA, SetB, Set).

intersection_and_differences(SetA, SetB, Set1, Set2, Set3) :-
    set_ordlist.intersection_and_differences(SetA, SetB, Set1, Set2, Set3).

divide(Pred, Set0, Set1, Set2) :-
    set_ordlist.divide(Pred, Set0, Set1, Set2).

divide_by_set(SetA, SetB, Set1, Set2) :-
    set_ordlist.divide_by_set(SetA, SetB, Set1, Set2).

list_to_set(List) = Set :-
    set_ordlist.list_to_set(List, Set).

list_to_set(List, Set) :-
    set_ordlist.list_to_set(List, Set).

from_list(List) = set_ordlist.from_list(List).

sorted_list_to_set(List) = Set :-
    set_ordlist.sorted_list_to_set(List, Set).

sorted_list_to_set(List, Set) :-
    set_ordlist.sorted_list_to_set(List, Set).

from_sorted_list(List) = set_ordlist.from_sorted_list(List).

rev_sorted_list_to_set(List) = Set :-
    set_ordlist.rev_sorted_list_to_set(List, Set).

rev_sorted_list_to_set(List, Set) :-
    set_ordlist.rev_sorted_list_to_set(List, Set).

to_sorted_list(Set) = List :-
    set_ordlist.to_sorted_list(Set, List).

to_sorted_list(Set, List) :-
    set_ordlist.to_sorted_list(Set, List).

count(Set) = Count :-
    set_ordlist.count(Set, Count).

count(Set, Count) :-
    set_ordlist.count(Set, Count).

ucount(Set) = Uint :-
    set_ordlist.ucount(Set, Uint).

ucount(Set, Uint) :-
    set_ordlist.ucount(Set, Uint).

all_true(Pred, Set) :-
    set_ordlist.all_true(Pred, Set).

filter(Pred, Set0) = Set :-
    set_ordlist.filter(Pred, Set0, Set).

filter(Pred, !Set) :-
    set_ordlist.filter(Pred, !Set).

filter(Pred, Set0, Set1, Set2) :-
    set_ordlist.filter(Pred, Set0, Set1, Set2).

filter_map(Func, Set0) = set_ordlist.filter_map(Func, Set0).

filter_map(Pred, !Set) :-
    set_ordlist.filter_map(Pred, !Set).

map(Func, Set) = list_to_set(list.map(Func, to_sorted_list(Set))).

map(Pred, Set, list_to_set(Results)) :-
    list.map(Pred, to_sorted_list(Set), Results).

map_fold(Pred, Set, list_to_set(Results), !Acc) :-
    list.map_foldl(Pred, to_sorted_list(Set), Results, !Acc).

map2_fold(Pred, Set, list_to_set(Firsts), list_to_set(Seconds), !Acc) :-
    list.map2_foldl(Pred, to_sorted_list(Set), Firsts, Seconds, !Acc).

fold(Func, Set, Acc0) = set_ordlist.fold(Func, Set, Acc0).

fold(Pred, Set, !Acc) :-
    set_ordlist.fold(Pred, Set, !Acc).

foldl(Func, Set, Acc0) = set_ordlist.foldl(Func, Set, Acc0).

foldl(Pred, Set, !Acc) :-
    set_ordlist.foldl(Pred, Set, !Acc).

fold2(Pred, Set, !AccA, !AccB) :-
    set_ordlist.fold2(Pred, Set, !AccA, !AccB).

foldl2(Pred, Set, !AccA, !AccB) :-
    set_ordlist.foldl2(Pred, Set, !AccA, !AccB).

fold3(Pred, Set, !AccA, !AccB, !AccC) :-
    set_ordlist.fold3(Pred, Set, !AccA, !AccB, !AccC).

foldl3(Pred, Set, !AccA, !AccB, !AccC) :-
    set_ordlist.foldl3(Pred, Set, !AccA, !AccB, !AccC).

fold4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    set_ordlist.fold4(Pred, Set, !AccA, !AccB, !AccC, !AccD).

foldl4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    set_ordlist.foldl4(Pred, Set, !AccA, !AccB, !AccC, !AccD).

fold5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    set_ordlist.fold5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    set_ordlist.foldl5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE).

fold6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    set_ordlist.fold6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldl6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    set_ordlist.foldl6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

empty(Set) :-
    set.is_empty(Set).

non_empty(Set) :-
    not set.is_empty(Set).

set(Items) = set_ordlist.list_to_set(Items).
