/* The memory that Python cuts into small objects.

   A program that builds large values spends a fifth of its time in the faults of new pages. So the
   system is asked for all the pages of an arena at once. */

#include <sys/mman.h>

#if defined(MAP_POPULATE)

static ArenaAllocator usual_arenas;

/* Python also keeps its frames in memory from here, of other sizes. It frees any by unmapping. */
static void *allocate_arena(void *context, size_t size)
{
    if (size != ARENA_SIZE) return usual_arenas.allocate(context, size);
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
    void *arena = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0);
    return arena == MAP_FAILED ? NULL : arena;
}

static void prepare_arenas(void)
{
    PyObject_GetArenaAllocator(&usual_arenas);
    ArenaAllocator arenas = usual_arenas;
    arenas.allocate = allocate_arena;
    PyObject_SetArenaAllocator(&arenas);
}

#else

static void prepare_arenas(void) {}

#endif
