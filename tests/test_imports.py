"""No circle of imports crosses a folder, counting those that only a type checker follows."""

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
    """A circle within a folder is merged into one node, until none is left."""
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
