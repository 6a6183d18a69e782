% Sets of ints held as lists of ranges. Equal sets unify. No set can hold
% `min_int'.

:- module ranges.
:- interface.

:- import_module list.
:- import_module set.

    % A set of ints.
:- type ranges.

    % The set with no members.
:- func empty = ranges.

    % Every int but `min_int'.
:- func universe = ranges.

    % The ints from the first to the second, both included.
:- func range(int, int) = ranges.

    % The set with just this member.
:- func make_singleton_set(int) = ranges.

    % The set has no members, or has some.
:- pred is_empty(ranges::in) is semidet.
:- pred is_non_empty(ranges::in) is semidet.

    % The ends of the only range; fails unless there is exactly one.
:- pred is_contiguous(ranges::in, int::out, int::out) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(ranges::in, int::out) is semidet.

    % The int is a member.
:- pred member(int::in, ranges::in) is semidet.
:- pred contains(ranges::in, int::in) is semidet.

    % Each member, in ascending order.
:- pred nondet_member(ranges::in, int::out) is nondet.

    % The ends of each range, in ascending order.
:- pred nondet_range_member(ranges::in, int::out, int::out) is nondet.
:- pred range_member(int::out, int::out, ranges::in) is nondet.

    % Add an int, or several.
:- func insert(int, ranges) = ranges.
:- pred insert(int::in, ranges::in, ranges::out) is det.
:- func insert_list(list(int), ranges) = ranges.
:- pred insert_list(list(int)::in, ranges::in, ranges::out) is det.

    % Drop an int, or several.
:- func delete(int, ranges) = ranges.
:- pred delete(int::in, ranges::in, ranges::out) is det.
:- func delete_list(list(int), ranges) = ranges.
:- pred delete_list(list(int)::in, ranges::in, ranges::out) is det.

    % Every member of the first set is in the second.
:- pred subset(ranges::in, ranges::in) is semidet.

    % The sets have no member in common.
:- pred disjoint(ranges::in, ranges::in) is semidet.

    % Compare the sets as ascending lists of their members.
:- pred compare_lex(comparison_result::uo, ranges::in, ranges::in) is det.

    % The members of either set.
:- func union(ranges, ranges) = ranges.
:- pred union(ranges::in, ranges::in, ranges::out) is det.

    % The members of both sets.
:- func intersect(ranges, ranges) = ranges.
:- pred intersect(ranges::in, ranges::in, ranges::out) is det.
:- func intersection(ranges, ranges) = ranges.

    % The members of the first set that are not in the second.
:- func difference(ranges, ranges) = ranges.
:- pred difference(ranges::in, ranges::in, ranges::out) is det.

    % The ends of the first range, and the other ranges; fails on the empty
    % set.
:- pred split(ranges::in, int::out, int::out, ranges::out) is semidet.

    % Move an int up until it is not a member, and keep the members above it.
:- pred prune_to_next_non_member(ranges::in, ranges::out, int::in, int::out)
    is det.

    % Move an int down until it is not a member, and keep the members below it.
:- pred prune_to_prev_non_member(ranges::in, ranges::out, int::in, int::out)
    is det.

    % The set of the list's ints.
:- func list_to_ranges(list(int)) = ranges.
:- pred list_to_ranges(list(int)::in, ranges::out) is det.
:- func from_list(list(int)) = ranges.

    % The same members as an ordinary set has.
:- func set_to_ranges(set(int)) = ranges.
:- pred set_to_ranges(set(int)::in, ranges::out) is det.
:- func from_set(set(int)) = ranges.

    % The members, in ascending order.
:- func to_sorted_list(ranges) = list(int).

    % The number of members.
:- func count(ranges) = int.
:- func ucount(ranges) = uint.
:- func size(ranges) = int.

    % The middle member, or the lesser of the middle two; throws on the empty
    % set.
:- func median(ranges) = int.

    % The least, or greatest, member; fails on the empty set.
:- pred least(ranges::in, int::out) is semidet.
:- pred greatest(ranges::in, int::out) is semidet.

    % The least member above an int; fails if there is none.
:- pred next(ranges::in, int::in, int::out) is semidet.

    % The ends of the range that holds an int; fails if it is not a member.
:- pred search_range(int::in, ranges::in, int::out, int::out) is semidet.

    % The members within a lower bound, an upper bound, or both.
