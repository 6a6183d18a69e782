% Sequences that are joined, and extended at either end, in constant time.
%
% Cords with the same items may differ in shape: compare them with `equal'.

:- module cord.
:- interface.

:- import_module list.

    % A sequence of items of type T.
:- type cord(T).

    % The cord with no items.
:- func init = cord(T).
:- func empty = cord(T).

    % The cord with one item.
:- func singleton(T) = cord(T).

    % The cord of a list's items.
:- func from_list(list(T)) = cord(T).

    % The first cord followed by the second.
:- func cord(T) ++ cord(T) = cord(T).

    % Put an item, or several, at the front.
:- func cons(T, cord(T)) = cord(T).
:- pred cons(T::in, cord(T)::in, cord(T)::out) is det.
:- func cons_list(list(T), cord(T)) = cord(T).
:- pred cons_list(list(T)::in, cord(T)::in, cord(T)::out) is det.

    % Put an item, or several, at the back.
:- func snoc(cord(T), T) = cord(T).
:- pred snoc(T::in, cord(T)::in, cord(T)::out) is det.
:- func snoc_list(cord(T), list(T)) = cord(T).
:- pred snoc_list(list(T)::in, cord(T)::in, cord(T)::out) is det.

    % Join the cords end to end.
:- func cord_list_to_cord(list(cord(T))) = cord(T).
:- func condense(cord(cord(T))) = cord(T).

    % Join the cords end to end, last cord first.
:- func rev_cord_list_to_cord(list(cord(T))) = cord(T).

    % The items of all the cords; the `rev' form takes the last cord first.
:- func cord_list_to_list(list(cord(T))) = list(T).
:- func rev_cord_list_to_list(list(cord(T))) = list(T).

    % The items, in order.
:- func list(cord(T)) = list(T).
:- func to_list(cord(T)) = list(T).

    % The items, last first.
:- func rev_list(cord(T)) = list(T).
:- func to_rev_list(cord(T)) = list(T).

    % The cord has no items, or has some.
:- pred is_empty(cord(T)::in) is semidet.
:- pred is_non_empty(cord(T)::in) is semidet.

    % The only item; fails unless there is exactly one.
:- pred is_singleton(cord(T)::in, T::out) is semidet.

    % The first item; fails on the empty cord.
:- pred head(cord(T)::in, T::out) is semidet.
:- pred get_first(cord(T)::in, T::out) is semidet.

    % The first item and the rest; fails on the empty cord.
:- pred head_tail(cord(T)::in, T::out, cord(T)::out) is semidet.

    % The last item; fails on the empty cord.
:- pred get_last(cord(T)::in, T::out) is semidet.

    % All but the last item, and the last; fails on the empty cord.
:- pred split_last(cord(T)::in, cord(T)::out, T::out) is semidet.

    % The number of items.
:- func length(cord(T)) = int.
:- func ulength(cord(T)) = uint.

    % Each item in turn.
:- pred member(T::out, cord(T)::in) is nondet.

    % The cords have the same items in the same order.
:- pred equal(cord(T)::in, cord(T)::in) is semidet.

    % The first item that passes the test.
:- pred find_first_match(pred(T)::in(pred(in) is semidet), cord(T)::in, T::out)
    is semidet.

    % Transform each item.
:- func map(func(T) = U, cord(T)) = cord(U).
:- pred map_pred(pred(T, U)::in(pred(in, out) is det), cord(T)::in,
    cord(U)::out) is det.

    % The items that pass the test, and perhaps those that fail it.
:- pred filter(pred(T)::in(pred(in) is semidet), cord(T)::in, cord(T)::out)
    is det.
:- pred filter(pred(T)::in(pred(in) is semidet), cord(T)::in, cord(T)::out,
    cord(T)::out) is det.

    % Fold a function over the items, from the left or from the right.
:- func foldl(func(T, A) = A, cord(T), A) = A.
:- func foldr(func(T, A) = A, cord(T), A) = A.

    % Fold over the items, left to right, with one accumulator.
