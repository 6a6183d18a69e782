"""The members of Java's own classes that a method may use, written in the Java that is modelled.

Their statements are never suspects. Parameters of type `T` stand for one overload a type.
"""

import functools
import re

from mdd.base.source import Source
from mdd.java.front.declarations import Declarations


def _for_each(types: str, members: str) -> str:
    return "".join(re.sub(r"\bT\b", type, members) for type in types.split())


_WORDS = "int long"
_SCALARS = "int long char boolean byte short"

_MATH = """
    static T abs(T a) { return a < 0 ? -a : a; }
    static T min(T a, T b) { return a < b ? a : b; }
    static T max(T a, T b) { return a > b ? a : b; }
    static T floorDiv(T a, T b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; }
    static T floorMod(T a, T b) { T r = a % b; return r != 0 && r < 0 != b < 0 ? r + b : r; }
    static T exactly(T a, boolean fits) { if (!fits) throw new ArithmeticException(); return a; }
    static T addExact(T a, T b) { return exactly(a + b, a + b < a == b < 0); }
    static T subtractExact(T a, T b) { return exactly(a - b, a - b < a == b > 0); }
    static T negateExact(T a) { return subtractExact((T) 0, a); }
    static T absExact(T a) { return a < 0 ? negateExact(a) : a; }
    static T incrementExact(T a) { return addExact(a, 1); }
    static T decrementExact(T a) { return subtractExact(a, 1); }
"""

_BOXED = """
    static T min(T a, T b) { return a < b ? a : b; }
    static T max(T a, T b) { return a > b ? a : b; }
    static String toString(T a) { return String.valueOf(a); }
    static T sum(T a, T b) { return a + b; }
    static int signum(T a) { return compare(a, 0); }
    static int compare(T a, T b) { return a < b ? -1 : a > b ? 1 : 0; }
    static int compareUnsigned(T a, T b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    static T lowestOneBit(T a) { return a & -a; }
    static T highestOneBit(T a) { T filled = fillRight(a); return filled ^ filled >>> 1; }
    static T rotateLeft(T a, int by) { return a << by | a >>> -by; }
    static T rotateRight(T a, int by) { return a >>> by | a << -by; }
    static int numberOfLeadingZeros(T a) { return SIZE - bitCount(fillRight(a)); }
    static int numberOfTrailingZeros(T a) { return bitCount(lowestOneBit(a) - 1); }
    static T fillRight(T a) { for (int by = 1; by < SIZE; by *= 2) a |= a >>> by; return a; }
    static int bitCount(T a) {
        int count = 0;
        for (int bit = 0; bit < SIZE; bit++) count += (int) (a >> bit & 1);
        return count;
    }
    static T reverse(T a) {
        T mirrored = 0;
        for (int bit = 0; bit < SIZE; bit++) mirrored = mirrored << 1 | a >> bit & 1;
        return mirrored;
    }
"""

_ARRAYS = """
    static void fill(T[] a, T value) { fill(a, 0, a.length, value); }
    static void fill(T[] a, int from, int to, T value) {
        if (from > to) throw new IllegalArgumentException();
        if (from < 0 || to > a.length) throw new ArrayIndexOutOfBoundsException();
        for (int i = from; i < to; i++) a[i] = value;
    }
    static T[] clone(T[] a) { return copyOf(a, a.length); }
    static T[] copyOf(T[] a, int length) {
        T[] copy = new T[length];
        for (int i = 0; i < length && i < a.length; i++) copy[i] = a[i];
        return copy;
    }
    static T[] copyOfRange(T[] a, int from, int to) {
        if (from > to) throw new IllegalArgumentException();
        if (from < 0 || from > a.length) throw new ArrayIndexOutOfBoundsException();
        T[] copy = new T[to - from];
        for (int i = 0; i < copy.length && from + i < a.length; i++) copy[i] = a[from + i];
        return copy;
    }
    static boolean equals(T[] a, T[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) if (a[i] != b[i]) return false;
        return true;
    }
"""

_SORT = """
    static void sort(T[] a) {
        for (int i = 1; i < a.length; i++) for (int j = i; j > 0; j--) {
            T before = a[j - 1];
            if (before > a[j]) { a[j - 1] = a[j]; a[j] = before; }
        }
    }
"""

