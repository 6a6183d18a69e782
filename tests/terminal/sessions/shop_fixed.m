:- module shop.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, require, solutions, string.

:- type item ---> item(name :: string, price :: int, count :: int).

main(!IO) :-
    Items = [item("tea", 4, 2), item("jam", 3, 5), item("oat", 2, 1)],
    receipt(Items, !IO),
    solutions(cheap(Items), Names),
    io.print_line(Names, !IO),
    io.print_line(share(total(Items), 2), !IO).

:- pred receipt(list(item)::in, io::di, io::uo) is det.
receipt(Items, !IO) :-
    io.write_string("total: ", !IO),
    io.write_int(total(Items), !IO),
    io.nl(!IO).

:- func total(list(item)) = int.
total([]) = 0.
total([Item | Items]) = cost(Item) + total(Items).

:- func cost(item) = int.
cost(Item) = Item ^ price * Item ^ count.

:- pred cost(item::in, int::in) is semidet.
cost(Item, Limit) :-
    Item ^ price < Limit.

:- pred cheap(list(item)::in, string::out) is nondet.
cheap(Items, Item ^ name) :-
    list.member(Item, Items),
    cost(Item, 3).

:- func share(int, int) = int.
share(Sum, People) =
    ( if People = 0 then func_error("nobody to pay") else Sum // People ).
