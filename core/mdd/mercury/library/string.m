% Strings. Offsets and lengths count UTF-8 code units unless a name says code points.

:- module string.
:- interface.

:- include_module builder.
:- include_module parse_util.

:- import_module char.
:- import_module list.
:- use_module assoc_list.
:- use_module deconstruct.
:- use_module maybe.
:- use_module ops.
:- use_module pretty_printer.

    % The units in which a stream can be read: a line with its newline, or all that is left.
:- type line
    --->    line(string).
:- type text_file
    --->    text_file(string).

    % The ways in which an implementation may hold strings.
:- type string_encoding
    --->    utf8
    ;       utf16.

    % Always utf8.
:- func internal_string_encoding = string_encoding.

    % The characters of a string, with U+FFFD for each byte that is not UTF-8.
:- func to_char_list(string) = list(char).
:- pred to_char_list(string, list(char)).
:- mode to_char_list(in, out) is det.
:- mode to_char_list(uo, in) is det.
:- func to_rev_char_list(string) = list(char).
:- pred to_rev_char_list(string, list(char)).
:- mode to_rev_char_list(in, out) is det.
:- mode to_rev_char_list(uo, in) is det.

    % The string of some characters; throws on a null or a surrogate.
:- func from_char_list(list(char)::in) = (string::uo) is det.
:- pred from_char_list(list(char), string).
:- mode from_char_list(in, uo) is det.
:- mode from_char_list(out, in) is det.
:- func from_rev_char_list(list(char)::in) = (string::uo) is det.
:- pred from_rev_char_list(list(char)::in, string::uo) is det.

    % The string of some characters; fails on a null or a surrogate.
:- pred semidet_from_char_list(list(char)::in, string::uo) is semidet.
:- pred semidet_from_rev_char_list(list(char)::in, string::uo) is semidet.

    % The code units of a string, in UTF-8 unless the name says otherwise.
:- pred to_code_unit_list(string::in, list(int)::out) is det.
:- pred to_utf8_code_unit_list(string::in, list(int)::out) is det.
:- pred to_utf16_code_unit_list(string::in, list(int)::out) is det.

    % The string of some code units; fails if they hold a null or do not encode one.
:- pred from_code_unit_list(list(int)::in, string::uo) is semidet.
:- pred from_code_unit_list_allow_ill_formed(list(int)::in, string::uo) is semidet.
:- pred from_utf8_code_unit_list(list(int)::in, string::uo) is semidet.
:- pred from_utf16_code_unit_list(list(int)::in, string::uo) is semidet.

    % A string of so many copies of a character.
:- func duplicate_char(char::in, int::in) = (string::uo) is det.
:- pred duplicate_char(char::in, int::in, string::uo) is det.

    % Whether U+FFFD stands for a byte that is not UTF-8.
:- type maybe_replaced
    --->    not_replaced
    ;       replaced_code_unit(uint8).

    % The character at an offset; fails outside the string.
:- pred index(string::in, int::in, char::uo) is semidet.

    % The character at an offset; throws outside the string.
:- func det_index(string, int) = char.
:- pred det_index(string::in, int::in, char::uo) is det.
:- func unsafe_index(string, int) = char.
:- pred unsafe_index(string::in, int::in, char::uo) is det.

    % `String ^ elem(Offset)` is the character at an offset.
:- func elem(int, string) = char.
:- func unsafe_elem(int, string) = char.

    % index_next(String, Offset, Next, Char): steps over a character; fails at the end.
:- pred index_next(string::in, int::in, int::out, char::uo) is semidet.
:- pred unsafe_index_next(string::in, int::in, int::out, char::uo) is semidet.

    % prev_index(String, Offset, Previous, Char): steps back a character; fails at the start.
:- pred prev_index(string::in, int::in, int::out, char::uo) is semidet.
:- pred unsafe_prev_index(string::in, int::in, int::out, char::uo) is semidet.

    % As index_next and prev_index, also telling whether a bad byte was replaced.
:- pred index_next_repl(string::in, int::in, int::out, char::uo, maybe_replaced::out) is semidet.
:- pred unsafe_index_next_repl(string::in, int::in, int::out, char::uo,
    maybe_replaced::out) is semidet.
:- pred prev_index_repl(string::in, int::in, int::out, char::uo, maybe_replaced::out) is semidet.
:- pred unsafe_prev_index_repl(string::in, int::in, int::out, char::uo,
    maybe_replaced::out) is semidet.

    % The byte at an offset.
:- pred unsafe_index_code_unit(string::in, int::in, int::out) is det.

    % set_char(Char, Offset, !String): replaces one character; fails outside the string.
:- pred set_char(char, int, string, string).
:- mode set_char(in, in, in, out) is semidet.

    % As set_char, for an offset that is known to be inside the string.
:- func unsafe_set_char(char, int, string) = string.
:- mode unsafe_set_char(in, in, in) = out is det.
:- pred unsafe_set_char(char, int, string, string).
:- mode unsafe_set_char(in, in, in, out) is det.

    % As set_char, but throws outside the string.
:- func det_set_char(char, int, string) = string.
:- pred det_set_char(char, int, string, string).
:- mode det_set_char(in, in, in, out) is det.

    % The length in bytes of UTF-8.
