% Boolean functions, as reduced ordered binary decision diagrams. Two diagrams are equal terms
% exactly when they stand for the same function.

:- module robdd.
:- interface.

:- import_module io.
:- import_module list.
:- import_module map.
:- import_module sparse_bitset.
:- import_module term.

:- type robdd(T).
:- type robdd == robdd(generic).

:- type vars(T) == sparse_bitset(var(T)).
:- func empty_vars_set = vars(T).

    % True and false.
:- func one = robdd(T).
:- func zero = robdd(T).

    % That a variable is true, or false.
:- func var(var(T)) = robdd(T).
:- func not_var(var(T)) = robdd(T).

    % And, or, implies, is equivalent to, differs from, and not.
:- func robdd(T) * robdd(T) = robdd(T).
:- func robdd(T) + robdd(T) = robdd(T).
:- func (robdd(T) =< robdd(T)) = robdd(T).
:- func (robdd(T) =:= robdd(T)) = robdd(T).
:- func (robdd(T) =\= robdd(T)) = robdd(T).
:- func (~ robdd(T)) = robdd(T).

    % The second where the first is true, and the third elsewhere.
:- func ite(robdd(T), robdd(T), robdd(T)) = robdd(T).
:- func ite_var(var(T), robdd(T), robdd(T)) = robdd(T).

    % That two variables are the same, that they differ, and that the first implies the second.
:- func eq_vars(var(T), var(T)) = robdd(T).
:- func neq_vars(var(T), var(T)) = robdd(T).
:- func imp_vars(var(T), var(T)) = robdd(T).

    % That all, none, some, or no more than one of the variables are true.
:- func conj_vars(vars(T)) = robdd(T).
:- func conj_not_vars(vars(T)) = robdd(T).
:- func disj_vars(vars(T)) = robdd(T).
:- func at_most_one_of(vars(T)) = robdd(T).

    % The function with a value in place of a variable, or of those that are true and false.
:- func var_restrict_true(var(T), robdd(T)) = robdd(T).
:- func var_restrict_false(var(T), robdd(T)) = robdd(T).
:- func restrict_true_false_vars(vars(T), vars(T), robdd(T)) = robdd(T).

    % Whether the second is true wherever the first is.
:- pred entails(robdd(T)::in, robdd(T)::in) is semidet.
:- pred var_entailed(robdd(T)::in, var(T)::in) is semidet.

    % `zero' entails everything, and so gives `all_vars'.
:- type entailment_result(T)
    --->    all_vars
    ;       some_vars(vars :: T).
:- type vars_entailed_result(T) == entailment_result(vars(T)).

    % The variables that must be true, those that must be false, and both.
:- func vars_entailed(robdd(T)) = vars_entailed_result(T).
:- func vars_disentailed(robdd(T)) = vars_entailed_result(T).
:- pred definite_vars(robdd(T)::in, vars_entailed_result(T)::out, vars_entailed_result(T)::out)
    is det.

    % Classes of variables that must be equal. Each member maps to the least, its leader.
:- type leader_map(T) == map(var(T), var(T)).
:- type equiv_vars(T)
    --->    equiv_vars(leader_map :: leader_map(T)).
:- type equivalent_result(T) == entailment_result(equiv_vars(T)).

:- func equivalent_vars(robdd(T)) = equivalent_result(T).
:- func make_equiv(equiv_vars(T)) = robdd(T).
:- func add_equivalences(equiv_vars(T), robdd(T)) = robdd(T).

    % Quantify away all but the leader of each class.
:- func squeeze_equiv(equiv_vars(T), robdd(T)) = robdd(T).

    % What the value of a variable forces on the variables after it.
:- type imp_map(T) == map(var(T), vars(T)).
:- type imp_vars(T)
    --->    imp_vars(
                imps            :: imp_map(T),  % True makes these true.
                rev_imps        :: imp_map(T),  % False makes these false.
                dis_imps        :: imp_map(T),  % True makes these false.
                rev_dis_imps    :: imp_map(T)   % False makes these true.
            ).

:- func extract_implications(robdd(T)) = imp_vars(T).
:- func add_implications(imp_vars(T), robdd(T)) = robdd(T).

    % A simpler function that is the same wherever the implications hold.
:- func remove_implications(imp_vars(T), robdd(T)) = robdd(T).

    % Existentially quantify one variable, all after one, or all that fail a test. With a second
    % test, the first variable to fail that one is kept, and so are all after it.
