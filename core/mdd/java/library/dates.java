// java.time's dates and durations. There is no clock.

class DateTimeException extends RuntimeException { $constructors() }
class DateTimeParseException extends DateTimeException { $constructors() }

enum DayOfWeek {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;
    int getValue() { return ordinal() + 1; }
}

enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER,
    DECEMBER;
    int getValue() { return ordinal() + 1; }
}

enum ChronoUnit {
    DAYS, WEEKS, MONTHS, YEARS;
    long between(LocalDate from, LocalDate to) {
        if (this == DAYS || this == WEEKS)
            return (to.toEpochDay() - from.toEpochDay()) / (this == DAYS ? 1 : 7);
        long months = (32 * (to.months() - from.months()) + to.day - from.day) / 32;
        return this == MONTHS ? months : months / 12;
    }
}

final class Period {
    private final int months, days;
    private Period(int months, int days) { this.months = months; this.days = days; }
    static Period between(LocalDate from, LocalDate to) {
        int months = (int) (to.months() - from.months()), days = to.day - from.day;
        if (months > 0 && days < 0)
            days = (int) ChronoUnit.DAYS.between(from.plusMonths(--months), to);
        else if (months < 0 && days > 0) {
            months++;
            days -= to.lengthOfMonth();
        }
        return new Period(months, days);
    }
    int getYears() { return months / 12; }
    int getMonths() { return months % 12; }
    int getDays() { return days; }
    boolean equals(Object other) {
        return other instanceof Period that && months == that.months && days == that.days;
    }
    int hashCode() {
        return getYears() + (getMonths() << 8 | getMonths() >>> 24) + (days << 16 | days >>> 16);
    }
    String toString() {
        return "P" + (getYears() == 0 ? "" : getYears() + "Y")
                + (getMonths() == 0 ? "" : getMonths() + "M")
                + (days == 0 && months != 0 ? "" : days + "D");
    }
}

