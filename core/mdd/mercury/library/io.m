% Input and output. A predicate that has a form without a stream then uses the current one.
% Where there is no result to report an error in, an io.error is thrown.

:- module io.
:- interface.

:- include_module call_system.
:- include_module environment.
:- include_module error_util.
:- include_module file.

:- import_module list.
:- import_module string.
:- use_module array.
:- use_module bitmap.
:- use_module bool.
:- use_module char.
:- use_module deconstruct.
:- use_module map.
:- use_module maybe.
:- use_module stream.
:- use_module time.
:- use_module univ.

    % The state of the world outside the program.
:- type state.
:- type io == io.state.

    % Streams of text and of bytes.
:- type text_input_stream.
:- type text_output_stream.
:- type input_stream == text_input_stream.
:- type output_stream == text_output_stream.
:- type binary_input_stream.
:- type binary_output_stream.

    % The outcome of an operation that may go wrong.
:- type res
    --->    ok
    ;       error(io.error).
:- type res(T)
    --->    ok(T)
    ;       error(io.error).

    % An outcome that, after an error, holds what had been done until then.
:- type maybe_partial_res(T)
    --->    ok(T)
    ;       error(T, io.error).
:- type maybe_partial_res_2(T1, T2)
    --->    ok2(T1, T2)
    ;       error2(T1, T2, io.error).
:- inst maybe_partial_res(T) for maybe_partial_res/1
    --->    ok(T)
    ;       error(T, ground).

    % The outcome of reading.
:- type result
    --->    ok
    ;       eof
    ;       error(io.error).
:- type result(T)
    --->    ok(T)
    ;       eof
    ;       error(io.error).

    % The outcome of reading a number whose bytes may run out part way.
:- type maybe_incomplete_result(T)
    --->    ok(T)
    ;       eof
    ;       incomplete(list(uint8))
    ;       error(io.error).

    % The outcome of reading a term. An error has a message and a line number.
:- type read_result(T)
    --->    ok(T)
    ;       eof
    ;       error(string, int).

    % What went wrong; see error_message.
:- type error.

    % The operating system's number for an error.
:- type system_error.

    % Where a seek counts from: the start, the present position or the end.
:- type whence
    --->    set
    ;       cur
    ;       end.

    % Opens a file to read it, to write it afresh or to add to its end.
:- pred open_input(string::in, res(text_input_stream)::out, io::di, io::uo) is det.
:- pred open_binary_input(string::in, res(binary_input_stream)::out, io::di, io::uo) is det.
:- pred open_output(string::in, res(text_output_stream)::out, io::di, io::uo) is det.
:- pred open_binary_output(string::in, res(binary_output_stream)::out, io::di, io::uo) is det.
:- pred open_append(string::in, res(text_output_stream)::out, io::di, io::uo) is det.
:- pred open_binary_append(string::in, res(binary_output_stream)::out, io::di, io::uo) is det.

    % Closes a stream.
:- pred close_input(text_input_stream::in, io::di, io::uo) is det.
:- pred close_binary_input(binary_input_stream::in, io::di, io::uo) is det.
:- pred close_output(text_output_stream::in, io::di, io::uo) is det.
:- pred close_binary_output(binary_output_stream::in, io::di, io::uo) is det.

    % Makes a stream the current one of its kind, and gives back the one that was.
:- pred set_input_stream(text_input_stream::in, text_input_stream::out, io::di, io::uo) is det.
:- pred set_binary_input_stream(binary_input_stream::in, binary_input_stream::out,
    io::di, io::uo) is det.
:- pred set_output_stream(text_output_stream::in, text_output_stream::out, io::di, io::uo) is det.
:- pred set_binary_output_stream(binary_output_stream::in, binary_output_stream::out,
    io::di, io::uo) is det.

    % The current stream of a kind.
:- pred input_stream(text_input_stream::out, io::di, io::uo) is det.
:- pred output_stream(text_output_stream::out, io::di, io::uo) is det.
:- pred binary_input_stream(binary_input_stream::out, io::di, io::uo) is det.
:- pred binary_output_stream(binary_output_stream::out, io::di, io::uo) is det.

    % The standard streams.
:- func stdin_stream = text_input_stream.
:- func stdout_stream = text_output_stream.
:- func stderr_stream = text_output_stream.

    % The standard streams, for text and for bytes.
:- pred stdin_stream(text_input_stream::out, io::di, io::uo) is det.
:- pred stdin_binary_stream(binary_input_stream::out, io::di, io::uo) is det.
:- pred stdout_stream(text_output_stream::out, io::di, io::uo) is det.
:- pred stdout_binary_stream(binary_output_stream::out, io::di, io::uo) is det.
:- pred stderr_stream(text_output_stream::out, io::di, io::uo) is det.

    % Moves to an offset in a binary stream, forgetting any bytes that were put back.
:- pred seek_binary_input(binary_input_stream::in, whence::in, int::in, io::di, io::uo) is det.
:- pred seek_binary_input64(binary_input_stream::in, whence::in, int64::in, io::di, io::uo) is det.
:- pred seek_binary_output(binary_output_stream::in, whence::in, int::in, io::di, io::uo) is det.
:- pred seek_binary_output64(binary_output_stream::in, whence::in, int64::in,
    io::di, io::uo) is det.

    % How many bytes a stream is from its start.
:- pred binary_input_stream_offset(binary_input_stream::in, int::out, io::di, io::uo) is det.
:- pred binary_input_stream_offset64(binary_input_stream::in, int64::out, io::di, io::uo) is det.
:- pred binary_output_stream_offset(binary_output_stream::in, int::out, io::di, io::uo) is det.
:- pred binary_output_stream_offset64(binary_output_stream::in, int64::out, io::di, io::uo) is det.

    % The name of a stream's file, or a phrase such as "<standard input>".
:- pred input_stream_name(string::out, io::di, io::uo) is det.
:- pred input_stream_name(text_input_stream::in, string::out, io::di, io::uo) is det.
:- pred binary_input_stream_name(string::out, io::di, io::uo) is det.
:- pred binary_input_stream_name(binary_input_stream::in, string::out, io::di, io::uo) is det.
:- pred output_stream_name(string::out, io::di, io::uo) is det.
:- pred output_stream_name(text_output_stream::in, string::out, io::di, io::uo) is det.
:- pred binary_output_stream_name(string::out, io::di, io::uo) is det.
:- pred binary_output_stream_name(binary_output_stream::in, string::out, io::di, io::uo) is det.

    % The number of the line that a text stream has reached, from 1.
:- pred get_line_number(int::out, io::di, io::uo) is det.
:- pred get_line_number(text_input_stream::in, int::out, io::di, io::uo) is det.
:- pred set_line_number(int::in, io::di, io::uo) is det.
:- pred set_line_number(text_input_stream::in, int::in, io::di, io::uo) is det.
:- pred get_output_line_number(int::out, io::di, io::uo) is det.
:- pred get_output_line_number(text_output_stream::in, int::out, io::di, io::uo) is det.
:- pred set_output_line_number(int::in, io::di, io::uo) is det.
:- pred set_output_line_number(text_output_stream::in, int::in, io::di, io::uo) is det.

    % Reads one character.
:- pred read_char(result(character)::out, io::di, io::uo) is det.
:- pred read_char(text_input_stream::in, result(character)::out, io::di, io::uo) is det.

    % Reads one unit, which means nothing unless the result is ok.
:- pred read_char_unboxed(text_input_stream::in, result::out, character::out,
    io::di, io::uo) is det.
:- pred read_binary_int8_unboxed(binary_input_stream::in, result::out, int8::out,
    io::di, io::uo) is det.
:- pred read_binary_uint8_unboxed(binary_input_stream::in, result::out, uint8::out,
    io::di, io::uo) is det.

    % Gives a character or a byte back to a stream, to be read next.
:- pred putback_char(character::in, io::di, io::uo) is det.
:- pred putback_char(text_input_stream::in, character::in, io::di, io::uo) is det.
:- pred putback_byte(int::in, io::di, io::uo) is det.
:- pred putback_byte(binary_input_stream::in, int::in, io::di, io::uo) is det.
:- pred putback_int8(int8::in, io::di, io::uo) is det.
:- pred putback_int8(binary_input_stream::in, int8::in, io::di, io::uo) is det.
:- pred putback_uint8(uint8::in, io::di, io::uo) is det.
:- pred putback_uint8(binary_input_stream::in, uint8::in, io::di, io::uo) is det.

    % Reads one byte.
:- pred read_byte(result(int)::out, io::di, io::uo) is det.
:- pred read_byte(binary_input_stream::in, result(int)::out, io::di, io::uo) is det.
:- pred read_binary_int8(result(int8)::out, io::di, io::uo) is det.
:- pred read_binary_int8(binary_input_stream::in, result(int8)::out, io::di, io::uo) is det.
:- pred read_binary_uint8(result(uint8)::out, io::di, io::uo) is det.
:- pred read_binary_uint8(binary_input_stream::in, result(uint8)::out, io::di, io::uo) is det.

    % Reads a number whose bytes are little-endian (le), big-endian (be) or in the host's order.
:- pred read_binary_int16(maybe_incomplete_result(int16)::out, io::di, io::uo) is det.
:- pred read_binary_int16(binary_input_stream::in, maybe_incomplete_result(int16)::out,
    io::di, io::uo) is det.
:- pred read_binary_int16_le(maybe_incomplete_result(int16)::out, io::di, io::uo) is det.
:- pred read_binary_int16_le(binary_input_stream::in, maybe_incomplete_result(int16)::out,
    io::di, io::uo) is det.
:- pred read_binary_int16_be(maybe_incomplete_result(int16)::out, io::di, io::uo) is det.
:- pred read_binary_int16_be(binary_input_stream::in, maybe_incomplete_result(int16)::out,
    io::di, io::uo) is det.
:- pred read_binary_int32(maybe_incomplete_result(int32)::out, io::di, io::uo) is det.
:- pred read_binary_int32(binary_input_stream::in, maybe_incomplete_result(int32)::out,
    io::di, io::uo) is det.
:- pred read_binary_int32_le(maybe_incomplete_result(int32)::out, io::di, io::uo) is det.
:- pred read_binary_int32_le(binary_input_stream::in, maybe_incomplete_result(int32)::out,
    io::di, io::uo) is det.
:- pred read_binary_int32_be(maybe_incomplete_result(int32)::out, io::di, io::uo) is det.
:- pred read_binary_int32_be(binary_input_stream::in, maybe_incomplete_result(int32)::out,
    io::di, io::uo) is det.
:- pred read_binary_int64(maybe_incomplete_result(int64)::out, io::di, io::uo) is det.
:- pred read_binary_int64(binary_input_stream::in, maybe_incomplete_result(int64)::out,
    io::di, io::uo) is det.
