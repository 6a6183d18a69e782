// Collections, lists and queues. All that keep an order are held in an array that grows.
// A field `changes` counts changes of size, by which an iterator notices one behind its back.

interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<E> action) { while (hasNext()) action.accept(next()); }
}

interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    int previousIndex();
    void set(E element);
    void add(E element);
}

interface Collection<E> extends Iterable<E> {
    int size();
    default boolean isEmpty() { return size() == 0; }
    default boolean add(E element) { throw new UnsupportedOperationException(); }
    default boolean contains(Object wanted) {
        for (E each : this) if (Objects.equals(wanted, each)) return true;
        return false;
    }
    default boolean remove(Object unwanted) {
        for (Iterator<E> rest = iterator(); rest.hasNext(); )
            if (Objects.equals(unwanted, rest.next())) { rest.remove(); return true; }
        return false;
    }
    default boolean removeIf(Predicate<E> isUnwanted) {
        int before = size();
        for (Iterator<E> rest = iterator(); rest.hasNext(); )
            if (isUnwanted.test(rest.next())) rest.remove();
        return size() != before;
    }
    default boolean addAll(Collection<E> more) {
        int before = size();
        for (Object each : more.toArray()) add((E) each);
        return size() != before;
    }
    default boolean containsAll(Collection<?> others) {
        for (Object each : others) if (!contains(each)) return false;
        return true;
    }
    default boolean removeAll(Collection<?> others) {
        return removeIf(each -> others.contains(each));
    }
    default boolean retainAll(Collection<?> others) {
        return removeIf(each -> !others.contains(each));
    }
    default void clear() { removeIf(each -> true); }
    default Object[] toArray() {
        Object[] all = {};
        for (E each : this) Natives.append(all, each);
        return all;
    }
    default <T> T[] toArray(T[] room) {
        T[] all = room.length < size() ? Arrays.copyOf(room, size()) : room;
        Natives.splice(all, 0, size(), toArray());
        if (all.length > size()) all[size()] = null;
        return all;
    }
    default <T> T[] toArray(IntFunction<T[]> create) { return toArray(create.apply(0)); }
    default Stream<E> stream() {
        return new Stream<E>(sink -> {
            for (E each : this) if (!sink.test(each)) return false;
            return true;
        });
    }
    default Stream<E> parallelStream() { return stream(); }
}

abstract class AbstractCollection<E> implements Collection<E> {
    String toString() {
        String text = "";
        for (E each : this) text += ", " + (each == this ? "(this Collection)" : each);
        return "[" + (text.isEmpty() ? text : text.substring(2)) + "]";
    }
}

interface List<E> extends Collection<E> {
    E get(int index);
    default E set(int index, E element) { throw new UnsupportedOperationException(); }
    default void add(int index, E element) { throw new UnsupportedOperationException(); }
    default E remove(int index) { throw new UnsupportedOperationException(); }
    default boolean add(E element) { add(size(), element); return true; }
    default boolean addAll(int index, Collection<E> more) {
        Objects.checkIndex(index, size() + 1);
        for (Object each : more.toArray()) add(index++, (E) each);
        return !more.isEmpty();
    }
    default int indexOf(Object wanted) {
        for (int i = 0; i < size(); i++) if (Objects.equals(wanted, get(i))) return i;
        return -1;
    }
    default int lastIndexOf(Object wanted) {
        for (int i = size() - 1; i >= 0; i--) if (Objects.equals(wanted, get(i))) return i;
        return -1;
    }
    private int end(int index) { if (isEmpty()) throw new NoSuchElementException(); return index; }
    default E getFirst() { return get(end(0)); }
    default E getLast() { return get(end(size() - 1)); }
    default E removeFirst() { return remove(end(0)); }
    default E removeLast() { return remove(end(size() - 1)); }
    default void addFirst(E element) { add(0, element); }
    default void addLast(E element) { add(element); }
    default int changesSoFar$() { return 0; }
    default Iterator<E> iterator() { return new IndexIterator<>(this, 0); }
    default ListIterator<E> listIterator() { return new IndexIterator<>(this, 0); }
    default ListIterator<E> listIterator(int from) {
        return new IndexIterator<>(this, Objects.checkIndex(from, size() + 1));
    }
    default List<E> subList(int from, int to) {
        if (from < 0 || to > size())
            throw new IndexOutOfBoundsException("from " + from + " to " + to);
        if (from > to) throw new IllegalArgumentException("from " + from + " to " + to);
        return new SubList<>(this, from, to - from);
    }
    default void replaceAll(UnaryOperator<E> change) {
        for (int i = 0; i < size(); i++) set(i, change.apply(get(i)));
    }
    default void sort(Comparator<E> order) {
        E[] all = (E[]) toArray();
        Arrays.sort(all, order);
        for (int i = 0; i < all.length; i++) set(i, all[i]);
    }
    static <E> List<E> of(E... all) { return copyOf(Arrays.asList(all)); }
    static <E> List<E> copyOf(Collection<E> all) {
        for (E each : all) Objects.requireNonNull(each);
        return new UnmodifiableList<>(new ArrayList<E>(all));
    }
}

abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    boolean equals(Object other) {
        if (!(other instanceof List<?> that) || size() != that.size()) return false;
        for (int i = 0; i < size(); i++) if (!Objects.equals(get(i), that.get(i))) return false;
        return true;
    }
    int hashCode() {
        int hash = 1;
        for (Object each : toArray()) hash = 31 * hash + (each == null ? 0 : each.hashCode());
        return hash;
    }
}

final class IndexIterator<E> implements ListIterator<E> {
    private final List<E> list;
    private int next, last = -1, changesBehind;
    IndexIterator(List<E> list, int next) {
        this.list = list;
        this.next = next;
        changesBehind = list.changesSoFar$();
    }
    private E visit(int index) {
        if (changesBehind != list.changesSoFar$()) throw new ConcurrentModificationException();
        if (index < 0 || index >= list.size()) throw new NoSuchElementException();
        return list.get(last = index);
    }
    private int visited() { if (last < 0) throw new IllegalStateException(); return last; }
    private void changed() { last = -1; changesBehind = list.changesSoFar$(); }
    boolean hasNext() { return next != list.size(); }
    boolean hasPrevious() { return next > 0; }
    int nextIndex() { return next; }
    int previousIndex() { return next - 1; }
    E next() { E element = visit(next); next++; return element; }
    E previous() { E element = visit(next - 1); next--; return element; }
    void set(E element) { list.set(visited(), element); }
    void add(E element) { list.add(next++, element); changed(); }
    void remove() { list.remove(next = visited()); changed(); }
}

class ArrayList<E> extends AbstractList<E> {
    private E[] items;
    private int changes;
    ArrayList() { items = (E[]) new Object[] {}; }
    ArrayList(int capacity) {
        this();
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }
    ArrayList(Collection<E> all) { items = (E[]) all.toArray(); }
    int changesSoFar$() { return changes; }
    int size() { return items.length; }
    boolean isEmpty() { return items.length == 0; }
    E get(int index) {
        if (index < 0 || index >= items.length) Objects.checkIndex(index, items.length);
        return items[index];
    }
    E set(int index, E element) {
        E old = items[Objects.checkIndex(index, items.length)];
        items[index] = element;
        return old;
    }
    boolean add(E element) { changes++; Natives.append(items, element); return true; }
    void add(int index, E element) {
        Natives.insert(items, Objects.checkIndex(index, items.length + 1), element);
        changes++;
    }
    E remove(int index) {
        changes++;
        return Natives.remove(items, Objects.checkIndex(index, items.length));
    }
    boolean addAll(Collection<E> more) {
        Object[] all = more.toArray();
        Natives.splice(items, items.length, items.length, all);
        changes++;
        return all.length > 0;
    }
    void clear() { changes++; items = (E[]) new Object[] {}; }
    Object[] toArray() { return Natives.slice(items, 0, items.length); }
    void ensureCapacity(int capacity) {}
    void trimToSize() {}
    Object clone() {
        ArrayList<E> copy = Natives.copy(this);
        copy.items = (E[]) toArray();
        return copy;
    }
}

