% Arrays that are never updated in place, and so survive backtracking. Access
% takes logarithmic time.

:- module bt_array.
:- interface.

:- import_module list.

    % An array of items of type T.
:- type bt_array(T).

    % An array with these bounds, and the same item everywhere.
:- func init(int, int, T) = bt_array(T).
:- pred init(int::in, int::in, T::in, bt_array(T)::out) is det.

    % An array with this lower bound and no items.
:- func make_empty_array(int) = bt_array(T).
:- pred make_empty_array(int::in, bt_array(T)::out) is det.

    % The item at an index; fails if that is out of bounds.
:- pred semidet_lookup(bt_array(T)::in, int::in, T::out) is semidet.

    % The item at an index; throws if that is out of bounds.
:- func lookup(bt_array(T), int) = T.
:- pred lookup(bt_array(T)::in, int::in, T::out) is det.
:- func elem(int, bt_array(T)) = T.

    % Change the item at an index; fails if that is out of bounds.
:- pred semidet_set(bt_array(T)::in, int::in, T::in, bt_array(T)::out)
    is semidet.

    % Change the item at an index; throws if that is out of bounds.
:- func set(bt_array(T), int, T) = bt_array(T).
:- pred set(bt_array(T)::in, int::in, T::in, bt_array(T)::out) is det.
:- func 'elem :='(int, bt_array(T), T) = bt_array(T).

    % The lowest index, the highest, or both.
:- func min(bt_array(_T)) = int.
:- pred min(bt_array(_T)::in, int::out) is det.
:- func max(bt_array(_T)) = int.
:- pred max(bt_array(_T)::in, int::out) is det.
:- pred bounds(bt_array(_T)::in, int::out, int::out) is det.

    % The number of items.
:- func size(bt_array(_T)) = int.
:- pred size(bt_array(_T)::in, int::out) is det.

    % The index is within the bounds.
:- pred in_bounds(bt_array(_T)::in, int::in) is semidet.

    % Change the bounds, filling new places with an item.
:- func resize(bt_array(T), int, int, T) = bt_array(T).
:- pred resize(int::in, int::in, T::in, bt_array(T)::in, bt_array(T)::out)
    is det.

    % Narrow the bounds; throws if they reach beyond the old ones.
:- func shrink(bt_array(T), int, int) = bt_array(T).
:- pred shrink(int::in, int::in, bt_array(T)::in, bt_array(T)::out) is det.

    % The array of a list's items, from this lower bound.
:- func from_list(int, list(T)) = bt_array(T).
:- pred from_list(int::in, list(T)::in, bt_array(T)::out) is det.

    % The items, in order of index.
:- func to_list(bt_array(T)) = list(T).
:- pred to_list(bt_array(T)::in, list(T)::out) is det.

    % The items from one index to another; throws if one is out of bounds.
:- func fetch_items(bt_array(T), int, int) = list(T).
:- pred fetch_items(bt_array(T)::in, int::in, int::in, list(T)::out) is det.

    % The first index of an item in an array sorted by this ordering; fails if
    % it is absent.
:- pred bsearch(bt_array(T)::in, T::in,
    comparison_pred(T)::in(comparison_pred), int::out) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module ra_list.

    % The bounds, and the items from the highest index down.
:- type bt_array(T)
    --->    bt_array(int, int, ra_list.ra_list(T)).

init(Low, High, Item) = from_list(Low, list.duplicate(High - Low + 1, Item)).

init(NumberA, NumberB, Item, init(NumberA, NumberB, Item)).

make_empty_array(Low) = from_list(Low, []).

make_empty_array(Number, make_empty_array(Number)).

semidet_lookup(bt_array(_, High, Items), Index, Item) :-
    ra_list.index0(Items, High - Index, Item).

lookup(Array, Index) = Item :-
    lookup(Array, Index, Item).

