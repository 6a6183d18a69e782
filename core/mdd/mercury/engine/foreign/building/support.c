/* The functions of mercury.h that need nothing of mdd: memory, strings and UTF-8. */

enum { BLOCK_SIZE = 1 << 20, ALIGNMENT = 16 };

static void *or_fatal_error(void *memory)
{
    if (memory == NULL) {
        MR_fatal_error("ran out of memory");
    }
    return memory;
}

void *MR_malloc(size_t size) { return or_fatal_error(malloc(size ? size : 1)); }

void *MR_realloc(void *old, size_t size) { return or_fatal_error(realloc(old, size ? size : 1)); }

/* Objects are cut from large blocks, so that a small overrun does not reach mdd's own heap. An
 * object follows its size, and a block starts with the address of the one before. */
struct arena {
    void **blocks;
    char *next, *end;
};

static struct arena arena, marked;

static char *new_block(size_t size)
{
    void **block = size > SIZE_MAX / 2 ? NULL : calloc(1, size + ALIGNMENT);
    if (block == NULL) {
        return NULL;
    }
    *block = arena.blocks;
    arena.blocks = block;
    return (char *) block + ALIGNMENT;
}

void *MR_GC_malloc(size_t size)
{
    static volatile int is_busy;
    size_t room = (MR_min(size, SIZE_MAX / 2) + 2 * ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    char *start;
    while (__sync_lock_test_and_set(&is_busy, 1)) {
    }
    if (room <= (size_t) (arena.end - arena.next)) {
        start = arena.next;
        arena.next += room;
    } else if ((start = new_block(MR_max(room, BLOCK_SIZE))) != NULL && room < BLOCK_SIZE) {
        arena.next = start + room;
        arena.end = start + BLOCK_SIZE;
    }
    __sync_lock_release(&is_busy);
    *(size_t *) or_fatal_error(start) = size;
    return start + ALIGNMENT;
}

/* Around a call that can keep nothing, so that what it allocates is given back. */
MDD_VISIBLE void mdd_mark(void)
{
    if (arena.end - arena.next < BLOCK_SIZE / 16) {
        arena.next = or_fatal_error(new_block(BLOCK_SIZE));
        arena.end = arena.next + BLOCK_SIZE;
    }
    marked = arena;
}

MDD_VISIBLE void mdd_release(void)
{
    char *used = arena.end == marked.end ? arena.next : marked.end;
    memset(marked.next, 0, (size_t) (used - marked.next));
    while (arena.blocks != marked.blocks) {
        void **block = arena.blocks;
        arena.blocks = *block;
        free(block);
    }
    arena = marked;
}

void *MR_GC_realloc(void *old, size_t size)
{
    size_t old_size = old ? *(size_t *) ((char *) old - ALIGNMENT) : 0;
    void *copy = MR_GC_malloc(size);
    return old ? memcpy(copy, old, MR_min(size, old_size)) : copy;
}

char *mdd_copy_string(const char *text) { return strcpy(MR_GC_malloc(strlen(text) + 1), text); }

char *MR_copy_string(const char *text) { return strcpy(MR_malloc(strlen(text) + 1), text); }

static char *format_string(const char *format, va_list values)
{
    va_list again;
    size_t size;
    char *text;
    va_copy(again, values);
    size = (size_t) vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    text = MR_GC_malloc(size);
    vsnprintf(text, size, format, values);
    return text;
}

#define FORMAT_INTO(text, format) \
    do { \
        va_list values; \
        va_start(values, format); \
        (text) = format_string(format, values); \
        va_end(values); \
    } while (0)

MR_String MR_make_string(MR_AllocSiteInfoPtr site, const char *format, ...)
{
    char *text;
    (void) site;
    FORMAT_INTO(text, format);
    return text;
}

void MR_warning(const char *format, ...)
{
    char *text;
    FORMAT_INTO(text, format);
    fprintf(stderr, "Mercury runtime: %s\n", text);
}

void MR_perror(const char *format, ...)
{
    const char *cause = strerror(errno);
    char *text;
    FORMAT_INTO(text, format);
    fprintf(stderr, "Mercury runtime: %s: %s\n", text, cause);
}

const char *MR_strerror(int number, char *buffer, size_t size)
{
    snprintf(buffer, size, "%s", strerror(number));
    return buffer;
}

MR_Word mdd_pack(const void *value, size_t size)
{
    MR_Word word = 0;
    if (size > sizeof word) {
        return (MR_Word) memcpy(MR_GC_malloc(size), value, size);
    }
    memcpy(&word, value, size);
    return word;
}

void mdd_unpack(void *value, size_t size, MR_Word word)
{
    memcpy(value, size > sizeof word ? (void *) word : (void *) &word, size);
}

MR_Word mdd_list_cons(MR_Word head, MR_Word tail)
{
    MR_Word *cell = MR_GC_NEW_ARRAY(MR_Word, 2);
    cell[0] = head;
    cell[1] = tail;
    return (MR_Word) cell;
}

/* 0 for a number that is no character. */
size_t MR_utf8_width(MR_Char c)
{
    if (c < 0 || c > 0x10FFFF || MR_is_surrogate(c)) {
        return 0;
    }
    return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
}

size_t MR_utf8_encode(char *to, MR_Char c)
{
    size_t width = MR_utf8_width(c), index;
    for (index = width; index > 1; index--, c >>= 6) {
        to[index - 1] = (char) (0x80 | (c & 0x3F));
    }
    if (width > 0) {
        to[0] = (char) (width == 1 ? c : (0xFF00 >> width) | c);
    }
    return width;
}

/* -1 at the end of the text, and -2 for a sequence that is no character. */
MR_int_least32_t MR_utf8_get(const char *text, MR_Integer offset)
{
    const unsigned char *bytes = (const unsigned char *) text + offset;
    size_t width = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2, index;
    MR_Char c = bytes[0] & (0x7F >> width);
    if (bytes[0] < 0x80) {
        return bytes[0] ? bytes[0] : -1;
    }
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) {
        return -2;
    }
    for (index = 1; index < width; index++) {
        if (!MR_utf8_is_trail_byte(bytes[index])) {
            return -2;
        }
        c = c << 6 | (bytes[index] & 0x3F);
    }
    return MR_utf8_width(c) == width ? c : -2;
}

MR_bool MR_utf8_next(const char *text, MR_Integer *offset)
{
    if (text[*offset] == '\0') {
        return MR_FALSE;
    }
    do {
        ++*offset;
    } while (MR_utf8_is_trail_byte(text[*offset]));
    return MR_TRUE;
}

MR_bool MR_utf8_prev(const char *text, MR_Integer *offset)
{
    while (*offset > 0) {
        if (!MR_utf8_is_trail_byte(text[--*offset])) {
            return MR_TRUE;
        }
    }
    return MR_FALSE;
}

MR_int_least32_t MR_utf8_get_next(const char *text, MR_Integer *offset)
{
    MR_int_least32_t c = MR_utf8_get(text, *offset);
    MR_utf8_next(text, offset);
    return c;
}

MR_bool MR_utf8_verify(const char *text)
{
    MR_int_least32_t c;
    while ((c = MR_utf8_get(text, 0)) >= 0) {
        text += MR_utf8_width(c);
    }
    return c == -1;
}
