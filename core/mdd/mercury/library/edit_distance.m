% The cost of turning one sequence into another by deleting, inserting,
% replacing and transposing items.

:- module edit_distance.
:- interface.

:- import_module char.
:- import_module list.

    % The cost of each kind of edit.
:- type edit_params(T)
    --->    edit_params(cost_of_delete ::uint, cost_of_insert ::uint,
                cost_of_replace ::(func(T, T) = uint),
                cost_of_transpose ::uint ).

    % The least cost of turning the first sequence into the second.
:- pred find_edit_distance(edit_params(T)::in, list(T)::in, list(T)::in,
    uint::out) is det.

    % The least distance from a source to some targets, and the targets at that
    % distance; throws if there are none.
:- pred find_closest_seqs(edit_params(T)::in, list(T)::in, list(list(T))::in,
    uint::out, list(T)::out, list(list(T))::out) is det.
:- pred find_closest_strings(edit_params(char)::in, string::in,
    list(string)::in, uint::out, string::out, list(string)::out) is det.

    % As `find_closest_seqs', but fails unless some target is within the given
    % distance.
:- pred find_best_close_enough_seqs(edit_params(T)::in, list(T)::in,
    list(list(T))::in, uint::in, uint::out, list(T)::out, list(list(T))::out)
    is semidet.
:- pred find_best_close_enough_strings(edit_params(char)::in, string::in,
    list(string)::in, uint::in, uint::out, string::out, list(string)::out)
    is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module uint.
:- use_module string.

find_edit_distance(Params, Source, Target, Distance) :-
    Insert = Params ^ cost_of_insert,
    FirstRow = [0u | running_totals(Insert, 0u, Target)],
    LastRow = fill_rows(Params, Source, Target, no_row, FirstRow),
    Distance = list.det_last(LastRow).

:- func running_totals(uint, uint, list(T)) = list(uint).

running_totals(_, _, []) = [].
running_totals(Step, Total, [_ | Items]) =
    [Total + Step | running_totals(Step, Total + Step, Items)].

    % A row has the distance from one prefix of the source to each prefix of
    % the target. A transposition needs the last item of that prefix, and the
    % row before.
:- type earlier_row(T)
    --->    no_row
    ;       earlier_row(T, list(uint)).
:- func fill_rows(edit_params(T), list(T), list(T), earlier_row(T),
    list(uint)) = list(uint).

fill_rows(_, [], _, _, Row) = Row.
fill_rows(Params, [Item | Items], Target, Earlier, Above) = Last :-
    First = list.det_head(Above) + Params ^ cost_of_delete,
    Swaps = [no_swap | swaps(Params, Earlier, Item, Target)],
    Row = [First | fill_row(Params, Item, Target, Above, Swaps, First)],
    Last = fill_rows(Params, Items, Target, earlier_row(Item, Above), Row).

:- type swap
    --->    no_swap
    ;       swap(uint).

    % The cost of ending with a transposition, for each prefix of the target
    % with two or more items.
:- func swaps(edit_params(T), earlier_row(T), T, list(T)) = list(swap).

swaps(Params, Earlier, Item, Target) = Swaps :-
    ( if
        Earlier = earlier_row(Previous, [Cost | Costs]),
        Target = [X, Y | Ys]
    then
        ( if X = Item, Y = Previous then
            Swap = swap(Cost + Params ^ cost_of_transpose)
        else
            Swap = no_swap
        ),
        Swaps = [Swap | swaps(Params, earlier_row(Previous, Costs), Item,
            [Y | Ys])]
    else
        Swaps = list.map((func(_) = no_swap), Target)
    ).

:- func fill_row(edit_params(T), T, list(T), list(uint), list(swap), uint) =
    list(uint).

fill_row(Params, Item, Target, Above, Swaps, Left) = Row :-
    ( if
        Target = [Y | Ys],
        Above = [Diagonal, Up | Further],
        Swaps = [Swap | LaterSwaps]
    then
        Params = edit_params(Delete, Insert, Replace, _),
        Matched = Diagonal + ( if Item = Y then 0u else Replace(Item, Y) ),
        Plain = uint.min(Matched, uint.min(Up + Delete, Left + Insert)),
        Cost = ( if Swap = swap(Swapped) then uint.min(Plain, Swapped)
            else Plain ),
        Row = [Cost | fill_row(Params, Item, Ys, [Up | Further], LaterSwaps,
            Cost)]
    else
        Row = []
    ).

find_closest_seqs(Params, Source, Targets, Least, First, Others) :-
    list.map(find_edit_distance(Params, Source), Targets, Distances),
    Least = list.foldl((func(A, B) = uint.min(A, B)), Distances,
        list.det_head(Distances)),
    IsClosest =
        ( pred(Target::in, Distance::in, Target::out) is semidet :-
            Distance = Least
        ),
    list.filter_map_corresponding(IsClosest, Targets, Distances, Closest),
    list.det_head_tail(Closest, First, Others).

find_closest_strings(Params, Source, Targets, Least, First, Others) :-
    ToChars = (func(String) = string.to_char_list(String)),
    FromChars = (func(Chars) = string.from_char_list(Chars)),
    find_closest_seqs(Params, ToChars(Source), list.map(ToChars, Targets),
        Least, FirstChars, OtherChars),
    First = FromChars(FirstChars),
    Others = list.map(FromChars, OtherChars).

find_best_close_enough_seqs(Params, Source, Targets, Limit, Least, First,
        Others) :-
    Targets = [_ | _],
    find_closest_seqs(Params, Source, Targets, Least, First, Others),
    Least =< Limit.

find_best_close_enough_strings(Params, Source, Targets, Limit, Least, First,
        Others) :-
    Targets = [_ | _],
    find_closest_strings(Params, Source, Targets, Least, First, Others),
    Least =< Limit.
