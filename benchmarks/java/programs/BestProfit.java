class BestProfit {
    /*@ requires prices.length > 0;
      @ requires (\forall int i; 0 <= i && i < prices.length; 0 <= prices[i] && prices[i] < 1000);
      @ ensures \result
      @     == (\max int i, j; 0 <= i && i <= j && j < prices.length; prices[j] - prices[i]);
      @*/
    static int best(int[] prices) {
        int cheapest = prices[0];
        int best = 0;
        for (int day = 1; day < prices.length; day++) {
            int gain = prices[day] - cheapest;
            if (gain > best) {
                best = gain;
            }
            cheapest = Math.min(cheapest, prices[day]);
        }
        return best;
    }
}
