% Reads, evaluates and prints assignments of integer expressions.

:- module calculator.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, int, list, map, require, string.

:- type token ---> number(int) ; name(string) ; plus ; minus ; star ; slash ; open ; close ; equals.
:- type operator ---> add ; subtract ; multiply ; divide.
:- type expr
    --->    literal(int)
    ;       variable(string)
    ;       negated(expr)
    ;       binary(operator, expr, expr).
:- type env == map(string, int).

main(!IO) :-
    Script = ["width = 12 + 3 * 4", "height = (width - 4) / 5", "area = width * height",
        "edge = 2 * (width + height) - 1", "loss = -area + 250 / (edge - 50)",
        "total = area - edge - loss * 3"],
    list.foldl2(run_line, Script, map.init, _, !IO).

:- pred run_line(string::in, env::in, env::out, io::di, io::uo) is det.
run_line(Line, !Env, !IO) :-
    tokenize(string.to_char_list(Line), Tokens),
    ( if statement(Name, Expr, Tokens, []) then
        Value = eval(!.Env, Expr),
        map.set(Name, Value, !Env),
        io.format("%s = %d (depth %d)\n", [s(Name), i(Value), i(depth(Expr))], !IO)
    else
        io.format("syntax error in %s\n", [s(Line)], !IO)
    ).

:- pred tokenize(list(char)::in, list(token)::out) is det.
tokenize([], []).
tokenize([Char | Chars], Tokens) :-
    ( if char.decimal_digit_to_int(Char, Digit) then
        scan_number(Chars, Rest, Digit, Number),
        tokenize(Rest, Later),
        Tokens = [number(Number) | Later]
    else if char.is_alpha(Char) then
        list.take_while(char.is_alpha, Chars, Letters, Rest),
        tokenize(Rest, Later),
        Tokens = [name(string.from_char_list([Char | Letters])) | Later]
    else if punctuation(Char, Token) then
        tokenize(Chars, Later),
        Tokens = [Token | Later]
    else
        tokenize(Chars, Tokens)
    ).

:- pred scan_number(list(char)::in, list(char)::out, int::in, int::out) is det.
scan_number(Chars, Rest, SoFar, Number) :-
    ( if Chars = [Char | Tail], char.decimal_digit_to_int(Char, Digit) then
        scan_number(Tail, Rest, SoFar * 10 + Digit, Number)
    else
        Rest = Chars,
        Number = SoFar
    ).

:- pred punctuation(char::in, token::out) is semidet.
punctuation('+', plus).
punctuation('-', minus).
punctuation('*', star).
punctuation('/', slash).
punctuation('(', open).
punctuation(')', close).
punctuation('=', equals).

:- pred statement(string::out, expr::out, list(token)::in, list(token)::out) is semidet.
statement(Name, Expr) --> [name(Name), equals], sum(Expr).

:- pred sum(expr::out, list(token)::in, list(token)::out) is semidet.
sum(Expr) --> product(First), more_terms(First, Expr).

:- pred more_terms(expr::in, expr::out, list(token)::in, list(token)::out) is semidet.
more_terms(Left, Expr) -->
    ( if [plus] then
        product(Right), more_terms(binary(add, Left, Right), Expr)
    else if [minus] then
        product(Right), more_terms(binary(subtract, Left, Right), Expr)
    else
        { Expr = Left }
    ).

:- pred product(expr::out, list(token)::in, list(token)::out) is semidet.
product(Expr) --> factor(First), more_factors(First, Expr).

:- pred more_factors(expr::in, expr::out, list(token)::in, list(token)::out) is semidet.
more_factors(Left, Expr) -->
    ( if [star] then
        factor(Right), more_factors(binary(multiply, Left, Right), Expr)
    else if [slash] then
        factor(Right), more_factors(binary(divide, Left, Right), Expr)
    else
        { Expr = Left }
    ).

:- pred factor(expr::out, list(token)::in, list(token)::out) is semidet.
factor(literal(Number)) --> [number(Number)].
factor(variable(Name)) --> [name(Name)].
factor(negated(Expr)) --> [minus], factor(Expr).
factor(Expr) --> [open], sum(Expr), [close].

:- func eval(env, expr) = int.
eval(_, literal(Number)) = Number.
eval(Env, variable(Name)) =
    ( if map.search(Env, Name, Value) then Value else func_error("undefined: " ++ Name) ).
eval(Env, negated(Expr)) = 0 - eval(Env, Expr).
eval(Env, binary(Operator, Left, Right)) = operate(Operator, eval(Env, Left), eval(Env, Right)).

:- func operate(operator, int, int) = int.
operate(add, A, B) = A + B.
operate(subtract, A, B) = A - B.
operate(multiply, A, B) = A * B.
operate(divide, A, B) = ( if B = 0 then func_error("division by zero") else A / B ).

:- func depth(expr) = int.
depth(literal(_)) = 1.
depth(variable(_)) = 1.
depth(negated(Expr)) = depth(Expr) + 1.
depth(binary(_, Left, Right)) = int.max(depth(Left), depth(Right)) + 1.
