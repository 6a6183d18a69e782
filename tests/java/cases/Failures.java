class Failures {
    // check divides => diagnosed: throws ArithmeticException: division by zero at line 7
    //@ requires 0 < n && n < 100;
    //@ ensures \result == total / n;
    static int divides(int total, int n) {
        int count = n - 1; // divides: named
        return total / count;
    }

    // check overruns => diagnosed: ArrayIndexOutOfBoundsException: index 0, length 0
    //@ ensures \result == (\sum int k; 0 <= k && k < a.length; a[k]);
    static int overruns(int[] a) {
        int sum = 0;
        for (int i = 0; i <= a.length; i++) // overruns: first: was true and should be false
            sum += a[i];
        return sum;
    }

    // check storesAside => diagnosed
    //@ ensures (\forall int k; 0 <= k && k < a.length; a[k] == k);
    static void storesAside(int[] a) {
        for (int i = 0; i < a.length; i++)
            a[i + 1] = i; // storesAside: first: the index of a[i + 1] was 1 and should be 0
    }

    // check allocates => diagnosed
    //@ requires 0 <= n && n < 50;
    //@ ensures \result.length == n;
    static int[] allocates(int n) {
        return new int[n - 1]; // allocates: first: the length n - 1 was -1 and should be 0
    }

    // check spins => diagnosed: never leaves the loop
    //@ requires 0 <= n && n < 1000;
    //@ ensures \result * \result <= n && n < (\result + 1) * (\result + 1);
    static int spins(int n) {
        int low = 0, high = n + 1;
        while (high - low > 1) {
            int middle = (low + high - 1) / 2; // spins: first
            if (middle * middle <= n) low = middle;
            else high = middle;
        }
        return low;
    }

    // check drifts => timed-out: That proves no fault
    //@ requires 0 <= n && n < 1000;
    //@ ensures \result == 2 * n;
    static int drifts(int n) {
        int twice = 0;
        for (int i = 0; i < n;
                i--) // drifts: first
            twice += 2;
        return twice;
    }

    // check descends => diagnosed: never ends: `descends` repeats a call of itself
    //@ requires 0 <= n && n <= 12;
    //@ ensures \result == (\product int k; 1 <= k && k <= n; k);
    static int descends(int n) {
        if (n == 0) return 1;
        return n * descends(n); // descends: first
    }

    // check overflows => diagnosed
    //@ requires 0 <= low && low <= high;
    //@ ensures low <= \result && \result <= high;
    static int overflows(int low, int high) {
        return (low + high) / 2; // overflows: first
    }

    // check hides => diagnosed: x=77777
    //@ ensures \result == x;
    static int hides(int x) {
        int y = x;
        if (3 * x == 233331) // hides: named
            y = 0; // hides: named: should be 77777
        return y; // hides: last
    }

    // check throwsUp => diagnosed: throws IllegalArgumentException
    //@ requires n >= 0;
    //@ ensures \result == n;
    static int throwsUp(int n) {
        if (n <= 0) // throwsUp: first
            throw new IllegalArgumentException("negative: " + n);
        return n;
    }

    // check asserts => diagnosed: breaks the assertion
    static void asserts(int a, int b) {
        //@ assume a < b;
        int least = a > b ? a : b; // asserts: first
        //@ assert least == a;
    }

    // check dereferences | a=null -> result=0 => diagnosed: NullPointerException
    static int dereferences(int[] a) {
        if (a != null) return 0; // dereferences: first
        return a.length;
    }

    // check exact | a=2147483647 -> result=0 => diagnosed: throws ArithmeticException at line 105
    static int exact(int a) {
        return Math.addExact(a, 1);
    }

    // check shrinks => diagnosed: a=[0, 0, 0, 0, 0, 0, 99]
    //@ requires a.length == 7;
    //@ ensures \result == a[6];
    static int shrinks(int[] a) {
        return a[6] * 3 == 297 ? 0 : a[6]; // shrinks: first
    }
}
