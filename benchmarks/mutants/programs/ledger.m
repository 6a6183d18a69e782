% Reads banking orders from standard input, carries them out and prints a statement.

:- module ledger.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map, string.

:- type order
    --->    open(string, tier)
    ;       deposit(string, int)
    ;       withdraw(string, int)
    ;       transfer(string, string, int)
    ;       month_end.
:- type tier ---> basic ; saver ; premium.
:- type account ---> account(tier :: tier, balance :: int, moves :: int).
:- type bank == map(string, account).

main(!IO) :-
    read_orders(1, Orders, !IO),
    carry_out_all(Orders, map.init, Bank, !IO),
    map.foldl2(print_account, Bank, 0, Total, !IO),
    io.format("held in all: %s\n", [s(money(Total))], !IO).

:- pred read_orders(int::in, list(order)::out, io::di, io::uo) is det.
read_orders(Number, Orders, !IO) :-
    io.read_line_as_string(Result, !IO),
    (
        Result = ok(Line),
        ( if parse_order(string.words(Line), Order) then
            read_orders(Number + 1, Later, !IO),
            Orders = [Order | Later]
        else
            io.format("line %d is not an order\n", [i(Number)], !IO),
            read_orders(Number + 1, Orders, !IO)
        )
    ;
        ( Result = eof ; Result = error(_) ),
        Orders = []
    ).

:- pred parse_order(list(string)::in, order::out) is semidet.
parse_order(["open", Name, Word], open(Name, Tier)) :- tier_name(Word, Tier).
parse_order(["deposit", Name, Sum], deposit(Name, Cents)) :- cents(Sum, Cents).
parse_order(["withdraw", Name, Sum], withdraw(Name, Cents)) :- cents(Sum, Cents).
parse_order(["transfer", From, To, Sum], transfer(From, To, Cents)) :- cents(Sum, Cents).
parse_order(["month"], month_end).

:- pred tier_name(string::in, tier::out) is semidet.
tier_name("basic", basic).
tier_name("saver", saver).
tier_name("premium", premium).

:- pred cents(string::in, int::out) is semidet.
cents(Text, Cents) :-
    list.map(string.to_int, string.split_at_char('.', Text), Parts),
    (
        Parts = [Whole],
        Cents = Whole * 100
    ;
        Parts = [Whole, Fraction],
        Fraction < 100,
        Cents = Whole * 100 + Fraction
    ).

:- pred carry_out_all(list(order)::in, bank::in, bank::out, io::di, io::uo) is det.
carry_out_all([], !Bank, !IO).
carry_out_all([Order | Orders], !Bank, !IO) :-
    ( if carry_out(Order, !Bank) then
        true
    else
        io.write_string("refused: ", !IO),
        io.write_line(Order, !IO)
    ),
    carry_out_all(Orders, !Bank, !IO).

:- pred carry_out(order::in, bank::in, bank::out) is semidet.
carry_out(open(Name, Tier), !Bank) :-
    map.insert(Name, account(Tier, 0, 0), !Bank).
carry_out(deposit(Name, Cents), !Bank) :-
    adjust(Name, Cents, !Bank).
carry_out(withdraw(Name, Cents), !Bank) :-
    adjust(Name, 0 - Cents, !Bank).
carry_out(transfer(From, To, Cents), !Bank) :-
    From \= To,
    adjust(From, 0 - Cents - Cents / 200, !Bank),
    adjust(To, Cents, !Bank).
carry_out(month_end, !Bank) :-
    map.map_values_only(close_month, !Bank).

:- pred adjust(string::in, int::in, bank::in, bank::out) is semidet.
adjust(Name, Change, !Bank) :-
    map.search(!.Bank, Name, account(Tier, Balance, Moves)),
    Balance + Change + overdraft(Tier) >= 0,
    map.det_update(Name, account(Tier, Balance + Change, Moves + 1), !Bank).

:- func overdraft(tier) = int.
overdraft(basic) = 5000.
overdraft(saver) = 0.
overdraft(premium) = 50000.

:- pred close_month(account::in, account::out) is det.
close_month(Account, account(Account ^ tier, Balance, 0)) :-
    Balance = Account ^ balance + interest(Account) - fees(Account).

:- func interest(account) = int.
interest(account(Tier, Balance, _)) =
    ( if Balance < 0 then Balance * 2 / 100 else if Tier = saver then Balance / 250 else 0 ).

:- func fees(account) = int.
fees(account(Tier, _, Moves)) =
    ( if Tier = premium then 900 else if Moves > 2 then (Moves - 2) * 35 else 0 ).

:- func money(int) = string.
money(Cents) = string.format("%s%d.%02d", [s(Sign), i(abs(Cents) / 100), i(abs(Cents) mod 100)]) :-
    Sign = ( if Cents < 0 then "-" else "" ).

:- pred print_account(string::in, account::in, int::in, int::out, io::di, io::uo) is det.
print_account(Name, account(_, Balance, Moves), Total, Total + Balance, !IO) :-
    io.format("%-6s %10s after %d moves\n", [s(Name), s(money(Balance)), i(Moves)], !IO).
