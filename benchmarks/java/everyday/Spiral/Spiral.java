import java.util.ArrayList;
import java.util.List;

public class Spiral {
    public static List<Integer> of(int[][] grid) {
        List<Integer> seen = new ArrayList<>();
        int top = 0, bottom = grid.length - 1;
        int left = 0, right = grid[0].length - 1;
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) seen.add(grid[top][c]);
            for (int r = top + 1; r <= bottom; r++) seen.add(grid[r][right]);
            if (top < bottom && left < right) {
                for (int c = right - 1; c >= left; c--) seen.add(grid[bottom][c]);
                for (int r = bottom - 1; r > top; r--) seen.add(grid[r][left]);
            }
            top++;
            bottom--;
            left++;
            right--;
        }
        return seen;
    }
}
