% Maps whose keys are regions, which can be searched for the keys that meet a given region.

:- module rtree.
:- interface.

:- import_module list.

    % A balanced tree in which each subtree has a region that covers all of its keys.
:- type rtree(K, V).

    % Regions. `contains(A, B)` is true if A lies within B.
:- typeclass region(K) where [
    pred intersects(K::in, K::in) is semidet,
    pred contains(K::in, K::in) is semidet,
    func size(K) = float,
    func bounding_region(K, K) = K,
    func bounding_region_size(K, K) = float
].

    % The tree with no keys.
:- func init = (rtree(K, V)::uo) is det <= region(K).
:- pred is_empty(rtree(K, V)::in) is semidet.

    % Adds a key with a value. A key may be there more than once.
:- func insert(K, V, rtree(K, V)) = rtree(K, V) <= region(K).
:- pred insert(K::in, V::in, rtree(K, V)::in, rtree(K, V)::out) is det <= region(K).

    % Removes one entry that has this value and a key that covers this one; fails if none has.
:- pred delete(K::in, V::in, rtree(K, V)::in, rtree(K, V)::out) is semidet <= region(K).

    % The values whose keys meet a region, or cover it.
:- func search_intersects(rtree(K, V), K) = list(V) <= region(K).
:- func search_contains(rtree(K, V), K) = list(V) <= region(K).

    % The values that pass a test, among the keys that pass one that holds of any cover too.
:- func search_general(pred(K)::in(pred(in) is semidet), pred(V)::in(pred(in) is semidet),
    rtree(K, V)::in) = (list(V)::out) is det.

    % The value of least cost within a limit, given a lower bound for the costs in a region.
:- pred search_first(pred(K, L), pred(V, L), rtree(K, V), L, V, L).
:- mode search_first(in(pred(in, out) is semidet), in(pred(in, out) is semidet), in, in, out,
    out) is semidet.

    % Folds over the entries whose keys pass a test that holds of any cover too.
:- pred search_general_fold(pred(K), pred(K, V, A, A), rtree(K, V), A, A).
:- mode search_general_fold(in(pred(in) is semidet), in(pred(in, in, in, out) is det), in, in,
    out) is det.
:- mode search_general_fold(in(pred(in) is semidet), in(pred(in, in, di, uo) is det), in, di,
    uo) is det.

    % Folds over all the entries, or changes all the values.
:- pred fold(pred(K, V, A, A), rtree(K, V), A, A).
:- mode fold(in(pred(in, in, in, out) is det), in, in, out) is det.
:- mode fold(in(pred(in, in, di, uo) is det), in, di, uo) is det.
:- mode fold(in(pred(in, in, in, out) is semidet), in, in, out) is semidet.
:- pred map_values(pred(K, V, W), rtree(K, V), rtree(K, W)).
:- mode map_values(in(pred(in, in, out) is det), in, out) is det.
:- mode map_values(in(pred(in, in, out) is semidet), in, out) is semidet.

    % Regions of one, two and three dimensions: the least and greatest value in each.
:- type interval
    --->    interval(float, float).
:- type box
    --->    box(float, float, float, float).
:- type box3d
    --->    box3d(float, float, float, float, float, float).

:- instance region(interval).
:- instance region(box).
:- instance region(box3d).

:- implementation.

:- import_module float.
:- import_module maybe.

:- type rtree(K, V) ---> rtree(list(entry(K, V))).

    % The entries of a node are all leaves or all branches.
:- type entry(K, V)
    --->    leaf(K, V)
    ;       branch(K, list(entry(K, V))).

:- func key(entry(K, V)) = K.
key(leaf(Key, _)) = Key.
key(branch(Key, _)) = Key.

:- func cover(list(entry(K, V))) = entry(K, V) <= region(K).
cover(Entries) = branch(list.foldl(bounding_region, Keys, list.det_head(Keys)), Entries) :-
    Keys = list.map(key, Entries).

init = rtree([]).

is_empty(rtree([])).

insert(Key, Value, rtree(Old)) = rtree(( if is_overfull(New) then halves(New) else New )) :-
    New = add(Key, Value, Old).
insert(Key, Value, Tree, rtree.insert(Key, Value, Tree)).

:- func add(K, V, list(entry(K, V))) = list(entry(K, V)) <= region(K).
add(Key, Value, Entries) = Added :-
    Growth = (func(Entry) = bounding_region_size(Key, key(Entry)) - size(key(Entry))),
    ( if sorted_by(Growth, Entries) = [branch(_, Children) | Others] then
        Grown = add(Key, Value, Children),
        Added = ( if is_overfull(Grown) then halves(Grown) else [cover(Grown)] ) ++ Others
    else
        Added = [leaf(Key, Value) | Entries]
    ).

:- pred is_overfull(list(T)::in) is semidet.
is_overfull([_, _, _, _, _, _ | _]).

    % Two branches: the entries nearest to one that lies at an edge, and the rest.
:- func halves(list(entry(K, V))) = list(entry(K, V)) <= region(K).
halves(Entries) = [cover(Near), cover(Far)] :-
    Distance = (func(From, To) = bounding_region_size(key(From), key(To))),
    Edge = list.det_last(sorted_by(func(E) = Distance(list.det_head(Entries), E), Entries)),
    list.det_split_list(3, sorted_by(func(E) = Distance(Edge, E), Entries), Near, Far).

