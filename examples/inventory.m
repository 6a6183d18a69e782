% The shop has 40 pears and sells 5, so 35 should be left, but this program prints 45.
% Each question shows what a call changed in the shop.
:- module inventory.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map, pair, set, string.

:- type shop
    --->    shop(
                stock       :: map(string, int),
                customers   :: set(string),
                takings     :: int
            ).

:- type trade
    --->    delivery(string, int)
    ;       sale(customer :: string, item :: string, quantity :: int).

:- func opening = shop.

opening = shop(Stock, set.from_list(["Ada", "Edsger"]), 0) :-
    Stock = map.from_assoc_list([
        "apples" - 120, "cherries" - 300, "figs" - 18, "lemons" - 64,
        "melons" - 7, "pears" - 40, "plums" - 85]).

:- pred handle(trade::in, shop::in, shop::out) is det.

handle(delivery(Item, Quantity), !Shop) :-
    adjust(Item, Quantity, !Shop).
handle(sale(Customer, Item, Quantity), !Shop) :-
    adjust(Item, Quantity, !Shop),
    !Shop ^ customers := set.insert(!.Shop ^ customers, Customer),
    !Shop ^ takings := !.Shop ^ takings + 30 * Quantity.

:- pred adjust(string::in, int::in, shop::in, shop::out) is det.

adjust(Item, Change, !Shop) :-
    Count = map.lookup(!.Shop ^ stock, Item) + Change,
    !Shop ^ stock := map.set(!.Shop ^ stock, Item, Count).

main(!IO) :-
    Day = [delivery("figs", 12), sale("Grace", "pears", 5), delivery("melons", 3)],
    list.foldl(handle, Day, opening, Shop),
    io.format("%d pears\n", [i(map.lookup(Shop ^ stock, "pears"))], !IO).
