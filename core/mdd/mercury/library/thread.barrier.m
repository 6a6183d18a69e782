% Meeting points, which hold threads until enough of them have arrived.

:- module thread.barrier.
:- interface.

:- import_module io.

:- type barrier.

    % A barrier for so many threads.
:- pred init(int::in, barrier::out, io::di, io::uo) is det.

    % Arrive, and wait for the others. Throws if too many arrive.
:- pred wait(barrier::in, io::di, io::uo) is det.

    % Let every thread through, however many have arrived.
:- pred release(barrier::in, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- import_module store.

:- type barrier
    --->    barrier(io_mutvar(barrier_state)).

:- type barrier_state
    --->    awaiting(int)
    ;       released.

init(Count, barrier(Variable), !IO) :-
    new_mutvar(awaiting(Count), Variable, !IO).

wait(barrier(Variable), !IO) :-
    get_mutvar(Variable, State, !IO),
    (
        State = released
    ;
        State = awaiting(Count),
        ( if Count > 1 then
            would_wait("barrier.wait")
        else if Count = 1 then
            set_mutvar(Variable, awaiting(0), !IO)
        else
            unexpected($pred, "too many threads have arrived")
        )
    ).

release(barrier(Variable), !IO) :-
    set_mutvar(Variable, released, !IO).
