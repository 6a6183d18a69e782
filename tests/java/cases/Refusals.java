class Refusals {
    String name = "unused";

    // check passes => passed: nor by the solver
    // check passes | x=1 => passed: passes the test
    // check passes | x=-1 => precondition-not-met: the test x=-1 breaks the precondition
    // check passes | x=1 -> result=2 => contract-cannot-be-met: both the contract and the test
    //@ requires x > 0;
    //@ ensures \result == x;
    int passes(int x) { return x; }

    // check contradicts => contract-cannot-be-met: no outputs can meet the contract
    //@ ensures \result > x && \result < x;
    int contradicts(int x) { return x; }

    // check forgetsEmpty => contract-cannot-be-met: for a=[]
    //@ ensures (\exists int i; 0 <= i && i < a.length; a[i] == \result);
    int forgetsEmpty(int[] a) { return a[0]; }

    // check admitsNothing => precondition-not-met: no input meets the precondition
    //@ requires x > 0 && x < 0;
    int admitsNothing(int x) { return x; }

    // check forgetsStatement => unexplained: no change to 4 or fewer statements
    //@ requires a.length > 0;
    //@ ensures a[0] == 1;
    void forgetsStatement(int[] a) {}

    // check reads => unsupported: `System.in` is not supported
    //@ ensures \result > 0;
    int reads(int x) {
        Scanner input = new Scanner(System.in); // reads: refused
        return 1;
    }

    // check takes => unsupported: the type `Thread` is not supported
    //@ ensures \result > 0;
    int takes(Thread worker) { return 1; } // takes: refused

    // check callsOut => unsupported: a call of `System.nanoTime` is not supported
    //@ ensures \result > 0;
    int callsOut() { return helper(); }

    int helper() { return (int) System.nanoTime(); } // callsOut: refused

    // A statement that is not understood matters only to a run that reaches it.
    // check avoids | x=1 -> 2 => diagnosed
    // check avoids | x=-1 -> 2 => unsupported: `Audit` is not a variable
    int avoids(int x) {
        if (x < 0) Audit.warn("negative"); // avoids: refused
        return x;
    }

    // check matches | s="a" -> true => unsupported: a class of characters within another
    boolean matches(String s) {
        return s.matches("[a-z&&[^b]]"); // matches: refused
    }

    // check applies => unsupported: an input of type `Runnable` cannot be made up
    //@ ensures true;
    void applies(Runnable task) { task.run(); }

    // check misspells => unsupported: `ensure` is not a JML clause
    //@ ensure \result > 0; // misspells: refused
    int misspells() { return 1; }

    // check garbles => unsupported: syntax error: unexpected `>`
    //@ ensures \result + > 0; // garbles: refused
    int garbles() { return 1; }

    // check misnames => unsupported: `y` is not a variable
    //@ ensures \result == y; // misnames: refused
    int misnames() { return 1; }

    // check mistypes => unsupported: expected boolean, but found int
    //@ ensures \result; // mistypes: refused
    int mistypes() { return 1; }

    // check unbounded => unsupported: needs a lower and an upper bound
    //@ ensures (\forall int k; k > 0; k != \result + k); // unbounded: refused
    int unbounded() { return 0; }

    // check loopsOnPaper/paper => unsupported: needs a run that ends
    //@ ensures true;
    void loopsOnPaper(int n) {
        while (n > 0) {} // loopsOnPaper: refused
    }

    // check guardsAClock | n=1 -> 1 => unexplained: Some edits could not be tried. Refusals.java:
    static int guardsAClock(int n) {
        if (n > 0) throw new IllegalStateException();
        long now = System.nanoTime();
        return n;
    }

    static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Refusals.class);

    // check logs | n=1 -> 2 => passed
    static int logs(int n) {
        LOG.debug("doubling {}", n);
        return 2 * n;
    }
}
