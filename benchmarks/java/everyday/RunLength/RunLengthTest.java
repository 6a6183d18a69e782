import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class RunLengthTest {
    @Test
    void encodesRuns() {
        assertEquals("3a2bc", RunLength.encode("aaabbc"));
    }

    @Test
    void leavesSingles() {
        assertEquals("xyz", RunLength.encode("xyz"));
        assertEquals("", RunLength.encode(""));
    }

    @Test
    void decodes() {
        assertEquals("abbbcdd", RunLength.decode("a3bc2d"));
    }

    @Test
    void decodesLongRuns() {
        assertEquals("wwwwwwwwwwwwb", RunLength.decode("12wb"));
    }
}
