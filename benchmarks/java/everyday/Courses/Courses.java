import java.util.*;

public class Courses {
    /** An order in which each course follows those that it needs, or nothing if there is a cycle. */
    public static Optional<List<Integer>> order(int count, int[][] needs) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < count; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[count];
        for (int[] need : needs) {
            unlocks.get(need[1]).add(need[0]);
            waiting[need[0]]++;
        }
        Queue<Integer> ready = new LinkedList<>();
        for (int course = 0; course < count; course++) {
            if (waiting[course] == 0) ready.offer(course);
        }
        List<Integer> order = new ArrayList<>();
        while (!ready.isEmpty()) {
            int course = ready.poll();
            order.add(course);
            for (int next : unlocks.get(course)) {
                if (--waiting[next] == 0) ready.offer(next);
            }
        }
        return order.size() == count ? Optional.of(order) : Optional.empty();
    }
}
