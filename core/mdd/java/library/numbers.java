// Math, the boxed types and BigInteger. In a box, `this` unboxes to its value.

final class Math {
    static final double PI = 3.141592653589793, E = 2.718281828459045;
    // each int long
    static $type abs($type a) { return a < 0 ? -a : a; }
    static $type min($type a, $type b) { return a < b ? a : b; }
    static $type max($type a, $type b) { return a > b ? a : b; }
    static $type floorDiv($type a, $type b) {
        return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b;
    }
    static $type floorMod($type a, $type b) {
        $type rest = a % b;
        return rest != 0 && rest < 0 != b < 0 ? rest + b : rest;
    }
    static $type ceilDiv($type a, $type b) {
        return a % b != 0 && a < 0 == b < 0 ? a / b + 1 : a / b;
    }
    private static $type exactly($type a, boolean fits) {
        if (!fits) throw new ArithmeticException();
        return a;
    }
    static $type addExact($type a, $type b) { return exactly(a + b, a + b < a == b < 0); }
    static $type subtractExact($type a, $type b) { return exactly(a - b, a - b < a == b > 0); }
    static $type negateExact($type a) { return subtractExact(($type) 0, a); }
    static $type absExact($type a) { return a < 0 ? negateExact(a) : a; }
    static $type incrementExact($type a) { return addExact(a, 1); }
    static $type decrementExact($type a) { return subtractExact(a, 1); }
    // end
    static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    static int toIntExact(long a) { return exactly((int) a, (int) a == a); }
    static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    static long multiplyExact(long a, long b) {
        return exactly(a * b, b == 0 || a * b / b == a && (b != -1 || a != Long.MIN_VALUE));
    }
    static int powAsInt(int base, int exponent) {
        int sign = base < 0 && exponent % 2 != 0 ? -1 : 1;
        if (exponent == 0 || base == 1 || base == -1) return sign;
        if (exponent < 0) return base == 0 ? Integer.MAX_VALUE : 0;
        if (base == 0) return 0;
        long power = 1;
        for (int i = 0; i < exponent && i < 33; i++) {
            power *= base;
            if ((int) power != power) return sign < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }
        return (int) power;
    }
    static int sqrtAsInt(int a) {
        int root = 0;
        // Digit by digit, since products are hard for the solver.
        for (int bit = 1 << 30; bit > 0; bit >>= 2) {
            int trial = root | bit;
            root >>= 1;
            if (a >= trial) { a -= trial; root |= bit; }
        }
        return root;
    }
    // each float double
    static $type abs($type a) { return a <= 0 ? 0 - a : a; }
    static $type min($type a, $type b) { return a != a || a < b || a == b && 1 / a < 0 ? a : b; }
    static $type max($type a, $type b) { return a != a || a > b || a == b && 1 / a > 0 ? a : b; }
    static $type signum($type a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    // end
    static long round(double a) {
        return (long) floor(a) + (a - floor(a) >= 0.5 && a < 1e18 ? 1 : 0);
    }
    static int round(float a) { return (int) (double) round((double) a); }
    static double random() { return Random.SHARED.nextDouble(); }
    static double toRadians(double degrees) { return degrees * (PI / 180); }
    static double toDegrees(double radians) { return radians * (180 / PI); }
    static native double floor(double a);
    static native double ceil(double a);
    static native double rint(double a);
    static native double sqrt(double a);
    static native double cbrt(double a);
    static native double exp(double a);
    static native double log(double a);
    static native double log10(double a);
    static native double sin(double a);
    static native double cos(double a);
    static native double tan(double a);
    static native double asin(double a);
    static native double acos(double a);
    static native double atan(double a);
    static native double tanh(double a);
    static native double atan2(double y, double x);
    static native double hypot(double x, double y);
    static native double pow(double base, double exponent);
}

abstract class Number {
    // each int long float double
    abstract $type $typeValue();
    // end
    short shortValue() { return (short) intValue(); }
    byte byteValue() { return (byte) intValue(); }
}

// classes int long
final class $Box extends Number implements Comparable<$Box> {
    static final int SIZE = ($type) 1 << 32 == 1 ? 32 : 64, BYTES = SIZE / 8;
    static final $type MIN_VALUE = ($type) 1 << -1, MAX_VALUE = ~MIN_VALUE;
    int intValue() { return (int) ($type) this; }
    long longValue() { return this; }
    float floatValue() { return this; }
    double doubleValue() { return this; }
    boolean equals(Object other) { return other instanceof $Box && ($type) this == ($Box) other; }
    int hashCode() { return hashCode(this); }
    int compareTo($Box other) { return compare(this, other); }
    String toString() { return String.valueOf(($type) this); }
    static int hashCode($type a) { return SIZE == 32 ? (int) a : (int) (a ^ a >>> 32); }
    static $Box valueOf($type a) { return a; }
    static $Box valueOf(String text) { return parse$Name(text); }
    static $Box valueOf(String text, int radix) { return parse$Name(text, radix); }
    static $type parse$Name(String text) { return parse$Name(text, 10); }
    static native $type parse$Name(String text, int radix);
    static String toString($type a) { return String.valueOf(a); }
    static native String toString($type a, int radix);
    private static native String unsigned($type a, int radix);
    static String toBinaryString($type a) { return unsigned(a, 2); }
    static String toOctalString($type a) { return unsigned(a, 8); }
    static String toHexString($type a) { return unsigned(a, 16); }
    static long toUnsignedLong(int a) { return a & 0xFFFFFFFFL; }
    static $type min($type a, $type b) { return a < b ? a : b; }
    static $type max($type a, $type b) { return a > b ? a : b; }
    static $type sum($type a, $type b) { return a + b; }
    static int signum($type a) { return compare(a, 0); }
    static int compare($type a, $type b) { return a < b ? -1 : a > b ? 1 : 0; }
    static int compareUnsigned($type a, $type b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    static $type lowestOneBit($type a) { return a & -a; }
    static $type highestOneBit($type a) {
        $type filled = fillRight(a);
        return filled ^ filled >>> 1;
    }
    static $type rotateLeft($type a, int by) { return a << by | a >>> -by; }
    static $type rotateRight($type a, int by) { return a >>> by | a << -by; }
    static int numberOfLeadingZeros($type a) { return SIZE - bitCount(fillRight(a)); }
    static int numberOfTrailingZeros($type a) { return bitCount(lowestOneBit(a) - 1); }
    private static $type fillRight($type a) {
        for (int by = 1; by < SIZE; by *= 2) a |= a >>> by;
        return a;
    }
    static int bitCount($type a) {
        int count = 0;
        for (int bit = 0; bit < SIZE; bit++) count += (int) (a >> bit & 1);
        return count;
    }
    static $type reverseBytes($type a) {
        $type mirrored = 0;
        for (int bit = 0; bit < SIZE; bit += 8) mirrored = mirrored << 8 | a >> bit & 255;
        return mirrored;
    }
    static $type reverse($type a) {
        $type mirrored = 0;
        for (int bit = 0; bit < SIZE; bit++) mirrored = mirrored << 1 | a >> bit & 1;
        return mirrored;
    }
}

// classes short byte
final class $Box extends Number implements Comparable<$Box> {
    static final int SIZE = ($type) 256 == 0 ? 8 : 16;
    static final $type MIN_VALUE = ($type) (1 << SIZE - 1), MAX_VALUE = ($type) ~MIN_VALUE;
    int intValue() { return this; }
    long longValue() { return this; }
    float floatValue() { return this; }
    double doubleValue() { return this; }
    boolean equals(Object other) { return other instanceof $Box && ($type) this == ($Box) other; }
    int hashCode() { return this; }
    int compareTo($Box other) { return this - other; }
    String toString() { return String.valueOf(($type) this); }
    static $Box valueOf($type a) { return a; }
    static int compare($type a, $type b) { return a - b; }
    static int toUnsignedInt($type a) { return a & (1 << SIZE) - 1; }
}

// classes double float
final class $Box extends Number implements Comparable<$Box> {
    private static final boolean IS_DOUBLE = ($type) 0.1 == 0.1;
    static final $type POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
    static final $type MAX_VALUE = ($type) (IS_DOUBLE ? 1.7976931348623157e308 : 3.4028235e38);
    static final $type MIN_VALUE = ($type) (IS_DOUBLE ? 4.9e-324 : 1.4e-45);
    int intValue() { return (int) ($type) this; }
    long longValue() { return (long) ($type) this; }
    float floatValue() { return (float) ($type) this; }
    double doubleValue() { return this; }
    boolean equals(Object other) { return other instanceof $Box && compareTo(($Box) other) == 0; }
    int hashCode() { return hashCode(this); }
    int compareTo($Box other) { return compare(this, other); }
    String toString() { return String.valueOf(($type) this); }
    boolean isNaN() { return isNaN(this); }
    boolean isInfinite() { return isInfinite(this); }
    static native int hashCode($type a);
    static native long doubleToLongBits(double a);
    static $Box valueOf($type a) { return a; }
    static $Box valueOf(String text) { return parse$Name(text); }
    static native $type parse$Name(String text);
    static String toString($type a) { return String.valueOf(a); }
    static boolean isNaN($type a) { return a != a; }
    static boolean isInfinite($type a) { return Math.abs(a) == POSITIVE_INFINITY; }
    static boolean isFinite($type a) { return Math.abs(a) < POSITIVE_INFINITY; }
    static $type min($type a, $type b) { return Math.min(a, b); }
    static $type max($type a, $type b) { return Math.max(a, b); }
    static $type sum($type a, $type b) { return a + b; }
    static int compare($type a, $type b) {
        if (a != a || b != b) return Boolean.compare(a != a, b != b);
        return a < b ? -1 : a > b ? 1 : a == 0 ? Boolean.compare(1 / a > 0, 1 / b > 0) : 0;
    }
}

final class Boolean implements Comparable<Boolean> {
    static final Boolean TRUE = true, FALSE = false;
    boolean booleanValue() { return this; }
    boolean equals(Object other) {
        return other instanceof Boolean && (boolean) this == (Boolean) other;
    }
    int hashCode() { return hashCode(this); }
    int compareTo(Boolean other) { return compare(this, other); }
    String toString() { return toString(this); }
    static int hashCode(boolean a) { return a ? 1231 : 1237; }
    static Boolean valueOf(boolean a) { return a; }
    static Boolean valueOf(String text) { return parseBoolean(text); }
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    static String toString(boolean a) { return String.valueOf(a); }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    static boolean logicalOr(boolean a, boolean b) { return a || b; }
    static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}

final class BigInteger extends Number implements Comparable<BigInteger> {
    static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN =
            valueOf(10);
    private final $bigint value;
    private BigInteger($bigint value) { this.value = value; }
    BigInteger(String text) { this(text, 10); }
    BigInteger(String text, int radix) { value = parse(text, radix); }
    private static native $bigint parse(String text, int radix);
    private static native String text($bigint a, int radix);
    private static native $bigint product($bigint a, $bigint b);
    private static native $bigint power($bigint base, $bigint exponent, $bigint modulus);
    static BigInteger valueOf(long a) { return new BigInteger(a); }
    BigInteger add(BigInteger other) { return new BigInteger(value + other.value); }
    BigInteger subtract(BigInteger other) { return new BigInteger(value - other.value); }
    BigInteger multiply(BigInteger other) { return new BigInteger(product(value, other.value)); }
    BigInteger divide(BigInteger other) { return new BigInteger(value / other.value); }
    BigInteger remainder(BigInteger other) { return new BigInteger(value % other.value); }
    BigInteger mod(BigInteger modulus) { return modPow(ONE, modulus); }
    BigInteger modInverse(BigInteger modulus) { return modPow(ONE.negate(), modulus); }
    BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (modulus.value <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        return new BigInteger(power(value, exponent.value, modulus.value));
    }
    BigInteger pow(int exponent) { return new BigInteger(power(value, exponent, 0)); }
    BigInteger shiftLeft(int by) { return by < 0 ? shiftRight(-by) : multiply(TWO.pow(by)); }
    BigInteger shiftRight(int by) {
        return by < 0 ? shiftLeft(-by) : subtract(mod(TWO.pow(by))).divide(TWO.pow(by));
    }
    boolean testBit(int bit) { return shiftRight(bit).value % 2 != 0; }
    int bitLength() {
        return value == 0 || value == -1 ? 0 : text(value < 0 ? -1 - value : value, 2).length();
    }
    boolean isProbablePrime(int certainty) {
        BigInteger n = abs(), before = n.subtract(ONE);
        if (n.value < 2) return false;
        for (int base : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
            if (n.value % base == 0) return n.value == base;
            $bigint exponent = before.value;
            while (exponent % 2 == 0 && power(base, exponent, n.value) == 1) exponent /= 2;
            $bigint root = power(base, exponent, n.value);
            if (root != 1 && (root != before.value || exponent == before.value)) return false;
        }
        return true;
    }
    BigInteger[] divideAndRemainder(BigInteger other) {
        return new BigInteger[] {divide(other), remainder(other)};
    }
    int intValueExact() { return Math.toIntExact(longValueExact()); }
    long longValueExact() {
        if (value != (long) value) throw new ArithmeticException("BigInteger out of long range");
        return (long) value;
    }
    BigInteger negate() { return new BigInteger(0 - value); }
    BigInteger abs() { return value < 0 ? negate() : this; }
    BigInteger min(BigInteger other) { return value < other.value ? this : other; }
    BigInteger max(BigInteger other) { return value > other.value ? this : other; }
    BigInteger gcd(BigInteger other) {
        return other.value == 0 ? abs() : other.gcd(remainder(other));
    }
    int signum() { return value < 0 ? -1 : value > 0 ? 1 : 0; }
    int compareTo(BigInteger other) { return subtract(other).signum(); }
    boolean equals(Object other) { return other instanceof BigInteger that && value == that.value; }
    int hashCode() {
        int hash = 0, weight = 1;
        for ($bigint rest = abs().value; rest != 0; rest /= 1L << 32, weight *= 31)
            hash += weight * (int) rest;
        return hash * signum();
    }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) doubleValue(); }
    double doubleValue() { return Double.parseDouble(toString()); }
    String toString() { return text(value, 10); }
    String toString(int radix) { return text(value, radix); }
}

