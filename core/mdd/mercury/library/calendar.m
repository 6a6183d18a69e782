% Moments in the Gregorian calendar, extended to all years, and the durations between them.
% A moment has no time zone, and durations know nothing of leap seconds.

:- module calendar.
:- interface.

:- import_module io.

    % A day and a time in it, to the microsecond.
:- type date_time.
:- type date == date_time.

    % The parts of a moment. The year before 1 is 0.
:- type year == int.
:- type day_of_month == int.
:- type hour == int.
:- type minute == int.
:- type second == int.
:- type microsecond == int.
:- type month
    --->    january
    ;       february
    ;       march
    ;       april
    ;       may
    ;       june
    ;       july
    ;       august
    ;       september
    ;       october
    ;       november
    ;       december.
:- type day_of_week
    --->    monday
    ;       tuesday
    ;       wednesday
    ;       thursday
    ;       friday
    ;       saturday
    ;       sunday.

    % One part of a moment.
:- func year(date_time) = year.
:- func month(date_time) = month.
:- func day_of_month(date_time) = day_of_month.
:- func day_of_week(date_time) = day_of_week.
:- func hour(date_time) = hour.
:- func minute(date_time) = minute.
:- func second(date_time) = second.
:- func microsecond(date_time) = microsecond.

    % Months, numbered from 1.
:- pred int_to_month(int, month).
:- mode int_to_month(in, out) is semidet.
:- mode int_to_month(out, in) is det.
:- func det_int_to_month(int) = month.
:- func month_to_int(month) = int.

    % Months, numbered from 0.
:- pred int0_to_month(int, month).
:- mode int0_to_month(in, out) is semidet.
:- mode int0_to_month(out, in) is det.
:- func det_int0_to_month(int) = month.
:- func month_to_int0(month) = int.

    % The length of a month in a given year.
:- func days_in_month(year, month) = int.

    % True of a year with a 29th of February.
:- pred is_leap_year(year::in) is semidet.

    % The moment with these parts; fails if one is out of range. Second 60 is allowed.
:- pred init_date_time(year::in, month::in, day_of_month::in, hour::in, minute::in, second::in,
    microsecond::in, date_time::out) is semidet.
:- pred init_date(year::in, month::in, day_of_month::in, hour::in, minute::in, second::in,
    microsecond::in, date_time::out) is semidet.

    % The moment with these parts; throws if one is out of range.
:- func det_init_date_time(year, month, day_of_month, hour, minute, second,
    microsecond) = date_time.
:- func det_init_date(year, month, day_of_month, hour, minute, second, microsecond) = date_time.

    % All the parts of a moment.
:- pred unpack_date_time(date_time::in, year::out, month::out, day_of_month::out, hour::out,
    minute::out, second::out, microsecond::out) is det.
:- pred unpack_date(date_time::in, year::out, month::out, day_of_month::out, hour::out,
    minute::out, second::out, microsecond::out) is det.

    % Reads "[-]YYYY-MM-DD HH:MM:SS", with up to six decimal places.
:- pred date_time_from_string(string::in, date_time::out) is semidet.
:- func det_date_time_from_string(string) = date_time.
:- pred date_from_string(string::in, date_time::out) is semidet.
:- func det_date_from_string(string) = date_time.

    % A moment, in the form that date_time_from_string reads.
:- func date_time_to_string(date_time) = string.
:- func date_to_string(date_time) = string.

    % The present moment, to the second.
:- pred current_local_time(date_time::out, io::di, io::uo) is det.
:- pred current_utc_time(date_time::out, io::di, io::uo) is det.

    % The Julian day that starts at noon on a date.
:- func julian_day_number(date_time) = int.

    % The start of 1970.
:- func unix_epoch = date_time.

    % True of two moments on one day.
:- pred same_date(date_time::in, date_time::in) is semidet.

    % So many months and so much fixed time, both forwards or both backwards.
:- type duration.

    % The parts of a duration.
:- type years == int.
:- type months == int.
:- type days == int.
:- type hours == int.
:- type minutes == int.
:- type seconds == int.
:- type microseconds == int.

    % One part of a duration, once the larger parts have been taken out.