:- func length(string::in) = (int::uo) is det.
:- pred length(string, int).
:- mode length(in, uo) is det.
:- mode length(ui, uo) is det.
:- func count_code_units(string) = int.
:- pred count_code_units(string::in, int::out) is det.
:- func count_utf8_code_units(string) = int.

    % The length in characters.
:- func count_code_points(string) = int.
:- pred count_code_points(string::in, int::out) is det.
:- func count_codepoints(string) = int.
:- pred count_codepoints(string::in, int::out) is det.

    % code_point_offset(String, Start, Count, Offset): where the character Count on is.
:- pred code_point_offset(string::in, int::in, int::in, int::out) is semidet.
:- pred codepoint_offset(string::in, int::in, int::in, int::out) is semidet.

    % The offset of the character with this number, from 0; fails if there is none.
:- pred code_point_offset(string::in, int::in, int::out) is semidet.
:- pred codepoint_offset(string::in, int::in, int::out) is semidet.

    % Independent hash values; the last three fit in 30 bits.
:- func hash(string) = int.
:- pred hash(string::in, int::out) is det.
:- func hash2(string) = int.
:- func hash3(string) = int.
:- func hash4(string) = int.
:- func hash5(string) = int.
:- func hash6(string) = int.

    % True of "".
:- pred is_empty(string::in) is semidet.

    % True if the string is valid UTF-8.
:- pred is_well_formed(string::in) is semidet.

    % Whether a string is valid UTF-8, or else the offset of its first bad byte.
:- type well_or_ill_formed
    --->    well_formed
    ;       ill_formed(int).

    % Finds the first byte that is not UTF-8.
:- pred check_well_formedness(string::in, well_or_ill_formed::out) is det.

    % True if every character is in the ASCII class of that name.
:- pred is_all_alpha(string::in) is semidet.
:- pred is_all_alnum(string::in) is semidet.
:- pred is_all_alpha_or_underscore(string::in) is semidet.
:- pred is_all_alnum_or_underscore(string::in) is semidet.
:- pred is_all_digits(string::in) is semidet.

    % True if the string is well formed and every character passes the test.
:- pred all_match(pred(char)::in(pred(in) is semidet), string::in) is semidet.

    % True if some character passes the test.
:- pred contains_match(pred(char)::in(pred(in) is semidet), string::in) is semidet.

    % True if the character occurs in the string.
:- pred contains_char(string::in, char::in) is semidet.

    % compare_substrings(Order, X, StartX, Y, StartY, Length): compares two ranges of bytes.
:- pred compare_substrings(comparison_result::uo, string::in, int::in, string::in, int::in,
    int::in) is semidet.
:- pred unsafe_compare_substrings(comparison_result::uo, string::in, int::in, string::in, int::in,
    int::in) is det.

    % Compares as if all ASCII letters were small.
:- pred compare_ignore_case_ascii(comparison_result::uo, string::in, string::in) is det.

    % The length of the longest prefix or suffix whose characters all pass the test.
:- func prefix_length(pred(char)::in(pred(in) is semidet), string::in) = (int::out) is det.
:- func suffix_length(pred(char)::in(pred(in) is semidet), string::in) = (int::out) is det.

    % sub_string_search(String, Wanted, Offset): where Wanted first occurs.
:- pred sub_string_search(string::in, string::in, int::out) is semidet.

    % As sub_string_search, looking from a given offset on.
:- pred sub_string_search_start(string::in, string::in, int::in, int::out) is semidet.
:- pred unsafe_sub_string_search_start(string::in, string::in, int::in, int::out) is semidet.

    % The offset at which a character first or last occurs.
:- pred find_first_char(string::in, char::in, int::out) is semidet.
:- pred find_last_char(string::in, char::in, int::out) is semidet.

    % As find_first_char, looking from a given offset on.
:- pred find_first_char_start(string::in, char::in, int::in, int::out) is semidet.
:- pred unsafe_find_first_char_start(string::in, char::in, int::in, int::out) is semidet.

    % Joins two strings or, in the other modes, takes one apart.
:- func append(string::in, string::in) = (string::uo) is det.
:- pred append(string, string, string).
:- mode append(in, in, in) is semidet.
:- mode append(in, uo, in) is semidet.
:- mode append(in, in, uo) is det.
:- mode append(uo, in, in) is semidet.
:- mode append(out, out, in) is multi.

    % Every way to cut a string between characters, shortest prefix first.
:- pred nondet_append(string::out, string::out, string::in) is multi.

    % Joins two strings.
:- func (string::in) ++ (string::in) = (string::uo) is det.

    % Joins a list of strings.
:- func append_list(list(string)::in) = (string::uo) is det.
:- pred append_list(list(string)::in, string::uo) is det.

    % join_list(Separator, Strings): joins strings with a separator between them.
:- func join_list(string::in, list(string)::in) = (string::uo) is det.

    % A whole string, or the range of one from a start offset to an end offset.
:- type string_piece
    --->    string(string)
    ;       substring(string, int, int).

    % Joins pieces; throws if a range is not within its string.
:- pred append_string_pieces(list(string_piece)::in, string::uo) is det.
:- pred unsafe_append_string_pieces(list(string_piece)::in, string::uo) is det.

    % first_char(String, Char, Rest): takes off or puts on the first character.
