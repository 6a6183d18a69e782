% What earlier releases of the library had and the present one lacks. Nobody imports this module:
% semantics/loading/earlier_releases.py makes each name visible with the module that once had it.
% All are obsolete, so that they give way where a call could also mean something current.

:- module former.
:- interface.

:- import_module array, bt_array, char, enum, getopt, hash_table, injection, io, list, maybe, ops.
:- import_module ranges, term, time, varset.
:- use_module integer, random.

    % From `array'.
:- func least_index(array(T)) = int.
:- func greatest_index(array(T)) = int.
:- func bsearch(array(T), T, comparison_func(T)) = maybe(int).
:- pred bsearch(array(T)::in, T::in, comparison_pred(T)::in(comparison_pred), maybe(int)::out)
    is det.
:- pred random_permutation(array(T)::array_di, array(T)::array_uo, random.supply::mdi,
    random.supply::muo) is det.

    % From `bt_array', `injection', `ranges', `term_io' and `varset', in another order of arguments.
:- pred resize(bt_array(T)::in, int::in, int::in, T::in, bt_array(T)::out) is det.
:- pred shrink(bt_array(T)::in, int::in, int::in, bt_array(T)::out) is det.
:- pred insert(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is semidet.
:- pred det_insert(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is det.
:- pred update(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is semidet.
:- pred det_update(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is det.
:- pred set(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is semidet.
:- pred det_set(injection(K, V)::in, K::in, V::in, injection(K, V)::out) is det.
:- pred nondet_member(int::out, ranges::in) is nondet.
:- pred write_variable(var(T)::in, varset(T)::in, io::di, io::uo) is det.
:- pred write_variable(io.text_output_stream::in, var(T)::in, varset(T)::in, io::di, io::uo) is det.
:- pred write_variable_with_op_table(Ops::in, var(T)::in, varset(T)::in, io::di, io::uo) is det <=
    op_table(Ops).
:- pred write_variable_with_op_table(io.text_output_stream::in, Ops::in, var(T)::in, varset(T)::in,
    io::di, io::uo) is det <= op_table(Ops).
:- pred set_bindings(varset(T)::in, substitution(T)::in, varset(T)::out) is det.

    % From `getopt', with the error as text.
:- pred process_options(option_ops(T)::in(option_ops), list(string)::in, list(string)::out,
    maybe_option_table(T)::out) is det.
:- pred process_options(option_ops(T)::in(option_ops), list(string)::in, list(string)::out,
    list(string)::out, maybe_option_table(T)::out) is det.

    % From `hash_table'.
:- func new(hash_pred(K)::in(hash_pred), int::in, float::in) = (hash_table(K, V)::hash_table_uo)
    is det.
:- func new_default(hash_pred(K)::in(hash_pred)) = (hash_table(K, V)::hash_table_uo) is det.

    % From `int': a negative amount shifts the other way.
:- func legacy_left_shift(int, int) = int.
:- func legacy_right_shift(int, int) = int.

    % From `integer'.
:- func int(integer.integer) = int.
:- func from_string(string) = integer.integer is semidet.
:- func from_base_string(int, string) = integer.integer is semidet.

    % From `string': folds over a start and a length.
:- pred foldl_substring(pred(char, A, A), string, int, int, A, A).
:- mode foldl_substring(in(pred(in, in, out) is det), in, in, in, in, out) is det.
:- mode foldl_substring(in(pred(in, di, uo) is det), in, in, in, di, uo) is det.
:- mode foldl_substring(in(pred(in, in, out) is semidet), in, in, in, in, out) is semidet.
:- pred foldr_substring(pred(char, A, A), string, int, int, A, A).
:- mode foldr_substring(in(pred(in, in, out) is det), in, in, in, in, out) is det.
:- mode foldr_substring(in(pred(in, di, uo) is det), in, in, in, di, uo) is det.
:- mode foldr_substring(in(pred(in, in, out) is semidet), in, in, in, in, out) is semidet.
:- pred foldl2_substring(pred(char, A, A, B, B), string, int, int, A, A, B, B).
:- mode foldl2_substring(in(pred(in, in, out, in, out) is det), in, in, in, in, out, in, out)
    is det.
:- mode foldl2_substring(in(pred(in, in, out, di, uo) is det), in, in, in, in, out, di, uo) is det.

    % From `term', with the term first.
:- func var_id(var(T)) = int.
:- func rename(term(T), var(T), var(T)) = term(T).
:- pred rename(term(T)::in, var(T)::in, var(T)::in, term(T)::out) is det.
:- func rename_list(list(term(T)), var(T), var(T)) = list(term(T)).
:- pred rename_list(list(term(T))::in, var(T)::in, var(T)::in, list(term(T))::out) is det.
:- func relabel_variable(term(T), var(T), var(T)) = term(T).
:- pred relabel_variable(term(T)::in, var(T)::in, var(T)::in, term(T)::out) is det.
:- func relabel_variables(list(term(T)), var(T), var(T)) = list(term(T)).
:- pred relabel_variables(list(term(T))::in, var(T)::in, var(T)::in, list(term(T))::out) is det.
:- func apply_renaming(term(T), renaming(T)) = term(T).
:- pred apply_renaming(term(T)::in, renaming(T)::in, term(T)::out) is det.
:- func apply_renaming_to_list(list(term(T)), renaming(T)) = list(term(T)).
:- pred apply_renaming_to_list(list(term(T))::in, renaming(T)::in, list(term(T))::out) is det.
:- func apply_variable_renaming(term(T), renaming(T)) = term(T).
:- pred apply_variable_renaming(term(T)::in, renaming(T)::in, term(T)::out) is det.
:- func apply_variable_renaming_to_list(list(term(T)), renaming(T)) = list(term(T)).
:- pred apply_variable_renaming_to_list(list(term(T))::in, renaming(T)::in, list(term(T))::out)
    is det.
:- func substitute(term(T), var(T), term(T)) = term(T).
:- pred substitute(term(T)::in, var(T)::in, term(T)::in, term(T)::out) is det.
:- func substitute_list(list(term(T)), var(T), term(T)) = list(term(T)).
:- pred substitute_list(list(term(T))::in, var(T)::in, term(T)::in, list(term(T))::out) is det.
:- func substitute_corresponding(list(var(T)), list(term(T)), term(T)) = term(T).
:- pred substitute_corresponding(list(var(T))::in, list(term(T))::in, term(T)::in, term(T)::out)
    is det.
:- func substitute_corresponding_list(list(var(T)), list(term(T)), list(term(T))) = list(term(T)).
:- pred substitute_corresponding_list(list(var(T))::in, list(term(T))::in, list(term(T))::in,
    list(term(T))::out) is det.
:- func apply_substitution(term(T), substitution(T)) = term(T).
:- pred apply_substitution(term(T)::in, substitution(T)::in, term(T)::out) is det.
:- func apply_substitution_to_list(list(term(T)), substitution(T)) = list(term(T)).
:- pred apply_substitution_to_list(list(term(T))::in, substitution(T)::in, list(term(T))::out)
    is det.
:- func apply_rec_substitution(term(T), substitution(T)) = term(T).
:- pred apply_rec_substitution(term(T)::in, substitution(T)::in, term(T)::out) is det.
:- func apply_rec_substitution_to_list(list(term(T)), substitution(T)) = list(term(T)).
:- pred apply_rec_substitution_to_list(list(term(T))::in, substitution(T)::in, list(term(T))::out)
    is det.

    % From `time', without the I/O state.
:- func localtime(time_t) = tm.
:- func mktime(tm) = time_t.
:- func ctime(time_t) = string.

    % The methods of `uenum' for a type that is only an `enum'.
:- func to_uint(T) = uint <= enum(T).
:- pred from_uint(uint::in, T::out) is semidet <= enum(T).

:- implementation.

:- import_module int.
:- use_module string, term_io, uint.

:- pragma obsolete(func(least_index/1)).
:- pragma obsolete(func(greatest_index/1)).
:- pragma obsolete(func(bsearch/3)).
:- pragma obsolete(pred(bsearch/4)).
:- pragma obsolete(pred(random_permutation/4)).
:- pragma obsolete(pred(resize/5)).
:- pragma obsolete(pred(shrink/4)).
:- pragma obsolete(pred(insert/4)).
:- pragma obsolete(pred(det_insert/4)).
:- pragma obsolete(pred(update/4)).
:- pragma obsolete(pred(det_update/4)).
:- pragma obsolete(pred(set/4)).
:- pragma obsolete(pred(det_set/4)).
:- pragma obsolete(pred(nondet_member/2)).
:- pragma obsolete(pred(write_variable/4)).
:- pragma obsolete(pred(write_variable/5)).
:- pragma obsolete(pred(write_variable_with_op_table/5)).
:- pragma obsolete(pred(write_variable_with_op_table/6)).
:- pragma obsolete(pred(set_bindings/3)).
:- pragma obsolete(pred(process_options/4)).
:- pragma obsolete(pred(process_options/5)).
:- pragma obsolete(func(new/3)).
:- pragma obsolete(func(new_default/1)).
:- pragma obsolete(func(legacy_left_shift/2)).
:- pragma obsolete(func(legacy_right_shift/2)).
:- pragma obsolete(func(int/1)).
:- pragma obsolete(func(from_string/1)).
:- pragma obsolete(func(from_base_string/2)).
:- pragma obsolete(pred(foldl_substring/6)).
:- pragma obsolete(pred(foldr_substring/6)).
:- pragma obsolete(pred(foldl2_substring/8)).
:- pragma obsolete(func(var_id/1)).
:- pragma obsolete(func(rename/3)).
:- pragma obsolete(pred(rename/4)).
:- pragma obsolete(func(rename_list/3)).
:- pragma obsolete(pred(rename_list/4)).
:- pragma obsolete(func(relabel_variable/3)).
:- pragma obsolete(pred(relabel_variable/4)).
:- pragma obsolete(func(relabel_variables/3)).
:- pragma obsolete(pred(relabel_variables/4)).
:- pragma obsolete(func(apply_renaming/2)).
:- pragma obsolete(pred(apply_renaming/3)).
:- pragma obsolete(func(apply_renaming_to_list/2)).
:- pragma obsolete(pred(apply_renaming_to_list/3)).
:- pragma obsolete(func(apply_variable_renaming/2)).
:- pragma obsolete(pred(apply_variable_renaming/3)).
:- pragma obsolete(func(apply_variable_renaming_to_list/2)).
:- pragma obsolete(pred(apply_variable_renaming_to_list/3)).
:- pragma obsolete(func(substitute/3)).
:- pragma obsolete(pred(substitute/4)).
:- pragma obsolete(func(substitute_list/3)).
:- pragma obsolete(pred(substitute_list/4)).
:- pragma obsolete(func(substitute_corresponding/3)).
:- pragma obsolete(pred(substitute_corresponding/4)).
:- pragma obsolete(func(substitute_corresponding_list/3)).
:- pragma obsolete(pred(substitute_corresponding_list/4)).
:- pragma obsolete(func(apply_substitution/2)).
:- pragma obsolete(pred(apply_substitution/3)).
:- pragma obsolete(func(apply_substitution_to_list/2)).
:- pragma obsolete(pred(apply_substitution_to_list/3)).
:- pragma obsolete(func(apply_rec_substitution/2)).
:- pragma obsolete(pred(apply_rec_substitution/3)).
:- pragma obsolete(func(apply_rec_substitution_to_list/2)).
:- pragma obsolete(pred(apply_rec_substitution_to_list/3)).
:- pragma obsolete(func(localtime/1)).
:- pragma obsolete(func(mktime/1)).
:- pragma obsolete(func(ctime/1)).
:- pragma obsolete(func(to_uint/1)).
:- pragma obsolete(pred(from_uint/2)).

least_index(Array) = array.min(Array).
greatest_index(Array) = array.max(Array).
bsearch(Array, Key, Compare) =
    ( if array.binary_search(Compare, Array, Key, Index) then yes(Index) else no ).
bsearch(Array, Key, Compare, Found) :-
    Found = bsearch(Array, Key, (func(A, B) = Order :- Compare(A, B, Order))).
random_permutation(Array, array.from_list(Items), !Supply) :-
    random.permutation(array.to_list(Array), Items, !Supply).

resize(Old, Low, High, Item, New) :-
    bt_array.resize(Low, High, Item, Old, New).
shrink(Old, Low, High, New) :-
    bt_array.shrink(Low, High, Old, New).
insert(Old, Key, Value, New) :-
    injection.insert(Key, Value, Old, New).
det_insert(Old, Key, Value, New) :-
    injection.det_insert(Key, Value, Old, New).
update(Old, Key, Value, New) :-
    injection.update(Key, Value, Old, New).
det_update(Old, Key, Value, New) :-
    injection.det_update(Key, Value, Old, New).
set(Old, Key, Value, New) :-
    injection.set(Key, Value, Old, New).
det_set(Old, Key, Value, New) :-
    injection.det_set(Key, Value, Old, New).
nondet_member(Member, Ranges) :-
    ranges.nondet_member(Ranges, Member).
write_variable(Var, Vars, !IO) :-
    term_io.write_variable(Vars, Var, !IO).
write_variable(Stream, Var, Vars, !IO) :-
    term_io.write_variable(Stream, Vars, Var, !IO).
write_variable_with_op_table(Ops, Var, Vars, !IO) :-
    term_io.write_variable_with_op_table(Ops, Vars, Var, !IO).
write_variable_with_op_table(Stream, Ops, Var, Vars, !IO) :-
    term_io.write_variable_with_op_table(Stream, Ops, Vars, Var, !IO).
set_bindings(Old, Bindings, New) :-
    varset.set_bindings(Bindings, Old, New).

process_options(Ops, Arguments, Others, Result) :-
    former.process_options(Ops, Arguments, _, Others, Result).
process_options(Ops, Arguments, Options, Others, Result) :-
    getopt.process_options(Ops, Arguments, Options, Others, Outcome),
    ( Outcome = ok(Table), Result = ok(Table)
    ; Outcome = error(Error), Result = error(option_error_to_string(Error))
    ).

new(Hash, Bits, Occupancy) = hash_table.init(Hash, Bits, Occupancy).
new_default(Hash) = hash_table.init_default(Hash).

legacy_left_shift(Bits, Amount) =
    ( if Amount < 0 then Bits >> int.min(-Amount, 63) else if Amount < 64 then Bits << Amount
    else 0 ).
legacy_right_shift(Bits, Amount) = legacy_left_shift(Bits, -Amount).

int(Integer) = integer.det_to_int(Integer).
from_string(Text) = Integer :-
    integer.from_string(Text, Integer).
from_base_string(Base, Text) = Integer :-
    integer.from_base_string(Base, Text, Integer).

foldl_substring(Step, Text, Start, Length, !A) :-
    string.foldl_between(Step, Text, Start, Start + Length, !A).
foldr_substring(Step, Text, Start, Length, !A) :-
    string.foldr_between(Step, Text, Start, Start + Length, !A).
foldl2_substring(Step, Text, Start, Length, !A, !B) :-
    string.foldl2_between(Step, Text, Start, Start + Length, !A, !B).

var_id(Var) = var_to_int(Var).
rename(Term, Old, New) = Result :-
    term.rename_var_in_term(Old, New, Term, Result).
rename(Term, Old, New, rename(Term, Old, New)).
rename_list(Terms, Old, New) = Result :-
    term.rename_var_in_terms(Old, New, Terms, Result).
rename_list(Terms, Old, New, rename_list(Terms, Old, New)).
relabel_variable(Term, Old, New) = Result :-
    term.rename_var_in_term(Old, New, Term, Result).
relabel_variable(Term, Old, New, relabel_variable(Term, Old, New)).
relabel_variables(Terms, Old, New) = Result :-
    term.rename_var_in_terms(Old, New, Terms, Result).
relabel_variables(Terms, Old, New, relabel_variables(Terms, Old, New)).
apply_renaming(Term, Renaming) = Result :-
    term.apply_renaming_in_term(Renaming, Term, Result).
apply_renaming(Term, Renaming, apply_renaming(Term, Renaming)).
apply_renaming_to_list(Terms, Renaming) = Result :-
    term.apply_renaming_in_terms(Renaming, Terms, Result).
apply_renaming_to_list(Terms, Renaming, apply_renaming_to_list(Terms, Renaming)).
apply_variable_renaming(Term, Renaming) = Result :-
    term.apply_renaming_in_term(Renaming, Term, Result).
apply_variable_renaming(Term, Renaming, apply_variable_renaming(Term, Renaming)).
apply_variable_renaming_to_list(Terms, Renaming) = Result :-
    term.apply_renaming_in_terms(Renaming, Terms, Result).
apply_variable_renaming_to_list(Terms, Renaming, apply_variable_renaming_to_list(Terms, Renaming)).
substitute(Term, Var, Value) = Result :-
    term.substitute_var_in_term(Var, Value, Term, Result).
substitute(Term, Var, Value, substitute(Term, Var, Value)).
substitute_list(Terms, Var, Value) = Result :-
    term.substitute_var_in_terms(Var, Value, Terms, Result).
substitute_list(Terms, Var, Value, substitute_list(Terms, Var, Value)).
substitute_corresponding(Vars, Values, Term) = Result :-
    term.substitute_corresponding_in_term(Vars, Values, Term, Result).
substitute_corresponding(Vars, Values, Term, substitute_corresponding(Vars, Values, Term)).
substitute_corresponding_list(Vars, Values, Terms) = Result :-
    term.substitute_corresponding_in_terms(Vars, Values, Terms, Result).
substitute_corresponding_list(Vars, Values, Terms, substitute_corresponding_list(Vars, Values,
    Terms)).
apply_substitution(Term, Bindings) = Result :-
    term.apply_substitution_in_term(Bindings, Term, Result).
apply_substitution(Term, Bindings, apply_substitution(Term, Bindings)).
apply_substitution_to_list(Terms, Bindings) = Result :-
    term.apply_substitution_in_terms(Bindings, Terms, Result).
apply_substitution_to_list(Terms, Bindings, apply_substitution_to_list(Terms, Bindings)).
apply_rec_substitution(Term, Bindings) = Result :-
    term.apply_rec_substitution_in_term(Bindings, Term, Result).
apply_rec_substitution(Term, Bindings, apply_rec_substitution(Term, Bindings)).
apply_rec_substitution_to_list(Terms, Bindings) = Result :-
    term.apply_rec_substitution_in_terms(Bindings, Terms, Result).
apply_rec_substitution_to_list(Terms, Bindings, apply_rec_substitution_to_list(Terms, Bindings)).

localtime(Time) = Fields :-
    promise_pure (
        semipure private_builtin.trace_get_io_state(Before),
        time.localtime(Time, Fields, Before, After),
        impure private_builtin.trace_set_io_state(After)
    ).
mktime(Fields) = Time :-
    promise_pure (
        semipure private_builtin.trace_get_io_state(Before),
        time.mktime(Fields, Time, Before, After),
        impure private_builtin.trace_set_io_state(After)
    ).
ctime(Time) = asctime(former.localtime(Time)).

to_uint(Value) = uint.cast_from_int(enum.to_int(Value)).
from_uint(Number, Value) :-
    enum.from_int(uint.cast_to_int(Number), Value).
