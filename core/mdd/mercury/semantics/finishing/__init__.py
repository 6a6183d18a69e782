"""The last steps to a checked procedure: giving it the shape that mdb would see, and its paths.

    ( if X > 0 then p(X) else fail )        c1; X > 0,  c2; p(X)

The events of a run follow from the structure of goals, so that structure is the one which the
Mercury compiler leaves when it compiles for debugging.
"""
