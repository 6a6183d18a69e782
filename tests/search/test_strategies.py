"""The search by itself, on made-up trees."""

from random import Random

import pytest

from mdd.search.steps import Ask, Found, NeedsWidening, NoBug, Strategy, Why
from mdd.search.tree import Followed, Link, Role, Verdict
from tests.search.made_up import MadeUpTree, Node, analyser_of, chain, random_tree

DIVIDE = Strategy.DIVIDE_AND_QUERY


def answer_truthfully(analyser):
    questions = []
    while isinstance(analyser.step, Ask):
        questions.append(analyser.asked.node)
        with analyser.turn():
            analyser.answer(analyser.asked.node.verdict)
    return questions


def untrusted_children(node):
    for child in node.children:
        yield from untrusted_children(child) if child.verdict is Verdict.TRUSTED else [child]


def path_down(node, choose):
    while node.children:
        node = choose(node.children)
        yield Link(node, Role.OUTPUT)
    yield Link(node, Role.ORIGIN)


def wander(random, node):
    """A dependency chain that goes up some way, and then down."""
    while node.parent and random.random() < 0.4:
        yield Link(node, Role.INPUT)
        node = node.parent
    yield from path_down(node, random.choice)


class RandomLead:
    def __init__(self, random, node):
        self.random, self.node = random, node
        self.chance, self.kind, self.place = random.random(), len(node.children), node

    def follow(self, within, most):
        links = list(wander(self.random, self.node))
        others = self.random.sample(links, self.random.randint(0, min(2, len(links))))
        return Followed(links, [RandomLead(self.random, each.node) for each in others])


def act_at_random(random, analyser):
    if isinstance(analyser.step, NeedsWidening):
        analyser.widen()
        return
    node = analyser.asked.node
    match random.choices(["answer", "skip", "switch", "mark", "track"], [6, 2, 2, 1, 1]):
        case ["answer"]:
            analyser.answer(node.verdict)
        case ["skip"]:
            analyser.skip()
        case ["switch"]:
            analyser.switch(random.choice(list(Strategy)))
        case ["mark"]:
            analyser.track(wander(random, node), node.verdict, lead=RandomLead(random, node))
        case ["track"]:
            analyser.track(wander(random, node), None)


@pytest.mark.parametrize("strategy", [each for each in Strategy if each is not Strategy.BINARY])
def test_any_truthful_dialogue_ends_at_a_buggy_node(strategy):
    for seed in range(400):
        random = Random(seed)
        tree = MadeUpTree(random_tree(random, random.randint(0, 80)), random.choice([0, 2, 7]))
        tree.heaviest_legible = random.choice([0, 5, 30, 10_000])
        start = random.choice([tree.top, random.choice(tree.nodes)])
        analyser = analyser_of(tree, strategy, start)
        earlier_steps = []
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
                    act_at_random(random, analyser)
        buggy = analyser.step.buggy.node
        assert buggy.verdict is Verdict.ERRONEOUS, seed
        children = list(untrusted_children(buggy))
        assert [suspect.node for suspect in analyser.step.evidence] == children, seed
        assert all(child.verdict.clears_subtree for child in children), seed


def test_top_down_asks_about_children_in_order_until_one_is_wrong():
    first, second, third = Node(), Node([Node()], Verdict.ERRONEOUS), Node()
    top = Node([first, second, third], Verdict.ERRONEOUS)
    analyser = analyser_of(MadeUpTree(top), Strategy.TOP_DOWN)
    assert answer_truthfully(analyser) == [top, first, second, second.children[0]]


@pytest.mark.parametrize("buggy_depth", [0, 1, 700, 1022, 1023])
def test_divide_and_query_halves_a_chain(buggy_depth):
    tree = MadeUpTree(chain(1024, buggy_depth))
    analyser = analyser_of(tree, DIVIDE)
    assert len(answer_truthfully(analyser)) == 1 + 10
    assert analyser.step.buggy.node is tree.nodes[buggy_depth]


def test_middleweight_expands_only_the_heaviest_path():
    light, middle = Node([Node()]), Node([Node(own=8)], own=2)
    heavy = Node([Node(own=3), middle], own=4)
    tree = MadeUpTree(Node([light, heavy], Verdict.ERRONEOUS))
    analyser = analyser_of(tree, DIVIDE)
    analyser.answer(Verdict.ERRONEOUS)
    assert analyser.asked.node is middle
    assert (analyser.step.reason.above, analyser.step.reason.below) == (10, 10)
    assert tree.expanded == {tree.top, heavy}


def test_landmarks_spare_most_of_a_long_chain():
    tree = MadeUpTree(chain(20_000, 15_432), leap=100)
    analyser = analyser_of(tree, DIVIDE)
    assert len(answer_truthfully(analyser)) <= 17
    assert analyser.step.buggy.node is tree.nodes[15_432]
    assert len(tree.expanded) < 2000


def test_a_long_dependency_chain_is_sampled_and_then_bisected():
    tree = MadeUpTree(chain(30_000, 20_001))
    analyser = analyser_of(tree, Strategy.TOP_DOWN)
    analyser.track(path_down(tree.top, lambda children: children[0]), Verdict.ERRONEOUS)
    assert (analyser.asked.node, analyser.step.reason.why) == (tree.nodes[-1], Why.ORIGIN)
    assert len(tree.expanded) < 5000
    analyser.switch(Strategy.BINARY)
    assert len(answer_truthfully(analyser)) <= 24
    assert analyser.step.buggy.node is tree.nodes[20_001]


def test_skipped_questions_come_back_oldest_first():
    first, second = Node(), Node()
    analyser = analyser_of(MadeUpTree(Node([first, second])), Strategy.TOP_DOWN)
    analyser.answer(Verdict.ERRONEOUS)
    order = []
    for _ in range(4):
        order.append(analyser.asked.node)
        analyser.skip()
    assert order == [first, second, first, second]
    assert analyser.step.reason.why is Why.SKIPPED


def test_there_is_no_bug_if_every_ancestor_is_correct():
    tree = MadeUpTree(chain(4, -1))
    analyser = analyser_of(tree, DIVIDE, tree.nodes[2])
    assert answer_truthfully(analyser) == tree.nodes[2::-1]
    assert analyser.step == NoBug()


def test_an_interrupted_turn_changes_nothing():
    tree = MadeUpTree(chain(100, 60))
    analyser = analyser_of(tree, DIVIDE)
    before, children = analyser.step, tree.children

    def interrupted_deep_down(node):
        if node is tree.nodes[30]:
            raise KeyboardInterrupt
        return children(node)

    tree.children = interrupted_deep_down
    with pytest.raises(KeyboardInterrupt), analyser.turn():
        analyser.answer(Verdict.ERRONEOUS)
    assert analyser.step is before
    assert not analyser.undo()
    tree.children = children
    answer_truthfully(analyser)
    assert analyser.step.buggy.node is tree.nodes[60]
