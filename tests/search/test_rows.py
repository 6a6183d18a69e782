"""Long rows of children, on made-up trees."""

from bisect import bisect_right
from dataclasses import dataclass
from math import ceil, log2
from random import Random

import pytest

from mdd.search.analyser import Analyser
from mdd.search.grouping import GroupedScale, GroupedTraits, GroupedTree
from mdd.search.rows import Row, Run
from mdd.search.steps import Ask, Found, Strategy, Why
from mdd.search.tree import Link, Role, Verdict
from tests.search.made_up import MadeUpTree, Memory, Node

STRATEGIES = [each for each in Strategy if each is not Strategy.BINARY]


class Children(Row):
    def __init__(self, nodes):
        self.nodes, self.read = nodes, set()

    def __len__(self):
        return len(self.nodes)

    def _item(self, index):
        self.read.add(index)
        return self.nodes[index]

    def index_of(self, node):
        index = bisect_right(self.nodes, node.first, key=lambda each: each.first) - 1
        return index if index >= 0 and node.last <= self.nodes[index].last else None


class TreeWithRows(MadeUpTree):
    """The children of a node are a row if there are more than three."""

    def __init__(self, top):
        super().__init__(top)
        self.rows = {node: Children(node.children) for node in self.nodes if node.children[3:]}

    def children(self, node):
        return [self.rows[node]] if node in self.rows else node.children

    def weight_between(self, first, last):
        return last.last - first.first


@dataclass
class Changes:
    steps: list


def analyser_of(tree, strategy):
    scales = dict.fromkeys([Strategy.DIVIDE_AND_QUERY, Strategy.SUSPICION], GroupedScale(tree))
    oracle, traits = Memory(), GroupedTraits(tree, tree.is_legible)
    analyser = Analyser(GroupedTree(tree), oracle, scales, tree.top, strategy, traits)
    analyser.start()
    return analyser


def loop(length, wrong=()):
    verdicts = (Verdict.ERRONEOUS if at in wrong else Verdict.CORRECT for at in range(length))
    return TreeWithRows(Node([Node(verdict=each, own=4) for each in verdicts], Verdict.ERRONEOUS))


def truth(node):
    if not isinstance(node, Run):
        return node.verdict
    steps = node.row.nodes[node.start : node.stop]
    is_right = all(step.verdict is Verdict.CORRECT for step in steps)
    return Verdict.CORRECT if is_right else Verdict.ERRONEOUS


def dialogue(analyser, answer=truth):
    asks = []
    while isinstance(analyser.step, Ask):
        asks.append(analyser.step)
        analyser.answer(answer(analyser.asked.node))
    return asks


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("wrong", [0, 1, 20, 1399, 1998, 1999, None])
def test_a_loop_is_halved(strategy, wrong):
    tree = loop(2000, [wrong])
    analyser = analyser_of(tree, strategy)
    assert len(dialogue(analyser)) <= 20
    assert analyser.step.buggy.node is (tree.top if wrong is None else tree.top.children[wrong])


@pytest.mark.parametrize("wrong", [0, 1399, 1999])
def test_a_loop_is_halved_by_binary_search_from_each_question(wrong):
    tree = loop(2000, [wrong])
    analyser, questions = analyser_of(tree, Strategy.TOP_DOWN), 0
    while isinstance(analyser.step, Ask):
        analyser.switch(Strategy.BINARY)
        analyser.answer(truth(analyser.asked.node))
        questions += 1
    assert questions <= 20
    assert analyser.step.buggy.node is tree.top.children[wrong]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_long_loop_is_halved_without_reading_its_steps(strategy):
    tree = loop(50_000, [31_415])
    assert len(dialogue(analyser_of(tree, strategy))) <= 23
    assert len(tree.rows[tree.top].read) < 200


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_run_is_asked_about_only_after_the_steps_before_it(strategy):
    random = Random(1)
    steps = [Node(own=random.choice([1, 2, 90])) for _ in range(3000)]
    steps[2500].verdict = Verdict.ERRONEOUS
    tree, right = TreeWithRows(Node(steps, Verdict.ERRONEOUS)), set()
    for ask in dialogue(analyser_of(tree, strategy))[1:]:
        node = ask.suspect.node
        if isinstance(node, Run):
            assert right.issuperset(range(node.start))
        if truth(node) is Verdict.CORRECT:
            right.update(node.indices if isinstance(node, Run) else [steps.index(node)])