:- func restrict(var(T), robdd(T)) = robdd(T).
:- func restrict_threshold(var(T), robdd(T)) = robdd(T).
:- func restrict_filter(pred(var(T)), robdd(T)) = robdd(T).
:- mode restrict_filter(in(pred(in) is semidet), in) = out is det.
:- func restrict_filter(pred(var(T)), pred(var(T)), robdd(T)) = robdd(T).
:- mode restrict_filter(in(pred(in) is semidet), in(pred(in) is semidet), in) = out is det.

:- type literal(T)
    --->    pos(var(T))
    ;       neg(var(T)).

    % The paths that lead to true.
:- func dnf(robdd(T)) = list(list(literal(T))).

:- func rename_vars(func(var(T)) = var(T), robdd(T)) = robdd(T).

    % Whether it is `one' or `zero'.
:- pred is_terminal(robdd(T)::in) is semidet.

    % Whether the function depends on a variable, or on each of several.
:- pred var_is_constrained(robdd(T)::in, var(T)::in) is semidet.
:- pred vars_are_constrained(robdd(T)::in, vars(T)::in) is semidet.

    % The number of nodes, the depth, and the variables.
:- pred size(robdd(T)::in, int::out, int::out) is det.
:- pred size(robdd(T)::in, int::out, int::out, list(var(T))::out) is det.

    % Each way to part the variables into true and false ones that the function allows. In a
    % minimal model, no other way makes only some of those true.
:- pred labelling(vars(T)::in, robdd(T)::in, vars(T)::out, vars(T)::out) is nondet.
:- pred minimal_model(vars(T)::in, robdd(T)::in, vars(T)::out, vars(T)::out) is nondet.

    % These do nothing.
:- pred clear_caches(io::di, io::uo) is det.
:- impure pred clear_caches is det.

    % Write the paths that lead to true, one on a line.
:- pred print_robdd(robdd(T)::in, io::di, io::uo) is det.
:- pred print_robdd(io.text_output_stream::in, robdd(T)::in, io::di, io::uo) is det.

    % Write the diagram for Graphviz: to a named file, the current stream or a given one.
:- type var_to_string(T) == (func(var(T)) = string).
:- pred robdd_to_dot(robdd(T)::in, var_to_string(T)::in, string::in, io::di, io::uo) is det.
:- pred robdd_to_dot(robdd(T)::in, var_to_string(T)::in, io::di, io::uo) is det.
:- pred robdd_to_dot_stream(io.text_output_stream::in, robdd(T)::in, var_to_string(T)::in,
    io::di, io::uo) is det.

:- implementation.

:- import_module int.
:- import_module pair.
:- import_module string.
:- use_module exception.

    % A test has a variable, and what holds if it is true and if it is false.
:- type robdd(T)
    --->    never
    ;       always
    ;       test(var(T), robdd(T), robdd(T)).

    % The tables make equal diagrams one object, and have each part of a diagram visited once.
:- pragma memo(func(shared_test/3), [fast_loose]).
:- pragma memo(func(ite/3), [fast_loose]).
:- pragma memo(func(assign/3), [fast_loose]).
:- pragma memo(func(quantify/2), [fast_loose]).
:- pragma memo(func(support/1), [fast_loose]).
:- pragma memo(func(forced/1), [fast_loose]).
:- pragma memo(func(rename/2), [fast_loose]).
:- pragma memo(func(simplify_within/2), [fast_loose]).
:- pragma memo(func(depth/1), [fast_loose]).

:- func shared_test(var(T), robdd(T), robdd(T)) = robdd(T).
shared_test(Var, High, Low) = test(Var, High, Low).

:- func node(var(T), robdd(T), robdd(T)) = robdd(T).
node(Var, High, Low) = ( if High = Low then Low else shared_test(Var, High, Low) ).

:- func earlier(robdd(T), var(T)) = var(T).
earlier(F, Var) = ( if F = test(Top, _, _), Top @< Var then Top else Var ).

    % The two branches of a diagram that has no variable before this one.
:- pred split(var(T)::in, robdd(T)::in, robdd(T)::out, robdd(T)::out) is det.
split(Var, F, High, Low) :-
    ( if F = test(Var, Then, Else) then High = Then, Low = Else else High = F, Low = F ).

