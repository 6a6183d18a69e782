import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CalculatorTest {
    @Test
    void number() {
        assertEquals(42, Calculator.evaluate("42"));
    }

    @Test
    void precedence() {
        assertEquals(17, Calculator.evaluate("2 + 3 * 5"));
    }

    @Test
    void fromLeftToRight() {
        assertEquals(3, Calculator.evaluate("10 - 4 - 3"));
        assertEquals(5, Calculator.evaluate("100 / 4 / 5"));
    }

    @Test
    void bracketsAndSigns() {
        assertEquals(-21, Calculator.evaluate("-(1 + 2) * 7"));
    }

    @Test
    void errors() {
        assertThrows(IllegalStateException.class, () -> Calculator.evaluate("(1"));
        assertThrows(ArithmeticException.class, () -> Calculator.evaluate("1 / 0"));
    }
}
