% Unification of terms, with the occurs check.

:- module term_unify.
:- interface.

:- import_module list.
:- import_module term.

    % Extends a substitution so that it makes two terms, or two lists, the same.
:- pred unify_terms(term(T)::in, term(T)::in, substitution(T)::in, substitution(T)::out) is semidet.
:- pred unify_term_lists(list(term(T))::in, list(term(T))::in, substitution(T)::in,
    substitution(T)::out) is semidet.

    % The same, but fails rather than bind any of the given variables.
:- pred unify_terms_dont_bind(term(T)::in, term(T)::in, list(var(T))::in, substitution(T)::in,
    substitution(T)::out) is semidet.
:- pred unify_term_lists_dont_bind(list(term(T))::in, list(term(T))::in, list(var(T))::in,
    substitution(T)::in, substitution(T)::out) is semidet.

    % Finds the substitution that turns the first list into the second.
:- pred first_term_list_subsumes_second(list(term(T))::in, list(term(T))::in,
    substitution(T)::out) is semidet.

:- implementation.

:- import_module map.
:- import_module term_subst.
:- import_module term_vars.

unify_terms(A, B, !Bindings) :- unify_terms_dont_bind(A, B, [], !Bindings).
unify_term_lists(As, Bs, !Bindings) :- unify_term_lists_dont_bind(As, Bs, [], !Bindings).

unify_terms_dont_bind(GivenA, GivenB, Fixed, !Bindings) :-
    A = follow(!.Bindings, GivenA),
    B = follow(!.Bindings, GivenB),
    ( if A = variable(Same, _), B = variable(Same, _) then
        true
    else if A = variable(Var, _), not list.member(Var, Fixed) then
        bind(Var, B, !Bindings)
    else if B = variable(Var, _), not list.member(Var, Fixed) then
        bind(Var, A, !Bindings)
    else
        A = functor(Const, As, _),
        B = functor(Const, Bs, _),
        unify_term_lists_dont_bind(As, Bs, Fixed, !Bindings)
    ).

unify_term_lists_dont_bind([], [], _, !Bindings).
unify_term_lists_dont_bind([A | As], [B | Bs], Fixed, !Bindings) :-
    unify_terms_dont_bind(A, B, Fixed, !Bindings),
    unify_term_lists_dont_bind(As, Bs, Fixed, !Bindings).

:- func follow(substitution(T), term(T)) = term(T).
follow(Bindings, Term) =
    ( if Term = variable(Var, _), map.search(Bindings, Var, Value) then
        follow(Bindings, Value)
    else
        Term
    ).

:- pred bind(var(T)::in, term(T)::in, substitution(T)::in, substitution(T)::out) is semidet.
bind(Var, Value, !Bindings) :-
    not var_occurs_in_subst_term(Var, !.Bindings, Value),
    map.set(Var, Value, !Bindings).

first_term_list_subsumes_second(General, Special, Bindings) :-
    unify_term_lists_dont_bind(General, Special, vars_in_terms(Special), map.init, Bindings).
