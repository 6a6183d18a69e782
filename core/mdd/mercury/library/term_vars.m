% The variables that occur in terms.

:- module term_vars.
:- interface.

:- import_module list.
:- import_module term.

    % Every occurrence of a variable, from left to right.
:- func vars_in_term(term(T)) = list(var(T)).
:- pred vars_in_term(term(T)::in, list(var(T))::out) is det.
:- func vars_in_terms(list(term(T))) = list(var(T)).
:- pred vars_in_terms(list(term(T))::in, list(var(T))::out) is det.

    % Puts the variables of a term before those of a list.
:- pred vars_in_term_acc(term(T)::in, list(var(T))::in, list(var(T))::out) is det.

    % True of each variable that occurs.
:- pred term_contains_var(term(T), var(T)).
:- mode term_contains_var(in, in) is semidet.
:- mode term_contains_var(in, out) is nondet.
:- pred terms_contain_var(list(term(T)), var(T)).
:- mode terms_contain_var(in, in) is semidet.
:- mode terms_contain_var(in, out) is nondet.

:- implementation.

vars_in_term(Term) = vars_in_terms([Term]).
vars_in_term(Term, vars_in_terms([Term])).

vars_in_terms(Terms) = Vars :- list.foldr(vars_in_term_acc, Terms, [], Vars).
vars_in_terms(Terms, vars_in_terms(Terms)).

vars_in_term_acc(variable(Var, _), Later, [Var | Later]).
vars_in_term_acc(functor(_, Arguments, _), !Vars) :- list.foldr(vars_in_term_acc, Arguments, !Vars).

term_contains_var(Term, Var) :- list.member(Var, vars_in_term(Term)).
terms_contain_var(Terms, Var) :- list.member(Var, vars_in_terms(Terms)).
