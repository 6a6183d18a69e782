import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class EditDistanceTest {
    @Test
    void same() {
        assertEquals(0, EditDistance.between("abc", "abc"));
    }

    @Test
    void fromNothing() {
        assertEquals(4, EditDistance.between("", "four"));
        assertEquals(2, EditDistance.between("to", ""));
    }

    @Test
    void kitten() {
        assertEquals(3, EditDistance.between("kitten", "sitting"));
    }

    @Test
    void shorter() {
        assertEquals(3, EditDistance.between("saturday", "sunday"));
        assertEquals(2, EditDistance.between("flaw", "lawn"));
    }
}
