/* The memory that Python cuts into small objects.

   A program that builds large values spends a third of its time in getting pages and giving them
   back. So all the pages of an arena are asked for at once, and some freed arenas are kept. */

#include <sys/mman.h>

#if defined(MAP_POPULATE)

enum { MOST_SPARE_ARENAS = 128 };

static ArenaAllocator usual_arenas;
static void *spare_arenas[MOST_SPARE_ARENAS];
static int spare_arena_count;

/* Python also keeps its frames in memory from here, of other sizes. It frees any by unmapping. */
static void *allocate_arena(void *context, size_t size)
{
    if (size != ARENA_SIZE) return usual_arenas.allocate(context, size);
    if (spare_arena_count > 0) return spare_arenas[--spare_arena_count];
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
    void *arena = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0);
    return arena == MAP_FAILED ? NULL : arena;
}

static void release_arena(void *context, void *arena, size_t size)
{
    if (size == ARENA_SIZE && spare_arena_count < MOST_SPARE_ARENAS)
        spare_arenas[spare_arena_count++] = arena;
    else
        usual_arenas.release(context, arena, size);
}

static void prepare_arenas(void)
{
    PyObject_GetArenaAllocator(&usual_arenas);
    PyObject_SetArenaAllocator(&(ArenaAllocator) {usual_arenas.context, allocate_arena, release_arena});
}

#else

static void prepare_arenas(void) {}

#endif
