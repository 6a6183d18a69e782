import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class IslandsTest {
    @Test
    void sea() {
        assertArrayEquals(new int[] {0, 0}, Islands.survey("..", ".."));
    }

    @Test
    void diagonalsDoNotJoin() {
        assertArrayEquals(new int[] {2, 1}, Islands.survey("#.", ".#"));
    }

    @Test
    void horseshoe() {
        assertArrayEquals(new int[] {1, 7}, Islands.survey("#.#", "#.#", "###"));
    }

    @Test
    void several() {
        assertArrayEquals(new int[] {3, 4}, Islands.survey("..#.#", "###..", "....#"));
    }
}
