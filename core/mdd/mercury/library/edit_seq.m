% The cheapest edits that turn one sequence into another, and their display as
% a unified diff.

:- module edit_seq.
:- interface.

:- import_module list.

    % Edits name the original's items, counting from 1; an insertion goes after
    % the item named.
:- type edit_seq(T) == list(edit(T)).
:- type edit(T)
    --->    delete(uint)
    ;       insert(uint, T)
    ;       replace(uint, T).

    % The cost of each kind of edit.
:- type edit_params
    --->    edit_params(cost_of_delete ::uint, cost_of_insert ::uint,
                cost_of_replace ::uint ).

    % The cheapest edits that turn the first sequence into the second.
:- pred find_shortest_edit_seq(edit_params::in, list(T)::in, list(T)::in,
    edit_seq(T)::out) is det.

    % Every item of both sequences, with what became of it.
:- type diff_seq(T) == list(diff(T)).
:- type diff(T)
    --->    unchanged(T)
    ;       deleted(T)
    ;       inserted(T).

    % The diff that the edits make of a sequence; in each run of changes,
    % deletions come first.
:- pred find_diff_seq(list(T)::in, edit_seq(T)::in, diff_seq(T)::out) is det.

    % Nearby changes with their context, and the start and length of the part
    % of each sequence that they cover.
:- type change_hunk(T)
    --->    change_hunk(ch_seq_a_start ::uint, ch_seq_a_length ::uint,
                ch_seq_b_start ::uint, ch_seq_b_length ::uint,
                ch_diff ::diff_seq(T) ).

    % Group the changes, with this many unchanged items on each side; throws if
    % that is zero.
:- pred find_change_hunks(uint::in, diff_seq(T)::in, list(change_hunk(T))::out)
    is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.
:- import_module uint.

find_shortest_edit_seq(Params, Source, Target, list.reverse(Edits)) :-
    Start = script(0u, []),
    Insert =
        ( pred(Item::in, Next::out, Script::in, Next::out) is det :-
            Next = extend(Script, Params ^ cost_of_insert, insert(0u, Item))
        ),
    list.map_foldl(Insert, Target, FirstRow, Start, _),
    LastRow = fill_rows(Params, 1u, Source, Target, [Start | FirstRow]),
    list.det_last(LastRow) = script(_, Edits).

    % A cost, and the edits that it pays for, last first. A row has the best
    % script from one prefix of the source to each prefix of the target.
:- type script(T)
    --->    script(uint, list(edit(T))).
:- func extend(script(T), uint, edit(T)) = script(T).

extend(script(Total, Edits), Cost, Edit) =
    script(Total + Cost, [Edit | Edits]).

:- func cheaper(script(T), script(T)) = script(T).

cheaper(First, Second) = Best :-
    First = script(FirstCost, _),
    Second = script(SecondCost, _),
    Best = ( if FirstCost =< SecondCost then First else Second ).

:- func fill_rows(edit_params, uint, list(T), list(T), list(script(T))) =
    list(script(T)).

fill_rows(_, _, [], _, Row) = Row.
fill_rows(Params, Position, [Item | Items], Target, Above) = Last :-
    First = extend(list.det_head(Above), Params ^ cost_of_delete,
        delete(Position)),
    Row = [First | fill_row(Params, Position, Item, Target, Above, First)],
    Last = fill_rows(Params, Position + 1u, Items, Target, Row).

:- func fill_row(edit_params, uint, T, list(T), list(script(T)), script(T)) =
    list(script(T)).

fill_row(Params, Position, Item, Target, Above, Left) = Row :-
    ( if Target = [Y | Ys], Above = [Diagonal, Up | Further] then
        ( if Item = Y then
            Best = Diagonal
        else
            Params = edit_params(Delete, Insert, Replace),
            Inserted = extend(Left, Insert, insert(Position, Y)),
            Deleted = extend(Up, Delete, delete(Position)),
            Replaced = extend(Diagonal, Replace, replace(Position, Y)),
            Best = cheaper(cheaper(Inserted, Deleted), Replaced)
        ),
        Row = [Best | fill_row(Params, Position, Item, Ys, [Up | Further],
            Best)]
    else
        Row = []
    ).

find_diff_seq(Source, Edits, diff_from(1u, Source, Edits, [])).

    % Held has the insertions of the current run of changes, last first.
:- func diff_from(uint, list(T), edit_seq(T), diff_seq(T)) = diff_seq(T).

diff_from(Position, Source, Edits, Held) = Diff :-
    ( if Edits = [insert(After, New) | Later], After < Position then
        Diff = diff_from(Position, Source, Later, [inserted(New) | Held])
    else if Source = [Item | Items] then
        Next = Position + 1u,
        ( if Edits = [delete(Position) | Later] then
            Diff = [deleted(Item) | diff_from(Next, Items, Later, Held)]
        else if Edits = [replace(Position, New) | Later] then
            Diff = [deleted(Item) | diff_from(Next, Items, Later,
                [inserted(New) | Held])]
        else
            Diff = list.reverse_prepend(Held,
                [unchanged(Item) | diff_from(Next, Items, Edits, [])])
        )
    else if Edits = [] then
        Diff = list.reverse(Held)
    else
        unexpected($pred, "edit is outside the sequence")
    ).

find_change_hunks(Context, Diff, Hunks) :-
    ( if Context = 0u then
        unexpected($pred, "context size must be at least 1")
    else
        Hunks = hunks_from(uint.cast_to_int(Context), 1u, 1u, Diff)
    ).

:- func hunks_from(int, uint, uint, diff_seq(T)) = list(change_hunk(T)).

hunks_from(Context, PositionA, PositionB, Diff) = Hunks :-
    list.take_while(is_unchanged, Diff, Quiet, Changes),
    (
        Changes = [],
        Hunks = []
    ;
        Changes = [_ | _],
        Skipped = int.max(list.length(Quiet) - Context, 0),
        list.det_drop(Skipped, Quiet, Leading),
        take_hunk(Context, Changes, Body, Rest),
        Hunk = Leading ++ Body,
        StartA = PositionA + uint.cast_from_int(Skipped),
        StartB = PositionB + uint.cast_from_int(Skipped),
        LengthA = list.ulength(list.negated_filter(is_inserted, Hunk)),
        LengthB = list.ulength(list.negated_filter(is_deleted, Hunk)),
        Later = hunks_from(Context, StartA + LengthA, StartB + LengthB, Rest),
        Hunks = [change_hunk(StartA, LengthA, StartB, LengthB, Hunk) | Later]
    ).

    % Take changes, and the short gaps between them, up to a long gap.
:- pred take_hunk(int::in, diff_seq(T)::in, diff_seq(T)::out, diff_seq(T)::out)
    is det.

take_hunk(Context, Diff, Body, Rest) :-
    list.take_while_not(is_unchanged, Diff, Changes, After),
    list.take_while(is_unchanged, After, Gap, Further),
    ( if Further = [_ | _], list.length(Gap) =< 2 * Context then
        take_hunk(Context, Further, More, Rest),
        Body = Changes ++ Gap ++ More
    else
        list.split_upto(Context, After, Trailing, Rest),
        Body = Changes ++ Trailing
    ).

:- pred is_unchanged(diff(T)::in) is semidet.

is_unchanged(unchanged(_)).

:- pred is_inserted(diff(T)::in) is semidet.

is_inserted(inserted(_)).

:- pred is_deleted(diff(T)::in) is semidet.

is_deleted(deleted(_)).
