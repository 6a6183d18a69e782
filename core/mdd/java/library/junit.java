// The assertions of JUnit. Version 4 takes a message first, and version 5 takes it last.

interface Executable { void execute(); }
interface ThrowingRunnable extends Executable {}
interface ThrowingSupplier<T> { T get(); }
class AssertionFailedError extends AssertionError { $constructors() }
class TestAbortedException extends RuntimeException { $constructors() }

class Checks {
    private static AssertionError mismatch(Object expected, Object actual) {
        Natives.noteMismatch(expected, actual);
        return new AssertionFailedError("expected " + Natives.shown(expected) + " but was "
                + Natives.shown(actual));
    }
    static <T> T fail() { throw new AssertionFailedError("fails"); }
    static <T> T fail(String message) { throw new AssertionFailedError("fails: " + message); }
    static void assertTrue(boolean holds) { if (!holds) throw mismatch(true, false); }
    static void assertFalse(boolean holds) { if (holds) throw mismatch(false, true); }
    static <T> Assertion<T> assertThat(T actual) { return new Assertion<T>(actual); }
    static Assertion<Throwable> assertThatThrownBy(Executable code) {
        return assertThat(assertThrows(Throwable.class, code));
    }
    static Assertion<Throwable> assertThatCode(Executable code) {
        return assertThat(catchThrowable(code));
    }
    static Throwable catchThrowable(Executable code) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            return thrown;
        }
        return null;
    }
    static Thrower assertThatExceptionOfType(Class<?> expected) { return new Thrower(expected); }
    static Thrower assertThatIllegalArgumentException() {
        return new Thrower(IllegalArgumentException.class);
    }
    static double within(double tolerance) { return tolerance; }
    static double offset(double tolerance) { return tolerance; }
    static <K, V> Map.Entry<K, V> entry(K key, V value) { return Map.entry(key, value); }
    static void assertThat(Object actual, Expectation wanted) { wanted.check(actual); }
    static void assertThat(String message, Object actual, Expectation wanted) {
        wanted.check(actual);
    }
    static void assertNull(Object actual) { if (actual != null) throw mismatch(null, actual); }
    static void assertNotNull(Object actual) {
        if (actual == null) throw new AssertionFailedError("expected not null");
    }
    static void assertSame(Object expected, Object actual) {
        if (expected != actual) throw mismatch(expected, actual);
    }
    static void assertNotSame(Object first, Object second) {
        if (first == second)
            throw new AssertionFailedError("expected two objects, but they are one");
    }
    static void assertEquals(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) throw mismatch(expected, actual);
    }
    static void assertEquals(String expected, String actual) {
        if (expected == null ? actual != null : !expected.equals(actual))
            throw mismatch(expected, actual);
    }
    // each int long char boolean double
    static void assertEquals($type expected, $type actual) {
        if ($Box.compare(expected, actual) != 0) throw mismatch(expected, actual);
    }
    static void assertEquals($type expected, $Box actual) {
        assertEquals((Object) expected, (Object) actual);
    }
    static void assertEquals($Box expected, $type actual) {
        assertEquals((Object) expected, (Object) actual);
    }
    static void assertNotEquals($type unexpected, $type actual) {
        assertNotEquals((Object) unexpected, (Object) actual);
    }
    // end
    static void assertEquals(double expected, double actual, double tolerance) {
        if (Double.compare(expected, actual) != 0 && !(Math.abs(expected - actual) <= tolerance))
            throw mismatch(expected, actual);
    }
    static void assertNotEquals(Object unexpected, Object actual) {
        if (Objects.equals(unexpected, actual))
            throw new AssertionFailedError("expected anything but " + Natives.shown(actual));
    }
    // each int long char boolean byte short double float
    static void assertArrayEquals($type[] expected, $type[] actual) {
        if (!Arrays.equals(expected, actual)) throw mismatch(expected, actual);
    }
    // end
    // each double float
    static void assertArrayEquals($type[] expected, $type[] actual, double tolerance) {
        if (actual == null || expected.length != actual.length) throw mismatch(expected, actual);
        for (int i = 0; i < actual.length; i++) assertEquals(expected[i], actual[i], tolerance);
    }
    // end
    static void assertArrayEquals(Object[] expected, Object[] actual) {
        if (!Objects.deepEquals(expected, actual)) throw mismatch(expected, actual);
    }
    static <T extends Throwable> T assertThrows(Class<T> expected, Executable code) {
        String wanted = "expected " + expected.getSimpleName();
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (expected.isInstance(thrown)) return (T) thrown;
            throw new AssertionFailedError(wanted + " but it threw "
                    + thrown.getClass().getSimpleName());
        }
        throw new AssertionFailedError(wanted + " but nothing was thrown");
    }
}

class Assert extends Checks {
    static void assertTrue(String message, boolean holds) { assertTrue(holds); }
    static void assertFalse(String message, boolean holds) { assertFalse(holds); }
    static void assertNull(String message, Object actual) { assertNull(actual); }
    static void assertNotNull(String message, Object actual) { assertNotNull(actual); }
    static void assertSame(String message, Object expected, Object actual) {
        assertSame(expected, actual);
    }
    static void assertNotSame(String message, Object first, Object second) {
        assertNotSame(first, second);
    }
    static void assertEquals(Object[] expected, Object[] actual) {
        assertArrayEquals(expected, actual);
    }
    static void assertEquals(String message, Object expected, Object actual) {
        assertEquals(expected, actual);
    }
    static void assertEquals(String message, long expected, long actual) {
        assertEquals(expected, actual);
    }
    static void assertEquals(String message, double expected, double actual, double tolerance) {
        assertEquals(expected, actual, tolerance);
    }
    static void assertNotEquals(String message, Object unexpected, Object actual) {
        assertNotEquals(unexpected, actual);
    }
    static void assertNotEquals(String message, long unexpected, long actual) {
        assertNotEquals(unexpected, actual);
    }
    // each int long char boolean byte short
    static void assertArrayEquals(String message, $type[] expected, $type[] actual) {
        assertArrayEquals(expected, actual);
    }
    // end
    static void assertArrayEquals(String message, double[] expected, double[] actual,
            double tolerance) {
        assertArrayEquals(expected, actual, tolerance);
    }
    static void assertArrayEquals(String message, Object[] expected, Object[] actual) {
        assertArrayEquals(expected, actual);
    }
    static <T extends Throwable> T assertThrows(String message, Class<T> expected,
            Executable code) {
        return assertThrows(expected, code);
    }
}

