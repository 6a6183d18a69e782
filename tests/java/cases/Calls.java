import static java.lang.Math.*;

import java.util.Arrays;

class Calls {
    static final int[] DAYS = {31, 28, 31};
    static int calls;

    // check inlines => diagnosed
    //@ ensures \result == 2 * x + 1;
    static int inlines(int x) {
        return twice(x) + 1;
    }

    static int twice(int x) {
        return x * x; // inlines: first
    }

    // check trusts => diagnosed: Taken as correct, for keeping their contracts: `successor`
    //@ ensures \result == x + 2;
    static int trusts(int x) {
        return successor(x); // trusts: first
    }

    //@ ensures \result == x + 1;
    static int successor(int x) {
        return x + 1; // trusts: cleared
    }

    // check distrusts => diagnosed
    // check distrusts/paper => unexplained: the fault lies in a call
    //@ ensures \result == x - 1;
    static int distrusts(int x) {
        return predecessor(x);
    }

    //@ ensures \result == x - 1;
    static int predecessor(int x) {
        return x - 2; // distrusts: first
    }

    // check misuses | x=0 => diagnosed: breaks the precondition of `half`
    //@ ensures \result == x;
    static int misuses(int x) {
        int even = 2 * x + 1; // misuses: named
        return half(even);
    }

    // check usesContractAlone | x=4 => diagnosed: gives result=2
    //@ ensures \result == x;
    static int usesContractAlone(int x) {
        int y = x; // usesContractAlone: named: should be 8
        return half(y);
    }

    //@ requires x % 2 == 0;
    //@ ensures \result + \result == x && -1000 < \result < 1000;
    static int half(int x) {
        return (int) Native.halve(x);
    }

    // check baseCase | n=3 => diagnosed
    //@ requires 0 <= n && n < 20;
    //@ ensures \result == 1 << n;
    static int baseCase(int n) {
        if (n == 0) return 0; // baseCase: named: should be 1
        return 2 * baseCase(n - 1);
    }

    // check definedByItself => diagnosed
    //@ requires 0 <= n && n <= 9;
    //@ ensures \result == (n < 1 ? 1 : n * definedByItself(n - 1));
    static /*@ pure @*/ int definedByItself(int n) {
        if (n < 2) return 1;
        int smaller = definedByItself(n - 2); // definedByItself: first: the argument for n
        return n * smaller;
    }

    // check passesWrongArgument => diagnosed
    //@ requires a.length == 3;
    //@ ensures a[0] == 7 && a[1] == 7 && a[2] == \old(a[2]);
    static void passesWrongArgument(int[] a) {
        Arrays.fill(a, 0, 1, 7); // passesWrongArgument: first: was 1 and should be 2
    }

    // check overloads | x=3 -> result=12 => passed
    static long overloads(int x) {
        return kind(x) + kind((long) x) + kind((short) x) + abs(-x) + Inner.FIVE;
    }

    static int kind(int x) { return 1; }
    static int kind(long x) { return 2; }

    static class Inner {
        static final int FIVE = 2 + 3;
    }

    // check readsTable | month=1, calls=4 -> result=28, calls=5 => passed
    static int readsTable(int month) {
        calls++;
        return DAYS[month];
    }

    // check copies | a=[3,1,2] -> result=[1,1,2,0], a=[3,1,2] => passed
    static int[] copies(int[] a) {
        int[] b = a.clone();
        java.util.Arrays.sort(b);
        System.arraycopy(b, 0, b, 1, 2);
        return Arrays.equals(a, b) ? null : Arrays.copyOf(b, 4);
    }

    // check builds => diagnosed
    //@ requires 0 <= x && x < 100;
    //@ ensures \result == x + 15;
    static int builds(int x) {
        Account account = new Savings(x);
        account.deposit(5);
        return account.balance;
    }
}

class Account {
    int balance = 10;
    int total;

    //@ public invariant balance >= 0;

    void deposit(int amount) {
        this.balance += amount;
    }

    // check transfer => diagnosed
    // check transfer | amount=2, balance=5, other.balance=1 => diagnosed: other.balance=-1
    /*@ requires 0 <= amount && amount <= balance && other.balance < 1000 && amount < 1000;
      @ ensures balance == \old(balance) - amount;
      @ ensures other.balance == \old(other.balance) + amount;
      @*/
    void transfer(Account other, int amount) {
        balance -= amount; // transfer: cleared
        other.deposit(-amount); // transfer: named
    }

    // check overdraws => diagnosed: breaks the contract at line 126
    //@ requires amount >= 0;
    void overdraws(int amount) {
        if (amount <= balance + 1) // overdraws: named
            balance -= amount;
    }

    // check writesField | a=2, total=13 => diagnosed: gives total=12
    void writesField(int a) {
        total = balance + a; // writesField: first: should be 13
    }
}

class Savings extends Account {
    // check Savings => diagnosed
    //@ requires 0 <= opening && opening < 100;
    //@ ensures balance == 10 + opening;
    Savings(int opening) {
        balance = balance - opening; // Savings: first // builds: first
    }
}
