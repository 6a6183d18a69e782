% Matches regular expressions by backtracking, and lists the words that they match.

:- module patterns.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, int, list, solutions, string.

:- type pattern
    --->    nothing
    ;       exactly(char)
    ;       range(char, char)
    ;       sequence(pattern, pattern)
    ;       either(pattern, pattern)
    ;       repeated(int, int, pattern).

main(!IO) :-
    Digit = range('0', '9'),
    Number = sequence(optional(exactly('-')), repeated(1, 4, Digit)),
    Colour = sequence(word("gr"), sequence(either(word("a"), word("e")), word("y"))),
    Laugh = sequence(repeated(2, 3, word("ha")), optional(range('x', 'y'))),
    list.foldl(show_matches("a grey -42 or 90210 hahaha gray"), [Number, Colour, Laugh], !IO),
    list.foldl(show_words, [Colour, Laugh], !IO).

:- func optional(pattern) = pattern.
optional(Pattern) = either(Pattern, nothing).

:- func word(string) = pattern.
word(Text) = string.foldr((func(Char, Rest) = sequence(exactly(Char), Rest)), Text, nothing).

:- pred matches(pattern::in, list(char)::in, list(char)::out) is nondet.
matches(nothing, Chars, Chars).
matches(exactly(Char), [Char | Rest], Rest).
matches(range(Low, High), [Char | Rest], Rest) :-
    within(Low, High, Char).
matches(sequence(First, Second), Chars, Rest) :-
    matches(First, Chars, Middle),
    matches(Second, Middle, Rest).
matches(either(One, Other), Chars, Rest) :-
    ( matches(One, Chars, Rest) ; matches(Other, Chars, Rest) ).
matches(repeated(Least, Most, Pattern), Chars, Rest) :-
    (
        Most > 0,
        matches(Pattern, Chars, Middle),
        matches(repeated(Least - 1, Most - 1, Pattern), Middle, Rest)
    ;
        Least =< 0,
        Rest = Chars
    ).

:- pred within(char::in, char::in, char::in) is semidet.
within(Low, High, Char) :-
    char.to_int(Low) =< char.to_int(Char),
    char.to_int(Char) =< char.to_int(High).

:- pred longest(pattern::in, list(char)::in, int::out) is semidet.
longest(Pattern, Chars, Length) :-
    solutions(
        ( pred(Used::out) is nondet :-
            matches(Pattern, Chars, Rest),
            Used = length(Chars) - length(Rest)
        ), Lengths),
    list.last(Lengths, Length),
    Length > 0.

:- type found ---> found(column :: int, text :: string).

:- func find_all(pattern, int, list(char)) = list(found).
find_all(_, _, []) = [].
find_all(Pattern, Column, Chars @ [_ | Tail]) = Found :-
    ( if longest(Pattern, Chars, Length) then
        list.det_split_list(Length, Chars, Match, Rest),
        Found = [found(Column, from_char_list(Match)) | find_all(Pattern, Column + Length, Rest)]
    else
        Found = find_all(Pattern, Column + 1, Tail)
    ).

:- pred show_matches(string::in, pattern::in, io::di, io::uo) is det.
show_matches(Text, Pattern, !IO) :-
    io.format("at least %d characters: ", [i(shortest(Pattern))], !IO),
    io.write_line(find_all(Pattern, 1, to_char_list(Text)), !IO).

:- func shortest(pattern) = int.
shortest(nothing) = 0.
shortest(exactly(_)) = 1.
shortest(range(_, _)) = 1.
shortest(sequence(First, Second)) = shortest(First) + shortest(Second).
shortest(either(One, Other)) = int.min(shortest(One), shortest(Other)).
shortest(repeated(Least, _, Pattern)) = Least * shortest(Pattern).

:- pred generates(pattern::in, string::out) is nondet.
generates(nothing, "").
generates(exactly(Char), string.from_char(Char)).
generates(range(Low, High), string.from_char(char.det_from_int(Code))) :-
    int.nondet_int_in_range(char.to_int(Low), char.to_int(High), Code).
generates(sequence(First, Second), Start ++ End) :-
    generates(First, Start),
    generates(Second, End).
generates(either(One, Other), Word) :-
    ( generates(One, Word) ; generates(Other, Word) ).
generates(repeated(Least, _, _), "") :-
    Least =< 0.
generates(repeated(Least, Most, Pattern), Start ++ End) :-
    Most > 0,
    generates(Pattern, Start),
    generates(repeated(Least - 1, Most - 1, Pattern), End).

:- pred show_words(pattern::in, io::di, io::uo) is det.
show_words(Pattern, !IO) :-
    solutions(generates(Pattern), Words),
    io.write_list(Words, ", ", io.write_string, !IO),
    io.nl(!IO).
