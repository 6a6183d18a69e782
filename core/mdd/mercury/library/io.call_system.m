% Running commands with the system's shell. Under the debugger, a command's input is empty,
% and its output appears when it has ended.

:- module io.call_system.
:- interface.

    % Runs a command and gives its exit status. Death by a signal is an error.
:- pred call_system(string::in, io.res(int)::out, io::di, io::uo) is det.

    % Runs a command and tells how it ended.
:- pred call_system_return_signal(string::in, io.res(system_result)::out, io::di, io::uo) is det.

    % The meaning of a status as POSIX's wait gives it.
:- func decode_system_command_exit_code(int) = io.res(io.system_result).

:- implementation.

:- import_module int.

:- pragma external_pred(call_system_return_signal/4).

call_system(Command, Result, !IO) :-
    io.call_system.call_system_return_signal(Command, Ended, !IO),
    (
        Ended = ok(exited(Status)),
        Result = ok(Status)
    ;
        Ended = ok(signalled(Signal)),
        Message = "system command killed by signal number " ++ int_to_string(Signal),
        Result = error(make_io_error(Message))
    ;
        Ended = error(Error),
        Result = error(Error)
    ).

decode_system_command_exit_code(Code) =
    ok(( if Code /\ 0x7f = 0 then exited((Code >> 8) /\ 0xff) else signalled(Code /\ 0x7f) )).
