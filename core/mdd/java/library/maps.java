// Maps and sets. A HashMap is iterated in the order that a JVM gives, unless a bucket holds nine.

interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K, V> Comparator<Entry<K, V>> comparingByKey() { return comparingByKey(null); }
        static <K, V> Comparator<Entry<K, V>> comparingByValue() { return comparingByValue(null); }
        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<K> order) {
            return (a, b) -> Comparator.orNatural(order).compare(a.getKey(), b.getKey());
        }
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<V> order) {
            return (a, b) -> Comparator.orNatural(order).compare(a.getValue(), b.getValue());
        }
    }
    // What a map of the library provides. The rest follows from these.
    Entry<K, V> find$(Object key);
    Entry<K, V>[] entries$();
    void insert$(K key, V value, boolean isComputed);
    int changesSoFar$();
    int size();
    V remove(Object key);

    default boolean isEmpty() { return size() == 0; }
    default boolean containsKey(Object key) { return find$(key) != null; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default Entry<K, V> use$(Object key) { return find$(key); }
    default V get(Object key) { return getOrDefault(key, null); }
    default V getOrDefault(Object key, V otherwise) {
        Entry<K, V> entry = use$(key);
        return entry == null ? otherwise : entry.getValue();
    }
    default V put(K key, V value) {
        Entry<K, V> entry = use$(key);
        if (entry != null) return entry.setValue(value);
        insert$(key, value, false);
        return null;
    }
    default V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
    default void putAll(Map<K, V> more) {
        for (Entry<K, V> each : more.entries$()) put(each.getKey(), each.getValue());
    }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default boolean remove(Object key, Object value) {
        if (!containsKey(key) || !Objects.equals(get(key), value)) return false;
        remove(key);
        return true;
    }
    default void clear() { for (Entry<K, V> each : entries$()) remove(each.getKey()); }
    default V compute(K key, BiFunction<K, V, V> change) {
        int changes = changesSoFar$();
        Entry<K, V> entry = find$(key);
        V value = change.apply(key, entry == null ? null : entry.getValue());
        if (changes != changesSoFar$()) throw new ConcurrentModificationException();
        if (value == null) remove(key);
        else if (entry == null) insert$(key, value, true);
        else use$(key).setValue(value);
        return value;
    }
    default V computeIfAbsent(K key, Function<K, V> create) {
        V known = get(key);
        return known != null ? known : compute(key, (same, old) -> create.apply(key));
    }
    default V computeIfPresent(K key, BiFunction<K, V, V> change) {
        return get(key) == null ? null : compute(key, change);
    }
    default V merge(K key, V value, BiFunction<V, V, V> combine) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : combine.apply(old, value));
    }
    default void forEach(BiConsumer<K, V> action) {
        for (Entry<K, V> each : entrySet()) action.accept(each.getKey(), each.getValue());
    }
    default void replaceAll(BiFunction<K, V, V> change) {
        for (Entry<K, V> each : entrySet())
            each.setValue(change.apply(each.getKey(), each.getValue()));
    }
    default Set<K> keySet() { return new KeySet<K>((Map<K, Object>) this); }
    default Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            int size() { return Map.this.size(); }
            Iterator<Entry<K, V>> iterator() { return over$(each -> each); }
        };
    }
    default Collection<V> values() {
        return new AbstractCollection<V>() {
            int size() { return Map.this.size(); }
            Iterator<V> iterator() { return over$(each -> each.getValue()); }
        };
    }
    default <T> Iterator<T> over$(Function<Entry<K, V>, T> part) {
        Iterator<Entry<K, V>> all =
            new SnapshotIterator<Entry<K, V>>(entries$(), () -> changesSoFar$(), each ->
                    remove(each.getKey()));
        return new Iterator<T>() {
            boolean hasNext() { return all.hasNext(); }
            T next() { return part.apply(all.next()); }
            void remove() { all.remove(); }
        };
    }
    static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleEntry<>(key, value);
    }
    static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        return new UnmodifiableMap<>(new LinkedHashMap<K, V>(map));
    }
    static <K, V> Map<K, V> ofEntries(Entry<K, V>... entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Entry<K, V> each : entries)
            if (map.put(Objects.requireNonNull(each.getKey()),
                    Objects.requireNonNull(each.getValue())) != null)
                throw new IllegalArgumentException("duplicate key: " + each.getKey());
        return new UnmodifiableMap<>(map);
    }
    static <K, V> Map<K, V> of() { return ofEntries(); }
    static <K, V> Map<K, V> of(K key, V value) { return ofEntries(entry(key, value)); }
    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Entry<K, V>[] entries = map.entries$();
        Natives.append(entries, entry(key, value));
        return ofEntries(entries);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B) {
        return with(of(a, A), b, B);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C) {
        return with(of(a, A, b, B), c, C);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D) {
        return with(of(a, A, b, B, c, C), d, D);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E) {
        return with(of(a, A, b, B, c, C, d, D), e, E);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E, K f, V F) {
        return with(of(a, A, b, B, c, C, d, D, e, E), f, F);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E, K f, V F, K g, V G)
            {
        return with(of(a, A, b, B, c, C, d, D, e, E, f, F), g, G);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E, K f, V F, K g, V G,
            K h, V H) {
        return with(of(a, A, b, B, c, C, d, D, e, E, f, F, g, G), h, H);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E, K f, V F, K g, V G,
            K h, V H, K i, V I) {
        return with(of(a, A, b, B, c, C, d, D, e, E, f, F, g, G, h, H), i, I);
    }
    static <K, V> Map<K, V> of(K a, V A, K b, V B, K c, V C, K d, V D, K e, V E, K f, V F, K g, V G,
            K h, V H, K i, V I, K j, V J) {
        return with(of(a, A, b, B, c, C, d, D, e, E, f, F, g, G, h, H, i, I), j, J);
    }
}

