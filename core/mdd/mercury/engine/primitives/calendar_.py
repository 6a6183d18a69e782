"""The primitives of `calendar`: arithmetic on moments, and their text."""

from __future__ import annotations

import calendar
import datetime
import re

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.string_conversion import to_int
from mdd.mercury.engine.values.layout import Value

_SECOND = 1_000_000
_DAY = 86_400 * _SECOND
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097
"""The calendar repeats, so any year has a twin among those that `datetime` allows."""
_JULIAN_OFFSET = 1_721_425
_MAX_INT = 2**63 - 1

_FRACTION = r"(?:\.([0-9]{1,6}))?"
_MOMENT = re.compile(rf"(-?\d{{4,}})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d){_FRACTION}", re.ASCII)
_DURATION = re.compile(
    r"-?P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?"
    rf"(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+){_FRACTION}S)?)?",
    re.ASCII,
)


@primitive("func calendar.days_in_month/2")
def days_in_month(year: int, month_index: int) -> int:
    return calendar.monthrange(_CYCLE_YEARS + year % _CYCLE_YEARS, month_index + 1)[1]


def _day_number(year: int, month: int, day: int) -> int:
    cycles, year_index = divmod(year - 1, _CYCLE_YEARS)
    return cycles * _CYCLE_DAYS + datetime.date(year_index + 1, month, day).toordinal()


@primitive("func calendar.julian_day_number/1")
def julian_day_number(moment: Value) -> int:
    return _day_number(*moment[:3]) + _JULIAN_OFFSET


def _microseconds(moment: Value, months_later: int = 0) -> int:
    """A moment as one number, after moving it by whole months."""
    year, month, day, hour, minute, second, micro = moment
    year, month_index = divmod(12 * year + month - 1 + months_later, 12)
    days = _day_number(year, month_index + 1, min(day, days_in_month(year, month_index)))
    return int(days * _DAY + (3600 * hour + 60 * minute + second) * _SECOND + micro)


@primitive("pred calendar.add_duration/3")
def add_duration(duration: Value, moment: Value) -> Value:
    months, days, seconds, micro = duration
    total = _microseconds(moment, months) + days * _DAY + seconds * _SECOND + micro
    cycles, rest = divmod(total - _DAY, _CYCLE_DAYS * _DAY)
    twin = datetime.datetime.min + datetime.timedelta(microseconds=rest)
    return (twin.year + cycles * _CYCLE_YEARS, *twin.timetuple()[1:6], twin.microsecond)


def _duration(months: int, microseconds: int) -> Value:
    sign = -1 if microseconds < 0 else 1
    days, rest = divmod(abs(microseconds), _DAY)
    return (months, *(sign * part for part in (days, *divmod(rest, _SECOND))))


@primitive("func calendar.fixed_duration_between/2", "func calendar.day_duration/2")
def fixed_duration_between(start: Value, end: Value) -> Value:
    return _duration(0, _microseconds(end) - _microseconds(start))


@primitive("func calendar.duration_between/2", "func calendar.duration/2")
def duration_between(start: Value, end: Value) -> Value:
    months = 12 * (end[0] - start[0]) + end[1] - start[1]
    if months * (_microseconds(end) - _microseconds(start, months)) < 0:
        months -= 1 if months > 0 else -1
    return _duration(months, _microseconds(end) - _microseconds(start, months))


def _numbers(match: re.Match[str] | None) -> list[int] | None:
    """The groups of a match, the last being a fraction; None if one is too big for an int."""
    if match is None:
        return None
    *whole, fraction = match.groups("0")
    numbers = [to_int(digits) for digits in (*whole, fraction.ljust(6, "0"))]
    fitting = [number for number in numbers if number is not None and number >= -_MAX_INT]
    return fitting if len(fitting) == len(numbers) else None


@primitive("pred calendar.read_parts/2")
def read_parts(text: str) -> Value:
    numbers = _numbers(_MOMENT.fullmatch(text))
    return numbers and tuple(numbers)


@primitive("pred calendar.duration_from_string/2")
def duration_from_string(text: str) -> Value:
    if (numbers := _numbers(_DURATION.fullmatch(text))) is None:
        return None
    years, months, days, hours, minutes, seconds, micro = numbers
    fixed = days * _DAY + (3600 * hours + 60 * minutes + seconds) * _SECOND + micro
    sign = -1 if text.startswith("-") else 1
    duration = _duration(sign * (12 * years + months), sign * fixed)
    return duration if max(map(abs, duration)) <= _MAX_INT else None


def _fraction(micro: int) -> str:
    return f".{micro:06}".rstrip("0") if micro else ""


@primitive("func calendar.date_time_to_string/1", "func calendar.date_to_string/1")
def moment_to_string(moment: Value) -> str:
    year, month, day, hour, minute, second, micro = moment
    date = f"{'-' if year < 0 else ''}{abs(year):04}-{month:02}-{day:02}"
    return f"{date} {hour:02}:{minute:02}:{second:02}{_fraction(micro)}"


@primitive("func calendar.duration_to_string/1")
def duration_to_string(duration: Value) -> str:
    months, days, seconds, micro = map(abs, duration)
    date = _labelled("YMD", months // 12, months % 12, days)
    time = _labelled("HM", seconds // 3600, seconds // 60 % 60)
    if seconds % 60 or micro:
        time += f"{seconds % 60}{_fraction(micro)}S"
    parts = f"{date}T{time}" if time else date or "0D"
    return f"{'-' if min(duration) < 0 else ''}P{parts}"


def _labelled(letters: str, *counts: int) -> str:
    return "".join(f"{n}{letter}" for n, letter in zip(counts, letters, strict=True) if n)
