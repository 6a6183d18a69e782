import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class WordFrequencyTest {
    @Test
    void countsWords() {
        assertEquals(Map.of("the", 2, "cat", 1, "hat", 1), WordFrequency.count("The cat, the hat!"));
    }

    @Test
    void emptyText() {
        assertTrue(WordFrequency.count("").isEmpty());
    }

    @Test
    void commonestComeFirst() {
        assertEquals(List.of("c", "a"), WordFrequency.mostCommon("a b c c a c", 2));
    }

    @Test
    void tiesAreAlphabetical() {
        assertEquals(List.of("fig", "kiwi", "pear"), WordFrequency.mostCommon("pear kiwi fig", 5));
    }
}
