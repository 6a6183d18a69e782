% Sets of items that can be numbered, held as lists of 64-bit words. They are
% compact when the numbers cluster. Equal sets unify.

:- module sparse_bitset.
:- interface.

:- import_module enum.
:- import_module list.
:- use_module set.

    % A set of items of type T, ordered by their numbers.
:- type sparse_bitset(T).

    % The set with no members.
:- func init = sparse_bitset(T).
:- pred init(sparse_bitset(T)::out) is det.

    % The set with just this member.
:- func make_singleton_set(T) = sparse_bitset(T) <= uenum(T).

    % The set has just this member.
:- pred singleton_set(sparse_bitset(T)::out, T::in) is det <= uenum(T).

    % The set has no members.
:- pred is_empty(sparse_bitset(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(sparse_bitset(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(sparse_bitset(T)::in, T::out) is semidet <= uenum(T).

    % The set holds the item.
:- pred contains(sparse_bitset(T)::in, T::in) is semidet <= uenum(T).

    % The item is a member; members are generated in ascending order.
:- pred member(T, sparse_bitset(T)) <= uenum(T).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Each member, in ascending order.
:- pred nondet_member(sparse_bitset(T)::in, T::out) is nondet <= uenum(T).

    % Add an item, unless it is a member already.
:- func insert(sparse_bitset(T), T) = sparse_bitset(T) <= uenum(T).
:- pred insert(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out) is det
    <= uenum(T).

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out)
    is semidet <= uenum(T).

    % Add each of the items.
:- func insert_list(sparse_bitset(T), list(T)) = sparse_bitset(T) <= uenum(T).
:- pred insert_list(list(T)::in, sparse_bitset(T)::in, sparse_bitset(T)::out)
    is det <= uenum(T).

    % Drop an item, if it is a member.
:- func delete(sparse_bitset(T), T) = sparse_bitset(T) <= uenum(T).
:- pred delete(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out) is det
    <= uenum(T).

    % Drop those of the items that are members.
:- func delete_list(sparse_bitset(T), list(T)) = sparse_bitset(T) <= uenum(T).
:- pred delete_list(list(T)::in, sparse_bitset(T)::in, sparse_bitset(T)::out)
    is det <= uenum(T).

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out) is semidet
    <= uenum(T).

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, sparse_bitset(T)::in, sparse_bitset(T)::out)
    is semidet <= uenum(T).

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, sparse_bitset(T)::in, sparse_bitset(T)::out)
    is semidet <= uenum(T).

    % The sets have the same members.
:- pred equal(sparse_bitset(T)::in, sparse_bitset(T)::in) is semidet.

    % Every member of the first set is in the second.
:- pred subset(sparse_bitset(T)::in, sparse_bitset(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(sparse_bitset(T)::in, sparse_bitset(T)::in) is semidet.

    % The members of either set.
:- func union(sparse_bitset(T), sparse_bitset(T)) = sparse_bitset(T).
:- pred union(sparse_bitset(T)::in, sparse_bitset(T)::in,
    sparse_bitset(T)::out) is det.

    % The members of any of the sets.
:- func union_list(list(sparse_bitset(T))) = sparse_bitset(T).
:- pred union_list(list(sparse_bitset(T))::in, sparse_bitset(T)::out) is det.

    % The members of both sets.
:- func intersect(sparse_bitset(T), sparse_bitset(T)) = sparse_bitset(T).
:- pred intersect(sparse_bitset(T)::in, sparse_bitset(T)::in,
    sparse_bitset(T)::out) is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(sparse_bitset(T))) = sparse_bitset(T).
:- pred intersect_list(list(sparse_bitset(T))::in, sparse_bitset(T)::out)
    is det.

    % The members of the first set that are not in the second.
:- func difference(sparse_bitset(T), sparse_bitset(T)) = sparse_bitset(T).
:- pred difference(sparse_bitset(T)::in, sparse_bitset(T)::in,
    sparse_bitset(T)::out) is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), sparse_bitset(T)::in,
    sparse_bitset(T)::out, sparse_bitset(T)::out) is det <= uenum(T).

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(sparse_bitset(T)::in, sparse_bitset(T)::in,
    sparse_bitset(T)::out, sparse_bitset(T)::out) is det <= uenum(T).

    % The set of the list's items.
:- func list_to_set(list(T)) = sparse_bitset(T) <= uenum(T).
:- pred list_to_set(list(T)::in, sparse_bitset(T)::out) is det <= uenum(T).

    % The set of the list's items.
