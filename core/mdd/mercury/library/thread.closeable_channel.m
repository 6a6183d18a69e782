% Queues between threads, which can be closed to further items.

:- module thread.closeable_channel.
:- interface.

:- import_module bool.
:- import_module io.

:- type closeable_channel(T).

:- type take_result(T)
    --->    ok(T)
    ;       closed.

:- type try_take_result(T)
    --->    ok(T)
    ;       closed
    ;       would_block.

    % An empty, open channel.
:- pred init(closeable_channel(T)::out, io::di, io::uo) is det.

    % Add an item, and say whether the channel was open to take it.
:- pred put(closeable_channel(T)::in, T::in, bool::out, io::di, io::uo)
    is det.

    % Refuse further items. Those already there can still be taken.
:- pred close(closeable_channel(T)::in, io::di, io::uo) is det.

    % Remove the oldest item. If an open channel has none, wait or say so.
:- pred take(closeable_channel(T)::in, take_result(T)::out, io::di, io::uo)
    is det.
:- pred try_take(closeable_channel(T)::in, try_take_result(T)::out,
    io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- use_module store.
:- use_module thread.channel.

    % The items, and whether the channel is open.
:- type closeable_channel(T)
    --->    closeable_channel(thread.channel.channel(T), store.io_mutvar(bool)).

init(closeable_channel(Items, IsOpen), !IO) :-
    thread.channel.init(Items, !IO),
    store.new_mutvar(yes, IsOpen, !IO).

put(closeable_channel(Items, IsOpen), Item, Open, !IO) :-
    store.get_mutvar(IsOpen, Open, !IO),
    ( if Open = yes then thread.channel.put(Items, Item, !IO) else true ).

close(closeable_channel(_, IsOpen), !IO) :-
    store.set_mutvar(IsOpen, no, !IO).

take(Channel, Result, !IO) :-
    try_take(Channel, Tried, !IO),
    (
        Tried = ok(Item),
        Result = ok(Item)
    ;
        Tried = closed,
        Result = closed
    ;
        Tried = would_block,
        would_wait("closeable_channel.take")
    ).

try_take(closeable_channel(Items, IsOpen), Result, !IO) :-
    thread.channel.try_take(Items, MaybeItem, !IO),
    store.get_mutvar(IsOpen, Open, !IO),
    ( if MaybeItem = yes(Item) then
        Result = ok(Item)
    else
        Result = ( if Open = yes then would_block else closed )
    ).