:- pred first_char(string, char, string).
:- mode first_char(in, in, in) is semidet.
:- mode first_char(in, uo, in) is semidet.
:- mode first_char(in, in, uo) is semidet.
:- mode first_char(in, uo, uo) is semidet.
:- mode first_char(uo, in, in) is det.

    % Cuts a string in two after so many bytes or characters.
:- pred split(string::in, int::in, string::out, string::out) is det.
:- pred split_by_code_point(string::in, int::in, string::out, string::out) is det.
:- pred split_by_codepoint(string::in, int::in, string::out, string::out) is det.

    % The first so many bytes or characters, or all if there are fewer.
:- func left(string::in, int::in) = (string::out) is det.
:- pred left(string::in, int::in, string::out) is det.
:- func left_by_code_point(string::in, int::in) = (string::out) is det.
:- pred left_by_code_point(string::in, int::in, string::out) is det.
:- func left_by_codepoint(string::in, int::in) = (string::out) is det.
:- pred left_by_codepoint(string::in, int::in, string::out) is det.

    % The last so many bytes or characters, or all if there are fewer.
:- func right(string::in, int::in) = (string::out) is det.
:- pred right(string::in, int::in, string::out) is det.
:- func right_by_code_point(string::in, int::in) = (string::out) is det.
:- pred right_by_code_point(string::in, int::in, string::out) is det.
:- func right_by_codepoint(string::in, int::in) = (string::out) is det.
:- pred right_by_codepoint(string::in, int::in, string::out) is det.

    % between(String, Start, End): the part from Start up to End, both kept in range.
:- func between(string::in, int::in, int::in) = (string::uo) is det.
:- pred between(string::in, int::in, int::in, string::uo) is det.
:- func unsafe_between(string::in, int::in, int::in) = (string::uo) is det.
:- pred unsafe_between(string::in, int::in, int::in, string::uo) is det.
:- func between_code_points(string::in, int::in, int::in) = (string::uo) is det.
:- pred between_code_points(string::in, int::in, int::in, string::uo) is det.
:- func between_codepoints(string::in, int::in, int::in) = (string::uo) is det.
:- pred between_codepoints(string::in, int::in, int::in, string::uo) is det.

    % The runs of characters between white space.
:- func words(string) = list(string).

    % The runs of characters between those that pass the test. None is empty.
:- func words_separator(pred(char), string) = list(string).
:- mode words_separator(in(pred(in) is semidet), in) = out is det.

    % The fields between the characters that pass the test, empty ones too.
:- func split_at_separator(pred(char), string) = list(string).
:- mode split_at_separator(in(pred(in) is semidet), in) = out is det.

    % The fields between the occurrences of a separator, empty ones too.
:- func split_at_char(char, string) = list(string).
:- func split_at_string(string, string) = list(string).

    % The lines of a string, without their newlines.
:- func split_into_lines(string) = list(string).

    % prefix(String, Part), suffix(String, Part): true if String starts or ends with Part.
:- pred prefix(string, string).
:- mode prefix(in, in) is semidet.
:- mode prefix(in, out) is multi.
:- pred suffix(string, string).
:- mode suffix(in, in) is semidet.
:- mode suffix(in, out) is multi.

    % remove_prefix(Prefix, String, Rest): fails unless String starts with Prefix.
:- pred remove_prefix(string::in, string::in, string::out) is semidet.

    % remove_suffix(String, Suffix, Rest): fails unless String ends with Suffix.
:- pred remove_suffix(string::in, string::in, string::out) is semidet.

    % As remove_prefix and remove_suffix, but throwing in place of failure.
:- pred det_remove_prefix(string::in, string::in, string::out) is det.
:- func det_remove_suffix(string, string) = string.

    % The second string without the first at that end, if it is there.
:- func remove_prefix_if_present(string, string) = string.
:- func remove_suffix_if_present(string, string) = string.

    % The second string with the first added at that end.
:- func add_prefix(string, string) = string.
:- func add_suffix(string, string) = string.

    % Changes the case of the first character, if it is an ASCII letter.
:- func capitalize_first(string) = string.
:- pred capitalize_first(string::in, string::out) is det.
:- func uncapitalize_first(string) = string.
:- pred uncapitalize_first(string::in, string::out) is det.

    % Changes the case of every ASCII letter.
:- func to_upper(string::in) = (string::uo) is det.
:- pred to_upper(string, string).
:- mode to_upper(in, uo) is det.
:- mode to_upper(in, in) is semidet.
:- func to_lower(string::in) = (string::uo) is det.
:- pred to_lower(string, string).
:- mode to_lower(in, uo) is det.
:- mode to_lower(in, in) is semidet.

    % pad_left(String, Char, Width): adds Char on that side up to Width characters.
:- func pad_left(string, char, int) = string.
:- pred pad_left(string::in, char::in, int::in, string::out) is det.
:- func pad_right(string, char, int) = string.
:- pred pad_right(string::in, char::in, int::in, string::out) is det.

    % Takes off one final newline, if there is one.
:- func chomp(string) = string.

    % Takes white space off both ends, the left or the right.
:- func strip(string) = string.
:- func lstrip(string) = string.
:- func rstrip(string) = string.

    % Takes the characters that pass the test off the left or the right.
