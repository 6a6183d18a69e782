% Arrays whose old versions stay valid. Access to the version used last takes
% constant time; moving to another costs as much as the updates between them.
% A name with an extra `u' takes uints for sizes and indices.

:- module version_array.
:- interface.

:- import_module list.

:- type version_array(T).

    % Thrown for an index that the array does not have.
:- type index_out_of_bounds
    --->    index_out_of_bounds(string).

    % An array of no elements.
:- func empty = version_array(T).
:- func unsafe_empty = version_array(T).

    % An array of a size, with every element the same.
:- func init(int, T) = version_array(T).
:- func uinit(uint, T) = version_array(T).
:- func unsafe_init(int, T) = version_array(T).
:- func unsafe_uinit(uint, T) = version_array(T).

    % An array of the items of a list, or of its reverse.
:- func version_array(list(T)) = version_array(T).
:- func from_list(list(T)) = version_array(T).
:- func from_reverse_list(list(T)) = version_array(T).

    % The element at an index, from 0. Throws if there is none.
:- func lookup(version_array(T), int) = T.
:- pred lookup(version_array(T)::in, int::in, T::out) is det.
:- func ulookup(version_array(T), uint) = T.
:- pred ulookup(version_array(T)::in, uint::in, T::out) is det.
:- func elem(int, version_array(T)) = T.
:- func uelem(uint, version_array(T)) = T.

    % A version with another element at an index. Throws if there is none.
:- pred set(int::in, T::in,
    version_array(T)::in, version_array(T)::out) is det.
:- pred uset(uint::in, T::in,
    version_array(T)::in, version_array(T)::out) is det.
:- func 'elem :='(int, version_array(T), T) = version_array(T).
:- func 'uelem :='(uint, version_array(T), T) = version_array(T).

    % The number of elements, the last index, and whether there is none.
:- func size(version_array(T)) = int.
:- func usize(version_array(T)) = uint.
:- func max(version_array(T)) = int.
:- pred is_empty(version_array(T)::in) is semidet.

    % Drop elements from the end, or add copies of a value, to reach a size.
:- func resize(version_array(T), int, T) = version_array(T).
:- pred resize(int::in, T::in,
    version_array(T)::in, version_array(T)::out) is det.
:- func uresize(version_array(T), uint, T) = version_array(T).
:- pred uresize(uint::in, T::in,
    version_array(T)::in, version_array(T)::out) is det.

    % An equal array that shares nothing with other versions.
:- func copy(version_array(T)) = version_array(T).

    % The elements.
:- func list(version_array(T)) = list(T).
:- func to_list(version_array(T)) = list(T).

    % Fold over the elements, from the first or from the last.
:- func foldl(func(T, A) = A, version_array(T), A) = A.
:- pred foldl(pred(T, A, A), version_array(T), A, A).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- pred foldl2(pred(T, A, A, B, B), version_array(T), A, A, B, B).
:- mode foldl2(in(pred(in, in, out, in, out) is det), in,
    in, out, in, out) is det.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is det), in,
    in, out, mdi, muo) is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in,
    in, out, di, uo) is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in,
    in, out, in, out) is semidet.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is semidet), in,
    in, out, mdi, muo) is semidet.
:- mode foldl2(in(pred(in, in, out, di, uo) is semidet), in,
    in, out, di, uo) is semidet.
:- func foldr(func(T, A) = A, version_array(T), A) = A.
:- pred foldr(pred(T, A, A), version_array(T), A, A).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- pred foldr2(pred(T, A, A, B, B), version_array(T), A, A, B, B).
:- mode foldr2(in(pred(in, in, out, in, out) is det), in,
    in, out, in, out) is det.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is det), in,
    in, out, mdi, muo) is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in,
    in, out, di, uo) is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in,
    in, out, in, out) is semidet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is semidet), in,
    in, out, mdi, muo) is semidet.
:- mode foldr2(in(pred(in, in, out, di, uo) is semidet), in,
    in, out, di, uo) is semidet.

    % Whether a test holds of every element, or of none.
:- pred all_true(pred(T)::in(pred(in) is semidet), version_array(T)::in)
    is semidet.
:- pred all_false(pred(T)::in(pred(in) is semidet), version_array(T)::in)
    is semidet.

    % The same array. Any version that is used becomes the fast one anyway.
:- func unsafe_rewind(version_array(T)) = version_array(T).
:- pred unsafe_rewind(version_array(T)::in, version_array(T)::out) is det.

%-----------------------------------------------------------------------------%

    % Whether an array is safe to share between threads. Here all are.
:- pred has_lock(version_array(T)::in) is semidet.

:- implementation.

:- import_module exception.
:- import_module int.
:- import_module require.
:- import_module string.

:- func as_int(uint) = int.

    % These rely on their callers to check indices and sizes.
:- func element(version_array(T), int) = T.
:- func updated(version_array(T), int, T) = version_array(T).
:- func fitted(version_array(T), int, T) = version_array(T).

empty = from_list([]).

unsafe_empty = from_list([]).

init(Size, Value) = resize(from_list([]), Size, Value).

uinit(Size, Value) = init(as_int(Size), Value).

unsafe_init(Size, Value) = init(Size, Value).

unsafe_uinit(Size, Value) = uinit(Size, Value).

version_array(Items) = from_list(Items).

from_reverse_list(Items) = from_list(reverse(Items)).

lookup(Array, Index) = element(Array, checked("lookup", Array, Index)).

lookup(Array, Index, lookup(Array, Index)).

ulookup(Array, Index) = lookup(Array, as_int(Index)).

ulookup(Array, Index, ulookup(Array, Index)).

elem(Index, Array) = lookup(Array, Index).

uelem(Index, Array) = ulookup(Array, Index).

set(Index, Value, Array, updated(Array, checked("set", Array, Index), Value)).

uset(Index, Value, !Array) :-
    set(as_int(Index), Value, !Array).

'elem :='(Index, Old, Value) = New :-
    set(Index, Value, Old, New).

'uelem :='(Index, Old, Value) = New :-
    uset(Index, Value, Old, New).

:- func checked(string, version_array(T), int) = int.

checked(Operation, Array, Index) =
    ( if 0 =< Index, Index < size(Array) then
        Index
    else
        throw(index_out_of_bounds(string.format(
            "version_array.%s: index %d not in range [0, %d]",
            [s(Operation), i(Index), i(size(Array) - 1)])))
    ).

max(Array) = size(Array) - 1.

is_empty(Array) :-
    size(Array) = 0.

resize(Array, Size, Value) =
    ( if Size < 0 then
        unexpected($pred, "negative size")
    else
        fitted(Array, Size, Value)
    ).

resize(Size, Value, Array, resize(Array, Size, Value)).

uresize(Array, Size, Value) = resize(Array, as_int(Size), Value).

uresize(Size, Value, Array, resize(Array, as_int(Size), Value)).

list(Array) = to_list(Array).

foldl(Step, Array, Acc) = list.foldl(Step, to_list(Array), Acc).

foldl(Step, Array, !A) :-
    list.foldl(Step, to_list(Array), !A).

foldl2(Step, Array, !A, !B) :-
    list.foldl2(Step, to_list(Array), !A, !B).

foldr(Step, Array, Acc) = list.foldl(Step, reverse(to_list(Array)), Acc).

foldr(Step, Array, !A) :-
    list.foldl(Step, reverse(to_list(Array)), !A).

foldr2(Step, Array, !A, !B) :-
    list.foldl2(Step, reverse(to_list(Array)), !A, !B).

all_true(Test, Array) :-
    list.all_true(Test, to_list(Array)).

all_false(Test, Array) :-
    list.all_false(Test, to_list(Array)).

unsafe_rewind(Array) = Array.

unsafe_rewind(Array, Array).

:- pragma external_func(from_list/1).
:- pragma external_func(size/1).
:- pragma external_func(usize/1).
:- pragma external_func(copy/1).
:- pragma external_func(to_list/1).
:- pragma external_func(as_int/1).
:- pragma external_func(element/2).
:- pragma external_func(updated/3).
:- pragma external_func(fitted/3).

has_lock(_) :-
    semidet_succeed.
