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

    % The entries whose priority is at most the one given, in order of key.
:- func at_most(psqueue(P, K), P) = assoc_list(P, K).
:- pred at_most(psqueue(P, K)::in, P::in, assoc_list(P, K)::out) is det.

    % The number of entries.
:- func size(psqueue(P, K)) = int.
:- pred size(psqueue(P, K)::in, int::out) is det.

    % An invariant: no match was won by the greater priority.
:- pred is_semi_heap(psqueue(P, K)::in) is semidet.

    % An invariant: the keys ascend from left to right.
:- pred is_search_tree(psqueue(P, K)::in) is semidet.

    % An invariant: each half knows its greatest key.
:- pred has_key_condition(psqueue(P, K)::in) is semidet.

    % An invariant: no key occurs twice.
:- pred is_finite_map(psqueue(P, K)::in) is semidet.

    % The queue's structure as text; the second form throws if an invariant is
    % broken.
:- func dump_psqueue(psqueue(P, K)) = string.
:- func verify_and_dump_psqueue(psqueue(P, K)) = string.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module list.
:- import_module pair.
:- import_module require.
:- import_module string.

    % Hinze's priority search pennant: a knockout tournament between the
    % entries in order of key. It holds the winner, the greatest key, and the
    % losers.
:- type psqueue(P, K)
    --->    void
    ;       winner(P, K, K, losers(P, K)).

    % The number of losers, the loser of this match, and the two halves with
    % the greatest key of the left one between them.
:- type losers(P, K)
    --->    loser_leaf
    ;       loser_node(int, P, K, losers(P, K), K, losers(P, K)).

    % Join two tournaments; the first has the lesser keys, and wins a tie.
:- func play(psqueue(P, K), psqueue(P, K)) = psqueue(P, K).

play(Left, Right) = Queue :-
    ( if
        Left = winner(PrioL, KeyL, Split, LosersL),
        Right = winner(PrioR, KeyR, Max, LosersR)
    then
        Size = size(Left) + size(Right) - 1,
        ( if PrioL @=< PrioR then
            Queue = winner(PrioL, KeyL, Max, loser_node(Size, PrioR, KeyR,
                LosersL, Split, LosersR))
        else
            Queue = winner(PrioR, KeyR, Max, loser_node(Size, PrioL, KeyL,
                LosersL, Split, LosersR))
        )
    else
        Queue = ( if Left = void then Right else Left )
    ).

    % Undo the final; fails if there are fewer than two entries.
:- pred halves(psqueue(P, K)::in, psqueue(P, K)::out, psqueue(P, K)::out)
    is semidet.

