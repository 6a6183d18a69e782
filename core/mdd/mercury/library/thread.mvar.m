% Boxes that hold one value or none, for passing values between threads.

:- module thread.mvar.
:- interface.

:- import_module bool.
:- import_module io.
:- import_module maybe.

:- type mvar(T).

    % A new box, empty or with a value.
:- pred init(mvar(T)::out, io::di, io::uo) is det.
:- pred init(T::in, mvar(T)::out, io::di, io::uo) is det.
:- impure func impure_init = (mvar(T)::uo) is det.
:- impure func impure_init(T) = mvar(T).

    % Empty a box. If it is empty, wait or give `no'.
:- pred take(mvar(T)::in, T::out, io::di, io::uo) is det.
:- pred try_take(mvar(T)::in, maybe(T)::out, io::di, io::uo) is det.

    % Fill a box. If it is full, wait or give `no'.
:- pred put(mvar(T)::in, T::in, io::di, io::uo) is det.
:- pred try_put(mvar(T)::in, T::in, bool::out, io::di, io::uo) is det.

    % The value in a box. If it is empty, wait or give `no'.
:- pred read(mvar(T)::in, T::out, io::di, io::uo) is det.
:- pred try_read(mvar(T)::in, maybe(T)::out, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module private_builtin.
:- use_module store.

:- type mvar(T)
    --->    mvar(store.io_mutvar(maybe(T))).

init(mvar(Box), !IO) :-
    store.new_mutvar(no, Box, !IO).

init(Value, mvar(Box), !IO) :-
    store.new_mutvar(yes(Value), Box, !IO).

impure_init = unsafe_promise_unique(Mvar) :-
    impure new_holding(no, Mvar).

impure_init(Value) = Mvar :-
    impure new_holding(yes(Value), Mvar).

:- impure pred new_holding(maybe(T)::in, mvar(T)::out) is det.

new_holding(Contents, mvar(Box)) :-
    semipure private_builtin.trace_get_io_state(IO0),
    store.new_mutvar(Contents, Box, IO0, IO),
    impure private_builtin.trace_set_io_state(IO).

take(Mvar, ready("mvar.take", Contents), !IO) :-
    try_take(Mvar, Contents, !IO).

try_take(mvar(Box), Contents, !IO) :-
    store.get_mutvar(Box, Contents, !IO),
    store.set_mutvar(Box, no, !IO),
    note_poll("mvar.try_take", Contents, !IO).

put(Mvar, Value, !IO) :-
    try_put(Mvar, Value, WasPut, !IO),
    ( if WasPut = yes then true else would_wait("mvar.put") ).

try_put(mvar(Box), Value, WasPut, !IO) :-
    store.get_mutvar(Box, Contents, !IO),
    (
        Contents = no,
        store.set_mutvar(Box, yes(Value), !IO),
        WasPut = yes
    ;
        Contents = yes(_),
        WasPut = no
    ),
    promise_pure impure note_poll("mvar.try_put", WasPut).

read(Mvar, ready("mvar.read", Contents), !IO) :-
    try_read(Mvar, Contents, !IO).

try_read(mvar(Box), Contents, !IO) :-
    store.get_mutvar(Box, Contents, !IO),
    note_poll("mvar.try_read", Contents, !IO).
