% Sets held as balanced trees of intervals, which are compact when members are
% consecutive.
%
% Sets with the same members may differ in shape: compare them with `equal'.

:- module diet.
:- interface.

:- import_module bool.
:- import_module enum.
:- import_module list.

    % Ordered types in which each value has neighbours.
:- typeclass diet_element(T) where [
    pred less_than(T::in, T::in) is semidet,
    func successor(T) = T,
    func predecessor(T) = T
].
:- instance diet_element(int).

    % A set of items of type T.
:- type diet(T).

    % The set with no members.
:- func init = diet(T).
:- pred init(diet(T)::out) is det.

    % The set with just this member.
:- func make_singleton_set(T) = diet(T) <= diet_element(T).

    % The set has no members.
:- pred is_empty(diet(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(diet(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(diet(T)::in, T::out) is semidet <= diet_element(T).

    % The set holds the item.
:- pred contains(diet(T)::in, T::in) is semidet <= diet_element(T).

    % The item is a member; members are generated in ascending order.
:- pred member(T, diet(T)) <= diet_element(T).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Each member, in ascending order.
:- pred nondet_member(diet(T)::in, T::out) is nondet <= diet_element(T).

    % Add an item, unless it is a member already.
:- func insert(diet(T), T) = diet(T) <= diet_element(T).
:- pred insert(T::in, diet(T)::in, diet(T)::out) is det <= diet_element(T).

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, diet(T)::in, diet(T)::out) is semidet
    <= diet_element(T).

    % Add each of the items.
:- func insert_list(diet(T), list(T)) = diet(T) <= diet_element(T).
:- pred insert_list(list(T)::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % Drop an item, if it is a member.
:- func delete(diet(T), T) = diet(T) <= diet_element(T).
:- pred delete(T::in, diet(T)::in, diet(T)::out) is det <= diet_element(T).

    % Drop those of the items that are members.
:- func delete_list(diet(T), list(T)) = diet(T) <= diet_element(T).
:- pred delete_list(list(T)::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, diet(T)::in, diet(T)::out) is semidet <= diet_element(T).

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, diet(T)::in, diet(T)::out) is semidet
    <= diet_element(T).

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, diet(T)::in, diet(T)::out) is semidet
    <= diet_element(T).

    % The sets have the same members.
:- pred equal(diet(T)::in, diet(T)::in) is semidet <= diet_element(T).

    % Every member of the first set is in the second.
:- pred subset(diet(T)::in, diet(T)::in) is semidet <= diet_element(T).

    % Every member of the second set is in the first.
:- pred superset(diet(T)::in, diet(T)::in) is semidet <= diet_element(T).

    % The members of either set.
:- func union(diet(T), diet(T)) = diet(T) <= diet_element(T).
:- pred union(diet(T)::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % The members of any of the sets.
:- func union_list(list(diet(T))) = diet(T) <= diet_element(T).
:- pred union_list(list(diet(T))::in, diet(T)::out) is det <= diet_element(T).

    % The members of both sets.
:- func intersect(diet(T), diet(T)) = diet(T) <= diet_element(T).
:- pred intersect(diet(T)::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(diet(T))) = diet(T) <= diet_element(T).
:- pred intersect_list(list(diet(T))::in, diet(T)::out) is det
    <= diet_element(T).

    % The members of the first set that are not in the second.
:- func difference(diet(T), diet(T)) = diet(T) <= diet_element(T).
:- pred difference(diet(T)::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), diet(T)::in, diet(T)::out,
    diet(T)::out) is det <= diet_element(T).

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(diet(T)::in, diet(T)::in, diet(T)::out, diet(T)::out)
    is det <= diet_element(T).

    % The set of the list's items.
:- func list_to_set(list(T)) = diet(T) <= diet_element(T).
:- pred list_to_set(list(T)::in, diet(T)::out) is det <= diet_element(T).

    % The set of the list's items.
:- func from_list(list(T)) = diet(T) <= diet_element(T).
:- pred from_list(list(T)::in, diet(T)::out) is det <= diet_element(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = diet(T) <= diet_element(T).
:- pred sorted_list_to_set(list(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = diet(T) <= diet_element(T).

    % The members, in ascending order.
:- func to_sorted_list(diet(T)) = list(T) <= diet_element(T).
:- pred to_sorted_list(diet(T)::in, list(T)::out) is det <= diet_element(T).

    % The number of members.
:- func count(diet(T)) = int <= enum(T).

    % The number of members.
:- func ucount(diet(T)) = uint <= uenum(T).

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), diet(T)::in) is semidet
    <= diet_element(T).

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T), diet(T)) = diet(T) <= diet_element(T).
:- mode filter(in(pred(in) is semidet), in) = out is det.
:- pred filter(pred(T), diet(T), diet(T), diet(T)) <= diet_element(T).
:- mode filter(in(pred(in) is semidet), in, out, out) is det.

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, diet(T), A) = A <= diet_element(T).
:- pred foldl(pred(T, A, A), diet(T), A, A) <= diet_element(T).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred foldl2(pred(T, A, A, B, B), diet(T), A, A, B, B) <= diet_element(T).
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
:- pred foldl3(pred(T, A, A, B, B, C, C), diet(T), A, A, B, B, C, C)
    <= diet_element(T).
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
:- pred foldl4(pred(T, A, A, B, B, C, C, D, D), diet(T), A, A, B, B, C, C, D,
    D) <= diet_element(T).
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
:- pred foldl5(pred(T, A, A, B, B, C, C, D, D, E, E), diet(T), A, A, B, B, C,
    C, D, D, E, E) <= diet_element(T).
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

    % Fold over the members in descending order, with one accumulator.
:- func foldr(func(T, A) = A, diet(T), A) = A <= diet_element(T).
:- pred foldr(pred(T, A, A), diet(T), A, A) <= diet_element(T).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % The set of all from the first item to the second; throws if they descend.
:- func make_interval_set(T, T) = diet(T) <= diet_element(T).

    % Add all from the first item to the second; throws if they descend.
:- pred insert_interval(T::in, T::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

    % The members below an item, whether it is a member, and those above it.
:- pred split(T::in, diet(T)::in, diet(T)::out, bool::out, diet(T)::out) is det
    <= diet_element(T).

    % The set of all in these intervals, which may overlap; throws if one
    % descends.
:- pred from_interval_list(list({T, T})::in, diet(T)::out) is det
    <= diet_element(T).

    % The longest intervals of members, in ascending order.
:- pred to_sorted_interval_list(diet(T)::in, list({T, T})::out) is det
    <= diet_element(T).

    % Fold over the intervals of members, in ascending or descending order.
:- pred foldl_intervals(pred(T, T, A, A), diet(T), A, A) <= diet_element(T).
:- mode foldl_intervals(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl_intervals(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl_intervals(in(pred(in, in, in, out) is semidet), in, in, out)
    is semidet.
:- pred foldr_intervals(pred(T, T, A, A), diet(T), A, A) <= diet_element(T).
:- mode foldr_intervals(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldr_intervals(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldr_intervals(in(pred(in, in, in, out) is semidet), in, in, out)
    is semidet.

    % Older names of the tests for emptiness.
:- pred empty(diet(T)).
:- mode empty(in) is semidet.
:- mode empty(out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- import_module uint.

:- instance diet_element(int) where [
    (less_than(A, B) :- A < B),
    (successor(N) = N + 1),
    (predecessor(N) = N - 1)
].

    % An AVL tree: its height, the lower intervals, the ends of one interval,
    % and the higher intervals. No two intervals touch.
:- type diet(T)
    --->    empty
    ;       node(int, diet(T), T, T, diet(T)).
:- func height(diet(T)) = int.

height(empty) = 0.
height(node(Height, _, _, _, _)) = Height.

:- func link(diet(T), T, T, diet(T)) = diet(T).

link(Left, Low, High, Right) =
    node(int.max(height(Left), height(Right)) + 1, Left, Low, High, Right).

    % Link trees of any heights.
:- func join(diet(T), T, T, diet(T)) = diet(T).

join(Left, Low, High, Right) = Set :-
    ( if Left = node(Height, A, From, To, B), Height > height(Right) + 1 then
        Set = rebalance(A, From, To, join(B, Low, High, Right))
    else if
        Right = node(Height, A, From, To, B),
        Height > height(Left) + 1
    then
        Set = rebalance(join(Left, Low, High, A), From, To, B)
    else
        Set = link(Left, Low, High, Right)
    ).

    % Link trees whose heights differ by at most two.
:- func rebalance(diet(T), T, T, diet(T)) = diet(T).

rebalance(Left, Low, High, Right) = Set :-
    ( if
        Left = node(Height, Far, From, To, Near),
        Height > height(Right) + 1
    then
        ( if
            Near = node(NearHeight, A, Start, End, B),
            NearHeight > height(Far)
        then
            Set = link(link(Far, From, To, A), Start, End, link(B, Low, High,
                Right))
        else
            Set = link(Far, From, To, link(Near, Low, High, Right))
        )
    else if
        Right = node(Height, Near, From, To, Far),
        Height > height(Left) + 1
    then
        ( if
            Near = node(NearHeight, A, Start, End, B),
            NearHeight > height(Far)
        then
            Set = link(link(Left, Low, High, A), Start, End, link(B, From, To,
                Far))
        else
            Set = link(link(Left, Low, High, Near), From, To, Far)
        )
    else
        Set = link(Left, Low, High, Right)
    ).

:- pred take_first(T::out, T::out, diet(T)::in, diet(T)::out) is semidet.

take_first(From, To, node(_, Left, Low, High, Right), Set) :-
    ( if Left = empty then
        From = Low,
        To = High,
        Set = Right
    else
        take_first(From, To, Left, Rest),
        Set = rebalance(Rest, Low, High, Right)
    ).

:- pred take_last(T::out, T::out, diet(T)::in, diet(T)::out) is semidet.

take_last(From, To, node(_, Left, Low, High, Right), Set) :-
    ( if Right = empty then
        From = Low,
        To = High,
        Set = Left
    else
        take_last(From, To, Right, Rest),
        Set = rebalance(Left, Low, High, Rest)
    ).

init = empty.

init(init).

make_singleton_set(Item) = Set :-
    diet.insert(Item, diet.init, Set).

is_empty(empty).

is_non_empty(Set) :-
    not diet.is_empty(Set).

is_singleton(node(_, empty, Item, High, empty), Item) :-
    not less_than(Item, High).

contains(node(_, Left, Low, High, Right), Item) :-
    ( if less_than(Item, Low) then
        diet.contains(Left, Item)
    else if less_than(High, Item) then
        diet.contains(Right, Item)
    else
        true
    ).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    diet.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    diet.insert(Item, Set0, Set).

insert(Item, !Set) :-
    insert_interval(Item, Item, !Set).

insert_new(Item, !Set) :-
    not diet.contains(!.Set, Item),
    diet.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list([], !Set).
insert_list([Item | Items], !Set) :-
    diet.insert(Item, !Set),
    insert_list(Items, !Set).

delete(Set0, Item) = Set :-
    diet.delete(Item, Set0, Set).

delete(Item, !Set) :-
    delete_interval(Item, Item, !Set).

:- pred delete_interval(T::in, T::in, diet(T)::in, diet(T)::out) is det
    <= diet_element(T).

delete_interval(From, To, Set0, Set) :-
    ( if take_first(Low, High, above(To, Set0), Right) then
        Set = join(below(From, Set0), Low, High, Right)
    else
        Set = below(From, Set0)
    ).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    diet.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, !Set) :-
    diet.contains(!.Set, Item),
    diet.delete(Item, !Set).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    remove(Item, !Set),
    remove_list(Items, !Set).

remove_least(Least, !Set) :-
    take_first(Least, _, !.Set, _),
    diet.delete(Least, !Set).

equal(SetA, SetB) :-
    to_sorted_interval_list(SetA, Intervals),
    to_sorted_interval_list(SetB, Intervals).

subset(Part, Whole) :-
    diet.is_empty(difference(Part, Whole)).

superset(Whole, Part) :-
    subset(Part, Whole).

union(SetA, SetB) = Set :-
    union(SetA, SetB, Set).

union(SetA, SetB, Set) :-
    ( if height(SetA) < height(SetB) then
        foldl_intervals(insert_interval, SetA, SetB, Set)
    else
        foldl_intervals(insert_interval, SetB, SetA, Set)
    ).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = union(union_list(Front), union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else diet.init )
    ).

union_list(Sets, union_list(Sets)).

intersect(SetA, SetB) = difference(SetA, difference(SetA, SetB)).

intersect(SetA, SetB, diet.intersect(SetA, SetB)).

intersect_list([]) = diet.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = diet.intersect(Common, Set)), Others,
        First).

intersect_list(Sets, intersect_list(Sets)).

difference(SetA, SetB) = Set :-
    difference(SetA, SetB, Set).

difference(SetA, SetB, Set) :-
    foldl_intervals(delete_interval, SetB, SetA, Set).

divide(Test, Set, Passed, Failed) :-
    diet.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, diet.intersect(Set, Divider), difference(Set,
        Divider)).

list_to_set(Items) = insert_list(empty, Items).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

from_list(List, from_list(List)).

sorted_list_to_set(Items) = list_to_set(Items).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

to_sorted_list(Set) = List :-
    to_sorted_list(Set, List).

to_sorted_list(Set, Items) :-
    foldr_intervals(prepend_interval, Set, [], Items).

:- pred prepend_interval(T::in, T::in, list(T)::in, list(T)::out) is det
    <= diet_element(T).

prepend_interval(Low, High, Later, Items) :-
    ( if less_than(Low, High) then
        prepend_interval(Low, predecessor(High), [High | Later], Items)
    else
        Items = [High | Later]
    ).

count(empty) = 0.
count(node(_, Left, Low, High, Right)) =
    count(Left) + (to_int(High) - to_int(Low) + 1) + count(Right).

ucount(empty) = 0u.
ucount(node(_, Left, Low, High, Right)) =
    ucount(Left) + (to_uint(High) - to_uint(Low) + 1u) + ucount(Right).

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

foldl3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC).

foldl4(Pred, Set, !AccA, !AccB, !AccC, !AccD) :-
    list.foldl4(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD).

foldl5(Pred, Set, !AccA, !AccB, !AccC, !AccD, !AccE) :-
    list.foldl5(Pred, to_sorted_list(Set), !AccA, !AccB, !AccC, !AccD, !AccE).

foldr(Func, Set, Acc) = list.foldr(Func, to_sorted_list(Set), Acc).

foldr(Pred, Set, !Acc) :-
    list.foldl(Pred, list.reverse(to_sorted_list(Set)), !Acc).

make_interval_set(Low, High) = Set :-
    insert_interval(Low, High, empty, Set).

insert_interval(From, To, Set0, Set) :-
    ( if less_than(To, From) then
        unexpected($pred, "invalid interval")
    else
        true
    ),
    Lower = below(From, Set0),
    Higher = above(To, Set0),
    ( if
        take_last(Start, Before, Lower, Rest),
        not less_than(successor(Before), From)
    then
        Low = Start,
        Left = Rest
    else
        Low = From,
        Left = Lower
    ),
    ( if
        take_first(After, End, Higher, Others),
        not less_than(To, predecessor(After))
    then
        Set = join(Left, Low, End, Others)
    else
        Set = join(Left, Low, To, Higher)
    ).

split(Item, Set, below(Item, Set), IsMember, above(Item, Set)) :-
    IsMember = ( if diet.contains(Set, Item) then yes else no ).

:- func below(T, diet(T)) = diet(T) <= diet_element(T).

below(_, empty) = empty.
below(Limit, node(_, Left, Low, High, Right)) = Set :-
    ( if less_than(High, Limit) then
        Set = join(Left, Low, High, below(Limit, Right))
    else if less_than(Low, Limit) then
        Set = join(Left, Low, predecessor(Limit), empty)
    else
        Set = below(Limit, Left)
    ).

:- func above(T, diet(T)) = diet(T) <= diet_element(T).

above(_, empty) = empty.
above(Limit, node(_, Left, Low, High, Right)) = Set :-
    ( if less_than(Limit, Low) then
        Set = join(above(Limit, Left), Low, High, Right)
    else if less_than(Limit, High) then
        Set = join(empty, successor(Limit), High, Right)
    else
        Set = above(Limit, Right)
    ).

from_interval_list([], empty).
from_interval_list([{Low, High} | Intervals], Set) :-
    from_interval_list(Intervals, Others),
    insert_interval(Low, High, Others, Set).

to_sorted_interval_list(Set, Intervals) :-
    Prepend =
        ( pred(Low::in, High::in, Later::in, Longer::out) is det :-
            Longer = [{Low, High} | Later]
        ),
    foldr_intervals(Prepend, Set, [], Intervals).

foldl_intervals(_, empty, !Acc).
foldl_intervals(Pred, node(_, Left, Low, High, Right), !Acc) :-
    foldl_intervals(Pred, Left, !Acc),
    Pred(Low, High, !Acc),
    foldl_intervals(Pred, Right, !Acc).

foldr_intervals(_, empty, !Acc).
foldr_intervals(Pred, node(_, Left, Low, High, Right), !Acc) :-
    foldr_intervals(Pred, Right, !Acc),
    Pred(Low, High, !Acc),
    foldr_intervals(Pred, Left, !Acc).

:- pragma promise_equivalent_clauses(pred(empty/1)).

empty(Set::in) :-
    diet.is_empty(Set).
empty(diet.init::out).
