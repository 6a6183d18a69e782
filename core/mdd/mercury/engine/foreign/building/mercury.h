/* The names that C in a Mercury program may use under mdd.
 *
 * Only what mdd can honour exactly is here. Code that reaches into the layout of terms, the stacks
 * or the trail does not compile, and so is refused by name.
 */

#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE 1
#endif

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>

/* The platform. Programs see the high-level C grade, without threads. */

#define MR_HIGHLEVEL_CODE 1
#define MR_CONSERVATIVE_GC 1
#define MR_MERCURY_IS_64_BITS 1
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define MR_BIG_ENDIAN 1
#else
#define MR_LITTLE_ENDIAN 1
#endif
#ifdef __clang__
#define MR_CLANG __clang_major__
#else
#define MR_GNUC __GNUC__
#endif
#ifdef __APPLE__
#define MR_MAC_OSX 1
#endif
#ifdef _WIN32
#include <process.h>
#define MR_WIN32 1
#define MR_MINGW 1
#define MR_MINGW64 1
#else
#include <unistd.h>
#define MR_HAVE_DIRENT_H 1
#define MR_HAVE_DLFCN_H 1
#define MR_HAVE_FCNTL_H 1
#define MR_HAVE_SYS_IOCTL_H 1
#define MR_HAVE_SYS_STAT_H 1
#define MR_HAVE_SYS_TIME_H 1
#define MR_HAVE_SYS_TYPES_H 1
#define MR_HAVE_SYS_WAIT_H 1
#define MR_HAVE_TERMIOS_H 1
#define MR_HAVE_UNISTD_H 1
#define MR_HAVE_UTIME_H 1
#define MR_HAVE_ACCESS 1
#define MR_HAVE_FORK 1
#define MR_HAVE_GETHOSTNAME 1
#define MR_HAVE_GETPID 1
#define MR_HAVE_ISATTY 1
#define MR_HAVE_KILL 1
#define MR_HAVE_LSTAT 1
#define MR_HAVE_MKDIR 1
#define MR_HAVE_READLINK 1
#define MR_HAVE_STAT 1
#define MR_HAVE_SYMLINK 1
#define MR_HAVE_WAIT 1
#endif

/* Types and constants */

typedef intptr_t MR_Integer;
typedef uintptr_t MR_Unsigned;
typedef uintptr_t MR_Word;
typedef double MR_Float;
typedef int32_t MR_Char;
typedef uint32_t MR_UnsignedChar;
typedef char *MR_String;
typedef const char *MR_ConstString;
typedef int MR_bool;
typedef MR_Word MR_Bool;
typedef MR_Word MR_Comparison_Result;
typedef MR_Word MR_Tuple;
typedef void *MR_Box;
typedef void *MR_AllocSiteInfoPtr;
typedef struct mdd_stream *MercuryFilePtr;
typedef int_least8_t MR_int_least8_t;
typedef int_least16_t MR_int_least16_t;
typedef int_least32_t MR_int_least32_t;
typedef int_least64_t MR_int_least64_t;
typedef uint_least8_t MR_uint_least8_t;
typedef uint_least16_t MR_uint_least16_t;
typedef uint_least32_t MR_uint_least32_t;
typedef uint_least64_t MR_uint_least64_t;

typedef char mdd_needs_a_64_bit_system[sizeof(MR_Word) == 8 ? 1 : -1];

#define MR_TRUE 1
#define MR_FALSE 0
#define MR_YES 1
#define MR_NO 0
#define MR_COMPARE_EQUAL 0
#define MR_COMPARE_LESS 1
#define MR_COMPARE_GREATER 2
#define MR_WORDBITS 64
#define MR_BYTES_PER_WORD 8
#define ML_BITS_PER_INT 64
#define ML_BITS_PER_UINT 64
#ifdef _WIN32
#define MR_INTEGER_LENGTH_MODIFIER "ll"
#else
#define MR_INTEGER_LENGTH_MODIFIER "l"
#endif
#define MR_FLT_FMT "%lf"
#define MR_STRERROR_BUF_SIZE 256
#define MR_ALLOC_ID NULL
#define MR_PROC_LABEL NULL
#define MR_CALL
#define MR_INLINE static __inline__
#define MR_STATIC_INLINE static __inline__
#define MR_NO_RETURN(declaration) declaration __attribute__((noreturn))
#define MR_STRINGIFY(text) MDD_QUOTE(text)
#define MDD_QUOTE(text) #text
#define MR_min(a, b) ((a) < (b) ? (a) : (b))
#define MR_max(a, b) ((a) > (b) ? (a) : (b))

/* Errors */

void MR_fatal_error(const char *format, ...) __attribute__((noreturn));
void MR_external_fatal_error(const char *place, const char *format, ...) __attribute__((noreturn));
void MR_warning(const char *format, ...);
void MR_perror(const char *format, ...);
const char *MR_strerror(int number, char *buffer, size_t size);
#define MR_assert(condition) ((void) 0)
#define MR_fd_zero(set) FD_ZERO(set)
#define MR_is_eintr(number) ((number) == EINTR)

