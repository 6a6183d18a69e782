% The tokens of Mercury's syntax, read one term at a time.

:- module mercury_term_lexer.
:- interface.

:- import_module char.
:- import_module integer.
:- import_module io.

    % A token. `open_ct` is an opening parenthesis with no space before it.
:- type token
    --->    name(string)
    ;       variable(string)
    ;       integer(integer_base, integer, signedness, integer_size)
    ;       float(float)
    ;       string(string)
    ;       implementation_defined(string)
    ;       open
    ;       open_ct
    ;       close
    ;       open_list
    ;       close_list
    ;       open_curly
    ;       close_curly
    ;       ht_sep
    ;       comma
    ;       end
    ;       junk(char)
    ;       error(string)
    ;       io_error(io.error).

    % How an integer was written.
:- type integer_base
    --->    base_2
    ;       base_8
    ;       base_10
    ;       base_16.
:- type signedness
    --->    signed
    ;       unsigned.
:- type integer_size
    --->    size_word
    ;       size_8_bit
    ;       size_16_bit
    ;       size_32_bit
    ;       size_64_bit.

    % The line on which a token starts.
:- type token_context == int.

    % Tokens, each with its line.
:- type token_list
    --->    token_cons(token, token_context, token_list)
    ;       token_nil.

    % A place in a string, in parts.
:- type offset == int.
:- type line_context
    --->    line_context(
                line_context_current_line_number        :: int,
                line_context_offset_of_start_of_line    :: int
            ).
:- type line_posn
    --->    line_posn(
                line_posn_current_offset_in_file        :: int
            ).

    % The tokens up to the next full stop or the end of the stream.
:- pred get_token_list(io.text_input_stream::in, token_list::out, io::di, io::uo) is det.

    % The same, from the current input stream.
:- pred get_token_list(token_list::out, io::di, io::uo) is det.

    % The tokens up to the next full stop or the given offset.
:- pred string_get_token_list_max(string::in, offset::in, token_list::out, posn::in,
    posn::out) is det.

    % The same, with the place in parts or up to the end of the string.
:- pred linestr_get_token_list_max(string::in, offset::in, token_list::out, line_context::in,
    line_context::out, line_posn::in, line_posn::out) is det.
:- pred string_get_token_list(string::in, token_list::out, posn::in, posn::out) is det.

    % A token in words, for messages.
:- pred token_to_string(token::in, string::out) is det.

    % True of the characters of which symbolic names are made.
:- pred graphic_token_char(char::in) is semidet.

:- implementation.

:- import_module list.
:- import_module string.

:- pragma external_pred(get_token_list/4).
:- pragma external_pred(string_get_token_list_max/5).

get_token_list(Tokens, !IO) :- io.input_stream(Stream, !IO), get_token_list(Stream, Tokens, !IO).

string_get_token_list(Text, Tokens, !Place) :-
    string_get_token_list_max(Text, string.length(Text), Tokens, !Place).

linestr_get_token_list_max(Text, End, Tokens, line_context(Line0, Start0),
        line_context(Line, Start),
        line_posn(From), line_posn(To)) :-
    string_get_token_list_max(Text, End, Tokens, posn(Line0, Start0, From), posn(Line, Start, To)).

token_to_string(name(Name), "token '" ++ Name ++ "'").
token_to_string(variable(Name), "variable `" ++ Name ++ "'").
token_to_string(integer(_, Value, _, _), "integer `" ++ integer.to_string(Value) ++ "'").
token_to_string(float(Float), "float `" ++ float_to_string(Float) ++ "'").
token_to_string(mercury_term_lexer.string(Text), "string """ ++ Text ++ """").
token_to_string(implementation_defined(Name), "implementation-defined `$" ++ Name ++ "'").
token_to_string(open, "token ` ('").
token_to_string(open_ct, "token `('").
token_to_string(close, "token `)'").
token_to_string(open_list, "token `['").
token_to_string(close_list, "token `]'").
token_to_string(open_curly, "token `{'").
token_to_string(close_curly, "token `}'").
token_to_string(ht_sep, "token `|'").
token_to_string(comma, "token `,'").
token_to_string(end, "token `. '").
token_to_string(junk(Char), string.format("illegal character 0x%X", [i(char.to_int(Char))])).
token_to_string(error(Message), "illegal token (" ++ Message ++ ")").
token_to_string(io_error(Error), "I/O error: " ++ io.error_message(Error)).

graphic_token_char(Char) :- string.contains_char("!#$&*+-./:<=>?@\\^~", Char).