:- func years(duration) = years.
:- func months(duration) = months.
:- func days(duration) = days.
:- func hours(duration) = hours.
:- func minutes(duration) = minutes.
:- func seconds(duration) = seconds.
:- func microseconds(duration) = microseconds.

    % The duration with these parts; throws if their signs differ.
:- func init_duration(years, months, days, hours, minutes, seconds, microseconds) = duration.

    % All the parts of a duration.
:- pred unpack_duration(duration::in, years::out, months::out, days::out, hours::out,
    minutes::out, seconds::out, microseconds::out) is det.

    % No time, and the same time in the other direction.
:- func zero_duration = duration.
:- func negate(duration) = duration.

    % Reads a duration in the form "[-]PnYnMnDTnHnMnS", where parts may be left out.
:- pred duration_from_string(string::in, duration::out) is semidet.

    % As duration_from_string, but throws.
:- func det_duration_from_string(string) = duration.

    % A duration, in the form that duration_from_string reads.
:- func duration_to_string(duration) = string.

    % Moves a moment by the months, staying within the month reached, and then by the rest.
:- pred add_duration(duration::in, date_time::in, date_time::out) is det.

    % True if the first duration is no longer than the second, whatever months they cover.
:- pred duration_leq(duration::in, duration::in) is semidet.

    % How far local time is ahead of UTC now.
:- pred local_time_offset(duration::out, io::di, io::uo) is det.

    % From the first moment to the second, with as many whole months as there are.
:- func duration_between(date_time, date_time) = duration.
:- func duration(date_time, date_time) = duration.

    % From the first moment to the second, without months.
:- func fixed_duration_between(date_time, date_time) = duration.
:- func day_duration(date_time, date_time) = duration.

    % Folds over the moments a day apart, from the first up to the second.
:- pred foldl_days(pred(date_time, A, A), date_time, date_time, A, A).
:- mode foldl_days(in(pred(in, in, out) is det), in, in, in, out) is det.
:- mode foldl_days(in(pred(in, mdi, muo) is det), in, in, mdi, muo) is det.
:- mode foldl_days(in(pred(in, di, uo) is det), in, in, di, uo) is det.
:- mode foldl_days(in(pred(in, in, out) is semidet), in, in, in, out) is semidet.
:- mode foldl_days(in(pred(in, mdi, muo) is semidet), in, in, mdi, muo) is semidet.
:- mode foldl_days(in(pred(in, di, uo) is semidet), in, in, di, uo) is semidet.
:- pred foldl2_days(pred(date_time, A, A, B, B), date_time, date_time, A, A, B, B).
:- mode foldl2_days(in(pred(in, in, out, in, out) is det), in, in, in, out, in, out) is det.
:- mode foldl2_days(in(pred(in, in, out, mdi, muo) is det), in, in, in, out, mdi, muo) is det.
:- mode foldl2_days(in(pred(in, in, out, di, uo) is det), in, in, in, out, di, uo) is det.
:- mode foldl2_days(in(pred(in, in, out, in, out) is semidet), in, in, in, out, in, out) is semidet.
:- mode foldl2_days(in(pred(in, in, out, mdi, muo) is semidet), in, in, in, out, mdi,
    muo) is semidet.
:- mode foldl2_days(in(pred(in, in, out, di, uo) is semidet), in, in, in, out, di, uo) is semidet.
:- pred foldl3_days(pred(date_time, A, A, B, B, C, C), date_time, date_time, A, A, B, B, C, C).
:- mode foldl3_days(in(pred(in, in, out, in, out, in, out) is det), in, in, in, out, in, out, in,
    out) is det.
:- mode foldl3_days(in(pred(in, in, out, in, out, mdi, muo) is det), in, in, in, out, in, out,
    mdi, muo) is det.
:- mode foldl3_days(in(pred(in, in, out, in, out, di, uo) is det), in, in, in, out, in, out, di,
    uo) is det.
:- mode foldl3_days(in(pred(in, in, out, in, out, in, out) is semidet), in, in, in, out, in, out,
    in, out) is semidet.
:- mode foldl3_days(in(pred(in, in, out, in, out, mdi, muo) is semidet), in, in, in, out, in, out,
    mdi, muo) is semidet.
