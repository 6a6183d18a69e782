// java.util.stream. A stream feeds its elements to a sink, which returns false to have no more.

final class Stream<T> {
    interface Source<T> {
        // False if the sink stopped it.
        boolean feed(Predicate<T> sink);
    }
    private final Source<T> source;
    private Stream(Source<T> source) { this.source = source; }
    static <T> Stream<T> empty() { return new Stream<T>(sink -> true); }
    static <T> Stream<T> of(T... all) { return Arrays.asList(all).stream(); }
    static <T> Stream<T> ofNullable(T only) {
        return only == null ? empty() : Collections.singletonList(only).stream();
    }
    static <T> Stream<T> concat(Stream<T> first, Stream<T> second) {
        return new Stream<T>(sink -> first.source.feed(sink) && second.source.feed(sink));
    }
    static <T> Stream<T> generate(Supplier<T> next) {
        return new Stream<T>(sink -> { while (sink.test(next.get())) {} return false; });
    }
    static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
        return iterate(first, each -> true, next);
    }
    static <T> Stream<T> iterate(T first, Predicate<T> goesOn, UnaryOperator<T> next) {
        return new Stream<T>(sink -> {
            for (T each = first; goesOn.test(each); each = next.apply(each))
                if (!sink.test(each)) return false;
            return true;
        });
    }
    Stream<T> filter(Predicate<T> isKept) {
        return new Stream<T>(sink -> source.feed(each -> !isKept.test(each) || sink.test(each)));
    }
    <R> Stream<R> map(Function<T, R> change) {
        return new Stream<R>(sink -> source.feed(each -> sink.test(change.apply(each))));
    }
    <R> Stream<R> flatMap(Function<T, Stream<R>> parts) {
        return new Stream<R>(sink -> source.feed(each -> parts.apply(each).source.feed(sink)));
    }
    // each int long double
    $NameStream mapTo$Name(To$NameFunction<T> change) {
        return new $NameStream(map(each -> change.applyAs$Name(each)));
    }
    $NameStream flatMapTo$Name(Function<T, $NameStream> parts) {
        return new $NameStream(flatMap(each -> parts.apply(each).boxed()));
    }
    // end
    Stream<T> peek(Consumer<T> action) {
        return filter(each -> { action.accept(each); return true; });
    }
    Stream<T> distinct() { Set<T> seen = new HashSet<>(); return filter(each -> seen.add(each)); }
    Stream<T> sorted() { return sorted(null); }
    Stream<T> sorted(Comparator<T> order) {
        return new Stream<T>(sink -> {
            List<T> all = gathered();
            all.sort(order);
            return all.stream().source.feed(sink);
        });
    }
    Stream<T> takeWhile(Predicate<T> goesOn) {
        boolean[] isWanted = {true};
        return new Stream<T>(sink -> source.feed(each -> goesOn.test(each)
                && (isWanted[0] = sink.test(each))) || isWanted[0]);
    }
    Stream<T> dropWhile(Predicate<T> isDropped) {
        boolean[] hasBegun = {false};
        return filter(each -> hasBegun[0] = hasBegun[0] || !isDropped.test(each));
    }
    Stream<T> limit(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        long[] left = {count};
        boolean[] isWanted = {true};
        return new Stream<T>(sink ->
            count == 0 || source.feed(each -> (isWanted[0] = sink.test(each)) && --left[0] > 0)
                    || isWanted[0]);
    }
    Stream<T> skip(long count) {
        if (count < 0) throw new IllegalArgumentException("" + count);
        long[] left = {count};
        return filter(each -> left[0]-- <= 0);
    }
    Stream<T> parallel() { return this; }
    void forEach(Consumer<T> action) { source.feed(each -> { action.accept(each); return true; }); }
    void forEachOrdered(Consumer<T> action) { forEach(action); }
    private List<T> gathered() {
        List<T> all = new ArrayList<>();
        source.feed(each -> all.add(each));
        return all;
    }
    List<T> toList() { return Collections.unmodifiableList(gathered()); }
    Object[] toArray() { return gathered().toArray(); }
    <A> A[] toArray(IntFunction<A[]> create) { return gathered().toArray(create); }
    Iterator<T> iterator() { return gathered().iterator(); }
    long count() { return gathered().size(); }
    boolean allMatch(Predicate<T> holds) { return source.feed(holds); }
    boolean noneMatch(Predicate<T> holds) { return source.feed(holds.negate()); }
    boolean anyMatch(Predicate<T> holds) { return !noneMatch(holds); }
    Optional<T> findFirst() { return limit(1).reduce((first, second) -> first); }
    Optional<T> findAny() { return findFirst(); }
    Optional<T> min(Comparator<T> order) { return reduce(BinaryOperator.minBy(order)); }
    Optional<T> max(Comparator<T> order) { return reduce(BinaryOperator.maxBy(order)); }
    Optional<T> reduce(BinaryOperator<T> combine) {
        List<T> all = gathered();
        return all.isEmpty() ? Optional.empty()
                : Optional.of(all.stream().skip(1).reduce(all.get(0), combine));
    }
    T reduce(T first, BinaryOperator<T> combine) { return reduce(first, combine, combine); }
    <U> U reduce(U first, BiFunction<U, T, U> add, BinaryOperator<U> combine) {
        for (T each : gathered()) first = add.apply(first, each);
        return first;
    }
    <A, R> R collect(Collector<T, A, R> collector) { return collector.finish(gathered()); }
    <R> R collect(Supplier<R> create, BiConsumer<R, T> add, BiConsumer<R, R> combine) {
        R all = create.get();
        forEach(each -> add.accept(all, each));
        return all;
    }
}

