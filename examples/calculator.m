% (8 - 2) / (5 - 2) is 2, but this program throws an exception.
:- module calculator.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module exception, int.

:- type expression
    --->    number(int)
    ;       minus(expression, expression)
    ;       over(expression, expression).

:- type failure
    --->    division_by_zero(dividend :: int).

:- func value(expression) = int.

value(number(N)) = N.
value(minus(Left, Right)) = value(Left) - value(Right).
value(over(Left, Right)) = divide(value(Left), value(Right)).

:- func divide(int, int) = int.

divide(Dividend, Divisor) =
    ( if Divisor >= 0 then
        throw(division_by_zero(Dividend))
    else
        Dividend // Divisor
    ).

main(!IO) :-
    Sum = over(minus(number(8), number(2)), minus(number(5), number(2))),
    io.print_line(value(Sum), !IO).
