"""Determinism analysis: whether each goal can fail, and how many solutions it can have.

    p(X), q(X)   with X unused afterwards, and p nondet      commit ( p(X), q(X) )

It turns moded goals into checked ones. Afterwards each goal has its determinism and its `binds`,
scopes are gone, and a goal of which only one solution is wanted cannot be asked for another.
"""
