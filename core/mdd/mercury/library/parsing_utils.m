% Combinators for recursive descent parsers. A parser takes the source, gives a result and moves
% the state, or fails. Those that match a token then skip the white space after it.

:- module parsing_utils.
:- interface.

:- import_module char.
:- import_module list.
:- import_module maybe.
:- import_module unit.

    % The text being parsed, and how far a parser has come in it.
:- type src.
:- type ps.

    % A parser, and one that also updates a state of its own.
:- type parser(T) == pred(src, T, ps, ps).
:- inst parser == (pred(in, out, in, out) is semidet).
:- type parser_with_state(T, S) == pred(src, T, S, S, ps, ps).
:- inst parser_with_state == (pred(in, out, in, out, in, out) is semidet).

    % A parser for what may lie between tokens.
:- type skip_whitespace_pred == parser(unit).

    % A result, or the furthest place reached and any message given there.
:- type parse_result(T)
    --->    ok(T)
    ;       error(
                error_message :: maybe(string),
                error_line    :: int,
                error_col     :: int
            ).

    % Runs a parser on a string.
:- pred parse(string::in, skip_whitespace_pred::in(parser), parser(T)::in(parser),
    parse_result(T)::out) is cc_multi.
:- pred parse(string::in, parser(T)::in(parser), parse_result(T)::out) is cc_multi.

    % The source and the first state for a string.
:- pred new_src_and_ps(string::in, skip_whitespace_pred::in(parser), src::out, ps::out) is det.
:- pred new_src_and_ps(string::in, src::out, ps::out) is det.

    % The text of a source, and its length.
:- pred input_string(src::in, string::out, int::out) is det.

    % How far a parser has come.
:- pred current_offset(src::in, int::out, ps::in, ps::out) is det.

    % What a source skips between tokens.
:- pred get_skip_whitespace_pred(src::in, skip_whitespace_pred::out(parser)) is det.

    % The text between two offsets; fails if they are out of range.
:- pred input_substring(src::in, int::in, int::in, string::out) is semidet.

    % Where the lines of a source start.
:- type line_numbers.

    % Turn an offset into a line and a column, both from 1.
:- func src_to_line_numbers(src) = line_numbers.
:- pred offset_to_line_number_and_position(line_numbers::in, int::in, int::out, int::out) is det.

    % Takes any character. The second form does not count towards the place of an error.
:- pred next_char(src::in, char::out, ps::in, ps::out) is semidet.
:- pred next_char_no_progress(src::in, char::out, ps::in, ps::out) is semidet.

    % Takes one of the characters of a string.
:- pred char_in_class(string::in, src::in, char::out, ps::in, ps::out) is semidet.

    % Matches a string.
:- pred punct(string::in, src::in, unit::out, ps::in, ps::out) is semidet.

    % keyword(IdChars, Word, ...): matches a whole word; ikeyword, in either case.
:- pred keyword(string::in, string::in, src::in, unit::out, ps::in, ps::out) is semidet.
:- pred ikeyword(string::in, string::in, src::in, unit::out, ps::in, ps::out) is semidet.

    % Takes a character from the first string, and any number from the second.
:- pred identifier(string::in, string::in, src::in, string::out, ps::in, ps::out) is semidet.

    % Skips white space.
:- pred whitespace(src::in, unit::out, ps::in, ps::out) is semidet.

    % Skips past the next newline; fails if there is none.
:- pred skip_to_eol(src::in, unit::out, ps::in, ps::out) is semidet.

    % Matches the end of the text.
:- pred eof(src::in, unit::out, ps::in, ps::out) is semidet.

    % Takes a number, or its text.
:- pred float_literal_as_string(src::in, string::out, ps::in, ps::out) is semidet.
:- pred float_literal(src::in, float::out, ps::in, ps::out) is semidet.
:- pred int_literal_as_string(src::in, string::out, ps::in, ps::out) is semidet.
:- pred int_literal(src::in, int::out, ps::in, ps::out) is semidet.

    % Takes the text between two of a quotation mark. Backslashes are kept.
:- pred string_literal(char::in, src::in, string::out, ps::in, ps::out) is semidet.

    % Runs a parser at most once, as often as it succeeds, or at least once.
:- pred optional(parser(T)::in(parser), src::in, maybe(T)::out, ps::in, ps::out) is semidet.
:- pred optional(parser_with_state(T, S)::in(parser_with_state), src::in, maybe(T)::out, S::in,
    S::out, ps::in, ps::out) is semidet.
