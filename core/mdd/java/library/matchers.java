// The commonest forms of `assertThat`: AssertJ's chain, and Hamcrest's matchers.

final class Assertion<T> {
    private final T actual;
    private Assertion(T actual) { this.actual = actual; }
    private Assertion<T> that(boolean holds, String wanted) {
        if (!holds)
            throw new AssertionFailedError("expected " + wanted + " but was "
                    + Natives.shown(actual));
        return this;
    }
    private List<Object> elements() {
        that(actual != null, "not null");
        List<Object> all = new ArrayList<>();
        if (actual instanceof Iterable<?> some) some.forEach(each -> all.add(each));
        else if (actual instanceof Map<?, ?> map) all.addAll(map.entrySet());
        else if (actual instanceof Optional<?> maybe) maybe.ifPresent(each -> all.add(each));
        else if (actual instanceof CharSequence text) text.chars().forEach(each -> all.add(each));
        else all.addAll(Arrays.asList(Arrays.boxed(actual)));
        return all;
    }
    // A number that is written as an int may stand for a long or a double.
    private static Object like(Object model, Object value) {
        if (!(value instanceof Integer number)) return value;
        return model instanceof Long ? (Object) (long) number : model instanceof Double
                ? (Object) (double) number : value;
    }
    private List<Object> like(Object[] values) {
        boolean isArray = values.length == 1 && values[0] != null
                && values[0].getClass() == actual.getClass() && actual.getClass().isArray();
        List<Object> all = new ArrayList<>(Arrays.asList(isArray
                ? Arrays.boxed(values[0]) : values));
        if (!elements().isEmpty()) all.replaceAll(each -> like(elements().get(0), each));
        return all;
    }
    private int compared(Object other) {
        return ((Comparable<Object>) actual).compareTo(like(actual, other));
    }
    Assertion<T> as(String description, Object... values) { return this; }
    Assertion<T> isEqualTo(Object expected) {
        if (!Objects.deepEquals(like(actual, expected), actual))
            throw Checks.mismatch(expected, actual);
        return this;
    }
    Assertion<T> isNotEqualTo(Object other) {
        return that(!Objects.deepEquals(like(actual, other), actual), "another value");
    }
    Assertion<T> isSameAs(Object expected) { Checks.assertSame(expected, actual); return this; }
    Assertion<T> isTrue() { return isEqualTo(true); }
    Assertion<T> isFalse() { return isEqualTo(false); }
    Assertion<T> isZero() { return isEqualTo(0); }
    Assertion<T> isNull() { return isEqualTo(null); }
    Assertion<T> isNotNull() { return that(actual != null, "not null"); }
    Assertion<T> isLessThan(Object other) {
        return that(compared(other) < 0, "less than " + other);
    }
    Assertion<T> isGreaterThan(Object other) {
        return that(compared(other) > 0, "more than " + other);
    }
    Assertion<T> isLessThanOrEqualTo(Object other) {
        return that(compared(other) <= 0, "at most " + other);
    }
    Assertion<T> isGreaterThanOrEqualTo(Object other) {
        return that(compared(other) >= 0, "at least " + other);
    }
    Assertion<T> isEmpty() { return hasSize(0); }
    Assertion<T> isNotEmpty() { return that(!elements().isEmpty(), "something"); }
    Assertion<T> isPresent() { return isNotEmpty(); }
    Assertion<T> hasSize(int size) { return that(elements().size() == size, "a size of " + size); }
    Assertion<T> contains(Object... parts) {
        if (!(actual instanceof String text))
            return that(elements().containsAll(like(parts)), "to find " + Natives.shown(parts));
        for (Object each : parts)
            that(text.contains(each.toString()), "to find " + Natives.shown(each));
        return this;
    }
    Assertion<T> containsExactly(Object... expected) {
        if (!Objects.deepEquals(like(expected).toArray(), elements().toArray()))
            throw Checks.mismatch(like(expected), actual);
        return this;
    }
    Assertion<T> containsExactlyInAnyOrder(Object... expected) {
        List<Object> left = elements();
        for (Object each : like(expected))
            if (!left.remove(each)) throw Checks.mismatch(like(expected), actual);
        return that(left.isEmpty(), Natives.shown(expected));
    }
    Assertion<T> containsOnly(Object... expected) {
        contains(expected);
        return that(like(expected).containsAll(elements()), "only " + Natives.shown(expected));
    }
    Assertion<T> containsExactlyElementsOf(Iterable<?> expected) {
        return containsExactly(new Assertion<Object>(expected).elements().toArray());
    }
    Assertion<T> doesNotContain(Object... parts) {
        for (Object each : actual instanceof String ? Arrays.asList(parts) : like(parts))
            that(actual instanceof String text ? !text.contains(each.toString())
                    : !elements().contains(each), "not to find " + Natives.shown(each));
        return this;
    }
    Assertion<T> startsWith(String part) {
        return that(endOf(0, part), "to begin with " + Natives.shown(part));
    }
    Assertion<T> endsWith(String part) {
        return that(endOf(1, part), "to end with " + Natives.shown(part));
    }
    private boolean endOf(int side, String part) {
        if (actual instanceof String text) return side == 0 ? text.startsWith(part) : text.endsWith(part);
        List<Object> all = elements();
        return !all.isEmpty() && part.equals(all.get(side * (all.size() - 1)));
    }
    Assertion<T> containsKey(Object key) {
        return that(actual instanceof Map<?, ?> map && map.containsKey(key),
                "the key " + Natives.shown(key));
    }
    Assertion<T> doesNotContainKey(Object key) {
        return that(actual instanceof Map<?, ?> map && !map.containsKey(key),
                "no key " + Natives.shown(key));
    }
    Assertion<T> containsEntry(Object key, Object value) {
        containsKey(key);
        Checks.assertEquals(value, ((Map<Object, Object>) actual).get(key));
        return this;
    }
    Assertion<T> hasValue(Object value) { return containsExactly(value); }
    Assertion<T> isNotPresent() { return isEmpty(); }
    Assertion<T> isPositive() { return that(((Number) actual).doubleValue() > 0, "more than 0"); }
    Assertion<T> isNegative() { return that(((Number) actual).doubleValue() < 0, "less than 0"); }
    Assertion<T> isBetween(Object low, Object high) {
        return isGreaterThanOrEqualTo(low).isLessThanOrEqualTo(high);
    }
    Assertion<T> isCloseTo(double expected, double tolerance) {
        Checks.assertEquals(expected, ((Number) actual).doubleValue(), tolerance);
        return this;
    }
    Assertion<T> isEqualByComparingTo(Object expected) {
        if (actual instanceof BigDecimal && expected instanceof String text)
            expected = new BigDecimal(text);
        if (actual == null || compared(expected) != 0) throw Checks.mismatch(expected, actual);
        return this;
    }
    Assertion<T> isInstanceOf(Class<?> expected) {
        return that(expected.isInstance(actual), "a " + expected.getSimpleName());
    }
    private Assertion<String> message() {
        that(actual != null, "an exception");
        return new Assertion<String>(((Throwable) actual).getMessage());
    }
    Assertion<T> hasMessage(String expected) { message().isEqualTo(expected); return this; }
    Assertion<T> hasMessageContaining(String part) { message().contains(part); return this; }
    Assertion<T> withMessage(String expected) { return hasMessage(expected); }
    Assertion<T> withMessageContaining(String part) { return hasMessageContaining(part); }
    void doesNotThrowAnyException() { that(actual == null, "no exception"); }
}

