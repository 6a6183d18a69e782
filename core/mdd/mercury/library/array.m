% Arrays, indexed from 0 and updated in place: after an update, the old array
% must not be used. A name with an extra `u' takes uints for sizes and indices.
% The `unsafe_' operations check their indices here, as the others do.

:- module array.
:- interface.

:- import_module list.

:- type array(T).

    % Uniqueness of arrays is not checked, so these insts are all `ground'.
:- inst array(I) == ground.
:- inst array == array(ground).
:- inst uniq_array(I) == array(I).
:- inst uniq_array == uniq_array(ground).
:- inst mostly_uniq_array(I) == array(I).
:- inst mostly_uniq_array == mostly_uniq_array(ground).

:- mode array_di == di(uniq_array).
:- mode array_uo == out(uniq_array).
:- mode array_ui == in(uniq_array).
:- mode array_mdi == mdi(mostly_uniq_array).
:- mode array_muo == out(mostly_uniq_array).
:- mode array_mui == in(mostly_uniq_array).

    % Thrown for an index that the array does not have.
:- type index_out_of_bounds
    --->    index_out_of_bounds(string).

    % An array of a size, with every element the same.
:- func init(int::in, T::in) = (array(T)::array_uo) is det.
:- pred init(int::in, T::in, array(T)::array_uo) is det.
:- func uinit(uint::in, T::in) = (array(T)::array_uo) is det.
:- pred uinit(uint::in, T::in, array(T)::array_uo) is det.

    % An array of no elements.
:- func make_empty_array = (array(T)::array_uo) is det.
:- pred make_empty_array(array(T)::array_uo) is det.

    % An array of a size, each element computed from its index, in order.
:- func generate(int::in, (func(int) = T)::in) = (array(T)::array_uo) is det.
:- func ugenerate(uint::in, (func(uint) = T)::in) =
    (array(T)::array_uo) is det.
:- pred generate_foldl(int, pred(int, T, A, A), array(T), A, A).
:- mode generate_foldl(in, in(pred(in, out, in, out) is det),
    array_uo, in, out) is det.
:- mode generate_foldl(in, in(pred(in, out, mdi, muo) is det),
    array_uo, mdi, muo) is det.
:- mode generate_foldl(in, in(pred(in, out, di, uo) is det),
    array_uo, di, uo) is det.
:- mode generate_foldl(in, in(pred(in, out, in, out) is semidet),
    array_uo, in, out) is semidet.
:- mode generate_foldl(in, in(pred(in, out, mdi, muo) is semidet),
    array_uo, mdi, muo) is semidet.
:- mode generate_foldl(in, in(pred(in, out, di, uo) is semidet),
    array_uo, di, uo) is semidet.
:- pred generate_foldl2(int, pred(int, T, A, A, B, B), array(T), A, A, B, B).
:- mode generate_foldl2(in, in(pred(in, out, in, out, in, out) is det),
    array_uo, in, out, in, out) is det.
:- mode generate_foldl2(in, in(pred(in, out, mdi, muo, mdi, muo) is det),
    array_uo, mdi, muo, mdi, muo) is det.
:- mode generate_foldl2(in, in(pred(in, out, di, uo, di, uo) is det),
    array_uo, di, uo, di, uo) is det.
:- mode generate_foldl2(in, in(pred(in, out, in, out, in, out) is semidet),
    array_uo, in, out, in, out) is semidet.
:- mode generate_foldl2(in, in(pred(in, out, mdi, muo, mdi, muo) is semidet),
    array_uo, mdi, muo, mdi, muo) is semidet.
:- mode generate_foldl2(in, in(pred(in, out, di, uo, di, uo) is semidet),
    array_uo, di, uo, di, uo) is semidet.
:- pred ugenerate_foldl(uint, pred(uint, T, A, A), array(T), A, A).
:- mode ugenerate_foldl(in, in(pred(in, out, in, out) is det),
    array_uo, in, out) is det.
:- mode ugenerate_foldl(in, in(pred(in, out, mdi, muo) is det),
    array_uo, mdi, muo) is det.
:- mode ugenerate_foldl(in, in(pred(in, out, di, uo) is det),
    array_uo, di, uo) is det.
:- mode ugenerate_foldl(in, in(pred(in, out, in, out) is semidet),
    array_uo, in, out) is semidet.
:- mode ugenerate_foldl(in, in(pred(in, out, mdi, muo) is semidet),
    array_uo, mdi, muo) is semidet.
:- mode ugenerate_foldl(in, in(pred(in, out, di, uo) is semidet),
    array_uo, di, uo) is semidet.
:- pred ugenerate_foldl2(uint, pred(uint, T, A, A, B, B),
    array(T), A, A, B, B).
:- mode ugenerate_foldl2(in, in(pred(in, out, in, out, in, out) is det),
    array_uo, in, out, in, out) is det.
:- mode ugenerate_foldl2(in, in(pred(in, out, mdi, muo, mdi, muo) is det),
    array_uo, mdi, muo, mdi, muo) is det.
:- mode ugenerate_foldl2(in, in(pred(in, out, di, uo, di, uo) is det),
    array_uo, di, uo, di, uo) is det.
:- mode ugenerate_foldl2(in, in(pred(in, out, in, out, in, out) is semidet),
    array_uo, in, out, in, out) is semidet.
:- mode ugenerate_foldl2(in, in(pred(in, out, mdi, muo, mdi, muo) is semidet),
    array_uo, mdi, muo, mdi, muo) is semidet.
:- mode ugenerate_foldl2(in, in(pred(in, out, di, uo, di, uo) is semidet),
    array_uo, di, uo, di, uo) is semidet.

    % The element at an index. Throws if there is none.
:- func lookup(array(T), int) = T.
:- mode lookup(in, in) = out is det.
:- pred lookup(array(T), int, T).
:- mode lookup(in, in, out) is det.
:- func ulookup(array(T), uint) = T.
:- mode ulookup(in, in) = out is det.
:- pred ulookup(array(T), uint, T).
:- mode ulookup(in, in, out) is det.
:- pred unsafe_lookup(array(T), int, T).
:- mode unsafe_lookup(in, in, out) is det.
:- pred unsafe_ulookup(array(T), uint, T).
:- mode unsafe_ulookup(in, in, out) is det.
:- func elem(int, array(T)) = T.
:- mode elem(in, in) = out is det.
:- func uelem(uint, array(T)) = T.
:- mode uelem(in, in) = out is det.
:- func unsafe_elem(int, array(T)) = T.
:- mode unsafe_elem(in, in) = out is det.
:- func unsafe_uelem(uint, array(T)) = T.
:- mode unsafe_uelem(in, in) = out is det.

    % The element at an index. Fails if there is none.
:- pred semidet_lookup(array(T), int, T).
:- mode semidet_lookup(in, in, out) is semidet.
:- pred semidet_ulookup(array(T), uint, T).
:- mode semidet_ulookup(in, in, out) is semidet.

    % Each element in turn.
:- pred member(array(T)::in, T::out) is nondet.

    % Replace the element at an index. Throws if there is none.
:- func set(array(T)::array_di, int::in, T::in) = (array(T)::array_uo) is det.
:- pred set(int::in, T::in, array(T)::array_di, array(T)::array_uo) is det.
:- func uset(array(T)::array_di, uint::in, T::in) = (array(T)::array_uo)
    is det.
:- pred uset(uint::in, T::in, array(T)::array_di, array(T)::array_uo) is det.
:- pred unsafe_set(int::in, T::in, array(T)::array_di, array(T)::array_uo)
    is det.
:- pred unsafe_uset(uint::in, T::in, array(T)::array_di, array(T)::array_uo)
    is det.
:- func 'elem :='(int, array(T), T) = array(T).
:- mode 'elem :='(in, array_di, in) = array_uo is det.
:- func 'uelem :='(uint, array(T), T) = array(T).
:- mode 'uelem :='(in, array_di, in) = array_uo is det.
:- func 'unsafe_elem :='(int, array(T), T) = array(T).
:- mode 'unsafe_elem :='(in, array_di, in) = array_uo is det.
:- func 'unsafe_uelem :='(uint, array(T), T) = array(T).
:- mode 'unsafe_uelem :='(in, array_di, in) = array_uo is det.

    % Replace the element at an index. Fails if there is none.
:- pred semidet_set(int::in, T::in, array(T)::array_di, array(T)::array_uo)
    is semidet.
:- pred semidet_uset(uint::in, T::in, array(T)::array_di, array(T)::array_uo)
    is semidet.

    % Replace an element in a copy of the array.
:- func slow_set(array(T), int, T) = array(T).
:- mode slow_set(in, in, in) = array_uo is det.
:- pred slow_set(int, T, array(T), array(T)).
:- mode slow_set(in, in, in, array_uo) is det.
:- pred semidet_slow_set(int, T, array(T), array(T)).
:- mode semidet_slow_set(in, in, in, array_uo) is semidet.

    % Exchange the elements at two indices.
:- pred swap(int::in, int::in,
    array(T)::array_di, array(T)::array_uo) is det.
:- pred uswap(uint::in, uint::in,
    array(T)::array_di, array(T)::array_uo) is det.
:- pred unsafe_swap(int::in, int::in,
    array(T)::array_di, array(T)::array_uo) is det.
:- pred unsafe_uswap(uint::in, uint::in,
    array(T)::array_di, array(T)::array_uo) is det.

    % The first index, which is 0, and the last, which is one less than the
    % size.
:- func min(array(_T)) = int.
:- mode min(in) = out is det.
:- pred min(array(_T), int).
:- mode min(in, out) is det.
:- func umin(array(_T)) = uint.
:- mode umin(in) = out is det.
:- pred umin(array(_T), uint).
:- mode umin(in, out) is det.
:- func max(array(_T)) = int.
:- mode max(in) = out is det.
:- pred max(array(_T), int).
:- mode max(in, out) is det.
:- func umax(array(_T)) = uint.
:- mode umax(in) = out is det.
:- pred umax(array(_T), uint).
:- mode umax(in, out) is det.
:- pred bounds(array(_T), int, int).
:- mode bounds(in, out, out) is det.
:- pred ubounds(array(_T), uint, uint).
:- mode ubounds(in, out, out) is det.

    % The first or last index. For an empty array, fail or throw.
:- func semidet_least_index(array(T)) = int.
:- mode semidet_least_index(in) = out is semidet.
:- pred semidet_least_index(array(T), int).
:- mode semidet_least_index(in, out) is semidet.
:- func det_least_index(array(T)) = int.
:- mode det_least_index(in) = out is det.
:- func semidet_greatest_index(array(T)) = int.
:- mode semidet_greatest_index(in) = out is semidet.
:- pred semidet_greatest_index(array(T), int).
:- mode semidet_greatest_index(in, out) is semidet.
:- func det_greatest_index(array(T)) = int.
:- mode det_greatest_index(in) = out is det.

    % The number of elements, and whether it is 0.
:- func size(array(_T)) = int.
:- mode size(in) = out is det.
:- pred size(array(_T), int).
:- mode size(in, out) is det.
:- func usize(array(_T)) = uint.
:- mode usize(in) = out is det.
:- pred usize(array(_T), uint).
:- mode usize(in, out) is det.
:- pred is_empty(array(_T)).
:- mode is_empty(in) is semidet.

    % Whether the array has this index.
:- pred in_bounds(array(_T), int).
:- mode in_bounds(in, in) is semidet.
:- pred in_ubounds(array(_T), uint).
:- mode in_ubounds(in, in) is semidet.

    % An array with the same elements, which can be updated separately.
:- pred copy(array(T), array(T)).
:- mode copy(in, array_uo) is det.
:- func copy(array(T)) = array(T).
:- mode copy(in) = array_uo is det.

    % A new array with the elements of one array and then another.
:- func append(array(T)::in, array(T)::in) = (array(T)::array_uo) is det.

    % Drop elements from the end, or add copies of a value, to reach a size.
:- func resize(array(T)::array_di, int::in, T::in)
    = (array(T)::array_uo) is det.
:- pred resize(int::in, T::in,
    array(T)::array_di, array(T)::array_uo) is det.
:- func uresize(array(T)::array_di, uint::in, T::in)
    = (array(T)::array_uo) is det.
:- pred uresize(uint::in, T::in,
    array(T)::array_di, array(T)::array_uo) is det.

    % Drop elements from the end. Throws if the array is already smaller.
:- func shrink(array(T)::array_di, int::in) = (array(T)::array_uo) is det.
:- pred shrink(int::in, array(T)::array_di, array(T)::array_uo) is det.
:- func ushrink(array(T)::array_di, uint::in) = (array(T)::array_uo) is det.
:- pred ushrink(uint::in, array(T)::array_di, array(T)::array_uo) is det.

    % Put one value at every index, or at each from Low to High.
:- pred fill(T::in, array(T)::array_di, array(T)::array_uo) is det.
:- pred fill_range(T::in, int::in, int::in,
     array(T)::array_di, array(T)::array_uo) is det.
:- pred fill_urange(T::in, uint::in, uint::in,
     array(T)::array_di, array(T)::array_uo) is det.

    % An array of the items of a list, or of its reverse.
:- func from_list(list(T)::in) = (array(T)::array_uo) is det.
:- pred from_list(list(T)::in, array(T)::array_uo) is det.
:- func array(list(T)::in) = (array(T)::array_uo) is det.
:- func from_reverse_list(list(T)::in) = (array(T)::array_uo) is det.
:- pred from_reverse_list(list(T)::in, array(T)::array_uo) is det.

    % A list of all the elements, or of those from Low to High.
:- func to_list(array(T)) = list(T).
:- mode to_list(in) = out is det.
:- pred to_list(array(T), list(T)).
:- mode to_list(in, out) is det.
:- func fetch_items(array(T), int, int) = list(T).
:- mode fetch_items(in, in, in) = out is det.
:- pred fetch_items(array(T), int, int, list(T)).
:- mode fetch_items(in, in, in, out) is det.

    % The elements in the standard order.
:- func sort(array(T)::array_di) = (array(T)::array_uo) is det.

    % The index of a value in a sorted array.
:- pred binary_search(array(T)::array_ui,
    T::in, int::out) is semidet.
:- pred binary_search(comparison_func(T)::in, array(T)::array_ui,
    T::in, int::out) is semidet.

    % The index of the greatest element of a sorted array that is not above a
    % value.
:- pred approx_binary_search(array(T)::array_ui,
    T::in, int::out) is semidet.
:- pred approx_binary_search(comparison_func(T)::in, array(T)::array_ui,
    T::in, int::out) is semidet.

    % Whether a test holds of every element, or of none.
:- pred all_true(pred(T), array(T)).
:- mode all_true(in(pred(in) is semidet), in) is semidet.
:- pred all_false(pred(T), array(T)).
:- mode all_false(in(pred(in) is semidet), in) is semidet.

    % An array of the results for each element.
:- func map(func(T1) = T2, array(T1)) = array(T2).
:- mode map(in(func(in) = out is det), in) = array_uo is det.
:- pred map(pred(T1, T2), array(T1), array(T2)).
:- mode map(in(pred(in, out) is det), in, array_uo) is det.

    % Fold over the elements from the first to the last.
:- func foldl(func(T1, T2) = T2, array(T1), T2) = T2.
:- mode foldl(in(func(in, in) = out is det), in, in) = out is det.
:- mode foldl(in(func(in, di) = uo is det), in, di) = uo is det.
:- pred foldl(pred(T1, T2, T2), array(T1), T2, T2).
:- mode foldl(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldl(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldl(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldl(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldl(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldl(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- pred foldl2(pred(T1, T2, T2, T3, T3), array(T1), T2, T2, T3, T3).
:- mode foldl2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldl2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldl2(in(pred(in, in, out, in, out) is semidet), in,
    in, out, in, out) is semidet.
:- mode foldl2(in(pred(in, in, out, mdi, muo) is semidet), in,
    in, out, mdi, muo) is semidet.
:- mode foldl2(in(pred(in, in, out, di, uo) is semidet), in,
    in, out, di, uo) is semidet.
:- pred foldl3(pred(T1, T2, T2, T3, T3, T4, T4), array(T1),
    T2, T2, T3, T3, T4, T4).
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out) is det.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, mdi, muo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is det),
    in, in, out, in, out, di, uo) is det.
:- mode foldl3(in(pred(in, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, mdi, muo) is semidet.
:- mode foldl3(in(pred(in, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, di, uo) is semidet.
:- pred foldl4(pred(T1, T2, T2, T3, T3, T4, T4, T5, T5), array(T1),
    T2, T2, T3, T3, T4, T4, T5, T5).
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, di, uo) is det.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl4(in(pred(in, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, di, uo) is semidet.
:- pred foldl5(pred(T1, T2, T2, T3, T3, T4, T4, T5, T5, T6, T6),
    array(T1), T2, T2, T3, T3, T4, T4, T5, T5, T6, T6).
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldl5(
    in(pred(in, in, out, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the elements from the last to the first.
:- func foldr(func(T1, T2) = T2, array(T1), T2) = T2.
:- mode foldr(in(func(in, in) = out is det), in, in) = out is det.
:- mode foldr(in(func(in, di) = uo is det), in, di) = uo is det.
:- pred foldr(pred(T1, T2, T2), array(T1), T2, T2).
:- mode foldr(in(pred(in, in, out) is det), in, in, out) is det.
:- mode foldr(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode foldr(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode foldr(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode foldr(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode foldr(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.
:- pred foldr2(pred(T1, T2, T2, T3, T3), array(T1), T2, T2, T3, T3).
:- mode foldr2(in(pred(in, in, out, in, out) is det), in, in, out, in, out)
    is det.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi, muo)
    is det.
:- mode foldr2(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode foldr2(in(pred(in, in, out, in, out) is semidet), in,
    in, out, in, out) is semidet.
:- mode foldr2(in(pred(in, in, out, mdi, muo) is semidet), in,
    in, out, mdi, muo) is semidet.
:- mode foldr2(in(pred(in, in, out, di, uo) is semidet), in,
    in, out, di, uo) is semidet.
:- pred foldr3(pred(T1, T2, T2, T3, T3, T4, T4), array(T1),
    T2, T2, T3, T3, T4, T4).
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is det), in,
    in, out, in, out, in, out) is det.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is det), in,
    in, out, in, out, mdi, muo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is det), in,
    in, out, in, out, di, uo) is det.
:- mode foldr3(in(pred(in, in, out, in, out, in, out) is semidet), in,
    in, out, in, out, in, out) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, mdi, muo) is semidet), in,
    in, out, in, out, mdi, muo) is semidet.
:- mode foldr3(in(pred(in, in, out, in, out, di, uo) is semidet), in,
    in, out, in, out, di, uo) is semidet.
:- pred foldr4(pred(T1, T2, T2, T3, T3, T4, T4, T5, T5), array(T1),
    T2, T2, T3, T3, T4, T4, T5, T5).
:- mode foldr4(in(pred(in, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out) is det.
:- mode foldr4(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldr4(in(pred(in, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, di, uo) is det.
:- mode foldr4(in(pred(in, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out) is semidet.
:- mode foldr4(in(pred(in, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldr4(in(pred(in, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, di, uo) is semidet.
:- pred foldr5(pred(T1, T2, T2, T3, T3, T4, T4, T5, T5, T6, T6),
    array(T1), T2, T2, T3, T3, T4, T4, T5, T5, T6, T6).
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, di, uo) is det),
    in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, in, out) is semidet),
    in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, mdi, muo) is semidet),
    in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode foldr5(
    in(pred(in, in, out, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over two arrays in step. Throws if their sizes differ.
:- pred foldl_corresponding(pred(T1, T2, T3, T3), array(T1), array(T2),
    T3, T3).
:- mode foldl_corresponding(in(pred(in, in, in, out) is det), in, in,
    in, out) is det.
:- mode foldl_corresponding(in(pred(in, in, mdi, muo) is det), in, in,
    mdi, muo) is det.
:- mode foldl_corresponding(in(pred(in, in, di, uo) is det), in, in,
    di, uo) is det.
:- mode foldl_corresponding(in(pred(in, in, in, out) is semidet), in, in,
    in, out) is semidet.
:- mode foldl_corresponding(in(pred(in, in, mdi, muo) is semidet), in, in,
    mdi, muo) is semidet.
:- mode foldl_corresponding(in(pred(in, in, di, uo) is semidet), in, in,
    di, uo) is semidet.
:- pred foldl2_corresponding(pred(T1, T2, T3, T3, T4, T4),
    array(T1), array(T2), T3, T3, T4, T4).
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is det),
    in, in, in, out, in, out) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, mdi, muo) is det),
    in, in, in, out, mdi, muo) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, di, uo) is det),
    in, in, in, out, di, uo) is det.
:- mode foldl2_corresponding(in(pred(in, in, in, out, in, out) is semidet),
    in, in, in, out, in, out) is semidet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, mdi, muo) is semidet),
    in, in, in, out, mdi, muo) is semidet.
:- mode foldl2_corresponding(in(pred(in, in, in, out, di, uo) is semidet),
    in, in, in, out, di, uo) is semidet.

    % Map and fold at once, over one array or over two in step.
:- pred map_foldl(pred(T1, T2, T3, T3), array(T1), array(T2), T3, T3).
:- mode map_foldl(in(pred(in, out, in, out) is det),
    in, array_uo, in, out) is det.
:- mode map_foldl(in(pred(in, out, mdi, muo) is det),
    in, array_uo, mdi, muo) is det.
:- mode map_foldl(in(pred(in, out, di, uo) is det),
    in, array_uo, di, uo) is det.
:- mode map_foldl(in(pred(in, out, in, out) is semidet),
    in, array_uo, in, out) is semidet.
:- pred map_corresponding_foldl(pred(T1, T2, T3, T4, T4),
    array(T1), array(T2), array(T3), T4, T4).
:- mode map_corresponding_foldl(
    in(pred(in, in, out, in, out) is det),
    in, in, array_uo, in, out) is det.
:- mode map_corresponding_foldl(
    in(pred(in, in, out, mdi, muo) is det),
    in, in, array_uo, mdi, muo) is det.
:- mode map_corresponding_foldl(
    in(pred(in, in, out, di, uo) is det),
    in, in, array_uo, di, uo) is det.
:- mode map_corresponding_foldl(
    in(pred(in, in, out, in, out) is semidet),
    in, in, array_uo, in, out) is semidet.
:- mode map_corresponding_foldl(
    in(pred(in, in, out, mdi, muo) is semidet),
    in, in, array_uo, mdi, muo) is semidet.
:- mode map_corresponding_foldl(
    in(pred(in, in, out, di, uo) is semidet),
    in, in, array_uo, di, uo) is semidet.

    % The standard order: by size, and then element by element.
:- func array_compare(array(T)::in, array(T)::in) = (comparison_result::uo)
    is det.

    % The same value, if it is an array of any type.
:- some [T2] pred dynamic_cast_to_array(T1::in, array(T2)::out) is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

:- func as_int(uint) = int.
:- func as_uint(int) = uint.

    % New arrays: one cut or padded to a size, and one cut to a size.
:- func fitted(array(T), int, T) = array(T).
:- func prefix(array(T), int) = array(T).

:- pred fill_span(T::in, int::in, int::in,
    array(T)::array_di, array(T)::array_uo) is det.

init(Size, Value) = Array :-
    init(Size, Value, Array).

init(Size, Value, Array) :-
    ( if Size < 0 then
        unexpected($pred, "negative size")
    else
        Array = fitted(make_empty_array, Size, Value)
    ).

uinit(Size, Value) = init(as_int(Size), Value).

uinit(Size, Value, init(as_int(Size), Value)).

make_empty_array = from_list([]).

make_empty_array(from_list([])).

generate(Size, Make) = from_list(list.map(Make, indices($pred, Size))).

ugenerate(Size, Make) = from_list(list.map(Make, uindices($pred, Size))).

generate_foldl(Size, Make, from_list(Items), !A) :-
    list.map_foldl(Make, indices($pred, Size), Items, !A).

ugenerate_foldl(Size, Make, from_list(Items), !A) :-
    list.map_foldl(Make, uindices($pred, Size), Items, !A).

generate_foldl2(Size, Make, from_list(Items), !A, !B) :-
    list.map_foldl2(Make, indices($pred, Size), Items, !A, !B).

ugenerate_foldl2(Size, Make, from_list(Items), !A, !B) :-
    list.map_foldl2(Make, uindices($pred, Size), Items, !A, !B).

:- func indices(string, int) = list(int).

indices(Caller, Size) =
    ( if Size < 0 then unexpected(Caller, "negative size") else 0 .. Size - 1 ).

:- func uindices(string, uint) = list(uint).

uindices(Caller, Size) = list.map(as_uint, indices(Caller, as_int(Size))).

semidet_lookup(Array, Index, Value) :-
    in_bounds(Array, Index),
    lookup(Array, Index, Value).

semidet_ulookup(Array, Index, Value) :-
    semidet_lookup(Array, as_int(Index), Value).

set(Old, Index, Value) = New :-
    set(Index, Value, Old, New).

uset(Old, Index, Value) = New :-
    uset(Index, Value, Old, New).

'elem :='(Index, Old, Value) = New :-
    set(Index, Value, Old, New).

'uelem :='(Index, Old, Value) = New :-
    uset(Index, Value, Old, New).

'unsafe_elem :='(Index, Old, Value) = New :-
    set(Index, Value, Old, New).

'unsafe_uelem :='(Index, Old, Value) = New :-
    uset(Index, Value, Old, New).

semidet_set(Index, Value, !Array) :-
    in_bounds(!.Array, Index),
    set(Index, Value, !Array).

semidet_uset(Index, Value, !Array) :-
    semidet_set(as_int(Index), Value, !Array).

slow_set(Array, Index, Value) = set(array.copy(Array), Index, Value).

slow_set(Index, Value, Array, slow_set(Array, Index, Value)).

semidet_slow_set(Index, Value, !Array) :-
    in_bounds(!.Array, Index),
    slow_set(Index, Value, !Array).

min(_) = 0.

min(_, 0).

umin(_) = 0u.

umin(_, 0u).

max(Array) = size(Array) - 1.

max(Array, size(Array) - 1).

umax(Array) = as_uint(size(Array) - 1).

umax(Array, umax(Array)).

bounds(Array, 0, size(Array) - 1).

ubounds(Array, 0u, umax(Array)).

semidet_least_index(Array) = 0 :-
    size(Array) > 0.

semidet_least_index(Array, 0) :-
    size(Array) > 0.

det_least_index(Array) =
    ( if size(Array) > 0 then 0 else unexpected($pred, "empty array") ).

semidet_greatest_index(Array) = Index :-
    semidet_greatest_index(Array, Index).

semidet_greatest_index(Array, size(Array) - 1) :-
    size(Array) > 0.

det_greatest_index(Array) =
    ( if semidet_greatest_index(Array, Index) then
        Index
    else
        unexpected($pred, "empty array")
    ).

is_empty(Array) :-
    size(Array) = 0.

copy(Array) = prefix(Array, size(Array)).

copy(Array, prefix(Array, size(Array))).

resize(Old, Size, Value) = New :-
    resize(Size, Value, Old, New).

resize(Size, Value, !Array) :-
    ( if Size < 0 then
        unexpected($pred, "cannot resize to a negative size")
    else
        !:Array = fitted(!.Array, Size, Value)
    ).

uresize(Array, Size, Value) = resize(Array, as_int(Size), Value).

uresize(Size, Value, !Array) :-
    resize(as_int(Size), Value, !Array).

shrink(Old, Size) = New :-
    shrink(Size, Old, New).

shrink(Size, !Array) :-
    ( if Size < 0 then
        unexpected($pred, "cannot shrink to a negative size")
    else if Size > size(!.Array) then
        unexpected($pred, "cannot shrink to a larger size")
    else
        !:Array = prefix(!.Array, Size)
    ).

ushrink(Array, Size) = shrink(Array, as_int(Size)).

ushrink(Size, !Array) :-
    shrink(as_int(Size), !Array).

fill(Value, Array, init(size(Array), Value)).

fill_range(Value, Low, High, !Array) :-
    ( if Low > High then
        unexpected($pred, "empty range")
    else
        fill_span(Value, Low, High, !Array)
    ).

fill_urange(Value, Low, High, !Array) :-
    fill_range(Value, as_int(Low), as_int(High), !Array).

from_list(Items, from_list(Items)).

array(Items) = from_list(Items).

from_reverse_list(Items) = from_list(reverse(Items)).

from_reverse_list(Items, from_list(reverse(Items))).

to_list(Array, to_list(Array)).

fetch_items(Array, Low, High, fetch_items(Array, Low, High)).

sort(Array) = from_list(list.sort(to_list(Array))).

binary_search(Array, Value, Index) :-
    binary_search(ordering, Array, Value, Index).

binary_search(Order, Array, Value, Index) :-
    approx_binary_search(Order, Array, Value, Index),
    Order(lookup(Array, Index), Value) = (=).

approx_binary_search(Array, Value, Index) :-
    approx_binary_search(ordering, Array, Value, Index).

approx_binary_search(Order, Array, Value, Index) :-
    Index = bisect(Order, Array, Value, 0, size(Array) - 1),
    Index >= 0.

    % Elements before Low are below the value, and those after High are above.
:- func bisect(comparison_func(T), array(T), T, int, int) = int.

bisect(Order, Array, Value, Low, High) = Index :-
    ( if Low > High then
        Index = High
    else
        Middle = (Low + High) div 2,
        Result = Order(lookup(Array, Middle), Value),
        (
            Result = (=),
            Index = Middle
        ;
            Result = (<),
            Index = bisect(Order, Array, Value, Middle + 1, High)
        ;
            Result = (>),
            Index = bisect(Order, Array, Value, Low, Middle - 1)
        )
    ).

all_true(Test, Array) :-
    all_true_in_range((pred(I::in) is semidet :- Test(lookup(Array, I))), 0, size(Array) - 1).

all_false(Test, Array) :-
    all_true_in_range((pred(I::in) is semidet :- not Test(lookup(Array, I))), 0, size(Array) - 1).

map(Change, Array) = from_list(list.map(Change, to_list(Array))).

map(Change, Array, from_list(Items)) :-
    list.map(Change, to_list(Array), Items).

foldl(Step, Array, Acc) = fold_items(Step, to_list(Array), Acc).

foldl(Step, Array, !A) :-
    list.foldl(Step, to_list(Array), !A).

foldl2(Step, Array, !A, !B) :-
    list.foldl2(Step, to_list(Array), !A, !B).

foldl3(Step, Array, !A, !B, !C) :-
    list.foldl3(Step, to_list(Array), !A, !B, !C).

foldl4(Step, Array, !A, !B, !C, !D) :-
    list.foldl4(Step, to_list(Array), !A, !B, !C, !D).

foldl5(Step, Array, !A, !B, !C, !D, !E) :-
    list.foldl5(Step, to_list(Array), !A, !B, !C, !D, !E).

foldr(Step, Array, Acc) = fold_items(Step, backwards(Array), Acc).

foldr(Step, Array, !A) :-
    list.foldl(Step, backwards(Array), !A).

foldr2(Step, Array, !A, !B) :-
    list.foldl2(Step, backwards(Array), !A, !B).

foldr3(Step, Array, !A, !B, !C) :-
    list.foldl3(Step, backwards(Array), !A, !B, !C).

foldr4(Step, Array, !A, !B, !C, !D) :-
    list.foldl4(Step, backwards(Array), !A, !B, !C, !D).

foldr5(Step, Array, !A, !B, !C, !D, !E) :-
    list.foldl5(Step, backwards(Array), !A, !B, !C, !D, !E).

:- func backwards(array(T)) = list(T).

backwards(Array) = reverse(to_list(Array)).

:- func fold_items(func(T, A) = A, list(T), A) = A.
:- mode fold_items(in(func(in, in) = out is det), in, in) = out is det.
:- mode fold_items(in(func(in, di) = uo is det), in, di) = uo is det.

fold_items(_, [], Acc) = Acc.
fold_items(Step, [Item | Items], Acc) =
    fold_items(Step, Items, Step(Item, Acc)).

foldl_corresponding(Step, Left, Right, !A) :-
    expect_same_size($pred, Left, Right),
    list.foldl_corresponding(Step, to_list(Left), to_list(Right), !A).

foldl2_corresponding(Step, Left, Right, !A, !B) :-
    expect_same_size($pred, Left, Right),
    list.foldl2_corresponding(Step, to_list(Left), to_list(Right), !A, !B).

map_foldl(Step, Array, from_list(Items), !A) :-
    list.map_foldl(Step, to_list(Array), Items, !A).

map_corresponding_foldl(Step, Left, Right, from_list(Items), !A) :-
    expect_same_size($pred, Left, Right),
    list.map_corresponding_foldl(Step, to_list(Left), to_list(Right), Items,
        !A).

:- pred expect_same_size(string::in, array(T1)::in, array(T2)::in) is det.

expect_same_size(Caller, Left, Right) :-
    size(Left, Size),
    ( if size(Right, Size) then
        true
    else
        unexpected(Caller, "mismatched array sizes")
    ).

array_compare(Left, Right) = Result :-
    compare(Result, Left, Right).

:- pragma external_func(lookup/2).
:- pragma external_pred(lookup/3).
:- pragma external_func(ulookup/2).
:- pragma external_pred(ulookup/3).
:- pragma external_pred(unsafe_lookup/3).
:- pragma external_pred(unsafe_ulookup/3).
:- pragma external_func(elem/2).
:- pragma external_func(uelem/2).
:- pragma external_func(unsafe_elem/2).
:- pragma external_func(unsafe_uelem/2).
:- pragma external_pred(member/2).
:- pragma external_pred(set/4).
:- pragma external_pred(uset/4).
:- pragma external_pred(unsafe_set/4).
:- pragma external_pred(unsafe_uset/4).
:- pragma external_pred(swap/4).
:- pragma external_pred(uswap/4).
:- pragma external_pred(unsafe_swap/4).
:- pragma external_pred(unsafe_uswap/4).
:- pragma external_func(size/1).
:- pragma external_pred(size/2).
:- pragma external_func(usize/1).
:- pragma external_pred(usize/2).
:- pragma external_pred(in_bounds/2).
:- pragma external_pred(in_ubounds/2).
:- pragma external_func(append/2).
:- pragma external_func(from_list/1).
:- pragma external_func(to_list/1).
:- pragma external_func(fetch_items/3).
:- pragma external_pred(dynamic_cast_to_array/2).
:- pragma external_func(as_int/1).
:- pragma external_func(as_uint/1).
:- pragma external_func(fitted/3).
:- pragma external_func(prefix/2).
:- pragma external_pred(fill_span/5).
