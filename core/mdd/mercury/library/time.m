% Clocks and calendar times.

:- module time.
:- interface.

:- import_module io.
:- import_module maybe.

    % An amount of processor time.
:- type clock_t == int.

    % The user and system time of this process, and then of its children.
:- type tms
    --->    tms(
                clock_t,
                clock_t,
                clock_t,
                clock_t
            ).

    % A moment, to the second.
:- type time_t.

    % A moment in parts. The year counts from 1900, the day of the month from 1, the rest from 0.
:- type tm
    --->    tm(
                tm_year :: int,
                tm_mon  :: int,
                tm_mday :: int,
                tm_hour :: int,
                tm_min  :: int,
                tm_sec  :: int,
                tm_yday :: int,
                tm_wday :: int,
                tm_dst  :: maybe(dst)
            ).

    % Whether daylight saving is in force.
:- type dst
    --->    standard_time
    ;       daylight_time.

    % Thrown for a time that the system cannot represent.
:- type time_error
    --->    time_error(string).

    % The processor time used so far, in units of 1 / clocks_per_sec seconds.
:- pred clock(clock_t::out, io::di, io::uo) is det.

    % The processor time used so far and the time that has passed, in units of 1 / clk_tck.
:- pred times(tms::out, clock_t::out, io::di, io::uo) is det.

    % How many units of clock, and of times, make a second.
:- func clocks_per_sec = int.
:- func clk_tck = int.

    % An amount of processor time as a number.
:- func clock_t_to_int(clock_t) = int.
:- func clock_t_to_int64(clock_t) = int64.

    % The present moment.
:- pred time(time_t::out, io::di, io::uo) is det.

    % How many seconds the first moment is after the second.
:- func difftime(time_t, time_t) = float.

    % A moment in parts, in the local time zone or in UTC.
:- pred localtime(time_t::in, tm::out, io::di, io::uo) is det.
:- func gmtime(time_t) = tm.

    % The moment of a local time.
:- pred mktime(tm::in, time_t::out, io::di, io::uo) is det.

    % A time in the form "Thu Jan  1 00:00:00 1970\n".
:- func asctime(tm) = string.

:- implementation.

:- import_module float.
:- import_module int.
:- use_module int64.

:- type time_t ---> time_t(int).

:- pragma external_pred(clock/3).
:- pragma external_pred(times/4).
:- pragma external_pred(time/3).
:- pragma external_pred(localtime/4).
:- pragma external_func(gmtime/1).
:- pragma external_pred(mktime/4).
:- pragma external_func(asctime/1).

clocks_per_sec = 1000000.
clk_tck = 100.

clock_t_to_int(Clock) = Clock.
clock_t_to_int64(Clock) = int64.from_int(Clock).

difftime(time_t(Later), time_t(Earlier)) = float(Later - Earlier).
