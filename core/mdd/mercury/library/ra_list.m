% Lists with constant-time access to the front, and logarithmic access to any
% position.

:- module ra_list.
:- interface.

:- import_module list.

    % A list of items of type T.
:- type ra_list(T).

    % The list with no items.
:- pred init(ra_list(T)::uo) is det.

    % The list with one item.
:- func singleton(T) = ra_list(T).

    % Put an item in front.
:- pred cons(T::in, ra_list(T)::in, ra_list(T)::out) is det.

    % The first item, the rest, or both; fails on the empty list.
:- pred head(ra_list(T)::in, T::out) is semidet.
:- pred tail(ra_list(T)::in, ra_list(T)::out) is semidet.
:- pred head_tail(ra_list(T)::in, T::out, ra_list(T)::out) is semidet.

    % The list has no items, or has some.
:- pred is_empty(ra_list(T)::in) is semidet.
:- pred is_non_empty(ra_list(T)::in) is semidet.
:- pred is_not_empty(ra_list(T)::in) is semidet.

    % The only item; fails unless there is exactly one.
:- pred is_singleton(ra_list(T)::in, T::out) is semidet.

    % The number of items.
:- func length(ra_list(T)) = int.
:- pred length(ra_list(T)::in, int::out) is det.

    % The item at a position counted from 0 or 1; fails if out of range.
:- pred index0(ra_list(T)::in, int::in, T::out) is semidet.
:- pred index1(ra_list(T)::in, int::in, T::out) is semidet.

    % The item at a position counted from 0 or 1; throws if out of range.
:- pred det_index0(ra_list(T)::in, int::in, T::out) is det.
:- pred det_index1(ra_list(T)::in, int::in, T::out) is det.

    % Change the item at a position counted from 0; fails if out of range.
:- pred update(int::in, T::in, ra_list(T)::in, ra_list(T)::out) is semidet.

    % The first list followed by the second.
:- pred append(ra_list(T)::in, ra_list(T)::in, ra_list(T)::out) is det.

    % All but the first N items; fails if there are fewer.
:- pred drop(int::in, ra_list(T)::in, ra_list(T)::out) is semidet.

    % Convert from or to an ordinary list.
:- pred list_to_ra_list(list(T)::in, ra_list(T)::out) is det.
:- pred ra_list_to_list(ra_list(T)::in, list(T)::out) is det.

    % Transform each item.
