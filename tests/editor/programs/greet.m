% Prints what it is given: a line of input, its arguments and a variable.
:- module greet.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module io.environment, list, maybe, string.

main(!IO) :-
    io.read_line_as_string(Read, !IO),
    io.command_line_arguments(Arguments, !IO),
    io.environment.get_environment_var("GREETING", Greeting, !IO),
    Name = ( if Read = ok(Line) then chomp(Line) else "nobody" ),
    io.print_line(join_list("|", [maybe_default("Hello", Greeting), Name | Arguments]), !IO).
