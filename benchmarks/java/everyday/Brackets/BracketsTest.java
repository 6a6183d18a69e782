import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BracketsTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "()", "a[b]{c}", "{[()()]}"})
    void balanced(String text) {
        assertEquals(-1, Brackets.firstError(text));
    }

    @ParameterizedTest
    @CsvSource({"'(]', 1", "'x)', 1", "'a((', 1", "'[{]}', 2", "'()}', 2"})
    void unbalanced(String text, int position) {
        assertEquals(position, Brackets.firstError(text));
    }
}
