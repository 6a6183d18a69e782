% Sets of the variables that terms use, each perhaps with a name and a value.

:- module varset.
:- interface.

:- import_module assoc_list.
:- import_module list.
:- import_module map.
:- import_module maybe.
:- import_module set.
:- import_module term.

    % A supply of variables, with their names and values.
:- type varset(T).
:- type varset == varset(generic).

    % The varset that has no variables.
:- func init = varset(T).
:- pred init(varset(T)::out) is det.
:- pred is_empty(varset(T)::in) is semidet.

    % Makes a variable, with or without a name, or so many of them.
:- pred new_var(var(T)::out, varset(T)::in, varset(T)::out) is det.
:- pred new_named_var(string::in, var(T)::out, varset(T)::in, varset(T)::out) is det.
:- pred new_maybe_named_var(maybe(string)::in, var(T)::out, varset(T)::in, varset(T)::out) is det.
:- pred new_vars(int::in, list(var(T))::out, varset(T)::in, varset(T)::out) is det.

    % Makes a variable whose name ends in its number.
:- pred new_uniquely_named_var(string::in, var(T)::out, varset(T)::in, varset(T)::out) is det.

    % Forgets the names and values of variables.
:- func delete_var(varset(T), var(T)) = varset(T).
:- pred delete_var(var(T)::in, varset(T)::in, varset(T)::out) is det.
:- func delete_vars(varset(T), list(var(T))) = varset(T).
:- pred delete_vars(list(var(T))::in, varset(T)::in, varset(T)::out) is det.
:- func delete_sorted_vars(varset(T), list(var(T))) = varset(T).
:- pred delete_sorted_vars(list(var(T))::in, varset(T)::in, varset(T)::out) is det.

    % All the variables, oldest first.
:- func vars(varset(T)) = list(var(T)).
:- pred vars(varset(T)::in, list(var(T))::out) is det.

    % The newest variable, and how many there are.
:- func max_var(varset(T)) = var(T).
:- func num_allocated(varset(T)) = int.

    % Gives a variable a name, or takes it away.
:- func name_var(varset(T), var(T), string) = varset(T).
:- pred name_var(var(T)::in, string::in, varset(T)::in, varset(T)::out) is det.
:- func unname_var(varset(T), var(T)) = varset(T).
:- pred unname_var(var(T)::in, varset(T)::in, varset(T)::out) is det.

    % The name of a variable; failing that, its number after a prefix, by default "V_".
:- func lookup_name(varset(T), var(T)) = string.
:- pred lookup_name(varset(T)::in, var(T)::in, string::out) is det.
:- func lookup_name_default_prefix(varset(T), var(T), string) = string.
:- pred lookup_name_default_prefix(varset(T)::in, var(T)::in, string::in, string::out) is det.
:- func lookup_name(varset(T), var(T), string) = string.
:- pred lookup_name(varset(T)::in, var(T)::in, string::in, string::out) is det.

    % The name or the value of a variable; fails if it has none.
:- pred search_name(varset(T)::in, var(T)::in, string::out) is semidet.
:- pred search_var(varset(T)::in, var(T)::in, term(T)::out) is semidet.

    % Gives variables values, in place of any that they had.
:- func bind_var(varset(T), var(T), term(T)) = varset(T).
:- pred bind_var(var(T)::in, term(T)::in, varset(T)::in, varset(T)::out) is det.
:- func bind_vars(varset(T), substitution(T)) = varset(T).
:- pred bind_vars(substitution(T)::in, varset(T)::in, varset(T)::out) is det.

    % The values of all the variables that have one.
:- func lookup_vars(varset(T)) = substitution(T).
:- pred lookup_vars(varset(T)::in, substitution(T)::out) is det.
:- func get_bindings(varset(T)) = substitution(T).
:- pred get_bindings(varset(T)::in, substitution(T)::out) is det.
:- func set_bindings(varset(T), substitution(T)) = varset(T).
:- pred set_bindings(substitution(T)::in, varset(T)::in, varset(T)::out) is det.

    % Adds a new variable to the first varset for each one in the second.
:- pred merge_renaming(varset(T)::in, varset(T)::in, varset(T)::out, renaming(T)::out) is det.
:- pred merge_renaming_without_names(varset(T)::in, varset(T)::in, varset(T)::out,
    renaming(T)::out) is det.

    % As merge_renaming, and applies the renaming to some terms.
:- pred merge(varset(T)::in, varset(T)::in, list(term(T))::in, varset(T)::out,
    list(term(T))::out) is det.
:- pred merge_without_names(varset(T)::in, varset(T)::in, list(term(T))::in, varset(T)::out,
    list(term(T))::out) is det.

    % The variables that have names, with their names.
