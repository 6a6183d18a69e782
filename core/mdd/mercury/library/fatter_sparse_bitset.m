% The sets of `sparse_bitset' under another type. Mercury's variants differ
% only in their layout in memory.

:- module fatter_sparse_bitset.
:- interface.

:- import_module enum.
:- import_module list.
:- use_module set.

    % A set of items of type T, ordered by their numbers.
:- type fatter_sparse_bitset(T).

    % The set with no members.
:- func init = fatter_sparse_bitset(T).
:- pred init(fatter_sparse_bitset(T)::out) is det.

    % The set with just this member.
:- func make_singleton_set(T) = fatter_sparse_bitset(T) <= uenum(T).

    % The set has just this member.
:- pred singleton_set(fatter_sparse_bitset(T)::out, T::in) is det <= uenum(T).

    % The set has no members.
:- pred is_empty(fatter_sparse_bitset(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(fatter_sparse_bitset(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(fatter_sparse_bitset(T)::in, T::out) is semidet
    <= uenum(T).

    % The set holds the item.
:- pred contains(fatter_sparse_bitset(T)::in, T::in) is semidet <= uenum(T).

    % The item is a member; members are generated in ascending order.
:- pred member(T, fatter_sparse_bitset(T)) <= uenum(T).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Each member, in ascending order.
:- pred nondet_member(fatter_sparse_bitset(T)::in, T::out) is nondet
    <= uenum(T).

    % Add an item, unless it is a member already.
:- func insert(fatter_sparse_bitset(T), T) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred insert(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is semidet <= uenum(T).

    % Add each of the items.
:- func insert_list(fatter_sparse_bitset(T), list(T)) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred insert_list(list(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).

    % Drop an item, if it is a member.
:- func delete(fatter_sparse_bitset(T), T) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred delete(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).

    % Drop those of the items that are members.
:- func delete_list(fatter_sparse_bitset(T), list(T)) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred delete_list(list(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is semidet <= uenum(T).

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is semidet <= uenum(T).

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is semidet <= uenum(T).

    % The sets have the same members.
:- pred equal(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in)
    is semidet.

    % Every member of the first set is in the second.
:- pred subset(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in)
    is semidet.

    % Every member of the second set is in the first.
:- pred superset(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in)
    is semidet.

    % The members of either set.
:- func union(fatter_sparse_bitset(T), fatter_sparse_bitset(T)) =
    fatter_sparse_bitset(T).
:- pred union(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det.

    % The members of any of the sets.
:- func union_list(list(fatter_sparse_bitset(T))) = fatter_sparse_bitset(T).
:- pred union_list(list(fatter_sparse_bitset(T))::in,
    fatter_sparse_bitset(T)::out) is det.

    % The members of both sets.
:- func intersect(fatter_sparse_bitset(T), fatter_sparse_bitset(T)) =
    fatter_sparse_bitset(T).
:- pred intersect(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(fatter_sparse_bitset(T))) =
    fatter_sparse_bitset(T).
:- pred intersect_list(list(fatter_sparse_bitset(T))::in,
    fatter_sparse_bitset(T)::out) is det.

    % The members of the first set that are not in the second.
:- func difference(fatter_sparse_bitset(T), fatter_sparse_bitset(T)) =
    fatter_sparse_bitset(T).
:- pred difference(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out, fatter_sparse_bitset(T)::out) is det
    <= uenum(T).

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(fatter_sparse_bitset(T)::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out, fatter_sparse_bitset(T)::out) is det
    <= uenum(T).

    % The set of the list's items.
:- func list_to_set(list(T)) = fatter_sparse_bitset(T) <= uenum(T).
:- pred list_to_set(list(T)::in, fatter_sparse_bitset(T)::out) is det
    <= uenum(T).

    % The set of the list's items.
:- func from_list(list(T)) = fatter_sparse_bitset(T) <= uenum(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = fatter_sparse_bitset(T) <= uenum(T).
:- pred sorted_list_to_set(list(T)::in, fatter_sparse_bitset(T)::out) is det
    <= uenum(T).

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = fatter_sparse_bitset(T) <= uenum(T).

    % The members, in ascending order.
:- func to_sorted_list(fatter_sparse_bitset(T)) = list(T) <= uenum(T).
:- pred to_sorted_list(fatter_sparse_bitset(T)::in, list(T)::out) is det
    <= uenum(T).

    % The same members as an ordinary set has.
:- func from_set(set.set(T)) = fatter_sparse_bitset(T) <= uenum(T).

    % The same members, as an ordinary set.
:- func to_set(fatter_sparse_bitset(T)) = set.set(T) <= uenum(T).

    % The number of members.
:- func count(fatter_sparse_bitset(T)) = int <= uenum(T).

    % The number of members.
:- func ucount(fatter_sparse_bitset(T)) = uint <= uenum(T).

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), fatter_sparse_bitset(T)::in)
    is semidet <= uenum(T).

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), fatter_sparse_bitset(T)::in) =
    (fatter_sparse_bitset(T)::out) is det <= uenum(T).
:- pred filter(pred(T)::in(pred(in) is semidet), fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out, fatter_sparse_bitset(T)::out) is det
    <= uenum(T).

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, fatter_sparse_bitset(T), A) = A <= uenum(T).
:- pred foldl(pred(T, A, A), fatter_sparse_bitset(T), A, A) <= uenum(T).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldl(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldl(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.

    % Fold over the members in ascending order, with two accumulators.
:- pred foldl2(pred(T, A, A, B, B), fatter_sparse_bitset(T), A, A, B, B)
    <= uenum(T).
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldl2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.
:- mode foldl2(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out)
    is nondet.
:- mode foldl2(in(pred(in, in, out, in, out) is cc_multi), in, in, out, in,
    out) is cc_multi.
:- mode foldl2(in(pred(in, in, out, di, uo) is cc_multi), in, in, out, di, uo)
    is cc_multi.
:- mode foldl2(in(pred(in, di, uo, di, uo) is cc_multi), in, di, uo, di, uo)
    is cc_multi.

    % Fold over the members in descending order, with one accumulator.
:- func foldr(func(T, A) = A, fatter_sparse_bitset(T), A) = A <= uenum(T).
:- pred foldr(pred(T, A, A), fatter_sparse_bitset(T), A, A) <= uenum(T).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldr(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldr(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldr(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.

    % Fold over the members in descending order, with two accumulators.
:- pred foldr2(pred(T, A, A, B, B), fatter_sparse_bitset(T), A, A, B, B)
    <= uenum(T).
:- mode foldr2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldr2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.
:- mode foldr2(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out)
    is nondet.
:- mode foldr2(in(pred(in, di, uo, di, uo) is cc_multi), in, di, uo, di, uo)
    is cc_multi.
:- mode foldr2(in(pred(in, in, out, di, uo) is cc_multi), in, in, out, di, uo)
    is cc_multi.
:- mode foldr2(in(pred(in, in, out, in, out) is cc_multi), in, in, out, in,
    out) is cc_multi.

    % Drop the members whose numbers are at most, or are above, the item's.
:- func remove_leq(fatter_sparse_bitset(T), T) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred remove_leq(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).
:- func remove_gt(fatter_sparse_bitset(T), T) = fatter_sparse_bitset(T)
    <= uenum(T).
:- pred remove_gt(T::in, fatter_sparse_bitset(T)::in,
    fatter_sparse_bitset(T)::out) is det <= uenum(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- use_module sparse_bitset.
:- use_module uint.

:- type fatter_sparse_bitset(T)
    --->    bits(sparse_bitset.sparse_bitset(T)).

init = bits(sparse_bitset.init).

init(init).

make_singleton_set(Item) = bits(sparse_bitset.make_singleton_set(Item)).

singleton_set(make_singleton_set(Item), Item).

is_empty(bits(Set)) :-
    sparse_bitset.is_empty(Set).

is_non_empty(Set) :-
    not fatter_sparse_bitset.is_empty(Set).

is_singleton(Set, Item) :-
    to_sorted_list(Set) = [Item].

contains(bits(Set), Item) :-
    sparse_bitset.contains(Set, Item).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    fatter_sparse_bitset.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    fatter_sparse_bitset.insert(Item, Set0, Set).

insert(Item, Set, union(Set, make_singleton_set(Item))).

insert_new(Item, !Set) :-
    not fatter_sparse_bitset.contains(!.Set, Item),
    fatter_sparse_bitset.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list(Items, Set, union(Set, list_to_set(Items))).

delete(Set0, Item) = Set :-
    fatter_sparse_bitset.delete(Item, Set0, Set).

delete(Item, Set, difference(Set, make_singleton_set(Item))).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    fatter_sparse_bitset.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, !Set) :-
    fatter_sparse_bitset.contains(!.Set, Item),
    fatter_sparse_bitset.delete(Item, !Set).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    remove(Item, !Set),
    remove_list(Items, !Set).

remove_least(Least, bits(Set0), bits(Set)) :-
    sparse_bitset.remove_least(Least, Set0, Set).

equal(Set, Set).

subset(Part, Whole) :-
    fatter_sparse_bitset.is_empty(difference(Part, Whole)).

superset(Whole, Part) :-
    subset(Part, Whole).

union(bits(SetA), bits(SetB)) = bits(sparse_bitset.union(SetA, SetB)).

union(SetA, SetB, union(SetA, SetB)).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = union(union_list(Front), union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else fatter_sparse_bitset.init )
    ).

union_list(Sets, union_list(Sets)).

intersect(bits(SetA), bits(SetB)) = bits(sparse_bitset.intersect(SetA, SetB)).

intersect(SetA, SetB, fatter_sparse_bitset.intersect(SetA, SetB)).

intersect_list([]) = fatter_sparse_bitset.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = fatter_sparse_bitset.intersect(Common,
        Set)), Others, First).

intersect_list(Sets, intersect_list(Sets)).

difference(bits(SetA), bits(SetB)) =
    bits(sparse_bitset.difference(SetA, SetB)).

difference(SetA, SetB, difference(SetA, SetB)).

divide(Test, Set, Passed, Failed) :-
    fatter_sparse_bitset.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, fatter_sparse_bitset.intersect(Set, Divider),
        difference(Set, Divider)).

list_to_set(Items) = bits(sparse_bitset.list_to_set(Items)).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = list_to_set(Items).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

to_sorted_list(bits(Set)) = sparse_bitset.to_sorted_list(Set).

to_sorted_list(Set, to_sorted_list(Set)).

from_set(Set) = sorted_list_to_set(set.to_sorted_list(Set)).

to_set(Set) = set.list_to_set(to_sorted_list(Set)).

count(Set) = list.length(to_sorted_list(Set)).

ucount(Set) = uint.cast_from_int(count(Set)).

all_true(Test, Set) :-
    list.all_true(Test, to_sorted_list(Set)).

filter(Test, Set) = sorted_list_to_set(list.filter(Test, to_sorted_list(Set))).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, to_sorted_list(Set), PassedItems, FailedItems),
    Passed = sorted_list_to_set(PassedItems),
    Failed = sorted_list_to_set(FailedItems).

foldl(Func, Set, Acc) = list.foldl(Func, to_sorted_list(Set), Acc).

foldl(Pred, Set, !Acc) :-
    list.foldl(Pred, to_sorted_list(Set), !Acc).

foldl2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, to_sorted_list(Set), !AccA, !AccB).

foldr(Func, Set, Acc) = list.foldr(Func, to_sorted_list(Set), Acc).

foldr(Pred, Set, !Acc) :-
    list.foldl(Pred, list.reverse(to_sorted_list(Set)), !Acc).

foldr2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, list.reverse(to_sorted_list(Set)), !AccA, !AccB).

remove_leq(Set0, Item) = Set :-
    remove_leq(Item, Set0, Set).

remove_leq(Limit, Set, Above) :-
    fatter_sparse_bitset.filter(numbered_above(Limit), Set, Above, _).

remove_gt(Set0, Item) = Set :-
    remove_gt(Item, Set0, Set).

remove_gt(Limit, Set, Others) :-
    fatter_sparse_bitset.filter(numbered_above(Limit), Set, _, Others).

:- pred numbered_above(T::in, T::in) is semidet <= uenum(T).

numbered_above(Limit, Item) :-
    compare((>), to_uint(Item), to_uint(Limit)).
