class Contracts {
    /** Documentation, which is no JML. @param x anything */
    // check cases => diagnosed: breaks the contract at line 12
    /*@ public normal_behavior
      @   requires -100 < x && x < 100;   // a remark
      @   assignable \nothing;
      @   {|
      @     requires x >= 0;
      @     ensures \result == x;
      @   also
      @     requires x < 0;
      @     ensures \result == -x;
      @   |}
      @ also public exceptional_behavior
      @   requires x >= 100;
      @   signals (IllegalArgumentException e) true;
      @*/
    public /*@ pure @*/ static int cases(int x) {
        if (x >= 100) throw new IllegalArgumentException();
        if (x >= 0) return x;
        return ~x; // cases: first
    }

    // check lineComments => diagnosed
    //@ requires a.length > 0
    //@     && a.length < 4;
    //@ ensures \forall int i; 0 <= i < a.length; a[i] <= \result;
    //@ ensures \exists int i; 0 <= i < a.length && a[i] == \result;
    @SuppressWarnings("all")
    static int lineComments(final int a[]) {
        int best = a[0];
        //@ ghost int seen = 0;
        //@ maintaining (\forall Object o; \typeof(o) <: \type(Object));
        //@ decreases a.length - i;
        for (int i = 1; i < a.length; i++) {
            //@ set seen = seen + 1;
            if (a[i] < best) best = a[i]; // lineComments: first
        }
        return best;
    }

    // check parameters | n=3 => passed
    //@ ensures \result == n && n == \old(n) && (* informally true *);
    static int parameters(int n) {
        int given = n;
        n = 0;
        //@ assert \old(n) == given;
        return given;
    }

    // check folds | a=[2,3,4] => passed
    /*@ old int n = a.length, last = n - 1;
      @ ensures (\sum int i; 0 <= i && i < n; a[i]) == 9;
      @ ensures (\product int i; 0 <= i && i <= last; a[i]) == 24;
      @ ensures (\max int i; 0 <= i && i < n; a[i]) - (\min int i; n > i && i >= 0; a[i]) == 2;
      @ ensures (\num_of int i, j; 0 <= i && i < j && j < n; a[i] < a[j]) == 3;
      @ ensures (\forall int i; 0 <= i && i + 1 < n ==> a[i] < a[i + 1]);
      @ ensures !(\exists int d; 2 <= d && d * d <= 13; 13 % d == 0);
      @ ensures (\sum int i; 0 <= i && i < 0; 1) == 0 && (long) n == 3L;
      @ ensures (false ==> false ==> false) && (true <== false) && (true <=!=> false);
      @ ensures (int) Math.pow(2, n) == 8 && a != null;
      @*/
    static void folds(int[] a) {}

    // check undefined | a=[5] => diagnosed
    //@ ensures a[\result] == 5;
    static int undefined(int[] a) {
        return a.length; // undefined: first: should be 0
    }

    /*@ requires n >= 0;
      @ ensures \result == (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
      @ public static pure model int fibonacci(int n);
      @*/

    // check usesModel | n=6 => diagnosed
    //@ requires 0 <= n && n < 10;
    //@ ensures \result == fibonacci(n) && isSmall(\result);
    static int usesModel(int n) {
        int now = 1, next = 1; // usesModel: named: now was 1 and should be 0
        for (int i = 0; i < n; i++) {
            next += now;
            now = next - now;
        }
        return now;
    }

    static /*@ pure @*/ boolean isSmall(int x) {
        return x < 100; // usesModel: cleared
    }

    // check signals => passed
    //@ ensures \result >= 0;
    //@ signals_only IllegalArgumentException;
    static int signals(int x) {
        if (x < 0) throw new IllegalArgumentException();
        return x;
    }

    //@ public ghost int moves;

    // check ghosts => diagnosed
    //@ requires a.length > 0;
    //@ old int before[] = a.clone();
    //@ ensures moves == a.length - 1 && a[0] == before[a.length > 1 ? 1 : 0];
    void ghosts(int[] a) {
        //@ set moves = 0; // ghosts: cleared
        //@ ghost int copy[] = a.clone();
        //@ ghost String label = "passed over";
        for (int i = 1; i < a.length; i++)
            //@ set moves = moves + 1;
            a[i - 1] = a[i] + 1; // ghosts: first
        //@ assert copy.length == a.length;
    }

    // check specifiedByContract | x=4 => passed
    //@ ensures \result == wronglyDoubled(x)
    public /*@ pure @*/ static int specifiedByContract(int x) {
        return x + x;
    }

    //@ ensures 2 * x == \result;
    static int wronglyDoubled(int x) { return x * x; }

    // check throwsTooOften => diagnosed: x=0: throws IllegalArgumentException
    /*@ requires x >= 0;
      @ ensures \result == x;
      @ also exceptional_behavior
      @ requires x < 0;
      @*/
    static int throwsTooOften(int x) {
        if (x < 1) throw new IllegalArgumentException(); // throwsTooOften: first
        return x;
    }

    // check rare => diagnosed
    //@ requires a.length == 7 && a[6] == 4321 && x * 3 == 3003;
    //@ ensures \result == 5322;
    static int rare(int[] a, int x) {
        return a[6] - x; // rare: first
    }
}