:- func sorted_by(func(T) = Cost, list(T)) = list(T).
sorted_by(Measure, Items) = list.sort(func(A, B) = ordering(Measure(A), Measure(B)), Items).

delete(Key, Value, rtree(Old), rtree(New)) :- remove(Key, Value, Old, New).

:- pred remove(K::in, V::in, list(entry(K, V))::in, list(entry(K, V))::out) is semidet
    <= region(K).
remove(Key, Value, [Entry | Later], Left) :-
    ( if Entry = leaf(Held, Value), contains(Key, Held) then
        Left = Later
    else if Entry = branch(Cover, Old), contains(Key, Cover), remove(Key, Value, Old, New) then
        Left = ( if New = [] then Later else [cover(New) | Later] )
    else
        remove(Key, Value, Later, Rest),
        Left = [Entry | Rest]
    ).

search_intersects(Tree, Region) = values(intersects(Region), Tree).
search_contains(Tree, Region) = values(contains(Region), Tree).
search_general(KeyTest, ValueTest, Tree) = list.filter(ValueTest, values(KeyTest, Tree)).

:- func values(pred(K)::in(pred(in) is semidet), rtree(K, V)::in) = (list(V)::out).
values(Test, Tree) = Values :-
    search_general_fold(Test, (pred(_::in, V::in, Vs::in, [V | Vs]::out) is det), Tree, [], Values).

search_general_fold(_, _, rtree([]), !A).
search_general_fold(Test, Step, rtree([Entry | Later]), !A) :-
    ( if Test(key(Entry)) then
        ( Entry = leaf(Key, Value), Step(Key, Value, !A)
        ; Entry = branch(_, Children), search_general_fold(Test, Step, rtree(Children), !A)
        )
    else
        true
    ),
    search_general_fold(Test, Step, rtree(Later), !A).

search_first(Bound, Cost, rtree(Entries), Limit, Value, Least) :-
    list.foldl2(improve(Bound, Cost), Entries, Limit, Least, no, yes(Value)).

:- pred improve(pred(K, L)::in(pred(in, out) is semidet), pred(V, L)::in(pred(in, out) is semidet),
    entry(K, V)::in, L::in, L::out, maybe(V)::in, maybe(V)::out) is det.
improve(Bound, Cost, Entry, !Limit, !Best) :-
    ( if Bound(key(Entry), AtLeast), AtLeast @=< !.Limit then
        (
            Entry = branch(_, Children),
            list.foldl2(improve(Bound, Cost), Children, !Limit, !Best)
        ;
            Entry = leaf(_, Value),
            ( if Cost(Value, Found), Found @=< !.Limit then
                !:Limit = Found,
                !:Best = yes(Value)
            else
                true
            )
        )
    else
        true
    ).

fold(_, rtree([]), !A).
fold(Step, rtree([Entry | Later]), !A) :-
    ( Entry = leaf(Key, Value), Step(Key, Value, !A)
    ; Entry = branch(_, Children), fold(Step, rtree(Children), !A)
    ),
    fold(Step, rtree(Later), !A).

map_values(_, rtree([]), rtree([])).
map_values(Change, rtree([Old | Olds]), rtree([New | News])) :-
    (
        Old = leaf(Key, Value),
        Change(Key, Value, Changed),
        New = leaf(Key, Changed)
    ;
        Old = branch(Key, Children),
        map_values(Change, rtree(Children), rtree(NewChildren)),
        New = branch(Key, NewChildren)
    ),
    map_values(Change, rtree(Olds), rtree(News)).

:- instance region(interval) where [
    (intersects(interval(A, B), interval(C, D)) :- A =< D, C =< B),
    (contains(interval(A, B), interval(C, D)) :- C =< A, B =< D),
    size(interval(A, B)) = B - A,
    bounding_region(interval(A, B), interval(C, D)) = interval(min(A, C), max(B, D)),
    bounding_region_size(I, J) = size(bounding_region(I, J))
].

:- instance region(box) where [
    (intersects(P, Q) :- intersects(across(P), across(Q)), intersects(up(P), up(Q))),
    (contains(P, Q) :- contains(across(P), across(Q)), contains(up(P), up(Q))),
    size(P) = size(across(P)) * size(up(P)),
    bounding_region(box(A, B, C, D), box(E, F, G, H)) =
        box(min(A, E), max(B, F), min(C, G), max(D, H)),
    bounding_region_size(P, Q) = size(bounding_region(P, Q))
].

:- instance region(box3d) where [
    (intersects(P, Q) :- intersects(face(P), face(Q)), intersects(depth(P), depth(Q))),
    (contains(P, Q) :- contains(face(P), face(Q)), contains(depth(P), depth(Q))),
    size(P) = size(face(P)) * size(depth(P)),
    (bounding_region(P, Q) = box3d(A, B, C, D, E, F) :-
        bounding_region(face(P), face(Q)) = box(A, B, C, D),
        bounding_region(depth(P), depth(Q)) = interval(E, F)),
    bounding_region_size(P, Q) = size(bounding_region(P, Q))
].

:- func across(box) = interval.
across(box(Left, Right, _, _)) = interval(Left, Right).

:- func up(box) = interval.
up(box(_, _, Bottom, Top)) = interval(Bottom, Top).

:- func face(box3d) = box.
face(box3d(Left, Right, Bottom, Top, _, _)) = box(Left, Right, Bottom, Top).

:- func depth(box3d) = interval.
depth(box3d(_, _, _, _, Front, Back)) = interval(Front, Back).
