"""`string.format` leaves common conversions to Python's `%`, which must give the same text."""

import math
import random

from mdd.mercury.engine.primitives.formatting import _convert_each, _parse, format_values
from mdd.mercury.engine.values.layout import make_list

FLOAT, INT, STRING, CHARACTER = 0, 1, 11, 12
ARGUMENTS = {
    "dixo": [(INT, number) for number in (0, 7, -7, 123456, -(2**63))],
    "feEgGF": [(FLOAT, x) for x in (0.0, -0.0, 2.5, -1e-7, 1e22, math.inf, math.nan)],
    "s": [(STRING, text) for text in ("", "%d", "naïve")],
    "c": [(CHARACTER, character) for character in "a%€"],
}


def test_the_quick_way_agrees_with_the_general_one():
    choose = random.Random(1).choice
    for _ in range(5000):
        template, arguments = "", []
        for _ in range(choose([0, 1, 1, 2])):
            letters = choose(list(ARGUMENTS))
            flags = choose(["", *"-+ 0#"]) + choose(["", *"-+ 0#"])
            size = choose(["", "1", "8"]) + choose(["", "", ".", ".0", ".3"])
            template += f"%{flags}{size}{choose(letters)}{choose(['', ' é', '%%', '(x)'])}"
            arguments.append(choose(ARGUMENTS[letters]))
        expected = _convert_each(None, _parse(template), iter(arguments))
        assert format_values(None, template, make_list(arguments)) == expected, template
