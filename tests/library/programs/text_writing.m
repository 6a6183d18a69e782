% io.write, io.print and string.string, on every kind of value.

:- module text_writing.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module array, int, integer, list, pair, string, type_desc, univ.

:- type expr
    --->    n(int)
    ;       expr + expr
    ;       expr * expr
    ;       - expr
    ;       {expr ; expr}
    ;       (not)
    ;       'Odd name'(expr).

:- type parity ---> parity(int) where equality is same_parity.

:- pred same_parity(parity::in, parity::in) is semidet.
same_parity(A, B) :-
    promise_equivalent_solutions [M, N] ( A = parity(M), B = parity(N) ),
    even(M - N).

main(!IO) :-
    write_line((n(1) + n(2)) * - n(-3) + (n(4) + n(5)), !IO),
    write_line([(n(1) ; (not)), 'Odd name'((not)), - (- n(0))], !IO),
    write_line({"tab\t\"q\"", '\n', '\'', 1.0, 1.0e100, 0.1, 7u8, {}}, !IO),
    write_line(["a" - 1 - [yes]] : list(pair(pair(string, int), list(answer))), !IO),
    write_line(univ(array([1, 2])), !IO),
    write_line(type_of([{1, "a"}]), !IO),
    write_line({plus(1) : (func(int) = int), parity(3)}, !IO),
    write_line_cc({plus(1) : (func(int) = int), parity(3)}, !IO),
    print("text ", !IO), print('c', !IO), print(7u8, !IO), print_line(["quoted"], !IO),
    print_line(integer(2) `pow` integer(70), !IO),
    print_line(count_code_points(string(nested(200000, n(0)))) : int, !IO).

:- type answer ---> yes.

:- func nested(int, expr) = expr.
nested(Depth, Inner) = ( if Depth = 0 then Inner else nested(Depth - 1, 'Odd name'(Inner)) ).
