% Priority queues in which each key occurs once and can be found, changed or
% removed. Lesser priorities come first.

:- module psqueue.
:- interface.

:- import_module assoc_list.

    % A queue of keys of type K with priorities of type P.
:- type psqueue(P, K).

    % The queue with no entries.
:- func init = psqueue(P, K).
:- pred init(psqueue(P, K)::out) is det.

    % The queue has no entries.
:- pred is_empty(psqueue(P, K)::in) is semidet.

    % The queue with one entry.
:- func singleton(P, K) = psqueue(P, K).
:- pred singleton(P::in, K::in, psqueue(P, K)::out) is det.

    % Add an entry; fails if the key is present.
:- pred insert(P::in, K::in, psqueue(P, K)::in, psqueue(P, K)::out) is semidet.

    % Add an entry; throws if the key is present.
:- func det_insert(psqueue(P, K), P, K) = psqueue(P, K).
:- pred det_insert(P::in, K::in, psqueue(P, K)::in, psqueue(P, K)::out) is det.

    % The first entry; fails on the empty queue.
:- pred peek(psqueue(P, K)::in, P::out, K::out) is semidet.

    % The first entry; throws on the empty queue.
:- pred det_peek(psqueue(P, K)::in, P::out, K::out) is det.

    % Take the first entry; fails on the empty queue.
:- pred remove_least(P::out, K::out, psqueue(P, K)::in, psqueue(P, K)::out)
    is semidet.

    % Take the first entry; throws on the empty queue.
:- pred det_remove_least(P::out, K::out, psqueue(P, K)::in, psqueue(P, K)::out)
    is det.

    % The entries, in ascending order of priority and then of key.
:- func to_assoc_list(psqueue(P, K)) = assoc_list(P, K).
:- pred to_assoc_list(psqueue(P, K)::in, assoc_list(P, K)::out) is det.

    % The queue of these entries; throws if a key repeats.
:- func from_assoc_list(assoc_list(P, K)) = psqueue(P, K).
:- pred from_assoc_list(assoc_list(P, K)::in, psqueue(P, K)::out) is det.

    % Take the key's entry; fails if the key is absent.
:- pred remove(P::out, K::in, psqueue(P, K)::in, psqueue(P, K)::out)
    is semidet.

    % Take the key's entry; throws if the key is absent.
:- pred det_remove(P::out, K::in, psqueue(P, K)::in, psqueue(P, K)::out)
    is det.

    % Apply a function to the key's priority; fails if the key is absent.
:- pred adjust((func(P) = P)::in, K::in, psqueue(P, K)::in, psqueue(P, K)::out)
    is semidet.

    % The key's priority; fails if the key is absent.
:- pred search(psqueue(P, K)::in, K::in, P::out) is semidet.

    % The key's priority; throws if the key is absent.
:- func lookup(psqueue(P, K), K) = P.
:- pred lookup(psqueue(P, K)::in, K::in, P::out) is det.

    % The entries whose priority is at most the one given, in order.
:- func at_most(psqueue(P, K), P) = assoc_list(P, K).
:- pred at_most(psqueue(P, K)::in, P::in, assoc_list(P, K)::out) is det.

    % The number of entries.
:- func size(psqueue(P, K)) = int.
:- pred size(psqueue(P, K)::in, int::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module list.
:- import_module map.
:- import_module pair.
:- import_module require.
:- import_module unit.

    % The entries by key, and the same entries in the order of the queue.
:- type psqueue(P, K)
    --->    psqueue(map(K, P), map(pair(P, K), unit)).

init = psqueue(map.init, map.init).

init(init).

is_empty(psqueue(Priorities, _)) :-
    map.is_empty(Priorities).

singleton(Priority, Key) = psqueue.det_insert(psqueue.init, Priority, Key).

singleton(Priority, Key, psqueue.singleton(Priority, Key)).

insert(Priority, Key, psqueue(Priorities0, Order0), psqueue(Priorities,
        Order)) :-
    map.insert(Key, Priority, Priorities0, Priorities),
    map.set(Priority - Key, unit, Order0, Order).

det_insert(Queue0, Priority, Key) = Queue :-
    psqueue.det_insert(Priority, Key, Queue0, Queue).

det_insert(Priority, Key, Queue0, Queue) :-
    ( if psqueue.insert(Priority, Key, Queue0, Larger) then
        Queue = Larger
    else
        unexpected($pred, "key being inserted is already present")
    ).

peek(psqueue(_, Order), Priority, Key) :-
    map.min_key(Order, Priority - Key).

det_peek(Queue, Priority, Key) :-
    ( if peek(Queue, LeastPriority, LeastKey) then
        Priority = LeastPriority,
        Key = LeastKey
    else
        unexpected($pred, "empty queue")
    ).

remove_least(Priority, Key, !Queue) :-
    peek(!.Queue, _, Key),
    psqueue.remove(Priority, Key, !Queue).

det_remove_least(Priority, Key, !Queue) :-
    det_peek(!.Queue, _, Key),
    psqueue.det_remove(Priority, Key, !Queue).

to_assoc_list(psqueue(_, Order)) = map.keys(Order).

to_assoc_list(Queue, psqueue.to_assoc_list(Queue)).

from_assoc_list(Pairs) = Queue :-
    psqueue.from_assoc_list(Pairs, Queue).

from_assoc_list(Pairs, Queue) :-
    assoc_list.foldl(psqueue.det_insert, Pairs, psqueue.init, Queue).

remove(Priority, Key, psqueue(Priorities0, Order0), psqueue(Priorities,
        Order)) :-
    map.remove(Key, Priority, Priorities0, Priorities),
    map.delete(Priority - Key, Order0, Order).

det_remove(Priority, Key, Queue0, Queue) :-
    ( if psqueue.remove(Found, Key, Queue0, Smaller) then
        Priority = Found,
        Queue = Smaller
    else
        unexpected($pred, "element not found")
    ).

adjust(Func, Key, !Queue) :-
    psqueue.remove(Priority, Key, !Queue),
    psqueue.insert(Func(Priority), Key, !Queue).

search(psqueue(Priorities, _), Key, Priority) :-
    map.search(Priorities, Key, Priority).

lookup(psqueue(Priorities, _), Key) = map.lookup(Priorities, Key).

lookup(Queue, Key, psqueue.lookup(Queue, Key)).

at_most(Queue, Limit) = Pairs :-
    ( if remove_least(Priority, Key, Queue, Rest), Priority @=< Limit then
        Pairs = [Priority - Key | at_most(Rest, Limit)]
    else
        Pairs = []
    ).

at_most(Queue, Priority, at_most(Queue, Priority)).

size(psqueue(Priorities, _)) = map.count(Priorities).

size(Queue, size(Queue)).
