% The sets of `set_tree234', together with their sizes, so that `count' takes
% constant time.

:- module set_ctree234.
:- interface.

:- import_module bool.
:- import_module list.

    % A set of items of type T.
:- type set_ctree234(_T).

    % The set with no members.
:- func init = set_ctree234(T).

    % The set with just this member.
:- func make_singleton_set(T) = set_ctree234(T).

    % The set has just this member.
:- pred singleton_set(T, set_ctree234(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set_ctree234(_T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set_ctree234(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set_ctree234(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set_ctree234(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set_ctree234(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- func is_member(set_ctree234(T), T) = bool.
:- pred is_member(set_ctree234(T)::in, T::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set_ctree234(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(T, set_ctree234(T)) = set_ctree234(T).
:- pred insert(T::in, set_ctree234(T)::in, set_ctree234(T)::out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is semidet.

    % Add each of the items.
:- func insert_list(list(T), set_ctree234(T)) = set_ctree234(T).
:- pred insert_list(list(T)::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is det.

    % Drop an item, if it is a member.
:- func delete(T, set_ctree234(T)) = set_ctree234(T).
:- pred delete(T::in, set_ctree234(T)::in, set_ctree234(T)::out) is det.

    % Drop those of the items that are members.
:- func delete_list(list(T), set_ctree234(T)) = set_ctree234(T).
:- pred delete_list(list(T)::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set_ctree234(T)::in, set_ctree234(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set_ctree234(T)::in, set_ctree234(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set_ctree234(T)::in, set_ctree234(T)::out)
    is semidet.

    % The sets have the same members.
:- pred equal(set_ctree234(T)::in, set_ctree234(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set_ctree234(T)::in, set_ctree234(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set_ctree234(T)::in, set_ctree234(T)::in) is semidet.

    % The members of either set.
:- func union(set_ctree234(T), set_ctree234(T)) = set_ctree234(T).
:- pred union(set_ctree234(T)::in, set_ctree234(T)::in, set_ctree234(T)::out)
    is det.

    % The members of any of the sets.
:- func union_list(list(set_ctree234(T))) = set_ctree234(T).
:- pred union_list(list(set_ctree234(T))::in, set_ctree234(T)::out) is det.

    % The members of any set in a set of sets.
:- func power_union(set_ctree234(set_ctree234(T))) = set_ctree234(T).
:- pred power_union(set_ctree234(set_ctree234(T))::in, set_ctree234(T)::out)
    is det.

    % The members of both sets.
:- func intersect(set_ctree234(T), set_ctree234(T)) = set_ctree234(T).
:- pred intersect(set_ctree234(T)::in, set_ctree234(T)::in,
    set_ctree234(T)::out) is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set_ctree234(T))) = set_ctree234(T).

    % The members of every set in a set of sets.
:- func power_intersect(set_ctree234(set_ctree234(T))) = set_ctree234(T).
:- pred power_intersect(set_ctree234(set_ctree234(T))::in,
    set_ctree234(T)::out) is det.

    % The members of the first set that are not in the second.
:- func difference(set_ctree234(T), set_ctree234(T)) = set_ctree234(T).
:- pred difference(set_ctree234(T)::in, set_ctree234(T)::in,
    set_ctree234(T)::out) is det.

    % The members of both sets, of only the first, and of only the second.
:- pred intersection_and_differences(set_ctree234(T)::in, set_ctree234(T)::in,
    set_ctree234(T)::out, set_ctree234(T)::out, set_ctree234(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), set_ctree234(T)::in,
    set_ctree234(T)::out, set_ctree234(T)::out) is det.

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(set_ctree234(T)::in, set_ctree234(T)::in,
    set_ctree234(T)::out, set_ctree234(T)::out) is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set_ctree234(T).

    % The set of the list's items.
:- func from_list(list(T)) = set_ctree234(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set_ctree234(T).

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set_ctree234(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set_ctree234(T).

    % The members, in ascending order.
:- func to_sorted_list(set_ctree234(T)) = list(T).

    % The number of members.
:- func count(set_ctree234(T)) = int.

    % The number of members.
:- func ucount(set_ctree234(T)) = uint.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set_ctree234(T)::in)
    is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- pred filter(pred(T)::in(pred(in) is semidet), set_ctree234(T)::in,
    set_ctree234(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), set_ctree234(T)::in,
    set_ctree234(T)::out, set_ctree234(T)::out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set_ctree234(T1)) = set_ctree234(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet),
    set_ctree234(T1)::in, set_ctree234(T2)::out) is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set_ctree234(T1)) = set_ctree234(T2).
:- pred map(pred(T1, T2)::in(pred(in, out) is det), set_ctree234(T1)::in,
    set_ctree234(T2)::out) is det.

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set_ctree234(T), A) = A.
:- pred fold(pred(T, A, A), set_ctree234(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set_ctree234(T), A, A, B, B).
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
:- pred fold3(pred(T, A, A, B, B, C, C), set_ctree234(T), A, A, B, B, C, C).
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
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set_ctree234(T), A, A, B, B, C,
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
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set_ctree234(T), A, A, B,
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
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_ctree234(T), A,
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

    % The older name of `nondet_member'.
:- pred one_member(set_ctree234(T)::in, T::out) is nondet.

    % The last member in order, which `set_bbbtree' needs.
:- pred greatest_member(set_ctree234(T)::in, T::out) is semidet.

    % Older names of the tests for emptiness.
:- pred empty(set_ctree234(T)::in) is semidet.
:- pred non_empty(set_ctree234(T)::in) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module set_tree234.
:- use_module uint.

:- type set_ctree234(T)
    --->    ct(int, set_tree234.set_tree234(T)).

init = ct(0, set_tree234.init).

make_singleton_set(Item) = Set :-
    set_ctree234.insert(Item, set_ctree234.init, Set).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).

singleton_set(Item::in, Set::out) :-
    Set = make_singleton_set(Item).
singleton_set(Item::out, Set::in) :-
    set_ctree234.is_singleton(Set, Item).

is_empty(ct(0, _)).

is_non_empty(Set) :-
    not set_ctree234.is_empty(Set).

is_singleton(ct(_, Members), Item) :-
    set_tree234.is_singleton(Members, Item).

contains(ct(_, Members), Item) :-
    set_tree234.contains(Members, Item).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    set_ctree234.contains(Set, Item).
member(Item::out, Set::in) :-
    set_ctree234.nondet_member(Set, Item).

is_member(ct(_, Members), Item) = set_tree234.is_member(Members, Item).

is_member(Set, Item, is_member(Set, Item)).

nondet_member(ct(_, Members), Item) :-
    set_tree234.nondet_member(Members, Item).

insert(Item, Set0) = Set :-
    set_ctree234.insert(Item, Set0, Set).

insert(Item, ct(Count, Members), ct(Count + New, set_tree234.insert(Item, Members))) :-
    New = ( if set_tree234.contains(Members, Item) then 0 else 1 ).

insert_new(Item, ct(Count, Members0), ct(Count + 1, Members)) :-
    set_tree234.insert_new(Item, Members0, Members).

insert_list(List, Set0) = Set :-
    insert_list(List, Set0, Set).

insert_list([], !Set).
insert_list([Item | Items], !Set) :-
    set_ctree234.insert(Item, !Set),
    insert_list(Items, !Set).

delete(Item, Set0) = Set :-
    set_ctree234.delete(Item, Set0, Set).

delete(Item, !Set) :-
    ( if set_ctree234.remove(Item, !Set) then true else true ).

delete_list(List, Set0) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    set_ctree234.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, ct(Count, Members0), ct(Count - 1, Members)) :-
    set_tree234.remove(Item, Members0, Members).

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

remove_least(Least, ct(Count, Members0), ct(Count - 1, Members)) :-
    set_tree234.remove_least(Least, Members0, Members).

equal(ct(Count, MembersA), ct(Count, MembersB)) :-
    set_tree234.equal(MembersA, MembersB).

subset(ct(_, Part), ct(_, Whole)) :-
    set_tree234.subset(Part, Whole).

superset(Whole, Part) :-
    subset(Part, Whole).

union(SetA, SetB) = Set :-
    union(SetA, SetB, Set).

union(SetA, SetB, Set) :-
    ( if count(SetA) < count(SetB) then
        insert_list(to_sorted_list(SetA), SetB, Set)
    else
        insert_list(to_sorted_list(SetB), SetA, Set)
    ).

union_list(Sets) =
    set_ctree234.sorted_list_to_set(list.sort(list.condense(
        list.map(set_ctree234.to_sorted_list, Sets)))).

union_list(Sets, union_list(Sets)).

power_union(Sets) = union_list(to_sorted_list(Sets)).

power_union(Set0, power_union(Set0)).

intersect(ct(_, MembersA), ct(_, MembersB)) =
    with_count(set_tree234.intersect(MembersA, MembersB)).

intersect(SetA, SetB, set_ctree234.intersect(SetA, SetB)).

:- func with_count(set_tree234.set_tree234(T)) = set_ctree234(T).

with_count(Members) = ct(set_tree234.count(Members), Members).

intersect_list([]) = set_ctree234.init.
intersect_list([First | Others]) = set_ctree234.sorted_list_to_set(Common) :-
    Common = list.foldl(
        (func(Set, Items) = list.filter(set_ctree234.contains(Set), Items)),
        Others, set_ctree234.to_sorted_list(First)).

power_intersect(Sets) = intersect_list(to_sorted_list(Sets)).

power_intersect(Set0, power_intersect(Set0)).

difference(SetA, SetB) = Set :-
    difference(SetA, SetB, Set).

difference(SetA, SetB, Set) :-
    delete_list(to_sorted_list(set_ctree234.intersect(SetA, SetB)), SetA, Set).

intersection_and_differences(SetA, SetB, Both, OnlyA, OnlyB) :-
    set_ctree234.divide_by_set(SetB, SetA, Both, OnlyA),
    set_ctree234.divide_by_set(SetA, SetB, _, OnlyB).

divide(Test, Set, Passed, Failed) :-
    set_ctree234.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, Inside, Outside) :-
    set_ctree234.filter(set_ctree234.contains(Divider), Set, Inside, Outside).

list_to_set(Items) = insert_list(Items, set_ctree234.init).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = with_count(set_tree234.sorted_list_to_set(Items)).

from_sorted_list(Items) = sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) = sorted_list_to_set(list.reverse(Items)).

to_sorted_list(ct(_, Members)) = set_tree234.to_sorted_list(Members).

count(ct(Count, _)) = Count.

ucount(Set) = uint.cast_from_int(count(Set)).

all_true(Test, Set) :-
    list.all_true(Test, to_sorted_list(Set)).

filter(Test, Set, sorted_list_to_set(Passed)) :-
    list.filter(Test, to_sorted_list(Set), Passed).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, to_sorted_list(Set), PassedItems, FailedItems),
    Passed = sorted_list_to_set(PassedItems),
    Failed = sorted_list_to_set(FailedItems).

filter_map(Func, Set) =
    list_to_set(list.reverse(list.filter_map(Func, to_sorted_list(Set)))).

filter_map(Pred, Set, list_to_set(list.reverse(Results))) :-
    list.filter_map(Pred, to_sorted_list(Set), Results).

map(Func, Set) = list_to_set(list.reverse(list.map(Func, to_sorted_list(Set)))).

map(Pred, Set, list_to_set(list.reverse(Results))) :-
    list.map(Pred, to_sorted_list(Set), Results).

fold(Func, Set, Acc) = list.foldl(Func, to_sorted_list(Set), Acc).

fold(Pred, Set, !Acc) :-
    list.foldl(Pred, to_sorted_list(Set), !Acc).

fold2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, to_sorted_list(Set), !AccA, !AccB).

fold3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC).

fold4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD).

fold5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE).

fold6(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    list.foldl6(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE,
        !AccF).

one_member(Set, Item) :-
    set_ctree234.nondet_member(Set, Item).

greatest_member(ct(_, Members), Item) :-
    set_tree234.greatest_member(Members, Item).

empty(Set) :-
    set_ctree234.is_empty(Set).

non_empty(Set) :-
    not set_ctree234.is_empty(Set).