:- func lstrip_pred(pred(char)::in(pred(in) is semidet), string::in) = (string::out) is det.
:- func rstrip_pred(pred(char)::in(pred(in) is semidet), string::in) = (string::out) is det.

    % replace(String, Old, New, Result): replaces the first Old; fails if there is none.
:- pred replace(string::in, string::in, string::in, string::uo) is semidet.

    % replace_all(String, Old, New): replaces every Old.
:- func replace_all(string::in, string::in, string::in) = (string::uo) is det.
:- pred replace_all(string::in, string::in, string::in, string::uo) is det.

    % replace_all_sv(Old, New, !String): replaces every Old.
:- pred replace_all_sv(string::in, string::in, string::in, string::uo) is det.

    % Fills lines of at most so many characters, cutting words that are longer.
:- func word_wrap(string, int) = string.

    % As word_wrap, putting the given string where a word is cut.
:- func word_wrap_separator(string, int, string) = string.

    % Folds over the characters from first to last.
:- func foldl(func(char, A) = A, string, A) = A.
:- pred foldl(pred(char, A, A), string, A, A).
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldl(in(pred(in, in, out) is multi), in, in, out) is multi.
:- pred foldl2(pred(char, A, A, B, B), string, A, A, B, B).
:- mode foldl2(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo) is det.
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out) is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out) is semidet.
:- mode foldl2(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out) is nondet.
:- mode foldl2(in(pred(in, in, out, in, out) is multi), in, in, out, in, out) is multi.

    % Folds over the characters from last to first.
:- func foldr(func(char, T) = T, string, T) = T.
:- pred foldr(pred(char, T, T), string, T, T).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldr(in(pred(in, in, out) is multi), in, in, out) is multi.

    % Folds over the characters between two offsets.
:- func foldl_between(func(char, A) = A, string, int, int, A) = A.
:- pred foldl_between(pred(char, A, A), string, int, int, A, A).
:- mode foldl_between(in(pred(in, in, out) is det), in, in, in, in, out) is det.
:- mode foldl_between(in(pred(in, di, uo) is det), in, in, in, di, uo) is det.
:- mode foldl_between(in(pred(in, in, out) is semidet), in, in, in, in, out) is semidet.
:- mode foldl_between(in(pred(in, in, out) is nondet), in, in, in, in, out) is nondet.
:- mode foldl_between(in(pred(in, in, out) is multi), in, in, in, in, out) is multi.
:- pred foldl2_between(pred(char, A, A, B, B), string, int, int, A, A, B, B).
:- mode foldl2_between(in(pred(in, di, uo, di, uo) is det), in, in, in, di, uo, di, uo) is det.
:- mode foldl2_between(in(pred(in, in, out, di, uo) is det), in, in, in, in, out, di, uo) is det.
:- mode foldl2_between(in(pred(in, in, out, in, out) is det), in, in, in, in, out, in, out) is det.
:- mode foldl2_between(in(pred(in, in, out, in, out) is semidet), in, in, in, in, out, in,
    out) is semidet.
:- mode foldl2_between(in(pred(in, in, out, in, out) is nondet), in, in, in, in, out, in,
    out) is nondet.
:- mode foldl2_between(in(pred(in, in, out, in, out) is multi), in, in, in, in, out, in,
    out) is multi.
:- func foldr_between(func(char, T) = T, string, int, int, T) = T.
:- pred foldr_between(pred(char, T, T), string, int, int, T, T).
:- mode foldr_between(in(pred(in, in, out) is det), in, in, in, in, out) is det.
:- mode foldr_between(in(pred(in, di, uo) is det), in, in, in, di, uo) is det.
:- mode foldr_between(in(pred(in, in, out) is semidet), in, in, in, in, out) is semidet.
:- mode foldr_between(in(pred(in, in, out) is nondet), in, in, in, in, out) is nondet.
:- mode foldr_between(in(pred(in, in, out) is multi), in, in, in, in, out) is multi.

    % The cells of one column, and the side to which they keep.
:- type justified_column
    --->    left(list(string))
    ;       right(list(string)).

    % Lays out columns of equal height, with a separator between them.
:- func format_table(list(justified_column), string) = string.

    % As format_table, but no cell is padded beyond its column's given width.
:- func format_table_max(assoc_list.assoc_list(justified_column, maybe.maybe(int)),
    string) = string.

    % A string as a document for the pretty printer.
:- func string_to_doc(string) = pretty_printer.doc.

    % Reads a decimal number; fails on any other text or if it is out of range.
:- pred to_int(string::in, int::out) is semidet.
:- pred to_uint(string::in, uint::out) is semidet.

    % Reads a number in a base from 2 to 36; fails as to_int does.
:- pred base_string_to_int(int::in, string::in, int::out) is semidet.
:- pred base_string_to_uint(int::in, string::in, uint::out) is semidet.

    % Reads a float; one that is too big is an infinity.
:- pred to_float(string::in, float::out) is semidet.

    % Read a number, or throw.
:- func det_to_int(string) = int.
:- func det_to_uint(string) = uint.
:- func det_to_float(string) = float.
:- func det_base_string_to_int(int, string) = int.
:- func det_base_string_to_uint(int, string) = uint.

    % The string of one character.
:- func char_to_string(char::in) = (string::uo) is det.
:- pred char_to_string(char, string).
:- mode char_to_string(in, uo) is det.
:- mode char_to_string(out, in) is semidet.
:- func from_char(char::in) = (string::uo) is det.

    % A number in decimal.