/* Memory. What the collector would own is zeroed, and is never reclaimed. */

void *MR_GC_malloc(size_t size);
void *MR_GC_realloc(void *old, size_t size);
#define MR_GC_malloc_atomic(size) MR_GC_malloc(size)
#define MR_GC_malloc_uncollectable(size) MR_GC_malloc(size)
#define MR_GC_malloc_attrib(size, site) MR_GC_malloc(size)
#define MR_GC_malloc_uncollectable_attrib(size, site) MR_GC_malloc(size)
#define MR_GC_realloc_attrib(old, size) MR_GC_realloc(old, size)
#define MR_GC_free(pointer) ((void) (pointer))
#define MR_GC_free_attrib(pointer) MR_GC_free(pointer)
#define MR_GC_NEW(type) ((type *) MR_GC_malloc(sizeof(type)))
#define MR_GC_NEW_ATTRIB(type, site) MR_GC_NEW(type)
#define MR_GC_NEW_UNCOLLECTABLE(type) MR_GC_NEW(type)
#define MR_GC_NEW_UNCOLLECTABLE_ATTRIB(type, site) MR_GC_NEW(type)
#define MR_GC_NEW_ARRAY(type, count) ((type *) MR_GC_malloc((count) * sizeof(type)))
#define MR_GC_NEW_ARRAY_ATTRIB(type, count, site) MR_GC_NEW_ARRAY(type, count)
#define MR_GC_RESIZE_ARRAY(old, type, count) ((type *) MR_GC_realloc(old, (count) * sizeof(type)))
#define MR_GC_RESIZE_ARRAY_ATTRIB(old, type, count) MR_GC_RESIZE_ARRAY(old, type, count)
typedef void (*MR_GC_finalizer)(void *object, void *data);
#define MR_GC_register_finalizer(object, finalizer, data) \
    ((void) (object), (void) (finalizer), (void) (data))
#define MR_bytes_to_words(size) (((size) + sizeof(MR_Word) - 1) / sizeof(MR_Word))
#define MR_incr_hp(to, words) ((to) = (MR_Word) MR_GC_NEW_ARRAY(MR_Word, words))
#define MR_incr_hp_atomic(to, words) MR_incr_hp(to, words)
#define MR_incr_hp_msg(to, words, site, name) MR_incr_hp(to, words)
#define MR_incr_hp_atomic_msg(to, words, site, name) MR_incr_hp(to, words)
#define MR_offset_incr_hp_atomic_msg(to, offset, words, site, name) \
    ((to) = (MR_Word) (MR_GC_NEW_ARRAY(MR_Word, words) + (offset)))

#define GC_malloc(size) MR_GC_malloc(size)
#define GC_MALLOC(size) MR_GC_malloc(size)
#define GC_malloc_atomic(size) MR_GC_malloc(size)
#define GC_MALLOC_ATOMIC(size) MR_GC_malloc(size)
#define GC_MALLOC_UNCOLLECTABLE(size) MR_GC_malloc(size)
#define GC_realloc(old, size) MR_GC_realloc(old, size)
#define GC_REALLOC(old, size) MR_GC_realloc(old, size)
#define GC_free(pointer) MR_GC_free(pointer)
#define GC_FREE(pointer) MR_GC_free(pointer)
#define GC_NEW(type) MR_GC_NEW(type)
#define GC_strdup(text) mdd_copy_string(text)
#define GC_STRDUP(text) mdd_copy_string(text)

void *MR_malloc(size_t size);
void *MR_realloc(void *old, size_t size);
char *MR_copy_string(const char *text);
#define MR_free(pointer) free(pointer)
#define MR_NEW(type) ((type *) MR_malloc(sizeof(type)))
#define MR_NEW_ARRAY(type, count) ((type *) MR_malloc((count) * sizeof(type)))
#define MR_RESIZE_ARRAY(old, type, count) ((type *) MR_realloc(old, (count) * sizeof(type)))
#define MR_memcpy(to, from, size) memcpy(to, from, size)
#define MR_memset(to, byte, size) memset(to, byte, size)

/* There are no registers to save. */

#define MR_save_registers() ((void) 0)
#define MR_restore_registers() ((void) 0)
#define MR_save_transient_registers() ((void) 0)
#define MR_restore_transient_registers() ((void) 0)
#define MR_save_transient_hp() ((void) 0)
#define MR_restore_transient_hp() ((void) 0)
#define MR_update_io(from, to) ((to) = (from))

/* Strings */

char *mdd_copy_string(const char *text);
MR_String MR_make_string(MR_AllocSiteInfoPtr site, const char *format, ...);
#define MR_make_string_const(text) ((MR_String) (text))
#define MR_string_const(text, length) ((MR_String) (text))
#define MR_make_aligned_string(to, text) ((to) = (MR_String) (text))
#define MR_make_aligned_string_copy(to, text) ((to) = mdd_copy_string(text))
#define MR_make_aligned_string_copy_msg(to, text, site) MR_make_aligned_string_copy(to, text)
#define MR_make_aligned_string_copy_saved_hp(to, text, site) MR_make_aligned_string_copy(to, text)
#define MR_allocate_aligned_string_msg(to, length, site) \
    ((to) = (MR_String) MR_GC_malloc((size_t) (length) + 1))
