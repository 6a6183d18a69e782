% Bags: collections without order in which an item may occur many times.

:- module bag.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module set.

    % A bag of items of type T.
:- type bag(T).

    % The bag with no items.
:- func init = bag(T).
:- pred init(bag(T)::out) is det.

    % The bag with one item.
:- func singleton(T) = bag(T).

    % The bag has no items.
:- pred is_empty(bag(T)::in) is semidet.

    % The item occurs at least once.
:- pred contains(bag(T)::in, T::in) is semidet.
:- pred member(T::in, bag(T)::in) is semidet.

    % How many times the item occurs.
:- func count_value(bag(T), T) = int.
:- pred count_value(bag(T)::in, T::in, int::out) is det.
:- func ucount_value(bag(T), T) = uint.
:- pred ucount_value(bag(T)::in, T::in, uint::out) is det.

    % Each occurrence in ascending order, with the bag that lacks it.
:- pred member(T::out, bag(T)::in, bag(T)::out) is nondet.

    % Add one occurrence of an item, or of each of several.
:- func insert(bag(T), T) = bag(T).
:- pred insert(T::in, bag(T)::in, bag(T)::out) is det.
:- func insert_list(bag(T), list(T)) = bag(T).
:- pred insert_list(list(T)::in, bag(T)::in, bag(T)::out) is det.
:- func insert_set(bag(T), set(T)) = bag(T).
:- pred insert_set(set(T)::in, bag(T)::in, bag(T)::out) is det.

    % Add N occurrences of an item; fails if N is negative.
:- pred insert_duplicates(int::in, T::in, bag(T)::in, bag(T)::out) is semidet.

    % Add N occurrences of an item; throws if N is negative.
:- func det_insert_duplicates(bag(T), int, T) = bag(T).
:- pred det_insert_duplicates(int::in, T::in, bag(T)::in, bag(T)::out) is det.

    % Take one occurrence of the least item; fails on the empty bag.
:- pred remove_smallest(T::out, bag(T)::in, bag(T)::out) is semidet.

    % Take one occurrence of an item, or of each of several; fails if one is
    % lacking.
:- pred remove(T::in, bag(T)::in, bag(T)::out) is semidet.
:- pred remove_list(list(T)::in, bag(T)::in, bag(T)::out) is semidet.
:- pred remove_set(set(T)::in, bag(T)::in, bag(T)::out) is semidet.

    % Take one occurrence of an item, or of each of several; throws if one is
    % lacking.
:- func det_remove(bag(T), T) = bag(T).
:- pred det_remove(T::in, bag(T)::in, bag(T)::out) is det.
:- func det_remove_list(bag(T), list(T)) = bag(T).
:- pred det_remove_list(list(T)::in, bag(T)::in, bag(T)::out) is det.
:- func det_remove_set(bag(T), set(T)) = bag(T).
:- pred det_remove_set(set(T)::in, bag(T)::in, bag(T)::out) is det.

    % Drop one occurrence of the item, if there is one.
:- func delete(bag(T), T) = bag(T).
:- pred delete(T::in, bag(T)::in, bag(T)::out) is det.

    % Take every occurrence of the item; fails if there is none.
:- pred remove_all(T::in, bag(T)::in, bag(T)::out) is semidet.

    % Drop every occurrence of the item.
:- func delete_all(bag(T), T) = bag(T).
:- pred delete_all(T::in, bag(T)::in, bag(T)::out) is det.

    % The bag of a list's items.
:- func bag(list(T)) = bag(T).
:- func from_list(list(T)) = bag(T).
:- pred from_list(list(T)::in, bag(T)::out) is det.
:- func from_sorted_list(list(T)) = bag(T).
:- pred from_sorted_list(list(T)::in, bag(T)::out) is det.

    % The bag with each of these distinct, ascending items once.
:- func from_sorted_list_without_duplicates(list(T)) = bag(T).
:- pred from_sorted_list_without_duplicates(list(T)::in, bag(T)::out) is det.
:- func from_set(set(T)) = bag(T).
:- pred from_set(set(T)::in, bag(T)::out) is det.

    % Every occurrence, in ascending order.
:- func to_list(bag(T)) = list(T).
:- pred to_list(bag(T)::in, list(T)::out) is det.

    % Each distinct item with its count, in ascending order.
:- func to_assoc_list(bag(T)) = assoc_list(T, int).
:- pred to_assoc_list(bag(T)::in, assoc_list(T, int)::out) is det.

    % The distinct items.