class TestCase extends Assert {
    void setUp() {}
    void tearDown() {}
}

class Assertions extends Checks {
    static void assertTrue(BooleanSupplier holds) { assertTrue(holds.getAsBoolean()); }
    static void assertFalse(BooleanSupplier holds) { assertFalse(holds.getAsBoolean()); }
    $withMessage(String)
    $withMessage(Supplier<String>)
    static <T> void assertIterableEquals(Iterable<T> expected, Iterable<T> actual) {
        List<T> wanted = new ArrayList<>(), found = new ArrayList<>();
        expected.forEach(each -> wanted.add(each));
        actual.forEach(each -> found.add(each));
        assertEquals(wanted, found);
    }
    static <T> T assertInstanceOf(Class<T> expected, Object actual) {
        if (!expected.isInstance(actual))
            throw new AssertionFailedError("expected a " + expected.getSimpleName());
        return (T) actual;
    }
    static <T extends Throwable> T assertThrowsExactly(Class<T> expected, Executable code) {
        T thrown = assertThrows(expected, code);
        assertEquals(expected.getSimpleName(), thrown.getClass().getSimpleName());
        return thrown;
    }
    static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) { return code.get(); }
    static void assertDoesNotThrow(Executable code) { code.execute(); }
    static void assertAll(Executable... all) { for (Executable each : all) each.execute(); }
    static void assertAll(String heading, Executable... all) { assertAll(all); }
    // A test's limit of time is passed over: work is counted in steps.
    static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code) { return code.get(); }
    static void assertTimeout(Duration limit, Executable code) { code.execute(); }
    static <T> T assertTimeoutPreemptively(Duration limit, ThrowingSupplier<T> code) {
        return code.get();
    }
    static void assertTimeoutPreemptively(Duration limit, Executable code) { code.execute(); }
}

class $withMessage {
    static void assertTrue(boolean holds, $Argument message) { assertTrue(holds); }
    static void assertFalse(boolean holds, $Argument message) { assertFalse(holds); }
    static void assertNull(Object actual, $Argument message) { assertNull(actual); }
    static void assertNotNull(Object actual, $Argument message) { assertNotNull(actual); }
    static void assertSame(Object expected, Object actual, $Argument message) {
        assertSame(expected, actual);
    }
    static void assertNotSame(Object first, Object second, $Argument message) {
        assertNotSame(first, second);
    }
    static void assertEquals(Object expected, Object actual, $Argument message) {
        assertEquals(expected, actual);
    }
    static void assertNotEquals(Object unexpected, Object actual, $Argument message) {
        assertNotEquals(unexpected, actual);
    }
    // each int long char double
    static void assertEquals($type expected, $type actual, $Argument message) {
        assertEquals(expected, actual);
    }
    static void assertEquals($type expected, $Box actual, $Argument message) {
        assertEquals(expected, actual);
    }
    static void assertEquals($Box expected, $type actual, $Argument message) {
        assertEquals(expected, actual);
    }
    // end
    static void assertEquals(double expected, double actual, double tolerance, $Argument message) {
        assertEquals(expected, actual, tolerance);
    }
    // each int long char boolean byte short double
    static void assertArrayEquals($type[] expected, $type[] actual, $Argument message) {
        assertArrayEquals(expected, actual);
    }
    // end
    static void assertArrayEquals(double[] expected, double[] actual, double tolerance,
            $Argument message) {
        assertArrayEquals(expected, actual, tolerance);
    }
    static void assertArrayEquals(Object[] expected, Object[] actual, $Argument message) {
        assertArrayEquals(expected, actual);
    }
    static <T> void assertIterableEquals(Iterable<T> expected, Iterable<T> actual,
            $Argument message) {
        assertIterableEquals(expected, actual);
    }
    static <T extends Throwable> T assertThrows(Class<T> expected, Executable code,
            $Argument message) {
        return assertThrows(expected, code);
    }
}

class Assumptions {
    static void assumeTrue(boolean holds) { if (!holds) throw new TestAbortedException(); }
    static void assumeFalse(boolean holds) { assumeTrue(!holds); }
}

class Assume extends Assumptions {}

interface Arguments {
    Object[] get();
    static Arguments of(Object... all) { return () -> all; }
    static Arguments arguments(Object... all) { return () -> all; }
    // The rows of a @MethodSource, which may be a stream, a collection or an array.
    static List<Object[]> rows$(Object source) {
        if (source instanceof IntStream numbers) source = numbers.boxed();
        if (source instanceof LongStream numbers) source = numbers.boxed();
        if (source instanceof Stream<?> stream) source = stream.toList();
        List<Object[]> rows = new ArrayList<>();
        for (Object each : source instanceof Collection<?> all
                ? all.toArray() : Arrays.boxed(source))
            rows.add(each instanceof Arguments row ? row.get() : each instanceof Object[]
                    ? (Object[]) each : new Object[] {each});
        return rows;
    }
}
