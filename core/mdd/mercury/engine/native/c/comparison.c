/* Equality and the standard order. `type_forms.py` says what form each type has, and leaves the
   unusual ones to `values/comparison.py`. */

enum { IN_PYTHON, INTEGER_FORM, FLOAT_FORM, STRING_FORM, RECORD, CONSTANT_FIRST, CONSTANT_LAST, TAGGED };

#define ORDER(left, right) ((left) < (right) ? LESS : (left) > (right) ? GREATER : EQUAL)

INLINE int compare_integers(Object *left, Object *right)
{
    if (DIGIT_COUNT(((Integer *) left)->tag) <= 2 && DIGIT_COUNT(((Integer *) right)->tag) <= 2) {
        int64_t one = unbox_integer(left), other = unbox_integer(right);
        return ORDER(one, other);
    }
    if (PyObject_RichCompareBool(left, right, PYTHON_LESS) == 1) return LESS;
    return PyObject_RichCompareBool(left, right, PYTHON_EQUAL) == 1 ? EQUAL : GREATER;
}

static int compare_in_python(Run *run, Object *function, Object *left, Object *right)
{
    Object *arguments[] = {left, right}, *result = call_back(run, function, arguments, 2);
    run->order_is_doubtful = 1;
    if (result == NULL) return RAISED;
    int order = (int) unbox_integer(result);
    release(result);
    return order;
}

/* The loop follows last arguments, so a long list takes no stack. */
int compare_terms(Run *run, Object *type, Object *left, Object *right, int order)
{
    for (;;) {
        Object *form = remembered(run, run->type_forms, type);
        if (form == NULL) return RAISED;
        Object *fields = ITEM(form, 1);
        int64_t offset = 0, shape = tag_of(form);
        switch (shape) {
        case IN_PYTHON:
            return compare_in_python(run, ITEM(fields, order), left, right);
        case INTEGER_FORM:
            return compare_integers(left, right);
        case FLOAT_FORM:
            /* A NaN is equal to nothing, yet neither before nor after anything. */
            if (!order) return unbox_real(left) == unbox_real(right) ? EQUAL : LESS;
            run->order_is_doubtful |= __builtin_isunordered(unbox_real(left), unbox_real(right));
            return ORDER(unbox_real(left), unbox_real(right));
        case STRING_FORM: {
            if (!order) return strings_are_equal(left, right) ? EQUAL : LESS;
            int sign = PyUnicode_Compare(left, right);
            return ORDER(sign, 0);
        }
        case CONSTANT_FIRST:
        case CONSTANT_LAST:
            if (SIZE(left) && SIZE(right)) break;
            if (shape == CONSTANT_FIRST) return ORDER(SIZE(left), SIZE(right));
            return ORDER(SIZE(right), SIZE(left));
        case TAGGED:
            if (tag_of(left) != tag_of(right)) return ORDER(tag_of(left), tag_of(right));
            fields = ITEM(fields, tag_of(left));
            offset = 1;
        }
        int64_t last = SIZE(fields) - 1;
        if (left == right || last < 0) return EQUAL;
        if (use_fuel(run) < 0) return RAISED;
        for (int64_t index = 0; index < last; index++) {
            Object *one = ITEM(left, offset + index), *other = ITEM(right, offset + index);
            run->depth++;
            int result = compare(run, ITEM(fields, index), one, other, order);
            run->depth--;
            if (result != EQUAL) return result;
        }
        type = ITEM(fields, last);
        left = ITEM(left, offset + last);
        right = ITEM(right, offset + last);
        if (type == run->int_type) return compare_integers(left, right);
    }
}