:- func int_to_string(int::in) = (string::uo) is det.
:- pred int_to_string(int::in, string::uo) is det.
:- func from_int(int::in) = (string::uo) is det.
:- func uint_to_string(uint::in) = (string::uo) is det.
:- func int8_to_string(int8::in) = (string::uo) is det.
:- func int16_to_string(int16::in) = (string::uo) is det.
:- func int32_to_string(int32::in) = (string::uo) is det.
:- func int64_to_string(int64::in) = (string::uo) is det.
:- func uint8_to_string(uint8::in) = (string::uo) is det.
:- func uint16_to_string(uint16::in) = (string::uo) is det.
:- func uint32_to_string(uint32::in) = (string::uo) is det.
:- func uint64_to_string(uint64::in) = (string::uo) is det.

    % A number in hexadecimal (small letters, unless the name says uc) or in octal.
:- func uint_to_hex_string(uint::in) = (string::uo) is det.
:- func uint_to_lc_hex_string(uint::in) = (string::uo) is det.
:- func uint_to_uc_hex_string(uint::in) = (string::uo) is det.
:- func uint64_to_hex_string(uint64::in) = (string::uo) is det.
:- func uint64_to_lc_hex_string(uint64::in) = (string::uo) is det.
:- func uint64_to_uc_hex_string(uint64::in) = (string::uo) is det.
:- func uint_to_octal_string(uint::in) = (string::uo) is det.
:- func uint64_to_octal_string(uint64::in) = (string::uo) is det.

    % A number in a base from 2 to 36, with capital letters.
:- func int_to_base_string(int::in, int::in) = (string::uo) is det.
:- pred int_to_base_string(int::in, int::in, string::uo) is det.

    % int_to_base_string_group(Number, Base, Size, Separator): with the digits in groups.
:- func int_to_base_string_group(int, int, int, string) = string.
:- mode int_to_base_string_group(in, in, in, in) = uo is det.

    % A number in decimal, with commas between groups of three digits.
:- func int_to_string_thousands(int::in) = (string::uo) is det.

    % A float, with enough digits to be read back exactly.
:- func float_to_string(float::in) = (string::uo) is det.
:- pred float_to_string(float::in, string::uo) is det.
:- func from_float(float::in) = (string::uo) is det.

    % A pointer, as c_pointer(0x...).
:- func c_pointer_to_string(c_pointer::in) = (string::uo) is det.
:- pred c_pointer_to_string(c_pointer::in, string::uo) is det.
:- func from_c_pointer(c_pointer::in) = (string::uo) is det.

    % Any value, as io.write writes it.
:- func string(T) = string.

    % As string/1. There is only one table of operators.
:- func string_ops(ops.table, T) = string.

    % As string_ops, saying what to do with values that have several representations.
:- pred string_ops_noncanon(deconstruct.noncanon_handling, ops.table, T, string).
:- mode string_ops_noncanon(in(deconstruct.do_not_allow), in, in, out) is det.
:- mode string_ops_noncanon(in(deconstruct.canonicalize), in, in, out) is det.
:- mode string_ops_noncanon(in(deconstruct.include_details_cc), in, in, out) is cc_multi.
:- mode string_ops_noncanon(in, in, in, out) is cc_multi.

    % An argument for format.
:- type poly_type
    --->    f(float)
    ;       i(int)
    ;       i8(int8)
    ;       i16(int16)
    ;       i32(int32)
    ;       i64(int64)
    ;       u(uint)
    ;       u8(uint8)
    ;       u16(uint16)
    ;       u32(uint32)
    ;       u64(uint64)
    ;       s(string)
    ;       c(char).

    % Fills in a template, as C's sprintf does; throws if the arguments do not fit it.
:- func format(string, list(poly_type)) = string.
:- pred format(string::in, list(poly_type)::in, string::out) is det.

    % Older names. The substring ones take a start and a count.
:- func substring(string, int, int) = string.
:- pred substring(string::in, int::in, int::in, string::uo) is det.
:- func unsafe_substring(string, int, int) = string.
:- pred unsafe_substring(string::in, int::in, int::in, string::uo) is det.
:- func foldl_substring(func(char, A) = A, string, int, int, A) = A.
:- func foldr_substring(func(char, A) = A, string, int, int, A) = A.
:- func index_det(string, int) = char.
:- pred index_det(string::in, int::in, char::uo) is det.
:- func set_char_det(char, int, string) = string.
:- pred set_char_det(char::in, int::in, string::in, string::out) is det.
:- func remove_suffix_det(string, string) = string.
:- func words(pred(char)::in(pred(in) is semidet), string::in) = (list(string)::out) is det.

    % Where one of these names could also be that of another predicate, it gives way.
:- pragma obsolete(func(substring/3)).
:- pragma obsolete(pred(substring/4)).
:- pragma obsolete(func(words/2)).

:- implementation.

:- import_module int.
:- import_module require.
:- use_module pair.

