% Terms with variables, as ground data. The type parameter keeps different kinds of them apart.

:- module term.
:- interface.

:- import_module enum.
:- import_module integer.
:- import_module list.
:- import_module map.
:- import_module term_context.

    % A functor with its arguments, or a variable, and where it was read.
:- type term(T)
    --->    functor(
                const,
                list(term(T)),
                term_context
            )
    ;       variable(
                var(T),
                term_context
            ).

    % A variable. Its name, if it has one, is kept in a varset.
:- type var(T).

    % What a functor may be. Only an atom has arguments.
:- type const
    --->    atom(string)
    ;       integer(
                integer_base       :: integer_base,
                integer_value      :: integer,
                integer_signedness :: signedness,
                integer_size       :: integer_size
            )
    ;       string(string)
    ;       float(float)
    ;       implementation_defined(string).

    % How an integer was written.
:- type integer_base
    --->    base_2
    ;       base_8
    ;       base_10
    ;       base_16.
:- type signedness
    --->    signed
    ;       unsigned.
:- type integer_size
    --->    size_word
    ;       size_8_bit
    ;       size_16_bit
    ;       size_32_bit
    ;       size_64_bit.

    % The kind to use where there is only one.
:- type generic
    --->    generic.
:- type term == term(generic).
:- type var  == var(generic).

    % A source of new variables.
:- type var_supply(T).

    % A supply from which nothing has been taken.
:- func init_var_supply = var_supply(T).
:- pred init_var_supply(var_supply(T)).
:- mode init_var_supply(out) is det.
:- mode init_var_supply(in) is semidet.

    % Takes a new variable from a supply.
:- pred create_var(var(T)::out, var_supply(T)::in, var_supply(T)::out) is det.

:- instance enum(var(_)).
:- instance uenum(var(_)).

    % The number of a variable, from 1.
:- func var_to_int(var(T)) = int.
:- pred var_to_int(var(T)::in, int::out) is det.
:- func var_to_uint(var(T)) = uint.
:- pred var_to_uint(var(T)::in, uint::out) is det.

    % The last variable taken from a supply, and how many have been.
:- func var_supply_max_var(var_supply(T)) = var(T).
:- func var_supply_num_allocated(var_supply(T)) = int.

    % The variable, or the supply, with a number.
:- func force_construct_var(int) = var(T).
:- func force_construct_var_supply(int) = var_supply(T).

    % Maps from variables to variables, and to terms.
:- type renaming(T) == map(var(T), var(T)).
:- type renaming    == renaming(generic).
:- type substitution(T) == map(var(T), term(T)).
:- type substitution    == substitution(generic).

    % Does nothing but fix the type of a term.
:- pred generic_term(term::in) is det.

    % The same thing, as one of another kind.
:- func coerce(term(T)) = term(U).
:- pred coerce(term(T)::in, term(U)::out) is det.
:- func coerce_var(var(T)) = var(U).
:- pred coerce_var(var(T)::in, var(U)::out) is det.
:- func coerce_var_supply(var_supply(T)) = var_supply(U).
:- pred coerce_var_supply(var_supply(T)::in, var_supply(U)::out) is det.

    % A file and a line in it.
:- type term.context == term_context.term_context.

    % Where a term was read.
:- func get_term_context(term(T)) = term.context.

    % Older homes of what is in `term_context`.
:- func context_init(string, int) = term.context.
:- pred context_init(string::in, int::in, term.context::out) is det.
:- func dummy_context_init = term.context.
:- func context_init = term.context.
:- pred context_init(term.context::out) is det.
:- pred is_dummy_context(term.context::in) is semidet.
:- func context_file(term.context) = string.
:- pred context_file(term.context::in, string::out) is det.
:- func context_line(term.context) = int.
:- pred context_line(term.context::in, int::out) is det.

    % Older homes of what is in `term_int`.
