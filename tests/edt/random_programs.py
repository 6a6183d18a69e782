"""Seeded Mercury programs over small ints that use every control construct.

Each predicate calls only later ones, so every run ends. A mutant differs in one constant.
"""

from dataclasses import dataclass
from itertools import count
from random import Random

DETERMINISMS = ["det", "semidet", "nondet"]
IMPORTS = ":- import_module exception, int, list, solutions.\n"


@dataclass(frozen=True)
class RandomProgram:
    correct: str
    mutant: str
    mutated: str
    """The name of the predicate that differs."""


def random_program(seed, size=7, throws=False):
    """`p0(in, out)` is the outermost predicate. `tN(in)` is a test of `pN`."""
    writer = _Writer(Random(seed), size, throws)
    predicates = [writer.predicate(index) for index in range(size)]
    random = writer.random
    index = random.choice([i for i, text in enumerate(predicates) if "+ 1" in text] or [0])
    parts = predicates[index].split("+ 1")
    at = random.randint(1, max(1, len(parts) - 1))
    changed = "+ 2".join(filter(None, ["+ 1".join(parts[:at]), "+ 1".join(parts[at:])]))
    mutant = [*predicates[:index], changed, *predicates[index + 1 :]]
    return RandomProgram(IMPORTS + "".join(predicates), IMPORTS + "".join(mutant), f"p{index}")


class _Writer:
    def __init__(self, random, size, throws):
        self.random, self.throws = random, throws
        self.levels = [2, *(random.randrange(3) for _ in range(size - 1))]
        self.fresh = (f"V{number}" for number in count())
        self.current = 0

    def predicate(self, index):
        self.current = index
        level = self.levels[index]
        return (
            f":- pred p{index}(int::in, int::out) is {DETERMINISMS[level]}.\n"
            f"p{index}(In, Out) :- {self.goal('In', 'Out', level, 3)}.\n"
            f":- pred t{index}(int::in) is semidet.\n"
            f"t{index}(In) :- p{index}(In, Out), Out < 3.\n"
        )

    def callees(self, level):
        later = range(self.current + 1, len(self.levels))
        return [index for index in later if self.levels[index] <= level]

    def goal(self, given, result, level, depth):
        """A goal that binds `result`, no looser than the determinism at `level`."""
        random, middle = self.random, next(self.fresh)
        forms = ["call", "call", "sum"] if depth == 0 else ["call", "and", "and", "if", "library"]
        if depth:
            forms += ["test"] * (level > 0) + ["or", "or", "if many"] * (level > 1)
            forms += ["throw"] * self.throws

        def part(source, target):
            return self.goal(source, target, level, depth - 1)

        match random.choice(forms):
            case "call" if self.callees(level):
                return f"p{random.choice(self.callees(level))}({given}, {result})"
            case "and":
                return f"{part(given, middle)}, {part(middle, result)}"
            case "or":
                return f"( {part(given, result)} ; {part(given, result)} )"
            case "test":
                return f"{part(given, result)}, {self.test(result, depth - 1)}"
            case "if":
                condition = self.test(given, depth - 1)
                return f"( if {condition} then {part(given, result)} else {part(given, result)} )"
            case "if many":
                then, otherwise = part(middle, result), part(given, result)
                return f"( if {part(given, middle)} then {then} else {otherwise} )"
            case "library" if self.callees(2):
                return self.library(given, result, middle)
            case "throw":
                return f"( if {given} = 4 then throw({given}) else {part(given, result)} )"
        return f"{result} = ({given} * {random.randint(1, 4)} + 1) mod 5"

    def library(self, given, result, middle):
        index = self.random.choice(self.callees(2))
        if self.levels[index] == 0:
            return f"map(p{index}, [{given}, 2], {middle}), {result} = foldl(max, {middle}, 0)"
        if self.levels[index] == 1:
            return f"filter_map(p{index}, [{given}, 0, 3], {middle}), length({middle}, {result})"
        return f"solutions(p{index}({given}), {middle}), length({middle}, {result})"

    def test(self, given, depth):
        random, middle = self.random, next(self.fresh)
        match random.choice(["compare", "call", "call"] + ["not", "some"] * (depth > 0)):
            case "call" if self.callees(2):
                return f"t{random.choice(self.callees(2))}({given})"
            case "not":
                return f"not ( {self.test(given, depth - 1)} )"
            case "some":
                goal = self.goal(given, middle, 2, depth - 1)
                return f"some [{middle}] ( {goal}, {self.test(middle, depth - 1)} )"
        return f"{given} < {random.randint(1, 4)}"
