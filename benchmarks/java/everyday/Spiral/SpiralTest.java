import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class SpiralTest {
    @Test
    void square() {
        int[][] grid = {{1, 2, 3}, {8, 9, 4}, {7, 6, 5}};
        assertEquals(Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9), Spiral.of(grid));
    }

    @Test
    void wide() {
        int[][] grid = {{1, 2, 3, 4}, {10, 11, 12, 5}, {9, 8, 7, 6}};
        assertEquals(Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12), Spiral.of(grid));
    }

    @Test
    void column() {
        assertEquals(List.of(1, 2, 3), Spiral.of(new int[][] {{1}, {2}, {3}}));
    }

    @Test
    void single() {
        assertEquals(List.of(7), Spiral.of(new int[][] {{7}}));
    }
}