:- pred decimal_term_to_int(term(T)::in, int::out) is semidet.
:- pred term_to_int(term(T)::in, int::out) is semidet.
:- pred term_to_int8(term(T)::in, int8::out) is semidet.
:- pred term_to_int16(term(T)::in, int16::out) is semidet.
:- pred term_to_int32(term(T)::in, int32::out) is semidet.
:- pred term_to_int64(term(T)::in, int64::out) is semidet.
:- pred term_to_uint(term(T)::in, uint::out) is semidet.
:- pred term_to_uint8(term(T)::in, uint8::out) is semidet.
:- pred term_to_uint16(term(T)::in, uint16::out) is semidet.
:- pred term_to_uint32(term(T)::in, uint32::out) is semidet.
:- pred term_to_uint64(term(T)::in, uint64::out) is semidet.
:- func int_to_decimal_term(int, term.context) = term(T).
:- func int8_to_decimal_term(int8, term.context) = term(T).
:- func int16_to_decimal_term(int16, term.context) = term(T).
:- func int32_to_decimal_term(int32, term.context) = term(T).
:- func int64_to_decimal_term(int64, term.context) = term(T).
:- func uint_to_decimal_term(uint, term.context) = term(T).
:- func uint8_to_decimal_term(uint8, term.context) = term(T).
:- func uint16_to_decimal_term(uint16, term.context) = term(T).
:- func uint32_to_decimal_term(uint32, term.context) = term(T).
:- func uint64_to_decimal_term(uint64, term.context) = term(T).

    % Older homes of what is in `term_subst`.
