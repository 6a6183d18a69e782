% Infers the types of a small functional language. Type variables are mutvars in a store, bound by
% unification and generalised by their levels.

:- module typer.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module assoc_list, bool, char, int, list, map, maybe, pair, store, string.

main(!IO) :-
    store.init(Store0),
    new_context(Context, Store0, Store1),
    prelude(Context, Scope, Store1, Store2),
    check_all(definitions, Context, Scope, Lines, Store2, Store3),
    get_mutvar(Context ^ made, Made, Store3, Store4),
    get_mutvar(Context ^ bindings, Bindings, Store4, _),
    list.foldl(io.print_line, Lines, !IO),
    io.format("%d variables, %d bound\n", [i(Made), i(Bindings)], !IO).

:- func definitions = assoc_list(string, string).
definitions = [
    "id" - "fun x -> x",
    "twice" - "fun f -> fun x -> f (f x)",
    "flip" - "fun f -> fun a -> fun b -> f b a",
    "swap" - "fun p -> (snd p, fst p)",
    "both" - "let same = fun x -> x in (same 1, same true)",
    "mono" - "fun same -> (same 1, same true)",
    "size" - "rec go -> fun l -> if null l then 0 else 1 + go (tail l)",
    "each" - "rec go -> fun f -> fun l -> if null l then [] else f (head l) :: go f (tail l)",
    "sizes" - "each size [[1, 2], []]",
    "omega" - "fun x -> x x",
    "escape" - "fun x -> let y = fun z -> x z in y",
    "keep" - "fun x -> let y = x in (y + 1, y)",
    "least" - "fun a -> fun b -> if a < b then a else b",
    "mixed" - "[1, true]",
    "branch" - "if 1 then 2 else 3",
    "lost" - "twice missing",
    "broken" - "(1 +",
    "odd" - "1 ? 2"
].

%---------------------------------------------------------------------------%
% Tokens

:- type token
    --->    number(int)
    ;       name(string)
    ;       word(string)
    ;       sign(string).

:- pred tokens(list(char)::in, list(token)::out) is semidet.
tokens([], []).
tokens([Char | Chars], Tokens) :-
    ( if char.is_whitespace(Char) then
        tokens(Chars, Tokens)
    else
        token(Char, Chars, Token, Rest),
        tokens(Rest, Later),
        Tokens = [Token | Later]
    ).

:- pred token(char::in, list(char)::in, token::out, list(char)::out) is semidet.
token(Char, Chars, Token, Rest) :-
    ( if char.decimal_digit_to_int(Char, Digit) then
        digits(Chars, Digit, Value, Rest),
        Token = number(Value)
    else if char.is_alpha(Char) then
        list.take_while(char.is_alnum, Chars, Letters, Rest),
        Token = name_or_word(string.from_char_list([Char | Letters]))
    else if Chars = [Next | After], double_sign(Char, Next, Sign) then
        Token = sign(Sign),
        Rest = After
    else
        string.contains_char("()[],+<=", Char),
        Token = sign(string.from_char(Char)),
        Rest = Chars
    ).

:- pred digits(list(char)::in, int::in, int::out, list(char)::out) is det.
digits(Chars, SoFar, Value, Rest) :-
    ( if Chars = [Char | After], char.decimal_digit_to_int(Char, Digit) then
        digits(After, SoFar * 10 + Digit, Value, Rest)
    else
        Value = SoFar,
        Rest = Chars
    ).

:- pred double_sign(char::in, char::in, string::out) is semidet.
double_sign('-', '>', "->").
double_sign(':', ':', "::").

:- func name_or_word(string) = token.
name_or_word(Text) =
    ( if list.member(Text, ["fun", "rec", "let", "in", "if", "then", "else", "true", "false"]) then
        word(Text)
    else
        name(Text)
    ).

%---------------------------------------------------------------------------%
% Expressions

:- type expr
    --->    integer(int)
    ;       truth(bool)
    ;       variable(string)
    ;       lambda(string, expr)
    ;       recursive(string, expr)
    ;       application(expr, expr)
    ;       tuple(expr, expr)
    ;       local(string, expr, expr)
    ;       choice(expr, expr, expr)
    ;       sequence(list(expr)).

:- pred parse(string::in, expr::out) is semidet.
parse(Text, Expr) :-
    tokens(string.to_char_list(Text), Tokens),
    expression(Expr, Tokens, []).