_SYSTEM = """
    static void arraycopy(T[] source, int from, T[] target, int to, int count) {
        if (from < 0 || to < 0 || count < 0
                || count > source.length - from || count > target.length - to)
            throw new ArrayIndexOutOfBoundsException();
        T[] before = Arrays.clone(source);
        for (int i = 0; i < count; i++) target[to + i] = before[from + i];
    }
"""

_CHARACTER = """
    static final char MIN_VALUE = 0, MAX_VALUE = 65535;
    static boolean isDigit(char c) { return '0' <= c && c <= '9'; }
    static boolean isLowerCase(char c) { return 'a' <= c && c <= 'z'; }
    static boolean isUpperCase(char c) { return 'A' <= c && c <= 'Z'; }
    static boolean isLetter(char c) { return isLowerCase(c) || isUpperCase(c); }
    static boolean isAlphabetic(char c) { return isLetter(c); }
    static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
    static boolean isWhitespace(char c) { return 9 <= c && c <= 13 || 28 <= c && c <= 32; }
    static char toLowerCase(char c) { return isUpperCase(c) ? (char) (c + 32) : c; }
    static char toUpperCase(char c) { return isLowerCase(c) ? (char) (c - 32) : c; }
    static int getNumericValue(char c) {
        return isDigit(c) ? c - '0' : isLetter(c) ? toLowerCase(c) - 'a' + 10 : -1;
    }
    static int compare(char a, char b) { return a - b; }
    static String toString(char c) { return String.valueOf(c); }
"""

# An instance method takes its string first. Here alone, a cast makes a string of an array.
_STRING = """
    static boolean isEmpty(String s) { return s.length() == 0; }
    static String toString(String s) { return s.substring(0); }
    static char[] toCharArray(String s) {
        char[] all = new char[s.length()];
        for (int i = 0; i < all.length; i++) all[i] = s.charAt(i);
        return all;
    }
    static String valueOf(String s) { return s == null ? "null" : s; }
    static String valueOf(char[] all) { char[] copy = all.clone(); return (String) copy; }
    static String valueOf(char c) { char[] one = {c}; return (String) one; }
    static String valueOf(boolean b) { return b ? "true" : "false"; }
    static String valueOf(long n) {
        int length = n < 0 ? 2 : 1;
        for (long rest = n / 10; rest != 0; rest /= 10) length++;
        char[] text = new char[length];
        text[0] = '-';
        do { text[--length] = (char) ('0' + Math.abs(n % 10)); n /= 10; } while (n != 0);
        return (String) text;
    }
    static String concat(String s, String t) {
        char[] both = new char[s.length() + t.length()];
        for (int i = 0; i < s.length(); i++) both[i] = s.charAt(i);
        for (int i = 0; i < t.length(); i++) both[s.length() + i] = t.charAt(i);
        return (String) both;
    }
    static String substring(String s, int from) { return substring(s, from, s.length()); }
    static String substring(String s, int from, int to) {
        if (from < 0 || from > to || to > s.length()) throw new StringIndexOutOfBoundsException();
        char[] part = new char[to - from];
        for (int i = 0; i < part.length; i++) part[i] = s.charAt(from + i);
        return (String) part;
    }
    static String trim(String s) {
        int from = 0, to = s.length();
        while (from < to && s.charAt(from) <= ' ') from++;
        while (from < to && s.charAt(to - 1) <= ' ') to--;
        return substring(s, from, to);
    }
    static String toLowerCase(String s) {
        char[] all = toCharArray(s);
        for (int i = 0; i < all.length; i++) all[i] = Character.toLowerCase(all[i]);
        return (String) all;
    }
    static String toUpperCase(String s) {
        char[] all = toCharArray(s);
        for (int i = 0; i < all.length; i++) all[i] = Character.toUpperCase(all[i]);
        return (String) all;
    }
    static String replace(String s, char old, char replacement) {
        char[] all = toCharArray(s);
        for (int i = 0; i < all.length; i++) if (all[i] == old) all[i] = replacement;
        return (String) all;
    }
    static boolean startsWith(String s, String t, int at) {
        if (at < 0 || at > s.length() - t.length()) return false;
        for (int i = 0; i < t.length(); i++) if (s.charAt(at + i) != t.charAt(i)) return false;
        return true;
    }
    static boolean startsWith(String s, String t) { return startsWith(s, t, 0); }
    static boolean endsWith(String s, String t) {
        return startsWith(s, t, s.length() - t.length());
    }
    static boolean equals(String s, String t) {
        return s.length() == (t == null ? -1 : t.length()) && startsWith(s, t);
    }
    static boolean equalsIgnoreCase(String s, String t) {
        return equals(toLowerCase(s), t == null ? t : toLowerCase(t));
    }
    static int compareTo(String s, String t) {
        for (int i = 0; i < s.length() && i < t.length(); i++)
            if (s.charAt(i) != t.charAt(i)) return s.charAt(i) - t.charAt(i);
        return s.length() - t.length();
    }
    static boolean contains(String s, String t) { return indexOf(s, t) >= 0; }
    static int indexOf(String s, String t) {
        for (int i = 0; i <= s.length() - t.length(); i++) if (startsWith(s, t, i)) return i;
        return -1;
    }
    static int indexOf(String s, char c) { return indexOf(s, c, 0); }
    static int indexOf(String s, char c, int from) {
        for (int i = Math.max(from, 0); i < s.length(); i++) if (s.charAt(i) == c) return i;
        return -1;
    }
    static int lastIndexOf(String s, char c) {
        for (int i = s.length() - 1; i >= 0; i--) if (s.charAt(i) == c) return i;
        return -1;
    }
"""

