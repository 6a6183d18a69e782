/* Calls whose two sides hold values differently: to and from Python, and of closures. */

static Object *declined;

/* Turns what a routine returned, which it releases, into the outputs. */
static int take_result(Procedure *procedure, Object *result, Word *outputs)
{
    if (result == NULL) return RAISED;
    int64_t count = procedure->outputs;
    const char *kinds = procedure->kinds + procedure->inputs;
    int status = SUCCEEDED;
    if (count == 0) {
        if (procedure->can_fail && !procedure->can_redo) status = PyObject_IsTrue(result);
    } else if (result == NONE && procedure->can_fail) {
        status = FAILED;
    } else if (count == 1) {
        outputs[0] = converted((Word) {.object = retain(result)}, 'o', kinds[0]);
    } else if (result->type == &PyTuple_Type && SIZE(result) == count) {
        for (int64_t index = 0; index < count; index++) {
            Word part = {.object = retain(ITEM(result, index))};
            outputs[index] = converted(part, 'o', kinds[index]);
        }
    } else {
        PyErr_SetString(PyExc_AssertionError, "a procedure has not given a tuple of its outputs");
        status = RAISED;
    }
    release(result);
    return status;
}

/* What a routine would return. It takes over the outputs. */
static Object *result_of(Procedure *procedure, int status, Word *outputs)
{
    if (status != SUCCEEDED) return status == FAILED ? retain(NONE) : NULL;
    int64_t count = procedure->outputs;
    const char *kinds = procedure->kinds + procedure->inputs;
    if (count == 0) return retain(TRUE);
    if (count == 1) return converted(outputs[0], kinds[0], 'o').object;
    Object *result = new_tuple(count);
    for (int64_t index = 0; index < count; index++)
        ITEM(result, index) = converted(outputs[index], kinds[index], 'o').object;
    return result;
}

/* Generators. A procedure that can redo gives one in place of its first output. */

void *new_generator(Procedure *procedure, size_t size, int (*next)(Generator *, Word *))
{
    Generator *generator = or_exit(PyObject_Malloc(size));
    *generator = (Generator) {{1, NULL}, next, procedure, 0, 0, NULL};
    return generator;
}

typedef struct { Generator generator; Object *iterator; } PythonGenerator;

static int next_from_python(Generator *generator, Word *outputs)
{
    Run *run = generator->procedure->run;
    if (!has_stack()) return discard(call_back(run, run->stack_is_full, NULL, 0));
    Entry *entry = go_to_python(run);
    Object *result = PyIter_Next(((PythonGenerator *) generator)->iterator);
    come_back(run, entry);
    if (result == NULL && !PyErr_Occurred()) return FAILED;
    return take_result(generator->procedure, result, outputs);
}

/* `next`, for a caller that may hold the outputs as other kinds. */
int next_as(Object *generator, const char *kinds, Word *outputs)
{
    Procedure *procedure = ((Generator *) generator)->procedure;
    int status = next(generator, outputs);
    for (int64_t index = 0; status == SUCCEEDED && index < procedure->outputs; index++)
        outputs[index] =
            converted(outputs[index], procedure->kinds[procedure->inputs + index], kinds[index]);
    return status;
}

/* From native code to Python. This is the code of every procedure that is not compiled. */

int call_python(Procedure *self, Word *words) SHARED(call_python);
int call_python(Procedure *self, Word *words)
{
    if (UNLIKELY(self->python == NULL)) {
        /* The cache may turn out to have its native code. */
        int (*code)(Procedure *, Word *) = self->code;
        if (discard(call_back(self->run, self->find_python, NULL, 0)) < 0) return RAISED;
        if (self->code != code) return call(self, words);
    }
    int64_t count = self->inputs;
    Object *inputs[count + 1];
    inputs[count] = NULL;
    for (int64_t index = 0; index < count; index++)
        inputs[index] = box(self->kinds[index], words[index]);
    Object *result = call_back(self->run, self->python, inputs, count);
    for (int64_t index = 0; index < count; index++) release(inputs[index]);
    if (!self->can_redo || result == NULL) return take_result(self, result, words + count);
    Object *iterator = PyObject_GetIter(result);
    release(result);
    if (iterator == NULL) return RAISED;
    PythonGenerator *made = new_generator(self, sizeof *made, next_from_python);
    made->iterator = iterator;
    made->generator.owned = &made->iterator;
    made->generator.held = 1;
    words[count].object = &made->generator.head;
    return SUCCEEDED;
}

