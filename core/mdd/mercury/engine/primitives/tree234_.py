"""Stand-ins for search and insertion in a 2-3-4 tree whose keys Python can compare.

They make the same comparisons as the clauses, and give the same shapes. The first item of a node
is its tag, which is also how many entries it has. Removal is in `tree234_removal.py`.
"""

from __future__ import annotations

from collections.abc import Callable

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.stand_ins import Clauses
from mdd.mercury.engine.primitives.tree234_removal import Tree
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

Change = Callable[[Value, Value, Tree], Tree | None]


@primitive("pred tree234.search/3", types=True)
def search(key_type: RuntimeType, value_type: RuntimeType, node: Tree, key: Value) -> Value:
    if not key_type.is_natively_ordered:
        clauses = key_type.table.machine.state(Clauses)["pred tree234.search_down/3"]
        return clauses(key_type, value_type, node, key)
    while True:
        size = node[0]
        if size == 1:
            if key < (other := node[1]):
                node = node[3]
            elif key == other:
                return node[2]
            else:
                node = node[4]
        elif size == 2:
            if key < (other := node[1]):
                node = node[5]
            elif key == other:
                return node[2]
            elif key < (other := node[3]):
                node = node[6]
            elif key == other:
                return node[4]
            else:
                node = node[7]
        elif not size:
            return None
        elif key < (other := node[3]):
            if key < (other := node[1]):
                node = node[7]
            elif key == other:
                return node[2]
            else:
                node = node[8]
        elif key == other:
            return node[4]
        elif key < (other := node[5]):
            node = node[9]
        elif key == other:
            return node[6]
        else:
            node = node[10]


@primitive("pred tree234.update/4", types=True)
def update(
    key_type: RuntimeType, value_type: RuntimeType, key: Value, value: Value, tree: Tree
) -> Value:
    if key_type.is_natively_ordered:
        return _update(key, value, tree)
    clauses = key_type.table.machine.state(Clauses)["pred tree234.update_down/4"]
    return clauses(key_type, value_type, key, value, tree)


def _update(key: Value, value: Value, node: Tree) -> Tree | None:
    size = node[0]
    if size == 1:
        _, k0, v0, t0, t1 = node
        if key < k0:
            return (t0 := _update(key, value, t0)) and (1, k0, v0, t0, t1)
        if key == k0:
            return 1, k0, value, t0, t1
        return (t1 := _update(key, value, t1)) and (1, k0, v0, t0, t1)
    if size == 2:
        _, k0, v0, k1, v1, t0, t1, t2 = node
        if key < k0:
            return (t0 := _update(key, value, t0)) and (2, k0, v0, k1, v1, t0, t1, t2)
        if key == k0:
            return 2, k0, value, k1, v1, t0, t1, t2
        if key < k1:
            return (t1 := _update(key, value, t1)) and (2, k0, v0, k1, v1, t0, t1, t2)
        if key == k1:
            return 2, k0, v0, k1, value, t0, t1, t2
        return (t2 := _update(key, value, t2)) and (2, k0, v0, k1, v1, t0, t1, t2)
    return _change_full_node(_update, key, value, node) if size else None


@primitive("pred tree234.set/4", types=True)
def set_entry(
    key_type: RuntimeType, value_type: RuntimeType, key: Value, value: Value, tree: Tree
) -> Value:
    if not key_type.is_natively_ordered:
        clauses = key_type.table.machine.state(Clauses)["pred tree234.set_down/4"]
        return clauses(key_type, value_type, key, value, tree)
    return _set_in_any(key, value, tree)


def _set_in_any(key: Value, value: Value, tree: Tree) -> Value:
    if not (size := tree[0]):
        return 1, key, value, tree, tree
    if size < 3:
        return _set(key, value, tree)
    if key == tree[3]:
        return (*tree[:4], value, *tree[5:])
    return _set(key, value, (1, *_split(tree)))


def _split(full: Tree) -> tuple[Value, Value, Tree, Tree]:
    _, k0, v0, k1, v1, k2, v2, t0, t1, t2, t3 = full
    return k1, v1, (1, k0, v0, t0, t1), (1, k2, v2, t2, t3)


def _set(key: Value, value: Value, node: Tree) -> Value:
    """The node has one entry or two. A full subtree on the way is split before it is entered."""
    if node[0] == 1:
        _, k0, v0, t0, t1 = node
        if key < k0:
            if not (size := t0[0]):
                return 2, key, value, k0, v0, t0, t0, t0
            if size < 3:
                return 1, k0, v0, _set(key, value, t0), t1
            k, v, left, right = _split(t0)
            return _set(key, value, (2, k, v, k0, v0, left, right, t1))
        if key == k0:
            return 1, k0, value, t0, t1
        if not (size := t1[0]):
            return 2, k0, v0, key, value, t1, t1, t1
        if size < 3:
            return 1, k0, v0, t0, _set(key, value, t1)
        k, v, left, right = _split(t1)
        return _set(key, value, (2, k0, v0, k, v, t0, left, right))
    _, k0, v0, k1, v1, t0, t1, t2 = node
    if key < k0:
        if not (size := t0[0]):
            return 3, key, value, k0, v0, k1, v1, t0, t0, t0, t0
        if size < 3:
            return 2, k0, v0, k1, v1, _set(key, value, t0), t1, t2
        k, v, left, right = _split(t0)
        node = 3, k, v, k0, v0, k1, v1, left, right, t1, t2
    elif key == k0:
        return 2, k0, value, k1, v1, t0, t1, t2
    elif key < k1:
        if not (size := t1[0]):
            return 3, k0, v0, key, value, k1, v1, t1, t1, t1, t1
        if size < 3:
            return 2, k0, v0, k1, v1, t0, _set(key, value, t1), t2
        k, v, left, right = _split(t1)
        node = 3, k0, v0, k, v, k1, v1, t0, left, right, t2
    elif key == k1:
        return 2, k0, v0, k1, value, t0, t1, t2
    elif not (size := t2[0]):
        return 3, k0, v0, k1, v1, key, value, t2, t2, t2, t2
    elif size < 3:
        return 2, k0, v0, k1, v1, t0, t1, _set(key, value, t2)
    else:
        k, v, left, right = _split(t2)
        node = 3, k0, v0, k1, v1, k, v, t0, t1, left, right
    return _change_full_node(_set_in_any, key, value, node)


def _change_full_node(change: Change, key: Value, value: Value, node: Tree) -> Tree | None:
    """Replace the value of the key's entry here, or else change the subtree where it belongs."""
    index = 1 if key == node[3] else 0 if key < node[3] else 2
    parts = [*node]
    if key == (other := node[2 * index + 1]):
        parts[2 * index + 2] = value
        return tuple(parts)
    position = 7 + index + (not key < other)
    subtree = parts[position] = change(key, value, node[position])
    return subtree and tuple(parts)
