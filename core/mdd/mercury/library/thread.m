% Threads, without concurrency: a new thread runs to its end before its parent
% goes on, so that a run can be replayed. One that would have to wait for
% another stops the program with a message.

:- module thread.
:- interface.

:- import_module io.
:- import_module maybe.

:- include_module barrier.
:- include_module channel.
:- include_module closeable_channel.
:- include_module future.
:- include_module mvar.
:- include_module semaphore.

:- type thread.
:- type joinable_thread(T).
:- type thread_options.

    % These fail, so that a program that can do without threads does.
:- pred can_spawn is semidet.
:- pred can_spawn_native is semidet.

    % Run a goal as a thread.
:- pred spawn(pred(io, io)::in(pred(di, uo) is cc_multi),
    io::di, io::uo) is cc_multi.
:- pred spawn(pred(thread, io, io)::in(pred(in, di, uo) is cc_multi),
    maybe_error(thread)::out, io::di, io::uo) is cc_multi.
:- pred spawn_native(pred(thread, io, io)::in(pred(in, di, uo) is cc_multi),
    maybe_error(thread)::out, io::di, io::uo) is cc_multi.
:- pred spawn_native(pred(thread, io, io)::in(pred(in, di, uo) is cc_multi),
    thread_options::in, maybe_error(thread)::out, io::di, io::uo) is cc_multi.

    % Run a goal as a thread, and fetch its answer.
:- pred spawn_native_joinable(
    pred(joinable_thread(T), T, io, io)::in(pred(in, out, di, uo) is cc_multi),
    thread_options::in, maybe_error(joinable_thread(T))::out, io::di, io::uo)
    is cc_multi.
:- pred join_thread(joinable_thread(T)::in, maybe_error(T)::out,
    io::di, io::uo) is cc_multi.

    % Options for a thread, which have no effect.
:- func init_thread_options = thread_options.
:- pred set_min_stack_size(uint::in, thread_options::in, thread_options::out)
    is det.

    % Does nothing, since no other thread is ready.
:- pred yield(io::di, io::uo) is det.

    % Always 1.
:- pred num_processors(maybe(int)::out, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module bool.
:- use_module store.

    % The variable gives each thread its own identity.
:- type thread
    --->    thread(store.io_mutvar({})).

:- type joinable_thread(T)
    --->    joinable_thread(store.io_mutvar(maybe(T))).

:- type thread_options
    --->    thread_options(uint).

    % Stop the program, because the named operation would wait for ever.
:- pred would_wait(string::in) is erroneous.

    % Note whether an operation that does not wait has found what it wanted.
    % The program is stopped if none has for very long.
:- impure pred note_poll(string::in, bool::in) is det.
:- pragma external_pred(note_poll/2).

:- pred note_poll(string::in, maybe(T)::in, io::di, io::uo) is det.

note_poll(Operation, Found, !IO) :-
    promise_pure impure note_poll(Operation, ( if Found = no then no else yes )).

can_spawn :-
    semidet_fail.

can_spawn_native :-
    semidet_fail.

spawn(Goal, !IO) :-
    Goal(!IO).

spawn(Goal, ok(Thread), !IO) :-
    store.new_mutvar({}, Identity, !IO),
    Thread = thread(Identity),
    Goal(Thread, !IO).

spawn_native(Goal, Result, !IO) :-
    spawn(Goal, Result, !IO).

spawn_native(Goal, _, Result, !IO) :-
    spawn(Goal, Result, !IO).

spawn_native_joinable(Goal, _, ok(Thread), !IO) :-
    store.new_mutvar(no, Outcome, !IO),
    Thread = joinable_thread(Outcome),
    Goal(Thread, Answer, !IO),
    store.set_mutvar(Outcome, yes(Answer), !IO).

join_thread(joinable_thread(Outcome), ok(Answer), !IO) :-
    store.get_mutvar(Outcome, MaybeAnswer, !IO),
    Answer = ready("thread.join_thread", MaybeAnswer).

    % What the named operation waits for, which must be there already.
:- func ready(string, maybe(T)) = T.

ready(_, yes(Value)) = Value.
ready(Operation, no) = _ :-
    would_wait(Operation).

init_thread_options = thread_options(0u).

set_min_stack_size(Size, _, thread_options(Size)).

yield(!IO) :-
    promise_pure impure note_poll("thread.yield", no).

num_processors(yes(1), !IO).

:- pragma external_pred(would_wait/1).
