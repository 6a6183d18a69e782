% Writing terms and their parts in Mercury's syntax. Most things can be had as a string, written
% to an I/O stream, or formatted to any stream of strings.

:- module term_io.
:- interface.

:- import_module char.
:- import_module io.
:- import_module ops.
:- import_module stream.
:- import_module term.
:- import_module varset.

    % A term. A variable shows its value if it has one, or else its name, or else _0, _1...
:- func term_to_string(varset(T), term(T)) = string.
:- pred write_term(varset(T)::in, term(T)::in, io::di, io::uo) is det.
:- pred write_term(io.text_output_stream::in, varset(T)::in, term(T)::in, io::di, io::uo) is det.
:- pred format_term(Stream::in, varset(T)::in, term(T)::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % A term, with other operators than Mercury's.
:- func term_with_op_table_to_string(OpTable, varset(T), term(T)) = string <= op_table(OpTable).
:- pred write_term_with_op_table(OpTable::in, varset(T)::in, term(T)::in, io::di, io::uo) is det
    <= op_table(OpTable).
:- pred write_term_with_op_table(io.text_output_stream::in, OpTable::in, varset(T)::in,
    term(T)::in, io::di, io::uo) is det <= op_table(OpTable).
:- pred format_term_with_op_table(Stream::in, OpTable::in, varset(T)::in, term(T)::in,
    State::di, State::uo) is det <= (op_table(OpTable), stream.writer(Stream, string, State)).

    % A term, a full stop and a newline.
:- func term_nl_to_string(varset(T), term(T)) = string.
:- pred write_term_nl(varset(T)::in, term(T)::in, io::di, io::uo) is det.
:- pred write_term_nl(io.text_output_stream::in, varset(T)::in, term(T)::in, io::di, io::uo) is det.
:- pred format_term_nl(Stream::in, varset(T)::in, term(T)::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- func term_nl_with_op_table_to_string(OpTable, varset(T), term(T)) = string <= op_table(OpTable).
:- pred write_term_nl_with_op_table(OpTable::in, varset(T)::in, term(T)::in,
    io::di, io::uo) is det <= op_table(OpTable).
:- pred write_term_nl_with_op_table(io.text_output_stream::in, OpTable::in, varset(T)::in,
    term(T)::in, io::di, io::uo) is det <= op_table(OpTable).
:- pred format_term_nl_with_op_table(Stream::in, OpTable::in, varset(T)::in, term(T)::in,
    State::di, State::uo) is det <= (op_table(OpTable), stream.writer(Stream, string, State)).

    % A variable, as it would show in a term.
:- func variable_to_string(varset(T), var(T)) = string.
:- pred write_variable(varset(T)::in, var(T)::in, io::di, io::uo) is det.
:- pred write_variable(io.text_output_stream::in, varset(T)::in, var(T)::in, io::di, io::uo) is det.
:- pred format_variable(Stream::in, varset(T)::in, var(T)::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- func variable_with_op_table_to_string(OpTable, varset(T), var(T)) = string <= op_table(OpTable).
:- pred write_variable_with_op_table(OpTable::in, varset(T)::in, var(T)::in,
    io::di, io::uo) is det <= op_table(OpTable).
:- pred write_variable_with_op_table(io.text_output_stream::in, OpTable::in, varset(T)::in,
    var(T)::in, io::di, io::uo) is det <= op_table(OpTable).
:- pred format_variable_with_op_table(Stream::in, OpTable::in, varset(T)::in, var(T)::in,
    State::di, State::uo) is det <= (op_table(OpTable), stream.writer(Stream, string, State)).

    % An atom, a number or a string.
:- func format_constant(const) = string.
:- func constant_to_string(const) = string.
:- pred write_constant(const::in, io::di, io::uo) is det.
:- pred write_constant(io.text_output_stream::in, const::in, io::di, io::uo) is det.
:- pred format_constant(Stream::in, const::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % Whether a symbol such as a full stop may touch an atom.
:- type adjacent_to_graphic_token
    --->    maybe_adjacent_to_graphic_token
    ;       not_adjacent_to_graphic_token.

    % An atom, in quotes if it needs them there.
:- func quoted_atom_agt(string, adjacent_to_graphic_token) = string.

    % An atom, in quotes if it needs them.
:- func quoted_atom(string) = string.
:- pred quote_atom(string::in, io::di, io::uo) is det.
:- pred write_quoted_atom(string::in, io::di, io::uo) is det.
:- pred write_quoted_atom(io.text_output_stream::in, string::in, io::di, io::uo) is det.
:- pred quote_atom(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred format_quoted_atom(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred quote_atom_agt(string::in, adjacent_to_graphic_token::in, io::di, io::uo) is det.
:- pred write_quoted_atom_agt(string::in, adjacent_to_graphic_token::in, io::di, io::uo) is det.
:- pred write_quoted_atom_agt(io.text_output_stream::in, string::in,
    adjacent_to_graphic_token::in, io::di, io::uo) is det.
:- pred quote_atom_agt(Stream::in, string::in, adjacent_to_graphic_token::in,
    State::di, State::uo) is det <= stream.writer(Stream, string, State).
:- pred format_quoted_atom_agt(Stream::in, string::in, adjacent_to_graphic_token::in,
    State::di, State::uo) is det <= stream.writer(Stream, string, State).

    % A string with escapes for its quotes, backslashes and control characters.
:- func escaped_string(string) = string.

    % A string or a character with escapes, but no quotes around it.
:- pred write_escaped_string(string::in, io::di, io::uo) is det.
:- pred write_escaped_string(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred format_escaped_string(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- func escaped_char(char) = string.
:- pred write_escaped_char(char::in, io::di, io::uo) is det.
:- pred write_escaped_char(Stream::in, char::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred format_escaped_char(Stream::in, char::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred string_is_escaped_char(char, string).
:- mode string_is_escaped_char(in, out) is det.
:- mode string_is_escaped_char(out, in) is semidet.
:- pred encode_escaped_char(char, string).
:- mode encode_escaped_char(in, out) is semidet.
:- mode encode_escaped_char(out, in) is semidet.
:- func escaped_char_to_string(char) = string.

    % A string or a character with escapes, and quotes around it.
:- func quoted_string(string) = string.
:- pred quote_string(string::in, io::di, io::uo) is det.
:- pred write_quoted_string(string::in, io::di, io::uo) is det.
:- pred write_quoted_string(io.text_output_stream::in, string::in, io::di, io::uo) is det.
:- pred quote_string(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred format_quoted_string(Stream::in, string::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- func quoted_char_to_string(char) = string.
:- func quoted_char(char) = string.
:- pred quote_char(char::in, io::di, io::uo) is det.
:- pred write_quoted_char(char::in, io::di, io::uo) is det.
:- pred write_quoted_char(io.text_output_stream::in, char::in, io::di, io::uo) is det.
:- pred quote_char(Stream::in, char::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred format_quoted_char(Stream::in, char::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % The octal escape for a character.
:- func mercury_escape_char(char) = string.

    % True of space and of the ASCII characters that are signs.
:- pred is_mercury_punctuation_char(char::in) is semidet.

    % The number of a base, and what a literal in it begins with.
:- func integer_base_int(integer_base) = int.
:- func integer_base_prefix(integer_base) = string.

:- implementation.

:- import_module int.
:- import_module list.
:- import_module string.
:- use_module integer.

:- pragma external_func(quoted_atom_agt/2).
:- pragma external_func(escaped_string/1).

    % The variables, and the text so far, last piece first.
:- type writer(T) ---> writer(varset(T), list(string)).

term_with_op_table_to_string(Ops, Vars, Term) =
    text(Ops, Vars, Term, not_adjacent_to_graphic_token).

term_nl_with_op_table_to_string(Ops, Vars, Term) =
    text(Ops, Vars, Term, maybe_adjacent_to_graphic_token) ++ ".\n".

variable_with_op_table_to_string(Ops, Vars, Var) =
    term_with_op_table_to_string(Ops, Vars, variable(Var, term.context_init)).

:- func text(Ops, varset(T), term(T), adjacent_to_graphic_token) = string <= op_table(Ops).
text(Ops, Vars, Term, Adjacent) = Text :-
    ( if Term = functor(atom(Name), [], _) then
        Text = quoted_atom_agt(Name, Adjacent)
    else
        add_term(Ops, universal_priority(Ops), Term, writer(Vars, []), writer(_, Pieces)),
        Text = append_list(list.reverse(Pieces))
    ).

:- pred add(string::in, writer(T)::in, writer(T)::out) is det.
add(Piece, writer(Vars, Pieces), writer(Vars, [Piece | Pieces])).

:- pred add_term(Ops::in, priority::in, term(T)::in, writer(T)::in, writer(T)::out) is det
    <= op_table(Ops).
add_term(Ops, Least, variable(Var, _), !Writer) :-
    !.Writer = writer(Vars, _),
    ( if search_var(Vars, Var, Value) then
        add_term(Ops, Least, Value, !Writer)
    else if search_name(Vars, Var, Name) then
        add(Name, !Writer)
    else
        add("_" ++ int_to_string(var_to_int(Var)), !Writer)
    ).
add_term(Ops, Least, functor(Const, Arguments, _), !Writer) :-
    ( if Const = atom("[|]"), Arguments = [Head, Tail] then
        add("[", !Writer),
        add_elements(Ops, Head, Tail, !Writer)
    else if Const = atom("{}"), Arguments = [Only] then
        add("{ ", !Writer),
        add_term(Ops, universal_priority(Ops), Only, !Writer),
        add(" }", !Writer)
    else if Const = atom("{}"), Arguments = [_, _ | _] then
        add_arguments(Ops, "{", Arguments, "}", !Writer)
    else if Const = atom(""), Arguments = [Closure @ variable(_, _) | Given @ [_ | _]] then
        add_term(Ops, Least, Closure, !Writer),
        add_arguments(Ops, "(", Given, ")", !Writer)
    else if Const = atom(Name), operation(Ops, Name, Arguments, Priority, Parts) then
        ( if priority_lt(Priority, Least) then
            list.foldl(add_part(Ops), [word("(") | Parts] ++ [word(")")], !Writer)
        else
            list.foldl(add_part(Ops), Parts, !Writer)
        )
    else if
        Const = atom(Name), Arguments = [], is_op(Ops, Name), Least \= universal_priority(Ops)
    then
        add("(" ++ quoted_atom(Name) ++ ")", !Writer)
    else
        ( if Const = atom(Name) then
            add(quoted_atom_agt(Name, maybe_adjacent_to_graphic_token), !Writer)
        else
            add(constant_to_string(Const), !Writer)
        ),
        ( if Arguments = [] then true else add_arguments(Ops, "(", Arguments, ")", !Writer) )
    ).

:- type part(T) ---> word(string) ; operand(priority, arg_prio_gt_or_ge, term(T)).

:- pred operation(Ops::in, string::in, list(term(T))::in, priority::out, list(part(T))::out)
    is semidet <= op_table(Ops).
operation(Ops, Name, [Only], P, Parts) :-
    ( if lookup_prefix_op(Ops, Name, Found, Bound) then
        P = Found,
        Parts = [word(quoted_atom(Name) ++ " "), operand(P, Bound, Only)]
    else
        lookup_postfix_op(Ops, Name, P, Bound),
        Parts = [operand(P, Bound, Only), word(" " ++ quoted_atom(Name))]
    ).
operation(Ops, Name, [A, B], P, Parts) :-
    ( if lookup_infix_op(Ops, Name, Found, Left, Right) then
        P = Found,
        Parts = [operand(P, Left, A), word(infix_text(Name, B)), operand(P, Right, B)]
    else
        lookup_binary_prefix_op(Ops, Name, P, Left, Right),
        Parts = [word(quoted_atom(Name) ++ " "), operand(P, Left, A), word(" "),
            operand(P, Right, B)]
    ).

:- func infix_text(string, term(T)) = string.
infix_text(Name, Right) =
    ( if Name = "," then
        ", "
    else if Name = "." then
        ( if Right = functor(Const, _, _), Const \= atom(_) then "'.'" else "." )
    else
        " " ++ quoted_atom(Name) ++ " "
    ).

:- pred add_part(Ops::in, part(T)::in, writer(T)::in, writer(T)::out) is det <= op_table(Ops).
add_part(_, word(Word), !Writer) :- add(Word, !Writer).
add_part(Ops, operand(Priority, Bound, Term), !Writer) :-
    add_term(Ops, min_priority_for_arg(Priority, Bound), Term, !Writer).

:- pred add_arguments(Ops::in, string::in, list(term(T))::in, string::in,
    writer(T)::in, writer(T)::out) is det <= op_table(Ops).
add_arguments(_, _, [], Closer, !Writer) :- add(Closer, !Writer).
add_arguments(Ops, Before, [Term | Terms], Closer, !Writer) :-
    add(Before, !Writer),
    add_term(Ops, arg_priority(Ops), Term, !Writer),
    add_arguments(Ops, ", ", Terms, Closer, !Writer).

:- pred add_elements(Ops::in, term(T)::in, term(T)::in, writer(T)::in, writer(T)::out) is det
    <= op_table(Ops).
add_elements(Ops, Head, GivenTail, !Writer) :-
    add_term(Ops, arg_priority(Ops), Head, !Writer),
    !.Writer = writer(Vars, _),
    Tail = value_of(Vars, GivenTail),
    ( if Tail = functor(atom("[|]"), [Next, Rest], _) then
        add(", ", !Writer),
        add_elements(Ops, Next, Rest, !Writer)
    else if Tail = functor(atom("[]"), [], _) then
        add("]", !Writer)
    else
        add_arguments(Ops, " | ", [Tail], "]", !Writer)
    ).

:- func value_of(varset(T), term(T)) = term(T).
value_of(Vars, Term) =
    ( if Term = variable(Var, _), search_var(Vars, Var, Value) then
        value_of(Vars, Value)
    else
        Term
    ).

constant_to_string(atom(Name)) = quoted_atom(Name).
constant_to_string(term.string(Text)) = quoted_string(Text).
constant_to_string(float(Float)) = float_to_string(Float).
constant_to_string(implementation_defined(Name)) = "$" ++ Name.
constant_to_string(integer(Base, Value, Signedness, Size)) =
        Sign ++ integer_base_prefix(Base) ++ Digits ++ type_suffix(Signedness, Size) :-
    Sign = ( if integer.abs(Value) = Value then "" else "-" ),
    Digits = integer.to_base_string(integer.abs(Value), integer_base_int(Base)).

:- func type_suffix(signedness, integer_size) = string.
type_suffix(signed, Size) = ( if Size = size_word then "" else "i" ++ width(Size) ).
type_suffix(unsigned, Size) = "u" ++ width(Size).

:- func width(integer_size) = string.
width(size_word) = "".
width(size_8_bit) = "8".
width(size_16_bit) = "16".
width(size_32_bit) = "32".
width(size_64_bit) = "64".

integer_base_int(Base) = Radix :- notation(Base, Radix, _).
integer_base_prefix(Base) = Prefix :- notation(Base, _, Prefix).

:- pred notation(integer_base::in, int::out, string::out) is det.
notation(base_2, 2, "0b").
notation(base_8, 8, "0o").
notation(base_10, 10, "").
notation(base_16, 16, "0x").

quoted_atom(Name) = quoted_atom_agt(Name, not_adjacent_to_graphic_token).
quoted_string(Text) = """" ++ escaped_string(Text) ++ """".
quoted_char_to_string(Char) = "'" ++ escaped_char_to_string(Char) ++ "'".

escaped_char_to_string(Char) =
    ( if char.to_int(Char) = 0 then
        mercury_escape_char(Char)
    else
        escaped_string(from_char(Char))
    ).

mercury_escape_char(Char) = string.format("\\%03o\\", [i(char.to_int(Char))]).

:- pragma promise_equivalent_clauses(pred(string_is_escaped_char/2)).
string_is_escaped_char(Char::in, escaped_char_to_string(Char)::out).
string_is_escaped_char(Char::out, Text::in) :-
    ( if char_to_string(Plain, Text) then
        Char = Plain
    else
        Matches = (pred(C::in) is semidet :- escaped_char_to_string(C) = Text),
        list.find_first_match(Matches, list.map(char.det_from_int, 0 .. 0x9f), Char)
    ),
    escaped_char_to_string(Char) = Text.

encode_escaped_char(Char, Text) :-
    string_is_escaped_char(Char, Text),
    is_ascii(Char),
    string.length(Text) =< 2.

is_mercury_punctuation_char(Char) :- is_ascii(Char), not is_control(Char), not is_alnum(Char).

%--- The same things, in their other forms.

term_to_string(Vars, Term) = term_with_op_table_to_string(init_mercury_op_table, Vars, Term).
write_term(Vars, Term, !IO) :- io.write_string(term_to_string(Vars, Term), !IO).
write_term(Stream, Vars, Term, !IO) :- io.write_string(Stream, term_to_string(Vars, Term), !IO).
format_term(Stream, Vars, Term, !State) :- put(Stream, term_to_string(Vars, Term), !State).

write_term_with_op_table(Ops, Vars, Term, !IO) :-
    io.write_string(term_with_op_table_to_string(Ops, Vars, Term), !IO).
write_term_with_op_table(Stream, Ops, Vars, Term, !IO) :-
    io.write_string(Stream, term_with_op_table_to_string(Ops, Vars, Term), !IO).
format_term_with_op_table(Stream, Ops, Vars, Term, !State) :-
    put(Stream, term_with_op_table_to_string(Ops, Vars, Term), !State).

term_nl_to_string(Vars, Term) = term_nl_with_op_table_to_string(init_mercury_op_table, Vars, Term).
write_term_nl(Vars, Term, !IO) :- io.write_string(term_nl_to_string(Vars, Term), !IO).
write_term_nl(Stream, Vars, Term, !IO) :-
    io.write_string(Stream, term_nl_to_string(Vars, Term), !IO).
format_term_nl(Stream, Vars, Term, !State) :- put(Stream, term_nl_to_string(Vars, Term), !State).

write_term_nl_with_op_table(Ops, Vars, Term, !IO) :-
    io.write_string(term_nl_with_op_table_to_string(Ops, Vars, Term), !IO).
write_term_nl_with_op_table(Stream, Ops, Vars, Term, !IO) :-
    io.write_string(Stream, term_nl_with_op_table_to_string(Ops, Vars, Term), !IO).
format_term_nl_with_op_table(Stream, Ops, Vars, Term, !State) :-
    put(Stream, term_nl_with_op_table_to_string(Ops, Vars, Term), !State).

variable_to_string(Vars, Var) = variable_with_op_table_to_string(init_mercury_op_table, Vars, Var).
write_variable(Vars, Var, !IO) :- io.write_string(variable_to_string(Vars, Var), !IO).
write_variable(Stream, Vars, Var, !IO) :-
    io.write_string(Stream, variable_to_string(Vars, Var), !IO).
format_variable(Stream, Vars, Var, !State) :- put(Stream, variable_to_string(Vars, Var), !State).

write_variable_with_op_table(Ops, Vars, Var, !IO) :-
    io.write_string(variable_with_op_table_to_string(Ops, Vars, Var), !IO).
write_variable_with_op_table(Stream, Ops, Vars, Var, !IO) :-
    io.write_string(Stream, variable_with_op_table_to_string(Ops, Vars, Var), !IO).
format_variable_with_op_table(Stream, Ops, Vars, Var, !State) :-
    put(Stream, variable_with_op_table_to_string(Ops, Vars, Var), !State).

write_constant(Const, !IO) :- io.write_string(constant_to_string(Const), !IO).
write_constant(Stream, Const, !IO) :- io.write_string(Stream, constant_to_string(Const), !IO).
format_constant(Stream, Const, !State) :- put(Stream, constant_to_string(Const), !State).

write_quoted_atom(Name, !IO) :- io.write_string(quoted_atom(Name), !IO).
write_quoted_atom(Stream, Name, !IO) :- io.write_string(Stream, quoted_atom(Name), !IO).
format_quoted_atom(Stream, Name, !State) :- put(Stream, quoted_atom(Name), !State).
quote_atom(Name, !IO) :- write_quoted_atom(Name, !IO).
quote_atom(Stream, Name, !State) :- format_quoted_atom(Stream, Name, !State).

write_quoted_atom_agt(Name, Adjacent, !IO) :- io.write_string(quoted_atom_agt(Name, Adjacent), !IO).
write_quoted_atom_agt(Stream, Name, Adjacent, !IO) :-
    io.write_string(Stream, quoted_atom_agt(Name, Adjacent), !IO).
format_quoted_atom_agt(Stream, Name, Adjacent, !State) :-
    put(Stream, quoted_atom_agt(Name, Adjacent), !State).
quote_atom_agt(Name, Adjacent, !IO) :- write_quoted_atom_agt(Name, Adjacent, !IO).
quote_atom_agt(Stream, Name, Adjacent, !State) :-
    format_quoted_atom_agt(Stream, Name, Adjacent, !State).

write_quoted_string(Text, !IO) :- io.write_string(quoted_string(Text), !IO).
write_quoted_string(Stream, Text, !IO) :- io.write_string(Stream, quoted_string(Text), !IO).
format_quoted_string(Stream, Text, !State) :- put(Stream, quoted_string(Text), !State).
quote_string(Text, !IO) :- write_quoted_string(Text, !IO).
quote_string(Stream, Text, !State) :- format_quoted_string(Stream, Text, !State).

write_quoted_char(Char, !IO) :- io.write_string(quoted_char_to_string(Char), !IO).
write_quoted_char(Stream, Char, !IO) :- io.write_string(Stream, quoted_char_to_string(Char), !IO).
format_quoted_char(Stream, Char, !State) :- put(Stream, quoted_char_to_string(Char), !State).
quote_char(Char, !IO) :- write_quoted_char(Char, !IO).
quote_char(Stream, Char, !State) :- format_quoted_char(Stream, Char, !State).

write_escaped_string(Text, !IO) :- io.write_string(escaped_string(Text), !IO).
write_escaped_string(Stream, Text, !State) :- put(Stream, escaped_string(Text), !State).
format_escaped_string(Stream, Text, !State) :- put(Stream, escaped_string(Text), !State).

write_escaped_char(Char, !IO) :- io.write_string(escaped_char_to_string(Char), !IO).
write_escaped_char(Stream, Char, !State) :- put(Stream, escaped_char_to_string(Char), !State).
format_escaped_char(Stream, Char, !State) :- put(Stream, escaped_char_to_string(Char), !State).

format_constant(Const) = constant_to_string(Const).
escaped_char(Char) = escaped_char_to_string(Char).
quoted_char(Char) = quoted_char_to_string(Char).
