% Values of any type as terms, and back.

:- module term_conversion.
:- interface.

:- import_module list.
:- import_module term.
:- import_module type_desc.
:- import_module univ.

    % The value of a term, or why it has none.
:- type term_to_type_result(T, U)
    --->    ok(T)
    ;       error(term_to_type_error(U)).
:- type term_to_type_result(T) == term_to_type_result(T, generic).

    % A subterm that is not of the type expected there, or that is a variable.
:- type term_to_type_error(T)
    --->    type_error(
                term(T),
                type_desc.type_desc,
                term.context,
                term_to_type_context
            )
    ;       mode_error(
                var(T),
                term_to_type_context
            ).

    % The way from the root of a term to a subterm.
:- type term_to_type_context == list(term_to_type_arg_context).
:- type term_to_type_arg_context
    --->    arg_context(
                const,
                int,
                term.context
            ).

    % The value that a ground term stands for, or the first fault in it.
:- func try_term_to_type(term(U)) = term_to_type_result(T, U).
:- pred try_term_to_type(term(U)::in, term_to_type_result(T, U)::out) is det.

    % The value that a ground term stands for; fails if there is none of this type.
:- pred term_to_type(term(U)::in, T::out) is semidet.

    % The value that a ground term stands for; throws if there is none of this type.
:- func det_term_to_type(term(_)) = T.
:- pred det_term_to_type(term(_)::in, T::out) is det.

    % A value as a term.
:- func type_to_term(T) = term(_).
:- pred type_to_term(T::in, term(_)::out) is det.

    % The value within a univ, as a term.
:- func univ_to_term(univ) = term(_).
:- pred univ_to_term(univ::in, term(_)::out) is det.

:- implementation.

:- import_module construct.
:- import_module deconstruct.
:- import_module int.
:- import_module require.
:- import_module string.
:- use_module array.
:- use_module bitmap.
:- use_module term_context.
:- use_module term_int.
:- use_module version_array.

try_term_to_type(Term) = Result :-
    Converted = convert(Term, type_of(Value), []),
    ( Converted = ok(Univ), det_univ_to_type(Univ, Value), Result = ok(Value)
    ; Converted = error(Fault), Result = error(Fault)
    ).
try_term_to_type(Term, try_term_to_type(Term)).

term_to_type(Term, Value) :- try_term_to_type(Term) = ok(Value).

det_term_to_type(Term) = Value :-
    Result = try_term_to_type(Term),
    (
        Result = ok(Value)
    ;
        Result = error(mode_error(_, _)),
        unexpected($pred, "the term is not ground")
    ;
        Result = error(type_error(_, Type, _, _)),
        unexpected($pred, "type error:\nthe term is not a valid term for type " ++ type_name(Type))
    ).
det_term_to_type(Term, det_term_to_type(Term)).

    % The way from the root is reversed until it is reported.
:- func convert(term(U), type_desc, term_to_type_context) = term_to_type_result(univ, U).
convert(variable(Var, _), _, Way) = error(mode_error(Var, list.reverse(Way))).
convert(Term @ functor(Const, Arguments, Place), Type, Way) = Result :-
    Parent = (func(Position) = [arg_context(Const, Position, Place) | Way]),
    Mismatch = ((func) = error(type_error(Term, Type, Place, list.reverse(Way)))),
    ( if literal_value(Term, Type, Literal) then
        Result = ok(Literal)
    else if Const = atom(Name), argument_types(Type, Name, list.length(Arguments), Types) then
        Converted = convert_all(Arguments, Types, Parent, 1),
        (
            Converted = ok(Parts),
            Result = ( if assemble(Type, Name, Parts, Whole) then ok(Whole) else apply(Mismatch) )
        ;
            Converted = error(Fault),
            Result = error(Fault)
        )
    else
        Result = apply(Mismatch)
    ).

:- func convert_all(list(term(U)), list(type_desc), func(int) = term_to_type_context, int) =
    term_to_type_result(list(univ), U).
convert_all(Terms, Types, Parent, Position) = Result :-
    ( if Terms = [Term | OtherTerms], Types = [Type | OtherTypes] then
        First = convert(Term, Type, Parent(Position)),
        (
            First = ok(Part),
            Others = convert_all(OtherTerms, OtherTypes, Parent, Position + 1),
            Result = ( if Others = ok(Parts) then ok([Part | Parts]) else Others )
        ;
            First = error(Fault),
            Result = error(Fault)
        )
    else
        Result = ok([])
    ).

