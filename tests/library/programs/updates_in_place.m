% Arrays, bitmaps, hash tables, stores and lazy values.
:- module updates_in_place.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module array, array2d, bitmap, bool, exception, hash_table, int.
:- import_module lazy, list, pair, store.

main(!IO) :-
    arrays(!IO),
    bitmaps(!IO),
    hash_tables(!IO),
    stores(!IO),
    Lazy = delay(((func) = 42 :- trace [io(!T)] print_line("forced", !T))),
    print_line(force(Lazy) + force(Lazy), !IO).

:- pred arrays(io::di, io::uo) is cc_multi.

arrays(!IO) :-
    some [!A] (
        !:A = array.generate(4, (func(I) = I * I)),
        builtin.copy([!.A], Copies),
        !A ^ elem(1) := 7,
        swap(0, 3, !A),
        array.resize(6, 5, !A),
        fill_range(8, 3, 4, !A),
        print_line([!.A | Copies], !IO),
        Sorted = array.sort(!.A)
    ),
    ( if approx_binary_search(Sorted, 6, At) then
        print_line(Sorted - At, !IO)
    else
        print_line("below them all", !IO)
    ),
    try((pred(X::out) is det :- X = Sorted ^ elem(-1)), Result),
    print_line(Result, !IO),
    print_line(lists(array2d.init(2, 3, 0) ^ elem(1, 2) := 5), !IO).

:- pred bitmaps(io::di, io::uo) is det.

bitmaps(!IO) :-
    Bits = bitmap.init(12, no) ^ bits(6, 4) := 0b1011,
    print_line(to_byte_string(Bits), !IO),
    print_line(complement(bitmap.copy(Bits)), !IO),
    Joined = append_list([bitmap.init(3, yes), Bits]),
    print_line(to_byte_string(copy_bits_in_bitmap(Joined, 0, 2, 13)), !IO).

:- pred hash_tables(io::di, io::uo) is det.

hash_tables(!IO) :-
    Squares = list.map((func(N) = N - N * N), 1 .. 100),
    Full = from_assoc_list(int.hash, 1, 0.5, Squares),
    Table = delete(Full, 7) ^ elem(8) := 0,
    Sum = fold((func(_, Value, Acc) = Acc + Value), Table, 0),
    print_line({num_occupants(Table), Table ^ elem(9), Sum}, !IO).

:- pred stores(io::di, io::uo) is det.

stores(!IO) :-
    new_mutvar(1, First, !IO),
    copy_mutvar(First, Second, !IO),
    set_mutvar(First, 2, !IO),
    get_mutvar(First, A, !IO),
    get_mutvar(Second, B, !IO),
    print_line({A, B}, !IO),
    some [!S] (
        store.init(!:S),
        new_ref([1, 2, 3], List, !S),
        arg_ref(List, 1, Tail : store_ref(list(int), _), !S),
        arg_ref(Tail, 0, Item, !S),
        set_ref_value(Item, 9, !S),
        extract_ref_value(!.S, List, Changed)
    ),
    print_line(Changed, !IO).
