:- module shapes.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module array, array2d, bag, char, int, list, map, pair, set, set_tree234, string.

:- type person ---> person(name :: string, scores :: list(int)).
:- type whole
    --->    whole(
                who     :: person,
                ages    :: map(string, int),
                squares :: map(pair(int), int),
                primes  :: set(int),
                evens   :: set_tree234(int),
                counts  :: bag(char),
                cells   :: array(int),
                board   :: array2d(int),
                rows    :: list(list(int)),
                word    :: list(char),
                poem    :: string
            ).

main(!IO) :-
    All = everything(300),
    report(All, !IO).

:- func everything(int) = whole.
everything(Size) = whole(
    person("Ada <script>", [4, 8, 15]),
    map.from_assoc_list(["ann" - 31, "bob" - 42]),
    map.from_assoc_list(list.map((func(N) = (N - N) - (N * N)), 1 .. Size)),
    set.from_list([5, 2, 3]),
    set_tree234.list_to_set([12, 14, 16, 18]),
    bag.from_list(['x', 'y', 'x']),
    array([71, 72, 73]),
    array2d([[101, 102, 103], [104, 105, 106]]),
    [[1, 0], [0, 1]],
    ['h', 'i'],
    "first\nsecond").

:- pred report(whole::in, io::di, io::uo) is det.
report(All, !IO) :-
    birthday(All ^ ages, Ages),
    io.print_line(map.count(Ages), !IO).

:- pred birthday(map(string, int)::in, map(string, int)::out) is det.
birthday(!Ages) :-
    map.set("bob", older(42), !Ages),
    map.set("cy", older(0), !Ages),
    map.delete("ann", !Ages).

:- func older(int) = int.
older(Age) = Age + 1.

:- pred edit(list(int)::in, list(int)::out) is det.
edit(Before, [0 | list.delete_all(Before, 3)]).
