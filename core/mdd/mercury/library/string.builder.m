% A stream that collects what is written to it, to make one string at the end.

:- module string.builder.
:- interface.

:- import_module stream.

    % The stream to name when writing to a builder.
:- type handle
    --->    handle.

    % What has been written so far.
:- type state.

    % An empty builder.
:- func init = (string.builder.state::uo) is det.

    % Adds to the end.
:- pred append_char(char::in, string.builder.state::di, string.builder.state::uo) is det.
:- pred append_string(string::in, string.builder.state::di, string.builder.state::uo) is det.
:- pred append_strings(list(string)::in, string.builder.state::di, string.builder.state::uo) is det.

    % Adds strings, with a separator between them.
:- pred append_strings_sep(string::in, list(string)::in,
    string.builder.state::di, string.builder.state::uo) is det.

    % Adds what string.format gives.
:- pred format(string::in, list(poly_type)::in,
    string.builder.state::di, string.builder.state::uo) is det.

    % How many characters have been written, or whether no more than so many.
:- func total_num_code_points(string.builder.state) = int.
:- pred total_num_code_points_is_at_most(string.builder.state::in, int::in) is semidet.

    % All that has been written.
:- func to_string(string.builder.state::in) = (string::uo) is det.

:- instance stream.stream(string.builder.handle, string.builder.state).
:- instance stream.output(string.builder.handle, string.builder.state).
:- instance stream.writer(string.builder.handle, string, string.builder.state).
:- instance stream.writer(string.builder.handle, char, string.builder.state).

:- implementation.

:- import_module int.

    % The latest piece is first.
:- type state ---> state(list(string)).

init = state([]).

append_char(Char, !State) :- append_string(char_to_string(Char), !State).
append_string(Piece, state(Pieces), unsafe_promise_unique(state([Piece | Pieces]))).
append_strings(Strings, !State) :- append_string(append_list(Strings), !State).
append_strings_sep(Separator, Strings, !State) :-
    append_string(join_list(Separator, Strings), !State).

format(Template, Values, !State) :- append_string(string.format(Template, Values), !State).

total_num_code_points(state(Pieces)) =
    list.foldl(func(Piece, Total) = Total + count_code_points(Piece), Pieces, 0).

total_num_code_points_is_at_most(State, Limit) :- total_num_code_points(State) =< Limit.

to_string(state(Pieces)) = append_list(list.reverse(Pieces)).

:- instance stream.stream(string.builder.handle, string.builder.state) where [
    name(_, "<<string builder stream>>", !State)
].
:- instance stream.output(string.builder.handle, string.builder.state) where [flush(_, !State)].
:- instance stream.writer(string.builder.handle, string, string.builder.state) where [
    (put(_, Piece, !State) :- append_string(Piece, !State))
].
:- instance stream.writer(string.builder.handle, char, string.builder.state) where [
    (put(_, Char, !State) :- append_char(Char, !State))
].
