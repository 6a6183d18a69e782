% Bitsets that check themselves: every operation is done on a `tree_bitset' and
% on a `sparse_bitset', and a disagreement is thrown.

:- module test_bitset.
:- interface.

:- import_module enum.
:- import_module list.
:- import_module set.

    % A set of items of type T, ordered by their numbers.
:- type test_bitset(T).

    % The operation on which the two forms disagreed, with its operands and
    % result.
:- type bitset_error(T)
    --->    zero_argument(string, test_bitset(T))
    ;       one_argument(string, test_bitset(T), test_bitset(T))
    ;       two_arguments(string, test_bitset(T), test_bitset(T),
                test_bitset(T)).

    % The set with no members.
:- func init = test_bitset(T).
:- pred init(test_bitset(T)::out) is det.

    % The set with just this member.
:- func make_singleton_set(T) = test_bitset(T) <= uenum(T).
:- pred make_singleton_set(test_bitset(T)::out, T::in) is det <= uenum(T).

    % The set has just this member.
:- func singleton_set(T) = test_bitset(T) <= uenum(T).
:- pred singleton_set(test_bitset(T)::out, T::in) is det <= uenum(T).

    % The set has no members.
:- pred is_empty(test_bitset(T)::in) is semidet.

    % The set has a member.
:- pred is_non_empty(test_bitset(T)::in) is semidet.

    % The only member; fails unless there is exactly one.
:- pred is_singleton(test_bitset(T)::in, T::out) is semidet <= uenum(T).

    % The set holds the item.
:- pred contains(test_bitset(T)::in, T::in) is semidet <= uenum(T).

    % The item is a member; members are generated in ascending order.
:- pred member(T, test_bitset(T)) <= uenum(T).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Add an item, unless it is a member already.
:- pred insert(T::in, test_bitset(T)::in, test_bitset(T)::out) is det
    <= uenum(T).

    % Add an item; fails if it is a member already.
:- pred insert_new(T::in, test_bitset(T)::in, test_bitset(T)::out) is semidet
    <= uenum(T).

    % Add each of the items.
