"""The rules between packages that `lint-imports` cannot state."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT / root).with_suffix("").parts).removesuffix(".__init__"): path
    for root in ("core", "cli", "adapter", "server")
    for path in (ROOT / root).rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in MODULES else node.module for name in named)


def test_each_circle_of_imports_is_within_one_folder():
    """Imports for a type checker count too. A circle within a folder is merged into one node,
    until none is left."""
    graph = {name: set(imported_by(path)) & MODULES.keys() for name, path in MODULES.items()}
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            first, *others = circle = error.args[1][1:]
        assert len({MODULES[name].parent for name in circle}) == 1, circle
        graph[first] = graph[first].union(*map(graph.pop, others))
        for name, imports in graph.items():
            graph[name] = {first if each in others else each for each in imports} - {name}


def test_only_the_engine_knows_how_a_constructor_is_held():
    secrets = {"layouts", "layout_of", "field_types"}
    for name, path in MODULES.items():
        if not name.startswith("mdd.mercury.engine"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                assert not (isinstance(node, ast.Attribute) and node.attr in secrets), name
                if isinstance(node, ast.ImportFrom) and node.module.endswith("values.layout"):
                    assert not {"Layout", "Shape"} & {each.name for each in node.names}, name
