/* What generated procedures use. It follows objects.h, and the files beside it define the rest.

   A procedure reads its inputs from an array of words and puts its outputs after them. It borrows
   the inputs, and gives a reference to each output. Numbers, characters and enumerations are
   passed unboxed; all else is the very object that the generated Python would hold. */

#define MAYBE_UNUSED __attribute__((unused))
#define QUOTED(text) #text
#define LABEL(prefix, name) QUOTED(prefix) "mdd_native_" #name
/* Shared between libraries, under a name that no program's own C will have. */
#define SHARED(name) __asm__(LABEL(__USER_LABEL_PREFIX__, name))

enum { RAISED = -1, FAILED, SUCCEEDED, AGAIN, AGAIN_FROM_FIRST };
enum { EQUAL, LESS, GREATER };

typedef union {
    Object *object;
    int64_t integer;
    uint64_t natural;
    double real;
} Word;

typedef struct Procedure Procedure;
typedef struct Run Run;

/* A running call of a procedure with events. The variables that the debugger shows follow it. */
typedef struct Frame {
    struct Frame *caller;
    Procedure *procedure;
    Object *view;           /* What stands for it in Python, once the debugger has looked. */
    int64_t place;          /* The events that it is at, or the call that it is making. */
    int64_t began, call;
    int64_t dropped;        /* How many earlier calls of a long loop it stands for. */
    int64_t first_began, first_call;
} Frame;

/* A call that can have more solutions. It is released as an object is, but has no type. */
typedef struct Generator {
    Object head;
    int (*next)(struct Generator *, Word *outputs);
    Procedure *procedure;
    int64_t resume_at;
    int64_t held;           /* How many of `owned` are in use while it waits. */
    Object **owned;
} Generator;

/* `bridge.py` has the same fields for these two. */
struct Procedure {
    int (*code)(Procedure *, Word *);
    Run *run;
    const int64_t *stop;
    void *constants;
    const char *kinds;      /* A letter for each input and output: see `Kind`. */
    int64_t inputs, outputs, can_fail, can_redo;
    Object *python;         /* The same procedure in Python, or NULL until `find_python` is called. */
    Object *find_python;
    Object *closures;       /* The address of the procedure for each closure's code. */
    Object *head, *new_view, *places;
    Procedure *next_with_events;
};

enum { REMEMBERED = 2048 };

struct Run {
    int64_t events, calls, depth, fuel;
    Frame *frame;
    int64_t stop, watched_stop, floor, is_deep, split_call, split_count;
    int64_t wanted, awake, next_tick, watches_exceptions, tick, steady_depth;
    int64_t polled_depth, polled_time, must_rearm, order_is_doubtful;
    Object *events_cell, *calls_cell, *watch_cell, *last_watch_cell, *closed_cell;
    Object *watch, *watched;
    Object *reach, *unwound, *leave, *keep_frames, *note_loop, *poll, *stack_is_full;
    Object *unwind_class, *thrown_class, *rewind_class, *type_forms, *int_type, *mutables;
    Procedure *first_with_events;
    struct Entry *entries;
    struct { Object *mapping, *key, *value; } remembered[REMEMBERED];
};

/* Values */

enum { LONGEST_SPARE_TUPLE = 12, LEAST_SMALL = -5, SMALL_COUNT = 262 };

typedef struct { Object *first; int64_t room; } Spares;

extern struct Heap {
    Spares tuples[LONGEST_SPARE_TUPLE + 1], integers, floats;
    Object *small_integers[SMALL_COUNT], *characters[256];
} heap SHARED(heap);

void destroy(Object *) SHARED(destroy);
Object *allocate_tuple(int64_t size) SHARED(allocate_tuple);
Object *box_large_integer(int64_t) SHARED(box_large_integer);
Object *box_natural(uint64_t) SHARED(box_natural);
Object *box_real(double) SHARED(box_real);
Object *box_character(int64_t) SHARED(box_character);
int64_t unbox_large_integer(Object *) SHARED(unbox_large_integer);
int64_t unbox_wide_character(Object *) SHARED(unbox_wide_character);
double unbox_other_real(Object *) SHARED(unbox_other_real);
int64_t arm_for(Object *arms, Object *key, int64_t otherwise) SHARED(arm_for);

INLINE void release(Object *object)
{
    if (object != NULL && was_last_reference(object)) destroy(object);
}

/* Gives up the remaining solutions, if it is a generator. */
INLINE Object *pruned(Object *object)
{
    if (object == NULL || object->type != NULL) return object;
    destroy(object);
    return NULL;
}

/* Spare objects are linked through their counts of references. */
INLINE Object *take_spare(Spares *spares)
{
    Object *object = spares->first;
    spares->first = (Object *) object->references;
    spares->room++;
    object->references = 1;
    return object;
}

INLINE Object *new_tuple(int64_t size)
{
    if (size <= LONGEST_SPARE_TUPLE && LIKELY(heap.tuples[size].first != NULL))
        return take_spare(&heap.tuples[size]);
    return allocate_tuple(size);
}

/* Puts a list cell at the end, and gives the new end. It takes over the element. */
INLINE Object **add_cell(Object **end, Object *element)
{
    Object *cell = *end = new_tuple(2);
    ITEM(cell, 0) = element;
    ITEM(cell, 1) = NULL;
    return &ITEM(cell, 1);
}

INLINE Object *box_integer(int64_t value)
{
    uint64_t index = (uint64_t) value - LEAST_SMALL;
    return index < SMALL_COUNT ? retain(heap.small_integers[index]) : box_large_integer(value);
}

