:- module ledger.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, map, pair, string.

:- type place ---> place(file :: string, line :: int).
:- type books
    --->    books(owner :: string, year :: int, opened :: place, notes :: list(string),
                audits :: list(int), rate :: int, prices :: map(int, int), closed :: list(int)).

main(!IO) :-
    Prices = map.from_assoc_list(list.map(func(N) = N - 2 * N, 1 .. 300)),
    Books = books("Ada", 1843, place("books.txt", 1), ["new"], 1 .. 40, 3, Prices, []),
    io.format(io.stderr_stream, "%d entries\n", [i(entries(Prices))], !IO),
    io.open_output("ledger.txt", Opened, !IO),
    ( if Opened = ok(File) then report(File, Books, !IO), io.close_output(File, !IO) else true ).

:- pred report(io.text_output_stream::in, books::in, io::di, io::uo) is det.
report(File, Books, !IO) :-
    io.format(File, "%d to pay\n", [i(cost(Books, place("sales.txt", 9), 77))], !IO).

:- func entries(map(int, int)) = int.
entries(Prices) = map.count(Prices) + 1.

:- func cost(books, place, int) = int.
cost(Books, _, Item) = Books ^ rate + map.lookup(Books ^ prices, Item).
