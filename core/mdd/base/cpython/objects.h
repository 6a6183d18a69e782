/* How CPython 3.11 to 3.13 lays out its objects on a 64-bit machine, and the functions of its
   that native code calls. This stands in for Python.h, which many systems lack.

   PYTHON_MINOR is given to the compiler. `objects_are_as_expected` is called before any use. */

#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline, unused))
#define LIKELY(test) __builtin_expect(!!(test), 1)
#define UNLIKELY(test) __builtin_expect(!!(test), 0)

typedef struct Object {
    int64_t references;
    struct Object *type;
} Object;

typedef struct { Object head; int64_t size; Object *items[]; } Tuple;
typedef struct { Object head; int64_t size; Object **items; } List;
typedef struct { Object head; int64_t tag; uint32_t digits[]; } Integer;
typedef struct { Object head; double value; } Float;
typedef struct { Object head; int64_t length; int64_t hash; uint32_t state; } String;
typedef struct { Object head; Object *contents; } Cell;

/* It comes just before an object that the cycle collector may track. */
typedef struct { void *next, *previous; } CollectorLinks;

typedef struct {
    const char *name;
    Object *(*function)(Object *self, Object *const *arguments, int64_t count);
    int flags;
    const char *documentation;
} Builtin;

/* Where Python gets the memory that it cuts into small objects. */
typedef struct {
    void *context;
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *arena, size_t size);
} ArenaAllocator;

enum { ARENA_SIZE = 1 << 20, FAST_CALL = 0x80, DIGIT_BITS = 30, COMPACT_ASCII = 0x60 };
enum { PYTHON_LESS = 0, PYTHON_EQUAL = 2 };

extern Object PyTuple_Type, PyList_Type, PyLong_Type, PyBool_Type, PyFloat_Type, PyUnicode_Type;
extern Object _Py_NoneStruct, _Py_TrueStruct, *PyExc_AssertionError, *PyExc_TypeError;
#define NONE (&_Py_NoneStruct)
#define TRUE (&_Py_TrueStruct)

#define SIZE(tuple) (((Tuple *) (tuple))->size)
#define ITEM(tuple, index) (((Tuple *) (tuple))->items[index])
#define LINKS(object) ((CollectorLinks *) (object) - 1)

#if PYTHON_MINOR >= 12
#define IS_IMMORTAL(object) ((int32_t) (object)->references < 0)
#define INTEGER_TAG(sign) (8 | (1 - (sign)))
#define DIGIT_COUNT(tag) ((tag) >> 3)
#define HAS_ONE_DIGIT(tag) ((uint64_t) (tag) < 16)
#define SIGN(tag) (1 - ((tag) & 3))
#define ASCII(string) ((unsigned char *) (string) + 40)
#else
#define IS_IMMORTAL(object) 0
#define INTEGER_TAG(sign) (sign)
#define DIGIT_COUNT(tag) ((tag) < 0 ? -(tag) : (tag))
#define HAS_ONE_DIGIT(tag) ((uint64_t) (tag) + 1 <= 2)
#define SIGN(tag) (tag)
#define ASCII(string) ((unsigned char *) (string) + 48)
#endif

#define IS_ASCII(string) ((((String *) (string))->state & COMPACT_ASCII) == COMPACT_ASCII)
#define LENGTH(string) (((String *) (string))->length)

void _Py_Dealloc(Object *);
void *PyObject_Malloc(size_t);
void PyObject_Free(void *);
void PyObject_GetArenaAllocator(ArenaAllocator *);
void PyObject_SetArenaAllocator(ArenaAllocator *);
void PyObject_GC_Track(void *);
void PyObject_GC_UnTrack(void *);
int PyObject_GC_IsTracked(Object *);
Object *PyType_GenericAlloc(Object *type, int64_t items);