// classes int long double
final class $NameStream {
    private final Stream<$Box> all;
    private $NameStream(Stream<$Box> all) { this.all = all; }
    static $NameStream empty() { return of(); }
    static $NameStream of($type... values) {
        return new $NameStream(Stream.of(($Box[]) Arrays.boxed(values)));
    }
    static $NameStream range($type from, $type to) {
        return iterate(from, each -> each < to, each -> each + 1);
    }
    static $NameStream rangeClosed($type from, $type to) {
        return from > to ? of() : concat(range(from, to), of(to));
    }
    static $NameStream concat($NameStream first, $NameStream second) {
        return new $NameStream(Stream.concat(first.all, second.all));
    }
    static $NameStream generate($NameSupplier next) {
        return new $NameStream(Stream.generate(() -> next.getAs$Name()));
    }
    static $NameStream iterate($type first, $NameUnaryOperator next) {
        return iterate(first, each -> true, next);
    }
    static $NameStream iterate($type first, $NamePredicate goesOn, $NameUnaryOperator next) {
        return new $NameStream(Stream.iterate(first, each -> goesOn.test(each), each ->
                next.applyAs$Name(each)));
    }
    Stream<$Box> boxed() { return all; }
    $NameStream filter($NamePredicate isKept) {
        return new $NameStream(all.filter(each -> isKept.test(each)));
    }
    $NameStream takeWhile($NamePredicate goesOn) {
        return new $NameStream(all.takeWhile(each -> goesOn.test(each)));
    }
    $NameStream map($NameUnaryOperator change) {
        return all.mapTo$Name(each -> change.applyAs$Name(each));
    }
    $NameStream flatMap($NameFunction<$NameStream> parts) {
        return all.flatMapTo$Name(each -> parts.apply(each));
    }
    <R> Stream<R> mapToObj($NameFunction<R> change) { return all.map(each -> change.apply(each)); }
    IntStream mapToInt($NameToIntFunction change) {
        return all.mapToInt(each -> change.applyAsInt(each));
    }
    LongStream mapToLong($NameToLongFunction change) {
        return all.mapToLong(each -> change.applyAsLong(each));
    }
    DoubleStream mapToDouble($NameToDoubleFunction change) {
        return all.mapToDouble(each -> change.applyAsDouble(each));
    }
    LongStream asLongStream() { return mapToLong(each -> (long) each); }
    DoubleStream asDoubleStream() { return mapToDouble(each -> each); }
    $NameStream distinct() { return new $NameStream(all.distinct()); }
    $NameStream sorted() { return new $NameStream(all.sorted()); }
    $NameStream limit(long count) { return new $NameStream(all.limit(count)); }
    $NameStream skip(long count) { return new $NameStream(all.skip(count)); }
    $NameStream parallel() { return this; }
    void forEach($NameConsumer action) { all.forEach(each -> action.accept(each)); }
    $type[] toArray() {
        $type[] values = {};
        all.forEach(each -> Natives.appendUnboxed(values, each));
        return values;
    }
    long count() { return all.count(); }
    boolean allMatch($NamePredicate holds) { return all.allMatch(each -> holds.test(each)); }
    boolean anyMatch($NamePredicate holds) { return all.anyMatch(each -> holds.test(each)); }
    boolean noneMatch($NamePredicate holds) { return !anyMatch(holds); }
    Optional$Name findFirst() { return new Optional$Name(all.findFirst()); }
    Optional$Name findAny() { return findFirst(); }
    Optional$Name reduce($NameBinaryOperator combine) {
        return new Optional$Name(all.reduce((a, b) -> combine.applyAs$Name(a, b)));
    }
    $type reduce($type first, $NameBinaryOperator combine) {
        for ($type each : toArray()) first = combine.applyAs$Name(first, each);
        return first;
    }
    <R> R collect(Supplier<R> create, Obj$NameConsumer<R> add, BiConsumer<R, R> combine) {
        return all.collect(create, (whole, each) -> add.accept(whole, each), combine);
    }
    Optional$Name min() { return reduce((a, b) -> Math.min(a, b)); }
    Optional$Name max() { return reduce((a, b) -> Math.max(a, b)); }
    $type sum() {
        // What rounding has lost is carried along. Integers lose nothing.
        $type total = 0, lost = 0;
        for ($type each : toArray()) {
            $type next = total + (each - lost);
            lost = next - next == 0 ? next - total - (each - lost) : 0;
            total = next;
        }
        return total - lost;
    }
    $NameSummaryStatistics summaryStatistics() { return new $NameSummaryStatistics(toArray()); }
    OptionalDouble average() {
        double[] values = asDoubleStream().toArray();
        return values.length == 0 ? OptionalDouble.empty()
                : OptionalDouble.of(DoubleStream.of(values).sum() / values.length);
    }
}

