% Results that the library's documentation leaves open, but that programs see. After its first two
% lines, the expected output is what Mercury's own library gives for the same calls.
:- module as_mmc_computes.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module bag, cord, digraph, dir, eqvclass, float, hash_table, int, list, map, math, pair.
:- import_module parsing_utils, pqueue, random, random.sfc16, random.sfc32, random.sfc64, rbtree.
:- import_module set, set_bbbtree, set_ctree234, set_tree234, solutions, string, unit.
:- import_module maybe.
:- use_module bimap, integer, multi_map, pprint, pretty_printer, term, term_conversion, term_io.

:- type parity ---> parity(int) where equality is same_parity.
:- pred same_parity(parity::in, parity::in) is semidet.
same_parity(A, B) :-
    promise_equivalent_solutions [X, Y] ( A = parity(X), B = parity(Y) ),
    X mod 2 = Y mod 2.

:- func negated(float) = float.
negated(X) = -X.

:- func squares(list(int)) = list(pair(int)).
squares(Keys) = list.map(func(Key) = Key - Key * Key, Keys).

:- func scattered = list(int).
scattered = [5, 9, 2, 7, 1, 8, 3, 6, 4].

:- pred brackets(src::in, unit::out, ps::in, ps::out) is semidet.
brackets(Src, unit, !PS) :- punct("(", Src, _, !PS), punct("))", Src, _, !PS).

main(!IO) :-
    language(!IO),
    trees(!IO),
    other_collections(!IO),
    random_numbers(!IO),
    print_line(multi_map.from_flat_assoc_list(squares([1, 2, 3, 3])), !IO),
    print_line(bimap.set(bimap.det_from_assoc_list(squares([1, 2, 4])), 3, 16), !IO),
    pprint.write(12, pprint.to_doc(yes(1111) - [2222, 3333, 4444]), !IO),
    write_line(term_io.escaped_string("\e"), !IO),
    Big = integer.integer(-123456789),
    pretty_printer.write_doc(pretty_printer.format([Big]), !IO),
    term_conversion.type_to_term(Big, Term : term.term),
    print_line(( if term_conversion.term_to_type(Term, Big) then " reads back" else "" ), !IO),
    print_line([dirname("../"), det_basename("a/"), "" / "x", "x" / "a//b/"], !IO),
    parse("(", brackets, AtEnd),
    parse("( )x", brackets, Within),
    print_line([AtEnd, Within], !IO).

:- pred language(io::di, io::uo) is det.
language(!IO) :-
    ( if {[parity(1)], 2} = {[parity(3)], Two}, [parity(1)] \= [parity(2)] then
        print_line(Two, !IO)
    else
        print_line("structural", !IO)
    ),
    NaN = infinity - infinity,
    print_line({negated(0.0), atan2(negated(0.0), -1.0), ordering(NaN, 1.0),
        ordering({NaN, 1}, {1.0, 2}), list.sort(list.map(float, scattered))}, !IO).

:- pred trees(io::di, io::uo) is cc_multi.
trees(!IO) :-
    Map = map.from_assoc_list(squares(scattered)),
    unsorted_solutions((pred(Key::out) is nondet :- map.member(Map, Key, _)), Keys),
    print_line(Keys, !IO),
    print_line(map.from_sorted_assoc_list(squares(1 .. 6)), !IO),
    print_line(map.delete(map.from_assoc_list(squares(1 .. 8)), 3), !IO),
    print_line(map.set(map.from_assoc_list(squares(1 .. 3)), 2, 0), !IO),
    print_line(set_tree234.delete(5, set_tree234.insert_list(scattered, set_tree234.init)), !IO),
    print_line(set_ctree234.union(set_ctree234.from_list([0, 2, 4]), set_ctree234.from_list([4])),
        !IO),
    print_line(set_bbbtree.delete(set_bbbtree.list_to_set(1 .. 8), 4), !IO),
    print_line(rbtree.delete(rbtree.from_assoc_list(squares(scattered)), 6), !IO).

:- pred other_collections(io::di, io::uo) is det.
other_collections(!IO) :-
    Ties = list.map(func(N) = (N mod 2) - N, scattered),
    print_line(pqueue.to_assoc_list(pqueue.from_assoc_list(Ties)), !IO),
    print_line(bag.union(bag.from_list([1, 2, 2]), bag.from_list([7])), !IO),
    print_line(cord.map(int.plus(1), snoc(cord.from_list([1, 2]), 3)), !IO),
    print_line(digraph.from_assoc_list(["a" - "b"]), !IO),
    Classes = [set.from_list([1]), set.from_list([2, 3])],
    print_line(partition_list(partition_list_to_eqvclass(Classes)), !IO),
    Clash = (pred(_::in, 0::out) is det),
    print_line(hash_table.to_assoc_list(hash_table.from_assoc_list(Clash, squares([1, 2, 1]))), !IO).

:- pred random_numbers(io::di, io::uo) is det.
random_numbers(!IO) :-
    some [!R] (
        !:R = sfc16.init,
        shuffle_list(1 .. 10, Shuffled, !R),
        random.generate_uint8(Byte, !R),
        uniform_float_in_01(Fraction, !.R, _)
    ),
    sfc32.init(Params32, State32),
    random.generate_uint16(Params32, Half, State32, _),
    sfc64.init(Params64, State64),
    uniform_int_in_range(Params64, 1, 1000, Throw, State64, _),
    print_line({Shuffled, Byte, Fraction, Half, Throw}, !IO).
