% Lists that have at least one item. The operations mirror those of `list'.

:- module one_or_more.
:- interface.

:- import_module list.

    % A first item and the rest.
:- type one_or_more(T)
    --->    one_or_more(T, list(T)).

    % The items as an ordinary list.
:- func one_or_more_to_list(one_or_more(T)) = list(T).
:- mode one_or_more_to_list(di) = uo is det.
:- mode one_or_more_to_list(in) = out is det.

    % The items of a list; fails if it is empty.
:- pred list_to_one_or_more(list(T)::in, one_or_more(T)::out) is semidet.

    % The items of a list; throws if it is empty.
:- pred det_list_to_one_or_more(list(T)::in, one_or_more(T)::out) is det.

    % The first item, and the others.
:- func head(one_or_more(T)) = T.
:- func tail(one_or_more(T)) = list(T).

    % Put an item in front.
:- func cons(T, one_or_more(T)) = one_or_more(T).
:- pred cons(T::in, one_or_more(T)::in, one_or_more(T)::out) is det.

    % The first sequence followed by the second.
:- pred append(one_or_more(T), one_or_more(T), one_or_more(T)).
:- mode append(di, di, uo) is det.
:- mode append(in, in, out) is det.
:- mode append(in, in, in) is semidet.
:- func one_or_more(T) ++ one_or_more(T) = one_or_more(T).
:- pred append_one_or_more_list(one_or_more(T), list(T), one_or_more(T)).
:- mode append_one_or_more_list(di, di, uo) is det.
:- mode append_one_or_more_list(in, in, out) is det.
:- pred append_list_one_or_more(list(T), one_or_more(T), one_or_more(T)).
:- mode append_list_one_or_more(di, di, uo) is det.
:- mode append_list_one_or_more(in, in, out) is det.

    % The item is in the sequence.
:- pred member(T, one_or_more(T)).
:- mode member(in, in) is semidet.
:- mode member(out, in) is multi.
:- pred nondet_member(one_or_more(T)::in, T::out) is multi.

    % The item is at this position, counting from 0.
:- pred member_index0(T, one_or_more(T), int).
:- mode member_index0(in, in, in) is semidet.
:- mode member_index0(in, in, out) is nondet.
:- mode member_index0(out, in, out) is multi.

    % The items in the opposite order.
:- func reverse(one_or_more(T)) = one_or_more(T).
:- pred reverse(one_or_more(T), one_or_more(T)).
:- mode reverse(in, out) is det.
:- mode reverse(out, in) is det.

    % The last item.
:- func last(one_or_more(T)) = T.
:- pred last(one_or_more(T)::in, T::out) is det.

    % All but the last item, and the last.
:- pred split_last(one_or_more(T)::in, list(T)::out, T::out) is det.

    % Join the sequences end to end.
:- func condense(list(one_or_more(T))) = list(T).
:- pred condense(list(one_or_more(T))::in, list(T)::out) is det.

    % Cut into pieces of the given size; the last may be shorter.
:- func chunk(one_or_more(T), int) = one_or_more(one_or_more(T)).
:- pred chunk(one_or_more(T)::in, int::in, one_or_more(one_or_more(T))::out)
    is det.

    % replace(Items0, Old, New, Items): change any one occurrence of Old.
:- pred replace(one_or_more(T), T, T, one_or_more(T)).
:- mode replace(in, in, in, in) is semidet.
:- mode replace(in, in, in, out) is nondet.

    % The number of items.
:- func length(one_or_more(T)) = int.
:- pred length(one_or_more(T)::in, int::out) is det.
:- func ulength(one_or_more(T)) = uint.
:- pred ulength(one_or_more(T)::in, uint::out) is det.

    % The lists are equally long.
:- pred same_length(one_or_more(T1)::in, one_or_more(T2)::in) is semidet.
:- pred same_length3(one_or_more(T1)::in, one_or_more(T2)::in,
    one_or_more(T3)::in) is semidet.

    % Every position of the item, counting from 0, in order.
:- pred member_indexes0(T::in, one_or_more(T)::in, list(int)::out) is det.

    % The list holds the item.
:- pred contains(one_or_more(T)::in, T::in) is semidet.

    % The item at a position counted from 0 or 1; fails if out of range.
:- pred index0(one_or_more(T)::in, int::in, T::out) is semidet.
:- pred index1(one_or_more(T)::in, int::in, T::out) is semidet.

    % The item at a position counted from 0 or 1; throws if out of range.
:- func det_index0(one_or_more(T), int) = T.
:- pred det_index0(one_or_more(T)::in, int::in, T::out) is det.
:- func det_index1(one_or_more(T), int) = T.
:- pred det_index1(one_or_more(T)::in, int::in, T::out) is det.

    % Where the item first occurs; fails if nowhere. The `nth' form counts from
    % 1.
:- pred index0_of_first_occurrence(one_or_more(T)::in, T::in, int::out)
    is semidet.
:- pred index1_of_first_occurrence(one_or_more(T)::in, T::in, int::out)
    is semidet.
:- pred nth_member_search(one_or_more(T)::in, T::in, int::out) is semidet.

    % Where the item first occurs; throws if nowhere. The `nth' form counts
    % from 1.
:- func det_index0_of_first_occurrence(one_or_more(T), T) = int.
:- func det_index1_of_first_occurrence(one_or_more(T), T) = int.
:- pred nth_member_lookup(one_or_more(T)::in, T::in, int::out) is det.

    % delete(Longer, Item, Shorter): Shorter lacks one occurrence of Item.
:- pred delete(one_or_more(T)::in, T::in, list(T)::out) is nondet.

    % Drop the item's first occurrence; fails if there is none.
:- pred delete_first(one_or_more(T)::in, T::in, list(T)::out) is semidet.

    % Drop every occurrence of the item.
:- func delete_all(one_or_more(T), T) = list(T).
:- pred delete_all(one_or_more(T), T, list(T)).
:- mode delete_all(di, in, uo) is det.
:- mode delete_all(in, in, out) is det.

    % Drop from the first list all that occurs in the second.
:- func delete_elems(one_or_more(T), list(T)) = list(T).
:- pred delete_elems(one_or_more(T)::in, list(T)::in, list(T)::out) is det.

    % The first list is the second with some items left out.
:- pred sublist(one_or_more(T)::in, one_or_more(T)::in) is semidet.

    % Change the first occurrence of an item; fails if there is none.
:- pred replace_first(one_or_more(T)::in, T::in, T::in, one_or_more(T)::out)
    is semidet.

    % Change every occurrence of the first item to the second.
:- func replace_all(one_or_more(T), T, T) = one_or_more(T).
:- pred replace_all(one_or_more(T)::in, T::in, T::in, one_or_more(T)::out)
    is det.

    % Change the item at a position; fails if out of range. `replace_nth'
    % counts from 1.
