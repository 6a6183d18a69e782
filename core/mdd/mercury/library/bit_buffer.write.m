% Writing bits to a stream of bytes, or collecting them in a bitmap.

:- module bit_buffer.write.
:- interface.

:- import_module bool.
:- import_module io.

:- type write_buffer(Stream, State).
:- type write_buffer == write_buffer(error_stream, error_state).
:- type io_write_buffer == write_buffer(io.binary_output_stream, io.state).

:- inst uniq_write_buffer == ground.
:- mode write_buffer_di == in(uniq_write_buffer).
:- mode write_buffer_ui == in(uniq_write_buffer).
:- mode write_buffer_uo == out(uniq_write_buffer).

    % A buffer that writes to a stream whenever it holds so many bytes.
:- func new(num_bytes, Stream, State) = write_buffer(Stream, State)
    <= stream.writer(Stream, byte_index, State).
:- mode new(in, in, di) = write_buffer_uo is det.

    % A buffer that keeps all its bits, with room for so many bytes at first.
:- func new_bitmap_builder(num_bytes) = write_buffer.
:- mode new_bitmap_builder(in) = out is det.

    % How many bits are held, and how many more would complete a byte.
:- func num_buffered_bits(write_buffer(_, _)) = num_bits.
:- mode num_buffered_bits(write_buffer_ui) = out is det.
:- func num_bits_to_byte_boundary(write_buffer(_, _)) = num_bits.
:- mode num_bits_to_byte_boundary(write_buffer_ui) = out is det.

    % Add one bit, so many of the low bits of a word, or its low eight.
:- pred put_bit(bool, write_buffer(Stream, State), write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode put_bit(in, write_buffer_di, write_buffer_uo) is det.
:- pred put_bits(word, num_bits, write_buffer(Stream, State),
    write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode put_bits(in, in, write_buffer_di, write_buffer_uo) is det.
:- pred put_byte(word, write_buffer(Stream, State),
    write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode put_byte(in, write_buffer_di, write_buffer_uo) is det.

    % Add a bitmap, or so many of its bits from an index.
:- pred put_bitmap(bitmap, write_buffer(Stream, State),
    write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode put_bitmap(bitmap_ui, write_buffer_di, write_buffer_uo) is det.
:- pred put_bitmap(bitmap, bit_index, num_bits,
    write_buffer(Stream, State), write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode put_bitmap(bitmap_ui, in, in, write_buffer_di, write_buffer_uo) is det.

    % Write the whole bytes that are held.
:- pred flush(write_buffer(Stream, State), write_buffer(Stream, State))
    <= stream.writer(Stream, bitmap.slice, State).
:- mode flush(write_buffer_di, write_buffer_uo) is det.

    % Complete the last byte with clear bits, write everything, and give the
    % stream back.
:- pred finalize(write_buffer(Stream, State), Stream, State)
    <= stream.writer(Stream, bitmap.slice, State).
:- mode finalize(write_buffer_di, out, uo) is det.

    % The bits that were kept.
:- func finalize_to_bitmap(write_buffer) = bitmap.
:- mode finalize_to_bitmap(write_buffer_di) = bitmap_uo is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module maybe.

:- type write_buffer(Stream, State)
    --->    write_buffer(
                sink        :: Stream,
                sink_state  :: State,
                threshold   :: maybe(num_bits), % `no' if it keeps its bits.
                held        :: bitmap,
                held_count  :: num_bits
            ).

new(Bytes, Stream, State) = Buffer :-
    Size = max(8 * Bytes, bits_per_int),
    Buffer = write_buffer(Stream, State, yes(Size), bitmap.init(Size), 0).

new_bitmap_builder(Bytes) =
    write_buffer(error_stream, error_state, no, init(8 * max(Bytes, 1)), 0).

num_buffered_bits(Buffer) = Buffer ^ held_count.

num_bits_to_byte_boundary(Buffer) = (-(Buffer ^ held_count)) mod 8.

put_bit(Bit, !Buffer) :-
    put_bitmap(bitmap.init(1, Bit), !Buffer).

put_bits(Word, Count, !Buffer) :-
    put_bitmap(bitmap.init(Count) ^ bits(0, Count) := Word, !Buffer).

put_byte(Word, !Buffer) :-
    put_bits(Word, 8, !Buffer).

put_bitmap(Bitmap, !Buffer) :-
    put_bitmap(Bitmap, 0, num_bits(Bitmap), !Buffer).

put_bitmap(Bitmap, Start, Count, !Buffer) :-
    !.Buffer = write_buffer(_, _, Threshold, Held, Before),
    After = Before + Count,
    ( if After > num_bits(Held) then
        Room = resize(Held, 2 * After, no)
    else
        Room = Held
    ),
    !Buffer ^ held := copy_bits(Bitmap, Start, Room, Before, Count),
    !Buffer ^ held_count := After,
    ( if Threshold = yes(Full), After >= Full then
        bit_buffer.write.flush(!Buffer)
    else
        true
    ).

flush(!Buffer) :-
    !.Buffer = write_buffer(Stream, State0, Threshold, Held, Count),
    Whole = Count - Count rem 8,
    ( if Threshold = yes(_), Whole > 0 then
        Bytes = slice(Held, 0, Whole),
        put(Stream, Bytes, unsafe_promise_unique(State0), State),
        Rest = copy_bits(Held, Whole, init(num_bits(Held)), 0, Count - Whole),
        !:Buffer = write_buffer(Stream, State, Threshold, Rest, Count - Whole)
    else
        true
    ).

finalize(!.Buffer, Stream, unsafe_promise_unique(State)) :-
    put_bits(0, num_bits_to_byte_boundary(!.Buffer), !Buffer),
    bit_buffer.write.flush(!Buffer),
    !.Buffer = write_buffer(Stream, State, _, _, _).

finalize_to_bitmap(Buffer) = resize(Buffer ^ held, Buffer ^ held_count, no).
