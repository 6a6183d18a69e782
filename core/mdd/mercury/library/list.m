% Singly linked lists. Sorting and merging are stable.

:- module list.
:- interface.

    % The empty list, or a first item and the rest.
:- type list(T)
    --->    []
    ;       [T | list(T)].

    % A list of known length whose items have the given inst.
:- inst list_skel(I) for list/1
    --->    []
    ;       [I | list_skel(I)].
:- inst list_skel == list_skel(free).
:- inst list(I) == list_skel(I).

    % A list known to be empty, and one known not to be.
:- inst empty_list for list/1
    --->    [].
:- inst non_empty_list for list/1
    --->    [ground | ground].

    % Modes for lists of known length.
:- mode in_list_skel == list_skel >> list_skel.
:- mode out_list_skel == free >> list_skel.
:- mode list_skel_out == list_skel >> ground.
:- mode list_skel_out(I) == free >> list_skel(I).
:- mode list_skel_in(I) == list_skel(I) >> list_skel(I).

    % The list has no items.
:- pred is_empty(list(T)::in) is semidet.

    % The list has at least one item.
:- pred is_non_empty(list(T)::in) is semidet.
:- pred is_not_empty(list(T)::in) is semidet.

    % The only item; fails unless there is exactly one.
:- pred is_singleton(list(T)::in, T::out) is semidet.

    % The first item; fails on the empty list.
:- func head(list(T)) = T is semidet.
:- pred head(list(T)::in, T::out) is semidet.

    % The first item; throws on the empty list.
:- func det_head(list(T)) = T.
:- pred det_head(list(T)::in, T::out) is det.

    % All but the first item; fails on the empty list.
:- func tail(list(T)) = list(T) is semidet.
:- pred tail(list(T)::in, list(T)::out) is semidet.

    % All but the first item; throws on the empty list.
:- func det_tail(list(T)) = list(T).
:- pred det_tail(list(T)::in, list(T)::out) is det.

    % The first item and the rest; throws on the empty list.
:- pred det_head_tail(list(T)::in, T::out, list(T)::out) is det.

    % Put an item in front.
:- func cons(T, list(T)) = list(T).
:- pred cons(T::in, list(T)::in, list(T)::out) is det.

    % The first list followed by the second.
:- pred append(list(T), list(T), list(T)).
:- mode append(di, di, uo) is det.
:- mode append(in, in, out) is det.
:- mode append(in, in, in) is semidet.
:- mode append(in, out, in) is semidet.
:- mode append(out, out, in) is multi.
:- func append(list(T), list(T)) = list(T).
:- func list(T) ++ list(T) = list(T).

    % remove_prefix(Prefix, List, Rest): what follows Prefix in List.
:- pred remove_prefix(list(T)::in, list(T)::in, list(T)::out) is semidet.

    % remove_suffix(List, Suffix, Rest): what precedes Suffix in List.
:- pred remove_suffix(list(T)::in, list(T)::in, list(T)::out) is semidet.

    % The number of items.
:- func length(list(T)) = int.
:- pred length(list(_T), int).
:- mode length(in, out) is det.
:- func ulength(list(T)) = uint.
:- pred ulength(list(_T)::in, uint::out) is det.

    % The lists are equally long.
:- pred same_length(list(T1), list(T2)).
:- mode same_length(in, in) is semidet.
:- pred same_length3(list(T1)::in, list(T2)::in, list(T3)::in) is semidet.

    % The item is in the list.
:- pred member(T, list(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is nondet.

    % Each item, with the part of the list that starts at it.
:- pred member(T::out, list(T)::in, list(T)::out) is nondet.

    % The item is at this position, counting from 0.
:- pred member_index0(T, list(T), int).
:- mode member_index0(in, in, in) is semidet.
:- mode member_index0(in, in, out) is nondet.
:- mode member_index0(out, in, out) is nondet.

    % Every position of the item, counting from 0, in order.
:- pred member_indexes0(T::in, list(T)::in, list(int)::out) is det.

    % The list holds the item.
:- pred contains(list(T)::in, T::in) is semidet.

    % Each item in turn.
:- pred nondet_member(list(T)::in, T::out) is nondet.

    % The item at a position counted from 0 or 1; fails if out of range.
:- pred index0(list(T)::in, int::in, T::out) is semidet.
:- pred index1(list(T)::in, int::in, T::out) is semidet.

    % The item at a position counted from 0 or 1; throws if out of range.
:- func det_index0(list(T), int) = T.
:- pred det_index0(list(T)::in, int::in, T::out) is det.
:- func det_index1(list(T), int) = T.
:- pred det_index1(list(T)::in, int::in, T::out) is det.

    % Where the item first occurs; fails if nowhere. The `nth' form counts from
    % 1.
:- pred index0_of_first_occurrence(list(T)::in, T::in, int::out) is semidet.
:- pred index1_of_first_occurrence(list(T)::in, T::in, int::out) is semidet.
:- pred nth_member_search(list(T)::in, T::in, int::out) is semidet.

    % Where the item first occurs; throws if nowhere. The `nth' form counts
    % from 1.
:- func det_index0_of_first_occurrence(list(T), T) = int.
:- func det_index1_of_first_occurrence(list(T), T) = int.
:- pred nth_member_lookup(list(T)::in, T::in, int::out) is det.

    % The items in the opposite order.
:- pred reverse(list(T), list(T)).
:- mode reverse(in, out) is det.
:- mode reverse(out, in) is det.
:- func reverse(list(T)) = list(T).

    % The first list reversed, followed by the second.
:- pred reverse_prepend(list(T)::in, list(T)::in, list(T)::out) is det.
:- func reverse_prepend(list(T), list(T)) = list(T).

    % insert(Item, Shorter, Longer): Longer has Item added somewhere.
:- pred insert(T, list(T), list(T)).
:- mode insert(in, in, in) is semidet.
:- mode insert(in, out, in) is nondet.
:- mode insert(out, out, in) is nondet.
:- mode insert(in, in, out) is multi.

    % delete(Longer, Item, Shorter): Shorter lacks one occurrence of Item.
:- pred delete(list(T), T, list(T)).
:- mode delete(in, in, in) is semidet.
:- mode delete(in, in, out) is nondet.
:- mode delete(in, out, out) is nondet.
:- mode delete(out, in, in) is multi.

    % Drop the item's first occurrence; fails if there is none.
:- pred delete_first(list(T)::in, T::in, list(T)::out) is semidet.

    % Drop every occurrence of the item.
:- func delete_all(list(T), T) = list(T).
:- pred delete_all(list(T), T, list(T)).
:- mode delete_all(di, in, uo) is det.
:- mode delete_all(in, in, out) is det.

    % Drop the item at a position counted from 1; fails if out of range.
:- pred delete_nth(list(T)::in, int::in, list(T)::out) is semidet.

    % Drop from the first list all that occurs in the second.
:- func delete_elems(list(T), list(T)) = list(T).
:- pred delete_elems(list(T)::in, list(T)::in, list(T)::out) is det.

    % The first list is the second with some items left out.
:- pred sublist(list(T)::in, list(T)::in) is semidet.

    % replace(List0, Old, New, List): change any one occurrence of Old.
:- pred replace(list(T), T, T, list(T)).
:- mode replace(in, in, in, in) is semidet.
:- mode replace(in, in, in, out) is nondet.

    % Change the first occurrence of an item; fails if there is none.
:- pred replace_first(list(T)::in, T::in, T::in, list(T)::out) is semidet.

    % Change every occurrence of the first item to the second.
:- func replace_all(list(T), T, T) = list(T).
:- pred replace_all(list(T)::in, T::in, T::in, list(T)::out) is det.

    % Change the item at a position; fails if out of range. `replace_nth'
    % counts from 1.
:- pred replace_nth_element0(int::in, T::in, list(T)::in, list(T)::out)
    is semidet.
:- pred replace_nth_element1(int::in, T::in, list(T)::in, list(T)::out)
    is semidet.
:- pred replace_nth(list(T)::in, int::in, T::in, list(T)::out) is semidet.

    % Change the item at a position; throws if out of range. `det_replace_nth'
    % counts from 1.
:- pred det_replace_nth_element0(int::in, T::in, list(T)::in, list(T)::out)
    is det.
:- pred det_replace_nth_element1(int::in, T::in, list(T)::in, list(T)::out)
    is det.
:- func det_replace_nth(list(T), int, T) = list(T).
:- pred det_replace_nth(list(T)::in, int::in, T::in, list(T)::out) is det.

    % The ints from the first to the second, both included.
:- func int `..` int = list(int).

    % A start value and its successors, for as long as they pass the test.
:- func series(T::in, pred(T)::in(pred(in) is semidet),
    (func(T) = T)::in(func(in) = out is det)) = (list(T)::out) is det.

    % Keep only the first occurrence of each item.
:- func remove_dups(list(T)) = list(T).
:- pred remove_dups(list(T)::in, list(T)::out) is det.

    % Keep only the first of each run of equal items.
:- func remove_adjacent_dups(list(T)) = list(T).
:- pred remove_adjacent_dups(list(T)::in, list(T)::out) is det.
:- pred remove_adjacent_dups(comparison_pred(T)::in(comparison_pred),
    list(T)::in, list(T)::out) is det.

    % Merge two sorted lists; of equal items, the first list's come first.
:- func merge(list(T), list(T)) = list(T).
:- pred merge(list(T)::in, list(T)::in, list(T)::out) is det.
:- func merge(comparison_func(T), list(T), list(T)) = list(T).
:- pred merge(comparison_pred(T)::in(comparison_pred), list(T)::in,
    list(T)::in, list(T)::out) is det.

    % Merge two strictly ascending lists; of equal items, keep the first
    % list's.
:- func merge_and_remove_dups(list(T), list(T)) = list(T).
:- pred merge_and_remove_dups(list(T)::in, list(T)::in, list(T)::out) is det.
:- func merge_and_remove_dups(comparison_func(T), list(T), list(T)) = list(T).
:- pred merge_and_remove_dups(comparison_pred(T)::in(comparison_pred),
    list(T)::in, list(T)::in, list(T)::out) is det.

    % Merge any number of sorted lists.
:- func merge_lists(list(list(T))) = list(T).
:- pred merge_lists(list(list(T))::in, list(T)::out) is det.
:- func merge_lists(comparison_func(T), list(list(T))) = list(T).
:- pred merge_lists(comparison_pred(T)::in(comparison_pred), list(list(T))::in,
    list(T)::out) is det.

    % Merge any number of strictly ascending lists, keeping the earliest of
    % equal items.
:- func merge_lists_and_remove_dups(list(list(T))) = list(T).
:- pred merge_lists_and_remove_dups(list(list(T))::in, list(T)::out) is det.
:- func merge_lists_and_remove_dups(comparison_func(T), list(list(T))) =
    list(T).
:- pred merge_lists_and_remove_dups(comparison_pred(T)::in(comparison_pred),
    list(list(T))::in, list(T)::out) is det.

    % The items common to strictly ascending lists.
:- func intersect(list(T), list(T)) = list(T).
:- pred intersect(list(T)::in, list(T)::in, list(T)::out) is det.
:- func intersect_lists(list(list(T))) = list(T).
:- pred intersect_lists(list(list(T))::in, list(T)::out) is det.

    % Sort in the standard order, or in the one given.
:- func sort(list(T)) = list(T).
:- pred sort(list(T)::in, list(T)::out) is det.
:- func sort(comparison_func(T), list(T)) = list(T).
:- pred sort(comparison_pred(T)::in(comparison_pred), list(T)::in,
    list(T)::out) is det.

    % Sort, keeping only the first of equal items.
:- func sort_and_remove_dups(list(T)) = list(T).
:- pred sort_and_remove_dups(list(T)::in, list(T)::out) is det.
:- pred sort_and_remove_dups(comparison_pred(T)::in(comparison_pred),
    list(T)::in, list(T)::out) is det.

    % The first N items and the rest; fails if N is out of range.
:- pred split_list(int::in, list(T)::in, list(T)::out, list(T)::out)
    is semidet.

    % The first N items and the rest; throws if N is out of range.
:- pred det_split_list(int::in, list(T)::in, list(T)::out, list(T)::out)
    is det.

    % At most N first items, and the rest; throws if N is negative.
:- pred split_upto(int::in, list(T)::in, list(T)::out, list(T)::out) is det.

    % The last item; fails on the empty list.
:- pred last(list(T)::in, T::out) is semidet.

    % The last item; throws on the empty list.
:- func det_last(list(T)) = T.
:- pred det_last(list(T)::in, T::out) is det.

    % All but the last item, and the last; fails on the empty list.
:- pred split_last(list(T)::in, list(T)::out, T::out) is semidet.

    % All but the last item, and the last; throws on the empty list.
:- pred det_split_last(list(T)::in, list(T)::out, T::out) is det.

    % Put a separator, or several, between neighbours.
:- pred intersperse(T::in, list(T)::in, list(T)::out) is det.
:- pred intersperse_list(list(T)::in, list(T)::in, list(T)::out) is det.

    % Put the first separators between neighbours, but the second before the
    % last item.
:- pred intersperse_list_last(list(T)::in, list(T)::in, list(T)::in,
    list(T)::out) is det.

    % The first N items; fails if N is out of range.
:- pred take(int::in, list(T)::in, list(T)::out) is semidet.

    % The first N items; throws if N is out of range.
:- pred det_take(int::in, list(T)::in, list(T)::out) is det.

    % At most N first items; throws if N is negative.
:- func take_upto(int, list(T)) = list(T).
:- pred take_upto(int::in, list(T)::in, list(T)::out) is det.

    % All but the first N items; fails if N is out of range.
:- pred drop(int::in, list(T)::in, list(T)::out) is semidet.

    % All but the first N items; throws if N is out of range.
:- pred det_drop(int::in, list(T)::in, list(T)::out) is det.

    % The longest prefix whose items pass the test, and perhaps the rest.
:- pred take_while(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out,
    list(T)::out) is det.
:- func take_while(pred(T)::in(pred(in) is semidet), list(T)::in) =
    (list(T)::out) is det.
:- pred take_while(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out)
    is det.

    % The longest prefix whose items fail the test, and perhaps the rest.
:- pred take_while_not(pred(T)::in(pred(in) is semidet), list(T)::in,
    list(T)::out, list(T)::out) is det.
:- func take_while_not(pred(T)::in(pred(in) is semidet), list(T)::in) =
    (list(T)::out) is det.
:- pred take_while_not(pred(T)::in(pred(in) is semidet), list(T)::in,
    list(T)::out) is det.

    % The list from its first item that fails the test.
:- func drop_while(pred(T)::in(pred(in) is semidet), list(T)::in) =
    (list(T)::out) is det.
:- pred drop_while(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out)
    is det.

    % N copies of an item.
:- func duplicate(int, T) = list(T).
:- pred duplicate(int::in, T::in, list(T)::out) is det.

    % No two items differ.
:- pred all_same(list(T)::in) is semidet.

    % Join the lists end to end.
:- func condense(list(list(T))) = list(T).
:- pred condense(list(list(T))::in, list(T)::out) is det.

    % Cut into pieces of the given size; the last may be shorter.
:- func chunk(list(T), int) = list(list(T)).
:- pred chunk(list(T)::in, int::in, list(list(T))::out) is det.

    % Take items from the two lists in turn, then whatever remains.
:- func zip(list(T), list(T)) = list(T).
:- pred zip(list(T)::in, list(T)::in, list(T)::out) is det.

    % Each ordering of the items.
:- pred perm(list(T)::in, list(T)::out) is multi.

    % The first item that passes the test.
:- pred find_first_match(pred(T)::in(pred(in) is semidet), list(T)::in, T::out)
    is semidet.

    % Some item passes, or some item fails, the test.
:- pred any_true(pred(T)::in(pred(in) is semidet), list(T)::in) is semidet.
:- pred any_false(pred(T)::in(pred(in) is semidet), list(T)::in) is semidet.

    % Every item passes, or every item fails, the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), list(T)::in) is semidet.
