import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aTieGoesToTheFirst() {
        assertEquals("to", Words.commonest("to be or not to be"));
    }

    @Test
    void theCommonestWins() {
        assertEquals("b", Words.commonest("a b b c"));
        assertEquals("c", Words.commonest("a b b c c c"));
    }

    @Test
    void oneWord() {
        assertEquals("word", Words.commonest("word"));
    }
}
