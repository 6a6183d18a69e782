import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void mean() {
        assertEquals(2.5, Statistics.mean(new double[] {1, 2, 3, 4}), 1e-9);
    }

    @Test
    void deviation() {
        assertEquals(2.13809, Statistics.deviation(new double[] {2, 4, 4, 4, 5, 5, 7, 9}), 1e-4);
        assertEquals(0, Statistics.deviation(new double[] {3, 3}), 1e-9);
    }

    @Test
    void medianOfAnOddNumber() {
        assertEquals(5.0, Statistics.median(new double[] {9, 1, 5, 7, 2}));
    }

    @Test
    void medianOfAnEvenNumber() {
        assertEquals(4.5, Statistics.median(new double[] {8, 1, 3, 6}));
    }
}
