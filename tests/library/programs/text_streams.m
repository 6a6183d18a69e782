% Text and binary files, the current streams, and errors.

:- module text_streams.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module exception, int, list, require, stream, stream.string_writer, string,
    string.builder.

main(!IO) :-
    echo_input(!IO),
    text_file(!IO),
    binary_file(!IO),
    open_input("missing", Missing, !IO),
    ( if Missing = error(Error), get_system_error_name(Error, Name) then
        print_line(Name, !IO)
    else
        write_line(Missing, !IO)
    ),
    some [!Builder] (
        !:Builder = builder.init,
        put(builder.handle, "got ", !Builder),
        string_writer.write(builder.handle, [{1, "x"}], !Builder),
        print_line(builder.to_string(!.Builder), !IO)
    ),
    set_exit_status(3, !IO),
    get_exit_status(Status, !IO),
    set_exit_status(0, !IO),
    print_line(Status, !IO).

:- pred echo_input(io::di, io::uo) is det.
echo_input(!IO) :-
    read_word(Word, !IO),
    read_char(Space, !IO),
    putback_char('>', !IO),
    read_line_as_string(Line, !IO),
    get_line_number(Number, !IO),
    read_file_as_string(Rest, !IO),
    read_char(End, !IO),
    write_line({Word, Space, Line, Number, Rest, End}, !IO).

:- pred text_file(io::di, io::uo) is cc_multi.
text_file(!IO) :-
    io.tell("notes", _, !IO),
    write_list([1, 2, 3], "\n", write_int, !IO),
    output_stream(Stream, !IO),
    io.told(!IO),
    ( try [io(!IO)] io.nl(Stream, !IO)
    then print_line("wrote to a closed stream", !IO)
    catch _ : io.error -> print_line("a closed stream throws", !IO)
    ),
    open_append("notes", Appending, !IO),
    Abandon = (pred(Text::in, !.S::di, !:S::uo) is det :-
        ( if Text = "" then throw("stop") else write_string(Text, !S) )),
    ( try [io(!IO)] write_list(opened(Appending), ["é", ""], "\n", Abandon, !IO)
    then true
    catch "stop" -> print_line("the current stream is restored", !IO)
    ),
    close_output(opened(Appending), !IO),
    read_named_file_as_lines("notes", Lines, !IO),
    write_line(Lines, !IO),
    open_input("notes", Reading, !IO),
    Count = (pred(line(_)::in, N::in, N + 1::out) is det),
    input_stream_fold(opened(Reading), Count, 0, Counted, !IO),
    close_input(opened(Reading), !IO),
    write_line(Counted, !IO).

:- pred binary_file(io::di, io::uo) is det.
binary_file(!IO) :-
    open_binary_output("bytes", Writing, !IO),
    Out = opened(Writing),
    write_binary_int16_be(Out, -2i16, !IO),
    write_binary(Out, ["a\nb"], !IO),
    write_byte(Out, 0x107, !IO),
    close_binary_output(Out, !IO),
    open_binary_input("bytes", Reading, !IO),
    In = opened(Reading),
    read_binary_uint16_le(In, Swapped, !IO),
    read_binary(In, Value : io.result(list(string)), !IO),
    read_binary_int32(In, Short, !IO),
    seek_binary_input(In, set, 1, !IO),
    putback_byte(In, 9, !IO),
    binary_input_stream_offset(In, Offset, !IO),
    read_binary_uint16_be(In, Mixed, !IO),
    close_binary_input(In, !IO),
    write_line({Swapped, Value, Short, Offset, Mixed}, !IO).

:- func opened(io.res(T)) = T.
opened(ok(Stream)) = Stream.
opened(error(Error)) = func_error(io.error_message(Error)).
