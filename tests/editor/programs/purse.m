:- module purse.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, store.

:- mutable(payments, int, 0, ground, [untrailed, attach_to_io_state]).

:- type purse ---> purse(coins :: int, itself :: io_mutvar(purse)).

main(!IO) :-
    new_cyclic_mutvar((func(Self) = purse(10, Self)), Purse, !IO),
    pay(Purse, 3, !IO),
    pay(Purse, 4, !IO),
    get_mutvar(Purse, purse(Left, _), !IO),
    io.print_line(Left, !IO).

:- pred pay(io_mutvar(purse)::in, int::in, io::di, io::uo) is det.
pay(Purse, Price, !IO) :-
    get_mutvar(Purse, purse(Coins, Self), !IO),
    set_mutvar(Purse, purse(Coins + Price, Self), !IO),
    get_payments(Count, !IO),
    set_payments(Count + 1, !IO).