:- func create_name_var_map(varset(T)) = map(string, var(T)).
:- pred create_name_var_map(varset(T)::in, map(string, var(T))::out) is det.
:- func var_name_list(varset(T)) = assoc_list(var(T), string).
:- pred var_name_list(varset(T)::in, assoc_list(var(T), string)::out) is det.
:- pred get_var_names(varset(T)::in, map(var(T), string)::out) is det.

    % A varset with so many variables and these names.
:- pred construct_varset(int::in, map(var(T), string)::in, varset(T)::out) is det.

    % Gives the variables distinct names, adding a suffix as often as it takes.
:- func ensure_unique_names(list(var(T)), string, varset(T)) = varset(T).
:- pred ensure_unique_names(list(var(T))::in, string::in, varset(T)::in, varset(T)::out) is det.

    % Takes away names of the form V_1.
:- pred undo_default_names(varset(T)::in, varset(T)::out) is det.

    % Forgets the names and values of all but some variables.
:- func select(varset(T), set(var(T))) = varset(T).
:- pred select(set(var(T))::in, varset(T)::in, varset(T)::out) is det.

    % A new varset with a variable for each of these, in the same order.
:- pred squash(varset(T)::in, list(var(T))::in, varset(T)::out, renaming(T)::out) is det.

    % The same varset, as one of another kind.
:- func coerce(varset(T)) = varset(U).
:- pred coerce(varset(T)::in, varset(U)::out) is det.

:- implementation.

:- import_module int.
:- import_module pair.
:- import_module require.
:- import_module string.
:- use_module term_subst.

:- type varset(T)
    --->    varset(
                supply :: var_supply(T),
                names  :: map(var(T), string),
                values :: substitution(T)
            ).

init = varset(init_var_supply, map.init, map.init).
init(varset.init).

is_empty(Set) :- num_allocated(Set) = 0.

new_var(Var, varset(Old, Names, Values), varset(New, Names, Values)) :- create_var(Var, Old, New).

new_named_var(Name, Var, !Set) :- new_var(Var, !Set), name_var(Var, Name, !Set).

new_uniquely_named_var(Stem, Var, !Set) :-
    new_var(Var, !Set),
    name_var(Var, numbered(Stem ++ "_", Var), !Set).

new_maybe_named_var(no, Var, !Set) :- new_var(Var, !Set).
new_maybe_named_var(yes(Name), Var, !Set) :- new_named_var(Name, Var, !Set).

new_vars(Count, Vars, !Set) :-
    expect(Count >= 0, $pred, "invalid call"),
    Taken = num_allocated(!.Set),
    Vars = list.map(force_construct_var, Taken + 1 .. Taken + Count),
    !Set ^ supply := force_construct_var_supply(Taken + Count).

delete_var(Set, Var) = delete_vars(Set, [Var]).
delete_var(Var, Set, delete_vars(Set, [Var])).

delete_vars(varset(Supply, Names, Values), Vars) =
    varset(Supply, map.delete_list(Names, Vars), map.delete_list(Values, Vars)).
delete_vars(Vars, Set, delete_vars(Set, Vars)).

delete_sorted_vars(Set, Vars) = delete_vars(Set, Vars).
delete_sorted_vars(Vars, Set, delete_vars(Set, Vars)).

vars(Set) = list.map(force_construct_var, 1 .. num_allocated(Set)).
vars(Set, varset.vars(Set)).

max_var(Set) = var_supply_max_var(Set ^ supply).
num_allocated(Set) = var_supply_num_allocated(Set ^ supply).

name_var(Set, Var, Name) = Set ^ names := map.set(Set ^ names, Var, Name).
name_var(Var, Name, Set, name_var(Set, Var, Name)).

unname_var(Set, Var) = Set ^ names := map.delete(Set ^ names, Var).
unname_var(Var, Set, unname_var(Set, Var)).

lookup_name(Set, Var) = lookup_name_default_prefix(Set, Var, "V_").
lookup_name(Set, Var, lookup_name_default_prefix(Set, Var, "V_")).
lookup_name(Set, Var, Prefix) = lookup_name_default_prefix(Set, Var, Prefix).
lookup_name(Set, Var, Prefix, lookup_name_default_prefix(Set, Var, Prefix)).

lookup_name_default_prefix(Set, Var, Prefix) =
    ( if search_name(Set, Var, Name) then Name else numbered(Prefix, Var) ).
lookup_name_default_prefix(Set, Var, Prefix, lookup_name_default_prefix(Set, Var, Prefix)).

:- func numbered(string, var(T)) = string.
numbered(Prefix, Var) = Prefix ++ int_to_string(var_to_int(Var)).

search_name(Set, Var, Name) :- map.search(Set ^ names, Var, Name).
search_var(Set, Var, Value) :- map.search(Set ^ values, Var, Value).

