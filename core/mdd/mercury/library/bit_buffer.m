% Reading and writing streams of bytes a few bits at a time.

:- module bit_buffer.
:- interface.

:- import_module bitmap.
:- import_module stream.

:- include_module bit_buffer.read.
:- include_module bit_buffer.write.

    % The stream of a buffer that has none. Using it is an error.
:- type error_stream
    --->    error_stream.
:- type error_state
    --->    error_state.
:- type error_stream_error
    --->    error_stream_error.

:- instance stream.error(error_stream_error).
:- instance stream.stream(error_stream, error_state).
:- instance stream.input(error_stream, error_state).
:- instance stream.bulk_reader(error_stream, byte_index, bitmap,
    error_state, error_stream_error).
:- instance stream.output(error_stream, error_state).
:- instance stream.writer(error_stream, bitmap.slice, error_state).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.

:- instance stream.error(error_stream_error) where [
    error_message(_) = "this buffer has no stream"
].

:- instance stream.stream(error_stream, error_state) where [
    name(_, "error_stream", !State)
].

:- instance stream.input(error_stream, error_state) where [].

:- instance stream.bulk_reader(error_stream, byte_index, bitmap,
        error_state, error_stream_error) where [
    bulk_get(_, _, _, !Bitmap, 0, error(error_stream_error), !State)
].

:- instance stream.output(error_stream, error_state) where [
    ( flush(_, !State) :- throw(error_stream_error) )
].

:- instance stream.writer(error_stream, bitmap.slice, error_state) where [
    ( put(_, _, !State) :- throw(error_stream_error) )
].
