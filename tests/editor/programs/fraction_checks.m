:- module fraction_checks.
:- interface.
:- implementation.
:- import_module int.

:- pred lcm_ensures(int::in, int::in, int::in) is semidet.
lcm_ensures(A, B, Multiple) :- Multiple mod A = 0, Multiple mod B = 0.

:- pred gcd_holds(int::in, int::in, int::in) is semidet.
gcd_holds(A, B, Divisor) :- A mod Divisor = 0, B mod Divisor = 0.
