% The parts of a format string, and what can be wrong with one.

:- module string.parse_util.
:- interface.

:- import_module list.

    % The flags "#", " ", "0", "-" and "+".
:- type string_format_flag_hash ---> flag_hash_clear ; flag_hash_set.
:- type string_format_flag_space ---> flag_space_clear ; flag_space_set.
:- type string_format_flag_zero ---> flag_zero_clear ; flag_zero_set.
:- type string_format_flag_minus ---> flag_minus_clear ; flag_minus_set.
:- type string_format_flag_plus ---> flag_plus_clear ; flag_plus_set.
:- type string_format_flags
    --->    string_format_flags(
                flag_hash       :: string_format_flag_hash,
                flag_space      :: string_format_flag_space,
                flag_zero       :: string_format_flag_zero,
                flag_minus      :: string_format_flag_minus,
                flag_plus       :: string_format_flag_plus
            ).

:- type string_format_maybe_width ---> no_specified_width ; specified_width(int).
:- type string_format_maybe_prec ---> no_specified_prec ; specified_prec(int).

:- type string_format_int_base
    --->    base_octal ; base_decimal ; base_hex_lc ; base_hex_uc ; base_hex_p.
:- type string_format_float_kind
    --->    kind_e_scientific_lc ; kind_e_scientific_uc ; kind_f_plain_lc ; kind_f_plain_uc
    ;       kind_g_flexible_lc ; kind_g_flexible_uc.

    % The type of a value to be formatted.
:- type poly_kind
    --->    poly_kind_char ; poly_kind_str
    ;       poly_kind_int ; poly_kind_int8 ; poly_kind_int16 ; poly_kind_int32 ; poly_kind_int64
    ;       poly_kind_uint ; poly_kind_uint8 ; poly_kind_uint16 ; poly_kind_uint32
    ;       poly_kind_uint64 ; poly_kind_float.

    % The characters before the first percent sign and, if there is one, those after it.
:- type gather_ended_by ---> found_end_of_string ; found_percent(list(char)).
:- pred gather_non_percent_chars(list(char)::in, list(char)::out, gather_ended_by::out) is det.

    % Take the flags from the start of some characters.
:- pred gather_flag_chars(list(char)::in, list(char)::out,
    string_format_flags::in, string_format_flags::out) is det.

    % Take a decimal number from the start. Without one the first gives 0; the second fails, as it
    % does if the number starts with 0.
:- pred get_number_prefix(list(char)::in, list(char)::out, int::out) is det.
:- pred get_nonzero_number_prefix(list(char)::in, list(char)::out, int::out) is semidet.

    % The first argument counts specifiers from 1. A second int is the number of values left.
:- type string_format_error
    --->    error_no_specifier(int, int)
    ;       error_unknown_specifier(int, char)
    ;       error_wrong_polytype(int, char, poly_kind)
    ;       error_no_polytype(int, char)
    ;       error_nonint_star_width(int, poly_kind)
    ;       error_missing_star_width(int)
    ;       error_nonint_star_prec(int, poly_kind)
    ;       error_missing_star_prec(int)
    ;       error_extra_polytypes(int, int).

    % The message that `string.format' throws.
:- func string_format_error_to_msg(string_format_error) = string.

:- implementation.

:- import_module char.
:- import_module int.

gather_non_percent_chars(Chars, Plain, End) :-
    list.take_while_not(unify('%'), Chars, Plain, Rest),
    End = ( if Rest = [_ | After] then found_percent(After) else found_end_of_string ).

gather_flag_chars(!Chars, !Flags) :-
    ( if !.Chars = [Char | !:Chars], set_flag(Char, !Flags) then
        gather_flag_chars(!Chars, !Flags)
    else
        true
    ).

:- pred set_flag(char::in, string_format_flags::in, string_format_flags::out) is semidet.
set_flag('#', Flags, Flags ^ flag_hash := flag_hash_set).
set_flag(' ', Flags, Flags ^ flag_space := flag_space_set).
set_flag('0', Flags, Flags ^ flag_zero := flag_zero_set).
set_flag('-', Flags, Flags ^ flag_minus := flag_minus_set).
set_flag('+', Flags, Flags ^ flag_plus := flag_plus_set).

get_number_prefix(Chars, Rest, Number) :-
    list.take_while(char.is_digit, Chars, Digits, Rest),
    Number = list.foldl(func(Digit, N) = N * 10 + det_decimal_digit_to_int(Digit), Digits, 0).

get_nonzero_number_prefix(Chars @ [First | _], Rest, Number) :-
    char.is_digit(First),
    First \= '0',
    get_number_prefix(Chars, Rest, Number).

string_format_error_to_msg(error_no_specifier(N, Left)) =
    "The " ++ specifier(N) ++ " is missing" ++
    ( if Left = 0 then ", along with its input."
    else if Left = 1 then "."
    else format(", and there are %d extra inputs.", [i(Left - 1)])
    ).
string_format_error_to_msg(error_unknown_specifier(N, Char)) =
    format("The %s uses the unknown specifier character `%c'.", [s(specifier(N)), c(Char)]).
