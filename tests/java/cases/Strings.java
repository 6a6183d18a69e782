import java.util.Objects;

class Strings {
    // check reverses => diagnosed: gives result=""
    //@ ensures \result.length() == s.length();
    //@ ensures (\forall int i; 0 <= i < s.length(); \result.charAt(i) == s.charAt(s.length() - 1 - i));
    static String reverses(String s) {
        String out = "";
        for (int i = s.length() - 1;
                i > 0; // reverses: first
                i--)
            out += s.charAt(i);
        return out;
    }

    // check fizzes | n=15 -> "FizzBuzz" | n=-7 -> result="-7" => diagnosed: gives result="Fizz"
    static String fizzes(int n) {
        if (n % 3 == 0) return "Fizz"; // fizzes: first
        if (n % 15 == 0) return "FizzBuzz";
        return "" + n;
    }

    // check parses | digits="42x" -> 42 => diagnosed
    // check parses => passed: It has no postcondition
    static int parses(char[] digits) {
        int value = 0;
        for (char c : Objects.requireNonNull(digits, "digits")) {
            if (!Character.isDigit(c)) break;
            value = value * 10 + c - '1'; // parses: first
        }
        return value;
    }

    // check overruns => diagnosed: StringIndexOutOfBoundsException
    //@ requires !s.isEmpty();
    static char overruns(String s) {
        int last = s.length(); // overruns: named
        return s.charAt(last);
    }

    // check compares => diagnosed: s="yes": gives result=false
    //@ ensures \result == s.equals("yes");
    static boolean compares(String s) {
        return s == "yes"; // compares: fix: return s.equals("yes");
    }

    // check largest | all=[-2, -1] -> -1 => diagnosed
    static int largest(final int... all) {
        int best = 0; // largest: named
        for (int each : all) best = Math.max(best, each);
        return best;
    }

    // check spreads | a=-3 -> -1 => diagnosed: gives result=0
    static int spreads(int a) {
        return largest(a, -1);
    }
}
