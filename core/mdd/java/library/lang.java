// java.lang, but for its numbers and texts. front/library.py says how these files are read.

final class Natives {
    // An array is a Python list, so it can grow.
    static native void append(Object array, Object element);
    static native void appendUnboxed(Object array, Object box);
    static native void insert(Object array, int index, Object element);
    static native <T> T remove(T[] array, int index);
    static native void splice(Object array, int from, int to, Object elements);
    static native <T> T slice(T array, int from, int to);
    static native <T> T copy(T object);
    static native void noteMismatch(Object expected, Object actual);
    static native String shown(Object value);
}

class Object {
    boolean equals(Object other) { return this == other; }
    int hashCode() { return System.identityHashCode(this); }
    String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    final native Class<?> getClass();
    Object clone() { return Natives.copy(this); }
}

final class Class<T> {
    native String getName();
    native String getSimpleName();
    native boolean isInstance(Object value);
    native boolean isArray();
    native T[] getEnumConstants();
    native boolean isAssignableFrom(Class<?> other);
    T cast(Object value) {
        if (value != null && !isInstance(value)) throw new ClassCastException();
        return (T) value;
    }
    String toString() { return "class " + getName(); }
}

abstract class Enum<E> implements Comparable<E> {
    private String name;
    private int ordinal;
    static <T> T named$(T constant, String name, int ordinal) {
        ((Enum) constant).name = name;
        ((Enum) constant).ordinal = ordinal;
        return constant;
    }
    static <T> T constantNamed$(T[] constants, String name) {
        for (T each : constants) if (name.equals(((Enum) each).name)) return each;
        throw new IllegalArgumentException("No enum constant " + name);
    }
    final String name() { return name; }
    final int ordinal() { return ordinal; }
    String toString() { return name; }
    int compareTo(E other) { return ordinal - ((Enum) other).ordinal; }
}

final class Void {}
interface Cloneable {}
interface Serializable {}
interface Comparable<T> { int compareTo(T other); }
interface Runnable { void run(); }
interface AutoCloseable { void close(); }
interface Closeable extends AutoCloseable {}

// There is one thread, so a lock is always free.
interface Lock {
    default void lock() {}
    default void unlock() {}
}

class ReentrantLock implements Lock {}

interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<T> action) { for (T each : this) action.accept(each); }
}

final class System {
    static final PrintStream out = new PrintStream(), err = new PrintStream();
    static native int identityHashCode(Object object);
    static String lineSeparator() { return "\n"; }
    static native void arraycopy(Object source, int from, Object target, int to, int count);
    // each int long char boolean byte short
    static void arraycopy($type[] source, int from, $type[] target, int to, int count) {
        if (from < 0 || to < 0 || count < 0
                || count > source.length - from || count > target.length - to)
            throw new ArrayIndexOutOfBoundsException();
        $type[] before = Arrays.clone(source);
        for (int i = 0; i < count; i++) target[to + i] = before[from + i];
    }
    // end
}

final class PrintStream {
    void print(Object value) {}
    void println(Object value) {}
    void println() {}
    void printf(String format, Object... values) {}
    void flush() {}
}

class Throwable {
    private String message;
    private Throwable cause;
    Throwable() {}
    Throwable(String message) { this.message = message; }
    Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
    String getMessage() { return message; }
    String getLocalizedMessage() { return getMessage(); }
    Throwable getCause() { return cause; }
    Throwable initCause(Throwable cause) { this.cause = cause; return this; }
    void printStackTrace() {}
    String toString() {
        return getClass().getName() + (getMessage() == null ? "" : ": " + getMessage());
    }
}

class Error extends Throwable { $constructors() }
class AssertionError extends Error {
    $constructors()
    AssertionError(Object detail) { super(String.valueOf(detail)); }
}
class StackOverflowError extends Error { $constructors() }
class OutOfMemoryError extends Error { $constructors() }
class Exception extends Throwable { $constructors() }
class IOException extends Exception { $constructors() }
class InterruptedException extends Exception { $constructors() }
class CloneNotSupportedException extends Exception { $constructors() }
class RuntimeException extends Exception { $constructors() }
class ArithmeticException extends RuntimeException { $constructors() }
class ClassCastException extends RuntimeException { $constructors() }
class ConcurrentModificationException extends RuntimeException { $constructors() }
class EmptyStackException extends RuntimeException { $constructors() }
class IllegalArgumentException extends RuntimeException { $constructors() }
class IllegalStateException extends RuntimeException { $constructors() }
class IndexOutOfBoundsException extends RuntimeException { $constructors() }
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException { $constructors() }
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException { $constructors() }
class NegativeArraySizeException extends RuntimeException { $constructors() }
class NoSuchElementException extends RuntimeException { $constructors() }
class NullPointerException extends RuntimeException { $constructors() }
class NumberFormatException extends IllegalArgumentException { $constructors() }
class IllegalFormatException extends IllegalArgumentException { $constructors() }
class UnsupportedOperationException extends RuntimeException { $constructors() }

class $constructors {
    $Self() {}
    $Self(String message) { super(message); }
    $Self(Throwable cause) { super(cause); }
    $Self(String message, Throwable cause) { super(message, cause); }
}
