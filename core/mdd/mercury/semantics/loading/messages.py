"""The wording of errors in the structure of modules."""

from __future__ import annotations

from mdd.base.source import Wording

_NAMES_LISTED = 4


def first_few(names: list[str]) -> str:
    rest = len(names) - _NAMES_LISTED
    *first, last = [*names[:_NAMES_LISTED], f"{rest} more"] if rest > 1 else names
    return f"{', '.join(first)} and {last}" if first else last


class Fault(Wording):
    AMBIGUOUS_MODULE = "the module `{name}` is in {files}; to choose one, name its folder {way}"
    DUPLICATE_MODULE = "the module `{name}` is also defined in {path}"
    END_MODULE_MISMATCH = "this ends `{found}`, but the module that is open is `{name}`"
    IN_INTERFACE = "{what} cannot be in the interface; move it after `:- implementation.`"
    ITEM_AFTER_END = "this comes after the end of the module `{name}`"
    LIBRARY_MODULE_MEANT = (
        "this is the library's `{name}`; to use {path} instead, name its folder {way}"
    )
    MISSING_END_MODULE = "the nested module `{name}` needs `:- end_module {name}.`"
    MISSING_MODULE = "cannot find the module `{name}` under {place} or in mdd's library{hint}"
    MISSING_MODULE_DECLARATION = "a file must start with its name, as in `:- module {name}.`"
    MISSING_SECTION = "expected `:- interface.` or `:- implementation.` before this"
    NOT_A_SUBMODULE = "`{name}` cannot be a submodule of `{parent}`"
    NOT_INCLUDED = "`{parent}` has no submodule `{name}`; add `:- include_module {name}.` to it"
    PRIVATE_SUBMODULE = "`{name}` is private; to use it here, include it in `{parent}`'s interface"
    UNSUPPORTED = "{what} are not supported"
    UNREADABLE_MODULE = "cannot load the module `{name}`: {cause}"
