/*@ spec_java_math @*/ class PrefixSums {
    //@ ensures \result.length == a.length + 1;
    /*@ ensures (\forall int i; 0 <= i && i <= a.length;
      @     \result[i] == (\sum int j; 0 <= j && j < i; a[j]));
      @*/
    static int[] of(int[] a) {
        int[] sums = new int[a.length + 1];
        int total = 0;
        for (int i = 0; i < a.length; i++) {
            total += a[i];
            sums[i + 1] = total;
        }
        return sums;
    }
}
