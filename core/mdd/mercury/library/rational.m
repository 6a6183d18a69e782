% Exact fractions of any size.

:- module rational.
:- interface.

:- import_module integer.

:- type rational.

    % The numerator, and the positive denominator, in lowest terms.
:- func numer(rational) = integer.
:- func denom(rational) = integer.

    % Constants.
:- func zero = rational.
:- func one = rational.

    % Comparisons.
:- pred '<'(rational::in, rational::in) is semidet.
:- pred '>'(rational::in, rational::in) is semidet.
:- pred '=<'(rational::in, rational::in) is semidet.
:- pred '>='(rational::in, rational::in) is semidet.

    % A whole number, or a numerator over a denominator that is not zero.
:- func rational(int) = rational.
:- func rational(int, int) = rational.
:- func from_integer(integer) = rational.
:- func from_integers(integer, integer) = rational.

    % Unary plus and minus, and the absolute value.
:- func '+'(rational) = rational.
:- func '-'(rational) = rational.
:- func abs(rational) = rational.

    % Arithmetic. Dividing by zero throws.
:- func rational + rational = rational.
:- func rational - rational = rational.
:- func rational * rational = rational.
:- func rational / rational = rational.
:- func reciprocal(rational) = rational.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

    % Always in lowest terms, with a positive denominator.
:- type rational
    --->    r(integer, integer).

numer(r(Numerator, _)) = Numerator.

denom(r(_, Denominator)) = Denominator.

zero = from_integer(integer.zero).

one = from_integer(integer.one).

r(A, B) < r(C, D) :-
    A * D < C * B.

r(A, B) > r(C, D) :-
    A * D > C * B.

r(A, B) =< r(C, D) :-
    A * D =< C * B.

r(A, B) >= r(C, D) :-
    A * D >= C * B.

rational(Whole) = from_integer(integer(Whole)).

rational(Above, Below) = from_integers(integer(Above), integer(Below)).

from_integer(Whole) = r(Whole, integer.one).

from_integers(Above, Below) = Fraction :-
    ( if is_zero(Below) then
        error($pred, "division by zero")
    else
        Common = gcd(Above, Below),
        Fraction = r(Above // Common, Below // Common)
    ).

    % Flooring division gives the divisor the sign of the second number.
:- func gcd(integer, integer) = integer.

gcd(A, B) = ( if is_zero(B) then A else gcd(B, A mod B) ).

+ Fraction = Fraction.

- r(A, B) = r(-A, B).

abs(r(A, B)) = r(integer.abs(A), B).

r(A, B) + r(C, D) = from_integers(A * D + C * B, B * D).

r(A, B) - r(C, D) = from_integers(A * D - C * B, B * D).

r(A, B) * r(C, D) = from_integers(A * C, B * D).

r(A, B) / r(C, D) = from_integers(A * D, B * C).

reciprocal(r(A, B)) = from_integers(B, A).
