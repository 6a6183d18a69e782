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

    % A heap. The int is the number of entries below the top, by which an
    % insertion chooses a side. After a removal it is only an estimate.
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
    unexpected("pqueue.m", $pred, "empty priority queue").
det_peek(pqueue(_, Key, Value, _, _), Key, Value).

det_peek_key(Queue) = Key :-
    det_peek(Queue, Key, _).

det_peek_value(Queue) = Value :-
    det_peek(Queue, _, Value).

insert(Queue0, Key, Value) = Queue :-
    pqueue.insert(Key, Value, Queue0, Queue).

insert(Key, Value, empty, pqueue(0, Key, Value, empty, empty)).
insert(Key, Value, pqueue(Weight, TopKey, TopValue, Left0, Right0), Queue) :-
    ( if Key @< TopKey then
        insert_below(TopKey, TopValue, Left0, Left, Right0, Right),
        Queue = pqueue(Weight + 1, Key, Value, Left, Right)
    else
        insert_below(Key, Value, Left0, Left, Right0, Right),
        Queue = pqueue(Weight + 1, TopKey, TopValue, Left, Right)
    ).

:- pred insert_below(K::in, V::in, pqueue(K, V)::in, pqueue(K, V)::out,
    pqueue(K, V)::in, pqueue(K, V)::out) is det.

insert_below(Key, Value, !Left, !Right) :-
    ( if weight(!.Left) > weight(!.Right) then
        pqueue.insert(Key, Value, !Right)
    else
        pqueue.insert(Key, Value, !Left)
    ).

:- func weight(pqueue(K, V)) = int.

weight(empty) = -1.
weight(pqueue(Weight, _, _, _, _)) = Weight.

remove(Key, Value, pqueue(_, Key, Value, Left, Right), join(Left, Right)).

det_remove(_, _, empty, _) :-
    unexpected("pqueue.m", $pred, "empty priority queue").
det_remove(Key, Value, pqueue(_, Key, Value, Left, Right), join(Left, Right)).

merge(QueueA, QueueB) = Queue :-
    pqueue.merge(QueueA, QueueB, Queue).

merge(QueueA, QueueB, Queue) :-
    ( if weight(QueueA) =< weight(QueueB) then
        insert_all(QueueA, QueueB, Queue)
    else
        insert_all(QueueB, QueueA, Queue)
    ).

:- pred insert_all(pqueue(K, V)::in, pqueue(K, V)::in, pqueue(K, V)::out)
    is det.

insert_all(empty, !Queue).
insert_all(pqueue(_, Key, Value, Left, Right), !Queue) :-
    insert_all(Left, !Queue),
    insert_all(Right, !Queue),
    pqueue.insert(Key, Value, !Queue).

    % The two sides of a heap that has lost its top, as one heap.
:- func join(pqueue(K, V), pqueue(K, V)) = pqueue(K, V).

join(A, B) = Queue :-
    ( if
        A = pqueue(WeightA, KeyA, ValueA, LeftA, RightA),
        B = pqueue(WeightB, KeyB, ValueB, LeftB, RightB)
    then
        ( if KeyA @< KeyB then
            Queue = pqueue(max(WeightA - 1, WeightB), KeyA, ValueA,
                join(LeftA, RightA), B)
        else
            Queue = pqueue(max(WeightA - 1, WeightB), KeyB, ValueB,
                join(LeftB, RightB), A)
        )
    else
        Queue = ( if A = empty then B else A )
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
    assoc_list.foldl(pqueue.insert, list.reverse(Pairs), empty, Queue).

from_assoc_list(Pairs) = assoc_list_to_pqueue(Pairs).

length(empty) = 0.
length(pqueue(_, _, _, Left, Right)) = length(Left) + 1 + length(Right).

map_values(_, empty, empty).
map_values(Func, pqueue(Weight, Key, Value, Left0, Right0), Queue) :-
    pqueue.map_values(Func, Left0, Left),
    pqueue.map_values(Func, Right0, Right),
    Queue = pqueue(Weight, Key, Func(Value), Left, Right).