:- pred expression(expr::out, list(token)::in, list(token)::out) is semidet.
expression(Expr, !Tokens) :-
    ( if !.Tokens = [word("fun"), name(Name), sign("->") | !:Tokens] then
        expression(Body, !Tokens),
        Expr = lambda(Name, Body)
    else if !.Tokens = [word("rec"), name(Name), sign("->") | !:Tokens] then
        expression(Body, !Tokens),
        Expr = recursive(Name, Body)
    else if !.Tokens = [word("let"), name(Name), sign("=") | !:Tokens] then
        expression(Value, !Tokens),
        take(word("in"), !Tokens),
        expression(Body, !Tokens),
        Expr = local(Name, Value, Body)
    else if take(word("if"), !Tokens) then
        expression(Test, !Tokens),
        take(word("then"), !Tokens),
        expression(Then, !Tokens),
        take(word("else"), !Tokens),
        expression(Else, !Tokens),
        Expr = choice(Test, Then, Else)
    else
        operation(["<", "::", "+"], Expr, !Tokens)
    ).

:- pred take(token::in, list(token)::in, list(token)::out) is semidet.
take(Token, [Token | Rest], Rest).

    % The signs are those of the loosest operator first. All group to the right.
:- pred operation(list(string)::in, expr::out, list(token)::in, list(token)::out) is semidet.
operation([], Expr, !Tokens) :-
    operand(Function, !Tokens),
    applications(Function, Expr, !Tokens).
operation([Sign | Tighter], Expr, !Tokens) :-
    operation(Tighter, Left, !Tokens),
    ( if take(sign(Sign), !Tokens) then
        operation([Sign | Tighter], Right, !Tokens),
        Expr = application(application(variable(Sign), Left), Right)
    else
        Expr = Left
    ).

:- pred applications(expr::in, expr::out, list(token)::in, list(token)::out) is det.
applications(Function, Expr, !Tokens) :-
    ( if operand(Argument, !Tokens) then
        applications(application(Function, Argument), Expr, !Tokens)
    else
        Expr = Function
    ).

:- pred operand(expr::out, list(token)::in, list(token)::out) is semidet.
operand(integer(Value), [number(Value) | Rest], Rest).
operand(variable(Name), [name(Name) | Rest], Rest).
operand(truth(Truth), [word(Word) | Rest], Rest) :-
    ( Word = "true", Truth = yes
    ; Word = "false", Truth = no
    ).
operand(Expr, [sign(Sign) | Inside], Rest) :-
    (
        Sign = "(",
        bracketed(Expr, Inside, Rest)
    ;
        Sign = "[",
        elements(Elements, Inside, Rest),
        Expr = sequence(Elements)
    ).

:- pred bracketed(expr::out, list(token)::in, list(token)::out) is semidet.
bracketed(Expr, !Tokens) :-
    expression(First, !Tokens),
    ( if take(sign(","), !Tokens) then
        expression(Second, !Tokens),
        Expr = tuple(First, Second)
    else
        Expr = First
    ),
    take(sign(")"), !Tokens).

:- pred elements(list(expr)::out, list(token)::in, list(token)::out) is semidet.
elements(Elements, !Tokens) :-
    ( if take(sign("]"), !Tokens) then
        Elements = []
    else
        expression(First, !Tokens),
        ( if take(sign(","), !Tokens) then
            elements(Others, !Tokens)
        else
            take(sign("]"), !Tokens),
            Others = []
        ),
        Elements = [First | Others]
    ).

%---------------------------------------------------------------------------%
% Types

:- type ty(S)
    --->    named(string, list(ty(S)))
    ;       unknown(slot(S))
    ;       generic(int).

:- type slot(S) == store_mutvar(binding(S), S).

:- type binding(S)
    --->    free(identity :: int, level :: int)
    ;       same_as(ty(S)).

:- type context(S)
    --->    context(
                made        :: store_mutvar(int, S),
                bindings    :: store_mutvar(int, S),
                depth       :: store_mutvar(int, S),
                complaints  :: store_mutvar(list(string), S)
            ).

:- type scope(S) == map(string, ty(S)).

:- pred new_context(context(S)::out, store(S)::di, store(S)::uo) is det.
new_context(context(Made, Bindings, Depth, Complaints), !Store) :-
    new_mutvar(0, Made, !Store),
    new_mutvar(0, Bindings, !Store),
    new_mutvar(0, Depth, !Store),
    new_mutvar([], Complaints, !Store).

:- pred add_to(store_mutvar(int, S)::in, int::in, store(S)::di, store(S)::uo) is det.
add_to(Counter, Amount, !Store) :-
    get_mutvar(Counter, Count, !Store),
    set_mutvar(Counter, Count + Amount, !Store).