:- pred foldl_pred(pred(T, A, A), cord(T), A, A).
:- mode foldl_pred(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl_pred(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl_pred(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl_pred(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl_pred(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl_pred(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the items, left to right, with two accumulators.
:- pred foldl2(pred(T, A, A, B, B), cord(T), A, A, B, B).
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldl2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.

    % Fold over the items, left to right, with three accumulators.
:- pred foldl3(pred(T, A, A, B, B, C, C), cord(T), A, A, B, B, C, C).
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out,
    in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is semidet), in, in, out,
    in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.

    % Fold over the items, right to left, with one accumulator.
:- pred foldr_pred(pred(T, A, A), cord(T), A, A).
:- mode foldr_pred(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr_pred(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr_pred(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr_pred(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr_pred(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr_pred(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the items, right to left, with two accumulators.
:- pred foldr2(pred(T, A, A, B, B), cord(T), A, A, B, B).
:- mode foldr2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in, in, out, in, out)
    is semidet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is semidet), in, in, out, mdi,
    muo) is semidet.
:- mode foldr2(in(pred(in, in, out, di, uo) is semidet), in, in, out, di, uo)
    is semidet.

    % Fold over the items, right to left, with three accumulators.
:- pred foldr3(pred(T, A, A, B, B, C, C), cord(T), A, A, B, B, C, C).
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is det), in, in, out, in,
    out, in, out) is det.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, out,
    in, out, mdi, muo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is det), in, in, out, in,
    out, di, uo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is semidet), in, in, out,
    in, out, in, out) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in,
    out, in, out, mdi, muo) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, out,
    in, out, di, uo) is semidet.

    % Transform each item, left to right, with one accumulator.
:- pred map_foldl(pred(T1, T2, A, A), cord(T1), cord(T2), A, A).
:- mode map_foldl(in(pred(in, out, in, out) is det), in, out, in, out) is det.
:- mode map_foldl(in(pred(in, out, mdi, muo) is det), in, out, mdi, muo)
    is det.
:- mode map_foldl(in(pred(in, out, di, uo) is det), in, out, di, uo) is det.
:- mode map_foldl(in(pred(in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_foldl(in(pred(in, out, mdi, muo) is semidet), in, out, mdi, muo)
    is semidet.
:- mode map_foldl(in(pred(in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.

    % Transform each item, left to right, with two accumulators.
:- pred map_foldl2(pred(T1, T2, A, A, B, B)::in(pred(in, out, in, out, in, out)
    is det), cord(T1)::in, cord(T2)::out, A::in, A::out, B::in, B::out) is det.

    % Transform each item, left to right, with three accumulators.
:- pred map_foldl3(pred(T1, T2, A, A, B, B, C, C)::in(pred(in, out, in, out,
    in, out, in, out) is det), cord(T1)::in, cord(T2)::out, A::in, A::out,
    B::in, B::out, C::in, C::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module bool.

:- type cord(T)
    --->    empty_cord
    ;       nonempty_cord(cord_node(T)).

:- type cord_node(T)
    --->    list_node(T, list(T))
    ;       branch_node(cord_node(T), cord_node(T)).

init = empty_cord.

empty = empty_cord.

singleton(Item) = nonempty_cord(list_node(Item, [])).

from_list([]) = empty_cord.
from_list([X | Xs]) = nonempty_cord(list_node(X, Xs)).

Front ++ Back = Whole :-
    ( if Front = nonempty_cord(Left), Back = nonempty_cord(Right) then
        Whole = nonempty_cord(branch_node(Left, Right))
    else
        Whole = ( if Front = empty_cord then Back else Front )
    ).

cons(Item, Cord) = singleton(Item) ++ Cord.

cons(Item, Cord0, cord.cons(Item, Cord0)).

cons_list(Items, Cord) = from_list(Items) ++ Cord.

cons_list(List, Cord0, cons_list(List, Cord0)).

snoc(Cord, Item) = Cord ++ singleton(Item).

snoc(Item, Cord0, snoc(Cord0, Item)).

snoc_list(Cord, Items) = Cord ++ from_list(Items).

snoc_list(List, Cord0, snoc_list(Cord0, List)).

cord_list_to_cord([]) = empty_cord.
cord_list_to_cord([Cord | Cords]) = Cord ++ cord_list_to_cord(Cords).

condense(Cords) = by_nodes(cord_list_to_cord, Cords).

    % Join what a function makes of each list in a cord, keeping its branches.
:- func by_nodes(func(list(T)) = cord(U), cord(T)) = cord(U).

by_nodes(_, empty_cord) = empty_cord.
by_nodes(Func, nonempty_cord(Node)) = by_nodes_below(Func, Node).

:- func by_nodes_below(func(list(T)) = cord(U), cord_node(T)) = cord(U).

by_nodes_below(Func, list_node(X, Xs)) = Func([X | Xs]).
by_nodes_below(Func, branch_node(Left, Right)) =
    by_nodes_below(Func, Left) ++ by_nodes_below(Func, Right).

    % A cord of these items, with the branches of one that has as many.
:- func in_shape_of(cord(T), list(U)) = cord(U).

in_shape_of(empty_cord, _) = empty_cord.
in_shape_of(nonempty_cord(Node), Items) = Cord :-
    refill(Node, Cord, Items, _).

:- pred refill(cord_node(T)::in, cord(U)::out, list(U)::in, list(U)::out)
    is det.

refill(list_node(X, Xs), from_list(Front), !Items) :-
    list.det_split_list(list.length([X | Xs]), !.Items, Front, !:Items).
refill(branch_node(Left, Right), Front ++ Back, !Items) :-
    refill(Left, Front, !Items),
    refill(Right, Back, !Items).

rev_cord_list_to_cord(Cords) = cord_list_to_cord(list.reverse(Cords)).

cord_list_to_list(Cords) = to_list(cord_list_to_cord(Cords)).

rev_cord_list_to_list(Cords) = to_list(rev_cord_list_to_cord(Cords)).

list(Cord) = to_list(Cord).

to_list(empty_cord) = [].
to_list(nonempty_cord(Node)) = prepend_items(Node, []).

:- func prepend_items(cord_node(T), list(T)) = list(T).

prepend_items(list_node(X, Xs), Later) = [X | list.append(Xs, Later)].
prepend_items(branch_node(Left, Right), Later) =
    prepend_items(Left, prepend_items(Right, Later)).

rev_list(Cord) = list.reverse(to_list(Cord)).

to_rev_list(Cord) = rev_list(Cord).

is_empty(empty_cord).

is_non_empty(nonempty_cord(_)).

is_singleton(nonempty_cord(list_node(Item, [])), Item).

head(Cord, First) :-
    get_first(Cord, First).

get_first(nonempty_cord(list_node(First, _)), First).
get_first(nonempty_cord(branch_node(Left, _)), First) :-
    get_first(nonempty_cord(Left), First).

head_tail(nonempty_cord(Node), First, Rest) :-
    take_first(Node, First, Rest).

:- pred take_first(cord_node(T)::in, T::out, cord(T)::out) is det.

take_first(list_node(X, Xs), X, from_list(Xs)).
take_first(branch_node(Left, Right), First, Rest ++ nonempty_cord(Right)) :-
    take_first(Left, First, Rest).

get_last(Cord, Last) :-
    cord.split_last(Cord, _, Last).

split_last(nonempty_cord(Node), Rest, Last) :-
    take_last(Node, Rest, Last).

:- pred take_last(cord_node(T)::in, cord(T)::out, T::out) is det.

take_last(list_node(X, Xs), from_list(Front), Last) :-
    list.det_split_last([X | Xs], Front, Last).
take_last(branch_node(Left, Right), nonempty_cord(Left) ++ Rest, Last) :-
    take_last(Right, Rest, Last).

length(Cord) = list.length(to_list(Cord)).

ulength(Cord) = list.ulength(to_list(Cord)).

member(Item, Cord) :-
    list.member(Item, to_list(Cord)).

equal(CordA, CordB) :-
    to_list(CordA) = to_list(CordB).

find_first_match(Test, Cord, Found) :-
    list.find_first_match(Test, to_list(Cord), Found).

map(Func, Cord) = by_nodes(func(Items) = from_list(list.map(Func, Items)), Cord).

map_pred(Pred, Cord, in_shape_of(Cord, Results)) :-
    list.map(Pred, to_list(Cord), Results).

filter(Test, Cord, by_nodes(Passing, Cord)) :-
    Passing = (func(Items) = from_list(list.filter(Test, Items))).

filter(Test, Cord, by_nodes(judged_as(yes), Judged), by_nodes(judged_as(no), Judged)) :-
    Judged = cord.map(func(X) = {X, ( if Test(X) then yes else no )}, Cord).

:- func judged_as(bool, list({T, bool})) = cord(T).

judged_as(Verdict, Pairs) = from_list(Items) :-
    Chosen = (pred({X, Given}::in, X::out) is semidet :- Given = Verdict),
    list.filter_map(Chosen, Pairs, Items).

foldl(Func, Cord, Acc) = list.foldl(Func, to_list(Cord), Acc).

foldr(Func, Cord, Acc) = list.foldl(Func, rev_list(Cord), Acc).

foldl_pred(Pred, Cord, !Acc) :-
    list.foldl(Pred, to_list(Cord), !Acc).

foldl2(Pred, Cord, !AccA, !AccB) :-
    list.foldl2(Pred, to_list(Cord), !AccA, !AccB).

foldl3(Pred, Cord, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, to_list(Cord), !AccA, !AccB, !AccC).

foldr_pred(Pred, Cord, !Acc) :-
    list.foldl(Pred, rev_list(Cord), !Acc).

foldr2(Pred, Cord, !AccA, !AccB) :-
    list.foldl2(Pred, rev_list(Cord), !AccA, !AccB).

foldr3(Pred, Cord, !AccA, !AccB, !AccC) :-
    list.foldl3(Pred, rev_list(Cord), !AccA, !AccB, !AccC).

map_foldl(Pred, Cord, in_shape_of(Cord, Results), !Acc) :-
    list.map_foldl(Pred, to_list(Cord), Results, !Acc).

map_foldl2(Pred, Cord, in_shape_of(Cord, Results), !AccA, !AccB) :-
    list.map_foldl2(Pred, to_list(Cord), Results, !AccA, !AccB).

map_foldl3(Pred, Cord, in_shape_of(Cord, Results), !AccA, !AccB, !AccC) :-
    list.map_foldl3(Pred, to_list(Cord), Results, !AccA, !AccB, !AccC).
