% What generated code calls for mutables and trace goals, and the few internals
% of the compiler that programs are known to use.

:- module private_builtin.
:- interface.

:- import_module io.

    % Write and read the mutable that has this qualified name.
:- impure pred set_mutable(string::in, T::in) is det.
:- semipure pred get_mutable(string::in, T::out) is det.

    % Empty the memo tables of the predicate that has this qualified name.
:- impure pred reset_tables(string::in) is det.

    % Borrow the I/O state for a trace goal, and give it back.
:- semipure pred trace_get_io_state(io::uo) is det.
:- impure pred trace_set_io_state(io::di) is det.

    % Whether this environment variable was set when the program started.
:- pred trace_env(string::in) is semidet.

    % Equality and order for values whose types may differ.
:- pred typed_unify(T1, T2).
:- mode typed_unify(in, in) is semidet.
:- mode typed_unify(in, out) is semidet.
:- pred typed_compare(comparison_result::uo, T1::in, T2::in) is det.

    % The same value at another type, which must be held in the same way.
:- pred unsafe_type_cast(T1::in, T2::out) is det.

    % Comparisons of ints as if unsigned; and whether 0 =< Index < Size.
:- pred unsigned_lt(int::in, int::in) is semidet.
:- pred unsigned_le(int::in, int::in) is semidet.
:- pred in_range(int::in, int::in) is semidet.

    % Equality and order for ints alone.
:- pred builtin_unify_int(int::in, int::in) is semidet.
:- pred builtin_compare_int(comparison_result::uo, int::in, int::in) is det.

    % Whether two values are one object. Equal values need not be.
:- pred pointer_equal(T::in, T::in) is semidet.

    % Throw, to say that the named procedure has no code for this back end.
:- pred sorry(string::in) is erroneous.

    % Whether the argument is free at the call, and whether it is bound.
:- impure pred var(T).
:- mode var(in) is failure.
:- mode var(unused) is det.
:- impure pred nonvar(T).
:- mode nonvar(in) is det.
:- mode nonvar(unused) is failure.

    % Make their caller impure, or semipure.
:- impure pred imp is det.
:- semipure pred semip is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module require.

typed_unify(Left, Right) :-
    dynamic_cast(Left, Right).

builtin_unify_int(Number, Number).

builtin_compare_int(Result, Left, Right) :-
    compare(Result, Left, Right).

sorry(Procedure) :-
    require.sorry(Procedure, "it has no Mercury clauses").

var(_::in) :-
    fail.
var(_::unused).

nonvar(_::in).
nonvar(_::unused) :-
    fail.

imp :-
    impure impure_true.

semip :-
    semipure semipure_true.

:- pragma external_pred(set_mutable/2).
:- pragma external_pred(get_mutable/2).
:- pragma external_pred(reset_tables/1).
:- pragma external_pred(trace_get_io_state/1).
:- pragma external_pred(trace_set_io_state/1).
:- pragma external_pred(trace_env/1).
:- pragma external_pred(typed_compare/3).
:- pragma external_pred(unsafe_type_cast/2).
:- pragma external_pred(unsigned_lt/2).
:- pragma external_pred(unsigned_le/2).
:- pragma external_pred(in_range/2).
:- pragma external_pred(pointer_equal/2).