:- pragma external_func((++)/2).
:- pragma external_func(to_char_list/1).
:- pragma external_pred(to_char_list/2).
:- pragma external_func(to_rev_char_list/1).
:- pragma external_pred(to_rev_char_list/2).
:- pragma external_func(from_char_list/1).
:- pragma external_pred(from_char_list/2).
:- pragma external_func(from_rev_char_list/1).
:- pragma external_pred(from_rev_char_list/2).
:- pragma external_pred(semidet_from_char_list/2).
:- pragma external_pred(semidet_from_rev_char_list/2).
:- pragma external_pred(to_code_unit_list/2).
:- pragma external_pred(to_utf8_code_unit_list/2).
:- pragma external_pred(to_utf16_code_unit_list/2).
:- pragma external_pred(from_code_unit_list/2).
:- pragma external_pred(from_code_unit_list_allow_ill_formed/2).
:- pragma external_pred(from_utf8_code_unit_list/2).
:- pragma external_pred(from_utf16_code_unit_list/2).
:- pragma external_func(duplicate_char/2).
:- pragma external_pred(duplicate_char/3).
:- pragma external_pred(index/3).
:- pragma external_func(det_index/2).
:- pragma external_pred(det_index/3).
:- pragma external_func(unsafe_index/2).
:- pragma external_pred(unsafe_index/3).
:- pragma external_pred(index_next/4).
:- pragma external_pred(unsafe_index_next/4).
:- pragma external_pred(prev_index/4).
:- pragma external_pred(unsafe_prev_index/4).
:- pragma external_pred(index_next_repl/5).
:- pragma external_pred(unsafe_index_next_repl/5).
:- pragma external_pred(prev_index_repl/5).
:- pragma external_pred(unsafe_prev_index_repl/5).
:- pragma external_pred(unsafe_index_code_unit/3).
:- pragma external_pred(set_char/4).
:- pragma external_func(unsafe_set_char/3).
:- pragma external_pred(unsafe_set_char/4).
:- pragma external_func(length/1).
:- pragma external_pred(length/2).
:- pragma external_func(count_code_units/1).
:- pragma external_pred(count_code_units/2).
:- pragma external_func(count_utf8_code_units/1).
:- pragma external_func(count_code_points/1).
:- pragma external_pred(count_code_points/2).
:- pragma external_func(count_codepoints/1).
:- pragma external_pred(count_codepoints/2).
:- pragma external_pred(code_point_offset/4).
:- pragma external_pred(codepoint_offset/4).
:- pragma external_func(hash/1).
:- pragma external_pred(hash/2).
:- pragma external_func(hash2/1).
:- pragma external_func(hash3/1).
:- pragma external_func(hash4/1).
:- pragma external_func(hash5/1).
:- pragma external_func(hash6/1).
:- pragma external_pred(is_well_formed/1).
:- pragma external_pred(check_well_formedness/2).
:- pragma external_pred(is_all_alpha/1).
:- pragma external_pred(is_all_alnum/1).
:- pragma external_pred(is_all_alpha_or_underscore/1).
:- pragma external_pred(is_all_alnum_or_underscore/1).
:- pragma external_pred(is_all_digits/1).
:- pragma external_pred(contains_char/2).
:- pragma external_pred(compare_substrings/6).
:- pragma external_pred(unsafe_compare_substrings/6).
:- pragma external_pred(compare_ignore_case_ascii/3).
:- pragma external_pred(sub_string_search/3).
:- pragma external_pred(sub_string_search_start/4).
:- pragma external_pred(unsafe_sub_string_search_start/4).
:- pragma external_pred(find_first_char/3).
:- pragma external_pred(find_last_char/3).
:- pragma external_pred(find_first_char_start/4).
:- pragma external_pred(unsafe_find_first_char_start/4).
:- pragma external_func(append/2).
:- pragma external_pred(append/3).
:- pragma external_pred(nondet_append/3).
:- pragma external_func(append_list/1).
:- pragma external_pred(append_list/2).
:- pragma external_func(join_list/2).
:- pragma external_pred(append_string_pieces/2).
:- pragma external_pred(unsafe_append_string_pieces/2).
:- pragma external_pred(first_char/3).
:- pragma external_pred(split/4).
:- pragma external_pred(split_by_code_point/4).
:- pragma external_pred(split_by_codepoint/4).
:- pragma external_func(left/2).
:- pragma external_pred(left/3).
:- pragma external_func(left_by_code_point/2).
:- pragma external_pred(left_by_code_point/3).
:- pragma external_func(left_by_codepoint/2).
:- pragma external_pred(left_by_codepoint/3).
:- pragma external_func(right/2).
:- pragma external_pred(right/3).
:- pragma external_func(right_by_code_point/2).
:- pragma external_pred(right_by_code_point/3).
:- pragma external_func(right_by_codepoint/2).
:- pragma external_pred(right_by_codepoint/3).
:- pragma external_func(between/3).
:- pragma external_pred(between/4).
:- pragma external_func(unsafe_between/3).
:- pragma external_pred(unsafe_between/4).
:- pragma external_func(between_code_points/3).
:- pragma external_pred(between_code_points/4).
:- pragma external_func(between_codepoints/3).
:- pragma external_pred(between_codepoints/4).
:- pragma external_func(words/1).
:- pragma external_func(split_at_char/2).
:- pragma external_func(split_at_string/2).
:- pragma external_func(split_into_lines/1).
:- pragma external_pred(prefix/2).
:- pragma external_pred(suffix/2).
:- pragma external_pred(remove_prefix/3).
:- pragma external_pred(remove_suffix/3).
:- pragma external_func(capitalize_first/1).
:- pragma external_pred(capitalize_first/2).
:- pragma external_func(uncapitalize_first/1).
:- pragma external_pred(uncapitalize_first/2).
:- pragma external_func(to_upper/1).
:- pragma external_pred(to_upper/2).
:- pragma external_func(to_lower/1).
:- pragma external_pred(to_lower/2).
:- pragma external_func(pad_left/3).
:- pragma external_pred(pad_left/4).
:- pragma external_func(pad_right/3).
:- pragma external_pred(pad_right/4).
:- pragma external_func(chomp/1).
:- pragma external_func(strip/1).
:- pragma external_func(lstrip/1).
:- pragma external_func(rstrip/1).
:- pragma external_pred(replace/4).
:- pragma external_func(replace_all/3).
:- pragma external_pred(replace_all/4).
:- pragma external_func(word_wrap_separator/3).
:- pragma external_func(format_table_max/2).
:- pragma external_pred(to_int/2).
:- pragma external_pred(to_uint/2).
:- pragma external_pred(base_string_to_int/3).
:- pragma external_pred(base_string_to_uint/3).
:- pragma external_pred(to_float/2).
:- pragma external_func(char_to_string/1).
:- pragma external_pred(char_to_string/2).
:- pragma external_func(from_char/1).
:- pragma external_func(int_to_string/1).
:- pragma external_pred(int_to_string/2).
:- pragma external_func(from_int/1).
:- pragma external_func(uint_to_string/1).
:- pragma external_func(int8_to_string/1).
:- pragma external_func(int16_to_string/1).
:- pragma external_func(int32_to_string/1).
:- pragma external_func(int64_to_string/1).
:- pragma external_func(uint8_to_string/1).
:- pragma external_func(uint16_to_string/1).
:- pragma external_func(uint32_to_string/1).
:- pragma external_func(uint64_to_string/1).
:- pragma external_func(uint_to_hex_string/1).
:- pragma external_func(uint_to_lc_hex_string/1).
:- pragma external_func(uint_to_uc_hex_string/1).
:- pragma external_func(uint64_to_hex_string/1).
:- pragma external_func(uint64_to_lc_hex_string/1).
:- pragma external_func(uint64_to_uc_hex_string/1).
:- pragma external_func(uint_to_octal_string/1).
:- pragma external_func(uint64_to_octal_string/1).
:- pragma external_func(int_to_base_string/2).
:- pragma external_pred(int_to_base_string/3).
:- pragma external_func(int_to_base_string_group/4).
:- pragma external_func(float_to_string/1).
:- pragma external_pred(float_to_string/2).
:- pragma external_func(from_float/1).
:- pragma external_func(c_pointer_to_string/1).
:- pragma external_pred(c_pointer_to_string/2).
:- pragma external_func(from_c_pointer/1).
:- pragma external_func(string/1).
:- pragma external_pred(string_ops_noncanon/4).
:- pragma external_func(format/2).
:- pragma external_pred(format/3).

