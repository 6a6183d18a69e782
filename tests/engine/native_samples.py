"""Programs that use each thing that native code does in a way of its own."""

EVERYTHING = """
:- import_module array, bool, char, exception, float, int, int8, integer, list, map, math, maybe.
:- import_module bitmap, mutvar, pair, set, solutions, store, string, uint, uint64, univ.
:- import_module version_array.

main(!IO) :-
    io.print_line(numbers(7), !IO),
    io.print_line(texts("ab"), !IO),
    io.print_line(shapes, !IO),
    io.print_line(searches(3), !IO),
    io.print_line(failures(2), !IO),
    io.print_line(containers(5), !IO),
    io.print_line(cells(1000) - bits(300), !IO),
    io.print_line(fib(6) - partial(4), !IO).

:- func numbers(int) = {int, int, uint, int8, float, integer, list(comparison_result)}.
numbers(N) = {Wrapped, -N / 2 + -N div 2 + -N rem 3 + -N mod 3, Big, Small, Real, Huge, Orders} :-
    Wrapped = max_int + N,
    Big = 0u - uint.cast_from_int(N),
    Small = 100i8 + int8.cast_from_int(N * 10),
    Real = sqrt(float(N)) / 2.0,
    Huge = integer(max_int) * integer(N) + one,
    Orders = [ordering(Big, 1u), ordering(Real, 9.0), ordering([Huge], [one]),
        ordering(yes(N), no), ordering("b" - 'c', "b" - 'a')].

:- func texts(string) = list(string).
texts(Text) = list.map(name, ["one", Text, "six", Text ++ "é", from_char(Last)]) :-
    Last = string.foldl(func(C, Before) = ( if is_alpha(C) then to_upper(C) else Before ),
        Text ++ "é!", ' ').

:- func name(string) = string.
name(Text) = ( if known(Text, Number) then from_int(Number) else Text ).

:- pred known(string::in, int::out) is semidet.
known("one", 1).
known("two", 2).
known("three", 3).
known("four", 4).
known("five", 5).
known("six", 6).
known("abé", 7).

:- typeclass shape(T) where [func area(T) = float, pred corner(T::in, int::out) is nondet].
:- type square ---> square(float).
:- type any_shape ---> some [T] any_shape(T) => shape(T) ; nothing ; blank.
:- instance shape(square) where [
    area(square(Side)) = Side * Side,
    (corner(_, N) :- ( N = 1 ; N = 1000 ))
].
:- instance shape(list(T)) <= shape(T) where [
    area(Parts) = foldl(func(Part, Sum) = Sum + area(Part), Parts, 0.0),
    (corner(Parts, N) :- member(Part, Parts), corner(Part, N))
].

:- func shapes = list(pair(float, list(int))).
shapes = list.map(measure, ['new any_shape'(square(1.5)), nothing, blank,
    'new any_shape'([square(2.0), square(3.0)])]).

:- func measure(any_shape) = pair(float, list(int)).
measure(any_shape(Shape)) = area(Shape) - solutions(corner(Shape)).
measure(nothing) = 0.0 - [].
measure(blank) = -1.0 - [].

:- func searches(int) = list(list(int)).
searches(N) = [solutions(spread(N)), First, Else] :-
    ( if spread(N, X), X > 300 then First = [1] else First = [] ),
    Else = solutions((pred(Z::out) is nondet :-
        ( if up_to(N, Y), not Y = 2 then ( Z = Y ; Z = -Y ) else Z = 0 ))).

:- pred spread(int::in, int::out) is nondet.
spread(N, Out) :-
    ( up_to(N, X), Pair = [X, 100] ; Pair = [N, N], X = 9 ),
    ( X mod 2 = 0, Y = 1 ; up_to(2, Y) ),
    Out = Y * foldl(times, Pair, 1).

:- pred up_to(int::in, int::out) is nondet.
up_to(N, X) :- N > 0, ( X = N ; up_to(N - 1, X) ).

:- func failures(int) = list(string).
failures(N) = list.map(attempt, [sink(N), (func(X) = X / (N - 2)), (func(X) = X + N),
    (func(X) = ( if same([sink(1)], [sink(X)]) then 1 else 0 ))]).

:- pred same(T::in, T::in) is semidet.
same(Left, Right) :- ( if Left = Right then true else fail ).

:- func attempt(func(int) = int) = string.
attempt(Function) = Text :-
    promise_equivalent_solutions [Text] (
        try((pred(R::out) is det :- R = Function(5)), Result),
        Text = string(Result)
    ).

:- func sink(int, int) = int.
sink(N, X) = ( if N = 0 then throw([X]) else 1 + sink(N - 1, X) ).

:- func containers(int) = {list(int), list(int), maybe(string), bool}.
containers(N) = {to_list(Array), to_list(Old) ++ to_list(New), Found, Same} :-
    Array = squares(N - 1, array.init(N, 0)),
    Old = version_array.from_list(1 .. N),
    New = Old ^ elem(1) := 1000 + Old ^ elem(2),
    Map = foldl(func(K, M) = map.set(M, {K mod 3, [K]}, from_int(K)), 1 .. N, map.init),
    Found = ( if map.search(Map, {1, [4]}, Value) then yes(Value) else no ),
    Same = pred_to_bool(unify(set.from_list([univ(N), univ(N)]), set.from_list([univ(N)]))).

:- func squares(int::in, array(int)::array_di) = (array(int)::array_uo) is det.
squares(I, Array) =
    ( if I < 0 then Array else squares(I - 1, Array ^ elem(I) := I * I + size(Array)) ).

:- mutable(latest, list(int), [], ground, [untrailed]).

:- func cells(int) = list(list(int)).
:- pragma promise_pure(func(cells/1)).
cells(N) = [First, Second, Third] :-
    impure set_latest([N + 1]),
    semipure get_latest(First),
    impure new_mutvar([N], Variable),
    impure set_mutvar(Variable, [N + 2 | First]),
    impure get_mutvar(Variable, Second),
    store.init(Store0),
    store.new_mutvar([N], Cell, Store0, Store1),
    store.set_mutvar(Cell, [N + 3 | Second], Store1, Store2),
    store.get_mutvar(Cell, Third, Store2, _).

:- func bits(int) = list(int).
bits(N) = [num_bits(Map), Map ^ bits(1, 3), Map ^ bits(6, 4), Map ^ byte(1), Map ^ bits(17, 0)] :-
    Map = (flip(init(20, no) ^ byte(1) := N, 2) ^ bits(3, 5) := -3) ^ bits(7, 2) := 1.

:- pragma memo(fib/1).
:- func fib(int) = int.
fib(N) = ( if N < 2 then N else fib(N - 1) + fib(N - 2) ).

:- func partial(int) = pair(int, int).
partial(N) = Pair :- Pair = N - _, fill(Pair).

:- pred fill(pair(int, int)::(bound(ground - free) >> ground)) is det.
fill(Pair) :- Pair = N - _, Pair = _ - fib(N).
"""

