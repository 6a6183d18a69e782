"""The search for a buggy node in an evaluation dependency tree (EDT), in any language.

A node is *erroneous* if its result is wrong, and *buggy* if it is erroneous and none of its
children is. The *root* is the lowest node known to be erroneous. The *suspect area* is the root's
subtree without the subtrees of nodes that are correct or inadmissible; it always holds a bug.
"""