:- func to_list_without_duplicates(bag(T)) = list(T).
:- pred to_list_without_duplicates(bag(T)::in, list(T)::out) is det.
:- func to_set(bag(T)) = set(T).

    % The distinct items that occur more than once.
:- func to_list_only_duplicates(bag(T)) = list(T).
:- pred to_list_only_duplicates(bag(T)::in, list(T)::out) is det.

    % The occurrences in the first bag that the second does not cancel.
:- func subtract(bag(T), bag(T)) = bag(T).
:- pred subtract(bag(T)::in, bag(T)::in, bag(T)::out) is det.
:- func subtract_small(bag(T), bag(T)) = bag(T).
:- pred subtract_small(bag(T)::in, bag(T)::in, bag(T)::out) is det.

    % Each item with the greater of its two counts.
:- func least_upper_bound(bag(T), bag(T)) = bag(T).
:- pred least_upper_bound(bag(T)::in, bag(T)::in, bag(T)::out) is det.
:- func least_upper_bound_small(bag(T), bag(T)) = bag(T).
:- pred least_upper_bound_small(bag(T)::in, bag(T)::in, bag(T)::out) is det.

    % Each item with the sum of its two counts.
:- func union(bag(T), bag(T)) = bag(T).
:- pred union(bag(T)::in, bag(T)::in, bag(T)::out) is det.
:- func union_small(bag(T), bag(T)) = bag(T).
:- pred union_small(bag(T)::in, bag(T)::in, bag(T)::out) is det.

    % Each item with the lesser of its two counts.
:- func intersect(bag(T), bag(T)) = bag(T).
:- pred intersect(bag(T)::in, bag(T)::in, bag(T)::out) is det.
:- func intersect_small(bag(T), bag(T)) = bag(T).
:- pred intersect_small(bag(T)::in, bag(T)::in, bag(T)::out) is det.

    % Some item occurs in both bags.
:- pred intersect(bag(T)::in, bag(T)::in) is semidet.

    % No item occurs more often in the first bag than in the second.
:- pred is_subbag(bag(T)::in, bag(T)::in) is semidet.

    % Which bag is within the other; fails if neither is.
:- pred subset_compare(comparison_result::out, bag(T)::in, bag(T)::in)
    is semidet.

    % Fold over the distinct items and their counts, in ascending order, with
    % one accumulator.
:- pred foldl(pred(T, int, A, A), bag(T), A, A).
:- mode foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the distinct items and their counts, in ascending order, with
    % two accumulators.
