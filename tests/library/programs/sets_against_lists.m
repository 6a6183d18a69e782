% Every kind of set agrees with sorted lists on seeded members.

:- module sets_against_lists.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module diet.
:- import_module int.
:- import_module list.
:- import_module set.
:- import_module set_bbbtree.
:- import_module set_ctree234.
:- import_module set_ordlist.
:- import_module set_tree234.
:- import_module set_unordlist.
:- import_module string.

main(!IO) :-
    check("set", set_agrees, !IO),
    check("set_ordlist", set_ordlist_agrees, !IO),
    check("set_unordlist", set_unordlist_agrees, !IO),
    check("set_tree234", set_tree234_agrees, !IO),
    check("set_ctree234", set_ctree234_agrees, !IO),
    check("set_bbbtree", set_bbbtree_agrees, !IO),
    check("diet", diet_agrees, !IO).

:- pred set_agrees(int::in) is semidet.

set_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set.list_to_set(Xs),
    set.insert_list(Ys, set.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set.to_sorted_list(A) = Members,
    set.count(A) = list.length(Members) : int,
    same_list(set.to_sorted_list(set.union(A, B)), list.sort_and_remove_dups(Xs
        ++ Ys)),
    same_list(set.to_sorted_list(set.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set.to_sorted_list(set.difference(A, B)) = Only,
    set.delete_list(Ys, A, Rest),
    set.equal(Rest, set.list_to_set(Only)),
    set.subset(Rest, A),
    same_list(list.filter(set.contains(B), Members), list.delete_elems(Members,
        Only)),
    set.remove_least(Least, A, Others),
    Members = [Least | set.to_sorted_list(Others)].

:- pred set_ordlist_agrees(int::in) is semidet.

set_ordlist_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set_ordlist.list_to_set(Xs),
    set_ordlist.insert_list(Ys, set_ordlist.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set_ordlist.to_sorted_list(A) = Members,
    set_ordlist.count(A) = list.length(Members) : int,
    same_list(set_ordlist.to_sorted_list(set_ordlist.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(set_ordlist.to_sorted_list(set_ordlist.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set_ordlist.to_sorted_list(set_ordlist.difference(A, B)) = Only,
    set_ordlist.delete_list(Ys, A, Rest),
    set_ordlist.equal(Rest, set_ordlist.list_to_set(Only)),
    set_ordlist.subset(Rest, A),
    same_list(list.filter(set_ordlist.contains(B), Members),
        list.delete_elems(Members, Only)),
    set_ordlist.remove_least(Least, A, Others),
    Members = [Least | set_ordlist.to_sorted_list(Others)].

:- pred set_unordlist_agrees(int::in) is semidet.

set_unordlist_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set_unordlist.list_to_set(Xs),
    set_unordlist.insert_list(Ys, set_unordlist.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set_unordlist.to_sorted_list(A) = Members,
    set_unordlist.count(A) = list.length(Members) : int,
    same_list(set_unordlist.to_sorted_list(set_unordlist.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(set_unordlist.to_sorted_list(set_unordlist.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set_unordlist.to_sorted_list(set_unordlist.difference(A, B)) = Only,
    set_unordlist.delete_list(Ys, A, Rest),
    set_unordlist.equal(Rest, set_unordlist.list_to_set(Only)),
    set_unordlist.subset(Rest, A),
    same_list(list.filter(set_unordlist.contains(B), Members),
        list.delete_elems(Members, Only)),
    set_unordlist.remove_least(Least, A, Others),
    Members = [Least | set_unordlist.to_sorted_list(Others)].

:- pred set_tree234_agrees(int::in) is semidet.

set_tree234_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set_tree234.list_to_set(Xs),
    set_tree234.insert_list(Ys, set_tree234.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set_tree234.to_sorted_list(A) = Members,
    set_tree234.count(A) = list.length(Members) : int,
    same_list(set_tree234.to_sorted_list(set_tree234.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(set_tree234.to_sorted_list(set_tree234.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set_tree234.to_sorted_list(set_tree234.difference(A, B)) = Only,
    set_tree234.delete_list(Ys, A, Rest),
    set_tree234.equal(Rest, set_tree234.list_to_set(Only)),
    set_tree234.subset(Rest, A),
    same_list(list.filter(set_tree234.contains(B), Members),
        list.delete_elems(Members, Only)),
    set_tree234.remove_least(Least, A, Others),
    Members = [Least | set_tree234.to_sorted_list(Others)].

:- pred set_ctree234_agrees(int::in) is semidet.

set_ctree234_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set_ctree234.list_to_set(Xs),
    set_ctree234.insert_list(Ys, set_ctree234.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set_ctree234.to_sorted_list(A) = Members,
    set_ctree234.count(A) = list.length(Members) : int,
    same_list(set_ctree234.to_sorted_list(set_ctree234.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(set_ctree234.to_sorted_list(set_ctree234.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set_ctree234.to_sorted_list(set_ctree234.difference(A, B)) = Only,
    set_ctree234.delete_list(Ys, A, Rest),
    set_ctree234.equal(Rest, set_ctree234.list_to_set(Only)),
    set_ctree234.subset(Rest, A),
    same_list(list.filter(set_ctree234.contains(B), Members),
        list.delete_elems(Members, Only)),
    set_ctree234.remove_least(Least, A, Others),
    Members = [Least | set_ctree234.to_sorted_list(Others)].

:- pred set_bbbtree_agrees(int::in) is semidet.

set_bbbtree_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = set_bbbtree.list_to_set(Xs),
    set_bbbtree.insert_list(Ys, set_bbbtree.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    set_bbbtree.to_sorted_list(A) = Members,
    set_bbbtree.count(A) = list.length(Members) : int,
    same_list(set_bbbtree.to_sorted_list(set_bbbtree.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(set_bbbtree.to_sorted_list(set_bbbtree.intersect(A, B)),
        list.delete_elems(Members, Only)),
    set_bbbtree.to_sorted_list(set_bbbtree.difference(A, B)) = Only,
    set_bbbtree.delete_list(Ys, A, Rest),
    set_bbbtree.equal(Rest, set_bbbtree.list_to_set(Only)),
    set_bbbtree.subset(Rest, A),
    same_list(list.filter(set_bbbtree.contains(B), Members),
        list.delete_elems(Members, Only)),
    set_bbbtree.remove_least(Least, A, Others),
    Members = [Least | set_bbbtree.to_sorted_list(Others)].

:- pred diet_agrees(int::in) is semidet.

diet_agrees(Seed) :-
    Xs = numbers(Seed, 40, 60),
    Ys = numbers(Seed + 100, 40, 60),
    A = diet.list_to_set(Xs),
    diet.insert_list(Ys, diet.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    diet.to_sorted_list(A) = Members,
    diet.count(A) = list.length(Members) : int,
    same_list(diet.to_sorted_list(diet.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(diet.to_sorted_list(diet.intersect(A, B)),
        list.delete_elems(Members, Only)),
    diet.to_sorted_list(diet.difference(A, B)) = Only,
    diet.delete_list(Ys, A, Rest),
    diet.equal(Rest, diet.list_to_set(Only)),
    diet.subset(Rest, A),
    same_list(list.filter(diet.contains(B), Members),
        list.delete_elems(Members, Only)),
    diet.remove_least(Least, A, Others),
    Members = [Least | diet.to_sorted_list(Others)].

:- pred same_list(list(T)::in, list(T)::in) is semidet.

same_list(List, List).

:- pred check(string::in, pred(int)::in(pred(in) is semidet), io::di, io::uo)
    is det.

check(Name, Property, !IO) :-
    io.write_string(Name ++ ": failing seeds ", !IO),
    list.negated_filter(Property, 1 .. 6, Failing),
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
