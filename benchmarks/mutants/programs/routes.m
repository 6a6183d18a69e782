% Finds the quickest routes of a small railway by Dijkstra's method, with a leftist heap.

:- module routes.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, list, map, maybe, set, string.

:- type track ---> track(from :: string, to :: string, minutes :: int).
:- type network == map(string, list(track)).
:- type route ---> route(time :: int, last :: string, before :: list(string)).
:- type heap ---> empty ; node(int, route, heap, heap).

main(!IO) :-
    Network = list.foldl(add_both_ways, tracks, map.init),
    list.foldl(report_from(Network), ["Alder", "Hazel"], !IO).

:- func tracks = list(track).
tracks = [track("Alder", "Birch", 7), track("Alder", "Cedar", 9), track("Alder", "Fir", 14),
    track("Birch", "Cedar", 10), track("Birch", "Damson", 15), track("Cedar", "Damson", 11),
    track("Cedar", "Fir", 2), track("Damson", "Elm", 6), track("Elm", "Fir", 9),
    track("Elm", "Gorse", 4), track("Gorse", "Hazel", 12), track("Damson", "Hazel", 25)].

:- func add_both_ways(track, network) = network.
add_both_ways(Track @ track(From, To, Minutes), Network) =
    add_track(track(To, From, Minutes), add_track(Track, Network)).

:- func add_track(track, network) = network.
add_track(Track, Network) = map.set(Network, Track ^ from, [Track | leaving(Network, Track ^ from)]).

:- func leaving(network, string) = list(track).
leaving(Network, Station) = ( if map.search(Network, Station, Tracks) then Tracks else [] ).

:- pred report_from(network::in, string::in, io::di, io::uo) is det.
report_from(Network, Start, !IO) :-
    explore(Network, insert(route(0, Start, []), empty), set.init, Routes),
    list.foldl(print_route, Routes, !IO),
    Farthest = farthest(Routes),
    (
        Farthest = yes(Route),
        io.format("farthest from %s: %s\n", [s(Start), s(Route ^ last)], !IO)
    ;
        Farthest = no,
        io.format("nothing leaves %s\n", [s(Start)], !IO)
    ).

:- pred explore(network::in, heap::in, set(string)::in, list(route)::out) is det.
explore(Network, Heap0, Seen, Routes) :-
    ( if remove_least(Heap0, Route, Heap1) then
        Station = Route ^ last,
        ( if set.member(Station, Seen) then
            explore(Network, Heap1, Seen, Routes)
        else
            extend(Route, Seen, leaving(Network, Station), Heap1, Heap),
            explore(Network, Heap, set.insert(Seen, Station), Later),
            Routes = [Route | Later]
        )
    else
        Routes = []
    ).

:- pred extend(route::in, set(string)::in, list(track)::in, heap::in, heap::out) is det.
extend(_, _, [], !Heap).
extend(Route @ route(Time, Last, Before), Seen, [track(_, To, Minutes) | Tracks], !Heap) :-
    ( if set.member(To, Seen) then
        true
    else
        !:Heap = insert(route(Time + Minutes + waiting(Before), To, [Last | Before]), !.Heap)
    ),
    extend(Route, Seen, Tracks, !Heap).

    % Every change of train after the first takes longer.
:- func waiting(list(string)) = int.
waiting(Before) = ( if length(Before) >= 2 then 3 else length(Before) ).

:- func insert(route, heap) = heap.
insert(Route, Heap) = meld(node(1, Route, empty, empty), Heap).

:- pred remove_least(heap::in, route::out, heap::out) is semidet.
remove_least(node(_, Route, Left, Right), Route, meld(Left, Right)).

:- func meld(heap, heap) = heap.
meld(empty, Heap) = Heap.
meld(Heap @ node(_, _, _, _), empty) = Heap.
meld(One @ node(_, A, LeftA, RightA), Other @ node(_, B, LeftB, RightB)) =
    ( if A ^ time =< B ^ time then
        balanced(A, LeftA, meld(RightA, Other))
    else
        balanced(B, LeftB, meld(One, RightB))
    ).

:- func balanced(route, heap, heap) = heap.
balanced(Route, One, Other) =
    ( if rank(One) >= rank(Other) then
        node(rank(Other) + 1, Route, One, Other)
    else
        node(rank(One) + 1, Route, Other, One)
    ).

:- func rank(heap) = int.
rank(empty) = 0.
rank(node(Rank, _, _, _)) = Rank.

:- func farthest(list(route)) = maybe(route).
farthest([]) = no.
farthest([Route | Routes]) =
    ( if farthest(Routes) = yes(Other), Other ^ time > Route ^ time then yes(Other) else yes(Route) ).

:- pred print_route(route::in, io::di, io::uo) is det.
print_route(route(Time, Last, Before), !IO) :-
    Stops = string.join_list(" > ", list.reverse([Last | Before])),
    io.format("%d:%02d %s\n", [i(Time / 60), i(Time mod 60), s(Stops)], !IO).
