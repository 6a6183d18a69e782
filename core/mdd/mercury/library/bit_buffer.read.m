% Reading bits from a stream of bytes, or from a bitmap.

:- module bit_buffer.read.
:- interface.

:- import_module bitmap.
:- import_module bool.
:- import_module io.

:- type read_buffer(Stream, State, Error).
:- type read_buffer ==
    read_buffer(error_stream, error_state, error_stream_error).
:- type io_read_buffer ==
    read_buffer(io.binary_input_stream, io.state, io.error).

:- inst uniq_read_buffer == ground.
:- mode read_buffer_di == in(uniq_read_buffer).
:- mode read_buffer_ui == in(uniq_read_buffer).
:- mode read_buffer_uo == out(uniq_read_buffer).

    % A buffer that reads so many bytes at a time from a stream.
:- func new(num_bytes, Stream, State) = read_buffer(Stream, State, Error)
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode new(in, in, di) = read_buffer_uo is det.

    % A buffer that reads a bitmap, or so many of its bits from an index.
:- func new_bitmap_reader(bitmap, bit_index, num_bits) = read_buffer.
:- mode new_bitmap_reader(in, in, in) = read_buffer_uo is det.
:- func new_bitmap_reader(bitmap) = read_buffer.
:- mode new_bitmap_reader(in) = read_buffer_uo is det.

    % How many unread bits are held, and how many are left of the current byte.
:- func num_buffered_bits(read_buffer(_, _, _)) = num_bits.
:- mode num_buffered_bits(read_buffer_ui) = out is det.
:- func num_bits_to_byte_boundary(read_buffer(_, _, _)) = num_bits.
:- mode num_bits_to_byte_boundary(read_buffer_ui) = out is det.

    % Whether there is a bit to read.
:- pred buffer_status(stream.result(Error),
    read_buffer(Stream, State, Error),
    read_buffer(Stream, State, Error))
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode buffer_status(out, read_buffer_di, read_buffer_uo) is det.

    % Read one bit.
:- pred get_bit(stream.result(bool, Error), read_buffer(Stream, State, Error),
    read_buffer(Stream, State, Error))
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode get_bit(out, read_buffer_di, read_buffer_uo) is det.

    % Read so many bits into a word, from an index where 0 is its top bit; give
    % how many there were.
:- pred get_bits(bit_index, num_bits, word, word, num_bits,
    stream.res(Error), read_buffer(Stream, State, Error),
    read_buffer(Stream, State, Error))
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode get_bits(in, in, di, uo, out, out,
    read_buffer_di, read_buffer_uo) is det.

    % Fill a bitmap, or so many of its bits from an index; give how many there
    % were.
:- pred get_bitmap(bitmap, bitmap, num_bits,
    stream.res(Error), read_buffer(Stream, State, Error),
    read_buffer(Stream, State, Error))
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode get_bitmap(bitmap_di, bitmap_uo, out, out,
    read_buffer_di, read_buffer_uo) is det.
:- pred get_bitmap(bit_index, num_bits, bitmap, bitmap, num_bits,
    stream.res(Error), read_buffer(Stream, State, Error),
    read_buffer(Stream, State, Error))
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode get_bitmap(in, in, bitmap_di, bitmap_uo, out, out,
    read_buffer_di, read_buffer_uo) is det.

    % The stream, and the bitmap, index and number of the bits that are held
    % unread.
