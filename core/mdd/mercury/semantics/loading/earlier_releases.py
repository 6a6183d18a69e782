"""Where the library now keeps what earlier releases of Mercury had elsewhere, or have dropped.

A user's module that imports `term_io` sees `read_term` as if it were still there. What was dropped
is defined in the library module `former`, which nobody needs to import.
"""

import re
from typing import NamedTuple

from mdd.mercury.semantics.types import Symbol

FORMER = "former"

RENAMED_MODULES = {
    "getopt_io": "getopt",
    "lexer": "mercury_term_lexer",
    "parser": "mercury_term_parser",
}

FORMER_OPS = "former_ops"
_ONLY_IN_FORMER_OPS = re.compile(r"\b(?:(?:mercury_)?max_priority|adjust_priority_for_assoc)\b")
_ONLY_IN_TODAYS_OPS = re.compile(r"\b(?:prio|arg_g[te]|\w*(?:universal|op|comma)_priority)\b")


def is_for_former_ops(text: str) -> bool:
    """Of a module that imports `ops`. If so, `ops` means `former_ops` throughout its program."""
    code = re.sub("%.*", "", text)
    return bool(_ONLY_IN_FORMER_OPS.search(code)) and not _ONLY_IN_TODAYS_OPS.search(code)


ENUM = Symbol("enum", "enum", 1)


class FormerClass(NamedTuple):
    """Each of its instances serves as one of a class of today. The methods that bridge the two are
    in `module`, and have the names of today's after `prefix`."""

    symbol: Symbol
    module: str
    prefix: str = ""


FORMER_CLASSES = {
    Symbol("enum", "uenum", 1): FormerClass(ENUM, FORMER),
    Symbol("ops", "op_table", 1): FormerClass(Symbol(FORMER_OPS, "op_table", 1), FORMER_OPS, "as_"),
}
"""What the library once asked for, by the class that it asks for now."""

ONE_MODE_NOW = {
    *(Symbol("string", f"{verb}_char_list", 2) for verb in ("to", "to_rev", "from")),
    *(Symbol("string", name, 2) for name in ("prefix", "suffix")),
}
"""All but their first modes have been dropped, so a closure of one means that mode."""

_WITH_DOCS = (
    *("array", "float", "list", "one_or_more", "tree234", "version_array"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in ("", 8, 16, 32, 64)),
)
_MOVES = (
    *((module, "pretty_printer", f"{module}_to_doc") for module in _WITH_DOCS),
    ("io", "bitmap", "read_bitmap"),
    ("io", "string", "poly_type"),
    ("math", "exception", "domain_error"),
    ("term", "term_context", "context"),
    ("term", "term_conversion", "try_term_to_type term_to_type det_term_to_type"),
    ("term", "term_conversion", "type_to_term univ_to_term term_to_type_result"),
    ("term_io", "mercury_term_parser", "read_term read_term_with_op_table eof error term"),
    ("array", FORMER, "least_index greatest_index bsearch random_permutation"),
    ("bt_array", FORMER, "resize shrink"),
    ("getopt", FORMER, "process_options"),
    ("hash_table", FORMER, "new new_default"),
    ("injection", FORMER, "insert det_insert update det_update set det_set"),
    ("int", FORMER, "legacy_left_shift legacy_right_shift"),
    ("integer", FORMER, "int from_string from_base_string"),
    ("ranges", FORMER, "nondet_member"),
    ("string", FORMER, "foldl_substring foldl2_substring foldr_substring"),
    ("term", FORMER, "var_id rename rename_list relabel_variable relabel_variables"),
    ("term", FORMER, "apply_renaming apply_renaming_to_list substitute substitute_list"),
    ("term", FORMER, "apply_variable_renaming apply_variable_renaming_to_list"),
    ("term", FORMER, "substitute_corresponding substitute_corresponding_list"),
    ("term", FORMER, "apply_substitution apply_substitution_to_list"),
    ("term", FORMER, "apply_rec_substitution apply_rec_substitution_to_list"),
    ("term_io", FORMER, "write_variable write_variable_with_op_table"),
    ("time", FORMER, "localtime mktime ctime"),
    ("varset", FORMER, "set_bindings"),
)


def _homes() -> dict[str, dict[str, str]]:
    homes: dict[str, dict[str, str]] = {}
    for old_home, new_home, names in _MOVES:
        for name in names.split():
            homes.setdefault(name, {})[old_home] = new_home
    return homes


MOVED_NAMES = _homes()
"""For a name, the module that has it now, by the module that had it."""
