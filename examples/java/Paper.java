// The faulty examples of Ceballos, Gasca, Del Valle and Toro, "Max-CSP Approach for Software
// Diagnosis", rebuilt from the constraints of its Table 1.
public class Paper {
    private final Calculator object1 = new Calculator();

    // --test 'a=2,b=2,c=3,d=3,e=2,f=12,g=12'
    //@ requires a > 0 && b > 0 && c > 0 && d > 0;
    //@ ensures f == a * c + b * d;
    //@ ensures g == b * d + c * e;
    void example1a(int a, int b, int c, int d, int e) {
        int x, y, z, f, g;
        x = a * c;
        y = b * d;
        z = c * e;
        f = x + y;
        g = y - z;
    }

    // --test 'n=7,i=1,p=1'
    //@ requires i >= 0 && p > 0;
    //@ ensures s == 1 + (\sum int k; i <= k && k <= n; 1 << k);
    int example2a(int n, int i, int p) {
        int s;
        if (i <= n) {
            p = 2 * p + 3;
            s = example2a(n, i + 1, p);
            s = s + p;
        } else {
            s = 1;
        }
        return s;
    }

    // --test 'a=2,b=7,c=3'
    //@ requires a > 0 && b > 0 && c > 0;
    //@ ensures f == a * b + a * c;
    void example3a(int a, int b, int c) {
        int x, y, f;
        x = object1.mult(a, b);
        y = object1.mult(b, c);
        f = object1.sum(x, y);
    }

    // --test 'a=2,b=7,c=3'
    //@ requires a > 0 && b > 0 && c > 0;
    //@ ensures f == a * b + a * c;
    void example3b(int a, int b, int c) {
        int x, y, f;
        x = object1.mult(a, b);
        y = object1.mult(a, c);
        f = object1.sum(x, x);
    }

    // --test 'a=7,b=2'
    /*@ requires a > 0 && b > 0;
      @ ensures (a + b > 2 * b + 3 && x == 2 * a + 2 * b)
      @      || (a + b <= 2 * b + 3 && x == 3 * a + 3 * b);
      @*/
    void example4a(int a, int b) {
        int x, y;
        x = a + b;
        y = 2 * b + 3;
        if (x > y) {
            x = 2 * x + 3;
        } else {
            x = 3 * x;
        }
    }

    // --test 'n=5'
    //@ requires n > 0;
    //@ ensures s == (\sum int k; 0 <= k && k <= n; 1 << k);
    //@ ensures p == 1 << n;
    void example5a(int n) {
        int i, p, s;
        i = 0;
        p = 1;
        s = 1;
        while (i < n) {
            i = i + 1;
            p = 2 * p;
            s = 2 * s + p;
        }
    }
}

class Calculator {
    //@ ensures \result == x * y;
    int mult(int x, int y) {
        return x * y;
    }

    //@ ensures \result == x + y;
    int sum(int x, int y) {
        return x + y;
    }
}