abstract class AbstractMap<K, V> implements Map<K, V> {
    static class SimpleEntry<K, V> implements Map.Entry<K, V> {
        private final K key;
        private V value;
        private int hash;
        SimpleEntry(K key, V value) { this.key = key; this.value = value; }
        K getKey() { return key; }
        V getValue() { return value; }
        V setValue(V value) { V old = this.value; this.value = value; return old; }
        boolean equals(Object other) {
            return other instanceof Map.Entry<?, ?> that
                && Objects.equals(key, that.getKey()) && Objects.equals(value, that.getValue());
        }
        int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        String toString() { return key + "=" + value; }
    }
    static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
        SimpleImmutableEntry(K key, V value) { super(key, value); }
        V setValue(V value) { throw new UnsupportedOperationException(); }
    }
    boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> that) || size() != that.size()) return false;
        for (Map.Entry<K, V> each : entries$())
            if (!each.equals(that.find$(each.getKey()))) return false;
        return true;
    }
    int hashCode() { return entrySet().hashCode(); }
    String toString() {
        String text = entrySet().toString();
        return "{" + text.substring(1, text.length() - 1) + "}";
    }
}

class HashMap<K, V> extends AbstractMap<K, V> {
    private AbstractMap.SimpleEntry<K, V>[][] buckets;
    private int size, changes, capacity = 16;
    HashMap() {}
    HashMap(int wanted) {
        if (wanted < 0) throw new IllegalArgumentException("Illegal initial capacity: " + wanted);
        for (capacity = 1; capacity < wanted && capacity < 1 << 20; ) capacity *= 2;
    }
    HashMap(int wanted, float loadFactor) { this(wanted); }
    HashMap(Map<K, V> map) {
        this(map.isEmpty() ? 16 : (int) (map.size() / 0.75f + 1));
        putAll(map);
    }
    int hash$(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }
    boolean isSame$(Object key, Object other) { return key != null && key.equals(other); }
    int size() { return size; }
    int changesSoFar$() { return changes; }
    Map.Entry<K, V> find$(Object key) {
        if (size == 0) return null;
        int hash = hash$(key);
        AbstractMap.SimpleEntry<K, V>[] bucket = buckets[hash & capacity - 1];
        if (bucket != null)
            for (AbstractMap.SimpleEntry<K, V> each : bucket)
                if (each.hash == hash && (each.key == key || isSame$(key, each.key))) return each;
        return null;
    }
    Map.Entry<K, V>[] entries$() { return inBucketOrder(); }
    private AbstractMap.SimpleEntry<K, V>[] inBucketOrder() {
        AbstractMap.SimpleEntry<K, V>[] all = {};
        for (int i = 0; all.length < size; i++)
            if (buckets[i] != null) Natives.splice(all, all.length, all.length, buckets[i]);
        return all;
    }
    private void place(AbstractMap.SimpleEntry<K, V> entry, boolean isFirst) {
        int at = entry.hash & capacity - 1;
        if (buckets[at] == null) buckets[at] = new AbstractMap.SimpleEntry[] {};
        Natives.insert(buckets[at], isFirst ? 0 : buckets[at].length, entry);
    }
    private void growIfFull() {
        if (buckets == null) buckets = new AbstractMap.SimpleEntry[capacity][];
        if (size <= capacity * 3 / 4) return;
        AbstractMap.SimpleEntry<K, V>[] all = inBucketOrder();
        buckets = new AbstractMap.SimpleEntry[capacity *= 2][];
        for (AbstractMap.SimpleEntry<K, V> each : all) place(each, false);
    }
    void insert$(K key, V value, boolean isComputed) {
        AbstractMap.SimpleEntry<K, V> entry = new AbstractMap.SimpleEntry<K, V>(key, value);
        entry.hash = hash$(key);
        growIfFull();
        place(entry, isComputed);
        size++;
        changes++;
        if (!isComputed) growIfFull();
        inserted$(entry);
    }
    void inserted$(Map.Entry<K, V> entry) {}
    void removed$(Map.Entry<K, V> entry) {}
    private static void drop(Object[] all, Object entry) {
        int at = 0;
        while (all[at] != entry) at++;
        Natives.remove(all, at);
    }
    V remove(Object key) {
        AbstractMap.SimpleEntry<K, V> entry = (AbstractMap.SimpleEntry<K, V>) find$(key);
        if (entry == null) return null;
        drop(buckets[entry.hash & capacity - 1], entry);
        size--;
        changes++;
        removed$(entry);
        return entry.value;
    }
    void clear() { buckets = null; size = 0; changes++; }
    Object clone() { return new HashMap<K, V>(this); }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {
    private Map.Entry<K, V>[] inOrder = {};
    private boolean isInOrderOfUse;
    LinkedHashMap() {}
    LinkedHashMap(int wanted) {}
    LinkedHashMap(int wanted, float loadFactor) {}
    LinkedHashMap(int wanted, float loadFactor, boolean isInOrderOfUse) {
        this.isInOrderOfUse = isInOrderOfUse;
    }
    LinkedHashMap(Map<K, V> map) { putAll(map); }
    boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }
    Map.Entry<K, V>[] entries$() { return Natives.slice(inOrder, 0, inOrder.length); }
    Map.Entry<K, V> use$(Object key) {
        Map.Entry<K, V> entry = find$(key);
        if (isInOrderOfUse && entry != null) { removed$(entry); Natives.append(inOrder, entry); }
        return entry;
    }
    void inserted$(Map.Entry<K, V> entry) {
        Natives.append(inOrder, entry);
        if (removeEldestEntry(inOrder[0])) remove(inOrder[0].getKey());
    }
    void removed$(Map.Entry<K, V> entry) { HashMap.drop(inOrder, entry); }
    void clear() { super.clear(); inOrder = new Map.Entry[] {}; }
    Object clone() { return new LinkedHashMap<K, V>(this); }
}

