% Threads run one after another.
:- module threads_in_turn.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module int, list, thread, thread.channel, thread.future.
:- import_module thread.semaphore.

main(!IO) :-
    channel.init(Squares, !IO),
    semaphore.init(Done, !IO),
    spawn(send_square(Squares, Done, 2), !IO),
    duplicate(Squares, Later, !IO),
    spawn(send_square(Squares, Done, 3), !IO),
    semaphore.wait(Done, !IO),
    semaphore.wait(Done, !IO),
    semaphore.try_wait(Done, Third, !IO),
    map_foldl(channel.try_take, [Squares, Later, Squares, Later], Taken, !IO),
    print_line({Third, Taken, future.wait(future(((func) = 6 * 7)))}, !IO).

:- pred send_square(channel(int)::in, semaphore::in, int::in, io::di, io::uo)
    is cc_multi.

send_square(Channel, Done, Number, !IO) :-
    cc_multi_equal(Number * Number, Square),
    channel.put(Channel, Square, !IO),
    semaphore.signal(Done, !IO).
