% Fields of odd widths, written to a file through a buffer and read back.
:- module bits_in_a_file.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module bit_buffer, bit_buffer.read, bit_buffer.write, int, list.
:- import_module require.

main(!IO) :-
    Widths = 1 .. 20,
    open_binary_output("fields", Created, !IO),
    Output = opened(Created),
    some [!Buffer] (
        !:Buffer = bit_buffer.write.new(8, Output, !.IO),
        foldl(put_width, Widths, !Buffer),
        bit_buffer.write.finalize(!.Buffer, _, !:IO)
    ),
    close_binary_output(Output, !IO),
    open_binary_input("fields", Found, !IO),
    Input = opened(Found),
    some [!Buffer] (
        !:Buffer = bit_buffer.read.new(8, Input, !.IO),
        map_foldl(get_field, Widths, Fields, !Buffer),
        get_bits(0, 64, 0, _, Padding, _, !Buffer),
        buffer_status(Status, !Buffer),
        bit_buffer.read.finalize(!.Buffer, _, !:IO, _, _, _)
    ),
    close_binary_input(Input, !IO),
    print_line({Fields, Padding, Status}, !IO).

:- func opened(io.res(T)) = T.

opened(ok(Stream)) = Stream.
opened(error(Error)) = func_error(error_message(Error)).

:- pred put_width(int::in, io_write_buffer::in, io_write_buffer::out) is det.

put_width(Width, !Buffer) :-
    put_bits(Width, Width, !Buffer).

:- pred get_field(int::in, int::out, io_read_buffer::in, io_read_buffer::out)
    is det.

get_field(Width, Field, !Buffer) :-
    get_bits(bits_per_int - Width, Width, 0, Field, _, _, !Buffer).