:- pred zero_or_more(parser(T)::in(parser), src::in, list(T)::out, ps::in, ps::out) is semidet.
:- pred zero_or_more(parser_with_state(T, S)::in(parser_with_state), src::in, list(T)::out, S::in,
    S::out, ps::in, ps::out) is semidet.
:- pred one_or_more(parser(T)::in(parser), src::in, list(T)::out, ps::in, ps::out) is semidet.
:- pred one_or_more(parser_with_state(T, S)::in(parser_with_state), src::in, list(T)::out, S::in,
    S::out, ps::in, ps::out) is semidet.

    % Runs a parser between two strings.
:- pred brackets(string::in, string::in, parser(T)::in(parser), src::in, T::out, ps::in,
    ps::out) is semidet.
:- pred brackets(string::in, string::in, parser_with_state(T, S)::in(parser_with_state), src::in,
    T::out, S::in, S::out, ps::in, ps::out) is semidet.

    % Runs a parser as often as it succeeds, with a separator between.
:- pred separated_list(string::in, parser(T)::in(parser), src::in, list(T)::out, ps::in,
    ps::out) is semidet.
:- pred separated_list(string::in, parser_with_state(T, S)::in(parser_with_state), src::in,
    list(T)::out, S::in, S::out, ps::in, ps::out) is semidet.
:- pred comma_separated_list(parser(T)::in(parser), src::in, list(T)::out, ps::in,
    ps::out) is semidet.
:- pred comma_separated_list(parser_with_state(T, S)::in(parser_with_state), src::in,
    list(T)::out, S::in, S::out, ps::in, ps::out) is semidet.

    % Fails, leaving a message that is reported unless parsing later gets further.
:- pred fail_with_message(string::in, src::in, T::out, ps::in, ps::out) is semidet.
:- pred fail_with_message(string::in, int::in, src::in, T::out, ps::in, ps::out) is semidet.

:- implementation.

:- import_module int.
:- import_module mutvar.
:- import_module string.

:- type src
    --->    src(
                text    :: string,
                skip    :: func(src, ps) = maybe(ps),
                trouble :: mutvar(trouble)
            ).

:- type ps == int.

    % The furthest offset reached, and the message that was left there, if any.
:- type trouble ---> trouble(int, maybe(string)).

    % The offsets of the newlines.
:- type line_numbers ---> line_numbers(list(int)).

parse(Text, Parser, Result) :- parse(Text, whitespace, Parser, Result).
parse(Text, Skip, Parser, Result) :-
    new_src_and_ps(Text, Skip, Src, Start),
    promise_pure (
        ( if Parser(Src, Value, Start, _) then
            Outcome = ok(Value)
        else
            impure get_mutvar(Src ^ trouble, trouble(Offset, Message)),
            offset_to_line_number_and_position(src_to_line_numbers(Src), Offset, Line, Column),
            Outcome = error(Message, Line, Column)
        )
    ),
    cc_multi_equal(Outcome, Result).

new_src_and_ps(Text, Src, Start) :- new_src_and_ps(Text, whitespace, Src, Start).
new_src_and_ps(Text, Skip, src(Text, Skipper, Trouble), 0) :-
    Skipper = (func(Src, From) = ( if Skip(Src, _, From, To) then yes(To) else no )),
    promise_pure impure new_mutvar(trouble(0, no), Trouble).

input_string(Src, Src ^ text, string.length(Src ^ text)).

current_offset(_, Offset, Offset, Offset).

get_skip_whitespace_pred(Owner, Skip) :-
    Skip = (pred(Src::in, unit::out, From::in, To::out) is semidet :-
        apply(Owner ^ skip, Src, From) = yes(To)).

:- pred skip_space(src::in, ps::in, ps::out) is semidet.
skip_space(Src, From, To) :- apply(Src ^ skip, Src, From) = yes(To).

input_substring(Src, From, To, between(Src ^ text, From, To)) :-
    0 =< From, From =< To, To =< string.length(Src ^ text),
    reach(Src, From).

src_to_line_numbers(Src) = line_numbers(newlines_from(Src ^ text, 0)).

:- func newlines_from(string, int) = list(int).
newlines_from(Text, From) =
    ( if find_first_char_start(Text, '\n', From, At) then
        [At | newlines_from(Text, At + 1)]
    else
        []
    ).

