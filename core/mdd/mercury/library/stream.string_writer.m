% Writing values to any stream that takes strings.

:- module stream.string_writer.
:- interface.

:- import_module deconstruct.
:- import_module string.
:- import_module univ.

    % Writes a number in decimal, or a character.
:- pred put_int(Stream::in, int::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_int8(Stream::in, int8::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_int16(Stream::in, int16::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_int32(Stream::in, int32::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_int64(Stream::in, int64::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_uint(Stream::in, uint::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_uint8(Stream::in, uint8::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_uint16(Stream::in, uint16::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_uint32(Stream::in, uint32::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_uint64(Stream::in, uint64::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_float(Stream::in, float::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred put_char(Stream::in, char::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % Writes what string.format gives.
:- pred format(Stream::in, string::in, list(poly_type)::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).

    % Writes a newline.
:- pred nl(Stream::in, State::di, State::uo) is det <= stream.writer(Stream, string, State).

    % Writes any value as io.print does.
:- pred print(Stream::in, T::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred print(Stream, deconstruct.noncanon_handling, T, State, State)
    <= stream.writer(Stream, string, State).
:- mode print(in, in(do_not_allow), in, di, uo) is det.
:- mode print(in, in(canonicalize), in, di, uo) is det.
:- mode print(in, in(include_details_cc), in, di, uo) is cc_multi.
:- mode print(in, in, in, di, uo) is cc_multi.
:- pred print_cc(Stream::in, T::in, State::di, State::uo) is cc_multi
    <= stream.writer(Stream, string, State).

    % Writes any value as io.write does.
:- pred write(Stream::in, T::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred write(Stream, deconstruct.noncanon_handling, T, State, State)
    <= stream.writer(Stream, string, State).
:- mode write(in, in(do_not_allow), in, di, uo) is det.
:- mode write(in, in(canonicalize), in, di, uo) is det.
:- mode write(in, in(include_details_cc), in, di, uo) is cc_multi.
:- mode write(in, in, in, di, uo) is cc_multi.
:- pred write_cc(Stream::in, T::in, State::di, State::uo) is cc_multi
    <= stream.writer(Stream, string, State).

    % Writes the value within a univ.
:- pred write_univ(Stream::in, univ::in, State::di, State::uo) is det
    <= stream.writer(Stream, string, State).
:- pred write_univ(Stream, deconstruct.noncanon_handling, univ, State, State)
    <= stream.writer(Stream, string, State).
:- mode write_univ(in, in(do_not_allow), in, di, uo) is det.
:- mode write_univ(in, in(canonicalize), in, di, uo) is det.
:- mode write_univ(in, in(include_details_cc), in, di, uo) is cc_multi.
:- mode write_univ(in, in, in, di, uo) is cc_multi.

:- implementation.

:- import_module ops.

put_int(Stream, N, !State) :- put(Stream, int_to_string(N), !State).
put_int8(Stream, N, !State) :- put(Stream, int8_to_string(N), !State).
put_int16(Stream, N, !State) :- put(Stream, int16_to_string(N), !State).
put_int32(Stream, N, !State) :- put(Stream, int32_to_string(N), !State).
put_int64(Stream, N, !State) :- put(Stream, int64_to_string(N), !State).
put_uint(Stream, N, !State) :- put(Stream, uint_to_string(N), !State).
put_uint8(Stream, N, !State) :- put(Stream, uint8_to_string(N), !State).
put_uint16(Stream, N, !State) :- put(Stream, uint16_to_string(N), !State).
put_uint32(Stream, N, !State) :- put(Stream, uint32_to_string(N), !State).
put_uint64(Stream, N, !State) :- put(Stream, uint64_to_string(N), !State).
put_float(Stream, N, !State) :- put(Stream, float_to_string(N), !State).
put_char(Stream, Char, !State) :- put(Stream, char_to_string(Char), !State).

format(Stream, Template, Values, !State) :- put(Stream, string.format(Template, Values), !State).

nl(Stream, !State) :- put(Stream, "\n", !State).

print(Stream, Value, !State) :- print(Stream, canonicalize, Value, !State).
print_cc(Stream, Value, !State) :- print(Stream, include_details_cc, Value, !State).
print(Stream, Handling, Value, !State) :-
    printed(Handling, Value, Text),
    put(Stream, Text, !State).

:- pred printed(noncanon_handling, T, string).
:- mode printed(in(do_not_allow), in, out) is det.
:- mode printed(in(canonicalize), in, out) is det.
:- mode printed(in, in, out) is cc_multi.
:- pragma external_pred(printed/3).

write(Stream, Value, !State) :- write(Stream, canonicalize, Value, !State).
write_cc(Stream, Value, !State) :- write(Stream, include_details_cc, Value, !State).
write(Stream, Handling, Value, !State) :-
    string_ops_noncanon(Handling, init_mercury_op_table, Value, Text),
    put(Stream, Text, !State).

write_univ(Stream, Univ, !State) :- write(Stream, univ_value(Univ), !State).
write_univ(Stream, Handling, Univ, !State) :- write(Stream, Handling, univ_value(Univ), !State).
