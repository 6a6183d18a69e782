// The classes of static helpers: Arrays, Objects and Collections.

final class Arrays {
    private static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException();
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException();
    }
    // each int long char boolean byte short double float
    static void fill($type[] a, $type value) { fill(a, 0, a.length, value); }
    static void fill($type[] a, int from, int to, $type value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }
    static $type[] clone($type[] a) { return copyOf(a, a.length); }
    static $type[] copyOf($type[] a, int length) {
        $type[] copy = new $type[length];
        for (int i = 0; i < length && i < a.length; i++) copy[i] = a[i];
        return copy;
    }
    static $type[] copyOfRange($type[] a, int from, int to) {
        if (from > to) throw new IllegalArgumentException();
        if (from < 0 || from > a.length) throw new ArrayIndexOutOfBoundsException();
        $type[] copy = new $type[to - from];
        for (int i = 0; i < copy.length && from + i < a.length; i++) copy[i] = a[from + i];
        return copy;
    }
    static boolean equals($type[] a, $type[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) if ($Box.compare(a[i], b[i]) != 0) return false;
        return true;
    }
    static String toString($type[] a) { return a == null ? "null" : asList(boxed(a)).toString(); }
    static int hashCode($type[] a) { return a == null ? 0 : asList(boxed(a)).hashCode(); }
    // end
    // each int long char byte short double float
    static void sort($type[] a) { sort(a, 0, a.length); }
    static void sort($type[] a, int from, int to) {
        checkRange(a.length, from, to);
        for (int i = from + 1; i < to; i++) for (int j = i; j > from; j--) {
            $type before = a[j - 1];
            if (before > a[j]) { a[j - 1] = a[j]; a[j] = before; }
        }
    }
    static int binarySearch($type[] a, $type key) { return binarySearch(a, 0, a.length, key); }
    static int binarySearch($type[] a, int from, int to, $type key) {
        checkRange(a.length, from, to);
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            if (a[middle] == key) return middle;
            if (a[middle] < key) from = middle + 1; else to = middle;
        }
        return ~from;
    }
    static int compare($type[] a, $type[] b) {
        for (int i = 0; i < a.length && i < b.length; i++)
            if (a[i] != b[i]) return $Box.compare(a[i], b[i]);
        return a.length - b.length;
    }
    // end
    // each int long double
    static $NameStream stream($type[] a) { return $NameStream.of(a); }
    static $NameStream stream($type[] a, int from, int to) {
        checkRange(a.length, from, to);
        return $NameStream.of(copyOfRange(a, from, to));
    }
    static void setAll($type[] a, IntTo$NameFunction value) {
        for (int i = 0; i < a.length; i++) a[i] = value.applyAs$Name(i);
    }
    // end
    // The elements of any array.
    private static native Object[] boxed(Object array);
    static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }
    static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }
    static <T> void setAll(T[] a, IntFunction<T> value) {
        for (int i = 0; i < a.length; i++) a[i] = value.apply(i);
    }
    static <T> T[] clone(T[] a) { return copyOf(a, a.length); }
    static native <T> T[] copyOf(T[] a, int length);
    static native <T> T[] copyOfRange(T[] a, int from, int to);
    static <T> List<T> asList(T... a) { return new ArrayBackedList<>(Objects.requireNonNull(a)); }
    static <T> Stream<T> stream(T[] a) { return asList(a).stream(); }
    static <T> Stream<T> stream(T[] a, int from, int to) {
        return asList(a).subList(from, to).stream();
    }
    static boolean hasNoNulls(Object[] a) {
        if (a == null) return false;
        for (Object each : a) if (each == null) return false;
        return true;
    }
    static boolean equals(Object[] a, Object[] b) {
        return a == null || b == null ? a == b : asList(a).equals(asList(b));
    }
    static String toString(Object[] a) { return a == null ? "null" : asList(a).toString(); }
    static int hashCode(Object[] a) { return a == null ? 0 : asList(a).hashCode(); }
    private static Object asLists(Object value) {
        if (value == null || !value.getClass().isArray()) return value;
        List<Object> all = new ArrayList<>();
        for (Object each : boxed(value)) all.add(asLists(each));
        return all;
    }
    static boolean deepEquals(Object[] a, Object[] b) { return Objects.deepEquals(a, b); }
    static String deepToString(Object[] a) { return String.valueOf(asLists(a)); }
    static int deepHashCode(Object[] a) { return Objects.hashCode(asLists(a)); }
    static int binarySearch(Object[] a, Object key) { return binarySearch(a, key, null); }
    static <T> int binarySearch(T[] a, T key, Comparator<T> order) {
        return Collections.binarySearch(asList(a), key, order);
    }
    static int binarySearch(Object[] a, int from, int to, Object key) {
        checkRange(a.length, from, to);
        int at = binarySearch(copyOfRange(a, from, to), key);
        return at < 0 ? at - from : at + from;
    }
    static void sort(Object[] a) { sort(a, null); }
    static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
    static <T> void sort(T[] a, Comparator<T> order) { sort(a, 0, a.length, order); }
    static <T> void sort(T[] a, int from, int to, Comparator<T> order) {
        checkRange(a.length, from, to);
        if (to - from < 2) return;
        order = Comparator.orNatural(order);
        int middle = from + to >>> 1;
        sort(a, from, middle, order);
        sort(a, middle, to, order);
        T[] left = Natives.slice(a, from, middle);
        for (int i = 0; i < left.length; from++)
            a[from] = middle < to && order.compare(a[middle], left[i]) < 0
                    ? a[middle++] : left[i++];
    }
}