class ConcurrentHashMap<K, V> extends HashMap<K, V> {
    int changesSoFar$() { return 0; }
}

class IdentityHashMap<K, V> extends HashMap<K, V> {
    int hash$(Object key) { return System.identityHashCode(key); }
    boolean isSame$(Object key, Object other) { return false; }
}

class EnumMap<K, V> extends TreeMap<K, V> {
    EnumMap(Class<K> keys) {}
    EnumMap(Map<K, V> map) { super(map); }
}

final class UnmodifiableMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> map;
    UnmodifiableMap(Map<K, V> map) { this.map = map; }
    int size() { return map.size(); }
    int changesSoFar$() { return map.changesSoFar$(); }
    Map.Entry<K, V> find$(Object key) { return map.find$(key); }
    Map.Entry<K, V>[] entries$() { return map.entries$(); }
    void insert$(K key, V value, boolean isComputed) { remove(key); }
    V put(K key, V value) { return remove(key); }
    V compute(K key, BiFunction<K, V, V> change) { return remove(key); }
    V remove(Object key) { throw new UnsupportedOperationException(); }
}

interface SortedMap<K, V> extends Map<K, V> {
    Comparator<K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> headMap(K to);
    SortedMap<K, V> tailMap(K from);
    SortedMap<K, V> subMap(K from, K to);
}

