% Type classes for sources and destinations of data, and what can be done with any of them.

:- module stream.
:- interface.

:- include_module string_writer.

:- import_module bool.
:- import_module char.
:- import_module list.

    % What a stream is called in messages.
:- type name == string.

    % The outcome of reading.
:- type result(Error)
    --->    ok
    ;       eof
    ;       error(Error).
:- type result(T, Error)
    --->    ok(T)
    ;       eof
    ;       error(Error).

    % The outcome of an operation that may go wrong.
:- type res(Error)
    --->    ok
    ;       error(Error).
:- type res(T, Error)
    --->    ok(T)
    ;       error(Error).
:- type maybe_partial_res(T, Error)
    --->    ok(T)
    ;       error(T, Error).

    % Errors that can be put into words.
:- typeclass error(Error) where
[
    func error_message(Error) = string
].

    % A handle, with the state that operations on it update.
:- typeclass stream(Stream, State) <= (Stream -> State) where
[
    pred name(Stream::in, name::out, State::di, State::uo) is det
].

    % A source of data.
:- typeclass input(Stream, State) <= stream(Stream, State) where [].

    % A source from which units of one type can be read.
:- typeclass reader(Stream, Unit, State, Error)
    <= (input(Stream, State), error(Error), (Stream, Unit -> Error)) where
[
    pred get(Stream::in, result(Unit, Error)::out,
        State::di, State::uo) is det
].

    % A reader that gives the unit apart from the result.
:- typeclass unboxed_reader(Stream, Unit, State, Error)
    <= (input(Stream, State), error(Error), (Stream, Unit -> Error)) where
[
    pred unboxed_get(Stream::in, result(Error)::out, Unit::out,
        State::di, State::uo) is det
].

    % A source that can fill part of a store with many units at once.
:- typeclass bulk_reader(Stream, Index, Store, State, Error)
    <= (input(Stream, State), error(Error), (Stream, Index, Store -> Error))
    where
[
    pred bulk_get(Stream::in, Index::in, int::in,
        Store::bulk_get_di, Store::bulk_get_uo, int::out, res(Error)::out,
        State::di, State::uo) is det
].

    % The modes of a bulk reader's store.
:- mode bulk_get_di == in.
:- mode bulk_get_uo == out.

    % A destination for data. Its errors are thrown.
:- typeclass output(Stream, State)
    <= stream(Stream, State) where
[
    pred flush(Stream::in, State::di, State::uo) is det
].

    % A destination to which units of one type can be written.
:- typeclass writer(Stream, Unit, State)
    <= output(Stream, State) where
[
    pred put(Stream::in, Unit::in, State::di, State::uo) is det
].

    % Both a source and a destination.
:- typeclass duplex(Stream, State)
    <= (input(Stream, State), output(Stream, State)) where
[
].

    % A reader that can take back one unit, or any number.
:- typeclass putback(Stream, Unit, State, Error)
    <= reader(Stream, Unit, State, Error) where
[
    pred unget(Stream::in, Unit::in, State::di, State::uo) is det
].
:- typeclass unbounded_putback(Stream, Unit, State, Error)
    <= putback(Stream, Unit, State, Error) where
[
].

    % Where a seek counts from: the start, the present position or the end.
:- type whence
    --->    set
    ;       cur
    ;       end.

    % A stream in which one can move to an offset.
:- typeclass seekable(Stream, State) <= stream(Stream, State)
    where
[
    pred seek(Stream::in, whence::in, int::in, State::di, State::uo) is det,
    pred seek64(Stream::in, whence::in, int64::in, State::di, State::uo) is det
].

    % A stream that counts its lines.
:- typeclass line_oriented(Stream, State) <= stream(Stream, State)
    where
[
    pred get_line(Stream::in, int::out, State::di, State::uo) is det,
    pred set_line(Stream::in, int::in,  State::di, State::uo) is det
].

    % Folds over the units that are left; maybe_stop ends when the step says no.
:- pred input_stream_fold(Stream, pred(Unit, T, T), T, maybe_partial_res(T, Error), State,
    State) <= reader(Stream, Unit, State, Error).
:- mode input_stream_fold(in, in(pred(in, in, out) is det), in, out, di, uo) is det.
:- mode input_stream_fold(in, in(pred(in, in, out) is cc_multi), in, out, di, uo) is cc_multi.
:- pred input_stream_fold_state(Stream, pred(Unit, State, State), res(Error), State, State)
    <= reader(Stream, Unit, State, Error).