:- func from_list(list(T)) = sparse_bitset(T) <= uenum(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = sparse_bitset(T) <= uenum(T).
:- pred sorted_list_to_set(list(T)::in, sparse_bitset(T)::out) is det
    <= uenum(T).

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = sparse_bitset(T) <= uenum(T).

    % The members, in ascending order.
:- func to_sorted_list(sparse_bitset(T)) = list(T) <= uenum(T).
:- pred to_sorted_list(sparse_bitset(T)::in, list(T)::out) is det <= uenum(T).

    % The same members as an ordinary set has.
:- func from_set(set.set(T)) = sparse_bitset(T) <= uenum(T).

    % The same members, as an ordinary set.
:- func to_set(sparse_bitset(T)) = set.set(T) <= uenum(T).

    % The number of members.
:- func count(sparse_bitset(T)) = int <= uenum(T).

    % The number of members.
:- func ucount(sparse_bitset(T)) = uint <= uenum(T).

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), sparse_bitset(T)::in)
    is semidet <= uenum(T).

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T), sparse_bitset(T)) = sparse_bitset(T) <= uenum(T).
:- mode filter(in(pred(in) is semidet), in) = out is det.
:- pred filter(pred(T), sparse_bitset(T), sparse_bitset(T), sparse_bitset(T))
    <= uenum(T).
:- mode filter(in(pred(in) is semidet), in, out, out) is det.

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, sparse_bitset(T), A) = A <= uenum(T).
:- pred foldl(pred(T, A, A), sparse_bitset(T), A, A) <= uenum(T).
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
:- pred foldl2(pred(T, A, A, B, B), sparse_bitset(T), A, A, B, B) <= uenum(T).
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
:- func foldr(func(T, A) = A, sparse_bitset(T), A) = A <= uenum(T).
:- pred foldr(pred(T, A, A), sparse_bitset(T), A, A) <= uenum(T).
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
:- pred foldr2(pred(T, A, A, B, B), sparse_bitset(T), A, A, B, B) <= uenum(T).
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
:- func remove_leq(sparse_bitset(T), T) = sparse_bitset(T) <= uenum(T).
:- pred remove_leq(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out) is det
    <= uenum(T).
:- func remove_gt(sparse_bitset(T), T) = sparse_bitset(T) <= uenum(T).
:- pred remove_gt(T::in, sparse_bitset(T)::in, sparse_bitset(T)::out) is det
    <= uenum(T).

    % Older names of the tests for emptiness.
:- pred empty(sparse_bitset(T)).
:- mode empty(in) is semidet.
:- mode empty(out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module uint.

:- type sparse_bitset(T)
    --->    sparse_bitset(list(bitset_elem)).

    % The number that the lowest bit stands for, a multiple of 64, and the
    % bits, of which at least one is set. A set's words ascend.
:- type bitset_elem
    --->    bitset_elem(uint, uint).

init = sparse_bitset([]).

init(init).

make_singleton_set(Item) = sparse_bitset([word_of(to_uint(Item))]).

:- func word_of(uint) = bitset_elem.

word_of(Number) = bitset_elem(Number - Position,
        1u << uint.cast_to_int(Position)) :-
    Position = Number /\ 63u.

singleton_set(make_singleton_set(Item), Item).

is_empty(sparse_bitset([])).

is_non_empty(Set) :-
    not sparse_bitset.is_empty(Set).

is_singleton(Set, Item) :-
    to_sorted_list(Set) = [Item].

contains(sparse_bitset(Words), Item) :-
    word_of(to_uint(Item)) = bitset_elem(Offset, Bit),
    has_bit(Words, Offset, Bit).

:- pred has_bit(list(bitset_elem)::in, uint::in, uint::in) is semidet.

has_bit([bitset_elem(Here, Bits) | Words], Offset, Bit) :-
    ( if Here < Offset then
        has_bit(Words, Offset, Bit)
    else
        Here = Offset,
        Bits /\ Bit \= 0u
    ).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    sparse_bitset.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    sparse_bitset.insert(Item, Set0, Set).

insert(Item, sparse_bitset(Words), sparse_bitset(set_bit(Words, Offset, Bit))) :-
    word_of(to_uint(Item)) = bitset_elem(Offset, Bit).

:- func set_bit(list(bitset_elem), uint, uint) = list(bitset_elem).

set_bit([], Offset, Bit) = [bitset_elem(Offset, Bit)].
set_bit([Word | Words], Offset, Bit) = Result :-
    Word = bitset_elem(Here, Bits),
    ( if Here < Offset then
        Result = [Word | set_bit(Words, Offset, Bit)]
    else if Here = Offset then
        Result = [bitset_elem(Here, Bits \/ Bit) | Words]
    else
        Result = [bitset_elem(Offset, Bit), Word | Words]
    ).

insert_new(Item, !Set) :-
    not sparse_bitset.contains(!.Set, Item),
    sparse_bitset.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list(Items, Set, union(Set, list_to_set(Items))).

delete(Set0, Item) = Set :-
    sparse_bitset.delete(Item, Set0, Set).

delete(Item, Set, difference(Set, make_singleton_set(Item))).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    sparse_bitset.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, !Set) :-
    sparse_bitset.contains(!.Set, Item),
    sparse_bitset.delete(Item, !Set).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    remove(Item, !Set),
    remove_list(Items, !Set).

