"""Stand-ins for removal from a 2-3-4 tree, which gives the same shapes as the clauses.

A node of N entries is `(N, key, value, ..., key, value, subtree, ..., subtree)`, so one piece of
code serves all three sizes.
"""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.layout import EQUAL, LESS, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

Tree = tuple[Value, ...]
_Step = tuple[Tree, int]
"""A node on the way down, and which of its subtrees was entered."""


@primitive("pred tree234.remove/4", types=True)
def remove(
    key_type: RuntimeType, _value_type: RuntimeType, key: Value, node: Tree
) -> tuple[Value, Tree] | None:
    path: list[_Step] = []
    compare = key_type.compare
    while size := node[0]:
        index = size // 3
        order = compare(key, node[2 * index + 1])
        if size > 1 and order != EQUAL and (size == 3 or order != LESS):
            index += -1 if order == LESS else 1
            order = compare(key, node[2 * index + 1])
        if order == EQUAL:
            return node[2 * index + 2], _without_entry(path, node, index)
        index += order != LESS
        path.append((node, index))
        node = node[2 * size + 1 + index]
    return None


@primitive("pred tree234.remove_smallest/4")
def remove_smallest(tree: Tree) -> tuple[Value, Value, Tree] | None:
    if not tree[0]:
        return None
    path, leaf = _way_to_least(tree)
    return leaf[1], leaf[2], _without_entry(path, leaf, 0)


def _way_to_least(node: Tree) -> tuple[list[_Step], Tree]:
    path = []
    while (first := node[2 * node[0] + 1])[0]:
        path.append((node, 0))
        node = first
    return path, node


def _without_entry(path: list[_Step], node: Tree, index: int) -> Tree:
    """The whole tree. An entry above the leaves gives its place to the next in order."""
    if (right := node[2 * node[0] + 2 + index])[0]:
        below, leaf = _way_to_least(right)
        changed = node[: 2 * index + 1] + leaf[1:3] + node[2 * index + 3 :]
        path += [(changed, index + 1), *below]
        node, index = leaf, 0
    tree, is_short = _fuse(node, index, node[-1]), node[0] == 1
    for node, index in reversed(path):
        if is_short:
            tree, is_short = _mend(node, index, tree)
        else:
            parts = [*node]
            parts[2 * node[0] + 1 + index] = tree
            tree = tuple(parts)
    return tree


def _fuse(node: Tree, index: int, subtree: Tree) -> Tree:
    """Replace an entry and the subtrees on both sides of it by one subtree."""
    if (size := node[0]) == 1:
        return subtree
    entry, left = 2 * index + 1, 2 * size + 1 + index
    return (size - 1, *node[1:entry], *node[entry + 2 : left], subtree, *node[left + 2 :])


def _mend(node: Tree, index: int, short: Tree) -> tuple[Tree, bool]:
    """The node with a subtree that has become too short, and whether it is now too short itself."""
    between = min(index, 2) if node[0] == 3 else max(index - 1, 0)
    is_second = index > between
    entry, left = 2 * between + 1, 2 * node[0] + 1 + between
    key, value = node[entry : entry + 2]
    neighbour = node[left if is_second else left + 1]
    size = neighbour[0]
    entries, subtrees = neighbour[1 : 2 * size + 1], neighbour[2 * size + 1 :]
    if size == 1:
        if is_second:
            fused = (2, *entries, key, value, *subtrees, short)
        else:
            fused = (2, key, value, *entries, short, *subtrees)
        return _fuse(node, between, fused), node[0] == 1
    parts = [*node]
    if is_second:
        parts[entry : entry + 2] = entries[-2:]
        parts[left] = (size - 1, *entries[:-2], *subtrees[:-1])
        parts[left + 1] = (1, key, value, subtrees[-1], short)
    else:
        parts[entry : entry + 2] = entries[:2]
        parts[left] = (1, key, value, short, subtrees[0])
        parts[left + 1] = (size - 1, *entries[2:], *subtrees[1:])
    return tuple(parts), False