ite(never, _, Else) = Else.
ite(always, Then, _) = Then.
ite(If @ test(Top, _, _), Then, Else) = F :-
    ( if Then = Else then
        F = Then
    else if Then = always, Else = never then
        F = If
    else
        Var = earlier(Then, earlier(Else, Top)),
        split(Var, If, IfHigh, IfLow),
        split(Var, Then, ThenHigh, ThenLow),
        split(Var, Else, ElseHigh, ElseLow),
        F = node(Var, ite(IfHigh, ThenHigh, ElseHigh), ite(IfLow, ThenLow, ElseLow))
    ).

empty_vars_set = sparse_bitset.init.
one = always.
zero = never.
var(Var) = node(Var, always, never).
not_var(Var) = node(Var, never, always).
F * G = ite(F, G, never).
F + G = ite(F, always, G).
(F =< G) = ite(F, G, always).
(F =:= G) = ite(F, G, ~ G).
(F =\= G) = ite(F, ~ G, G).
(~ F) = ite(F, never, always).
ite_var(Var, Then, Else) = ite(var(Var), Then, Else).
eq_vars(X, Y) = (var(X) =:= var(Y)).
neq_vars(X, Y) = (var(X) =\= var(Y)).
imp_vars(X, Y) = (var(X) =< var(Y)).

conj_vars(Vars) = sparse_bitset.foldr(func(Var, Rest) = node(Var, Rest, never), Vars, always).
conj_not_vars(Vars) = sparse_bitset.foldr(func(Var, Rest) = node(Var, never, Rest), Vars, always).
disj_vars(Vars) = (~ conj_not_vars(Vars)).

at_most_one_of(Vars) = fst(sparse_bitset.foldr(Step, Vars, always - always)) :-
    Step = (func(Var, One - None) = node(Var, None, One) - node(Var, never, None)).

%--- Values for variables, and quantifiers.

:- func assign(vars(T), vars(T), robdd(T)) = robdd(T).
assign(_, _, never) = never.
assign(_, _, always) = always.
assign(True, False, test(Var, High, Low)) =
    ( if contains(True, Var) then assign(True, False, High)
    else if contains(False, Var) then assign(True, False, Low)
    else node(Var, assign(True, False, High), assign(True, False, Low))
    ).

restrict_true_false_vars(True, False, F) = assign(True, False, F).
var_restrict_true(Var, F) = assign(make_singleton_set(Var), empty_vars_set, F).
var_restrict_false(Var, F) = assign(empty_vars_set, make_singleton_set(Var), F).

:- func quantify(vars(T), robdd(T)) = robdd(T).
quantify(_, never) = never.
quantify(_, always) = always.
quantify(Vars, test(Var, High, Low)) =
    ( if contains(Vars, Var) then
        quantify(Vars, High) + quantify(Vars, Low)
    else
        node(Var, quantify(Vars, High), quantify(Vars, Low))
    ).

:- func support(robdd(T)) = vars(T).
support(never) = empty_vars_set.
support(always) = empty_vars_set.
support(test(Var, High, Low)) = sparse_bitset.insert(union(support(High), support(Low)), Var).

restrict(Var, F) = quantify(make_singleton_set(Var), F).
restrict_threshold(Last, F) = restrict_filter((pred(Var::in) is semidet :- Var @=< Last), F).
restrict_filter(Keep, F) = quantify(Others, F) :-
    sparse_bitset.filter(Keep, support(F), _, Others).
restrict_filter(Keep, IsShallow, F) = quantify(sorted_list_to_set(Others), F) :-
    list.take_while(IsShallow, to_sorted_list(support(F)), Shallow),
    list.negated_filter(Keep, Shallow, Others).

rename_vars(Rename, F) = rename(Names, F) :-
    Names = sparse_bitset.foldl(func(Var, Map) = map.set(Map, Var, Rename(Var)), support(F),
        map.init).

:- func rename(map(var(T), var(T)), robdd(T)) = robdd(T).
rename(_, never) = never.
rename(_, always) = always.
rename(Names, test(Var, High, Low)) =
    ite_var(lookup(Names, Var), rename(Names, High), rename(Names, Low)).

%--- What a function entails.

