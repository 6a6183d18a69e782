% Queues, cords, heaps and arrays agree with lists on seeded items.

:- module sequences_against_lists.
:- interface.

:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.

:- import_module assoc_list.
:- import_module bt_array.
:- import_module cord.
:- import_module int.
:- import_module list.
:- import_module one_or_more.
:- import_module pair.
:- import_module pqueue.
:- import_module psqueue.
:- import_module queue.
:- import_module ra_list.
:- import_module ranges.
:- import_module stack.
:- import_module string.

main(!IO) :-
    check("queue", queue_agrees, !IO),
    check("stack", stack_agrees, !IO),
    check("cord", cord_agrees, !IO),
    check("pqueue", pqueue_agrees, !IO),
    check("psqueue", psqueue_agrees, !IO),
    check("ra_list", ra_list_agrees, !IO),
    check("bt_array", bt_array_agrees, !IO),
    check("ranges", ranges_agrees, !IO),
    check("one_or_more", one_or_more_agrees, !IO).

:- pred queue_agrees(int::in) is semidet.

queue_agrees(Seed) :-
    Xs = numbers(Seed, Seed, 50),
    Queue = queue.put_list(queue.from_list([-1]), Xs),
    queue.get(-1, Queue, Rest),
    queue.to_list(Rest) = Xs,
    queue.get_from_back(Last, Rest, Front),
    queue.to_list(Front) ++ [Last] = Xs.

:- pred stack_agrees(int::in) is semidet.

stack_agrees(Seed) :-
    Xs = numbers(Seed, Seed, 50),
    stack.pop(Top, stack.push_list(stack.init, Xs), Rest),
    [Top | stack.to_list(Rest)] = list.reverse(Xs).

:- pred cord_agrees(int::in) is semidet.

cord_agrees(Seed) :-
    Xs = numbers(Seed, 20, 50),
    Cord = cord.cord_list_to_cord(list.map(cord.from_list, list.chunk(Xs,
        Seed))),
    cord.head_tail(Cord, First, Later),
    cord.split_last(Later, Middle, Last),
    [First | cord.list(Middle)] ++ [Last] = Xs.

:- pred pqueue_agrees(int::in) is semidet.

pqueue_agrees(Seed) :-
    Xs = numbers(Seed, 40, 20),
    Queue = pqueue.from_assoc_list(list.map((func(X) = X - "item"), Xs)),
    same_list(assoc_list.keys(pqueue.to_assoc_list(Queue)), list.sort(Xs)).

:- pred psqueue_agrees(int::in) is semidet.

psqueue_agrees(Seed) :-
    Pairs = assoc_list.from_corresponding_lists(numbers(Seed, 20, 9), 1 .. 20),
    Queue = psqueue.from_assoc_list(Pairs),
    same_list(psqueue.to_assoc_list(Queue), list.sort(Pairs)),
    psqueue.adjust((func(_) = -1), Seed, Queue, Adjusted),
    psqueue.peek(Adjusted, -1, Seed).

:- pred ra_list_agrees(int::in) is semidet.

ra_list_agrees(Seed) :-
    Xs = numbers(Seed, 20, 50),
    ra_list.list_to_ra_list(Xs, Items),
    list.map(ra_list.index0(Items), 0 .. 19, Xs),
    ra_list.update(Seed, -1, Items, Changed),
    ra_list.ra_list_to_list(Changed, list.det_replace_nth(Xs, Seed + 1, -1)).

:- pred bt_array_agrees(int::in) is semidet.

bt_array_agrees(Seed) :-
    Xs = numbers(Seed, 10, 50),
    Array = bt_array.from_list(Seed, Xs),
    bt_array.to_list(bt_array.resize(Array, Seed, Seed + 11, -1)) =
        Xs ++ [-1, -1],
    [list.det_head(Xs) | bt_array.to_list(bt_array.shrink(Array, Seed + 1,
        Seed + 9))] = Xs.

:- pred ranges_agrees(int::in) is semidet.

ranges_agrees(Seed) :-
    Xs = numbers(Seed, 25, 40),
    Ys = numbers(Seed + 100, 25, 40),
    A = ranges.from_list(Xs),
    B = ranges.from_list(Ys),
    Only = list.delete_elems(list.sort_and_remove_dups(Xs), Ys),
    ranges.union(A, B) = ranges.from_list(Xs ++ Ys) : ranges,
    ranges.to_sorted_list(ranges.difference(A, B)) = Only,
    ranges.intersect(A, B) = ranges.delete_list(Only, A) : ranges,
    ranges.contraction(ranges.dilation(A, -3), -3) = A.

:- pred one_or_more_agrees(int::in) is semidet.

one_or_more_agrees(Seed) :-
    Xs = numbers(Seed, Seed, 9),
    one_or_more.list_to_one_or_more(Xs, Items),
    one_or_more_to_list(one_or_more.sort(Items)) = list.sort(Xs),
    one_or_more_to_list(one_or_more.reverse(Items)) = list.reverse(Xs).

:- pred same_list(list(T)::in, list(T)::in) is semidet.

same_list(List, List).

:- pred check(string::in, pred(int)::in(pred(in) is semidet), io::di, io::uo)
    is det.

check(Name, Property, !IO) :-
    io.write_string(Name ++ ": failing seeds ", !IO),
    list.negated_filter(Property, 1 .. 12, Failing),
    io.write_line(Failing, !IO).

    % A repeatable run of numbers from 0 to Limit - 1.
:- func numbers(int, int, int) = list(int).

numbers(Seed, Count, Limit) = Numbers :-
    ( if Count = 0 then
        Numbers = []
    else
        Next = (Seed * 1103515245 + 12345) mod 2147483648,
        Numbers = [(Next // 65536) mod Limit | numbers(Next, Count - 1, Limit)]
    ).
