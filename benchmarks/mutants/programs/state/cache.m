% A cache that forgets what was used least recently. Its entries form a ring of mutvars, linked both
% ways, and mutables keep its statistics.

:- module cache.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map, maybe, store, string.

:- type link == io_mutvar(node).
:- type node
    --->    node(key :: string, cost :: int, newer :: link, older :: link).

    % The ring's anchor holds no entry. The newest entry is its `older`.
:- type cache
    --->    cache(anchor :: link, index :: io_mutvar(map(string, link)), budget :: int).

:- mutable(hits, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(misses, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(spent, int, 0, ground, [untrailed, attach_to_io_state]).
:- mutable(evicted, list(string), [], ground, [untrailed, attach_to_io_state]).

main(!IO) :-
    new_cache(14, Cache, !IO),
    Pages = string.words("home news home sport map news weather home map map archive news"),
    list.foldl(visit(Cache), Pages, !IO),
    forget(Cache, "news", !IO),
    forget(Cache, "sport", !IO),
    visit(Cache, "map", !IO),
    report(!IO).

:- pred new_cache(int::in, cache::out, io::di, io::uo) is det.
new_cache(Budget, cache(Anchor, Index, Budget), !IO) :-
    new_cyclic_mutvar(alone, Anchor, !IO),
    new_mutvar(map.init, Index, !IO).

:- func alone(link) = node.
alone(Self) = node("", 0, Self, Self).

:- pred visit(cache::in, string::in, io::di, io::uo) is det.
visit(Cache, Key, !IO) :-
    find(Cache, Key, Found, !IO),
    (
        Found = yes(Link),
        get_hits(Hits, !IO),
        set_hits(Hits + 1, !IO),
        detach(Link, !IO),
        attach(Cache ^ anchor, Link, !IO)
    ;
        Found = no,
        get_misses(Misses, !IO),
        set_misses(Misses + 1, !IO),
        admit(Cache, Key, string.length(Key), !IO),
        shrink(Cache, !IO)
    ),
    keys_after(Cache ^ anchor, Cache ^ anchor, 9, Keys, !IO),
    io.format("%-8s %s\n", [s(Key), s(string.join_list(" ", Keys))], !IO).

:- pred find(cache::in, string::in, maybe(link)::out, io::di, io::uo) is det.
find(Cache, Key, Found, !IO) :-
    get_mutvar(Cache ^ index, Index, !IO),
    Found = ( if map.search(Index, Key, Link) then yes(Link) else no ).

:- pred admit(cache::in, string::in, int::in, io::di, io::uo) is det.
admit(Cache, Key, Cost, !IO) :-
    Anchor = Cache ^ anchor,
    new_mutvar(node(Key, Cost, Anchor, Anchor), Link, !IO),
    attach(Anchor, Link, !IO),
    get_mutvar(Cache ^ index, Index, !IO),
    set_mutvar(Cache ^ index, map.set(Index, Key, Link), !IO),
    spend(Cost, !IO).

:- pred spend(int::in, io::di, io::uo) is det.
spend(Cost, !IO) :-
    get_spent(Spent, !IO),
    set_spent(Spent + Cost, !IO).

:- pred shrink(cache::in, io::di, io::uo) is det.
shrink(Cache, !IO) :-
    get_spent(Spent, !IO),
    get_mutvar(Cache ^ anchor, Anchor, !IO),
    ( if Spent > Cache ^ budget, Anchor ^ newer \= Cache ^ anchor then
        get_mutvar(Anchor ^ newer, Oldest, !IO),
        forget(Cache, Oldest ^ key, !IO),
        get_evicted(Evicted, !IO),
        set_evicted([Oldest ^ key | Evicted], !IO),
        shrink(Cache, !IO)
    else
        true
    ).

:- pred forget(cache::in, string::in, io::di, io::uo) is det.
forget(Cache, Key, !IO) :-
    get_mutvar(Cache ^ index, Index, !IO),
    ( if map.remove(Key, Link, Index, Smaller) then
        set_mutvar(Cache ^ index, Smaller, !IO),
        get_mutvar(Link, Node, !IO),
        detach(Link, !IO),
        spend(-(Node ^ cost), !IO)
    else
        true
    ).

:- pred attach(link::in, link::in, io::di, io::uo) is det.
attach(Anchor, Link, !IO) :-
    get_mutvar(Anchor, Node, !IO),
    join(Link, Node ^ older, !IO),
    join(Anchor, Link, !IO).

:- pred detach(link::in, io::di, io::uo) is det.
detach(Link, !IO) :-
    get_mutvar(Link, Node, !IO),
    join(Node ^ newer, Node ^ older, !IO).

:- pred join(link::in, link::in, io::di, io::uo) is det.
join(Newer, Older, !IO) :-
    get_mutvar(Newer, NewerNode, !IO),
    set_mutvar(Newer, NewerNode ^ older := Older, !IO),
    get_mutvar(Older, OlderNode, !IO),
    set_mutvar(Older, OlderNode ^ newer := Newer, !IO).

:- pred keys_after(link::in, link::in, int::in, list(string)::out, io::di, io::uo) is det.
keys_after(Anchor, Link, Most, Keys, !IO) :-
    get_mutvar(Link, Node, !IO),
    Next = Node ^ older,
    ( if ( Next = Anchor ; Most = 0 ) then
        Keys = []
    else
        get_mutvar(Next, NextNode, !IO),
        keys_after(Anchor, Next, Most - 1, Later, !IO),
        Keys = [NextNode ^ key | Later]
    ).

:- pred report(io::di, io::uo) is det.
report(!IO) :-
    get_hits(Hits, !IO),
    get_misses(Misses, !IO),
    get_spent(Spent, !IO),
    get_evicted(Evicted, !IO),
    io.format("%d hits, %d misses, %d spent\n", [i(Hits), i(Misses), i(Spent)], !IO),
    io.print_line(list.reverse(Evicted), !IO).
