/* Crossing between Python and native code. Each side has its own copy of the counters, and the
   side that is left brings the other's up to date. */

#include <pthread.h>
#include <time.h>

/* Python 3.12 allows only a few hundred calls from C within one another. */
enum { MOST_NESTED_ENTRIES = 60 };
enum { FUEL = 1024, NANOSECONDS_BETWEEN_POLLS = 2000000, DEPTH_BETWEEN_POLLS = 50000 };

/* No procedure has a frame so large that the calls between two checks could fill the reserve. */
#define STACK_RESERVE ((uintptr_t) 512 << 20)
#define LEAST_STACK ((uintptr_t) 2000 << 20)

/* One call of native code from Python. */
typedef struct Entry {
    struct Entry *outer;            /* On this thread. */
    struct Entry *older, **link;    /* In this run. */
    int64_t nesting;
    Object *caller;                 /* The Python frame that made the call. */
    Frame *innermost;               /* These two are set while it has called Python back. */
    int64_t depth;
} Entry;

static _Thread_local struct {
    Entry *entry;
    uintptr_t lowest;               /* Above every address, if the stack is too small. */
} thread;

static uintptr_t lowest_address(void)
{
    size_t size = 0;
    void *bottom = NULL;
#if defined(__APPLE__)
    size = pthread_get_stacksize_np(pthread_self());
    bottom = (char *) pthread_get_stackaddr_np(pthread_self()) - size;
#else
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &bottom, &size);
        pthread_attr_destroy(&attributes);
    }
#endif
    return size < LEAST_STACK ? UINTPTR_MAX : (uintptr_t) bottom + STACK_RESERVE;
}

INLINE int has_stack(void) { return (uintptr_t) __builtin_frame_address(0) > thread.lowest; }

static int may_enter(void)
{
    if (thread.lowest == 0) thread.lowest = lowest_address();
    return has_stack() && (thread.entry == NULL || thread.entry->nesting < MOST_NESTED_ENTRIES);
}

static int is_open(Run *run) { return ((Cell *) run->closed_cell)->contents != TRUE && may_enter(); }

INLINE int64_t count_in(Object *number)
{
    double value = unbox_real(number);
    return value < 9e18 ? (int64_t) value : INT64_MAX;
}

static void set_counter(Object *cell, int64_t count)
{
    Object *old = ((Cell *) cell)->contents;
    if (count_in(old) == count) return;
    ((Cell *) cell)->contents = box_real((double) count);
    release(old);
}

static void set_stops(Run *run)
{
    run->stop = run->wanted < run->next_tick ? run->wanted : run->next_tick;
    run->watched_stop = run->awake < run->stop ? run->awake : run->stop;
}

/* The watch is a `NativeWatch`. */
static void rearm(Run *run, Object *watch)
{
    run->wanted = count_in(ITEM(watch, 0));
    run->awake = count_in(ITEM(watch, 1));
    run->next_tick = count_in(ITEM(watch, 2));
    run->floor = count_in(ITEM(watch, 3));
    run->is_deep = ITEM(watch, 4) == TRUE;
    run->split_call = count_in(ITEM(watch, 5));
    run->split_count = count_in(ITEM(watch, 6));
    run->watches_exceptions = ITEM(watch, 7) == TRUE;
    run->tick = count_in(ITEM(watch, 9));
    run->steady_depth = count_in(ITEM(watch, 10));
    set_stops(run);
    Object *watched = ITEM(watch, 8);
    if (watched != run->watched || run->must_rearm)
        for (Procedure *each = run->first_with_events; each; each = each->next_with_events) {
            int is_watched = watched == NONE || PySet_Contains(watched, each->head) == 1;
            each->stop = is_watched ? &run->watched_stop : &run->stop;
        }
    run->must_rearm = 0;
    run->watched = watched;
    /* While the old one is held, no new one can have its address. */
    Object *old = ((Cell *) run->last_watch_cell)->contents;
    run->watch = ((Cell *) run->last_watch_cell)->contents = retain(watch);
    release(old);
}

static void read_counters(Run *run)
{
    run->events = count_in(((Cell *) run->events_cell)->contents);
    run->calls = count_in(((Cell *) run->calls_cell)->contents);
    Object *watch = ((Cell *) run->watch_cell)->contents;
    if (watch != run->watch || run->must_rearm) rearm(run, watch);
}

static void write_counters(Run *run)
{
    set_counter(run->events_cell, run->events);
    set_counter(run->calls_cell, run->calls);
}

static void begin_entry(Run *run, Entry *entry)
{
    Entry *outer = thread.entry;
    *entry = (Entry) {outer, run->entries, &run->entries, outer ? outer->nesting + 1 : 0, 0, 0, 0};
    if (entry->older != NULL) entry->older->link = &entry->older;
    run->entries = thread.entry = entry;
    run->frame = NULL;
    run->depth = outer ? outer->depth : 0;
    read_counters(run);
}

static void end_entry(Run *run, Entry *entry)
{
    write_counters(run);
    *entry->link = entry->older;
    if (entry->older != NULL) entry->older->link = entry->link;
    thread.entry = entry->outer;
}

/* Python code may run only between these two. */

static Entry *go_to_python(Run *run)
{
    Entry *entry = thread.entry;
    if (entry->caller == NULL && run->frame != NULL) entry->caller = PyEval_GetFrame();
    entry->innermost = run->frame;
    entry->depth = run->depth;
    write_counters(run);
    return entry;
}

static void come_back(Run *run, Entry *entry)
{
    run->frame = entry->innermost;
    run->depth = entry->depth;
    entry->innermost = NULL;
    read_counters(run);
}

static Object *call_back(Run *run, Object *function, Object *const *arguments, size_t count)
{
    if (UNLIKELY(!has_stack())) function = run->stack_is_full, count = 0;
    Entry *entry = go_to_python(run);
    Object *result = PyObject_Vectorcall(function, arguments, count, NULL);
    come_back(run, entry);
    return result;
}

/* For a function whose result is of no use. */
static int discard(Object *result)
{
    release(result);
    return result == NULL ? RAISED : 0;
}

Object *look_up(Run *run, Object *mapping, Object *key)
{
    Entry *entry = go_to_python(run);
    Object *value = PyObject_GetItem(mapping, key);
    come_back(run, entry);
    if (value == NULL) return NULL;
    int64_t slot = slot_for(mapping, key);
    run->remembered[slot].mapping = mapping;
    run->remembered[slot].key = key;
    run->remembered[slot].value = value;
    release(value);
    return value;
}

/* Whether Python should have a turn: for other threads, Ctrl-C and the limits. */
static int is_poll_due(Run *run, int64_t depth_allowed)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int64_t time = (int64_t) now.tv_sec * 1000000000 + now.tv_nsec;
    if (time - run->polled_time < NANOSECONDS_BETWEEN_POLLS && has_stack()
        && llabs(run->depth - run->polled_depth) < depth_allowed)
        return 0;
    run->polled_time = time;
    run->polled_depth = run->depth;
    return 1;
}

int refuel(Run *run)
{
    run->fuel = FUEL;
    if (!is_poll_due(run, DEPTH_BETWEEN_POLLS)) return 0;
    return discard(call_back(run, run->poll, NULL, 0));
}

void report_impossible(void)
{
    PyErr_SetString(PyExc_AssertionError, "a goal has ended as its determinism says it cannot");
}
