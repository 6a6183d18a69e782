class InsertionSort {
    /*@ ensures (\forall int i; 0 < i && i < a.length; a[i - 1] <= a[i]);
      @ ensures (\forall int i; 0 <= i && i < a.length;
      @     (\num_of int j; 0 <= j && j < a.length; a[j] == a[i])
      @     == (\num_of int j; 0 <= j && j < a.length; \old(a[j]) == a[i]));
      @*/
    static void sort(int[] a) {
        for (int i = 1; i < a.length; i++) {
            int held = a[i];
            int j = i - 1;
            while (j >= 0 && a[j] > held) {
                a[j + 1] = a[j];
                j--;
            }
            a[j + 1] = held;
        }
    }
}
