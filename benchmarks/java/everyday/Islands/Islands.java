public class Islands {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    /** The number of islands, and the area of the largest. */
    public static int[] survey(String... rows) {
        boolean[][] seen = new boolean[rows.length][rows[0].length()];
        int count = 0;
        int largest = 0;
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < rows[r].length(); c++) {
                int area = flood(rows, seen, r, c);
                if (area > 0) count++;
                largest = Math.max(largest, area);
            }
        }
        return new int[] {count, largest};
    }

    private static int flood(String[] rows, boolean[][] seen, int r, int c) {
        if (r < 0 || r >= rows.length || c < 0 || c >= rows[r].length()) return 0;
        if (seen[r][c] || rows[r].charAt(c) != '#') return 0;
        seen[r][c] = true;
        int area = 1;
        for (int[] step : STEPS) area += flood(rows, seen, r + step[0], c + step[1]);
        return area;
    }
}
