class Verdicts {
    // Arithmetic in a contract is exact, unless a modifier says otherwise.
    // check overflows => diagnosed: gives result=-
    //@ requires 0 <= low && low <= high;
    //@ ensures \result == (low + high) / 2;
    static int overflows(int low, int high) {
        return (low + high) / 2; // overflows: fix: return low + (high - low) / 2;
    }

    // check avoidsOverflow => passed: The solver found none for any numbers
    //@ requires 0 <= low && low <= high && (\bigint) low + high < Long.MAX_VALUE;
    //@ ensures \result == (low + high) / 2 && Math.abs(-low - high) >= \result;
    static int avoidsOverflow(int low, int high) { return low + (high - low) / 2; }

    // check asksTooMuch => contract-cannot-be-met: mark the method `spec_java_math`
    //@ ensures \result == x + 1;
    static int asksTooMuch(int x) { return x + 1; }

    // check wraps => passed
    //@ ensures \result == x + 1;
    /*@ spec_java_math @*/ static int wraps(int x) { return x + 1; }

    // check isSafe | x=2147483647 => diagnosed: throws ArithmeticException
    //@ ensures true;
    /*@ code_safe_math @*/ static int isSafe(int x) { return x + 1; }

    //@ static pure model \bigint square(\bigint n) { return n * n; }

    // check squares | x=-2147483648 => passed
    //@ ensures \result == square(x) && square(square(x)) > Long.MAX_VALUE;
    static long squares(int x) { return (long) x * x; }

    //@ static pure model boolean has(int[] a, int x) { return (\exists int i; 0 <= i < a.length; a[i] == x); }

    // check storesAQuantifier | a=[4] => passed
    //@ old boolean had = (\exists int i; 0 <= i < a.length; a[i] == 4);
    //@ ensures had == has(a, 4);
    static void storesAQuantifier(int[] a) {}

    // check givesNull => diagnosed: gives result=null, which is not declared `nullable`
    //@ requires 0 <= n && n < 9;
    static int[] givesNull(int n) { return n == 0 ? null : new int[n]; }

    // check mayGiveNull | n=0 => passed
    //@ requires 0 <= n && n < 9;
    static /*@ nullable @*/ int[] mayGiveNull(int n) { return n == 0 ? null : new int[n]; }

    // check takesNull => diagnosed: a=null, b=[]: throws NullPointerException
    // check takesNull | a=[], b=null => precondition-not-met
    //@ ensures \result >= 0;
    static int takesNull(/*@ nullable @*/ int[] a, long[] b) { return a.length; }

    // check declares => passed
    // check declares | x=-1 -> 0 => contract-cannot-be-met
    // check declares | x=-1 -> throws RuntimeException => passed
    // check declares | x=0 -> throws IllegalArgumentException => diagnosed: should have been an exception
    //@ ensures \result == x;
    static int declares(int x) throws IllegalArgumentException {
        if (x < 0) throw new IllegalArgumentException(); // declares: first
        return x;
    }

    // check forgetsToThrow => diagnosed: x=0: gives result=0, which should have been an exception
    /*@ normal_behavior requires x > 0; ensures \result == x;
      @ also exceptional_behavior requires x <= 0; signals_only IllegalArgumentException; @*/
    static int forgetsToThrow(int x) {
        if (x < 0) throw new IllegalArgumentException(); // forgetsToThrow: fix: x <= 0
        return x;
    }

    // check throwsAnother | x=0 => diagnosed: throws ArithmeticException
    //@ signals_only IllegalArgumentException;
    static int throwsAnother(int x) { return 1 / x; }

    // check signalsFalsely | x=0 => diagnosed: throws IllegalStateException, which breaks the contract
    //@ signals (IllegalStateException e) x < 0 && e.getMessage() != null;
    static void signalsFalsely(int x) { if (x <= 0) throw new IllegalStateException("negative"); }

    // check chains => passed
    //@ ensures \result == (a <== b <== c);
    static boolean chains(boolean a, boolean b, boolean c) { return a || !b || !c; }