:- pred all_false(pred(T)::in(pred(in) is semidet), list(T)::in) is semidet.

    % The items at every position of two equally long lists pass, or fail, the
    % test.
:- pred all_true_corresponding(pred(T1, T2)::in(pred(in, in) is semidet),
    list(T1)::in, list(T2)::in) is semidet.
:- pred all_false_corresponding(pred(T1, T2)::in(pred(in, in) is semidet),
    list(T1)::in, list(T2)::in) is semidet.

    % The items that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), list(T)::in) = (list(T)::out)
    is det.
:- pred filter(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out)
    is det.
:- pred filter(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out,
    list(T)::out) is det.

    % The items that fail the test.
:- func negated_filter(pred(T)::in(pred(in) is semidet), list(T)::in) =
    (list(T)::out) is det.
:- pred negated_filter(pred(T)::in(pred(in) is semidet), list(T)::in,
    list(T)::out) is det.

    % The closure's answers where it has one, and perhaps the items where it
    % has none.
:- func filter_map((func(T1) = T2)::in((func(in) = out) is semidet),
    list(T1)::in) = (list(T2)::out) is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet), list(T1)::in,
    list(T2)::out) is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet), list(T1)::in,
    list(T2)::out, list(T1)::out) is det.

    % The closure's outputs for the first item on which it succeeds.
:- pred find_first_map(pred(T1, T2)::in(pred(in, out) is semidet),
    list(T1)::in, T2::out) is semidet.
:- pred find_first_map2(pred(T, A, B)::in(pred(in, out, out) is semidet),
    list(T)::in, A::out, B::out) is semidet.
:- pred find_first_map3(pred(T, A, B, C)::in(pred(in, out, out, out)
    is semidet), list(T)::in, A::out, B::out, C::out) is semidet.

    % The position of the first item that passes, counting from the given
    % number.
:- pred find_index_of_match(pred(T)::in(pred(in) is semidet), list(T)::in,
    int::in, int::out) is semidet.

    % Map each item to a result, left to right.
:- func map(func(T1) = T2, list(T1)) = list(T2).
:- pred map(pred(T1, T2), list(T1), list(T2)).
:- mode map(in(pred(in, out) is det), in, out) is det.
:- mode map(in(pred(in, out) is cc_multi), in, out) is cc_multi.
:- mode map(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map(in(pred(in, out) is multi), in, out) is multi.
:- mode map(in(pred(in, out) is nondet), in, out) is nondet.
:- mode map(in(pred(in, in) is semidet), in, in) is semidet.

    % Map each item to two results, left to right.
:- pred map2(pred(A, B, C), list(A), list(B), list(C)).
:- mode map2(in(pred(in, out, out) is det), in, out, out) is det.
:- mode map2(in(pred(in, out, out) is cc_multi), in, out, out) is cc_multi.
:- mode map2(in(pred(in, out, out) is semidet), in, out, out) is semidet.
:- mode map2(in(pred(in, out, out) is multi), in, out, out) is multi.
:- mode map2(in(pred(in, out, out) is nondet), in, out, out) is nondet.
:- mode map2(in(pred(in, in, in) is semidet), in, in, in) is semidet.

    % Map each item to three results, left to right.
:- pred map3(pred(A, B, C, D), list(A), list(B), list(C), list(D)).
:- mode map3(in(pred(in, out, out, out) is det), in, out, out, out) is det.
:- mode map3(in(pred(in, out, out, out) is cc_multi), in, out, out, out)
    is cc_multi.
:- mode map3(in(pred(in, out, out, out) is semidet), in, out, out, out)
    is semidet.
:- mode map3(in(pred(in, out, out, out) is multi), in, out, out, out) is multi.
:- mode map3(in(pred(in, out, out, out) is nondet), in, out, out, out)
    is nondet.
:- mode map3(in(pred(in, in, in, in) is semidet), in, in, in, in) is semidet.

    % Map each item to four results, left to right.
:- pred map4(pred(A, B, C, D, E), list(A), list(B), list(C), list(D), list(E)).
:- mode map4(in(pred(in, out, out, out, out) is det), in, out, out, out, out)
    is det.
:- mode map4(in(pred(in, out, out, out, out) is cc_multi), in, out, out, out,
    out) is cc_multi.
:- mode map4(in(pred(in, out, out, out, out) is semidet), in, out, out, out,
    out) is semidet.
:- mode map4(in(pred(in, out, out, out, out) is multi), in, out, out, out, out)
    is multi.
:- mode map4(in(pred(in, out, out, out, out) is nondet), in, out, out, out,
    out) is nondet.
:- mode map4(in(pred(in, in, in, in, in) is semidet), in, in, in, in, in)
    is semidet.

    % Map each item to five results, left to right.
:- pred map5(pred(A, B, C, D, E, F), list(A), list(B), list(C), list(D),
    list(E), list(F)).
:- mode map5(in(pred(in, out, out, out, out, out) is det), in, out, out, out,
    out, out) is det.
:- mode map5(in(pred(in, out, out, out, out, out) is cc_multi), in, out, out,
    out, out, out) is cc_multi.
:- mode map5(in(pred(in, out, out, out, out, out) is semidet), in, out, out,
    out, out, out) is semidet.
:- mode map5(in(pred(in, out, out, out, out, out) is multi), in, out, out, out,
    out, out) is multi.
:- mode map5(in(pred(in, out, out, out, out, out) is nondet), in, out, out,
    out, out, out) is nondet.
:- mode map5(in(pred(in, in, in, in, in, in) is semidet), in, in, in, in, in,
    in) is semidet.

    % Map each item to six results, left to right.
:- pred map6(pred(A, B, C, D, E, F, G), list(A), list(B), list(C), list(D),
    list(E), list(F), list(G)).
:- mode map6(in(pred(in, out, out, out, out, out, out) is det), in, out, out,
    out, out, out, out) is det.
:- mode map6(in(pred(in, out, out, out, out, out, out) is cc_multi), in, out,
    out, out, out, out, out) is cc_multi.
:- mode map6(in(pred(in, out, out, out, out, out, out) is semidet), in, out,
    out, out, out, out, out) is semidet.
:- mode map6(in(pred(in, out, out, out, out, out, out) is multi), in, out, out,
    out, out, out, out) is multi.
:- mode map6(in(pred(in, out, out, out, out, out, out) is nondet), in, out,
    out, out, out, out, out) is nondet.
:- mode map6(in(pred(in, in, in, in, in, in, in) is semidet), in, in, in, in,
    in, in, in) is semidet.

    % Map each item to seven results, left to right.
:- pred map7(pred(A, B, C, D, E, F, G, H), list(A), list(B), list(C), list(D),
    list(E), list(F), list(G), list(H)).
:- mode map7(in(pred(in, out, out, out, out, out, out, out) is det), in, out,
    out, out, out, out, out, out) is det.
:- mode map7(in(pred(in, out, out, out, out, out, out, out) is cc_multi), in,
    out, out, out, out, out, out, out) is cc_multi.
:- mode map7(in(pred(in, out, out, out, out, out, out, out) is semidet), in,
    out, out, out, out, out, out, out) is semidet.
:- mode map7(in(pred(in, out, out, out, out, out, out, out) is multi), in, out,
    out, out, out, out, out, out) is multi.
:- mode map7(in(pred(in, out, out, out, out, out, out, out) is nondet), in,
    out, out, out, out, out, out, out) is nondet.
:- mode map7(in(pred(in, in, in, in, in, in, in, in) is semidet), in, in, in,
    in, in, in, in, in) is semidet.

    % Map each item to eight results, left to right.
:- pred map8(pred(A, B, C, D, E, F, G, H, I), list(A), list(B), list(C),
    list(D), list(E), list(F), list(G), list(H), list(I)).
:- mode map8(in(pred(in, out, out, out, out, out, out, out, out) is det), in,
    out, out, out, out, out, out, out, out) is det.
:- mode map8(in(pred(in, out, out, out, out, out, out, out, out) is cc_multi),
    in, out, out, out, out, out, out, out, out) is cc_multi.
:- mode map8(in(pred(in, out, out, out, out, out, out, out, out) is semidet),
    in, out, out, out, out, out, out, out, out) is semidet.
:- mode map8(in(pred(in, out, out, out, out, out, out, out, out) is multi), in,
    out, out, out, out, out, out, out, out) is multi.
:- mode map8(in(pred(in, out, out, out, out, out, out, out, out) is nondet),
    in, out, out, out, out, out, out, out, out) is nondet.
:- mode map8(in(pred(in, in, in, in, in, in, in, in, in) is semidet), in, in,
    in, in, in, in, in, in, in) is semidet.

    % Map the items at each position of two equally long lists to a result,
    % left to right.
:- func map_corresponding(func(A, B) = R, list(A), list(B)) = list(R).
:- pred map_corresponding(pred(A, B, R), list(A), list(B), list(R)).
:- mode map_corresponding(in(pred(in, in, out) is det), in, in, out) is det.
:- mode map_corresponding(in(pred(in, in, out) is semidet), in, in, out)
    is semidet.

    % Map the items at each position of three equally long lists to a result,
    % left to right.
:- func map_corresponding3(func(A, B, C) = R, list(A), list(B), list(C)) =
    list(R).
:- pred map_corresponding3(pred(A, B, C, R), list(A), list(B), list(C),
    list(R)).
:- mode map_corresponding3(in(pred(in, in, in, out) is det), in, in, in, out)
    is det.
:- mode map_corresponding3(in(pred(in, in, in, out) is semidet), in, in, in,
    out) is semidet.

    % Map the items at each position of four equally long lists to a result,
    % left to right.
:- func map_corresponding4(func(A, B, C, D) = R, list(A), list(B), list(C),
    list(D)) = list(R).
:- pred map_corresponding4(pred(A, B, C, D, R), list(A), list(B), list(C),
    list(D), list(R)).
:- mode map_corresponding4(in(pred(in, in, in, in, out) is det), in, in, in,
    in, out) is det.
:- mode map_corresponding4(in(pred(in, in, in, in, out) is semidet), in, in,
    in, in, out) is semidet.

    % The closure's answers, where it has one, for the items at each position
    % of equally long lists.
:- func filter_map_corresponding(func(A, B) = R, list(A), list(B)) = list(R).
:- mode filter_map_corresponding(in(func(in, in) = out is semidet), in, in) =
    out is det.
:- pred filter_map_corresponding(pred(A, B, R)::in(pred(in, in, out)
    is semidet), list(A)::in, list(B)::in, list(R)::out) is det.
:- func filter_map_corresponding3(func(A, B, C) = R, list(A), list(B),
    list(C)) = list(R).
:- mode filter_map_corresponding3(in(func(in, in, in) = out is semidet), in,
    in, in) = out is det.
:- pred filter_map_corresponding3(pred(A, B, C, R)::in(pred(in, in, in, out)
    is semidet), list(A)::in, list(B)::in, list(C)::in, list(R)::out) is det.

    % Fold over each item, left to right, with one accumulator.
:- func foldl(func(L, A) = A, list(L), A) = A.
:- pred foldl(pred(L, A, A), list(L), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldl(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldl(in(pred(in, mdi, muo) is nondet), in, mdi, muo) is nondet.
:- mode foldl(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldl(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.

    % Fold over each item, left to right, with two accumulators.
:- pred foldl2(pred(L, A, A, B, B), list(L), A, A, B, B).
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
:- mode foldl2(in(pred(in, in, out, mdi, muo) is nondet), in, in, out, mdi,
    muo) is nondet.
:- mode foldl2(in(pred(in, in, out, in, out) is cc_multi), in, in, out, in,
    out) is cc_multi.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is cc_multi), in, in, out, mdi,
    muo) is cc_multi.
:- mode foldl2(in(pred(in, in, out, di, uo) is cc_multi), in, in, out, di, uo)
    is cc_multi.
:- mode foldl2(in(pred(in, di, uo, di, uo) is cc_multi), in, di, uo, di, uo)
    is cc_multi.

    % Fold over each item, left to right, with three accumulators.
:- pred foldl3(pred(L, A, A, B, B, C, C), list(L), A, A, B, B, C, C).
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
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is nondet), in, in, out,
    in, out, in, out) is nondet.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is nondet), in, in, out,
    in, out, mdi, muo) is nondet.
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is cc_multi), in, in,
    out, in, out, in, out) is cc_multi.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is cc_multi), in, in, out,
    in, out, di, uo) is cc_multi.

    % Fold over each item, left to right, with four accumulators.
