% The environment variables of the program, which the commands that it runs inherit.

:- module io.environment.
:- interface.

:- import_module maybe.

    % The value of a variable, if it has one.
:- pred get_environment_var(string::in, maybe(string)::out, io::di, io::uo) is det.

    % Gives a variable a value.
:- pred set_environment_var(string::in, string::in, io.res::out, io::di, io::uo) is det.

    % Gives a variable a value, or throws.
:- pred set_environment_var(string::in, string::in, io::di, io::uo) is det.

    % Always true.
:- pred have_set_environment_var is semidet.

    % Every variable, with its value.
:- pred get_environment_var_map(environment_var_map::out, io::di, io::uo) is det.

:- implementation.

:- import_module require.
:- use_module assoc_list.
:- use_module map.

:- pred get_variables(assoc_list.assoc_list(string, string)::out, io::di, io::uo) is det.
:- pragma external_pred(get_variables/3).
:- pragma external_pred(get_environment_var/4).
:- pragma external_pred(set_environment_var/5).

set_environment_var(Name, Value, !IO) :-
    io.environment.set_environment_var(Name, Value, Result, !IO),
    ( Result = ok
    ; Result = error(Error), require.error(io.error_message(Error))
    ).

have_set_environment_var :- semidet_succeed.

get_environment_var_map(map.from_assoc_list(Variables), !IO) :- get_variables(Variables, !IO).
