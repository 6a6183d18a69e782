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

:- import_module int.
:- import_module require.
:- use_module uint.

    % Adams's trees of bounded balance ("Implementing Sets Efficiently in a
    % Functional Language", 1992). The int counts the items of the tree. As in
    % Mercury's, removal does not restore the balance.
:- type set_bbbtree(T)
    --->    empty
    ;       tree(T, int, set_bbbtree(T), set_bbbtree(T)).

:- func node(T, set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).

node(Item, Left, Right) = tree(Item, count(Left) + 1 + count(Right), Left, Right).

:- pred outweighs(set_bbbtree(T)::in, set_bbbtree(T)::in) is semidet.

outweighs(Heavy, Light) :-
    count(Heavy) > 5 * count(Light).

    % A node, rotated once or twice if one side is too heavy.
:- func balanced(T, set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).

balanced(Item, Left, Right) =
    ( if count(Left) + count(Right) < 2 then
        node(Item, Left, Right)
    else if outweighs(Right, Left), Right = tree(Up, _, Near, Far) then
        ( if count(Near) >= count(Far), Near = tree(Middle, _, A, B) then
            node(Middle, node(Item, Left, A), node(Up, B, Far))
        else
            node(Up, node(Item, Left, Near), Far)
        )
    else if outweighs(Left, Right), Left = tree(Up, _, Far, Near) then
        ( if count(Near) >= count(Far), Near = tree(Middle, _, A, B) then
            node(Middle, node(Up, Far, A), node(Item, B, Right))
        else
            node(Up, Far, node(Item, Near, Right))
        )
    else
        node(Item, Left, Right)
    ).

    % Two trees of any sizes, with and without an item that lies between them.
:- func join(T, set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).

join(Item, Left, Right) =
    ( if Left = tree(L, _, LL, LR), Right = tree(R, _, RL, RR) then
        ( if outweighs(Right, Left) then
            balanced(R, join(Item, Left, RL), RR)
        else if outweighs(Left, Right) then
            balanced(L, LL, join(Item, LR, Right))
        else
            node(Item, Left, Right)
        )
    else
        set_bbbtree.insert(( if Left = empty then Right else Left ), Item)
    ).

:- func join(set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).

join(Left, Right) =
    ( if Right = empty then
        Left
    else if count(Left) > count(Right), remove_largest(Item, Left, Rest) then
        node(Item, Rest, Right)
    else if Left \= empty, remove_least(Item, Right, Rest) then
        node(Item, Left, Rest)
    else
        Right
    ).

    % The items below and above a value.
:- pred split(set_bbbtree(T)::in, T::in, set_bbbtree(T)::out, set_bbbtree(T)::out) is det.

split(empty, _, empty, empty).
split(tree(Item, _, Left, Right), Value, Below, Above) :-
    compare(Order, Value, Item),
    ( Order = (<), split(Left, Value, Below, Between), Above = join(Item, Between, Right)
    ; Order = (=), Below = Left, Above = Right
    ; Order = (>), split(Right, Value, Between, Above), Below = join(Item, Left, Between)
    ).

init = empty.
init(empty).

make_singleton_set(Item) = tree(Item, 1, empty, empty).

:- pragma promise_equivalent_clauses(pred(singleton_set/2)).
singleton_set(Item::in, make_singleton_set(Item)::out).
singleton_set(Item::in, Set::in) :-
    set_bbbtree.is_singleton(Set, Item).
singleton_set(Item::out, Set::in) :-
    set_bbbtree.is_singleton(Set, Item).

is_empty(empty).
is_non_empty(tree(_, _, _, _)).
is_singleton(tree(Item, _, empty, empty), Item).

contains(tree(Here, _, Left, Right), Item) :-
    compare(Order, Item, Here),
    ( Order = (<), set_bbbtree.contains(Left, Item)
    ; Order = (=)
    ; Order = (>), set_bbbtree.contains(Right, Item)
    ).

:- pragma promise_equivalent_clauses(pred(member/2)).
member(Item::in, Set::in) :-
    set_bbbtree.contains(Set, Item).