final class LocalDate implements Comparable<LocalDate> {
    private final int year, month, day;
    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }
    static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }
    static LocalDate of(int year, int month, int day) {
        LocalDate date = new LocalDate(year, month, day);
        if (month < 1 || month > 12 || day < 1 || day > date.lengthOfMonth())
            throw new DateTimeException("Invalid date " + date);
        return date;
    }
    static LocalDate parse(CharSequence written) {
        String text = written.toString();
        try {
            if (text.matches("\\d{4}-\\d\\d-\\d\\d"))
                return of(Integer.parseInt(text.substring(0, 4)),
                        Integer.parseInt(text.substring(5, 7)), Integer.parseInt(text.substring(8)));
        } catch (DateTimeException invalid) {
        }
        throw new DateTimeParseException("Text '" + text + "' could not be parsed");
    }
    private static long firstDayOf(long year) {
        long past = year - 1;
        return 365 * past + Math.floorDiv(past, 4L) - Math.floorDiv(past, 100L)
                + Math.floorDiv(past, 400L) - 719162;
    }
    static LocalDate ofEpochDay(long days) {
        int year = (int) (1971 + Math.floorDiv(days * 400, 146097L));
        while (firstDayOf(year) > days) year--;
        LocalDate date = new LocalDate(year, 1, (int) (days - firstDayOf(year)) + 1);
        while (date.day > date.lengthOfMonth())
            date = new LocalDate(year, date.month + 1, date.day - date.lengthOfMonth());
        return date;
    }
    long toEpochDay() { return firstDayOf(year) + getDayOfYear() - 1; }
    private long months() { return 12L * year + month - 1; }
    int getYear() { return year; }
    int getMonthValue() { return month; }
    Month getMonth() { return Month.values()[month - 1]; }
    int getDayOfMonth() { return day; }
    int getDayOfYear() {
        return (367 * month - 362) / 12 + day - (month < 3 ? 0 : isLeapYear() ? 1 : 2);
    }
    DayOfWeek getDayOfWeek() { return DayOfWeek.values()[(int) Math.floorMod(toEpochDay() + 3, 7L)]; }
    boolean isLeapYear() { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
    int lengthOfYear() { return isLeapYear() ? 366 : 365; }
    int lengthOfMonth() { return month == 2 ? lengthOfYear() - 337 : 30 + (month + month / 8) % 2; }
    LocalDate withDayOfMonth(int other) { return of(year, month, other); }
    LocalDate plusDays(long count) { return ofEpochDay(toEpochDay() + count); }
    LocalDate plusWeeks(long count) { return plusDays(7 * count); }
    LocalDate plusYears(long count) { return plusMonths(12 * count); }
    LocalDate plusMonths(long count) {
        LocalDate first = of((int) Math.floorDiv(months() + count, 12L),
                (int) Math.floorMod(months() + count, 12L) + 1, 1);
        return first.withDayOfMonth(Math.min(day, first.lengthOfMonth()));
    }
    LocalDate minusDays(long count) { return plusDays(-count); }
    LocalDate minusWeeks(long count) { return plusWeeks(-count); }
    LocalDate minusMonths(long count) { return plusMonths(-count); }
    LocalDate minusYears(long count) { return plusYears(-count); }
    long until(LocalDate end, ChronoUnit unit) { return unit.between(this, end); }
    boolean isBefore(LocalDate other) { return compareTo(other) < 0; }
    boolean isAfter(LocalDate other) { return compareTo(other) > 0; }
    boolean isEqual(LocalDate other) { return compareTo(other) == 0; }
    int compareTo(LocalDate other) {
        return year != other.year ? year - other.year
                : month != other.month ? month - other.month : day - other.day;
    }
    boolean equals(Object other) { return other instanceof LocalDate that && isEqual(that); }
    int hashCode() { return (year & 0xFFFFF800) ^ ((year << 11) + (month << 6) + day); }
    String toString() {
        return (year < 0 ? "-" : year > 9999 ? "+" : "")
                + String.format("%04d-%02d-%02d", Math.abs(year), month, day);
    }
}

final class Duration implements Comparable<Duration> {
    static final Duration ZERO = ofMillis(0);
    private final long millis;
    private Duration(long millis) { this.millis = millis; }
    static Duration ofMillis(long count) { return new Duration(count); }
    static Duration ofSeconds(long count) { return ofMillis(1000 * count); }
    static Duration ofMinutes(long count) { return ofSeconds(60 * count); }
    static Duration ofHours(long count) { return ofMinutes(60 * count); }
    static Duration ofDays(long count) { return ofHours(24 * count); }
    long toMillis() { return millis; }
    long getSeconds() { return Math.floorDiv(millis, 1000L); }
    long toSeconds() { return getSeconds(); }
    long toMinutes() { return getSeconds() / 60; }
    long toHours() { return toMinutes() / 60; }
    long toDays() { return toHours() / 24; }
    Duration plus(Duration other) { return ofMillis(millis + other.millis); }
    Duration minus(Duration other) { return ofMillis(millis - other.millis); }
    Duration multipliedBy(long factor) { return ofMillis(millis * factor); }
    boolean isZero() { return millis == 0; }
    boolean isNegative() { return millis < 0; }
    int compareTo(Duration other) { return Long.compare(millis, other.millis); }
    boolean equals(Object other) { return other instanceof Duration that && millis == that.millis; }
    int hashCode() { return Long.hashCode(getSeconds()) + 51 * 1000000 * (int) Math.floorMod(millis, 1000L); }
    String toString() {
        long hours = millis / 3600000, minutes = millis / 60000 % 60, rest = millis % 60000;
        return "PT" + (hours == 0 ? "" : hours + "H") + (minutes == 0 ? "" : minutes + "M")
                + (rest == 0 && millis != 0 ? ""
                        : BigDecimal.valueOf(rest, 3).stripTrailingZeros().toPlainString() + "S");
    }
}
