import java.io.*;
import java.math.*;
import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.function.Supplier;
import java.util.logging.*;
import java.util.regex.*;

class Business {
    static final String[] AMOUNTS = {"0", "0.00", "2.5", "-2.50", "3.5", "19.99", "1E+3", "-.00000012", "7", "99.95"};
    static final String[] DAYS = {"2024-01-31", "2024-02-29", "2023-02-28", "1900-03-01", "2000-12-31", "1969-07-20"};

    static String tried(Supplier<Object> code) {
        try {
            return code.get() + " ";
        } catch (RuntimeException thrown) {
            return thrown.getClass().getSimpleName() + " ";
        }
    }

    static Object decimalsAlone() {
        StringBuilder out = new StringBuilder();
        for (String text : AMOUNTS) {
            BigDecimal a = new BigDecimal(text);
            for (RoundingMode mode : RoundingMode.values()) out.append(tried(() -> a.setScale(0, mode)));
            out.append(List.of(a, a.toPlainString(), a.stripTrailingZeros(), a.precision(), a.hashCode(),
                    a.movePointLeft(2), a.movePointRight(3), a.pow(2), a.intValue(), a.doubleValue(),
                    a.round(new MathContext(3)), String.format("%,.1f", a)));
        }
        return out + tried(() -> new BigDecimal("1.2.3")) + new BigDecimal(0.1) + new BigDecimal(1e20)
                + BigDecimal.valueOf(0.1) + BigDecimal.valueOf(1e20) + BigDecimal.valueOf(5, 2);
    }

    static Object decimalsInPairs() {
        StringBuilder out = new StringBuilder();
        for (String first : AMOUNTS)
            for (String second : AMOUNTS) {
                BigDecimal a = new BigDecimal(first), b = new BigDecimal(second);
                out.append(List.of(a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.equals(b), a.max(b)))
                        .append(tried(() -> a.divide(b)))
                        .append(tried(() -> a.divide(b, 2, RoundingMode.HALF_EVEN)))
                        .append(tried(() -> a.divide(b, MathContext.DECIMAL32)));
            }
        return out;
    }

    static Object dates() {
        StringBuilder out = new StringBuilder();
        for (String first : DAYS) {
            LocalDate a = LocalDate.parse(first);
            out.append(List.of(a.toEpochDay(), a.getDayOfWeek(), a.getMonth(), a.getDayOfYear(), a.hashCode(),
                    a.plusDays(1), a.minusDays(400), a.plusMonths(1), a.minusYears(1), a.plusWeeks(9000)));
            for (String second : DAYS) {
                LocalDate b = LocalDate.parse(second);
                out.append(List.of(a.compareTo(b), Period.between(a, b), Period.between(a, b).hashCode(),
                        ChronoUnit.WEEKS.between(a, b), ChronoUnit.MONTHS.between(a, b), a.until(b, ChronoUnit.YEARS)));
            }
        }
        for (int month = 1; month <= 12; month++) out.append(LocalDate.of(2023, month, 1).lengthOfMonth());
        return out + tried(() -> LocalDate.of(2023, 2, 29)) + tried(() -> LocalDate.parse("2023-13-01"));
    }

    static Object durations() {
        Duration some = Duration.ofHours(26).plus(Duration.ofMillis(61500));
        return List.of(some, Duration.ZERO.minus(some), Duration.ZERO, some.toDays(), some.hashCode(),
                Duration.ofSeconds(60).equals(Duration.ofMinutes(1)), Duration.ofSeconds(30));
    }

    static Object reads() throws IOException {
        Scanner in = new Scanner(" 12 x 3000000000 1,000\r\n2.5e1 rest of it\nlast");
        BufferedReader lines = new BufferedReader(new StringReader("a\r\n\nb\rc\n"));
        return List.of(in.nextInt(), tried(in::nextInt), in.next(), in.hasNextInt(), in.nextLong(), in.nextInt(),
                in.nextLine(), in.nextDouble(), in.nextLine(), in.next(), in.hasNextLine(), tried(in::next),
                lines.readLine(), lines.lines().toList(), lines.read());
    }

    static Object namesGroups() {
        Matcher found = Pattern.compile("(?<key>[a-z]+)(=)(?<value>.+)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL)
                .matcher("Ab=1\n2");
        Logger.getLogger("groups").log(Level.FINE, "matching {0}", found);
        Logger.getGlobal().finest(() -> "matching");
        return List.of(found.matches(), found.group("key"), found.group("value"), found.groupCount(),
                tried(() -> found.group("other")));
    }
}
