import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class DatesTest {
    private static Dates.Date date(int year, int month, int day) {
        return new Dates.Date(year, month, day);
    }

    @Test
    void withinAMonth() {
        assertEquals(date(2023, 5, 31), Dates.next(date(2023, 5, 30)));
    }

    @Test
    void acrossMonthsAndYears() {
        assertEquals(date(2023, 12, 1), Dates.next(date(2023, 11, 30)));
        assertEquals(date(2024, 1, 1), Dates.next(date(2023, 12, 31)));
    }

    @Test
    void february() {
        assertEquals(date(2024, 2, 29), Dates.next(date(2024, 2, 28)));
        assertEquals(date(1900, 3, 1), Dates.next(date(1900, 2, 28)));
        assertEquals(date(2000, 2, 29), Dates.next(date(2000, 2, 28)));
    }

    @Test
    void firstDay() {
        assertEquals(Dates.Day.MONDAY, Dates.weekday(date(2001, 1, 1)));
    }

    @Test
    void laterDays() {
        assertEquals(Dates.Day.WEDNESDAY, Dates.weekday(date(2024, 12, 25)));
        assertEquals(Dates.Day.SUNDAY, Dates.weekday(date(2009, 7, 5)));
    }
}
