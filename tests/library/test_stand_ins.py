"""A primitive that stands in for clauses gives what they give, since tracking replays the clauses.

Each is found in the registry and given seeded inputs made from the types of its arguments.
"""

import random
from copy import deepcopy
from pathlib import Path

import pytest

from mdd.mercury.engine import primitives
from mdd.mercury.engine.primitives.registry import find_primitive
from mdd.mercury.engine.runtime import machine as machine_module
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import make_list
from mdd.mercury.project.library import library_module_names
from mdd.mercury.semantics.declarations import CodeOrigin
from tests.running import load, write_program

PYTHON_MODULES = {path.stem for path in Path(primitives.__file__).parent.glob("*_.py")}
MODULES = [n for n in library_module_names() if f"{n.replace('.', '_')}_" in PYTHON_MODULES]
EMPTY_TREE = (0,)


class Library:
    """Calls the library on one machine, with every type parameter bound to one type."""

    def __init__(self, program, uses_stand_ins):
        self.machine = Machine(program, World(MemoryConsole(), "library"), debugging=False)
        self._uses_stand_ins = uses_stand_ins
        integer = self.machine.types.named("builtin", "int")
        self.types = {
            "int": integer,
            "string": self.machine.types.named("builtin", "string"),
            "list": self.machine.types.named("list", "list", integer),
        }

    def _find_primitive(self, head):
        is_wanted = self._uses_stand_ins or head.predicate.origin is not CodeOrigin.CLAUSES
        return find_primitive(head) if is_wanted else None

    def call(self, head, item_type, *inputs):
        """`head` may be given by its name."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(machine_module, "find_primitive", self._find_primitive)
            if isinstance(head, str):
                head = self.machine.library_routine(head).head
            types = [self.types[item_type]] * len(head.predicate.signature.parameters)
            try:
                result = self.machine.routine(head).plain(*types, *inputs)
                return list(result) if head.determinism.can_redo else result
            except Thrown as thrown:
                return f"throws {thrown.value}"


class Inputs:
    """Makes random values. Some sets and trees are out of order, as a program's bug makes them."""

    def __init__(self, clauses, seed):
        self._clauses = clauses
        self.random = random.Random(seed)
        self.item_type = self.random.choice(sorted(clauses.types))
        self._range = self.random.choice([3, 12, 150])

    def item(self):
        number = self.random.randrange(self._range)
        as_list = make_list([int(digit) for digit in str(number)])
        return {"int": number, "string": str(number), "list": as_list}[self.item_type]

    def items(self):
        return [self.item() for _ in range(self.random.randrange(self._range))]

    def nearly_sorted(self):
        items = sorted(set(self.items()))
        if self.random.random() < 0.3:
            items.insert(self.random.randint(0, len(items)), self.item())
        return items

    def tree(self):
        pairs = make_list([(key, self.item()) for key in self.nearly_sorted()])
        tree = self._clauses.call("pred tree234.from_sorted_assoc_list/2", self.item_type, pairs)
        for key in self.items():
            tree = self._clauses.call("pred tree234.set/4", self.item_type, key, key, tree)
        return tree

    def grid(self):
        rows, columns = self.random.randrange(6), self.random.randrange(6)
        return rows, columns, [self.item() for _ in range(rows * columns)]

    def of_type(self, type_):
        makers = {
            None: self.item,
            "int": lambda: self.random.randint(-2, 6),
            "list": lambda: make_list(self.items()),
            "set_ordlist": lambda: (make_list(self.nearly_sorted()),),
            "tree234": self.tree,
            "array2d": self.grid,
        }
        return makers[type_.symbol.name if hasattr(type_, "symbol") else None]()

    def for_procedure(self, head):
        arguments = zip(head.predicate.signature.arguments, head.flows, strict=True)
        return [self.of_type(type_) for type_, flow in arguments if flow.is_input]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return load(write_program(tmp_path_factory.mktemp("stand_ins"), "main(!IO).\n"))


@pytest.fixture(scope="module")
def fast(program):
    return Library(program, uses_stand_ins=True)


@pytest.fixture(scope="module")
def clauses(program):
    return Library(program, uses_stand_ins=False)


def test_each_stand_in_agrees_with_its_clauses(program, fast, clauses):
    predicates = [p for name in MODULES for p in program.module(name).predicates]
    heads = [
        head for p in predicates if p.origin is CodeOrigin.CLAUSES for head in program.heads(p)
    ]
    stand_ins = [head for head in heads if find_primitive(head)]
    assert stand_ins
    for head in stand_ins:
        for seed in range(150):
            inputs = Inputs(clauses, seed)
            values = inputs.for_procedure(head)
            expected = clauses.call(head, inputs.item_type, *deepcopy(values))
            found = fast.call(head, inputs.item_type, *values)
            assert found == expected, f"{head.predicate.symbol}, seed {seed}"


@pytest.mark.parametrize("seed", range(30))
def test_sets_agree_when_old_and_new_versions_are_used_in_turn(fast, clauses, seed):
    inputs = Inputs(clauses, seed)
    versions = [(make_list(inputs.nearly_sorted()),) for _ in range(2)]
    for _ in range(300):
        version, item = inputs.random.choice(versions[-4:]), inputs.item()
        change = f"pred set_ordlist.{inputs.random.choice(['insert', 'insert', 'delete'])}/3"
        versions.append(fast.call(change, inputs.item_type, item, version))
        assert versions[-1] == clauses.call(change, inputs.item_type, item, version)
        search = ("pred set_ordlist.contains/2", inputs.item_type, versions[-1], inputs.item())
        assert fast.call(*search) == clauses.call(*search)


@pytest.mark.parametrize("seed", range(30))
def test_a_tree_has_the_same_shapes_all_the_way_to_empty(fast, clauses, seed):
    inputs = Inputs(clauses, seed)
    tree = inputs.tree()
    while tree != EMPTY_TREE:
        removal = ("pred tree234.remove/4", inputs.item_type, inputs.item(), tree)
        if clauses.call(*removal) is None:
            removal = ("pred tree234.remove_smallest/4", inputs.item_type, tree)
        result = fast.call(*removal)
        assert result == clauses.call(*removal)
        tree = result[-1]