:- pred occurs(term(T)::in, var(T)::in, substitution(T)::in) is semidet.
:- pred occurs_list(list(term(T))::in, var(T)::in, substitution(T)::in) is semidet.
:- pred is_ground(term(T)::in) is semidet.
:- pred is_ground_in_bindings(term(T)::in, substitution(T)::in) is semidet.
:- pred rename_var_in_term(var(T)::in, var(T)::in, term(T)::in, term(T)::out) is det.
:- pred rename_var_in_terms(var(T)::in, var(T)::in, list(term(T))::in, list(term(T))::out) is det.
:- pred apply_renaming_in_var(renaming(T)::in, var(T)::in, var(T)::out) is det.
:- pred apply_renaming_in_vars(renaming(T)::in, list(var(T))::in, list(var(T))::out) is det.
:- pred apply_renaming_in_term(renaming(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_renaming_in_terms(renaming(T)::in, list(term(T))::in, list(term(T))::out) is det.
:- pred apply_substitution_in_term(substitution(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_substitution_in_terms(substitution(T)::in, list(term(T))::in,
    list(term(T))::out) is det.
:- pred apply_rec_substitution_in_term(substitution(T)::in, term(T)::in, term(T)::out) is det.
:- pred apply_rec_substitution_in_terms(substitution(T)::in, list(term(T))::in,
    list(term(T))::out) is det.
:- pred substitute_var_in_term(var(T)::in, term(T)::in, term(T)::in, term(T)::out) is det.
:- pred substitute_var_in_terms(var(T)::in, term(T)::in, list(term(T))::in,
    list(term(T))::out) is det.
:- pred substitute_corresponding_in_term(list(var(T))::in, list(term(T))::in, term(T)::in,
    term(T)::out) is det.
:- pred substitute_corresponding_in_terms(list(var(T))::in, list(term(T))::in, list(term(T))::in,
    list(term(T))::out) is det.
:- func term_list_to_var_list(list(term(T))) = list(var(T)).
:- pred term_list_to_var_list(list(term(T))::in, list(var(T))::out) is semidet.
:- func var_list_to_term_list(list(var(T))) = list(term(T)).
:- pred var_list_to_term_list(list(var(T))::in, list(term(T))::out) is det.

    % Older homes of what is in `term_unify`.
:- pred unify_term(term(T)::in, term(T)::in, substitution(T)::in, substitution(T)::out) is semidet.
:- pred unify_term_list(list(term(T))::in, list(term(T))::in, substitution(T)::in,
    substitution(T)::out) is semidet.
:- pred unify_term_dont_bind(term(T)::in, term(T)::in, list(var(T))::in, substitution(T)::in,
    substitution(T)::out) is semidet.
:- pred unify_term_list_dont_bind(list(term(T))::in, list(term(T))::in, list(var(T))::in,
    substitution(T)::in, substitution(T)::out) is semidet.
:- pred list_subsumes(list(term(T))::in, list(term(T))::in, substitution(T)::out) is semidet.

    % Older homes of what is in `term_vars`.
:- func vars(term(T)) = list(var(T)).
:- pred vars(term(T)::in, list(var(T))::out) is det.
:- func vars_2(term(T), list(var(T))) = list(var(T)).
:- pred vars_2(term(T)::in, list(var(T))::in, list(var(T))::out) is det.
:- func vars_list(list(term(T))) = list(var(T)).
:- pred vars_list(list(term(T))::in, list(var(T))::out) is det.
:- pred contains_var(term(T), var(T)).
:- mode contains_var(in, in) is semidet.
:- mode contains_var(in, out) is nondet.
:- pred contains_var_list(list(term(T)), var(T)).
:- mode contains_var_list(in, in) is semidet.
:- mode contains_var_list(in, out) is nondet.

:- implementation.

:- import_module int.
:- use_module term_int.
:- use_module term_subst.
:- use_module term_unify.
:- use_module term_vars.
:- use_module uint.

:- type var(T) ---> var(int).
:- type var_supply(T) ---> var_supply(int).

init_var_supply = var_supply(0).
init_var_supply(var_supply(0)).

create_var(var(Taken + 1), var_supply(Taken), var_supply(Taken + 1)).

:- instance enum(var(_)) where [to_int(var(N)) = N, from_int(N, var(N))].
:- instance uenum(var(_)) where [
    to_uint(Var) = var_to_uint(Var),
    from_uint(N, var(uint.cast_to_int(N)))
].

var_to_int(var(N)) = N.
var_to_int(var(N), N).
var_to_uint(var(N)) = uint.cast_from_int(N).
var_to_uint(Var, var_to_uint(Var)).

var_supply_max_var(var_supply(N)) = var(N).
var_supply_num_allocated(var_supply(N)) = N.
force_construct_var(N) = var(N).
force_construct_var_supply(N) = var_supply(N).

generic_term(_).

coerce(Term) = Coerced :- term.coerce(Term, Coerced).
coerce(variable(Var, Place), variable(coerce_var(Var), Place)).
coerce(functor(Const, Arguments, Place), functor(Const, Coerced, Place)) :-
    list.map(term.coerce, Arguments, Coerced).

coerce_var(var(N)) = var(N).
coerce_var(var(N), var(N)).
coerce_var_supply(var_supply(N)) = var_supply(N).
coerce_var_supply(var_supply(N), var_supply(N)).

get_term_context(functor(_, _, Place)) = Place.
get_term_context(variable(_, Place)) = Place.

%--- Older names.

context_init(File, Line) = context(File, Line).
context_init(File, Line, context(File, Line)).
dummy_context_init = dummy_context.
context_init = dummy_context.
context_init(dummy_context).
is_dummy_context(dummy_context).
context_file(context(File, _)) = File.
context_file(context(File, _), File).
context_line(context(_, Line)) = Line.
context_line(context(_, Line), Line).

decimal_term_to_int(Term, N) :- term_int.decimal_term_to_int(Term, N).
term_to_int(Term, N) :- term_int.term_to_int(Term, N).
term_to_int8(Term, N) :- term_int.term_to_int8(Term, N).
term_to_int16(Term, N) :- term_int.term_to_int16(Term, N).
term_to_int32(Term, N) :- term_int.term_to_int32(Term, N).
term_to_int64(Term, N) :- term_int.term_to_int64(Term, N).
term_to_uint(Term, N) :- term_int.term_to_uint(Term, N).
term_to_uint8(Term, N) :- term_int.term_to_uint8(Term, N).
term_to_uint16(Term, N) :- term_int.term_to_uint16(Term, N).
term_to_uint32(Term, N) :- term_int.term_to_uint32(Term, N).
term_to_uint64(Term, N) :- term_int.term_to_uint64(Term, N).
int_to_decimal_term(N, Place) = term_int.int_to_decimal_term(N, Place).
int8_to_decimal_term(N, Place) = term_int.int8_to_decimal_term(N, Place).
int16_to_decimal_term(N, Place) = term_int.int16_to_decimal_term(N, Place).
int32_to_decimal_term(N, Place) = term_int.int32_to_decimal_term(N, Place).
int64_to_decimal_term(N, Place) = term_int.int64_to_decimal_term(N, Place).
uint_to_decimal_term(N, Place) = term_int.uint_to_decimal_term(N, Place).
uint8_to_decimal_term(N, Place) = term_int.uint8_to_decimal_term(N, Place).
uint16_to_decimal_term(N, Place) = term_int.uint16_to_decimal_term(N, Place).
uint32_to_decimal_term(N, Place) = term_int.uint32_to_decimal_term(N, Place).
uint64_to_decimal_term(N, Place) = term_int.uint64_to_decimal_term(N, Place).

occurs(Term, Var, Bindings) :- term_subst.var_occurs_in_subst_term(Var, Bindings, Term).
occurs_list(Terms, Var, Bindings) :- term_subst.var_occurs_in_subst_terms(Var, Bindings, Terms).
is_ground(Term) :- term_subst.term_is_ground(Term).
is_ground_in_bindings(Term, Bindings) :- term_subst.term_is_ground_in_bindings(Term, Bindings).
rename_var_in_term(Old, New, !Term) :- term_subst.rename_var_in_term(Old, New, !Term).
rename_var_in_terms(Old, New, !Terms) :- term_subst.rename_var_in_terms(Old, New, !Terms).
apply_renaming_in_var(Renaming, !Var) :- term_subst.apply_renaming_in_var(Renaming, !Var).
apply_renaming_in_vars(Renaming, !Vars) :- term_subst.apply_renaming_in_vars(Renaming, !Vars).
apply_renaming_in_term(Renaming, !Term) :- term_subst.apply_renaming_in_term(Renaming, !Term).
apply_renaming_in_terms(Renaming, !Terms) :- term_subst.apply_renaming_in_terms(Renaming, !Terms).
substitute_var_in_term(Var, Value, !Term) :- term_subst.substitute_var_in_term(Var, Value, !Term).
substitute_var_in_terms(Var, Value, !Terms) :-
    term_subst.substitute_var_in_terms(Var, Value, !Terms).
substitute_corresponding_in_term(Vars, Values, !Term) :-
    term_subst.substitute_corresponding_in_term(Vars, Values, !Term).
substitute_corresponding_in_terms(Vars, Values, !Terms) :-
    term_subst.substitute_corresponding_in_terms(Vars, Values, !Terms).
apply_substitution_in_term(Bindings, !Term) :-
    term_subst.apply_substitution_in_term(Bindings, !Term).
apply_substitution_in_terms(Bindings, !Terms) :-
    term_subst.apply_substitution_in_terms(Bindings, !Terms).
apply_rec_substitution_in_term(Bindings, !Term) :-
    term_subst.apply_rec_substitution_in_term(Bindings, !Term).
apply_rec_substitution_in_terms(Bindings, !Terms) :-
    term_subst.apply_rec_substitution_in_terms(Bindings, !Terms).
term_list_to_var_list(Terms) = term_subst.term_list_to_var_list(Terms).
term_list_to_var_list(Terms, Vars) :- term_subst.term_list_to_var_list(Terms, Vars).
var_list_to_term_list(Vars) = term_subst.var_list_to_term_list(Vars).
var_list_to_term_list(Vars, term_subst.var_list_to_term_list(Vars)).

unify_term(A, B, !Bindings) :- term_unify.unify_terms(A, B, !Bindings).
unify_term_list(As, Bs, !Bindings) :- term_unify.unify_term_lists(As, Bs, !Bindings).
unify_term_dont_bind(A, B, Fixed, !Bindings) :-
    term_unify.unify_terms_dont_bind(A, B, Fixed, !Bindings).
unify_term_list_dont_bind(As, Bs, Fixed, !Bindings) :-
    term_unify.unify_term_lists_dont_bind(As, Bs, Fixed, !Bindings).
list_subsumes(As, Bs, Bindings) :- term_unify.first_term_list_subsumes_second(As, Bs, Bindings).

vars(Term) = term_vars.vars_in_term(Term).
vars(Term, term_vars.vars_in_term(Term)).
vars_2(Term, Later) = term_vars.vars_in_term(Term) ++ Later.
vars_2(Term, !Vars) :- term_vars.vars_in_term_acc(Term, !Vars).
vars_list(Terms) = term_vars.vars_in_terms(Terms).
vars_list(Terms, term_vars.vars_in_terms(Terms)).
contains_var(Term, Var) :- term_vars.term_contains_var(Term, Var).
contains_var_list(Terms, Var) :- term_vars.terms_contain_var(Terms, Var).