:- pred foldl4(pred(L, A, A, B, B, C, C, D, D), list(L), A, A, B, B, C, C, D,
    D).
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is det), in, in,
    out, in, out, in, out, in, out) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is det), in,
    in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is det), in, in,
    out, in, out, in, out, di, uo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is cc_multi),
    in, in, out, in, out, in, out, in, out) is cc_multi.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is cc_multi), in,
    in, out, in, out, in, out, di, uo) is cc_multi.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is semidet), in,
    in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is semidet), in,
    in, out, in, out, in, out, di, uo) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is nondet), in,
    in, out, in, out, in, out, in, out) is nondet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is nondet), in,
    in, out, in, out, in, out, mdi, muo) is nondet.

    % Fold over each item, left to right, with five accumulators.
:- pred foldl5(pred(L, A, A, B, B, C, C, D, D, E, E), list(L), A, A, B, B, C,
    C, D, D, E, E).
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
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is nondet), in, in, out, in, out, in, out, in, out, in, out) is nondet.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is nondet), in, in, out, in, out, in, out, in, out, mdi, muo) is nondet.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is cc_multi), in, in, out, in, out, in, out, in, out, in, out) is cc_multi.
:- mode foldl5(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is cc_multi), in, in, out, in, out, in, out, in, out, di, uo) is cc_multi.

    % Fold over each item, left to right, with six accumulators.
:- pred foldl6(pred(L, A, A, B, B, C, C, D, D, E, E, F, F), list(L), A, A, B,
    B, C, C, D, D, E, E, F, F).
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is det), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is det), in, in, out, in, out, in, out, in, out, in, out, mdi, muo)
    is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is cc_multi), in, in, out, in, out, in, out, in, out, in, out, in,
    out) is cc_multi.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is cc_multi), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is cc_multi.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet), in, in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.
:- mode foldl6(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out) is nondet), in, in, out, in, out, in, out, in, out, in, out, in, out)
    is nondet.

    % Fold over each item, left to right, with seven accumulators.
:- pred foldl7(pred(L, A, A, B, B, C, C, D, D, E, E, F, F, G, G), list(L), A,
    A, B, B, C, C, D, D, E, E, F, F, G, G).
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is det), in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is det.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, mdi, muo) is det), in, in, out, in, out, in, out, in, out, in, out,
    in, out, mdi, muo) is det.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is det), in, in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is det.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is cc_multi), in, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out) is cc_multi.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is cc_multi), in, in, out, in, out, in, out, in, out, in, out,
    in, out, di, uo) is cc_multi.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is semidet), in, in, out, in, out, in, out, in, out, in, out,
    in, out, in, out) is semidet.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, mdi, muo) is semidet), in, in, out, in, out, in, out, in, out, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is semidet), in, in, out, in, out, in, out, in, out, in, out,
    in, out, di, uo) is semidet.
:- mode foldl7(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is nondet), in, in, out, in, out, in, out, in, out, in, out,
    in, out, in, out) is nondet.

    % Fold over each item, left to right, with eight accumulators.
:- pred foldl8(pred(L, A, A, B, B, C, C, D, D, E, E, F, F, G, G, H, H),
    list(L), A, A, B, B, C, C, D, D, E, E, F, F, G, G, H, H).
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out) is det), in, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out, in, out) is det.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, mdi, muo) is det), in, in, out, in, out, in, out, in, out,
    in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, di, uo) is det), in, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out, di, uo) is det.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out) is cc_multi), in, in, out, in, out, in, out, in,
    out, in, out, in, out, in, out, in, out) is cc_multi.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, di, uo) is cc_multi), in, in, out, in, out, in, out, in, out,
    in, out, in, out, in, out, di, uo) is cc_multi.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out) is semidet), in, in, out, in, out, in, out, in, out,
    in, out, in, out, in, out, in, out) is semidet.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, mdi, muo) is semidet), in, in, out, in, out, in, out, in,
    out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, di, uo) is semidet), in, in, out, in, out, in, out, in, out,
    in, out, in, out, in, out, di, uo) is semidet.
:- mode foldl8(in(pred(in, in, out, in, out, in, out, in, out, in, out, in,
    out, in, out, in, out) is nondet), in, in, out, in, out, in, out, in, out,
    in, out, in, out, in, out, in, out) is nondet.

    % Fold over each item, right to left, with one accumulator.
:- func foldr(func(L, A) = A, list(L), A) = A.
:- pred foldr(pred(L, A, A), list(L), A, A).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldr(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldr(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldr(in(pred(in, mdi, muo) is nondet), in, mdi, muo) is nondet.
:- mode foldr(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldr(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.

    % Fold over each item, right to left, with two accumulators.
:- pred foldr2(pred(L, A, A, B, B), list(L), A, A, B, B).
:- mode foldr2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldr2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.
:- mode foldr2(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out)
    is nondet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is nondet), in, in, out, mdi,
    muo) is nondet.

    % Fold over each item, right to left, with three accumulators.
:- pred foldr3(pred(L, A, A, B, B, C, C), list(L), A, A, B, B, C, C).
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out,
    in, out, mdi, muo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is semidet), in, in, out,
    in, out, in, out) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is nondet), in, in, out,
    in, out, in, out) is nondet.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is nondet), in, in, out,
    in, out, mdi, muo) is nondet.

    % Fold over the items at each position of two equally long lists, left to
    % right, with one accumulator.
:- pred foldl_corresponding(pred(A, B, C, C), list(A), list(B), C, C).
:- mode foldl_corresponding(in(pred(in, in, in, out) is det), in, in, in, out)
    is det.
:- mode foldl_corresponding(in(pred(in, in, mdi, muo) is det), in, in, mdi,
    muo) is det.
:- mode foldl_corresponding(in(pred(in, in, di, uo) is det), in, in, di, uo)
    is det.
:- mode foldl_corresponding(in(pred(in, in, in, out) is semidet), in, in, in,
    out) is semidet.
:- mode foldl_corresponding(in(pred(in, in, mdi, muo) is semidet), in, in, mdi,
    muo) is semidet.
:- mode foldl_corresponding(in(pred(in, in, di, uo) is semidet), in, in, di,
    uo) is semidet.
:- mode foldl_corresponding(in(pred(in, in, in, out) is nondet), in, in, in,
    out) is nondet.
:- mode foldl_corresponding(in(pred(in, in, mdi, muo) is nondet), in, in, mdi,
    muo) is nondet.
:- mode foldl_corresponding(in(pred(in, in, in, out) is cc_multi), in, in, in,
    out) is cc_multi.
:- mode foldl_corresponding(in(pred(in, in, di, uo) is cc_multi), in, in, di,
    uo) is cc_multi.
:- func foldl_corresponding(func(A, B, C) = C, list(A), list(B), C) = C.

    % Fold over the items at each position of two equally long lists, left to
    % right, with two accumulators.
:- pred foldl2_corresponding(pred(A, B, C, C, D, D), list(A), list(B), C, C, D,
    D).
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is det), in, in,
    in, out, in, out) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, mdi, muo) is det), in,
    in, in, out, mdi, muo) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, di, uo) is det), in, in,
    in, out, di, uo) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is semidet), in,
    in, in, out, in, out) is semidet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, mdi, muo) is semidet),
    in, in, in, out, mdi, muo) is semidet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, di, uo) is semidet), in,
    in, in, out, di, uo) is semidet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is nondet), in,
    in, in, out, in, out) is nondet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, mdi, muo) is nondet), in,
    in, in, out, mdi, muo) is nondet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is cc_multi),
    in, in, in, out, in, out) is cc_multi.
:- mode foldl2_corresponding(in(pred(in, in, in, out, di, uo) is cc_multi), in,
    in, in, out, di, uo) is cc_multi.

    % Fold over the items at each position of two equally long lists, left to
    % right, with three accumulators.
:- pred foldl3_corresponding(pred(A, B, C, C, D, D, E, E), list(A), list(B), C,
    C, D, D, E, E).
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, in, out)
    is det), in, in, in, out, in, out, in, out) is det.
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, mdi, muo)
    is det), in, in, in, out, in, out, mdi, muo) is det.
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, di, uo) is det),
    in, in, in, out, in, out, di, uo) is det.
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, in, out)
    is semidet), in, in, in, out, in, out, in, out) is semidet.
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, mdi, muo)
    is semidet), in, in, in, out, in, out, mdi, muo) is semidet.
:- mode foldl3_corresponding(in(pred(in, in, in, out, in, out, di, uo)
    is semidet), in, in, in, out, in, out, di, uo) is semidet.

    % Fold over the items at each position of two equally long lists, left to
    % right, with four accumulators.
:- pred foldl4_corresponding(pred(A, B, C, C, D, D, E, E, F, F), list(A),
    list(B), C, C, D, D, E, E, F, F).
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, in,
    out) is det), in, in, in, out, in, out, in, out, in, out) is det.
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, mdi,
    muo) is det), in, in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, di, uo)
    is det), in, in, in, out, in, out, in, out, di, uo) is det.
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, in,
    out) is semidet), in, in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, mdi,
    muo) is semidet), in, in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4_corresponding(in(pred(in, in, in, out, in, out, in, out, di, uo)
    is semidet), in, in, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the items at each position of three equally long lists, left to
    % right, with one accumulator.
:- pred foldl_corresponding3(pred(A, B, C, D, D), list(A), list(B), list(C), D,
    D).
:- mode foldl_corresponding3(in(pred(in, in, in, in, out) is det), in, in, in,
    in, out) is det.
:- mode foldl_corresponding3(in(pred(in, in, in, mdi, muo) is det), in, in, in,
    mdi, muo) is det.
:- mode foldl_corresponding3(in(pred(in, in, in, di, uo) is det), in, in, in,
    di, uo) is det.
:- mode foldl_corresponding3(in(pred(in, in, in, in, out) is semidet), in, in,
    in, in, out) is semidet.
:- mode foldl_corresponding3(in(pred(in, in, in, mdi, muo) is semidet), in, in,
    in, mdi, muo) is semidet.
:- mode foldl_corresponding3(in(pred(in, in, in, di, uo) is semidet), in, in,
    in, di, uo) is semidet.

    % Fold over the items at each position of three equally long lists, left to
    % right, with two accumulators.
:- pred foldl2_corresponding3(pred(A, B, C, D, D, E, E), list(A), list(B),
    list(C), D, D, E, E).
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, in, out) is det),
    in, in, in, in, out, in, out) is det.
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, mdi, muo) is det),
    in, in, in, in, out, mdi, muo) is det.
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, di, uo) is det), in,
    in, in, in, out, di, uo) is det.
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, in, out)
    is semidet), in, in, in, in, out, in, out) is semidet.
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, mdi, muo)
    is semidet), in, in, in, in, out, mdi, muo) is semidet.
:- mode foldl2_corresponding3(in(pred(in, in, in, in, out, di, uo) is semidet),
    in, in, in, in, out, di, uo) is semidet.

    % Fold over the items at each position of three equally long lists, left to
    % right, with three accumulators.
:- pred foldl3_corresponding3(pred(A, B, C, D, D, E, E, F, F), list(A),
    list(B), list(C), D, D, E, E, F, F).
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, in, out)
    is det), in, in, in, in, out, in, out, in, out) is det.
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, mdi, muo)
    is det), in, in, in, in, out, in, out, mdi, muo) is det.
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, di, uo)
    is det), in, in, in, in, out, in, out, di, uo) is det.
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, in, out)
    is semidet), in, in, in, in, out, in, out, in, out) is semidet.
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, mdi, muo)
    is semidet), in, in, in, in, out, in, out, mdi, muo) is semidet.
