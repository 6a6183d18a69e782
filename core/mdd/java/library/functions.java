// java.util.function, Comparator and Optional.

interface Supplier<T> { T get(); }
interface Callable<T> { T call(); }
interface BooleanSupplier { boolean getAsBoolean(); }
interface BiConsumer<T, U> { void accept(T first, U second); }
interface BiFunction<T, U, R> { R apply(T first, U second); }
interface BiPredicate<T, U> { boolean test(T first, U second); }

interface Consumer<T> {
    void accept(T value);
    default Consumer<T> andThen(Consumer<T> next) {
        return value -> { accept(value); next.accept(value); };
    }
}

interface Function<T, R> {
    R apply(T value);
    default <V> Function<T, V> andThen(Function<R, V> next) {
        return value -> next.apply(apply(value));
    }
    default <V> Function<V, R> compose(Function<V, T> first) { return first.andThen(this); }
    static <T> Function<T, T> identity() { return value -> value; }
}

interface UnaryOperator<T> extends Function<T, T> {
    static <T> UnaryOperator<T> identity() { return value -> value; }
}

interface BinaryOperator<T> extends BiFunction<T, T, T> {
    static <T> BinaryOperator<T> minBy(Comparator<T> order) {
        return (a, b) -> order.compare(a, b) <= 0 ? a : b;
    }
    static <T> BinaryOperator<T> maxBy(Comparator<T> order) {
        return (a, b) -> order.compare(a, b) >= 0 ? a : b;
    }
}

interface Predicate<T> {
    boolean test(T value);
    default Predicate<T> negate() { return value -> !test(value); }
    default Predicate<T> and(Predicate<T> other) {
        return value -> test(value) && other.test(value);
    }
    default Predicate<T> or(Predicate<T> other) {
        return value -> test(value) || other.test(value);
    }
    static <T> Predicate<T> not(Predicate<T> other) { return other.negate(); }
}

// classes int long double
interface $NameSupplier { $type getAs$Name(); }
// classes int long double
interface $NameConsumer { void accept($type value); }
// classes int long double
interface $NamePredicate { boolean test($type value); }
// classes int long double
interface $NameFunction<R> { R apply($type value); }
// classes int long double
interface To$NameFunction<T> { $type applyAs$Name(T value); }
// classes int long double
interface To$NameBiFunction<T, U> { $type applyAs$Name(T first, U second); }
// classes int long double
interface $NameUnaryOperator { $type applyAs$Name($type value); }
// classes int long double
interface $NameBinaryOperator { $type applyAs$Name($type first, $type second); }
// classes int long double
interface IntTo$NameFunction { $type applyAs$Name(int value); }
// classes int long double
interface LongTo$NameFunction { $type applyAs$Name(long value); }
// classes int long double
interface DoubleTo$NameFunction { $type applyAs$Name(double value); }

interface Comparator<T> {
    int compare(T first, T second);
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparing(Comparator<T> next) {
        return (a, b) -> {
            int sign = compare(a, b);
            return sign != 0 ? sign : next.compare(a, b);
        };
    }
    default <U> Comparator<T> thenComparing(Function<T, U> key) { return thenComparing(key, null); }
    default <U> Comparator<T> thenComparing(Function<T, U> key, Comparator<U> order) {
        return thenComparing(comparing(key, order));
    }
    private static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order != null ? order : naturalOrder();
    }
    static <T> Comparator<T> naturalOrder() { return (a, b) -> ((Comparable<T>) a).compareTo(b); }
    static <T> Comparator<T> reverseOrder() { return (a, b) -> ((Comparable<T>) b).compareTo(a); }
    static <T, U> Comparator<T> comparing(Function<T, U> key) { return comparing(key, null); }
    static <T, U> Comparator<T> comparing(Function<T, U> key, Comparator<U> given) {
        Comparator<U> order = orNatural(given);
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }
    static <T> Comparator<T> nullsFirst(Comparator<T> order) {
        return (a, b) -> a == null || b == null
                ? Boolean.compare(a != null, b != null) : order.compare(a, b);
    }
    static <T> Comparator<T> nullsLast(Comparator<T> order) {
        return nullsFirst(order.reversed()).reversed();
    }
    // each int long double
    static <T> Comparator<T> comparing$Name(To$NameFunction<T> key) {
        return (a, b) -> $Box.compare(key.applyAs$Name(a), key.applyAs$Name(b));
    }
    default Comparator<T> thenComparing$Name(To$NameFunction<T> key) {
        return thenComparing(comparing$Name(key));
    }
    // end
}

final class Optional<T> {
    private final T value;
    private Optional(T value) { this.value = value; }
    static <T> Optional<T> empty() { return new Optional<T>(null); }
    static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
    static <T> Optional<T> ofNullable(T value) { return new Optional<T>(value); }
    boolean isPresent() { return value != null; }
    boolean isEmpty() { return value == null; }
    T get() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    T orElse(T other) { return value != null ? value : other; }
    T orElseGet(Supplier<T> other) { return value != null ? value : other.get(); }
    T orElseThrow() { return get(); }
    T orElseThrow(Supplier<Throwable> problem) {
        if (value == null) throw problem.get();
        return value;
    }
    Optional<T> or(Supplier<Optional<T>> other) { return value != null ? this : other.get(); }
    void ifPresent(Consumer<T> action) { if (value != null) action.accept(value); }
    void ifPresentOrElse(Consumer<T> action, Runnable other) {
        if (value != null) action.accept(value); else other.run();
    }
    Optional<T> filter(Predicate<T> isKept) {
        return value == null || isKept.test(value) ? this : empty();
    }
    <U> Optional<U> map(Function<T, U> change) {
        return new Optional<U>(value == null ? null : change.apply(value));
    }
    <U> Optional<U> flatMap(Function<T, Optional<U>> change) {
        return value == null ? empty() : change.apply(value);
    }
    Stream<T> stream() { return Stream.ofNullable(value); }
    boolean equals(Object other) {
        return other instanceof Optional<?> that && Objects.equals(value, that.value);
    }
    int hashCode() { return Objects.hashCode(value); }
    String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}

// classes int long double
final class Optional$Name {
    private final Optional<$Box> boxed;
    private Optional$Name(Optional<$Box> boxed) { this.boxed = boxed; }
    static Optional$Name empty() { return new Optional$Name(Optional.empty()); }
    static Optional$Name of($type value) { return new Optional$Name(Optional.of(value)); }
    boolean isPresent() { return boxed.isPresent(); }
    boolean isEmpty() { return boxed.isEmpty(); }
    $type getAs$Name() { return boxed.get(); }
    $type orElse($type other) { return boxed.orElse(other); }
    $type orElseGet($NameSupplier other) { return isPresent() ? boxed.get() : other.getAs$Name(); }
    $type orElseThrow() { return boxed.get(); }
    $type orElseThrow(Supplier<Throwable> problem) { return boxed.orElseThrow(problem); }
    void ifPresent($NameConsumer action) { if (isPresent()) action.accept(boxed.get()); }
    boolean equals(Object other) {
        return other instanceof Optional$Name that && boxed.equals(that.boxed);
    }
    int hashCode() { return boxed.hashCode(); }
    String toString() { return boxed.toString().replace("Optional", "Optional$Name"); }
}
