"""Random well-typed programs that use every kind of goal, with a model of what they compute.

Each predicate maps an int to ints and calls only earlier ones, so every program ends. A goal is a
piece of Mercury text together with a Python function from an environment to its solutions.
"""

import itertools
import random
from dataclasses import dataclass

MODULUS = 7
PREAMBLE = """:- import_module exception, int, list, maybe.
main(!IO).
"""


class Thrown(Exception):
    pass


@dataclass
class Goal:
    text: str
    solve: object


class Generator:
    """`kind` is det, semidet or nondet: the most that a goal may be."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.predicates = []
        self.numbers = itertools.count()

    def program(self, count=6):
        text = PREAMBLE
        for index in range(count):
            kind = (
                "nondet" if index == count - 1 else self.random.choice(["det", "semidet", "nondet"])
            )
            body = self.binding("Out", ["In"], kind, 3)
            text += f":- pred p{index}(int::in, int::out) is {kind}.\n"
            text += f"p{index}(In, Out) :-\n    {body.text}.\n"
            self.predicates.append((f"p{index}", kind, body))
        return text

    def solutions(self, index, argument):
        """The solutions in order, and then "thrown" if the search ends so."""
        found = []
        try:
            found.extend(each["Out"] for each in self.predicates[index][2].solve({"In": argument}))
        except Thrown:
            found.append("thrown")
        return found

    def fresh(self):
        return f"V{next(self.numbers)}"

    def binding(self, out, known, kind, depth):
        """A goal that binds `out`."""
        forms = [self.arithmetic, self.call]
        if depth:
            forms += [self.conjunction, self.conjunction, self.conditional, self.switch]
            forms += [self.through_term, self.closure]
            forms += [self.guarded] * (kind != "det") + [self.disjunction] * 3 * (kind == "nondet")
        return self.random.choice(forms)(out, known, kind, depth - 1)

    def arithmetic(self, out, known, kind, depth):
        a, b, k = self.random.choice(known), self.random.choice(known), self.random.randrange(9)
        return Goal(
            f"{out} = ({a} * {k} + {b} + 1) mod {MODULUS}",
            lambda env: [env | {out: (env[a] * k + env[b] + 1) % MODULUS}],
        )

    def call(self, out, known, kind, depth):
        allowed = ["det", "semidet", "nondet"]
        choices = [p for p in self.predicates if allowed.index(p[1]) <= allowed.index(kind)]
        if not choices:
            return self.arithmetic(out, known, kind, depth)
        (name, _, body), a = self.random.choice(choices), self.random.choice(known)
        return Goal(
            f"{name}({a}, {out})",
            lambda env: (env | {out: each["Out"]} for each in body.solve({"In": env[a]})),
        )

    def conjunction(self, out, known, kind, depth):
        middle = self.fresh()
        first, last = self.binding(middle, known, kind, depth), self.fresh()
        second = self.binding(last, [*known, middle], kind, depth)
        total = Goal(
            f"{out} = ({middle} + {last}) mod {MODULUS}",
            lambda env: [env | {out: (env[middle] + env[last]) % MODULUS}],
        )
        return both(first, both(second, total))

    def guarded(self, out, known, kind, depth):
        return both(self.test(known, depth), self.binding(out, known, kind, depth))

    def disjunction(self, out, known, kind, depth):
        parts = [self.binding(out, known, kind, depth) for _ in range(self.random.randint(2, 3))]
        return Goal(
            f"( {' ; '.join(part.text for part in parts)} )",
            lambda env: (each for part in parts for each in part.solve(env)),
        )

    def conditional(self, out, known, kind, depth):
        seen = self.fresh()
        condition = both(
            self.binding(seen, known, "semidet" if kind == "det" else kind, depth),
            self.test([seen], depth),
        )
        last = self.fresh()
        then = both(
            self.binding(last, [*known, seen], kind, depth),
            Goal(f"{out} = max({seen}, {last})", lambda e: [e | {out: max(e[seen], e[last])}]),
        )
        otherwise = self.binding(out, known, kind, depth)
        if self.random.random() < 0.04:
            otherwise = Goal('throw("stop")', throw)

        def solve(env):
            found = False
            for each in condition.solve(env):
                found = True
                yield from then.solve(each)
            if not found:
                yield from otherwise.solve(env)

        return Goal(f"( if {condition.text} then {then.text} else {otherwise.text} )", solve)

    def switch(self, out, known, kind, depth):
        a, b, order = self.random.choice(known), self.random.randrange(MODULUS), self.fresh()
        arms = [self.binding(out, known, kind, depth) for _ in range(3)]
        cases = (f"{order} = ({sign}), {arm.text}" for sign, arm in zip("<=>", arms, strict=True))
        return Goal(
            f"compare({order}, {a}, {b}), ( {' ; '.join(cases)} )",
            lambda env: arms[(env[a] > b) - (env[a] < b) + 1].solve(env),
        )

    def through_term(self, out, known, kind, depth):
        inner, term = self.fresh(), self.fresh()
        carry = f"{term} = {{yes({inner}), [{inner}]}}, {term} = {{yes({out}), _}}"
        return both(
            self.binding(inner, known, kind, depth),
            Goal(carry, lambda env: [env | {out: env[inner]}]),
        )

    def closure(self, out, known, kind, depth):
        name, given, result = self.fresh(), self.fresh(), self.fresh()
        body, a = self.binding(result, [*known, given], kind, depth), self.random.choice(known)
        return Goal(
            f"{name} = (pred({given}::in, {result}::out) is {kind} :- {body.text}), "
            f"{name}({a}, {out})",
            lambda env: (env | {out: each[result]} for each in body.solve(env | {given: env[a]})),
        )

    def test(self, known, depth):
        """A semidet goal that binds nothing."""
        a, k = self.random.choice(known), self.random.randrange(1, MODULUS)
        form = self.random.randrange(5 if depth > 0 else 2)
        if form == 0:
            return Goal(f"{a} < {k}", lambda env: [env] * (env[a] < k))
        if form == 1:
            return Goal(f"{a} \\= {k}", lambda env: [env] * (env[a] != k))
        if form == 2:
            parts = [self.test(known, depth - 1) for _ in range(2)]
            return Goal(
                f"( {parts[0].text} ; {parts[1].text} )",
                lambda env: [env] * any(succeeds(part, env) for part in parts),
            )
        local = self.fresh()
        search = both(self.binding(local, known, "nondet", depth - 1), self.test([local], 0))
        if form == 3:
            return Goal(f"not ( {search.text} )", lambda env: [env] * (not succeeds(search, env)))
        return Goal(f"some [{local}] ( {search.text} )", lambda env: [env] * succeeds(search, env))


def both(first, second):
    return Goal(
        f"{first.text},\n    {second.text}",
        lambda env: (last for each in first.solve(env) for last in second.solve(each)),
    )


def succeeds(goal, env):
    return any(True for _ in goal.solve(env))


def throw(env):
    raise Thrown
