import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class CoursesTest {
    @Test
    void chain() {
        assertEquals(List.of(2, 1, 0), Courses.order(3, new int[][] {{0, 1}, {1, 2}}).get());
    }

    @Test
    void diamond() {
        int[][] needs = {{1, 0}, {2, 0}, {3, 1}, {3, 2}};
        assertEquals(Optional.of(List.of(0, 1, 2, 3)), Courses.order(4, needs));
    }

    @Test
    void cycle() {
        assertFalse(Courses.order(3, new int[][] {{0, 1}, {1, 0}}).isPresent());
    }

    @Test
    void independent() {
        assertEquals(List.of(0, 1), Courses.order(2, new int[0][]).orElseThrow());
    }
}
