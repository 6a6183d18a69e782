/* Whole lists, for the primitives that are written in Python. */

static Object *cells_from(Object *items, Object *tail)
{
    Object *sequence = PySequence_Fast(items, "the items of a list are not a sequence");
    if (sequence == NULL) return NULL;
    Object **each = sequence->type == &PyList_Type ? ((List *) sequence)->items : &ITEM(sequence, 0);
    Object *first = NULL, **end = &first;
    for (int64_t index = 0; index < SIZE(sequence); index++) {
        if (index + 16 < SIZE(sequence)) __builtin_prefetch(each[index + 16], 1);
        end = add_cell(end, retain(each[index]));
    }
    *end = retain(tail);
    release(sequence);
    return first;
}

INLINE int is_cell(Object *list) { return list->type == &PyTuple_Type && SIZE(list) == 2; }

/* -1 if the list does not end as it should, as when its rest is not yet bound. */
static int64_t count_cells(Object *list)
{
    int64_t count = 0;
    for (; is_cell(list); list = ITEM(list, 1)) count++;
    if (list->type == &PyTuple_Type && SIZE(list) == 0) return count;
    PyErr_SetString(PyExc_TypeError, "a list has no end");
    return -1;
}

static Object *items_of(Object *list)
{
    int64_t count = count_cells(list);
    List *items = count < 0 ? NULL : (List *) PyList_New(count);
    for (int64_t index = 0; items != NULL && index < count; index++, list = ITEM(list, 1))
        items->items[index] = retain(ITEM(list, 0));
    return (Object *) items;
}

/* A stable merge sort. It gives up, with FAILED, at a comparison that may not be of a total order,
   since the result would then depend on the method. The items are in some order whatever happens. */
static int merge_sort(Run *run, Object *type, Object **items, Object **spare, int64_t count)
{
    if (count < 2) return SUCCEEDED;
    int64_t half = count / 2, left = 0, right = half, next = 0;
    int status = merge_sort(run, type, items, spare, half);
    if (status == SUCCEEDED) status = merge_sort(run, type, items + half, spare, count - half);
    if (status != SUCCEEDED) return status;
    if (use_fuel(run) < 0) return RAISED;
    int order = compare(run, type, items[half - 1], items[half], 1);
    if (order == GREATER) {
        memcpy(spare, items, half * sizeof *items);
        /* Solutions are often collected in just the opposite order. */
        if ((order = compare(run, type, items[0], items[count - 1], 1)) == GREATER) {
            memmove(items, items + half, (next = count - half) * sizeof *items);
            right = count;
        }
        while (order != RAISED && left < half && right < count) {
            if (right + 8 < count) __builtin_prefetch(items[right + 8]);
            if (left + 8 < half) __builtin_prefetch(spare[left + 8]);
            order = compare(run, type, spare[left], items[right], 1);
            if (order == RAISED || run->order_is_doubtful) break;
            items[next++] = order == GREATER ? items[right++] : spare[left++];
        }
        memcpy(items + next, spare + left, (half - left) * sizeof *items);
    }
    return order == RAISED ? RAISED : run->order_is_doubtful ? FAILED : SUCCEEDED;
}

typedef struct { uint64_t key; Object *item; } Keyed;

enum { RADIX_BITS = 11, RADIX = 1 << RADIX_BITS };

#define DIGIT(keyed) ((keyed).key >> shift & (RADIX - 1))

/* By a few bits at a time, without reading an item twice. */
static void sort_integers(Object **items, int64_t count)
{
    Keyed *memory = or_exit(malloc(2 * count * sizeof *memory)), *from = memory, *to = from + count;
    Keyed varying = {0, NULL};
    int is_sorted = 1;
    for (int64_t index = 0; index < count; index++) {
        from[index] = (Keyed) {unbox_natural(items[index]) ^ (uint64_t) INT64_MIN, items[index]};
        varying.key |= from[index].key ^ from[0].key;
        is_sorted &= index == 0 || from[index - 1].key <= from[index].key;
    }
    for (int shift = 0; shift < 64 && !is_sorted; shift += RADIX_BITS) {
        if (DIGIT(varying) == 0) continue;
        int64_t starts[RADIX + 1] = {0};
        for (int64_t index = 0; index < count; index++) starts[DIGIT(from[index]) + 1]++;
        for (int digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
        for (int64_t index = 0; index < count; index++) to[starts[DIGIT(from[index])]++] = from[index];
        Keyed *sorted = to;
        to = from, from = sorted;
    }
    for (int64_t index = 0; index < count; index++) items[index] = from[index].item;
    free(memory);
}

/* These two give None if Python must do it. */

static Object *sorted_list(Run *run, Object *type, Object *list)
{
    if (!is_open(run)) return retain(NONE);
    int64_t count = count_cells(list);
    if (count < 0) return NULL;
    /* Each item is retained now, while they are likely to be in the order of their addresses. */
    Object **items = or_exit(malloc((count + count / 2 + 1) * sizeof *items));
    for (int64_t index = 0; index < count; index++, list = ITEM(list, 1))
        items[index] = retain(ITEM(list, 0));
    Entry entry;
    begin_entry(run, &entry);
    run->order_is_doubtful = 0;
    int status = SUCCEEDED;
    if (type == run->int_type && count > 200) sort_integers(items, count);
    else status = merge_sort(run, type, items, items + count, count);
    end_entry(run, &entry);
    Object *first = NULL, **end = &first;
    for (int64_t index = 0; index < count; index++) end = add_cell(end, items[index]);
    *end = retain(list);
    free(items);
    if (status == SUCCEEDED) return first;
    release(first);
    return status == FAILED ? retain(NONE) : NULL;
}

/* The result shares all that follows the last repeat. */
static Object *without_adjacent_repeats(Run *run, Object *type, Object *list)
{
    if (!is_open(run) || !is_cell(list)) return retain(NONE);
    Object *first = NULL, **end = &first, *uncopied = list, *kept = ITEM(list, 0);
    Entry entry;
    begin_entry(run, &entry);
    int order = EQUAL;
    while (order != RAISED && is_cell(list = ITEM(list, 1))) {
        order = use_fuel(run) < 0 ? RAISED : compare(run, type, ITEM(list, 0), kept, 0);
        if (order != EQUAL) {
            kept = ITEM(list, 0);
            continue;
        }
        for (; uncopied != list; uncopied = ITEM(uncopied, 1))
            end = add_cell(end, retain(ITEM(uncopied, 0)));
        uncopied = ITEM(list, 1);
    }
    *end = retain(uncopied);
    end_entry(run, &entry);
    if (order != RAISED) return first;
    release(first);
    return NULL;
}