class Random {
    // The generator is the one that the specification of java.util.Random gives.
    // Where no seed is given, a fixed one is used, so that a run can be repeated.
    private static final Random SHARED = new Random();
    private long seed;
    Random() { this(SHARED == null ? 0 : SHARED.nextLong()); }
    Random(long seed) { setSeed(seed); }
    void setSeed(long seed) { this.seed = (seed ^ 0x5DEECE66DL) & (1L << 48) - 1; }
    private int bits(int count) {
        seed = seed * 0x5DEECE66DL + 11 & (1L << 48) - 1;
        return (int) (seed >>> 48 - count);
    }
    int nextInt() { return bits(32); }
    int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if (Integer.lowestOneBit(bound) == bound) return (int) ((long) bound * bits(31) >> 31);
        while (true) {
            int drawn = bits(31);
            if (drawn - drawn % bound + (bound - 1) >= 0) return drawn % bound;
        }
    }
    int nextInt(int from, int to) { return (int) nextLong(from, to); }
    long nextLong(long bound) { return nextLong(0, bound); }
    long nextLong(long from, long to) {
        if (from >= to) throw new IllegalArgumentException("bound must be greater than origin");
        return from + Math.floorMod(nextLong(), to - from);
    }
    IntStream ints(long count, int from, int to) {
        return IntStream.generate(() -> nextInt(from, to)).limit(count);
    }
    float nextFloat() { return bits(24) / (float) (1 << 24); }
    long nextLong() { return ((long) bits(32) << 32) + bits(32); }
    boolean nextBoolean() { return bits(1) != 0; }
    double nextDouble() { return (((long) bits(26) << 27) + bits(27)) / (double) (1L << 53); }
}

class SecureRandom extends Random {}

final class ThreadLocalRandom extends Random {
    static ThreadLocalRandom current() { return new ThreadLocalRandom(); }
}

// classes int long
final class Atomic$Box {
    private $type value;
    Atomic$Box() {}
    Atomic$Box($type value) { this.value = value; }
    $type get() { return value; }
    $type $typeValue() { return value; }
    void set($type value) { this.value = value; }
    $type incrementAndGet() { return ++value; }
    $type decrementAndGet() { return --value; }
    $type getAndIncrement() { return value++; }
    $type getAndDecrement() { return value--; }
    $type addAndGet($type more) { return value += more; }
    $type getAndAdd($type more) { return (value += more) - more; }
    String toString() { return "" + value; }
}
