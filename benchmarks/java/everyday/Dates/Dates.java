public class Dates {
    public enum Day { MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY }

    public record Date(int year, int month, int day) {}

    static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    static int daysIn(int year, int month) {
        return switch (month) {
            case 2 -> isLeap(year) ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    public static Date next(Date date) {
        if (date.day() < daysIn(date.year(), date.month())) {
            return new Date(date.year(), date.month(), date.day() + 1);
        }
        if (date.month() < 12) return new Date(date.year(), date.month() + 1, 1);
        return new Date(date.year() + 1, 1, 1);
    }

    /** For dates from 2001, which began on a Monday. */
    public static Day weekday(Date date) {
        int days = date.day() - 1;
        for (int year = 2001; year < date.year(); year++) days += isLeap(year) ? 366 : 365;
        for (int month = 1; month < date.month(); month++) days += daysIn(date.year(), month);
        return Day.values()[days % 7];
    }
}