_OBJECTS = """
    static T requireNonNull(T a) { if (a == null) throw new NullPointerException(); return a; }
    static T requireNonNull(T a, String message) { return requireNonNull(a); }
"""

THROUGH_DOUBLE = {"pow": "powAsInt", "sqrt": "sqrtAsInt"}
"""`(int) Math.pow(a, b)` and `(int) Math.sqrt(a)` are exact on ints, though doubles are absent."""

_SOURCE = f"""
class Math {{
    {_for_each(_WORDS, _MATH)}
    static int toIntExact(long a) {{ return exactly((int) a, (int) a == a); }}
    static int multiplyExact(int a, int b) {{ return toIntExact((long) a * b); }}
    static long multiplyExact(long a, long b) {{
        return exactly(a * b, b == 0 || a * b / b == a && (b != -1 || a != Long.MIN_VALUE));
    }}
    static int powAsInt(int base, int exponent) {{
        int sign = base < 0 && exponent % 2 != 0 ? -1 : 1;
        if (exponent == 0 || base == 1 || base == -1) return sign;
        if (exponent < 0) return base == 0 ? Integer.MAX_VALUE : 0;
        if (base == 0) return 0;
        long power = 1;
        for (int i = 0; i < exponent && i < 33; i++) {{
            power *= base;
            if ((int) power != power) return sign < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }}
        return (int) power;
    }}
    static int sqrtAsInt(int a) {{
        int root = 0;
        for (int bit = 1 << 15; bit > 0; bit >>= 1)
            if ((long) (root | bit) * (root | bit) <= a) root |= bit;
        return root;
    }}
}}
class Integer {{
    static final int MIN_VALUE = 1 << 31, MAX_VALUE = ~MIN_VALUE, SIZE = 32, BYTES = 4;
    {_for_each("int", _BOXED)}
    static long toUnsignedLong(int a) {{ return a & 0xFFFFFFFFL; }}
}}
class Long {{
    static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
    static final int SIZE = 64, BYTES = 8;
    {_for_each("long", _BOXED)}
}}
class Short {{ static final short MIN_VALUE = -32768, MAX_VALUE = 32767; }}
class Byte {{ static final byte MIN_VALUE = -128, MAX_VALUE = 127; }}
class Character {{ {_CHARACTER} }}
class String {{ {_STRING} }}
class Objects {{ {_for_each("int[] int[][] long[] char[] boolean[] String", _OBJECTS)} }}
class Arrays {{ {_for_each(_SCALARS, _ARRAYS)} {_for_each("int long char", _SORT)} }}
class System {{ {_for_each(_SCALARS, _SYSTEM)} }}
"""


@functools.cache
def library() -> Declarations:
    return Declarations(Source("java.lang", _SOURCE), is_library=True)