INLINE int64_t unbox_integer(Object *object)
{
    Integer *integer = (Integer *) object;
    if (LIKELY(HAS_ONE_DIGIT(integer->tag))) return SIGN(integer->tag) * integer->digits[0];
    return unbox_large_integer(object);
}

INLINE uint64_t unbox_natural(Object *object) { return (uint64_t) unbox_integer(object); }

INLINE double unbox_real(Object *object)
{
    return LIKELY(object->type == &PyFloat_Type) ? ((Float *) object)->value
                                                 : unbox_other_real(object);
}

INLINE int64_t unbox_character(Object *object)
{
    return LIKELY(IS_ASCII(object)) ? ASCII(object)[0] : unbox_wide_character(object);
}

INLINE int64_t tag_of(Object *term) { return unbox_integer(ITEM(term, 0)); }

INLINE int strings_are_equal(Object *left, Object *right)
{
    return left == right || (LENGTH(left) == LENGTH(right) && PyUnicode_Compare(left, right) == 0);
}

/* Python's `//` and `%`. The divisor is not 0. */

INLINE int64_t floor_quotient(int64_t dividend, int64_t divisor)
{
    if (divisor == -1) return -dividend;
    return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0));
}

INLINE int64_t floor_remainder(int64_t dividend, int64_t divisor)
{
    int64_t remainder = divisor == -1 ? 0 : dividend % divisor;
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

INLINE uint64_t natural_quotient(uint64_t dividend, uint64_t divisor) { return dividend / divisor; }
INLINE uint64_t natural_remainder(uint64_t dividend, uint64_t divisor) { return dividend % divisor; }

int compare_terms(Run *, Object *type, Object *left, Object *right, int order) SHARED(compare_terms);

/* It gives RAISED, or else EQUAL, LESS or GREATER. Where `order` is not wanted, LESS and
   GREATER only mean that the two differ. Most comparisons are of small integers. */
INLINE int compare(Run *run, Object *type, Object *left, Object *right, int order)
{
    Integer *one = (Integer *) left, *other = (Integer *) right;
    if (type != run->int_type || !HAS_ONE_DIGIT(one->tag) || !HAS_ONE_DIGIT(other->tag))
        return compare_terms(run, type, left, right, order);
    int64_t difference = SIGN(one->tag) * one->digits[0] - SIGN(other->tag) * other->digits[0];
    return difference < 0 ? LESS : difference > 0 ? GREATER : EQUAL;
}

/* Calls */

Object *look_up(Run *, Object *mapping, Object *key) SHARED(look_up);
int call_closure(Procedure *, Object *closure, const char *kinds, Word *) SHARED(call_closure);
int next_as(Object *generator, const char *kinds, Word *outputs) SHARED(next_as);
void *new_generator(Procedure *, size_t size, int (*next)(Generator *, Word *))
    SHARED(new_generator);
int refuel(Run *) SHARED(refuel);
void report_impossible(void) SHARED(report_impossible);

INLINE int64_t slot_for(Object *mapping, Object *key)
{
    return (((uintptr_t) mapping >> 4) * 31 + ((uintptr_t) key >> 4)) % REMEMBERED;
}

/* `mapping[key]`, borrowed, for a mapping that keeps its keys and never changes a value. */
INLINE Object *remembered(Run *run, Object *mapping, Object *key)
{
    int64_t slot = slot_for(mapping, key);
    if (LIKELY(run->remembered[slot].key == key && run->remembered[slot].mapping == mapping))
        return run->remembered[slot].value;
    return look_up(run, mapping, key);
}

INLINE int call(Procedure *procedure, Word *words) { return procedure->code(procedure, words); }

INLINE int next(Object *generator, Word *outputs)
{
    return ((Generator *) generator)->next((Generator *) generator, outputs);
}

/* Code without events uses fuel, so that other threads get to run and the limits are checked. */
INLINE int use_fuel(Run *run) { return UNLIKELY(--run->fuel < 0) ? refuel(run) : 0; }

/* Events. `monitor.py` has the same steps for generated Python. */

int reach(Frame *, int64_t place, int is_final) SHARED(reach);
int unwound(Frame *, Word *outputs) SHARED(unwound);
int leave_loop(Frame *) SHARED(leave_loop);
int keep_frames(Run *) SHARED(keep_frames);
void close_view(Frame *) SHARED(close_view);

INLINE void push_frame(Run *run, Frame *frame, Procedure *procedure)
{
    frame->caller = run->frame;
    frame->procedure = procedure;
    frame->view = NULL;
    frame->place = frame->dropped = 0;
    run->frame = frame;
    run->depth++;
}

INLINE void pop_frame(Run *run, Frame *frame)
{
    if (UNLIKELY(frame->view != NULL)) close_view(frame);
    run->frame = frame->caller;
    run->depth--;
}

INLINE void begin_call(Run *run, Frame *frame)
{
    frame->began = run->events;
    frame->call = ++run->calls;
}

/* Both are true if a signal was raised. */
#define COUNT(count, place) \
    (UNLIKELY((run->events += (count)) >= *self->stop) && reach(&f->frame, place, 0) < 0)
#define COUNT_FINAL(count, place) \
    (UNLIKELY((run->events += (count)) >= *self->stop || f->frame.call <= run->floor) \
        && reach(&f->frame, place, 1) < 0)

/* While the stack is deep: whether a tail call is to reuse its caller's frame, or RAISED. */
INLINE int drops_frame(Run *run, Frame *frame)
{
    if (frame->call <= run->floor) return 0;
    if (frame->dropped == 0) {
        frame->first_began = frame->began;
        frame->first_call = frame->call;
    }
    if (UNLIKELY(frame->first_call == run->split_call) && frame->dropped == run->split_count)
        return keep_frames(run);
    frame->dropped++;
    return 1;
}
