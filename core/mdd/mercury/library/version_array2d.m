% Arrays of rows and columns whose old versions stay valid. A name with an
% extra `u' takes uints for sizes and indices.

:- module version_array2d.
:- interface.

:- import_module list.

:- type version_array2d(T).

    % An array with these rows. Throws if their lengths differ.
:- func version_array2d(list(list(T))) = version_array2d(T).

    % An array of so many rows and columns, with every element the same.
:- func init(int, int, T) = version_array2d(T).
:- func uinit(uint, uint, T) = version_array2d(T).

    % The numbers of rows and columns.
:- pred bounds(version_array2d(T)::in, int::out, int::out) is det.
:- pred ubounds(version_array2d(T)::in, uint::out, uint::out) is det.

    % Whether the array has this row and column, counted from 0.
:- pred in_bounds(version_array2d(T)::in, int::in, int::in) is semidet.
:- pred in_ubounds(version_array2d(T)::in, uint::in, uint::in) is semidet.

    % The element at a row and column. Throws if there is none.
:- pred lookup(version_array2d(T)::in, int::in, int::in, T::out) is det.
:- pred ulookup(version_array2d(T)::in, uint::in, uint::in, T::out) is det.
:- func elem(int, int, version_array2d(T)) = T.
:- func uelem(uint, uint, version_array2d(T)) = T.

    % A version with another element at a row and column. Throws if there is
    % none.
:- pred set(int::in, int::in, T::in,
    version_array2d(T)::in, version_array2d(T)::out) is det.
:- pred uset(uint::in, uint::in, T::in,
    version_array2d(T)::in, version_array2d(T)::out) is det.
:- func 'elem :='(int, int, version_array2d(T), T) = version_array2d(T).
:- func 'uelem :='(uint, uint, version_array2d(T), T) = version_array2d(T).

    % The rows.
:- func lists(version_array2d(T)) = list(list(T)).

    % An equal array that shares nothing with other versions.
:- func copy(version_array2d(T)) = version_array2d(T).

    % Drop rows and columns, or add ones filled with a value, to reach a size.
:- func resize(version_array2d(T), int, int, T) = version_array2d(T).
:- func uresize(version_array2d(T), uint, uint, T) = version_array2d(T).

    % The same array. Any version that is used becomes the fast one anyway.
:- func unsafe_rewind(version_array2d(T)) = version_array2d(T).

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.
:- import_module int.
:- import_module require.
:- import_module string.
:- use_module uint.
:- import_module version_array.

    % The numbers of rows and columns, and the rows end to end.
:- type version_array2d(T)
    --->    version_array2d(int, int, version_array(T)).

version_array2d([]) = version_array2d(0, 0, version_array.empty).
version_array2d(Rows @ [First | _]) = Array :-
    Columns = list.length(First),
    ( if list.member(Row, Rows), list.length(Row) \= Columns then
        error($pred, "non-rectangular list of lists")
    else
        Elements = version_array.from_list(condense(Rows)),
        Array = version_array2d(list.length(Rows), Columns, Elements)
    ).

init(Rows, Columns, Value) = Array :-
    ( if Rows >= 0, Columns >= 0 then
        Elements = version_array.init(Rows * Columns, Value),
        Array = version_array2d(Rows, Columns, Elements)
    else
        error($pred, "bounds must be non-negative")
    ).

uinit(Rows, Columns, Value) = init(signed(Rows), signed(Columns), Value).

:- func signed(uint) = int.

signed(Number) = uint.cast_to_int(Number).

bounds(version_array2d(Rows, Columns, _), Rows, Columns).

ubounds(version_array2d(Rows, Columns, _),
    uint.cast_from_int(Rows), uint.cast_from_int(Columns)).

in_bounds(version_array2d(Rows, Columns, _), Row, Column) :-
    0 =< Row, Row < Rows,
    0 =< Column, Column < Columns.

in_ubounds(Array, Row, Column) :-
    in_bounds(Array, signed(Row), signed(Column)).

lookup(Array, Row, Column, read("lookup", Array, Row, Column)).

ulookup(Array, Row, Column, uelem(Row, Column, Array)).

elem(Row, Column, Array) = read("lookup", Array, Row, Column).

uelem(Row, Column, Array) = read("ulookup", Array, signed(Row), signed(Column)).

set(Row, Column, Value, Array, written("set", Array, Row, Column, Value)).

uset(Row, Column, Value, Old, New) :-
    New = written("uset", Old, signed(Row), signed(Column), Value).

'elem :='(Row, Column, Old, Value) = New :-
    set(Row, Column, Value, Old, New).

'uelem :='(Row, Column, Old, Value) = New :-
    uset(Row, Column, Value, Old, New).

:- func read(string, version_array2d(T), int, int) = T.

read(Operation, Array @ version_array2d(_, _, Elements), Row, Column) =
    version_array.lookup(Elements, index(Operation, Array, Row, Column)).

:- func written(string, version_array2d(T), int, int, T) = version_array2d(T).

written(Operation, Array, Row, Column, Value) = Written :-
    Array = version_array2d(Rows, Columns, Old),
    version_array.set(index(Operation, Array, Row, Column), Value, Old, New),
    Written = version_array2d(Rows, Columns, New).

:- func index(string, version_array2d(T), int, int) = int.

index(Operation, version_array2d(Rows, Columns, _), Row, Column) =
    checked(Operation, "row", Row, Rows) * Columns +
    checked(Operation, "column", Column, Columns).

:- func checked(string, string, int, int) = int.

checked(Operation, Axis, Index, Count) =
    ( if 0 =< Index, Index < Count then
        Index
    else
        throw(index_out_of_bounds(string.format(
            "version_array2d.%s: %s index %d not in range [0, %d]",
            [s(Operation), s(Axis), i(Index), i(Count - 1)])))
    ).

lists(Array @ version_array2d(Rows, Columns, _)) = Lists :-
    Lists = tabulate(Rows, Columns, (func(R, C) = Array ^ elem(R, C))).

:- func tabulate(int, int, func(int, int) = T) = list(list(T)).

tabulate(Rows, Columns, ValueAt) = list.map(RowAt, 0 .. Rows - 1) :-
    RowAt = (func(R) = list.map((func(C) = ValueAt(R, C)), 0 .. Columns - 1)).

copy(version_array2d(Rows, Columns, Elements)) =
    version_array2d(Rows, Columns, version_array.copy(Elements)).

resize(Old, Rows, Columns, Filler) = New :-
    ( if Rows >= 0, Columns >= 0 then
        ValueAt = (func(R, C) =
            ( if in_bounds(Old, R, C) then Old ^ elem(R, C) else Filler )),
        Items = condense(tabulate(Rows, Columns, ValueAt)),
        New = version_array2d(Rows, Columns, version_array.from_list(Items))
    else
        error($pred, "bounds must be non-negative")
    ).

uresize(Array, Rows, Columns, Filler) =
    resize(Array, signed(Rows), signed(Columns), Filler).

unsafe_rewind(Array) = Array.