interface NavigableMap<K, V> extends SortedMap<K, V> {
    // The entry at a position in the map's order, or null.
    Map.Entry<K, V> at$(int position);
    // How many keys come before this one, or with it.
    int rank$(K key, boolean isIncluded);
    NavigableMap<K, V> headMap(K to, boolean isIncluded);
    NavigableMap<K, V> tailMap(K from, boolean isIncluded);
    NavigableMap<K, V> descendingMap();
    private K key(Map.Entry<K, V> entry) { return entry == null ? null : entry.getKey(); }
    private Map.Entry<K, V> taken(Map.Entry<K, V> entry) {
        if (entry != null) remove(entry.getKey());
        return entry;
    }
    default Map.Entry<K, V> firstEntry() { return at$(0); }
    default Map.Entry<K, V> lastEntry() { return at$(size() - 1); }
    default Map.Entry<K, V> pollFirstEntry() { return taken(firstEntry()); }
    default Map.Entry<K, V> pollLastEntry() { return taken(lastEntry()); }
    default Map.Entry<K, V> lowerEntry(K key) { return at$(rank$(key, false) - 1); }
    default Map.Entry<K, V> floorEntry(K key) { return at$(rank$(key, true) - 1); }
    default Map.Entry<K, V> ceilingEntry(K key) { return at$(rank$(key, false)); }
    default Map.Entry<K, V> higherEntry(K key) { return at$(rank$(key, true)); }
    default K firstKey() {
        if (isEmpty()) throw new NoSuchElementException();
        return key(firstEntry());
    }
    default K lastKey() {
        if (isEmpty()) throw new NoSuchElementException();
        return key(lastEntry());
    }
    default K lowerKey(K key) { return key(lowerEntry(key)); }
    default K floorKey(K key) { return key(floorEntry(key)); }
    default K ceilingKey(K key) { return key(ceilingEntry(key)); }
    default K higherKey(K key) { return key(higherEntry(key)); }
    default SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    default SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    default SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    default NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
        if (Comparator.orNatural(comparator()).compare(from, to) > 0)
            throw new IllegalArgumentException("fromKey > toKey");
        return tailMap(from, hasFrom).headMap(to, hasTo);
    }
    default NavigableSet<K> navigableKeySet() {
        return new TreeSet<K>((NavigableMap<K, Object>) this, false);
    }
    default NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
}