offset_to_line_number_and_position(line_numbers(Newlines), Offset, Line, Offset - Latest) :-
    list.take_while((pred(At::in) is semidet :- At < Offset), Newlines, Passed),
    Line = list.length(Passed) + 1,
    Latest = ( if list.last(Passed, Last) then Last else -1 ).

:- pred reach(src::in, int::in) is det.
reach(Src, Offset) :-
    promise_pure (
        impure get_mutvar(Src ^ trouble, trouble(Furthest, _)),
        ( if Offset > Furthest then
            impure set_mutvar(Src ^ trouble, trouble(Offset, no))
        else
            true
        )
    ).

fail_with_message(Message, Src, Result, Offset, Next) :-
    fail_with_message(Message, Offset, Src, Result, Offset, Next).
fail_with_message(Message, Offset, Src, Result, !PS) :-
    promise_pure (
        impure set_mutvar(Src ^ trouble, trouble(Offset, yes(Message))),
        list.last([], Result)
    ).

%--- Tokens.

next_char(Src, Char, From, To) :- index_next(Src ^ text, From, To, Char), reach(Src, From).
next_char_no_progress(Src, Char, !PS) :- index_next(Src ^ text, !PS, Char).

char_in_class(Class, Src, Char, !PS) :- next_char(Src, Char, !PS), contains_char(Class, Char).

    % Takes as many characters of a class as there are.
:- pred span(string::in, src::in, ps::in, ps::out) is det.
span(Class, Src, !PS) :-
    ( if char_in_class(Class, Src, _, !PS) then span(Class, Src, !PS) else true ).

    % An error is placed where the text should have started.
:- pred match((func(char) = char)::in, string::in, src::in, ps::in, ps::out) is semidet.
match(Fold, Wanted, Src, !PS) :-
    reach(Src, !.PS),
    Step = (pred(Expected::in, From::in, To::out) is semidet :-
        index_next(Src ^ text, From, To, Char),
        Fold(Char) = Fold(Expected)),
    string.foldl(Step, Wanted, !PS).

punct(Text, Src, unit, !PS) :- match(func(Char) = Char, Text, Src, !PS), skip_space(Src, !PS).

keyword(IdChars, Word, Src, unit, !PS) :-
    match(func(Char) = Char, Word, Src, !PS),
    end_word(IdChars, Src, !PS).

ikeyword(IdChars, Word, Src, unit, !PS) :-
    match(char.to_lower, Word, Src, !PS),
    end_word(IdChars, Src, !PS).

:- pred end_word(string::in, src::in, ps::in, ps::out) is semidet.
end_word(IdChars, Src, !PS) :- not char_in_class(IdChars, Src, _, !.PS, _), skip_space(Src, !PS).

identifier(FirstChars, IdChars, Src, Name, Start, End) :-
    char_in_class(FirstChars, Src, _, Start, Second),
    span(IdChars, Src, Second, Stop),
    end_token(Src, Start, Name, Stop, End).

:- pred end_token(src::in, int::in, string::out, ps::in, ps::out) is semidet.
end_token(Src, Start, between(Src ^ text, Start, Stop), Stop, End) :- skip_space(Src, Stop, End).

whitespace(Src, unit, !PS) :- span(" \t\n\v\f\r", Src, !PS), semidet_succeed.

skip_to_eol(Src, unit, !PS) :-
    next_char(Src, Char, !PS),
    ( if Char = '\n' then true else skip_to_eol(Src, _, !PS) ).

eof(Src, unit, Offset, Offset) :- Offset = string.length(Src ^ text).

:- pred digits(src::in, ps::in, ps::out) is semidet.
digits(Src, !PS) :- char_in_class("0123456789", Src, _, !PS), span("0123456789", Src, !PS).

:- pred signed_digits(string::in, src::in, ps::in, ps::out) is semidet.
signed_digits(Signs, Src, !PS) :-
    ( if char_in_class(Signs, Src, _, !PS) then true else true ),
    digits(Src, !PS).

:- pred fraction(src::in, ps::in, ps::out) is semidet.
fraction(Src, !PS) :- next_char(Src, '.', !PS), digits(Src, !PS).

