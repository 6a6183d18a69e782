// java.math's decimal numbers. Each is a whole number of units, and the scale of the unit.

enum RoundingMode { UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY }

final class MathContext {
    static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
            DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN),
            DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);
    private final int digits;
    private final RoundingMode mode;
    MathContext(int digits) { this(digits, RoundingMode.HALF_UP); }
    MathContext(int digits, RoundingMode mode) { this.digits = digits; this.mode = mode; }
}

final class BigDecimal extends Number implements Comparable<BigDecimal> {
    static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    private final BigInteger units;
    private final int scale;
    BigDecimal(BigInteger units, int scale) { this.units = units; this.scale = scale; }
    BigDecimal(BigInteger whole) { this(whole, 0); }
    BigDecimal(long whole) { this(BigInteger.valueOf(whole), 0); }
    BigDecimal(double exact) {
        if (!Double.isFinite(exact)) throw new NumberFormatException("Infinite or NaN");
        int halvings = 0, doublings = 0;
        for (; exact != Math.floor(exact); doublings++) exact *= 2;
        for (; Math.abs(exact) > 1e18; halvings++) exact /= 2;
        units = BigInteger.valueOf((long) exact).shiftLeft(halvings)
                .multiply(BigInteger.valueOf(5).pow(doublings));
        scale = doublings;
    }
    BigDecimal(String text) {
        if (!text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))
            throw new NumberFormatException("Not a decimal number: " + text);
        String[] parts = text.split("[eE]");
        int point = parts[0].indexOf('.');
        units = new BigInteger(parts[0].replace(".", ""));
        scale = (point < 0 ? 0 : parts[0].length() - point - 1)
                - (parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
    }
    static BigDecimal valueOf(long whole) { return new BigDecimal(whole); }
    static BigDecimal valueOf(double number) { return new BigDecimal(Double.toString(number)); }
    static BigDecimal valueOf(long units, int scale) {
        return new BigDecimal(BigInteger.valueOf(units), scale);
    }
    private BigInteger unitsAt(int finer) {
        return finer <= scale ? units : units.multiply(BigInteger.TEN.pow(finer - scale));
    }
    BigDecimal add(BigDecimal other) {
        return new BigDecimal(unitsAt(other.scale).add(other.unitsAt(scale)),
                Math.max(scale, other.scale));
    }
    BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
    BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(units.multiply(other.units), scale + other.scale);
    }
    BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }
    BigDecimal pow(int exponent) { return new BigDecimal(units.pow(exponent), scale * exponent); }
    BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, mode); }
    BigDecimal divide(BigDecimal other, int places, RoundingMode mode) {
        BigInteger above = unitsAt(places + other.scale), below = other.unitsAt(scale - places);
        BigInteger whole = above.divide(below), rest = above.remainder(below);
        if (rest.signum() == 0) return new BigDecimal(whole, places);
        int sign = above.signum() * below.signum();
        int half = rest.add(rest).abs().compareTo(below.abs());
        boolean goesOutwards = switch (mode) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> half >= 0;
            case HALF_DOWN -> half > 0;
            case HALF_EVEN -> half > 0 || half == 0 && whole.testBit(0);
            default -> throw new ArithmeticException("Rounding necessary");
        };
        return new BigDecimal(goesOutwards ? whole.add(BigInteger.valueOf(sign)) : whole, places);
    }
    BigDecimal divide(BigDecimal other) {
        int places = scale - other.scale;
        BigDecimal quotient = divide(other, places + other.units.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(other).compareTo(this) != 0)
            throw new ArithmeticException(
                    "Non-terminating decimal expansion; no exact representable decimal result.");
        return quotient.strippedTo(places);
    }
    BigDecimal divide(BigDecimal other, MathContext context) {
        if (context.digits == 0) return divide(other);
        int places = scale - other.scale, most = context.digits + other.precision() + 1;
        BigDecimal cut = divide(other, places + most, RoundingMode.DOWN);
        if (cut.multiply(other).compareTo(this) == 0) return cut.strippedTo(places).round(context);
        // A last digit stands for all that was cut off, so that it rounds the right way.
        return cut.add(valueOf(cut.signum(), cut.scale + 1)).round(context);
    }
    BigDecimal round(MathContext context) {
        int excess = precision() - context.digits;
        return context.digits == 0 || excess <= 0 ? this
                : setScale(scale - excess, context.mode).round(context);
    }
    BigDecimal setScale(int places) { return setScale(places, RoundingMode.UNNECESSARY); }
    BigDecimal setScale(int places, RoundingMode mode) { return divide(ONE, places, mode); }
    private BigDecimal strippedTo(int places) {
        return scale <= places || units.remainder(BigInteger.TEN).signum() != 0 ? this
                : new BigDecimal(units.divide(BigInteger.TEN), scale - 1).strippedTo(places);
    }
    BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : strippedTo(Integer.MIN_VALUE); }
    BigDecimal movePointRight(int by) { return movePointLeft(-by); }
    BigDecimal movePointLeft(int by) {
        return by == 0 ? this : new BigDecimal(units, scale + by).setScale(Math.max(scale + by, 0));
    }
    BigDecimal negate() { return new BigDecimal(units.negate(), scale); }
    BigDecimal abs() { return signum() < 0 ? negate() : this; }
    BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    int signum() { return units.signum(); }
    int scale() { return scale; }
    int precision() { return units.abs().toString().length(); }
    BigInteger unscaledValue() { return units; }
    BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).units; }
    int intValue() { return toBigInteger().intValue(); }
    long longValue() { return toBigInteger().longValue(); }
    int intValueExact() { return setScale(0).units.intValueExact(); }
    long longValueExact() { return setScale(0).units.longValueExact(); }
    float floatValue() { return (float) doubleValue(); }
    double doubleValue() { return Double.parseDouble(toString()); }
    int compareTo(BigDecimal other) { return subtract(other).signum(); }
    boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && units.equals(that.units);
    }
    int hashCode() { return 31 * units.hashCode() + scale; }
    String toPlainString() {
        if (scale <= 0) return unitsAt(0).toString();
        String digits = "0".repeat(Math.max(scale + 1 - precision(), 0)) + units.abs();
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }
    String toString() {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        return new BigDecimal(units, precision() - 1).toPlainString()
                + (exponent > 0 ? "E+" : "E") + exponent;
    }
}
