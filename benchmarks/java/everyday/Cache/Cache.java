import java.util.HashMap;
import java.util.Map;

public class Cache<K, V> {
    private class Link {
        K key;
        V value;
        Link previous = this, next = this;
    }

    private final Map<K, Link> links = new HashMap<>();
    private final Link head = new Link();
    private final int capacity;
    private int misses;

    public Cache(int capacity) {
        this.capacity = capacity;
    }

    public V get(K key) {
        Link link = links.get(key);
        if (link == null) {
            misses++;
            return null;
        }
        unlink(link);
        pushFront(link);
        return link.value;
    }

    public void put(K key, V value) {
        Link link = links.remove(key);
        if (link != null) {
            unlink(link);
        } else if (links.size() >= capacity) {
            Link oldest = head.previous;
            unlink(oldest);
            links.remove(oldest.key);
        }
        link = new Link();
        link.key = key;
        link.value = value;
        links.put(key, link);
        pushFront(link);
    }

    public int misses() {
        return misses;
    }

    private void unlink(Link link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
    }

    private void pushFront(Link link) {
        link.next = head.next;
        link.previous = head;
        head.next.previous = link;
        head.next = link;
    }
}
