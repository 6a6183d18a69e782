import java.util.ArrayList;
import java.util.List;

public class Combinations {
    /** The ways to reach the target as a sum of the sorted parts, each used any number of times. */
    public static List<List<Integer>> summingTo(int[] parts, int target) {
        List<List<Integer>> found = new ArrayList<>();
        extend(parts, 0, target, new ArrayList<>(), found);
        return found;
    }

    private static void extend(
            int[] parts, int from, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int i = from; i < parts.length; i++) {
            if (parts[i] > left) break;
            chosen.add(parts[i]);
            extend(parts, i, left - parts[i], chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
