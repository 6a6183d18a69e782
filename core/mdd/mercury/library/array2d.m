% Arrays of rows and columns, indexed from 0 and updated in place.

:- module array2d.
:- interface.

:- import_module array.
:- import_module list.

    % The numbers of rows and columns, and the rows end to end. The constructor
    % is exported only for the sake of the inst.
:- type array2d(T)
    --->    array2d(int, int, array(T)).

:- inst array2d for array2d/1
    --->    array2d(ground, ground, array).

:- mode array2d_di == di(array2d).
:- mode array2d_ui == in(array2d).
:- mode array2d_uo == out(array2d).

    % An array of so many rows and columns, with every element the same.
:- func init(int, int, T) = array2d(T).
:- mode init(in, in, in) = array2d_uo is det.

    % An array with these rows. Throws if their lengths differ.
:- func array2d(list(list(T))) = array2d(T).
:- mode array2d(in) = array2d_uo is det.
:- func from_lists(list(list(T))) = array2d(T).
:- mode from_lists(in) = array2d_uo is det.

    % An array of so many rows and columns, from its rows end to end.
:- func from_array(int, int, array(T)) = array2d(T).
:- mode from_array(in, in, array_di) = array2d_uo is det.

    % Whether there are no elements.
:- pred is_empty(array2d(T)).
:- mode is_empty(in) is semidet.

    % The numbers of rows and columns.
:- pred bounds(array2d(T), int, int).
:- mode bounds(in, out, out) is det.

    % Whether the array has this row and column.
:- pred in_bounds(array2d(T), int, int).
:- mode in_bounds(in, in, in) is semidet.

    % The element at a row and column. Throws if there is none.
:- func lookup(array2d(T), int, int) = T.
:- mode lookup(in, in, in) = out is det.
:- pred lookup(array2d(T), int, int, T).
:- mode lookup(in, in, in, out) is det.
:- func array2d(T) ^ elem(int, int) = T.
:- mode in ^ elem(in, in) = out is det.
:- func unsafe_lookup(array2d(T), int, int) = T.
:- mode unsafe_lookup(in, in, in) = out is det.
:- pred unsafe_lookup(array2d(T), int, int, T).
:- mode unsafe_lookup(in, in, in, out) is det.
:- func unsafe_elem(int, int, array2d(T)) = T.
:- mode unsafe_elem(in, in, in) = out is det.

    % Replace the element at a row and column. Throws if there is none.
:- pred set(int, int, T, array2d(T), array2d(T)).
:- mode set(in, in, in, array2d_di, array2d_uo) is det.
:- pred unsafe_set(int, int, T, array2d(T), array2d(T)).
:- mode unsafe_set(in, in, in, array2d_di, array2d_uo) is det.
:- func 'elem :='(int, int, array2d(T), T) = array2d(T).
:- mode 'elem :='(in, in, array2d_di, in) = array2d_uo is det.
:- func 'unsafe_elem :='(int, int, array2d(T), T) = array2d(T).
:- mode 'unsafe_elem :='(in, in, array2d_di, in) = array2d_uo is det.

    % The rows.
:- func lists(array2d(T)) = list(list(T)).
:- mode lists(in) = out is det.

    % Put one value everywhere.
:- pred fill(T::in, array2d(T)::array2d_di, array2d(T)::array2d_uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

init(Rows, Columns, Value) = Array :-
    ( if Rows >= 0, Columns >= 0 then
        Array = array2d(Rows, Columns, array.init(Rows * Columns, Value))
    else
        error($pred, "bounds must be non-negative")
    ).

array2d([]) = array2d(0, 0, make_empty_array).
array2d(Rows @ [First | Rest]) = Array :-
    ( if list.all_true(as_long_as(First), Rest) then
        Elements = array.from_list(condense(Rows)),
        Array = array2d(length(Rows), length(First), Elements)
    else
        error($pred, "non-rectangular list of lists")
    ).

:- pred as_long_as(list(T)::in, list(T)::in) is semidet.

as_long_as(Left, Right) :-
    length(Left, Length),
    length(Right, Length).

from_lists(Rows) = array2d(Rows).

from_array(Rows, Columns, Elements) = Array :-
    ( if ( Rows < 0 ; Columns < 0 ) then
        error($pred, "bounds must be non-negative")
    else if size(Elements) < Rows * Columns then
        error($pred, "too few elements")
    else if size(Elements) > Rows * Columns then
        error($pred, "too many elements")
    else
        Array = array2d(Rows, Columns, Elements)
    ).

is_empty(array2d(_, _, Elements)) :-
    array.is_empty(Elements).

bounds(array2d(Rows, Columns, _), Rows, Columns).

in_bounds(array2d(Rows, Columns, _), Row, Column) :-
    0 =< Row, Row < Rows,
    0 =< Column, Column < Columns.

lookup(Array, Row, Column) = array.lookup(Elements, Index) :-
    Array = array2d(_, _, Elements),
    Index = index($pred, Array, Row, Column).

lookup(Array, Row, Column, lookup(Array, Row, Column)).

elem(Row, Column, Array) = lookup(Array, Row, Column).

unsafe_lookup(Array, Row, Column) = lookup(Array, Row, Column).

unsafe_lookup(Array, Row, Column, lookup(Array, Row, Column)).

unsafe_elem(Row, Column, Array) = lookup(Array, Row, Column).

:- func index(string, array2d(T), int, int) = int.

index(Caller, Array @ array2d(_, Columns, _), Row, Column) =
    ( if in_bounds(Array, Row, Column) then
        Row * Columns + Column
    else
        func_error(Caller, "indices out of bounds")
    ).

set(Row, Column, Value, Old, array2d(Rows, Columns, Elements)) :-
    Index = index($pred, Old, Row, Column),
    Old = array2d(Rows, Columns, OldElements),
    array.set(Index, Value, OldElements, Elements).

unsafe_set(Row, Column, Value, !Array) :-
    set(Row, Column, Value, !Array).

'elem :='(Row, Column, Old, Value) = New :-
    set(Row, Column, Value, Old, New).

'unsafe_elem :='(Row, Column, Old, Value) = New :-
    set(Row, Column, Value, Old, New).

lists(array2d(Rows, Columns, Elements)) = list.map(RowAt, 0 .. Rows - 1) :-
    RowAt = (func(Row) =
        fetch_items(Elements, Row * Columns, (Row + 1) * Columns - 1)).

fill(Value, array2d(Rows, Columns, Old), array2d(Rows, Columns, New)) :-
    array.fill(Value, Old, New).
