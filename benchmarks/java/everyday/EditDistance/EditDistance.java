public class EditDistance {
    public static int between(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                } else {
                    int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
                    int best = Math.min(cost[i - 1][j], cost[i][j - 1]) + 1;
                    cost[i][j] = Math.min(best, cost[i - 1][j - 1] + change);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
