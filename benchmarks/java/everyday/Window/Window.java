import java.util.*;

public class Window {
    public static int[] maxima(int[] values, int width) {
        int[] result = new int[values.length - width + 1];
        Deque<Integer> candidates = new ArrayDeque<>();
        for (int i = 0; i < values.length; i++) {
            while (!candidates.isEmpty() && values[candidates.peekLast()] < values[i]) {
                candidates.pollLast();
            }
            candidates.addLast(i);
            if (candidates.peekFirst() <= i - width) candidates.pollFirst();
            if (i >= width - 1) result[i - width + 1] = values[candidates.peekFirst()];
        }
        return result;
    }

    public static int longestWithoutRepeats(String text) {
        Set<Character> inside = new HashSet<>();
        int best = 0;
        int left = 0;
        for (int right = 0; right < text.length(); right++) {
            while (!inside.add(text.charAt(right))) {
                inside.remove(text.charAt(left++));
            }
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
