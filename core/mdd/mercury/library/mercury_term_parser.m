% Reading terms, with Mercury's operators or with any others.

:- module mercury_term_parser.
:- interface.

:- import_module io.
:- import_module mercury_term_lexer.
:- import_module ops.
:- import_module term.
:- import_module varset.

    % A term with the names of its variables, the end of input, or a message and its line.
:- type read_term(T)
    --->    eof
    ;       error(string, int)
    ;       term(varset(T), term(T)).
:- type read_term == read_term(generic).

    % Reads a term, up to its full stop, from a stream.
:- pred read_term(read_term(T)::out, io::di, io::uo) is det.
:- pred read_term(io.text_input_stream::in, read_term(T)::out, io::di, io::uo) is det.
:- pred read_term_with_op_table(Ops::in, read_term(T)::out, io::di, io::uo) is det <= op_table(Ops).
:- pred read_term_with_op_table(io.text_input_stream::in, Ops::in, read_term(T)::out,
    io::di, io::uo) is det <= op_table(Ops).

    % The same, giving a name for the file to go in the term's contexts.
:- pred read_term_filename(string::in, read_term(T)::out, io::di, io::uo) is det.
:- pred read_term_filename(io.text_input_stream::in, string::in, read_term(T)::out,
    io::di, io::uo) is det.
:- pred read_term_filename_with_op_table(Ops::in, string::in, read_term(T)::out,
    io::di, io::uo) is det <= op_table(Ops).
:- pred read_term_filename_with_op_table(io.text_input_stream::in, Ops::in, string::in,
    read_term(T)::out, io::di, io::uo) is det <= op_table(Ops).

    % Reads the first term of a string, given a name for it, and tells where it ends.
:- pred read_term_from_string(string::in, string::in, posn::out, read_term(T)::out) is det.
:- pred read_term_from_string_with_op_table(Ops::in, string::in, string::in, posn::out,
    read_term(T)::out) is det <= op_table(Ops).

    % Reads a term that starts at a given place in a string, and ends before an offset.
:- pred read_term_from_substring(string::in, string::in, int::in, posn::in, posn::out,
    read_term(T)::out) is det.
:- pred read_term_from_substring_with_op_table(Ops::in, string::in, string::in, int::in, posn::in,
    posn::out, read_term(T)::out) is det <= op_table(Ops).
:- pred read_term_from_linestr(string::in, string::in, int::in, line_context::in,
    line_context::out, line_posn::in, line_posn::out, read_term(T)::out) is det.
:- pred read_term_from_linestr_with_op_table(Ops::in, string::in, string::in, int::in,
    line_context::in, line_context::out, line_posn::in, line_posn::out,
    read_term(T)::out) is det <= op_table(Ops).

    % The term of a list of tokens.
:- pred parse_tokens(string::in, token_list::in, read_term(T)::out) is det.
:- pred parse_tokens_with_op_table(Ops::in, string::in, token_list::in,
    read_term(T)::out) is det <= op_table(Ops).

:- implementation.

:- import_module bool.
:- import_module list.
:- import_module map.
:- import_module maybe.
:- import_module string.
:- use_module float.
:- use_module integer.
:- use_module term_context.

read_term(Result, !IO) :- read_term_with_op_table(init_mercury_op_table, Result, !IO).
read_term(Stream, Result, !IO) :-
    read_term_with_op_table(Stream, init_mercury_op_table, Result, !IO).

read_term_with_op_table(Ops, Result, !IO) :-
    io.input_stream(Stream, !IO),
    read_term_with_op_table(Stream, Ops, Result, !IO).
read_term_with_op_table(Stream, Ops, Result, !IO) :-
    io.input_stream_name(Stream, File, !IO),
    read_term_filename_with_op_table(Stream, Ops, File, Result, !IO).

read_term_filename(File, Result, !IO) :-
    read_term_filename_with_op_table(init_mercury_op_table, File, Result, !IO).
read_term_filename(Stream, File, Result, !IO) :-
    read_term_filename_with_op_table(Stream, init_mercury_op_table, File, Result, !IO).

read_term_filename_with_op_table(Ops, File, Result, !IO) :-
    io.input_stream(Stream, !IO),
    read_term_filename_with_op_table(Stream, Ops, File, Result, !IO).
read_term_filename_with_op_table(Stream, Ops, File, Result, !IO) :-
    get_token_list(Stream, Tokens, !IO),
    parse_tokens_with_op_table(Ops, File, Tokens, Result).

read_term_from_string(File, Text, Place, Result) :-
    read_term_from_string_with_op_table(init_mercury_op_table, File, Text, Place, Result).
