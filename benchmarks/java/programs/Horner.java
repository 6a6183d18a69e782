/*@ spec_java_math @*/ class Horner {
    // Values wrap round, in the contract as in the code.
    //@ public static model pure int power(int x, int n) { return n <= 0 ? 1 : x * power(x, n - 1); }

    //@ ensures \result == (\sum int i; 0 <= i && i < factors.length; factors[i] * power(x, i));
    static int evaluate(int[] factors, int x) {
        int value = 0;
        int i = factors.length;
        while (i > 0) {
            i = i - 1;
            value = value * x + factors[i];
        }
        return value;
    }
}