LONG = """
:- import_module exception, int, list, solutions.

main(!IO).

:- func count(int, int) = int.
count(N, Sum) = ( if N = 0 then Sum else count(N - 1, Sum + N) ).

:- func chain(int) = list(int).
chain(N) = ( if N = 0 then [] else [N | chain(N - 1)] ).

:- func depth(int) = int.
depth(N) = ( if N = 0 then 0 else 1 + depth(N - 1) ).

:- type nest ---> leaf ; nest(nest, int).

:- func nested(int, nest) = nest.
nested(N, Inner) = ( if N = 0 then Inner else nested(N - 1, nest(Inner, N)) ).

:- pred below(int::in, int::out) is nondet.
below(N, X) :- ( if N = 0 then ( X = 0 ; X = 1 ) else below(N - 1, Y), X = Y + 1 ).

:- func through_python(int) = int.
through_python(N) = Result :-
    promise_equivalent_solutions [Result] (
        try((pred(R::out) is det :- R = ( if N = 0 then 0 else 1 + through_python(N - 1) )), Tried),
        Result = ( if Tried = succeeded(Found) then Found else -1 )
    ).

:- func for_ever(int) = int.
for_ever(N) = ( if N < 0 then 0 else for_ever((N + 1) mod 1000) ).
"""