    // check swapsInto => diagnosed: to=from: gives from=
    // check swapsInto | from=[1,2], to=[0,0] => passed
    //@ requires from.length == 2 && to.length == 2;
    //@ ensures to[0] == \old(from[1]) && to[1] == \old(from[0]);
    static void swapsInto(int[] from, int[] to) { to[0] = from[1]; to[1] = from[0]; }

    // check takesLettersForAscii => diagnosed
    //@ ensures \result ==> c < 128;
    static boolean takesLettersForAscii(char c) { return Character.isLetter(c); }

    // check factors => gave-up: The solver gave up on any numbers
    //@ requires 1 < a && 1 < b;
    //@ ensures \result;
    static boolean factors(int a, int b) { return (long) a * b != 1219335311126371L; }

    // check stopsAtForty => diagnosed: gives result=40
    //@ ensures \result == s.length();
    static int stopsAtForty(String s) {
        int n = 0;
        while (n < s.length() && n < 40) n++; // stopsAtForty: first
        return n;
    }

    // check isOnlyLong | n=3 => passed
    // check isOnlyLong => passed: too long for the solver
    //@ ensures \result == n;
    static int isOnlyLong(int n) {
        for (int i = 0; i < 100000; i++) n += i % 2 * 2 - 1;
        return n;
    }

    // check countsForEver | n=6 -> 2 => diagnosed: never leaves the loop
    static int countsForEver(int n) {
        int count = 0;
        for (; n != 0; count++) n |= n - 1 & 1; // countsForEver: named
        return count;
    }

    // check recedes | n=2 -> 2 => diagnosed: overflows the stack
    static int recedes(int n) {
        return n == 0 ? 0 : 1 + recedes(n + 1); // recedes: named
    }

    // check slipsOnce | n=900 -> 1800 | n=5 -> 10 => diagnosed
    static int slipsOnce(int n) {
        int total = 0;
        for (int i = 0; i < n; i++) {
            if (i != 700) // slipsOnce: named: on execution 701, the condition was false
                total += 2;
            else
                total += 3; // slipsOnce: fix: total += 2;
        }
        return total;
    }

    // check hasOneHeavyTest | n=100000000 -> 1 | n=3 -> 6 => diagnosed: for running long: n=100000000
    static int hasOneHeavyTest(int n) {
        int total = 0;
        for (int i = 1; i < n; i++) total += i; // hasOneHeavyTest: named
        return total;
    }

    // Every run fails alike, and on the smallest, `a=[0]`, any index would do.
    // check failsAlike => diagnosed
    //@ ensures \result.length == a.length + 1 && \result[0] == 0;
    //@ ensures (\forall int k; 0 <= k < a.length; \result[k + 1] == a[k]);
    static int[] failsAlike(int[] a) {
        int[] moved = new int[a.length + 1];
        for (int i = 0; i < a.length; i++)
            moved[i - 1] = a[i]; // failsAlike: fix: moved[i + 1] = a[i];
        return moved;
    }

    // With one run to go by, the usual slip outranks `kind = 4`, which also passes it.
    // check hasOneRun | a=1, b=1 -> 4 => diagnosed
    static int hasOneRun(int a, int b) {
        int kind = 4;
        if (a <= b) // hasOneRun: first
            kind = 2;
        return kind;
    }

    // `(low + low) / 2` would pass the inputs that first fail, but overflows too.
    // check staysBetween => diagnosed
    //@ requires 0 <= low <= high;
    //@ ensures low <= \result <= high;
    static int staysBetween(int low, int high) {
        int middle = (low + high) / 2; // staysBetween: fix: int middle = low + (high - low) / 2;
        return middle;
    }

    static int visits;

    // `visits` is 0 in every run, but the contract does not say that it is.
    // check hasIdleField => diagnosed
    //@ requires 0 <= n < 9;
    //@ ensures \result == n;
    static int hasIdleField(int n) {
        return n + n; // hasIdleField: fix: return n;
    }
}
