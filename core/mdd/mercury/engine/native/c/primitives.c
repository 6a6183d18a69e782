/* The usual cases of the primitives that programs spend most time in. Each leaves every other case
   to its Python definition, which is thus the only one that throws. `primitives.py` names them. */

#include <math.h>

#define PRIMITIVE(name) \
    int name(Procedure *self, Word *words) SHARED(name); \
    int name(Procedure *self __attribute__((unused)), Word *words)

#define GIVE(index, member, value) return words[index].member = (value), SUCCEEDED

/* Arrays. The first word is the type of the elements. */

typedef struct { Object head, *elements, *index, *neighbour, *value; } PersistentArray;

static Object *persistent_array_type;

/* `sample` is an old version, whose element 7 was True. */
static int learn_arrays(Object *sample)
{
    PersistentArray *array = (PersistentArray *) sample;
    persistent_array_type = sample->type;
    return array->elements->type == &PyList_Type && array->neighbour->type == sample->type
        && array->index->type == &PyLong_Type && unbox_integer(array->index) == 7
        && array->value == TRUE;
}

INLINE List *elements_of(Object *array)
{
    if (array->type == persistent_array_type) array = ((PersistentArray *) array)->elements;
    return array->type == &PyList_Type ? (List *) array : NULL;
}

/* NULL if the index is out of range, or if another version holds the elements. */
INLINE Object **place_in(Object *array, uint64_t index)
{
    List *elements = elements_of(array);
    if (elements == NULL || index >= (uint64_t) elements->size) return NULL;
    int is_current = array == &elements->head || ((PersistentArray *) array)->neighbour == NONE;
    return is_current ? &elements->items[index] : NULL;
}

static void exchange(Object **place, Object *value)
{
    Object *old = *place;
    *place = value;
    release(old);
}

static Object *updated(Object *array, Object **place, int64_t index, Object *value)
{
    if (array->type == &PyList_Type) {
        exchange(place, retain(value));
        return retain(array);
    }
    PersistentArray *old = (PersistentArray *) array;
    PersistentArray *new = or_exit(PyType_GenericAlloc(persistent_array_type, 0));
    new->elements = retain(old->elements);
    new->neighbour = retain(NONE);
    exchange(&old->neighbour, retain(&new->head));
    exchange(&old->index, box_integer(index));
    exchange(&old->value, *place);
    *place = retain(value);
    return &new->head;
}

PRIMITIVE(array_size)
{
    List *elements = elements_of(words[1].object);
    if (elements == NULL) return call_python(self, words);
    GIVE(2, integer, elements->size);
}

PRIMITIVE(array_in_bounds)
{
    List *elements = elements_of(words[1].object);
    return elements ? words[2].natural < (uint64_t) elements->size : call_python(self, words);
}

PRIMITIVE(array_lookup)
{
    Object **place = place_in(words[1].object, words[2].natural);
    if (place == NULL) return call_python(self, words);
    GIVE(3, object, retain(*place));
}

PRIMITIVE(array_elem)
{
    Object **place = place_in(words[2].object, words[1].natural);
    if (place == NULL) return call_python(self, words);
    GIVE(3, object, retain(*place));
}

PRIMITIVE(array_set)
{
    Object **place = place_in(words[3].object, words[1].natural);
    if (place == NULL) return call_python(self, words);
    GIVE(4, object, updated(words[3].object, place, words[1].integer, words[2].object));
}

PRIMITIVE(version_array_updated)
{
    Object **place = place_in(words[1].object, words[2].natural);
    if (place == NULL) return call_python(self, words);
    GIVE(4, object, updated(words[1].object, place, words[2].integer, words[3].object));
}

/* The collectors of `solutions` */

PRIMITIVE(collector_add)
{
    Object **contents = ((List *) words[1].object)->items, *cell = new_tuple(2);
    ITEM(cell, 0) = retain(words[2].object);
    ITEM(cell, 1) = *contents;
    *contents = cell;
    return SUCCEEDED;
}

/* Strings of ASCII, whose offsets are Python's indices */

#define REQUIRE(test) if (UNLIKELY(!(test))) return call_python(self, words)

INLINE int is_ascii_offset(Object *text, uint64_t offset)
{
    return IS_ASCII(text) && offset < (uint64_t) LENGTH(text);
}

PRIMITIVE(string_length)
{
    REQUIRE(IS_ASCII(words[0].object));
    GIVE(1, integer, LENGTH(words[0].object));
}

PRIMITIVE(string_index)
{
    REQUIRE(is_ascii_offset(words[0].object, words[1].natural));
    GIVE(2, integer, ASCII(words[0].object)[words[1].integer]);
}