final class Objects {
    static <T> T requireNonNull(T a) { if (a == null) throw new NullPointerException(); return a; }
    static <T> T requireNonNull(T a, String message) {
        if (a == null) throw new NullPointerException(message);
        return a;
    }
    static <T> T requireNonNullElse(T a, T other) { return a != null ? a : requireNonNull(other); }
    static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    static boolean deepEquals(Object a, Object b) {
        return equals(Arrays.asLists(a), Arrays.asLists(b));
    }
    static int hashCode(Object a) { return a == null ? 0 : a.hashCode(); }
    static int hash(Object... all) { return Arrays.hashCode(all); }
    static String toString(Object a) { return String.valueOf(a); }
    static String toString(Object a, String ifNull) { return a == null ? ifNull : a.toString(); }
    static boolean isNull(Object a) { return a == null; }
    static boolean nonNull(Object a) { return a != null; }
    static int checkIndex(int index, int length) {
        if (index < 0 || index >= length)
            throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length "
                    + length);
        return index;
    }
}

final class Collections {
    static <T> List<T> emptyList() { return nCopies(0, null); }
    static <T> Set<T> emptySet() { return unmodifiableSet(new HashSet<T>()); }
    static <K, V> Map<K, V> emptyMap() { return unmodifiableMap(new HashMap<K, V>()); }
    static <T> Iterator<T> emptyIterator() { return new ArrayList<T>().iterator(); }
    static <T> List<T> singletonList(T only) { return nCopies(1, only); }
    static <T> Set<T> singleton(T only) {
        return unmodifiableSet(new HashSet<T>(nCopies(1, only)));
    }
    static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>();
        map.put(key, value);
        return unmodifiableMap(map);
    }
    static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        Object[] all = new Object[count];
        Arrays.fill(all, element);
        return new UnmodifiableList<T>(new ArrayBackedList<T>((T[]) all));
    }
    static <T> List<T> unmodifiableList(List<T> list) { return new UnmodifiableList<>(list); }
    static <T> Set<T> unmodifiableSet(Set<T> set) { return new UnmodifiableSet<>(set); }
    static <T> Collection<T> unmodifiableCollection(Collection<T> all) {
        return new UnmodifiableSet<>(all);
    }
    static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map) { return new UnmodifiableMap<>(map); }
    static <T> boolean addAll(Collection<T> all, T... more) {
        return all.addAll(Arrays.asList(more));
    }
    static <T> void sort(List<T> list) { list.sort(null); }
    static <T> void sort(List<T> list, Comparator<T> order) { list.sort(order); }
    static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Comparator.orNatural(order).reversed();
    }
    static <T> T max(Collection<T> all) { return max(all, null); }
    static <T> T min(Collection<T> all) { return min(all, null); }
    static <T> T max(Collection<T> all, Comparator<T> order) {
        return min(all, reverseOrder(order));
    }
    static <T> T min(Collection<T> all, Comparator<T> order) {
        order = Comparator.orNatural(order);
        Iterator<T> rest = all.iterator();
        T least = rest.next();
        while (rest.hasNext()) {
            T next = rest.next();
            if (order.compare(next, least) < 0) least = next;
        }
        return least;
    }
    static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
    static <T> void reverse(List<T> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }
    static <T> void rotate(List<T> list, int by) {
        List<T> before = new ArrayList<>(list);
        for (int i = 0; i < before.size(); i++)
            list.set(Math.floorMod((long) i + by, before.size()), before.get(i));
    }
    static <T> void shuffle(List<T> list) { shuffle(list, Random.SHARED); }
    static <T> void shuffle(List<T> list, Random random) {
        for (int i = list.size() - 1; i > 0; i--) swap(list, i, random.nextInt(i + 1));
    }
    static <T> void fill(List<T> list, T element) { list.replaceAll(each -> element); }
    static <T> int frequency(Collection<T> all, Object wanted) {
        int count = 0;
        for (T each : all) if (Objects.equals(wanted, each)) count++;
        return count;
    }
    static <T, U> boolean disjoint(Collection<T> first, Collection<U> second) {
        for (T each : first) if (second.contains(each)) return false;
        return true;
    }
    static <T> int binarySearch(List<T> list, T key) { return binarySearch(list, key, null); }
    static <T> int binarySearch(List<T> list, T key, Comparator<T> order) {
        order = Comparator.orNatural(order);
        int from = 0, to = list.size();
        while (from < to) {
            int middle = from + to - 1 >>> 1, sign = order.compare(list.get(middle), key);
            if (sign == 0) return middle;
            if (sign < 0) from = middle + 1; else to = middle;
        }
        return ~from;
    }
}

class BitSet {
    private final TreeSet<Integer> bits = new TreeSet<>();
    BitSet() {}
    BitSet(int capacity) {}
    boolean get(int bit) { return bits.contains(Objects.checkIndex(bit, Integer.MAX_VALUE)); }
    void set(int bit, boolean value) { if (value != get(bit)) flip(bit); }
    void flip(int bit) { if (get(bit)) bits.remove(bit); else bits.add(bit); }
    void set(int bit) { set(bit, true); }
    void set(int from, int to) { while (from < to) set(from++); }
    void clear(int bit) { set(bit, false); }
    void clear() { bits.clear(); }
    void and(BitSet other) { bits.retainAll(other.bits); }
    void or(BitSet other) { bits.addAll(other.bits); }
    int nextSetBit(int from) { return Objects.requireNonNullElse(bits.ceiling(from), -1); }
    int nextClearBit(int from) { while (get(from)) from++; return from; }
    int cardinality() { return bits.size(); }
    int length() { return isEmpty() ? 0 : bits.last() + 1; }
    boolean isEmpty() { return bits.isEmpty(); }
    IntStream stream() { return new IntStream(bits.stream()); }
    boolean equals(Object other) { return other instanceof BitSet that && bits.equals(that.bits); }
    String toString() { return bits.toString().replace('[', '{').replace(']', '}'); }
}
