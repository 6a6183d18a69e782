% Turning the error numbers of the system into values of `io.error'.

:- module io.error_util.
:- interface.

:- import_module bool.
:- import_module maybe.

:- func no_error = system_error.

    % The error, with a prefix to its message, unless the number means success. The flag says
    % whether a number is one of Windows' own.
:- pred is_error(system_error::in, string::in, maybe(io.error)::out, io::di, io::uo) is det.
:- pred is_error_maybe_win32(system_error::in, bool::in, string::in, maybe(io.error)::out,
    io::di, io::uo) is det.

    % The same for a number that is known not to mean success.
:- pred make_io_error_from_system_error_impl(system_error::in, string::in, io.error::out,
    io::di, io::uo) is det.
:- pred make_io_error_from_windows_error_impl(system_error::in, string::in, io.error::out,
    io::di, io::uo) is det.
:- pred make_io_error_from_maybe_win32_error(system_error::in, bool::in, string::in, io.error::out,
    io::di, io::uo) is det.

    % Throw the error, unless the number means success.
:- pred throw_on_output_error(system_error::in, io::di, io::uo) is det.
:- pred throw_on_close_error(system_error::in, io::di, io::uo) is det.
:- pred throw_on_error(system_error::in, string::in, io::di, io::uo) is det.

:- implementation.

no_error = errno(0).

is_error(Number, Prefix, Result, !IO) :-
    is_error_maybe_win32(Number, no, Prefix, Result, !IO).

is_error_maybe_win32(Number, IsWindows, Prefix, Result, !IO) :-
    ( if system_error_is_success(Number) then
        Result = no
    else
        make_io_error_from_maybe_win32_error(Number, IsWindows, Prefix, Error, !IO),
        Result = yes(Error)
    ).

make_io_error_from_system_error_impl(Number, Prefix, Error, !IO) :-
    make_io_error_from_system_error(Number, Prefix, Error, !IO).

make_io_error_from_windows_error_impl(Number, Prefix, Error, !IO) :-
    make_io_error_from_windows_error(Number, Prefix, Error, !IO).

make_io_error_from_maybe_win32_error(Number, no, Prefix, Error, !IO) :-
    make_io_error_from_system_error(Number, Prefix, Error, !IO).
make_io_error_from_maybe_win32_error(Number, yes, Prefix, Error, !IO) :-
    make_io_error_from_windows_error(Number, Prefix, Error, !IO).

throw_on_output_error(Number, !IO) :-
    throw_on_error(Number, "error writing to output file: ", !IO).

throw_on_close_error(Number, !IO) :-
    throw_on_error(Number, "error closing file: ", !IO).

throw_on_error(Number, Prefix, !IO) :-
    is_error(Number, Prefix, Result, !IO),
    ( if Result = yes(Error) then exception.throw(Error) else true ).
