class BinarySearch {
    /*@ requires (\forall int i, j; 0 <= i && i < j && j < a.length; a[i] <= a[j]);
      @ ensures \result == -1 <==> (\forall int i; 0 <= i && i < a.length; a[i] != key);
      @ ensures \result != -1 ==> a[\result] == key;
      @*/
    static int find(int[] a, int key) {
        int low = 0;
        int high = a.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (a[middle] == key) {
                return middle;
            } else if (a[middle] < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
