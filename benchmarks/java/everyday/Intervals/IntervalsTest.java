import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class IntervalsTest {
    @Test
    public void overlapping() {
        int[][] given = {{8, 10}, {1, 3}, {2, 6}, {15, 18}};
        assertArrayEquals(new int[][] {{1, 6}, {8, 10}, {15, 18}}, Intervals.merge(given));
    }

    @Test
    public void touching() {
        assertArrayEquals(new int[][] {{1, 5}}, Intervals.merge(new int[][] {{1, 4}, {4, 5}}));
    }

    @Test
    public void nested() {
        assertArrayEquals(new int[][] {{1, 9}}, Intervals.merge(new int[][] {{2, 3}, {1, 9}, {5, 6}}));
    }

    @Test
    public void none() {
        assertEquals(0, Intervals.merge(new int[0][]).length);
    }

    @Test
    public void length() {
        assertEquals("covered", 7, Intervals.covered(new int[][] {{1, 3}, {2, 6}, {8, 10}}));
    }
}
