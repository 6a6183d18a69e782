:- module postage.
:- interface.
:- import_module list.

    % The price in cents of sending parcels of these weights in grams.
:- func total(list(int)) = int.

:- implementation.
:- import_module int.

:- pragma foreign_decl("C", "#include ""rates.h""").

total([]) = 0.
total([Grams | Rest]) = price(started_kilos(Grams)) + total(Rest).

:- func started_kilos(int) = int.
started_kilos(Grams) = Grams // 1000 + 1.

:- func price(int) = int.
:- pragma foreign_proc("C", price(Kilos::in) = (Cents::out),
    [will_not_call_mercury, promise_pure], "Cents = Kilos * CENTS_PER_KILO;").
