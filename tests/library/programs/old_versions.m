% Every version of a version type stays valid, in whatever order they are used.
:- module old_versions.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module bool, int, list, pair, version_array, version_array2d.
:- import_module version_bitmap, version_hash_table, version_store.

main(!IO) :-
    Root = version_array.from_list([1, 2, 3]),
    Left = Root ^ elem(0) := 10,
    Right = Root ^ elem(0) := 20,
    print_line([Left ^ elem(2) := 30, Right, Root, Left], !IO),

    Grid = version_array2d([[1, 2], [3, 4]]),
    Wider = version_array2d.resize(Grid ^ elem(0, 1) := 9, 1, 3, 0),
    print_line(lists(Wider) - lists(Grid), !IO),

    Clear = version_bitmap.init(3, no),
    Bits = xor(flip(Clear, 1), complement(Clear)),
    print_line(map((func(I) = Bits ^ bit(I)), 0 .. 2), !IO),

    Small = from_assoc_list(generic_hash, 1, 0.5, [1 - "a", 2 - "b"]),
    Large = Small ^ elem(3) := "c",
    list.sort(to_assoc_list(Large), Entries),
    print_line(Entries, !IO),
    print_line(pred_to_bool(unify(delete(Large, 3), Small)), !IO),

    new_mutvar("old", Name, version_store.init, Store0),
    new_mutvar(5, Count, Store0, Store1),
    Store = Store1 ^ elem(Name) := "new",
    print_line({Store ^ elem(Name), Store0 ^ elem(Name), Store ^ elem(Count)},
        !IO).