def test_auto_soon_finds_a_fault_that_most_steps_show():
    assert len(dialogue(analyser_of(loop(50_000, range(3, 50_000, 5)), Strategy.AUTO))) <= 9


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("place", [0, 5, 14])
def test_a_mark_halves_the_steps_that_changed_the_part(strategy, place):
    changers = list(range(100, 8000, 500))
    tree = loop(8000, [changers[place]])
    analyser, last = analyser_of(tree, strategy), tree.top.children[changers[-1]]
    chain = [Link(last, Role.OUTPUT, Changes(changers)), Link(last, Role.ORIGIN)]
    analyser.track(iter(chain), Verdict.ERRONEOUS)
    asks = dialogue(analyser)
    assert asks[0].reason.why is Why.ORIGIN
    assert len(asks) <= 2 + ceil(log2(len(changers)))
    assert analyser.step.buggy.node is tree.top.children[changers[place]]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_step_that_left_the_marked_part_alone_is_still_found(strategy):
    tree = loop(8000, [3333])
    analyser, last = analyser_of(tree, strategy), tree.top.children[7600]
    chain = [Link(last, Role.OUTPUT, Changes(range(100, 8000, 500))), Link(last, Role.ORIGIN)]
    analyser.track(iter(chain), Verdict.ERRONEOUS)
    assert len(dialogue(analyser)) <= 18
    assert analyser.step.buggy.node is tree.top.children[3333]


def test_runs_that_are_called_wrong_for_what_they_were_given_are_asked_about_again():
    tree = loop(2000)
    analyser = analyser_of(tree, Strategy.TOP_DOWN)
    while analyser.step.reason.why is not Why.CONTRADICTED:
        node = analyser.asked.node
        analyser.answer(Verdict.ERRONEOUS if isinstance(node, Run) else node.verdict)
    assert analyser.asked.node.is_whole
    analyser.answer(Verdict.INADMISSIBLE)
    assert analyser.step.buggy.node is tree.top


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_steps_after_an_inadmissible_one_are_spared(strategy):
    tree = loop(2000)
    for step in tree.top.children[700:]:
        step.verdict = Verdict.INADMISSIBLE
    analyser = analyser_of(tree, strategy)
    assert len(dialogue(analyser)) <= 24
    blamed = [s.node for s in analyser.step.evidence if s.verdict is Verdict.INADMISSIBLE]
    assert (analyser.step.buggy.node, blamed[0]) == (tree.top, tree.top.children[700])


def test_each_skip_brings_a_shorter_run():
    analyser = analyser_of(loop(2000, [1]), Strategy.TOP_DOWN)
    analyser.answer(Verdict.ERRONEOUS)
    lengths = []
    while isinstance(run := analyser.asked.node, Run):
        lengths.append((run.start, len(run)))
        analyser.skip()
    assert lengths == [(0, 2000), (0, 500), (0, 125), (0, 31), (0, 7)]
    assert len(dialogue(analyser)) == 2


def random_rows(random, depth):
    """A node that is erroneous only if it or a descendant is buggy, though not whenever one is."""
    width = random.choice([0, 1, 2, 5, 13]) if depth else 0
    node = Node([random_rows(random, depth - 1) for _ in range(width)], own=random.choice([1, 9]))
    is_affected = any(child.verdict is Verdict.ERRONEOUS for child in node.children)
    if random.random() < (0.8 if is_affected else 0.04):
        node.verdict = Verdict.ERRONEOUS
    return node


def act_at_random(random, analyser):
    node = analyser.asked.node
    match random.choices(["answer", "skip", "switch", "mark", "point"], [8, 2, 2, 1, 1]):
        case ["skip"]:
            analyser.skip()
        case ["switch"]:
            analyser.switch(random.choice(list(Strategy)))
        case ["mark"] if isinstance(node, Run):
            steps = sorted(random.sample(node.indices, random.randint(1, len(node))))
            last = node.row[steps[-1]]
            chain = [Link(last, Role.OUTPUT, Changes(steps)), Link(last, Role.ORIGIN)]
            analyser.track(iter(chain), random.choice([truth(node), None]))
        case ["point"] if isinstance(node, Run):
            analyser.point_at(node.row[random.choice(node.indices)])
        case _:
            analyser.answer(truth(node))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_any_truthful_dialogue_about_runs_ends_at_a_buggy_node(strategy):
    for seed in range(200):
        random = Random(seed)
        tree = TreeWithRows(random_rows(random, 3))
        tree.top.verdict = Verdict.ERRONEOUS
        analyser, earlier_steps = analyser_of(tree, strategy), []
        while not isinstance(analyser.step, Found) or random.random() < 0.3:
            if earlier_steps and random.random() < 0.15:
                assert analyser.undo()
                assert analyser.step is earlier_steps.pop()
                continue
            earlier_steps.append(analyser.step)
            with analyser.turn():
                if isinstance(analyser.step, Found):
                    analyser.reject()
                else:
                    assert analyser.step.reason.why is not Why.CONTRADICTED, seed
                    act_at_random(random, analyser)
        buggy = analyser.step.buggy.node
        assert buggy.verdict is Verdict.ERRONEOUS, seed
        assert all(child.verdict is Verdict.CORRECT for child in buggy.children), seed