read_term_from_string_with_op_table(Ops, File, Text, Place, Result) :-
    End = string.length(Text),
    read_term_from_substring_with_op_table(Ops, File, Text, End, init_posn, Place, Result).

read_term_from_substring(File, Text, End, !Place, Result) :-
    read_term_from_substring_with_op_table(init_mercury_op_table, File, Text, End, !Place, Result).
read_term_from_substring_with_op_table(Ops, File, Text, End, !Place, Result) :-
    string_get_token_list_max(Text, End, Tokens, !Place),
    parse_tokens_with_op_table(Ops, File, Tokens, Result).

read_term_from_linestr(File, Text, End, !Line, !Offset, Result) :-
    Ops = init_mercury_op_table,
    read_term_from_linestr_with_op_table(Ops, File, Text, End, !Line, !Offset, Result).
read_term_from_linestr_with_op_table(Ops, File, Text, End, !Line, !Offset, Result) :-
    linestr_get_token_list_max(Text, End, Tokens, !Line, !Offset),
    parse_tokens_with_op_table(Ops, File, Tokens, Result).

parse_tokens(File, Tokens, Result) :-
    parse_tokens_with_op_table(init_mercury_op_table, File, Tokens, Result).

parse_tokens_with_op_table(_, _, token_nil, eof).
parse_tokens_with_op_table(Ops, File, Tokens @ token_cons(_, Line, _), Result) :-
    some [!Parser] (
        !:Parser = parser(Tokens, term_context.context(File, Line), varset.init, map.init, no),
        parse_term(Ops, universal_priority(Ops), no, Term, !Parser),
        expect(end, "expected an operator, or `.'", !Parser),
        !.Parser = parser(_, _, Vars, _, Fault)
    ),
    ( Fault = no, Result = term(Vars, Term)
    ; Fault = yes({Message, FaultLine}), Result = error(Message, FaultLine)
    ).

    % At the first fault the tokens are dropped, so that every loop ends at once.
:- type parser(T)
    --->    parser(
                tokens  :: token_list,
                place   :: term.context,
                known   :: varset(T),
                by_name :: map(string, var(T)),
                fault   :: maybe({string, int})
            ).

:- pred take(token::out, parser(T)::in, parser(T)::out) is semidet.
take(Token, parser(token_cons(Token, Line, Tokens), term_context.context(File, _), Vars, Names,
        Fault),
    parser(Tokens, term_context.context(File, Line), Vars, Names, Fault)).

:- pred expect(token::in, string::in, parser(T)::in, parser(T)::out) is det.
expect(Token, Message, !Parser) :-
    ( if take(Token, !Parser) then true else give_up(Message, !Parser) ).

:- pred give_up(string::in, parser(T)::in, parser(T)::out) is det.
give_up(Message, !Parser) :-
    ( if !.Parser ^ fault = no then
        ( if take(Token, !Parser) then
            token_to_string(Token, Where),
            What =
                ( if Token = error(Why) then ": " ++ Why else " at " ++ Where ++ ": " ++ Message )
        else
            What = " at end-of-file: " ++ Message
        ),
        Line = term_context.context_line(!.Parser ^ place),
        !Parser ^ fault := yes({"Syntax error" ++ What ++ ".", Line}),
        !Parser ^ tokens := token_nil
    else
        true
    ).

    % The longest term whose operator has at least this priority. In an argument, a comma ends it.
:- pred parse_term(Ops::in, priority::in, bool::in, term(T)::out, parser(T)::in, parser(T)::out)
    is det <= op_table(Ops).
parse_term(Ops, Least, InArgument, Term, !Parser) :-
    parse_operand(Ops, Least, InArgument, Priority, Left, !Parser),
    parse_operators(Ops, Least, InArgument, Priority, Left, Term, !Parser).

:- pred parse_operand(Ops::in, priority::in, bool::in, priority::out, term(T)::out,
    parser(T)::in, parser(T)::out) is det <= op_table(Ops).
parse_operand(Ops, Least, InArgument, Priority, Term, !Parser) :-
    ( if take(name("-"), !Parser), take(Token, !Parser), negated(Token, Number) then
        Priority = tightest_op_priority(Ops),
        Term = functor(Number, [], !.Parser ^ place)
    else if
        take(name(Name), !Parser),
        take(Next, !.Parser, _),
        starts_operand(Next),
        prefix_operator(Ops, Name, Found, Bounds),
        priority_ge(Found, Least)
    then
        Priority = Found,
        Place = !.Parser ^ place,
        list.map_foldl(parse_side(Ops, InArgument, Found), Bounds, Operands, !Parser),
        Term = functor(atom(Name), Operands, Place)
    else
        Priority = tightest_op_priority(Ops),
        parse_simple(Ops, Simple, !Parser),
        parse_applications(Ops, Simple, Term, !Parser)
    ).

