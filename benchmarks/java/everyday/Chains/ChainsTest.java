import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class ChainsTest {
    private static String sorted(int... values) {
        Chains.Node head = null;
        for (int i = values.length - 1; i >= 0; i--) head = new Chains.Node(values[i], head);
        StringBuilder text = new StringBuilder();
        for (Chains.Node node = Chains.sort(head); node != null; node = node.next) {
            text.append(node.value);
        }
        return text.toString();
    }

    @Test
    void empty() {
        assertNull(Chains.sort(null));
    }

    @Test
    void one() {
        assertEquals("4", sorted(4));
    }

    @Test
    void two() {
        assertEquals("12", sorted(2, 1));
    }

    @Test
    void many() {
        assertEquals("1134569", sorted(3, 1, 4, 1, 5, 9, 6));
    }
}