entails(F, G) :- (F =< G) = always.
var_entailed(F, Var) :- var_restrict_false(Var, F) = never.
is_terminal(F) :- F \= test(_, _, _).
var_is_constrained(F, Var) :- contains(support(F), Var).
vars_are_constrained(F, Vars) :- subset(Vars, support(F)).

    % The variables that are true, and that are false, on every path to `always'.
:- func forced(robdd(T)) = pair(vars(T)).
forced(never) = empty_vars_set - empty_vars_set.
forced(always) = empty_vars_set - empty_vars_set.
forced(test(Var, High, Low)) = Forced :-
    HighTrue - HighFalse = forced(High),
    LowTrue - LowFalse = forced(Low),
    ( if Low = never then Forced = sparse_bitset.insert(HighTrue, Var) - HighFalse
    else if High = never then Forced = LowTrue - sparse_bitset.insert(LowFalse, Var)
    else Forced = intersect(HighTrue, LowTrue) - intersect(HighFalse, LowFalse)
    ).

vars_entailed(F) = ( if F = never then all_vars else some_vars(fst(forced(F))) ).
vars_disentailed(F) = ( if F = never then all_vars else some_vars(snd(forced(F))) ).
definite_vars(F, vars_entailed(F), vars_disentailed(F)).

extract_implications(F) =
    sparse_bitset.foldl(note_implications(F), support(F),
        imp_vars(map.init, map.init, map.init, map.init)).

:- func note_implications(robdd(T), var(T), imp_vars(T)) = imp_vars(T).
note_implications(F, Var, imp_vars(TT, FF, TF, FT)) =
        imp_vars(Note(TT, TrueTrue), Note(FF, FalseFalse), Note(TF, TrueFalse), Note(FT, FalseTrue)) :-
    TrueTrue - TrueFalse = forced(var_restrict_true(Var, F)),
    FalseTrue - FalseFalse = forced(var_restrict_false(Var, F)),
    Note = (func(Map, All) = ( if is_empty(Later) then Map else map.set(Map, Var, Later) ) :-
        Later = remove_leq(All, Var)).

add_implications(imp_vars(TT, FF, TF, FT), !.F) = !:F :-
    !:F = map.foldl(func(Var, Vars, G) = G * (var(Var) =< conj_vars(Vars)), TT, !.F),
    !:F = map.foldl(func(Var, Vars, G) = G * (not_var(Var) =< conj_not_vars(Vars)), FF, !.F),
    !:F = map.foldl(func(Var, Vars, G) = G * (var(Var) =< conj_not_vars(Vars)), TF, !.F),
    !:F = map.foldl(func(Var, Vars, G) = G * (not_var(Var) =< conj_vars(Vars)), FT, !.F).

remove_implications(Implications, F) = simplify_within(add_implications(Implications, always), F).

    % Coudert and Madre's `restrict': drop the branches that the first function rules out.
:- func simplify_within(robdd(T), robdd(T)) = robdd(T).
simplify_within(Care, F) = G :-
    ( if Care = test(Top, CareHigh, CareLow), F = test(Var, High, Low) then
        ( if Top @< Var then G = simplify_within(CareHigh + CareLow, F)
        else if Var @< Top then G = node(Var, simplify_within(Care, High), simplify_within(Care, Low))
        else if CareLow = never then G = simplify_within(CareHigh, High)
        else if CareHigh = never then G = simplify_within(CareLow, Low)
        else G = node(Var, simplify_within(CareHigh, High), simplify_within(CareLow, Low))
        )
    else
        G = F
    ).

equivalent_vars(F) = ( if F = never then all_vars else some_vars(equiv_vars(Leaders)) ) :-
    imp_vars(IfTrue, IfFalse, _, _) = extract_implications(F),
    Leaders = map.foldl(note_class, map.intersect(sparse_bitset.intersect, IfTrue, IfFalse),
        map.init).

:- func note_class(var(T), vars(T), leader_map(T)) = leader_map(T).
note_class(Leader, Others, Leaders) =
    ( if ( is_empty(Others) ; map.contains(Leaders, Leader) ) then
        Leaders
    else
        sparse_bitset.foldl(func(Var, Map) = map.set(Map, Var, Leader),
            sparse_bitset.insert(Others, Leader), Leaders)
    ).

make_equiv(Classes) = add_equivalences(Classes, always).
add_equivalences(equiv_vars(Leaders), F) =
    map.foldl(func(Var, Leader, G) = G * eq_vars(Var, Leader), Leaders, F).
squeeze_equiv(equiv_vars(Leaders), F) = restrict_filter(IsLeader, F) :-
    IsLeader = (pred(Var::in) is semidet :- map.search(Leaders, Var, Leader) => Leader = Var).

