% Counting semaphores.

:- module thread.semaphore.
:- interface.

:- import_module bool.
:- import_module io.

:- type semaphore.

    % A new semaphore with this count, or with 0.
:- pred init(int::in, semaphore::uo, io::di, io::uo) is det.
:- pred init(semaphore::uo, io::di, io::uo) is det.
:- impure func impure_init(int::in) = (semaphore::uo) is det.
:- impure pred impure_init(int::in, semaphore::uo) is det.
:- impure pred impure_init(semaphore::uo) is det.

    % Add one to the count.
:- pred signal(semaphore::in, io::di, io::uo) is det.
:- impure pred impure_signal(semaphore::in) is det.

    % Take one from the count. If it is not positive, wait or give `no'.
:- pred wait(semaphore::in, io::di, io::uo) is det.
:- impure pred impure_wait(semaphore::in) is det.
:- pred try_wait(semaphore::in, bool::out, io::di, io::uo) is det.
:- impure pred impure_try_wait(semaphore::in, bool::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module mutvar.

:- type semaphore
    --->    semaphore(mutvar(int)).

init(Count, Semaphore, !IO) :-
    promise_pure impure impure_init(Count, Semaphore).

init(Semaphore, !IO) :-
    init(0, Semaphore, !IO).

impure_init(Count) = Semaphore :-
    impure impure_init(Count, Semaphore).

impure_init(Count, unsafe_promise_unique(semaphore(Counter))) :-
    impure new_mutvar(Count, Counter).

impure_init(Semaphore) :-
    impure impure_init(0, Semaphore).

signal(Semaphore, !IO) :-
    promise_pure impure impure_signal(Semaphore).

impure_signal(semaphore(Counter)) :-
    impure get_mutvar(Counter, Count),
    impure set_mutvar(Counter, Count + 1).

wait(Semaphore, !IO) :-
    promise_pure impure impure_wait(Semaphore).

impure_wait(Semaphore) :-
    impure impure_try_wait(Semaphore, WasTaken),
    ( if WasTaken = yes then true else would_wait("semaphore.wait") ).

try_wait(Semaphore, WasTaken, !IO) :-
    promise_pure impure impure_try_wait(Semaphore, WasTaken).

impure_try_wait(semaphore(Counter), WasTaken) :-
    impure get_mutvar(Counter, Count),
    ( if Count > 0 then
        impure set_mutvar(Counter, Count - 1),
        WasTaken = yes
    else
        WasTaken = no
    ),
    impure note_poll("semaphore.try_wait", WasTaken).