:- func restrict_min(int, ranges) = ranges.
:- pred restrict_min(int::in, ranges::in, ranges::out) is det.
:- func restrict_max(int, ranges) = ranges.
:- pred restrict_max(int::in, ranges::in, ranges::out) is det.
:- func restrict_range(int, int, ranges) = ranges.
:- pred restrict_range(int::in, int::in, ranges::in, ranges::out) is det.

    % The set of the members' negations.
:- func negate(ranges) = ranges.

    % Every sum of a member of one set and a member of the other.
:- func plus(ranges, ranges) = ranges.

    % Add a constant to every member.
:- func shift(ranges, int) = ranges.

    % Multiply every member by a constant.
:- func dilation(ranges, int) = ranges.

    % Divide by a constant the members that are multiples of it.
:- func contraction(ranges, int) = ranges.

    % Fold over the members in ascending order, with one accumulator.
:- pred foldl(pred(int, A, A), ranges, A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the members in ascending order, with two accumulators.
:- pred foldl2(pred(int, A, A, B, B), ranges, A, A, B, B).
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
:- pred foldl3(pred(int, A, A, B, B, C, C), ranges, A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out,
    in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.

    % Fold over the members in descending order.
:- pred foldr(pred(int, A, A), ranges, A, A).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the ranges in ascending order, with one accumulator.
:- pred range_foldl(pred(int, int, A, A), ranges, A, A).
:- mode range_foldl(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode range_foldl(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode range_foldl(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode range_foldl(in(pred(in, in, in, out) is semidet), in, in, out)
    is semidet.
:- mode range_foldl(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode range_foldl(in(pred(in, in, di, uo) is semidet), in, di, uo)
    is semidet.

    % Fold over the ranges in ascending order, with two accumulators.
:- pred range_foldl2(pred(int, int, A, A, B, B), ranges, A, A, B, B).
:- mode range_foldl2(in(pred(in, in, in, out, in, out) is det), in, in, out,
    in, out) is det.
:- mode range_foldl2(in(pred(in, in, in, out, mdi, muo) is det), in, in, out,
    mdi, muo) is det.
:- mode range_foldl2(in(pred(in, in, in, out, di, uo) is det), in, in, out, di,
    uo) is det.
:- mode range_foldl2(in(pred(in, in, in, out, in, out) is semidet), in, in,
    out, in, out) is semidet.
:- mode range_foldl2(in(pred(in, in, in, out, mdi, muo) is semidet), in, in,
    out, mdi, muo) is semidet.
:- mode range_foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, out,
    di, uo) is semidet.

    % Fold over the ranges in descending order.
:- pred range_foldr(pred(int, int, A, A), ranges, A, A).
:- mode range_foldr(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode range_foldr(in(pred(in, in, mdi, muo) is det), in, mdi, muo) is det.
:- mode range_foldr(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode range_foldr(in(pred(in, in, in, out) is semidet), in, in, out)
    is semidet.
:- mode range_foldr(in(pred(in, in, mdi, muo) is semidet), in, mdi, muo)
    is semidet.
:- mode range_foldr(in(pred(in, in, di, uo) is semidet), in, di, uo)
    is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module uint.

    % Both ends of a range are members. Ranges ascend, and no two touch.
:- type ranges
    --->    nil
    ;       range(int, int, ranges).

    % Put a range, which may be empty, before ranges that start no earlier.
:- func prepend(int, int, ranges) = ranges.

prepend(Low, High, Later) = Set :-
    ( if Low > High then
        Set = Later
    else if Later = range(From, To, Rest), From - 1 =< High then
        Set = prepend(Low, int.max(High, To), Rest)
    else
        Set = range(Low, High, Later)
    ).

empty = nil.

universe = range(min_int + 1, max_int, nil).

range(Low, High) = Set :-
    ( if Low = min_int then
        error($pred, "cannot represent min_int")
    else
        Set = prepend(Low, High, nil)
    ).

make_singleton_set(Item) = Set :-
    ( if Item = min_int then
        error($pred, "cannot represent min_int")
    else
        Set = range(Item, Item, nil)
    ).

is_empty(nil).

is_non_empty(range(_, _, _)).

is_contiguous(range(Low, High, nil), Low, High).

is_singleton(range(Item, High, nil), Item) :-
    High = Item.

member(Item, Set) :-
    search_range(Item, Set, _, _).

contains(Set, Item) :-
    search_range(Item, Set, _, _).

nondet_member(Set, Item) :-
    nondet_range_member(Set, Low, High),
    int.nondet_int_in_range(Low, High, Item).

nondet_range_member(range(From, To, Rest), Low, High) :-
    (
        Low = From,
        High = To
    ;
        nondet_range_member(Rest, Low, High)
    ).

range_member(Low, High, Set) :-
    nondet_range_member(Set, Low, High).

insert(Item, Set) = ranges.union(ranges.make_singleton_set(Item), Set).

insert(Number, Set0, ranges.insert(Number, Set0)).

insert_list(Items, Set) = ranges.union(list_to_ranges(Items), Set).

insert_list(Ints, Set0, ranges.insert_list(Ints, Set0)).

delete(Item, Set) = ranges.difference(Set, ranges.make_singleton_set(Item)).

delete(Number, Set0, ranges.delete(Number, Set0)).

delete_list(Items, Set) = ranges.difference(Set, list_to_ranges(Items)).

delete_list(Ints, Set0, ranges.delete_list(Ints, Set0)).

subset(Part, Whole) :-
    ranges.difference(Part, Whole) = nil.

disjoint(SetA, SetB) :-
    ranges.intersect(SetA, SetB) = nil.

compare_lex(Order, SetA, SetB) :-
    ( if SetA = range(Low, HighA, RestA), SetB = range(Low, HighB, RestB) then
        ( if HighA < HighB then
            compare_lex(Order, RestA, range(HighA + 1, HighB, RestB))
        else if HighA > HighB then
            compare_lex(Order, range(HighB + 1, HighA, RestA), RestB)
        else
            compare_lex(Order, RestA, RestB)
        )
    else
        compare(Order, SetA, SetB)
    ).

union(SetA, SetB) = Set :-
    ( if
        SetA = range(LowA, HighA, RestA),
        SetB = range(LowB, HighB, RestB)
    then
        ( if LowA =< LowB then
            Set = prepend(LowA, HighA, ranges.union(RestA, SetB))
        else
            Set = prepend(LowB, HighB, ranges.union(SetA, RestB))
        )
    else
        Set = ( if SetA = nil then SetB else SetA )
    ).

union(SetA, SetB, ranges.union(SetA, SetB)).

intersect(SetA, SetB) = Set :-
    ( if
        SetA = range(LowA, HighA, RestA),
        SetB = range(LowB, HighB, RestB)
    then
        ( if HighA < HighB then
            Set = prepend(int.max(LowA, LowB), HighA, ranges.intersect(RestA,
                SetB))
        else
            Set = prepend(int.max(LowA, LowB), HighB, ranges.intersect(SetA,
                RestB))
        )
    else
        Set = nil
    ).

intersect(SetA, SetB, ranges.intersect(SetA, SetB)).

intersection(SetA, SetB) = ranges.intersect(SetA, SetB).

difference(SetA, SetB) = ranges.intersect(SetA, gaps_above(min_int, SetB)).

difference(SetA, SetB, ranges.difference(SetA, SetB)).

:- func gaps_above(int, ranges) = ranges.

gaps_above(Last, nil) =
    ( if Last = max_int then nil else range(Last + 1, max_int, nil) ).
gaps_above(Last, range(Low, High, Rest)) =
    prepend(Last + 1, Low - 1, gaps_above(High, Rest)).

split(range(Low, High, Rest), Low, High, Rest).

prune_to_next_non_member(Set, restrict_min(Free, Set), Start, Free) :-
    Free = ( if search_range(Start, Set, _, High) then High + 1 else Start ).

prune_to_prev_non_member(Set, restrict_max(Free, Set), Start, Free) :-
    Free = ( if search_range(Start, Set, Low, _) then Low - 1 else Start ).

list_to_ranges(Items) =
    list.foldr((func(Item, Set) = ranges.insert(Item, Set)), list.sort(Items),
        nil).

list_to_ranges(Ints, list_to_ranges(Ints)).

from_list(Items) = list_to_ranges(Items).

set_to_ranges(Items) = list_to_ranges(set.to_sorted_list(Items)).

set_to_ranges(Set0, set_to_ranges(Set0)).

from_set(Items) = set_to_ranges(Items).

to_sorted_list(nil) = [].
to_sorted_list(range(Low, High, Rest)) =
    (Low .. High) ++ ranges.to_sorted_list(Rest).

count(nil) = 0.
count(range(Low, High, Rest)) = High - Low + 1 + ranges.count(Rest).

ucount(Set) = uint.cast_from_int(ranges.count(Set)).

size(Set) = ranges.count(Set).

median(Set) = Median :-
    ( if member_at(Set, (ranges.count(Set) - 1) // 2, Middle) then
        Median = Middle
    else
        error($pred, "empty set")
    ).

:- pred member_at(ranges::in, int::in, int::out) is semidet.

member_at(range(Low, High, Rest), Index, Item) :-
    ( if Index =< High - Low then
        Item = Low + Index
    else
        member_at(Rest, Index - (High - Low + 1), Item)
    ).

least(range(Low, _, _), Low).

greatest(range(_, High, Rest), Item) :-
    ( if Rest = nil then
        Item = High
    else
        greatest(Rest, Item)
    ).

next(range(Low, High, Rest), After, Item) :-
    ( if After < High then
        Item = int.max(Low, After + 1)
    else
        next(Rest, After, Item)
    ).

search_range(Item, range(From, To, Rest), Low, High) :-
    ( if Item > To then
        search_range(Item, Rest, Low, High)
    else
        Item >= From,
        Low = From,
        High = To
    ).

restrict_min(Low, Set) = restrict_range(Low, max_int, Set).

restrict_min(Number, Set0, restrict_min(Number, Set0)).

restrict_max(High, Set) = restrict_range(min_int, High, Set).

restrict_max(Number, Set0, restrict_max(Number, Set0)).

restrict_range(Low, High, Set) =
    ranges.intersect(Set, prepend(Low, High, nil)).

restrict_range(NumberA, NumberB, Set0, restrict_range(NumberA, NumberB, Set0)).

negate(Set) = negate_onto(Set, nil).

:- func negate_onto(ranges, ranges) = ranges.

negate_onto(nil, Negated) = Negated.
negate_onto(range(Low, High, Rest), Negated) =
    negate_onto(Rest, range(-High, -Low, Negated)).

plus(nil, _) = nil.
plus(range(Low, High, Rest), Set) =
    ranges.union(move_ends(Low, High, Set), ranges.plus(Rest, Set)).

:- func move_ends(int, int, ranges) = ranges.

move_ends(_, _, nil) = nil.
move_ends(ByLow, ByHigh, range(Low, High, Rest)) =
    prepend(Low + ByLow, High + ByHigh, move_ends(ByLow, ByHigh, Rest)).

shift(Set, Amount) = move_ends(Amount, Amount, Set).

dilation(Set, Factor) = Dilated :-
    ( if Factor < 0 then
        Dilated = dilation(negate(Set), -Factor)
    else if Factor = 0 then
        Dilated = ( if Set = nil then nil else range(0, 0, nil) )
    else if Factor = 1 then
        Dilated = Set
    else
        Dilated = list_to_ranges(list.map((func(N) = N * Factor),
            ranges.to_sorted_list(Set)))
    ).

contraction(Set, Divisor) = Contracted :-
    ( if Divisor < 0 then
        Contracted = contraction(negate(Set), -Divisor)
    else if Divisor > 0, Set = range(Low, High, Rest) then
        Contracted = prepend((Low - 1) div Divisor + 1, High div Divisor,
            contraction(Rest, Divisor))
    else
        Contracted = dilation(Set, 0)
    ).

foldl(Pred, Set, !Acc) :-
    list.foldl(Pred, ranges.to_sorted_list(Set), !Acc).

foldl2(Pred, Set, !AccA, !AccB) :-
    list.foldl2(Pred, ranges.to_sorted_list(Set), !AccA, !AccB).

foldl3(Pred, Set, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, ranges.to_sorted_list(Set), !AccA, !AccB, !AccC).

foldr(Pred, Set, !Acc) :-
    list.foldr(Pred, ranges.to_sorted_list(Set), !Acc).

range_foldl(_, nil, !Acc).
range_foldl(Pred, range(Low, High, Rest), !Acc) :-
    Pred(Low, High, !Acc),
    range_foldl(Pred, Rest, !Acc).

range_foldl2(_, nil, !AccA, !AccB).
range_foldl2(Pred, range(Low, High, Rest), !AccA, !AccB) :-
    Pred(Low, High, !AccA, !AccB),
    range_foldl2(Pred, Rest, !AccA, !AccB).

range_foldr(_, nil, !Acc).
range_foldr(Pred, range(Low, High, Rest), !Acc) :-
    range_foldr(Pred, Rest, !Acc),
    Pred(Low, High, !Acc).