%--- Models.

dnf(never) = [].
dnf(always) = [[]].
dnf(test(Var, High, Low)) =
    list.map(list.cons(pos(Var)), dnf(High)) ++ list.map(list.cons(neg(Var)), dnf(Low)).

labelling(Vars, F, True, False) :-
    F \= never,
    ( if remove_least(Var, Vars, Rest) then
        ( labelling(Rest, var_restrict_false(Var, F), True, Others),
            False = sparse_bitset.insert(Others, Var)
        ; labelling(Rest, var_restrict_true(Var, F), Others, False),
            True = sparse_bitset.insert(Others, Var)
        )
    else
        True = empty_vars_set,
        False = empty_vars_set
    ).

    % False is tried first, so the first model is minimal. Those above it are then ruled out.
minimal_model(Vars, F, True, False) :-
    promise_equivalent_solutions [FirstTrue, FirstFalse] labelling(Vars, F, FirstTrue, FirstFalse),
    ( True = FirstTrue, False = FirstFalse
    ; minimal_model(Vars, F * (~ conj_vars(FirstTrue)), True, False)
    ).

%--- Measures and pictures.

:- func depth(robdd(T)) = int.
depth(F) = ( if F = test(_, High, Low) then int.max(depth(High), depth(Low)) + 1 else 0 ).

    % Number the tests from 2, since `never' and `always' are 0 and 1. The first map has each test
    % with the numbers of its branches.
:- pred number(robdd(T)::in, int::out, map({var(T), int, int}, int)::in,
    map({var(T), int, int}, int)::out, map(robdd(T), int)::in, map(robdd(T), int)::out) is det.
number(never, 0, !Tests, !Seen).
number(always, 1, !Tests, !Seen).
number(F @ test(Var, High, Low), Number, !Tests, !Seen) :-
    ( if map.search(!.Seen, F, Known) then
        Number = Known
    else
        number(High, HighNumber, !Tests, !Seen),
        number(Low, LowNumber, !Tests, !Seen),
        Number = map.count(!.Tests) + 2,
        map.det_insert({Var, HighNumber, LowNumber}, Number, !Tests),
        map.det_insert(F, Number, !Seen)
    ).

size(F, Count, Depth) :-
    size(F, Count, Depth, _).
size(F, map.count(Tests), depth(F), to_sorted_list(support(F))) :-
    number(F, _, map.init, Tests, map.init, _).

clear_caches(!IO).
clear_caches :-
    impure impure_true.

print_robdd(F, !IO) :-
    io.output_stream(Stream, !IO),
    print_robdd(Stream, F, !IO).
print_robdd(Stream, F, !IO) :-
    ( if F = always then Lines = ["TRUE\n"]
    else if F = never then Lines = ["FALSE\n"]
    else Lines = list.map(func(Path) = "(" ++ append_list(list.map(spell, Path)) ++ ")\n", dnf(F))
    ),
    io.write_strings(Stream, Lines, !IO).

:- func spell(literal(T)) = string.
spell(pos(Var)) = string.format(" %02d", [i(var_to_int(Var))]).
spell(neg(Var)) = string.format(" ~%02d", [i(var_to_int(Var))]).

robdd_to_dot(F, Name, Path, !IO) :-
    io.open_output(Path, Opened, !IO),
    (
        Opened = ok(Stream),
        robdd_to_dot_stream(Stream, F, Name, !IO),
        io.close_output(Stream, !IO)
    ;
        Opened = error(Error),
        exception.throw(Error)
    ).
robdd_to_dot(F, Name, !IO) :-
    io.output_stream(Stream, !IO),
    robdd_to_dot_stream(Stream, F, Name, !IO).

robdd_to_dot_stream(Stream, F, Name, !IO) :-
    number(F, _, map.init, Tests, map.init, _),
    io.write_string(Stream, "digraph robdd {\n0 [shape=box];\n1 [shape=box];\n", !IO),
    Write = (pred({Var, High, Low}::in, Number::in, !.S::di, !:S::uo) is det :-
        io.format(Stream, "%d [label=%s];\n%d -> %d;\n%d -> %d [style=dashed];\n",
            [i(Number), s(string(Name(Var))), i(Number), i(High), i(Number), i(Low)], !S)),
    map.foldl(Write, Tests, !IO),
    io.write_string(Stream, "}\n", !IO).