PRIMITIVE(string_index_next)
{
    REQUIRE(IS_ASCII(words[0].object));
    if (!is_ascii_offset(words[0].object, words[1].natural)) return FAILED;
    words[2].integer = words[1].integer + 1;
    GIVE(3, integer, ASCII(words[0].object)[words[1].integer]);
}

PRIMITIVE(string_prev_index)
{
    REQUIRE(IS_ASCII(words[0].object));
    if (!is_ascii_offset(words[0].object, words[1].natural - 1)) return FAILED;
    words[2].integer = words[1].integer - 1;
    GIVE(3, integer, ASCII(words[0].object)[words[2].integer]);
}

PRIMITIVE(string_append)
{
    REQUIRE(IS_ASCII(words[1].object));
    self->run->fuel -= (LENGTH(words[0].object) + LENGTH(words[1].object)) >> 8;
    words[2].object = PyUnicode_Concat(words[0].object, words[1].object);
    return words[2].object ? SUCCEEDED : RAISED;
}

PRIMITIVE(string_from_int)
{
    char text[24], *first = text + sizeof text;
    uint64_t rest = words[0].integer < 0 ? -words[0].natural : words[0].natural;
    do *--first = (char) ('0' + rest % 10); while (rest /= 10);
    if (words[0].integer < 0) *--first = '-';
    words[1].object = PyUnicode_FromStringAndSize(first, text + sizeof text - first);
    return words[1].object ? SUCCEEDED : RAISED;
}

/* -1 unless it is just a few decimal digits. */
static int64_t decimal_in(Object *text)
{
    int64_t number = 0;
    if (!IS_ASCII(text) || LENGTH(text) == 0 || LENGTH(text) > 18) return -1;
    for (int64_t index = 0; index < LENGTH(text); index++) {
        unsigned digit = ASCII(text)[index] - '0';
        if (digit > 9) return -1;
        number = number * 10 + digit;
    }
    return number;
}

PRIMITIVE(string_to_int)
{
    int64_t number = decimal_in(words[0].object);
    REQUIRE(number >= 0);
    GIVE(1, integer, number);
}

PRIMITIVE(base_string_to_int)
{
    int64_t number = decimal_in(words[1].object);
    REQUIRE(words[0].integer == 10 && number >= 0);
    GIVE(2, integer, number);
}

PRIMITIVE(character_from_code)
{
    if (words[0].natural > 0x10FFFF) return FAILED;
    GIVE(1, integer, words[0].integer);
}

/* Floats. Python calls the same functions of the C library. */

#define FUNCTION(name, is_in_domain, value) \
    PRIMITIVE(math_##name) \
    { \
        double x = words[0].real; \
        REQUIRE(isfinite(x) && (is_in_domain)); \
        double result = (value); \
        REQUIRE(isfinite(result)); \
        GIVE(self->inputs, real, result); \
    }

FUNCTION(sqrt, x >= 0, sqrt(x))
FUNCTION(sin, 1, sin(x))
FUNCTION(cos, 1, cos(x))
FUNCTION(tan, 1, tan(x))
FUNCTION(atan, 1, atan(x))
FUNCTION(asin, fabs(x) <= 1, asin(x))
FUNCTION(acos, fabs(x) <= 1, acos(x))
FUNCTION(exp, 1, exp(x))
FUNCTION(ln, x > 0, log(x))
FUNCTION(floor, 1, floor(x))
FUNCTION(ceiling, 1, ceil(x))
FUNCTION(pow, x > 0 && isfinite(words[1].real), pow(x, words[1].real))

#define ROUNDING(name, value) \
    PRIMITIVE(name##_to_int) \
    { \
        double x = words[0].real; \
        REQUIRE(fabs(x) < 1e15); \
        GIVE(1, integer, (int64_t) (value)); \
    }

ROUNDING(truncate, x)
ROUNDING(floor, floor(x))
ROUNDING(ceiling, ceil(x))

PRIMITIVE(float_is_nan) { return isnan(words[0].real) != 0; }
PRIMITIVE(float_is_infinite) { return isinf(words[0].real) != 0; }

/* Integers of any size */

#define ARITHMETIC(name, function) \
    PRIMITIVE(integer_##name) \
    { \
        self->run->fuel -= DIGIT_COUNT(((Integer *) words[0].object)->tag); \
        words[2].object = function(words[0].object, words[1].object); \
        return words[2].object ? SUCCEEDED : RAISED; \
    }

ARITHMETIC(add, PyNumber_Add)
ARITHMETIC(subtract, PyNumber_Subtract)
ARITHMETIC(multiply, PyNumber_Multiply)
