% Moments and durations, across the ends of months and the year 0.

:- module text_calendar.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module calendar, list, maybe, string, time.

main(!IO) :-
    later("2024-01-31 12:00:00", "P1M", !IO),
    later("2024-02-29 00:00:00", "-P1YT0.5S", !IO),
    later("0001-01-01 00:00:00", "-P367D", !IO),
    later("9999-12-31 23:59:59", "PT61M1S", !IO),
    Landing = det_date_time_from_string("1969-07-20 20:17:40"),
    write_line({day_of_week(Landing), julian_day_number(Landing)}, !IO),
    print_line(duration_between(Landing, unix_epoch), !IO),
    print_line(fixed_duration_between(unix_epoch, Landing), !IO),
    list.filter(is_leap_year, [1900, 2000, 2023, 2024, 0, -4], Leap),
    IsDuration = (pred(Text::in) is semidet :- duration_from_string(Text, _)),
    list.filter(IsDuration, ["P", "P1DT", "PT1S", "P1M1Y", "P0D", "PT0.1234567S"], Durations),
    write_line({Leap, Durations}, !IO),
    time.mktime(tm(101, 1, 3, 4, 5, 6, 0, 0, no), Moment, !IO),
    time.localtime(Moment, Parts, !IO),
    write_string(asctime(Parts), !IO).

:- pred later(string::in, string::in, io::di, io::uo) is det.
later(Start, Duration, !IO) :-
    add_duration(det_duration_from_string(Duration), det_date_time_from_string(Start), End),
    print_line(End, !IO).