halves(winner(Prio, Key, Max, Losers), Left, Right) :-
    Losers = loser_node(_, LoserPrio, LoserKey, LosersL, Split, LosersR),
    ( if LoserKey @=< Split then
        Left = winner(LoserPrio, LoserKey, Split, LosersL),
        Right = winner(Prio, Key, Max, LosersR)
    else
        Left = winner(Prio, Key, Split, LosersL),
        Right = winner(LoserPrio, LoserKey, Max, LosersR)
    ).

    % As `play', but regroups if one side is over three times the other's size.
:- func play_balanced(psqueue(P, K), psqueue(P, K)) = psqueue(P, K).

play_balanced(Left, Right) = Queue :-
    ( if size(Right) > 3 * size(Left), halves(Right, Near, Far) then
        ( if size(Near) >= 2 * size(Far), halves(Near, A, B) then
            Queue = play(play(Left, A), play(B, Far))
        else
            Queue = play(play(Left, Near), Far)
        )
    else if size(Left) > 3 * size(Right), halves(Left, Far, Near) then
        ( if size(Near) >= 2 * size(Far), halves(Near, A, B) then
            Queue = play(play(Far, A), play(B, Right))
        else
            Queue = play(Far, play(Near, Right))
        )
    else
        Queue = play(Left, Right)
    ).

    % The key is no greater than the queue's greatest.
:- pred covers(psqueue(P, K)::in, K::in) is semidet.

covers(winner(_, _, Max, _), Key) :-
    Key @=< Max.

init = void.

init(init).

is_empty(void).

singleton(Priority, Key) = winner(Priority, Key, Key, loser_leaf).

singleton(Priority, Key, singleton(Priority, Key)).

insert(Priority, Key, Queue0, Queue) :-
    ( if halves(Queue0, Left, Right) then
        ( if covers(Left, Key) then
            psqueue.insert(Priority, Key, Left, Larger),
            Queue = play_balanced(Larger, Right)
        else
            psqueue.insert(Priority, Key, Right, Larger),
            Queue = play_balanced(Left, Larger)
        )
    else if covers(Queue0, Key) then
        not peek(Queue0, _, Key),
        Queue = play(singleton(Priority, Key), Queue0)
    else
        Queue = play(Queue0, singleton(Priority, Key))
    ).

det_insert(Queue0, Priority, Key) = Queue :-
    det_insert(Priority, Key, Queue0, Queue).

det_insert(Priority, Key, Queue0, Queue) :-
    ( if psqueue.insert(Priority, Key, Queue0, Larger) then
        Queue = Larger
    else
        unexpected($pred, "key being inserted is already present")
    ).

peek(winner(Priority, Key, _, _), Priority, Key).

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
    det_remove(Priority, Key, !Queue).

to_assoc_list(Queue) = list.sort(entries(Queue)).

to_assoc_list(Queue, to_assoc_list(Queue)).

:- func entries(psqueue(P, K)) = assoc_list(P, K).

entries(Queue) = Pairs :-
    ( if halves(Queue, Left, Right) then
        Pairs = entries(Left) ++ entries(Right)
    else
        Pairs = ( if peek(Queue, Priority, Key) then [Priority - Key] else [] )
    ).

from_assoc_list(Pairs) = Queue :-
    from_assoc_list(Pairs, Queue).

from_assoc_list(Pairs, Queue) :-
    assoc_list.foldl(psqueue.det_insert, Pairs, psqueue.init, Queue).

remove(Priority, Key, Queue0, Queue) :-
    ( if halves(Queue0, Left, Right) then
        ( if covers(Left, Key) then
            psqueue.remove(Priority, Key, Left, Smaller),
            Queue = play_balanced(Smaller, Right)
        else
            psqueue.remove(Priority, Key, Right, Smaller),
            Queue = play_balanced(Left, Smaller)
        )
    else
        peek(Queue0, Priority, Key),
        Queue = void
    ).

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

search(Queue, Key, Priority) :-
    ( if halves(Queue, Left, Right) then
        psqueue.search(( if covers(Left, Key) then Left else Right ), Key,
            Priority)
    else
        peek(Queue, Priority, Key)
    ).

lookup(Queue, Key) = Priority :-
    ( if psqueue.search(Queue, Key, Found) then
        Priority = Found
    else
        unexpected($pred, "key not found")
    ).

lookup(Queue, Key, psqueue.lookup(Queue, Key)).

at_most(Queue, Limit) = prepend_at_most(Queue, Limit, []).

at_most(Queue, Priority, at_most(Queue, Priority)).

:- func prepend_at_most(psqueue(P, K), P, assoc_list(P, K)) = assoc_list(P, K).

prepend_at_most(Queue, Limit, Later) = Pairs :-
    ( if peek(Queue, Priority, Key), Priority @=< Limit then
        ( if halves(Queue, Left, Right) then
            Pairs = prepend_at_most(Left, Limit, prepend_at_most(Right, Limit,
                Later))
        else
            Pairs = [Priority - Key | Later]
        )
    else
        Pairs = Later
    ).

size(void) = 0.
size(winner(_, _, _, loser_leaf)) = 1.
size(winner(_, _, _, loser_node(Losers, _, _, _, _, _))) = Losers + 1.

size(Queue, size(Queue)).

is_semi_heap(Queue) :-
    ( if halves(Queue, Left, Right) then
        peek(Queue, Best, _),
        peek(Left, PrioL, _),
        peek(Right, PrioR, _),
        Best @=< PrioL,
        Best @=< PrioR,
        is_semi_heap(Left),
        is_semi_heap(Right)
    else
        true
    ).

is_search_tree(Queue) :-
    Keys = assoc_list.values(entries(Queue)),
    list.sort(Keys) = Keys.

has_key_condition(void).
has_key_condition(Queue) :-
    Queue = winner(_, _, Max, _),
    list.last(entries(Queue), _ - Max),
    ( if halves(Queue, Left, Right) then
        has_key_condition(Left),
        has_key_condition(Right)
    else
        true
    ).

is_finite_map(Queue) :-
    Keys = assoc_list.values(entries(Queue)),
    list.remove_dups(Keys) = Keys.

dump_psqueue(void) = "void\n".
dump_psqueue(winner(Priority, Key, Max, Losers)) =
    string.append_list(["winner(prio ", string(Priority), ", key ",
        string(Key), ", maxkey ", string(Max), ",\n", dump_losers("  ",
        Losers), ")\n"]).

verify_and_dump_psqueue(Queue) = Text :-
    ( if
        is_semi_heap(Queue),
        is_search_tree(Queue),
        has_key_condition(Queue),
        is_finite_map(Queue)
    then
        Text = dump_psqueue(Queue)
    else
        unexpected($pred, "an invariant is broken")
    ).

:- func dump_losers(string, losers(P, K)) = string.

dump_losers(Indent, loser_leaf) = Indent ++ "loser_leaf\n".
dump_losers(Indent, loser_node(Size, Priority, Key, Left, Split, Right)) =
    string.append_list([Indent, "loser_node(size ", string(Size), ", prio ",
        string(Priority), ", key ", string(Key), "\n",
        dump_losers(Indent ++ "  ", Left), Indent, "split key ", string(Split),
        "\n", dump_losers(Indent ++ "  ", Right), Indent, ")\n"]).