// classes int long
final class $NameSummaryStatistics {
    private final $type[] values;
    private $NameSummaryStatistics($type[] values) { this.values = values; }
    long getCount() { return values.length; }
    long getSum() { return $NameStream.of(values).asLongStream().sum(); }
    $type getMin() { return $NameStream.of(values).min().orElse($Box.MAX_VALUE); }
    $type getMax() { return $NameStream.of(values).max().orElse($Box.MIN_VALUE); }
    double getAverage() { return $NameStream.of(values).average().orElse(0); }
}

final class DoubleSummaryStatistics {
    private final double[] values;
    private DoubleSummaryStatistics(double[] values) { this.values = values; }
    long getCount() { return values.length; }
    double getSum() { return DoubleStream.of(values).sum(); }
    double getMin() { return DoubleStream.of(values).min().orElse(Double.POSITIVE_INFINITY); }
    double getMax() { return DoubleStream.of(values).max().orElse(Double.NEGATIVE_INFINITY); }
    double getAverage() { return DoubleStream.of(values).average().orElse(0); }
}

// classes int long double
interface Obj$NameConsumer<T> { void accept(T first, $type second); }

interface Collector<T, A, R> { R finish(List<T> all); }

final class Collectors {
    static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> create) {
        return all -> { C made = create.get(); made.addAll(all); return made; };
    }
    static <T> Collector<T, ?, List<T>> toList() { return all -> new ArrayList<T>(all); }
    static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return all -> List.copyOf(all); }
    static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(() -> new HashSet<T>()); }
    static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return all -> Set.copyOf(all); }
    static <T> Collector<T, ?, String> joining() { return joining(""); }
    static <T> Collector<T, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }
    static <T> Collector<T, ?, String> joining(CharSequence separator, CharSequence prefix,
            CharSequence suffix) {
        return all -> prefix + String.join(separator, (List<CharSequence>) all) + suffix;
    }
    static <T> Collector<T, ?, Long> counting() { return all -> (long) all.size(); }
    static <T> Collector<T, ?, Optional<T>> minBy(Comparator<T> order) {
        return all -> all.stream().min(order);
    }
    static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<T> order) {
        return all -> all.stream().max(order);
    }
    static <T> Collector<T, ?, T> reducing(T first, BinaryOperator<T> combine) {
        return all -> all.stream().reduce(first, combine);
    }
    // each int long double
    static <T> Collector<T, ?, $Box> summing$Name(To$NameFunction<T> value) {
        return all -> all.stream().mapTo$Name(value).sum();
    }
    static <T> Collector<T, ?, Double> averaging$Name(To$NameFunction<T> value) {
        return all -> all.stream().mapTo$Name(value).average().orElse(0);
    }
    // end
    static <T, U, R> Collector<T, ?, R> mapping(Function<T, U> change, Collector<U, ?, R> rest) {
        return all -> all.stream().map(change).collect(rest);
    }
    static <T, R> Collector<T, ?, R> filtering(Predicate<T> isKept, Collector<T, ?, R> rest) {
        return all -> all.stream().filter(isKept).collect(rest);
    }
    static <T, R, S> Collector<T, ?, S> collectingAndThen(Collector<T, ?, R> first,
            Function<R, S> then) {
        return all -> then.apply(first.finish(all));
    }
    static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, toList());
    }
    static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key,
            Collector<T, ?, D> rest) {
        return groupingBy(key, () -> new HashMap<K, D>(), rest);
    }
    static <T, K, D, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<T, K> key, Supplier<M> create, Collector<T, ?, D> rest) {
        return all -> {
            Map<K, Object> groups = (Map<K, Object>) create.get();
            for (T each : all)
                ((List<T>) groups.computeIfAbsent(key.apply(each), same -> new ArrayList<T>()))
                        .add(each);
            groups.replaceAll((same, group) -> rest.finish((List<T>) group));
            return (M) groups;
        };
    }
    static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<T> holds) {
        return partitioningBy(holds, toList());
    }
    static <T, D> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<T> holds,
            Collector<T, ?, D> rest) {
        return all -> {
            Map<Boolean, D> parts = groupingBy((T each) -> holds.test(each), () ->
                    new TreeMap<Boolean, D>(), rest).finish(all);
            parts.putIfAbsent(false, rest.finish(new ArrayList<T>()));
            parts.putIfAbsent(true, rest.finish(new ArrayList<T>()));
            return parts;
        };
    }
    static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return all -> {
            Map<K, V> map = new HashMap<>();
            for (T each : all)
                if (map.putIfAbsent(key.apply(each),
                        Objects.requireNonNull(value.apply(each))) != null)
                    throw new IllegalStateException("Duplicate key " + key.apply(each));
            return map;
        };
    }
    static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value,
            BinaryOperator<V> combine) {
        return toMap(key, value, combine, () -> new HashMap<K, V>());
    }
    static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> combine,
                    Supplier<M> create) {
        return all -> {
            M map = create.get();
            for (T each : all) map.merge(key.apply(each), value.apply(each), combine);
            return map;
        };
    }
}