Object *PyObject_Vectorcall(Object *function, Object *const *arguments, size_t count, Object *names);
Object *PyObject_GetItem(Object *, Object *key);
Object *PyObject_GetAttr(Object *, Object *name);
int PyObject_SetAttr(Object *, Object *name, Object *value);
int PyObject_IsTrue(Object *);
int PyObject_RichCompareBool(Object *, Object *, int relation);
Object *PyObject_GetIter(Object *);
Object *PyIter_Next(Object *);
Object *PyCallIter_New(Object *function, Object *end);
Object *PyCFunction_NewEx(Builtin *, Object *self, Object *module);
Object *PyCapsule_New(void *, const char *name, void (*destroy)(Object *));
void *PyCapsule_GetPointer(Object *, const char *name);
Object *PyEval_GetFrame(void);

Object *PyErr_Occurred(void);
void PyErr_Clear(void);
void PyErr_SetString(Object *type, const char *message);
void PyErr_Fetch(Object **type, Object **value, Object **traceback);
void PyErr_Restore(Object *type, Object *value, Object *traceback);
void PyErr_NormalizeException(Object **type, Object **value, Object **traceback);
int PyErr_GivenExceptionMatches(Object *given, Object *type);

Object *PyLong_FromLongLong(long long);
Object *PyLong_FromUnsignedLongLong(unsigned long long);
unsigned long long PyLong_AsUnsignedLongLong(Object *);
unsigned long long PyLong_AsUnsignedLongLongMask(Object *);
long long PyLong_AsLongLong(Object *);
Object *PyNumber_Add(Object *, Object *);
Object *PyNumber_Subtract(Object *, Object *);
Object *PyNumber_Multiply(Object *, Object *);
double PyFloat_AsDouble(Object *);
Object *PyUnicode_FromOrdinal(int);
Object *PyUnicode_InternFromString(const char *);
Object *PyUnicode_FromStringAndSize(const char *, int64_t size);
Object *PyUnicode_Concat(Object *, Object *);
uint32_t PyUnicode_ReadChar(Object *, int64_t index);
int PyUnicode_Compare(Object *, Object *);
Object *PyTuple_New(int64_t size);
Object *PyList_New(int64_t size);
Object *PySequence_Fast(Object *, const char *message);
Object *PyDict_New(void);
Object *PyDict_GetItem(Object *, Object *key);
int PyDict_SetItem(Object *, Object *key, Object *value);
int PyDict_SetItemString(Object *, const char *key, Object *value);
int PySet_Contains(Object *, Object *key);

INLINE Object *retain(Object *object)
{
    if (!IS_IMMORTAL(object)) object->references++;
    return object;
}

/* Gives up a reference, and says whether it was the last. */
INLINE int was_last_reference(Object *object)
{
    return !IS_IMMORTAL(object) && --object->references == 0;
}

/* `samples` is (-1000, 2**30 + 5, 1.5, "ab", "\xe9", [None], a cell that holds None), and the
   cycle collector tracks it. */
INLINE int objects_are_as_expected(Object *samples)
{
    if (sizeof(void *) != 8 || samples->type != &PyTuple_Type || SIZE(samples) != 7) return 0;
    Integer *small = (Integer *) ITEM(samples, 0), *large = (Integer *) ITEM(samples, 1);
    Object *ascii = ITEM(samples, 3);
    List *list = (List *) ITEM(samples, 5);
    return small->head.type == &PyLong_Type && small->tag == INTEGER_TAG(-1)
        && small->digits[0] == 1000 && DIGIT_COUNT(large->tag) == 2 && large->digits[0] == 5
        && ((Float *) ITEM(samples, 2))->value == 1.5
        && IS_ASCII(ascii) && LENGTH(ascii) == 2 && ASCII(ascii)[1] == 'b'
        && !IS_ASCII(ITEM(samples, 4)) && list->size == 1 && list->items[0] == NONE
        && ((Cell *) ITEM(samples, 6))->contents == NONE
        && PyObject_GC_IsTracked(samples) && LINKS(samples)->next != NULL;
}
