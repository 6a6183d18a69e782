"""Typed clauses as one line of text each, for tests to compare.

Head variables without a name are H1, H2, ...; other unnamed ones are V1, V2, ... in order of
appearance. `STATE_VARIABLE_S_0` is `S_0`. A second variable with the same name gains a prime.
"""

from mdd.mercury.semantics import typed
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typecheck.spelling import applied


def clause_lines(predicate):
    return [_Printer(predicate.head).clause(predicate, clause) for clause in predicate.clauses]


class _Printer:
    def __init__(self, head):
        self.names = {v: f"H{number}" for number, v in enumerate(head, start=1) if v.name is None}
        self.unnamed = 0

    def name(self, variable):
        if variable not in self.names:
            self.unnamed += variable.name is None
            name = (variable.name or f"V{self.unnamed}").removeprefix("STATE_VARIABLE_")
            while name in self.names.values():
                name += "'"
            self.names[variable] = name
        return self.names[variable]

    def applied(self, name, variables):
        return applied(name, [self.name(variable) for variable in variables])

    def clause(self, predicate, clause):
        head = self.applied(predicate.predicate.symbol.name, predicate.head)
        return f"{head} :- {self.goal(clause.goal)}."

    def goal(self, goal):
        match goal:
            case typed.UnifyVariables(left, right):
                return f"{self.name(left)} = {self.name(right)}"
            case typed.UnifyFunctor(variable, functor, arguments):
                return f"{self.name(variable)} = {self.applied(_functor(functor), arguments)}"
            case typed.UnifyClosure(variable, callee, arguments):
                return f"{self.name(variable)} = closure {self.applied(_callee(callee), arguments)}"
            case typed.UnifyLambda(variable, kind, _, parameters, _, determinism, body):
                head = f"{self.name(variable)} = ({self.applied(kind.value, parameters)}"
                return f"{head} is {determinism.value} :- {self.goal(body)})"
            case typed.Call(callee, arguments):
                return self.applied(_callee(callee), arguments)
            case typed.CallClosure(closure, arguments):
                return self.applied("call", (closure, *arguments))
            case typed.Coerce(source, target):
                return f"{self.name(target)} = coerce({self.name(source)})"
            case typed.Conjunction(goals):
                return ", ".join(map(self.goal, goals)) or "true"
            case typed.Disjunction(goals):
                return f"( {' ; '.join(map(self.goal, goals))} )" if goals else "fail"
            case typed.IfThenElse(condition, then, otherwise):
                condition, then, otherwise = map(self.goal, (condition, then, otherwise))
                return f"( if {condition} then {then} else {otherwise} )"
            case typed.Negation(inner):
                return f"not ({self.goal(inner)})"
            case typed.Scope(kind, inner, _, variables):
                return f"{self.applied(kind.value, variables)} ({self.goal(inner)})"


def _callee(predicate):
    module, name, _ = predicate.symbol
    return name if module == "main" else f"{module}.{name}"


def _functor(functor):
    if isinstance(functor, Constructor):
        return functor.name
    return repr(functor.value) if isinstance(functor, typed.Literal) else "{}"