:- pred finalize(read_buffer(Stream, State, Error), Stream, State,
    bitmap, bit_index, num_bits)
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).
:- mode finalize(read_buffer_di, out, uo, bitmap_uo, out, out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- import_module string.

:- type read_buffer(Stream, State, Error)
    --->    read_buffer(
                source          :: Stream,
                source_state    :: State,
                source_status   :: stream.result(Error),
                chunk           :: num_bytes,
                held            :: bitmap,
                next            :: bit_index,
                limit           :: bit_index
            ).

new(Bytes, Stream, State) =
    read_buffer(Stream, State, ok, max(Bytes, 8), bitmap.init(0), 0, 0).

new_bitmap_reader(Bitmap) = new_bitmap_reader(Bitmap, 0, num_bits(Bitmap)).

new_bitmap_reader(Bitmap, Start, Count) = Buffer :-
    check_range("new_bitmap_reader", Bitmap, Start, Count),
    Buffer = read_buffer(error_stream, error_state, eof, 0, Bitmap, Start,
        Start + Count).

:- pred check_range(string::in, bitmap::in, bit_index::in, num_bits::in) is det.

check_range(Operation, Bitmap, Start, Count) :-
    ( if Start >= 0, Count >= 0, Start + Count =< num_bits(Bitmap) then
        true
    else
        throw_bounds_error(Bitmap, $module ++ "." ++ Operation, Start, Count)
    ).

num_buffered_bits(Buffer) = Buffer ^ limit - Buffer ^ next.

num_bits_to_byte_boundary(Buffer) = (-(Buffer ^ next)) mod 8.

buffer_status(Status, !Buffer) :-
    top_up(1, !Buffer),
    ( if num_buffered_bits(!.Buffer) > 0 then
        Status = ok
    else
        Status = !.Buffer ^ source_status
    ).

    % Read the stream until so many bits are held, or it ends or fails.
:- pred top_up(num_bits::in, read_buffer(Stream, State, Error)::in,
    read_buffer(Stream, State, Error)::out) is det
    <= stream.bulk_reader(Stream, byte_index, bitmap, State, Error).

top_up(Wanted, !Buffer) :-
    !.Buffer = read_buffer(Stream, State0, Status0, Chunk, Held, Next, Limit),
    ( if Status0 = ok, Limit - Next < Wanted then
        Used = Next - Next rem 8,
        Kept = Limit - Used,
        Bytes = max(Chunk, Wanted // 8),
        Room = copy_bits(Held, Used, bitmap.init(Kept + 8 * Bytes), 0, Kept),
        bulk_get(Stream, Kept // 8, Bytes, Room, Filled, Read, Result,
            unsafe_promise_unique(State0), State),
        (
            Result = ok,
            Status = ( if Read = 0 then eof else ok )
        ;
            Result = error(Error),
            Status = error(Error)
        ),
        !:Buffer = read_buffer(Stream, State, Status, Chunk, Filled,
            Next - Used, Kept + 8 * Read),
        top_up(Wanted, !Buffer)
    else
        true
    ).

get_bit(Result, !Buffer) :-
    get_bitmap(bitmap.init(1), Bit, Read, Outcome, !Buffer),
    (
        Outcome = ok,
        Result = ( if Read = 0 then eof else ok(Bit ^ bit(0)) )
    ;
        Outcome = error(Error),
        Result = error(Error)
    ).

get_bits(Start, Count, Before, After, Read, Result, !Buffer) :-
    ( if Count < 0 then
        unexpected($pred, "negative number of bits")
    else if ( Start < 0 ; Start + Count > bits_per_int ) then
        unexpected($pred, "invalid number of bits")
    else
        Word = bitmap.init(bits_per_int) ^ bits(0, bits_per_int) := Before,
        get_bitmap(Start, Count, Word, Filled, Read, Result, !Buffer),
        After = unsafe_promise_unique(Filled ^ bits(0, bits_per_int))
    ).

get_bitmap(!Bitmap, Read, Result, !Buffer) :-
    get_bitmap(0, num_bits(!.Bitmap), !Bitmap, Read, Result, !Buffer).

get_bitmap(Start, Count, !Bitmap, Read, Result, !Buffer) :-
    check_range("get_bitmap", !.Bitmap, Start, Count),
    top_up(Count, !Buffer),
    Read = min(Count, num_buffered_bits(!.Buffer)),
    Next = !.Buffer ^ next,
    !:Bitmap = copy_bits(!.Buffer ^ held, Next, !.Bitmap, Start, Read),
    !Buffer ^ next := Next + Read,
    ( if Read < Count, !.Buffer ^ source_status = error(Error) then
        Result = error(Error)
    else
        Result = ok
    ).

finalize(read_buffer(Stream, State, _, _, Held, Next, Limit),
    Stream, unsafe_promise_unique(State), Held, Next, Limit - Next).