/* `kinds` are those of the words. If the closure can redo, its inputs are all objects. */
int call_closure(Procedure *self, Object *closure, const char *kinds, Word *words)
{
    Object *address = remembered(self->run, self->closures, ITEM(closure, 0));
    if (address == NULL) return RAISED;
    Procedure *callee = (Procedure *) unbox_integer(address);
    int64_t held = SIZE(closure) - 1, given = callee->inputs - held, boxes = 0;
    Word own[callee->inputs + callee->outputs + 1];
    Object *boxed[given + 1];
    for (int64_t index = 0; index < held; index++)
        own[index] = unbox(callee->kinds[index], ITEM(closure, index + 1));
    for (int64_t index = 0; index < given; index++) {
        char from = kinds[index], to = callee->kinds[held + index];
        if (from == to) own[held + index] = words[index];
        else if (from == 'o') own[held + index] = unbox(to, words[index].object);
        else own[held + index] = unbox(to, boxed[boxes++] = box(from, words[index]));
    }
    int status = call(callee, own);
    while (boxes > 0) release(boxed[--boxes]);
    if (status != SUCCEEDED) return status;
    if (callee->can_redo) {
        words[given] = own[callee->inputs];
        return status;
    }
    for (int64_t index = given; index < given + callee->outputs; index++)
        words[index] = converted(own[held + index], callee->kinds[held + index], kinds[index]);
    return status;
}

/* From Python to native code. */

/* The solver and the debugger's queries can make values that no run would. */
static int is_of_kind(char kind, Object *value)
{
    if (kind == 'o') return 1;
    if (kind == 'r') return value->type == &PyFloat_Type;
    if (kind == 'c') return value->type == &PyUnicode_Type && LENGTH(value) == 1;
    if (value->type != &PyLong_Type && value->type != &PyBool_Type) return 0;
    if (kind == 'i' && DIGIT_COUNT(((Integer *) value)->tag) <= 2) return 1;
    if (kind == 'i') PyLong_AsLongLong(value);
    else PyLong_AsUnsignedLongLong(value);
    if (!PyErr_Occurred()) return 1;
    PyErr_Clear();
    return 0;
}

static void release_capsule(Object *capsule) { release(PyCapsule_GetPointer(capsule, NULL)); }

/* `holder` is a capsule of the generator, and then all that the generator borrows. */
static Object *next_for_python(Object *holder, Object *const *unused, int64_t count)
{
    (void) unused, (void) count;
    Generator *generator = PyCapsule_GetPointer(ITEM(holder, 0), NULL);
    Procedure *procedure = generator->procedure;
    Word outputs[procedure->outputs + 1];
    Entry entry;
    may_enter();
    begin_entry(procedure->run, &entry);
    int status = generator->next(generator, outputs);
    end_entry(procedure->run, &entry);
    return result_of(procedure, status, outputs);
}

static Object *iterator_over(Object *generator, Object *owner, Object *const *inputs, int64_t count)
{
    static Builtin builtin = {"next_solution", next_for_python, FAST_CALL, NULL};
    Object *holder = or_exit(PyTuple_New(count + 2));
    ITEM(holder, 0) = or_exit(PyCapsule_New(generator, NULL, release_capsule));
    ITEM(holder, 1) = retain(owner);
    for (int64_t index = 0; index < count; index++) ITEM(holder, index + 2) = retain(inputs[index]);
    Object *function = or_exit(PyCFunction_NewEx(&builtin, holder, NULL));
    Object *iterator = or_exit(PyCallIter_New(function, NONE));
    release(holder);
    release(function);
    return iterator;
}

/* `owner` is the address of a procedure, and then what keeps it alive. */
static Object *enter(Object *owner, Object *const *inputs, int64_t count)
{
    Procedure *procedure = (Procedure *) unbox_integer(ITEM(owner, 0));
    if (count != procedure->inputs || !is_open(procedure->run)) return retain(declined);
    Word words[count + procedure->outputs + 1];
    for (int64_t index = 0; index < count; index++) {
        if (!is_of_kind(procedure->kinds[index], inputs[index])) return retain(declined);
        words[index] = unbox(procedure->kinds[index], inputs[index]);
    }
    Entry entry;
    begin_entry(procedure->run, &entry);
    int status = call(procedure, words);
    end_entry(procedure->run, &entry);
    if (procedure->can_redo && status == SUCCEEDED)
        return iterator_over(words[count].object, owner, inputs, count);
    return result_of(procedure, status, words + count);
}
