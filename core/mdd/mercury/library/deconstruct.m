% Taking apart values of any type. Arguments are numbered from 0.

:- module deconstruct.
:- interface.

:- import_module construct.
:- import_module list.
:- import_module maybe.
:- import_module univ.

    % What to do with a closure or a value with user-defined equality: throw,
    % give a constant that names its type, or show how it is held.
:- type noncanon_handling
    --->    do_not_allow
    ;       canonicalize
    ;       include_details_cc.

:- inst do_not_allow for noncanon_handling/0
    --->    do_not_allow.
:- inst canonicalize for noncanon_handling/0
    --->    canonicalize.
:- inst include_details_cc for noncanon_handling/0
    --->    include_details_cc.
:- inst canonicalize_or_do_not_allow for noncanon_handling/0
    --->    do_not_allow
    ;       canonicalize.
:- inst do_not_allow_or_include_details_cc for noncanon_handling/0
    --->    do_not_allow
    ;       include_details_cc.

:- type maybe_arg
    --->    some [T] arg(T)
    ;       no_arg.

    % The name and arity of a value's functor.
:- pred functor(T, noncanon_handling, string, int).
:- mode functor(in, in(do_not_allow), out, out) is det.
:- mode functor(in, in(canonicalize), out, out) is det.
:- mode functor(in, in(include_details_cc), out, out) is cc_multi.
:- mode functor(in, in, out, out) is cc_multi.

    % The number of a value's functor, as `construct' takes it, and its arity.
:- pred functor_number(T::in, functor_number_lex::out, int::out) is semidet.
:- pred functor_number_cc(T::in, functor_number_lex::out,
    int::out) is cc_nondet.

    % The argument at a position. Without one: fail, give `no_arg', or throw.
:- some [ArgT] pred arg(T, noncanon_handling, int, ArgT).
:- mode arg(in, in(do_not_allow), in, out) is semidet.
:- mode arg(in, in(canonicalize), in, out) is semidet.
:- mode arg(in, in(canonicalize_or_do_not_allow), in, out) is semidet.
:- pred arg_cc(T::in, int::in, maybe_arg::out) is cc_multi.
:- some [ArgT] pred det_arg(T, noncanon_handling, int, ArgT).
:- mode det_arg(in, in(do_not_allow), in, out) is det.
:- mode det_arg(in, in(canonicalize), in, out) is det.
:- mode det_arg(in, in(include_details_cc), in, out) is cc_multi.
:- mode det_arg(in, in, in, out) is cc_multi.

    % The argument that has a field name. Without one: fail, give `no_arg', or
    % throw.
:- some [ArgT] pred named_arg(T, noncanon_handling, string, ArgT).
:- mode named_arg(in, in(do_not_allow), in, out) is semidet.
:- mode named_arg(in, in(canonicalize), in, out) is semidet.
:- mode named_arg(in, in(canonicalize_or_do_not_allow), in, out) is semidet.
:- pred named_arg_cc(T::in, string::in, maybe_arg::out) is cc_multi.
:- some [ArgT] pred det_named_arg(T, noncanon_handling, string, ArgT).
:- mode det_named_arg(in, in(do_not_allow), in, out) is det.
:- mode det_named_arg(in, in(canonicalize), in, out) is det.
:- mode det_named_arg(in, in(include_details_cc), in, out) is cc_multi.
:- mode det_named_arg(in, in, in, out) is cc_multi.

    % The name, arity and arguments of a value's functor.
:- pred deconstruct(T, noncanon_handling, string, int, list(univ)).
:- mode deconstruct(in, in(do_not_allow), out, out, out) is det.
:- mode deconstruct(in, in(canonicalize), out, out, out) is det.
:- mode deconstruct(in, in(include_details_cc), out, out, out) is cc_multi.
:- mode deconstruct(in, in, out, out, out) is cc_multi.

    % The number, arity and arguments of the functor of a discriminated union.
:- pred deconstruct_du(T, noncanon_handling, functor_number_lex,
    int, list(univ)).
:- mode deconstruct_du(in, in(do_not_allow), out, out, out) is semidet.
:- mode deconstruct_du(in, in(include_details_cc), out, out, out) is cc_nondet.
:- mode deconstruct_du(in, in, out, out, out) is cc_nondet.

    % `deconstruct', unless the arity is above a limit.
:- pred limited_deconstruct(T, noncanon_handling, int, string, int,
    list(univ)).
:- mode limited_deconstruct(in, in(do_not_allow), in, out, out, out)
    is semidet.
:- mode limited_deconstruct(in, in(canonicalize), in, out, out, out)
    is semidet.
:- pred limited_deconstruct_cc(T::in, int::in,
    maybe({string, int, list(univ)})::out) is cc_multi.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

:- pred argument_at(T::in, noncanon_handling::in, int::in, univ::out)
    is semidet.
:- pred argument_named(T::in, noncanon_handling::in, string::in, univ::out)
    is semidet.
:- pred number_of_functor(T::in, noncanon_handling::in,
    functor_number_lex::out, int::out) is semidet.

functor_number(Value, Number, Arity) :-
    number_of_functor(Value, do_not_allow, Number, Arity).

functor_number_cc(Value, Number, Arity) :-
    number_of_functor(Value, include_details_cc, Number, Arity).

arg(Value, Handling, Index, univ_value(Argument)) :-
    argument_at(Value, Handling, Index, Argument).

arg_cc(Value, Index, Result) :-
    ( if argument_at(Value, include_details_cc, Index, Argument) then
        Result = 'new arg'(univ_value(Argument))
    else
        Result = no_arg
    ).

det_arg(Value, Handling, Index, univ_value(Argument)) :-
    ( if argument_at(Value, Handling, Index, Found) then
        Argument = Found
    else
        error($pred, "argument number out of range")
    ).

named_arg(Value, Handling, Name, univ_value(Argument)) :-
    argument_named(Value, Handling, Name, Argument).

named_arg_cc(Value, Name, Result) :-
    ( if argument_named(Value, include_details_cc, Name, Argument) then
        Result = 'new arg'(univ_value(Argument))
    else
        Result = no_arg
    ).

det_named_arg(Value, Handling, Name, univ_value(Argument)) :-
    ( if argument_named(Value, Handling, Name, Found) then
        Argument = Found
    else
        error($pred, "no argument with that name")
    ).

deconstruct_du(Value, Handling, Number, Arity, Arguments) :-
    number_of_functor(Value, Handling, Number, Arity),
    deconstruct(Value, Handling, _, _, Arguments).

limited_deconstruct(Value, Handling, Limit, Name, Arity, Arguments) :-
    functor(Value, Handling, Name, Arity),
    Arity =< Limit,
    deconstruct(Value, Handling, _, _, Arguments).

limited_deconstruct_cc(Value, Limit, Result) :-
    functor(Value, include_details_cc, Name, Arity),
    ( if Arity > Limit then
        Result = no
    else
        deconstruct(Value, include_details_cc, _, _, Arguments),
        Result = yes({Name, Arity, Arguments})
    ).

:- pragma external_pred(functor/4).
:- pragma external_pred(deconstruct/5).
:- pragma external_pred(argument_at/4).
:- pragma external_pred(argument_named/4).
:- pragma external_pred(number_of_functor/4).
