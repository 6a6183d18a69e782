import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

public class Intervals {
    public static int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        List<int[]> merged = new ArrayList<>();
        for (int[] current : intervals) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last)[1] >= current[0]) {
                merged.get(last)[1] = Math.max(merged.get(last)[1], current[1]);
            } else {
                merged.add(new int[] {current[0], current[1]});
            }
        }
        return merged.toArray(new int[0][]);
    }

    public static int covered(int[][] intervals) {
        int total = 0;
        for (int[] interval : merge(intervals)) {
            total += interval[1] - interval[0];
        }
        return total;
    }
}