class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    // A view shares the sorted entries, and has bounds in their order.
    private Map.Entry<K, V>[] sorted = {};
    private TreeMap<K, V> whole = this;
    private Comparator<K> given, order = Comparator.naturalOrder();
    private K least, greatest;
    private boolean hasLeast, hasGreatest, isDescending;
    private int changes;
    TreeMap() {}
    TreeMap(Comparator<K> given) { this.given = given; order = Comparator.orNatural(given); }
    TreeMap(Map<K, V> map) { putAll(map); }
    TreeMap(SortedMap<K, V> map) { this(map.comparator()); putAll(map); }
    private int position(K key, boolean isAfterIt) {
        if (given == null) Objects.requireNonNull(key);
        int from = 0, to = sorted.length;
        while (from < to) {
            int middle = from + to >> 1, sign = order.compare(key, sorted[middle].getKey());
            if (sign == 0) return isAfterIt ? middle + 1 : middle;
            if (sign > 0) from = middle + 1; else to = middle;
        }
        return from;
    }
    private int start() { return least == null ? 0 : position(least, !hasLeast); }
    private int end() {
        return greatest == null ? sorted.length
                : Math.max(start(), position(greatest, hasGreatest));
    }
    Comparator<K> comparator() { return isDescending ? order.reversed() : given; }
    int size() { return end() - start(); }
    int changesSoFar$() { return whole.changes; }
    Map.Entry<K, V> at$(int position) {
        if (position < 0 || position >= size()) return null;
        return sorted[isDescending ? end() - 1 - position : start() + position];
    }
    int rank$(K key, boolean isIncluded) {
        int at = Math.min(Math.max(position(key, isIncluded != isDescending), start()), end());
        return isDescending ? end() - at : at - start();
    }
    Map.Entry<K, V> find$(Object key) {
        int at = position((K) key, false);
        return start() <= at && at < end() && order.compare((K) key, sorted[at].getKey()) == 0
                ? sorted[at] : null;
    }
    Map.Entry<K, V>[] entries$() {
        Map.Entry<K, V>[] all = Natives.slice(sorted, start(), end());
        if (isDescending) Collections.reverse(Arrays.asList(all));
        return all;
    }
    void insert$(K key, V value, boolean isComputed) {
        if (sorted.length == 0) order.compare(key, key);
        Natives.insert(sorted, position(key, false), new AbstractMap.SimpleEntry<K, V>(key, value));
        whole.changes++;
    }
    V remove(Object key) {
        if (find$(key) == null) return null;
        whole.changes++;
        return Natives.remove(sorted, position((K) key, false)).getValue();
    }
    private TreeMap<K, V> bounded(K key, boolean isIncluded, boolean isLeast) {
        TreeMap<K, V> view = Natives.copy(this);
        Objects.requireNonNull(key);
        if (isLeast) { view.least = key; view.hasLeast = isIncluded; }
        else { view.greatest = key; view.hasGreatest = isIncluded; }
        return view;
    }
    NavigableMap<K, V> headMap(K to, boolean isIncluded) {
        return bounded(to, isIncluded, isDescending);
    }
    NavigableMap<K, V> tailMap(K from, boolean isIncluded) {
        return bounded(from, isIncluded, !isDescending);
    }
    NavigableMap<K, V> descendingMap() {
        TreeMap<K, V> view = Natives.copy(this);
        view.isDescending = !isDescending;
        return view;
    }
    Set<K> keySet() { return navigableKeySet(); }
    Object clone() { return new TreeMap<K, V>(this); }
}

interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<E> all) {
        return new UnmodifiableSet<>(new LinkedHashSet<E>(List.copyOf(all)));
    }
    static <E> Set<E> of(E... all) {
        Set<E> set = copyOf(Arrays.asList(all));
        if (set.size() < all.length) throw new IllegalArgumentException("duplicate element");
        return set;
    }
}

abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    boolean equals(Object other) {
        return other instanceof Set<?> that && size() == that.size() && containsAll(that);
    }
    int hashCode() {
        int hash = 0;
        for (E each : this) hash += Objects.hashCode(each);
        return hash;
    }
}

class KeySet<E> extends AbstractSet<E> {
    private final Map<E, Object> map;
    private final boolean canAdd;
    KeySet(Map<E, Object> map) { this(map, false); }
    KeySet(Map<E, Object> map, boolean canAdd) { this.map = map; this.canAdd = canAdd; }
    int size() { return map.size(); }
    boolean contains(Object wanted) { return map.find$(wanted) != null; }
    Iterator<E> iterator() { return map.over$(each -> each.getKey()); }
    void clear() { map.clear(); }
    boolean add(E element) {
        if (!canAdd) throw new UnsupportedOperationException();
        if (map.find$(element) != null) return false;
        map.insert$(element, null, false);
        return true;
    }
    boolean remove(Object unwanted) {
        if (map.find$(unwanted) == null) return false;
        map.remove(unwanted);
        return true;
    }
}