:- pred insert_list(list(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is det <= uenum(T).

    % Drop an item, if it is a member.
:- pred delete(T::in, test_bitset(T)::in, test_bitset(T)::out) is det
    <= uenum(T).

    % Drop those of the items that are members.
:- pred delete_list(list(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is det <= uenum(T).

    % Take out a member; fails if the item is not one.
:- pred remove(T::in, test_bitset(T)::in, test_bitset(T)::out) is semidet
    <= uenum(T).

    % Take out each item in turn; fails if one is not a member.
:- pred remove_list(list(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is semidet <= uenum(T).

    % Take out the least member; fails on the empty set.
:- pred remove_least(T::out, test_bitset(T)::in, test_bitset(T)::out)
    is semidet <= uenum(T).

    % The sets have the same members.
:- pred equal(test_bitset(T)::in, test_bitset(T)::in) is semidet <= uenum(T).

    % Every member of the first set is in the second.
:- pred subset(test_bitset(T)::in, test_bitset(T)::in) is semidet.

    % Every member of the second set is in the first.
:- pred superset(test_bitset(T)::in, test_bitset(T)::in) is semidet.

    % The members of either set.
:- func union(test_bitset(T), test_bitset(T)) = test_bitset(T) <= uenum(T).
:- pred union(test_bitset(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is det <= uenum(T).

    % The members of any of the sets.
:- func union_list(list(test_bitset(T))) = test_bitset(T) <= uenum(T).
:- pred union_list(list(test_bitset(T))::in, test_bitset(T)::out) is det
    <= uenum(T).

    % The members of both sets.
:- func intersect(test_bitset(T), test_bitset(T)) = test_bitset(T) <= uenum(T).
:- pred intersect(test_bitset(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is det <= uenum(T).

    % The members of all the sets; empty if there are no sets.
:- func intersect_list(list(test_bitset(T))) = test_bitset(T) <= uenum(T).
:- pred intersect_list(list(test_bitset(T))::in, test_bitset(T)::out) is det
    <= uenum(T).

    % The members of the first set that are not in the second.
:- func difference(test_bitset(T), test_bitset(T)) = test_bitset(T)
    <= uenum(T).
:- pred difference(test_bitset(T)::in, test_bitset(T)::in, test_bitset(T)::out)
    is det <= uenum(T).

    % The members that pass the test, and those that fail it.
:- pred divide(pred(T)::in(pred(in) is semidet), test_bitset(T)::in,
    test_bitset(T)::out, test_bitset(T)::out) is det <= uenum(T).

    % The members of the second set that are in the first, and those that are
    % not.
:- pred divide_by_set(test_bitset(T)::in, test_bitset(T)::in,
    test_bitset(T)::out, test_bitset(T)::out) is det <= uenum(T).

    % The set of the list's items.
:- func list_to_set(list(T)) = test_bitset(T) <= uenum(T).
:- pred list_to_set(list(T)::in, test_bitset(T)::out) is det <= uenum(T).

    % The set of the items of an ascending list.
:- func sorted_list_to_set(list(T)) = test_bitset(T) <= uenum(T).
:- pred sorted_list_to_set(list(T)::in, test_bitset(T)::out) is det
    <= uenum(T).

    % The members, in ascending order.
:- func to_sorted_list(test_bitset(T)) = list(T) <= uenum(T).
:- pred to_sorted_list(test_bitset(T)::in, list(T)::out) is det <= uenum(T).

    % The same members as an ordinary set has.
:- func from_set(set(T)) = test_bitset(T) <= uenum(T).

    % The same members, as an ordinary set.
:- func to_set(test_bitset(T)) = set(T) <= uenum(T).

    % The number of members.
:- func count(test_bitset(T)) = int <= uenum(T).

    % The number of members.
:- func ucount(test_bitset(T)) = uint <= uenum(T).

    % Every member passes the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), test_bitset(T)::in)
    is semidet <= uenum(T).

    % The members that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), test_bitset(T)::in) =
    (test_bitset(T)::out) is det <= uenum(T).
:- pred filter(pred(T)::in(pred(in) is semidet), test_bitset(T)::in,
    test_bitset(T)::out, test_bitset(T)::out) is det <= uenum(T).

    % Fold over the members in ascending order, with one accumulator.
:- func foldl(func(T, A) = A, test_bitset(T), A) = A <= uenum(T).
:- mode foldl(in(func(in, in) = out is det), in, in) = out is det.
:- pred foldl(pred(T, A, A), test_bitset(T), A, A) <= uenum(T).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.

    % Drop the members whose numbers are at most, or are above, the item's.
:- pred remove_leq(test_bitset(T)::in, T::in, test_bitset(T)::out) is det
    <= uenum(T).
:- pred remove_gt(test_bitset(T)::in, T::in, test_bitset(T)::out) is det
    <= uenum(T).

    % Other names of `from_set' and `to_set'.
:- func set_to_bitset(set(T)) = test_bitset(T) <= uenum(T).
:- func bitset_to_set(test_bitset(T)) = set(T) <= uenum(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- use_module exception.
:- use_module sparse_bitset.
:- use_module tree_bitset.
:- use_module uint.

:- type test_bitset(T)
    --->    both(tree_bitset.tree_bitset(T), sparse_bitset.sparse_bitset(T)).

    % The result of the named operation, if its two forms agree.
:- func checked(string, test_bitset(T)) = test_bitset(T) <= uenum(T).

checked(Operation, Set) = Checked :-
    Set = both(Tree, Sparse),
    ( if
        tree_bitset.to_sorted_list(Tree, Items),
        sparse_bitset.to_sorted_list(Sparse, Items)
    then
        Checked = Set
    else
        exception.throw(zero_argument(Operation, Set))
    ).

init = both(tree_bitset.init, sparse_bitset.init).

init(init).

make_singleton_set(Item) = test_bitset.list_to_set([Item]).

make_singleton_set(test_bitset.list_to_set([Item]), Item).

singleton_set(Item) = test_bitset.list_to_set([Item]).

singleton_set(test_bitset.list_to_set([Item]), Item).

is_empty(both(Tree, _)) :-
    tree_bitset.is_empty(Tree).

is_non_empty(Set) :-
    not test_bitset.is_empty(Set).

is_singleton(Set, Item) :-
    test_bitset.to_sorted_list(Set) = [Item].

contains(both(Tree, _), Item) :-
    tree_bitset.contains(Tree, Item).

:- pragma promise_equivalent_clauses(pred(member/2)).

member(Item::in, Set::in) :-
    test_bitset.contains(Set, Item).
member(Item::out, Set::in) :-
    list.member(Item, test_bitset.to_sorted_list(Set)).

insert(Item, Set, test_bitset.union(Set, test_bitset.list_to_set([Item]))).

insert_new(Item, !Set) :-
    not test_bitset.contains(!.Set, Item),
    test_bitset.insert(Item, !Set).

insert_list([], !Set).
insert_list([Item | Items], !Set) :-
    test_bitset.insert(Item, !Set),
    test_bitset.insert_list(Items, !Set).

delete(Item, Set, test_bitset.difference(Set,
        test_bitset.list_to_set([Item]))).

delete_list([], !Set).
delete_list([Item | Items], !Set) :-
    test_bitset.delete(Item, !Set),
    test_bitset.delete_list(Items, !Set).

remove(Item, !Set) :-
    test_bitset.contains(!.Set, Item),
    test_bitset.delete(Item, !Set).

remove_list([], !Set).
remove_list([Item | Items], !Set) :-
    test_bitset.remove(Item, !Set),
    test_bitset.remove_list(Items, !Set).

remove_least(Least, both(Tree0, Sparse), Set) :-
    tree_bitset.remove_least(Least, Tree0, Tree),
    Set = checked("remove_least", both(Tree, sparse_bitset.delete(Sparse,
        Least))).

equal(SetA, SetB) :-
    test_bitset.subset(SetA, SetB),
    test_bitset.subset(SetB, SetA).

subset(both(Part, _), both(Whole, _)) :-
    tree_bitset.subset(Part, Whole).

superset(Whole, Part) :-
    test_bitset.subset(Part, Whole).

union(both(TreeA, SparseA), both(TreeB, SparseB)) = Set :-
    Tree = tree_bitset.union(TreeA, TreeB),
    Sparse = sparse_bitset.union(SparseA, SparseB),
    Set = checked("union", both(Tree, Sparse)).

union(SetA, SetB, test_bitset.union(SetA, SetB)).

union_list(Sets) = Union :-
    ( if Sets = [_, _ | _] then
        list.det_split_list(list.length(Sets) // 2, Sets, Front, Back),
        Union = test_bitset.union(test_bitset.union_list(Front),
            test_bitset.union_list(Back))
    else
        Union = ( if Sets = [Only] then Only else test_bitset.init )
    ).

union_list(Sets, test_bitset.union_list(Sets)).

intersect(both(TreeA, SparseA), both(TreeB, SparseB)) = Set :-
    Tree = tree_bitset.intersect(TreeA, TreeB),
    Sparse = sparse_bitset.intersect(SparseA, SparseB),
    Set = checked("intersect", both(Tree, Sparse)).

intersect(SetA, SetB, test_bitset.intersect(SetA, SetB)).

intersect_list([]) = test_bitset.init.
intersect_list([First | Others]) =
    list.foldl((func(Set, Common) = test_bitset.intersect(Common, Set)),
        Others, First).

intersect_list(Sets, test_bitset.intersect_list(Sets)).

difference(both(TreeA, SparseA), both(TreeB, SparseB)) = Set :-
    Tree = tree_bitset.difference(TreeA, TreeB),
    Sparse = sparse_bitset.difference(SparseA, SparseB),
    Set = checked("difference", both(Tree, Sparse)).

difference(SetA, SetB, test_bitset.difference(SetA, SetB)).

divide(Test, Set, Passed, Failed) :-
    test_bitset.filter(Test, Set, Passed, Failed).

divide_by_set(Divider, Set, test_bitset.intersect(Set, Divider),
        test_bitset.difference(Set, Divider)).

list_to_set(Items) =
    checked("list_to_set", both(tree_bitset.list_to_set(Items),
        sparse_bitset.list_to_set(Items))).

list_to_set(List, test_bitset.list_to_set(List)).

sorted_list_to_set(Items) = test_bitset.list_to_set(Items).

sorted_list_to_set(List, test_bitset.sorted_list_to_set(List)).

to_sorted_list(both(Tree, _)) = tree_bitset.to_sorted_list(Tree).

to_sorted_list(Set, test_bitset.to_sorted_list(Set)).

from_set(Set) = test_bitset.sorted_list_to_set(set.to_sorted_list(Set)).

to_set(both(Tree, _)) = tree_bitset.to_set(Tree).

count(Set) = list.length(test_bitset.to_sorted_list(Set)).

ucount(Set) = uint.cast_from_int(test_bitset.count(Set)).

all_true(Test, Set) :-
    list.all_true(Test, test_bitset.to_sorted_list(Set)).

filter(Test, Set) =
    test_bitset.sorted_list_to_set(list.filter(Test,
        test_bitset.to_sorted_list(Set))).

filter(Test, Set, Passed, Failed) :-
    list.filter(Test, test_bitset.to_sorted_list(Set), PassedItems,
        FailedItems),
    Passed = test_bitset.sorted_list_to_set(PassedItems),
    Failed = test_bitset.sorted_list_to_set(FailedItems).

foldl(Func, Set, Acc) = list.foldl(Func, test_bitset.to_sorted_list(Set), Acc).

foldl(Pred, Set, !Acc) :-
    list.foldl(Pred, test_bitset.to_sorted_list(Set), !Acc).

remove_leq(both(Tree, Sparse), Limit, Set) :-
    Set = checked("remove_leq", both(tree_bitset.remove_leq(Tree, Limit),
        sparse_bitset.remove_leq(Sparse, Limit))).

remove_gt(both(Tree, Sparse), Limit, Set) :-
    Set = checked("remove_gt", both(tree_bitset.remove_gt(Tree, Limit),
        sparse_bitset.remove_gt(Sparse, Limit))).

set_to_bitset(Set) = from_set(Set).

bitset_to_set(Set) = to_set(Set).
