/* The usual cases of the primitives of cells and bitmaps, in the manner of `primitives.c`. */

/* Mutvars and mutables. Under the debugger a cell is of another class, whose uses Python notes. */

typedef struct { Object head, *contents; } PlainCell;

static Object *plain_cell_type, *hole;

/* `sample` has no value yet. */
static int learn_cells(Object *sample)
{
    List *contents = (List *) ((PlainCell *) sample)->contents;
    if (contents->head.type != &PyList_Type || contents->size != 1) return 0;
    plain_cell_type = sample->type;
    hole = contents->items[0];
    return 1;
}

/* NULL unless it is a plain cell with a value. */
INLINE Object **value_in(Object *cell)
{
    if (cell == NULL || cell->type != plain_cell_type) return NULL;
    Object **value = ((List *) ((PlainCell *) cell)->contents)->items;
    return *value == hole ? NULL : value;
}

/* Where there is a store, it is the last input and the last output. */

INLINE int read_cell(Procedure *self, Word *words, Object *cell)
{
    Object **value = value_in(cell);
    REQUIRE(value != NULL);
    if (self->outputs == 2) words[self->inputs + 1].object = retain(words[self->inputs - 1].object);
    GIVE(self->inputs, object, retain(*value));
}

INLINE int write_cell(Procedure *self, Word *words, Object *cell, Object *new_value)
{
    Object **value = value_in(cell);
    REQUIRE(value != NULL);
    exchange(value, retain(new_value));
    if (self->outputs == 1) words[self->inputs].object = retain(words[self->inputs - 1].object);
    return SUCCEEDED;
}

#define MUTABLE PyDict_GetItem(self->run->mutables, words[1].object)

PRIMITIVE(mutable_get) { return read_cell(self, words, MUTABLE); }
PRIMITIVE(mutable_set) { return write_cell(self, words, MUTABLE, words[2].object); }
PRIMITIVE(mutvar_get) { return read_cell(self, words, words[1].object); }
PRIMITIVE(mutvar_set) { return write_cell(self, words, words[1].object, words[2].object); }
PRIMITIVE(store_get) { return read_cell(self, words, words[2].object); }
PRIMITIVE(store_set) { return write_cell(self, words, words[2].object, words[3].object); }

/* Bits of a bitmap that are all in one byte */

typedef struct { Object head, *bytes, *size; } Bitmap;

/* `sample` has three bits. */
static int learn_bitmaps(Object *sample)
{
    Bitmap *bitmap = (Bitmap *) sample;
    return bitmap->bytes->type == &PyList_Type && bitmap->size->type == &PyLong_Type
        && unbox_integer(bitmap->size) == 3;
}

/* The words are the bitmap, the first bit and their number. NULL if they are not in one byte. */
INLINE Object **byte_holding(Word *words)
{
    uint64_t start = words[1].natural, count = words[2].natural;
    if (count == 0 || count > 8 - start % 8) return NULL;
    return place_in(((Bitmap *) words[0].object)->bytes, start / 8);
}

#define BITS_AFTER (8 - words[1].integer % 8 - words[2].integer)
#define LOW_BITS ((1 << words[2].integer) - 1)

PRIMITIVE(bitmap_size) { GIVE(1, integer, unbox_integer(((Bitmap *) words[0].object)->size)); }

PRIMITIVE(bitmap_read)
{
    Object **byte = byte_holding(words);
    REQUIRE(byte != NULL);
    GIVE(3, integer, unbox_integer(*byte) >> BITS_AFTER & LOW_BITS);
}

PRIMITIVE(bitmap_written)
{
    Object **byte = byte_holding(words);
    REQUIRE(byte != NULL);
    int64_t kept = unbox_integer(*byte) & ~(LOW_BITS << BITS_AFTER);
    Object *new_byte = box_integer(kept | (words[3].integer & LOW_BITS) << BITS_AFTER);
    Bitmap *old = (Bitmap *) words[0].object;
    Object *bytes = updated(old->bytes, byte, words[1].integer / 8, new_byte);
    release(new_byte);
    Bitmap *new = or_exit(PyType_GenericAlloc(old->head.type, 0));
    new->bytes = bytes;
    new->size = retain(old->size);
    GIVE(4, object, &new->head);
}
