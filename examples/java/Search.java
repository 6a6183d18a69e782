public class Search {
    /*@ requires (\forall int i; 0 < i && i < a.length; a[i - 1] <= a[i]);
      @ ensures \result >= 0 ==> a[\result] == key;
      @ ensures \result < 0 ==> (\forall int i; 0 <= i && i < a.length; a[i] != key);
      @*/
    static int indexOf(int[] a, int key) {
        int low = 0;
        int high = a.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (a[middle] == key) return middle;
            if (a[middle] < key) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }
}
