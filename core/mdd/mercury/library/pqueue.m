% Priority queues, which give up their least key first. Keys may repeat.

:- module pqueue.
:- interface.

:- import_module assoc_list.

    % A queue of values of type V with priorities of type K.
:- type pqueue(K, V).

    % The queue with no entries.
:- func init = pqueue(K, V).
:- pred init(pqueue(K, V)::out) is det.

    % The queue has no entries.
:- pred is_empty(pqueue(K, V)::in) is semidet.

    % The entry with the least key; fails on the empty queue.
:- pred peek(pqueue(K, V)::in, K::out, V::out) is semidet.
:- pred peek_key(pqueue(K, V)::in, K::out) is semidet.
:- pred peek_value(pqueue(K, V)::in, V::out) is semidet.

    % The entry with the least key; throws on the empty queue.
:- pred det_peek(pqueue(K, V)::in, K::out, V::out) is det.
:- func det_peek_key(pqueue(K, V)) = K.
:- func det_peek_value(pqueue(K, V)) = V.

    % Add an entry.
:- func insert(pqueue(K, V), K, V) = pqueue(K, V).
:- pred insert(K::in, V::in, pqueue(K, V)::in, pqueue(K, V)::out) is det.

    % Take the entry with the least key; fails on the empty queue.
:- pred remove(K::out, V::out, pqueue(K, V)::in, pqueue(K, V)::out) is semidet.

    % Take the entry with the least key; throws on the empty queue.
:- pred det_remove(K::out, V::out, pqueue(K, V)::in, pqueue(K, V)::out) is det.

    % The entries of both queues.
:- func merge(pqueue(K, V), pqueue(K, V)) = pqueue(K, V).
:- pred merge(pqueue(K, V)::in, pqueue(K, V)::in, pqueue(K, V)::out) is det.

    % The entries, in ascending order of key.
:- func to_assoc_list(pqueue(K, V)) = assoc_list(K, V).
:- pred to_assoc_list(pqueue(K, V)::in, assoc_list(K, V)::out) is det.

    % The queue of these entries.
:- func assoc_list_to_pqueue(assoc_list(K, V)) = pqueue(K, V).
:- pred assoc_list_to_pqueue(assoc_list(K, V)::in, pqueue(K, V)::out) is det.
:- func from_assoc_list(assoc_list(K, V)) = pqueue(K, V).

    % The number of entries.
:- func length(pqueue(K, V)) = int.

    % Transform each value.
:- pred map_values((func(V1) = V2)::in, pqueue(K, V1)::in, pqueue(K, V2)::out)
    is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module list.
:- import_module pair.
:- import_module require.

    % A leftist heap. The int is the number of entries, and the right subtree
    % never has more of them than the left.
:- type pqueue(K, V)
    --->    empty
    ;       pqueue(int, K, V, pqueue(K, V), pqueue(K, V)).

init = empty.

init(init).

is_empty(empty).

peek(pqueue(_, Key, Value, _, _), Key, Value).

peek_key(Queue, Key) :-
    peek(Queue, Key, _).

peek_value(Queue, Value) :-
    peek(Queue, _, Value).

det_peek(empty, _, _) :-
    unexpected($pred, "empty priority queue").
det_peek(pqueue(_, Key, Value, _, _), Key, Value).

det_peek_key(Queue) = Key :-
    det_peek(Queue, Key, _).

det_peek_value(Queue) = Value :-
    det_peek(Queue, _, Value).

insert(Queue0, Key, Value) = Queue :-
    pqueue.insert(Key, Value, Queue0, Queue).

insert(Key, Value, Queue0, Queue) :-
    pqueue.merge(Queue0, pqueue(1, Key, Value, empty, empty), Queue).

remove(Key, Value, pqueue(_, Key, Value, Left, Right), Queue) :-
    pqueue.merge(Left, Right, Queue).

det_remove(_, _, empty, _) :-
    unexpected($pred, "empty priority queue").
det_remove(Key, Value, pqueue(_, Key, Value, Left, Right), Queue) :-
    pqueue.merge(Left, Right, Queue).

merge(QueueA, QueueB) = Queue :-
    pqueue.merge(QueueA, QueueB, Queue).

merge(QueueA, QueueB, Queue) :-
    (
        QueueA = empty,
        Queue = QueueB
    ;
        QueueA = pqueue(SizeA, KeyA, ValueA, LeftA, RightA),
        (
            QueueB = empty,
            Queue = QueueA
        ;
            QueueB = pqueue(SizeB, KeyB, ValueB, LeftB, RightB),
            ( if KeyA @> KeyB then
                pqueue.merge(QueueA, RightB, Merged),
                Queue = node(SizeA + SizeB, KeyB, ValueB, LeftB, Merged)
            else
                pqueue.merge(RightA, QueueB, Merged),
                Queue = node(SizeA + SizeB, KeyA, ValueA, LeftA, Merged)
            )
        )
    ).

    % The larger subtree goes on the left. The second is never empty.
:- func node(int, K, V, pqueue(K, V), pqueue(K, V)) = pqueue(K, V).

node(Size, Key, Value, SubA, SubB) =
    ( if SubA = pqueue(SizeA, _, _, _, _), SubB = pqueue(SizeB, _, _, _, _), SizeA >= SizeB then
        pqueue(Size, Key, Value, SubA, SubB)
    else
        pqueue(Size, Key, Value, SubB, SubA)
    ).

to_assoc_list(Queue) = Pairs :-
    ( if pqueue.remove(Key, Value, Queue, Rest) then
        Pairs = [Key - Value | to_assoc_list(Rest)]
    else
        Pairs = []
    ).

to_assoc_list(Queue, to_assoc_list(Queue)).

assoc_list_to_pqueue(Pairs) = Queue :-
    assoc_list_to_pqueue(Pairs, Queue).

assoc_list_to_pqueue(Pairs, Queue) :-
    assoc_list.foldl(pqueue.insert, Pairs, empty, Queue).

from_assoc_list(Pairs) = assoc_list_to_pqueue(Pairs).

length(empty) = 0.
length(pqueue(Size, _, _, _, _)) = Size.

map_values(_, empty, empty).
map_values(Func, pqueue(Size, Key, Value, Left0, Right0), Queue) :-
    pqueue.map_values(Func, Left0, Left),
    pqueue.map_values(Func, Right0, Right),
    Queue = pqueue(Size, Key, Func(Value), Left, Right).
