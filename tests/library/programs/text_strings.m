% Strings and characters, with offsets in bytes of UTF-8.

:- module text_strings.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, int, list, maybe, solutions, string.

main(!IO) :-
    Word = "año€",
    write_line({count_code_units(Word) : int, count_code_points(Word) : int, steps(Word, 0)}, !IO),
    write_line({between(Word, 1, 4) : string, right(Word, 3) : string, left(Word, -1) : string},
        !IO),
    split(Word, 2, Front, Back),
    write_line({to_char_list(Front) : list(char), count_code_points(Back) : int}, !IO),
    holds("halves are ill formed", ((pred) is semidet :- not is_well_formed(Front)), !IO),
    holds("halves rejoin", ((pred) is semidet :- Front ++ Back = Word), !IO),
    holds("search counts bytes", ((pred) is semidet :- sub_string_search(Word, "€", 4)), !IO),
    holds("steps back", ((pred) is semidet :- prev_index(Word, 7, 4, '€')), !IO),
    holds("no index past the end", ((pred) is semidet :- not index(Word, 7, _)), !IO),
    write_line(det_set_char('n', 1, Word) : string, !IO),
    solutions((pred({A, B}::out) is multi :- append(A, B, "aé")), Cuts),
    write_line(Cuts, !IO),
    write_line(words(" one\ttwo\n three "), !IO),
    write_line(split_at_separator(is_digit, "1a23b"), !IO),
    write_line(words_separator(is_digit, "1a23b"), !IO),
    write_line({split_at_string("--", "a---b--"), split_into_lines("x\n\ny\n")}, !IO),
    write_line({strip(" \tx y\n"), lstrip_pred(is_alpha, "ab1c"), rstrip_pred(is_alpha, "ab1c")},
        !IO),
    write_line([to_upper(Word), capitalize_first("élan"),
        replace_all("banana", "an", "_")] : list(string), !IO),
    write_line([pad_left(Word, '.', 6), join_list("/", ["a", "", "b"]),
        chomp("x\n\n")] : list(string), !IO),
    write_line(string.foldr(func(C, Cs) = [C | Cs], "abc", []), !IO),
    write_line(list.map(number(10), ["+12", "-0", "", "-", "1 ", "1_0", "9223372036854775808"]),
        !IO),
    write_line(list.map(number(16), ["-8000000000000000", "fF", "0x1", "g"]), !IO),
    write_line([int_to_string_thousands(-1234567), int_to_base_string(255, 16)], !IO),
    write_line(list.map(det_to_float, ["1", "-2.5e3", "1e999"]), !IO),
    print_line(word_wrap_separator("a bb incomprehensible c", 7, "-"), !IO),
    print_line(format_table([right(["1", "100"]), left(["é", "ab"])], "|") ++ "|", !IO),
    write_line({det_hex_digit_to_int('b'), det_base_int_to_digit(36, 35),
        char.to_upper('é') : char}, !IO),
    write_line({substring("Mercury", 1, 3) : string, index_det("abc", 1) : char}, !IO).

:- func steps(string, int) = list({int, char}).
steps(Text, At) =
    ( if index_next(Text, At, Next, Char) then [{At, Char} | steps(Text, Next)] else [] ).

:- func number(int, string) = maybe(int).
number(Base, Text) = ( if base_string_to_int(Base, Text, N) then yes(N) else no ).

:- pred holds(string::in, (pred)::in((pred) is semidet), io::di, io::uo) is det.
holds(Claim, Test, !IO) :- io.format("%s: %s\n", [s(Claim), s(if Test then "yes" else "no")], !IO).
