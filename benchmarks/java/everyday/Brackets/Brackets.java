import java.util.ArrayDeque;
import java.util.Deque;

public class Brackets {
    /** The position of the first bracket that is wrong, or -1. */
    public static int firstError(String text) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '(' || c == '[' || c == '{') {
                open.push(i);
            } else if (c == ')' || c == ']' || c == '}') {
                if (open.isEmpty() || partner(text.charAt(open.pop())) != c) {
                    return i;
                }
            }
        }
        return open.isEmpty() ? -1 : open.peekLast();
    }

    private static char partner(char opening) {
        switch (opening) {
            case '(':
                return ')';
            case '[':
                return ']';
            default:
                return '}';
        }
    }
}
