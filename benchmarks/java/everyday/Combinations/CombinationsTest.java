import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class CombinationsTest {
    @Test
    void seven() {
        assertEquals(
                List.of(List.of(2, 2, 3), List.of(7)), Combinations.summingTo(new int[] {2, 3, 6, 7}, 7));
    }

    @Test
    void eight() {
        assertEquals("[[2, 2, 2, 2], [2, 3, 3], [3, 5]]", Combinations.summingTo(new int[] {2, 3, 5}, 8).toString());
    }

    @Test
    void impossible() {
        assertTrue(Combinations.summingTo(new int[] {2}, 1).isEmpty());
    }

    @Test
    void zero() {
        assertEquals(1, Combinations.summingTo(new int[] {4}, 0).size());
    }
}
