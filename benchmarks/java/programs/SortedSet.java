class SortedSet {
    private int[] items;
    private int size;

    //@ invariant 0 <= size && size <= items.length;
    //@ invariant (\forall int i; 0 < i && i < size; items[i - 1] < items[i]);

    /*@ requires size < items.length;
      @ old boolean had = (\exists int i; 0 <= i && i < size; items[i] == x);
      @ ensures size == \old(size) + (had ? 0 : 1);
      @ ensures (\exists int i; 0 <= i && i < size; items[i] == x);
      @ ensures (\forall int i; 0 <= i && i < \old(size);
      @     (\exists int j; 0 <= j && j < size; items[j] == \old(items[i])));
      @*/
    void add(int x) {
        int place = 0;
        while (place < size && items[place] < x) {
            place++;
        }
        if (place < size && items[place] == x) {
            return;
        }
        for (int i = size; i > place; i--) {
            items[i] = items[i - 1];
        }
        items[place] = x;
        size = size + 1;
    }
}