string_format_error_to_msg(error_wrong_polytype(N, Char, Kind)) =
    format("The %s uses the specifier character `%c', but the corresponding input is %s. %s",
        [s(specifier(N)), c(Char), s(description(Kind)), s(applicable(Kind))]).
string_format_error_to_msg(error_no_polytype(N, Char)) =
    format("The %s, which uses specifier character `%c', is missing its input.",
        [s(specifier(N)), c(Char)]).
string_format_error_to_msg(error_nonint_star_width(N, Kind)) = star(N, "width", found(Kind)).
string_format_error_to_msg(error_missing_star_width(N)) = star(N, "width", nothing_found).
string_format_error_to_msg(error_nonint_star_prec(N, Kind)) = star(N, "precision", found(Kind)).
string_format_error_to_msg(error_missing_star_prec(N)) = star(N, "precision", nothing_found).
string_format_error_to_msg(error_extra_polytypes(N, Left)) =
        format("There is no %s, but there %s.", [s(specifier(N)), s(Inputs)]) :-
    Input = ( if N = 1 then "input" else "extra input" ),
    Inputs = ( if Left = 1 then "is an " ++ Input else format("are %d %ss", [i(Left), s(Input)]) ).

:- func specifier(int) = string.
specifier(N) = Ordinal ++ " conversion specifier" :-
    Words = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth"],
    Ordinal = ( if N > 0, list.index1(Words, N, Word) then Word else from_int(N) ++ "th" ).

:- func star(int, string, string) = string.
star(N, Part, Found) =
    format("The %s says the %s is a runtime input, but %s.", [s(specifier(N)), s(Part), s(Found)]).

:- func found(poly_kind) = string.
found(Kind) = "the next input is " ++ description(Kind) ++ ", not an integer".

:- func nothing_found = string.
nothing_found = "there is no next input".

:- func description(poly_kind) = string.
description(Kind) = Description :-
    names(Kind, Description, _).

:- func applicable(poly_kind) = string.
applicable(Kind) = Sentence :-
    names(Kind, _, Plural),
    Several = "The specifiers applicable to " ++ Plural ++ " are ",
    One = "The only specifier applicable to " ++ Plural ++ " is ",
    ( if Kind = poly_kind_char then Sentence = One ++ "%c."
    else if Kind = poly_kind_str then Sentence = One ++ "%s."
    else if Kind = poly_kind_float then Sentence = Several ++ "%f, %e, %E, %g and %G."
    else if prefix(Plural, "u") then Sentence = Several ++ "%o, %x, %X, %u, and %p."
    else Sentence = Several ++ "%d, %i, %o, %x, %X, %u, and %p."
    ).

:- pred names(poly_kind::in, string::out, string::out) is det.
names(poly_kind_char, "a character", "characters").
names(poly_kind_str, "a string", "strings").
names(poly_kind_int, "an integer", "ints").
names(poly_kind_int8, "an 8-bit integer", "int8s").
names(poly_kind_int16, "a 16-bit integer", "int16s").
names(poly_kind_int32, "a 32-bit integer", "int32s").
names(poly_kind_int64, "a 64-bit integer", "int64s").
names(poly_kind_uint, "an unsigned integer", "uints").
names(poly_kind_uint8, "an 8-bit unsigned integer", "uint8s").
names(poly_kind_uint16, "a 16-bit unsigned integer", "uint16s").
names(poly_kind_uint32, "a 32-bit unsigned integer", "uint32s").
names(poly_kind_uint64, "a 64-bit unsigned integer", "uint64s").
names(poly_kind_float, "a float", "floats").
