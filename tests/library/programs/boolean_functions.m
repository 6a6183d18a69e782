% Operations on decision diagrams, each judged by its truth table over four variables.
:- module boolean_functions.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list, map, robdd, solutions, sparse_bitset, string, term.

:- func v(int) = var.
v(N) = force_construct_var(N).

:- func four = vars(generic).
four = list_to_set(map(v, 1 .. 4)).

    % Bit N of a table is the value where the bits of N are the variables' values.
:- func row(int) = robdd.
row(N) = foldl(func(I, F) = F * ( if (N >> (I - 1)) /\ 1 = 1 then var(v(I)) else not_var(v(I)) ),
    1 .. 4, one).

:- func from_table(int) = robdd.
from_table(Table) =
    foldl(func(N, F) = ( if (Table >> N) /\ 1 = 1 then F + row(N) else F ), 0 .. 15, zero).

:- func models(robdd) = list(list(int)).
models(F) = solutions(pred(map(var_to_int, to_sorted_list(T))::out) is nondet :-
    labelling(four, F, T, _)).

:- pred holds(int::in, int::in) is semidet.
holds(A, B) :-
    F = from_table(A),
    G = from_table(B),
    F * G = from_table(A /\ B),
    F + G = from_table(A \/ B),
    (F =\= G) = from_table(xor(A, B)),
    (F =:= G) = (~ from_table(xor(A, B))),
    entails(F * G, F),
    restrict(v(2), F) = var_restrict_true(v(2), F) + var_restrict_false(v(2), F),
    restrict_threshold(v(2), F) = restrict(v(3), restrict(v(4), F)),
    Mirror = (func(V) = v(5 - var_to_int(V))),
    rename_vars(Mirror, rename_vars(Mirror, F)) = F,
    Implied = extract_implications(F * G),
    add_implications(Implied, remove_implications(Implied, F * G)) = F * G,
    ( equivalent_vars(F * G) = some_vars(Same) =>
        add_equivalences(Same, squeeze_equiv(Same, F * G)) = F * G ).

main(!IO) :-
    Tables = map(func(N) = (N * 40503) /\ (N * 12345 + 77) /\ 0xffff, 1 .. 8),
    io.print_line(negated_filter(pred(A::in) is semidet :- all_true(holds(A), Tables), Tables), !IO),
    io.print_line(models(at_most_one_of(four)), !IO),
    F = eq_vars(v(1), v(3)) * imp_vars(v(2), v(4)) * (var(v(1)) + var(v(2))) : robdd,
    io.print_line(models(F), !IO),
    io.print_line(solutions(pred(map(var_to_int, to_sorted_list(T))::out) is nondet :-
        minimal_model(four, F, T, _)), !IO),
    io.print_line(( if equivalent_vars(F) = some_vars(equiv_vars(M)) then to_assoc_list(M) else [] ),
        !IO),
    io.print_line(dnf(neq_vars(v(1), v(2))), !IO),
    % Parity has 2^60 paths, so this ends only if parts are shared.
    Parity = foldl(func(I, P) = (var(v(I)) =\= P), reverse(1 .. 60), zero),
    size(Parity, Nodes, Depth),
    io.print_line({Nodes, Depth, restrict(v(60), Parity)}, !IO).
