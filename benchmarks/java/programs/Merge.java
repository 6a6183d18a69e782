class Merge {
    /*@ requires sorted(a) && sorted(b);
      @ ensures \result.length == a.length + b.length && sorted(\result);
      @ ensures (\forall int i; 0 <= i && i < \result.length;
      @     count(\result, \result[i]) == count(a, \result[i]) + count(b, \result[i]));
      @*/
    static int[] merge(int[] a, int[] b) {
        int[] merged = new int[a.length + b.length];
        int i = 0;
        int j = 0;
        for (int k = 0; k < merged.length; k++) {
            if (j == b.length || i < a.length && a[i] <= b[j]) {
                merged[k] = a[i];
                i++;
            } else {
                merged[k] = b[j];
                j++;
            }
        }
        return merged;
    }

    /*@ static model pure boolean sorted(int[] a) {
      @     return (\forall int i; 0 < i && i < a.length; a[i - 1] <= a[i]);
      @ }
      @ static model pure long count(int[] a, int x) {
      @     return (\num_of int i; 0 <= i && i < a.length; a[i] == x);
      @ }
      @*/
}
