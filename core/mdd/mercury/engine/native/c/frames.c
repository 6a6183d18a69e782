/* Events: calling the monitor, and showing it native frames as if they were Python's.

   A frame's view is a `NativeFrame`. Its `state` is the frame's address until the call ends or
   waits, and from then on a dictionary of its inputs. So no view can read memory that is gone. */

static Object *state_name, *beneath_name, *call_name, *began_name;
static Object *call_number_name, *first_event_name, *result_name;

/* `beneath` is the Python frame that called the native code. The result is borrowed. */
static Object *view_of(Frame *frame, Object *beneath)
{
    if (frame->view == NULL) {
        Object *arguments[] = {box_integer((int64_t) frame), beneath ? beneath : NONE};
        frame->view = PyObject_Vectorcall(frame->procedure->new_view, arguments, 2, NULL);
        release(arguments[0]);
    }
    if (frame->view == NULL || frame->dropped == 0) return frame->view;
    Object *arguments[] = {
        frame->view,
        box_integer(frame->first_call), box_integer(frame->first_began), box_integer(frame->dropped),
    };
    Object *noted = PyObject_Vectorcall(frame->procedure->run->note_loop, arguments, 4, NULL);
    for (int index = 1; index < 4; index++) release(arguments[index]);
    return discard(noted) < 0 ? NULL : frame->view;
}

/* Calls `function(view, call number, more)`. */
static Object *show(Frame *frame, Object *function, Object *more)
{
    Run *run = frame->procedure->run;
    if (!has_stack() && function != run->unwound) return call_back(run, run->stack_is_full, NULL, 0);
    Entry *entry = go_to_python(run);
    Object *arguments[] = {view_of(frame, entry->caller), box_integer(frame->call), more};
    Object *result = arguments[0] ? PyObject_Vectorcall(function, arguments, 3, NULL) : NULL;
    release(arguments[1]);
    come_back(run, entry);
    return result;
}

static void put(Object *dictionary, Object *name, Object *value)
{
    if (PyDict_SetItem(dictionary, name, value) < 0) or_exit(NULL);
    release(value);
}

/* A place lists the variables that have values there: each name, and then its kind and its
   position as one number. Place 0 has just the inputs. */
static Object *variables_at(Frame *frame, int64_t place)
{
    Object *values = or_exit(PyDict_New()), *listed = ITEM(frame->procedure->places, place);
    for (int64_t index = 0; index < SIZE(listed); index += 2) {
        int64_t where = unbox_integer(ITEM(listed, index + 1));
        put(values, ITEM(listed, index), box((char) where, ((Word *) (frame + 1))[where >> 8]));
    }
    put(values, call_name, box_integer(frame->call));
    put(values, began_name, box_integer(frame->began));
    return values;
}

void close_view(Frame *frame)
{
    Object *type, *value, *traceback, *view = frame->view;
    PyErr_Fetch(&type, &value, &traceback);
    if (view->references > 1) {
        Object *inputs = variables_at(frame, 0);
        if (PyObject_SetAttr(view, state_name, inputs) < 0) or_exit(NULL);
        release(inputs);
    }
    frame->view = NULL;
    release(view);
    PyErr_Restore(type, value, traceback);
}

INLINE int is_watched(Frame *frame, int64_t event)
{
    Run *run = frame->procedure->run;
    return event >= run->wanted || (frame->procedure->stop != &run->stop && event >= run->awake);
}

int reach(Frame *frame, int64_t place, int is_final)
{
    Run *run = frame->procedure->run;
    int is_only_tick = !is_watched(frame, run->events) && !(is_final && frame->call <= run->floor);
    if (is_only_tick && run->next_tick != 0 && !is_poll_due(run, run->steady_depth)) {
        run->next_tick = run->events + run->tick;
        set_stops(run);
        return 0;
    }
    frame->place = place;
    Object *number = box_integer(place), *result = show(frame, run->reach, number);
    release(number);
    return discard(result);
}

int leave_loop(Frame *frame)
{
    Run *run = frame->procedure->run;
    if (frame->view != NULL || is_watched(frame, run->events + frame->dropped))
        return discard(show(frame, run->leave, NONE));
    run->events += frame->dropped;
    return 0;
}

int keep_frames(Run *run) { return discard(call_back(run, run->keep_frames, NULL, 0)); }