remove_least(Least, !Set) :-
    !.Set = sparse_bitset([bitset_elem(Offset, Bits) | _]),
    prepend_members(Offset, 64, Bits /\ \ (Bits - 1u), []) = [Least],
    sparse_bitset.delete(Least, !Set).

equal(Set, Set).

subset(Part, Whole) :-
    sparse_bitset.is_empty(difference(Part, Whole)).

superset(Whole, Part) :-
    subset(Part, Whole).

union(sparse_bitset(Left), sparse_bitset(Right)) =
    sparse_bitset(combine(either, Left, Right)).

union(SetA, SetB, union(SetA, SetB)).

:- type operation
    --->    either
    ;       both
    ;       first_only.
:- func combine_bits(operation, uint, uint) = uint.

combine_bits(either, A, B) = A \/ B.
combine_bits(both, A, B) = A /\ B.
combine_bits(first_only, A, B) = A /\ \ B.

:- func combine(operation, list(bitset_elem), list(bitset_elem)) =
    list(bitset_elem).

combine(Operation, Left, Right) = Words :-
    ( if
        Left = [bitset_elem(OffsetX, X) | Xs],
        Right = [bitset_elem(OffsetY, Y) | Ys]
    then
        ( if OffsetX < OffsetY then
            Words = prepend_word(OffsetX, combine_bits(Operation, X, 0u),
                combine(Operation, Xs, Right))
        else if OffsetX > OffsetY then
            Words = prepend_word(OffsetY, combine_bits(Operation, 0u, Y),
                combine(Operation, Left, Ys))
        else
            Words = prepend_word(OffsetX, combine_bits(Operation, X, Y),
                combine(Operation, Xs, Ys))
        )
    else
        (
            Operation = either,
            Words = ( if Left = [] then Right else Left )
        ;
            Operation = both,
            Words = []
        ;
            Operation = first_only,
            Words = Left
        )
    ).

:- func prepend_word(uint, uint, list(bitset_elem)) = list(bitset_elem).

prepend_word(Offset, Bits, Later) =
    ( if Bits = 0u then Later else [bitset_elem(Offset, Bits) | Later] ).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = union(union_list(Front), union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else sparse_bitset.init )
    ).

union_list(Sets, union_list(Sets)).

intersect(sparse_bitset(Left), sparse_bitset(Right)) =
    sparse_bitset(combine(both, Left, Right)).

intersect(SetA, SetB, sparse_bitset.intersect(SetA, SetB)).

intersect_list([]) = sparse_bitset.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = sparse_bitset.intersect(Common, Set)),
        Others, First).

intersect_list(Sets, intersect_list(Sets)).

difference(sparse_bitset(Left), sparse_bitset(Right)) =
    sparse_bitset(combine(first_only, Left, Right)).

difference(SetA, SetB, difference(SetA, SetB)).

divide(Test, Set, Passed, Failed) :-
    sparse_bitset.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, sparse_bitset.intersect(Set, Divider),
        difference(Set, Divider)).

list_to_set(Items) = sparse_bitset(Words) :-
    Numbers = list.sort(list.map((func(Item) = to_uint(Item)), Items)),
    Prepend = (func(Number, Later) = combine(either, [word_of(Number)],
        Later)),
    Words = list.foldr(Prepend, Numbers, []).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = list_to_set(Items).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

to_sorted_list(sparse_bitset(Words)) = list.foldr(Prepend, Words, []) :-
    Prepend = (func(bitset_elem(Offset, Bits), Later) = prepend_members(Offset,
        64, Bits, Later)).

to_sorted_list(Set, to_sorted_list(Set)).

    % The members that the lowest Width bits of a word stand for. Halving the
    % word skips long runs of clear bits.
:- func prepend_members(uint, int, uint, list(T)) = list(T) <= uenum(T).

prepend_members(Offset, Width, Bits, Later) = Items :-
    ( if Bits = 0u then
        Items = Later
    else if Bits = 1u then
        Items = [det_from_uint(Offset) | Later]
    else
        Half = Width // 2,
        Upper = prepend_members(Offset + uint.cast_from_int(Half), Half,
            Bits >> Half, Later),
        Items = prepend_members(Offset, Half, Bits /\ ((1u << Half) - 1u),
            Upper)
    ).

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
    sparse_bitset.filter(numbered_above(Limit), Set, Above, _).

remove_gt(Set0, Item) = Set :-
    remove_gt(Item, Set0, Set).

remove_gt(Limit, Set, Others) :-
    sparse_bitset.filter(numbered_above(Limit), Set, _, Others).

:- pred numbered_above(T::in, T::in) is semidet <= uenum(T).

numbered_above(Limit, Item) :-
    compare((>), to_uint(Item), to_uint(Limit)).

:- pragma promise_equivalent_clauses(pred(empty/1)).

empty(Set::in) :-
    sparse_bitset.is_empty(Set).
empty(sparse_bitset.init::out).