:- pred complain(context(S)::in, string::in, store(S)::di, store(S)::uo) is det.
complain(Context, Complaint, !Store) :-
    get_mutvar(Context ^ complaints, Earlier, !Store),
    set_mutvar(Context ^ complaints, [Complaint | Earlier], !Store).

:- pred fresh(context(S)::in, ty(S)::out, store(S)::di, store(S)::uo) is det.
fresh(Context, unknown(Slot), !Store) :-
    add_to(Context ^ made, 1, !Store),
    get_mutvar(Context ^ made, Identity, !Store),
    get_mutvar(Context ^ depth, Level, !Store),
    new_mutvar(free(Identity, Level), Slot, !Store).

:- func int_type = ty(S).
int_type = named("int", []).

:- func bool_type = ty(S).
bool_type = named("bool", []).

:- func list_type(ty(S)) = ty(S).
list_type(Element) = named("list", [Element]).

:- func pair_type(ty(S), ty(S)) = ty(S).
pair_type(First, Second) = named("*", [First, Second]).

:- func arrow(ty(S), ty(S)) = ty(S).
arrow(From, To) = named("->", [From, To]).

:- pred prelude(context(S)::in, scope(S)::out, store(S)::di, store(S)::uo) is det.
prelude(Context, Scope, !Store) :-
    A = generic(1),
    B = generic(2),
    add_to(Context ^ made, 2, !Store),
    Scope = map.from_assoc_list([
        "+" - arrow(int_type, arrow(int_type, int_type)),
        "<" - arrow(int_type, arrow(int_type, bool_type)),
        "::" - arrow(A, arrow(list_type(A), list_type(A))),
        "null" - arrow(list_type(A), bool_type),
        "head" - arrow(list_type(A), A),
        "tail" - arrow(list_type(A), list_type(A)),
        "fst" - arrow(pair_type(A, B), A),
        "snd" - arrow(pair_type(A, B), B)
    ]).

%---------------------------------------------------------------------------%
% Unification

    % Follows the bindings at the top of a type, and shortens the way for next time.
:- pred resolve(ty(S)::in, ty(S)::out, store(S)::di, store(S)::uo) is det.
resolve(Type, Resolved, !Store) :-
    ( if Type = unknown(Slot) then
        get_mutvar(Slot, Binding, !Store),
        (
            Binding = same_as(Next),
            resolve(Next, Resolved, !Store),
            set_mutvar(Slot, same_as(Resolved), !Store)
        ;
            Binding = free(_, _),
            Resolved = Type
        )
    else
        Resolved = Type
    ).

:- type agreement
    --->    agree
    ;       clash
    ;       circular.

:- pred unify_types(context(S)::in, ty(S)::in, ty(S)::in, agreement::out,
    store(S)::di, store(S)::uo) is det.
unify_types(Context, Left0, Right0, Agreement, !Store) :-
    resolve(Left0, Left, !Store),
    resolve(Right0, Right, !Store),
    ( if Left = Right then
        Agreement = agree
    else if Left = unknown(Slot) then
        bind(Context, Slot, Right, Agreement, !Store)
    else if Right = unknown(Slot) then
        bind(Context, Slot, Left, Agreement, !Store)
    else if Left = named(Name, Lefts), Right = named(Name, Rights) then
        unify_all(Context, Lefts, Rights, Agreement, !Store)
    else
        Agreement = clash
    ).

:- pred unify_all(context(S)::in, list(ty(S))::in, list(ty(S))::in, agreement::out,
    store(S)::di, store(S)::uo) is det.
unify_all(Context, Lefts, Rights, Agreement, !Store) :-
    ( if Lefts = [Left | LaterLefts], Rights = [Right | LaterRights] then
        unify_types(Context, Left, Right, First, !Store),
        ( if First = agree then
            unify_all(Context, LaterLefts, LaterRights, Agreement, !Store)
        else
            Agreement = First
        )
    else
        Agreement = agree
    ).

:- pred bind(context(S)::in, slot(S)::in, ty(S)::in, agreement::out,
    store(S)::di, store(S)::uo) is det.
bind(Context, Slot, Type, Agreement, !Store) :-
    get_mutvar(Slot, Binding, !Store),
    (
        Binding = free(_, Level),
        lower(Slot, Level, Type, no, Occurs, !Store),
        (
            Occurs = yes,
            Agreement = circular
        ;
            Occurs = no,
            set_mutvar(Slot, same_as(Type), !Store),
            add_to(Context ^ bindings, 1, !Store),
            Agreement = agree
        )
    ;
        Binding = same_as(_),
        Agreement = clash
    ).

    % Brings the variables of a type down to a level, and notes whether the slot is one of them.