:- pred parse_side(Ops::in, bool::in, priority::in, arg_prio_gt_or_ge::in, term(T)::out,
    parser(T)::in, parser(T)::out) is det <= op_table(Ops).
parse_side(Ops, InArgument, Priority, Bound, Term, !Parser) :-
    parse_term(Ops, min_priority_for_arg(Priority, Bound), InArgument, Term, !Parser).

:- pred prefix_operator(Ops::in, string::in, priority::out, list(arg_prio_gt_or_ge)::out)
    is semidet <= op_table(Ops).
prefix_operator(Ops, Name, Priority, Bounds) :-
    ( if lookup_binary_prefix_op(Ops, Name, Found, First, Second) then
        Priority = Found,
        Bounds = [First, Second]
    else
        lookup_prefix_op(Ops, Name, Priority, Only),
        Bounds = [Only]
    ).

:- pred starts_operand(token::in) is semidet.
starts_operand(Token) :-
    not list.member(Token, [open_ct, close, close_list, close_curly, ht_sep, comma, end]).

:- pred parse_operators(Ops::in, priority::in, bool::in, priority::in, term(T)::in, term(T)::out,
    parser(T)::in, parser(T)::out) is det <= op_table(Ops).
parse_operators(Ops, Least, InArgument, LeftPriority, Left, Term, !Parser) :-
    ( if
        take_infix(Ops, InArgument, Functor, Priority, LeftBound, RightBound, !Parser),
        may_follow(LeftPriority, Priority, LeftBound, Least)
    then
        parse_side(Ops, InArgument, Priority, RightBound, Right, !Parser),
        Whole = applied(Functor, [Left, Right]),
        parse_operators(Ops, Least, InArgument, Priority, Whole, Term, !Parser)
    else if
        take(name(Name), !Parser),
        lookup_postfix_op(Ops, Name, Priority, Bound),
        may_follow(LeftPriority, Priority, Bound, Least)
    then
        Whole = functor(atom(Name), [Left], !.Parser ^ place),
        parse_operators(Ops, Least, InArgument, Priority, Whole, Term, !Parser)
    else
        Term = Left
    ).

:- pred may_follow(priority::in, priority::in, arg_prio_gt_or_ge::in, priority::in) is semidet.
may_follow(LeftPriority, Priority, Bound, Least) :-
    priority_ge(Priority, Least),
    priority_ge(LeftPriority, min_priority_for_arg(Priority, Bound)).

:- pred take_infix(Ops::in, bool::in, term(T)::out, priority::out, arg_prio_gt_or_ge::out,
    arg_prio_gt_or_ge::out, parser(T)::in, parser(T)::out) is semidet <= op_table(Ops).
take_infix(Ops, InArgument, Functor, Priority, Left, Right, !Parser) :-
    take(Token, !Parser),
    ( if Token = name("`") then
        lookup_operator_term(Ops, Priority, Left, Right),
        parse_term(Ops, increment_priority(Priority), yes, Functor, !Parser),
        take(name("`"), !Parser)
    else
        ( Token = name(Name)
        ; Token = comma, InArgument = no, Name = ","
        ),
        lookup_infix_op(Ops, Name, Priority, Left, Right),
        Functor = functor(atom(Name), [], !.Parser ^ place)
    ).

:- func applied(term(T), list(term(T))) = term(T).
applied(Functor, Arguments) =
    ( if Functor = functor(atom(Name), [], Place) then
        functor(atom(Name), Arguments, Place)
    else if Functor = functor(atom("."), [Module, Inner], Place) then
        functor(atom("."), [Module, applied(Inner, Arguments)], Place)
    else
        functor(atom(""), [Functor | Arguments], get_term_context(Functor))
    ).

:- pred parse_applications(Ops::in, term(T)::in, term(T)::out, parser(T)::in, parser(T)::out)
    is det <= op_table(Ops).
parse_applications(Ops, Closure, Term, !Parser) :-
    ( if take(open_ct, !Parser) then
        parse_arguments(Ops, Arguments, !Parser),
        expect(close, "expected `,', `)', or operator", !Parser),
        parse_applications(Ops, applied(Closure, Arguments), Term, !Parser)
    else
        Term = Closure
    ).

:- pred parse_arguments(Ops::in, list(term(T))::out, parser(T)::in, parser(T)::out) is det
    <= op_table(Ops).
