% Maps, bags and two-way maps agree with lists on seeded keys, and 2-3-4 trees
% stay balanced.

:- module maps_against_lists.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module bag.
:- import_module bimap.
:- import_module int.
:- import_module list.
:- import_module map.
:- import_module maybe.
:- import_module multi_map.
:- import_module pair.
:- import_module rbtree.
:- import_module string.
:- import_module tree234.

main(!IO) :-
    check("map", map_agrees, !IO),
    check("tree234", tree234_agrees, !IO),
    check("rbtree", rbtree_agrees, !IO),
    check("sorted_build", sorted_build_agrees, !IO),
    check("bag", bag_agrees, !IO),
    check("bimap", bimap_agrees, !IO),
    check("multi_map", multi_map_agrees, !IO).

:- pred map_agrees(int::in) is semidet.

map_agrees(Seed) :-
    Keys = numbers(Seed, 120, 80),
    Doomed = numbers(Seed + 100, 70, 80),
    Full = list.foldl((func(K, M) = map.set(M, K, K * 2)), Keys, map.init),
    Map = list.foldl((func(K, M) = map.delete(M, K)), Doomed, Full),
    Kept = list.delete_elems(list.sort_and_remove_dups(Keys), Doomed),
    map.keys(Map) = Kept,
    map.count(Map) = list.length(Kept) : int,
    list.map(map.search(Map), Kept, Values),
    Values = list.map((func(K) = K * 2), Kept),
    map.lower_bound_search(Map, 40, Below, _),
    list.last(list.filter((pred(K::in) is semidet :- K =< 40), Kept), Below),
    map.upper_bound_search(Map, 40, Above, _),
    list.find_first_match((pred(K::in) is semidet :- K >= 40), Kept, Above),
    map.remove_smallest(Least, _, Map, Rest),
    Kept = [Least | map.keys(Rest)].

:- pred tree234_agrees(int::in) is semidet.

tree234_agrees(Seed) :-
    Keys = numbers(Seed, 120, 80),
    Doomed = numbers(Seed + 100, 70, 80),
    Full = list.foldl((func(K, M) = tree234.set(M, K, K * 2)), Keys,
        tree234.init),
    Map = list.foldl((func(K, M) = tree234.delete(M, K)), Doomed, Full),
    Kept = list.delete_elems(list.sort_and_remove_dups(Keys), Doomed),
    tree234.keys(Map) = Kept,
    tree234.count(Map) = list.length(Kept) : int,
    list.map(tree234.search(Map), Kept, Values),
    Values = list.map((func(K) = K * 2), Kept),
    tree234.lower_bound_search(Map, 40, Below, _),
    list.last(list.filter((pred(K::in) is semidet :- K =< 40), Kept), Below),
    tree234.upper_bound_search(Map, 40, Above, _),
    list.find_first_match((pred(K::in) is semidet :- K >= 40), Kept, Above),
    tree234.remove_smallest(Least, _, Map, Rest),
    Kept = [Least | tree234.keys(Rest)],
    tree234.well_formed(Full, yes(_)),
    tree234.well_formed(Map, yes(_)).

:- pred rbtree_agrees(int::in) is semidet.

rbtree_agrees(Seed) :-
    Keys = numbers(Seed, 120, 80),
    Doomed = numbers(Seed + 100, 70, 80),
    Full = list.foldl((func(K, M) = rbtree.set(M, K, K * 2)), Keys,
        rbtree.init),
    Map = list.foldl((func(K, M) = rbtree.delete(M, K)), Doomed, Full),
    Kept = list.delete_elems(list.sort_and_remove_dups(Keys), Doomed),
    rbtree.keys(Map) = Kept,
    rbtree.count(Map) = list.length(Kept) : int,
    list.map(rbtree.search(Map), Kept, Values),
    Values = list.map((func(K) = K * 2), Kept),
    rbtree.lower_bound_search(Map, 40, Below, _),
    list.last(list.filter((pred(K::in) is semidet :- K =< 40), Kept), Below),
    rbtree.upper_bound_search(Map, 40, Above, _),
    list.find_first_match((pred(K::in) is semidet :- K >= 40), Kept, Above),
    rbtree.remove_smallest(Least, _, Map, Rest),
    Kept = [Least | rbtree.keys(Rest)].

:- pred sorted_build_agrees(int::in) is semidet.

sorted_build_agrees(Seed) :-
    list.all_true(builds_balanced, (Seed * 4 - 4) .. (Seed * 4 - 1)).

:- pred bag_agrees(int::in) is semidet.

bag_agrees(Seed) :-
    Xs = numbers(Seed, 30, 8),
    Ys = numbers(Seed + 100, 20, 8),
    A = bag.from_list(Xs),
    B = bag.from_list(Ys),
    same_list(bag.to_list(bag.union(A, B)), list.sort(Xs ++ Ys)),
    same_list(bag.to_list(bag.subtract(bag.union(A, B), B)), list.sort(Xs)),
    bag.count(bag.intersect(A, B)) + bag.count(bag.least_upper_bound(A, B)) =
        50.

:- pred bimap_agrees(int::in) is semidet.

bimap_agrees(Seed) :-
    bimap.set_from_corresponding_lists(numbers(Seed, 30, 12),
        numbers(Seed + 100, 30, 12), bimap.init, Map),
    Swapped = list.map((func(K - V) = V - K), bimap.to_assoc_list(Map)),
    same_list(map.to_assoc_list(bimap.reverse_map(Map)), list.sort(Swapped)).

:- pred multi_map_agrees(int::in) is semidet.

multi_map_agrees(Seed) :-
    Values = numbers(Seed, 30, 50),
    Map = multi_map.from_corresponding_lists(list.map((func(V) = V mod 2),
        Values), Values),
    same_list(multi_map.get_values_for_key(Map, 0),
        list.reverse(list.filter(int.even, Values))).

:- pred builds_balanced(int::in) is semidet.

builds_balanced(Size) :-
    Pairs = list.map((func(K) = K - K), 1 .. Size),
    tree234.from_sorted_assoc_list(Pairs, Tree),
    tree234.well_formed(Tree, yes(_)),
    tree234.tree234_to_assoc_list(Tree) = Pairs.

:- pred same_list(list(T)::in, list(T)::in) is semidet.

same_list(List, List).

:- pred check(string::in, pred(int)::in(pred(in) is semidet), io::di, io::uo)
    is det.

check(Name, Property, !IO) :-
    io.write_string(Name ++ ": failing seeds ", !IO),
    list.negated_filter(Property, 1 .. 12, Failing),
    io.write_line(Failing, !IO).

    % A repeatable run of numbers from 0 to Limit - 1.
:- func numbers(int, int, int) = list(int).

numbers(Seed, Count, Limit) = Numbers :-
    ( if Count = 0 then
        Numbers = []
    else
        Next = (Seed * 1103515245 + 12345) mod 2147483648,
        Numbers = [(Next // 65536) mod Limit | numbers(Next, Count - 1, Limit)]
    ).
