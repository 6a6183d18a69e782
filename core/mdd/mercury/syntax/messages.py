"""The wording of syntax errors."""

from __future__ import annotations

from mdd.base.similarity import similar_name
from mdd.base.source import Wording

TOO_MANY_ERRORS = "there are too many syntax errors, so the rest of this file is not read"
NO_TERM = "expected a term, but there is none"
SECOND_TERM = "expected one term, but there is more after its full stop"
RUNAWAY_STRING = "this string is not closed on its line"
NO_CUT = "Mercury has no cut; use `( if ... then ... else ... )`"
NO_FULL_STOP = "this item does not end with a full stop"

_KEYWORDS = (
    *("module", "interface", "implementation", "import_module", "use_module", "end_module"),
    *("type", "pred", "func", "mode", "inst", "typeclass", "instance", "pragma"),
)
_LONG_KEYWORDS = {"predicate": "pred", "function": "func", "import": "import_module"}


class Malformed(Wording):
    """Faults in an item that is a well-formed term."""

    ARGUMENT_WITHOUT_MODE = "this argument has no mode; give a mode to every argument or to none"
    CLASS_WITHOUT_PARAMETERS = "a type class needs at least one parameter"
    CONFLICTING_ATTRIBUTES = "a mutable cannot be both `{first}` and `{second}`"
    CONJUNCTION_AS_CLAUSE = (
        "a conjunction cannot be the head of a clause; "
        "does the line before end with a full stop where a comma was meant?"
    )
    DECLARATION_WITHOUT_NECK = "a declaration starts with `:-`, as in `:- {keyword} ...`"
    DETERMINISM_AND_WITH_INST = "`with_inst` gives the determinism, so it cannot be declared too"
    DETERMINISM_WITHOUT_MODES = (
        "a determinism needs the modes of the arguments; write each of them as `Type::Mode`"
    )
    EXPECTED = "expected {what}, but found {found}{hint}"
    FUNCTION_WITHOUT_RESULT = "this function needs `= Type` for its result"
    GOAL_AS_CLAUSE = (
        "this goal is read as a clause of its own; "
        "does the line before end with a full stop where a comma was meant?"
    )
    LOWER_CASE_STATE = "a state variable starts with a capital letter, as in `!IO`"
    MUTABLE_ARGUMENTS = "a mutable is declared as `mutable(Name, Type, Value, Inst, [Attributes])`"
    NOT_A_TYPE_DEFINITION = (
        "`{name}` cannot be the name of a type; "
        "define a type with `--->` and its constructors, or with `==` and another type"
    )
    QUERY = "a Mercury program has no queries; it starts at `main/2`"
    REPEATED_PARAMETER = "the variable `{name}` is repeated here; use distinct variables"
    RESERVED_NAME = "`{name}` is reserved, so it cannot be the name of {what}"
    TYPE_WITHOUT_ARROW = "expected `--->` and a constructor before this `{operator}`"
    UNKNOWN_DECLARATION = "{found} is not a declaration of Mercury{hint}"
    UNKNOWN_PRAGMA = "there is no pragma `{name}/{count}`"
    WITH_INST_ALONE = "`with_inst` needs `with_type` before it"


def meant_keyword(word: str) -> str:
    meant = None if word in _KEYWORDS else _LONG_KEYWORDS.get(word) or similar_name(word, _KEYWORDS)
    return f"; did you mean `{meant}`?" if meant else ""


def too_deep(limit: int) -> str:
    return f"this term is nested too deeply (the limit is {limit:,} levels); name some of its parts"


def too_long(limit: int) -> str:
    return f"this item has more than {limit:,} tokens, so the rest of this file is not read"