:- mode input_stream_fold_state(in, in(pred(in, di, uo) is det), out, di, uo) is det.
:- mode input_stream_fold_state(in, in(pred(in, di, uo) is cc_multi), out, di, uo) is cc_multi.
:- pred input_stream_fold2_state(Stream, pred(Unit, T, T, State, State), T, maybe_partial_res(T,
    Error), State, State) <= reader(Stream, Unit, State, Error).
:- mode input_stream_fold2_state(in, in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode input_stream_fold2_state(in, in(pred(in, in, out, di, uo) is cc_multi), in, out, di,
    uo) is cc_multi.
:- pred input_stream_fold2_state_maybe_stop(Stream, pred(Unit, bool, T, T, State, State), T,
    maybe_partial_res(T, Error), State, State) <= reader(Stream, Unit, State, Error).
:- mode input_stream_fold2_state_maybe_stop(in, in(pred(in, out, in, out, di, uo) is det), in,
    out, di, uo) is det.
:- mode input_stream_fold2_state_maybe_stop(in, in(pred(in, out, in, out, di, uo) is cc_multi),
    in, out, di, uo) is cc_multi.

    % Skips white space.
:- pred ignore_whitespace(Stream::in, result(Error)::out, State::di, State::uo) is det
    <= putback(Stream, char, State, Error).

    % put_list(Stream, Write, Separate, Items, !State): writes items with something between.
:- pred put_list(Stream, pred(Stream, T, State, State), pred(Stream, State, State), list(T),
    State, State) <= output(Stream, State).
:- mode put_list(in, in(pred(in, in, di, uo) is det), in(pred(in, di, uo) is det), in, di,
    uo) is det.
:- mode put_list(in, in(pred(in, in, di, uo) is cc_multi), in(pred(in, di, uo) is cc_multi), in,
    di, uo) is cc_multi.
:- mode put_list(in, in(pred(in, in, di, uo) is cc_multi), in(pred(in, di, uo) is det), in, di,
    uo) is cc_multi.

:- implementation.

input_stream_fold(Stream, Step, SoFar, Result, !State) :-
    get(Stream, Read, !State),
    (
        Read = ok(Unit),
        Step(Unit, SoFar, Next),
        input_stream_fold(Stream, Step, Next, Result, !State)
    ;
        Read = eof, Result = ok(SoFar)
    ;
        Read = error(Error), Result = error(SoFar, Error)
    ).

input_stream_fold_state(Stream, Step, Result, !State) :-
    get(Stream, Read, !State),
    (
        Read = ok(Unit),
        Step(Unit, !State),
        input_stream_fold_state(Stream, Step, Result, !State)
    ;
        Read = eof, Result = ok
    ;
        Read = error(Error), Result = error(Error)
    ).

input_stream_fold2_state(Stream, Step, SoFar, Result, !State) :-
    get(Stream, Read, !State),
    (
        Read = ok(Unit),
        Step(Unit, SoFar, Next, !State),
        input_stream_fold2_state(Stream, Step, Next, Result, !State)
    ;
        Read = eof, Result = ok(SoFar)
    ;
        Read = error(Error), Result = error(SoFar, Error)
    ).

input_stream_fold2_state_maybe_stop(Stream, Step, SoFar, Result, !State) :-
    get(Stream, Read, !State),
    (
        Read = ok(Unit),
        Step(Unit, GoOn, SoFar, Next, !State),
        ( GoOn = yes, input_stream_fold2_state_maybe_stop(Stream, Step, Next, Result, !State)
        ; GoOn = no, Result = ok(Next)
        )
    ;
        Read = eof, Result = ok(SoFar)
    ;
        Read = error(Error), Result = error(SoFar, Error)
    ).

ignore_whitespace(Stream, Result, !State) :-
    get(Stream, Read, !State),
    (
        Read = ok(Next),
        ( if char.is_whitespace(Next) then
            ignore_whitespace(Stream, Result, !State)
        else
            unget(Stream, Next, !State),
            Result = ok
        )
    ;
        Read = eof, Result = eof
    ;
        Read = error(Error), Result = error(Error)
    ).

put_list(_, _, _, [], !State).
put_list(Stream, Write, Separate, [Item | Items], !State) :-
    Write(Stream, Item, !State),
    ( Items = []
    ; Items = [_ | _], Separate(Stream, !State)
    ),
    put_list(Stream, Write, Separate, Items, !State).
