% Last-in, first-out stacks.

:- module stack.
:- interface.

:- import_module list.

    % A stack of items of type T.
:- type stack(T).

    % The stack with no items.
:- func init = stack(T).
:- pred init(stack(T)::out) is det.

    % The stack has no items.
:- pred is_empty(stack(T)::in) is semidet.

    % Always fails, since a stack has no limit.
:- pred is_full(stack(T)::in) is semidet.

    % Put an item on top, or several in turn.
:- func push(stack(T), T) = stack(T).
:- pred push(T::in, stack(T)::in, stack(T)::out) is det.
:- func push_list(stack(T), list(T)) = stack(T).
:- pred push_list(list(T)::in, stack(T)::in, stack(T)::out) is det.

    % The top item; fails on the empty stack.
:- pred top(stack(T)::in, T::out) is semidet.

    % The top item; throws on the empty stack.
:- func det_top(stack(T)) = T.
:- pred det_top(stack(T)::in, T::out) is det.

    % Take the top item; fails on the empty stack.
:- pred pop(T::out, stack(T)::in, stack(T)::out) is semidet.

    % Take the top item; throws on the empty stack.
:- pred det_pop(T::out, stack(T)::in, stack(T)::out) is det.

    % The number of items.
:- func depth(stack(T)) = int.
:- pred depth(stack(T)::in, int::out) is det.

    % The items, top first.
:- func to_list(stack(T)) = list(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

:- type stack(T)
    --->    stack(list(T)).

init = stack([]).

init(init).

is_empty(stack([])).

is_full(_) :-
    semidet_fail.

push(Stack0, Item) = Stack :-
    push(Item, Stack0, Stack).

push(Item, stack(Items), stack([Item | Items])).

push_list(Stack0, List) = Stack :-
    push_list(List, Stack0, Stack).

push_list(New, stack(Items), stack(list.reverse_prepend(New, Items))).

top(stack([Item | _]), Item).

det_top(Stack) = Item :-
    det_top(Stack, Item).

det_top(stack([]), _) :-
    unexpected($pred, "top of empty stack").
det_top(stack([Item | _]), Item).

pop(Item, stack([Item | Items]), stack(Items)).

det_pop(_, stack([]), _) :-
    unexpected($pred, "pop from empty stack").
det_pop(Item, stack([Item | Items]), stack(Items)).

depth(stack(Items)) = list.length(Items).

depth(Stack, depth(Stack)).

to_list(stack(Items)) = Items.