#define MR_allocate_aligned_string_saved_hp(to, length, site) \
    MR_allocate_aligned_string_msg(to, length, site)
#define MR_streq(a, b) (strcmp(a, b) == 0)
#define MR_strdiff(a, b) (strcmp(a, b) != 0)
#define MR_strneq(a, b, length) (strncmp(a, b, length) == 0)
#define MR_strcmp(a, b) strcmp(a, b)
#define MR_isalnum(c) isalnum((unsigned char) (c))
#define MR_isalpha(c) isalpha((unsigned char) (c))
#define MR_isdigit(c) isdigit((unsigned char) (c))
#define MR_islower(c) islower((unsigned char) (c))
#define MR_isspace(c) isspace((unsigned char) (c))
#define MR_isupper(c) isupper((unsigned char) (c))
#define MR_is_ascii(c) ((unsigned) (c) <= 0x7f)
#define MR_is_surrogate(c) (((unsigned) (c) & 0xFFFFF800u) == 0xD800)
#define MR_utf8_is_single_byte(byte) (((unsigned) (byte) & 0x80) == 0)
#define MR_utf8_is_lead_byte(byte) ((unsigned char) (byte) - 0xC0u < 0x3E)
#define MR_utf8_is_trail_byte(byte) (((unsigned) (byte) & 0xC0) == 0x80)
size_t MR_utf8_width(MR_Char c);
size_t MR_utf8_encode(char *to, MR_Char c);
MR_int_least32_t MR_utf8_get(const char *text, MR_Integer offset);
MR_int_least32_t MR_utf8_get_next(const char *text, MR_Integer *offset);
MR_bool MR_utf8_next(const char *text, MR_Integer *offset);
MR_bool MR_utf8_prev(const char *text, MR_Integer *offset);
MR_bool MR_utf8_verify(const char *text);

/* Numbers in words */

__attribute__((unused)) static __inline__ MR_Word MR_float_to_word(MR_Float number)
{
    MR_Word word;
    memcpy(&word, &number, sizeof word);
    return word;
}

__attribute__((unused)) static __inline__ MR_Float mdd_word_to_float(MR_Word word)
{
    MR_Float number;
    memcpy(&number, &word, sizeof number);
    return number;
}

#define MR_word_to_float(word) mdd_word_to_float((MR_Word) (word))
#define MR_word_to_int64(word) ((int64_t) (word))
#define MR_word_to_uint64(word) ((uint64_t) (word))
#define MR_int64_to_word(number) ((MR_Word) (number))
#define MR_uint64_to_word(number) ((MR_Word) (number))
#define MR_is_nan(number) isnan(number)
#define MR_is_infinite(number) isinf(number)
#define MR_is_finite(number) isfinite(number)

/* Lists */

MR_Word mdd_list_part(MR_Word list, int part);
MR_Word mdd_list_cons(MR_Word head, MR_Word tail);
#define MR_list_empty() ((MR_Word) 0)
#define MR_list_empty_msg(site) MR_list_empty()
#define MR_list_is_empty(list) ((MR_Word) (list) == 0)
#define MR_list_head(list) mdd_list_part((MR_Word) (list), 0)
#define MR_list_tail(list) mdd_list_part((MR_Word) (list), 1)
#define MR_list_cons(head, tail) mdd_list_cons((MR_Word) (head), (MR_Word) (tail))
#define MR_list_cons_msg(head, tail, site) MR_list_cons(head, tail)
#define MR_string_list_cons(head, tail) MR_list_cons(head, tail)
#define MR_string_list_cons_msg(head, tail, site) MR_list_cons(head, tail)

/* A value of a foreign type is held in a word if it fits, and otherwise in a box. */

MR_Word mdd_pack(const void *value, size_t size);
void mdd_unpack(void *value, size_t size, MR_Word word);
#define MR_MAYBE_BOX_FOREIGN_TYPE(type, value, box) \
    do { type mdd_value = (value); (box) = mdd_pack(&mdd_value, sizeof mdd_value); } while (0)
#define MR_MAYBE_UNBOX_FOREIGN_TYPE(type, box, value) \
    mdd_unpack(&(value), sizeof(type), (MR_Word) (box))

/* The standard streams of C stand for the program's, and have no descriptors of their own. */

int mdd_fileno(FILE *file);
#undef fileno
#define fileno(file) mdd_fileno(file)

/* Ending the program must not end the debugger. */

void mdd_exit(int status) __attribute__((noreturn));
#define exit mdd_exit
#define _exit mdd_exit

/* For the code that mdd writes around the user's */

#ifdef _WIN32
#define MDD_VISIBLE __declspec(dllexport)
#else
#define MDD_VISIBLE __attribute__((visibility("default")))
#endif
void mdd_call_mercury(const char *name, MR_Word *words);
