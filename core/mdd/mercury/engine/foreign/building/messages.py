"""Why some C could not be built."""

from __future__ import annotations

from mdd.base.source import Wording


class Fault(Wording):
    C_ERROR = "this C does not compile: {error}"
    C_RUNTIME_NAME = (
        "this C uses `{name}`, a part of Mercury's own runtime system that mdd does not have"
    )
    C_LOOKS_INSIDE = (
        "this C looks inside a value such as an array or a bitmap, which under mdd it can only "
        "pass on"
    )
    C_FILE_UNREADABLE = "{cause}"
    C_HEADER_MISSING = (
        "the header `{name}` was not found; if the project's build makes it, run that first, and "
        "if it is elsewhere, add `CFLAGS += -IFOLDER` to Mercury.options"
    )
    C_HEADER_AMBIGUOUS = (
        "the header `{name}` may be {first} or {second}; say which with `CFLAGS += -IFOLDER` in "
        "Mercury.options"
    )
    C_NAME_UNDEFINED = (
        "this C uses `{name}`, which is defined nowhere; if a library has it, add "
        "`MLLIBS += -lNAME` to Mercury.options"
    )
    C_NOT_BUILT = "{cause}"
