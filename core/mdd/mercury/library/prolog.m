% Prolog's names for things, to ease porting programs from it.

:- module prolog.
:- interface.

:- import_module io.
:- import_module list.
:- import_module pair.
:- import_module univ.

    % The name of a functor, and its arguments.
:- type univ_result == pair(string, list(univ)).

    % The same as `=', and as `\='.
:- pred T =:= T.
:- mode in =:= in is semidet.
:- pred T == T.
:- mode in == in is semidet.
:- pred T =\= T.
:- mode in =\= in is semidet.
:- pred T \== T.
:- mode in \== in is semidet.

    % Take a term apart.
:- pred T =.. univ_result.
:- mode in =.. out is det.

    % An argument of a term, counted from 1. If there is none, fail or throw.
:- pred arg(int::in, T::in, univ::out) is semidet.
:- pred det_arg(int::in, T::in, univ::out) is det.

    % Open a file and make it the current input, or output.
:- pred see(string::in, io.res::out, io::di, io::uo) is det.
:- pred see_binary(string::in, io.res::out, io::di, io::uo) is det.
:- pred tell(string::in, io.res::out, io::di, io::uo) is det.
:- pred tell_binary(string::in, io.res::out, io::di, io::uo) is det.

    % Close the current input, or output, and go back to the standard one.
:- pred seen(io::di, io::uo) is det.
:- pred seen_binary(io::di, io::uo) is det.
:- pred told(io::di, io::uo) is det.
:- pred told_binary(io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module deconstruct.
:- import_module int.
:- import_module require.

Left =:= Right :-
    Left = Right.

Left == Right :-
    Left = Right.

Left =\= Right :-
    Left \= Right.

Left \== Right :-
    Left \= Right.

Term =.. Name - Arguments :-
    deconstruct.deconstruct(Term, deconstruct.canonicalize, Name, _, Arguments).

arg(Position, Term, univ(Argument)) :-
    deconstruct.arg(Term, deconstruct.canonicalize, Position - 1, Argument).

det_arg(Position, Term, Argument) :-
    ( if arg(Position, Term, Found) then
        Argument = Found
    else
        error($pred, "argument number out of range")
    ).

see(Path, Result, !IO) :-
    open_input(Path, Opened, !IO),
    make_current(set_input_stream, Opened, Result, !IO).

see_binary(Path, Result, !IO) :-
    open_binary_input(Path, Opened, !IO),
    make_current(set_binary_input_stream, Opened, Result, !IO).

tell(Path, Result, !IO) :-
    open_output(Path, Opened, !IO),
    make_current(set_output_stream, Opened, Result, !IO).

tell_binary(Path, Result, !IO) :-
    open_binary_output(Path, Opened, !IO),
    make_current(set_binary_output_stream, Opened, Result, !IO).

:- pred make_current(pred(S, S, io, io)::in(pred(in, out, di, uo) is det),
    io.res(S)::in, io.res::out, io::di, io::uo) is det.

make_current(Switch, ok(Stream), ok, !IO) :-
    Switch(Stream, _, !IO).
make_current(_, error(Error), error(Error), !IO).

seen(!IO) :-
    stdin_stream(Standard, !IO),
    set_input_stream(Standard, Stream, !IO),
    close_input(Stream, !IO).

seen_binary(!IO) :-
    stdin_binary_stream(Standard, !IO),
    set_binary_input_stream(Standard, Stream, !IO),
    close_binary_input(Stream, !IO).

told(!IO) :-
    stdout_stream(Standard, !IO),
    set_output_stream(Standard, Stream, !IO),
    close_output(Stream, !IO).

told_binary(!IO) :-
    stdout_binary_stream(Standard, !IO),
    set_binary_output_stream(Standard, Stream, !IO),
    close_binary_output(Stream, !IO).
