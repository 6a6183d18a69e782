/* The functions that Python calls. */

#define FOR_PYTHON(name) \
    static Object *python_##name(Object *self __attribute__((unused)), \
        Object *const *arguments __attribute__((unused)), int64_t count __attribute__((unused)))

FOR_PYTHON(entrance)
{
    static Builtin builtin = {"enter_native_code", enter, FAST_CALL, NULL};
    return PyCFunction_NewEx(&builtin, arguments[0], NULL);
}

FOR_PYTHON(may_enter) { return box_integer(may_enter()); }
FOR_PYTHON(depth) { return box_integer(thread.entry ? thread.entry->depth : 0); }
FOR_PYTHON(variables_of) { return variables_of(arguments[0]); }
FOR_PYTHON(place_of) { return place_of(arguments[0]); }
FOR_PYTHON(caller_of) { return caller_of(arguments[0]); }
FOR_PYTHON(oldest_since) { return oldest_since(arguments[0], count_in(arguments[1])); }
FOR_PYTHON(innermost_views) { return innermost_views((Run *) unbox_integer(arguments[0])); }
FOR_PYTHON(cells_from) { return cells_from(arguments[0], arguments[1]); }
FOR_PYTHON(items_of) { return items_of(arguments[0]); }

FOR_PYTHON(count_recursion)
{
    int64_t *counts = (int64_t *) unbox_integer(arguments[2]);
    return count_recursion(arguments[0], count_in(arguments[1]), counts);
}

FOR_PYTHON(count_cells)
{
    int64_t length = count_cells(arguments[0]);
    return length < 0 ? NULL : box_integer(length);
}

FOR_PYTHON(sorted_list)
{
    return sorted_list((Run *) unbox_integer(arguments[0]), arguments[1], arguments[2]);
}

FOR_PYTHON(without_adjacent_repeats)
{
    return without_adjacent_repeats((Run *) unbox_integer(arguments[0]), arguments[1], arguments[2]);
}

FOR_PYTHON(begin_tracking_tuples)
{
    begin_tracking_tuples();
    return retain(NONE);
}

/* Python counts the spare objects as in use. */
FOR_PYTHON(spare_count)
{
    int64_t spare = length_of(&heap.integers) + length_of(&heap.floats);
    for (int size = 1; size <= LONGEST_SPARE_TUPLE; size++) spare += length_of(&heap.tuples[size]);
    return box_integer(spare);
}

#define LISTED(name) {#name, python_##name, FAST_CALL, NULL}

static Builtin builtins[] = {
    LISTED(entrance), LISTED(may_enter), LISTED(depth), LISTED(variables_of), LISTED(place_of),
    LISTED(caller_of), LISTED(innermost_views), LISTED(begin_tracking_tuples), LISTED(spare_count),
    LISTED(cells_from), LISTED(items_of), LISTED(count_cells), LISTED(sorted_list),
    LISTED(oldest_since), LISTED(count_recursion), LISTED(without_adjacent_repeats),
};

/* The functions by name, or None if this Python is not as expected. */
Object *start(Object *, Object *, Object *, size_t, size_t) SHARED(start);
Object *start(Object *samples, Object *refusal, Object *ours, size_t run_size, size_t procedure_size)
{
    if (!objects_are_as_expected(samples) || !learn_arrays(ITEM(ours, 0))
        || !learn_cells(ITEM(ours, 1)) || !learn_bitmaps(ITEM(ours, 2)) || run_size != sizeof(Run)
        || procedure_size != sizeof(Procedure))
        return retain(NONE);
    prepare_arenas();
    prepare_heap();
    declined = retain(refusal);
    state_name = or_exit(PyUnicode_InternFromString("state"));
    beneath_name = or_exit(PyUnicode_InternFromString("beneath"));
    call_name = or_exit(PyUnicode_InternFromString("call"));
    began_name = or_exit(PyUnicode_InternFromString("began"));
    call_number_name = or_exit(PyUnicode_InternFromString("call_number"));
    first_event_name = or_exit(PyUnicode_InternFromString("first_event"));
    result_name = or_exit(PyUnicode_InternFromString("result"));
    Object *functions = or_exit(PyDict_New());
    for (size_t index = 0; index < sizeof builtins / sizeof *builtins; index++) {
        Object *function = or_exit(PyCFunction_NewEx(&builtins[index], NULL, NULL));
        put(functions, or_exit(PyUnicode_InternFromString(builtins[index].name)), function);
    }
    return functions;
}
