import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WindowTest {
    @Test
    void maxima() {
        int[] values = {1, 3, -1, -3, 5, 3, 6, 7};
        assertArrayEquals(new int[] {3, 3, 5, 5, 6, 7}, Window.maxima(values, 3));
    }

    @Test
    void falling() {
        assertArrayEquals(new int[] {9, 7, 4}, Window.maxima(new int[] {9, 7, 4, 2}, 2));
    }

    @Test
    void repeats() {
        assertEquals(3, Window.longestWithoutRepeats("pwwkew"));
        assertEquals(2, Window.longestWithoutRepeats("abba"));
    }

    @Test
    void noRepeats() {
        assertEquals(4, Window.longestWithoutRepeats("abcd"));
        assertEquals(0, Window.longestWithoutRepeats(""));
    }
}