:- pred lower(slot(S)::in, int::in, ty(S)::in, bool::in, bool::out,
    store(S)::di, store(S)::uo) is det.
lower(Slot, Level, Type0, !Occurs, !Store) :-
    resolve(Type0, Type, !Store),
    (
        Type = named(_, Arguments),
        list.foldl2(lower(Slot, Level), Arguments, !Occurs, !Store)
    ;
        Type = unknown(Other),
        get_mutvar(Other, Binding, !Store),
        ( if Other = Slot then
            !:Occurs = yes
        else if Binding = free(Identity, Own) then
            set_mutvar(Other, free(Identity, min(Own, Level)), !Store)
        else
            true
        )
    ;
        Type = generic(_)
    ).

:- pred expect(context(S)::in, ty(S)::in, ty(S)::in, store(S)::di, store(S)::uo) is det.
expect(Context, Wanted, Found, !Store) :-
    unify_types(Context, Wanted, Found, Agreement, !Store),
    (
        Agreement = agree
    ;
        Agreement = clash,
        spell(Wanted, 0, WantedText, [], Names, !Store),
        spell(Found, 0, FoundText, Names, _, !Store),
        complain(Context, "wanted " ++ WantedText ++ " but found " ++ FoundText, !Store)
    ;
        Agreement = circular,
        complain(Context, "a type would contain itself", !Store)
    ).

%---------------------------------------------------------------------------%
% Polymorphism

:- pred generalise(int::in, ty(S)::in, ty(S)::out, store(S)::di, store(S)::uo) is det.
generalise(Depth, Type0, Scheme, !Store) :-
    resolve(Type0, Type, !Store),
    (
        Type = named(Name, Arguments),
        list.map_foldl(generalise(Depth), Arguments, Schemes, !Store),
        Scheme = named(Name, Schemes)
    ;
        Type = unknown(Slot),
        get_mutvar(Slot, Binding, !Store),
        ( if Binding = free(Identity, Level), Level > Depth then
            Scheme = generic(Identity)
        else
            Scheme = Type
        )
    ;
        Type = generic(_),
        Scheme = Type
    ).

:- pred instantiate(context(S)::in, ty(S)::in, ty(S)::out,
    map(int, ty(S))::in, map(int, ty(S))::out, store(S)::di, store(S)::uo) is det.
instantiate(Context, named(Name, Schemes), named(Name, Types), !Chosen, !Store) :-
    list.map_foldl2(instantiate(Context), Schemes, Types, !Chosen, !Store).
instantiate(_, unknown(Slot), unknown(Slot), !Chosen, !Store).
instantiate(Context, generic(Identity), Type, !Chosen, !Store) :-
    ( if map.search(!.Chosen, Identity, Earlier) then
        Type = Earlier
    else
        fresh(Context, Type, !Store),
        map.set(Identity, Type, !Chosen)
    ).

%---------------------------------------------------------------------------%
% Inference

:- pred infer(context(S)::in, scope(S)::in, expr::in, ty(S)::out,
    store(S)::di, store(S)::uo) is det.
infer(_, _, integer(_), int_type, !Store).
infer(_, _, truth(_), bool_type, !Store).
infer(Context, Scope, variable(Name), Type, !Store) :-
    ( if map.search(Scope, Name, Scheme) then
        instantiate(Context, Scheme, Type, map.init, _, !Store)
    else
        complain(Context, Name ++ " is not defined", !Store),
        fresh(Context, Type, !Store)
    ).
infer(Context, Scope, lambda(Name, Body), arrow(From, To), !Store) :-
    fresh(Context, From, !Store),
    infer(Context, map.set(Scope, Name, From), Body, To, !Store).
infer(Context, Scope, recursive(Name, Body), Type, !Store) :-
    fresh(Context, Assumed, !Store),
    infer(Context, map.set(Scope, Name, Assumed), Body, Type, !Store),
    expect(Context, Assumed, Type, !Store).
infer(Context, Scope, application(Function, Argument), Result, !Store) :-
    infer(Context, Scope, Function, FunctionType, !Store),
    infer(Context, Scope, Argument, ArgumentType, !Store),
    fresh(Context, Result, !Store),
    expect(Context, FunctionType, arrow(ArgumentType, Result), !Store).
infer(Context, Scope, tuple(First, Second), pair_type(FirstType, SecondType), !Store) :-
    infer(Context, Scope, First, FirstType, !Store),
    infer(Context, Scope, Second, SecondType, !Store).
infer(Context, Scope, local(Name, Value, Body), Type, !Store) :-
    infer_scheme(Context, Scope, Value, Scheme, !Store),
    infer(Context, map.set(Scope, Name, Scheme), Body, Type, !Store).
