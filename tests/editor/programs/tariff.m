% A purchase reads one of 900 prices.
:- module tariff.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map, pair.

:- type shop
    --->    shop(
                owner  :: string,
                audits :: list(int),
                rate   :: int,
                prices :: map(int, int),
                total  :: int
            ).

:- pred buy(int::in, shop::in, shop::out) is det.

buy(Item, !Shop) :-
    !Shop ^ total := !.Shop ^ rate * map.lookup(!.Shop ^ prices, Item).

main(!IO) :-
    Prices = map.from_assoc_list(list.map(func(N) = N - 2 * N, 1 .. 900)),
    buy(777, shop("Ada", 1990 .. 2020, 3, Prices, 0), Shop),
    io.print_line(Shop ^ total, !IO).