final class ArrayBackedList<E> extends AbstractList<E> {
    private final E[] items;
    ArrayBackedList(E[] items) { this.items = items; }
    int size() { return items.length; }
    E get(int index) { return items[index]; }
    E set(int index, E element) { E old = items[index]; items[index] = element; return old; }
    Object[] toArray() { return Arrays.boxed(items); }
}

final class UnmodifiableList<E> extends AbstractList<E> {
    private final List<E> list;
    UnmodifiableList(List<E> list) { this.list = list; }
    int size() { return list.size(); }
    E get(int index) { return list.get(index); }
    Object[] toArray() { return list.toArray(); }
}

final class SubList<E> extends AbstractList<E> {
    private final List<E> whole;
    private final int from;
    private int size, changesBehind;
    SubList(List<E> whole, int from, int size) {
        this.whole = whole;
        this.from = from;
        resize(size);
    }
    private void resize(int by) { size += by; changesBehind = whole.changesSoFar$(); }
    int changesSoFar$() { return whole.changesSoFar$(); }
    int size() {
        if (changesBehind != whole.changesSoFar$()) throw new ConcurrentModificationException();
        return size;
    }
    E get(int index) { return whole.get(from + Objects.checkIndex(index, size())); }
    E set(int index, E element) {
        return whole.set(from + Objects.checkIndex(index, size()), element);
    }
    void add(int index, E element) {
        whole.add(from + Objects.checkIndex(index, size() + 1), element);
        resize(1);
    }
    E remove(int index) {
        E removed = whole.remove(from + Objects.checkIndex(index, size()));
        resize(-1);
        return removed;
    }
}

class Vector<E> extends ArrayList<E> {
    Vector() {}
    Vector(int capacity) {}
    Vector(Collection<E> all) { super(all); }
    E elementAt(int index) { return get(index); }
    E firstElement() { return getFirst(); }
    E lastElement() { return getLast(); }
    void addElement(E element) { add(element); }
}

class Stack<E> extends Vector<E> {
    E push(E element) { add(element); return element; }
    E peek() { if (isEmpty()) throw new EmptyStackException(); return get(size() - 1); }
    E pop() { peek(); return remove(size() - 1); }
    boolean empty() { return isEmpty(); }
    int search(Object wanted) { return contains(wanted) ? size() - lastIndexOf(wanted) : -1; }
}

interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E element) { return add(element); }
    default E element() { if (isEmpty()) throw new NoSuchElementException(); return peek(); }
    default E remove() { element(); return poll(); }
}

interface Deque<E> extends Queue<E> {
    void addFirst(E element);
    void addLast(E element);
    E getFirst();
    E getLast();
    E removeFirst();
    E removeLast();
    default boolean offerFirst(E element) { addFirst(element); return true; }
    default boolean offerLast(E element) { addLast(element); return true; }
    default E peekFirst() { return isEmpty() ? null : getFirst(); }
    default E peekLast() { return isEmpty() ? null : getLast(); }
    default E pollFirst() { return isEmpty() ? null : removeFirst(); }
    default E pollLast() { return isEmpty() ? null : removeLast(); }
    default E peek() { return peekFirst(); }
    default E poll() { return pollFirst(); }
    default void push(E element) { addFirst(element); }
    default E pop() { return removeFirst(); }
    default boolean removeFirstOccurrence(Object unwanted) { return remove(unwanted); }
    default Iterator<E> descendingIterator() {
        List<E> backwards = new ArrayList<>(this);
        Collections.reverse(backwards);
        return Collections.unmodifiableList(backwards).iterator();
    }
}

