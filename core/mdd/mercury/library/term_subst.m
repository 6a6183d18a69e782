% Replacing the variables in terms.

:- module term_subst.
:- interface.

:- import_module list.
:- import_module term.

    % True if an unbound variable occurs once the substitution has been fully applied.
:- pred var_occurs_in_subst_term(var(T)::in, substitution(T)::in, term(T)::in) is semidet.
:- pred var_occurs_in_subst_terms(var(T)::in, substitution(T)::in, list(term(T))::in) is semidet.

    % True if there are no variables, or none once the bindings have been fully applied.
:- pred term_is_ground(term(T)::in) is semidet.
:- pred term_is_ground_in_bindings(term(T)::in, substitution(T)::in) is semidet.

    % Replaces one variable by another.
:- pred rename_var_in_term(var(T)::in, var(T)::in, term(T)::in, term(T)::out) is det.
:- pred rename_var_in_terms(var(T)::in, var(T)::in, list(term(T))::in, list(term(T))::out) is det.

    % Replaces each variable that the renaming maps.
:- pred apply_renaming_in_var(renaming(T)::in, var(T)::in, var(T)::out) is det.
:- pred apply_renaming_in_vars(renaming(T)::in, list(var(T))::in, list(var(T))::out) is det.
:- pred apply_renaming_in_term(renaming(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_renaming_in_terms(renaming(T)::in, list(term(T))::in, list(term(T))::out) is det.

    % Replaces one variable by a term.
:- pred substitute_var_in_term(var(T)::in, term(T)::in, term(T)::in, term(T)::out) is det.
:- pred substitute_var_in_terms(var(T)::in, term(T)::in, list(term(T))::in,
    list(term(T))::out) is det.

    % Replaces each of some variables by the term in the same position.
:- pred substitute_corresponding_in_term(list(var(T))::in, list(term(T))::in, term(T)::in,
    term(T)::out) is det.
:- pred substitute_corresponding_in_terms(list(var(T))::in, list(term(T))::in, list(term(T))::in,
    list(term(T))::out) is det.

    % Replaces each variable that the substitution maps, once.
:- pred apply_substitution_in_term(substitution(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_substitution_in_terms(substitution(T)::in, list(term(T))::in,
    list(term(T))::out) is det.

    % Replaces each variable that the substitution maps, and those in what replaces it.
:- pred apply_rec_substitution_in_term(substitution(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_rec_substitution_in_terms(substitution(T)::in, list(term(T))::in,
    list(term(T))::out) is det.

    % The variables that the terms are. The function throws, and the predicate fails, on others.
:- func term_list_to_var_list(list(term(T))) = list(var(T)).
:- pred term_list_to_var_list(list(term(T))::in, list(var(T))::out) is semidet.

    % Variables as terms.
:- func var_list_to_term_list(list(var(T))) = list(term(T)).
:- pred var_list_to_term_list(list(var(T))::in, list(term(T))::out) is det.

:- implementation.

:- import_module map.
:- import_module require.
:- import_module term_context.

var_occurs_in_subst_term(Var, Bindings, variable(Other, _)) :-
    ( if Var = Other then
        true
    else
        map.search(Bindings, Other, Value),
        var_occurs_in_subst_term(Var, Bindings, Value)
    ).
var_occurs_in_subst_term(Var, Bindings, functor(_, Arguments, _)) :-
    var_occurs_in_subst_terms(Var, Bindings, Arguments).

var_occurs_in_subst_terms(Var, Bindings, Terms) :-
    list.any_true(var_occurs_in_subst_term(Var, Bindings), Terms).

term_is_ground(Term) :- is_ground_under(map.init, Term).
term_is_ground_in_bindings(Term, Bindings) :- is_ground_under(Bindings, Term).

:- pred is_ground_under(substitution(T)::in, term(T)::in) is semidet.
is_ground_under(Bindings, variable(Var, _)) :-
    map.search(Bindings, Var, Value),
    is_ground_under(Bindings, Value).
is_ground_under(Bindings, functor(_, Arguments, _)) :-
    list.all_true(is_ground_under(Bindings), Arguments).

rename_var_in_term(Old, New, Term, renamed(map.singleton(Old, New), Term)).
rename_var_in_terms(Old, New, Terms, list.map(renamed(map.singleton(Old, New)), Terms)).

apply_renaming_in_var(Renaming, Var, new_name(Renaming, Var)).
apply_renaming_in_vars(Renaming, Vars, list.map(new_name(Renaming), Vars)).
apply_renaming_in_term(Renaming, Term, renamed(Renaming, Term)).
apply_renaming_in_terms(Renaming, Terms, list.map(renamed(Renaming), Terms)).

:- func new_name(renaming(T), var(T)) = var(T).
new_name(Renaming, Var) = ( if map.search(Renaming, Var, New) then New else Var ).

:- func renamed(renaming(T), term(T)) = term(T).
renamed(Renaming, variable(Var, Place)) = variable(new_name(Renaming, Var), Place).
renamed(Renaming, functor(Const, Arguments, Place)) =
    functor(Const, list.map(renamed(Renaming), Arguments), Place).

substitute_var_in_term(Var, Value, Term, substituted(map.singleton(Var, Value), Term)).
substitute_var_in_terms(Var, Value, Terms, list.map(substituted(map.singleton(Var, Value)), Terms)).

substitute_corresponding_in_term(Vars, Values, Term, substituted(Bindings, Term)) :-
    Bindings = map.from_corresponding_lists(Vars, Values).
substitute_corresponding_in_terms(Vars, Values, Terms, list.map(substituted(Bindings), Terms)) :-
    Bindings = map.from_corresponding_lists(Vars, Values).

apply_substitution_in_term(Bindings, Term, substituted(Bindings, Term)).
apply_substitution_in_terms(Bindings, Terms, list.map(substituted(Bindings), Terms)).

:- func substituted(substitution(T), term(T)) = term(T).
substituted(Bindings, Term @ variable(Var, _)) =
    ( if map.search(Bindings, Var, Value) then Value else Term ).
substituted(Bindings, functor(Const, Arguments, Place)) =
    functor(Const, list.map(substituted(Bindings), Arguments), Place).

apply_rec_substitution_in_term(Bindings, Term, resolved(Bindings, Term)).
apply_rec_substitution_in_terms(Bindings, Terms, list.map(resolved(Bindings), Terms)).

:- func resolved(substitution(T), term(T)) = term(T).
resolved(Bindings, Term @ variable(Var, _)) =
    ( if map.search(Bindings, Var, Value) then resolved(Bindings, Value) else Term ).
resolved(Bindings, functor(Const, Arguments, Place)) =
    functor(Const, list.map(resolved(Bindings), Arguments), Place).

term_list_to_var_list(Terms) =
    ( if term_subst.term_list_to_var_list(Terms, Vars) then
        Vars
    else
        unexpected($pred, "not all vars")
    ).

term_list_to_var_list([], []).
term_list_to_var_list([variable(Var, _) | Terms], [Var | Vars]) :-
    term_subst.term_list_to_var_list(Terms, Vars).

var_list_to_term_list(Vars) = list.map(func(Var) = variable(Var, dummy_context), Vars).
var_list_to_term_list(Vars, term_subst.var_list_to_term_list(Vars)).
