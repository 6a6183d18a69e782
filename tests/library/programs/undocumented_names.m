% What the library's manual leaves out and large programs use all the same.
:- module undocumented_names.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module bool, dir, io.error_util, library, list, string, string.parse_util, table_builtin.

:- func shout(string) = string.
shout(Text) = Text :-
    promise_pure (
        semipure io.unsafe_get_io_state(Before),
        io.print_line(to_upper(Text), Before, After),
        impure io.unsafe_set_io_state(After)
    ).

main(!IO) :-
    io.print_line(shout("once"), !IO),
    io.print_line(( if use_windows_paths <=> have_win32 then yes else no ), !IO),
    is_error(no_error, "copy failed: ", Error, !IO),
    io.print_line({Error, memo_semi_failed}, !IO),
    io.print_line(filter(mercury_std_library_module, ["list", "io.file", "robdd", "lists"]), !IO),
    gather_non_percent_chars(to_char_list("a%-012d"), Plain, End),
    ( if End = found_percent(Specifier) then
        Clear = string_format_flags(flag_hash_clear, flag_space_clear, flag_zero_clear,
            flag_minus_clear, flag_plus_clear),
        gather_flag_chars(Specifier, AfterFlags, Clear, Flags),
        get_number_prefix(AfterFlags, Rest, Width),
        io.print_line({Plain, Flags, Width, Rest}, !IO)
    else
        true
    ),
    io.print_line(string_format_error_to_msg(error_extra_polytypes(2, 3)), !IO).
