:- module echo.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module io.environment, list, maybe, string.

main(!IO) :-
    io.command_line_arguments(Arguments, !IO),
    io.environment.get_environment_var("GREETING", Greeting, !IO),
    io.print_line({Arguments, Greeting}, !IO),
    copy_lines(!IO),
    io.write_string(io.stderr_stream, "bye\n", !IO),
    io.set_exit_status(3, !IO).

:- pred copy_lines(io::di, io::uo) is det.
copy_lines(!IO) :-
    io.read_line_as_string(Result, !IO),
    ( if Result = ok(Line) then
        io.write_string("> " ++ Line, !IO),
        copy_lines(!IO)
    else
        true
    ).