lookup(Array, Index, Item) :-
    ( if semidet_lookup(Array, Index, Found) then
        Item = Found
    else
        unexpected($pred, "array subscript out of bounds")
    ).

elem(Index, Array) = lookup(Array, Index).

semidet_set(bt_array(Low, High, Items0), Index, Item, bt_array(Low, High,
        Items)) :-
    ra_list.update(High - Index, Item, Items0, Items).

set(Array0, Index, Item) = Array :-
    set(Array0, Index, Item, Array).

set(Array0, Index, Item, Array) :-
    ( if semidet_set(Array0, Index, Item, Changed) then
        Array = Changed
    else
        unexpected($pred, "array subscript out of bounds")
    ).

'elem :='(Index, Array, Item) = set(Array, Index, Item).

min(bt_array(Low, _, _)) = Low.

min(Array, bt_array.min(Array)).

max(bt_array(_, High, _)) = High.

max(Array, bt_array.max(Array)).

bounds(bt_array(Low, High, _), Low, High).

size(bt_array(Low, High, _)) = High - Low + 1.

size(Array, size(Array)).

in_bounds(bt_array(Low, High, _), Index) :-
    Low =< Index,
    Index =< High.

resize(Array0, CountA, CountB, Item) = Array :-
    resize(CountA, CountB, Item, Array0, Array).

resize(Low, High, Filler, Array0, Array) :-
    Array0 = bt_array(OldLow, OldHigh, Items0),
    ( if Low = OldLow, ra_list.drop(OldHigh - High, Items0, Kept) then
        list.foldl(ra_list.cons, list.duplicate(High - OldHigh, Filler), Kept,
            Items),
        Array = bt_array(Low, High, Items)
    else
        ItemAt = (func(Index) = ( if semidet_lookup(Array0, Index, Item)
            then Item else Filler )),
        Array = from_list(Low, list.map(ItemAt, Low .. High))
    ).

shrink(Array0, NumberA, NumberB) = Array :-
    shrink(NumberA, NumberB, Array0, Array).

shrink(Low, High, Array0, Array) :-
    Array0 = bt_array(OldLow, OldHigh, Items0),
    ( if
        ( Low < OldLow
        ; High > OldHigh
        )
    then
        unexpected($pred, "new bounds are larger than old ones")
    else if Low = OldLow, ra_list.drop(OldHigh - High, Items0, Items) then
        Array = bt_array(Low, High, Items)
    else
        Array = from_list(Low, fetch_items(Array0, Low, High))
    ).

from_list(Low, List) = bt_array(Low, Low + list.length(List) - 1, Items) :-
    ra_list.list_to_ra_list(list.reverse(List), Items).

from_list(Number, List, from_list(Number, List)).

to_list(bt_array(_, _, Items)) = list.reverse(Descending) :-
    ra_list.ra_list_to_list(Items, Descending).

to_list(Array, to_list(Array)).

fetch_items(Array, Low, High) =
    list.map((func(Index) = lookup(Array, Index)), Low .. High).

fetch_items(Array, NumberA, NumberB, fetch_items(Array, NumberA, NumberB)).

bsearch(Array, Wanted, Compare, Index) :-
    bounds(Array, Low, High),
    first_not_below(Compare, Array, Wanted, Low, High + 1, Index),
    semidet_lookup(Array, Index, Item),
    Compare(Item, Wanted, Order),
    Order = (=).

:- pred first_not_below(comparison_pred(T)::in(comparison_pred),
    bt_array(T)::in, T::in, int::in, int::in, int::out) is det.

first_not_below(Compare, Array, Wanted, Low, End, Index) :-
    ( if Low < End then
        Middle = Low + (End - Low) // 2,
        Compare(lookup(Array, Middle), Wanted, Order),
        ( if Order = (<) then
            first_not_below(Compare, Array, Wanted, Middle + 1, End, Index)
        else
            first_not_below(Compare, Array, Wanted, Low, Middle, Index)
        )
    else
        Index = Low
    ).