:- pred replace_nth_element0(int::in, T::in, one_or_more(T)::in,
    one_or_more(T)::out) is semidet.
:- pred replace_nth_element1(int::in, T::in, one_or_more(T)::in,
    one_or_more(T)::out) is semidet.
:- pred replace_nth(one_or_more(T)::in, int::in, T::in, one_or_more(T)::out)
    is semidet.

    % Change the item at a position; throws if out of range. `det_replace_nth'
    % counts from 1.
:- pred det_replace_nth_element0(int::in, T::in, one_or_more(T)::in,
    one_or_more(T)::out) is det.
:- pred det_replace_nth_element1(int::in, T::in, one_or_more(T)::in,
    one_or_more(T)::out) is det.
:- func det_replace_nth(one_or_more(T), int, T) = one_or_more(T).
:- pred det_replace_nth(one_or_more(T)::in, int::in, T::in,
    one_or_more(T)::out) is det.

    % Keep only the first occurrence of each item.
:- func remove_dups(one_or_more(T)) = one_or_more(T).
:- pred remove_dups(one_or_more(T)::in, one_or_more(T)::out) is det.

    % Keep only the first of each run of equal items.
:- func remove_adjacent_dups(one_or_more(T)) = one_or_more(T).
:- pred remove_adjacent_dups(one_or_more(T)::in, one_or_more(T)::out) is det.
:- pred remove_adjacent_dups(comparison_pred(T)::in(comparison_pred),
    one_or_more(T)::in, one_or_more(T)::out) is det.

    % Merge two sorted lists; of equal items, the first list's come first.
:- func merge(one_or_more(T), one_or_more(T)) = one_or_more(T).
:- pred merge(one_or_more(T)::in, one_or_more(T)::in, one_or_more(T)::out)
    is det.
:- func merge(comparison_func(T), one_or_more(T), one_or_more(T)) =
    one_or_more(T).
:- pred merge(comparison_pred(T)::in(comparison_pred), one_or_more(T)::in,
    one_or_more(T)::in, one_or_more(T)::out) is det.

    % Merge two strictly ascending lists; of equal items, keep the first
    % list's.
:- func merge_and_remove_dups(one_or_more(T), one_or_more(T)) = one_or_more(T).
:- pred merge_and_remove_dups(one_or_more(T)::in, one_or_more(T)::in,
    one_or_more(T)::out) is det.
:- func merge_and_remove_dups(comparison_func(T), one_or_more(T),
    one_or_more(T)) = one_or_more(T).
:- pred merge_and_remove_dups(comparison_pred(T)::in(comparison_pred),
    one_or_more(T)::in, one_or_more(T)::in, one_or_more(T)::out) is det.

    % Sort in the standard order, or in the one given.
:- func sort(one_or_more(T)) = one_or_more(T).
:- pred sort(one_or_more(T)::in, one_or_more(T)::out) is det.
:- func sort(comparison_func(T), one_or_more(T)) = one_or_more(T).
:- pred sort(comparison_pred(T)::in(comparison_pred), one_or_more(T)::in,
    one_or_more(T)::out) is det.

    % Sort, keeping only the first of equal items.
:- func sort_and_remove_dups(one_or_more(T)) = one_or_more(T).
:- pred sort_and_remove_dups(one_or_more(T)::in, one_or_more(T)::out) is det.
:- pred sort_and_remove_dups(comparison_pred(T)::in(comparison_pred),
    one_or_more(T)::in, one_or_more(T)::out) is det.

    % The first N items and the rest; fails if N is out of range.
:- pred split_list(int::in, one_or_more(T)::in, list(T)::out, list(T)::out)
    is semidet.

    % The first N items and the rest; throws if N is out of range.
:- pred det_split_list(int::in, one_or_more(T)::in, list(T)::out, list(T)::out)
    is det.

    % At most N first items, and the rest; throws if N is negative.
:- pred split_upto(int::in, one_or_more(T)::in, list(T)::out, list(T)::out)
    is det.

    % No two items differ.
:- pred all_same(one_or_more(T)::in) is semidet.

    % Take items from the two lists in turn, then whatever remains.
:- func zip(one_or_more(T), one_or_more(T)) = one_or_more(T).
:- pred zip(one_or_more(T)::in, one_or_more(T)::in, one_or_more(T)::out)
    is det.

    % Each ordering of the items.
:- pred perm(one_or_more(T)::in, one_or_more(T)::out) is multi.

    % The first item that passes the test.
:- pred find_first_match(pred(T)::in(pred(in) is semidet), one_or_more(T)::in,
    T::out) is semidet.

    % Some item passes, or some item fails, the test.
:- pred any_true(pred(T)::in(pred(in) is semidet), one_or_more(T)::in)
    is semidet.
:- pred any_false(pred(T)::in(pred(in) is semidet), one_or_more(T)::in)
    is semidet.

    % Every item passes, or every item fails, the test.
:- pred all_true(pred(T)::in(pred(in) is semidet), one_or_more(T)::in)
    is semidet.
:- pred all_false(pred(T)::in(pred(in) is semidet), one_or_more(T)::in)
    is semidet.

    % The items at every position of two equally long lists pass, or fail, the
    % test.
:- pred all_true_corresponding(pred(T1, T2)::in(pred(in, in) is semidet),
    one_or_more(T1)::in, one_or_more(T2)::in) is semidet.
:- pred all_false_corresponding(pred(T1, T2)::in(pred(in, in) is semidet),
    one_or_more(T1)::in, one_or_more(T2)::in) is semidet.

    % The items that pass the test, and perhaps those that fail it.
:- func filter(pred(T)::in(pred(in) is semidet), one_or_more(T)::in) =
    (list(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), one_or_more(T)::in,
    list(T)::out) is det.
:- pred filter(pred(T)::in(pred(in) is semidet), one_or_more(T)::in,
    list(T)::out, list(T)::out) is det.

    % The items that fail the test.
:- func negated_filter(pred(T)::in(pred(in) is semidet), one_or_more(T)::in) =
    (list(T)::out) is det.
:- pred negated_filter(pred(T)::in(pred(in) is semidet), one_or_more(T)::in,
    list(T)::out) is det.

    % The closure's answers where it has one, and perhaps the items where it
    % has none.
:- func filter_map(func(T1) = T2, one_or_more(T1)) = list(T2).
:- mode filter_map(in(func(in) = out is semidet), in) = out is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet),
    one_or_more(T1)::in, list(T2)::out) is det.
:- pred filter_map(pred(T1, T2)::in(pred(in, out) is semidet),
    one_or_more(T1)::in, list(T2)::out, list(T1)::out) is det.

    % The closure's outputs for the first item on which it succeeds.
:- pred find_first_map(pred(T1, T2)::in(pred(in, out) is semidet),
    one_or_more(T1)::in, T2::out) is semidet.
:- pred find_first_map2(pred(T1, A, B)::in(pred(in, out, out) is semidet),
    one_or_more(T1)::in, A::out, B::out) is semidet.
:- pred find_first_map3(pred(T, A, B, C)::in(pred(in, out, out, out)
    is semidet), one_or_more(T)::in, A::out, B::out, C::out) is semidet.

    % The position of the first item that passes, counting from the given
    % number.
:- pred find_index_of_match(pred(T), one_or_more(T), int, int).
:- mode find_index_of_match(in(pred(in) is semidet), in, in, out) is semidet.

    % Map each item to a result, left to right.
:- func map(func(T1) = T2, one_or_more(T1)) = one_or_more(T2).
:- pred map(pred(T1, T2), one_or_more(T1), one_or_more(T2)).
:- mode map(in(pred(in, out) is det), in, out) is det.
:- mode map(in(pred(in, out) is cc_multi), in, out) is cc_multi.
:- mode map(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map(in(pred(in, out) is multi), in, out) is multi.
:- mode map(in(pred(in, out) is nondet), in, out) is nondet.
:- mode map(in(pred(in, in) is semidet), in, in) is semidet.

    % Map each item to two results, left to right.
:- pred map2(pred(A, B, C), one_or_more(A), one_or_more(B), one_or_more(C)).
:- mode map2(in(pred(in, out, out) is det), in, out, out) is det.
:- mode map2(in(pred(in, out, out) is cc_multi), in, out, out) is cc_multi.
:- mode map2(in(pred(in, out, out) is semidet), in, out, out) is semidet.
:- mode map2(in(pred(in, out, out) is multi), in, out, out) is multi.
:- mode map2(in(pred(in, out, out) is nondet), in, out, out) is nondet.
:- mode map2(in(pred(in, in, in) is semidet), in, in, in) is semidet.

    % Map each item to three results, left to right.
:- pred map3(pred(A, B, C, D), one_or_more(A), one_or_more(B), one_or_more(C),
    one_or_more(D)).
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
:- pred map4(pred(A, B, C, D, E), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(D), one_or_more(E)).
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
:- pred map5(pred(A, B, C, D, E, F), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(D), one_or_more(E), one_or_more(F)).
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
:- pred map6(pred(A, B, C, D, E, F, G), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(D), one_or_more(E), one_or_more(F),
    one_or_more(G)).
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
:- pred map7(pred(A, B, C, D, E, F, G, H), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(D), one_or_more(E), one_or_more(F),
    one_or_more(G), one_or_more(H)).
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
:- pred map8(pred(A, B, C, D, E, F, G, H, I), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(D), one_or_more(E), one_or_more(F),
    one_or_more(G), one_or_more(H), one_or_more(I)).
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
:- func map_corresponding(func(A, B) = R, one_or_more(A), one_or_more(B)) =
    one_or_more(R).
:- pred map_corresponding(pred(A, B, R), one_or_more(A), one_or_more(B),
    one_or_more(R)).
:- mode map_corresponding(in(pred(in, in, out) is det), in, in, out) is det.
:- mode map_corresponding(in(pred(in, in, out) is semidet), in, in, out)
    is semidet.

    % Map the items at each position of three equally long lists to a result,
    % left to right.
:- func map_corresponding3(func(A, B, C) = R, one_or_more(A), one_or_more(B),
    one_or_more(C)) = one_or_more(R).
:- pred map_corresponding3(pred(A, B, C, R), one_or_more(A), one_or_more(B),
    one_or_more(C), one_or_more(R)).
:- mode map_corresponding3(in(pred(in, in, in, out) is det), in, in, in, out)
    is det.
:- mode map_corresponding3(in(pred(in, in, in, out) is semidet), in, in, in,
    out) is semidet.

    % The closure's answers, where it has one, for the items at each position
    % of equally long lists.
:- func filter_map_corresponding((func(A, B) = R)::in(func(in, in) =
    out is semidet), one_or_more(A)::in, one_or_more(B)::in) = (list(R)::out)
    is det.
:- pred filter_map_corresponding(pred(A, B, R)::in(pred(in, in, out)
    is semidet), one_or_more(A)::in, one_or_more(B)::in, list(R)::out) is det.
:- func filter_map_corresponding3((func(A, B, C) = R)::in(func(in, in, in) =
    out is semidet), one_or_more(A)::in, one_or_more(B)::in,
    one_or_more(C)::in) = (list(R)::out) is det.
:- pred filter_map_corresponding3(pred(A, B, C, R)::in(pred(in, in, in, out)
    is semidet), one_or_more(A)::in, one_or_more(B)::in, one_or_more(C)::in,
    list(R)::out) is det.

    % Fold over each item, left to right, with one accumulator.
:- func foldl(func(L, A) = A, one_or_more(L), A) = A.
:- pred foldl(pred(L, A, A), one_or_more(L), A, A).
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
:- pred foldl2(pred(L, A, A, Z, Z), one_or_more(L), A, A, Z, Z).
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
:- pred foldl3(pred(L, A, A, B, B, C, C), one_or_more(L), A, A, B, B, C, C).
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
:- pred foldl4(pred(L, A, A, B, B, C, C, D, D), one_or_more(L), A, A, B, B, C,
    C, D, D).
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
:- pred foldl5(pred(L, A, A, B, B, C, C, D, D, E, E), one_or_more(L), A, A, B,
    B, C, C, D, D, E, E).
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
:- pred foldl6(pred(L, A, A, B, B, C, C, D, D, E, E, F, F), one_or_more(L), A,
    A, B, B, C, C, D, D, E, E, F, F).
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

    % Fold over each item, right to left, with one accumulator.
:- func foldr(func(L, A) = A, one_or_more(L), A) = A.
:- pred foldr(pred(L, A, A), one_or_more(L), A, A).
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
:- pred foldr2(pred(L, A, A, B, B), one_or_more(L), A, A, B, B).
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
:- pred foldr3(pred(L, A, A, B, B, C, C), one_or_more(L), A, A, B, B, C, C).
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
:- pred foldl_corresponding(pred(A, B, C, C), one_or_more(A), one_or_more(B),
    C, C).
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
:- func foldl_corresponding(func(A, B, C) = C, one_or_more(A), one_or_more(B),
    C) = C.

    % Fold over the items at each position of two equally long lists, left to
    % right, with two accumulators.
:- pred foldl2_corresponding(pred(A, B, C, C, D, D), one_or_more(A),
    one_or_more(B), C, C, D, D).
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
:- pred foldl3_corresponding(pred(A, B, C, C, D, D, E, E), one_or_more(A),
    one_or_more(B), C, C, D, D, E, E).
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

    % Fold over the items at each position of three equally long lists, left to
    % right, with one accumulator.
:- pred foldl_corresponding3(pred(A, B, C, D, D), one_or_more(A),
    one_or_more(B), one_or_more(C), D, D).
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
:- pred foldl2_corresponding3(pred(A, B, C, D, D, E, E), one_or_more(A),
    one_or_more(B), one_or_more(C), D, D, E, E).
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
:- pred foldl3_corresponding3(pred(A, B, C, D, D, E, E, F, F), one_or_more(A),
    one_or_more(B), one_or_more(C), D, D, E, E, F, F).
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
:- pred foldl4_corresponding3(pred(A, B, C, D, D, E, E, F, F, G, G),
    one_or_more(A), one_or_more(B), one_or_more(C), D, D, E, E, F, F, G, G).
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
:- pred map_foldl(pred(L, M, A, A), one_or_more(L), one_or_more(M), A, A).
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
:- pred map_foldl2(pred(L, M, A, A, B, B), one_or_more(L), one_or_more(M), A,
    A, B, B).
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
:- pred map_foldl3(pred(L, M, A, A, B, B, C, C), one_or_more(L),
    one_or_more(M), A, A, B, B, C, C).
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
:- pred map_foldl4(pred(L, M, A, A, B, B, C, C, D, D), one_or_more(L),
    one_or_more(M), A, A, B, B, C, C, D, D).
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
:- pred map_foldl5(pred(L, M, A, A, B, B, C, C, D, D, E, E), one_or_more(L),
    one_or_more(M), A, A, B, B, C, C, D, D, E, E).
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
:- pred map_foldl6(pred(L, M, A, A, B, B, C, C, D, D, E, E, F, F),
    one_or_more(L), one_or_more(M), A, A, B, B, C, C, D, D, E, E, F, F).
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
:- pred map2_foldl(pred(L, M, N, A, A), one_or_more(L), one_or_more(M),
    one_or_more(N), A, A).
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
:- pred map2_foldl2(pred(L, M, N, A, A, B, B), one_or_more(L), one_or_more(M),
    one_or_more(N), A, A, B, B).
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
:- pred map2_foldl3(pred(L, M, N, A, A, B, B, C, C), one_or_more(L),
    one_or_more(M), one_or_more(N), A, A, B, B, C, C).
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
:- pred map2_foldl4(pred(L, M, N, A, A, B, B, C, C, D, D), one_or_more(L),
    one_or_more(M), one_or_more(N), A, A, B, B, C, C, D, D).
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
:- pred map3_foldl(pred(L, M, N, O, A, A), one_or_more(L), one_or_more(M),
    one_or_more(N), one_or_more(O), A, A).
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
:- pred map3_foldl2(pred(L, M, N, O, A, A, B, B), one_or_more(L),
    one_or_more(M), one_or_more(N), one_or_more(O), A, A, B, B).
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
:- pred map4_foldl(pred(L, M, N, O, P, A, A), one_or_more(L), one_or_more(M),
    one_or_more(N), one_or_more(O), one_or_more(P), A, A).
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
:- pred map_foldr(pred(L, M, A, A), one_or_more(L), one_or_more(M), A, A).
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
:- pred map_corresponding_foldl(pred(A, B, C, D, D), one_or_more(A),
    one_or_more(B), one_or_more(C), D, D).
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
:- pred map_corresponding_foldl2(pred(A, B, C, D, D, E, E), one_or_more(A),
    one_or_more(B), one_or_more(C), D, D, E, E).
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
:- pred map_corresponding_foldl3(pred(A, B, C, D, D, E, E, F, F),
    one_or_more(A), one_or_more(B), one_or_more(C), D, D, E, E, F, F).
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
:- pred map_corresponding3_foldl(pred(A, B, C, D, E, E), one_or_more(A),
    one_or_more(B), one_or_more(C), one_or_more(D), E, E).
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
    is semidet), one_or_more(T1)::in, list(T2)::out, A::in, A::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

one_or_more_to_list(one_or_more(X, Xs)) = [X | Xs].

list_to_one_or_more([X | Xs], one_or_more(X, Xs)).

det_list_to_one_or_more([], _) :-
    unexpected($pred, "empty list").
det_list_to_one_or_more([X | Xs], one_or_more(X, Xs)).

head(one_or_more(X, _)) = X.

tail(one_or_more(_, Xs)) = Xs.

cons(Item, Items0) = Items :-
    one_or_more.cons(Item, Items0, Items).

cons(Item, one_or_more(X, Xs), one_or_more(Item, [X | Xs])).

append(one_or_more(X, Xs), one_or_more(Y, Ys), one_or_more(X, Rest)) :-
    list.append(Xs, [Y | Ys], Rest).

Front ++ Back = Whole :-
    one_or_more.append(Front, Back, Whole).

append_one_or_more_list(one_or_more(X, Xs), Back, one_or_more(X, Rest)) :-
    list.append(Xs, Back, Rest).

append_list_one_or_more([], Back, Back).
append_list_one_or_more([X | Xs], one_or_more(Y, Ys), one_or_more(X, Rest)) :-
    list.append(Xs, [Y | Ys], Rest).

member(Item, one_or_more(X, Xs)) :-
    ( Item = X
    ; list.member(Item, Xs)
    ).

nondet_member(Items, Item) :-
    one_or_more.member(Item, Items).

member_index0(Item, one_or_more(X, Xs), Index) :-
    (
        Item = X,
        Index = 0
    ;
        list.member_index0(Item, Xs, InTail),
        Index = InTail + 1
    ).

reverse(Items) = Reversed :-
    det_list_to_one_or_more(list.reverse(one_or_more_to_list(Items)),
        Reversed).

:- pragma promise_equivalent_clauses(pred(reverse/2)).

reverse(Items::in, Reversed::out) :-
    Reversed = one_or_more.reverse(Items).
reverse(Items::out, Reversed::in) :-
    Items = one_or_more.reverse(Reversed).

last(one_or_more(X, Xs)) = ( if list.last(Xs, Last) then Last else X ).

last(Items, one_or_more.last(Items)).

split_last(Items, Front, Last) :-
    list.det_split_last(one_or_more_to_list(Items), Front, Last).

condense(Sequences) =
    list.condense(list.map((func(one_or_more(X, Xs)) = [X | Xs]), Sequences)).

condense(Items, one_or_more.condense(Items)).

chunk(Items0, Count) = Items :-
    one_or_more.chunk(Items0, Count, Items).

chunk(Items, Size, Chunks) :-
    list.chunk(one_or_more_to_list(Items), Size, Lists),
    list.map(det_list_to_one_or_more, Lists, Pieces),
    det_list_to_one_or_more(Pieces, Chunks).

replace(one_or_more(X, Xs), Old, New, one_or_more(Y, Ys)) :-
    list.replace([X | Xs], Old, New, Changed),
    Changed = [Y | Ys].

length(Items) = Count :-
    one_or_more.length(Items, Count).

length(Items, Count) :-
    list.length(one_or_more_to_list(Items), Count).

ulength(Items) = Uint :-
    one_or_more.ulength(Items, Uint).

ulength(Items, Uint) :-
    list.ulength(one_or_more_to_list(Items), Uint).

same_length(ItemsA, ItemsB) :-
    list.same_length(one_or_more_to_list(ItemsA), one_or_more_to_list(ItemsB)).

same_length3(ItemsA, ItemsB, ItemsC) :-
    list.same_length3(one_or_more_to_list(ItemsA), one_or_more_to_list(ItemsB),
        one_or_more_to_list(ItemsC)).

member_indexes0(Item, Items, Ints) :-
    list.member_indexes0(Item, one_or_more_to_list(Items), Ints).

contains(Items, Item) :-
    list.contains(one_or_more_to_list(Items), Item).

index0(Items, Index, Item) :-
    list.index0(one_or_more_to_list(Items), Index, Item).

index1(Items, Index, Item) :-
    list.index1(one_or_more_to_list(Items), Index, Item).

det_index0(Items, Index) = Item :-
    one_or_more.det_index0(Items, Index, Item).

det_index0(Items, Index, Item) :-
    list.det_index0(one_or_more_to_list(Items), Index, Item).

det_index1(Items, Index) = Item :-
    one_or_more.det_index1(Items, Index, Item).

det_index1(Items, Index, Item) :-
    list.det_index1(one_or_more_to_list(Items), Index, Item).

index0_of_first_occurrence(Items, Item, Index) :-
    list.index0_of_first_occurrence(one_or_more_to_list(Items), Item, Index).

index1_of_first_occurrence(Items, Item, Index) :-
    list.index1_of_first_occurrence(one_or_more_to_list(Items), Item, Index).

nth_member_search(Items, Item, Index) :-
    list.nth_member_search(one_or_more_to_list(Items), Item, Index).

det_index0_of_first_occurrence(Items, Item) =
    list.det_index0_of_first_occurrence(one_or_more_to_list(Items), Item).

det_index1_of_first_occurrence(Items, Item) =
    list.det_index1_of_first_occurrence(one_or_more_to_list(Items), Item).

nth_member_lookup(Items, Item, Index) :-
    list.nth_member_lookup(one_or_more_to_list(Items), Item, Index).

delete(Items, Item, List) :-
    list.delete(one_or_more_to_list(Items), Item, List).

delete_first(Items, Item, List) :-
    list.delete_first(one_or_more_to_list(Items), Item, List).

delete_all(Items, Item) = List :-
    one_or_more.delete_all(Items, Item, List).

delete_all(Items, Item, List) :-
    list.delete_all(one_or_more_to_list(Items), Item, List).

delete_elems(Items, List0) = List :-
    one_or_more.delete_elems(Items, List0, List).

delete_elems(Items, List0, List) :-
    list.delete_elems(one_or_more_to_list(Items), List0, List).

sublist(ItemsA, ItemsB) :-
    list.sublist(one_or_more_to_list(ItemsA), one_or_more_to_list(ItemsB)).

replace_first(Items0, ItemA, ItemB, Items) :-
    list.replace_first(one_or_more_to_list(Items0), ItemA, ItemB, Result),
    det_list_to_one_or_more(Result, Items).

replace_all(Items0, ItemA, ItemB) = Items :-
    one_or_more.replace_all(Items0, ItemA, ItemB, Items).

replace_all(Items0, ItemA, ItemB, Items) :-
    list.replace_all(one_or_more_to_list(Items0), ItemA, ItemB, Result),
    det_list_to_one_or_more(Result, Items).

replace_nth_element0(Index, Item, Items0, Items) :-
    list.replace_nth_element0(Index, Item, one_or_more_to_list(Items0),
        Result),
    det_list_to_one_or_more(Result, Items).

replace_nth_element1(Index, Item, Items0, Items) :-
    list.replace_nth_element1(Index, Item, one_or_more_to_list(Items0),
        Result),
    det_list_to_one_or_more(Result, Items).

replace_nth(Items0, Index, Item, Items) :-
    list.replace_nth(one_or_more_to_list(Items0), Index, Item, Result),
    det_list_to_one_or_more(Result, Items).

det_replace_nth_element0(Index, Item, Items0, Items) :-
    list.det_replace_nth_element0(Index, Item, one_or_more_to_list(Items0),
        Result),
    det_list_to_one_or_more(Result, Items).

det_replace_nth_element1(Index, Item, Items0, Items) :-
    list.det_replace_nth_element1(Index, Item, one_or_more_to_list(Items0),
        Result),
    det_list_to_one_or_more(Result, Items).

det_replace_nth(Items0, Index, Item) = Items :-
    one_or_more.det_replace_nth(Items0, Index, Item, Items).

det_replace_nth(Items0, Index, Item, Items) :-
    list.det_replace_nth(one_or_more_to_list(Items0), Index, Item, Result),
    det_list_to_one_or_more(Result, Items).

remove_dups(Items0) = Items :-
    one_or_more.remove_dups(Items0, Items).

remove_dups(Items0, Items) :-
    list.remove_dups(one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

remove_adjacent_dups(Items0) = Items :-
    one_or_more.remove_adjacent_dups(Items0, Items).

remove_adjacent_dups(Items0, Items) :-
    list.remove_adjacent_dups(one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

remove_adjacent_dups(Compare, Items0, Items) :-
    list.remove_adjacent_dups(Compare, one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

merge(ItemsA, ItemsB) = Items :-
    one_or_more.merge(ItemsA, ItemsB, Items).

merge(ItemsA, ItemsB, Items) :-
    list.merge(one_or_more_to_list(ItemsA), one_or_more_to_list(ItemsB),
        Result),
    det_list_to_one_or_more(Result, Items).

merge(Order, ItemsA, ItemsB) = Items :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    one_or_more.merge(Compare, ItemsA, ItemsB, Items).

merge(Compare, ItemsA, ItemsB, Items) :-
    list.merge(Compare, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB), Result),
    det_list_to_one_or_more(Result, Items).

merge_and_remove_dups(ItemsA, ItemsB) = Items :-
    one_or_more.merge_and_remove_dups(ItemsA, ItemsB, Items).

merge_and_remove_dups(ItemsA, ItemsB, Items) :-
    list.merge_and_remove_dups(one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB), Result),
    det_list_to_one_or_more(Result, Items).

merge_and_remove_dups(Order, ItemsA, ItemsB) = Items :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    one_or_more.merge_and_remove_dups(Compare, ItemsA, ItemsB, Items).

merge_and_remove_dups(Compare, ItemsA, ItemsB, Items) :-
    list.merge_and_remove_dups(Compare, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB), Result),
    det_list_to_one_or_more(Result, Items).

sort(Items0) = Items :-
    one_or_more.sort(Items0, Items).

sort(Items0, Items) :-
    list.sort(one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

sort(Order, Items0) = Items :-
    Compare = (pred(X::in, Y::in, R::out) is det :- R = Order(X, Y)),
    one_or_more.sort(Compare, Items0, Items).

sort(Compare, Items0, Items) :-
    list.sort(Compare, one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

sort_and_remove_dups(Items0) = Items :-
    one_or_more.sort_and_remove_dups(Items0, Items).

sort_and_remove_dups(Items0, Items) :-
    list.sort_and_remove_dups(one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

sort_and_remove_dups(Compare, Items0, Items) :-
    list.sort_and_remove_dups(Compare, one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

split_list(Count, Items, List1, List2) :-
    list.split_list(Count, one_or_more_to_list(Items), List1, List2).

det_split_list(Count, Items, List1, List2) :-
    list.det_split_list(Count, one_or_more_to_list(Items), List1, List2).

split_upto(Count, Items, List1, List2) :-
    list.split_upto(Count, one_or_more_to_list(Items), List1, List2).

all_same(Items) :-
    list.all_same(one_or_more_to_list(Items)).

zip(ItemsA, ItemsB) = Items :-
    one_or_more.zip(ItemsA, ItemsB, Items).

zip(ItemsA, ItemsB, Items) :-
    list.zip(one_or_more_to_list(ItemsA), one_or_more_to_list(ItemsB), Result),
    det_list_to_one_or_more(Result, Items).

perm(Items0, Items) :-
    list.perm(one_or_more_to_list(Items0), Result),
    det_list_to_one_or_more(Result, Items).

find_first_match(Pred, Items, Item) :-
    list.find_first_match(Pred, one_or_more_to_list(Items), Item).

any_true(Pred, Items) :-
    list.any_true(Pred, one_or_more_to_list(Items)).

any_false(Pred, Items) :-
    list.any_false(Pred, one_or_more_to_list(Items)).

all_true(Pred, Items) :-
    list.all_true(Pred, one_or_more_to_list(Items)).

all_false(Pred, Items) :-
    list.all_false(Pred, one_or_more_to_list(Items)).

all_true_corresponding(Pred, ItemsA, ItemsB) :-
    list.all_true_corresponding(Pred, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB)).

all_false_corresponding(Pred, ItemsA, ItemsB) :-
    list.all_false_corresponding(Pred, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB)).

filter(Pred, Items) = List :-
    one_or_more.filter(Pred, Items, List).

filter(Pred, Items, List) :-
    list.filter(Pred, one_or_more_to_list(Items), List).

filter(Pred, Items, List1, List2) :-
    list.filter(Pred, one_or_more_to_list(Items), List1, List2).

negated_filter(Pred, Items) = List :-
    one_or_more.negated_filter(Pred, Items, List).

negated_filter(Pred, Items, List) :-
    list.negated_filter(Pred, one_or_more_to_list(Items), List).

filter_map(Func, Items) = List :-
    Pred = (pred(X::in, R::out) is semidet :- R = Func(X)),
    one_or_more.filter_map(Pred, Items, List).

filter_map(Pred, Items, List) :-
    list.filter_map(Pred, one_or_more_to_list(Items), List).

filter_map(Pred, Items, List1, List2) :-
    list.filter_map(Pred, one_or_more_to_list(Items), List1, List2).

find_first_map(Pred, Items, Item) :-
    list.find_first_map(Pred, one_or_more_to_list(Items), Item).

find_first_map2(Pred, Items, AccA, AccB) :-
    list.find_first_map2(Pred, one_or_more_to_list(Items), AccA, AccB).

find_first_map3(Pred, Items, AccA, AccB, AccC) :-
    list.find_first_map3(Pred, one_or_more_to_list(Items), AccA, AccB, AccC).

find_index_of_match(Pred, Items, Index0, Index) :-
    list.find_index_of_match(Pred, one_or_more_to_list(Items), Index0, Index).

map(Func, Items0) = Items :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    one_or_more.map(Pred, Items0, Items).

map(Pred, one_or_more(X, Xs), one_or_more(R, Rs)) :-
    Pred(X, R),
    list.map(Pred, Xs, Rs).

map2(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs)) :-
    Pred(X, RA, RB),
    list.map2(Pred, Xs, RAs, RBs).

map3(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs)) :-
    Pred(X, RA, RB, RC),
    list.map3(Pred, Xs, RAs, RBs, RCs).

map4(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs), one_or_more(RD, RDs)) :-
    Pred(X, RA, RB, RC, RD),
    list.map4(Pred, Xs, RAs, RBs, RCs, RDs).

map5(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs), one_or_more(RD, RDs), one_or_more(RE, REs)) :-
    Pred(X, RA, RB, RC, RD, RE),
    list.map5(Pred, Xs, RAs, RBs, RCs, RDs, REs).

map6(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs), one_or_more(RD, RDs), one_or_more(RE, REs),
        one_or_more(RF, RFs)) :-
    Pred(X, RA, RB, RC, RD, RE, RF),
    list.map6(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs).

map7(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs), one_or_more(RD, RDs), one_or_more(RE, REs),
        one_or_more(RF, RFs), one_or_more(RG, RGs)) :-
    Pred(X, RA, RB, RC, RD, RE, RF, RG),
    list.map7(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs, RGs).

map8(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB, RBs),
        one_or_more(RC, RCs), one_or_more(RD, RDs), one_or_more(RE, REs),
        one_or_more(RF, RFs), one_or_more(RG, RGs), one_or_more(RH, RHs)) :-
    Pred(X, RA, RB, RC, RD, RE, RF, RG, RH),
    list.map8(Pred, Xs, RAs, RBs, RCs, RDs, REs, RFs, RGs, RHs).

map_corresponding(Func, ItemsA, ItemsB) = Items :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    one_or_more.map_corresponding(Pred, ItemsA, ItemsB, Items).

map_corresponding(Pred, one_or_more(X, Xs), one_or_more(Y, Ys), one_or_more(R,
        Rs)) :-
    Pred(X, Y, R),
    list.map_corresponding(Pred, Xs, Ys, Rs).

map_corresponding3(Func, ItemsA, ItemsB, ItemsC) = Items :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    one_or_more.map_corresponding3(Pred, ItemsA, ItemsB, ItemsC, Items).

map_corresponding3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys), one_or_more(Z,
        Zs), one_or_more(R, Rs)) :-
    Pred(X, Y, Z, R),
    list.map_corresponding3(Pred, Xs, Ys, Zs, Rs).

filter_map_corresponding(Func, ItemsA, ItemsB) = List :-
    Pred = (pred(X::in, Y::in, R::out) is semidet :- R = Func(X, Y)),
    one_or_more.filter_map_corresponding(Pred, ItemsA, ItemsB, List).

filter_map_corresponding(Pred, ItemsA, ItemsB, List) :-
    list.filter_map_corresponding(Pred, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB), List).

filter_map_corresponding3(Func, ItemsA, ItemsB, ItemsC) = List :-
    Pred =
        ( pred(X::in, Y::in, Z::in, R::out) is semidet :-
            R = Func(X, Y, Z)
        ),
    one_or_more.filter_map_corresponding3(Pred, ItemsA, ItemsB, ItemsC, List).

filter_map_corresponding3(Pred, ItemsA, ItemsB, ItemsC, List) :-
    list.filter_map_corresponding3(Pred, one_or_more_to_list(ItemsA),
        one_or_more_to_list(ItemsB), one_or_more_to_list(ItemsC), List).

foldl(Func, Items, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    one_or_more.foldl(Pred, Items, Acc0, Acc).

foldl(Pred, one_or_more(X, Xs), !Acc) :-
    Pred(X, !Acc),
    list.foldl(Pred, Xs, !Acc).

foldl2(Pred, one_or_more(X, Xs), !AccA, !AccB) :-
    Pred(X, !AccA, !AccB),
    list.foldl2(Pred, Xs, !AccA, !AccB).

foldl3(Pred, one_or_more(X, Xs), !AccA, !AccB, !AccC) :-
    Pred(X, !AccA, !AccB, !AccC),
    list.foldl3(Pred, Xs, !AccA, !AccB, !AccC).

foldl4(Pred, one_or_more(X, Xs), !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD),
    list.foldl4(Pred, Xs, !AccA, !AccB, !AccC, !AccD).

foldl5(Pred, one_or_more(X, Xs), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE),
    list.foldl5(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE).

foldl6(Pred, one_or_more(X, Xs), !AccA, !AccB, !AccC, !AccD, !AccE, !AccF) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    list.foldl6(Pred, Xs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

foldr(Func, Items, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    one_or_more.foldr(Pred, Items, Acc0, Acc).

foldr(Pred, one_or_more(X, Xs), !Acc) :-
    list.foldr(Pred, Xs, !Acc),
    Pred(X, !Acc).

foldr2(Pred, one_or_more(X, Xs), !AccA, !AccB) :-
    list.foldr2(Pred, Xs, !AccA, !AccB),
    Pred(X, !AccA, !AccB).

foldr3(Pred, one_or_more(X, Xs), !AccA, !AccB, !AccC) :-
    list.foldr3(Pred, Xs, !AccA, !AccB, !AccC),
    Pred(X, !AccA, !AccB, !AccC).

foldl_corresponding(Pred, one_or_more(X, Xs), one_or_more(Y, Ys), !Acc) :-
    Pred(X, Y, !Acc),
    list.foldl_corresponding(Pred, Xs, Ys, !Acc).

foldl_corresponding(Func, ItemsA, ItemsB, AccC0) = AccC :-
    Pred = (pred(X::in, Y::in, Z::in, R::out) is det :- R = Func(X, Y, Z)),
    one_or_more.foldl_corresponding(Pred, ItemsA, ItemsB, AccC0, AccC).

foldl2_corresponding(Pred, one_or_more(X, Xs), one_or_more(Y, Ys), !AccA,
        !AccB) :-
    Pred(X, Y, !AccA, !AccB),
    list.foldl2_corresponding(Pred, Xs, Ys, !AccA, !AccB).

foldl3_corresponding(Pred, one_or_more(X, Xs), one_or_more(Y, Ys), !AccA,
        !AccB, !AccC) :-
    Pred(X, Y, !AccA, !AccB, !AccC),
    list.foldl3_corresponding(Pred, Xs, Ys, !AccA, !AccB, !AccC).

foldl_corresponding3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(Z, Zs), !Acc) :-
    Pred(X, Y, Z, !Acc),
    list.foldl_corresponding3(Pred, Xs, Ys, Zs, !Acc).

foldl2_corresponding3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(Z, Zs), !AccA, !AccB) :-
    Pred(X, Y, Z, !AccA, !AccB),
    list.foldl2_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB).

foldl3_corresponding3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(Z, Zs), !AccA, !AccB, !AccC) :-
    Pred(X, Y, Z, !AccA, !AccB, !AccC),
    list.foldl3_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB, !AccC).

foldl4_corresponding3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(Z, Zs), !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, Y, Z, !AccA, !AccB, !AccC, !AccD),
    list.foldl4_corresponding3(Pred, Xs, Ys, Zs, !AccA, !AccB, !AccC, !AccD).

map_foldl(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !Acc) :-
    Pred(X, R, !Acc),
    list.map_foldl(Pred, Xs, Rs, !Acc).

map_foldl2(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !AccA, !AccB) :-
    Pred(X, R, !AccA, !AccB),
    list.map_foldl2(Pred, Xs, Rs, !AccA, !AccB).

map_foldl3(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !AccA, !AccB,
        !AccC) :-
    Pred(X, R, !AccA, !AccB, !AccC),
    list.map_foldl3(Pred, Xs, Rs, !AccA, !AccB, !AccC).

map_foldl4(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !AccA, !AccB, !AccC,
        !AccD) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD),
    list.map_foldl4(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD).

map_foldl5(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !AccA, !AccB, !AccC,
        !AccD, !AccE) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD, !AccE),
    list.map_foldl5(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD, !AccE).

map_foldl6(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !AccA, !AccB, !AccC,
        !AccD, !AccE, !AccF) :-
    Pred(X, R, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF),
    list.map_foldl6(Pred, Xs, Rs, !AccA, !AccB, !AccC, !AccD, !AccE, !AccF).

map2_foldl(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), !Acc) :-
    Pred(X, RA, RB, !Acc),
    list.map2_foldl(Pred, Xs, RAs, RBs, !Acc).

map2_foldl2(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), !AccA, !AccB) :-
    Pred(X, RA, RB, !AccA, !AccB),
    list.map2_foldl2(Pred, Xs, RAs, RBs, !AccA, !AccB).

map2_foldl3(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), !AccA, !AccB, !AccC) :-
    Pred(X, RA, RB, !AccA, !AccB, !AccC),
    list.map2_foldl3(Pred, Xs, RAs, RBs, !AccA, !AccB, !AccC).

map2_foldl4(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, RA, RB, !AccA, !AccB, !AccC, !AccD),
    list.map2_foldl4(Pred, Xs, RAs, RBs, !AccA, !AccB, !AccC, !AccD).

map3_foldl(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), one_or_more(RC, RCs), !Acc) :-
    Pred(X, RA, RB, RC, !Acc),
    list.map3_foldl(Pred, Xs, RAs, RBs, RCs, !Acc).

map3_foldl2(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), one_or_more(RC, RCs), !AccA, !AccB) :-
    Pred(X, RA, RB, RC, !AccA, !AccB),
    list.map3_foldl2(Pred, Xs, RAs, RBs, RCs, !AccA, !AccB).

map4_foldl(Pred, one_or_more(X, Xs), one_or_more(RA, RAs), one_or_more(RB,
        RBs), one_or_more(RC, RCs), one_or_more(RD, RDs), !Acc) :-
    Pred(X, RA, RB, RC, RD, !Acc),
    list.map4_foldl(Pred, Xs, RAs, RBs, RCs, RDs, !Acc).

map_foldr(Pred, one_or_more(X, Xs), one_or_more(R, Rs), !Acc) :-
    list.map_foldr(Pred, Xs, Rs, !Acc),
    Pred(X, R, !Acc).

map_corresponding_foldl(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(R, Rs), !Acc) :-
    Pred(X, Y, R, !Acc),
    list.map_corresponding_foldl(Pred, Xs, Ys, Rs, !Acc).

map_corresponding_foldl2(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(R, Rs), !AccA, !AccB) :-
    Pred(X, Y, R, !AccA, !AccB),
    list.map_corresponding_foldl2(Pred, Xs, Ys, Rs, !AccA, !AccB).

map_corresponding_foldl3(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(R, Rs), !AccA, !AccB, !AccC) :-
    Pred(X, Y, R, !AccA, !AccB, !AccC),
    list.map_corresponding_foldl3(Pred, Xs, Ys, Rs, !AccA, !AccB, !AccC).

map_corresponding3_foldl(Pred, one_or_more(X, Xs), one_or_more(Y, Ys),
        one_or_more(Z, Zs), one_or_more(R, Rs), !Acc) :-
    Pred(X, Y, Z, R, !Acc),
    list.map_corresponding3_foldl(Pred, Xs, Ys, Zs, Rs, !Acc).

filter_map_foldl(Pred, Items, List, Acc0, Acc) :-
    list.filter_map_foldl(Pred, one_or_more_to_list(Items), List, Acc0, Acc).
