/* Making and freeing values.

   They are Python's own objects, in Python's own memory. But those that native code frees are kept
   for it to use again, and its tuples are not shown to the cycle collector until the program has
   something that can close a cycle. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
enum { MOST_SPARES = 0 };
#else
enum { MOST_SPARES = 4096 };
#endif

struct Heap heap;
static int tracks_tuples;

/* Native code is not used under a cap on memory, so the system itself has none left. */
static void *or_exit(void *allocated)
{
    if (UNLIKELY(allocated == NULL)) {
        fputs("mdd: the program has run out of memory. The system has no more.\n", stderr);
        _Exit(1);
    }
    return allocated;
}

static void prepare_heap(void)
{
    for (int size = 1; size <= LONGEST_SPARE_TUPLE; size++) heap.tuples[size].room = MOST_SPARES;
    heap.integers.room = heap.floats.room = MOST_SPARES;
    for (int index = 0; index < SMALL_COUNT; index++)
        heap.small_integers[index] = or_exit(PyLong_FromLongLong(index + LEAST_SMALL));
    for (int code = 0; code < 256; code++)
        heap.characters[code] = or_exit(PyUnicode_FromOrdinal(code));
}

static int64_t length_of(const Spares *spares)
{
    int64_t length = 0;
    for (Object *each = spares->first; each != NULL; each = (Object *) each->references) length++;
    return length;
}

static void begin_tracking_tuples(void)
{
    tracks_tuples = 1;
    for (int size = 1; size <= LONGEST_SPARE_TUPLE; size++) {
        while (heap.tuples[size].first != NULL) PyObject_Free(LINKS(take_spare(&heap.tuples[size])));
        heap.tuples[size].room = 0;
    }
}

/* Nothing that could start a collection may run before the items are set. */
Object *allocate_tuple(int64_t size)
{
    CollectorLinks *links =
        or_exit(PyObject_Malloc(sizeof *links + sizeof(Tuple) + size * sizeof(Object *)));
    Tuple *tuple = (Tuple *) (links + 1);
    *links = (CollectorLinks) {NULL, NULL};
    tuple->head = (Object) {1, &PyTuple_Type};
    tuple->size = size;
    if (tracks_tuples) PyObject_GC_Track(tuple);
    return &tuple->head;
}

INLINE Object *new_number(Spares *spares, Object *type, size_t size)
{
    if (LIKELY(spares->first != NULL)) return take_spare(spares);
    Object *number = or_exit(PyObject_Malloc(size));
    *number = (Object) {1, type};
    return number;
}

Object *box_large_integer(int64_t value)
{
    uint64_t magnitude = value < 0 ? -(uint64_t) value : (uint64_t) value;
    if (magnitude >> DIGIT_BITS) return or_exit(PyLong_FromLongLong(value));
    Integer *integer = (Integer *) new_number(&heap.integers, &PyLong_Type, sizeof(Integer) + 8);
    integer->tag = INTEGER_TAG(value < 0 ? -1 : 1);
    integer->digits[0] = (uint32_t) magnitude;
    return &integer->head;
}

Object *box_natural(uint64_t value)
{
    return value >> 63 ? or_exit(PyLong_FromUnsignedLongLong(value)) : box_integer((int64_t) value);
}

Object *box_real(double value)
{
    Float *real = (Float *) new_number(&heap.floats, &PyFloat_Type, sizeof(Float));
    real->value = value;
    return &real->head;
}

Object *box_character(int64_t code)
{
    if ((uint64_t) code < 256) return retain(heap.characters[code]);
    return or_exit(PyUnicode_FromOrdinal((int) code));
}

/* Only an unsafe cast gives these three a value of another type. It is then taken as 0. */

int64_t unbox_large_integer(Object *object)
{
    Integer *integer = (Integer *) object;
    if (object->type != &PyLong_Type) return 0;
    if (DIGIT_COUNT(integer->tag) != 2) return (int64_t) PyLong_AsUnsignedLongLongMask(object);
    int64_t magnitude = (int64_t) integer->digits[1] << DIGIT_BITS | integer->digits[0];
    return SIGN(integer->tag) < 0 ? -magnitude : magnitude;
}

int64_t unbox_wide_character(Object *object)
{
    return object->type == &PyUnicode_Type && LENGTH(object) ? PyUnicode_ReadChar(object, 0) : 0;
}

double unbox_other_real(Object *object)
{
    return object->type == &PyLong_Type ? (double) unbox_integer(object) : 0;
}

/* A new reference. */
INLINE Object *box(char kind, Word word)
{
    if (kind == 'o') return retain(word.object);
    if (kind == 'i') return box_integer(word.integer);
    switch (kind) {
    case 'n': return box_natural(word.natural);
    case 'r': return box_real(word.real);
    default: return box_character(word.integer);
    }
}

/* An object is borrowed. */
INLINE Word unbox(char kind, Object *object)
{
    if (kind == 'o') return (Word) {.object = object};
    if (kind == 'r') return (Word) {.real = unbox_real(object)};
    return (Word) {.integer = kind == 'c' ? unbox_character(object) : unbox_integer(object)};
}

/* The same value as another kind. What is an object is owned, before and after. */
INLINE Word converted(Word word, char from, char to)
{
    if (from == to) return word;
    Object *object = from == 'o' ? word.object : box(from, word);
    word = unbox(to, object);
    if (to != 'o') release(object);
    return word;
}

INLINE void keep_or_free(Spares *spares, Object *object, void *memory)
{
    if (spares->room <= 0) {
        PyObject_Free(memory);
        return;
    }
    object->references = (int64_t) spares->first;
    spares->first = object;
    spares->room--;
}

/* Frees an object that has no parts of ours, or else puts it in front of those waiting. */
INLINE Object *dispose(Object *object, Object *waiting)
{
    if (object->type == &PyTuple_Type || object->type == NULL) {
        if (object->type != NULL && LINKS(object)->next != NULL) PyObject_GC_UnTrack(object);
        object->references = (int64_t) waiting;
        return object;
    }
    if (object->type == &PyLong_Type && DIGIT_COUNT(((Integer *) object)->tag) == 1)
        keep_or_free(&heap.integers, object, object);
    else if (object->type == &PyFloat_Type)
        keep_or_free(&heap.floats, object, object);
    else
        _Py_Dealloc(object);
    return waiting;
}

/* It takes no stack, however deep the term or the chain of generators. */
void destroy(Object *object)
{
    Object *waiting = dispose(object, NULL);
    while ((object = waiting) != NULL) {
        waiting = (Object *) object->references;
        int is_tuple = object->type != NULL;
        int64_t size = is_tuple ? SIZE(object) : ((Generator *) object)->held;
        Object **parts = is_tuple ? &ITEM(object, 0) : ((Generator *) object)->owned;
        for (int64_t index = 0; index < size; index++) {
            Object *part = parts[index];
            if (part != NULL && was_last_reference(part)) waiting = dispose(part, waiting);
        }
        if (is_tuple && size <= LONGEST_SPARE_TUPLE)
            keep_or_free(&heap.tuples[size], object, LINKS(object));
        else
            PyObject_Free(is_tuple ? (void *) LINKS(object) : object);
    }
}

int64_t arm_for(Object *arms, Object *key, int64_t otherwise)
{
    Object *arm = PyDict_GetItem(arms, key);
    return arm == NULL ? otherwise : unbox_integer(arm);
}
