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
:- import_module pair.
:- import_module require.
:- import_module unit.
:- use_module tree234.
:- use_module uint.

:- type set_tree234(T)
    --->    members(tree234.tree234(T, unit)).

init = Set :-
    tree234.init(Tree),
    Set = members(Tree).

make_singleton_set(Item) = Set :-
    set_tree234.insert(Item, set_tree234.init, Set).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).

singleton_set(Item::in, Set::out) :-
    Set = set_tree234.make_singleton_set(Item).
singleton_set(Item::out, Set::in) :-
    set_tree234.is_singleton(Set, Item).

is_empty(members(Tree)) :-
    tree234.is_empty(Tree).

is_non_empty(Set) :-
    not set_tree234.is_empty(Set).

is_singleton(members(tree234.two(Item, _, tree234.empty, tree234.empty)), Item).

contains(members(Tree), Item) :-
    tree234.search(Tree, Item, _).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    set_tree234.contains(Set, Item).
member(Item::out, Set::in) :-
    set_tree234.nondet_member(Set, Item).

is_member(Set, Item) = ( if set_tree234.contains(Set, Item) then yes else no ).

is_member(Set, Item, set_tree234.is_member(Set, Item)).

nondet_member(members(Tree), Item) :-
    tree234.member(Tree, Item, _).

insert(Item, Set0) = Set :-
    set_tree234.insert(Item, Set0, Set).

insert(Item, members(Tree0), members(Tree)) :-
    tree234.set(Item, unit, Tree0, Tree).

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

delete(Item, members(Tree0), members(Tree)) :-
    tree234.delete(Item, Tree0, Tree).

delete_list(List, Set0) = Set :-
    set_tree234.delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    set_tree234.delete(Item, !Set),
    set_tree234.delete_list(Items, !Set).

remove(Item, members(Tree0), members(Tree)) :-
    tree234.remove(Item, _, Tree0, Tree).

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

remove_least(Least, members(Tree0), members(Tree)) :-
    tree234.remove_smallest(Least, _, Tree0, Tree).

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
    ( if least_size(SetA) < least_size(SetB) then
        set_tree234.insert_list(set_tree234.to_sorted_list(SetA), SetB, Set)
    else
        set_tree234.insert_list(set_tree234.to_sorted_list(SetB), SetA, Set)
    ).

    % A quick estimate, by which to walk the smaller of two sets.
:- func least_size(set_tree234(T)) = int.

least_size(members(Tree)) = Size :-
    tree234.find_min_size_based_on_depth(Tree, Size).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = set_tree234.union(set_tree234.union_list(Front),
            set_tree234.union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else set_tree234.init )
    ).

union_list(Sets, set_tree234.union_list(Sets)).

power_union(Sets) = set_tree234.union_list(set_tree234.to_sorted_list(Sets)).

power_union(Set0, set_tree234.power_union(Set0)).

intersect(SetA, SetB) = Set :-
    ( if least_size(SetA) < least_size(SetB) then
        Set = set_tree234.filter(set_tree234.contains(SetB), SetA)
    else
        Set = set_tree234.filter(set_tree234.contains(SetA), SetB)
    ).

intersect(SetA, SetB, set_tree234.intersect(SetA, SetB)).

intersect_list([]) = set_tree234.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = set_tree234.intersect(Common, Set)),
        Others, First).

intersect_list(Sets, set_tree234.intersect_list(Sets)).

power_intersect(Sets) =
    set_tree234.intersect_list(set_tree234.to_sorted_list(Sets)).

power_intersect(Set0, set_tree234.power_intersect(Set0)).

difference(SetA, SetB) = Set :-
    set_tree234.difference(SetA, SetB, Set).

difference(SetA, SetB, Set) :-
    ( if least_size(SetA) < least_size(SetB) then
        set_tree234.filter(set_tree234.contains(SetB), SetA, _, Set)
    else
        set_tree234.delete_list(set_tree234.to_sorted_list(SetB), SetA, Set)
    ).

intersection_and_differences(SetA, SetB, Both, OnlyA, OnlyB) :-
    Both = set_tree234.intersect(SetA, SetB),
    OnlyA = set_tree234.difference(SetA, SetB),
    OnlyB = set_tree234.difference(SetB, SetA).

divide(Test, Set, Passed, Failed) :-
    set_tree234.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, set_tree234.intersect(Set, Divider),
        set_tree234.difference(Set, Divider)).

list_to_set(Items) = set_tree234.sorted_list_to_set(list.sort(Items)).

list_to_set(List, set_tree234.list_to_set(List)).

from_list(Items) = set_tree234.list_to_set(Items).

from_list(List, set_tree234.from_list(List)).

sorted_list_to_set(Items) = members(Tree) :-
    Pairs = list.map((func(Item) = Item - unit),
        list.remove_adjacent_dups(Items)),
    tree234.from_sorted_assoc_list(Pairs, Tree).

sorted_list_to_set(List, set_tree234.sorted_list_to_set(List)).

from_sorted_list(Items) = set_tree234.sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) =
    set_tree234.sorted_list_to_set(list.reverse(Items)).

rev_sorted_list_to_set(List, set_tree234.rev_sorted_list_to_set(List)).

to_sorted_list(members(Tree)) = tree234.keys(Tree).

to_sorted_list(Set, set_tree234.to_sorted_list(Set)).

from_set(Set) = set_tree234.sorted_list_to_set(set.to_sorted_list(Set)).

to_set(Set) = set.sorted_list_to_set(set_tree234.to_sorted_list(Set)).

count(members(Tree)) = tree234.count(Tree).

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

greatest_member(members(Tree), Item) :-
    tree234.max_key(Tree, Item).

empty(Set) :-
    set_tree234.is_empty(Set).

non_empty(Set) :-
    not set_tree234.is_empty(Set).
