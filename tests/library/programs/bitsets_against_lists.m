% Every kind of bitset agrees with sorted lists on seeded members, and equal
% bitsets unify.

:- module bitsets_against_lists.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module fat_sparse_bitset.
:- import_module fatter_sparse_bitset.
:- import_module int.
:- import_module list.
:- import_module sparse_bitset.
:- import_module string.
:- import_module test_bitset.
:- import_module tree_bitset.
:- import_module uint.

main(!IO) :-
    check("sparse_bitset", sparse_bitset_agrees, !IO),
    check("fat_sparse_bitset", fat_sparse_bitset_agrees, !IO),
    check("fatter_sparse_bitset", fatter_sparse_bitset_agrees, !IO),
    check("tree_bitset", tree_bitset_agrees, !IO),
    check("test_bitset", test_bitset_agrees, !IO).

:- pred sparse_bitset_agrees(int::in) is semidet.

sparse_bitset_agrees(Seed) :-
    Xs = as_uints(numbers(Seed, 40, 300)),
    Ys = as_uints(numbers(Seed + 100, 40, 300)),
    A = sparse_bitset.list_to_set(Xs),
    sparse_bitset.insert_list(Ys, sparse_bitset.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    sparse_bitset.to_sorted_list(A) = Members,
    sparse_bitset.count(A) = list.length(Members) : int,
    same_list(sparse_bitset.to_sorted_list(sparse_bitset.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(sparse_bitset.to_sorted_list(sparse_bitset.intersect(A, B)),
        list.delete_elems(Members, Only)),
    sparse_bitset.to_sorted_list(sparse_bitset.difference(A, B)) = Only,
    sparse_bitset.delete_list(Ys, A, Rest),
    sparse_bitset.equal(Rest, sparse_bitset.list_to_set(Only)),
    sparse_bitset.subset(Rest, A),
    same_list(list.filter(sparse_bitset.contains(B), Members),
        list.delete_elems(Members, Only)),
    sparse_bitset.remove_least(Least, A, Others),
    Members = [Least | sparse_bitset.to_sorted_list(Others)],
    Rest = sparse_bitset.list_to_set(Only).

:- pred fat_sparse_bitset_agrees(int::in) is semidet.

fat_sparse_bitset_agrees(Seed) :-
    Xs = as_uints(numbers(Seed, 40, 300)),
    Ys = as_uints(numbers(Seed + 100, 40, 300)),
    A = fat_sparse_bitset.list_to_set(Xs),
    fat_sparse_bitset.insert_list(Ys, fat_sparse_bitset.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    fat_sparse_bitset.to_sorted_list(A) = Members,
    fat_sparse_bitset.count(A) = list.length(Members) : int,
    same_list(fat_sparse_bitset.to_sorted_list(fat_sparse_bitset.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(fat_sparse_bitset.to_sorted_list(fat_sparse_bitset.intersect(A,
        B)), list.delete_elems(Members, Only)),
    fat_sparse_bitset.to_sorted_list(fat_sparse_bitset.difference(A, B)) =
        Only,
    fat_sparse_bitset.delete_list(Ys, A, Rest),
    fat_sparse_bitset.equal(Rest, fat_sparse_bitset.list_to_set(Only)),
    fat_sparse_bitset.subset(Rest, A),
    same_list(list.filter(fat_sparse_bitset.contains(B), Members),
        list.delete_elems(Members, Only)),
    fat_sparse_bitset.remove_least(Least, A, Others),
    Members = [Least | fat_sparse_bitset.to_sorted_list(Others)],
    Rest = fat_sparse_bitset.list_to_set(Only).

:- pred fatter_sparse_bitset_agrees(int::in) is semidet.

fatter_sparse_bitset_agrees(Seed) :-
    Xs = as_uints(numbers(Seed, 40, 300)),
    Ys = as_uints(numbers(Seed + 100, 40, 300)),
    A = fatter_sparse_bitset.list_to_set(Xs),
    fatter_sparse_bitset.insert_list(Ys, fatter_sparse_bitset.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    fatter_sparse_bitset.to_sorted_list(A) = Members,
    fatter_sparse_bitset.count(A) = list.length(Members) : int,
    same_list(fatter_sparse_bitset.to_sorted_list(fatter_sparse_bitset.union(A,
        B)), list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(fatter_sparse_bitset.to_sorted_list(
        fatter_sparse_bitset.intersect(A, B)), list.delete_elems(Members,
        Only)),
    fatter_sparse_bitset.to_sorted_list(fatter_sparse_bitset.difference(A,
        B)) = Only,
    fatter_sparse_bitset.delete_list(Ys, A, Rest),
    fatter_sparse_bitset.equal(Rest, fatter_sparse_bitset.list_to_set(Only)),
    fatter_sparse_bitset.subset(Rest, A),
    same_list(list.filter(fatter_sparse_bitset.contains(B), Members),
        list.delete_elems(Members, Only)),
    fatter_sparse_bitset.remove_least(Least, A, Others),
    Members = [Least | fatter_sparse_bitset.to_sorted_list(Others)],
    Rest = fatter_sparse_bitset.list_to_set(Only).

:- pred tree_bitset_agrees(int::in) is semidet.

tree_bitset_agrees(Seed) :-
    Xs = as_uints(numbers(Seed, 40, 300)),
    Ys = as_uints(numbers(Seed + 100, 40, 300)),
    A = tree_bitset.list_to_set(Xs),
    tree_bitset.insert_list(Ys, tree_bitset.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    tree_bitset.to_sorted_list(A) = Members,
    tree_bitset.count(A) = list.length(Members) : int,
    same_list(tree_bitset.to_sorted_list(tree_bitset.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(tree_bitset.to_sorted_list(tree_bitset.intersect(A, B)),
        list.delete_elems(Members, Only)),
    tree_bitset.to_sorted_list(tree_bitset.difference(A, B)) = Only,
    tree_bitset.delete_list(Ys, A, Rest),
    tree_bitset.equal(Rest, tree_bitset.list_to_set(Only)),
    tree_bitset.subset(Rest, A),
    same_list(list.filter(tree_bitset.contains(B), Members),
        list.delete_elems(Members, Only)),
    tree_bitset.remove_least(Least, A, Others),
    Members = [Least | tree_bitset.to_sorted_list(Others)],
    Rest = tree_bitset.list_to_set(Only).

:- pred test_bitset_agrees(int::in) is semidet.

test_bitset_agrees(Seed) :-
    Xs = as_uints(numbers(Seed, 40, 300)),
    Ys = as_uints(numbers(Seed + 100, 40, 300)),
    A = test_bitset.list_to_set(Xs),
    test_bitset.insert_list(Ys, test_bitset.init, B),
    Members = list.sort_and_remove_dups(Xs),
    Only = list.delete_elems(Members, Ys),
    test_bitset.to_sorted_list(A) = Members,
    test_bitset.count(A) = list.length(Members) : int,
    same_list(test_bitset.to_sorted_list(test_bitset.union(A, B)),
        list.sort_and_remove_dups(Xs ++ Ys)),
    same_list(test_bitset.to_sorted_list(test_bitset.intersect(A, B)),
        list.delete_elems(Members, Only)),
    test_bitset.to_sorted_list(test_bitset.difference(A, B)) = Only,
    test_bitset.delete_list(Ys, A, Rest),
    test_bitset.equal(Rest, test_bitset.list_to_set(Only)),
    test_bitset.subset(Rest, A),
    same_list(list.filter(test_bitset.contains(B), Members),
        list.delete_elems(Members, Only)),
    test_bitset.remove_least(Least, A, Others),
    Members = [Least | test_bitset.to_sorted_list(Others)],
    Rest = test_bitset.list_to_set(Only).

:- func as_uints(list(int)) = list(uint).

as_uints(Ints) = list.map((func(N) = uint.cast_from_int(N * N // 50)), Ints).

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