final class Thrower {
    private final Class<?> expected;
    private Thrower(Class<?> expected) { this.expected = expected; }
    Assertion<Throwable> isThrownBy(Executable code) {
        return Checks.assertThatThrownBy(code).isInstanceOf(expected);
    }
}

interface Expectation { void check(Object actual); }

class MatcherAssert extends Checks {}
class Matchers extends CoreMatchers {}

class CoreMatchers {
    static Expectation is(Expectation wanted) { return wanted; }
    static Expectation is(Object expected) { return equalTo(expected); }
    static Expectation equalTo(Object expected) {
        return actual -> {
            if (!Objects.deepEquals(expected, actual)) throw Checks.mismatch(expected, actual);
        };
    }
    static Expectation not(Object unwanted) { return not(equalTo(unwanted)); }
    static Expectation not(Expectation unwanted) {
        return actual -> {
            try {
                unwanted.check(actual);
            } catch (AssertionFailedError expected) {
                return;
            }
            throw new AssertionFailedError("did not expect " + Natives.shown(actual));
        };
    }
    static Expectation nullValue() { return equalTo(null); }
    static Expectation notNullValue() { return not(nullValue()); }
    static Expectation empty() { return hasSize(0); }
    static Expectation hasSize(int size) {
        return actual -> Checks.assertThat(actual).hasSize(size);
    }
    static Expectation hasItem(Object item) { return hasItems(item); }
    static Expectation hasItems(Object... items) {
        return actual -> Checks.assertThat(actual).contains(items);
    }
    static Expectation containsString(String part) { return hasItem(part); }
    static Expectation contains(Object... items) {
        return actual -> Checks.assertThat(actual).containsExactly(items);
    }
    static Expectation containsInAnyOrder(Object... items) {
        return actual -> Checks.assertThat(actual).containsExactlyInAnyOrder(items);
    }
    static Expectation lessThan(Object other) {
        return actual -> Checks.assertThat(actual).isLessThan(other);
    }
    static Expectation greaterThan(Object other) {
        return actual -> Checks.assertThat(actual).isGreaterThan(other);
    }
    static Expectation closeTo(double expected, double tolerance) {
        return actual -> Checks.assertEquals(expected, ((Number) actual).doubleValue(), tolerance);
    }
}