infer(Context, Scope, choice(Test, Then, Else), Type, !Store) :-
    check(Context, Scope, bool_type, Test, !Store),
    infer(Context, Scope, Then, Type, !Store),
    check(Context, Scope, Type, Else, !Store).
infer(Context, Scope, sequence(Elements), list_type(Element), !Store) :-
    fresh(Context, Element, !Store),
    list.foldl(check(Context, Scope, Element), Elements, !Store).

:- pred check(context(S)::in, scope(S)::in, ty(S)::in, expr::in,
    store(S)::di, store(S)::uo) is det.
check(Context, Scope, Wanted, Expr, !Store) :-
    infer(Context, Scope, Expr, Found, !Store),
    expect(Context, Wanted, Found, !Store).

:- pred infer_scheme(context(S)::in, scope(S)::in, expr::in, ty(S)::out,
    store(S)::di, store(S)::uo) is det.
infer_scheme(Context, Scope, Expr, Scheme, !Store) :-
    add_to(Context ^ depth, 1, !Store),
    infer(Context, Scope, Expr, Type, !Store),
    add_to(Context ^ depth, -1, !Store),
    get_mutvar(Context ^ depth, Depth, !Store),
    generalise(Depth, Type, Scheme, !Store).

:- pred check_all(assoc_list(string, string)::in, context(S)::in, scope(S)::in,
    list(string)::out, store(S)::di, store(S)::uo) is det.
check_all([], _, _, [], !Store).
check_all([Name - Text | Later], Context, !.Scope, [Name ++ " : " ++ Line | Lines], !Store) :-
    check_definition(Context, !.Scope, Text, Found, Line, !Store),
    (
        Found = yes(Scheme),
        map.set(Name, Scheme, !Scope)
    ;
        Found = no
    ),
    check_all(Later, Context, !.Scope, Lines, !Store).

:- pred check_definition(context(S)::in, scope(S)::in, string::in, maybe(ty(S))::out,
    string::out, store(S)::di, store(S)::uo) is det.
check_definition(Context, Scope, Text, Found, Line, !Store) :-
    ( if parse(Text, Expr) then
        set_mutvar(Context ^ complaints, [], !Store),
        infer_scheme(Context, Scope, Expr, Scheme, !Store),
        get_mutvar(Context ^ complaints, Complaints, !Store),
        (
            Complaints = [],
            Found = yes(Scheme),
            spell(Scheme, 0, Line, [], _, !Store)
        ;
            Complaints = [_ | _],
            Found = no,
            Line = string.join_list("; ", list.reverse(Complaints))
        )
    else
        Found = no,
        Line = "this is not an expression"
    ).

%---------------------------------------------------------------------------%
% Writing types

    % The list holds the identities of the variables that have been given letters.
:- pred spell(ty(S)::in, int::in, string::out, list(int)::in, list(int)::out,
    store(S)::di, store(S)::uo) is det.
spell(Type0, Around, Text, !Lettered, !Store) :-
    resolve(Type0, Type, !Store),
    (
        Type = generic(Identity),
        letter(Identity, Text, !Lettered)
    ;
        Type = unknown(Slot),
        get_mutvar(Slot, Binding, !Store),
        ( if Binding = free(Identity, _) then
            letter(Identity, Letter, !Lettered),
            Text = "_" ++ Letter
        else
            Text = "?"
        )
    ;
        Type = named(Name, Arguments),
        ( if Arguments = [Left, Right] then
            Own = ( if Name = "->" then 1 else 2 ),
            spell(Left, Own + 1, LeftText, !Lettered, !Store),
            spell(Right, Own, RightText, !Lettered, !Store),
            Text = bracket(Own, Around, LeftText ++ " " ++ Name ++ " " ++ RightText)
        else if Arguments = [Element] then
            spell(Element, 3, ElementText, !Lettered, !Store),
            Text = ElementText ++ " " ++ Name
        else
            Text = Name
        )
    ).

:- func bracket(int, int, string) = string.
bracket(Own, Around, Text) = ( if Own < Around then "(" ++ Text ++ ")" else Text ).

:- pred letter(int::in, string::out, list(int)::in, list(int)::out) is det.
letter(Identity, Text, !Lettered) :-
    ( if list.index0_of_first_occurrence(!.Lettered, Identity, Known) then
        Index = Known
    else
        Index = list.length(!.Lettered),
        !:Lettered = !.Lettered ++ [Identity]
    ),
    Text = string.from_char(char.det_from_int(char.to_int('a') + Index)).