:- mode foldl3_days(in(pred(in, in, out, in, out, di, uo) is semidet), in, in, in, out, in, out,
    di, uo) is semidet.

:- implementation.

:- import_module int.
:- import_module list.
:- import_module require.
:- use_module time.

:- type date_time ---> date_time(int, int, int, int, int, int, int).

    % Months, days, seconds within a day, and microseconds within a second.
:- type duration ---> duration(int, int, int, int).

:- pragma external_func(days_in_month/2).
:- pragma external_func(date_time_to_string/1).
:- pragma external_func(date_to_string/1).
:- pragma external_func(julian_day_number/1).
:- pragma external_pred(duration_from_string/2).
:- pragma external_func(duration_to_string/1).
:- pragma external_pred(add_duration/3).
:- pragma external_func(duration_between/2).
:- pragma external_func(duration/2).
:- pragma external_func(fixed_duration_between/2).
:- pragma external_func(day_duration/2).

year(date_time(Year, _, _, _, _, _, _)) = Year.
month(date_time(_, Month, _, _, _, _, _)) = det_int_to_month(Month).
day_of_month(date_time(_, _, Day, _, _, _, _)) = Day.
hour(date_time(_, _, _, Hour, _, _, _)) = Hour.
minute(date_time(_, _, _, _, Minute, _, _)) = Minute.
second(date_time(_, _, _, _, _, Second, _)) = Second.
microsecond(date_time(_, _, _, _, _, _, Micro)) = Micro.

day_of_week(Moment) = list.det_index0(Week, julian_day_number(Moment) mod 7) :-
    Week = [monday, tuesday, wednesday, thursday, friday, saturday, sunday].

:- func all_months = list(month).
all_months = [
    january, february, march, april, may, june,
    july, august, september, october, november, december
].

:- pragma promise_equivalent_clauses(pred(int_to_month/2)).
int_to_month(Number::in, Month::out) :- list.index1(all_months, Number, Month).
int_to_month(month_to_int(Month)::out, Month::in).

:- pragma promise_equivalent_clauses(pred(int0_to_month/2)).
int0_to_month(Number::in, Month::out) :- list.index0(all_months, Number, Month).
int0_to_month(month_to_int0(Month)::out, Month::in).

det_int_to_month(Number) =
    ( if int_to_month(Number, Month) then Month else unexpected($pred, "invalid month") ).
det_int0_to_month(Number) = det_int_to_month(Number + 1).

month_to_int(Month) = list.det_index1_of_first_occurrence(all_months, Month).
month_to_int0(Month) = month_to_int(Month) - 1.

is_leap_year(Year) :- days_in_month(Year, february) = 29.

init_date_time(Year, Month, Day, Hour, Minute, Second, Micro, Moment) :-
    1 =< Day, Day =< days_in_month(Year, Month),
    0 =< Hour, Hour < 24,
    0 =< Minute, Minute < 60,
    0 =< Second, Second =< 60,
    0 =< Micro, Micro < 1000000,
    Moment = date_time(Year, month_to_int(Month), Day, Hour, Minute, Second, Micro).

det_init_date_time(Y, M, D, H, Min, S, Micro) =
    ( if init_date_time(Y, M, D, H, Min, S, Micro, Moment) then
        Moment
    else
        unexpected($pred, "invalid date_time")
    ).

unpack_date_time(date_time(Y, M, D, H, Min, S, Micro), Y, det_int_to_month(M), D, H, Min, S, Micro).

    % The parts that a string gives, which may be out of range.
:- pred read_parts(string::in, date_time::out) is semidet.
:- pragma external_pred(read_parts/2).

date_time_from_string(Text, Moment) :-
    read_parts(Text, date_time(Y, Number, D, H, Min, S, Micro)),
    int_to_month(Number, M),
    init_date_time(Y, M, D, H, Min, S, Micro, Moment).

det_date_time_from_string(Text) =
    ( if date_time_from_string(Text, Moment) then
        Moment
    else
        unexpected($pred, "invalid date_time")
    ).

