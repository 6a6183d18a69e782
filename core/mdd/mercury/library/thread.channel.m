% Queues of any length, for passing values between threads.

:- module thread.channel.
:- interface.

:- import_module io.
:- import_module maybe.

:- type channel(T).

    % An empty channel.
:- pred init(channel(T)::out, io::di, io::uo) is det.

    % Add an item at the back, or at the front.
:- pred put(channel(T)::in, T::in, io::di, io::uo) is det.
:- pred untake(channel(T)::in, T::in, io::di, io::uo) is det.

    % Remove the item at the front. If there is none, wait or give `no'.
:- pred take(channel(T)::in, T::out, io::di, io::uo) is det.
:- pred try_take(channel(T)::in, maybe(T)::out, io::di, io::uo) is det.

    % A channel that also gets whatever is put in this one from now on.
:- pred duplicate(channel(T)::in, channel(T)::out, io::di, io::uo)
    is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module store.

    % The link that is read next, and the empty one that is filled next.
    % Duplicates share the second.
:- type channel(T)
    --->    channel(io_mutvar(link(T)), io_mutvar(link(T))).

:- type link(T)
    --->    link(io_mutvar(maybe({T, link(T)}))).

init(channel(Front, Back), !IO) :-
    new_mutvar(no, Empty, !IO),
    new_mutvar(link(Empty), Back, !IO),
    copy_mutvar(Back, Front, !IO).

put(channel(_, Back), Item, !IO) :-
    get_mutvar(Back, link(Last), !IO),
    new_mutvar(no, Empty, !IO),
    set_mutvar(Last, yes({Item, link(Empty)}), !IO),
    set_mutvar(Back, link(Empty), !IO).

untake(channel(Front, _), Item, !IO) :-
    get_mutvar(Front, Rest, !IO),
    new_mutvar(yes({Item, Rest}), First, !IO),
    set_mutvar(Front, link(First), !IO).

take(Channel, ready("channel.take", MaybeItem), !IO) :-
    try_take(Channel, MaybeItem, !IO).

try_take(channel(Front, _), MaybeItem, !IO) :-
    get_mutvar(Front, link(First), !IO),
    get_mutvar(First, Contents, !IO),
    (
        Contents = yes({Item, Rest}),
        set_mutvar(Front, Rest, !IO),
        MaybeItem = yes(Item)
    ;
        Contents = no,
        MaybeItem = no
    ),
    note_poll("channel.try_take", MaybeItem, !IO).

duplicate(channel(_, Back), channel(Front, Back), !IO) :-
    copy_mutvar(Back, Front, !IO).
