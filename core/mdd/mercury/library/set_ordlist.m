% Sets held as strictly ascending lists. Equal sets unify, and most operations
% take linear time.

:- module set_ordlist.
:- interface.

:- import_module bool.
:- import_module list.

    % A set of items of type T.
:- type set_ordlist(_T).

    % The set with no members.
:- func init = set_ordlist(T).
:- pred init(set_ordlist(_T)::uo) is det.

    % The set with just this member.
:- func make_singleton_set(T) = set_ordlist(T).

    % The set has just this member.
:- pred singleton_set(T, set_ordlist(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set_ordlist(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set_ordlist(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set_ordlist(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set_ordlist(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set_ordlist(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- pred is_member(T::in, set_ordlist(T)::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set_ordlist(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(set_ordlist(T), T) = set_ordlist(T).
:- pred insert(T::in, set_ordlist(T)::in, set_ordlist(T)::out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set_ordlist(T)::in, set_ordlist(T)::out) is semidet.

    % Add each of the items.
:- func insert_list(set_ordlist(T), list(T)) = set_ordlist(T).
:- pred insert_list(list(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is det.

    % Drop an item, if it is a member.
:- func delete(set_ordlist(T), T) = set_ordlist(T).
:- pred delete(T::in, set_ordlist(T)::in, set_ordlist(T)::out) is det.

    % Drop those of the items that are members.
:- func delete_list(set_ordlist(T), list(T)) = set_ordlist(T).
:- pred delete_list(list(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set_ordlist(T)::in, set_ordlist(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set_ordlist(T)::in, set_ordlist(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set_ordlist(T)::in, set_ordlist(T)::out)
    is semidet.

    % The sets have the same members.
:- pred equal(set_ordlist(T)::in, set_ordlist(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set_ordlist(T)::in, set_ordlist(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set_ordlist(T)::in, set_ordlist(T)::in) is semidet.

    % The members of either set.
:- func union(set_ordlist(T), set_ordlist(T)) = set_ordlist(T).
:- pred union(set_ordlist(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is det.

    % The members of any of the sets.
:- func union_list(list(set_ordlist(T))) = set_ordlist(T).
:- pred union_list(list(set_ordlist(T))::in, set_ordlist(T)::out) is det.

    % The members of any set in a set of sets.
:- func power_union(set_ordlist(set_ordlist(T))) = set_ordlist(T).
:- pred power_union(set_ordlist(set_ordlist(T))::in, set_ordlist(T)::out)
    is det.

    % The members of both sets.
:- func intersect(set_ordlist(T), set_ordlist(T)) = set_ordlist(T).
:- pred intersect(set_ordlist(T), set_ordlist(T), set_ordlist(T)).
:- mode intersect(in, in, out) is det.
:- mode intersect(in, in, in) is semidet.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set_ordlist(T))) = set_ordlist(T).
:- pred intersect_list(list(set_ordlist(T))::in, set_ordlist(T)::out) is det.

    % The members of every set in a set of sets.
:- func power_intersect(set_ordlist(set_ordlist(T))) = set_ordlist(T).
:- pred power_intersect(set_ordlist(set_ordlist(T))::in, set_ordlist(T)::out)
    is det.

    % The members of the first set that are not in the second.
:- func difference(set_ordlist(T), set_ordlist(T)) = set_ordlist(T).
:- pred difference(set_ordlist(T)::in, set_ordlist(T)::in, set_ordlist(T)::out)
    is det.

    % The members of both sets, of only the first, and of only the second.
:- pred intersection_and_differences(set_ordlist(T)::in, set_ordlist(T)::in,
    set_ordlist(T)::out, set_ordlist(T)::out, set_ordlist(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), set_ordlist(T)::in,
    set_ordlist(T)::out, set_ordlist(T)::out) is det.

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(set_ordlist(T)::in, set_ordlist(T)::in,
    set_ordlist(T)::out, set_ordlist(T)::out) is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set_ordlist(T).
:- pred list_to_set(list(T)::in, set_ordlist(T)::out) is det.

    % The set of the list's items.
:- func from_list(list(T)) = set_ordlist(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set_ordlist(T).
:- pred sorted_list_to_set(list(T)::in, set_ordlist(T)::out) is det.

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set_ordlist(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set_ordlist(T).
:- pred rev_sorted_list_to_set(list(T)::in, set_ordlist(T)::out) is det.

    % The members, in ascending order.
:- func to_sorted_list(set_ordlist(T)) = list(T).
:- pred to_sorted_list(set_ordlist(T)::in, list(T)::out) is det.

    % The number of members.
:- func count(set_ordlist(T)) = int.
:- pred count(set_ordlist(T)::in, int::out) is det.

    % The number of members.
:- func ucount(set_ordlist(T)) = uint.
:- pred ucount(set_ordlist(T)::in, uint::out) is det.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set_ordlist(T)::in)
    is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T), set_ordlist(T)) = set_ordlist(T).
:- mode filter(in(pred(in) is semidet), in) = out is det.
:- pred filter(pred(T), set_ordlist(T), set_ordlist(T)).
:- mode filter(in(pred(in) is semidet), in, out) is det.
:- pred filter(pred(T), set_ordlist(T), set_ordlist(T), set_ordlist(T)).
:- mode filter(in(pred(in) is semidet), in, out, out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set_ordlist(T1)) = set_ordlist(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.
:- pred filter_map(pred(T1, T2), set_ordlist(T1), set_ordlist(T2)).
:- mode filter_map(in(pred(in, out) is semidet), in, out) is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set_ordlist(T1)) = set_ordlist(T2).

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set_ordlist(T), A) = A.
:- pred fold(pred(T, A, A), set_ordlist(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, set_ordlist(T), A) = A.
:- pred foldl(pred(T, A, A), set_ordlist(T), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set_ordlist(T), A, A, B, B).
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
:- pred foldl2(pred(T, A, A, B, B), set_ordlist(T), A, A, B, B).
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
:- pred fold3(pred(T, A, A, B, B, C, C), set_ordlist(T), A, A, B, B, C, C).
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
:- pred foldl3(pred(T, A, A, B, B, C, C), set_ordlist(T), A, A, B, B, C, C).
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
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set_ordlist(T), A, A, B, B, C,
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
:- pred foldl4(pred(T, A, A, B, B, C, C, D, D), set_ordlist(T), A, A, B, B, C,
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
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set_ordlist(T), A, A, B,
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
:- pred foldl5(pred(T, A, A, B, B, C, C, D, D, E, E), set_ordlist(T), A, A, B,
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
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_ordlist(T), A,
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
:- pred foldl6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_ordlist(T), A,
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

    % Older names of the tests for emptiness.
:- pred empty(set_ordlist(T)::in) is semidet.
:- pred non_empty(set_ordlist(T)::in) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.
:- use_module uint.

:- type set_ordlist(T)
    --->    sol(list(T)).

init = sol([]).

init(sol([])).

make_singleton_set(Item) = sol([Item]).

singleton_set(Item, sol([Item])).

is_empty(sol([])).

is_non_empty(Set) :-
    not set_ordlist.is_empty(Set).

is_singleton(Set, Item) :-
    to_sorted_list(Set) = [Item].

contains(sol(Items), Item) :-
    sorted_contains(Items, Item).

:- pred sorted_contains(list(T)::in, T::in) is semidet.

sorted_contains([X | Xs], Item) :-
    compare(Order, X, Item),
    (
        Order = (<),
        sorted_contains(Xs, Item)
    ;
        Order = (=)
    ).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    set_ordlist.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

is_member(Item, Set, ( if set_ordlist.contains(Set, Item) then yes else no )).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    set_ordlist.insert(Item, Set0, Set).

insert(Item, sol(Items0), sol(Items)) :-
    sorted_insert(Item, Items0, Items).

:- pred sorted_insert(T::in, list(T)::in, list(T)::out) is det.

sorted_insert(Item, [], [Item]).
sorted_insert(Item, Items0, Items) :-
    Items0 = [X | Xs],
    compare(Order, X, Item),
    (
        Order = (<),
        sorted_insert(Item, Xs, Rest),
        Items = [X | Rest]
    ;
        Order = (=),
        Items = Items0
    ;
        Order = (>),
        Items = [Item | Items0]
    ).

insert_new(Item, !Set) :-
    not set_ordlist.contains(!.Set, Item),
    set_ordlist.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list(Items, Set0, Set) :-
    union(Set0, list_to_set(Items), Set).

delete(Set0, Item) = Set :-
    set_ordlist.delete(Item, Set0, Set).

delete(Item, sol(Items), sol(sorted_difference(Items, [Item]))).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list(Items, Set0, Set) :-
    difference(Set0, list_to_set(Items), Set).

remove(Item, !Set) :-
    set_ordlist.contains(!.Set, Item),
    set_ordlist.delete(Item, !Set).

det_remove(Item, Set0, Set) :-
    ( if remove(Item, Set0, Smaller) then
        Set = Smaller
    else
        unexpected($pred, "remove failed")
    ).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    remove(Item, !Set),
    remove_list(Items, !Set).

det_remove_list(Items, Set0, Set) :-
    ( if remove_list(Items, Set0, Smaller) then
        Set = Smaller
    else
        unexpected($pred, "remove_list failed")
    ).

remove_least(Least, sol([Least | Others]), sol(Others)).

equal(Set, Set).

subset(sol(Part), sol(Whole)) :-
    sorted_difference(Part, Whole) = [].

superset(Whole, Part) :-
    subset(Part, Whole).

union(SetA, SetB) = Set :-
    union(SetA, SetB, Set).

union(sol(Left), sol(Right), sol(Either)) :-
    list.merge_and_remove_dups(Left, Right, Either).

union_list(Sets) = sol(list.merge_lists_and_remove_dups(Lists)) :-
    Lists = list.map((func(sol(Items)) = Items), Sets).

union_list(Sets, union_list(Sets)).

power_union(Sets) = union_list(to_sorted_list(Sets)).

power_union(Set0, power_union(Set0)).

intersect(SetA, SetB) = Set :-
    set_ordlist.intersect(SetA, SetB, Set).

intersect(sol(Left), sol(Right), Set) :-
    list.intersect(Left, Right, Both),
    Set = sol(Both).

intersect_list([]) = set_ordlist.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = set_ordlist.intersect(Common, Set)),
        Others, First).

intersect_list(Sets, intersect_list(Sets)).

power_intersect(Sets) = intersect_list(to_sorted_list(Sets)).

power_intersect(Set0, power_intersect(Set0)).

difference(SetA, SetB) = Set :-
    difference(SetA, SetB, Set).

difference(sol(Left), sol(Right), sol(sorted_difference(Left, Right))).

:- func sorted_difference(list(T), list(T)) = list(T).

sorted_difference(Left, Right) = Rest :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        compare(Order, X, Y),
        (
            Order = (<),
            Rest = [X | sorted_difference(Xs, Right)]
        ;
            Order = (=),
            Rest = sorted_difference(Xs, Ys)
        ;
            Order = (>),
            Rest = sorted_difference(Left, Ys)
        )
    else
        Rest = Left
    ).

intersection_and_differences(SetA, SetB, Both, OnlyA, OnlyB) :-
    Both = set_ordlist.intersect(SetA, SetB),
    OnlyA = difference(SetA, SetB),
    OnlyB = difference(SetB, SetA).

divide(Test, Set, Passed, Failed) :-
    set_ordlist.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, set_ordlist.intersect(Set, Divider),
        difference(Set, Divider)).

list_to_set(Items) = sorted_list_to_set(list.sort(Items)).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = sol(list.remove_adjacent_dups(Items)).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) = sorted_list_to_set(list.reverse(Items)).

rev_sorted_list_to_set(List, rev_sorted_list_to_set(List)).

to_sorted_list(sol(Items)) = Items.

to_sorted_list(sol(Items), Items).

count(Set) = list.length(to_sorted_list(Set)).

count(Set, count(Set)).

ucount(Set) = uint.cast_from_int(count(Set)).

ucount(Set, ucount(Set)).

all_true(Test, Set) :-
    list.all_true(Test, to_sorted_list(Set)).

filter(Test, Set) = sorted_list_to_set(list.filter(Test, to_sorted_list(Set))).

filter(Test, Set, sorted_list_to_set(Passed)) :-
    list.filter(Test, to_sorted_list(Set), Passed).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, to_sorted_list(Set), PassedItems, FailedItems),
    Passed = sorted_list_to_set(PassedItems),
    Failed = sorted_list_to_set(FailedItems).

filter_map(Func, Set) =
    list_to_set(list.filter_map(Func, to_sorted_list(Set))).

filter_map(Pred, Set, list_to_set(Results)) :-
    list.filter_map(Pred, to_sorted_list(Set), Results).

map(Func, Set) = list_to_set(list.map(Func, to_sorted_list(Set))).

fold(Func, Set, Acc) = list.foldl(Func, to_sorted_list(Set), Acc).

fold(Pred, Set, !Acc) :-
    list.foldl(Pred, to_sorted_list(Set), !Acc).

foldl(Func, Set, Acc) = list.foldl(Func, to_sorted_list(Set), Acc).

foldl(Pred, Set, !Acc) :-
    list.foldl(Pred, to_sorted_list(Set), !Acc).

fold2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, to_sorted_list(Set), !AccA, !AccB).

foldl2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, to_sorted_list(Set), !AccA, !AccB).

fold3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC).

foldl3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC).

fold4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD).

foldl4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD).

fold5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE).

foldl5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE).

fold6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    list.foldl6(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE,
        !AccF).

foldl6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    list.foldl6(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE,
        !AccF).

empty(Set) :-
    set_ordlist.is_empty(Set).

non_empty(Set) :-
    not set_ordlist.is_empty(Set).
