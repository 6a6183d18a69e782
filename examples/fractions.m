% 1/4 + 1/6 is 5/12, but this program prints r(0, 2). Mark the denominator.
% rational_add is from MacLarty, Somogyi and Brown, "Divide-and-query and Subterm
% Dependency Tracking in the Mercury Declarative Debugger", section 5.1.
:- module fractions.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int.

:- type rational
    --->    r(numerator :: int, denominator :: int).

:- pred rational_add(rational::in, rational::in, rational::out) is det.

rational_add(r(An, Ad), r(Bn, Bd), r(Cn, Cd)) :-
    lcm(Ad, Bd, Cd),
    CA = Cd // Ad,
    CB = Cd // Bd,
    Ap = An * CA,
    Bp = Bn * CB,
    Cn = Ap + Bp.

:- pred lcm(int::in, int::in, int::out) is det.

lcm(A, B, Multiple) :-
    gcd(A, B, Divisor),
    Multiple = A // Divisor.

:- pred gcd(int::in, int::in, int::out) is det.

gcd(A, B, Divisor) :-
    ( if B = 0 then
        Divisor = A
    else
        gcd(B, A mod B, Divisor)
    ).

main(!IO) :-
    rational_add(r(1, 4), r(1, 6), Sum),
    io.print_line(Sum, !IO).
