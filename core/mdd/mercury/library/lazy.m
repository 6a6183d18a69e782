% Values that are computed when they are first needed, and only once.

:- module lazy.
:- interface.

:- type lazy(T).

    % A value that is already computed.
:- func val(T) = lazy(T).

    % A value that the function will compute.
:- func delay((func) = T) = lazy(T).

    % The value, computed now if it has not been yet.
:- func force(lazy(T)) = T.

    % The value, if it has been computed.
:- impure pred read_if_val(lazy(T)::in, T::out) is semidet.

    % Force two values and compare them. Unification and `compare' call these.
:- pred equal_values(lazy(T)::in, lazy(T)::in) is semidet.
:- pred compare_values(comparison_result::uo, lazy(T)::in, lazy(T)::in) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module mutvar.

:- type lazy(T)
    --->    lazy(mutvar(lazy_state(T)))
    where equality is equal_values, comparison is compare_values.

:- type lazy_state(T)
    --->    value(T)
    ;       closure((func) = T).

val(Value) = in_state(value(Value)).

delay(Compute) = in_state(closure(Compute)).

:- func in_state(lazy_state(T)) = lazy(T).
:- pragma promise_pure(func(in_state/1)).

in_state(State) = lazy(Variable) :-
    impure new_mutvar(State, Variable).

:- func variable(lazy(T)) = mutvar(lazy_state(T)).

variable(Lazy) = Variable :-
    promise_equivalent_solutions [Variable] Lazy = lazy(Variable).

:- pragma promise_pure(func(force/1)).

force(Lazy) = Value :-
    Variable = variable(Lazy),
    impure get_mutvar(Variable, State),
    (
        State = value(Value)
    ;
        State = closure(Compute),
        Value = apply(Compute),
        impure set_mutvar(Variable, value(Value))
    ).

read_if_val(Lazy, Value) :-
    impure get_mutvar(variable(Lazy), State),
    State = value(Value).

equal_values(Left, Right) :-
    force(Left) = force(Right).

compare_values(Result, Left, Right) :-
    compare(Result, force(Left), force(Right)).