:- mode foldl3_corresponding3(in(pred(in, in, in, in, out, in, out, di, uo)
    is semidet), in, in, in, in, out, in, out, di, uo) is semidet.

    % Fold over the items at each position of three equally long lists, left to
    % right, with four accumulators.
:- pred foldl4_corresponding3(pred(A, B, C, D, D, E, E, F, F, G, G), list(A),
    list(B), list(C), D, D, E, E, F, F, G, G).
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    in, out) is det), in, in, in, in, out, in, out, in, out, in, out) is det.
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    mdi, muo) is det), in, in, in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    di, uo) is det), in, in, in, in, out, in, out, in, out, di, uo) is det.
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    in, out) is semidet), in, in, in, in, out, in, out, in, out, in, out)
    is semidet.
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    mdi, muo) is semidet), in, in, in, in, out, in, out, in, out, mdi, muo)
    is semidet.
:- mode foldl4_corresponding3(in(pred(in, in, in, in, out, in, out, in, out,
    di, uo) is semidet), in, in, in, in, out, in, out, in, out, di, uo)
    is semidet.

    % Map each item to a result, left to right, with one accumulator.
:- pred map_foldl(pred(L, M, A, A), list(L), list(M), A, A).
:- mode map_foldl(in(pred(in, out, in, out) is det), in, out, in, out) is det.
:- mode map_foldl(in(pred(in, out, mdi, muo) is det), in, out, mdi, muo)
    is det.
:- mode map_foldl(in(pred(in, out, di, uo) is det), in, out, di, uo) is det.
:- mode map_foldl(in(pred(in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_foldl(in(pred(in, out, mdi, muo) is semidet), in, out, mdi, muo)
    is semidet.
:- mode map_foldl(in(pred(in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.
:- mode map_foldl(in(pred(in, in, di, uo) is semidet), in, in, di, uo)
    is semidet.
:- mode map_foldl(in(pred(in, out, in, out) is nondet), in, out, in, out)
    is nondet.
:- mode map_foldl(in(pred(in, out, mdi, muo) is nondet), in, out, mdi, muo)
    is nondet.
:- mode map_foldl(in(pred(in, out, in, out) is cc_multi), in, out, in, out)
    is cc_multi.
:- mode map_foldl(in(pred(in, out, mdi, muo) is cc_multi), in, out, mdi, muo)
    is cc_multi.
:- mode map_foldl(in(pred(in, out, di, uo) is cc_multi), in, out, di, uo)
    is cc_multi.

    % Map each item to a result, left to right, with two accumulators.
:- pred map_foldl2(pred(L, M, A, A, B, B), list(L), list(M), A, A, B, B).
:- mode map_foldl2(in(pred(in, out, in, out, in, out) is det), in, out, in,
    out, in, out) is det.
:- mode map_foldl2(in(pred(in, out, in, out, mdi, muo) is det), in, out, in,
    out, mdi, muo) is det.
:- mode map_foldl2(in(pred(in, out, in, out, di, uo) is det), in, out, in, out,
    di, uo) is det.
:- mode map_foldl2(in(pred(in, out, in, out, in, out) is semidet), in, out, in,
    out, in, out) is semidet.
:- mode map_foldl2(in(pred(in, out, in, out, mdi, muo) is semidet), in, out,
    in, out, mdi, muo) is semidet.
:- mode map_foldl2(in(pred(in, out, in, out, di, uo) is semidet), in, out, in,
    out, di, uo) is semidet.
:- mode map_foldl2(in(pred(in, in, in, out, di, uo) is semidet), in, in, in,
    out, di, uo) is semidet.
:- mode map_foldl2(in(pred(in, out, in, out, in, out) is cc_multi), in, out,
    in, out, in, out) is cc_multi.
:- mode map_foldl2(in(pred(in, out, in, out, mdi, muo) is cc_multi), in, out,
    in, out, mdi, muo) is cc_multi.
:- mode map_foldl2(in(pred(in, out, in, out, di, uo) is cc_multi), in, out, in,
    out, di, uo) is cc_multi.
:- mode map_foldl2(in(pred(in, out, in, out, in, out) is nondet), in, out, in,
    out, in, out) is nondet.

    % Map each item to a result, left to right, with three accumulators.
:- pred map_foldl3(pred(L, M, A, A, B, B, C, C), list(L), list(M), A, A, B, B,
    C, C).
:- mode map_foldl3(in(pred(in, out, in, out, in, out, di, uo) is det), in, out,
    in, out, in, out, di, uo) is det.
:- mode map_foldl3(in(pred(in, out, in, out, in, out, in, out) is det), in,
    out, in, out, in, out, in, out) is det.
:- mode map_foldl3(in(pred(in, out, in, out, in, out, di, uo) is cc_multi), in,
    out, in, out, in, out, di, uo) is cc_multi.
:- mode map_foldl3(in(pred(in, out, in, out, in, out, in, out) is cc_multi),
    in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_foldl3(in(pred(in, out, in, out, in, out, in, out) is semidet), in,
    out, in, out, in, out, in, out) is semidet.
:- mode map_foldl3(in(pred(in, out, in, out, in, out, in, out) is nondet), in,
    out, in, out, in, out, in, out) is nondet.

    % Map each item to a result, left to right, with four accumulators.
:- pred map_foldl4(pred(L, M, A, A, B, B, C, C, D, D), list(L), list(M), A, A,
    B, B, C, C, D, D).
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, di, uo) is det),
    in, out, in, out, in, out, in, out, di, uo) is det.
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, in, out)
    is det), in, out, in, out, in, out, in, out, in, out) is det.
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, in, out, in, out, in, out, di, uo) is cc_multi.
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, in, out)
    is cc_multi), in, out, in, out, in, out, in, out, in, out) is cc_multi.
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode map_foldl4(in(pred(in, out, in, out, in, out, in, out, in, out)
    is nondet), in, out, in, out, in, out, in, out, in, out) is nondet.

    % Map each item to a result, left to right, with five accumulators.
:- pred map_foldl5(pred(L, M, A, A, B, B, C, C, D, D, E, E), list(L), list(M),
    A, A, B, B, C, C, D, D, E, E).
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, di, uo)
    is det), in, out, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out) is det), in, out, in, out, in, out, in, out, in, out, in, out) is det.
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, in, out, in, out, in, out, in, out, di, uo)
    is cc_multi.
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out) is cc_multi), in, out, in, out, in, out, in, out, in, out, in, out)
    is cc_multi.
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out) is semidet), in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode map_foldl5(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out) is nondet), in, out, in, out, in, out, in, out, in, out, in, out)
    is nondet.

    % Map each item to a result, left to right, with six accumulators.
:- pred map_foldl6(pred(L, M, A, A, B, B, C, C, D, D, E, E, F, F), list(L),
    list(M), A, A, B, B, C, C, D, D, E, E, F, F).
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is det), in, out, in, out, in, out, in, out, in, out, in, out,
    di, uo) is det.
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is det), in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is det.
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is cc_multi), in, out, in, out, in, out, in, out, in, out, in,
    out, di, uo) is cc_multi.
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is cc_multi), in, out, in, out, in, out, in, out, in, out,
    in, out, in, out) is cc_multi.
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is semidet), in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is semidet.
:- mode map_foldl6(in(pred(in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is nondet), in, out, in, out, in, out, in, out, in, out, in,
    out, in, out) is nondet.

    % Map each item to two results, left to right, with one accumulator.
:- pred map2_foldl(pred(L, M, N, A, A), list(L), list(M), list(N), A, A).
:- mode map2_foldl(in(pred(in, out, out, in, out) is det), in, out, out, in,
    out) is det.
:- mode map2_foldl(in(pred(in, out, out, mdi, muo) is det), in, out, out, mdi,
    muo) is det.
:- mode map2_foldl(in(pred(in, out, out, di, uo) is det), in, out, out, di, uo)
    is det.
:- mode map2_foldl(in(pred(in, out, out, in, out) is semidet), in, out, out,
    in, out) is semidet.
:- mode map2_foldl(in(pred(in, out, out, mdi, muo) is semidet), in, out, out,
    mdi, muo) is semidet.
:- mode map2_foldl(in(pred(in, out, out, di, uo) is semidet), in, out, out, di,
    uo) is semidet.
:- mode map2_foldl(in(pred(in, out, out, in, out) is nondet), in, out, out, in,
    out) is nondet.
:- mode map2_foldl(in(pred(in, out, out, mdi, muo) is nondet), in, out, out,
    mdi, muo) is nondet.
:- mode map2_foldl(in(pred(in, out, out, in, out) is cc_multi), in, out, out,
    in, out) is cc_multi.
:- mode map2_foldl(in(pred(in, out, out, di, uo) is cc_multi), in, out, out,
    di, uo) is cc_multi.

    % Map each item to two results, left to right, with two accumulators.
:- pred map2_foldl2(pred(L, M, N, A, A, B, B), list(L), list(M), list(N), A, A,
    B, B).
:- mode map2_foldl2(in(pred(in, out, out, in, out, di, uo) is det), in, out,
    out, in, out, di, uo) is det.
:- mode map2_foldl2(in(pred(in, out, out, in, out, in, out) is det), in, out,
    out, in, out, in, out) is det.
:- mode map2_foldl2(in(pred(in, out, out, in, out, di, uo) is cc_multi), in,
    out, out, in, out, di, uo) is cc_multi.
:- mode map2_foldl2(in(pred(in, out, out, in, out, in, out) is cc_multi), in,
    out, out, in, out, in, out) is cc_multi.
:- mode map2_foldl2(in(pred(in, out, out, in, out, in, out) is semidet), in,
    out, out, in, out, in, out) is semidet.
:- mode map2_foldl2(in(pred(in, out, out, in, out, in, out) is nondet), in,
    out, out, in, out, in, out) is nondet.

    % Map each item to two results, left to right, with three accumulators.
:- pred map2_foldl3(pred(L, M, N, A, A, B, B, C, C), list(L), list(M), list(N),
    A, A, B, B, C, C).
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, in, out) is det),
    in, out, out, in, out, in, out, in, out) is det.
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, di, uo) is det),
    in, out, out, in, out, in, out, di, uo) is det.
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, in, out)
    is cc_multi), in, out, out, in, out, in, out, in, out) is cc_multi.
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, di, uo)
    is cc_multi), in, out, out, in, out, in, out, di, uo) is cc_multi.
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, in, out)
    is semidet), in, out, out, in, out, in, out, in, out) is semidet.
:- mode map2_foldl3(in(pred(in, out, out, in, out, in, out, in, out)
    is nondet), in, out, out, in, out, in, out, in, out) is nondet.

    % Map each item to two results, left to right, with four accumulators.
:- pred map2_foldl4(pred(L, M, N, A, A, B, B, C, C, D, D), list(L), list(M),
    list(N), A, A, B, B, C, C, D, D).
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, in, out)
    is det), in, out, out, in, out, in, out, in, out, in, out) is det.
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, di, uo)
    is det), in, out, out, in, out, in, out, in, out, di, uo) is det.
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, in, out)
    is cc_multi), in, out, out, in, out, in, out, in, out, in, out)
    is cc_multi.
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, di, uo)
    is cc_multi), in, out, out, in, out, in, out, in, out, di, uo) is cc_multi.
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, in, out)
    is semidet), in, out, out, in, out, in, out, in, out, in, out) is semidet.
:- mode map2_foldl4(in(pred(in, out, out, in, out, in, out, in, out, in, out)
    is nondet), in, out, out, in, out, in, out, in, out, in, out) is nondet.

    % Map each item to three results, left to right, with one accumulator.
:- pred map3_foldl(pred(L, M, N, O, A, A), list(L), list(M), list(N), list(O),
    A, A).
:- mode map3_foldl(in(pred(in, out, out, out, in, out) is det), in, out, out,
    out, in, out) is det.
:- mode map3_foldl(in(pred(in, out, out, out, mdi, muo) is det), in, out, out,
    out, mdi, muo) is det.
:- mode map3_foldl(in(pred(in, out, out, out, di, uo) is det), in, out, out,
    out, di, uo) is det.
:- mode map3_foldl(in(pred(in, out, out, out, in, out) is semidet), in, out,
    out, out, in, out) is semidet.
:- mode map3_foldl(in(pred(in, out, out, out, mdi, muo) is semidet), in, out,
    out, out, mdi, muo) is semidet.
:- mode map3_foldl(in(pred(in, out, out, out, di, uo) is semidet), in, out,
    out, out, di, uo) is semidet.
:- mode map3_foldl(in(pred(in, out, out, out, in, out) is nondet), in, out,
    out, out, in, out) is nondet.
:- mode map3_foldl(in(pred(in, out, out, out, mdi, muo) is nondet), in, out,
    out, out, mdi, muo) is nondet.
:- mode map3_foldl(in(pred(in, out, out, out, in, out) is cc_multi), in, out,
    out, out, in, out) is cc_multi.
:- mode map3_foldl(in(pred(in, out, out, out, di, uo) is cc_multi), in, out,
    out, out, di, uo) is cc_multi.

    % Map each item to three results, left to right, with two accumulators.
