% The sets of `set_ctree234', under the names and the order of arguments that
% this module has.
%
% Sets with the same members may differ in shape: compare them with `equal'.

:- module set_bbbtree.
:- interface.

:- import_module bool.
:- import_module list.

    % A set of items of type T.
:- type set_bbbtree(T).

    % The set with no members.
:- func init = set_bbbtree(T).
:- pred init(set_bbbtree(T)::uo) is det.

    % The set with just this member.
:- func make_singleton_set(T) = set_bbbtree(T).

    % The set has just this member.
:- pred singleton_set(T, set_bbbtree(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(in, in) is semidet.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set_bbbtree(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set_bbbtree(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set_bbbtree(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set_bbbtree(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set_bbbtree(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- pred is_member(T::in, set_bbbtree(T)::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set_bbbtree(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(set_bbbtree(T), T) = set_bbbtree(T).
:- pred insert(T, set_bbbtree(T), set_bbbtree(T)).
:- mode insert(di, di, uo) is det.
:- mode insert(in, in, out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set_bbbtree(T)::in, set_bbbtree(T)::out) is semidet.

    % Add each of the items.
:- func insert_list(set_bbbtree(T), list(T)) = set_bbbtree(T).
:- pred insert_list(list(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % Drop an item, if it is a member.
:- func delete(set_bbbtree(T), T) = set_bbbtree(T).
:- pred delete(T, set_bbbtree(T), set_bbbtree(T)).
:- mode delete(in, di, uo) is det.
:- mode delete(in, in, out) is det.

    % Drop those of the items that are members.
:- func delete_list(set_bbbtree(T), list(T)) = set_bbbtree(T).
:- pred delete_list(list(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set_bbbtree(T)::in, set_bbbtree(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set_bbbtree(T)::in, set_bbbtree(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is semidet.

    % The sets have the same members.
:- pred equal(set_bbbtree(T)::in, set_bbbtree(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set_bbbtree(T)::in, set_bbbtree(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set_bbbtree(T)::in, set_bbbtree(T)::in) is semidet.

    % The members of either set.
:- func union(set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).
:- pred union(set_bbbtree(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % The members of any of the sets.
:- func union_list(list(set_bbbtree(T))) = set_bbbtree(T).

    % The members of any set in a set of sets.
:- func power_union(set_bbbtree(set_bbbtree(T))) = set_bbbtree(T).
:- pred power_union(set_bbbtree(set_bbbtree(T))::in, set_bbbtree(T)::out)
    is det.

    % The members of both sets.
:- func intersect(set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).
:- pred intersect(set_bbbtree(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set_bbbtree(T))) = set_bbbtree(T).

    % The members of every set in a set of sets.
:- func power_intersect(set_bbbtree(set_bbbtree(T))) = set_bbbtree(T).
:- pred power_intersect(set_bbbtree(set_bbbtree(T))::in, set_bbbtree(T)::out)
    is det.

    % The members of the first set that are not in the second.
:- func difference(set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).
:- pred difference(set_bbbtree(T)::in, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set_bbbtree(T).
:- pred list_to_set(list(T)::in, set_bbbtree(T)::out) is det.

    % The set of the list's items.
:- func from_list(list(T)) = set_bbbtree(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set_bbbtree(T).
:- pred sorted_list_to_set(list(T)::in, set_bbbtree(T)::out) is det.

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set_bbbtree(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set_bbbtree(T).
:- pred rev_sorted_list_to_set(list(T)::in, set_bbbtree(T)::out) is det.

    % The members, in ascending order.
:- func to_sorted_list(set_bbbtree(T)) = list(T).
:- pred to_sorted_list(set_bbbtree(T), list(T)).
:- mode to_sorted_list(di, uo) is det.
:- mode to_sorted_list(in, out) is det.

    % The number of members.
:- func count(set_bbbtree(T)) = int.
:- pred count(set_bbbtree(T)::in, int::out) is det.

    % The number of members.
:- func ucount(set_bbbtree(T)) = uint.
:- pred ucount(set_bbbtree(T)::in, uint::out) is det.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set_bbbtree(T)::in)
    is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- pred filter(pred(T)::in(pred(in) is semidet), set_bbbtree(T)::in,
    set_bbbtree(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), set_bbbtree(T)::in,
    set_bbbtree(T)::out, set_bbbtree(T)::out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set_bbbtree(T1)) = set_bbbtree(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set_bbbtree(T1)) = set_bbbtree(T2).

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set_bbbtree(T), A) = A.
:- pred fold(pred(T, A, A), set_bbbtree(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set_bbbtree(T), A, A, B, B).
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

    % Fold over the members in ascending order, with three accumulators.
:- pred fold3(pred(T, A, A, B, B, C, C), set_bbbtree(T), A, A, B, B, C, C).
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

    % Fold over the members in ascending order, with four accumulators.
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set_bbbtree(T), A, A, B, B, C,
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

    % Fold over the members in ascending order, with five accumulators.
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set_bbbtree(T), A, A, B,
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

    % Fold over the members in ascending order, with six accumulators.
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_bbbtree(T), A,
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

    % Take out the greatest member; fails on the empty set.
:- pred remove_largest(T::out, set_bbbtree(T)::in, set_bbbtree(T)::out)
    is semidet.

    % The least, or greatest, member; fails on the empty set.
:- pred least(set_bbbtree(T), T).
:- mode least(in, out) is semidet.
:- mode least(in, in) is semidet.
:- pred largest(set_bbbtree(T), T).
:- mode largest(in, out) is semidet.
:- mode largest(in, in) is semidet.

    % The set of the items of an ascending, or descending, list of the given
    % length.
:- pred sorted_list_to_set_len(list(T)::in, set_bbbtree(T)::out, int::in)
    is det.
:- pred rev_sorted_list_to_set_len(list(T)::in, set_bbbtree(T)::out, int::in)
    is det.

    % Older names of the tests for emptiness.
:- pred empty(set_bbbtree(T)::in) is semidet.
:- pred non_empty(set_bbbtree(T)::in) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module set_ctree234.

:- type set_bbbtree(T)
    --->    members(set_ctree234.set_ctree234(T)).

init = members(set_ctree234.init).

init(unsafe_promise_unique(set_bbbtree.init)).

make_singleton_set(Item) = members(set_ctree234.make_singleton_set(Item)).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).

singleton_set(Item::in, make_singleton_set(Item)::out).
singleton_set(Item::in, Set::in) :-
    set_bbbtree.is_singleton(Set, Item).
singleton_set(Item::out, Set::in) :-
    set_bbbtree.is_singleton(Set, Item).

is_empty(members(Set)) :-
    set_ctree234.is_empty(Set).

is_non_empty(members(Set)) :-
    set_ctree234.is_non_empty(Set).

is_singleton(members(Set), Item) :-
    set_ctree234.is_singleton(Set, Item).

contains(members(Set), Item) :-
    set_ctree234.contains(Set, Item).

member(Item, members(Set)) :-
    set_ctree234.member(Item, Set).

is_member(Item, members(Set), set_ctree234.is_member(Set, Item)).

nondet_member(members(Set), Item) :-
    set_ctree234.nondet_member(Set, Item).

insert(members(Set), Item) = members(set_ctree234.insert(Item, Set)).

insert(Item, Set, unsafe_promise_unique(set_bbbtree.insert(Set, Item))).

insert_list(members(Set), Items) = members(set_ctree234.insert_list(Items, Set)).

insert_list(Items, members(Set0), members(Set)) :-
    set_ctree234.insert_list(Items, Set0, Set).

delete(members(Set), Item) = members(set_ctree234.delete(Item, Set)).

delete(Item, Set, unsafe_promise_unique(set_bbbtree.delete(Set, Item))).

delete_list(members(Set), Items) = members(set_ctree234.delete_list(Items, Set)).

delete_list(Items, members(Set0), members(Set)) :-
    set_ctree234.delete_list(Items, Set0, Set).

insert_new(Item, members(Set0), members(Set)) :-
    set_ctree234.insert_new(Item, Set0, Set).

remove(Item, members(Set0), members(Set)) :-
    set_ctree234.remove(Item, Set0, Set).

det_remove(Item, members(Set0), members(Set)) :-
    set_ctree234.det_remove(Item, Set0, Set).

remove_least(Item, members(Set0), members(Set)) :-
    set_ctree234.remove_least(Item, Set0, Set).

remove_list(Items, members(Set0), members(Set)) :-
    set_ctree234.remove_list(Items, Set0, Set).

det_remove_list(Items, members(Set0), members(Set)) :-
    set_ctree234.det_remove_list(Items, Set0, Set).

remove_largest(Item, !Set) :-
    largest(!.Set, Item),
    set_bbbtree.delete(Item, !Set).

least(Set, Item) :-
    remove_least(Item, Set, _).

largest(members(Set), Item) :-
    set_ctree234.greatest_member(Set, Item).

equal(members(SetA), members(SetB)) :-
    set_ctree234.equal(SetA, SetB).

subset(members(SetA), members(SetB)) :-
    set_ctree234.subset(SetA, SetB).

superset(members(SetA), members(SetB)) :-
    set_ctree234.superset(SetA, SetB).

union(members(SetA), members(SetB)) = members(set_ctree234.union(SetA, SetB)).

union(SetA, SetB, set_bbbtree.union(SetA, SetB)).

intersect(members(SetA), members(SetB)) = members(set_ctree234.intersect(SetA, SetB)).

intersect(SetA, SetB, set_bbbtree.intersect(SetA, SetB)).

difference(members(SetA), members(SetB)) = members(set_ctree234.difference(SetA, SetB)).

difference(SetA, SetB, set_bbbtree.difference(SetA, SetB)).

union_list(Sets) = members(set_ctree234.union_list(list.map(unwrapped, Sets))).

power_union(Sets) = union_list(to_sorted_list(Sets)).

power_union(Sets, set_bbbtree.power_union(Sets)).

intersect_list(Sets) = members(set_ctree234.intersect_list(list.map(unwrapped, Sets))).

power_intersect(Sets) = intersect_list(to_sorted_list(Sets)).

power_intersect(Sets, set_bbbtree.power_intersect(Sets)).

:- func unwrapped(set_bbbtree(T)) = set_ctree234.set_ctree234(T).

unwrapped(members(Set)) = Set.

list_to_set(Items) = members(set_ctree234.list_to_set(Items)).

list_to_set(Items, set_bbbtree.list_to_set(Items)).

sorted_list_to_set(Items) = members(set_ctree234.sorted_list_to_set(Items)).

sorted_list_to_set(Items, set_bbbtree.sorted_list_to_set(Items)).

rev_sorted_list_to_set(Items) = members(set_ctree234.rev_sorted_list_to_set(Items)).

rev_sorted_list_to_set(Items, set_bbbtree.rev_sorted_list_to_set(Items)).

from_list(Items) = members(set_ctree234.from_list(Items)).

from_sorted_list(Items) = members(set_ctree234.from_sorted_list(Items)).

sorted_list_to_set_len(Items, sorted_list_to_set(Items), _Length).

rev_sorted_list_to_set_len(Items, rev_sorted_list_to_set(Items), _Length).

to_sorted_list(members(Set)) = set_ctree234.to_sorted_list(Set).

to_sorted_list(Set, unsafe_promise_unique(to_sorted_list(Set))).

count(members(Set)) = set_ctree234.count(Set).

count(Set, set_bbbtree.count(Set)).

ucount(members(Set)) = set_ctree234.ucount(Set).

ucount(Set, set_bbbtree.ucount(Set)).

all_true(Test, members(Set)) :-
    set_ctree234.all_true(Test, Set).

filter(Test, members(Set), members(Passed)) :-
    set_ctree234.filter(Test, Set, Passed).

filter(Test, members(Set), members(Passed), members(Failed)) :-
    set_ctree234.filter(Test, Set, Passed, Failed).

filter_map(Func, members(Set)) = members(set_ctree234.filter_map(Func, Set)).

map(Func, members(Set)) = members(set_ctree234.map(Func, Set)).

fold(Func, members(Set), Acc) = set_ctree234.fold(Func, Set, Acc).

fold(Pred, members(Set), !Acc) :-
    set_ctree234.fold(Pred, Set, !Acc).

fold2(Pred, members(Set), !A, !B) :-
    set_ctree234.fold2(Pred, Set, !A, !B).

fold3(Pred, members(Set), !A, !B, !C) :-
    set_ctree234.fold3(Pred, Set, !A, !B, !C).

fold4(Pred, members(Set), !A, !B, !C, !D) :-
    set_ctree234.fold4(Pred, Set, !A, !B, !C, !D).

fold5(Pred, members(Set), !A, !B, !C, !D, !E) :-
    set_ctree234.fold5(Pred, Set, !A, !B, !C, !D, !E).

fold6(Pred, members(Set), !A, !B, !C, !D, !E, !F) :-
    set_ctree234.fold6(Pred, Set, !A, !B, !C, !D, !E, !F).

empty(Set) :-
    set_bbbtree.is_empty(Set).

non_empty(Set) :-
    set_bbbtree.is_non_empty(Set).