class HashSet<E> extends KeySet<E> {
    private HashSet(Map<E, Object> map, boolean canAdd) { super(map, canAdd); }
    HashSet() { this(16); }
    HashSet(int wanted) { super(new HashMap<E, Object>(wanted), true); }
    HashSet(int wanted, float loadFactor) { this(wanted); }
    HashSet(Collection<E> all) { this(Math.max((int) (all.size() / 0.75f) + 1, 16)); addAll(all); }
    Object clone() { return new HashSet<E>(this); }
}

class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() { super(new LinkedHashMap<E, Object>(), true); }
    LinkedHashSet(int wanted) { this(); }
    LinkedHashSet(Collection<E> all) { this(); addAll(all); }
    Object clone() { return new LinkedHashSet<E>(this); }
}

final class UnmodifiableSet<E> extends AbstractSet<E> {
    private final Collection<E> all;
    UnmodifiableSet(Collection<E> all) { this.all = all; }
    int size() { return all.size(); }
    boolean contains(Object wanted) { return all.contains(wanted); }
    Iterator<E> iterator() { return new ArrayBackedList<E>((E[]) all.toArray()).iterator(); }
}

interface SortedSet<E> extends Set<E> {
    NavigableMap<E, Object> map$();
    default Comparator<E> comparator() { return map$().comparator(); }
    default E first() { return map$().firstKey(); }
    default E last() { return map$().lastKey(); }
    default SortedSet<E> headSet(E to) { return new TreeSet<E>(map$().headMap(to, false), true); }
    default SortedSet<E> tailSet(E from) {
        return new TreeSet<E>(map$().tailMap(from, true), true);
    }
    default SortedSet<E> subSet(E from, E to) {
        return new TreeSet<E>(map$().subMap(from, true, to, false), true);
    }
}

interface NavigableSet<E> extends SortedSet<E> {
    private NavigableSet<E> view(NavigableMap<E, Object> map) { return new TreeSet<E>(map, true); }
    default E lower(E element) { return map$().lowerKey(element); }
    default E floor(E element) { return map$().floorKey(element); }
    default E ceiling(E element) { return map$().ceilingKey(element); }
    default E higher(E element) { return map$().higherKey(element); }
    default E pollFirst() { return isEmpty() ? null : map$().pollFirstEntry().getKey(); }
    default E pollLast() { return isEmpty() ? null : map$().pollLastEntry().getKey(); }
    default NavigableSet<E> descendingSet() { return view(map$().descendingMap()); }
    default Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    default NavigableSet<E> headSet(E to, boolean isIncluded) {
        return view(map$().headMap(to, isIncluded));
    }
    default NavigableSet<E> tailSet(E from, boolean isIncluded) {
        return view(map$().tailMap(from, isIncluded));
    }
    default NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
        return view(map$().subMap(from, hasFrom, to, hasTo));
    }
}

class TreeSet<E> extends KeySet<E> implements NavigableSet<E> {
    private TreeSet(NavigableMap<E, Object> map, boolean canAdd) { super(map, canAdd); }
    TreeSet() { this(new TreeMap<E, Object>(), true); }
    TreeSet(Comparator<E> order) { this(new TreeMap<E, Object>(order), true); }
    TreeSet(Collection<E> all) { this(); addAll(all); }
    TreeSet(SortedSet<E> all) { this(all.comparator()); addAll(all); }
    NavigableMap<E, Object> map$() { return (NavigableMap<E, Object>) map; }
    Object clone() { return new TreeSet<E>(this); }
}

class EnumSet<E> extends TreeSet<E> {
    static <E> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(); }
    static <E> EnumSet<E> allOf(Class<E> type) { return of(type.getEnumConstants()); }
    static <E> EnumSet<E> of(E... all) { return copyOf(Arrays.asList(all)); }
    static <E> EnumSet<E> copyOf(Collection<E> all) {
        EnumSet<E> set = new EnumSet<E>();
        set.addAll(all);
        return set;
    }
}
