% First-in, first-out queues, with amortised constant-time `put' and `get'.
%
% Queues with the same items may differ in shape: compare them with `equal'.

:- module queue.
:- interface.

:- import_module list.

    % A queue of items of type T.
:- type queue(T).

    % The queue with no items.
:- func init = queue(T).
:- pred init(queue(T)::out) is det.

    % The queues have the same items in the same order.
:- pred equal(queue(T)::in, queue(T)::in) is semidet.

    % The queue has no items.
:- pred is_empty(queue(T)::in) is semidet.

    % Always fails, since a queue has no limit.
:- pred is_full(queue(T)::in) is semidet.

    % Add an item, or several in order, at the back.
:- func put(queue(T), T) = queue(T).
:- pred put(T::in, queue(T)::in, queue(T)::out) is det.
:- func put_list(queue(T), list(T)) = queue(T).
:- pred put_list(list(T)::in, queue(T)::in, queue(T)::out) is det.

    % Add an item, or several in order, at the front.
:- func put_on_front(queue(T), T) = queue(T).
:- pred put_on_front(T::in, queue(T)::in, queue(T)::out) is det.
:- func put_list_on_front(queue(T), list(T)) = queue(T).
:- pred put_list_on_front(list(T)::in, queue(T)::in, queue(T)::out) is det.

    % The item at the front; fails on the empty queue.
:- pred first(queue(T)::in, T::out) is semidet.

    % Take the item at the front; fails on the empty queue.
:- pred get(T::out, queue(T)::in, queue(T)::out) is semidet.

    % Take the item at the back; fails on the empty queue.
:- pred get_from_back(T::out, queue(T)::in, queue(T)::out) is semidet.

    % The number of items.
:- func length(queue(T)) = int.
:- pred length(queue(T)::in, int::out) is det.

    % The queue whose front is the list's first item.
:- func list_to_queue(list(T)) = queue(T).
:- pred list_to_queue(list(T)::in, queue(T)::out) is det.
:- func from_list(list(T)) = queue(T).

    % The items, from front to back.
:- func to_list(queue(T)) = list(T).

    % Drop every occurrence of the item.
:- func delete_all(queue(T), T) = queue(T).
:- pred delete_all(T::in, queue(T)::in, queue(T)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.

    % The back of the queue, newest first, and then its front, oldest first.
    % The front is empty only if the back is too.
:- type queue(T)
    --->    queue(list(T), list(T)).
:- func balanced(list(T), list(T)) = queue(T).

balanced(Back, []) = queue([], list.reverse(Back)).
balanced(Back, [X | Xs]) = queue(Back, [X | Xs]).

init = queue([], []).

init(init).

equal(QueueA, QueueB) :-
    to_list(QueueA) = to_list(QueueB).

is_empty(queue(_, [])).

is_full(_) :-
    semidet_fail.

put(Queue0, Item) = Queue :-
    put(Item, Queue0, Queue).

put(Item, queue(Back, Front), balanced([Item | Back], Front)).

put_list(Queue0, List) = Queue :-
    put_list(List, Queue0, Queue).

put_list(Items, queue(Back, Front), Queue) :-
    Queue = balanced(list.reverse_prepend(Items, Back), Front).

put_on_front(Queue0, Item) = Queue :-
    put_on_front(Item, Queue0, Queue).

put_on_front(Item, queue(Back, Front), queue(Back, [Item | Front])).

put_list_on_front(Queue0, List) = Queue :-
    put_list_on_front(List, Queue0, Queue).

put_list_on_front(Items, queue(Back, Front), queue(Back, Items ++ Front)).

first(queue(_, [Item | _]), Item).

get(Item, queue(Back, [Item | Front]), balanced(Back, Front)).

get_from_back(Item, queue([Item | Back], Front), queue(Back, Front)).
get_from_back(Item, queue([], Items), balanced(Back, Front)) :-
    list.split_list(list.length(Items) // 2, Items, Front, Later),
    list.reverse(Later) = [Item | Back].

length(queue(Back, Front)) = list.length(Back) + list.length(Front).

length(Queue, queue.length(Queue)).

list_to_queue(Items) = queue([], Items).

list_to_queue(List, list_to_queue(List)).

from_list(Items) = queue([], Items).

to_list(queue(Back, Front)) = Front ++ list.reverse(Back).

delete_all(Queue0, Item) = Queue :-
    queue.delete_all(Item, Queue0, Queue).

delete_all(Item, queue(Back, Front), Queue) :-
    Queue = balanced(list.delete_all(Back, Item), list.delete_all(Front,
        Item)).
