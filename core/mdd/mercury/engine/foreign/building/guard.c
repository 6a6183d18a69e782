/* Runs the user's C on mdd's behalf. It lends C the program's standard streams, passes on its
 * requests, and comes back from a crash, a fatal error or `exit`.
 *
 * The numbers of the two enumerations are those of running/library.py. This follows support.c.
 */

#include <setjmp.h>
#include <signal.h>

enum ending { RETURNED, CRASHED, FATAL_ERROR, EXITED, ABANDONED };
enum request { WRITE, READ, UNREAD, CALL_MERCURY, LIST_PART };

#define HANDLE_MARK ((MR_Word) 0xDEAD)

#ifdef _WIN32
#define sigjmp_buf jmp_buf
#define sigsetjmp(jump, keeps_mask) setjmp(jump)
#define siglongjmp longjmp
#endif

struct guard {
    sigjmp_buf jump;
    MR_Word *words;
};

/* Nonzero if the call of C is to be abandoned. */
static int (*host)(int request, MR_Word *words);
static __thread struct guard *guard;
static long own_process;

static void __attribute__((noreturn)) leave(enum ending ending, MR_Word detail)
{
    guard->words[0] = detail;
    siglongjmp(guard->jump, ending);
}

static int is_guarded(void) { return guard != NULL && getpid() == own_process; }

static int ask(enum request request, MR_Word *words)
{
    struct guard *suspended = guard;
    int saved_errno = errno, is_abandoned;
    guard = NULL;
    is_abandoned = host(request, words);
    guard = suspended;
    errno = saved_errno;
    return is_abandoned;
}

/* The standard streams */

#if defined(__GLIBC__) || defined(__APPLE__) || defined(__FreeBSD__)

static FILE *lent[3], *real[3];
static int has_read, is_giving_back;

static ssize_t write_stream(void *descriptor, const char *bytes, size_t size)
{
    MR_Word words[] = {(MR_Word) descriptor, (MR_Word) bytes, size};
    if (getpid() != own_process) {
        return write((int) words[0], bytes, size);
    }
    return ask(WRITE, words) ? 0 : (ssize_t) size;
}

static ssize_t read_stream(void *descriptor, char *bytes, size_t size)
{
    MR_Word words[] = {0, (MR_Word) bytes, size};
    (void) descriptor;
    if (is_giving_back) {
        return 0;
    }
    has_read = 1;
    return ask(READ, words) ? -1 : (ssize_t) words[0];
}

#ifdef __GLIBC__
static FILE *open_stream(void *descriptor)
{
    cookie_io_functions_t functions = {read_stream, write_stream, NULL, NULL};
    return fopencookie(descriptor, descriptor ? "w" : "r", functions);
}
#else
static int write_bsd(void *descriptor, const char *bytes, int size)
{
    return (int) write_stream(descriptor, bytes, (size_t) size);
}

static int read_bsd(void *descriptor, char *bytes, int size)
{
    return (int) read_stream(descriptor, bytes, (size_t) size);
}

static FILE *open_stream(void *descriptor)
{
    return descriptor ? fwopen(descriptor, write_bsd) : fropen(descriptor, read_bsd);
}
#endif

/* New ones are made after a crash, which may have left one locked. */
static void make_streams(void)
{
    MR_Word descriptor;
    if (real[0] == NULL) {
        real[0] = stdin, real[1] = stdout, real[2] = stderr;
    }
    for (descriptor = 0; descriptor < 3; descriptor++) {
        lent[descriptor] = open_stream((void *) descriptor);
        if (descriptor > 0) {
            setvbuf(lent[descriptor], NULL, _IONBF, 0);
        }
    }
    has_read = 0;
}

static void lend_streams(void)
{
    stdin = lent[0], stdout = lent[1], stderr = lent[2];
}

/* What C has buffered of the input but not used is Mercury's to read. */
static void give_back_input(void)
{
    char rest[2 * BUFSIZ];
    MR_Word words[] = {0, (MR_Word) rest, 0};
    is_giving_back = 1;
    words[2] = fread(rest, 1, sizeof rest, lent[0]);
    is_giving_back = has_read = 0;
    clearerr(lent[0]);
    ask(UNREAD, words);
}

static void take_back_streams(void)
{
    fflush(lent[1]);
    fflush(lent[2]);
    if (has_read) {
        give_back_input();
    }
    stdin = real[0], stdout = real[1], stderr = real[2];
}

MDD_VISIBLE int mdd_lends_streams(void) { return 1; }

/* A library may have kept the real streams. */
MDD_VISIBLE void mdd_flush(void) { fflush(real[1]), fflush(real[2]); }

#else

static FILE *lent[3];
static void make_streams(void) {}
static void lend_streams(void) {}
static void take_back_streams(void) { fflush(stdout), fflush(stderr); }
MDD_VISIBLE int mdd_lends_streams(void) { return 0; }
MDD_VISIBLE void mdd_flush(void) { take_back_streams(); }