:- pred foldl2(pred(T, int, A, A, B, B), bag(T), A, A, B, B).
:- mode foldl2(in(pred(in, in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode foldl2(in(pred(in, in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.

    % The number of occurrences of all items.
:- func count(bag(T)) = int.
:- func ucount(bag(T)) = uint.

    % The number of distinct items.
:- func count_unique(bag(T)) = int.
:- func ucount_unique(bag(T)) = uint.

    % The older name of `to_set'.
:- func to_set_without_duplicates(bag(T)) = set(T).
:- pred to_set_without_duplicates(bag(T)::in, set(T)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module map.
:- import_module pair.
:- import_module require.
:- use_module uint.

    % Each item that occurs, with the number of its occurrences.
:- type bag(T)
    --->    bag(map(T, int)).

    % Change the number of occurrences of an item; a count below 1 drops it.
:- pred set_count(T::in, int::in, bag(T)::in, bag(T)::out) is det.

set_count(Item, Count, bag(Counts0), bag(Counts)) :-
    ( if Count =< 0 then
        map.delete(Item, Counts0, Counts)
    else if map.update(Item, Count, Counts0, Updated) then
        Counts = Updated
    else
        map.set(Item, Count, Counts0, Counts)
    ).

:- pred add_count(T::in, int::in, bag(T)::in, bag(T)::out) is det.

add_count(Item, Change, !Bag) :-
    set_count(Item, count_value(!.Bag, Item) + Change, !Bag).

init = bag(map.init).

init(init).

singleton(Item) = bag(map.singleton(Item, 1)).

is_empty(bag(Counts)) :-
    map.is_empty(Counts).

contains(bag(Counts), Item) :-
    map.contains(Counts, Item).

member(Item, Bag) :-
    bag.contains(Bag, Item).

count_value(bag(Counts), Item) =
    ( if map.search(Counts, Item, Count) then Count else 0 ).

count_value(Bag, Item, count_value(Bag, Item)).

ucount_value(Bag, Item) = uint.cast_from_int(count_value(Bag, Item)).

ucount_value(Bag, Item, ucount_value(Bag, Item)).

member(Item, !Bag) :-
    list.member(Item, to_list(!.Bag)),
    bag.delete(Item, !Bag).

insert(Bag0, Item) = Bag :-
    bag.insert(Item, Bag0, Bag).

insert(Item, !Bag) :-
    add_count(Item, 1, !Bag).

insert_list(Bag0, List) = Bag :-
    bag.insert_list(List, Bag0, Bag).

insert_list([], !Bag).
insert_list([Item | Items], !Bag) :-
    add_count(Item, 1, !Bag),
    bag.insert_list(Items, !Bag).

insert_set(Bag0, Set) = Bag :-
    insert_set(Set, Bag0, Bag).

insert_set(Items, !Bag) :-
    bag.insert_list(set.to_sorted_list(Items), !Bag).

insert_duplicates(Count, Item, !Bag) :-
    Count >= 0,
    add_count(Item, Count, !Bag).

det_insert_duplicates(Bag0, Count, Item) = Bag :-
    det_insert_duplicates(Count, Item, Bag0, Bag).

det_insert_duplicates(Count, Item, !Bag) :-
    ( if Count >= 0 then
        add_count(Item, Count, !Bag)
    else
        error($pred, "number of items is negative")
    ).

remove_smallest(Item, bag(Counts0), Bag) :-
    map.remove_smallest(Item, Count, Counts0, Counts),
    set_count(Item, Count - 1, bag(Counts), Bag).

remove(Item, !Bag) :-
    bag.contains(!.Bag, Item),
    bag.delete(Item, !Bag).

remove_list([], !Bag).
remove_list([Item | Items], !Bag) :-
    bag.remove(Item, !Bag),
    bag.remove_list(Items, !Bag).

remove_set(Items, !Bag) :-
    bag.remove_list(set.to_sorted_list(Items), !Bag).

det_remove(Bag0, Item) = Bag :-
    bag.det_remove(Item, Bag0, Bag).

det_remove(Item, !Bag) :-
    ( if bag.remove(Item, !Bag) then
        true
    else
        unexpected($pred, "item not in bag")
    ).

det_remove_list(Bag0, List) = Bag :-
    bag.det_remove_list(List, Bag0, Bag).

det_remove_list(Items, Bag0, Bag) :-
    ( if bag.remove_list(Items, Bag0, Smaller) then
        Bag = Smaller
    else
        unexpected($pred, "some item not in bag")
    ).

det_remove_set(Bag0, Set) = Bag :-
    det_remove_set(Set, Bag0, Bag).

det_remove_set(Items, !Bag) :-
    bag.det_remove_list(set.to_sorted_list(Items), !Bag).

delete(Bag0, Item) = Bag :-
    bag.delete(Item, Bag0, Bag).

delete(Item, !Bag) :-
    add_count(Item, -1, !Bag).

remove_all(Item, bag(Counts0), bag(Counts)) :-
    map.remove(Item, _, Counts0, Counts).

delete_all(Bag0, Item) = Bag :-
    bag.delete_all(Item, Bag0, Bag).

delete_all(Item, !Bag) :-
    set_count(Item, 0, !Bag).

bag(Items) = bag.from_list(Items).

from_list(List) = Bag :-
    bag.from_list(List, Bag).

from_list(Items, Bag) :-
    bag.insert_list(Items, bag.init, Bag).

from_sorted_list(List) = Bag :-
    bag.from_sorted_list(List, Bag).

from_sorted_list(Items, rebuilt(bag.from_list(Items))).

    % The same bag, in the shape that the operations on whole bags give it.
:- func rebuilt(bag(T)) = bag(T).

rebuilt(Bag) = bag(map.from_sorted_assoc_list(bag.to_assoc_list(Bag))).

from_sorted_list_without_duplicates(List) = Bag :-
    from_sorted_list_without_duplicates(List, Bag).

from_sorted_list_without_duplicates(Items, bag(Counts)) :-
    map.from_sorted_assoc_list(list.map((func(Item) = Item - 1), Items),
        Counts).

from_set(Set) = Bag :-
    from_set(Set, Bag).

from_set(Items, Bag) :-
    from_sorted_list_without_duplicates(set.to_sorted_list(Items), Bag).

to_list(bag(Counts)) = map.foldr(Prepend, Counts, []) :-
    Prepend = (func(Item, Count, Later) = list.duplicate(Count, Item)
        ++ Later).

to_list(Bag, to_list(Bag)).

to_assoc_list(bag(Counts)) = map.to_assoc_list(Counts).

to_assoc_list(Bag, bag.to_assoc_list(Bag)).

to_list_without_duplicates(bag(Counts)) = map.keys(Counts).

to_list_without_duplicates(Bag, to_list_without_duplicates(Bag)).

to_set(bag(Counts)) = map.keys_as_set(Counts).

to_list_only_duplicates(Bag) = List :-
    to_list_only_duplicates(Bag, List).

to_list_only_duplicates(Bag, Items) :-
    Repeated =
        ( pred(Pair::in, Item::out) is semidet :-
            Pair = Item - Count,
            Count > 1
        ),
    list.filter_map(Repeated, bag.to_assoc_list(Bag), Items).

subtract(BagA, BagB) = Bag :-
    subtract(BagA, BagB, Bag).

subtract(BagA, BagB, rebuilt(subtract_small(BagA, BagB))).

subtract_small(BagA, BagB) = Bag :-
    subtract_small(BagA, BagB, Bag).

subtract_small(BagA, BagB, Bag) :-
    adjust_counts((func(A, B) = A - B), BagB, BagA, Bag).

    % For each item of the first bag, give the second the count that the
    % function makes of its own count and the first's.
:- pred adjust_counts((func(int, int) = int)::in, bag(T)::in, bag(T)::in,
    bag(T)::out) is det.

adjust_counts(Combine, bag(Counts), !Bag) :-
    Adjust =
        ( pred(Item::in, Count::in, Before::in, After::out) is det :-
            set_count(Item, Combine(count_value(Before, Item), Count), Before,
                After)
        ),
    map.foldl(Adjust, Counts, !Bag).

least_upper_bound(BagA, BagB) = Bag :-
    least_upper_bound(BagA, BagB, Bag).

least_upper_bound(BagA, BagB, rebuilt(least_upper_bound_small(BagA, BagB))).

least_upper_bound_small(BagA, BagB) = Bag :-
    least_upper_bound_small(BagA, BagB, Bag).

least_upper_bound_small(BagA, BagB, Bag) :-
    adjust_counts((func(A, B) = int.max(A, B)), BagB, BagA, Bag).

union(BagA, BagB) = Bag :-
    bag.union(BagA, BagB, Bag).

union(BagA, BagB, rebuilt(union_small(BagA, BagB))).

union_small(BagA, BagB) = Bag :-
    union_small(BagA, BagB, Bag).

union_small(BagA, bag(CountsB), Bag) :-
    map.foldl(add_count, CountsB, BagA, Bag).

intersect(BagA, BagB) = Bag :-
    bag.intersect(BagA, BagB, Bag).

intersect(bag(CountsA), bag(CountsB), bag(Counts)) :-
    Lesser =
        ( pred(Item::in, CountB::in, Count::out) is semidet :-
            map.search(CountsA, Item, CountA),
            Count = int.min(CountA, CountB)
        ),
    map.filter_map_values(Lesser, CountsB, Counts).

intersect_small(BagA, BagB) = Bag :-
    intersect_small(BagA, BagB, Bag).

intersect_small(BagA, BagB, union_small(bag.init, bag.intersect(BagA, BagB))).

intersect(BagA, BagB) :-
    BagA = bag(Counts),
    map.member(Counts, Item, _),
    bag.contains(BagB, Item).

is_subbag(bag(Counts), Whole) :-
    not ( map.member(Counts, Item, Count), Count > count_value(Whole, Item) ).

subset_compare(Order, BagA, BagB) :-
    ( if is_subbag(BagA, BagB) then
        Order = ( if is_subbag(BagB, BagA) then (=) else (<) )
    else
        is_subbag(BagB, BagA),
        Order = (>)
    ).

foldl(Pred, bag(Counts), !Acc) :-
    map.foldl(Pred, Counts, !Acc).

foldl2(Pred, bag(Counts), !AccA, !AccB) :-
    map.foldl2(Pred, Counts, !AccA, !AccB).

count(bag(Counts)) =
    map.foldl((func(_, Count, Sum) = Sum + Count), Counts, 0).

ucount(Bag) = uint.cast_from_int(bag.count(Bag)).

count_unique(bag(Counts)) = map.count(Counts).

ucount_unique(bag(Counts)) = map.ucount(Counts).

to_set_without_duplicates(Bag) = to_set(Bag).

to_set_without_duplicates(Bag, to_set_without_duplicates(Bag)).
