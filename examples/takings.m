% Adds up a shop's takings by till. One of its 2,000 sales is counted as a refund.

:- module takings.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map.

:- type sale ---> sale(number :: int, till :: string, cents :: int).

main(!IO) :-
    io.print_line(map.to_assoc_list(takings(2000)), !IO).

:- func takings(int) = map(string, int).
takings(Count) = Tills :-
    list.foldl(add_sale, sales(Count), map.init, Tills).

:- func sales(int) = list(sale).
sales(Count) = list.map(func(N) = sale(N, till_of(N), 100), 1 .. Count).

:- func till_of(int) = string.
till_of(N) = ( if N mod 100 = 0 then "kiosk" else if N mod 2 = 0 then "east" else "west" ).

:- pred add_sale(sale::in, map(string, int)::in, map(string, int)::out) is det.
add_sale(sale(Number, Till, Cents), !Tills) :-
    Sum = ( if map.search(!.Tills, Till, Earlier) then Earlier else 0 ),
    map.set(Till, ( if Number = 1400 then Sum - Cents else Sum + Cents ), !Tills).