:- func map(func(T1) = T2, ra_list(T1)) = ra_list(T2).
:- pred map(pred(T1, T2), ra_list(T1), ra_list(T2)).
:- mode map(in(pred(in, out) is det), in, out) is det.
:- mode map(in(pred(in, out) is cc_multi), in, out) is cc_multi.
:- mode map(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map(in(pred(in, out) is multi), in, out) is multi.
:- mode map(in(pred(in, out) is nondet), in, out) is nondet.
:- mode map(in(pred(in, in) is semidet), in, in) is semidet.

    % Fold over the items, left to right, with one accumulator.
:- func foldl(func(T, A) = A, ra_list(T), A) = A.
:- pred foldl(pred(T, A, A), ra_list(T), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldl(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldl(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldl(in(pred(in, mdi, muo) is nondet), in, mdi, muo) is nondet.
:- mode foldl(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.
:- mode foldl(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.

    % Fold over the items, right to left, with one accumulator.
:- func foldr(func(T, A) = A, ra_list(T), A) = A.
:- pred foldr(pred(T, A, A), ra_list(T), A, A).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- mode foldr(in(pred(in, in, out) is multi), in, in, out) is multi.
:- mode foldr(in(pred(in, in, out) is nondet), in, in, out) is nondet.
:- mode foldr(in(pred(in, mdi, muo) is nondet), in, mdi, muo) is nondet.
:- mode foldr(in(pred(in, di, uo) is cc_multi), in, di, uo) is cc_multi.
:- mode foldr(in(pred(in, in, out) is cc_multi), in, in, out) is cc_multi.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

    % Complete binary trees, each with its size, whose items are in preorder.
    % Sizes grow strictly, except that the first two may be equal.
:- type ra_list(T)
    --->    nil
    ;       cons(int, tree(T), ra_list(T)).

:- type tree(T)
    --->    leaf(T)
    ;       node(T, tree(T), tree(T)).
:- func root(tree(T)) = T.

root(leaf(Item)) = Item.
root(node(Item, _, _)) = Item.

init(nil).

singleton(Item) = ra_list.cons(1, leaf(Item), nil).

cons(Item, Items, Longer) :-
    ( if Items = ra_list.cons(Size, Left, ra_list.cons(Size, Right, Rest)) then
        Longer = ra_list.cons(2 * Size + 1, node(Item, Left, Right), Rest)
    else
        Longer = ra_list.cons(1, leaf(Item), Items)
    ).

head(ra_list.cons(_, Tree, _), root(Tree)).

tail(ra_list.cons(_, leaf(_), Rest), Rest).
tail(ra_list.cons(Size, node(_, Left, Right), Rest), Tail) :-
    Tail = ra_list.cons(Size // 2, Left, ra_list.cons(Size // 2, Right, Rest)).

head_tail(Items, Head, Tail) :-
    ra_list.head(Items, Head),
    ra_list.tail(Items, Tail).

is_empty(nil).

is_non_empty(ra_list.cons(_, _, _)).

is_not_empty(ra_list.cons(_, _, _)).

is_singleton(ra_list.cons(_, leaf(Item), nil), Item).

length(nil) = 0.
length(ra_list.cons(Size, _, Rest)) = Size + ra_list.length(Rest).

length(Items, ra_list.length(Items)).

index0(Items, Index, Item) :-
    Index >= 0,
    ra_list.drop(Index, Items, Rest),
    ra_list.head(Rest, Item).

index1(Items, Index, Item) :-
    ra_list.index0(Items, Index - 1, Item).

det_index0(Items, Index, Item) :-
    ( if ra_list.index0(Items, Index, Found) then
        Item = Found
    else
        unexpected($pred, "index out of range")
    ).

det_index1(Items, Index, Item) :-
    ra_list.det_index0(Items, Index - 1, Item).

update(Index, Item, ra_list.cons(Size, Tree, Rest), Items) :-
    Index >= 0,
    ( if Index < Size then
        Items = ra_list.cons(Size, update_tree(Index, Item, Size, Tree), Rest)
    else
        update(Index - Size, Item, Rest, Changed),
        Items = ra_list.cons(Size, Tree, Changed)
    ).

:- func update_tree(int, T, int, tree(T)) = tree(T).

update_tree(_, Item, _, leaf(_)) = leaf(Item).
update_tree(Index, Item, Size, node(X, Left, Right)) = Tree :-
    Half = Size // 2,
    ( if Index = 0 then
        Tree = node(Item, Left, Right)
    else if Index =< Half then
        Tree = node(X, update_tree(Index - 1, Item, Half, Left), Right)
    else
        Tree = node(X, Left, update_tree(Index - 1 - Half, Item, Half, Right))
    ).

append(Front, Back, Whole) :-
    ra_list.foldr(ra_list.cons, Front, Back, Whole).

drop(Count, Items, Back) :-
    ( if Count =< 0 then
        Back = Items
    else if Items = ra_list.cons(Size, _, Rest), Size =< Count then
        ra_list.drop(Count - Size, Rest, Back)
    else
        ra_list.tail(Items, Rest),
        ra_list.drop(Count - 1, Rest, Back)
    ).

list_to_ra_list(List, Items) :-
    list.foldr(ra_list.cons, List, nil, Items).

ra_list_to_list(Items, to_list(Items)).

:- func to_list(ra_list(T)) = list(T).

to_list(Items) =
    ( if head_tail(Items, X, Rest) then [X | to_list(Rest)] else [] ).

map(Func, Items0) = Items :-
    Pred = (pred(X::in, R::out) is det :- R = Func(X)),
    ra_list.map(Pred, Items0, Items).

map(_, nil, nil).
map(Pred, ra_list.cons(Size, Tree0, Rest0), ra_list.cons(Size, Tree, Rest)) :-
    map_tree(Pred, Tree0, Tree),
    ra_list.map(Pred, Rest0, Rest).

:- pred map_tree(pred(T, U), tree(T), tree(U)).
:- mode map_tree(in(pred(in, out) is det), in, out) is det.
:- mode map_tree(in(pred(in, out) is cc_multi), in, out) is cc_multi.
:- mode map_tree(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map_tree(in(pred(in, out) is multi), in, out) is multi.
:- mode map_tree(in(pred(in, out) is nondet), in, out) is nondet.
:- mode map_tree(in(pred(in, in) is semidet), in, in) is semidet.

map_tree(Pred, leaf(X), leaf(Y)) :-
    Pred(X, Y).
map_tree(Pred, node(X, Left0, Right0), node(Y, Left, Right)) :-
    Pred(X, Y),
    map_tree(Pred, Left0, Left),
    map_tree(Pred, Right0, Right).

foldl(Func, Items, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    ra_list.foldl(Pred, Items, Acc0, Acc).

foldl(Pred, Items, !Acc) :-
    list.foldl(Pred, to_list(Items), !Acc).

foldr(Func, Items, Acc0) = Acc :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    ra_list.foldr(Pred, Items, Acc0, Acc).

foldr(Pred, Items, !Acc) :-
    list.foldl(Pred, list.reverse(to_list(Items)), !Acc).