float_literal_as_string(Src, Text, !PS) :-
    Start = !.PS,
    signed_digits("-", Src, !PS),
    fraction(Src, !PS),
    ( if char_in_class("eE", Src, _, !PS) then signed_digits("+-", Src, !PS) else true ),
    end_token(Src, Start, Text, !PS).

float_literal(Src, Float, !PS) :- float_literal_as_string(Src, Text, !PS), to_float(Text, Float).

int_literal_as_string(Src, Text, !PS) :-
    Start = !.PS,
    signed_digits("-", Src, !PS),
    not fraction(Src, !.PS, _),
    end_token(Src, Start, Text, !PS).

int_literal(Src, Int, !PS) :- int_literal_as_string(Src, Text, !PS), string.to_int(Text, Int).

string_literal(Quote, Src, between(Src ^ text, Start, Stop), !PS) :-
    next_char(Src, Quote, !PS),
    Start = !.PS,
    closing_quote(Quote, Src, Stop, !PS),
    skip_space(Src, !PS).

:- pred closing_quote(char::in, src::in, int::out, ps::in, ps::out) is semidet.
closing_quote(Quote, Src, At, !PS) :-
    Here = !.PS,
    next_char(Src, Char, !PS),
    ( if Char = Quote then
        At = Here
    else
        ( if Char = ('\\') then next_char(Src, _, !PS) else true ),
        closing_quote(Quote, Src, At, !PS)
    ).

%--- Combinators.

optional(Parser, Src, Result, !PS) :-
    ( if Parser(Src, Value, !PS) then Result = yes(Value) else Result = no ),
    semidet_succeed.

zero_or_more(Parser, Src, Values, !PS) :-
    ( if Parser(Src, First, !PS) then
        zero_or_more(Parser, Src, Others, !PS),
        Values = [First | Others]
    else
        Values = [],
        semidet_succeed
    ).

one_or_more(Parser, Src, [First | Others], !PS) :-
    Parser(Src, First, !PS),
    zero_or_more(Parser, Src, Others, !PS).

brackets(Left, Right, Parser, Src, Value, !PS) :-
    punct(Left, Src, _, !PS),
    Parser(Src, Value, !PS),
    punct(Right, Src, _, !PS).

separated_list(Separator, Parser, Src, Values, !PS) :-
    ( if Parser(Src, First, !PS) then
        zero_or_more(after(Separator, Parser), Src, Others, !PS),
        Values = [First | Others]
    else
        Values = []
    ).

comma_separated_list(Parser, Src, Values, !PS) :-
    separated_list(",", Parser, Src, Values, !PS).

:- pred after(string::in, parser(T)::in(parser), src::in, T::out, ps::in, ps::out) is semidet.
after(Separator, Parser, Src, Value, !PS) :-
    punct(Separator, Src, _, !PS),
    Parser(Src, Value, !PS).

%--- The same, with a state.

optional(Parser, Src, Result, !S, !PS) :-
    ( if Parser(Src, Value, !S, !PS) then Result = yes(Value) else Result = no ),
    semidet_succeed.

zero_or_more(Parser, Src, Values, !S, !PS) :-
    ( if Parser(Src, First, !S, !PS) then
        zero_or_more(Parser, Src, Others, !S, !PS),
        Values = [First | Others]
    else
        Values = [],
        semidet_succeed
    ).

one_or_more(Parser, Src, [First | Others], !S, !PS) :-
    Parser(Src, First, !S, !PS),
    zero_or_more(Parser, Src, Others, !S, !PS).

brackets(Left, Right, Parser, Src, Value, !S, !PS) :-
    punct(Left, Src, _, !PS),
    Parser(Src, Value, !S, !PS),
    punct(Right, Src, _, !PS).

separated_list(Separator, Parser, Src, Values, !S, !PS) :-
    ( if Parser(Src, First, !S, !PS) then
        zero_or_more(after(Separator, Parser), Src, Others, !S, !PS),
        Values = [First | Others]
    else
        Values = []
    ).

comma_separated_list(Parser, Src, Values, !S, !PS) :-
    separated_list(",", Parser, Src, Values, !S, !PS).

:- pred after(string::in, parser_with_state(T, S)::in(parser_with_state), src::in, T::out,
    S::in, S::out, ps::in, ps::out) is semidet.
after(Separator, Parser, Src, Value, !S, !PS) :-
    punct(Separator, Src, _, !PS),
    Parser(Src, Value, !S, !PS).
