import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CacheTest {
    private final Cache<String, Integer> cache = new Cache<>(2);

    @Test
    void remembers() {
        cache.put("a", 1);
        assertEquals(1, cache.get("a"));
        assertNull(cache.get("b"));
        assertEquals(1, cache.misses());
    }

    @Test
    void dropsTheOldest() {
        cache.put("a", 1);
        cache.put("b", 2);
        cache.put("c", 3);
        cache.put("d", 4);
        assertNull(cache.get("a"));
        assertNull(cache.get("b"));
        assertEquals(3, cache.get("c"));
    }

    @Test
    void useKeepsAnEntry() {
        cache.put("a", 1);
        cache.put("b", 2);
        cache.get("a");
        cache.put("c", 3);
        assertNull(cache.get("b"));
        assertEquals(1, cache.get("a"));
    }

    @Test
    void overwrites() {
        cache.put("a", 1);
        cache.put("b", 2);
        cache.put("b", 5);
        assertEquals(5, cache.get("b"));
        assertEquals(1, cache.get("a"));
    }
}