#endif

#undef fileno
int mdd_fileno(FILE *file)
{
    return file == lent[0] ? 0 : file == lent[1] ? 1 : file == lent[2] ? 2 : fileno(file);
}

/* Crashes */

#ifdef _WIN32

static void on_signal(int number)
{
    if (guard != NULL) {
        leave(CRASHED, (MR_Word) number);
    }
}

static void catch_crashes(void) {}

static void prepare_thread(void)
{
    signal(SIGSEGV, on_signal), signal(SIGFPE, on_signal);
    signal(SIGILL, on_signal), signal(SIGABRT, on_signal);
}

#else

/* The last is sent by mdd to end a call that is taking too long. */
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGURG};
static struct sigaction earlier[NSIG];

static void on_signal(int number, siginfo_t *information, void *context)
{
    if (is_guarded() && (number != SIGURG || information->si_pid == own_process)) {
        leave(CRASHED, (MR_Word) number);
    }
    if (earlier[number].sa_flags & SA_SIGINFO) {
        earlier[number].sa_sigaction(number, information, context);
    } else if (number != SIGURG) {
        sigaction(number, &earlier[number], NULL);
        raise(number);
    }
}

static void catch_crashes(void)
{
    struct sigaction action;
    size_t index;
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK | SA_RESTART;
    for (index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        sigaction(crashes[index], &action, &earlier[crashes[index]]);
    }
}

/* The handler needs a stack of its own, in case C has overflowed the thread's. One that the thread
   has already is kept, since its owner may expect to free it. */
static void prepare_thread(void)
{
    static __thread char room[64 * 1024];
    static __thread int is_prepared;
    if (!is_prepared) {
        stack_t stack = {.ss_sp = room, .ss_size = sizeof room}, present;
        if (sigaltstack(NULL, &present) != 0 || (present.ss_flags & SS_DISABLE)) {
            sigaltstack(&stack, NULL);
        }
        is_prepared = 1;
    }
}

#endif

/* Endings */

static void __attribute__((noreturn)) fatal_error(const char *text)
{
    if (is_guarded()) {
        leave(FATAL_ERROR, (MR_Word) text);
    }
    MR_warning("%s", text);
    _Exit(EXIT_FAILURE);
}

void MR_fatal_error(const char *format, ...)
{
    char *text;
    FORMAT_INTO(text, format);
    fatal_error(text);
}

void MR_external_fatal_error(const char *place, const char *format, ...)
{
    char *text;
    FORMAT_INTO(text, format);
    fatal_error(MR_make_string(NULL, "%s: %s", place, text));
}

void mdd_exit(int status)
{
    fflush(NULL);
    if (is_guarded()) {
        leave(EXITED, (MR_Word) status);
    }
    _Exit(status);
}

/* Requests */

MR_Word mdd_list_part(MR_Word list, int part)
{
    MR_Word words[] = {list, (MR_Word) part};
    if (list >> 48 != HANDLE_MARK) {
        return ((MR_Word *) list)[part];
    }
    if (ask(LIST_PART, words) && guard != NULL) {
        leave(ABANDONED, 0);
    }
    return words[0];
}

void mdd_call_mercury(const char *name, MR_Word *arguments)
{
    MR_Word words[] = {(MR_Word) name, (MR_Word) arguments};
    int is_abandoned;
    if (!is_guarded()) {
        MR_fatal_error("`%s' was called from a thread or process that C started", name);
    }
    take_back_streams();
    is_abandoned = ask(CALL_MERCURY, words);
    lend_streams();
    if (is_abandoned) {
        leave(ABANDONED, 0);
    }
}

/* What mdd calls */

MDD_VISIBLE void mdd_start(int (*given_host)(int, MR_Word *))
{
    host = given_host;
    own_process = getpid();
    make_streams();
    catch_crashes();
}

/* Entries that read what C has given back, since that may be a bad pointer. */

MDD_VISIBLE void mdd_measure_string(MR_Word *words) { words[0] = strlen((char *) words[0]); }

MDD_VISIBLE void mdd_read_cell(MR_Word *words)
{
    memcpy(words, (void *) words[0], 2 * sizeof *words);
}

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif
MDD_VISIBLE char **mdd_environment(void) { return environ; }

/* For any ending but the usual one, the first word says more: the signal, text or status. */
MDD_VISIBLE int mdd_run(void (*entry)(MR_Word *), MR_Word *words)
{
    struct guard own, *outer = guard;
    int ending;
    own.words = words;
    prepare_thread();
    lend_streams();
    ending = sigsetjmp(own.jump, 0);
    if (ending == RETURNED) {
        guard = &own;
        entry(words);
    } else if (ending == CRASHED) {
        make_streams();
    }
    guard = outer;
    take_back_streams();
    return ending;
}
