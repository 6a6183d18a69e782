% Sets held as lists in no order, perhaps with repeats: insertion takes
% constant time.
%
% Sets with the same members may differ in shape: compare them with `equal'.

:- module set_unordlist.
:- interface.

:- import_module bool.
:- import_module list.

    % A set of items of type T.
:- type set_unordlist(_T).

    % The set with no members.
:- func init = set_unordlist(T).
:- pred init(set_unordlist(_T)::uo) is det.

    % The set with just this member.
:- func make_singleton_set(T) = set_unordlist(T).

    % The set has just this member.
:- pred singleton_set(T, set_unordlist(T)).
:- mode singleton_set(in, out) is det.
:- mode singleton_set(in, in) is semidet.
:- mode singleton_set(out, in) is semidet.

    % The set has no members.
:- pred is_empty(set_unordlist(_T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(set_unordlist(_T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(set_unordlist(T)::in, T::out) is semidet.

    % The set holds the item.
:- pred contains(set_unordlist(T)::in, T::in) is semidet.

    % The item is a member; members are generated in ascending order.
:- pred member(T, set_unordlist(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Whether the item is a member.
:- pred is_member(T::in, set_unordlist(T)::in, bool::out) is det.

    % Each member, in ascending order.
:- pred nondet_member(set_unordlist(T)::in, T::out) is nondet.

    % Add an item, unless it is a member already.
:- func insert(set_unordlist(T), T) = set_unordlist(T).
:- pred insert(T, set_unordlist(T), set_unordlist(T)).
:- mode insert(di, di, uo) is det.
:- mode insert(in, in, out) is det.

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, set_unordlist(T)::in, set_unordlist(T)::out)
    is semidet.

    % Add each of the items.
:- func insert_list(set_unordlist(T), list(T)) = set_unordlist(T).
:- pred insert_list(list(T)::in, set_unordlist(T)::in, set_unordlist(T)::out)
    is det.

    % Drop an item, if it is a member.
:- func delete(set_unordlist(T), T) = set_unordlist(T).
:- pred delete(T, set_unordlist(T), set_unordlist(T)).
:- mode delete(in, di, uo) is det.
:- mode delete(in, in, out) is det.

    % Drop those of the items that are members.
:- func delete_list(set_unordlist(T), list(T)) = set_unordlist(T).
:- pred delete_list(list(T)::in, set_unordlist(T)::in, set_unordlist(T)::out)
    is det.

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, set_unordlist(T)::in, set_unordlist(T)::out) is semidet.

    % Take out a member; throws if the item is not one.
:- pred det_remove(T::in, set_unordlist(T)::in, set_unordlist(T)::out) is det.

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, set_unordlist(T)::in, set_unordlist(T)::out)
    is semidet.

    % Take out each item in turn; throws if one is not a member.
:- pred det_remove_list(list(T)::in, set_unordlist(T)::in,
    set_unordlist(T)::out) is det.

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, set_unordlist(T)::in, set_unordlist(T)::out)
    is semidet.

    % The sets have the same members.
:- pred equal(set_unordlist(T)::in, set_unordlist(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(set_unordlist(T)::in, set_unordlist(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(set_unordlist(T)::in, set_unordlist(T)::in) is semidet.

    % The members of either set.
:- func union(set_unordlist(T), set_unordlist(T)) = set_unordlist(T).
:- pred union(set_unordlist(T)::in, set_unordlist(T)::in,
    set_unordlist(T)::out) is det.

    % The members of any of the sets.
:- func union_list(list(set_unordlist(T))) = set_unordlist(T).

    % The members of any set in a set of sets.
:- func power_union(set_unordlist(set_unordlist(T))) = set_unordlist(T).
:- pred power_union(set_unordlist(set_unordlist(T))::in, set_unordlist(T)::out)
    is det.

    % The members of both sets.
:- func intersect(set_unordlist(T), set_unordlist(T)) = set_unordlist(T).
:- pred intersect(set_unordlist(T)::in, set_unordlist(T)::in,
    set_unordlist(T)::out) is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(set_unordlist(T))) = set_unordlist(T).

    % The members of every set in a set of sets.
:- func power_intersect(set_unordlist(set_unordlist(T))) = set_unordlist(T).
:- pred power_intersect(set_unordlist(set_unordlist(T))::in,
    set_unordlist(T)::out) is det.

    % The members of the first set that are not in the second.
:- func difference(set_unordlist(T), set_unordlist(T)) = set_unordlist(T).
:- pred difference(set_unordlist(T)::in, set_unordlist(T)::in,
    set_unordlist(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), set_unordlist(T)::in,
    set_unordlist(T)::out, set_unordlist(T)::out) is det.

    % The set of the list's items.
:- func list_to_set(list(T)) = set_unordlist(T).
:- pred list_to_set(list(T)::in, set_unordlist(T)::out) is det.

    % The set of the list's items.
:- func from_list(list(T)) = set_unordlist(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = set_unordlist(T).
:- pred sorted_list_to_set(list(T)::in, set_unordlist(T)::out) is det.

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = set_unordlist(T).

    % The set of the items of a descending list.
:- func rev_sorted_list_to_set(list(T)) = set_unordlist(T).
:- pred rev_sorted_list_to_set(list(T)::in, set_unordlist(T)::out) is det.

    % The members, in ascending order.
:- func to_sorted_list(set_unordlist(T)) = list(T).
:- pred to_sorted_list(set_unordlist(T)::in, list(T)::out) is det.

    % The number of members.
:- func count(set_unordlist(T)) = int.
:- pred count(set_unordlist(T)::in, int::out) is det.

    % The number of members.
:- func ucount(set_unordlist(T)) = uint.
:- pred ucount(set_unordlist(T)::in, uint::out) is det.

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), set_unordlist(T)::in)
    is semidet.

    % The members that pass the test, and perhaps those that fail it.
:- pred filter(pred(T)::in(pred(in) is semidet), set_unordlist(T)::in,
    set_unordlist(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), set_unordlist(T)::in,
    set_unordlist(T)::out, set_unordlist(T)::out) is det.

    % The set of the closure's answers, for the members where it has one.
:- func filter_map(func(T1) = T2, set_unordlist(T1)) = set_unordlist(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.

    % The set of the closure's answers for the members.
:- func map(func(T1) = T2, set_unordlist(T1)) = set_unordlist(T2).

    % Fold over the members in ascending order, with one accumulator.
:- func fold(func(T, A) = A, set_unordlist(T), A) = A.
:- pred fold(pred(T, A, A), set_unordlist(T), A, A).
:- mode fold(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred fold2(pred(T, A, A, B, B), set_unordlist(T), A, A, B, B).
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
:- pred fold3(pred(T, A, A, B, B, C, C), set_unordlist(T), A, A, B, B, C, C).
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
:- pred fold4(pred(T, A, A, B, B, C, C, D, D), set_unordlist(T), A, A, B, B, C,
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
:- pred fold5(pred(T, A, A, B, B, C, C, D, D, E, E), set_unordlist(T), A, A, B,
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
:- pred fold6(pred(T, A, A, B, B, C, C, D, D, E, E, F, F), set_unordlist(T), A,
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

    % Older names of the tests for emptiness.
:- pred empty(set_unordlist(T)::in) is semidet.
:- pred non_empty(set_unordlist(T)::in) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module uint.

:- type set_unordlist(T)
    --->    sul(list(T)).

init = sul([]).

init(sul([])).

make_singleton_set(Item) = Set :-
    set_unordlist.insert(Item, set_unordlist.init, Set).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).

singleton_set(Item::in, Set::out) :-
    Set = make_singleton_set(Item).
singleton_set(Item::in, Set::in) :-
    set_unordlist.is_singleton(Set, Item).
singleton_set(Item::out, Set::in) :-
    set_unordlist.is_singleton(Set, Item).

is_empty(sul([])).

is_non_empty(Set) :-
    not set_unordlist.is_empty(Set).

is_singleton(Set, Item) :-
    to_sorted_list(Set) = [Item].

contains(sul(Items), Item) :-
    list.contains(Items, Item).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    set_unordlist.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

is_member(Item, Set, ( if set_unordlist.contains(Set, Item) then yes
        else no )).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    set_unordlist.insert(Item, Set0, Set).

insert(Item, sul(Items), sul([Item | Items])).

insert_new(Item, !Set) :-
    not set_unordlist.contains(!.Set, Item),
    set_unordlist.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list([], !Set).
insert_list([Item | Items], !Set) :-
    set_unordlist.insert(Item, !Set),
    insert_list(Items, !Set).

delete(Set0, Item) = Set :-
    set_unordlist.delete(Item, Set0, Set).

delete(Item, sul(Items0), sul(Items)) :-
    list.delete_all(Items0, Item, Items).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    set_unordlist.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, !Set) :-
    set_unordlist.contains(!.Set, Item),
    set_unordlist.delete(Item, !Set).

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

remove_least(Least, Set, sul(Others)) :-
    to_sorted_list(Set) = [Least | Others].

equal(SetA, SetB) :-
    subset(SetA, SetB),
    subset(SetB, SetA).

subset(Part, Whole) :-
    set_unordlist.is_empty(difference(Part, Whole)).

superset(Whole, Part) :-
    subset(Part, Whole).

union(sul(ItemsA), sul(ItemsB)) = sul(ItemsB ++ ItemsA).

union(SetA, SetB, union(SetA, SetB)).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = union(union_list(Front), union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else set_unordlist.init )
    ).

power_union(Sets) = union_list(to_sorted_list(Sets)).

power_union(Set0, power_union(Set0)).

intersect(SetA, SetB) =
    sul(list.intersect(to_sorted_list(SetA), to_sorted_list(SetB))).

intersect(SetA, SetB, set_unordlist.intersect(SetA, SetB)).

intersect_list([]) = set_unordlist.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = set_unordlist.intersect(Common, Set)),
        Others, First).

power_intersect(Sets) = intersect_list(to_sorted_list(Sets)).

power_intersect(Set0, power_intersect(Set0)).

difference(sul(ItemsA), sul(ItemsB)) = sul(list.delete_elems(ItemsA, ItemsB)).

difference(SetA, SetB, difference(SetA, SetB)).

divide(Test, Set, Passed, Failed) :-
    set_unordlist.filter(Test, Set, Passed, Failed).

list_to_set(Items) = sul(Items).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = sul(Items).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) = sorted_list_to_set(list.reverse(Items)).

rev_sorted_list_to_set(List, rev_sorted_list_to_set(List)).

to_sorted_list(sul(Items)) = list.sort_and_remove_dups(Items).

to_sorted_list(Set, to_sorted_list(Set)).

count(Set) = list.length(to_sorted_list(Set)).

count(Set, count(Set)).

ucount(Set) = uint.cast_from_int(count(Set)).

ucount(Set, ucount(Set)).

all_true(Test, Set) :-
    list.all_true(Test, to_sorted_list(Set)).

filter(Test, Set, sorted_list_to_set(Passed)) :-
    list.filter(Test, to_sorted_list(Set), Passed).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, to_sorted_list(Set), PassedItems, FailedItems),
    Passed = sorted_list_to_set(PassedItems),
    Failed = sorted_list_to_set(FailedItems).

filter_map(Func, Set) =
    list_to_set(list.filter_map(Func, to_sorted_list(Set))).

map(Func, Set) = list_to_set(list.map(Func, to_sorted_list(Set))).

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

empty(Set) :-
    set_unordlist.is_empty(Set).

non_empty(Set) :-
    not set_unordlist.is_empty(Set).
