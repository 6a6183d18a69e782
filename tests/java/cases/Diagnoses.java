class Diagnoses {
    // check twoFaults => diagnosed
    //@ ensures sum == a + b && difference == a - b;
    static void twoFaults(int a, int b) {
        int sum = a + b + 1; // twoFaults: first
        int difference = b - a + 1; // twoFaults: first
    }

    // check behindReturn | a=1,b=5 | a=5,b=1 => diagnosed
    //@ ensures \result == Math.abs(a - b);
    static int behindReturn(int a, int b) {
        int distance;
        if (a < b) distance = b - a + 9; // behindReturn: first
        else distance = a - b + 9; // behindReturn: first
        return distance; // behindReturn: last
    }

    // check wrongVariable | a=1,b=5 | a=7,b=1 => diagnosed: 1 diagnosis
    //@ ensures \result == a;
    static int wrongVariable(int a, int b) {
        return b; // wrongVariable: first: result was 5 and should be 1
    }

    // check narrowed | x=3 -> y=7 | x=-3 -> y=-5 => diagnosed: fails the test
    static void narrowed(int x) {
        int y = 2 * x; // narrowed: named
        if (x > 0) y += 2; // narrowed: cleared
        y = y + 0;
    }

    // check rankedByPassingTests | x=-2 -> result=2 | x=3 -> result=3 => diagnosed
    static int rankedByPassingTests(int x) {
        int size = x * 1;
        if (x < 0)
            size = 17; // rankedByPassingTests: first
        return size;
    }

    // check anotherBranch | a=3 => diagnosed
    //@ ensures big == 100;
    static void anotherBranch(int a) {
        int big = 0;
        int limit = 5; // anotherBranch: named
        if (a > limit) big = 100;
    }

    // check moreIterations | n=6 => diagnosed
    //@ ensures count == n && total == 2 * n;
    static void moreIterations(int n) {
        int count = 0, total = 0;
        while (count > n + 40) { // moreIterations: first: with more changes
            count++;
            total += 2;
        }
    }

    // check longRun | n=3000 => diagnosed
    // check longRun/paper | n=3000 => diagnosed
    //@ requires 0 <= n && n < 10000;
    //@ ensures sum == n * (n + 1) / 2 && i == n;
    static void longRun(int n) {
        int sum = 7; // longRun: named
        int i = 0;
        while (i < n) {
            i++;
            sum += i; // longRun: named
        }
    }

    // check longFill | n=2000 => diagnosed
    //@ requires 0 < n && n < 10000;
    //@ ensures \result[n - 1] == 3 * (n - 1);
    static int[] longFill(int n) {
        int[] steps = new int[n];
        steps[0] = 11; // longFill: named: should be 0
        for (int i = 1; i < n; i++) steps[i] = steps[i - 1] + 3;
        return steps;
    }

    // check selects => diagnosed
    //@ requires 1 <= month && month <= 12;
    //@ ensures \result == (month == 2 ? 28 : month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31);
    static int selects(int month) {
        int days = 31;
        switch (month) {
            case 2: days = 29; break; // selects: first: days was 29 and should be 28
            case 4: case 6: case 9: case 11: days = 30; // selects: cleared
        }
        return days;
    }

    // check letters | c='a' => diagnosed
    //@ requires 'a' <= c && c <= 'z';
    //@ ensures \result == c - 'a' + 'A';
    static char letters(char c) {
        return (char) (c - 31); // letters: first: was 'B' and should be 'A'
    }

    // check misdirected => diagnosed
    //@ ensures least <= a && least <= b && most >= a && most >= b;
    static void misdirected(int a, int b) {
        int least = a, most = a;
        if (b > most) most = b;
        if (b < least) most = b; // misdirected: first: assigned was most and should be least
    }

    // check neverStarts | a=[5,4,3,2,1,0,9,8,7] => diagnosed
    //@ requires a.length < 10;
    /*@ ensures (\forall int i; 0 <= i && i < a.length;
      @     (\num_of int j; 0 <= j && j < a.length; \result[j] == a[i]) > 0);
      @*/
    static int[] neverStarts(int[] a) {
        int[] copy = new int[a.length];
        for (int k = 0; k > a.length; k++) copy[k] = a[k]; // neverStarts: first: should be true
        return copy;
    }

    // check prints | n=2 -> result=3 => diagnosed: gives result=4
    static int prints(int n) {
        System.out.println("n = " + n++ + ", " + 1.5);
        return n + 1; // prints: named
    }
}
