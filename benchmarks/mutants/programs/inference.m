% Infers the types of lambda terms by unification; a type error is an exception.

:- module inference.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module exception, int, list, map, string, univ.

:- type term
    --->    number(int)
    ;       name(string)
    ;       lambda(string, term)
    ;       app(term, term)
    ;       both(term, term)
    ;       choice(term, term, term).
:- type ty ---> integer ; truth ; unknown(int) ; arrow(ty, ty) ; product(ty, ty).
:- type notes ---> notes(next :: int, solved :: map(int, ty)).
:- type complaint ---> unbound(string) ; mismatch(ty, ty) ; circular(int, ty).

main(!IO) :-
    Twice = lambda("f", lambda("x", app(name("f"), app(name("f"), name("x"))))),
    Flip = lambda("f", lambda("a", lambda("b", app(app(name("f"), name("b")), name("a"))))),
    Clamp = lambda("n", choice(app(name("zero"), name("n")), number(1), name("n"))),
    report(Twice, !IO),
    report(Flip, !IO),
    report(both(app(Twice, Clamp), app(name("zero"), number(3))), !IO),
    report(app(Flip, name("add")), !IO),
    report(lambda("x", app(name("x"), name("x"))), !IO),
    report(choice(number(0), Clamp, Clamp), !IO).

:- func prelude = map(string, ty).
prelude = map.set(map.singleton("zero", arrow(integer, truth)),
    "add", arrow(integer, arrow(integer, integer))).

:- pred report(term::in, io::di, io::uo) is cc_multi.
report(Term, !IO) :-
    try(principal_type(Term), Result),
    (
        Result = succeeded(Type),
        io.print_line(show(Type), !IO)
    ;
        Result = exception(Complaint),
        io.write_line(univ_value(Complaint), !IO)
    ).

:- pred principal_type(term::in, ty::out) is det.
principal_type(Term, resolve(Notes, Type)) :-
    infer(prelude, Term, Type, notes(0, map.init), Notes).

:- pred infer(map(string, ty)::in, term::in, ty::out, notes::in, notes::out) is det.
infer(_, number(_), integer, !Notes).
infer(Scope, name(Name), Type, !Notes) :-
    Type = ( if map.search(Scope, Name, Known) then Known else throw(unbound(Name)) ).
infer(Scope, lambda(Name, Body), arrow(Parameter, Result), !Notes) :-
    fresh(Parameter, !Notes),
    infer(map.set(Scope, Name, Parameter), Body, Result, !Notes).
infer(Scope, app(Function, Argument), Result, !Notes) :-
    infer(Scope, Function, FunctionType, !Notes),
    infer(Scope, Argument, ArgumentType, !Notes),
    fresh(Result, !Notes),
    equate(FunctionType, arrow(ArgumentType, Result), !Notes).
infer(Scope, both(Left, Right), product(LeftType, RightType), !Notes) :-
    infer(Scope, Left, LeftType, !Notes),
    infer(Scope, Right, RightType, !Notes).
infer(Scope, choice(Test, Then, Else), Type, !Notes) :-
    infer(Scope, Test, TestType, !Notes),
    equate(TestType, truth, !Notes),
    infer(Scope, Then, Type, !Notes),
    infer(Scope, Else, ElseType, !Notes),
    equate(Type, ElseType, !Notes).

:- pred fresh(ty::out, notes::in, notes::out) is det.
fresh(unknown(Next), notes(Next, Solved), notes(Next + 1, Solved)).

:- pred equate(ty::in, ty::in, notes::in, notes::out) is det.
equate(One0, Other0, !Notes) :-
    One = resolve(!.Notes, One0),
    Other = resolve(!.Notes, Other0),
    ( if One = Other then
        true
    else if One = unknown(Number) then
        bind(Number, Other, !Notes)
    else if Other = unknown(Number) then
        bind(Number, One, !Notes)
    else if same_shape(One, Other, A, B, C, D) then
        equate(A, C, !Notes),
        equate(B, D, !Notes)
    else
        throw(mismatch(One, Other))
    ).

:- pred same_shape(ty::in, ty::in, ty::out, ty::out, ty::out, ty::out) is semidet.
same_shape(arrow(A, B), arrow(C, D), A, B, C, D).
same_shape(product(A, B), product(C, D), A, B, C, D).

:- pred bind(int::in, ty::in, notes::in, notes::out) is det.
bind(Number, Type, !Notes) :-
    ( if occurs(Number, Type) then
        throw(circular(Number, Type))
    else
        !Notes ^ solved := map.set(!.Notes ^ solved, Number, Type)
    ).

:- pred occurs(int::in, ty::in) is semidet.
occurs(Number, unknown(Number)).
occurs(Number, arrow(From, To)) :- ( occurs(Number, From) ; occurs(Number, To) ).
occurs(Number, product(Left, Right)) :- ( occurs(Number, Left) ; occurs(Number, Right) ).

:- func resolve(notes, ty) = ty.
resolve(_, integer) = integer.
resolve(_, truth) = truth.
resolve(Notes, unknown(Number)) =
    ( if map.search(Notes ^ solved, Number, Type) then resolve(Notes, Type) else unknown(Number) ).
resolve(Notes, arrow(From, To)) = arrow(resolve(Notes, From), resolve(Notes, To)).
resolve(Notes, product(Left, Right)) = product(resolve(Notes, Left), resolve(Notes, Right)).

:- func show(ty) = string.
show(integer) = "int".
show(truth) = "bool".
show(unknown(Number)) = "t" ++ string.from_int(Number + 1).
show(arrow(From, To)) = "(" ++ show(From) ++ " -> " ++ show(To) ++ ")".
show(product(Left, Right)) = "{" ++ show(Left) ++ ", " ++ show(Right) ++ "}".