:- pred map3_foldl2(pred(L, M, N, O, A, A, B, B), list(L), list(M), list(N),
    list(O), A, A, B, B).
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, di, uo) is det), in,
    out, out, out, in, out, di, uo) is det.
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, in, out) is det), in,
    out, out, out, in, out, in, out) is det.
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, di, uo) is cc_multi),
    in, out, out, out, in, out, di, uo) is cc_multi.
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, in, out) is cc_multi),
    in, out, out, out, in, out, in, out) is cc_multi.
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, in, out) is semidet),
    in, out, out, out, in, out, in, out) is semidet.
:- mode map3_foldl2(in(pred(in, out, out, out, in, out, in, out) is nondet),
    in, out, out, out, in, out, in, out) is nondet.

    % Map each item to four results, left to right, with one accumulator.
:- pred map4_foldl(pred(L, M, N, O, P, A, A), list(L), list(M), list(N),
    list(O), list(P), A, A).
:- mode map4_foldl(in(pred(in, out, out, out, out, in, out) is det), in, out,
    out, out, out, in, out) is det.
:- mode map4_foldl(in(pred(in, out, out, out, out, mdi, muo) is det), in, out,
    out, out, out, mdi, muo) is det.
:- mode map4_foldl(in(pred(in, out, out, out, out, di, uo) is det), in, out,
    out, out, out, di, uo) is det.
:- mode map4_foldl(in(pred(in, out, out, out, out, in, out) is semidet), in,
    out, out, out, out, in, out) is semidet.
:- mode map4_foldl(in(pred(in, out, out, out, out, mdi, muo) is semidet), in,
    out, out, out, out, mdi, muo) is semidet.
:- mode map4_foldl(in(pred(in, out, out, out, out, di, uo) is semidet), in,
    out, out, out, out, di, uo) is semidet.
:- mode map4_foldl(in(pred(in, out, out, out, out, in, out) is nondet), in,
    out, out, out, out, in, out) is nondet.
:- mode map4_foldl(in(pred(in, out, out, out, out, mdi, muo) is nondet), in,
    out, out, out, out, mdi, muo) is nondet.
:- mode map4_foldl(in(pred(in, out, out, out, out, in, out) is cc_multi), in,
    out, out, out, out, in, out) is cc_multi.
:- mode map4_foldl(in(pred(in, out, out, out, out, di, uo) is cc_multi), in,
    out, out, out, out, di, uo) is cc_multi.

    % Map each item to a result, right to left, with one accumulator.
:- pred map_foldr(pred(L, M, A, A), list(L), list(M), A, A).
:- mode map_foldr(in(pred(in, out, in, out) is det), in, out, in, out) is det.
:- mode map_foldr(in(pred(in, out, mdi, muo) is det), in, out, mdi, muo)
    is det.
:- mode map_foldr(in(pred(in, out, di, uo) is det), in, out, di, uo) is det.
:- mode map_foldr(in(pred(in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_foldr(in(pred(in, out, mdi, muo) is semidet), in, out, mdi, muo)
    is semidet.
:- mode map_foldr(in(pred(in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.
:- mode map_foldr(in(pred(in, in, di, uo) is semidet), in, in, di, uo)
    is semidet.

    % Map the items at each position of two equally long lists to a result,
    % left to right, with one accumulator.
:- pred map_corresponding_foldl(pred(A, B, C, D, D), list(A), list(B), list(C),
    D, D).
:- mode map_corresponding_foldl(in(pred(in, in, out, in, out) is det), in, in,
    out, in, out) is det.
:- mode map_corresponding_foldl(in(pred(in, in, out, mdi, muo) is det), in, in,
    out, mdi, muo) is det.
:- mode map_corresponding_foldl(in(pred(in, in, out, di, uo) is det), in, in,
    out, di, uo) is det.
:- mode map_corresponding_foldl(in(pred(in, in, out, in, out) is semidet), in,
    in, out, in, out) is semidet.
:- mode map_corresponding_foldl(in(pred(in, in, out, mdi, muo) is semidet), in,
    in, out, mdi, muo) is semidet.
:- mode map_corresponding_foldl(in(pred(in, in, out, di, uo) is semidet), in,
    in, out, di, uo) is semidet.

    % Map the items at each position of two equally long lists to a result,
    % left to right, with two accumulators.
:- pred map_corresponding_foldl2(pred(A, B, C, D, D, E, E), list(A), list(B),
    list(C), D, D, E, E).
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out) is det.
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, mdi, muo) is det.
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, di, uo) is det),
    in, in, out, in, out, di, uo) is det.
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out) is semidet.
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, mdi, muo) is semidet.
:- mode map_corresponding_foldl2(in(pred(in, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, di, uo) is semidet.

    % Map the items at each position of two equally long lists to a result,
    % left to right, with three accumulators.
:- pred map_corresponding_foldl3(pred(A, B, C, D, D, E, E, F, F), list(A),
    list(B), list(C), D, D, E, E, F, F).
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, in,
    out) is det), in, in, out, in, out, in, out, in, out) is det.
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, mdi,
    muo) is det), in, in, out, in, out, in, out, mdi, muo) is det.
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, di, uo) is det.
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, in,
    out) is semidet), in, in, out, in, out, in, out, in, out) is semidet.
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, mdi,
    muo) is semidet), in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode map_corresponding_foldl3(in(pred(in, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, di, uo) is semidet.

    % Map the items at each position of three equally long lists to a result,
    % left to right, with one accumulator.
:- pred map_corresponding3_foldl(pred(A, B, C, D, E, E), list(A), list(B),
    list(C), list(D), E, E).
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, in, out) is det), in,
    in, in, out, in, out) is det.
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, mdi, muo) is det),
    in, in, in, out, mdi, muo) is det.
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, di, uo) is det), in,
    in, in, out, di, uo) is det.
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, in, out) is semidet),
    in, in, in, out, in, out) is semidet.
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, mdi, muo)
    is semidet), in, in, in, out, mdi, muo) is semidet.
:- mode map_corresponding3_foldl(in(pred(in, in, in, out, di, uo) is semidet),
    in, in, in, out, di, uo) is semidet.

    % Map and fold at once, skipping the items on which the closure fails.
:- pred filter_map_foldl(pred(T1, T2, A, A)::in(pred(in, out, in, out)
    is semidet), list(T1)::in, list(T2)::out, A::in, A::out) is det.

    % Fold left to right, calling the second closure between neighbours.
:- pred gap_foldl(pred(L, A, A), pred(A, A), list(L), A, A).
:- mode gap_foldl(in(pred(in, di, uo) is det), in(pred(di, uo) is det), in, di,
    uo) is det.
:- mode gap_foldl(in(pred(in, in, out) is det), in(pred(in, out) is det), in,
    in, out) is det.

    % As `gap_foldl', with a third closure for the gap before the last item.
:- pred last_gap_foldl(pred(L, A, A), pred(A, A), pred(A, A), list(L), A, A).
:- mode last_gap_foldl(in(pred(in, di, uo) is det), in(pred(di, uo) is det),
    in(pred(di, uo) is det), in, di, uo) is det.
:- mode last_gap_foldl(in(pred(in, in, out) is det), in(pred(in, out) is det),
    in(pred(in, out) is det), in, in, out) is det.

    % The same as `foldl', which needs no chunks to run in constant stack.
