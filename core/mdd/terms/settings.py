"""The commands that change how terms are printed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.command_lines import Arguments, UsageError, parse_options
from mdd.terms.printing import Format, Printer, Purpose

LIMITS = ("depth", "size", "width", "lines")
PRINTING_WORDS = ("format", *LIMITS, "actions", "num_io_actions", "params")
_PURPOSES = {"B": Purpose.BROWSE, "P": Purpose.PRINT, "A": Purpose.PRINT_ALL}
_FORMATS = {"f": Format.FLAT, "v": Format.VERBOSE, "p": Format.PRETTY, "r": Format.RAW_PRETTY}
FORMAT_OPTIONS = ("f flat", "v verbose", "p pretty", "r raw-pretty")
PRINTING_OPTIONS = ("B browse", "P print", "A print-all", *FORMAT_OPTIONS)
_HIGHEST_LIMIT = 1_000_000


def chosen_format(arguments: Arguments) -> Format | None:
    return next((_FORMATS[letter] for letter in _FORMATS if letter in arguments.options), None)


def change_printing(
    printer: Printer, name: str, words: list[str], usual: Sequence[Purpose]
) -> list[str]:
    """One of `PRINTING_WORDS`, at any prompt. Without options it applies to `usual`. The
    result is what to show."""
    if words[:1] == ["io"]:
        words, usual = words[1:], [Purpose.PRINT_ALL]
    return apply_setting(printer, name, parse_options(PRINTING_OPTIONS, words), usual)


def apply_setting(
    printer: Printer, name: str, arguments: Arguments, usual: Sequence[Purpose]
) -> list[str]:
    options = arguments.options
    purposes = [_PURPOSES[letter] for letter in _PURPOSES if letter in options] or usual
    formats = [_FORMATS[letter] for letter in _FORMATS if letter in options] or list(Format)
    if name == "params":
        return list(_parameter_lines(printer))
    if name == "format":
        if arguments.word() not in [format_.value for format_ in Format]:
            raise UsageError(f"The formats are {', '.join(each.value for each in Format)}.")
        printer.formats.update(dict.fromkeys(purposes, Format(arguments.word())))
    elif name in LIMITS:
        value = min(arguments.number(), _HIGHEST_LIMIT)
        for purpose in purposes:
            for format_ in formats:
                setattr(printer.limits[purpose, format_], name, value)
    else:
        printer.most_actions = arguments.number()
    return []


def _parameter_lines(printer: Printer) -> Iterator[str]:
    for purpose in Purpose:
        yield f"{purpose.value} default format: {printer.formats[purpose].value}"
        yield " " * 33 + "".join(f"{name:10}" for name in LIMITS).rstrip()
        for format_ in Format:
            limits = printer.limits[purpose, format_]
            values = "".join(f"{getattr(limits, name):<10}" for name in LIMITS)
            yield f"{f'{purpose.value} {format_.value}:':33}{values.rstrip()}"
        yield ""
    yield f"Number of I/O actions printed is: {printer.most_actions}"


def commands_to_restore(printer: Printer, usual: Printer) -> Iterator[str]:
    """Those that would change the `usual` limits to the printer's, and set its formats."""
    letters = {format_: letter for letter, format_ in _FORMATS.items()}
    for option, purpose in _PURPOSES.items():
        yield f"format -{option} {printer.formats[purpose].value}"
        for name in LIMITS:
            # No option names the labelled format, so it is set with all the others.
            value = getattr(printer.limits[purpose, Format.LABELLED], name)
            sets_all = value != getattr(usual.limits[purpose, Format.LABELLED], name)
            if sets_all:
                yield f"format_param -{option} {name} {value}"
            for format_, letter in letters.items():
                own = getattr(printer.limits[purpose, format_], name)
                if own != (value if sets_all else getattr(usual.limits[purpose, format_], name)):
                    yield f"format_param -{option} -{letter} {name} {own}"
    yield f"max_io_actions {printer.most_actions}"
