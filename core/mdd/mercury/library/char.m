% Characters, which are Unicode code points. Letters, digits and white space are those of ASCII.

:- module char.
:- interface.

:- import_module enum.
:- import_module list.
:- use_module pretty_printer.

    % A Unicode code point.
:- type char == character.

:- instance enum(character).
:- instance uenum(character).

    % The code of a character. In reverse, fails for a code outside Unicode.
:- func to_int(char) = int.
:- pred to_int(char, int).
:- mode to_int(in, out) is det.
:- mode to_int(in, in) is semidet.
:- mode to_int(out, in) is semidet.
:- func to_uint(char) = uint.

    % The character with a code; fails outside Unicode.
:- pred from_int(int::in, char::out) is semidet.
:- pred from_uint(uint::in, char::out) is semidet.

    % The character with a code; throws outside Unicode.
:- func det_from_int(int) = char.
:- pred det_from_int(int::in, char::out) is det.
:- func det_from_uint(uint) = char.

    % The bounds of character codes.
:- func min_char_value = int.
:- pred min_char_value(int::out) is det.
:- func max_char_value = int.
:- pred max_char_value(int::out) is det.

    % True of an ASCII letter of that case.
:- pred is_lower(char::in) is semidet.
:- pred is_upper(char::in) is semidet.

    % Changes the case of an ASCII letter, and leaves any other character alone.
:- func to_lower(char) = char.
:- pred to_lower(char::in, char::out) is det.
:- func to_upper(char) = char.
:- pred to_upper(char::in, char::out) is det.

    % Relates a small ASCII letter to its capital.
:- pred lower_upper(char, char).
:- mode lower_upper(in, out) is semidet.
:- mode lower_upper(out, in) is semidet.

    % True of the codes below 128.
:- pred is_ascii(char::in) is semidet.

    % True of space, tab, newline, vertical tab, form feed and carriage return.
:- pred is_whitespace(char::in) is semidet.

    % True of an ASCII letter, and of digits or `_` as the name says.
:- pred is_alpha(char::in) is semidet.
:- pred is_alnum(char::in) is semidet.
:- pred is_alpha_or_underscore(char::in) is semidet.
:- pred is_alnum_or_underscore(char::in) is semidet.

    % True of a digit, decimal unless the name says otherwise.
:- pred is_digit(char::in) is semidet.
:- pred is_binary_digit(char::in) is semidet.
:- pred is_octal_digit(char::in) is semidet.
:- pred is_decimal_digit(char::in) is semidet.
:- pred is_hex_digit(char::in) is semidet.

    % is_base_digit(Base, Char): true of a digit in a base from 2 to 36.
:- pred is_base_digit(int::in, char::in) is semidet.

    % The value of a digit; fails for any other character.
:- pred binary_digit_to_int(char::in, int::out) is semidet.
:- pred octal_digit_to_int(char::in, int::out) is semidet.
:- pred decimal_digit_to_int(char::in, int::out) is semidet.
:- pred hex_digit_to_int(char::in, int::out) is semidet.
:- pred is_hex_digit(char, int).
:- mode is_hex_digit(in, out) is semidet.

    % base_digit_to_int(Base, Char, Value): throws unless the base is from 2 to 36.
:- pred base_digit_to_int(int::in, char::in, int::out) is semidet.

    % As base_digit_to_int, with no check of the base.
:- pred unsafe_base_digit_to_int(int::in, char::in, int::out) is semidet.

    % The value of a digit; throws for any other character.
:- func det_binary_digit_to_int(char) = int.
:- func det_octal_digit_to_int(char) = int.
:- func det_decimal_digit_to_int(char) = int.
:- func det_hex_digit_to_int(char) = int.
:- func det_base_digit_to_int(int, char) = int.

    % The digit for a value, in capitals beyond 9; fails if there is none.
:- pred int_to_binary_digit(int::in, char::out) is semidet.
:- pred int_to_octal_digit(int::in, char::out) is semidet.
:- pred int_to_decimal_digit(int::in, char::out) is semidet.
:- pred int_to_hex_digit(int::in, char::out) is semidet.
:- pred int_to_hex_char(int, char).
:- mode int_to_hex_char(in, out) is semidet.
:- pred base_int_to_digit(int::in, int::in, char::out) is semidet.

    % The digit for a value; throws if there is none.