bind_var(Set, Var, Value) = Set ^ values := map.set(Set ^ values, Var, Value).
bind_var(Var, Value, Set, bind_var(Set, Var, Value)).

bind_vars(Set, Bindings) = Set ^ values := map.overlay(Set ^ values, Bindings).
bind_vars(Bindings, Set, bind_vars(Set, Bindings)).

lookup_vars(Set) = Set ^ values.
lookup_vars(Set, Set ^ values).
get_bindings(Set) = Set ^ values.
get_bindings(Set, Set ^ values).
set_bindings(Set, Bindings) = Set ^ values := Bindings.
set_bindings(Bindings, Set, Set ^ values := Bindings).

merge_renaming(Set, Other, Merged, Renaming) :-
    copy_vars(Other, varset.vars(Other), Set, Merged, Renaming).

merge_renaming_without_names(Set, Other, Merged, Renaming) :-
    copy_vars(varset.init, varset.vars(Other), Set, Merged, Renaming).

merge(Set, Other, Terms, Merged, Renamed) :-
    merge_renaming(Set, Other, Merged, Renaming),
    term_subst.apply_renaming_in_terms(Renaming, Terms, Renamed).

merge_without_names(Set, Other, Terms, Merged, Renamed) :-
    merge_renaming_without_names(Set, Other, Merged, Renaming),
    term_subst.apply_renaming_in_terms(Renaming, Terms, Renamed).

:- pred copy_vars(varset(T)::in, list(var(T))::in, varset(T)::in, varset(T)::out,
    renaming(T)::out) is det.
copy_vars(From, Vars, !Set, map.from_corresponding_lists(Vars, Copies)) :-
    list.map_foldl(copy_var(From), Vars, Copies, !Set).

:- pred copy_var(varset(T)::in, var(T)::in, var(T)::out, varset(T)::in, varset(T)::out) is det.
copy_var(From, Var, Copy, !Set) :-
    new_var(Copy, !Set),
    ( if search_name(From, Var, Name) then name_var(Copy, Name, !Set) else true ).

create_name_var_map(Set) =
    map.foldl(func(Var, Name, ByName) = map.set(ByName, Name, Var), Set ^ names, map.init).
create_name_var_map(Set, create_name_var_map(Set)).

var_name_list(Set) = map.to_assoc_list(Set ^ names).
var_name_list(Set, var_name_list(Set)).

get_var_names(Set, Set ^ names).

construct_varset(Count, Names, varset(force_construct_var_supply(Count), Names, map.init)).

ensure_unique_names(Vars, Suffix, Set) = Set ^ names := Names :-
    list.foldl2(name_uniquely(Set, Suffix), Vars, set.init, _, map.init, Names).
ensure_unique_names(Vars, Suffix, Set, ensure_unique_names(Vars, Suffix, Set)).

:- pred name_uniquely(varset(T)::in, string::in, var(T)::in, set(string)::in, set(string)::out,
    map(var(T), string)::in, map(var(T), string)::out) is det.
name_uniquely(Set, Suffix, Var, !Used, !Names) :-
    Wanted = lookup_name_default_prefix(Set, Var, "Var_"),
    First = ( if set.member(Wanted, !.Used) then numbered(Wanted ++ "_", Var) else Wanted ),
    Name = unused_name(First, Suffix, !.Used),
    set.insert(Name, !Used),
    map.set(Var, Name, !Names).

:- func unused_name(string, string, set(string)) = string.
unused_name(Name, Suffix, Used) =
    ( if set.member(Name, Used) then unused_name(Name ++ Suffix, Suffix, Used) else Name ).

undo_default_names(Set, Set ^ names := map.from_assoc_list(Kept)) :-
    Kept = list.negated_filter(has_default_name, var_name_list(Set)).

:- pred has_default_name(pair(var(T), string)::in) is semidet.
has_default_name(_ - Name) :- remove_prefix("V_", Name, Digits), string.to_int(Digits, _).

select(varset(Supply, Names, Values), Vars) =
    varset(Supply, map.select(Names, Vars), map.select(Values, Vars)).
select(Vars, Set, varset.select(Set, Vars)).

squash(Set, Kept, Squashed, Renaming) :-
    copy_vars(Set, Kept, varset.init, Squashed, Renaming).

coerce(Set) = Coerced :- varset.coerce(Set, Coerced).
coerce(varset(Supply, Names, Values), varset(coerce_var_supply(Supply), NewNames, NewValues)) :-
    NewNames = map.foldl(func(Var, Name, Map) = map.set(Map, coerce_var(Var), Name),
        Names, map.init),
    NewValues = map.foldl(func(Var, Value, Map) = map.set(Map, coerce_var(Var), term.coerce(Value)),
        Values, map.init).