:- pred chunk_foldl(int, pred(L, A, A), list(L), A, A).
:- mode chunk_foldl(in, in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode chunk_foldl(in, in(pred(in, in, out) is det), in, in, out) is det.

    % The same as `foldl2', which needs no chunks to run in constant stack.
:- pred chunk_foldl2(int, pred(L, A, A, B, B), list(L), A, A, B, B).
:- mode chunk_foldl2(in, in(pred(in, di, uo, di, uo) is det), in, di, uo, di,
    uo) is det.
:- mode chunk_foldl2(in, in(pred(in, in, out, di, uo) is det), in, in, out, di,
    uo) is det.
:- mode chunk_foldl2(in, in(pred(in, in, out, in, out) is det), in, in, out,
    in, out) is det.

    % The same as `foldl3', which needs no chunks to run in constant stack.
:- pred chunk_foldl3(int, pred(L, A, A, B, B, C, C), list(L), A, A, B, B, C,
    C).
:- mode chunk_foldl3(in, in(pred(in, in, out, di, uo, di, uo) is det), in, in,
    out, di, uo, di, uo) is det.
:- mode chunk_foldl3(in, in(pred(in, in, out, in, out, di, uo) is det), in, in,
    out, in, out, di, uo) is det.
:- mode chunk_foldl3(in, in(pred(in, in, out, in, out, in, out) is det), in,
    in, out, in, out, in, out) is det.

    % The same as `foldl4', which needs no chunks to run in constant stack.
:- pred chunk_foldl4(int, pred(L, A, A, B, B, C, C, D, D), list(L), A, A, B, B,
    C, C, D, D).
:- mode chunk_foldl4(in, in(pred(in, in, out, in, out, di, uo, di, uo) is det),
    in, in, out, in, out, di, uo, di, uo) is det.
:- mode chunk_foldl4(in, in(pred(in, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, di, uo) is det.
:- mode chunk_foldl4(in, in(pred(in, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out) is det.

    % Append, condense and reverse for items with an inst, such as closures.
:- func inst_preserving_append(list(T)::in(list_skel(I =< ground)),
    list(T)::in(list_skel(I =< ground))) =
    (list(T)::out(list_skel(I =< ground))) is det.
:- func inst_preserving_condense(list(list(T))::in(
    list_skel(list_skel(I =< ground)))) =
    (list(T)::out(list_skel(I =< ground))) is det.
:- func inst_preserving_reverse(list(T)::in(list_skel(I =< ground))) =
    (list(T)::out(list_skel(I =< ground))) is det.

    % The older name of `take_while'.
:- pred takewhile(pred(T)::in(pred(in) is semidet), list(T)::in, list(T)::out,
    list(T)::out) is det.

    % The older name of `det_index0'.
:- func index0_det(list(T), int) = T.
:- pred index0_det(list(T)::in, int::in, T::out) is det.

    % The older name of `det_index1'.
:- func index1_det(list(T), int) = T.
:- pred index1_det(list(T)::in, int::in, T::out) is det.

    % The older name of `det_replace_nth'.
:- func replace_nth_det(list(T), int, T) = list(T).
:- pred replace_nth_det(list(T)::in, int::in, T::in, list(T)::out) is det.

    % The older name of `det_last'.
:- func last_det(list(T)) = T.
:- pred last_det(list(T)::in, T::out) is det.

    % The older name of `det_split_last'.
:- pred split_last_det(list(T)::in, list(T)::out, T::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- use_module uint.

is_empty([]).

is_non_empty([_ | _]).

is_not_empty([_ | _]).

is_singleton([X], X).

head([X | _]) = X.

head([X | _], X).

det_head([]) = unexpected($pred, "empty list").
det_head([X | _]) = X.

det_head(List, det_head(List)).

tail([_ | Xs]) = Xs.

tail([_ | Xs], Xs).

det_tail([]) = unexpected($pred, "empty list").
det_tail([_ | Xs]) = Xs.

det_tail(List0, det_tail(List0)).

det_head_tail([], _, _) :-
    unexpected($pred, "empty list").
det_head_tail([X | Xs], X, Xs).

cons(X, Xs) = [X | Xs].

cons(X, Xs, [X | Xs]).

append([], Back, Back).
append([X | Front], Back, [X | Whole]) :-
    append(Front, Back, Whole).

append(ListA, ListB) = List :-
    append(ListA, ListB, List).

Front ++ Back = Whole :-
    append(Front, Back, Whole).

remove_prefix([], Rest, Rest).
remove_prefix([X | Prefix], [X | Xs], Rest) :-
    remove_prefix(Prefix, Xs, Rest).

remove_suffix(List, Suffix, Rest) :-
    split_list(length(List) - length(Suffix), List, Rest, Ending),
    Ending = Suffix.

length(List) = Length :-
    add_length(List, 0, Length).

length(List, Length) :-
    add_length(List, 0, Length).

ulength(List) = uint.cast_from_int(length(List)).

ulength(List, ulength(List)).

:- pred add_length(list(T)::in, int::in, int::out) is det.

add_length([], Length, Length).
add_length([_ | Xs], Seen, Length) :-
    add_length(Xs, Seen + 1, Length).

same_length([], []).
same_length([_ | Xs], [_ | Ys]) :-
    same_length(Xs, Ys).

same_length3([], [], []).
same_length3([_ | Xs], [_ | Ys], [_ | Zs]) :-
    same_length3(Xs, Ys, Zs).

member(Item, [X | Xs]) :-
    ( Item = X
    ; member(Item, Xs)
    ).

member(Item, List, Suffix) :-
    List = [X | Xs],
    (
        Item = X,
        Suffix = List
    ;
        member(Item, Xs, Suffix)
    ).

member_index0(Item, List, Index) :-
    member_from(List, 0, Item, Index).

:- pred member_from(list(T), int, T, int).
:- mode member_from(in, in, in, in) is semidet.
:- mode member_from(in, in, in, out) is nondet.
:- mode member_from(in, in, out, out) is nondet.

member_from([X | Xs], Here, Item, Index) :-
    (
        Item = X,
        Index = Here
    ;
        member_from(Xs, Here + 1, Item, Index)
    ).

member_indexes0(Item, List, positions_from(List, 0, Item)).

:- func positions_from(list(T), int, T) = list(int).

positions_from([], _, _) = [].
positions_from([X | Xs], Here, Item) = Positions :-
    Later = positions_from(Xs, Here + 1, Item),
    Positions = ( if X = Item then [Here | Later] else Later ).

contains([X | Xs], Item) :-
    ( if X = Item then
        true
    else
        contains(Xs, Item)
    ).

nondet_member(List, Item) :-
    member(Item, List).

index0([X | Xs], Index, Item) :-
    ( if Index = 0 then
        Item = X
    else
        index0(Xs, Index - 1, Item)
    ).

index1(List, Index, Item) :-
    index0(List, Index - 1, Item).

det_index0(List, Index) = Item :-
    det_index0(List, Index, Item).

det_index0(List, Index, Item) :-
    ( if index0(List, Index, Found) then
        Item = Found
    else
        unexpected($pred, "index out of range")
    ).

det_index1(List, Index) = Item :-
    det_index1(List, Index, Item).

det_index1(List, Index, Item) :-
    det_index0(List, Index - 1, Item).

index0_of_first_occurrence(List, Item, Index) :-
    find_index_of_match(unify(Item), List, 0, Index).

index1_of_first_occurrence(List, Item, Index) :-
    find_index_of_match(unify(Item), List, 1, Index).

nth_member_search(List, Item, Index) :-
    index1_of_first_occurrence(List, Item, Index).

det_index0_of_first_occurrence(List, Item) = Index :-
    ( if index0_of_first_occurrence(List, Item, Found) then
        Index = Found
    else
        unexpected($pred, "item not found")
    ).

det_index1_of_first_occurrence(List, Item) =
    det_index0_of_first_occurrence(List, Item) + 1.

nth_member_lookup(List, Item, det_index1_of_first_occurrence(List, Item)).

:- pragma promise_equivalent_clauses(pred(reverse/2)).

reverse(List::in, Reversed::out) :-
    reverse_prepend(List, [], Reversed).
reverse(List::out, Reversed::in) :-
    reverse_prepend(Reversed, [], List).

reverse(List) = Reversed :-
    reverse_prepend(List, [], Reversed).

reverse_prepend([], Whole, Whole).
reverse_prepend([X | Xs], Back, Whole) :-
    reverse_prepend(Xs, [X | Back], Whole).

reverse_prepend(ListA, ListB) = List :-
    reverse_prepend(ListA, ListB, List).

insert(Item, Shorter, Longer) :-
    delete(Longer, Item, Shorter).

delete([Item | Rest], Item, Rest).
delete([X | Longer], Item, [X | Shorter]) :-
    delete(Longer, Item, Shorter).

delete_first([X | Xs], Item, Rest) :-
    ( if X = Item then
        Rest = Xs
    else
        delete_first(Xs, Item, Kept),
        Rest = [X | Kept]
    ).

delete_all(List0, Item) = List :-
    delete_all(List0, Item, List).

delete_all([], _, []).
delete_all([X | Xs], Item, Rest) :-
    ( if X = Item then
        delete_all(Xs, Item, Rest)
    else
        delete_all(Xs, Item, Kept),
        Rest = [X | Kept]
    ).

delete_nth([X | Xs], Index, Rest) :-
    ( if Index =< 1 then
        Rest = Xs
    else
        delete_nth(Xs, Index - 1, Kept),
        Rest = [X | Kept]
    ).

delete_elems(ListA, ListB) = List :-
    delete_elems(ListA, ListB, List).

delete_elems(List, Unwanted, Rest) :-
    negated_filter(contains(Unwanted), List, Rest).

sublist([], _).
sublist([X | Xs], [Y | Ys]) :-
    ( if X = Y then
        sublist(Xs, Ys)
    else
        sublist([X | Xs], Ys)
    ).

replace([X | Xs], Old, New, List) :-
    (
        X = Old,
        List = [New | Xs]
    ;
        List = [X | Changed],
        replace(Xs, Old, New, Changed)
    ).

replace_first([X | Xs], Old, New, List) :-
    ( if X = Old then
        List = [New | Xs]
    else
        replace_first(Xs, Old, New, Changed),
        List = [X | Changed]
    ).

replace_all(List0, ItemA, ItemB) = List :-
    replace_all(List0, ItemA, ItemB, List).

replace_all([], _, _, []).
replace_all([X | Xs], Old, New, [Y | Ys]) :-
    Y = ( if X = Old then New else X ),
    replace_all(Xs, Old, New, Ys).

replace_nth_element0(Index, New, [X | Xs], List) :-
    ( if Index = 0 then
        List = [New | Xs]
    else
        replace_nth_element0(Index - 1, New, Xs, Changed),
        List = [X | Changed]
    ).

replace_nth_element1(Index, New, !List) :-
    replace_nth_element0(Index - 1, New, !List).

replace_nth(List0, Index, New, List) :-
    replace_nth_element0(Index - 1, New, List0, List).

det_replace_nth_element0(Index, New, List0, List) :-
    ( if replace_nth_element0(Index, New, List0, Changed) then
        List = Changed
    else
        unexpected($pred, "index out of range")
    ).

det_replace_nth_element1(Index, New, !List) :-
    det_replace_nth_element0(Index - 1, New, !List).

det_replace_nth(List0, Index, Item) = List :-
    det_replace_nth(List0, Index, Item, List).

det_replace_nth(List0, Index, New, List) :-
    det_replace_nth_element0(Index - 1, New, List0, List).

Low `..` High = ( if Low =< High then count_down(High, Low, []) else [] ).

:- func count_down(int, int, list(int)) = list(int).

count_down(Next, Low, Above) = Ints :-
    ( if Next = Low then
        Ints = [Next | Above]
    else
        Ints = count_down(Next - 1, Low, [Next | Above])
    ).

series(X, Test, Next) = Series :-
    ( if Test(X) then
        Series = [X | series(Next(X), Test, Next)]
    else
        Series = []
    ).

remove_dups(List0) = List :-
    remove_dups(List0, List).

remove_dups(List, Distinct) :-
    Number = (pred(X::in, {N, X}::out, N::in, (N + 1)::out) is det),
    map_foldl(Number, List, Numbered, 0, _),
    sort_and_remove_dups(compare_unnumbered, Numbered, Firsts),
    Distinct = map((func({_, Item}) = Item), sort(Firsts)).

:- pred compare_unnumbered({int, T}::in, {int, T}::in, comparison_result::out)
    is det.

compare_unnumbered({_, X}, {_, Y}, Order) :-
    compare(Order, X, Y).

remove_adjacent_dups(List0) = List :-
    remove_adjacent_dups(List0, List).

remove_adjacent_dups([], []).
remove_adjacent_dups([X | Xs], [X | Rest]) :-
    drop_repeats(X, Xs, Rest).

remove_adjacent_dups(_, [], []).
remove_adjacent_dups(Compare, [X | Xs], [X | Rest]) :-
    drop_repeats_by(Compare, X, Xs, Rest).

:- pred drop_repeats(T::in, list(T)::in, list(T)::out) is det.

drop_repeats(_, [], []).
drop_repeats(Previous, [X | Xs], Rest) :-
    ( if X = Previous then
        drop_repeats(Previous, Xs, Rest)
    else
        drop_repeats(X, Xs, Kept),
        Rest = [X | Kept]
    ).

:- pred drop_repeats_by(comparison_pred(T)::in(comparison_pred), T::in,
    list(T)::in, list(T)::out) is det.

drop_repeats_by(_, _, [], []).
drop_repeats_by(Compare, Previous, [X | Xs], Rest) :-
    Compare(Previous, X, Order),
    ( if Order = (=) then
        drop_repeats_by(Compare, Previous, Xs, Rest)
    else
        drop_repeats_by(Compare, X, Xs, Kept),
        Rest = [X | Kept]
    ).

merge(ListA, ListB) = List :-
    merge(ListA, ListB, List).

merge(Left, Right, Merged) :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        ( if compare((>), X, Y) then
            merge(Left, Ys, Rest),
            Merged = [Y | Rest]
        else
            merge(Xs, Right, Rest),
            Merged = [X | Rest]
        )
    else
        Merged = ( if Left = [] then Right else Left )
    ).

merge(Order, ListA, ListB) = List :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    merge(Compare, ListA, ListB, List).

merge(Compare, Left, Right, Merged) :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        Compare(X, Y, Order),
        ( if Order = (>) then
            merge(Compare, Left, Ys, Rest),
            Merged = [Y | Rest]
        else
            merge(Compare, Xs, Right, Rest),
            Merged = [X | Rest]
        )
    else
        Merged = ( if Left = [] then Right else Left )
    ).

merge_and_remove_dups(ListA, ListB) = List :-
    merge_and_remove_dups(ListA, ListB, List).

merge_and_remove_dups(Left, Right, Merged) :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        compare(Order, X, Y),
        (
            Order = (<),
            merge_and_remove_dups(Xs, Right, Rest),
            Merged = [X | Rest]
        ;
            Order = (=),
            merge_and_remove_dups(Left, Ys, Merged)
        ;
            Order = (>),
            merge_and_remove_dups(Left, Ys, Rest),
            Merged = [Y | Rest]
        )
    else
        Merged = ( if Left = [] then Right else Left )
    ).

merge_and_remove_dups(Order, ListA, ListB) = List :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    merge_and_remove_dups(Compare, ListA, ListB, List).

merge_and_remove_dups(Compare, Left, Right, Merged) :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        Compare(X, Y, Order),
        (
            Order = (<),
            merge_and_remove_dups(Compare, Xs, Right, Rest),
            Merged = [X | Rest]
        ;
            Order = (=),
            merge_and_remove_dups(Compare, Left, Ys, Merged)
        ;
            Order = (>),
            merge_and_remove_dups(Compare, Left, Ys, Rest),
            Merged = [Y | Rest]
        )
    else
        Merged = ( if Left = [] then Right else Left )
    ).

merge_lists(Lists) = List :-
    merge_lists(Lists, List).

merge_lists(Lists, Merged) :-
    combine_all((func(Xs, Ys) = merge(Xs, Ys)), Lists, Merged).

merge_lists(Order, Lists) = List :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    merge_lists(Compare, Lists, List).

merge_lists(Compare, Lists, Merged) :-
    Merge = (func(Xs, Ys) = Zs :- merge(Compare, Xs, Ys, Zs)),
    combine_all(Merge, Lists, Merged).

    % Combine neighbours, round after round, until one list is left.
:- pred combine_all((func(list(T), list(T)) = list(T))::in, list(list(T))::in,
    list(T)::out) is det.

combine_all(_, [], []).
combine_all(Combine, [First | Others], Result) :-
    (
        Others = [],
        Result = First
    ;
        Others = [_ | _],
        combine_all(Combine, combine_pairs(Combine, [First | Others]), Result)
    ).

:- func combine_pairs(func(T, T) = T, list(T)) = list(T).

combine_pairs(Combine, List) = Halved :-
    ( if List = [X, Y | Rest] then
        Halved = [Combine(X, Y) | combine_pairs(Combine, Rest)]
    else
        Halved = List
    ).

merge_lists_and_remove_dups(Lists) = List :-
    merge_lists_and_remove_dups(Lists, List).

merge_lists_and_remove_dups(Lists, Merged) :-
    combine_all((func(Xs, Ys) = merge_and_remove_dups(Xs, Ys)), Lists, Merged).

merge_lists_and_remove_dups(Order, Lists) = List :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    merge_lists_and_remove_dups(Compare, Lists, List).

merge_lists_and_remove_dups(Compare, Lists, Merged) :-
    Merge = (func(Xs, Ys) = Zs :- merge_and_remove_dups(Compare, Xs, Ys, Zs)),
    combine_all(Merge, Lists, Merged).

intersect(ListA, ListB) = List :-
    intersect(ListA, ListB, List).

intersect(Left, Right, Common) :-
    ( if Left = [X | Xs], Right = [Y | Ys] then
        compare(Order, X, Y),
        (
            Order = (<),
            intersect(Xs, Right, Common)
        ;
            Order = (=),
            intersect(Xs, Ys, Rest),
            Common = [X | Rest]
        ;
            Order = (>),
            intersect(Left, Ys, Common)
        )
    else
        Common = []
    ).

intersect_lists(Lists) = List :-
    intersect_lists(Lists, List).

intersect_lists(Lists, Common) :-
    combine_all((func(Xs, Ys) = intersect(Xs, Ys)), Lists, Common).

sort(List0) = List :-
    sort(List0, List).

sort(List, Sorted) :-
    sort_prefix(length(List), List, Sorted, _).

sort(Order, List0) = List :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    sort(Compare, List0, List).

sort(Compare, List, Sorted) :-
    sort_prefix_by(Compare, length(List), List, Sorted, _).

    % Merge sort the first Count items, and return the others untouched.
:- pred sort_prefix(int::in, list(T)::in, list(T)::out, list(T)::out) is det.

sort_prefix(Count, List, Sorted, Rest) :-
    ( if Count > 1 then
        Half = Count // 2,
        sort_prefix(Half, List, Left, Middle),
        sort_prefix(Count - Half, Middle, Right, Rest),
        merge(Left, Right, Sorted)
    else if List = [X | Xs] then
        Sorted = [X],
        Rest = Xs
    else
        Sorted = [],
        Rest = []
    ).

:- pred sort_prefix_by(comparison_pred(T)::in(comparison_pred), int::in,
    list(T)::in, list(T)::out, list(T)::out) is det.

sort_prefix_by(Compare, Count, List, Sorted, Rest) :-
    ( if Count > 1 then
        Half = Count // 2,
        sort_prefix_by(Compare, Half, List, Left, Middle),
        sort_prefix_by(Compare, Count - Half, Middle, Right, Rest),
        merge(Compare, Left, Right, Sorted)
    else if List = [X | Xs] then
        Sorted = [X],
        Rest = Xs
    else
        Sorted = [],
        Rest = []
    ).

sort_and_remove_dups(List0) = List :-
    sort_and_remove_dups(List0, List).

sort_and_remove_dups(List, Distinct) :-
    sort(List, Sorted),
    remove_adjacent_dups(Sorted, Distinct).

sort_and_remove_dups(Compare, List, Distinct) :-
    sort(Compare, List, Sorted),
    remove_adjacent_dups(Compare, Sorted, Distinct).

split_list(Count, List, Front, Back) :-
    ( if Count = 0 then
        Front = [],
        Back = List
    else
        Count > 0,
        List = [X | Xs],
        split_list(Count - 1, Xs, Taken, Back),
        Front = [X | Taken]
    ).

det_split_list(Count, List, Front, Back) :-
    ( if split_list(Count, List, Taken, Left) then
        Front = Taken,
        Back = Left
    else
        unexpected($pred, "index out of range")
    ).

split_upto(Count, List, Front, Back) :-
    ( if Count < 0 then
        unexpected($pred, "index is negative")
    else if Count > 0, List = [X | Xs] then
        split_upto(Count - 1, Xs, Taken, Back),
        Front = [X | Taken]
    else
        Front = [],
        Back = List
    ).

last([X | Xs], Last) :-
    (
        Xs = [],
        Last = X
    ;
        Xs = [_ | _],
        last(Xs, Last)
    ).

det_last(List) = Item :-
    det_last(List, Item).

det_last(List, Last) :-
    ( if last(List, Found) then
        Last = Found
    else
        unexpected($pred, "empty list")
    ).

split_last(List, reverse(Before), Last) :-
    reverse(List) = [Last | Before].

det_split_last(List, Front, Last) :-
    ( if split_last(List, Before, Found) then
        Front = Before,
        Last = Found
    else
        unexpected($pred, "empty list")
    ).

intersperse(Separator, !List) :-
    intersperse_list_last([Separator], [Separator], !List).

intersperse_list(Separators, !List) :-
    intersperse_list_last(Separators, Separators, !List).

intersperse_list_last(Usual, Final, List, Result) :-
    ( if List = [X, Y] then
        Result = [X | Final ++ [Y]]
    else if List = [X, Y | Ys] then
        intersperse_list_last(Usual, Final, [Y | Ys], Rest),
        Result = [X | Usual ++ Rest]
    else
        Result = List
    ).

take(Count, List, Front) :-
    split_list(Count, List, Front, _).

det_take(Count, List, Front) :-
    ( if take(Count, List, Taken) then
        Front = Taken
    else
        unexpected("list.m", $pred, "index out of range")
    ).

take_upto(Count, List0) = List :-
    take_upto(Count, List0, List).

take_upto(Count, List, Front) :-
    split_upto(Count, List, Front, _).

drop(Count, List, Back) :-
    ( if Count = 0 then
        Back = List
    else
        Count > 0,
        List = [_ | Xs],
        drop(Count - 1, Xs, Back)
    ).

det_drop(Count, List, Back) :-
    ( if drop(Count, List, Left) then
        Back = Left
    else
        unexpected("list.m", $pred, "index out of range")
    ).

take_while(Test, List, Front, Back) :-
    ( if List = [X | Xs], Test(X) then
        take_while(Test, Xs, Taken, Back),
        Front = [X | Taken]
    else
        Front = [],
        Back = List
    ).

take_while(Pred, List0) = List :-
    take_while(Pred, List0, List).

take_while(Test, List, Front) :-
    take_while(Test, List, Front, _).

take_while_not(Test, List, Front, Back) :-
    take_while((pred(X::in) is semidet :- not Test(X)), List, Front, Back).

take_while_not(Pred, List0) = List :-
    take_while_not(Pred, List0, List).

take_while_not(Test, List, Front) :-
    take_while_not(Test, List, Front, _).

drop_while(Pred, List0) = List :-
    drop_while(Pred, List0, List).

drop_while(Test, List, Back) :-
    ( if List = [X | Xs], Test(X) then
        drop_while(Test, Xs, Back)
    else
        Back = List
    ).

duplicate(Count, Item) = List :-
    duplicate(Count, Item, List).

duplicate(Count, Item, Copies) :-
    add_copies(Count, Item, [], Copies).

:- pred add_copies(int::in, T::in, list(T)::in, list(T)::out) is det.

add_copies(Count, Item, Made, Copies) :-
    ( if Count > 0 then
        add_copies(Count - 1, Item, [Item | Made], Copies)
    else
        Copies = Made
    ).

all_same([]).
all_same([X | Xs]) :-
    all_true(unify(X), Xs).

condense(Lists) = List :-
    condense(Lists, List).

condense([], []).
condense([List | Lists], Whole) :-
    condense(Lists, Back),
    append(List, Back, Whole).

chunk(List, Count) = Lists :-
    chunk(List, Count, Lists).

chunk(List, Size, Chunks) :-
    (
        List = [],
        Chunks = []
    ;
        List = [_ | _],
        split_upto(int.max(Size, 1), List, Front, Back),
        chunk(Back, Size, Later),
        Chunks = [Front | Later]
    ).

zip(ListA, ListB) = List :-
    zip(ListA, ListB, List).

zip([], Others, Others).
zip([X | Xs], Others, [X | Mixed]) :-
    zip(Others, Xs, Mixed).

perm([], []).
perm([X | Xs], Ordering) :-
    perm(Xs, Shorter),
    insert(X, Shorter, Ordering).

find_first_match(Test, [X | Xs], Found) :-
    ( if Test(X) then
        Found = X
    else
        find_first_match(Test, Xs, Found)
    ).

any_true(Test, List) :-
    not all_false(Test, List).

any_false(Test, List) :-
    not all_true(Test, List).

all_true(_, []).
all_true(Test, [X | Xs]) :-
    Test(X),
    all_true(Test, Xs).

all_false(_, []).
all_false(Test, [X | Xs]) :-
    not Test(X),
    all_false(Test, Xs).

all_true_corresponding(Test, ListX, ListY) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Test(X, Y),
        all_true_corresponding(Test, Xs, Ys)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

all_false_corresponding(Test, ListX, ListY) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        not Test(X, Y),
        all_false_corresponding(Test, Xs, Ys)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

filter(Pred, List0) = List :-
    filter(Pred, List0, List).

filter(_, [], []).
filter(Test, [X | Xs], Passed) :-
    ( if Test(X) then
        filter(Test, Xs, Later),
        Passed = [X | Later]
    else
        filter(Test, Xs, Passed)
    ).

filter(_, [], [], []).
filter(Test, [X | Xs], Passed, Failed) :-
    ( if Test(X) then
        filter(Test, Xs, Later, Failed),
        Passed = [X | Later]
    else
        filter(Test, Xs, Passed, Later),
        Failed = [X | Later]
    ).

negated_filter(Pred, List0) = List :-
    negated_filter(Pred, List0, List).

negated_filter(Test, List, Failed) :-
    filter(Test, List, _, Failed).

filter_map(_, []) = [].
filter_map(Func, [X | Xs]) = Results :-
    ( if R = Func(X) then
        Results = [R | filter_map(Func, Xs)]
    else
        Results = filter_map(Func, Xs)
    ).

filter_map(_, [], []).
filter_map(Pred, [X | Xs], Results) :-
    ( if Pred(X, R) then
        filter_map(Pred, Xs, Rs),
        Results = [R | Rs]
    else
        filter_map(Pred, Xs, Results)
    ).

filter_map(_, [], [], []).
filter_map(Pred, [X | Xs], Results, Failed) :-
    ( if Pred(X, R) then
        filter_map(Pred, Xs, Rs, Failed),
        Results = [R | Rs]
    else
        filter_map(Pred, Xs, Results, Later),
        Failed = [X | Later]
    ).

find_first_map(Pred, [X | Xs], A) :-
    ( if Pred(X, FoundA) then
        A = FoundA
    else
        find_first_map(Pred, Xs, A)
    ).

find_first_map2(Pred, [X | Xs], A, B) :-
    ( if Pred(X, FoundA, FoundB) then
        A = FoundA,
        B = FoundB
    else
        find_first_map2(Pred, Xs, A, B)
    ).

find_first_map3(Pred, [X | Xs], A, B, C) :-
    ( if Pred(X, FoundA, FoundB, FoundC) then
        A = FoundA,
        B = FoundB,
        C = FoundC
    else
        find_first_map3(Pred, Xs, A, B, C)
    ).

find_index_of_match(Test, [X | Xs], Here, Index) :-
    ( if Test(X) then
        Index = Here
    else
        find_index_of_match(Test, Xs, Here + 1, Index)
    ).

map(_, []) = [].
map(Func, [X | Xs]) = [R | Rs] :-
    R = Func(X),
    Rs = map(Func, Xs).

map(_, [], []).
map(Pred, [X | Xs], [R | Rs]) :-
    Pred(X, R),
    map(Pred, Xs, Rs).

map2(_, [], [], []).
map2(Pred, [X | Xs], [RA | RAs], [RB | RBs]) :-
    Pred(X, RA, RB),
    map2(Pred, Xs, RAs, RBs).

map3(_, [], [], [], []).
map3(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs]) :-
    Pred(X, RA, RB, RC),
    map3(Pred, Xs, RAs, RBs, RCs).

map4(_, [], [], [], [], []).
map4(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs]) :-
    Pred(X, RA, RB, RC, RD),
    map4(Pred, Xs, RAs, RBs, RCs, RDs).

map5(_, [], [], [], [], [], []).
map5(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs],
        [RE | REs]) :-
    Pred(X, RA, RB, RC, RD, RE),
    map5(Pred, Xs, RAs, RBs, RCs, RDs, REs).

map6(_, [], [], [], [], [], [], []).
map6(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs],
        [RE | REs], [RF | RFs]) :-
    Pred(X, RA, RB, RC, RD, RE, RF),
    map6(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs).

map7(_, [], [], [], [], [], [], [], []).
map7(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs],
        [RE | REs], [RF | RFs], [RG | RGs]) :-
    Pred(X, RA, RB, RC, RD, RE, RF, RG),
    map7(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs, RGs).

map8(_, [], [], [], [], [], [], [], [], []).
map8(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs],
        [RE | REs], [RF | RFs], [RG | RGs], [RH | RHs]) :-
    Pred(X, RA, RB, RC, RD, RE, RF, RG, RH),
    map8(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs, RGs, RHs).

map_corresponding(Func, ListA, ListB) = List :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    map_corresponding(Pred, ListA, ListB, List).

map_corresponding(Pred, ListX, ListY, Results) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, R),
        map_corresponding(Pred, Xs, Ys, Rs),
        Results = [R | Rs]
    else if ListX = [], ListY = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_corresponding3(Func, ListA, ListB, ListC) = List :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    map_corresponding3(Pred, ListA, ListB, ListC, List).

map_corresponding3(Pred, ListX, ListY, ListZ, Results) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, R),
        map_corresponding3(Pred, Xs, Ys, Zs, Rs),
        Results = [R | Rs]
    else if ListX = [], ListY = [], ListZ = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_corresponding4(Func, ListA, ListB, ListC, ListD) = List :-
    Pred =
        ( pred(X::in, Y::in, Z::in, W::in, R::out) is det :-
            R = Func(X, Y, Z, W)
        ),
    map_corresponding4(Pred, ListA, ListB, ListC, ListD, List).

map_corresponding4(Pred, ListX, ListY, ListZ, ListW, Results) :-
    ( if
        ListX = [X | Xs],
        ListY = [Y | Ys],
        ListZ = [Z | Zs],
        ListW = [W | Ws]
    then
        Pred(X, Y, Z, W, R),
        map_corresponding4(Pred, Xs, Ys, Zs, Ws, Rs),
        Results = [R | Rs]
    else if ListX = [], ListY = [], ListZ = [], ListW = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

filter_map_corresponding(Func, ListA, ListB) = List :-
    Pred = (pred(X::in, Y::in, R::out) is semidet :- R = Func(X, Y)),
    filter_map_corresponding(Pred, ListA, ListB, List).

filter_map_corresponding(Pred, ListX, ListY, Results) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        ( if Pred(X, Y, R) then
            filter_map_corresponding(Pred, Xs, Ys, Rs),
            Results = [R | Rs]
        else
            filter_map_corresponding(Pred, Xs, Ys, Results)
        )
    else if ListX = [], ListY = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

filter_map_corresponding3(Func, ListA, ListB, ListC) = List :-
    Pred =
        ( pred(X::in, Y::in, Z::in, R::out) is semidet :-
            R = Func(X, Y, Z)
        ),
    filter_map_corresponding3(Pred, ListA, ListB, ListC, List).

filter_map_corresponding3(Pred, ListX, ListY, ListZ, Results) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        ( if Pred(X, Y, Z, R) then
            filter_map_corresponding3(Pred, Xs, Ys, Zs, Rs),
            Results = [R | Rs]
        else
            filter_map_corresponding3(Pred, Xs, Ys, Zs, Results)
        )
    else if ListX = [], ListY = [], ListZ = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl(_, [], Acc) = Acc.
foldl(Func, [X | Xs], Acc) = foldl(Func, Xs, Func(X, Acc)).

foldl(_, [], !Acc).
foldl(Pred, [X | Xs], !Acc) :-
    Pred(X, !Acc),
    foldl(Pred, Xs, !Acc).

foldl2(_, [], !AccA, !AccB).
foldl2(Pred, [X | Xs], !AccA, !AccB) :-
    Pred(X, !AccA, !AccB),
    foldl2(Pred, Xs, !AccA, !AccB).

foldl3(_, [], !AccA, !AccB, !AccC).
foldl3(Pred, [X | Xs], !AccA, !AccB, !AccC) :-
    Pred(X, !AccA, !AccB, !AccC),
    foldl3(Pred, Xs, !AccA, !AccB, !AccC).

foldl4(_, [], !AccA, !AccB, !AccC, !AccD).
foldl4(Pred, [X | Xs], !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD),
    foldl4(Pred, Xs, !AccA, !AccB, !AccC, !AccD).

foldl5(_, [], !AccA, !AccB, !AccC, !AccD, !AccE).
foldl5(Pred, [X | Xs], !AccA, !AccB, !AccC, !AccD, !AccE) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE),
    foldl5(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6(_, [], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
foldl6(Pred, [X | Xs], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    foldl6(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldl7(_, [], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG).
foldl7(Pred, [X | Xs], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG),
    foldl7(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG).

foldl8(_, [], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG, !AccH).
foldl8(Pred, [X | Xs], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG,
        !AccH) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG, !AccH),
    foldl8(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF, !AccG, !AccH).

foldr(_, [], Acc) = Acc.
foldr(Func, [X | Xs], Acc) = Func(X, foldr(Func, Xs, Acc)).

foldr(_, [], !Acc).
foldr(Pred, [X | Xs], !Acc) :-
    foldr(Pred, Xs, !Acc),
    Pred(X, !Acc).

foldr2(_, [], !AccA, !AccB).
foldr2(Pred, [X | Xs], !AccA, !AccB) :-
    foldr2(Pred, Xs, !AccA, !AccB),
    Pred(X, !AccA, !AccB).

foldr3(_, [], !AccA, !AccB, !AccC).
foldr3(Pred, [X | Xs], !AccA, !AccB, !AccC) :-
    foldr3(Pred, Xs, !AccA, !AccB, !AccC),
    Pred(X, !AccA, !AccB, !AccC).

foldl_corresponding(Pred, ListX, ListY, !Acc) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, !Acc),
        foldl_corresponding(Pred, Xs, Ys, !Acc)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl_corresponding(Func, ListA, ListB, AccC0) = AccC :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    foldl_corresponding(Pred, ListA, ListB, AccC0, AccC).

foldl2_corresponding(Pred, ListX, ListY, !AccA, !AccB) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, !AccA, !AccB),
        foldl2_corresponding(Pred, Xs, Ys, !AccA, !AccB)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl3_corresponding(Pred, ListX, ListY, !AccA, !AccB, !AccC) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, !AccA, !AccB, !AccC),
        foldl3_corresponding(Pred, Xs, Ys, !AccA, !AccB, !AccC)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl4_corresponding(Pred, ListX, ListY, !AccA, !AccB, !AccC, !AccD) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, !AccA, !AccB, !AccC, !AccD),
        foldl4_corresponding(Pred, Xs, Ys, !AccA, !AccB, !AccC, !AccD)
    else if ListX = [], ListY = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl_corresponding3(Pred, ListX, ListY, ListZ, !Acc) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, !Acc),
        foldl_corresponding3(Pred, Xs, Ys, Zs, !Acc)
    else if ListX = [], ListY = [], ListZ = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl2_corresponding3(Pred, ListX, ListY, ListZ, !AccA, !AccB) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, !AccA, !AccB),
        foldl2_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB)
    else if ListX = [], ListY = [], ListZ = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl3_corresponding3(Pred, ListX, ListY, ListZ, !AccA, !AccB, !AccC) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, !AccA, !AccB, !AccC),
        foldl3_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB, !AccC)
    else if ListX = [], ListY = [], ListZ = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

foldl4_corresponding3(Pred, ListX, ListY, ListZ, !AccA, !AccB, !AccC, !AccD) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, !AccA, !AccB, !AccC, !AccD),
        foldl4_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB, !AccC, !AccD)
    else if ListX = [], ListY = [], ListZ = [] then
        true
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_foldl(_, [], [], !Acc).
map_foldl(Pred, [X | Xs], [R | Rs], !Acc) :-
    Pred(X, R, !Acc),
    map_foldl(Pred, Xs, Rs, !Acc).

map_foldl2(_, [], [], !AccA, !AccB).
map_foldl2(Pred, [X | Xs], [R | Rs], !AccA, !AccB) :-
    Pred(X, R, !AccA, !AccB),
    map_foldl2(Pred, Xs, Rs, !AccA, !AccB).

map_foldl3(_, [], [], !AccA, !AccB, !AccC).
map_foldl3(Pred, [X | Xs], [R | Rs], !AccA, !AccB, !AccC) :-
    Pred(X, R, !AccA, !AccB, !AccC),
    map_foldl3(Pred, Xs, Rs, !AccA, !AccB, !AccC).

map_foldl4(_, [], [], !AccA, !AccB, !AccC, !AccD).
map_foldl4(Pred, [X | Xs], [R | Rs], !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD),
    map_foldl4(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD).

map_foldl5(_, [], [], !AccA, !AccB, !AccC, !AccD, !AccE).
map_foldl5(Pred, [X | Xs], [R | Rs], !AccA, !AccB, !AccC, !AccD, !AccE) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD, !AccE),
    map_foldl5(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD, !AccE).

map_foldl6(_, [], [], !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).
map_foldl6(Pred, [X | Xs], [R | Rs], !AccA, !AccB, !AccC, !AccD, !AccE,
        !AccF) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    map_foldl6(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

map2_foldl(_, [], [], [], !Acc).
map2_foldl(Pred, [X | Xs], [RA | RAs], [RB | RBs], !Acc) :-
    Pred(X, RA, RB, !Acc),
    map2_foldl(Pred, Xs, RAs, RBs, !Acc).

map2_foldl2(_, [], [], [], !AccA, !AccB).
map2_foldl2(Pred, [X | Xs], [RA | RAs], [RB | RBs], !AccA, !AccB) :-
    Pred(X, RA, RB, !AccA, !AccB),
    map2_foldl2(Pred, Xs, RAs, RBs, !AccA, !AccB).

map2_foldl3(_, [], [], [], !AccA, !AccB, !AccC).
map2_foldl3(Pred, [X | Xs], [RA | RAs], [RB | RBs], !AccA, !AccB, !AccC) :-
    Pred(X, RA, RB, !AccA, !AccB, !AccC),
    map2_foldl3(Pred, Xs, RAs, RBs, !AccA, !AccB, !AccC).

map2_foldl4(_, [], [], [], !AccA, !AccB, !AccC, !AccD).
map2_foldl4(Pred, [X | Xs], [RA | RAs], [RB | RBs], !AccA, !AccB, !AccC,
        !AccD) :-
    Pred(X, RA, RB, !AccA, !AccB, !AccC, !AccD),
    map2_foldl4(Pred, Xs, RAs, RBs, !AccA, !AccB, !AccC, !AccD).

map3_foldl(_, [], [], [], [], !Acc).
map3_foldl(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], !Acc) :-
    Pred(X, RA, RB, RC, !Acc),
    map3_foldl(Pred, Xs, RAs, RBs, RCs, !Acc).

map3_foldl2(_, [], [], [], [], !AccA, !AccB).
map3_foldl2(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], !AccA,
        !AccB) :-
    Pred(X, RA, RB, RC, !AccA, !AccB),
    map3_foldl2(Pred, Xs, RAs, RBs, RCs, !AccA, !AccB).

map4_foldl(_, [], [], [], [], [], !Acc).
map4_foldl(Pred, [X | Xs], [RA | RAs], [RB | RBs], [RC | RCs], [RD | RDs],
        !Acc) :-
    Pred(X, RA, RB, RC, RD, !Acc),
    map4_foldl(Pred, Xs, RAs, RBs, RCs, RDs, !Acc).

map_foldr(_, [], [], !Acc).
map_foldr(Pred, [X | Xs], [R | Rs], !Acc) :-
    map_foldr(Pred, Xs, Rs, !Acc),
    Pred(X, R, !Acc).

map_corresponding_foldl(Pred, ListX, ListY, Results, !Acc) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, R, !Acc),
        map_corresponding_foldl(Pred, Xs, Ys, Rs, !Acc),
        Results = [R | Rs]
    else if ListX = [], ListY = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_corresponding_foldl2(Pred, ListX, ListY, Results, !AccA, !AccB) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, R, !AccA, !AccB),
        map_corresponding_foldl2(Pred, Xs, Ys, Rs, !AccA, !AccB),
        Results = [R | Rs]
    else if ListX = [], ListY = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_corresponding_foldl3(Pred, ListX, ListY, Results, !AccA, !AccB, !AccC) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys] then
        Pred(X, Y, R, !AccA, !AccB, !AccC),
        map_corresponding_foldl3(Pred, Xs, Ys, Rs, !AccA, !AccB, !AccC),
        Results = [R | Rs]
    else if ListX = [], ListY = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

map_corresponding3_foldl(Pred, ListX, ListY, ListZ, Results, !Acc) :-
    ( if ListX = [X | Xs], ListY = [Y | Ys], ListZ = [Z | Zs] then
        Pred(X, Y, Z, R, !Acc),
        map_corresponding3_foldl(Pred, Xs, Ys, Zs, Rs, !Acc),
        Results = [R | Rs]
    else if ListX = [], ListY = [], ListZ = [] then
        Results = []
    else
        unexpected($pred, "mismatched list lengths")
    ).

filter_map_foldl(_, [], [], !Acc).
filter_map_foldl(Pred, [X | Xs], Results, !Acc) :-
    ( if Pred(X, R, !Acc) then
        filter_map_foldl(Pred, Xs, Rs, !Acc),
        Results = [R | Rs]
    else
        filter_map_foldl(Pred, Xs, Results, !Acc)
    ).

gap_foldl(OnItem, OnGap, List, !Acc) :-
    last_gap_foldl(OnItem, OnGap, OnGap, List, !Acc).

last_gap_foldl(_, _, _, [], !Acc).
last_gap_foldl(OnItem, OnGap, OnLastGap, [X | Xs], !Acc) :-
    OnItem(X, !Acc),
    ( if Xs = [] then
        true
    else if Xs = [_] then
        OnLastGap(!Acc)
    else
        OnGap(!Acc)
    ),
    last_gap_foldl(OnItem, OnGap, OnLastGap, Xs, !Acc).

chunk_foldl(_Size, Pred, List, !Acc) :-
    foldl(Pred, List, !Acc).

chunk_foldl2(_Size, Pred, List, !AccA, !AccB) :-
    foldl2(Pred, List, !AccA, !AccB).

chunk_foldl3(_Size, Pred, List, !AccA, !AccB, !AccC) :-
    foldl3(Pred, List, !AccA, !AccB, !AccC).

chunk_foldl4(_Size, Pred, List, !AccA, !AccB, !AccC, !AccD) :-
    foldl4(Pred, List, !AccA, !AccB, !AccC, !AccD).

inst_preserving_append([], Back) = Back.
inst_preserving_append([X | Front], Back) =
    [X | inst_preserving_append(Front, Back)].

inst_preserving_condense([]) = [].
inst_preserving_condense([List | Lists]) =
    inst_preserving_append(List, inst_preserving_condense(Lists)).

inst_preserving_reverse(List) = inst_preserving_reverse_onto(List, []).

:- func inst_preserving_reverse_onto(list(T)::in(list_skel(I =< ground)),
    list(T)::in(list_skel(I =< ground))) =
    (list(T)::out(list_skel(I =< ground))) is det.

inst_preserving_reverse_onto([], Whole) = Whole.
inst_preserving_reverse_onto([X | Xs], Back) =
    inst_preserving_reverse_onto(Xs, [X | Back]).

takewhile(Test, List, Front, Back) :-
    take_while(Test, List, Front, Back).

index0_det(List, Index) = Item :-
    det_index0(List, Index, Item).

index0_det(List, Index, Item) :-
    det_index0(List, Index, Item).

index1_det(List, Index) = Item :-
    det_index1(List, Index, Item).

index1_det(List, Index, Item) :-
    det_index1(List, Index, Item).

replace_nth_det(List0, Index, Item) = List :-
    det_replace_nth(List0, Index, Item, List).

replace_nth_det(List0, Index, Item, List) :-
    det_replace_nth(List0, Index, Item, List).

last_det(List) = Item :-
    det_last(List, Item).

last_det(List, Item) :-
    det_last(List, Item).

split_last_det(!List, Item) :-
    det_split_last(!List, Item).