:- pred read_binary_int64_le(maybe_incomplete_result(int64)::out, io::di, io::uo) is det.
:- pred read_binary_int64_le(binary_input_stream::in, maybe_incomplete_result(int64)::out,
    io::di, io::uo) is det.
:- pred read_binary_int64_be(maybe_incomplete_result(int64)::out, io::di, io::uo) is det.
:- pred read_binary_int64_be(binary_input_stream::in, maybe_incomplete_result(int64)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint16(maybe_incomplete_result(uint16)::out, io::di, io::uo) is det.
:- pred read_binary_uint16(binary_input_stream::in, maybe_incomplete_result(uint16)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint16_le(maybe_incomplete_result(uint16)::out, io::di, io::uo) is det.
:- pred read_binary_uint16_le(binary_input_stream::in, maybe_incomplete_result(uint16)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint16_be(maybe_incomplete_result(uint16)::out, io::di, io::uo) is det.
:- pred read_binary_uint16_be(binary_input_stream::in, maybe_incomplete_result(uint16)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint32(maybe_incomplete_result(uint32)::out, io::di, io::uo) is det.
:- pred read_binary_uint32(binary_input_stream::in, maybe_incomplete_result(uint32)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint32_le(maybe_incomplete_result(uint32)::out, io::di, io::uo) is det.
:- pred read_binary_uint32_le(binary_input_stream::in, maybe_incomplete_result(uint32)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint32_be(maybe_incomplete_result(uint32)::out, io::di, io::uo) is det.
:- pred read_binary_uint32_be(binary_input_stream::in, maybe_incomplete_result(uint32)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint64(maybe_incomplete_result(uint64)::out, io::di, io::uo) is det.
:- pred read_binary_uint64(binary_input_stream::in, maybe_incomplete_result(uint64)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint64_le(maybe_incomplete_result(uint64)::out, io::di, io::uo) is det.
:- pred read_binary_uint64_le(binary_input_stream::in, maybe_incomplete_result(uint64)::out,
    io::di, io::uo) is det.
:- pred read_binary_uint64_be(maybe_incomplete_result(uint64)::out, io::di, io::uo) is det.
:- pred read_binary_uint64_be(binary_input_stream::in, maybe_incomplete_result(uint64)::out,
    io::di, io::uo) is det.

    % Writes a string.
:- pred write_string(string::in, io::di, io::uo) is det.
:- pred write_string(text_output_stream::in, string::in, io::di, io::uo) is det.

    % Writes a character.
:- pred write_char(character::in, io::di, io::uo) is det.
:- pred write_char(text_output_stream::in, character::in, io::di, io::uo) is det.

    % Writes a number in decimal.
:- pred write_int(int::in, io::di, io::uo) is det.
:- pred write_int(text_output_stream::in, int::in, io::di, io::uo) is det.
:- pred write_int8(int8::in, io::di, io::uo) is det.
:- pred write_int8(text_output_stream::in, int8::in, io::di, io::uo) is det.
:- pred write_int16(int16::in, io::di, io::uo) is det.
:- pred write_int16(text_output_stream::in, int16::in, io::di, io::uo) is det.
:- pred write_int32(int32::in, io::di, io::uo) is det.
:- pred write_int32(text_output_stream::in, int32::in, io::di, io::uo) is det.
:- pred write_int64(int64::in, io::di, io::uo) is det.
:- pred write_int64(text_output_stream::in, int64::in, io::di, io::uo) is det.
:- pred write_uint(uint::in, io::di, io::uo) is det.
:- pred write_uint(text_output_stream::in, uint::in, io::di, io::uo) is det.
:- pred write_uint8(uint8::in, io::di, io::uo) is det.
:- pred write_uint8(text_output_stream::in, uint8::in, io::di, io::uo) is det.
:- pred write_uint16(uint16::in, io::di, io::uo) is det.
:- pred write_uint16(text_output_stream::in, uint16::in, io::di, io::uo) is det.
:- pred write_uint32(uint32::in, io::di, io::uo) is det.
:- pred write_uint32(text_output_stream::in, uint32::in, io::di, io::uo) is det.
:- pred write_uint64(uint64::in, io::di, io::uo) is det.
:- pred write_uint64(text_output_stream::in, uint64::in, io::di, io::uo) is det.
:- pred write_float(float::in, io::di, io::uo) is det.
:- pred write_float(text_output_stream::in, float::in, io::di, io::uo) is det.

    % Writes a newline.
:- pred nl(io::di, io::uo) is det.
:- pred nl(text_output_stream::in, io::di, io::uo) is det.

    % Writes one byte.
:- pred write_byte(int::in, io::di, io::uo) is det.
:- pred write_byte(binary_output_stream::in, int::in, io::di, io::uo) is det.
:- pred write_binary_int8(int8::in, io::di, io::uo) is det.
:- pred write_binary_int8(binary_output_stream::in, int8::in, io::di, io::uo) is det.
:- pred write_binary_uint8(uint8::in, io::di, io::uo) is det.
:- pred write_binary_uint8(binary_output_stream::in, uint8::in, io::di, io::uo) is det.

    % Writes a number whose bytes are little-endian (le), big-endian (be) or in the host's order.
:- pred write_binary_int16(int16::in, io::di, io::uo) is det.
:- pred write_binary_int16(binary_output_stream::in, int16::in, io::di, io::uo) is det.
:- pred write_binary_int16_le(int16::in, io::di, io::uo) is det.
:- pred write_binary_int16_le(binary_output_stream::in, int16::in, io::di, io::uo) is det.
:- pred write_binary_int16_be(int16::in, io::di, io::uo) is det.
:- pred write_binary_int16_be(binary_output_stream::in, int16::in, io::di, io::uo) is det.
:- pred write_binary_int32(int32::in, io::di, io::uo) is det.
:- pred write_binary_int32(binary_output_stream::in, int32::in, io::di, io::uo) is det.
:- pred write_binary_int32_le(int32::in, io::di, io::uo) is det.
:- pred write_binary_int32_le(binary_output_stream::in, int32::in, io::di, io::uo) is det.
:- pred write_binary_int32_be(int32::in, io::di, io::uo) is det.
:- pred write_binary_int32_be(binary_output_stream::in, int32::in, io::di, io::uo) is det.
:- pred write_binary_int64(int64::in, io::di, io::uo) is det.
:- pred write_binary_int64(binary_output_stream::in, int64::in, io::di, io::uo) is det.
:- pred write_binary_int64_le(int64::in, io::di, io::uo) is det.
:- pred write_binary_int64_le(binary_output_stream::in, int64::in, io::di, io::uo) is det.
:- pred write_binary_int64_be(int64::in, io::di, io::uo) is det.
:- pred write_binary_int64_be(binary_output_stream::in, int64::in, io::di, io::uo) is det.
:- pred write_binary_uint16(uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint16(binary_output_stream::in, uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint16_le(uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint16_le(binary_output_stream::in, uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint16_be(uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint16_be(binary_output_stream::in, uint16::in, io::di, io::uo) is det.
:- pred write_binary_uint32(uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint32(binary_output_stream::in, uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint32_le(uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint32_le(binary_output_stream::in, uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint32_be(uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint32_be(binary_output_stream::in, uint32::in, io::di, io::uo) is det.
:- pred write_binary_uint64(uint64::in, io::di, io::uo) is det.
:- pred write_binary_uint64(binary_output_stream::in, uint64::in, io::di, io::uo) is det.
:- pred write_binary_uint64_le(uint64::in, io::di, io::uo) is det.
:- pred write_binary_uint64_le(binary_output_stream::in, uint64::in, io::di, io::uo) is det.
:- pred write_binary_uint64_be(uint64::in, io::di, io::uo) is det.
:- pred write_binary_uint64_be(binary_output_stream::in, uint64::in, io::di, io::uo) is det.

    % Writes the bytes of a string.
:- pred write_binary_string_utf8(string::in, io::di, io::uo) is det.
:- pred write_binary_string_utf8(binary_output_stream::in, string::in, io::di, io::uo) is det.

    % Skips white space, and reads up to the next.
:- pred read_word(result(list(character))::out, io::di, io::uo) is det.
:- pred read_word(text_input_stream::in, result(list(character))::out, io::di, io::uo) is det.

    % Reads a line, with its newline if it has one.
:- pred read_line(result(list(character))::out, io::di, io::uo) is det.
:- pred read_line(text_input_stream::in, result(list(character))::out, io::di, io::uo) is det.
:- pred read_line_as_string(result(string)::out, io::di, io::uo) is det.
:- pred read_line_as_string(text_input_stream::in, result(string)::out, io::di, io::uo) is det.

    % Skips white space.
:- pred ignore_whitespace(result::out, io::di, io::uo) is det.
:- pred ignore_whitespace(text_input_stream::in, result::out, io::di, io::uo) is det.

    % Older homes of the predicates in `bitmap` that read and write one.
:- pred read_bitmap(bitmap.bitmap::bitmap.bitmap_di, bitmap.bitmap::bitmap.bitmap_uo, int::out,
    res::out, io::di, io::uo) is det.
:- pred read_bitmap(binary_input_stream::in, bitmap.bitmap::bitmap.bitmap_di,
    bitmap.bitmap::bitmap.bitmap_uo, int::out, res::out, io::di, io::uo) is det.
:- pred read_bitmap(int::in, int::in, bitmap.bitmap::bitmap.bitmap_di,
    bitmap.bitmap::bitmap.bitmap_uo, int::out, res::out, io::di, io::uo) is det.
:- pred read_bitmap(binary_input_stream::in, int::in, int::in, bitmap.bitmap::bitmap.bitmap_di,
    bitmap.bitmap::bitmap.bitmap_uo, int::out, res::out, io::di, io::uo) is det.
:- pred write_bitmap(bitmap.bitmap, io, io).
:- mode write_bitmap(in, di, uo) is det.
:- pred write_bitmap(binary_output_stream, bitmap.bitmap, io, io).
:- mode write_bitmap(in, in, di, uo) is det.
:- pred write_bitmap(bitmap.bitmap, int, int, io, io).
:- mode write_bitmap(in, in, in, di, uo) is det.
:- pred write_bitmap(binary_output_stream, bitmap.bitmap, int, int, io, io).
:- mode write_bitmap(in, in, in, in, di, uo) is det.

    % Reads a value, written in Mercury's syntax and ended by a full stop.
:- pred read(read_result(T)::out, io::di, io::uo) is det.
:- pred read(text_input_stream::in, read_result(T)::out, io::di, io::uo) is det.

    % A place in a string: its line, the offset of that line, and its own offset.
:- type posn
    --->    posn(
                posn_current_line_number        :: int,
                posn_offset_of_start_of_line    :: int,
                posn_current_offset             :: int
            ).

    % The start of a string.
:- func init_posn = posn.

    % read_from_string(FileName, String, End, Result, !Place): as read, from a string.
:- pred read_from_string(string::in, string::in, int::in, read_result(T)::out, posn::in,
    posn::out) is det.

    % Write a value to a binary stream, and read it back.
:- pred write_binary(T::in, io::di, io::uo) is det.
:- pred write_binary(binary_output_stream::in, T::in, io::di, io::uo) is det.
:- pred read_binary(result(T)::out, io::di, io::uo) is det.
:- pred read_binary(binary_input_stream::in, result(T)::out, io::di, io::uo) is det.

    % Writes any value for people to read: a string or a character has no quotes.
:- pred print(T::in, io::di, io::uo) is det.
:- pred print(text_output_stream::in, T::in, io::di, io::uo) is det.
:- pred print(text_output_stream, deconstruct.noncanon_handling, T, io, io).
:- mode print(in, in(deconstruct.do_not_allow), in, di, uo) is det.
:- mode print(in, in(deconstruct.canonicalize), in, di, uo) is det.
:- mode print(in, in(deconstruct.include_details_cc), in, di, uo) is cc_multi.
:- mode print(in, in, in, di, uo) is cc_multi.
:- pred print_cc(T::in, io::di, io::uo) is cc_multi.

    % As print, and then a newline.
:- pred print_line(T::in, io::di, io::uo) is det.
:- pred print_line(text_output_stream::in, T::in, io::di, io::uo) is det.
:- pred print_line(text_output_stream, deconstruct.noncanon_handling, T, io, io).
:- mode print_line(in, in(deconstruct.do_not_allow), in, di, uo) is det.
:- mode print_line(in, in(deconstruct.canonicalize), in, di, uo) is det.
:- mode print_line(in, in(deconstruct.include_details_cc), in, di, uo) is cc_multi.
:- mode print_line(in, in, in, di, uo) is cc_multi.
:- pred print_line_cc(T::in, io::di, io::uo) is cc_multi.

    % Writes any value in Mercury's syntax. The cc form shows what closures and the like hold.
:- pred write(T::in, io::di, io::uo) is det.
:- pred write(text_output_stream::in, T::in, io::di, io::uo) is det.
:- pred write(text_output_stream, deconstruct.noncanon_handling, T, io, io).
:- mode write(in, in(deconstruct.do_not_allow), in, di, uo) is det.
:- mode write(in, in(deconstruct.canonicalize), in, di, uo) is det.
:- mode write(in, in(deconstruct.include_details_cc), in, di, uo) is cc_multi.
:- mode write(in, in, in, di, uo) is cc_multi.
:- pred write_cc(T::in, io::di, io::uo) is cc_multi.
:- pred write_cc(text_output_stream::in, T::in, io::di, io::uo) is cc_multi.

    % As write, and then a newline.
:- pred write_line(T::in, io::di, io::uo) is det.
:- pred write_line(text_output_stream::in, T::in, io::di, io::uo) is det.
:- pred write_line(text_output_stream, deconstruct.noncanon_handling, T, io, io).
:- mode write_line(in, in(deconstruct.do_not_allow), in, di, uo) is det.
:- mode write_line(in, in(deconstruct.canonicalize), in, di, uo) is det.
:- mode write_line(in, in(deconstruct.include_details_cc), in, di, uo) is cc_multi.
:- mode write_line(in, in, in, di, uo) is cc_multi.
:- pred write_line_cc(T::in, io::di, io::uo) is cc_multi.
:- pred write_line_cc(text_output_stream::in, T::in, io::di, io::uo) is cc_multi.

    % Writes what string.format gives.
:- pred format(string::in, list(poly_type)::in, io::di, io::uo) is det.
:- pred format(text_output_stream::in, string::in, list(poly_type)::in, io::di, io::uo) is det.

    % Writes several things, with nothing between them.
:- pred write_strings(list(string)::in, io::di, io::uo) is det.
:- pred write_strings(text_output_stream::in, list(string)::in, io::di, io::uo) is det.
:- pred write_many(list(poly_type)::in, io::di, io::uo) is det.
:- pred write_many(text_output_stream::in, list(poly_type)::in, io::di, io::uo) is det.

    % Writes each string on a line of its own, after a prefix.
:- pred write_prefixed_lines(string::in, list(string)::in, io::di, io::uo) is det.
:- pred write_prefixed_lines(text_output_stream::in, string::in, list(string)::in,
    io::di, io::uo) is det.

    % Writes each element with a predicate, and a separator between them.
:- pred write_list(list(T), string, pred(T, io, io), io, io).
:- mode write_list(in, in, in(pred(in, di, uo) is det), di, uo) is det.
:- mode write_list(in, in, in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.
:- pred write_list(text_output_stream, list(T), string, pred(T, io, io), io, io).
:- mode write_list(in, in, in, in(pred(in, di, uo) is det), di, uo) is det.
:- mode write_list(in, in, in, in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.
:- pred write_array(array.array(T), string, pred(T, io, io), io, io).
:- mode write_array(in, in, in(pred(in, di, uo) is det), di, uo) is det.
:- mode write_array(in, in, in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.
:- pred write_array(text_output_stream, array.array(T), string, pred(T, io, io), io, io).
:- mode write_array(in, in, in, in(pred(in, di, uo) is det), di, uo) is det.
:- mode write_array(in, in, in, in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.

    % Sends on any output that is being held.
:- pred flush_output(io::di, io::uo) is det.
:- pred flush_output(text_output_stream::in, io::di, io::uo) is det.
:- pred flush_binary_output(io::di, io::uo) is det.
:- pred flush_binary_output(binary_output_stream::in, io::di, io::uo) is det.

    % The text or the lines of a file. The wf forms insist on valid UTF-8.
:- pred read_named_file_as_string(string::in, res(string)::out, io::di, io::uo) is det.
:- pred read_named_file_as_string_wf(string::in, res(string)::out, io::di, io::uo) is det.
:- pred read_named_file_as_lines(string::in, res(list(string))::out, io::di, io::uo) is det.
:- pred read_named_file_as_lines_wf(string::in, res(list(string))::out, io::di, io::uo) is det.

    % Reads all that is left, as a string.
:- pred read_file_as_string(maybe_partial_res(string)::out, io::di, io::uo) is det.
:- pred read_file_as_string(text_input_stream::in, maybe_partial_res(string)::out,
    io::di, io::uo) is det.

    % Reads all that is left. The wf forms insist on valid UTF-8.
:- pred read_file(maybe_partial_res(list(character))::out, io::di, io::uo) is det.
:- pred read_file(text_input_stream::in, maybe_partial_res(list(character))::out,
    io::di, io::uo) is det.
:- pred read_file_as_string_wf(maybe_partial_res(string)::out, io::di, io::uo) is det.
:- pred read_file_as_string_wf(text_input_stream::in, maybe_partial_res(string)::out,
    io::di, io::uo) is det.
:- pred read_file_as_string_and_num_code_units(maybe_partial_res_2(string, int)::out,
    io::di, io::uo) is det.
:- pred read_file_as_string_and_num_code_units(text_input_stream::in, maybe_partial_res_2(string,
    int)::out, io::di, io::uo) is det.
:- pred read_file_as_string_and_num_code_units_wf(maybe_partial_res_2(string, int)::out,
    io::di, io::uo) is det.
:- pred read_file_as_string_and_num_code_units_wf(text_input_stream::in,
    maybe_partial_res_2(string, int)::out, io::di, io::uo) is det.

    % Reads all the bytes that are left.
:- pred read_binary_file(result(list(int))::out, io::di, io::uo) is det.
:- pred read_binary_file(binary_input_stream::in, result(list(int))::out, io::di, io::uo) is det.

    % Reads all the bytes that are left into a bitmap.
:- pred read_binary_file_as_bitmap(res(bitmap.bitmap)::out, io::di, io::uo) is det.
:- pred read_binary_file_as_bitmap(binary_input_stream::in, res(bitmap.bitmap)::out,
    io::di, io::uo) is det.

    % Folds over the characters that are left; maybe_stop ends when the step says no.
:- pred input_stream_foldl(pred(character, T, T), T, maybe_partial_res(T), io, io).
:- mode input_stream_foldl(in(pred(in, in, out) is det), in, out, di, uo) is det.
:- mode input_stream_foldl(in(pred(in, in, out) is cc_multi), in, out, di, uo) is cc_multi.
:- pred input_stream_foldl(text_input_stream, pred(character, T, T), T, maybe_partial_res(T), io,
    io).
:- mode input_stream_foldl(in, in(pred(in, in, out) is det), in, out, di, uo) is det.
:- mode input_stream_foldl(in, in(pred(in, in, out) is cc_multi), in, out, di, uo) is cc_multi.
:- pred input_stream_foldl_io(pred(character, io, io), res, io, io).
:- mode input_stream_foldl_io(in(pred(in, di, uo) is det), out, di, uo) is det.
:- mode input_stream_foldl_io(in(pred(in, di, uo) is cc_multi), out, di, uo) is cc_multi.
:- pred input_stream_foldl_io(text_input_stream, pred(character, io, io), res, io, io).
:- mode input_stream_foldl_io(in, in(pred(in, di, uo) is det), out, di, uo) is det.
:- mode input_stream_foldl_io(in, in(pred(in, di, uo) is cc_multi), out, di, uo) is cc_multi.
:- pred input_stream_foldl2_io(pred(character, T, T, io, io), T, maybe_partial_res(T), io, io).
:- mode input_stream_foldl2_io(in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode input_stream_foldl2_io(in(pred(in, in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred input_stream_foldl2_io(text_input_stream, pred(character, T, T, io, io), T,
    maybe_partial_res(T), io, io).
:- mode input_stream_foldl2_io(in, in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode input_stream_foldl2_io(in, in(pred(in, in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred input_stream_foldl2_io_maybe_stop(pred(character, bool.bool, T, T, io, io), T,
    maybe_partial_res(T), io, io).
:- mode input_stream_foldl2_io_maybe_stop(in(pred(in, out, in, out, di, uo) is det), in, out, di,
    uo) is det.
:- mode input_stream_foldl2_io_maybe_stop(in(pred(in, out, in, out, di, uo) is cc_multi), in, out,
    di, uo) is cc_multi.
:- pred input_stream_foldl2_io_maybe_stop(text_input_stream, pred(character, bool.bool, T, T, io,
    io), T, maybe_partial_res(T), io, io).
:- mode input_stream_foldl2_io_maybe_stop(in, in(pred(in, out, in, out, di, uo) is det), in, out,
    di, uo) is det.
:- mode input_stream_foldl2_io_maybe_stop(in, in(pred(in, out, in, out, di, uo) is cc_multi), in,
    out, di, uo) is cc_multi.

    % Folds over the bytes that are left; maybe_stop ends when the step says no.
:- pred binary_input_stream_foldl(pred(int, T, T), T, maybe_partial_res(T), io, io).
:- mode binary_input_stream_foldl(in(pred(in, in, out) is det), in, out, di, uo) is det.
:- mode binary_input_stream_foldl(in(pred(in, in, out) is cc_multi), in, out, di, uo) is cc_multi.
:- pred binary_input_stream_foldl(binary_input_stream, pred(int, T, T), T, maybe_partial_res(T),
    io, io).
:- mode binary_input_stream_foldl(in, in(pred(in, in, out) is det), in, out, di, uo) is det.
:- mode binary_input_stream_foldl(in, in(pred(in, in, out) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred binary_input_stream_foldl_io(pred(int, io, io), res, io, io).
:- mode binary_input_stream_foldl_io(in(pred(in, di, uo) is det), out, di, uo) is det.
:- mode binary_input_stream_foldl_io(in(pred(in, di, uo) is cc_multi), out, di, uo) is cc_multi.
:- pred binary_input_stream_foldl_io(binary_input_stream, pred(int, io, io), res, io, io).
:- mode binary_input_stream_foldl_io(in, in(pred(in, di, uo) is det), out, di, uo) is det.
:- mode binary_input_stream_foldl_io(in, in(pred(in, di, uo) is cc_multi), out, di, uo) is cc_multi.
:- pred binary_input_stream_foldl2_io(pred(int, T, T, io, io), T, maybe_partial_res(T), io, io).
:- mode binary_input_stream_foldl2_io(in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode binary_input_stream_foldl2_io(in(pred(in, in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred binary_input_stream_foldl2_io(binary_input_stream, pred(int, T, T, io, io), T,
    maybe_partial_res(T), io, io).
:- mode binary_input_stream_foldl2_io(in, in(pred(in, in, out, di, uo) is det), in, out, di,
    uo) is det.
:- mode binary_input_stream_foldl2_io(in, in(pred(in, in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred binary_input_stream_foldl2_io_maybe_stop(pred(int, bool.bool, T, T, io, io), T,
    maybe_partial_res(T), io, io).
:- mode binary_input_stream_foldl2_io_maybe_stop(in(pred(in, out, in, out, di, uo) is det), in,
    out, di, uo) is det.
:- mode binary_input_stream_foldl2_io_maybe_stop(in(pred(in, out, in, out, di, uo) is cc_multi),
    in, out, di, uo) is cc_multi.
:- pred binary_input_stream_foldl2_io_maybe_stop(binary_input_stream, pred(int, bool.bool, T, T,
    io, io), T, maybe_partial_res(T), io, io).
:- mode binary_input_stream_foldl2_io_maybe_stop(in, in(pred(in, out, in, out, di, uo) is det),
    in, out, di, uo) is det.
:- mode binary_input_stream_foldl2_io_maybe_stop(in, in(pred(in, out, in, out, di,
    uo) is cc_multi), in, out, di, uo) is cc_multi.

    % What a program may want to do with a file.
:- type access_type
    --->    read
    ;       write
    ;       execute.

    % What a name in a directory stands for.
:- type file_type
    --->    regular_file
    ;       directory
    ;       symbolic_link
    ;       named_pipe
    ;       socket
    ;       character_device
    ;       block_device
    ;       message_queue
    ;       semaphore
    ;       shared_memory
    ;       unknown.

    % Older homes of the predicates in `io.file`.
:- pred remove_file(string::in, res::out, io::di, io::uo) is det.
:- pred remove_file_recursively(string::in, res::out, io::di, io::uo) is det.
:- pred rename_file(string::in, string::in, res::out, io::di, io::uo) is det.
:- pred have_symlinks is semidet.
:- pred make_symlink(string::in, string::in, res::out, io::di, io::uo) is det.
:- pred read_symlink(string::in, res(string)::out, io::di, io::uo) is det.
:- pred check_file_accessibility(string::in, list(access_type)::in, res::out,
    io::di, io::uo) is det.
:- pred file_type(bool.bool::in, string::in, res(file_type)::out, io::di, io::uo) is det.
:- pred file_modification_time(string::in, res(time.time_t)::out, io::di, io::uo) is det.
:- pred make_temp_file(res(string)::out, io::di, io::uo) is det.
:- pred make_temp_file(string::in, string::in, string::in, res(string)::out, io::di, io::uo) is det.
:- pred make_temp_directory(res(string)::out, io::di, io::uo) is det.
:- pred make_temp_directory(string::in, string::in, string::in, res(string)::out,
    io::di, io::uo) is det.
:- pred have_make_temp_directory is semidet.
:- pred get_temp_directory(string::out, io::di, io::uo) is det.

    % The name of a new empty file, in a given directory with a given prefix if there are any.
:- pred make_temp(string::out, io::di, io::uo) is det.
:- pred make_temp(string::in, string::in, string::out, io::di, io::uo) is det.

    % Older ways to make a file the current input or output, and to close it again.
:- pred see(string::in, res::out, io::di, io::uo) is det.
:- pred seen(io::di, io::uo) is det.
:- pred tell(string::in, res::out, io::di, io::uo) is det.
:- pred told(io::di, io::uo) is det.
:- pred see_binary(string::in, res::out, io::di, io::uo) is det.
:- pred seen_binary(io::di, io::uo) is det.
:- pred tell_binary(string::in, res::out, io::di, io::uo) is det.
:- pred told_binary(io::di, io::uo) is det.

    % progname(Default, Name, !IO): the program's name, with its directory or without.
:- pred progname(string::in, string::out, io::di, io::uo) is det.
:- pred progname_base(string::in, string::out, io::di, io::uo) is det.

    % The arguments that follow the program's name.
:- pred command_line_arguments(list(string)::out, io::di, io::uo) is det.

    % The status with which the program will exit.
:- pred get_exit_status(int::out, io::di, io::uo) is det.
:- pred set_exit_status(int::in, io::di, io::uo) is det.

    % The environment, from names to values.
:- type environment_var_map == map.map(string, string).

    % Older homes of the predicates in `io.environment`.
:- pred get_environment_var(string::in, maybe.maybe(string)::out, io::di, io::uo) is det.
:- pred set_environment_var(string::in, string::in, res::out, io::di, io::uo) is det.
:- pred set_environment_var(string::in, string::in, io::di, io::uo) is det.
:- pred have_set_environment_var is semidet.
:- pred get_environment_var_map(environment_var_map::out, io::di, io::uo) is det.

    % How a command ended.
:- type system_result
    --->    exited(int)
    ;       signalled(int).

    % Older homes of the predicates in `io.call_system`.
:- pred call_system(string::in, res(int)::out, io::di, io::uo) is det.
:- pred call_system_return_signal(string::in, res(system_result)::out, io::di, io::uo) is det.

    % One value that the program may keep in the I/O state.
:- pred get_globals(univ.univ::out, io::di, io::uo) is det.
:- pred set_globals(univ.univ::in, io::di, io::uo) is det.

    % Changes the value that the program keeps in the I/O state.
:- pred update_globals(pred(univ.univ, univ.univ)::in(pred(in, out) is det), io::di, io::uo) is det.

    % Older homes of the predicates in `benchmarking`.
:- pred report_stats(text_output_stream::in, string::in, io::di, io::uo) is det.
:- pred report_stats(string::in, io::di, io::uo) is det.
:- pred report_standard_stats(text_output_stream::in, io::di, io::uo) is det.
:- pred report_standard_stats(io::di, io::uo) is det.
:- pred report_full_memory_stats(text_output_stream::in, io::di, io::uo) is det.
:- pred report_full_memory_stats(io::di, io::uo) is det.
:- pred report_tabling_statistics(text_output_stream::in, io::di, io::uo) is det.
:- pred report_tabling_statistics(io::di, io::uo) is det.

:- pred report_stats(io::di, io::uo) is det.

    % An error with a message, or with a prefix for the system's own message.
:- func make_io_error(string) = io.error.
:- pred make_io_error_from_system_error(system_error::in, string::in, io.error::out,
    io::di, io::uo) is det.
:- pred make_io_error_from_windows_error(system_error::in, string::in, io.error::out,
    io::di, io::uo) is det.

    % What went wrong, in words.
:- func error_message(io.error) = string.
:- pred error_message(io.error::in, string::out) is det.

    % The system's number or name for an error, if it came from the system.
:- pred get_system_error(io.error::in, system_error::out) is semidet.
:- pred get_errno_error(io.error::in, system_error::out) is semidet.
:- pred get_system_error_name(io.error::in, string::out) is semidet.

    % These always fail: every system error here is an errno.
:- pred get_windows_error(io.error::in, system_error::out) is semidet.
:- pred get_exception_object_error(io.error::in, system_error::out) is semidet.

    % True of the number that stands for no error.
:- pred system_error_is_success(system_error::in) is semidet.

    % Which system this is.
:- pred have_win32 is semidet.
:- pred have_cygwin is semidet.
:- pred have_dotnet is semidet.

    % What tells a file from every other, whatever path or link leads to it.
:- type file_id.
:- pred file_id(string::in, io.res(file_id)::out, io::di, io::uo) is det.

    % Borrow the I/O state where there is none, and give it back.
:- semipure pred unsafe_get_io_state(io::uo) is det.
:- impure pred unsafe_set_io_state(io::di) is det.

:- instance stream.error(io.error).
:- instance stream.stream(text_input_stream, io).
:- instance stream.input(text_input_stream, io).
:- instance stream.line_oriented(text_input_stream, io).
:- instance stream.reader(text_input_stream, character, io, io.error).
:- instance stream.reader(text_input_stream, line, io, io.error).
:- instance stream.reader(text_input_stream, text_file, io, io.error).
:- instance stream.unboxed_reader(text_input_stream, character, io, io.error).
:- instance stream.putback(text_input_stream, character, io, io.error).
:- instance stream.stream(binary_input_stream, io).
:- instance stream.input(binary_input_stream, io).
:- instance stream.seekable(binary_input_stream, io).
:- instance stream.reader(binary_input_stream, int, io, io.error).
:- instance stream.reader(binary_input_stream, int8, io, io.error).
:- instance stream.reader(binary_input_stream, uint8, io, io.error).
:- instance stream.unboxed_reader(binary_input_stream, int8, io, io.error).
:- instance stream.unboxed_reader(binary_input_stream, uint8, io, io.error).
:- instance stream.putback(binary_input_stream, int, io, io.error).
:- instance stream.putback(binary_input_stream, int8, io, io.error).
:- instance stream.putback(binary_input_stream, uint8, io, io.error).
:- instance stream.stream(text_output_stream, io).
:- instance stream.output(text_output_stream, io).
:- instance stream.line_oriented(text_output_stream, io).
:- instance stream.writer(text_output_stream, character, io).
:- instance stream.writer(text_output_stream, float, io).
:- instance stream.writer(text_output_stream, int, io).
:- instance stream.writer(text_output_stream, int8, io).
:- instance stream.writer(text_output_stream, int16, io).
:- instance stream.writer(text_output_stream, int32, io).
:- instance stream.writer(text_output_stream, int64, io).
:- instance stream.writer(text_output_stream, uint, io).
:- instance stream.writer(text_output_stream, uint8, io).
:- instance stream.writer(text_output_stream, uint16, io).
:- instance stream.writer(text_output_stream, uint32, io).
:- instance stream.writer(text_output_stream, uint64, io).
:- instance stream.writer(text_output_stream, string, io).
:- instance stream.writer(text_output_stream, univ.univ, io).
:- instance stream.stream(binary_output_stream, io).
:- instance stream.output(binary_output_stream, io).
:- instance stream.seekable(binary_output_stream, io).
:- instance stream.writer(binary_output_stream, int, io).
:- instance stream.writer(binary_output_stream, int8, io).
:- instance stream.writer(binary_output_stream, uint8, io).

    % Where one of these names could also be that of another predicate, it gives way.
:- pragma obsolete(pred(read_bitmap/6)).
:- pragma obsolete(pred(read_bitmap/7)).
:- pragma obsolete(pred(read_bitmap/8)).
:- pragma obsolete(pred(read_bitmap/9)).
:- pragma obsolete(pred(write_bitmap/3)).
:- pragma obsolete(pred(write_bitmap/4)).
:- pragma obsolete(pred(write_bitmap/5)).
:- pragma obsolete(pred(write_bitmap/6)).
:- pragma obsolete(pred(remove_file/4)).
:- pragma obsolete(pred(remove_file_recursively/4)).
:- pragma obsolete(pred(rename_file/5)).
:- pragma obsolete(pred(have_symlinks/0)).
:- pragma obsolete(pred(make_symlink/5)).
:- pragma obsolete(pred(read_symlink/4)).
:- pragma obsolete(pred(check_file_accessibility/5)).
:- pragma obsolete(pred(file_type/5)).
:- pragma obsolete(pred(file_modification_time/4)).
:- pragma obsolete(pred(make_temp_file/3)).
:- pragma obsolete(pred(make_temp_file/6)).
:- pragma obsolete(pred(make_temp_directory/3)).
:- pragma obsolete(pred(make_temp_directory/6)).
:- pragma obsolete(pred(have_make_temp_directory/0)).
:- pragma obsolete(pred(get_temp_directory/3)).
:- pragma obsolete(pred(get_environment_var/4)).
:- pragma obsolete(pred(set_environment_var/5)).
:- pragma obsolete(pred(set_environment_var/4)).
:- pragma obsolete(pred(have_set_environment_var/0)).
:- pragma obsolete(pred(get_environment_var_map/3)).
:- pragma obsolete(pred(call_system/4)).
:- pragma obsolete(pred(call_system_return_signal/4)).
:- pragma obsolete(pred(report_stats/4)).
:- pragma obsolete(pred(report_stats/3)).
:- pragma obsolete(pred(report_standard_stats/3)).
:- pragma obsolete(pred(report_standard_stats/2)).
:- pragma obsolete(pred(report_full_memory_stats/3)).
:- pragma obsolete(pred(report_full_memory_stats/2)).
:- pragma obsolete(pred(report_tabling_statistics/3)).
:- pragma obsolete(pred(report_tabling_statistics/2)).
:- pragma obsolete(pred(see/4)).
:- pragma obsolete(pred(seen/2)).
:- pragma obsolete(pred(tell/4)).
:- pragma obsolete(pred(told/2)).
:- pragma obsolete(pred(see_binary/4)).
:- pragma obsolete(pred(seen_binary/2)).
:- pragma obsolete(pred(tell_binary/4)).
:- pragma obsolete(pred(told_binary/2)).
:- pragma obsolete(pred(report_stats/2)).

:- implementation.

:- import_module require.
:- use_module benchmarking.
:- use_module exception.
:- use_module int.
:- use_module io.call_system.
:- use_module io.environment.
:- use_module io.file.
:- use_module mercury_term_parser.
:- use_module term.
:- use_module term_conversion.

:- type state ---> state.

    % The engine finds the state of a stream by these terms.
:- type text_input_stream ---> stream(int, access, content, source).
:- type text_output_stream ---> stream(int, access, content, source).
:- type binary_input_stream ---> stream(int, access, content, source) ; unknown_stream.
:- type binary_output_stream ---> stream(int, access, content, source) ; unknown_stream.

:- type access ---> input ; output ; append.
:- type content ---> text ; binary ; preopen.
:- type source ---> file(string) ; stdin ; stdout ; stderr.

:- type error
    --->    io_error_string(string)
    ;       io_error_errno(string, system_error).

:- type system_error ---> errno(int).

:- func errno_message(int) = string.
:- func errno_name(int) = string.
:- pragma external_func(errno_message/1).
:- pragma external_func(errno_name/1).

:- pragma external_pred(open_input/4).
:- pragma external_pred(open_binary_input/4).
:- pragma external_pred(open_output/4).
:- pragma external_pred(open_binary_output/4).
:- pragma external_pred(open_append/4).
:- pragma external_pred(open_binary_append/4).
:- pragma external_pred(close_input/3).
:- pragma external_pred(close_binary_input/3).
:- pragma external_pred(close_output/3).
:- pragma external_pred(close_binary_output/3).
:- pragma external_pred(set_input_stream/4).
:- pragma external_pred(set_binary_input_stream/4).
:- pragma external_pred(set_output_stream/4).
:- pragma external_pred(set_binary_output_stream/4).
:- pragma external_pred(input_stream/3).
:- pragma external_pred(output_stream/3).
:- pragma external_pred(binary_input_stream/3).
:- pragma external_pred(binary_output_stream/3).
:- pragma external_func(stdin_stream/0).
:- pragma external_func(stdout_stream/0).
:- pragma external_func(stderr_stream/0).
:- pragma external_pred(seek_binary_input/5).
:- pragma external_pred(seek_binary_input64/5).
:- pragma external_pred(seek_binary_output/5).
:- pragma external_pred(seek_binary_output64/5).
:- pragma external_pred(binary_input_stream_offset/4).
:- pragma external_pred(binary_input_stream_offset64/4).
:- pragma external_pred(binary_output_stream_offset/4).
:- pragma external_pred(binary_output_stream_offset64/4).
:- pragma external_pred(input_stream_name/3).
:- pragma external_pred(input_stream_name/4).
:- pragma external_pred(binary_input_stream_name/3).
:- pragma external_pred(binary_input_stream_name/4).
:- pragma external_pred(output_stream_name/3).
:- pragma external_pred(output_stream_name/4).
:- pragma external_pred(binary_output_stream_name/3).
:- pragma external_pred(binary_output_stream_name/4).
:- pragma external_pred(get_line_number/3).
:- pragma external_pred(get_line_number/4).
:- pragma external_pred(set_line_number/3).
:- pragma external_pred(set_line_number/4).
:- pragma external_pred(get_output_line_number/3).
:- pragma external_pred(get_output_line_number/4).
:- pragma external_pred(set_output_line_number/3).
:- pragma external_pred(set_output_line_number/4).
:- pragma external_pred(read_char/3).
:- pragma external_pred(read_char/4).
:- pragma external_pred(putback_char/3).
:- pragma external_pred(putback_char/4).
:- pragma external_pred(putback_byte/3).
:- pragma external_pred(putback_byte/4).
:- pragma external_pred(putback_int8/3).
:- pragma external_pred(putback_int8/4).
:- pragma external_pred(putback_uint8/3).
:- pragma external_pred(putback_uint8/4).
:- pragma external_pred(read_byte/3).
:- pragma external_pred(read_byte/4).
:- pragma external_pred(read_binary_int8/3).
:- pragma external_pred(read_binary_int8/4).
:- pragma external_pred(read_binary_uint8/3).
:- pragma external_pred(read_binary_uint8/4).
:- pragma external_pred(read_binary_int16/3).
:- pragma external_pred(read_binary_int16/4).
:- pragma external_pred(read_binary_int16_le/3).
:- pragma external_pred(read_binary_int16_le/4).
:- pragma external_pred(read_binary_int16_be/3).
:- pragma external_pred(read_binary_int16_be/4).
:- pragma external_pred(read_binary_int32/3).
:- pragma external_pred(read_binary_int32/4).
:- pragma external_pred(read_binary_int32_le/3).
:- pragma external_pred(read_binary_int32_le/4).
:- pragma external_pred(read_binary_int32_be/3).
:- pragma external_pred(read_binary_int32_be/4).
:- pragma external_pred(read_binary_int64/3).
:- pragma external_pred(read_binary_int64/4).
:- pragma external_pred(read_binary_int64_le/3).
:- pragma external_pred(read_binary_int64_le/4).
:- pragma external_pred(read_binary_int64_be/3).
:- pragma external_pred(read_binary_int64_be/4).
:- pragma external_pred(read_binary_uint16/3).
:- pragma external_pred(read_binary_uint16/4).
:- pragma external_pred(read_binary_uint16_le/3).
:- pragma external_pred(read_binary_uint16_le/4).
:- pragma external_pred(read_binary_uint16_be/3).
:- pragma external_pred(read_binary_uint16_be/4).
:- pragma external_pred(read_binary_uint32/3).
:- pragma external_pred(read_binary_uint32/4).
:- pragma external_pred(read_binary_uint32_le/3).
:- pragma external_pred(read_binary_uint32_le/4).
:- pragma external_pred(read_binary_uint32_be/3).
:- pragma external_pred(read_binary_uint32_be/4).
:- pragma external_pred(read_binary_uint64/3).
:- pragma external_pred(read_binary_uint64/4).
:- pragma external_pred(read_binary_uint64_le/3).
:- pragma external_pred(read_binary_uint64_le/4).
:- pragma external_pred(read_binary_uint64_be/3).
:- pragma external_pred(read_binary_uint64_be/4).
:- pragma external_pred(write_string/3).
:- pragma external_pred(write_string/4).
:- pragma external_pred(write_char/3).
:- pragma external_pred(write_char/4).
:- pragma external_pred(write_int/3).
:- pragma external_pred(write_int/4).
:- pragma external_pred(write_int8/3).
:- pragma external_pred(write_int8/4).
:- pragma external_pred(write_int16/3).
:- pragma external_pred(write_int16/4).
:- pragma external_pred(write_int32/3).
:- pragma external_pred(write_int32/4).
:- pragma external_pred(write_int64/3).
:- pragma external_pred(write_int64/4).
:- pragma external_pred(write_uint/3).
:- pragma external_pred(write_uint/4).
:- pragma external_pred(write_uint8/3).
:- pragma external_pred(write_uint8/4).
:- pragma external_pred(write_uint16/3).
:- pragma external_pred(write_uint16/4).
:- pragma external_pred(write_uint32/3).
:- pragma external_pred(write_uint32/4).
:- pragma external_pred(write_uint64/3).
:- pragma external_pred(write_uint64/4).
:- pragma external_pred(write_float/3).
:- pragma external_pred(write_float/4).
:- pragma external_pred(nl/2).
:- pragma external_pred(nl/3).
:- pragma external_pred(write_byte/3).
:- pragma external_pred(write_byte/4).
:- pragma external_pred(write_binary_int8/3).
:- pragma external_pred(write_binary_int8/4).
:- pragma external_pred(write_binary_uint8/3).
:- pragma external_pred(write_binary_uint8/4).
:- pragma external_pred(write_binary_int16/3).
:- pragma external_pred(write_binary_int16/4).
:- pragma external_pred(write_binary_int16_le/3).
:- pragma external_pred(write_binary_int16_le/4).
:- pragma external_pred(write_binary_int16_be/3).
:- pragma external_pred(write_binary_int16_be/4).
:- pragma external_pred(write_binary_int32/3).
:- pragma external_pred(write_binary_int32/4).
:- pragma external_pred(write_binary_int32_le/3).
:- pragma external_pred(write_binary_int32_le/4).
:- pragma external_pred(write_binary_int32_be/3).
:- pragma external_pred(write_binary_int32_be/4).
:- pragma external_pred(write_binary_int64/3).
:- pragma external_pred(write_binary_int64/4).
:- pragma external_pred(write_binary_int64_le/3).
:- pragma external_pred(write_binary_int64_le/4).
:- pragma external_pred(write_binary_int64_be/3).
:- pragma external_pred(write_binary_int64_be/4).
:- pragma external_pred(write_binary_uint16/3).
:- pragma external_pred(write_binary_uint16/4).
:- pragma external_pred(write_binary_uint16_le/3).
:- pragma external_pred(write_binary_uint16_le/4).
:- pragma external_pred(write_binary_uint16_be/3).
:- pragma external_pred(write_binary_uint16_be/4).
:- pragma external_pred(write_binary_uint32/3).
:- pragma external_pred(write_binary_uint32/4).
:- pragma external_pred(write_binary_uint32_le/3).
:- pragma external_pred(write_binary_uint32_le/4).
:- pragma external_pred(write_binary_uint32_be/3).
:- pragma external_pred(write_binary_uint32_be/4).
:- pragma external_pred(write_binary_uint64/3).
:- pragma external_pred(write_binary_uint64/4).
:- pragma external_pred(write_binary_uint64_le/3).
:- pragma external_pred(write_binary_uint64_le/4).
:- pragma external_pred(write_binary_uint64_be/3).
:- pragma external_pred(write_binary_uint64_be/4).
:- pragma external_pred(write_binary_string_utf8/3).
:- pragma external_pred(write_binary_string_utf8/4).
:- pragma external_pred(read_word/3).
:- pragma external_pred(read_word/4).
:- pragma external_pred(read_line/3).
:- pragma external_pred(read_line/4).
:- pragma external_pred(read_line_as_string/3).
:- pragma external_pred(read_line_as_string/4).
:- pragma external_pred(ignore_whitespace/3).
:- pragma external_pred(ignore_whitespace/4).
:- pragma external_pred(print/3).
:- pragma external_pred(print/4).
:- pragma external_pred(print/5).
:- pragma external_pred(print_cc/3).
:- pragma external_pred(print_line/3).
:- pragma external_pred(print_line/4).
:- pragma external_pred(print_line/5).
:- pragma external_pred(print_line_cc/3).
:- pragma external_pred(write/3).
:- pragma external_pred(write/4).
:- pragma external_pred(write/5).
:- pragma external_pred(write_cc/3).
:- pragma external_pred(write_cc/4).
:- pragma external_pred(write_line/3).
:- pragma external_pred(write_line/4).
:- pragma external_pred(write_line/5).
:- pragma external_pred(write_line_cc/3).
:- pragma external_pred(write_line_cc/4).
:- pragma external_pred(format/4).
:- pragma external_pred(format/5).
:- pragma external_pred(write_strings/3).
:- pragma external_pred(write_strings/4).
:- pragma external_pred(write_many/3).
:- pragma external_pred(write_many/4).
:- pragma external_pred(flush_output/2).
:- pragma external_pred(flush_output/3).
:- pragma external_pred(flush_binary_output/2).
:- pragma external_pred(flush_binary_output/3).
:- pragma external_pred(read_file_as_string/3).
:- pragma external_pred(read_file_as_string/4).
:- pragma external_pred(read_binary_file/3).
:- pragma external_pred(read_binary_file/4).
:- pragma external_pred(progname/4).
:- pragma external_pred(progname_base/4).
:- pragma external_pred(command_line_arguments/3).
:- pragma external_pred(get_exit_status/3).
:- pragma external_pred(set_exit_status/3).
:- pragma external_pred(get_globals/3).
:- pragma external_pred(set_globals/3).

stdin_stream(stdin_stream, !IO).
stdout_stream(stdout_stream, !IO).
stderr_stream(stderr_stream, !IO).
stdin_binary_stream(unknown_stream, !IO).
stdout_binary_stream(unknown_stream, !IO).

%--- Reading.

read_char_unboxed(Stream, Result, Char, !IO) :-
    read_char(Stream, Boxed, !IO),
    unbox(Boxed, '?', Result, Char).

read_binary_int8_unboxed(Stream, Result, Byte, !IO) :-
    read_binary_int8(Stream, Boxed, !IO),
    unbox(Boxed, 0i8, Result, Byte).

read_binary_uint8_unboxed(Stream, Result, Byte, !IO) :-
    read_binary_uint8(Stream, Boxed, !IO),
    unbox(Boxed, 0u8, Result, Byte).

:- pred unbox(result(T)::in, T::in, result::out, T::out) is det.
unbox(ok(Unit), _, ok, Unit).
unbox(eof, Filler, eof, Filler).
unbox(error(Error), Filler, error(Error), Filler).

read_file(Result, !IO) :- input_stream(Stream, !IO), read_file(Stream, Result, !IO).
read_file(Stream, Result, !IO) :-
    read_file_as_string(Stream, Read, !IO),
    ( Read = ok(Text), Result = ok(to_char_list(Text))
    ; Read = error(Text, Error), Result = error(to_char_list(Text), Error)
    ).

read_file_as_string_wf(Result, !IO) :-
    input_stream(Stream, !IO),
    read_file_as_string_wf(Stream, Result, !IO).
read_file_as_string_wf(Stream, Result, !IO) :-
    read_file_as_string(Stream, Read, !IO),
    ( if Read = ok(Text), check_well_formedness(Text, ill_formed(Offset)) then
        Message = string.format("the file is not valid UTF-8 at offset %d", [i(Offset)]),
        Result = error(Text, make_io_error(Message))
    else
        Result = Read
    ).

read_file_as_string_and_num_code_units(with_length(Read), !IO) :- read_file_as_string(Read, !IO).
read_file_as_string_and_num_code_units(Stream, with_length(Read), !IO) :-
    read_file_as_string(Stream, Read, !IO).

read_file_as_string_and_num_code_units_wf(with_length(Read), !IO) :-
    read_file_as_string_wf(Read, !IO).
read_file_as_string_and_num_code_units_wf(Stream, with_length(Read), !IO) :-
    read_file_as_string_wf(Stream, Read, !IO).

:- func with_length(maybe_partial_res(string)) = maybe_partial_res_2(string, int).
with_length(ok(Text)) = ok2(Text, count_code_units(Text)).
with_length(error(Text, Error)) = error2(Text, count_code_units(Text), Error).

read_named_file_as_string(Path, Result, !IO) :- read_named(read_file_as_string, Path, Result, !IO).
read_named_file_as_string_wf(Path, Result, !IO) :-
    read_named(read_file_as_string_wf, Path, Result, !IO).

read_named_file_as_lines(Path, as_lines(Read), !IO) :- read_named_file_as_string(Path, Read, !IO).
read_named_file_as_lines_wf(Path, as_lines(Read), !IO) :-
    read_named_file_as_string_wf(Path, Read, !IO).

:- pred read_named(pred(text_input_stream, maybe_partial_res(string), io, io), string, res(string),
    io, io).
:- mode read_named(in(pred(in, out, di, uo) is det), in, out, di, uo) is det.
read_named(ReadAll, Path, Result, !IO) :-
    open_input(Path, Opened, !IO),
    (
        Opened = ok(Stream),
        ReadAll(Stream, Read, !IO),
        close_input(Stream, !IO),
        ( Read = ok(Text), Result = ok(Text)
        ; Read = error(_, Error), Result = error(Error)
        )
    ;
        Opened = error(Error),
        Result = error(Error)
    ).

:- func as_lines(res(string)) = res(list(string)).
as_lines(ok(Text)) = ok(split_into_lines(Text)).
as_lines(error(Error)) = error(Error).

%--- Bitmaps.

read_binary_file_as_bitmap(Result, !IO) :-
    binary_input_stream(Stream, !IO),
    read_binary_file_as_bitmap(Stream, Result, !IO).
read_binary_file_as_bitmap(Stream, Result, !IO) :-
    read_binary_file(Stream, Read, !IO),
    ( Read = ok(Bytes), Result = ok(bitmap_of(Bytes))
    ; Read = eof, Result = ok(bitmap_of([]))
    ; Read = error(Error), Result = error(Error)
    ).

:- func bitmap_of(list(int)) = bitmap.bitmap.
bitmap_of(Bytes) = fill_bitmap(Bytes, 0, bitmap.init(int.times(8, list.length(Bytes)))).

:- func fill_bitmap(list(int), int, bitmap.bitmap) = bitmap.bitmap.
fill_bitmap([], _, Bitmap) = Bitmap.
fill_bitmap([Byte | Bytes], Index, Bitmap) =
    fill_bitmap(Bytes, int.plus(Index, 1), bitmap.'byte :='(Index, Bitmap, Byte)).

read_bitmap(!Bitmap, Count, Result, !IO) :- bitmap.read_bitmap(!Bitmap, Count, Result, !IO).
read_bitmap(Stream, !Bitmap, Count, Result, !IO) :-
    bitmap.read_bitmap(Stream, !Bitmap, Count, Result, !IO).
read_bitmap(Start, Size, !Bitmap, Count, Result, !IO) :-
    bitmap.read_bitmap_range(Start, Size, !Bitmap, Count, Result, !IO).
read_bitmap(Stream, Start, Size, !Bitmap, Count, Result, !IO) :-
    bitmap.read_bitmap_range(Stream, Start, Size, !Bitmap, Count, Result, !IO).

write_bitmap(Bitmap, !IO) :- bitmap.write_bitmap(Bitmap, !IO).
write_bitmap(Stream, Bitmap, !IO) :- bitmap.write_bitmap(Stream, Bitmap, !IO).
write_bitmap(Bitmap, Start, Size, !IO) :- bitmap.write_bitmap_range(Bitmap, Start, Size, !IO).
write_bitmap(Stream, Bitmap, Start, Size, !IO) :-
    bitmap.write_bitmap_range(Stream, Bitmap, Start, Size, !IO).

%--- Terms.

read(Result, !IO) :- input_stream(Stream, !IO), read(Stream, Result, !IO).
read(Stream, value_read("predicate `io.read'/3", Read, Line), !IO) :-
    mercury_term_parser.read_term(Stream, Read, !IO),
    get_line_number(Stream, Line, !IO).

init_posn = posn(1, 0, 0).

read_from_string(FileName, Text, End, value_read($pred, Read, Line), !Place) :-
    mercury_term_parser.read_term_from_substring(FileName, Text, End, !Place, Read),
    !.Place = posn(Line, _, _).

:- func value_read(string, mercury_term_parser.read_term, int) = read_result(T).
value_read(_, mercury_term_parser.eof, _) = eof.
value_read(_, mercury_term_parser.error(Message, Line), _) = error(Message, Line).
value_read(Caller, mercury_term_parser.term(_, Term), Line) =
    ( if term_conversion.term_to_type(Term, Value) then
        ok(Value)
    else if term.is_ground(Term) then
        error(Caller ++ ": the term read did not have the right type", Line)
    else
        error(Caller ++ ": the term read was not a ground term", Line)
    ).

    % A value is written on one line, since any newline in it is escaped.
write_binary(Value, !IO) :- binary_output_stream(Stream, !IO), write_binary(Stream, Value, !IO).
write_binary(Stream, Value, !IO) :-
    write_binary_string_utf8(Stream, string.string(Value) ++ ".\n", !IO).

read_binary(Result, !IO) :- binary_input_stream(Stream, !IO), read_binary(Stream, Result, !IO).
read_binary(Stream, Result, !IO) :-
    read_binary_line(Stream, [], Bytes, !IO),
    ( if from_code_unit_list(Bytes, Line) then
        mercury_term_parser.read_term_from_string("", Line, _, Term),
        Read = value_read("predicate `io.read'/4", Term, 1),
        ( Read = ok(Value), Result = ok(Value)
        ; Read = eof, Result = eof
        ; Read = error(Message, _), Result = error(make_io_error(Message))
        )
    else
        Result = error(make_io_error("io.read_binary: the bytes are not a written value"))
    ).

:- pred read_binary_line(binary_input_stream::in, list(int)::in, list(int)::out,
    io::di, io::uo) is det.
read_binary_line(Stream, Reversed, Bytes, !IO) :-
    read_byte(Stream, Read, !IO),
    ( if Read = ok(Byte), Byte \= 10 then
        read_binary_line(Stream, [Byte | Reversed], Bytes, !IO)
    else
        Bytes = list.reverse(Reversed)
    ).

%--- Writing several things.

write_prefixed_lines(Prefix, Lines, !IO) :-
    output_stream(Stream, !IO),
    write_prefixed_lines(Stream, Prefix, Lines, !IO).

write_prefixed_lines(_, _, [], !IO).
write_prefixed_lines(Stream, Prefix, [Line | Lines], !IO) :-
    write_strings(Stream, [Prefix, Line, "\n"], !IO),
    write_prefixed_lines(Stream, Prefix, Lines, !IO).

write_list([], _, _, !IO).
write_list([Item | Items], Separator, Write, !IO) :-
    Write(Item, !IO),
    ( Items = []
    ; Items = [_ | _], write_string(Separator, !IO)
    ),
    write_list(Items, Separator, Write, !IO).

:- pragma promise_equivalent_clauses(pred(write_list/6)).
write_list(Stream::in, Items::in, Separator::in, Write::in(pred(in, di, uo) is det),
        !.IO::di, !:IO::uo) :-
    set_output_stream(Stream, Previous, !IO),
    WriteAll = (pred({}::out, !.S::di, !:S::uo) is det :-
        write_list(Items, Separator, Write, !S)),
    exception.finally(WriteAll, _, restore_output(Previous), _, !IO).
write_list(Stream::in, Items::in, Separator::in, Write::in(pred(in, di, uo) is cc_multi),
        !.IO::di, !:IO::uo) :-
    set_output_stream(Stream, Previous, !IO),
    WriteAll = (pred({}::out, !.S::di, !:S::uo) is cc_multi :-
        write_list(Items, Separator, Write, !S)),
    exception.finally(WriteAll, _, restore_output_cc(Previous), _, !IO).

:- pred restore_output(text_output_stream::in, res::out, io::di, io::uo) is det.
restore_output(Stream, ok, !IO) :- set_output_stream(Stream, _, !IO).

:- pred restore_output_cc(text_output_stream::in, res::out, io::di, io::uo) is cc_multi.
restore_output_cc(Stream, Result, !IO) :-
    restore_output(Stream, Restored, !IO),
    cc_multi_equal(Restored, Result).

write_array(Array, Separator, Write, !IO) :-
    write_list(array.to_list(Array), Separator, Write, !IO).
write_array(Stream, Array, Separator, Write, !IO) :-
    write_list(Stream, array.to_list(Array), Separator, Write, !IO).

%--- Folds.

input_stream_foldl(Step, Start, Result, !IO) :-
    input_stream(Stream, !IO),
    input_stream_foldl(Stream, Step, Start, Result, !IO).
input_stream_foldl(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold(Stream, Step, Start, Result, !IO).

input_stream_foldl_io(Step, Result, !IO) :-
    input_stream(Stream, !IO),
    input_stream_foldl_io(Stream, Step, Result, !IO).
input_stream_foldl_io(Stream, Step, plain_res(Result), !IO) :-
    stream.input_stream_fold_state(Stream, Step, Result, !IO).

input_stream_foldl2_io(Step, Start, Result, !IO) :-
    input_stream(Stream, !IO),
    input_stream_foldl2_io(Stream, Step, Start, Result, !IO).
input_stream_foldl2_io(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold2_state(Stream, Step, Start, Result, !IO).

input_stream_foldl2_io_maybe_stop(Step, Start, Result, !IO) :-
    input_stream(Stream, !IO),
    input_stream_foldl2_io_maybe_stop(Stream, Step, Start, Result, !IO).
input_stream_foldl2_io_maybe_stop(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold2_state_maybe_stop(Stream, Step, Start, Result, !IO).

binary_input_stream_foldl(Step, Start, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    binary_input_stream_foldl(Stream, Step, Start, Result, !IO).
binary_input_stream_foldl(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold(Stream, Step, Start, Result, !IO).

binary_input_stream_foldl_io(Step, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    binary_input_stream_foldl_io(Stream, Step, Result, !IO).
binary_input_stream_foldl_io(Stream, Step, plain_res(Result), !IO) :-
    stream.input_stream_fold_state(Stream, Step, Result, !IO).

binary_input_stream_foldl2_io(Step, Start, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    binary_input_stream_foldl2_io(Stream, Step, Start, Result, !IO).
binary_input_stream_foldl2_io(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold2_state(Stream, Step, Start, Result, !IO).

binary_input_stream_foldl2_io_maybe_stop(Step, Start, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    binary_input_stream_foldl2_io_maybe_stop(Stream, Step, Start, Result, !IO).
binary_input_stream_foldl2_io_maybe_stop(Stream, Step, Start, partial_res(Result), !IO) :-
    stream.input_stream_fold2_state_maybe_stop(Stream, Step, Start, Result, !IO).

:- func plain_res(stream.res(io.error)) = res.
plain_res(stream.ok) = ok.
plain_res(stream.error(Error)) = error(Error).

:- func partial_res(stream.maybe_partial_res(T, io.error)) = maybe_partial_res(T).
partial_res(stream.ok(Value)) = ok(Value).
partial_res(stream.error(Value, Error)) = error(Value, Error).

%--- Older names.

remove_file(Path, Result, !IO) :- io.file.remove_file(Path, Result, !IO).
remove_file_recursively(Path, Result, !IO) :- io.file.remove_file_recursively(Path, Result, !IO).
rename_file(Old, New, Result, !IO) :- io.file.rename_file(Old, New, Result, !IO).
have_symlinks :- io.file.have_symlinks.
make_symlink(Target, Link, Result, !IO) :- io.file.make_symlink(Target, Link, Result, !IO).
read_symlink(Link, Result, !IO) :- io.file.read_symlink(Link, Result, !IO).
check_file_accessibility(Path, Wanted, Result, !IO) :-
    io.file.check_file_accessibility(Path, Wanted, Result, !IO).
file_type(Follow, Path, Result, !IO) :- io.file.file_type(Follow, Path, Result, !IO).
file_modification_time(Path, Result, !IO) :- io.file.file_modification_time(Path, Result, !IO).
make_temp_file(Result, !IO) :- io.file.make_temp_file(Result, !IO).
make_temp_file(Parent, Prefix, Suffix, Result, !IO) :-
    io.file.make_temp_file(Parent, Prefix, Suffix, Result, !IO).
make_temp_directory(Result, !IO) :- io.file.make_temp_directory(Result, !IO).
make_temp_directory(Parent, Prefix, Suffix, Result, !IO) :-
    io.file.make_temp_directory(Parent, Prefix, Suffix, Result, !IO).
have_make_temp_directory :- io.file.have_make_temp_directory.
get_temp_directory(Path, !IO) :- io.file.get_temp_directory(Path, !IO).

make_temp(Path, !IO) :-
    io.file.get_temp_directory(Parent, !IO),
    make_temp(Parent, "mtmp", Path, !IO).
make_temp(Parent, Prefix, Path, !IO) :-
    io.file.make_temp_file(Parent, Prefix, "", Result, !IO),
    ( Result = ok(Path)
    ; Result = error(Error), exception.throw(Error)
    ).

see(Path, Result, !IO) :- open_input(Path, Opened, !IO), use(set_input_stream, Opened, Result, !IO).
tell(Path, Result, !IO) :-
    open_output(Path, Opened, !IO),
    use(set_output_stream, Opened, Result, !IO).
see_binary(Path, Result, !IO) :-
    open_binary_input(Path, Opened, !IO),
    use(set_binary_input_stream, Opened, Result, !IO).
tell_binary(Path, Result, !IO) :-
    open_binary_output(Path, Opened, !IO),
    use(set_binary_output_stream, Opened, Result, !IO).

:- pred use(pred(S, S, io, io)::in(pred(in, out, di, uo) is det), res(S)::in, res::out,
    io::di, io::uo) is det.
use(Select, ok(Stream), ok, !IO) :- Select(Stream, _, !IO).
use(_, error(Error), error(Error), !IO).

seen(!IO) :- set_input_stream(stdin_stream, Old, !IO), close_input(Old, !IO).
told(!IO) :- set_output_stream(stdout_stream, Old, !IO), close_output(Old, !IO).
seen_binary(!IO) :- set_binary_input_stream(unknown_stream, Old, !IO), close_binary_input(Old, !IO).
told_binary(!IO) :-
    set_binary_output_stream(unknown_stream, Old, !IO),
    close_binary_output(Old, !IO).

get_environment_var(Name, Value, !IO) :- io.environment.get_environment_var(Name, Value, !IO).
set_environment_var(Name, Value, !IO) :- io.environment.set_environment_var(Name, Value, !IO).
set_environment_var(Name, Value, Result, !IO) :-
    io.environment.set_environment_var(Name, Value, Result, !IO).
have_set_environment_var :- io.environment.have_set_environment_var.
get_environment_var_map(Map, !IO) :- io.environment.get_environment_var_map(Map, !IO).

call_system(Command, Result, !IO) :- io.call_system.call_system(Command, Result, !IO).
call_system_return_signal(Command, Result, !IO) :-
    io.call_system.call_system_return_signal(Command, Result, !IO).

update_globals(Update, !IO) :- get_globals(Old, !IO), Update(Old, New), set_globals(New, !IO).

report_stats(!IO) :- benchmarking.report_standard_stats(!IO).
report_stats(Which, !IO) :- benchmarking.report_stats(Which, !IO).
report_stats(Stream, Which, !IO) :- benchmarking.report_stats(Stream, Which, !IO).
report_standard_stats(!IO) :- benchmarking.report_standard_stats(!IO).
report_standard_stats(Stream, !IO) :- benchmarking.report_standard_stats(Stream, !IO).
report_full_memory_stats(!IO) :- benchmarking.report_full_memory_stats(!IO).
report_full_memory_stats(Stream, !IO) :- benchmarking.report_full_memory_stats(Stream, !IO).
report_tabling_statistics(!IO) :- benchmarking.report_tabling_statistics(!IO).
report_tabling_statistics(Stream, !IO) :- benchmarking.report_tabling_statistics(Stream, !IO).

%--- Errors.

make_io_error(Message) = io_error_string(Message).

make_io_error_from_system_error(errno(Number), Prefix, Error, !IO) :-
    Error = io_error_errno(Prefix ++ errno_message(Number), errno(Number)).

make_io_error_from_windows_error(_, _, _, !IO) :- error($pred, "no system error is a Windows code").

error_message(io_error_string(Message)) = Message.
error_message(io_error_errno(Message, _)) = Message.
error_message(Error, io.error_message(Error)).

get_system_error(io_error_errno(_, Number), Number).
get_errno_error(io_error_errno(_, Number), Number).
get_system_error_name(io_error_errno(_, errno(Number)), errno_name(Number)).
get_windows_error(_, errno(0)) :- semidet_fail.
get_exception_object_error(_, errno(0)) :- semidet_fail.
system_error_is_success(errno(0)).

:- pragma external_pred(have_win32/0).
:- pragma external_pred(have_cygwin/0).
have_dotnet :- semidet_fail.

:- type file_id ---> file_id(device :: uint64, inode :: uint64).
:- pragma external_pred(file_id/4).

:- pragma external_pred(unsafe_get_io_state/1).
:- pragma external_pred(unsafe_set_io_state/1).

%--- The stream classes.

:- instance stream.error(io.error) where [func(error_message/1) is io.error_message].

:- instance stream.stream(text_input_stream, io) where [pred(name/4) is input_stream_name].
:- instance stream.input(text_input_stream, io) where [].
:- instance stream.line_oriented(text_input_stream, io) where [
    pred(get_line/4) is get_line_number,
    pred(set_line/4) is set_line_number
].

:- instance stream.stream(text_output_stream, io) where [pred(name/4) is output_stream_name].
:- instance stream.output(text_output_stream, io) where [pred(flush/3) is flush_output].
:- instance stream.line_oriented(text_output_stream, io) where [
    pred(get_line/4) is get_output_line_number,
    pred(set_line/4) is set_output_line_number
].

:- instance stream.stream(binary_input_stream, io) where [pred(name/4) is binary_input_stream_name].
:- instance stream.input(binary_input_stream, io) where [].
:- instance stream.seekable(binary_input_stream, io) where [
    (seek(Stream, Whence, Offset, !IO) :-
        seek_binary_input(Stream, from_where(Whence), Offset, !IO)),
    (seek64(Stream, Whence, Offset, !IO) :-
        seek_binary_input64(Stream, from_where(Whence), Offset, !IO))
].

:- instance stream.stream(binary_output_stream, io) where [
    pred(name/4) is binary_output_stream_name
].
:- instance stream.output(binary_output_stream, io) where [pred(flush/3) is flush_binary_output].
:- instance stream.seekable(binary_output_stream, io) where [
    (seek(Stream, Whence, Offset, !IO) :-
        seek_binary_output(Stream, from_where(Whence), Offset, !IO)),
    (seek64(Stream, Whence, Offset, !IO) :-
        seek_binary_output64(Stream, from_where(Whence), Offset, !IO))
].

:- instance stream.reader(text_input_stream, character, io, io.error) where [
    (get(Stream, unit_result(Read), !IO) :- read_char(Stream, Read, !IO))
].
:- instance stream.unboxed_reader(text_input_stream, character, io, io.error) where [
    (unboxed_get(Stream, bare_result(Read), Unit, !IO) :-
        read_char_unboxed(Stream, Read, Unit, !IO))
].
:- instance stream.putback(text_input_stream, character, io, io.error) where [
    pred(unget/4) is putback_char
].
:- instance stream.reader(binary_input_stream, int, io, io.error) where [
    (get(Stream, unit_result(Read), !IO) :- read_byte(Stream, Read, !IO))
].
:- instance stream.putback(binary_input_stream, int, io, io.error) where [
    pred(unget/4) is putback_byte
].
:- instance stream.reader(binary_input_stream, int8, io, io.error) where [
    (get(Stream, unit_result(Read), !IO) :- read_binary_int8(Stream, Read, !IO))
].
:- instance stream.unboxed_reader(binary_input_stream, int8, io, io.error) where [
    (unboxed_get(Stream, bare_result(Read), Unit, !IO) :-
        read_binary_int8_unboxed(Stream, Read, Unit, !IO))
].
:- instance stream.putback(binary_input_stream, int8, io, io.error) where [
    pred(unget/4) is putback_int8
].
:- instance stream.reader(binary_input_stream, uint8, io, io.error) where [
    (get(Stream, unit_result(Read), !IO) :- read_binary_uint8(Stream, Read, !IO))
].
:- instance stream.unboxed_reader(binary_input_stream, uint8, io, io.error) where [
    (unboxed_get(Stream, bare_result(Read), Unit, !IO) :-
        read_binary_uint8_unboxed(Stream, Read, Unit, !IO))
].
:- instance stream.putback(binary_input_stream, uint8, io, io.error) where [
    pred(unget/4) is putback_uint8
].

:- instance stream.writer(text_output_stream, character, io) where [pred(put/4) is write_char].
:- instance stream.writer(text_output_stream, float, io) where [pred(put/4) is write_float].
:- instance stream.writer(text_output_stream, int, io) where [pred(put/4) is write_int].
:- instance stream.writer(text_output_stream, int8, io) where [pred(put/4) is write_int8].
:- instance stream.writer(text_output_stream, int16, io) where [pred(put/4) is write_int16].
:- instance stream.writer(text_output_stream, int32, io) where [pred(put/4) is write_int32].
:- instance stream.writer(text_output_stream, int64, io) where [pred(put/4) is write_int64].
:- instance stream.writer(text_output_stream, uint, io) where [pred(put/4) is write_uint].
:- instance stream.writer(text_output_stream, uint8, io) where [pred(put/4) is write_uint8].
:- instance stream.writer(text_output_stream, uint16, io) where [pred(put/4) is write_uint16].
:- instance stream.writer(text_output_stream, uint32, io) where [pred(put/4) is write_uint32].
:- instance stream.writer(text_output_stream, uint64, io) where [pred(put/4) is write_uint64].
:- instance stream.writer(text_output_stream, string, io) where [pred(put/4) is write_string].
:- instance stream.writer(binary_output_stream, int, io) where [pred(put/4) is write_byte].
:- instance stream.writer(binary_output_stream, int8, io) where [pred(put/4) is write_binary_int8].
:- instance stream.writer(binary_output_stream, uint8, io) where [
    pred(put/4) is write_binary_uint8
].

:- instance stream.reader(text_input_stream, line, io, io.error) where [
    (get(Stream, Result, !IO) :-
        read_line_as_string(Stream, Read, !IO),
        ( Read = ok(Text), Result = stream.ok(line(Text))
        ; Read = eof, Result = stream.eof
        ; Read = error(Error), Result = stream.error(Error)
        ))
].
:- instance stream.reader(text_input_stream, text_file, io, io.error) where [
    (get(Stream, Result, !IO) :-
        read_file_as_string(Stream, Read, !IO),
        ( Read = ok(Text), Result = ( if Text = "" then stream.eof else stream.ok(text_file(Text)) )
        ; Read = error(_, Error), Result = stream.error(Error)
        ))
].
:- instance stream.writer(text_output_stream, univ.univ, io) where [
    (put(Stream, Univ, !IO) :- write(Stream, univ.univ_value(Univ), !IO))
].

:- func unit_result(result(T)) = stream.result(T, io.error).
unit_result(ok(Unit)) = stream.ok(Unit).
unit_result(eof) = stream.eof.
unit_result(error(Error)) = stream.error(Error).

:- func bare_result(result) = stream.result(io.error).
bare_result(ok) = stream.ok.
bare_result(eof) = stream.eof.
bare_result(error(Error)) = stream.error(Error).

:- func from_where(stream.whence) = whence.
from_where(stream.set) = set.
from_where(stream.cur) = cur.
from_where(stream.end) = end.