internal_string_encoding = utf8.

elem(Offset, String) = det_index(String, Offset).
unsafe_elem(Offset, String) = unsafe_index(String, Offset).

det_set_char(Char, Offset, Old) = New :- det_set_char(Char, Offset, Old, New).
det_set_char(Char, Offset, !String) :-
    ( if set_char(Char, Offset, !String) then true else unexpected($pred, "index out of range") ).

code_point_offset(String, Count, Offset) :- code_point_offset(String, 0, Count, Offset).
codepoint_offset(String, Count, Offset) :- code_point_offset(String, 0, Count, Offset).

is_empty("").

all_match(Test, String) :-
    is_well_formed(String),
    skip_forwards(Test, String, 0) = string.length(String).

contains_match(Test, String) :- matches_from(Test, String, 0).

:- pred matches_from(pred(char)::in(pred(in) is semidet), string::in, int::in) is semidet.
matches_from(Test, String, Offset) :-
    index_next_repl(String, Offset, Next, Char, Replaced),
    ( if Replaced = not_replaced, Test(Char) then true else matches_from(Test, String, Next) ).

prefix_length(Test, String) = skip_forwards(Test, String, 0).

suffix_length(Test, String) = Length - skip_backwards(Test, String, Length) :-
    Length = string.length(String).

:- func skip_forwards(pred(char)::in(pred(in) is semidet), string::in, int::in) = (int::out).
skip_forwards(Test, String, Offset) =
    ( if index_next(String, Offset, Next, Char), Test(Char) then
        skip_forwards(Test, String, Next)
    else
        Offset
    ).

:- func skip_backwards(pred(char)::in(pred(in) is semidet), string::in, int::in) = (int::out).
skip_backwards(Test, String, Offset) =
    ( if prev_index(String, Offset, Previous, Char), Test(Char) then
        skip_backwards(Test, String, Previous)
    else
        Offset
    ).

words_separator(Test, String) = list.negated_filter(is_empty, split_at_separator(Test, String)).

split_at_separator(Test, String) = Fields :-
    Count = count_code_points(String),
    Fields = fields_before(Test, String, to_rev_char_list(String), Count, Count, []).

    % Walks back through the Count characters that come first, within a field that stops at End.