static int64_t number_in(Object *signal, Object *name)
{
    Object *number = or_exit(PyObject_GetAttr(signal, name));
    int64_t count = count_in(number);
    release(number);
    return count;
}

/* Takes a signal past a frame, if the monitor would only count an event or do nothing. */
static int passes_unseen(Frame *frame, Object *signal)
{
    Run *run = frame->procedure->run;
    if (!PyErr_GivenExceptionMatches(signal, run->unwind_class)) return 1;
    if (frame->dropped) return 0;
    if (PyErr_GivenExceptionMatches(signal, run->rewind_class))
        return number_in(signal, call_number_name) != frame->call;
    if (!PyErr_GivenExceptionMatches(signal, run->thrown_class) || run->watches_exceptions
        || run->events + 1 >= *frame->procedure->stop || frame->call <= run->floor
        || number_in(signal, first_event_name) == 0)
        return 0;
    run->events++;
    return 1;
}

/* A signal is leaving the frame. The result is how the call ends, or that it starts again. */
int unwound(Frame *frame, Word *outputs)
{
    Object *type, *signal, *traceback;
    PyErr_Fetch(&type, &signal, &traceback);
    PyErr_NormalizeException(&type, &signal, &traceback);
    frame->place = 0;
    if (passes_unseen(frame, signal)) {
        PyErr_Restore(type, signal, traceback);
        return RAISED;
    }
    release(traceback);
    Object *verdict = show(frame, frame->procedure->run->unwound, signal);
    int status = verdict == NULL ? RAISED : (int) unbox_integer(verdict);
    if (verdict != NULL && status == RAISED) PyErr_Restore(retain(type), retain(signal), NULL);
    if (status == SUCCEEDED)
        status = take_result(frame->procedure, PyObject_GetAttr(signal, result_name), outputs);
    release(verdict);
    release(type);
    release(signal);
    return status;
}

/* What a view reads. */

static Frame *frame_behind(Object *view)
{
    Object *state = or_exit(PyObject_GetAttr(view, state_name));
    Frame *frame = state->type == &PyLong_Type ? (Frame *) unbox_integer(state) : NULL;
    release(state);
    return frame;
}

static Object *variables_of(Object *view)
{
    Frame *frame = frame_behind(view);
    return frame ? variables_at(frame, frame->place) : PyObject_GetAttr(view, state_name);
}

static Object *place_of(Object *view)
{
    Frame *frame = frame_behind(view);
    return box_integer(frame ? frame->place : 0);
}

static Object *view_beside(Object *view, Frame *frame)
{
    Object *beneath = or_exit(PyObject_GetAttr(view, beneath_name));
    Object *other = view_of(frame, beneath);
    release(beneath);
    return other ? retain(other) : NULL;
}

/* None if the caller is not native. */
static Object *caller_of(Object *view)
{
    Frame *frame = frame_behind(view);
    return frame && frame->caller ? view_beside(view, frame->caller) : retain(NONE);
}

/* Of the frames from here outwards that began after the event, the last that cannot redo. If there
   is none, the same view. No others are made. */
static Object *oldest_since(Object *view, int64_t event)
{
    Frame *oldest = NULL;
    for (Frame *frame = frame_behind(view); frame && frame->began >= event; frame = frame->caller)
        if (!frame->procedure->can_redo) oldest = frame;
    return oldest == NULL ? retain(view) : view_beside(view, oldest);
}

/* Counts by their places the callers that are of the same procedure, short of the oldest that began
   after the event, and at 0 the frames that those have dropped. It gives the next caller, or None. */
static Object *count_recursion(Object *view, int64_t event, int64_t *counts)
{
    Frame *frame = frame_behind(view), *at = frame ? frame->caller : NULL;
    if (at == NULL) return retain(NONE);
    while (at->procedure == frame->procedure && at->caller && at->caller->began >= event) {
        counts[at->place]++;
        counts[0] += at->dropped;
        at = at->caller;
    }
    return view_beside(view, at);
}

/* For each Python frame whose native callee has called Python back, the innermost view. */
static Object *innermost_views(Run *run)
{
    Object *views = or_exit(PyDict_New());
    for (Entry *entry = run->entries; entry != NULL; entry = entry->older) {
        if (entry->innermost == NULL) continue;
        Object *view = view_of(entry->innermost, entry->caller);
        if (view == NULL) {
            release(views);
            return NULL;
        }
        put(views, entry->caller, retain(view));
    }
    return views;
}
