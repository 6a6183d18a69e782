"""Writes random Java methods that compile and end, using most of what is modelled."""

import random

PARAMETERS = "int a, long b, byte c, short d, char e, boolean p, int[] v"
NUMBERS = {"a": "int", "b": "long", "c": "byte", "d": "short", "e": "char", "t": "int"}
TYPES = sorted(set(NUMBERS.values()))
OPERATORS = "+ - * / % & | ^ << >> >>> + - + -".split()  # noqa: SIM905
LITERALS = (
    *("0", "1", "2", "3", "7", "31", "33", "(-1)", "255", "0x7fffffff", "010", "0b101", "'a'"),
    *("'\\n'", "1_000", "5L", "0x8000000000000000L", "Integer.MIN_VALUE", "Long.MAX_VALUE"),
)
FUNCTIONS = (
    *("Math.abs(#)", "Math.min(#, #)", "Math.max(#, #)", "Math.floorMod(#, #)"),
    *("Math.floorDiv(#, #)", "Math.addExact(#, #)", "Math.subtractExact(#, #)"),
    *("Math.multiplyExact(#, #)", "Math.toIntExact(#)", "Long.signum(#)", "Long.compare(#, #)"),
    *("Integer.bitCount((int) #)", "Integer.highestOneBit((int) #)", "Integer.reverse((int) #)"),
    *("Integer.numberOfLeadingZeros((int) #)", "Long.numberOfTrailingZeros(#)"),
    *("Integer.rotateLeft((int) #, (int) #)", "((int) Math.pow((byte) #, (byte) #))"),
    *("((int) Math.sqrt((int) #))", "helper((int) #, v)", "grid[(int) # & 1][(int) # & 1]"),
)
HELPER = """
    static int helper(int x, int[] v) {
        if (x < 0) return v[0]--;
        return x + v[1];
    }
"""


class Generator:
    def __init__(self, seed):
        self.choose = random.Random(seed)
        self.loops = 0

    def method(self, name):
        return (
            f"static long {name}({PARAMETERS}) {{\n"
            "int t = 1; int[][] grid = {{1, 2}, {3, 4}};\n"
            f"{self.block(2, [])}\n"
            "return a + 3 * b + 5 * c + 7 * d + 11 * e + 13 * t + (p ? 17 : 0)"
            " + 19 * v[0] + 23 * v[1] + 29 * v[2] + 31 * grid[0][1] + grid[1][0]; }"
        )

    def arguments(self):
        def number(bits):
            edge = 2 ** (bits - 1)
            wide = self.choose.randrange(-edge, edge)
            return self.choose.choice([0, 1, -1, 2, 5, -7, edge - 1, -edge, wide])

        scalars = [number(32), number(64), number(8), number(16), number(16) % 2**16]
        return [*scalars, self.choose.random() < 0.5, [number(32) for _ in range(3)]]

    def block(self, depth, labels):
        count = self.choose.randint(1, 2 + depth)
        return "{ " + " ".join(self.statement(depth, labels) for _ in range(count)) + " }"

    def statement(self, depth, labels):
        pick = self.choose.choice
        kind = pick(["assign"] * 4 + ["flag", "jump"] + ["if", "loop", "switch"] * bool(depth))
        if kind == "flag":
            return f"p {pick(['=', '^=', '&=', '|='])} {self.condition(1)};"
        if kind == "jump":
            jumps = [f"{word} {label}" for word in ("break", "continue") for label in labels]
            jumps += ["break", "continue"] * bool(labels)
            return f"if ({self.condition(1)}) {pick([*jumps, f'return {self.number(1)}'])};"
        if kind == "if":
            branches = [self.block(depth - 1, labels) for _ in range(2)]
            return f"if ({self.condition(1)}) {branches[0]} else {branches[1]}"
        if kind == "loop":
            return self.loop(depth, labels)
        if kind == "switch":
            return self.switch(depth, labels)
        target, type = self.target()
        if self.choose.random() < 0.5:
            return f"{target} = ({type}) {self.number(2)};"
        return f"{target} {pick(OPERATORS)}= {self.number(2)};"

    def loop(self, depth, labels):
        self.loops += 1
        i, label = f"i{self.loops}", f"loop{self.loops}"
        body = self.block(depth - 1, [*labels, label])
        limit = f"({self.number(0)} & 3)"
        return self.choose.choice(
            [
                f"{label}: for (int {i} = 0; {i} < {limit}; {i}++) {body}",
                f"int {i} = 0; {label}: while ({i}++ < {limit}) {body}",
                f"int {i} = 0; {label}: do {body} while (++{i} < {limit});",
                f"{label}: for (int {i} : v) {{ t += {i}; {body} }}",
            ]
        )

    def switch(self, depth, labels):
        heads = self.choose.sample(["case 0", "case 1, 2", "case 3", "default"], 3)
        is_arrowed = self.choose.random() < 0.3
        cases = []
        for head in heads:
            body, end = self.block(depth - 1, labels), self.choose.choice(["", "break;"])
            cases.append(f"{head} -> {body}" if is_arrowed else f"{head}: {body} {end}")
        return f"switch ((int) {self.number(1)} & 3) {{ {' '.join(cases)} }}"

    def target(self):
        if self.choose.random() < 0.7:
            return self.choose.choice(sorted(NUMBERS.items()))
        index = f"(int) {self.number(1)}"
        mask = self.choose.choice(["& 1", "& 1", "& 2", "% 3"])
        return self.choose.choice([f"v[{index} {mask}]", f"grid[{index} & 1][t & 1]"]), "int"

    def number(self, depth):
        pick = self.choose.choice
        if depth == 0:
            return pick([pick(sorted(NUMBERS))] * 2 + [pick(LITERALS), f"v[{pick('012')}]"])
        shape = pick(
            [f"(# {pick(OPERATORS)} #)"] * 4
            + [f"(({pick(TYPES)}) #)", f"({pick('-~+')} #)", pick(FUNCTIONS), pick(FUNCTIONS), "#"]
            + ["(@ ? # : #)", pick(["(t++)", "(--c)", "(v[1]++)", "(e += #)"])]
            + ["(switch ((int) #) { case 1 -> #; default -> { yield #; } })"]
        )
        return self.filled(shape, depth - 1)

    def condition(self, depth):
        comparison = f"(# {self.choose.choice(['<', '<=', '>', '>=', '==', '!='])} #)"
        joins = ["(@ && @)", "(@ || @)", "(!@)", "(@ == @)"] * bool(depth)
        return self.filled(self.choose.choice([comparison] * 3 + ["p", *joins]), max(depth - 1, 0))

    def filled(self, shape, depth):
        holes = {"#": self.number, "@": self.condition}
        return "".join(holes[sign](depth) if sign in holes else sign for sign in shape)