parse_arguments(Ops, [First | Others], !Parser) :-
    parse_term(Ops, universal_priority(Ops), yes, First, !Parser),
    ( if take(comma, !Parser) then parse_arguments(Ops, Others, !Parser) else Others = [] ).

:- pred parse_simple(Ops::in, term(T)::out, parser(T)::in, parser(T)::out) is det <= op_table(Ops).
parse_simple(Ops, Term, !Parser) :-
    ( if take(Token, !Parser), parse_from(Ops, Token, !.Parser ^ place, Parsed, !Parser) then
        Term = Parsed
    else
        give_up("expected a token that can start a (sub)term", !Parser),
        Term = functor(atom(""), [], !.Parser ^ place)
    ).

:- pred parse_from(Ops::in, token::in, term.context::in, term(T)::out,
    parser(T)::in, parser(T)::out) is semidet <= op_table(Ops).
parse_from(Ops, Token, Place, Term, !Parser) :-
    ( if constant(Token, Const) then
        Term = functor(Const, [], Place)
    else
        (
            Token = variable(Name),
            variable_named(Name, Var, !Parser),
            Term = variable(Var, Place)
        ;
            ( Token = open ; Token = open_ct ),
            parse_term(Ops, universal_priority(Ops), no, Term, !Parser),
            expect(close, "expected `)', or an operator", !Parser)
        ;
            Token = open_list,
            parse_list(Ops, Place, Term, !Parser)
        ;
            Token = open_curly,
            ( if take(close_curly, !.Parser, _) then
                Elements = []
            else
                parse_term(Ops, universal_priority(Ops), no, Inside, !Parser),
                Elements = conjuncts(Inside)
            ),
            expect(close_curly, "expected `,', `}', or operator", !Parser),
            Term = functor(atom("{}"), Elements, Place)
        )
    ).

:- func conjuncts(term(T)) = list(term(T)).
conjuncts(Term) =
    ( if Term = functor(atom(","), [First, Rest], _) then [First | conjuncts(Rest)] else [Term] ).

:- pred parse_list(Ops::in, term.context::in, term(T)::out, parser(T)::in, parser(T)::out) is det
    <= op_table(Ops).
parse_list(Ops, Place, List, !Parser) :-
    ( if take(close_list, !.Parser, _) then
        Elements = []
    else
        parse_arguments(Ops, Elements, !Parser)
    ),
    ( if take(ht_sep, !Parser) then
        parse_term(Ops, universal_priority(Ops), yes, End, !Parser)
    else
        End = functor(atom("[]"), [], !.Parser ^ place)
    ),
    expect(close_list, "expected comma, `|', `]', or operator", !Parser),
    List = list.foldr(func(Head, Tail) = functor(atom("[|]"), [Head, Tail], Place), Elements, End).

:- pred variable_named(string::in, var(T)::out, parser(T)::in, parser(T)::out) is det.
variable_named(Name, Var, !Parser) :-
    ( if map.search(!.Parser ^ by_name, Name, Known) then
        Var = Known
    else if Name = "_" then
        new_var(Var, !.Parser ^ known, Vars),
        !Parser ^ known := Vars
    else
        new_named_var(Name, Var, !.Parser ^ known, Vars),
        !Parser ^ known := Vars,
        !Parser ^ by_name := map.set(!.Parser ^ by_name, Name, Var)
    ).

:- pred constant(token::in, const::out) is semidet.
constant(name(Name), atom(Name)).
constant(mercury_term_lexer.string(Text), term.string(Text)).
constant(float(Float), float(Float)).
constant(implementation_defined(Name), implementation_defined(Name)).
constant(integer(Base, Value, Sign, Size), integer(base(Base), Value, sign(Sign), size(Size))).

:- pred negated(token::in, const::out) is semidet.
negated(float(Float), float(float.'-'(Float))).
negated(integer(Base, Value, signed, Size), Const) :-
    constant(integer(Base, integer.'-'(Value), signed, Size), Const).

:- func base(mercury_term_lexer.integer_base) = term.integer_base.
base(base_2) = base_2.
base(base_8) = base_8.
base(base_10) = base_10.
base(base_16) = base_16.

:- func sign(mercury_term_lexer.signedness) = term.signedness.
sign(signed) = signed.
sign(unsigned) = unsigned.

:- func size(mercury_term_lexer.integer_size) = term.integer_size.
size(size_word) = size_word.
size(size_8_bit) = size_8_bit.
size(size_16_bit) = size_16_bit.
size(size_32_bit) = size_32_bit.
size(size_64_bit) = size_64_bit.
