class Reverse {
    //@ requires 0 <= from && from <= to && to <= a.length;
    /*@ ensures (\forall int i; 0 <= i && i < a.length;
      @     a[i] == \old(from <= i && i < to ? a[from + to - 1 - i] : a[i]));
      @*/
    static void reverse(int[] a, int from, int to) {
        int left = from;
        int right = to - 1;
        while (left < right) {
            swap(a, left, right);
            left++;
            right--;
        }
    }

    private static void swap(int[] a, int i, int j) {
        int held = a[i];
        a[i] = a[j];
        a[j] = held;
    }
}
