"""Trees with no program behind them, for testing the search by itself."""

from dataclasses import dataclass, field
from math import inf

from mdd.search.analyser import Analyser
from mdd.search.steps import Strategy
from mdd.search.tree import Verdict


@dataclass(eq=False, repr=False)
class Node:
    children: list = field(default_factory=list)
    verdict: Verdict = Verdict.CORRECT
    own: int = 1
    overlap: int = 0
    parent: "Node | None" = None
    first: int = 0
    last: int = 0


class MadeUpTree:
    """It offers a landmark `leap` levels down the heaviest path, and counts its expansions."""

    heaviest_legible = inf

    def __init__(self, top, leap=0):
        self.top, self.leap = top, leap
        self.nodes, self.expanded = [], set()
        event, waiting = 0, [(top, True)]
        while waiting:
            node, is_entry = waiting.pop()
            if is_entry:
                node.first = event
                self.nodes.append(node)
                waiting.append((node, False))
                for child in reversed(node.children):
                    child.parent = node
                    waiting.append((child, True))
            event += node.own if is_entry else 0
            node.last = event

    def children(self, node):
        self.expanded.add(node)
        return node.children

    def parent(self, node):
        return node.parent

    def encloses(self, outer, inner):
        return outer.first <= inner.first and inner.last <= outer.last

    def landmark(self, node):
        for _ in range(self.leap):
            if not node.children:
                return None
            node = max(node.children, key=self.weight)
        return node if self.leap else None

    def weight(self, node):
        return node.last - node.first

    def overlap(self, node):
        return node.overlap

    def procedure(self, node):
        return len(node.children)

    def extent(self, node):
        return 1 + len(node.children)

    def branches(self, node):
        return {self.procedure(node): self.extent(node)}

    def is_legible(self, node):
        return self.weight(node) <= self.heaviest_legible

    def size(self, node):
        return node.own


class Memory:
    """An oracle that knows what it is told, and which nodes are trusted."""

    def __init__(self):
        self.known = {}

    def judge(self, node):
        is_trusted = isinstance(node, Node) and node.verdict is Verdict.TRUSTED
        return Verdict.TRUSTED if is_trusted else self.known.get(node)

    def learn(self, node, verdict, journal, *, is_implied):
        journal.assign(self, known=self.known | {node: verdict})

    def doubt(self, node, journal):
        journal.assign(self, known={each: v for each, v in self.known.items() if each != node})


def analyser_of(tree, strategy, start=None):
    scales = {Strategy.DIVIDE_AND_QUERY: tree, Strategy.SUSPICION: tree}
    analyser = Analyser(tree, Memory(), scales, start or tree.top, strategy, traits=tree)
    with analyser.turn(undoable=False):
        analyser.start()
    return analyser


def chain(length, buggy_depth):
    """The top of a chain that is erroneous down to the depth, from 0."""
    below = []
    for depth in reversed(range(length)):
        below = [Node(below, Verdict.ERRONEOUS if depth <= buggy_depth else Verdict.CORRECT)]
    return below[0]


def random_tree(random, size):
    """Any verdict may be anywhere, as where two bugs cancel, but the top is erroneous."""
    nodes = [Node(verdict=Verdict.ERRONEOUS)]
    reach = random.choice([1, 2, 5, size])
    verdicts = [Verdict.ERRONEOUS, Verdict.CORRECT, Verdict.INADMISSIBLE, Verdict.TRUSTED]
    for _ in range(size):
        (verdict,) = random.choices(verdicts, [5, 4, 1, 2])
        node = Node(verdict=verdict, own=random.choice([1, 1, 3, 20]))
        random.choice(nodes[-reach:]).children.append(node)
        nodes.append(node)
    return nodes[0]