:- pred literal_value(term(U)::in, type_desc::in, univ::out) is semidet.
literal_value(Term @ functor(Const, [], _), Type, Univ) :-
    Name = type_name(Type),
    ( Name = "character", Const = atom(Text), char_to_string(Char, Text), Univ = univ(Char)
    ; Name = "string", Const = string(Text), Univ = univ(Text)
    ; Name = "float", Const = float(Float), Univ = univ(Float)
    ; Name = "bitmap.bitmap", Const = string(Text), bitmap.from_string(Text, Bits),
        Univ = univ(Bits)
    ; Name = "int", term_int.term_to_int(Term, Int), Univ = univ(Int)
    ; Name = "int8", term_int.term_to_int8(Term, Int8), Univ = univ(Int8)
    ; Name = "int16", term_int.term_to_int16(Term, Int16), Univ = univ(Int16)
    ; Name = "int32", term_int.term_to_int32(Term, Int32), Univ = univ(Int32)
    ; Name = "int64", term_int.term_to_int64(Term, Int64), Univ = univ(Int64)
    ; Name = "uint", term_int.term_to_uint(Term, Uint), Univ = univ(Uint)
    ; Name = "uint8", term_int.term_to_uint8(Term, Uint8), Univ = univ(Uint8)
    ; Name = "uint16", term_int.term_to_uint16(Term, Uint16), Univ = univ(Uint16)
    ; Name = "uint32", term_int.term_to_uint32(Term, Uint32), Univ = univ(Uint32)
    ; Name = "uint64", term_int.term_to_uint64(Term, Uint64), Univ = univ(Uint64)
    ).

:- pred argument_types(type_desc::in, string::in, int::in, list(type_desc)::out) is semidet.
argument_types(Type, Name, Arity, Types) :-
    ( if is_array(Type, Name) then
        Arity = 1,
        has_type(Element, list.det_head(type_args(Type))),
        Types = [type_of([Element])]
    else if type_ctor_name(type_ctor(Type)) = "{}" then
        Name = "{}",
        Types = type_args(Type),
        list.length(Types, Arity)
    else
        find_functor(Type, Name, Arity, _, Types)
    ).

:- pred assemble(type_desc::in, string::in, list(univ)::in, univ::out) is semidet.
assemble(Type, Name, Parts, Whole) :-
    ( if is_array(Type, Name) then
        Parts = [List],
        has_type(Element, list.det_head(type_args(Type))),
        same_type(Elements, [Element]),
        univ_to_type(List, Elements),
        ( if Name = "array" then
            Whole = univ(array.array(Elements))
        else
            Whole = univ(version_array.version_array(Elements))
        )
    else if type_ctor_name(type_ctor(Type)) = "{}" then
        Whole = construct_tuple(Parts)
    else
        find_functor(Type, Name, list.length(Parts), Number, _),
        construct(Type, Number, Parts, Whole)
    ).

:- pred is_array(type_desc::in, string::out) is semidet.
is_array(Type, Name) :-
    type_ctor_name_and_arity(type_ctor(Type), Name, Name, 1),
    ( Name = "array" ; Name = "version_array" ).

type_to_term(Value) = Term :-
    ( if literal_term(Value, Literal) then
        Term = Literal
    else
        deconstruct(Value, canonicalize, Name, _, Parts),
        Arguments = list.map(univ_to_term, Parts),
        ( if is_array(type_of(Value), Kind) then
            Cons = (func(Head, Tail) = compound("[|]", [Head, Tail])),
            Term = compound(Kind, [list.foldr(Cons, Arguments, compound("[]", []))])
        else
            Term = compound(Name, Arguments)
        )
    ).
type_to_term(Value, type_to_term(Value)).

univ_to_term(Univ) = type_to_term(univ_value(Univ)).
univ_to_term(Univ, univ_to_term(Univ)).

:- pred literal_term(T::in, term(U)::out) is semidet.
literal_term(Value, Term) :-
    Name = type_name(type_of(Value)),
    At = term_context.dummy_context,
    ( Name = "character", Term = compound(char_to_string(cast(Value)), [])
    ; Name = "string", Term = functor(term.string(cast(Value)), [], At)
    ; Name = "float", Term = functor(float(cast(Value)), [], At)
    ; Name = "bitmap.bitmap", Term = functor(term.string(bitmap.to_string(cast(Value))), [], At)
    ; Name = "type_desc.type_desc", Term = compound("type_info", [type_term(cast(Value))])
    ; Name = "int", Term = term_int.int_to_decimal_term(cast(Value), At)
    ; Name = "int8", Term = term_int.int8_to_decimal_term(cast(Value), At)
    ; Name = "int16", Term = term_int.int16_to_decimal_term(cast(Value), At)
    ; Name = "int32", Term = term_int.int32_to_decimal_term(cast(Value), At)
    ; Name = "int64", Term = term_int.int64_to_decimal_term(cast(Value), At)
    ; Name = "uint", Term = term_int.uint_to_decimal_term(cast(Value), At)
    ; Name = "uint8", Term = term_int.uint8_to_decimal_term(cast(Value), At)
    ; Name = "uint16", Term = term_int.uint16_to_decimal_term(cast(Value), At)
    ; Name = "uint32", Term = term_int.uint32_to_decimal_term(cast(Value), At)
    ; Name = "uint64", Term = term_int.uint64_to_decimal_term(cast(Value), At)
    ).

:- func cast(T::in) = (U::out) is semidet.
cast(Value) = Same :- dynamic_cast(Value, Same).

    % Mercury's own library puts the name of the type where that of its module might be expected.
:- func type_term(type_desc) = term(U).
type_term(Type) = compound(":", [compound(Name, []), compound(Name, Arguments)]) :-
    Name = type_ctor_name(type_ctor(Type)),
    Arguments = list.map(type_term, type_args(Type)).

:- func compound(string, list(term(U))) = term(U).
compound(Name, Arguments) = functor(atom(Name), Arguments, term_context.dummy_context).