:- func fields_before(pred(char)::in(pred(in) is semidet), string::in, list(char)::in, int::in,
    int::in, list(string)::in) = (list(string)::out).

fields_before(_, String, [], _, End, Later) = [between_code_points(String, 0, End) | Later].
fields_before(Test, String, [Char | Chars], Count, End, Later) =
    ( if Test(Char) then
        fields_before(Test, String, Chars, Count - 1, Count - 1,
            [between_code_points(String, Count, End) | Later])
    else
        fields_before(Test, String, Chars, Count - 1, End, Later)
    ).

det_remove_prefix(Prefix, !String) :-
    ( if remove_prefix(Prefix, !String) then
        true
    else
        unexpected($pred, "string does not have the given prefix")
    ).

det_remove_suffix(String, Suffix) =
    ( if remove_suffix(String, Suffix, Rest) then
        Rest
    else
        unexpected($pred, "string does not have the given suffix")
    ).

remove_prefix_if_present(Prefix, String) =
    ( if remove_prefix(Prefix, String, Rest) then Rest else String ).

remove_suffix_if_present(Suffix, String) =
    ( if remove_suffix(String, Suffix, Rest) then Rest else String ).

add_prefix(Prefix, String) = Prefix ++ String.
add_suffix(Suffix, String) = String ++ Suffix.

lstrip_pred(Test, String) = between(String, prefix_length(Test, String), string.length(String)).
rstrip_pred(Test, String) = between(String, 0, skip_backwards(Test, String, string.length(String))).

replace_all_sv(Old, New, String, replace_all(String, Old, New)).

word_wrap(String, Width) = word_wrap_separator(String, Width, "").

foldl(Step, String, Start) = list.foldl(Step, to_char_list(String), Start).
foldl(Step, String, !A) :- list.foldl(Step, to_char_list(String), !A).

foldl2(Step, String, !A, !B) :- fold_twice(Step, to_char_list(String), !A, !B).

:- pred fold_twice(pred(char, A, A, B, B), list(char), A, A, B, B).
:- mode fold_twice(in(pred(in, di, uo, di, uo) is det), in, di, uo, di, uo) is det.
:- mode fold_twice(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo) is det.
:- mode fold_twice(in(pred(in, in, out, in, out) is det), in, in, out, in, out) is det.
:- mode fold_twice(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out) is semidet.
:- mode fold_twice(in(pred(in, in, out, in, out) is multi), in, in, out, in, out) is multi.
:- mode fold_twice(in(pred(in, in, out, in, out) is nondet), in, in, out, in, out) is nondet.
fold_twice(_, [], !A, !B).
fold_twice(Step, [Char | Chars], !A, !B) :-
    Step(Char, !A, !B),
    fold_twice(Step, Chars, !A, !B).

foldr(Step, String, Start) = list.foldl(Step, to_rev_char_list(String), Start).
foldr(Step, String, !A) :- list.foldl(Step, to_rev_char_list(String), !A).

foldl_between(Step, String, From, To, Start) = string.foldl(Step, between(String, From, To), Start).
foldl_between(Step, String, From, To, !A) :- string.foldl(Step, between(String, From, To), !A).

foldl2_between(Step, String, From, To, !A, !B) :-
    string.foldl2(Step, between(String, From, To), !A, !B).

foldr_between(Step, String, From, To, Start) = string.foldr(Step, between(String, From, To), Start).
foldr_between(Step, String, From, To, !A) :- string.foldr(Step, between(String, From, To), !A).

format_table(Columns, Separator) =
    format_table_max(list.map(func(Column) = pair.pair(Column, maybe.no), Columns), Separator).

string_to_doc(String) = pretty_printer.string_to_doc(String).

det_to_int(String) = det_base_string_to_int(10, String).
det_to_uint(String) = det_base_string_to_uint(10, String).

det_base_string_to_int(Base, String) =
    ( if base_string_to_int(Base, String, N) then N else unexpected($pred, "conversion failed") ).

det_base_string_to_uint(Base, String) =
    ( if base_string_to_uint(Base, String, N) then N else unexpected($pred, "conversion failed") ).

det_to_float(String) =
    ( if to_float(String, Float) then Float else unexpected($pred, "conversion failed.") ).

int_to_string_thousands(Number) = int_to_base_string_group(Number, 10, 3, ",").

string_ops(_, Value) = string.string(Value).

substring(String, From, Count) = between(String, From, int.max(From, 0) + Count).
substring(String, From, Count, between(String, From, int.max(From, 0) + Count)).
unsafe_substring(String, From, Count) = between(String, From, From + Count).
unsafe_substring(String, From, Count, between(String, From, From + Count)).
foldl_substring(Step, String, From, Count, A) = foldl_between(Step, String, From, From + Count, A).
foldr_substring(Step, String, From, Count, A) = foldr_between(Step, String, From, From + Count, A).
index_det(String, Offset) = det_index(String, Offset).
index_det(String, Offset, Char) :- det_index(String, Offset, Char).
set_char_det(Char, Offset, String) = det_set_char(Char, Offset, String).
set_char_det(Char, Offset, !String) :- det_set_char(Char, Offset, !String).
remove_suffix_det(String, Suffix) = det_remove_suffix(String, Suffix).
words(Test, String) = words_separator(Test, String).
