import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class RomanTest {
    @Test
    public void writesSmallNumbers() {
        assertEquals("I", Roman.write(1));
        assertEquals("IV", Roman.write(4));
        assertEquals("VIII", Roman.write(8));
    }

    @Test
    public void writesLargerOnes() {
        assertEquals("XLIX", Roman.write(49));
        assertEquals("CXCV", Roman.write(195));
    }

    @Test
    public void reads() {
        assertEquals(174, Roman.read("CLXXIV"));
    }

    @Test
    public void readsWhatItWrites() {
        for (int n = 1; n < 30; n++) assertEquals(n, Roman.read(Roman.write(n)));
    }

    @Test(expected = IllegalArgumentException.class)
    public void hasNoZero() {
        Roman.write(0);
    }
}