:- func det_int_to_binary_digit(int) = char.
:- func det_int_to_octal_digit(int) = char.
:- func det_int_to_decimal_digit(int) = char.
:- func det_int_to_hex_digit(int) = char.
:- func det_base_int_to_digit(int, int) = char.

    % Older names, which convert digits in base 36.
:- pred digit_to_int(char::in, int::out) is semidet.
:- pred int_to_digit(int, char).
:- mode int_to_digit(in, out) is semidet.
:- mode int_to_digit(out, in) is semidet.
:- func det_int_to_digit(int) = char.
:- pred det_int_to_digit(int::in, char::out) is det.

    % The code units that encode a character; fails for a surrogate.
:- pred to_utf8(char::in, list(int)::out) is semidet.
:- pred to_utf8_uint8(char::in, list(uint8)::out) is semidet.
:- pred to_utf16(char::in, list(int)::out) is semidet.
:- pred to_utf16_uint16(char::in, list(uint16)::out) is semidet.

    % True of the codes that UTF-16 uses in pairs.
:- pred is_surrogate(char::in) is semidet.
:- pred is_leading_surrogate(char::in) is semidet.
:- pred is_trailing_surrogate(char::in) is semidet.
:- pred char_int_is_surrogate(int::in) is semidet.

    % True of the 66 code points that are reserved never to be characters.
:- pred is_noncharacter(char::in) is semidet.

    % True of the Unicode categories Cc, Zs, Zl, Zp and Co respectively.
:- pred is_control(char::in) is semidet.
:- pred is_space_separator(char::in) is semidet.
:- pred is_line_separator(char::in) is semidet.
:- pred is_paragraph_separator(char::in) is semidet.
:- pred is_private_use(char::in) is semidet.

    % A character as a document for the pretty printer.
:- func char_to_doc(char) = pretty_printer.doc.

    % A hash value for a character.
:- func hash(char) = int.
:- pred hash(char::in, int::out) is det.

    % Where one of these names could also be that of another predicate, it gives way.
:- pragma obsolete(pred(digit_to_int/2)).
:- pragma obsolete(pred(int_to_digit/2)).
:- pragma obsolete(func(det_int_to_digit/1)).
:- pragma obsolete(pred(det_int_to_digit/2)).

:- implementation.

:- import_module int.
:- import_module require.
:- use_module string.

:- pragma external_func(to_int/1).
:- pragma external_pred(to_int/2).
:- pragma external_func(to_uint/1).
:- pragma external_pred(from_int/2).
:- pragma external_pred(from_uint/2).
:- pragma external_pred(is_lower/1).
:- pragma external_pred(is_upper/1).
:- pragma external_func(to_lower/1).
:- pragma external_pred(to_lower/2).
:- pragma external_func(to_upper/1).
:- pragma external_pred(to_upper/2).
:- pragma external_pred(is_ascii/1).
:- pragma external_pred(is_whitespace/1).
:- pragma external_pred(is_alpha/1).
:- pragma external_pred(is_alnum/1).
:- pragma external_pred(is_alpha_or_underscore/1).
:- pragma external_pred(is_alnum_or_underscore/1).
:- pragma external_pred(is_digit/1).
:- pragma external_pred(is_binary_digit/1).
:- pragma external_pred(is_octal_digit/1).
:- pragma external_pred(is_decimal_digit/1).
:- pragma external_pred(is_hex_digit/1).
:- pragma external_pred(unsafe_base_digit_to_int/3).
:- pragma external_pred(to_utf8/2).
:- pragma external_pred(to_utf8_uint8/2).
:- pragma external_pred(to_utf16/2).
:- pragma external_pred(to_utf16_uint16/2).
:- pragma external_pred(is_surrogate/1).
:- pragma external_pred(is_leading_surrogate/1).
:- pragma external_pred(is_trailing_surrogate/1).
:- pragma external_pred(char_int_is_surrogate/1).
:- pragma external_pred(is_noncharacter/1).
:- pragma external_pred(is_control/1).
:- pragma external_pred(is_space_separator/1).
:- pragma external_pred(is_line_separator/1).
:- pragma external_pred(is_paragraph_separator/1).
:- pragma external_pred(is_private_use/1).

:- instance enum(character) where [
    func(to_int/1) is char.to_int,
    pred(from_int/2) is char.from_int
].

:- instance uenum(character) where [
    func(to_uint/1) is char.to_uint,
    pred(from_uint/2) is char.from_uint
].

det_from_int(Code) =
    ( if char.from_int(Code, Char) then Char else unexpected($pred, "conversion failed") ).
det_from_int(Code, char.det_from_int(Code)).