member(Item::out, Set::in) :-
    nondet_member(Set, Item).

is_member(Item, Set, ( if set_bbbtree.contains(Set, Item) then yes else no )).

nondet_member(tree(Here, _, Left, Right), Item) :-
    ( nondet_member(Left, Item) ; nondet_member(Right, Item) ; Item = Here ).

insert(Set0, Item) = Set :-
    ( if insert_new(Item, Set0, Larger) then Set = Larger else Set = Set0 ).
insert(Item, Set, unsafe_promise_unique(set_bbbtree.insert(Set, Item))).

insert_new(Item, empty, make_singleton_set(Item)).
insert_new(Item, tree(Here, _, Left, Right), Set) :-
    compare(Order, Item, Here),
    ( Order = (<), insert_new(Item, Left, Sub), Set = balanced(Here, Sub, Right)
    ; Order = (>), insert_new(Item, Right, Sub), Set = balanced(Here, Left, Sub)
    ).

insert_list(Set, Items) = list.foldl(func(X, S) = set_bbbtree.insert(S, X), Items, Set).
insert_list(Items, Set, insert_list(Set, Items)).

delete(Set0, Item) = Set :-
    ( if remove(Item, Set0, Smaller) then Set = Smaller else Set = Set0 ).
delete(Item, Set, unsafe_promise_unique(set_bbbtree.delete(Set, Item))).

delete_list(Set, Items) = list.foldl(func(X, S) = set_bbbtree.delete(S, X), Items, Set).
delete_list(Items, Set, delete_list(Set, Items)).

remove(Item, tree(Here, _, Left, Right), Set) :-
    compare(Order, Item, Here),
    ( Order = (<), remove(Item, Left, Sub), Set = node(Here, Sub, Right)
    ; Order = (=), Set = join(Left, Right)
    ; Order = (>), remove(Item, Right, Sub), Set = node(Here, Left, Sub)
    ).

det_remove(Item, !Set) :-
    ( if remove(Item, !Set) then true else unexpected($pred, "remove failed") ).

remove_list(Items, !Set) :-
    list.foldl(remove, Items, !Set).

det_remove_list(Items, !Set) :-
    ( if remove_list(Items, !Set) then true else unexpected($pred, "remove_list failed") ).

remove_least(Item, tree(Here, _, Left, Right), Set) :-
    ( if remove_least(Lower, Left, Sub) then
        Item = Lower, Set = node(Here, Sub, Right)
    else
        Item = Here, Set = Right
    ).

remove_largest(Item, tree(Here, _, Left, Right), Set) :-
    ( if remove_largest(Higher, Right, Sub) then
        Item = Higher, Set = node(Here, Left, Sub)
    else
        Item = Here, Set = Left
    ).

least(Set, Item) :-
    remove_least(Item, Set, _).
largest(Set, Item) :-
    remove_largest(Item, Set, _).

equal(SetA, SetB) :-
    prepend(SetA, []) = prepend(SetB, []).
subset(Part, Whole) :-
    set_bbbtree.all_true(set_bbbtree.contains(Whole), Part).
superset(Whole, Part) :-
    subset(Part, Whole).

union(empty, Set) = Set.
union(tree(Item, _, Left, Right), Set) = join(Item, union(Left, Below), union(Right, Above)) :-
    split(Set, Item, Below, Above).
union(SetA, SetB, union(SetA, SetB)).

intersect(SetA, SetB) = select(yes, SetA, SetB).
intersect(SetA, SetB, set_bbbtree.intersect(SetA, SetB)).

difference(SetA, SetB) = select(no, SetA, SetB).
difference(SetA, SetB, difference(SetA, SetB)).

    % The items of the first set that are in the second, or that are not.
:- func select(bool, set_bbbtree(T), set_bbbtree(T)) = set_bbbtree(T).

select(_, empty, _) = empty.
select(Wanted, tree(Item, _, Left, Right), Other) = Set :-
    split(Other, Item, Below, Above),
    Low = select(Wanted, Left, Below),
    High = select(Wanted, Right, Above),
    Set = ( if is_member(Item, Other, Wanted) then join(Item, Low, High) else join(Low, High) ).

