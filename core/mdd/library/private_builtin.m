% What the code that the front end generates for mutables and trace goals calls.

:- module private_builtin.
:- interface.

:- import_module io.

    % Write and read the mutable that has this qualified name.
:- impure pred set_mutable(string::in, T::in) is det.
:- semipure pred get_mutable(string::in, T::out) is det.

    % Borrow the I/O state for a trace goal, and give it back.
:- semipure pred trace_get_io_state(io::uo) is det.
:- impure pred trace_set_io_state(io::di) is det.

    % Whether this environment variable was set when the program started.
:- pred trace_env(string::in) is semidet.

    % Equality and order for values whose types may differ.
:- pred typed_unify(T1::in, T2::in) is semidet.
:- pred typed_compare(comparison_result::uo, T1::in, T2::in) is det.

    % The same value at another type, which must be held in the same way.
:- pred unsafe_type_cast(T1::in, T2::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(set_mutable/2).
:- pragma external_pred(get_mutable/2).
:- pragma external_pred(trace_get_io_state/1).
:- pragma external_pred(trace_set_io_state/1).
:- pragma external_pred(trace_env/1).
:- pragma external_pred(typed_unify/2).
:- pragma external_pred(typed_compare/3).
:- pragma external_pred(unsafe_type_cast/2).