det_from_uint(Code) =
    ( if char.from_uint(Code, Char) then Char else unexpected($pred, "conversion failed") ).

min_char_value = 0.
min_char_value(0).

max_char_value = 0x10ffff.
max_char_value(0x10ffff).

:- pragma promise_equivalent_clauses(pred(lower_upper/2)).
lower_upper(Small::in, to_upper(Small)::out) :- is_lower(Small).
lower_upper(to_lower(Capital)::out, Capital::in) :- is_upper(Capital).

is_base_digit(Base, Char) :- base_digit_to_int(Base, Char, _).

binary_digit_to_int(Char, Value) :- unsafe_base_digit_to_int(2, Char, Value).
octal_digit_to_int(Char, Value) :- unsafe_base_digit_to_int(8, Char, Value).
decimal_digit_to_int(Char, Value) :- unsafe_base_digit_to_int(10, Char, Value).
hex_digit_to_int(Char, Value) :- unsafe_base_digit_to_int(16, Char, Value).
is_hex_digit(Char, Value) :- unsafe_base_digit_to_int(16, Char, Value).
digit_to_int(Char, Value) :- unsafe_base_digit_to_int(36, Char, Value).

base_digit_to_int(Base, Char, Value) :-
    ( if 2 =< Base, Base =< 36 then
        unsafe_base_digit_to_int(Base, Char, Value)
    else
        error($pred, "base is not in the range 2 .. 36")
    ).

det_binary_digit_to_int(Char) = digit_value($pred, "binary_digit_to_int", 2, Char).
det_octal_digit_to_int(Char) = digit_value($pred, "octal_digit_to_int", 8, Char).
det_decimal_digit_to_int(Char) = digit_value($pred, "decimal_digit_to_int", 10, Char).
det_hex_digit_to_int(Char) = digit_value($pred, "hex_digit_to_int", 16, Char).
det_base_digit_to_int(Base, Char) = digit_value($pred, "base_digit_to_int", Base, Char).

:- func digit_value(string, string, int, char) = int.
digit_value(Caller, Tried, Base, Char) =
    ( if base_digit_to_int(Base, Char, Value) then Value else failed(Caller, Tried) ).

int_to_binary_digit(Value, Char) :- base_int_to_digit(2, Value, Char).
int_to_octal_digit(Value, Char) :- base_int_to_digit(8, Value, Char).
int_to_decimal_digit(Value, Char) :- base_int_to_digit(10, Value, Char).
int_to_hex_digit(Value, Char) :- base_int_to_digit(16, Value, Char).
int_to_hex_char(Value, Char) :- base_int_to_digit(16, Value, Char).

base_int_to_digit(Base, Value, Char) :-
    ( if 2 =< Base, Base =< 36 then true else error($pred, "invalid base") ),
    0 =< Value, Value < Base,
    char.from_int(( if Value < 10 then 0'0 + Value else 0'A + Value - 10 ), Char).

:- pragma promise_equivalent_clauses(pred(int_to_digit/2)).
int_to_digit(Value::in, Char::out) :- base_int_to_digit(36, Value, Char).
int_to_digit(Value::out, Char::in) :- not is_lower(Char), digit_to_int(Char, Value).

det_int_to_binary_digit(Value) = digit_for($pred, "int_to_binary_digit", 2, Value).
det_int_to_octal_digit(Value) = digit_for($pred, "int_to_octal_digit", 8, Value).
det_int_to_decimal_digit(Value) = digit_for($pred, "int_to_decimal_digit", 10, Value).
det_int_to_hex_digit(Value) = digit_for($pred, "int_to_hex_digit", 16, Value).
det_base_int_to_digit(Base, Value) = digit_for($pred, "base_int_to_digit", Base, Value).
det_int_to_digit(Value) = digit_for($pred, "int_to_digit", 36, Value).
det_int_to_digit(Value, digit_for($pred, "int_to_digit", 36, Value)).

:- func digit_for(string, string, int, int) = char.
digit_for(Caller, Tried, Base, Value) =
    ( if base_int_to_digit(Base, Value, Char) then Char else failed(Caller, Tried) ).

:- func failed(string, string) = _ is erroneous.
failed(Caller, Tried) = func_error(Caller, string.append("char.", string.append(Tried, " failed"))).

char_to_doc(Char) = pretty_printer.char_to_doc(Char).

hash(Char) = int.hash(char.to_int(Char)).
hash(Char, char.hash(Char)).
