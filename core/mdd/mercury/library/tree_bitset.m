% Sets of items that can be numbered, held as binary tries of 64-bit words. An
% operation skips the ranges in which either set has no members. Equal sets
% unify.

:- module tree_bitset.
:- interface.

:- import_module enum.
:- import_module list.
:- use_module set.

    % A set of items of type T, ordered by their numbers.
:- type tree_bitset(T).

    % The set with no members.
:- func init = tree_bitset(T).

    % The set with just this member.
:- func make_singleton_set(T) = tree_bitset(T) <= uenum(T).

    % The set has no members.
:- pred is_empty(tree_bitset(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(tree_bitset(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(tree_bitset(T)::in, T::out) is semidet <= uenum(T).

    % The set holds the item.
:- pred contains(tree_bitset(T)::in, T::in) is semidet <= uenum(T).

    % The item is a member; members are generated in ascending order.
:- pred member(T, tree_bitset(T)) <= uenum(T).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Each member, in ascending order.
:- pred nondet_member(tree_bitset(T)::in, T::out) is nondet <= uenum(T).

    % Add an item, unless it is a member already.
:- func insert(tree_bitset(T), T) = tree_bitset(T) <= uenum(T).
:- pred insert(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is det
    <= uenum(T).

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is semidet
    <= uenum(T).

    % Add each of the items.
:- func insert_list(tree_bitset(T), list(T)) = tree_bitset(T) <= uenum(T).
:- pred insert_list(list(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is det <= uenum(T).

    % Drop an item, if it is a member.
:- func delete(tree_bitset(T), T) = tree_bitset(T) <= uenum(T).
:- pred delete(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is det
    <= uenum(T).

    % Drop those of the items that are members.
:- func delete_list(tree_bitset(T), list(T)) = tree_bitset(T) <= uenum(T).
:- pred delete_list(list(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is det <= uenum(T).

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is semidet
    <= uenum(T).

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is semidet <= uenum(T).

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, tree_bitset(T)::in, tree_bitset(T)::out)
    is semidet <= uenum(T).

    % The sets have the same members.
:- pred equal(tree_bitset(T)::in, tree_bitset(T)::in) is semidet <= uenum(T).

    % Every member of the first set is in the second.
:- pred subset(tree_bitset(T)::in, tree_bitset(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(tree_bitset(T)::in, tree_bitset(T)::in) is semidet.

    % The members of either set.
:- func union(tree_bitset(T), tree_bitset(T)) = tree_bitset(T).
:- pred union(tree_bitset(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is det.

    % The members of any of the sets.
:- func union_list(list(tree_bitset(T))) = tree_bitset(T).
:- pred union_list(list(tree_bitset(T))::in, tree_bitset(T)::out) is det.

    % The members of both sets.
:- func intersect(tree_bitset(T), tree_bitset(T)) = tree_bitset(T).
:- pred intersect(tree_bitset(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is det.

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(tree_bitset(T))) = tree_bitset(T).
:- pred intersect_list(list(tree_bitset(T))::in, tree_bitset(T)::out) is det.

    % The members of the first set that are not in the second.
:- func difference(tree_bitset(T), tree_bitset(T)) = tree_bitset(T).
:- pred difference(tree_bitset(T)::in, tree_bitset(T)::in, tree_bitset(T)::out)
    is det.

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), tree_bitset(T)::in,
    tree_bitset(T)::out, tree_bitset(T)::out) is det <= uenum(T).

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(tree_bitset(T)::in, tree_bitset(T)::in,
    tree_bitset(T)::out, tree_bitset(T)::out) is det <= uenum(T).

    % The set of the list's items.
:- func list_to_set(list(T)) = tree_bitset(T) <= uenum(T).
:- pred list_to_set(list(T)::in, tree_bitset(T)::out) is det <= uenum(T).

    % The set of the list's items.
:- func from_list(list(T)) = tree_bitset(T) <= uenum(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = tree_bitset(T) <= uenum(T).
:- pred sorted_list_to_set(list(T)::in, tree_bitset(T)::out) is det
    <= uenum(T).

    % The set of the items of an ascending list.
:- func from_sorted_list(list(T)) = tree_bitset(T) <= uenum(T).

    % The members, in ascending order.
:- func to_sorted_list(tree_bitset(T)) = list(T) <= uenum(T).
:- pred to_sorted_list(tree_bitset(T)::in, list(T)::out) is det <= uenum(T).

    % The same members as an ordinary set has.
:- func from_set(set.set(T)) = tree_bitset(T) <= uenum(T).

    % The same members, as an ordinary set.
:- func to_set(tree_bitset(T)) = set.set(T) <= uenum(T).

    % The number of members.
:- func count(tree_bitset(T)) = int <= uenum(T).

    % The number of members.
:- func ucount(tree_bitset(T)) = uint <= uenum(T).

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), tree_bitset(T)::in)
    is semidet <= uenum(T).

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), tree_bitset(T)::in) =
    (tree_bitset(T)::out) is det <= uenum(T).
:- pred filter(pred(T)::in(pred(in) is semidet), tree_bitset(T)::in,
    tree_bitset(T)::out, tree_bitset(T)::out) is det <= uenum(T).

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, tree_bitset(T), A) = A <= uenum(T).
:- pred foldl(pred(T, A, A), tree_bitset(T), A, A) <= uenum(T).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldl(in(pred(in, mdi, muo) is nondet), in, mdi, muo) is nondet.
:- mode foldl(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldl(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.

    % Fold over the members in ascending order, with two accumulators.
:- pred foldl2(pred(T, A, A, B, B), tree_bitset(T), A, A, B, B) <= uenum(T).
:- mode foldl2(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldl2(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out)
    is nondet.
:- mode foldl2(in(pred(in, di, uo, di, uo) is cc_multi), in, di, uo, di, uo)
    is cc_multi.
:- mode foldl2(in(pred(in, in, out, di, uo) is cc_multi), in, in, out, di, uo)
    is cc_multi.
:- mode foldl2(in(pred(in, in, out, in, out) is cc_multi), in, in, out, in,
    out) is cc_multi.

    % Fold over the members in descending order, with one accumulator.
:- func foldr(func(T, A) = A, tree_bitset(T), A) = A <= uenum(T).
:- pred foldr(pred(T, A, A), tree_bitset(T), A, A) <= uenum(T).
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldr(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldr(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.

    % Fold over the members in descending order, with two accumulators.
:- pred foldr2(pred(T, A, A, B, B), tree_bitset(T), A, A, B, B) <= uenum(T).
:- mode foldr2(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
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
:- func remove_leq(tree_bitset(T), T) = tree_bitset(T) <= uenum(T).
:- pred remove_leq(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is det
    <= uenum(T).
:- func remove_gt(tree_bitset(T), T) = tree_bitset(T) <= uenum(T).
:- pred remove_gt(T::in, tree_bitset(T)::in, tree_bitset(T)::out) is det
    <= uenum(T).

    % Older names of the tests for emptiness.
:- pred empty(tree_bitset(T)).
:- mode empty(in) is semidet.
:- mode empty(out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module uint.

    % The height of the trie, which is as low as can be, and its root.
:- type tree_bitset(T)
    --->    tree_bitset(int, node).

    % Words are at height 0. Only `no_bits' stands for a range without members.
:- type node
    --->    no_bits
    ;       word(uint)
    ;       fork(node, node).

init = tree_bitset(0, no_bits).

make_singleton_set(Item) = grow_path(Number >> 6, 0, Word) :-
    Number = to_uint(Item),
    Word = word(1u << uint.cast_to_int(Number /\ 63u)).

    % Put a node under forks; the bits of Path, lowest first, give the sides.
:- func grow_path(uint, int, node) = tree_bitset(T).

grow_path(Path, Height, Node) = Set :-
    ( if Path = 0u then
        Set = tree_bitset(Height, Node)
    else if Path /\ 1u = 0u then
        Set = grow_path(Path >> 1, Height + 1, fork(Node, no_bits))
    else
        Set = grow_path(Path >> 1, Height + 1, fork(no_bits, Node))
    ).

is_empty(tree_bitset(_, no_bits)).

is_non_empty(Set) :-
    not tree_bitset.is_empty(Set).

is_singleton(Set, Item) :-
    to_sorted_list(Set) = [Item].

contains(tree_bitset(Height, Root), Item) :-
    Number = to_uint(Item),
    (Number >> 6) >> Height = 0u,
    has_bit(Root, Height, Number).

:- pred has_bit(node::in, int::in, uint::in) is semidet.

has_bit(word(Bits), _, Number) :-
    (Bits >> uint.cast_to_int(Number /\ 63u)) /\ 1u = 1u.
has_bit(fork(Low, High), Height, Number) :-
    Side = ( if Number /\ span(Height - 1) = 0u then Low else High ),
    has_bit(Side, Height - 1, Number).

    % How many numbers a node of this height covers.
:- func span(int) = uint.

span(Height) = 64u << Height.

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    tree_bitset.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, to_sorted_list(Set)).

nondet_member(Set, Item) :-
    list.member(Item, to_sorted_list(Set)).

insert(Set0, Item) = Set :-
    tree_bitset.insert(Item, Set0, Set).

insert(Item, Set, union(Set, make_singleton_set(Item))).

insert_new(Item, !Set) :-
    not tree_bitset.contains(!.Set, Item),
    tree_bitset.insert(Item, !Set).

insert_list(Set0, List) = Set :-
    insert_list(List, Set0, Set).

insert_list(Items, Set, union(Set, list_to_set(Items))).

delete(Set0, Item) = Set :-
    tree_bitset.delete(Item, Set0, Set).

delete(Item, Set, difference(Set, make_singleton_set(Item))).

delete_list(Set0, List) = Set :-
    delete_list(List, Set0, Set).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    tree_bitset.delete(Item, !Set),
    delete_list(Items, !Set).

remove(Item, !Set) :-
    tree_bitset.contains(!.Set, Item),
    tree_bitset.delete(Item, !Set).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    remove(Item, !Set),
    remove_list(Items, !Set).

remove_least(Least, !Set) :-
    !.Set = tree_bitset(Height, Root),
    least_member(Root, Height, 0u, Least),
    tree_bitset.delete(Least, !Set).

:- pred least_member(node::in, int::in, uint::in, T::out) is semidet
    <= uenum(T).

least_member(word(Bits), _, Offset, Least) :-
    prepend_members(Offset, 64, Bits /\ \ (Bits - 1u), []) = [Least].
least_member(fork(Low, High), Height, Offset, Least) :-
    ( if Low = no_bits then
        least_member(High, Height - 1, Offset + span(Height - 1), Least)
    else
        least_member(Low, Height - 1, Offset, Least)
    ).

equal(Set, Set).

subset(Part, Whole) :-
    tree_bitset.is_empty(difference(Part, Whole)).

superset(Whole, Part) :-
    subset(Part, Whole).

union(SetA, SetB) = combine_sets(either, SetA, SetB).

union(SetA, SetB, union(SetA, SetB)).

:- type operation
    --->    either
    ;       both
    ;       first_only.
:- func combine_sets(operation, tree_bitset(T), tree_bitset(T)) =
    tree_bitset(T).

combine_sets(Operation, tree_bitset(HeightA, RootA), tree_bitset(HeightB,
        RootB)) = Set :-
    Height = int.max(HeightA, HeightB),
    Root = combine(Operation, raise(Height - HeightA, RootA),
        raise(Height - HeightB, RootB)),
    Set = lowest(Height, Root).

:- func raise(int, node) = node.

raise(Levels, Node) =
    ( if Levels = 0 then Node else raise(Levels - 1, join(Node, no_bits)) ).

:- func lowest(int, node) = tree_bitset(T).

lowest(Height, Root) = Set :-
    ( if Root = fork(Low, no_bits) then
        Set = lowest(Height - 1, Low)
    else
        Set = tree_bitset(( if Root = no_bits then 0 else Height ), Root)
    ).

:- func join(node, node) = node.

join(Low, High) =
    ( if Low = no_bits, High = no_bits then no_bits else fork(Low, High) ).

:- func combine(operation, node, node) = node.

combine(Operation, NodeA, NodeB) = Node :-
    ( if NodeA = fork(LowA, HighA), NodeB = fork(LowB, HighB) then
        Node = join(combine(Operation, LowA, LowB), combine(Operation, HighA,
            HighB))
    else if NodeA = word(A), NodeB = word(B) then
        (
            Operation = either,
            Bits = A \/ B
        ;
            Operation = both,
            Bits = A /\ B
        ;
            Operation = first_only,
            Bits = A /\ \ B
        ),
        Node = ( if Bits = 0u then no_bits else word(Bits) )
    else
        (
            Operation = either,
            Node = ( if NodeA = no_bits then NodeB else NodeA )
        ;
            Operation = both,
            Node = no_bits
        ;
            Operation = first_only,
            Node = NodeA
        )
    ).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = union(union_list(Front), union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else tree_bitset.init )
    ).

union_list(Sets, union_list(Sets)).

intersect(SetA, SetB) = combine_sets(both, SetA, SetB).

intersect(SetA, SetB, tree_bitset.intersect(SetA, SetB)).

intersect_list([]) = tree_bitset.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = tree_bitset.intersect(Common, Set)),
        Others, First).

intersect_list(Sets, intersect_list(Sets)).

difference(SetA, SetB) = combine_sets(first_only, SetA, SetB).

difference(SetA, SetB, difference(SetA, SetB)).

divide(Test, Set, Passed, Failed) :-
    tree_bitset.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, tree_bitset.intersect(Set, Divider),
        difference(Set, Divider)).

list_to_set(Items) = union_list(list.map(make_singleton_set, Items)).

list_to_set(List, list_to_set(List)).

from_list(Items) = list_to_set(Items).

sorted_list_to_set(Items) = list_to_set(Items).

sorted_list_to_set(List, sorted_list_to_set(List)).

from_sorted_list(Items) = sorted_list_to_set(Items).

to_sorted_list(tree_bitset(Height, Root)) = prepend_node(Root, Height, 0u, []).

to_sorted_list(Set, to_sorted_list(Set)).

:- func prepend_node(node, int, uint, list(T)) = list(T) <= uenum(T).

prepend_node(no_bits, _, _, Later) = Later.
prepend_node(word(Bits), _, Offset, Later) =
    prepend_members(Offset, 64, Bits, Later).
prepend_node(fork(Low, High), Height, Offset, Later) = Items :-
    Upper = prepend_node(High, Height - 1, Offset + span(Height - 1), Later),
    Items = prepend_node(Low, Height - 1, Offset, Upper).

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
    tree_bitset.filter(numbered_above(Limit), Set, Above, _).

remove_gt(Set0, Item) = Set :-
    remove_gt(Item, Set0, Set).

remove_gt(Limit, Set, Others) :-
    tree_bitset.filter(numbered_above(Limit), Set, _, Others).

:- pred numbered_above(T::in, T::in) is semidet <= uenum(T).

numbered_above(Limit, Item) :-
    compare((>), to_uint(Item), to_uint(Limit)).

:- pragma promise_equivalent_clauses(pred(empty/1)).

empty(Set::in) :-
    tree_bitset.is_empty(Set).
empty(tree_bitset.init::out).