union_list(Sets) = list.foldl(func(Set, Union) = union(Set, Union), Sets, empty).

power_union(empty) = empty.
power_union(tree(Set, _, Left, Right)) = union(Set, union(power_union(Left), power_union(Right))).
power_union(Sets, power_union(Sets)).

intersect_list([]) = empty.
intersect_list([First | Others]) =
    list.foldl(func(Set, Common) = set_bbbtree.intersect(Common, Set), Others, First).

power_intersect(Sets) = intersect_list(to_sorted_list(Sets)).
power_intersect(Sets, power_intersect(Sets)).

list_to_set(Items) = insert_list(empty, Items).
list_to_set(Items, list_to_set(Items)).
from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = Set :-
    Distinct = list.remove_adjacent_dups(Items),
    build(list.length(Distinct), Set, Distinct, _).
sorted_list_to_set(Items, sorted_list_to_set(Items)).
sorted_list_to_set_len(Items, sorted_list_to_set(Items), _Length).
from_sorted_list(Items) = sorted_list_to_set(Items).

rev_sorted_list_to_set(Items) = sorted_list_to_set(list.reverse(Items)).
rev_sorted_list_to_set(Items, rev_sorted_list_to_set(Items)).
rev_sorted_list_to_set_len(Items, rev_sorted_list_to_set(Items), _Length).

    % A tree of the next Count items.
:- pred build(int::in, set_bbbtree(T)::out, list(T)::in, list(T)::out) is det.

build(Count, Set, !Items) :-
    ( if Count = 0 then
        Set = empty
    else
        build(Count // 2, Left, !Items),
        Item = list.det_head(!.Items),
        build((Count - 1) // 2, Right, list.det_tail(!.Items), !:Items),
        Set = tree(Item, Count, Left, Right)
    ).

to_sorted_list(Set) = prepend(Set, []).
to_sorted_list(Set, unsafe_promise_unique(to_sorted_list(Set))).

:- func prepend(set_bbbtree(T), list(T)) = list(T).

prepend(empty, List) = List.
prepend(tree(Item, _, Left, Right), List) = prepend(Left, [Item | prepend(Right, List)]).

count(empty) = 0.
count(tree(_, Count, _, _)) = Count.
count(Set, count(Set)).
ucount(Set) = uint.cast_from_int(count(Set)).
ucount(Set, ucount(Set)).

all_true(Test, Set) :-
    list.all_true(Test, to_sorted_list(Set)).

filter(Test, Set, list_to_set(list.filter(Test, to_sorted_list(Set)))).
filter(Test, Set, list_to_set(Passed), list_to_set(Failed)) :-
    list.filter(Test, to_sorted_list(Set), Passed, Failed).
filter_map(Func, Set) = list_to_set(list.filter_map(Func, to_sorted_list(Set))).
map(Func, Set) = list_to_set(list.map(Func, to_sorted_list(Set))).

fold(Func, Set, Acc) = list.foldl(Func, to_sorted_list(Set), Acc).
fold(Pred, Set, !Acc) :-
    list.foldl(Pred, to_sorted_list(Set), !Acc).
fold2(Pred, Set, !A, !B) :-
    list.foldl2(Pred, to_sorted_list(Set), !A, !B).
fold3(Pred, Set, !A, !B, !C) :-
    list.foldl3(Pred, to_sorted_list(Set), !A, !B, !C).
fold4(Pred, Set, !A, !B, !C, !D) :-
    list.foldl4(Pred, to_sorted_list(Set), !A, !B, !C, !D).
fold5(Pred, Set, !A, !B, !C, !D, !E) :-
    list.foldl5(Pred, to_sorted_list(Set), !A, !B, !C, !D, !E).
fold6(Pred, Set, !A, !B, !C, !D, !E, !F) :-
    list.foldl6(Pred, to_sorted_list(Set), !A, !B, !C, !D, !E, !F).

empty(Set) :-
    set_bbbtree.is_empty(Set).
non_empty(Set) :-
    set_bbbtree.is_non_empty(Set).
