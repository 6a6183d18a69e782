"""A debuggee with no Mercury in it: a spreadsheet, whose cells are sums of other cells."""

from dataclasses import dataclass

from mdd.base.source import Source, Span
from mdd.hunt.dialogue import Claim, Symptom
from mdd.hunt.subject import Debuggee, QuestionKey, Subject
from mdd.search.steps import Strategy
from mdd.terms.calls import Callee, CallTerm, Direction, Parameter
from mdd.terms.term import Term


class Number(Term):
    def __init__(self, value):
        self.value = value

    @property
    def functor(self):
        return str(self.value)


@dataclass(eq=False)
class Cell:
    """One evaluation of a formula."""

    name: str
    formula: Span
    used: list
    value: int
    event: int
    parent: object = None

    def within(self):
        return [self, *(cell for each in self.used for cell in each.within())]


class Key(QuestionKey):
    mode, is_answer = 0, True

    def __init__(self, cell):
        self.procedure, self.event, self._value = cell.name, cell.event, cell.value

    @property
    def sketch(self):
        return ""

    @property
    def digest(self):
        return str(self._value)


class Sheet(Debuggee, Subject):
    """Each line is `name = name + 2 + ...`, and the first is the result."""

    def __init__(self, path):
        self.path, self.event = str(path), 0
        self._source = Source(self.path, path.read_text())
        self.version = self._source.text
        self.start = self._evaluate(self._source.text.split()[0])
        self.tree = self.traits = self
        self.scales = {Strategy.DIVIDE_AND_QUERY: self}

    def _evaluate(self, name):
        text = f"\n{self._source.text}"
        start = text.index(f"\n{name} =")
        formula = Span(self._source, start, text.index("\n", start + 1) - 1)
        operands = formula.text.split()[2::2]
        used = [self._evaluate(each) for each in operands if each.isalpha()]
        value = sum(cell.value for cell in used) + sum(map(int, filter(str.isdigit, operands)))
        self.event += 1
        cell = Cell(name, formula, used, value, self.event)
        for each in used:
            each.parent = cell
        return cell

    def finish_call(self, level):
        self.event = self.start.event

    def go_to(self, event):
        self.event = event

    def subject(self, oracles, nodes):
        return self

    def claim(self, node):
        callee = Callee(node.name, f"cell {node.name}", "sheet", is_function=True)
        atom = CallTerm(callee, [Parameter(None, Direction.OUT)], [Number(node.value)])
        return Claim(Symptom.WRONG_ANSWER, atom)

    def key(self, node):
        return Key(node)

    def clause(self, node):
        return node.formula

    def children(self, node):
        return node.used

    def parent(self, node):
        return node.parent

    def encloses(self, outer, inner):
        return inner in outer.within()

    def landmark(self, node):
        return None

    def weight(self, node):
        return len(node.within())

    def overlap(self, node):
        return 0

    def procedure(self, node):
        return node.name

    extent = size = weight
