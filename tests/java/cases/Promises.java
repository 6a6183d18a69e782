import java.util.*;

class Promises {
    int count, calls;
    int[] items;
    List<Integer> log = new ArrayList<>();
    static int made;
    static final Map<String, Integer> KNOWN = new HashMap<>();
    static final int[] SHARED = {0};

    // check keepsItsLoop => passed
    // check keepsItsLoop | a=[3,1,4] -> 4 => passed
    //@ requires a.length > 0;
    //@ ensures (\forall int k; 0 <= k < a.length; a[k] <= \result);
    static int keepsItsLoop(int[] a) {
        int best = a[0];
        //@ loop_invariant 1 <= i <= a.length && \count == i - 1;
        //@ maintaining (\forall int k; 0 <= k < i; a[k] <= best);
        //@ decreases a.length - i;
        search:
        for (int i = 1; i < a.length; i++) {
            if (a[i] <= best) continue search;
            best = a[i];
        }
        return best;
    }

    // check breaksItsLoop => diagnosed: breaks the loop invariant
    // check breaksItsLoop/paper | n=3 => diagnosed: breaks the loop invariant
    //@ requires 0 <= n < 100;
    //@ ensures \result >= 0;
    static int breaksItsLoop(int n) {
        int twice = 0;
        //@ loop_invariant twice == 2 * i;
        //@ decreases n - i;
        for (int i = 0; i < n; i++)
            twice += 3; // breaksItsLoop: named
        return twice;
    }

    // check startsWrong | n=0 => diagnosed: breaks the loop invariant
    static void startsWrong(int n) {
        int left = n + 1; // startsWrong: first
        //@ loop_invariant left <= n;
        while (left < 0) left++;
    }

    // check countsEach => passed
    //@ ensures \result == a.length;
    static int countsEach(int[] a) {
        int seen = 0, rounds = 0;
        //@ loop_invariant seen == \count;
        for (int each : a) seen++;
        //@ loop_invariant rounds < 2;
        do rounds++; while (rounds < 2);
        return seen;
    }

    // check stalls | n=4 => diagnosed: does not decrease `n`
    static void stalls(int n) {
        //@ decreases n;
        while (n > 1 && n < 9) n += 1; // stalls: named
    }

    // check overshoots | n=1 => diagnosed: takes `n - 2` below zero
    static void overshoots(int n) {
        //@ decreases n - 2;
        while (n > 0) n--;
    }

    // check pushes => passed: in the runs, but not by the solver
    //@ requires 0 <= count < items.length;
    //@ assignable count, items[count];
    void pushes(int x) { items[count++] = x; }

    // check fills => passed
    //@ requires 0 <= from <= to < a.length;
    //@ assignable a[from .. to], b[*], log, other.*, made;
    void fills(int[] a, int[] b, int from, int to, Promises other) {
        for (int i = from; i <= to; i++) a[i] = 7;
        Arrays.fill(b, 1);
        log.add(from);
        other.calls = ++made;
    }

    // check overfills => diagnosed: is a change that `assignable` does not allow
    //@ requires 0 <= n < a.length;
    //@ assignable a[0 .. n - 1];
    //@ ensures (\forall int k; 0 <= k < n; a[k] == 7);
    static void overfills(int[] a, int n) {
        for (int i = 0; i <= n; i++) a[i] = 7; // overfills: fix: i < n
    }

    // check tallies | count=1, calls=0 => diagnosed: calls=1, which is a change
    // check tallies/paper | count=1, calls=0 => unsupported: does not cover `assignable`
    //@ assignable count;
    void tallies() {
        count++;
        calls++;
    }

    // check remembers | key="a" => diagnosed: though the method is marked `pure`
    static /*@ pure @*/ int remembers(String key) {
        if (!key.isEmpty()) KNOWN.put(key, 1);
        return 1;
    }

    // check onlyLooks => passed
    //@ ensures \result >= 0;
    static /*@ pure @*/ int onlyLooks(Map<String, Integer> map, TreeSet<Integer> set, Deque<Integer> queue) {
        List<Object> all = new ArrayList<>(map.keySet());
        all.addAll(map.values());
        for (var each : map.entrySet()) all.add(map.get(each.getKey()));
        set.stream().forEach(all::add);
        all.add(queue.toString() + KNOWN.size() + SHARED[0]);
        return all.size();
    }

    // check Promises => passed
    //@ ensures \fresh(items);
    /*@ pure @*/ Promises() { items = new int[2]; }

    // check copies => passed
    //@ ensures \fresh(\result) && !\fresh(a);
    static int[] copies(int[] a) { return a.clone(); }

    // check sharesRarely => diagnosed: n=1234567
    //@ ensures \fresh(\result);
    static int[] sharesRarely(int[] a, int n) {
        if (n * 3 == 3703701) return a; // sharesRarely: named
        return new int[1];
    }

    // check sharesStatic => diagnosed: breaks the contract
    //@ ensures \fresh(\result);
    static int[] sharesStatic() { return SHARED; }

    // check promisesMore => passed: Not checked: `maintaining`, `loop_writes`, `accessible`, `assignable`.
    // check promisesMore | grid=[[1]] -> 3 => passed: Not checked: `maintaining`, `loop_writes`
    //@ accessible grid;
    //@ assignable grid[*][*];
    //@ ensures \result == 3;
    static int promisesMore(int[][] grid) {
        int i = 0;
        //@ maintaining \typeof(grid) <: \type(Object);
        //@ loop_writes i;
        while (i < 3) i++;
        return i;
    }
}