class LinkedList<E> extends ArrayList<E> implements Deque<E> {
    LinkedList() {}
    LinkedList(Collection<E> all) { super(all); }
}

class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final ArrayList<E> list = new ArrayList<>();
    ArrayDeque() {}
    ArrayDeque(int capacity) {}
    ArrayDeque(Collection<E> all) { addAll(all); }
    int size() { return list.items.length; }
    boolean isEmpty() { return list.items.length == 0; }
    Iterator<E> iterator() { return list.iterator(); }
    boolean add(E element) { return list.add(Objects.requireNonNull(element)); }
    void addFirst(E element) { list.add(0, Objects.requireNonNull(element)); }
    void addLast(E element) { add(element); }
    E getFirst() { return list.getFirst(); }
    E getLast() { return list.getLast(); }
    E removeFirst() { return list.removeFirst(); }
    E removeLast() { return list.removeLast(); }
    ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }
}

class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E> {
    private E[] heap = (E[]) new Object[] {};
    private Comparator<E> order = Comparator.naturalOrder();
    PriorityQueue() {}
    PriorityQueue(int capacity) { this(capacity, null); }
    PriorityQueue(Comparator<E> order) { this(1, order); }
    PriorityQueue(int capacity, Comparator<E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = Comparator.orNatural(order);
    }
    PriorityQueue(Collection<E> all) {
        if (all instanceof PriorityQueue<E> queue) order = queue.order;
        if (all instanceof SortedSet<E> set) order = Comparator.orNatural(set.comparator());
        heap = (E[]) all.toArray();
        for (int i = heap.length / 2 - 1; i >= 0; i--) sink(i, heap[i]);
    }
    private void rise(int at, E element) {
        for (; at > 0 && order.compare(element, heap[at - 1 >> 1]) < 0; at = at - 1 >> 1)
            heap[at] = heap[at - 1 >> 1];
        heap[at] = element;
    }
    private int sink(int at, E element) {
        for (int child; (child = 2 * at + 1) < heap.length; at = child) {
            if (child + 1 < heap.length && order.compare(heap[child], heap[child + 1]) > 0) child++;
            if (order.compare(element, heap[child]) <= 0) break;
            heap[at] = heap[child];
        }
        heap[at] = element;
        return at;
    }
    private E removeAt(int at) {
        E removed = heap[at], last = Natives.remove(heap, heap.length - 1);
        if (at < heap.length && sink(at, last) == at) rise(at, last);
        return removed;
    }
    int size() { return heap.length; }
    E peek() { return heap.length == 0 ? null : heap[0]; }
    E poll() { return heap.length == 0 ? null : removeAt(0); }
    boolean add(E element) {
        Natives.append(heap, Objects.requireNonNull(element));
        rise(heap.length - 1, element);
        return true;
    }
    boolean remove(Object unwanted) {
        int at = Arrays.asList(heap).indexOf(unwanted);
        return at >= 0 && removeAt(at) != null;
    }
    Iterator<E> iterator() {
        return new SnapshotIterator<E>(heap.clone(), () -> heap.length, each -> remove(each));
    }
}

final class SnapshotIterator<E> implements Iterator<E> {
    private final E[] items;
    private final IntSupplier changeCount;
    private final Consumer<E> removal;
    private int next, changesBehind;
    private boolean canRemove;
    SnapshotIterator(E[] items, IntSupplier changeCount, Consumer<E> removal) {
        this.items = items;
        this.changeCount = changeCount;
        this.removal = removal;
        changesBehind = changeCount.getAsInt();
    }
    boolean hasNext() { return next < items.length; }
    E next() {
        if (changesBehind != changeCount.getAsInt()) throw new ConcurrentModificationException();
        if (next >= items.length) throw new NoSuchElementException();
        canRemove = true;
        return items[next++];
    }
    void remove() {
        if (!canRemove) throw new IllegalStateException();
        removal.accept(items[next - 1]);
        canRemove = false;
        changesBehind = changeCount.getAsInt();
    }
}