init_date(Y, M, D, H, Min, S, Micro, Moment) :- init_date_time(Y, M, D, H, Min, S, Micro, Moment).
det_init_date(Y, M, D, H, Min, S, Micro) = det_init_date_time(Y, M, D, H, Min, S, Micro).
unpack_date(Moment, Y, M, D, H, Min, S, Micro) :-
    unpack_date_time(Moment, Y, M, D, H, Min, S, Micro).
date_from_string(Text, Moment) :- date_time_from_string(Text, Moment).
det_date_from_string(Text) = det_date_time_from_string(Text).

current_local_time(from_tm(Local), !IO) :- time.time(Now, !IO), time.localtime(Now, Local, !IO).
current_utc_time(from_tm(time.gmtime(Now)), !IO) :- time.time(Now, !IO).

local_time_offset(duration_between(from_tm(time.gmtime(Now)), from_tm(Local)), !IO) :-
    time.time(Now, !IO),
    time.localtime(Now, Local, !IO).

:- func from_tm(time.tm) = date_time.
from_tm(time.tm(Y, M, D, H, Min, S, _, _, _)) = date_time(1900 + Y, M + 1, D, H, Min, S, 0).

unix_epoch = date_time(1970, 1, 1, 0, 0, 0, 0).

same_date(date_time(Y, M, D, _, _, _, _), date_time(Y, M, D, _, _, _, _)).

%--- Durations.

years(duration(Months, _, _, _)) = Months // 12.
months(duration(Months, _, _, _)) = Months rem 12.
days(duration(_, Days, _, _)) = Days.
hours(duration(_, _, Seconds, _)) = Seconds // 3600.
minutes(duration(_, _, Seconds, _)) = (Seconds rem 3600) // 60.
seconds(duration(_, _, Seconds, _)) = Seconds rem 60.
microseconds(duration(_, _, _, Micro)) = Micro.

init_duration(Y, M, D, H, Min, S, Micro) = Duration :-
    Parts = [Y, M, D, H, Min, S, Micro],
    ( if list.member(Forwards, Parts), Forwards > 0, list.member(Back, Parts), Back < 0 then
        unexpected($pred, "some components negative and some positive")
    else
        Seconds = 3600 * H + 60 * Min + S + Micro // 1000000,
        Duration = duration(12 * Y + M, D + Seconds // 86400, Seconds rem 86400, Micro rem 1000000)
    ).

unpack_duration(D, years(D), months(D), days(D), hours(D), minutes(D), seconds(D), microseconds(D)).

zero_duration = duration(0, 0, 0, 0).

negate(duration(Months, Days, Seconds, Micro)) = duration(-Months, -Days, -Seconds, -Micro).

det_duration_from_string(Text) =
    ( if duration_from_string(Text, Read) then Read else unexpected($pred, "invalid duration") ).

    % The four starts are those that XML Schema gives for ordering durations.
duration_leq(Short, Long) :-
    list.all_true(ends_no_later(Short, Long), [{1696, 9}, {1697, 2}, {1903, 3}, {1903, 7}]).

:- pred ends_no_later(duration::in, duration::in, {int, int}::in) is semidet.
ends_no_later(Short, Long, {Year, Month}) :-
    Start = date_time(Year, Month, 1, 0, 0, 0, 0),
    add_duration(Short, Start, Early),
    add_duration(Long, Start, Late),
    Early @=< Late.

:- func next_day(date_time) = date_time.
next_day(Moment) = Next :- add_duration(duration(0, 1, 0, 0), Moment, Next).

foldl_days(Step, Moment, Last, !A) :-
    ( if Moment @> Last then
        true
    else
        Step(Moment, !A),
        foldl_days(Step, next_day(Moment), Last, !A)
    ).

foldl2_days(Step, Moment, Last, !A, !B) :-
    ( if Moment @> Last then
        true
    else
        Step(Moment, !A, !B),
        foldl2_days(Step, next_day(Moment), Last, !A, !B)
    ).

foldl3_days(Step, Moment, Last, !A, !B, !C) :-
    ( if Moment @> Last then
        true
    else
        Step(Moment, !A, !B, !C),
        foldl3_days(Step, next_day(Moment), Last, !A, !B, !C)
    ).
